//! The day's review: what was missed or slow and what is fading, of what has been taught.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use super::{Drill, NoRun, Player, RunSource, SECONDS_ON_FEEDBACK, Source, Supply};
use crate::hands::dealing::{Dice, Question, QuestionSpec, batch_seed};
use crate::scoring::Winner;
use crate::trainer::coach::{Onward, in_play};
use crate::trainer::exercises::{CountHan, ExerciseKind, FullHand, TableLookup, Task};
use crate::trainer::facts::{Fact, Idea, Requirements, Taught};
use crate::trainer::learner::ALL;
use crate::trainer::run::{Format, Run, RunConfig, Teaching, Turn};
use crate::trainer::settings::Level;

/// Most misses were mended when they came back, and some were of rare facts, so they get only a few places.
const MOST_MISSED: usize = 2;
/// What is fading is looked for among so many batches of wins, dealt as they come up in play. So a common
/// payment is reviewed before a rare one.
const BATCHES_SEARCHED: u64 = 20;

pub(super) struct Review {
    length: usize,
}

impl Review {
    pub const DAILY: Self = Self { length: 8 };
    pub const LONG: Self = Self { length: 16 };
}

impl Supply for Review {
    fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        let (learner, taught) = (player.learner, player.learner.taught());
        let rules = taught.within(player.settings.rules);
        let ask = |fact: Fact| {
            let topic = fact.topic().filter(|&topic| Drill::Step(topic).is_open_to(taught))?;
            let exercise = ExerciseKind::smallest_for(topic).unwrap_or(ExerciseKind::Payment);
            exercise.deal_one(player.services, rules, topic.spec(), taught, seed)
        };
        let mut tasks = Vec::new();
        fill(
            &mut tasks,
            MOST_MISSED,
            learner.unmended().into_iter().chain(learner.slow_prices()).filter_map(ask),
        );
        let fading =
            most_worth_asking(player, in_play::deal(player.services, rules, seed, BATCHES_SEARCHED), &tasks);
        tasks.extend(fading.take(self.length - tasks.len()));
        // The first lessons cover few of the wins in play.
        let mut prices = taught.listed_prices();
        tiny_sort::stable::sort_by_key(&mut prices, |&price| {
            Reverse(learner.memory(price).faded(player.now))
        });
        fill(&mut tasks, Self::DAILY.length, prices.into_iter().filter_map(ask));
        let drills_dora = taught.has(Idea::Dora) && !player.passed.credits(Fact::Idea(Idea::Dora));
        let dora = |number| {
            ExerciseKind::Dora.deal_one(
                player.services,
                rules,
                QuestionSpec::default(),
                taught,
                batch_seed(seed, number),
            )
        };
        fill(
            &mut tasks,
            Self::DAILY.length,
            (0..Self::DAILY.length as u64).filter(|_| drills_dora).filter_map(dora),
        );
        Dice::new(seed).shuffle(&mut tasks);

        let settings = player.settings.with_level(Level::Standard);
        let config = RunConfig {
            rules,
            ..RunConfig::new(ExerciseKind::Payment, Format::Fixed(tasks.len() as u8), settings, seed)
        };
        // As in a lesson, a miss comes back.
        let teach = |turn| Turn { teaching: Some(Teaching::after(taught)), ..turn };
        let turns = config.turns(tasks, 0).into_iter().map(teach).collect();
        Run::of_turns(config, turns).ok_or(NoRun::CannotDeal)
    }
}

impl Source for Review {
    fn is_open_to(&self, taught: &Taught) -> bool {
        !taught.is_limited() || !taught.listed_prices().is_empty()
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::Review)
    }

    /// About half of its questions have no tiles, and a learner takes twice a fluent player's time.
    fn seconds(&self) -> usize {
        let fluent = ExerciseKind::Table.profile().seconds + ExerciseKind::Payment.profile().seconds;
        self.length * (usize::from(fluent) + SECONDS_ON_FEEDBACK)
    }
}

/// Takes candidates until there are `length` tasks, passing over any whose price another has already.
fn fill(tasks: &mut Vec<Task>, length: usize, mut candidates: impl Iterator<Item = Task>) {
    let price = |task: &Task| task.question().map(Fact::price_of);
    while tasks.len() < length
        && let Some(task) = candidates.find(|task| tasks.iter().all(|other| price(other) != price(task)))
    {
        tasks.push(task);
    }
}

/// What a question can refresh.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Fact(Fact),
    Row(Winner, Option<u8>),
}

impl Subject {
    fn all_of(task: &Task) -> BTreeSet<Self> {
        task.tests().into_iter().flat_map(|fact| [Self::Fact(fact), Self::series_of(fact)]).collect()
    }

    /// A price's row, and any other fact by itself.
    fn series_of(fact: Fact) -> Self {
        fact.row().map_or(Self::Fact(fact), |(winner, fu)| Self::Row(winner, fu))
    }
}

/// These wins as questions, each chosen for what it refreshes beyond those before it, for the time that it takes. A
/// fact is worth how far it has faded, times the number of the wins that need it, and again what it takes from the
/// share of wins.
fn most_worth_asking(
    player: Player<'_>,
    wins: Vec<Question>,
    chosen: &[Task],
) -> impl Iterator<Item = Task> + use<> {
    let (learner, mut worth) = (player.learner, BTreeMap::<Subject, u64>::new());
    for fact in wins.iter().flat_map(Fact::behind_declaration).filter(|&fact| !player.keeps_by_playing(fact))
    {
        *worth.entry(Subject::Fact(fact)).or_default() += learner.memory(fact).faded(player.now);
    }
    for fact in wins.iter().flat_map(|win| Requirements::of(win).facts()) {
        *worth.entry(Subject::series_of(fact)).or_default() += ALL - player.firmness(fact);
    }
    chosen.iter().flat_map(Subject::all_of).for_each(|subject| _ = worth.remove(&subject));
    let tasks =
        wins.into_iter().flat_map(ways_to_ask).filter(|task| player.learner.taught().meets(&task.needs()));
    let mut candidates = Vec::from_iter(tasks.map(|task| (Subject::all_of(&task), task)));
    iter::from_fn(move || {
        let per_second = |(subjects, task): &(BTreeSet<Subject>, Task)| {
            let seconds = u64::from(task.kind().profile().seconds) + SECONDS_ON_FEEDBACK as u64;
            subjects.iter().filter_map(|subject| worth.get(subject)).sum::<u64>() / seconds
        };
        let best = (0..candidates.len()).max_by_key(|&place| per_second(&candidates[place]))?;
        let (subjects, task) = Some(candidates.swap_remove(best)).filter(|best| per_second(best) > 0)?;
        subjects.iter().for_each(|subject| _ = worth.remove(subject));
        Some(task)
    })
}

/// As a whole hand, as its han alone, and as its han and fu without tiles, where honba would not show.
fn ways_to_ask(question: Question) -> Vec<Task> {
    let mut ways = vec![FullHand { question: question.clone() }.into()];
    ways.extend(CountHan::can_ask(&question).then(|| CountHan { question: question.clone() }.into()));
    ways.extend((question.hand().honba() == 0).then(|| TableLookup { question }.into()));
    ways
}
