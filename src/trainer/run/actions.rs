//! What moves a run on. A run changes only itself; the trainer reads from the new state what else has to happen.

use std::rc::Rc;

use super::{Asking, Counted, Ending, Format, Marking, Millis, Moment, Phase, Run, Turn};
use crate::trainer::exercises::Input;

/// A second tap within this time of a change of screen was meant for the screen before.
pub(crate) const DOUBLE_TAP: Millis = 280;
/// How long a sprint shows the answer to a miss, and how long "Time is up" stays after the last key.
const FLASH: Millis = 1500;
/// More questions are asked for while this many are still waiting, so that none is waited for.
const RESERVE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Input(Input),
    /// The player has called the answer aloud, and asks to see it.
    Check,
    /// Their own verdict on what they called.
    Mark {
        right: bool,
    },
    /// "Show me".
    Reveal,
    /// "I don't know".
    GiveUp,
    /// The answer to the coach's follow-up.
    Count(Counted),
    /// On from the feedback, or from a card.
    Next,
    /// The player turns to or from a card that they have read before.
    Reread,
    /// On from the feedback, with every hint for the rest of the run.
    TakeHints,
    /// On from the feedback of this place, unasked.
    AutoNext(usize),
    /// The run has come into view.
    Shown,
    Hidden,
    /// The moment that [`Run::wakes_at`] named has come. It does no harm at any other time.
    Wake,
}

/// What a run is told with each action.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub now: Moment,
    /// The [order](Marking::order) of an answer that is given now.
    pub order: u32,
    /// Asks the run's source for the turns that follow those dealt so far.
    pub next_turns: &'a dyn Fn(&Run) -> Vec<Turn>,
}

impl Run {
    /// Returns whether the run is worth saving again. A change to the draft alone is not.
    pub fn apply(&mut self, action: Action, context: Context<'_>) -> bool {
        let now = context.now.steady;
        let before = self.milestones();
        let (guarded, is_typed) = (self.is_guarded(now), self.config.answering.is_typed());
        if let (Action::Input(_) | Action::Check | Action::Reveal, Phase::Asking(asking)) =
            (action, self.phase)
            && asking.waits
        {
            // The player has been thinking with the clock stopped, so this answer's time does not count.
            self.ask(Asking { waits: false, interrupted: true, ..asking }, now);
        }
        match (action, self.phase) {
            (Action::Next, Phase::Asking(asking)) if self.card().is_some() && !guarded => {
                self.turn_card(asking, now)
            }
            (Action::Reread, _) => self.reread(now),
            _ if self.card().is_some() => {}
            // A timer may fire late, so any action can find the time up.
            (_, Phase::Asking(asking)) if self.time_left(now) == Some(0) => {
                self.run_out(action, asking, context)
            }
            (Action::Hidden, Phase::Asking(mut asking)) if asking.clock.running_since().is_some() => {
                asking.clock.stop(now);
                self.phase = Phase::Asking(Asking { interrupted: true, ..asking });
            }
            (Action::Shown, Phase::Asking(asking)) => self.ask(asking, now),
            (Action::Input(input), Phase::Asking(asking)) if is_typed => self.take(input, asking, context),
            (Action::Check, Phase::Asking(mut asking)) if !is_typed && !guarded => {
                asking.clock.stop(now);
                self.phase = Phase::Checking(asking);
                self.guarded_until = now + DOUBLE_TAP;
            }
            (Action::Mark { right }, Phase::Checking(asking)) if !guarded => {
                self.record(asking, Ending::SelfMarked, right, context)
            }
            (Action::Reveal, Phase::Asking(asking)) if !guarded && !self.withholds_help() => {
                self.reveal(asking, context)
            }
            (Action::GiveUp, Phase::Asking(asking)) if !guarded => self.mark(asking, Ending::Shown, context),
            (Action::Count(counted), Phase::Feedback) if !guarded && self.invites_follow_up() => {
                let is_offered = self.current().guess().is_some_and(|guess| guess.options.contains(&counted));
                self.settle(self.place(), is_offered.then_some(counted));
            }
            (Action::Next, Phase::Feedback) if !guarded => self.move_on(now),
            (Action::TakeHints, Phase::Feedback) if !guarded && self.could_use_hints() => {
                self.show_hints();
                self.move_on(now);
            }
            (Action::AutoNext(place), Phase::Feedback) if place == self.place() => {
                self.move_on_unasked(now);
            }
            (Action::Wake | Action::Shown, Phase::Feedback)
                if self.wakes_at().is_some_and(|end| now >= end) =>
            {
                self.move_on_unasked(now);
            }
            _ => {}
        }
        self.milestones() != before
    }

    /// When the run will move on by itself: a question's time is up, or a sprint has shown a miss for long enough.
    pub fn wakes_at(&self) -> Option<Millis> {
        match self.phase {
            Phase::Asking(_) if self.card().is_some() => None,
            Phase::Asking(asking) => match asking.clock.running_since() {
                Some(since) => Some(since.saturating_add(self.time_left(since)?)),
                None => self.is_out_of_time().then_some(self.guarded_until),
            },
            Phase::Feedback if matches!(self.config.format, Format::Sprint(_)) => {
                Some(self.guarded_until + (FLASH - DOUBLE_TAP))
            }
            Phase::Checking(_) | Phase::Feedback | Phase::Result => None,
        }
    }

    /// Whether it is time to ask its source for more, so that no tap waits for them.
    pub fn is_running_low(&self) -> bool {
        self.has_room() && self.phase != Phase::Result && self.turns.len() - self.place() - 1 <= RESERVE
    }

    pub fn extend(&mut self, turns: Vec<Turn>) {
        self.turns.extend(turns.into_iter().map(Rc::new));
    }

    fn has_room(&self) -> bool {
        self.config.format.length().is_none_or(|length| self.turns.len() < length)
    }

    /// All that an action can change, but for the draft and the guards against stray taps.
    fn milestones(&self) -> impl PartialEq + use<> {
        let (turn, clock_runs) =
            (self.current(), matches!(self.phase, Phase::Asking(it) if it.clock.running_since().is_some()));
        (
            std::mem::discriminant(&self.phase),
            clock_runs,
            self.place(),
            self.card(),
            turn.steps_taken(),
            turn.marking,
            self.has_reread(),
        )
    }

    /// The question stays up, and takes no input, until the player has stopped typing. Keys meant for it would
    /// otherwise answer the next one, or press the buttons of the result.
    fn run_out(&mut self, action: Action, mut asking: Asking, context: Context<'_>) {
        let now = context.now.steady;
        if asking.clock.running_since().is_some() || action != Action::Wake {
            asking.clock.stop(now);
            self.phase = Phase::Asking(asking);
            self.guarded_until = now + FLASH;
        }
        if !self.is_guarded(now) {
            if self.is_complete() { self.finish(now) } else { self.mark(asking, Ending::TimedOut, context) }
        }
    }

    fn turn_card(&mut self, asking: Asking, now: Millis) {
        if let Some(teaching) = &mut self.current_mut().teaching {
            teaching.cards.start += 1;
            teaching.cards_read += 1;
        }
        self.guarded_until = now + DOUBLE_TAP;
        self.ask(asking, now);
    }

    /// The cards are help with the next answer, unless its question still stands behind a card.
    fn reread(&mut self, now: Millis) {
        let next = self.answered();
        let teaching = self.turns.get_mut(next).and_then(|turn| Rc::make_mut(turn).teaching.as_mut());
        if let Some(teaching) = teaching.filter(|teaching| teaching.cards.is_empty()) {
            teaching.reread = true;
        }
        self.guarded_until = now + DOUBLE_TAP;
    }

    /// Adds a missed turn to the end of a run of fixed length, which grows by one.
    fn bring_back(&mut self, place: usize) {
        if let (Format::Fixed(count), Some(again)) = (&mut self.config.format, self.turns[place].second_try())
        {
            *count = count.saturating_add(1);
            self.turns.push(Rc::new(again));
        }
    }

    fn take(&mut self, input: Input, mut asking: Asking, context: Context<'_>) {
        let now = context.now.steady;
        if matches!(input, Input::Key(_)) && now < self.typing_over_at {
            // Only a clock can cut in while the player types. Any other early key was meant to skip the wait.
            if self.config.format.is_timed() {
                self.guarded_until = now + DOUBLE_TAP;
                self.typing_over_at = self.guarded_until;
            }
            return;
        }
        // A player who asked for this screen may type at once, but one stray tap could be a whole answer.
        let in_one_tap = match input {
            Input::Key(_) => false,
            Input::Confirm => self.current().task.is_untouched(),
            Input::Accept | Input::Object | Input::Choose(_) => true,
        };
        if in_one_tap && self.is_guarded(now) {
            return;
        }
        let exam = self.config.format.is_exam();
        let task = &mut self.current_mut().task;
        let stage = task.stage();
        task.input(input, exam);
        let reacted = asking.reacted.unwrap_or(asking.clock.elapsed(now));
        asking.reacted = task.has_reacted().then_some(reacted);
        self.phase = Phase::Asking(asking);
        if self.current().task.is_answered() {
            self.mark(asking, Ending::Answered, context);
        } else if self.current().task.stage() != stage {
            self.guarded_until = now + DOUBLE_TAP;
        }
    }

    fn reveal(&mut self, asking: Asking, context: Context<'_>) {
        let turn = self.current_mut();
        match turn.next_step() {
            Some(step) => turn.revealed |= step,
            None if turn.task.show_stage() => {}
            None => return self.mark(asking, Ending::Shown, context),
        }
        self.guarded_until = context.now.steady + DOUBLE_TAP;
    }

    fn mark(&mut self, asking: Asking, ending: Ending, context: Context<'_>) {
        self.record(asking, ending, self.current().grade().right, context);
    }

    fn record(&mut self, asking: Asking, ending: Ending, right: bool, context: Context<'_>) {
        let (Context { now, order, next_turns }, place) = (context, self.place());
        let time = asking.clock.elapsed(now.steady);
        let reaction = (!asking.interrupted).then(|| asking.reacted.unwrap_or(time));
        let marking = Marking { right, ending, at: now.timestamp, order, time, reaction, counted: None };
        self.current_mut().marking = Some(marking);
        self.phase = Phase::Feedback;
        self.guarded_until = now.steady + DOUBLE_TAP;
        if !right {
            self.bring_back(place);
        }
        // If the source has nothing more, the run ends with this answer.
        if self.has_room() && self.turns.len() == place + 1 {
            self.extend(next_turns(self));
        }
        // Whoever marked their own answer right has seen it already.
        let needs_no_feedback =
            ending == Ending::SelfMarked || matches!(self.config.format, Format::Sprint(_));
        if self.config.format.is_exam() || (right && needs_no_feedback) {
            self.move_on_unasked(now.steady);
        }
    }

    /// The player may not have noticed, and may still be typing.
    fn move_on_unasked(&mut self, now: Millis) {
        self.typing_over_at = now + DOUBLE_TAP;
        self.move_on(now);
    }

    fn move_on(&mut self, now: Millis) {
        if self.is_complete() {
            return self.finish(now);
        }
        self.guarded_until = now + DOUBLE_TAP;
        self.ask(Asking::default(), now);
    }

    /// The clock waits while a card stands in front of the question.
    fn ask(&mut self, mut asking: Asking, now: Millis) {
        self.phase = Phase::Asking(asking);
        if self.card().is_none() && !asking.waits {
            asking.clock.start(now);
            self.phase = Phase::Asking(asking);
        }
    }

    fn finish(&mut self, now: Millis) {
        self.last_advantage = self.advantage(self.answered());
        // Questions that were never answered are no part of the result.
        self.turns.truncate(self.answered().max(1));
        self.phase = Phase::Result;
        self.guarded_until = now + DOUBLE_TAP;
    }
}
