//! The exercise in which a topic is practised alone.

use super::ExerciseKind;
use crate::hands::dealing::Tag;
use crate::hands::slips::{Slip, Stage};
use crate::trainer::facts::Topic;

impl ExerciseKind {
    /// The exercise that asks least beside this topic. `None` where that is a whole hand.
    pub fn smallest_for(topic: Topic) -> Option<Self> {
        use Slip::*;
        Some(match topic {
            Topic::Cell(_) | Topic::Price(..) | Topic::Winner(_) | Topic::Row(..) | Topic::Honba(_) => {
                Self::Table
            }
            Topic::Tag(Tag::SevenPairs | Tag::HighFu | Tag::Limit) => Self::Table,
            Topic::Tag(Tag::Ura | Tag::RedFive) => Self::Dora,
            Topic::Tag(Tag::Flush) => Self::Han,
            Topic::Kan => Self::Fu,
            Topic::Yaku(_) | Topic::Slip(YakuMissed | PinfuGranted | PinfuDenied) => Self::Yaku,
            Topic::Slip(WaitFuMissed | WaitFuAdded | TripletFu | KanFu | RonTripletConcealed | PairFu) => {
                Self::FuPart
            }
            // Honba go wrong among the rest of a table, and no single step has a choice between readings.
            Topic::Slip(HonbaMissed | HonbaShare | HonbaOfFour | PoorerReading) => return None,
            Topic::Slip(slip) => match slip.stage() {
                Stage::Dora => Self::Dora,
                Stage::Yaku => Self::Han,
                Stage::Fu => Self::Fu,
                Stage::Table => Self::Table,
                Stage::Sight if slip == YakuGranted => Self::Yaku,
                Stage::Sight if slip == ChangeIgnored => Self::WhatIf,
                Stage::Sight => Self::Tenpai,
                Stage::Gap => Self::Overtake,
                Stage::Sticks => Self::Sticks,
            },
            _ => return None,
        })
    }
}
