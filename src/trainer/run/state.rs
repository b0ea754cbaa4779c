//! The state of a run. `actions.rs` moves it on, and `results.rs` adds it up.

use std::rc::Rc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Advantage, Clock, Counted, Format, Millis, RunConfig, Turn};
use crate::hands::dealing::Question;
use crate::trainer::exercises::{PickYaku, StepByStep, Task};
use crate::trainer::facts::Taught;
use crate::trainer::settings::Answering;

/// At least one turn. Those that are marked come first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub(super) config: RunConfig,
    /// Copies of a run share the turns that they have not changed, so a long run is cheap to copy and compare.
    pub(super) turns: Vec<Rc<Turn>>,
    pub(super) phase: Phase,
    /// What the player had in the question that a sprint's end cut off. That turn is gone from the result.
    pub(super) last_advantage: Option<Advantage>,
    pub(super) guarded_until: Millis,
    /// Until this moment a key goes on with what was being typed for the question before.
    pub(super) typing_over_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    /// The first turn that is not marked is on screen.
    Asking(Asking),
    /// The same, with its answer and its clock stopped. The player has called it aloud, and is to mark it.
    Checking(Asking),
    /// The last turn that is marked is on screen.
    Feedback,
    Result,
}

/// The timing of a question that waits for its answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Asking {
    pub clock: Clock,
    /// When the part that speed is measured on ended, if that was before the answer.
    pub reacted: Option<Millis>,
    /// The player left, or the page died, with the question in view. They may have thought on.
    pub interrupted: bool,
    /// The clock starts with the player's first move, and not when the question is shown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub waits: bool,
}

/// A run as plain data, to be saved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunState {
    pub config: RunConfig,
    pub turns: Vec<Turn>,
    /// Its clock is stopped.
    pub phase: Phase,
    pub last_advantage: Option<Advantage>,
}

impl Run {
    /// A run of these tasks, if there are any. A fixed format takes its length from them.
    pub fn of(mut config: RunConfig, tasks: Vec<Task>) -> Option<Self> {
        if let Format::Fixed(count) | Format::Test { count, .. } = &mut config.format {
            *count = tasks.len().try_into().ok()?;
        }
        let turns = config.turns(tasks, 0);
        Self::of_turns(config, turns)
    }

    /// A run of these turns as they are, if there are any.
    pub fn of_turns(config: RunConfig, turns: Vec<Turn>) -> Option<Self> {
        let phase = Phase::Asking(Asking::default());
        Self::restore(RunState { config, turns, phase, last_advantage: None })
    }

    /// `None` for a state that no run can be in.
    pub fn restore(RunState { config, turns, phase, last_advantage }: RunState) -> Option<Self> {
        let turns = turns.into_iter().map(Rc::new).collect();
        let run = Self { config, turns, phase, last_advantage, guarded_until: 0, typing_over_at: 0 };
        let (marked, dealt) = (run.answered(), run.turns.len());
        let in_order = run.turns.is_sorted_by_key(|turn| turn.marking.is_none());
        let fits = match phase {
            Phase::Asking(_) => marked < dealt && !run.turns[marked].task.is_answered(),
            Phase::Checking(_) => marked < dealt && run.config.answering == Answering::Aloud,
            Phase::Feedback => marked > 0,
            Phase::Result => dealt > 0,
        };
        (in_order && fits).then_some(run)
    }

    /// The same run, of questions whose answers the player has seen.
    pub fn into_repeat(mut self) -> Self {
        self.config.repeat = true;
        self
    }

    /// The same run, with any time limit waiting for the player's first move.
    pub fn with_clock_waiting(mut self) -> Self {
        if let Phase::Asking(asking) = &mut self.phase {
            asking.waits = self.config.format.is_timed();
        }
        self
    }

    pub fn is_clock_waiting(&self) -> bool {
        matches!(self.phase, Phase::Asking(Asking { waits: true, .. }))
    }

    /// Notes the answer to the follow-up on the turn at `place`. Of two answers, every copy keeps the same one.
    pub fn settle(&mut self, place: usize, counted: Option<Counted>) {
        if let Some(turn) =
            self.turns.get_mut(place).filter(|turn| turn.marking.is_some_and(|it| it.counted < counted))
            && let Some(marking) = &mut Rc::make_mut(turn).marking
        {
            marking.counted = counted;
        }
    }

    /// If the page dies before the next save, the time since is unknown. So a running clock is saved as
    /// an interruption.
    pub fn phase_to_save(&self) -> Phase {
        let mut phase = self.phase;
        if let Phase::Asking(asking) = &mut phase
            && let Some(since) = asking.clock.running_since()
        {
            asking.clock.stop(since);
            asking.interrupted = true;
        }
        phase
    }

    /// A repeat of the turns at these places, without a clock.
    pub fn retry(&self, places: &[usize]) -> Option<Self> {
        let tasks = places.iter().filter_map(|&place| self.turns.get(place)).map(|turn| turn.task.afresh());
        Self::of(RunConfig { repeat: true, format: Format::TEN, ..self.config.clone() }, tasks.collect())
    }

    /// The hand of the turn at this place, if the player saw its tiles and missed it.
    pub fn missed_hand(&self, place: usize) -> Option<&Question> {
        let turn = self.turns.get(place).filter(|turn| turn.is_right() == Some(false))?;
        turn.task.question().filter(|_| turn.task.kind().profile().tiles)
    }

    /// A repeat of that hand, step by step. Where it was asked to teach, no wrong option is a yaku still to come.
    pub fn step_by_step(&self, place: usize, taught: &Taught) -> Option<Self> {
        let question = self.missed_hand(place)?.clone();
        let pool = if self.turns[place].teaching.is_some() { taught.yaku() } else { EnumSet::all() };
        let task = Task::from(StepByStep { yaku: PickYaku::new(question, pool) });
        let (exercise, answering) = (task.kind(), Answering::Typed);
        let config =
            RunConfig { exercise, answering, repeat: true, format: Format::TEN, ..self.config.clone() };
        Self::of(config, vec![task])
    }

    pub fn config(&self) -> &RunConfig {
        &self.config
    }

    /// The turns dealt so far.
    pub fn turns(&self) -> &[Rc<Turn>] {
        &self.turns
    }

    /// The turns, without those of a question that came back.
    pub fn first_tries(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().map(Rc::as_ref).filter(|turn| !turn.is_second_try())
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn last_advantage(&self) -> Option<Advantage> {
        self.last_advantage
    }

    /// Whether it is a test that is not over, so that nothing may be explained or marked yet.
    pub fn withholds_help(&self) -> bool {
        self.config.format.is_exam() && self.phase != Phase::Result
    }

    /// How many turns are marked.
    pub fn answered(&self) -> usize {
        self.turns.partition_point(|turn| turn.marking.is_some())
    }

    /// Whether the player has answered a question or a stage of one, or has asked for help.
    pub fn is_begun(&self) -> bool {
        let turn = self.current();
        self.answered() > 0
            || turn.task.stage() > 0
            || turn.asked_for_help()
            || matches!(self.phase, Phase::Checking(_))
    }

    /// The index of the turn on screen.
    pub fn place(&self) -> usize {
        match self.phase {
            Phase::Asking(_) | Phase::Checking(_) => self.answered(),
            Phase::Feedback | Phase::Result => self.answered().saturating_sub(1),
        }
    }

    pub fn current(&self) -> &Turn {
        &self.turns[self.place()]
    }

    /// The question that is to follow the one on screen, as things stand, unless a card comes first.
    pub fn upcoming(&self) -> Option<&Turn> {
        let turn = self.turns.get(self.place() + 1).filter(|_| !self.is_complete())?;
        turn.teaching.as_ref().is_none_or(|teaching| teaching.cards.is_empty()).then_some(turn)
    }

    pub(super) fn current_mut(&mut self) -> &mut Turn {
        let place = self.place();
        Rc::make_mut(&mut self.turns[place])
    }

    /// The place of the lesson's card that is on screen, in front of the question.
    pub fn card(&self) -> Option<usize> {
        let Phase::Asking(_) = self.phase else { return None };
        self.current().teaching.as_ref()?.cards.clone().next()
    }

    /// The places of the lesson's cards that it has shown so far, in order. A run may leave some out.
    pub fn cards_seen(&self) -> Vec<usize> {
        let teachings = self.turns.iter().filter_map(|turn| turn.teaching.as_ref());
        let read = teachings.flat_map(|it| it.cards.start.saturating_sub(it.cards_read)..it.cards.start);
        read.chain(self.card()).collect()
    }

    /// Whether the player has gone back to the cards since their last answer.
    pub fn has_reread(&self) -> bool {
        self.turns.get(self.answered()).is_some_and(|turn| turn.follows_rereading())
    }

    /// Whether nothing more will be asked, though the last feedback may still be on screen.
    pub fn is_complete(&self) -> bool {
        self.phase == Phase::Result
            || self.answered() == self.turns.len()
            || self.lives_left() == Some(0)
            || (matches!(self.config.format, Format::Sprint(_)) && self.time_left(0) == Some(0))
    }

    /// Whether the question on screen has run out of time, and only waits for the player to stop typing.
    pub fn is_out_of_time(&self) -> bool {
        matches!(self.phase, Phase::Asking(_)) && self.time_left(0) == Some(0)
    }

    pub fn lives_left(&self) -> Option<usize> {
        let Format::Survival { lives } = self.config.format else { return None };
        Some(usize::from(lives).saturating_sub(self.misses().len()))
    }

    /// The time until the clock ends the sprint, or the question of a test.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        let thinking = match self.phase {
            Phase::Asking(asking) | Phase::Checking(asking) => Some(asking.clock.elapsed(now)),
            Phase::Feedback | Phase::Result => None,
        };
        match self.config.format {
            Format::Fixed(_) | Format::Survival { .. } => None,
            Format::Test { each, .. } => Some(each.saturating_sub(thinking?)),
            format @ Format::Sprint(limit) => {
                let costs = self
                    .markings()
                    .flat_map(|marking| [marking.time, if marking.right { 0 } else { format.penalty() }]);
                Some(costs.chain(thinking).fold(limit, Millis::saturating_sub))
            }
        }
    }

    /// Until this moment a tap may be the second half of a double tap.
    pub fn guarded_until(&self) -> Millis {
        self.guarded_until
    }

    /// Whether a tap now may be the second half of a double tap.
    pub fn is_guarded(&self, now: Millis) -> bool {
        now < self.guarded_until
    }
}
