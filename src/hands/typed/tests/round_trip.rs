//! Dealt hands, written out in each notation, are read as themselves or not at all.

use super::{draft, picture};
use crate::hands::dealing::Dice;
use crate::hands::testing::hands;
use crate::hands::typed::Draft;
use crate::mahjong::{Call, Hand, MeldKind, Preset, Suit, Tile};

struct Notation {
    suits: [&'static str; 3],
    suit_first: bool,
    honours: [&'static str; 7],
    /// The red five, with `_` for its suit.
    red: &'static str,
    /// In the order of [`MeldKind::ALL`].
    calls: [&'static str; 5],
    winning: &'static str,
    gap: &'static str,
}

const MPSZ: Notation = Notation {
    suits: ["m", "p", "s"],
    suit_first: false,
    honours: ["1z", "2z", "3z", "4z", "5z", "6z", "7z"],
    red: "0_",
    calls: ["chi", "pon", "minkan", "kakan", "ankan"],
    winning: "+",
    gap: "",
};

const MJAI: Notation =
    Notation { honours: ["E", "S", "W", "N", "P", "F", "C"], red: "5_r", gap: " ", ..MPSZ };

const NOTATIONS: [Notation; 9] = [
    MPSZ,
    MJAI,
    Notation { gap: ",", winning: "", ..MJAI },
    Notation { suits: ["M", "P", "S"], ..MJAI },
    Notation { suit_first: true, red: "_r5", ..MJAI },
    Notation {
        honours: ["east", "south", "west", "north", "haku", "hatsu", "chun"],
        red: "r5_",
        winning: "ron ",
        ..MJAI
    },
    Notation {
        suits: ["萬", "筒", "索"],
        honours: ["東", "南", "西", "北", "白", "發", "中"],
        red: "赤5_",
        calls: ["チー", "ポン", "明槓", "加槓", "暗槓"],
        winning: "ロン",
        ..MPSZ
    },
    Notation {
        suits: ["万", "饼", "条"],
        honours: ["东", "南", "西", "北", "白", "发", "中"],
        red: "红5_",
        calls: ["吃", "碰", "明杠", "加杠", "暗杠"],
        winning: "荣和",
        ..MPSZ
    },
    Notation {
        suits: ["만", "통", "삭"],
        honours: ["동", "남", "서", "북", "백", "발", "중"],
        red: "적5_",
        calls: ["치", "퐁", "밍깡", "가깡", "안깡"],
        winning: "론",
        ..MPSZ
    },
];

impl Notation {
    fn tile(&self, tile: Tile) -> String {
        let (suit, rank) = (tile.kind().suit(), tile.kind().rank());
        if suit == Suit::Honour {
            return self.honours[usize::from(rank) - 1].to_owned();
        }
        let suit = self.suits[suit as usize];
        match (tile.is_red(), self.suit_first) {
            (true, _) => self.red.replace('_', suit),
            (false, true) => format!("{suit}{rank}"),
            (false, false) => format!("{rank}{suit}"),
        }
    }

    /// The shuffled tiles, each call and the winning tile.
    fn parts(&self, hand: &Draft, dice: &mut Dice) -> Vec<String> {
        let tiles = |tiles: &[Tile]| Vec::from_iter(tiles.iter().map(|&tile| self.tile(tile))).join(self.gap);
        let call = |call: &Call| format!("{} {}", self.calls[call.kind as usize], tiles(&call.tiles));
        let mut concealed = hand.tiles.clone();
        let winning = format!("{}{}", self.winning, self.tile(concealed.pop().unwrap()));
        dice.shuffle(&mut concealed);
        [tiles(&concealed)].into_iter().chain(hand.calls.iter().map(call)).chain([winning]).collect()
    }
}

fn dealt() -> Vec<Draft> {
    let as_draft = |hand: &Hand| {
        let setup = hand.to_setup();
        Draft {
            tiles: [setup.concealed, vec![setup.win_tile]].concat(),
            calls: setup.calls,
            ..Draft::default()
        }
    };
    let questions = (0..30).flat_map(|seed| hands(Preset::Tenhou, seed));
    let dealt: Vec<Draft> = questions.map(|question| as_draft(question.hand())).collect();
    for &kind in MeldKind::ALL {
        assert!(dealt.iter().flat_map(|hand| &hand.calls).any(|call| call.kind == kind), "{kind:?}");
    }
    dealt
}

#[test]
fn each_notation_gives_the_same_hand_back() {
    let mut dice = Dice::new(1);
    for hand in dealt() {
        for notation in &NOTATIONS {
            let text = notation.parts(&hand, &mut dice).join(" ");
            assert_eq!(draft(&text).map(picture), Ok(picture(hand.clone())), "{text}");
        }
    }
}

#[test]
fn what_is_no_part_of_a_hand_is_refused_where_it_stands() {
    let strangers =
        ["dora 1m", "ドラ東", "도라 3만", "ura 5pr", "ippatsu", "1본장", "seat E", "/", "5x", "kan"];
    let mut dice = Dice::new(2);
    for hand in dealt() {
        for notation in &NOTATIONS {
            let (mut parts, stranger) = (notation.parts(&hand, &mut dice), dice.pick(&strangers));
            let at = dice.below(parts.len() as u32 + 1) as usize;
            let start: usize = parts[..at].iter().map(|part| part.chars().count() + 1).sum();
            parts.insert(at, stranger.to_owned());
            let text = parts.join(" ");
            let place = draft(&text).expect_err(&text).place;
            assert!((start..start + stranger.chars().count()).contains(&place), "{place} in {text}");
        }
    }
}
