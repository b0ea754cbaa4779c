//! Sends events to a run's reducer, [`Run::update`](crate::trainer::run::Run::update), and carries out its effects.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::trainer::exercises::Input;
use crate::trainer::links::Route;
use crate::trainer::play::{self, Update};
use crate::trainer::run::{Effect, Event};
use crate::trainer::settings::Toggle;
use crate::trainer::store::{RunId, SavedRun, Store};
use crate::ui::context::{
    Device, Navigator, StoreHandle, use_device, use_navigator, use_recovered, use_store, use_window_event,
};
use crate::ui::platform::{self, device, page};

/// How long a right answer stays up when the run moves on by itself.
const AUTO_NEXT_MS: u32 = 1200;
/// Dealing and speaking wait this long, so that the new screen is painted first and the player is reading it.
const AFTER_PAINT_MS: u32 = 80;

/// The way to act on the run that is on screen. It never changes, so holding it redraws nothing.
#[derive(Clone)]
pub(super) struct Driver(Rc<Inner>);

struct Inner {
    id: RunId,
    store: StoreHandle,
    device: Device,
    navigator: Navigator,
    show: UseStateSetter<Rc<SavedRun>>,
    /// The [`moment`] that is on screen.
    moment: Cell<usize>,
    /// Hears which turn has just been marked.
    marked: RefCell<Callback<(Rc<SavedRun>, usize)>>,
    alarm: RefCell<Option<Timeout>>,
    auto_next: RefCell<Option<Timeout>>,
    dealing: RefCell<Option<Timeout>>,
    telling: RefCell<Option<Timeout>>,
}

impl PartialEq for Driver {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Driver {
    pub fn send(&self, event: Event) {
        let Inner { id, store, device, .. } = &*self.0;
        let time = device.time();
        if let Event::Input(Input::Key(key)) = event
            && let Some(saved) = store.write_unwatched(|store| play::type_key(store, *id, key, time))
        {
            return self.show(saved);
        }
        self.carry_out(store.write(|store| play::update(store, *id, event, time)));
    }

    /// Keeps the feedback up, because the player is reading it.
    pub fn hold(&self) {
        self.0.auto_next.take();
    }

    /// Starts the clock, and takes in what another tab has done.
    fn enter(&self) {
        let Inner { id, store, device, .. } = &*self.0;
        self.carry_out(store.write(|store| play::enter(store, *id, device.time())));
    }

    fn follow_visibility(&self, covered: bool) {
        if platform::is_visible() && !covered {
            self.enter();
        } else {
            self.hold();
            // The end of a sprint's flash would start the clock on a question that nobody sees.
            self.0.alarm.take();
            self.send(Event::Hidden);
        }
    }

    fn leave(&self) {
        let Inner { id, store, device, alarm, .. } = &*self.0;
        self.hold();
        alarm.take();
        self.0.dealing.take();
        store.write(|store| {
            play::leave(store, *id, device.time());
            store.tidy();
        });
    }

    fn later(&self, delay: u32, event: Event) -> Timeout {
        let driver = self.clone();
        Timeout::new(delay, move || driver.send(event))
    }

    fn deal_later(&self, dealt: usize) -> Timeout {
        let driver = self.clone();
        Timeout::new(AFTER_PAINT_MS, move || {
            let Inner { id, store, device, .. } = &*driver.0;
            driver.carry_out(store.write(|store| play::deal_more(store, *id, dealt, device.time())));
        })
    }

    fn tell_later(&self, saved: Rc<SavedRun>, place: usize) -> Timeout {
        let marked = self.0.marked.borrow().clone();
        Timeout::new(AFTER_PAINT_MS, move || marked.emit((saved, place)))
    }

    fn show(&self, saved: Rc<SavedRun>) {
        let moment = moment(&saved);
        if self.0.moment.replace(moment) != moment {
            // The new screen takes the focus when it has been drawn.
            page::release_focus();
        }
        self.0.show.set(saved);
    }

    fn carry_out(&self, update: Option<Update>) {
        // Another tab has erased the run.
        let Some(Update { saved, effects }) = update else { return self.0.navigator.replace(Route::Home) };
        self.show(saved.clone());
        for effect in effects {
            match effect {
                Effect::Marked { place, right } => {
                    let settings = self.0.store.read(Store::settings);
                    if settings.has(Toggle::Vibrate) {
                        device::vibrate(right);
                    }
                    if settings.has(Toggle::AutoNext) && right {
                        self.0.auto_next.replace(Some(self.later(AUTO_NEXT_MS, Event::AutoNext(place))));
                    }
                    self.0.telling.replace(Some(self.tell_later(saved.clone(), place)));
                }
                Effect::WakeAt(moment) => {
                    let delay = moment.saturating_sub(self.0.device.now()).try_into().unwrap_or(u32::MAX);
                    self.0.alarm.replace(Some(self.later(delay, Event::Wake)));
                }
                Effect::Finished => platform::storage::persist(),
                Effect::Deal => {
                    self.0.dealing.replace(Some(self.deal_later(saved.run.turns().len())));
                }
                // `play` has seen to it.
                Effect::Save => {}
            }
        }
    }
}

/// Rises with each question and with each answer.
pub(super) fn moment(SavedRun { run, .. }: &SavedRun) -> usize {
    run.place() + run.answered()
}

/// The run as it stands, and its driver. The clock runs while the run is in view: not hidden, nor under `details`.
#[hook]
pub(super) fn use_run(first: &Rc<SavedRun>, details: Option<usize>) -> (Rc<SavedRun>, Driver) {
    let (store, device, navigator) = (use_store(), use_device(), use_navigator());
    let saved = use_state(|| first.clone());
    let driver = Driver(use_memo((), |()| Inner {
        id: first.id,
        store,
        device,
        navigator,
        show: saved.setter(),
        moment: Cell::new(moment(first)),
        marked: RefCell::default(),
        alarm: RefCell::default(),
        auto_next: RefCell::default(),
        dealing: RefCell::default(),
        telling: RefCell::default(),
    }));
    driver.0.marked.replace(super::feedback::use_telling());

    let covered = details.is_some_and(|place| super::has_details(&saved, place));
    let follow = {
        let driver = driver.clone();
        move || driver.follow_visibility(covered)
    };
    let recovered = use_recovered();
    use_effect_with((covered, recovered), {
        let follow = follow.clone();
        move |_| follow()
    });
    use_window_event("visibilitychange", covered, {
        let follow = follow.clone();
        move |_| follow()
    });
    use_window_event("storage", covered, move |_| follow());
    use_effect_with(driver.clone(), |driver| {
        let driver = driver.clone();
        move || driver.leave()
    });
    (Rc::clone(&saved), driver)
}
