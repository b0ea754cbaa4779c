//! Generate and filter: build a candidate, ask the engine, keep it or throw it away.

use super::{Chombo, Dice, Question, QuestionSpec, candidate};
use crate::mahjong::{Hand, TableRules};
use crate::named::named;

/// Candidates for one question, before its spec counts as unmet.
const ATTEMPTS: u32 = 4000;

/// Anything that can deal a question to order.
pub(crate) trait QuestionGenerator {
    fn generate(&mut self, spec: &QuestionSpec) -> Result<Question, Unmet>;
}

/// No hand under these rules meets the spec.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unmet;

named! {
    /// Why a candidate was thrown away.
    pub(crate) enum Rejection {
        /// The groups or the wait asked for do not fit together, or need tiles that are gone.
        NoFit = "no_fit",
        /// No game could have led to it.
        Impossible = "impossible",
        NotWinning = "not_winning",
        NoYaku = "no_yaku",
        OffSpec = "off_spec",
        /// The run has this hand already, or enough of its kind.
        OffRun = "off_run",
    }
}

/// Whose habits a hand follows, where the spec leaves a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habits {
    /// Those of the played wins.
    Played,
    /// Also what people do and the computer player seldom does.
    Human,
    /// The same, but with riichi only where the spec needs it.
    Quiet,
}

/// Deals from a set of 136 tiles. The rules and the seed decide every hand.
#[derive(Debug)]
pub(crate) struct Generator {
    rules: TableRules,
    pub(super) dice: Dice,
    rejected: [u32; Rejection::ALL.len()],
}

impl QuestionGenerator for Generator {
    fn generate(&mut self, spec: &QuestionSpec) -> Result<Question, Unmet> {
        self.deal(spec, Habits::Human, &|_| true)
    }
}

impl Generator {
    pub fn new(rules: TableRules, seed: u64) -> Self {
        Self { rules, dice: Dice::new(seed), rejected: [0; _] }
    }

    /// How many candidates were thrown away for this reason.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn rejected(&self, reason: Rejection) -> u32 {
        self.rejected[reason as usize]
    }

    pub(super) fn deal(
        &mut self,
        spec: &QuestionSpec,
        habits: Habits,
        suits_run: &dyn Fn(&Question) -> bool,
    ) -> Result<Question, Unmet> {
        for attempt in 0..ATTEMPTS {
            let setup = candidate::draw(&mut self.dice, spec, habits != Habits::Quiet || attempt > 100);
            let hand = Hand::new(&setup).map_err(|_| Rejection::Impossible);
            let reason = match hand.and_then(|hand| Ok(Question::accept(hand, self.rules.scoring())?)) {
                Ok(question) if !spec.is_met_by(&question) => Rejection::OffSpec,
                Ok(question) if !suits_run(&question) => Rejection::OffRun,
                Ok(question) => return Ok(question),
                Err(reason) => reason,
            };
            self.rejected[reason as usize] += 1;
        }
        Err(Unmet)
    }
}

impl From<Chombo> for Rejection {
    fn from(chombo: Chombo) -> Self {
        match chombo {
            Chombo::NoYaku => Self::NoYaku,
            Chombo::NotWinning => Self::NotWinning,
        }
    }
}
