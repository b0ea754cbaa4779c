//! The rules of a format, and the names of themes.

use crate::hands::dealing::Tag;
use crate::mahjong::Win;
use crate::text::{Text, t};
use crate::trainer::facts::Topic;
use crate::trainer::run::Format;
use crate::trainer::settings::{Subject, Themes};

impl Text {
    /// The rules to show before the first answer. `None` for a format with no clock and no lives.
    pub fn format_rules(&self, format: Format) -> Option<String> {
        Some(match format {
            Format::Fixed(_) => return None,
            Format::Sprint(time) => {
                t!(self, "sprint-rules", seconds = time / 1000, cost = format.penalty() / 1000)
            }
            Format::Survival { lives } => t!(self, "survival-rules", lives = lives),
            Format::Test { count, each } => t!(self, "test-rules", count = count, seconds = each / 1000),
        })
    }

    /// The time that the format allows, in a few characters.
    pub fn pace(&self, format: Format) -> Option<String> {
        match format {
            Format::Fixed(_) | Format::Survival { .. } => None,
            Format::Sprint(time) => Some(t!(self, "seconds", seconds = time / 1000)),
            Format::Test { each, .. } => Some(t!(self, "seconds-each", seconds = each / 1000)),
        }
    }

    pub fn themes(&self, Themes { dealer, tsumo, subject }: Themes) -> String {
        let names = [
            dealer.then(|| self.topic(Topic::Dealer(true))),
            tsumo.then(|| self.win(Win::Tsumo)),
            subject.map(|subject| self.subject(subject)),
        ];
        self.labels(names.into_iter().flatten())
    }

    pub fn subject(&self, subject: Subject) -> String {
        match subject {
            Subject::Kans => t!(self, "theme-kans"),
            Subject::Honba => self.topic(Topic::Tag(Tag::Honba)),
            Subject::HighFu => t!(self, "theme-high-fu"),
            Subject::Row(fu) => self.fu(fu),
            Subject::Yaku(yaku) => self.yaku(yaku),
        }
    }
}
