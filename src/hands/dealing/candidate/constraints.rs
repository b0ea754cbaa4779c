//! Turns a spec into constraints for building a hand. The finished hand is still checked against the spec.

use enumset::{EnumSet, enum_set};

use super::aims::{VALUE_TRIPLETS, YAKUMAN_AIMS};
use crate::hands::dealing::{Dice, QuestionSpec, Tag, YakuSource};
use crate::hands::slips::Slip;
use crate::mahjong::{Kind, MeldKind, Switch, TableRules, Win};
use crate::scoring::{Cell, Limit, Yaku};

const PINFU_TSUMO: EnumSet<Yaku> = enum_set!(Yaku::Pinfu | Yaku::MenzenTsumo);

/// One way to meet a spec. Where there are several, each candidate draws its own.
#[derive(Default)]
pub(super) struct Constraints {
    pub dealer: Option<bool>,
    pub win: Option<Win>,
    pub open: Option<bool>,
    pub riichi: Option<bool>,
    pub han: Option<u8>,
    pub fu: Option<u8>,
    /// The yaku required, including those such as riichi that do not depend on the tiles.
    pub yaku: EnumSet<Yaku>,
    /// Haitei, houtei, rinshan or chankan must be the only yaku.
    pub situational: bool,
    pub kan: Option<MeldKind>,
    /// A second dora indicator.
    pub kan_dora: bool,
    pub honba: bool,
    /// A pulled North.
    pub kita: bool,
    /// The first dora indicator.
    pub indicator: Option<Kind>,
    /// The seat wind is the round wind.
    pub double_wind: bool,
}

/// The rows from 50 fu that ordinary hands below mangan reach with the kans that these rules deal.
pub(in crate::hands::dealing) fn high_fu_rows(rules: TableRules) -> &'static [u8] {
    let rows = &Cell::FU[4..];
    if rules.has(Switch::ClosedKans) {
        rows
    } else if rules.has_kans() {
        &rows[..3]
    } else {
        &rows[..2]
    }
}

impl Constraints {
    pub fn draw(dice: &mut Dice, rules: TableRules, spec: &QuestionSpec) -> Self {
        let QuestionSpec { dealer, win, open, han, fu, .. } = *spec;
        let yaku = spec.yaku.into_iter().collect();
        let mut constraints = Self { dealer, win, open, han, fu, yaku, ..Self::default() };
        if let Some(tag) = spec.tag {
            constraints.require_tag(dice, rules, tag);
        }
        if let Some(slip) = spec.slip {
            constraints.expose_slip(dice, rules, slip);
        }
        if let Some(limit) = spec.limit {
            constraints.require_limit(dice, rules, limit);
        }
        if spec.below_limit {
            constraints.stay_below_limit(dice, rules);
        }
        match spec.source {
            Some(YakuSource::Riichi) => constraints.riichi = Some(true),
            Some(YakuSource::MenzenTsumo) => {
                constraints.riichi = Some(false);
                constraints.yaku |= Yaku::MenzenTsumo;
            }
            Some(source) => {
                constraints.riichi = Some(false);
                constraints.situational = source == YakuSource::Situational;
            }
            None => {}
        }
        constraints.infer_from_han_and_fu(dice, rules);
        constraints.infer_from_yaku(dice);
        constraints
    }

    fn require_tag(&mut self, dice: &mut Dice, rules: TableRules, tag: Tag) {
        match tag {
            Tag::Pinfu => self.yaku |= Yaku::Pinfu,
            Tag::SevenPairs => self.yaku |= Yaku::Chiitoitsu,
            Tag::AllTriplets => self.yaku |= Yaku::Toitoi,
            Tag::Flush if self.yaku.contains(Yaku::Chinitsu) => {}
            Tag::Flush => self.yaku |= if dice.one_in(6) { Yaku::Chinitsu } else { Yaku::Honitsu },
            Tag::ValueTiles => self.yaku |= dice.pick(&VALUE_TRIPLETS),
            Tag::HighFu => {
                let rows = if dice.one_in(2) { &[50] } else { high_fu_rows(rules) };
                self.fu.get_or_insert(dice.pick(rows));
            }
            Tag::Yakuman => self.aim_at_yakuman(dice, 1),
            Tag::Ura => self.riichi = Some(true),
            Tag::ClosedKan => self.kan = Some(MeldKind::ClosedKan),
            Tag::OpenKan => self.kan = Some(MeldKind::OpenKan),
            Tag::AddedKan => self.kan = Some(MeldKind::AddedKan),
            Tag::KanDora => self.kan_dora = true,
            Tag::KanUra => (self.kan_dora, self.riichi) = (true, Some(true)),
            Tag::Honba => self.honba = true,
            Tag::Kita => self.kita = true,
            // Any other tag is a situational yaku, or common enough to turn up by chance.
            _ => {
                if let Some(&(_, yaku)) = Tag::SITUATIONS.iter().find(|situation| situation.0 == tag) {
                    self.yaku |= yaku;
                }
            }
        }
    }

    /// Steers toward a hand where this slip changes the answer. For most slips, chance finds one soon enough.
    fn expose_slip(&mut self, dice: &mut Dice, rules: TableRules, slip: Slip) {
        match slip {
            Slip::UraMissed => self.riichi = Some(true),
            Slip::HonbaMissed | Slip::HonbaShare => self.honba = true,
            Slip::HonbaOfFour => (self.honba, self.win) = (true, Some(Win::Ron)),
            Slip::KitaMissed => self.kita = true,
            Slip::OneManIndicator => self.indicator = Some(Kind::MAN_ONE),
            Slip::KanFu => self.require_any_kan(dice, rules),
            Slip::SevenPairsFu => self.yaku |= Yaku::Chiitoitsu,
            Slip::PinfuDenied => self.yaku |= Yaku::Pinfu,
            Slip::PinfuTsumoFu => self.yaku |= PINFU_TSUMO,
            Slip::OpenHanNotReduced | Slip::OpenTsumoHan => self.open = Some(true),
            Slip::OpenRonTwenty => (self.open, self.win) = (Some(true), Some(Win::Ron)),
            Slip::ClosedRonFuMissed | Slip::RonTripletConcealed => self.win = Some(Win::Ron),
            Slip::TsumoFuMissed => self.win = Some(Win::Tsumo),
            _ => {}
        }
    }

    fn require_any_kan(&mut self, dice: &mut Dice, rules: TableRules) {
        let tag = dice.pick(&[Tag::ClosedKan, Tag::ClosedKan, Tag::OpenKan, Tag::AddedKan]);
        if self.kan.is_none() && tag.is_dealt(rules) {
            self.require_tag(dice, rules, tag);
        }
    }

    fn require_limit(&mut self, dice: &mut Dice, rules: TableRules, limit: Limit) {
        let han: &[u8] = match limit {
            Limit::Mangan => &[3, 4, 4, 5, 5],
            Limit::Haneman => &[6, 6, 7],
            Limit::Baiman => &[8, 8, 9, 10],
            Limit::Sanbaiman => &[11, 11, 12],
            Limit::Yakuman if rules.has(Switch::Kazoe) && dice.one_in(2) => &[13],
            Limit::Yakuman => return self.aim_at_yakuman(dice, 1),
        };
        if self.yaku.is_disjoint(Yaku::YAKUMAN) {
            self.han.get_or_insert(dice.pick(han));
        }
    }

    /// Fixes the han, since hands with high fu seldom stay below mangan by chance.
    fn stay_below_limit(&mut self, dice: &mut Dice, rules: TableRules) {
        let Some(fu) = self.fu.filter(|_| self.han.is_none()) else { return };
        let cells = Cell::all(rules.scoring());
        let han: Vec<u8> =
            Cell::HAN.into_iter().filter(|&han| cells.contains(&Cell::Counted { han, fu })).collect();
        self.han = (!han.is_empty()).then(|| dice.pick(&han));
    }

    fn aim_at_yakuman(&mut self, dice: &mut Dice, count: u8) {
        for _ in (self.yaku & Yaku::YAKUMAN).len()..count.into() {
            self.yaku |= dice.pick(&YAKUMAN_AIMS);
        }
    }

    /// Some values of fu and han can come from one kind of hand only.
    fn infer_from_han_and_fu(&mut self, dice: &mut Dice, rules: TableRules) {
        let tsumo = self.win == Some(Win::Tsumo);
        match self.fu {
            Some(0) if self.yaku.is_empty() => self.yaku |= Yaku::Kokushi,
            Some(20) => self.yaku |= PINFU_TSUMO,
            Some(25) => self.yaku |= Yaku::Chiitoitsu,
            // Two closed kans, a triplet completed by ron and a double-wind pair, or else two han of heavy groups.
            Some(110) if self.han == Some(1) => {
                (self.open, self.win, self.double_wind) = (Some(false), Some(Win::Ron), true)
            }
            Some(110) if self.han == Some(2) && tsumo => {
                self.yaku |= dice.pick(&[Yaku::Sanankou, Yaku::Sankantsu]);
                self.open = Some(true);
            }
            // Three concealed triplets of terminals, a narrow wait and a double-wind pair make 52.
            Some(60) if tsumo && matches!(self.han, Some(..=3)) && !rules.has_kans() => {
                self.yaku |= Yaku::Sanankou;
                self.double_wind = true;
            }
            Some(150..) => self.yaku |= Yaku::Suukantsu,
            _ => {}
        }
        // Thirteen han may be counted too, and twenty-six may be one yakuman that pays double.
        if let Some(han) = self.han.filter(|han| han % Yaku::YAKUMAN_HAN == 0) {
            let count = (han / Yaku::YAKUMAN_HAN).saturating_sub(dice.below(2) as u8);
            self.aim_at_yakuman(dice, count);
        }
    }

    /// Sets riichi, the kind of win and open or closed, where the required yaku imply them.
    fn infer_from_yaku(&mut self, dice: &mut Dice) {
        if self.yaku.len() == 1 && self.yaku.is_subset(YakuSource::SITUATIONAL) {
            self.situational |= self.han == Some(1) || dice.one_in(4);
        }
        for yaku in self.yaku {
            match yaku {
                Yaku::Riichi | Yaku::DoubleRiichi | Yaku::Ippatsu => self.riichi = Some(true),
                Yaku::MenzenTsumo | Yaku::Haitei | Yaku::Rinshan | Yaku::Suuankou => {
                    self.win = Some(Win::Tsumo)
                }
                Yaku::Houtei | Yaku::Chankan => self.win = Some(Win::Ron),
                _ => {}
            }
        }
        if self.riichi == Some(true) || !self.yaku.is_disjoint(Yaku::CLOSED_ONLY) {
            self.open = Some(false);
        } else if self.kan.is_some_and(MeldKind::is_open) {
            self.open = Some(true);
        }
    }
}
