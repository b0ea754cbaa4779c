//! What moves a run on. It changes only itself, and returns what the world should do about it.

use std::rc::Rc;

use super::{Asking, Ending, Format, Marking, Millis, Moment, Phase, Run, Turn};
use crate::hands::slips::Slip;
use crate::trainer::exercises::{Grade, Input, Learner};

/// A second tap within this time of a change of screen was meant for the screen before.
const DOUBLE_TAP: Millis = 280;
/// How long a sprint shows the answer to a miss, and how long "Time is up" stays after the last key.
const FLASH: Millis = 1500;
/// More questions are asked for while this many are still waiting, so that none is waited for.
const RESERVE: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Input(Input),
    /// "Show me".
    Reveal,
    /// "I don't know".
    GiveUp,
    /// On from the feedback, or from a card.
    Next,
    /// On from the feedback of this place, unasked. It never opens the result, where a late tap would start a run.
    AutoNext(usize),
    /// The run has come into view.
    Shown,
    Hidden,
    /// The answer to [`Effect::WakeAt`]. It does no harm at any other time.
    Wake,
    /// The answer to [`Effect::Deal`].
    Dealt(Vec<Turn>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Save,
    /// Deal the next batch, with [`RunConfig::deal`](super::RunConfig::deal).
    Deal,
    /// The player may be told how the turn at this place went, by a buzz or a voice.
    Marked {
        place: usize,
        right: bool,
    },
    /// Send [`Event::Wake`] at this moment of the steady clock.
    WakeAt(Millis),
    /// The result has come up.
    Finished,
}

impl Run {
    /// `habit` says, from 0 to 100, how prone the player is to a slip.
    pub fn update(&mut self, event: Event, now: Moment, habit: &dyn Fn(Slip) -> u8) -> Vec<Effect> {
        let guarded = self.is_guarded(now.steady);
        let sprinting = matches!(self.config.format, Format::Sprint(_));
        match (event, self.phase) {
            (_, Phase::Result) => Vec::new(),
            (Event::Dealt(turns), _) => {
                self.turns.extend(turns.into_iter().map(Rc::new));
                vec![Effect::Save]
            }
            (Event::Next, Phase::Asking(asking)) if self.card().is_some() && !guarded => {
                self.turn_card(asking, now)
            }
            _ if self.card().is_some() => Vec::new(),
            // A timer may fire late, so any event can find the time up.
            (event, Phase::Asking(asking)) if self.time_left(now.steady) == Some(0) => {
                self.run_out(&event, asking, now)
            }
            (Event::Hidden, Phase::Asking(asking)) if asking.clock.running_since().is_some() => {
                let mut clock = asking.clock;
                clock.stop(now.steady);
                self.phase = Phase::Asking(Asking { clock, interrupted: true, ..asking });
                vec![Effect::Save]
            }
            (Event::Shown, Phase::Asking(asking)) if asking.clock.running_since().is_none() => {
                self.ask(asking, now)
            }
            (Event::Wake, Phase::Asking(_)) => self.alarm(now).into_iter().collect(),
            (Event::Input(input), Phase::Asking(asking)) => self.take(input, asking, now, habit),
            (Event::Reveal, Phase::Asking(asking)) if !guarded && !self.withholds_help() => {
                self.reveal(asking, now)
            }
            (Event::GiveUp, Phase::Asking(asking)) if !guarded => self.give_up(asking, Ending::Shown, now),
            (Event::Next, Phase::Feedback) if !guarded => self.move_on(now),
            (Event::AutoNext(place), Phase::Feedback) if place == self.place() && !self.is_complete() => {
                self.move_on_unasked(now)
            }
            (Event::Wake | Event::Shown, Phase::Feedback) if sprinting => {
                let flash_ends = self.guarded_until + (FLASH - DOUBLE_TAP);
                if now.steady >= flash_ends {
                    self.move_on_unasked(now)
                } else {
                    vec![Effect::WakeAt(flash_ends)]
                }
            }
            _ => Vec::new(),
        }
    }

    /// The question stays up, and takes no input, until the player has stopped typing. Keys meant for it would
    /// otherwise answer the next one, or press the buttons of the result.
    fn run_out(&mut self, event: &Event, mut asking: Asking, now: Moment) -> Vec<Effect> {
        let just_now = asking.clock.running_since().is_some();
        if just_now || *event != Event::Wake {
            asking.clock.stop(now.steady);
            self.phase = Phase::Asking(asking);
            self.guarded_until = now.steady + FLASH;
        }
        if self.is_guarded(now.steady) {
            let wake = (*event != Event::Hidden).then_some(Effect::WakeAt(self.guarded_until));
            just_now.then_some(Effect::Save).into_iter().chain(wake).collect()
        } else if self.is_complete() {
            self.finish(now)
        } else {
            self.give_up(asking, Ending::TimedOut, now)
        }
    }

    fn turn_card(&mut self, asking: Asking, now: Moment) -> Vec<Effect> {
        if let Some(teaching) = &mut self.current_mut().teaching {
            teaching.cards.start += 1;
        }
        self.guarded_until = now.steady + DOUBLE_TAP;
        self.ask(asking, now)
    }

    /// Adds a missed turn to the end of a run of fixed length, which grows by one.
    fn bring_back(&mut self, place: usize) {
        if let (Format::Fixed(count), Some(again)) = (&mut self.config.format, self.turns[place].second_try())
        {
            *count = count.saturating_add(1);
            self.turns.push(Rc::new(again));
        }
    }

    fn take(
        &mut self,
        input: Input,
        mut asking: Asking,
        now: Moment,
        habit: &dyn Fn(Slip) -> u8,
    ) -> Vec<Effect> {
        if matches!(input, Input::Key(_)) && now.steady < self.typing_over_at {
            self.guarded_until = now.steady + DOUBLE_TAP;
            self.typing_over_at = self.guarded_until;
            return Vec::new();
        }
        // A player who asked for this screen may type at once, but one stray tap could be a whole answer.
        let in_one_tap = match input {
            Input::Key(_) => false,
            Input::Confirm => self.current().task.is_untouched(),
            Input::Accept | Input::Object | Input::Choose(_) => true,
        };
        if in_one_tap && self.is_guarded(now.steady) {
            return Vec::new();
        }
        let turn = self.current_mut();
        let stage = turn.task.stage();
        let grade = turn.task.input(input, Learner { hints: turn.told(), habit });
        let reacted = asking.reacted.unwrap_or(asking.clock.elapsed(now.steady));
        asking.reacted = turn.task.has_reacted().then_some(reacted);
        self.phase = Phase::Asking(asking);
        match grade {
            Some(grade) => self.mark(asking, grade, Ending::Answered, now),
            None if self.current().task.stage() != stage => self.show_more(now),
            None => Vec::new(),
        }
    }

    fn reveal(&mut self, asking: Asking, now: Moment) -> Vec<Effect> {
        let turn = self.current_mut();
        match turn.next_step() {
            Some(step) => turn.revealed |= step,
            None if turn.task.skip_stage() => {}
            None => return self.give_up(asking, Ending::Shown, now),
        }
        self.show_more(now)
    }

    /// A step of the working or a new stage has come up within one question.
    fn show_more(&mut self, now: Moment) -> Vec<Effect> {
        self.guarded_until = now.steady + DOUBLE_TAP;
        vec![Effect::Save]
    }

    fn give_up(&mut self, asking: Asking, ending: Ending, now: Moment) -> Vec<Effect> {
        self.mark(asking, self.current().task.unanswered(), ending, now)
    }

    fn mark(&mut self, asking: Asking, grade: Grade, ending: Ending, now: Moment) -> Vec<Effect> {
        let (place, right) = (self.place(), grade.right);
        let time = asking.clock.elapsed(now.steady);
        let reaction = (!asking.interrupted).then(|| asking.reacted.unwrap_or(time));
        self.current_mut().marking = Some(Marking { grade, ending, at: now.timestamp, time, reaction });
        if !right {
            self.bring_back(place);
        }
        self.phase = Phase::Feedback;
        self.guarded_until = now.steady + DOUBLE_TAP;

        let marked = Effect::Marked { place, right };
        match self.config.format {
            Format::Test { .. } => self.move_on_unasked(now),
            Format::Sprint(_) if right => [vec![marked], self.move_on_unasked(now)].concat(),
            Format::Sprint(_) => vec![Effect::Save, marked, Effect::WakeAt(now.steady + FLASH)],
            Format::Fixed(_) | Format::Survival { .. } => vec![Effect::Save, marked],
        }
    }

    /// The player may not have noticed, and may still be typing.
    fn move_on_unasked(&mut self, now: Moment) -> Vec<Effect> {
        self.typing_over_at = now.steady + DOUBLE_TAP;
        self.move_on(now)
    }

    fn move_on(&mut self, now: Moment) -> Vec<Effect> {
        if self.is_complete() {
            return self.finish(now);
        }
        self.guarded_until = now.steady + DOUBLE_TAP;
        self.ask(Asking::default(), now)
    }

    fn ask(&mut self, mut asking: Asking, now: Moment) -> Vec<Effect> {
        self.phase = Phase::Asking(asking);
        if self.card().is_some() {
            return vec![Effect::Save];
        }
        asking.clock.start(now.steady);
        self.phase = Phase::Asking(asking);
        let more_to_come = self.config.format.length().is_none_or(|length| self.turns.len() < length);
        let running_low = self.turns.len() - self.place() - 1 <= RESERVE;
        let deal = (more_to_come && running_low).then_some(Effect::Deal);
        [Some(Effect::Save), deal, self.alarm(now)].into_iter().flatten().collect()
    }

    fn alarm(&self, now: Moment) -> Option<Effect> {
        let Phase::Asking(asking) = self.phase else { return None };
        asking.clock.running_since()?;
        Some(Effect::WakeAt(now.steady.saturating_add(self.time_left(now.steady)?)))
    }

    fn finish(&mut self, now: Moment) -> Vec<Effect> {
        self.last_advantage = self.advantage(self.answered());
        // Questions that were never answered are no part of the result.
        self.turns.truncate(self.answered().max(1));
        self.phase = Phase::Result;
        self.guarded_until = now.steady + DOUBLE_TAP;
        vec![Effect::Save, Effect::Finished]
    }
}
