//! Generate and filter: build a candidate, ask the engine, keep it or throw it away.

use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};

use super::candidate::{Candidate, PlayStyle};
use super::{Chombo, Dice, Question, QuestionSpec};
use crate::mahjong::{Hand, Setup, TableRules};
use crate::scoring::MahjongEngine;

/// How many candidates are tried for one question, before its spec counts as unmet.
const ATTEMPTS: u32 = 8000;
/// Candidates that follow the style asked for. After these, every other one tries rare shapes too.
const USUAL_ATTEMPTS: u32 = 100;
/// Candidates that do without riichi when asked to, before riichi counts as needed.
const ATTEMPTS_WITHOUT_RIICHI: u32 = 600;

/// Deals a question that meets a [`Request`].
pub(crate) trait QuestionGenerator {
    /// All randomness comes from `dice`, so that the same seed always gives the same hands.
    fn generate(
        &self,
        request: &Request<'_>,
        dice: &mut Dice,
        rejections: &mut Rejections,
    ) -> Result<Question, Unmet>;
}

/// What one question must be like, and how long to try for it.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    /// Decides what a candidate is worth.
    pub engine: &'a dyn MahjongEngine,
    pub rules: TableRules,
    pub spec: QuestionSpec,
    pub style: PlayStyle,
    /// A further filter, from the run and the exercise, on hands that meet the spec.
    pub accepts: &'a dyn Fn(&Question) -> bool,
    /// How many hands that filter may reject, before the request counts as unmet.
    pub most_rejections: u32,
}

/// How many candidates were thrown away for each reason.
pub(crate) type Rejections = BTreeMap<Rejection, u64>;

/// No hand that meets the spec was found. It is no proof that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unmet;

/// Why a candidate was thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Rejection {
    /// The groups or the wait asked for do not fit together, or need tiles that are gone.
    NoFit,
    /// No game could have led to it.
    Impossible,
    NotWinning,
    NoYaku,
    OffSpec,
    /// The run has this hand already, or enough of its kind.
    OffRun,
}

/// Deals from one set of tiles.
pub(super) struct Generator;

impl QuestionGenerator for Generator {
    fn generate(
        &self,
        request: &Request<'_>,
        dice: &mut Dice,
        rejections: &mut Rejections,
    ) -> Result<Question, Unmet> {
        if !request.spec.is_switched_on(request.rules) {
            return Err(Unmet);
        }
        let mut rejections_left = request.most_rejections;
        for attempt in 0..ATTEMPTS {
            let style = PlayStyle {
                tries_rare: attempt >= USUAL_ATTEMPTS && attempt % 2 == 0,
                avoids_riichi: request.style.avoids_riichi && attempt < ATTEMPTS_WITHOUT_RIICHI,
                ..request.style
            };
            let reason = match build(request, style, dice) {
                Ok(question) if !request.spec.is_met_by(&question) => Rejection::OffSpec,
                Ok(question) if !(request.accepts)(&question) => {
                    rejections_left = rejections_left.checked_sub(1).ok_or(Unmet)?;
                    Rejection::OffRun
                }
                Ok(question) => return Ok(question),
                Err(reason) => reason,
            };
            *rejections.entry(reason).or_default() += 1;
        }
        Err(Unmet)
    }
}

fn build(request: &Request<'_>, style: PlayStyle, dice: &mut Dice) -> Result<Question, Rejection> {
    let candidate = Candidate::draw(dice, request.rules, &request.spec, style).ok_or(Rejection::NoFit)?;
    // The indicators come last, so that they can make up the han that were asked for.
    let dora = match candidate.han_wanted() {
        Some(han) => {
            let without_dora = judge(request, &candidate.setup)?.scored().han();
            Some(han.checked_sub(without_dora).ok_or(Rejection::OffSpec)?)
        }
        None => None,
    };
    let setup = candidate.turn_indicators(dice, request.rules, dora).ok_or(Rejection::NoFit)?;
    judge(request, &setup)
}

fn judge(request: &Request<'_>, setup: &Setup) -> Result<Question, Rejection> {
    let hand = Hand::new(setup).map_err(|_| Rejection::Impossible)?;
    Question::accept(request.engine, hand, request.rules.scoring()).map_err(|chombo| match chombo {
        Chombo::NoYaku => Rejection::NoYaku,
        Chombo::NotWinning => Rejection::NotWinning,
    })
}
