//! The JSON form of a hand: a case.

use serde::{Deserialize, Serialize};

use super::lenient::{Whole, or_default};
use super::verdict::Pay;
use crate::mahjong::{
    Call, Flag, Hand, Meld, MeldKind, Players, Riichi, Ruleset, Setup, Tile, Win, Wind, format_tiles,
    parse_tiles,
};
use crate::text::Text;

const MOST_MELDS: usize = 4;

/// Only the tiles are required; the rest defaults as in [`Setup::new`].
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Case {
    concealed: String,
    #[serde(default, deserialize_with = "or_default")]
    melds: Vec<CaseMeld>,
    win_tile: String,
    win: Option<Win>,
    round: Option<Wind>,
    seat: Option<Wind>,
    riichi: Option<Riichi>,
    #[serde(default, deserialize_with = "or_default")]
    flags: Vec<Flag>,
    #[serde(default, deserialize_with = "or_default")]
    dora: String,
    #[serde(default, deserialize_with = "or_default")]
    ura: String,
    #[serde(default, deserialize_with = "or_default")]
    honba: Whole<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Whole<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kita: Option<Whole<u8>>,
    #[serde(default, deserialize_with = "or_default")]
    rules: CaseRules,
    #[serde(skip_serializing)]
    pub answer: Option<Pay>,
}

#[derive(Debug, Deserialize, Serialize)]
struct CaseMeld {
    kind: MeldKind,
    tiles: String,
}

/// A rule that is absent has its `basic` value.
#[derive(Debug, Default, Deserialize, Serialize)]
pub(super) struct CaseRules {
    kuitan: Option<bool>,
    kiriage: Option<bool>,
    double_wind_fu: Option<Whole<u8>>,
    double_yakuman: Option<bool>,
    kazoe: Option<bool>,
    stack_yakuman: Option<bool>,
}

impl From<Ruleset> for CaseRules {
    fn from(rules: Ruleset) -> Self {
        Self {
            kuitan: Some(rules.kuitan),
            kiriage: Some(rules.kiriage),
            double_wind_fu: Some(Whole(rules.double_wind_fu())),
            double_yakuman: Some(rules.double_yakuman),
            kazoe: Some(rules.kazoe),
            stack_yakuman: Some(rules.stack_yakuman),
        }
    }
}

impl CaseRules {
    pub fn check(&self) -> Result<Ruleset, String> {
        let basic = Ruleset::default();
        Ok(Ruleset {
            kuitan: self.kuitan.unwrap_or(basic.kuitan),
            kiriage: self.kiriage.unwrap_or(basic.kiriage),
            double_wind_four_fu: match self.double_wind_fu {
                None => basic.double_wind_four_fu,
                Some(Whole(2)) => false,
                Some(Whole(4)) => true,
                Some(_) => return Err("rules: double_wind_fu is 2 or 4".to_owned()),
            },
            double_yakuman: self.double_yakuman.unwrap_or(basic.double_yakuman),
            kazoe: self.kazoe.unwrap_or(basic.kazoe),
            stack_yakuman: self.stack_yakuman.unwrap_or(basic.stack_yakuman),
        })
    }
}

impl Case {
    pub fn new(hand: &Hand, rules: Ruleset) -> Self {
        let meld = |meld: &Meld| CaseMeld { kind: meld.kind(), tiles: format_tiles(meld.tiles()) };
        let of_three = |count| (hand.players() == Players::Three).then_some(Whole(count));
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
            honba: Whole(hand.honba()),
            players: of_three(hand.players().count()),
            kita: of_three(hand.kita()),
            rules: rules.into(),
            answer: None,
        }
    }

    /// The hand and its rules, or every reason why there is none.
    pub fn check(&self) -> Result<(Hand, Ruleset), Vec<String>> {
        // Refuse early: a line can hold thousands of melds, and each would get its own error.
        if self.melds.len() > MOST_MELDS {
            return Err(vec![format!("melds: a hand has at most {MOST_MELDS}, not {}", self.melds.len())]);
        }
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
        let rules = self.rules.check().map_err(|error| errors.push(error)).ok();
        let players = self.players.map_or(Some(Players::Four), |Whole(count)| Players::from_count(count));
        if players.is_none() {
            errors.push("players: expected 3 or 4".to_owned());
        }
        let (Some(win_tile), Some(rules), Some(players), []) = (win_tile, rules, players, errors.as_slice())
        else {
            return Err(errors);
        };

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
            honba: self.honba.0,
            players,
            kita: self.kita.unwrap_or_default().0,
            ..plain
        };
        let hand = Hand::new(&setup).map_err(|impossible| Text::english().faults(&impossible))?;
        Ok((hand, rules))
    }
}
