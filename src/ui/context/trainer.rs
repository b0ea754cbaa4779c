//! The trainer, as components reach it: they read its store and its open run, and send it events.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::{Device, use_device, use_provided};
use crate::hands::dealing::Question;
use crate::trainer::coach::{Drill, NoRun, RunSource};
use crate::trainer::settings::Settings;
use crate::trainer::store::{Notice, SavedRun, Store};
use crate::trainer::{Effect, Event, History, Trainer};

/// The app's one trainer, and whoever carries out its effects.
#[derive(Clone)]
pub(crate) struct SharedTrainer {
    trainer: Rc<RefCell<Trainer>>,
    perform: Rc<RefCell<Callback<Vec<Effect>>>>,
}

impl From<Trainer> for SharedTrainer {
    fn from(trainer: Trainer) -> Self {
        Self { trainer: Rc::new(RefCell::new(trainer)), perform: Rc::default() }
    }
}

impl PartialEq for SharedTrainer {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.trainer, &other.trainer)
    }
}

/// The run that the address names, or why there is none.
pub(crate) type OpenRun = Option<Result<Rc<SavedRun>, NoRun>>;

/// Counts the changes to the player's data.
#[derive(Clone, Copy, Default, PartialEq)]
struct Revision(u32);

impl Reducible for Revision {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Rc::new(Self(self.0.wrapping_add(1)))
    }
}

/// It never changes, so holding it redraws nothing. While rendering, it may be read but not changed.
#[derive(Clone, PartialEq)]
pub(crate) struct TrainerHandle {
    shared: SharedTrainer,
    device: Device,
    revision: UseReducerDispatcher<Revision>,
}

impl TrainerHandle {
    pub fn read<T>(&self, read: impl FnOnce(&Store) -> T) -> T {
        read(self.shared.trainer.borrow().store())
    }

    pub fn open_run(&self) -> OpenRun {
        self.shared.trainer.borrow().open_run()
    }

    pub fn is_waiting(&self) -> bool {
        self.shared.trainer.borrow().is_waiting()
    }

    pub fn send(&self, event: Event) {
        let effects = self.shared.trainer.borrow_mut().update(event, self.device.time());
        let perform = self.shared.perform.borrow().clone();
        perform.emit(effects);
    }

    /// A callback that sends this event, whatever it is called with.
    pub fn on<E>(&self, event: Event) -> Callback<E> {
        let handle = self.clone();
        Callback::from(move |_| handle.send(event.clone()))
    }

    /// A callback that deals a run and opens it, or says that no hand fits.
    pub fn start<E>(&self, source: RunSource) -> Callback<E> {
        self.on(Event::Start(source, History::Push))
    }

    /// The same, but it goes back to a run from that source which was left.
    pub fn carry_on<E>(&self, source: RunSource) -> Callback<E> {
        self.on(Event::CarryOn(source, History::Push))
    }

    /// Starts a drill on hands like this one. `None` if they would ask what has not been taught.
    pub fn drill_like(&self, question: &Question) -> Option<Callback<MouseEvent>> {
        self.read(|store| Drill::like(question, store.learner().taught())).map(|drill| self.start(drill))
    }

    /// For backups and the like, which have an outcome to show.
    pub fn write<T>(&self, write: impl FnOnce(&mut Store) -> T) -> T {
        let result = write(self.shared.trainer.borrow_mut().store_mut());
        self.refresh();
        result
    }

    pub fn take_notice(&self) -> Option<Notice> {
        self.shared.trainer.borrow_mut().store_mut().take_notice()
    }

    /// Redraws the components that [watch](use_watched_trainer) the player's data.
    pub fn refresh(&self) {
        self.revision.dispatch(());
    }

    pub fn perform_with(&self, perform: Callback<Vec<Effect>>) {
        self.shared.perform.replace(perform);
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct TrainerProviderProps {
    pub shared: SharedTrainer,
    pub children: Html,
}

#[component]
pub(super) fn TrainerProvider(TrainerProviderProps { shared, children }: &TrainerProviderProps) -> Html {
    let revision = use_reducer(Revision::default);
    let handle =
        TrainerHandle { shared: shared.clone(), device: use_device(), revision: revision.dispatcher() };
    html! {
        <ContextProvider<TrainerHandle> context={handle.clone()}>
            <ContextProvider<Revision> context={*revision}>
                <ContextProvider<Settings> context={handle.read(Store::settings)}>{children.clone()}</ContextProvider<Settings>>
            </ContextProvider<Revision>>
        </ContextProvider<TrainerHandle>>
    }
}

/// For a component that need not be redrawn when the player's data changes.
#[hook]
pub(crate) fn use_trainer() -> TrainerHandle {
    use_provided()
}

/// For a component that is redrawn after each change, in this tab or another.
#[hook]
pub(crate) fn use_watched_trainer() -> TrainerHandle {
    use_provided::<Revision>();
    use_trainer()
}

#[hook]
pub(crate) fn use_open_run() -> OpenRun {
    use_provided()
}
