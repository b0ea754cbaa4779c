//! The families of messages that `Text::named` looks up, each with the names of its enum.

use crate::course::{Lesson, Unit};
use crate::explain::Link;
use crate::mahjong::{Flag, MeldKind, Preset, Riichi, Switch, Win, Wind};
use crate::scoring::{FuReason, Limit, Yaku};
use crate::slips::Slip;

macro_rules! names {
    ($enum:ty) => {
        <$enum>::ALL.iter().map(|variant| variant.name()).collect()
    };
}

pub fn names(family: &str) -> Option<Vec<&'static str>> {
    Some(match family {
        "exercise" | "exercise-about" | "exercise-mark" => names!(crate::exercises::ExerciseKind),
        "lesson" => Lesson::all().map(Lesson::id).collect(),
        "heading" => Lesson::all().flat_map(|lesson| lesson.cards().skip(1)).map(|card| &*card.id).collect(),
        "unit" | "unit-about" => Unit::all().map(Unit::id).collect(),
        "mastery" => names!(crate::coach::Mastery),
        "topic-group" => names!(crate::questions::TopicGroup),
        "weekday" => names!(crate::coach::Weekday),
        "chapter" => names!(crate::explain::Chapter),
        "nickname" => names!(crate::explain::Nickname),
        "flag" => names!(Flag),
        "follow-up" => names!(crate::coach::Count),
        "format" | "format-about" => names!(crate::drill::FormatKind),
        "fu-reason" => names!(FuReason),
        "hint" => names!(crate::settings::Hint),
        "level" => names!(crate::settings::Level),
        "limit" => names!(Limit),
        "link" => names!(Link),
        "meld" => names!(MeldKind),
        "preset" => names!(Preset),
        "riichi" => names!(Riichi),
        "setting" => names!(crate::settings::Setting),
        "slip" => names!(Slip),
        "source" => names!(crate::questions::YakuSource),
        "stage" => names!(crate::exercises::Asked),
        "switch" | "when-on" => names!(Switch),
        "tab" => names!(crate::ui::Tab),
        "tag" => names!(crate::questions::Tag),
        "twist" => names!(crate::settings::Twist),
        "when-off" => Switch::ALL.iter().filter(|it| it.changes_score()).map(|it| it.name()).collect(),
        "win" => names!(Win),
        "wind" => names!(Wind),
        "yaku" | "romaji" | "meaning" => names!(Yaku),
        _ => return None,
    })
}
