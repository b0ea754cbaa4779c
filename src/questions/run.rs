//! Composes ten questions into a run.

use super::generator::Habits;
use super::{Generator, Question, QuestionSpec, Unmet};
use crate::mahjong::{Riichi, TableRules, Win};
use crate::named::named;

pub(crate) const RUN_LENGTH: usize = 10;
const MOST_RIICHI: usize = 4;
const MOST_LIMITS: usize = 3;
/// How often the ordinary hands are dealt again for want of variety. Two or three times usually do.
const REDEALS: u32 = 64;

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
    /// One hand for each of the first ten specs, and ordinary hands for the rest.
    Each(Vec<QuestionSpec>),
}

/// Ten different hands, in shuffled order.
pub(crate) fn deal_run(rules: TableRules, seed: u64, plan: &Plan) -> Result<Vec<Question>, Unmet> {
    Generator::new(rules, seed).run(plan)
}

impl Generator {
    pub fn run(&mut self, plan: &Plan) -> Result<Vec<Question>, Unmet> {
        let mut run = Run(Vec::new());
        if let Plan::Each(specs) = plan {
            for spec in specs.iter().take(RUN_LENGTH) {
                run.0.push(self.deal(spec, run.habits(), &|question| run.lacks(question))?);
            }
        }
        if matches!(plan, Plan::Mixed { mix: Mix::Table, .. }) {
            while run.0.len() < RUN_LENGTH {
                run.0.push(
                    self.deal(&QuestionSpec::default(), Habits::Played, &|question| run.lacks(question))?,
                );
            }
        } else {
            run = self.filled_with_variety(&run)?;
        }
        self.dice.shuffle(&mut run.0);
        Ok(run.0)
    }

    /// Adds ordinary hands: the first lot that makes the run varied, or else the lot that comes closest.
    fn filled_with_variety(&mut self, start: &Run) -> Result<Run, Unmet> {
        let mut best = self.filled(start)?;
        for _ in 0..REDEALS {
            if best.gaps() == 0 || start.0.len() == RUN_LENGTH {
                break;
            }
            let next = self.filled(start)?;
            if next.gaps() < best.gaps() {
                best = next;
            }
        }
        Ok(best)
    }

    fn filled(&mut self, start: &Run) -> Result<Run, Unmet> {
        let mut run = start.clone();
        while run.0.len() < RUN_LENGTH {
            run.0
                .push(self.deal(&QuestionSpec::default(), run.habits(), &|question| run.has_room(question))?);
        }
        Ok(run)
    }
}

/// The questions dealt so far.
#[derive(Clone)]
struct Run(Vec<Question>);

impl Run {
    fn count(&self, is: fn(&Question) -> bool) -> usize {
        self.0.iter().filter(|question| is(question)).count()
    }

    fn habits(&self) -> Habits {
        if self.count(is_riichi) < MOST_RIICHI { Habits::Human } else { Habits::Quiet }
    }

    /// The same tiles make the same hand, whatever else differs.
    fn lacks(&self, question: &Question) -> bool {
        self.0.iter().all(|dealt| dealt.hand().tally().all != question.hand().tally().all)
    }

    fn has_room(&self, question: &Question) -> bool {
        self.lacks(question)
            && (!is_riichi(question) || self.count(is_riichi) < MOST_RIICHI)
            && (!is_limit(question) || self.count(is_limit) < MOST_LIMITS)
    }

    /// How much is missing of dealer and non-dealer, ron and tsumo, open and closed, and three fu values.
    fn gaps(&self) -> u32 {
        let contrasts: [fn(&Question) -> bool; 3] = [
            |question| question.hand().is_dealer(),
            |question| question.hand().win() == Win::Ron,
            |question| question.hand().is_open(),
        ];
        let one_sided = contrasts.iter().filter(|&&is| self.count(is) % self.0.len() == 0).count();
        // Thirteen orphans has no fu, so bit 0 is not a row.
        let rows = self.0.iter().fold(0_u64, |rows, question| rows | 1 << (question.scored().fu() / 5)) >> 1;
        one_sided as u32 + 3_u32.saturating_sub(rows.count_ones())
    }
}

fn is_riichi(question: &Question) -> bool {
    question.hand().riichi() != Riichi::None
}

fn is_limit(question: &Question) -> bool {
    question.scored().limit().is_some()
}
