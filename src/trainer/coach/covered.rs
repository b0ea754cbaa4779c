//! The share of wins that a player can price.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Player, RunSource};
use crate::mahjong::Players;
use crate::trainer::course::Lesson;
use crate::trainer::facts::{Fact, Requirements, Taught};
use crate::trainer::learner::ALL;

/// In points of the share of wins.
const LEAST_LOST: u64 = 2;
const MUCH_LOST: u64 = 15;

/// Every figure is a whole percentage of wins as they come in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Covered {
    /// Each win that the facts are enough for counts as far as the weakest of them is held.
    pub now: u64,
    /// The same, had nothing faded or been missed.
    pub at_best: u64,
    /// Whether the wins are of four players though the rules seat three, since three have not been taught.
    pub of_four_players: bool,
    /// Whether the player scores well without the course, and so may know much that they have not yet shown.
    pub is_lower_bound: bool,
    held: Taught,
    wins: Rc<[Requirements]>,
}

impl Covered {
    pub fn of(player: Player<'_>) -> Self {
        let (held, own_rules) = (player.held(), player.settings.rules);
        let rules = held.within(own_rules);
        let wins = player.in_play.requirements_under(rules, player.services);
        let mut firmness = BTreeMap::new();
        let mut firmness_of = |fact| *firmness.entry(fact).or_insert_with(|| player.firmness(fact));
        let weakest = |win: &Requirements| win.facts().map(&mut firmness_of).min().unwrap_or(ALL);
        Self {
            now: percent(held.enough_for(&wins).map(weakest).sum(), &wins),
            at_best: share(&held, &wins),
            of_four_players: rules.players() == Players::Four && own_rules.players() == Players::Three,
            is_lower_bound: player.learner.scores_well() && !player.passed.has_graduated(),
            held,
            wins,
        }
    }

    /// The review that suits: a long one where much has been lost, or more than lessons have left to add.
    pub fn review(&self) -> RunSource {
        let lost = self.at_best - self.now;
        if lost > MUCH_LOST.min(100 - self.at_best) { RunSource::LongReview } else { RunSource::Review }
    }

    /// The same, if it has enough to win back to be worth a word.
    pub fn review_to_suggest(&self, taught: &Taught) -> Option<RunSource> {
        Some(self.review())
            .filter(|review| self.at_best - self.now >= LEAST_LOST && review.is_open_to(taught))
    }

    /// What each of these lessons would add, if they were taken in this order.
    pub fn gains(&self, lessons: impl IntoIterator<Item = Lesson>) -> BTreeMap<Lesson, u64> {
        let (mut held, mut before) = (self.held.clone(), self.at_best);
        let gain = |lesson: Lesson| {
            held = std::mem::take(&mut held).with(lesson.teaches());
            let after = share(&held, &self.wins);
            (lesson, after - std::mem::replace(&mut before, after))
        };
        lessons.into_iter().map(gain).collect()
    }

    /// What a lesson adds to the earlier ones that are passed, and to what the player knows from elsewhere.
    pub fn worth_of(&self, lesson: Lesson, Player { passed, learner, .. }: Player<'_>) -> u64 {
        let taught = passed.facts();
        let before =
            passed.before(lesson).facts().with(learner.known().filter(|&fact| !taught.includes(fact)));
        share(&before.clone().with(lesson.teaches()), &self.wins) - share(&before, &self.wins)
    }
}

impl Player<'_> {
    /// What lessons have taught them, and what their answers show besides.
    pub fn held(self) -> Taught {
        self.passed.facts().with(self.learner.known())
    }

    /// Whether they knew this before the course. Playing keeps a yaku or a rule fresh, but not a price.
    pub(super) fn keeps_by_playing(self, fact: Fact) -> bool {
        self.passed.credits(fact) && !matches!(fact, Fact::Price(..))
    }

    /// How firmly they hold a fact that they have learnt, up to [`ALL`].
    pub(super) fn firmness(self, fact: Fact) -> u64 {
        let retained = if self.keeps_by_playing(fact) { ALL } else { self.learner.retained(fact, self.now) };
        retained * self.learner.reliability(fact) / ALL
    }
}

fn share(held: &Taught, wins: &[Requirements]) -> u64 {
    percent(ALL * held.enough_for(wins).count() as u64, wins)
}

/// To the nearest, where each win is worth [`ALL`].
fn percent(held: u64, wins: &[Requirements]) -> u64 {
    let all = ALL * wins.len().max(1) as u64;
    (100 * held + all / 2) / all
}
