//! Names for levels, hints, kinds of run and topics, and the coach's advice.

use super::phrase::phrase;
use super::{Text, words};
use crate::coach::{Advice, Mastery, Practice, Topic};
use crate::drill::{Millis, Mode, Terms};
use crate::mahjong::{Flag, MeldKind, Riichi};
use crate::questions::{Tag, YakuSource};
use crate::scoring::{Limit, Yaku};
use crate::settings::{Difficulty, Hint, Level, Twist};

impl Text {
    pub fn level(self, level: Level) -> &'static str {
        self.say(match level {
            Level::Intro => phrase!("Intro", "入門"),
            Level::Intermediate => phrase!("Intermediate", "初級"),
            Level::Standard => phrase!("Standard", "中級"),
            Level::Expert => phrase!("Expert", "上級"),
        })
    }

    pub fn hint(self, hint: Hint) -> &'static str {
        self.say(match hint {
            Hint::Yaku => phrase!("Yaku", "役"),
            Hint::Han => phrase!("Han", "翻"),
            Hint::Fu => phrase!("Fu", "符"),
            Hint::Dora => phrase!("Dora count", "ドラの数"),
        })
    }

    pub fn twist(self, twist: Twist) -> &'static str {
        self.say(match twist {
            Twist::Unsorted => phrase!("Unsorted hand", "理牌なし"),
            Twist::ShortBonus => phrase!("Short bonus time", "ボーナス時間短め"),
            Twist::UnusualFu => phrase!("More unusual fu", "珍しい符多め"),
        })
    }

    /// What is shown, and what is harder.
    pub fn difficulty(self, Difficulty { hints, twists }: Difficulty) -> String {
        let shown: Vec<String> = hints.iter().map(|hint| self.hint(hint).to_ascii_lowercase()).collect();
        let mut parts = vec![match shown.is_empty() {
            true => self.say(phrase!("No hints", "ヒントなし")).to_owned(),
            false => self.fill(phrase!("Shows {0}", "{0}を表示"), [&self.list(&shown)]),
        }];
        parts.extend(twists.iter().map(|twist| self.twist(twist).to_ascii_lowercase()));
        self.list(&parts)
    }

    pub fn practice(self, practice: &Practice, terms: Terms) -> String {
        let level = terms.difficulty.level().map_or(self.say(words::CUSTOM), |level| self.level(level));
        match *practice {
            Practice::Ordinary(Mode::Score) | Practice::Seeded { .. } => level,
            Practice::Ordinary(Mode::Call) => {
                return format!("{} · {level}", self.say(words::CHECK_THE_CALL));
            }
            Practice::Ordinary(Mode::Table) => self.say(words::TABLE_DRILL),
            Practice::Daily(_) => self.say(words::DAILY_RUN),
            Practice::WeakPoints => self.say(words::WEAK_POINTS),
            Practice::Topic(topic) => return self.topic(topic),
            Practice::Lesson(lesson) => self.lesson(lesson),
            Practice::Like(_) => self.say(phrase!("Similar hands", "似た手")),
            Practice::Shared(_) => self.say(phrase!("Shared", "共有された問題")),
            Practice::Retry => self.say(phrase!("Retry", "やり直し")),
        }
        .to_owned()
    }

    pub fn topic(self, topic: Topic) -> String {
        match topic {
            Topic::Fu(fu) => return self.fu(fu),
            Topic::Cell(cell) => return self.cell(cell),
            Topic::Win(win) => self.win(win),
            Topic::Dealer(true) => self.say(words::DEALER),
            Topic::Dealer(false) => self.say(words::NON_DEALER),
            Topic::Open(true) => self.say(words::OPEN),
            Topic::Open(false) => self.say(words::CLOSED),
            Topic::Source(YakuSource::Riichi) => self.yaku(Yaku::Riichi),
            Topic::Source(YakuSource::MenzenTsumo) => self.yaku(Yaku::MenzenTsumo),
            Topic::Source(YakuSource::Pattern) => self.say(phrase!("Hand pattern", "手役")),
            Topic::Source(YakuSource::Situational) => self.say(phrase!("Situation only", "状況役のみ")),
            Topic::Tag(tag) => self.tag(tag),
            Topic::Slip(slip) => self.slip(slip),
            Topic::Yaku(yaku) => self.yaku(yaku),
        }
        .to_owned()
    }

    fn tag(self, tag: Tag) -> &'static str {
        match tag {
            Tag::Pinfu => self.yaku(Yaku::Pinfu),
            Tag::SevenPairs => self.yaku(Yaku::Chiitoitsu),
            Tag::AllTriplets => self.yaku(Yaku::Toitoi),
            Tag::Flush => self.say(phrase!("Flushes", "染め手")),
            Tag::ValueTiles => self.say(phrase!("Value tiles", "役牌")),
            Tag::HighFu => self.say(phrase!("50 fu or more", "50符以上")),
            Tag::Limit => self.say(phrase!("Limit hands", "満貫以上")),
            Tag::Yakuman => self.limit(Limit::Yakuman),
            Tag::Dora => self.say(phrase!("With dora", "ドラあり")),
            Tag::RedFive => self.say(phrase!("Red fives", "赤ドラ")),
            Tag::Ura => self.say(phrase!("Ura dora", "裏ドラ")),
            Tag::Ippatsu => self.flag(Flag::Ippatsu),
            Tag::DoubleRiichi => self.riichi(Riichi::Double),
            Tag::Haitei => self.flag(Flag::Haitei),
            Tag::Houtei => self.flag(Flag::Houtei),
            Tag::ClosedKan => self.meld(MeldKind::ClosedKan),
            Tag::OpenKan => self.meld(MeldKind::OpenKan),
            Tag::AddedKan => self.meld(MeldKind::AddedKan),
            Tag::KanDora => self.say(phrase!("Kan dora", "カンドラ")),
            Tag::KanUra => self.say(phrase!("Kan ura", "カン裏")),
            Tag::Rinshan => self.flag(Flag::Rinshan),
            Tag::Chankan => self.flag(Flag::Chankan),
            Tag::Honba => self.say(words::HONBA),
        }
    }

    pub fn mastery(self, mastery: Mastery) -> &'static str {
        self.say(match mastery {
            Mastery::Unknown => phrase!("too few answers", "回答不足"),
            Mastery::Learning => phrase!("learning", "練習中"),
            Mastery::Fading => phrase!("fading", "忘れかけ"),
            Mastery::Mastered => phrase!("mastered", "習得済み"),
        })
    }

    /// A label, and the thing advised.
    pub fn advice(self, advice: Advice) -> (&'static str, String) {
        let (label, subject) = match advice {
            Advice::Mend(topic) => (phrase!("Drill your weak point", "苦手を練習"), self.topic(topic)),
            Advice::Review(topic) => (phrase!("Time to review", "そろそろ復習"), self.topic(topic)),
            Advice::MoveUpTo(level) => (
                phrase!("Nine in ten right: drop a hint", "9割正解。ヒントを減らしましょう"),
                self.fill(phrase!("Move up to {0}", "{0}に進む"), [&self.level(level)]),
            ),
            Advice::Learn(lesson) => {
                (phrase!("Learn step by step", "順番に学ぶ"), self.lesson(lesson).to_owned())
            }
            Advice::PlayDaily => {
                (phrase!("Today's ten hands", "今日の10問"), self.say(words::DAILY_RUN).to_owned())
            }
        };
        (self.say(label), subject)
    }

    pub fn seconds(self, time: Millis) -> String {
        let tenths = time.saturating_add(50) / 100;
        self.fill(phrase!("{0}.{1} s", "{0}.{1}秒"), [&(tenths / 10), &(tenths % 10)])
    }
}
