//! Find my level: which question to ask next, and which facts the answers credit.
//!
//! It goes by facts and not by units, since someone who has only played online may know every yaku and no price.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use enumset::EnumSet;
use serde::Deserialize;

use super::{Lesson, index};
use crate::hands::dealing::{QuestionSpec, Services, batch_seed};
use crate::mahjong::{Players, TableRules};
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::facts::{Fact, Idea, Taught};
use crate::trainer::run::{Ending, Format, Run, RunConfig, Turn};
use crate::trainer::settings::{Level, Settings};

const MOST_QUESTIONS: u8 = 12;
/// How many questions are dealt in search of one that needs what its probe credits.
const TRIES: u64 = 20;

static PROBES: LazyLock<Vec<Probe>> = LazyLock::new(|| index::read::<ProbeFile>("placement").probes);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProbeFile {
    #[serde(rename = "probe")]
    probes: Vec<Probe>,
}

/// One sort of question, and what it shows. `lessons/placement.toml` lists them.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Probe {
    pub id: String,
    #[serde(default)]
    pub(super) after: Vec<String>,
    exercise: ExerciseKind,
    question: QuestionSpec,
    pub(super) cards: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reply {
    Right,
    Wrong,
    DoesNotKnow,
}

/// The replies so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placement(Vec<(&'static Probe, Reply)>);

impl Probe {
    #[cfg(test)]
    pub fn all() -> &'static [Self] {
        &PROBES
    }

    fn facts(&self) -> BTreeSet<Fact> {
        facts_on(&self.cards)
    }

    fn asks(&self, task: &Task) -> bool {
        task.kind() == self.exercise && task.question().is_some_and(|it| self.question.is_met_by(it))
    }
}

impl Placement {
    pub fn start(services: &Services, settings: Settings, seed: u64) -> Option<Run> {
        let settings = settings.with_level(Level::Standard);
        let config = RunConfig::new(ExerciseKind::Payment, Format::Fixed(MOST_QUESTIONS), settings, seed);
        let config = RunConfig { rules: config.rules.seating(Players::Four), ..config };
        let first = Self::default().next_turn(services, &config, &[])?;
        Run::of_turns(config, vec![first])
    }

    /// The replies decide each question, so a run's turns are all that need be saved. A question that another release
    /// asked may fit no probe, and then shows nothing.
    pub fn of(run: &Run) -> Self {
        let mut placement = Self::default();
        for (turn, marking) in run.turns().iter().zip(run.markings()) {
            let reply = match marking.ending {
                _ if marking.right => Reply::Right,
                Ending::Answered | Ending::SelfMarked => Reply::Wrong,
                Ending::Shown | Ending::TimedOut => Reply::DoesNotKnow,
            };
            let probe = placement.next_probe().filter(|probe| probe.asks(&turn.task));
            placement.0.extend(probe.map(|probe| (probe, reply)));
        }
        placement
    }

    /// `None` once there is nothing more to find out. It asks for no payment that the player has just been shown.
    pub fn next_turn(&self, services: &Services, config: &RunConfig, asked: &[&Task]) -> Option<Turn> {
        let (probe, mut known) = (self.next_probe()?, self.credited());
        // Every hand has an indicator.
        let with_probe = known.iter().copied().chain(probe.facts()).chain([Fact::Idea(Idea::Dora)]).collect();
        known.retain(|fact| !probe.facts().contains(fact));
        let known = Taught::from_iter(known);
        let rules = TableRules(config.rules.0 | Lesson::FIRST.deals());
        let payment = |task: &Task| task.question().map(|it| it.scored().payment_before_honba());
        let tells = |task: &Task| {
            !known.meets(&task.needs()) && payment(task) != asked.last().and_then(|last| payment(last))
        };
        let seeds = (0..TRIES).map(|number| batch_seed(config.seed, TRIES * asked.len() as u64 + number));
        let mut tasks = seeds
            .filter_map(|seed| probe.exercise.deal_one(services, rules, probe.question, &with_probe, seed));
        tasks.find(tells).map(|task| Turn::new(task, EnumSet::empty()))
    }

    /// The probes that were answered rightly, in order.
    pub fn known(&self) -> impl Iterator<Item = &'static Probe> {
        self.0.iter().filter(|&&(_, reply)| reply == Reply::Right).map(|&(probe, _)| probe)
    }

    pub fn credited(&self) -> BTreeSet<Fact> {
        self.known().flat_map(Probe::facts).collect()
    }

    fn next_probe(&self) -> Option<&'static Probe> {
        let credited = self.credited();
        PROBES.iter().find(|probe| {
            !self.is_settled(probe)
                && facts_on(&probe.after).is_subset(&credited)
                && !probe.facts().is_subset(&credited)
        })
    }

    /// One wrong answer may be a slip, so it earns another question.
    fn is_settled(&self, probe: &Probe) -> bool {
        let replies = self.0.iter().filter(|(asked, _)| asked.id == probe.id).map(|&(_, reply)| reply);
        !matches!(Vec::from_iter(replies)[..], [] | [Reply::Wrong])
    }
}

fn facts_on(cards: &[String]) -> BTreeSet<Fact> {
    let named = Lesson::all().flat_map(Lesson::cards).filter(|card| cards.contains(&card.id));
    named.flat_map(|card| card.facts()).collect()
}
