//! A learner's Ten hands: whole hands that they can price.

use super::{NoRun, Player, RunSource, Source, Supply};
use crate::hands::dealing::{BATCH, Plan, QuestionSpec};
use crate::trainer::coach::Onward;
use crate::trainer::exercises::{ExerciseKind, Order};
use crate::trainer::run::{Format, Run, RunConfig, Teaching};

/// These hands are easier than ordinary ones, so they set no best, and do not show that the course can be left.
pub(super) struct KnownHands;

impl Supply for KnownHands {
    fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        let (held, exercise) = (player.held(), ExerciseKind::Payment);
        let rules = held.within(player.settings.rules);
        let config = RunConfig { rules, ..RunConfig::new(exercise, Format::TEN, player.settings, seed) };
        // The variety that ordinary hands are held to cannot be had from a few lessons.
        let plan = Plan::Each(vec![QuestionSpec::default(); BATCH]);
        let order = Order {
            services: player.services,
            rules,
            sticks: config.sticks,
            plan: &plan,
            taught: &held,
            seed,
            count: BATCH,
        };
        let mut turns = config.turns(exercise.deal(order).unwrap_or_default(), 0);
        turns.iter_mut().for_each(|turn| turn.teaching = Some(Teaching::after(&held)));
        Run::of_turns(config, turns).ok_or(NoRun::CannotDeal)
    }
}

impl Source for KnownHands {
    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::KnownHands)
    }
}
