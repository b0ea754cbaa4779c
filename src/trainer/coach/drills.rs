//! Runs whose hands are picked to test something.

use enumset::EnumSet;

use super::Progress;
use crate::hands::dealing::{Plan, Question, QuestionSpec, Topic};
use crate::hands::slips::{Slip, Stage};
use crate::scoring::{Cell, Yaku};
use crate::trainer::exercises::{ExerciseKind, ruled_out};
use crate::trainer::run::RunConfig;
use crate::trainer::settings::Hint;

/// How many hands of a drill test its topic. The others keep the player from guessing.
const ON_TOPIC: usize = 7;
/// How many hands of a weak-point run test the worst weakness, the next, and the one after.
const ON_WEAKNESSES: [usize; 3] = [6, 1, 1];

pub(super) fn on_topic(config: RunConfig, topic: Topic) -> RunConfig {
    on_topics(config, &[(topic, ON_TOPIC)])
}

/// The exercise that asks least beside this skill. `None` where that is a whole hand.
pub(super) fn smallest_exercise(topic: Topic) -> Option<ExerciseKind> {
    use Slip::*;
    Some(match topic {
        Topic::Cell(_) => ExerciseKind::Table,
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

/// With no weakness, it takes the skills that are slow or fading.
pub(super) fn on_weak_points(config: RunConfig, progress: &Progress, now: u32) -> RunConfig {
    let comes_up = |topic: &Topic| topic.shows_in_whole_hands() && topic.spec().suits(config.rules.players());
    let in_whole_hands = |topics: Vec<Topic>| Vec::from_iter(topics.into_iter().filter(comes_up));
    let weak = in_whole_hands(progress.skills.weaknesses());
    let topics = if weak.is_empty() { in_whole_hands(progress.skills.due(now)) } else { weak };
    on_topics(config, &topics.into_iter().zip(ON_WEAKNESSES).collect::<Vec<_>>())
}

/// Some hands with this one's main yaku, and some from its row of the table.
pub(super) fn like(config: RunConfig, question: &Question) -> RunConfig {
    let (hand, scored) = (question.hand(), question.scored());
    let dealt = scored.yaku().filter(|(yaku, _)| !matches!(yaku, Yaku::Tenhou | Yaku::Chiihou));
    let yaku = dealt.max_by_key(|&(_, han)| han).map(|(yaku, _)| yaku);
    let same_yaku = QuestionSpec { yaku, open: Some(hand.is_open()), ..QuestionSpec::default() };
    let same_row =
        scored.limit().map_or(Topic::Fu(scored.fu()), |limit| Topic::Cell(Cell::Limit(limit))).spec();
    let specs = [same_yaku, same_row].into_iter().cycle().take(ON_TOPIC);
    RunConfig { plan: Plan::Each(specs.collect()), rules: config.rules.seating(hand.players()), ..config }
}

/// So many hands on each topic, without the hints that would do the first one's work.
fn on_topics(mut config: RunConfig, topics: &[(Topic, usize)]) -> RunConfig {
    if let Some(&(topic, _)) = topics.first() {
        config.difficulty.hints -= spoilers(topic);
    }
    let specs = topics.iter().flat_map(|&(topic, times)| std::iter::repeat_n(topic.spec(), times));
    RunConfig { plan: Plan::Each(specs.collect()), ..config }
}

/// The hints under which an answer would say nothing of this topic.
fn spoilers(topic: Topic) -> EnumSet<Hint> {
    let preventing =
        |slip| EnumSet::all().iter().filter(|&hint: &Hint| ruled_out(hint.into()).contains(slip)).collect();
    match topic {
        // Mastery counts unaided answers alone.
        Topic::Cell(_) => EnumSet::all(),
        Topic::Fu(_) => Hint::Fu.into(),
        Topic::Slip(slip) => preventing(slip),
        Topic::Yaku(_) => preventing(Slip::YakuMissed),
        Topic::Win(_) | Topic::Dealer(_) | Topic::Open(_) | Topic::Source(_) | Topic::Tag(_) => {
            EnumSet::empty()
        }
    }
}
