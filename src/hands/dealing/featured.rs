//! Specs for the hands that a run includes on purpose, because random dealing gives them too seldom.

use super::candidate::high_fu_rows;
use super::{Dice, Mix, QuestionSpec, Tag, YakuSource};
use crate::mahjong::{TableRules, Win};
use crate::scoring::Yaku;

const STAPLES_A_RUN: usize = 2;
const UNUSUAL_FU_A_RUN: usize = 3;

/// A composed run shows one of these, or of [`RARE_YAKU`], or a win by a situation alone.
const RARE_TAGS: [Tag; 13] = [
    Tag::Yakuman,
    Tag::Ippatsu,
    Tag::DoubleRiichi,
    Tag::Haitei,
    Tag::Houtei,
    Tag::Rinshan,
    Tag::Chankan,
    // Twice, since its 32 fu are the ones that people get wrong.
    Tag::ClosedKan,
    Tag::ClosedKan,
    Tag::OpenKan,
    Tag::AddedKan,
    Tag::KanDora,
    Tag::KanUra,
];

const RARE_YAKU: [Yaku; 9] = [
    Yaku::Chanta,
    Yaku::Junchan,
    Yaku::Chinitsu,
    Yaku::Sanankou,
    Yaku::Ryanpeikou,
    Yaku::Shousangen,
    Yaku::Honroutou,
    Yaku::SanshokuDoukou,
    Yaku::Sankantsu,
];

/// Common kinds of hand that every player must know. Each run includes a few of them.
#[derive(Clone, Copy)]
enum Staple {
    Yaku(Yaku),
    /// 7700, or the mangan that kiriage makes of it.
    FourHanThirtyFu,
    ClosedRonWithoutRiichi,
    HighFu,
}

/// Six specs at most. The only one that may need riichi comes first, before the run's cap is reached.
pub(super) fn draw(dice: &mut Dice, rules: TableRules, mix: Mix, unusual_fu: bool) -> Vec<QuestionSpec> {
    let mut specs = Vec::new();
    if mix == Mix::Composed {
        specs.push(rare_hand(dice));
        let mut staples = [
            Staple::Yaku(Yaku::Chiitoitsu),
            Staple::Yaku(Yaku::Honitsu),
            Staple::Yaku(Yaku::Toitoi),
            Staple::FourHanThirtyFu,
            Staple::ClosedRonWithoutRiichi,
            Staple::HighFu,
        ];
        dice.shuffle(&mut staples);
        for staple in &staples[..STAPLES_A_RUN] {
            specs.push(staple.spec(dice, rules));
        }
    }
    if unusual_fu {
        // No fu value is drawn twice, so these hands alone give the run its variety in fu.
        let mut rows = vec![20, 25];
        rows.extend_from_slice(high_fu_rows(rules));
        for _ in 0..UNUSUAL_FU_A_RUN {
            let fu = rows.remove(low_more_often(dice, rows.len()));
            specs.push(below_mangan(dice, fu));
        }
    }
    specs
}

fn rare_hand(dice: &mut Dice) -> QuestionSpec {
    let mut spec = QuestionSpec::default();
    match dice.below(RARE_TAGS.len() as u32 + 4) {
        0..3 => spec.yaku = Some(dice.pick(&RARE_YAKU)),
        3 => spec.source = Some(YakuSource::Situational),
        _ => spec.tag = Some(dice.pick(&RARE_TAGS)),
    }
    spec
}

impl Staple {
    fn spec(self, dice: &mut Dice, rules: TableRules) -> QuestionSpec {
        let any = QuestionSpec::default();
        let ron = QuestionSpec { win: Some(Win::Ron), ..any };
        match self {
            Self::Yaku(yaku) => QuestionSpec { yaku: Some(yaku), ..any },
            Self::FourHanThirtyFu => QuestionSpec { dealer: Some(false), han: Some(4), fu: Some(30), ..ron },
            Self::ClosedRonWithoutRiichi => {
                QuestionSpec { open: Some(false), source: Some(YakuSource::Pattern), ..ron }
            }
            Self::HighFu => {
                let rows = high_fu_rows(rules);
                let fu = rows[low_more_often(dice, rows.len())];
                below_mangan(dice, fu)
            }
        }
    }
}

/// An index below `count`: the first is most likely, and the last still comes up.
fn low_more_often(dice: &mut Dice, count: usize) -> usize {
    dice.weighted(count, &|index| (2 * count - index) as u32).unwrap_or(0)
}

/// A hand in this row of the table whose fu decide the payment, with or without kiriage.
fn below_mangan(dice: &mut Dice, fu: u8) -> QuestionSpec {
    let han: &[u8] = match fu {
        20 | 25 => &[2, 3, 4],
        50 => &[1, 2, 3],
        110 => &[2],
        _ => &[1, 2],
    };
    QuestionSpec { han: Some(dice.pick(han)), fu: Some(fu), ..QuestionSpec::default() }
}
