//! Composes ten questions into a run.

use super::candidate::Habits;
use super::{Generator, Question, QuestionSpec, Unmet, featured};
use crate::mahjong::{Riichi, TableRules, Win};
use crate::named::named;

pub(crate) const RUN_LENGTH: usize = 10;
const MOST_RIICHI: usize = 4;
const MOST_LIMITS: usize = 3;
const FEWEST_FU_VALUES: usize = 3;

named! {
    /// How often each kind of hand comes up.
    pub(crate) enum Mix {
        /// Varied within each run, with rare hands more often than in play.
        Composed = "run",
        /// As at the table.
        Table = "table",
    }
}

/// What a run is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    /// Can be met under any rules.
    Mixed { mix: Mix, unusual_fu: bool },
    /// One hand for each of the first ten specs, and ordinary hands for the rest. They also stand in where
    /// a spec is repeated more often than there are hands to meet it.
    Each(Vec<QuestionSpec>),
}

/// Ten different hands, in shuffled order.
pub(crate) fn deal_run(rules: TableRules, seed: u64, plan: &Plan) -> Result<Vec<Question>, Unmet> {
    Generator::new(rules, seed).run(plan)
}

impl Generator {
    pub fn run(&mut self, plan: &Plan) -> Result<Vec<Question>, Unmet> {
        let mut run = Run { questions: Vec::new(), tally: Tally::default(), composed: true };
        match *plan {
            Plan::Each(ref specs) => self.drill(&mut run, specs)?,
            Plan::Mixed { mix, unusual_fu } => {
                run.composed = mix == Mix::Composed;
                for spec in &featured::draw(&mut self.dice, self.rules, mix, unusual_fu) {
                    // An ordinary hand takes the place of one that these rules do not deal.
                    if let Ok(question) = self.deal(spec, run.habits(), &|question| run.has_room(question)) {
                        run.push(question);
                    }
                }
            }
        }
        while run.questions.len() < RUN_LENGTH {
            let suits_run = |question: &Question| run.has_room(question) && run.stays_varied(question);
            run.push(self.deal(&QuestionSpec::default(), run.habits(), &suits_run)?);
        }
        self.dice.shuffle(&mut run.questions);
        Ok(run.questions)
    }

    /// A drill often repeats one spec, so what its first hands have shown is not found out again.
    fn drill(&mut self, run: &mut Run, specs: &[QuestionSpec]) -> Result<(), Unmet> {
        let (mut needs_riichi, mut used_up) = (None, None);
        for (place, spec) in specs.iter().enumerate().take(RUN_LENGTH) {
            if used_up == Some(spec) {
                continue;
            }
            let quiet = run.habits().quiet && needs_riichi != Some(spec);
            match self.deal(spec, Habits { quiet, ..Habits::HUMAN }, &|question| run.lacks(question)) {
                Ok(question) => {
                    if quiet && question.hand().riichi() != Riichi::None {
                        needs_riichi = Some(spec);
                    }
                    run.push(question);
                }
                Err(Unmet) if specs[..place].contains(spec) => used_up = Some(spec),
                Err(Unmet) => return Err(Unmet),
            }
        }
        Ok(())
    }
}

/// The questions dealt so far.
struct Run {
    questions: Vec<Question>,
    tally: Tally,
    /// Whether the caps and the variety apply. At the table they do not.
    composed: bool,
}

impl Run {
    fn push(&mut self, question: Question) {
        self.tally = self.tally.with(&question);
        self.questions.push(question);
    }

    fn habits(&self) -> Habits {
        if self.composed {
            Habits { quiet: self.tally.riichi >= MOST_RIICHI, ..Habits::HUMAN }
        } else {
            Habits::PLAYED
        }
    }

    /// The same tiles make the same hand, whatever else differs.
    fn lacks(&self, question: &Question) -> bool {
        self.questions.iter().all(|dealt| dealt.hand().tally().all != question.hand().tally().all)
    }

    fn has_room(&self, question: &Question) -> bool {
        // A drill's own hands may have gone past a cap already.
        let (before, after) = (self.tally, self.tally.with(question));
        let within_caps =
            after.riichi <= before.riichi.max(MOST_RIICHI) && after.limits <= before.limits.max(MOST_LIMITS);
        self.lacks(question) && (within_caps || !self.composed)
    }

    /// Once there are as many gaps as places left, every hand must close one.
    fn stays_varied(&self, question: &Question) -> bool {
        let gaps = self.tally.gaps();
        !self.composed || gaps < RUN_LENGTH - self.questions.len() || self.tally.with(question).gaps() < gaps
    }
}

/// What the questions of a run have shown.
#[derive(Clone, Copy, Default)]
struct Tally {
    riichi: usize,
    limits: usize,
    /// A bit each for non-dealer and dealer, tsumo and ron, closed and open.
    sides: u8,
    /// A bit for each fu value.
    fu_values: u64,
}

impl Tally {
    fn with(self, question: &Question) -> Self {
        let (hand, scored) = (question.hand(), question.scored());
        let side = |is: bool| 1 << u8::from(is);
        let sides = side(hand.is_dealer()) | side(hand.win() == Win::Ron) << 2 | side(hand.is_open()) << 4;
        Self {
            riichi: self.riichi + usize::from(hand.riichi() != Riichi::None),
            limits: self.limits + usize::from(scored.limit().is_some()),
            sides: self.sides | sides,
            // Thirteen orphans has no fu.
            fu_values: self.fu_values | u64::from(scored.fu() > 0) << (scored.fu() / 5),
        }
    }

    /// How many of the six sides and the three fu values are missing.
    fn gaps(self) -> usize {
        6 - self.sides.count_ones() as usize
            + FEWEST_FU_VALUES.saturating_sub(self.fu_values.count_ones() as usize)
    }
}
