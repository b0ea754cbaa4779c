//! Slips and slow facts in one list, by what each costs at a table.

use std::cmp::Reverse;

use super::Player;
use crate::trainer::facts::{Fact, Features, Topic};
use crate::trainer::learner::SlowFact;
use crate::trainer::run::Millis;

/// What a wrong call is taken to cost: the time for another player to object, and for the hand to be counted again.
const MISS: Millis = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Missed(Topic),
    Slow(SlowFact),
}

impl Cost {
    /// The costliest first, by the time that each takes from wins as they come in play under the player's rules.
    pub fn ranked(player: Player<'_>) -> Vec<Self> {
        let learner = player.learner;
        let missed = learner.weaknesses().into_iter().filter_map(Fact::topic).map(Self::Missed);
        let mut costs = Vec::from_iter(missed.chain(learner.slow_facts().into_iter().map(Self::Slow)));
        if costs.len() > 1 {
            let wins = player.in_play.under(player.settings.rules, player.services);
            costs.sort_by_cached_key(|&cost| {
                let (wins, each) = match cost {
                    Self::Slow(SlowFact { topic, delay }) => {
                        (wins.iter().filter(|win| Features::of(win).has(topic)).count(), delay)
                    }
                    Self::Missed(topic) => {
                        let spec = topic.spec();
                        let tests =
                            wins.iter().filter(|win| topic.shows_in_whole_hands() && spec.is_met_by(win));
                        (
                            tests.count(),
                            topic.fact().map_or(0, |fact| learner.memory(fact).share_missed_of(MISS)),
                        )
                    }
                };
                Reverse(each.saturating_mul(wins as u64))
            });
        }
        costs
    }

    pub fn topic(self) -> Topic {
        match self {
            Self::Missed(topic) | Self::Slow(SlowFact { topic, .. }) => topic,
        }
    }
}
