//! Runs whose questions are picked to test something, from what the player has been taught.

use std::iter::repeat_n;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{NoRun, Player, RunSource, Source, Supply, seconds_for};
use crate::hands::dealing::{BATCH, Dice, Plan, Question, QuestionSpec, Tag, YakuSource};
use crate::hands::slips::Slip;
use crate::scoring::{Cell, Winner, Yaku};
use crate::trainer::coach::{Cost, Onward};
use crate::trainer::course::Lesson;
use crate::trainer::exercises::{ExerciseKind, Order, ruled_out};
use crate::trainer::facts::{Fact, Idea, Need, Taught, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::run::{Format, Run, RunConfig, Teaching};
use crate::trainer::settings::Hint;

/// How many questions of a drill test its topic. The others keep the player from guessing.
const ON_TOPIC: usize = 7;
/// Without tiles, more questions on one price would be the same question over and over.
const ON_BARE_PRICE: usize = 4;
/// A check needs enough other questions to set its times against.
const ON_CHECK: usize = 6;
/// How many hands of a weak-point run test the worst weakness, the next, and the one after.
const ON_WEAKNESSES: [usize; 3] = [6, 1, 1];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Drill {
    /// A topic, in the smallest exercise that tests it.
    Step(Topic),
    /// A topic, in whole hands.
    Hands(Topic),
    /// Whether a topic is slow, in the smallest exercise that tests it. The player is not told which.
    Check(Topic),
    /// What costs the player most, or with nothing named the facts that are shaky or fading.
    WeakPoints,
    /// Hands that are scored as this one is.
    Like(Box<Packed>),
}

impl Drill {
    /// What to offer on a topic: this drill of it, or the lesson that it waits for.
    pub fn or_its_lesson(self, taught: &Taught) -> RunSource {
        let lesson = (!self.is_open_to(taught)).then(|| Lesson::first_with(|taught| self.is_open_to(taught)));
        lesson.flatten().map_or(RunSource::Drill(self), RunSource::Lesson)
    }

    /// `None` where such hands would ask what has not been taught.
    pub fn like(question: &Question, taught: &Taught) -> Option<RunSource> {
        let drill = Self::Like(Box::new(question.into()));
        (drill.is_open_to(taught) && taught.meets(&Need::to_declare(question)))
            .then_some(RunSource::Drill(drill))
    }

    fn exercise(&self, taught: &Taught) -> ExerciseKind {
        match *self {
            // A price can have been taught long before any hand that pays it.
            Self::Step(topic) | Self::Hands(topic) if taught.is_limited() && needs_no_tiles(topic) => {
                ExerciseKind::Table
            }
            Self::Hands(topic) if topic.shows_in_whole_hands() => ExerciseKind::Payment,
            Self::Step(topic) | Self::Hands(topic) | Self::Check(topic) => {
                ExerciseKind::smallest_for(topic).unwrap_or(ExerciseKind::Payment)
            }
            Self::WeakPoints | Self::Like(_) => ExerciseKind::Payment,
        }
    }

    /// The topic that leads, and what the questions must be like. The rest of the ten are ordinary ones.
    fn aims(&self, player: Player<'_>) -> Option<(Option<Topic>, Vec<QuestionSpec>)> {
        let taught = player.learner.taught();
        Some(match *self {
            Self::Step(topic) | Self::Hands(topic) | Self::Check(topic) => {
                let (exercise, mut spec) = (self.exercise(taught), topic.spec());
                let count = match (self, topic) {
                    (Self::Check(_), _) => ON_CHECK,
                    (_, Topic::Price(..)) if exercise == ExerciseKind::Table => ON_BARE_PRICE,
                    _ => ON_TOPIC,
                };
                // Without tiles, these show only by their row.
                spec.below_limit |= exercise == ExerciseKind::Table
                    && matches!(topic, Topic::Tag(Tag::SevenPairs | Tag::HighFu));
                let is_compared = exercise != ExerciseKind::Payment && !taught.is_limited();
                let others = if is_compared { counterparts(topic) } else { Vec::new() };
                let others = others.into_iter().cycle().map(Topic::spec);
                (Some(topic), repeat_n(spec, count).chain(others).take(BATCH).collect())
            }
            Self::WeakPoints => {
                let topics = weak_points(player);
                let specs =
                    topics.iter().zip(ON_WEAKNESSES).flat_map(|(topic, times)| repeat_n(topic.spec(), times));
                (topics.first().copied(), specs.collect())
            }
            Self::Like(ref hand) => {
                let question = Question::accept(
                    &*player.services.engine,
                    hand.0.clone(),
                    player.settings.rules.scoring(),
                );
                (None, like(&question.ok()?))
            }
        })
    }
}

impl Supply for Drill {
    fn start(&self, player: Player<'_>, seed: u64) -> Result<Run, NoRun> {
        let taught = player.learner.taught();
        let (topic, mut specs) =
            self.aims(player).filter(|_| self.is_open_to(taught)).ok_or(NoRun::CannotDeal)?;
        if taught.is_limited() {
            // The variety that ordinary hands are held to cannot be had from a few lessons.
            if self.exercise(taught) == ExerciseKind::Table {
                specs.extend(other_prices(taught, topic, seed));
            }
            specs.resize(BATCH, QuestionSpec::default());
        }
        let (plan, mut config) =
            (Plan::Each(specs), RunConfig::new(self.exercise(taught), Format::TEN, player.settings, seed));
        // A hand with hints is not timed.
        let is_slow = player.learner.slow_facts().iter().any(|slow| Some(slow.topic) == topic);
        config.difficulty.hints -=
            if is_slow { EnumSet::all() } else { topic.map_or(EnumSet::empty(), spoilers) };
        config.rules = match self {
            Self::Like(hand) => config.rules.seating(hand.0.players()),
            _ => plan.seated(taught.within(config.rules)),
        };
        let order = Order {
            services: player.services,
            rules: config.rules,
            sticks: config.sticks,
            plan: &plan,
            taught,
            seed,
            count: BATCH,
        };
        let mut turns = config.turns(config.exercise.deal(order).unwrap_or_default(), 0);
        for turn in turns.iter_mut().filter(|_| taught.is_limited()) {
            turn.teaching = Some(Teaching::after(taught));
        }
        Run::of_turns(config, turns).ok_or(NoRun::CannotDeal)
    }
}

impl Source for Drill {
    fn is_open_to(&self, taught: &Taught) -> bool {
        let basics: &[Fact] = match self.exercise(taught) {
            ExerciseKind::Table | ExerciseKind::Overtake => &[],
            ExerciseKind::Sticks => &[Fact::Idea(Idea::Paying)],
            ExerciseKind::Dora | ExerciseKind::FuPart => &[Fact::Idea(Idea::Dora)],
            ExerciseKind::Yaku | ExerciseKind::Han => &[Fact::Idea(Idea::Dora), Fact::Yaku(Yaku::Riichi)],
            _ => &[
                Fact::Idea(Idea::Dora),
                Fact::Yaku(Yaku::Riichi),
                Fact::Idea(Idea::PinfuPattern),
                Topic::Fu(40).prerequisite(),
            ],
        };
        let own = match *self {
            Self::Step(topic) | Self::Hands(topic) | Self::Check(topic) => Some(topic.prerequisite()),
            Self::WeakPoints => None,
            // Hands like any given one take all of the counting.
            Self::Like(_) => Some(Fact::Idea(Idea::Formula)),
        };
        taught.meets(&Vec::from_iter(basics.iter().copied().chain(own).map(Need::Fact)))
    }

    fn again(&self, _: &Run) -> Onward {
        match self {
            Self::Check(_) => Onward::NewRun(RunSource::TEN_HANDS),
            _ => Onward::Again(RunSource::Drill(self.clone())),
        }
    }

    /// A step that has been mended alone is next tried where it went wrong.
    fn step_up(&self, taught: &Taught) -> Option<RunSource> {
        let &Self::Step(topic) = self else { return None };
        let hands = Self::Hands(topic);
        if topic.is_of_sight() {
            return (!taught.is_limited()).then_some(RunSource::TEN_HANDS);
        }
        (hands.exercise(taught) != self.exercise(taught) && hands.is_open_to(taught))
            .then_some(RunSource::Drill(hands))
    }

    fn seconds(&self) -> usize {
        seconds_for(self.exercise(&Taught::Everything), Format::TEN)
    }
}

/// The prices that cards have shown, in any order. Left to chance, nearly all would be the commonest two.
fn other_prices(taught: &Taught, topic: Option<Topic>, seed: u64) -> impl Iterator<Item = QuestionSpec> {
    let mut prices = taught.listed_prices();
    Dice::new(seed).shuffle(&mut prices);
    prices.into_iter().filter_map(Fact::topic).filter(move |&other| Some(other) != topic).map(Topic::spec)
}

/// Questions that are like those on this topic, but for the topic. Their times are what its own are set against.
fn counterparts(topic: Topic) -> Vec<Topic> {
    let other_than = |winner| Winner::ALL.into_iter().filter(move |&other| other != winner);
    match topic {
        Topic::Winner(winner) => other_than(winner).map(Topic::Winner).collect(),
        Topic::Row(winner, fu) => {
            let other_row = Topic::Row(winner, if fu == 30 { 40 } else { 30 });
            [other_row]
                .into_iter()
                .chain(other_than(winner).map(|other| Topic::Row(other, fu.max(30))))
                .collect()
        }
        Topic::Honba(win) => vec![Topic::Win(win)],
        Topic::Tag(Tag::SevenPairs | Tag::HighFu | Tag::Limit) => vec![Topic::Fu(30), Topic::Fu(40)],
        Topic::Tag(Tag::Ura) => vec![Topic::Open(true), Topic::Source(YakuSource::MenzenTsumo)],
        _ => Vec::new(),
    }
}

fn needs_no_tiles(topic: Topic) -> bool {
    matches!(topic, Topic::Fu(_) | Topic::Win(_) | Topic::Dealer(_))
        || ExerciseKind::smallest_for(topic) == Some(ExerciseKind::Table)
}

fn weak_points(player: Player<'_>) -> Vec<Topic> {
    let taught = player.learner.taught();
    let comes_up = |&topic: &Topic| {
        let drill = Drill::Hands(topic);
        drill.exercise(taught) == ExerciseKind::Payment
            && drill.is_open_to(taught)
            && topic.spec().occurs_with(player.settings.rules.players())
    };
    let costly = Vec::from_iter(Cost::ranked(player).into_iter().map(Cost::topic).filter(comes_up));
    if !costly.is_empty() {
        return costly;
    }
    player.learner.shaky(player.now).into_iter().filter_map(Fact::topic).filter(comes_up).collect()
}

/// Some hands with this one's main yaku, and some from its row of the table.
fn like(question: &Question) -> Vec<QuestionSpec> {
    let (hand, scored) = (question.hand(), question.scored());
    let dealt = scored.yaku().filter(|(yaku, _)| !matches!(yaku, Yaku::Tenhou | Yaku::Chiihou));
    let yaku = dealt.max_by_key(|&(_, han)| han).map(|(yaku, _)| yaku);
    let same_yaku = QuestionSpec { yaku, open: Some(hand.is_open()), ..QuestionSpec::default() };
    let same_row =
        scored.limit().map_or(Topic::Fu(scored.fu()), |limit| Topic::Cell(Cell::Limit(limit))).spec();
    [same_yaku, same_row].into_iter().cycle().take(ON_TOPIC).collect()
}

/// The hints under which an answer would say nothing of this topic.
fn spoilers(topic: Topic) -> EnumSet<Hint> {
    let preventing =
        |slip| EnumSet::all().iter().filter(|&hint: &Hint| ruled_out(hint.into()).contains(slip)).collect();
    match topic {
        // Mastery counts unaided answers alone.
        Topic::Cell(_) | Topic::Price(..) => EnumSet::all(),
        Topic::Fu(_) | Topic::Row(..) | Topic::Kan => Hint::Fu.into(),
        Topic::Slip(slip) => preventing(slip),
        Topic::Yaku(_) => preventing(Slip::YakuMissed),
        Topic::Win(_)
        | Topic::Dealer(_)
        | Topic::Winner(_)
        | Topic::Honba(_)
        | Topic::Open(_)
        | Topic::Source(_)
        | Topic::Tag(_) => EnumSet::empty(),
    }
}
