//! The yaku and what each is worth.

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::mahjong::{Players, Ruleset};
use crate::named::public_names;

/// A scoring pattern or circumstance. Dora is not one.
#[non_exhaustive]
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[enumset(no_ops, serialize_repr = "list")]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Yaku {
    /// Named `riichi`.
    Riichi,
    /// Named `double_riichi`.
    DoubleRiichi,
    /// Named `ippatsu`.
    Ippatsu,
    /// Named `menzen_tsumo`.
    MenzenTsumo,
    /// Named `haitei`.
    Haitei,
    /// Named `houtei`.
    Houtei,
    /// Named `rinshan`.
    Rinshan,
    /// Named `chankan`.
    Chankan,
    /// Named `pinfu`.
    Pinfu,
    /// Named `tanyao`.
    Tanyao,
    /// Named `iipeikou`.
    Iipeikou,
    /// Named `jikaze`.
    Jikaze,
    /// Named `bakaze`.
    Bakaze,
    /// Named `haku`.
    Haku,
    /// Named `hatsu`.
    Hatsu,
    /// Named `chun`.
    Chun,
    /// Named `chiitoitsu`.
    Chiitoitsu,
    /// Named `sanshoku_doujun`.
    SanshokuDoujun,
    /// Named `ittsu`.
    Ittsu,
    /// Named `chanta`.
    Chanta,
    /// Named `toitoi`.
    Toitoi,
    /// Named `sanankou`.
    Sanankou,
    /// Named `sanshoku_doukou`.
    SanshokuDoukou,
    /// Named `sankantsu`.
    Sankantsu,
    /// Named `honroutou`.
    Honroutou,
    /// Named `shousangen`.
    Shousangen,
    /// Named `honitsu`.
    Honitsu,
    /// Named `junchan`.
    Junchan,
    /// Named `ryanpeikou`.
    Ryanpeikou,
    /// Named `chinitsu`.
    Chinitsu,
    /// Named `kokushi`.
    Kokushi,
    /// Named `kokushi_juusanmen`.
    KokushiJuusanmen,
    /// Named `suuankou`.
    Suuankou,
    /// Named `suuankou_tanki`.
    SuuankouTanki,
    /// Named `daisangen`.
    Daisangen,
    /// Named `shousuushii`.
    Shousuushii,
    /// Named `daisuushii`.
    Daisuushii,
    /// Named `tsuuiisou`.
    Tsuuiisou,
    /// Named `chinroutou`.
    Chinroutou,
    /// Named `ryuuiisou`.
    Ryuuiisou,
    /// Named `chuuren`.
    Chuuren,
    /// Named `junsei_chuuren`.
    JunseiChuuren,
    /// Named `suukantsu`.
    Suukantsu,
    /// Named `tenhou`.
    Tenhou,
    /// Named `chiihou`.
    Chiihou,
}

public_names!(Yaku);

use Yaku::*;

impl Yaku {
    pub(crate) const YAKUMAN_HAN: u8 = 13;
    pub(crate) const YAKUMAN: EnumSet<Self> = enum_set!(
        Kokushi
            | KokushiJuusanmen
            | Suuankou
            | SuuankouTanki
            | Daisangen
            | Shousuushii
            | Daisuushii
            | Tsuuiisou
            | Chinroutou
            | Ryuuiisou
            | Chuuren
            | JunseiChuuren
            | Suukantsu
            | Tenhou
            | Chiihou
    );
    pub(crate) const CLOSED_ONLY: EnumSet<Self> = enum_set!(
        Riichi
            | DoubleRiichi
            | Ippatsu
            | MenzenTsumo
            | Pinfu
            | Iipeikou
            | Chiitoitsu
            | Ryanpeikou
            | Kokushi
            | KokushiJuusanmen
            | Suuankou
            | SuuankouTanki
            | Chuuren
            | JunseiChuuren
            | Tenhou
            | Chiihou
    );
    pub(crate) const ONE_LESS_WHEN_OPEN: EnumSet<Self> =
        enum_set!(SanshokuDoujun | Ittsu | Chanta | Honitsu | Junchan | Chinitsu);
    const MAY_BE_DOUBLE: EnumSet<Self> =
        enum_set!(KokushiJuusanmen | SuuankouTanki | JunseiChuuren | Daisuushii);

    /// Whether this is a yakuman by itself.
    pub fn is_yakuman(self) -> bool {
        Self::YAKUMAN.contains(self)
    }

    /// Three players have no run of man.
    pub(crate) fn occurs_with(self, players: Players) -> bool {
        (self, players) != (SanshokuDoujun, Players::Three)
    }

    pub(crate) fn needs_closed_hand(self, rules: Ruleset) -> bool {
        Self::CLOSED_ONLY.contains(self) || (self == Tanyao && !rules.kuitan)
    }

    /// The han in a hand that has this yaku; 13 for a yakuman, 26 for a double one.
    pub(crate) fn han(self, open: bool, rules: Ruleset) -> u8 {
        let closed = match self {
            Riichi | Ippatsu | MenzenTsumo | Haitei | Houtei | Rinshan | Chankan | Pinfu | Tanyao
            | Iipeikou | Jikaze | Bakaze | Haku | Hatsu | Chun => 1,
            DoubleRiichi | Chiitoitsu | SanshokuDoujun | Ittsu | Chanta | Toitoi | Sanankou
            | SanshokuDoukou | Sankantsu | Honroutou | Shousangen => 2,
            Honitsu | Junchan | Ryanpeikou => 3,
            Chinitsu => 6,
            Kokushi | KokushiJuusanmen | Suuankou | SuuankouTanki | Daisangen | Shousuushii | Daisuushii
            | Tsuuiisou | Chinroutou | Ryuuiisou | Chuuren | JunseiChuuren | Suukantsu | Tenhou | Chiihou => {
                Self::YAKUMAN_HAN
            }
        };
        let double = rules.double_yakuman & Self::MAY_BE_DOUBLE.contains(self);
        (closed << u8::from(double)) - u8::from(open & Self::ONE_LESS_WHEN_OPEN.contains(self))
    }
}
