//! The JSON form of a hand: a case.

use serde::{Deserialize, Serialize};

use super::verdict::Pay;
use crate::mahjong::{
    Call, Flag, Hand, MeldKind, Riichi, Ruleset, Setup, Tile, Win, Wind, format_tiles, parse_tiles,
};

/// Only the tiles are required; the rest defaults as in [`Setup::new`].
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Case {
    concealed: String,
    #[serde(default)]
    melds: Vec<CaseMeld>,
    win_tile: String,
    win: Option<Win>,
    round: Option<Wind>,
    seat: Option<Wind>,
    riichi: Option<Riichi>,
    #[serde(default)]
    flags: Vec<Flag>,
    #[serde(default)]
    dora: String,
    #[serde(default)]
    ura: String,
    #[serde(default)]
    honba: u8,
    #[serde(default)]
    rules: CaseRules,
    #[serde(skip_serializing)]
    pub answer: Option<Pay>,
}

#[derive(Debug, Deserialize, Serialize)]
struct CaseMeld {
    kind: MeldKind,
    tiles: String,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(default)]
struct CaseRules {
    kuitan: bool,
    kiriage: bool,
    double_wind_fu: u8,
    double_yakuman: bool,
    kazoe: bool,
    stack_yakuman: bool,
}

impl Default for CaseRules {
    fn default() -> Self {
        Ruleset::default().into()
    }
}

impl From<Ruleset> for CaseRules {
    fn from(rules: Ruleset) -> Self {
        let Ruleset { kuitan, kiriage, double_wind_four_fu, kazoe, double_yakuman, stack_yakuman } = rules;
        let double_wind_fu = if double_wind_four_fu { 4 } else { 2 };
        Self { kuitan, kiriage, double_wind_fu, double_yakuman, kazoe, stack_yakuman }
    }
}

impl Case {
    pub fn new(hand: &Hand, rules: Ruleset) -> Self {
        let meld =
            |meld: &crate::mahjong::Meld| CaseMeld { kind: meld.kind(), tiles: format_tiles(meld.tiles()) };
        Self {
            concealed: format_tiles(hand.concealed()),
            melds: hand.melds().iter().map(meld).collect(),
            win_tile: hand.win_tile().to_string(),
            win: Some(hand.win()),
            round: Some(hand.round()),
            seat: Some(hand.seat()),
            riichi: Some(hand.riichi()),
            flags: hand.flags().iter().collect(),
            dora: format_tiles(hand.dora_indicators()),
            ura: format_tiles(hand.ura_indicators()),
            honba: hand.honba(),
            rules: rules.into(),
            answer: None,
        }
    }

    /// The hand and its rules, or every reason why there is none.
    pub fn check(&self) -> Result<(Hand, Ruleset), Vec<String>> {
        let mut errors = Vec::new();
        let mut tiles = |field: &str, text: &str| -> Vec<Tile> {
            parse_tiles(text).map_err(|error| errors.push(format!("{field}: {error}"))).unwrap_or_default()
        };
        let concealed = tiles("concealed", &self.concealed);
        let calls = self.melds.iter().map(|meld| Call::new(meld.kind, tiles("melds", &meld.tiles))).collect();
        let (dora, ura) = (tiles("dora", &self.dora), tiles("ura", &self.ura));
        let win_tile = match parse_tiles(&self.win_tile).as_deref() {
            Ok(&[tile]) => Some(tile),
            _ => {
                errors.push("win_tile: expected one tile, such as 5p".to_owned());
                None
            }
        };
        let CaseRules { kuitan, kiriage, double_wind_fu, double_yakuman, kazoe, stack_yakuman } = self.rules;
        if !matches!(double_wind_fu, 2 | 4) {
            errors.push("rules: double_wind_fu is 2 or 4".to_owned());
        }
        let Some(win_tile) = win_tile.filter(|_| errors.is_empty()) else { return Err(errors) };

        let plain = Setup::new(concealed, win_tile);
        let setup = Setup {
            calls,
            win: self.win.unwrap_or(plain.win),
            round: self.round.unwrap_or(plain.round),
            seat: self.seat.unwrap_or(plain.seat),
            riichi: self.riichi.unwrap_or(plain.riichi),
            flags: self.flags.clone(),
            dora,
            ura,
            honba: self.honba,
            ..plain
        };
        let hand = Hand::new(&setup).map_err(|impossible| super::TEXT.faults(&impossible))?;
        let double_wind_four_fu = double_wind_fu == 4;
        Ok((hand, Ruleset { kuitan, kiriage, double_wind_four_fu, kazoe, double_yakuman, stack_yakuman }))
    }
}
