//! The families of messages that `Text::named` looks up, each with the names of its enum.

use crate::hands::explain::{Chapter, Link, Term};
use crate::hands::slips::Slip;
use crate::mahjong::{Flag, MeldKind, Preset, Riichi, Switch, Win, Wind};
use crate::named::Named;
use crate::scoring::{FuReason, Limit, Yaku};
use crate::trainer::course::{Lesson, Probe, Unit};
use crate::trainer::exercises::{ExerciseGroup, ExerciseKind};

macro_rules! names {
    ($enum:ty) => {
        <$enum>::ALL.iter().map(|variant| variant.name()).collect()
    };
}

pub fn names(family: &str) -> Option<Vec<&'static str>> {
    Some(match family {
        "answering" => names!(crate::trainer::settings::Answering),
        "exercise" => names!(ExerciseKind),
        "exercise-about" => {
            let folding = ExerciseGroup::ALL.iter().filter(|group| group.only_exercise().is_none());
            folding.flat_map(|group| group.exercises()).map(ExerciseKind::name).collect()
        }
        "exercise-group" | "exercise-group-about" => names!(ExerciseGroup),
        "probe" => Probe::all().iter().map(|probe| &*probe.id).collect(),
        "lesson" => Lesson::all().map(Lesson::id).collect(),
        "heading" => {
            Lesson::all().filter(|it| !it.is_test()).flat_map(Lesson::cards).map(|card| &*card.id).collect()
        }
        "unit" | "unit-about" => Unit::all().map(Unit::id).collect(),
        "mastery" => names!(crate::trainer::learner::Mastery),
        "topic-group" => names!(crate::trainer::facts::TopicGroup),
        "chapter" => names!(Chapter),
        "term" | "also" => terms(|term| !matches!(term, Term::Yaku(_) | Term::Limit(_))),
        "about" => terms(|term| !matches!(term, Term::Yaku(_) | Term::Limit(_) | Term::Honba | Term::Stick)),
        "nickname" => names!(crate::hands::explain::Nickname),
        "flag" => names!(Flag),
        "follow-up" => names!(crate::trainer::run::Count),
        "format" | "format-about" => names!(crate::trainer::run::FormatKind),
        "fu-reason" => names!(FuReason),
        "hint" => names!(crate::trainer::settings::Hint),
        "level" | "level-about" => names!(crate::trainer::settings::Level),
        "limit" => names!(Limit),
        "link" => names!(Link),
        "meld" => names!(MeldKind),
        "preset" => names!(Preset),
        "riichi" => names!(Riichi),
        "setting" => names!(crate::trainer::settings::Setting),
        "slip" => names!(Slip),
        "source" => names!(crate::hands::dealing::YakuSource),
        "stage" => names!(crate::trainer::exercises::Asked),
        "switch" | "when-on" => names!(Switch),
        "tab" => names!(crate::ui::Tab),
        "tag" => names!(crate::hands::dealing::Tag),
        "twist" => names!(crate::trainer::settings::Twist),
        "when-off" => Switch::ALL.iter().filter(|it| it.changes_score()).map(|it| it.name()).collect(),
        "win" => names!(Win),
        "wind" => names!(Wind),
        "yaku" | "romaji" | "meaning" => names!(Yaku),
        _ => return None,
    })
}

fn terms(wanted: fn(&Term) -> bool) -> Vec<&'static str> {
    Chapter::ALL.iter().flat_map(|chapter| chapter.terms()).filter(wanted).map(Term::name).collect()
}
