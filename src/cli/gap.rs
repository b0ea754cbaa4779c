//! The JSON form of a gap or a place, and of the wins that are enough for it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::case::CaseRules;
use super::lenient::{Whole, or_default};
use super::verdict::Pay;
use crate::hands::overtake::{BadGap, Gap, Goal, MOST_FU, Standings, Table, Way, read_score};
use crate::mahjong::{Players, Ruleset, Wind};
use crate::scoring::Cell;
use crate::text::Text;

pub(super) const DEFAULT_SEAT: Wind = Wind::South;

/// Only `gap` is required, or else `scores` and `place`.
#[derive(Debug, Deserialize)]
pub(super) struct GapLine {
    gap: Option<Whole<u32>>,
    scores: Option<Vec<f64>>,
    place: Option<Whole<u8>>,
    players: Option<Whole<u8>>,
    seat: Option<Wind>,
    rival: Option<Wind>,
    #[serde(default, deserialize_with = "or_default")]
    honba: Whole<u8>,
    #[serde(default, deserialize_with = "or_default")]
    sticks: Whole<u8>,
    max_fu: Option<Whole<u8>>,
    #[serde(default, deserialize_with = "or_default")]
    rules: CaseRules,
}

/// The cheapest payment of each way, before honba. `null` where a single yakuman is not enough.
#[derive(Debug, Serialize)]
pub(super) struct Cheapest {
    direct: Option<Pay>,
    ron: Option<Pay>,
    tsumo: Option<Pay>,
}

/// The same for a place, where it matters who deals in.
#[derive(Debug, Serialize)]
pub(super) struct ForPlace {
    ron_from: BTreeMap<Wind, Option<Pay>>,
    tsumo: Option<Pay>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum GapAnswer {
    Rival(Cheapest),
    Place(ForPlace),
}

impl GapLine {
    pub fn answer(self) -> Result<GapAnswer, String> {
        let players =
            self.players.map(|count| Players::from_count(count.0).ok_or("players: 3 or 4")).transpose()?;
        let (seat, honba, sticks) = (self.seat.unwrap_or(DEFAULT_SEAT), self.honba.0, self.sticks.0);
        let most_fu =
            checked_fu(self.max_fu.map_or(MOST_FU, |fu| fu.0)).map_err(|why| format!("max_fu: {why}"))?;
        let (text, rules) = (Text::english(), self.rules.check()?);
        match (self.gap, self.scores, self.place) {
            (Some(points), _, None) => {
                let table = Table { players: players.unwrap_or_default(), honba, sticks };
                let gap = Gap::new(table, seat, self.rival.unwrap_or(default_rival(seat)), points.0);
                Ok(GapAnswer::Rival(Cheapest::new(gap.map_err(|bad| text.bad_gap(bad))?, rules, most_fu)))
            }
            (None, Some(scores), Some(place)) if self.rival.is_none() => {
                let read = |it: String| {
                    read_score(&it).map_err(|bad| format!("scores: {}", text.bad_score(bad, &it)))
                };
                let scores = scores.iter().map(f64::to_string).map(read).collect::<Result<Vec<_>, _>>()?;
                let standings =
                    Standings::new(&scores, honba, sticks).ok_or("scores: three or four, from East")?;
                checked_players(&standings, players)?;
                Ok(GapAnswer::Place(ForPlace::new(checked_goal(standings, seat, place.0)?, rules, most_fu)))
            }
            (None, _, None) | (None, None, _) => {
                Err("missing field `gap`, or else both `scores` and `place`".into())
            }
            _ => Err("give `rival` and `gap`, or else `scores` and `place`, but not some of each".into()),
        }
    }
}

impl ForPlace {
    pub fn new(goal: Goal, rules: Ruleset, most_fu: u8) -> Self {
        let pay = |discarder| Some(goal.need(discarder, rules, most_fu).ok()?.price.payment.into());
        let ron_from = goal.discarders().flatten().map(|seat| (seat, pay(Some(seat)))).collect();
        Self { ron_from, tsumo: pay(None) }
    }
}

impl Cheapest {
    pub fn new(gap: Gap, rules: Ruleset, most_fu: u8) -> Self {
        let pay = |way| Some(gap.need(way, rules, most_fu).ok()?.price.payment.into());
        Self { direct: pay(Way::Direct), ron: pay(Way::Ron), tsumo: pay(Way::Tsumo) }
    }
}

/// A non-dealer, whose seat makes no further difference.
pub(super) fn default_rival(seat: Wind) -> Wind {
    if seat == Wind::West { Wind::South } else { Wind::West }
}

pub(super) fn checked_fu(most_fu: u8) -> Result<u8, String> {
    let [fewest, ..] = Cell::FU;
    if most_fu < fewest { Err(format!("no hand has fewer than {fewest} fu")) } else { Ok(most_fu) }
}

/// Refuses a number of players that was given, and that the scores contradict.
pub(super) fn checked_players(standings: &Standings, players: Option<Players>) -> Result<(), String> {
    match (players.map(Players::count), standings.table().players.count()) {
        (Some(count), given) if count != given => {
            Err(format!("{count} players have {count} scores, not {given}"))
        }
        _ => Ok(()),
    }
}

pub(super) fn checked_goal(standings: Standings, seat: Wind, place: u8) -> Result<Goal, String> {
    let seats = standings.seats();
    Goal::new(standings, seat, place.into()).ok_or_else(|| match seats.contains(&seat) {
        true => format!("{0} players have places 1 to {0}, and no place {place}", seats.len()),
        false => Text::english().bad_gap(BadGap::EmptySeat),
    })
}
