//! Runs whose questions are picked to test something, from what the player has been taught.

use std::iter::repeat_n;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{NoRun, Player, RunSource, Source, seconds_for};
use crate::hands::dealing::{BATCH, Dice, Plan, Question, QuestionSpec};
use crate::hands::slips::{Slip, Stage};
use crate::scoring::{Cell, Yaku};
use crate::trainer::coach::Onward;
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
/// How many hands of a weak-point run test the worst weakness, the next, and the one after.
const ON_WEAKNESSES: [usize; 3] = [6, 1, 1];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Drill {
    /// A topic, in the smallest exercise that tests it.
    Step(Topic),
    /// A topic, in whole hands.
    Hands(Topic),
    /// The player's weaknesses, or with none the facts that are slow or fading.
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
            Self::Step(topic) | Self::Hands(topic) => {
                smallest_exercise(topic).unwrap_or(ExerciseKind::Payment)
            }
            Self::WeakPoints | Self::Like(_) => ExerciseKind::Payment,
        }
    }

    /// The topic that leads, and what the questions must be like. The rest of the ten are ordinary ones.
    fn aims(&self, player: Player<'_>) -> Option<(Option<Topic>, Vec<QuestionSpec>)> {
        let taught = player.learner.taught();
        Some(match *self {
            Self::Step(topic) | Self::Hands(topic) => {
                let is_bare =
                    matches!(topic, Topic::Price(..)) && self.exercise(taught) == ExerciseKind::Table;
                (Some(topic), vec![topic.spec(); if is_bare { ON_BARE_PRICE } else { ON_TOPIC }])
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

impl Source for Drill {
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
        config.difficulty.hints -= topic.map_or(EnumSet::empty(), spoilers);
        config.rules = match self {
            Self::Like(hand) => config.rules.seating(hand.0.players()),
            _ => plan.seated(taught.within(config.rules)),
        };
        let order =
            Order { services: player.services, rules: config.rules, plan: &plan, taught, seed, count: BATCH };
        let mut turns = config.turns(config.exercise.deal(order).unwrap_or_default(), 0);
        for turn in turns.iter_mut().filter(|_| taught.is_limited()) {
            turn.teaching = Some(Teaching::after(taught));
        }
        Run::of_turns(config, turns).ok_or(NoRun::CannotDeal)
    }

    fn is_open_to(&self, taught: &Taught) -> bool {
        let basics: &[Fact] = match self.exercise(taught) {
            ExerciseKind::Table | ExerciseKind::Overtake => &[],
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
            Self::Step(topic) | Self::Hands(topic) => Some(topic.prerequisite()),
            Self::WeakPoints => None,
            // Hands like any given one take all of the counting.
            Self::Like(_) => Some(Fact::Idea(Idea::Formula)),
        };
        taught.meets(&Vec::from_iter(basics.iter().copied().chain(own).map(Need::Fact)))
    }

    fn again(&self, _: &Run) -> Onward {
        Onward::Again(RunSource::Drill(self.clone()))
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

fn needs_no_tiles(topic: Topic) -> bool {
    matches!(topic, Topic::Fu(_) | Topic::Win(_) | Topic::Dealer(_))
        || smallest_exercise(topic) == Some(ExerciseKind::Table)
}

/// The exercise that asks least beside this skill. `None` where that is a whole hand.
pub(super) fn smallest_exercise(topic: Topic) -> Option<ExerciseKind> {
    use Slip::*;
    Some(match topic {
        Topic::Cell(_) | Topic::Price(..) => ExerciseKind::Table,
        Topic::Yaku(_) | Topic::Slip(YakuMissed | PinfuGranted | PinfuDenied) => ExerciseKind::Yaku,
        Topic::Slip(WaitFuMissed | WaitFuAdded | TripletFu | KanFu | RonTripletConcealed | PairFu) => {
            ExerciseKind::FuPart
        }
        // No single step has honba in it, or a choice between readings.
        Topic::Slip(HonbaMissed | HonbaShare | HonbaOfFour | PoorerReading) => return None,
        Topic::Slip(slip) => match slip.stage() {
            Stage::Dora => ExerciseKind::Dora,
            Stage::Yaku => ExerciseKind::Han,
            Stage::Fu => ExerciseKind::Fu,
            Stage::Table => ExerciseKind::Table,
            Stage::Sight if slip == YakuGranted => ExerciseKind::Yaku,
            Stage::Sight if slip == ChangeIgnored => ExerciseKind::WhatIf,
            Stage::Sight => ExerciseKind::Tenpai,
            Stage::Gap => ExerciseKind::Overtake,
        },
        _ => return None,
    })
}

fn weak_points(Player { learner, settings, now, .. }: Player<'_>) -> Vec<Topic> {
    let taught = learner.taught();
    let comes_up = |&topic: &Topic| {
        let drill = Drill::Hands(topic);
        drill.exercise(taught) == ExerciseKind::Payment
            && drill.is_open_to(taught)
            && topic.spec().occurs_with(settings.rules.players())
    };
    let in_whole_hands =
        |facts: Vec<Fact>| Vec::from_iter(facts.into_iter().filter_map(Fact::topic).filter(comes_up));
    Some(in_whole_hands(learner.weaknesses()))
        .filter(|weak| !weak.is_empty())
        .unwrap_or_else(|| in_whole_hands(learner.shaky(now)))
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
        Topic::Fu(_) => Hint::Fu.into(),
        Topic::Slip(slip) => preventing(slip),
        Topic::Yaku(_) => preventing(Slip::YakuMissed),
        Topic::Win(_) | Topic::Dealer(_) | Topic::Open(_) | Topic::Source(_) | Topic::Tag(_) => {
            EnumSet::empty()
        }
    }
}
