//! Names for what lies on the table.

use super::phrase::phrase;
use super::{Phrase, Text};
use crate::mahjong::{Flag, Kind, MeldKind, Riichi, Suit, Tile, Win, Wind};

const HONOURS: [Phrase; 7] = [
    phrase!("East", "東"),
    phrase!("South", "南"),
    phrase!("West", "西"),
    phrase!("North", "北"),
    phrase!("white dragon", "白"),
    phrase!("green dragon", "發"),
    phrase!("red dragon", "中"),
];

impl Text {
    pub fn kind(self, kind: Kind) -> String {
        let suit = match kind.suit() {
            Suit::Man => phrase!("{0} man", "{0}萬"),
            Suit::Pin => phrase!("{0} pin", "{0}筒"),
            Suit::Sou => phrase!("{0} sou", "{0}索"),
            Suit::Honour => return self.say(HONOURS[usize::from(kind.rank() - 1)]).to_owned(),
        };
        self.fill(suit, [&kind.rank()])
    }

    pub fn tile(self, tile: Tile) -> String {
        let name = self.kind(tile.kind());
        if tile.is_red() { self.fill(phrase!("red {0}", "赤{0}"), [&name]) } else { name }
    }

    pub fn wind(self, wind: Wind) -> &'static str {
        self.say(HONOURS[wind as usize])
    }

    pub fn round(self, wind: Wind) -> String {
        self.fill(phrase!("{0} round", "{0}場"), [&self.wind(wind)])
    }

    pub fn seat(self, wind: Wind) -> String {
        self.fill(phrase!("{0} seat", "{0}家"), [&self.wind(wind)])
    }

    pub fn role(self, dealer: bool) -> &'static str {
        self.say(if dealer { phrase!("dealer", "親") } else { phrase!("non-dealer", "子") })
    }

    pub fn win(self, win: Win) -> &'static str {
        self.say(match win {
            Win::Ron => phrase!("Ron", "ロン"),
            Win::Tsumo => phrase!("Tsumo", "ツモ"),
        })
    }

    pub fn riichi(self, riichi: Riichi) -> &'static str {
        self.say(match riichi {
            Riichi::None => phrase!("No riichi", "リーチなし"),
            Riichi::Single => phrase!("Riichi", "リーチ"),
            Riichi::Double => phrase!("Double riichi", "ダブルリーチ"),
        })
    }

    pub fn flag(self, flag: Flag) -> &'static str {
        self.say(match flag {
            Flag::Ippatsu => phrase!("Ippatsu", "一発"),
            Flag::Haitei => phrase!("Haitei", "海底"),
            Flag::Houtei => phrase!("Houtei", "河底"),
            Flag::Rinshan => phrase!("Rinshan", "嶺上"),
            Flag::Chankan => phrase!("Chankan", "槍槓"),
            Flag::Tenhou => phrase!("Tenhou", "天和"),
            Flag::Chiihou => phrase!("Chiihou", "地和"),
        })
    }

    pub fn honba(self, honba: u8) -> String {
        self.fill(phrase!("{0} honba", "{0}本場"), [&honba])
    }

    pub fn meld(self, kind: MeldKind) -> &'static str {
        self.say(match kind {
            MeldKind::Chi => phrase!("Chi", "チー"),
            MeldKind::Pon => phrase!("Pon", "ポン"),
            MeldKind::OpenKan => phrase!("Open kan", "明槓"),
            MeldKind::AddedKan => phrase!("Added kan", "加槓"),
            MeldKind::ClosedKan => phrase!("Closed kan", "暗槓"),
        })
    }
}
