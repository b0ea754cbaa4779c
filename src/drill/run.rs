//! The states of a run, and what moves it on.

use super::{Clock, Confirm, Entry, Key, Millis, Mode, Points, Terms, claim};
use crate::questions::{Dice, Question, RUN_LENGTH};
use crate::saved::saved_fields;
use crate::scoring::Payment;
use crate::slips::{Diagnosis, Mistake, Player, Slip, diagnose, unexplained};

/// A second tap within this time of a change of screen was meant for the screen before.
const DOUBLE_TAP: Millis = 280;

/// One to ten hands, and the answers so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(super) terms: Terms,
    pub(super) turns: Vec<Turn>,
    pub(super) answers: Vec<Answer>,
    pub(super) phase: Phase,
    /// The player has seen these hands' answers, so the run shows no skill and sets no best.
    pub(super) repeat: bool,
    pub(super) guarded_until: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub question: Question,
    /// What the winner announces, in [`Mode::Call`].
    pub claim: Option<Payment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub given: Payment,
    pub time: Millis,
    /// The time that counts for the bonus, unless that is forfeit.
    pub reaction: Option<Millis>,
    /// The slips that give this answer and that no hint rules out, likeliest first.
    pub slips: Vec<Slip>,
}
saved_fields!(Answer { given, time, reaction, slips });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Question(Asking),
    Answered,
    Result,
}

/// A question that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Asking {
    pub entry: Entry,
    pub clock: Clock,
    /// How long it took to object to the claim.
    pub objected: Option<Millis>,
    /// The page died with the clock running, so the time is unknown and earns no bonus.
    pub interrupted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Confirm,
    Accept,
    Object,
    Next,
}

impl Run {
    /// Takes one to ten turns. The clock waits for [`resume`](Self::resume).
    pub fn new(terms: Terms, turns: Vec<Turn>) -> Option<Self> {
        let fits = turns.len() <= RUN_LENGTH
            && turns.iter().all(|turn| turn.claim.is_some() == (terms.mode == Mode::Call));
        let phase = turns.first().filter(|_| fits)?.asked();
        Some(Self { terms, turns, answers: Vec::new(), phase, repeat: false, guarded_until: 0 })
    }

    /// A run of new questions. The dice decide the claims, where the mode has them.
    pub fn of(terms: Terms, questions: Vec<Question>, dice: &mut Dice) -> Option<Self> {
        let turns = match terms.mode {
            Mode::Call => claim::with_claims(questions, dice),
            _ => questions.into_iter().map(|question| Turn { question, claim: None }).collect(),
        };
        Self::new(terms, turns)
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The index of the turn on screen.
    pub fn place(&self) -> usize {
        self.answers.len() - usize::from(!matches!(self.phase, Phase::Question(_)))
    }

    pub fn is_complete(&self) -> bool {
        self.answers.len() == self.turns.len()
    }

    /// The claim that waits to be accepted or objected to.
    pub fn open_claim(&self) -> Option<Payment> {
        let undecided = matches!(self.phase, Phase::Question(Asking { objected: None, .. }));
        self.turns[self.place()].claim.filter(|_| undecided)
    }

    pub fn is_repeat(&self) -> bool {
        self.repeat
    }

    /// Whether a tap now may be the second half of a double tap.
    pub fn is_guarded(&self, now: Millis) -> bool {
        now < self.guarded_until
    }

    pub fn pause(&mut self, now: Millis) {
        if let Phase::Question(asking) = &mut self.phase {
            asking.clock.stop(now);
        }
    }

    pub fn resume(&mut self, now: Millis) {
        if let Phase::Question(asking) = &mut self.phase {
            asking.clock.start(now);
        }
    }

    /// `habit` says, from 0 to 100, how prone the player is to a slip.
    pub fn handle(&mut self, input: Input, now: Millis, habit: &dyn Fn(Slip) -> u8) {
        let (claim, guarded) = (self.turns[self.place()].claim, self.is_guarded(now));
        let open_claim = self.open_claim();
        let asking = match &mut self.phase {
            Phase::Question(asking) => asking,
            Phase::Answered if input == Input::Next && !guarded => return self.move_on(now),
            _ => return,
        };
        let given = match (input, open_claim) {
            (Input::Accept, Some(claim)) if !guarded => claim,
            (Input::Object, Some(_)) if !guarded => return asking.objected = Some(asking.clock.elapsed(now)),
            (Input::Key(Key::Back), None) if asking.entry.is_blank() && claim.is_some() => {
                return asking.objected = None;
            }
            (Input::Key(key), None) => return asking.entry.press(key),
            (Input::Confirm, None) if asking.entry.can_confirm() => match asking.entry.confirm() {
                Confirm::MoveTo(field) => return asking.entry.press(Key::Field(field)),
                Confirm::Declare => asking.entry.payment(),
            },
            _ => return,
        };
        let time = asking.clock.elapsed(now);
        // An objection that ends in the very payment claimed was no reaction to anything.
        let reaction = asking.objected.filter(|_| Some(given) != claim).unwrap_or(time);
        let reaction = (!asking.interrupted).then_some(reaction);
        self.answers.push(Answer { given, time, reaction, slips: self.slips_behind(given, habit) });
        self.phase = Phase::Answered;
        self.guarded_until = now + DOUBLE_TAP;
    }

    fn slips_behind(&self, answer: Payment, habit: &dyn Fn(Slip) -> u8) -> Vec<Slip> {
        let question = &self.turns[self.place()].question;
        let ruled_out = self.terms.mode.rules_out(self.terms.difficulty.hints);
        let diagnosis = diagnose(question.hand(), question.scored(), answer, Player { ruled_out, habit });
        diagnosis.mistakes().iter().map(|mistake| mistake.slip).collect()
    }

    fn move_on(&mut self, now: Millis) {
        self.phase = self.turns.get(self.answers.len()).map_or(Phase::Result, Turn::asked);
        self.guarded_until = now + DOUBLE_TAP;
        self.resume(now);
    }

    /// Whether the turn at `place` was answered rightly; `None` before it is answered.
    pub fn was_right(&self, place: usize) -> Option<bool> {
        Some(self.answers.get(place)?.given == self.turns[place].question.scored().payment())
    }

    pub fn points(&self, place: usize) -> Points {
        if self.was_right(place) != Some(true) {
            return Points::default();
        }
        let streak = (0..place).rev().take_while(|&earlier| self.was_right(earlier) == Some(true)).count();
        Points::earned(self.terms, self.answers[place].reaction, streak)
    }

    pub fn score(&self) -> u32 {
        (0..self.answers.len()).map(|place| self.points(place).total()).sum()
    }

    /// The places of the wrong answers.
    pub fn misses(&self) -> Vec<usize> {
        (0..self.answers.len()).filter(|&place| self.was_right(place) == Some(false)).collect()
    }

    pub fn right_count(&self) -> usize {
        self.answers.len() - self.misses().len()
    }

    pub fn median_time(&self) -> Millis {
        let times = || self.answers.iter().map(|answer| answer.time);
        let nth = |rank| times().filter(|&time| times().filter(|&other| other <= time).count() > rank).min();
        let count = self.answers.len();
        nth(count.saturating_sub(1) / 2).unwrap_or(0).midpoint(nth(count / 2).unwrap_or(0))
    }

    /// The slip that explains most misses, and how many. A vague one counts only where nothing else fits.
    pub fn habit(&self) -> Option<(Slip, usize)> {
        let fits = |slip: Slip, answer: &Answer| match slip.is_vague() {
            true => answer.slips.first() == Some(&slip),
            false => answer.slips.contains(&slip),
        };
        let likeliest = self.answers.iter().filter_map(|answer| answer.slips.first().copied());
        likeliest
            .map(|slip| (slip, self.answers.iter().filter(|answer| fits(slip, answer)).count()))
            .max_by_key(|&(slip, count)| (count, slip.plausibility()))
    }

    /// A repeat of the turns at these places.
    pub fn replay(&self, places: &[usize]) -> Option<Self> {
        let turns = places.iter().filter_map(|&place| self.turns.get(place).cloned()).collect();
        Some(Self { repeat: true, ..Self::new(self.terms, turns)? })
    }
}

impl Turn {
    /// The likeliest slip behind a wrong claim.
    pub fn slip_in_claim(&self) -> Option<Slip> {
        let diagnosis =
            diagnose(self.question.hand(), self.question.scored(), self.claim?, Player::unknown());
        diagnosis.mistakes().first().map(|mistake| mistake.slip)
    }

    pub(super) fn asked(&self) -> Phase {
        let entry = Entry::new(self.question.scored().winner());
        Phase::Question(Asking { entry, clock: Clock::default(), objected: None, interrupted: false })
    }
}

impl Answer {
    /// What was said of this answer when it was given, whatever the player's history is by now.
    pub fn diagnosis(&self, question: &Question) -> Diagnosis {
        let (hand, scored) = (question.hand(), question.scored());
        let fitting = |slip: &Slip| slip.mistake_giving(self.given, hand, scored);
        let mistakes: Vec<Mistake> = self.slips.iter().filter_map(fitting).collect();
        if self.given == scored.payment() {
            Diagnosis::Right
        } else if mistakes.is_empty() {
            unexplained(self.given, hand, scored)
        } else {
            Diagnosis::Slips(mistakes)
        }
    }
}
