//! The one reducer. It owns the store and the run that is open, and is the only place where an event becomes effects.

use std::rc::Rc;

use super::coach::{Given, NoRun, RunSource};
use super::exercises::Input;
use super::id::RunId;
use super::links::{Route, RunLink};
use super::run::{Action, Context, Millis, Phase, Run};
use super::second_module::{must_wait, recover, retry_of, steps_of};
use super::settings::{Level, SetUp, Toggle};
use super::store::{SavedRun, Store, Time};
use super::{Effect, Event, History, agenda, open};
use crate::split;
use crate::trainer::coach::DayPlan;

/// How long a right answer stays up before the run moves on by itself. A slow phone still draws within the second.
const AUTO_NEXT: Millis = 800;
/// Dealing and speaking wait this long, so that the new screen is painted first and the player is reading it.
const AFTER_PAINT: Millis = 80;

pub(crate) struct Trainer {
    store: Store,
    /// `None` unless the address names a run.
    open: Option<Open>,
    /// An event that leads to a run, and waits for the second module.
    put_off: Option<Event>,
    /// Those of the event in hand.
    effects: Vec<Effect>,
}

struct Open {
    link: RunLink,
    saved: Result<Rc<SavedRun>, NoRun>,
    in_view: bool,
    /// What is put off, and until when.
    chores: Vec<(Millis, Chore)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Chore {
    Announce(usize),
    AutoNext(usize),
    DealMore,
}

impl Trainer {
    pub fn new(store: Store) -> Self {
        Self { store, open: None, put_off: None, effects: Vec::new() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// For backups and the like, which have an outcome to show and touch no open run.
    pub fn store_mut(&mut self) -> &mut Store {
        &mut self.store
    }

    /// The run that the address names, or why there is none.
    pub fn open_run(&self) -> Option<Result<Rc<SavedRun>, NoRun>> {
        self.open.as_ref().map(|open| open.saved.clone())
    }

    /// Whether nothing true can be shown until the second module has arrived.
    pub fn is_waiting(&self) -> bool {
        self.put_off.is_some() || (self.open.is_none() && self.store.awaits_second_module())
    }

    /// The run that the app was killed in, if it was in one.
    pub fn interrupted_run(&self) -> Option<RunId> {
        self.store.runs_of(|_| true).next().filter(|saved| saved.on_screen).map(|saved| saved.id)
    }

    pub fn update(&mut self, event: Event, time: Time) -> Vec<Effect> {
        // A finger may come down on the feedback before it is painted. All else must find the last change saved.
        let has_saved = event != Event::Hold && self.store.finish_saving();
        if has_saved
            || !matches!(event, Event::Act(_) | Event::Hold | Event::Wake | Event::Painted | Event::Suspend)
        {
            self.refresh();
        }
        self.handle(event, time);
        self.effects.extend(self.next_wake().map(Effect::WakeAt));
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, event: Event, time: Time) {
        if matches!(event, Event::Arrived { .. }) {
            self.put_off = None;
        }
        match event {
            _ if must_wait(&event, &self.store) => {
                self.leave(time);
                self.put_off = Some(event);
            }
            Event::SecondModuleArrived => {
                self.store.reload();
                if let Some(event) = self.put_off.take() {
                    self.handle(event, time);
                }
            }
            Event::Arrived { link, remembered } => self.arrive(link, remembered, time),
            Event::Start(source, history) => {
                let started = open::start(&mut self.store, source, time);
                self.go_to(started.ok(), history);
            }
            Event::CarryOn(source, history) => {
                let found = open::carry_on(&mut self.store, source, time);
                self.go_to(found.ok(), history);
            }
            Event::Retry => {
                let retry = self.saved().and_then(|saved| split::call(retry_of(&saved.run)));
                self.repeat(retry, History::Replace, time);
            }
            Event::ReplayInSteps(place) => {
                let taught = self.store.learner().taught();
                let steps = self.saved().and_then(|saved| split::call(steps_of(&saved.run, place, taught)));
                self.repeat(steps, History::Push, time);
            }
            Event::Act(action) if self.edit_draft(action, time) => {}
            Event::Act(action) => self.act(action, time),
            Event::InView(in_view) => {
                self.open.iter_mut().for_each(|open| open.in_view = in_view);
                self.follow_view(time);
            }
            Event::Hold => self.hold(),
            Event::Wake => self.wake(time),
            Event::Painted => {}
            Event::ChangeSettings(settings) => self.store.save_settings(settings),
            Event::SetUpShown => self.store.advance_set_up(SetUp::Unasked, SetUp::Asked),
            Event::CatchUp => {
                self.store.reload();
                self.follow_view(time);
            }
            Event::Suspend => self.store.retry_saving(),
            Event::Recovered(copies) => {
                if split::call(recover(&mut self.store, copies)) {
                    self.reopen(time);
                }
            }
        }
    }

    fn saved(&self) -> Option<Rc<SavedRun>> {
        self.open_run()?.ok()
    }

    fn refresh(&mut self) {
        if !self.effects.contains(&Effect::Refresh) {
            self.effects.push(Effect::Refresh);
        }
    }

    fn go_to(&mut self, run: Option<RunId>, history: History) {
        self.effects
            .push(run.map_or(Effect::CannotDeal, |id| Effect::Go(Route::Run(RunLink::Saved(id)), history)));
    }

    fn repeat(&mut self, run: Option<Run>, history: History, time: Time) {
        let added = run.and_then(|run| self.store.add_run(RunSource::Given(Given::Retry), run, time));
        self.go_to(added, history);
    }

    /// The run that an entry of the history remembers wins, so that no reload, Back or midnight changes the run under
    /// the player.
    fn arrive(&mut self, link: Option<RunLink>, remembered: Option<RunId>, time: Time) {
        let wanted = if let Some(RunLink::Saved(id)) = link {
            Some(id)
        } else {
            remembered.filter(|_| link.is_some())
        };
        if wanted.is_some() && wanted == self.saved().map(|saved| saved.id) {
            return;
        }
        self.leave(time);
        if let Some(link) = link {
            self.store.advance_set_up(SetUp::Asked, SetUp::Over);
            self.find(link, wanted, time);
        }
    }

    fn find(&mut self, link: RunLink, remembered: Option<RunId>, time: Time) {
        let saved = remembered.and_then(|id| self.store.run(id)).map(Ok).unwrap_or_else(|| {
            open::at_address(&mut self.store, &link, time)
                .and_then(|id| self.store.run(id).ok_or(NoRun::Gone))
        });
        let home = Effect::Go(Route::Home, History::Replace);
        match &saved {
            // Rewriting an entry of the history is slow, and this address names its run already.
            _ if matches!(link, RunLink::Saved(_)) => {}
            Ok(saved) => self.effects.push(Effect::Remember(saved.id)),
            Err(NoRun::Link(_)) => {}
            Err(NoRun::Gone) if matches!(link, RunLink::Lesson(_)) => {
                self.effects.push(Effect::Go(Route::Learn, History::Replace))
            }
            Err(NoRun::Gone) => self.effects.push(home),
            Err(NoRun::CannotDeal) => self.effects.extend([Effect::CannotDeal, home]),
        }
        self.open = Some(Open { link, saved, in_view: false, chores: Vec::new() });
    }

    /// Recovered runs can change where the address leads.
    fn reopen(&mut self, time: Time) {
        let Some(Open { link, saved, in_view, .. }) = self.open.take() else { return };
        let opened = saved.ok().map(|saved| saved.id);
        if let Some(opened) = opened.filter(|_| !matches!(link, RunLink::Saved(_) | RunLink::Latest)) {
            open::give_way(&mut self.store, opened);
        }
        self.find(link, opened, time);
        self.handle(Event::InView(in_view), time);
    }

    fn leave(&mut self, time: Time) {
        let Some(Open { saved: Ok(saved), .. }) = self.open.take() else { return };
        if let Some((mut saved, false)) = self.store.check_out(saved.id)
            && (self.apply(&mut saved, Action::Hidden, time) || saved.on_screen)
        {
            saved.on_screen = false;
            self.store.save_run(saved, time);
        }
        self.store.tidy();
    }

    /// Starts or stops the clock, and takes in what another tab has done.
    fn follow_view(&mut self, time: Time) {
        let Some(Open { saved: Ok(_), in_view, .. }) = &self.open else { return };
        if !in_view {
            self.hold();
            return self.act(Action::Hidden, time);
        }
        self.act(Action::Shown, time);
    }

    fn hold(&mut self) {
        self.open
            .iter_mut()
            .for_each(|open| open.chores.retain(|(_, chore)| !matches!(chore, Chore::AutoNext(_))));
    }

    fn next_wake(&self) -> Option<Millis> {
        let open = self.open.as_ref()?;
        // The end of a sprint's flash would start the clock on a question that nobody sees.
        let of_run = open.saved.as_ref().ok().filter(|_| open.in_view).and_then(|saved| saved.run.wakes_at());
        open.chores.iter().map(|&(due, _)| due).chain(of_run).min()
    }

    fn wake(&mut self, time: Time) {
        let Some(open) = &mut self.open else { return };
        let (now, in_view) = (time.now.steady, open.in_view);
        for (_, chore) in Vec::from_iter(open.chores.extract_if(.., |&mut (due, _)| due <= now)) {
            match chore {
                Chore::Announce(place) => {
                    self.effects.extend(self.saved().map(|saved| Effect::Announce(saved, place)))
                }
                Chore::AutoNext(place) => self.act(Action::AutoNext(place), time),
                Chore::DealMore => self.deal_more(time),
            }
        }
        if in_view && self.saved().and_then(|saved| saved.run.wakes_at()).is_some_and(|due| due <= now) {
            self.act(Action::Wake, time);
        }
    }

    fn deal_more(&mut self, time: Time) {
        self.change_run(time, |trainer, saved| {
            let low = saved.run.is_running_low();
            let turns =
                if low { saved.source.next_turns(&saved.run, trainer.store.services()) } else { Vec::new() };
            let has_dealt = !turns.is_empty();
            saved.run.extend(turns);
            has_dealt
        });
    }

    /// Types a key into this tab's copy of the run without a look at storage, if it does no more than change the draft.
    fn edit_draft(&mut self, action: Action, time: Time) -> bool {
        let copy = self.saved().filter(|_| matches!(action, Action::Input(Input::Key(_))));
        let Some(mut saved) = copy.and_then(|saved| self.store.own_copy(saved.id)) else { return false };
        let is_draft = !self.apply(&mut saved, action, time);
        if is_draft {
            let kept = self.store.keep_run(saved);
            self.show(kept);
        }
        is_draft
    }

    fn act(&mut self, action: Action, time: Time) {
        self.change_run(time, |trainer, saved| {
            let was_on_screen = saved.on_screen;
            let changed = trainer.apply(saved, action, time);
            saved.on_screen = (was_on_screen || action != Action::Hidden) && !saved.is_finished();
            changed || saved.on_screen != was_on_screen
        });
    }

    fn apply(&self, SavedRun { run, source, .. }: &mut SavedRun, action: Action, time: Time) -> bool {
        let order = self.store.learner().next_order(time.now.timestamp);
        run.apply(
            action,
            Context {
                now: time.now,
                order,
                next_turns: &|run| source.next_turns(run, self.store.services()),
            },
        )
    }

    /// Makes a change to the open run as storage has it, and saves it if `change` says so.
    fn change_run(&mut self, time: Time, change: impl FnOnce(&Self, &mut SavedRun) -> bool) {
        let Some(id) = self.saved().map(|saved| saved.id) else { return };
        self.store.finish_saving();
        // Another tab has erased everything.
        let Some((mut saved, overtaken)) = self.store.check_out(id) else {
            self.refresh();
            return self.effects.push(Effect::Go(Route::Home, History::Replace));
        };
        let before = saved.run.clone();
        // A tap on what another tab has moved past was meant for another question, and only brings up the new one.
        // Nothing is saved, or two tabs that show one run would answer each other's saves for ever.
        let saved = if overtaken {
            let in_view = self.open.as_ref().is_some_and(|open| open.in_view);
            self.apply(&mut saved, if in_view { Action::Shown } else { Action::Hidden }, time);
            self.store.keep_run(saved)
        } else if change(self, &mut saved) {
            self.save(saved, before.answered(), time)
        } else {
            self.store.keep_run(saved)
        };
        if !self.effects.contains(&Effect::AwaitPaint) {
            self.refresh();
        }
        self.show(saved.clone());
        self.react(&before, &saved, time.now.steady);
    }

    fn show(&mut self, saved: Rc<SavedRun>) {
        if let Some(open) = &mut self.open {
            open.saved = Ok(saved);
        }
    }

    /// The day's plan is kept from its first answer. It is drawn before that is counted, which could change it.
    fn save(&mut self, saved: SavedRun, answered_before: usize, time: Time) -> Rc<SavedRun> {
        let has_new_answer = saved.run.answered() > answered_before;
        let plan = (has_new_answer && !saved.was_played_on(time.today) && DayPlan::may_hold(&saved.source))
            .then(|| agenda::day_plan(&self.store, time))
            .filter(|plan| plan.steps.contains(&saved.source));
        // A result shows what its run has achieved, a page that is hidden may never paint again, and the answer must be
        // written before the plan.
        let in_view = self.open.as_ref().is_some_and(|open| open.in_view);
        let can_wait = !saved.run.is_complete() && in_view && plan.is_none();
        let saved =
            if can_wait { self.store.begin_saving(saved, time) } else { self.store.save_run(saved, time) };
        self.effects.extend(can_wait.then_some(Effect::AwaitPaint));
        if has_new_answer && saved.source == RunSource::Placement && saved.run.is_complete() {
            self.store.discard_plan();
            // A lesson that was only looked at still holds what the player has now shown that they know.
            let lessons =
                Vec::from_iter(self.store.runs_of(|it| it.lesson().is_some()).map(|saved| saved.id));
            lessons.into_iter().for_each(|id| self.store.discard_unbegun(id));
        } else if let Some(plan) = plan {
            self.store.keep_plan(&plan);
        }
        saved
    }

    /// What follows from the way in which the open run has changed.
    fn react(&mut self, before: &Run, SavedRun { run, source, .. }: &SavedRun, now: Millis) {
        let (settings, place, mut chores) = (self.store.settings(), before.answered(), Vec::new());
        if let Some(right) =
            run.turns().get(place).and_then(|turn| turn.is_right()).filter(|_| !run.config().format.is_exam())
        {
            self.effects.extend(settings.has(Toggle::Vibrate).then_some(Effect::Vibrate { right }));
            chores.push((now + AFTER_PAINT, Chore::Announce(place)));
            let waits = settings.has(Toggle::WaitForNext) || run.turns()[place].task.could_be_bettered();
            if right && run.phase() == Phase::Feedback && !waits {
                chores.push((now + AUTO_NEXT, Chore::AutoNext(place)));
            }
        } else if matches!((before.phase(), run.phase()), (Phase::Asking(_), Phase::Checking(_))) {
            chores.push((now + AFTER_PAINT, Chore::Announce(place)));
        }
        if run.is_running_low() && matches!(run.phase(), Phase::Asking(_)) && run.phase() != before.phase() {
            chores.push((now + AFTER_PAINT, Chore::DealMore));
        }
        self.open.iter_mut().for_each(|open| open.chores.append(&mut chores));
        if run.phase() == Phase::Result && before.phase() != Phase::Result {
            self.effects.push(Effect::Persist);
            // Passing the course's last test takes the hints out of the ordinary run.
            if source.passes(run).iter().any(|lesson| lesson.graduates())
                && !settings.difficulty.hints.is_empty()
            {
                self.store.save_settings(settings.with_level(Level::Standard));
            }
        }
    }
}
