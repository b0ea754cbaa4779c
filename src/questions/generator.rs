//! Generate and filter: build a candidate, ask the engine, keep it or throw it away.

use super::candidate::{Candidate, Habits};
use super::{Chombo, Dice, Question, QuestionSpec};
use crate::mahjong::{Hand, Setup, TableRules};
use crate::named::named;

/// Candidates for one question, before its spec counts as unmet.
const ATTEMPTS: u32 = 8000;
/// Candidates that follow the habits asked for. After these, every other one tries rare shapes too.
const USUAL_ATTEMPTS: u32 = 100;
/// Candidates that do without riichi when asked to, before riichi counts as needed.
const QUIET_ATTEMPTS: u32 = 600;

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

/// Deals from a set of 136 tiles. The rules and the seed decide every hand.
#[derive(Debug)]
pub(crate) struct Generator {
    pub(super) rules: TableRules,
    pub(super) dice: Dice,
    rejected: [u32; Rejection::ALL.len()],
}

impl QuestionGenerator for Generator {
    fn generate(&mut self, spec: &QuestionSpec) -> Result<Question, Unmet> {
        self.deal(spec, Habits::HUMAN, &|_| true)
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
        usual: Habits,
        suits_run: &dyn Fn(&Question) -> bool,
    ) -> Result<Question, Unmet> {
        if !spec.is_switched_on(self.rules) {
            return Err(Unmet);
        }
        for attempt in 0..ATTEMPTS {
            let habits = Habits {
                adventurous: attempt >= USUAL_ATTEMPTS && attempt % 2 == 0,
                quiet: usual.quiet && attempt < QUIET_ATTEMPTS,
                ..usual
            };
            let reason = match self.attempt(spec, habits) {
                Ok(question) if !spec.is_met_by(&question) => Rejection::OffSpec,
                Ok(question) if !suits_run(&question) => Rejection::OffRun,
                Ok(question) => return Ok(question),
                Err(reason) => reason,
            };
            self.rejected[reason as usize] = self.rejected[reason as usize].saturating_add(1);
        }
        Err(Unmet)
    }

    fn attempt(&mut self, spec: &QuestionSpec, habits: Habits) -> Result<Question, Rejection> {
        let candidate = Candidate::draw(&mut self.dice, self.rules, spec, habits).ok_or(Rejection::NoFit)?;
        // The indicators come last, so that they can make up the han that were asked for.
        let dora = match candidate.han_wanted() {
            Some(han) => {
                let without_dora = self.judge(candidate.before_indicators())?.scored().han();
                Some(han.checked_sub(without_dora).ok_or(Rejection::OffSpec)?)
            }
            None => None,
        };
        let setup = candidate.turn_indicators(&mut self.dice, self.rules, dora).ok_or(Rejection::NoFit)?;
        self.judge(&setup)
    }

    fn judge(&self, setup: &Setup) -> Result<Question, Rejection> {
        let hand = Hand::new(setup).map_err(|_| Rejection::Impossible)?;
        Ok(Question::accept(hand, self.rules.scoring())?)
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
