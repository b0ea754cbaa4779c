//! All that the table shows beside the hand. Each thing has a place of its own, which stays empty without it.

use yew::prelude::*;

use super::{CssProperty, Presence, TermButton, TileView, use_presence};
use crate::hands::explain::Term;
use crate::mahjong::{Hand, Players, Riichi, Tile, Wind};
use crate::text::{Text, t};
use crate::ui::context::use_text;

/// Face-down tiles fill the dead wall up to this length.
const WALL_LENGTH: usize = 3;

#[derive(PartialEq, Properties)]
pub(crate) struct SituationProps {
    pub hand: Hand,
    /// A wall of at most so many indicators shows the dora that they point to.
    pub most_pointed: usize,
}

impl SituationProps {
    /// The arrow and the dora then take the places of face-down tiles, so nothing moves.
    pub const POINTED_IN_PLACE: usize = (WALL_LENGTH - 1) / 2;
    /// With more, the tiles would be too small to read.
    pub const POINTED_AT_MOST: usize = 2;
}

/// The winds, honba, number of players, riichi, flags and indicators.
#[component]
pub(crate) fn Situation(&SituationProps { ref hand, most_pointed }: &SituationProps) -> Html {
    let (text, presence) = (use_text(), use_presence());
    let (dora, ura, riichi) = (hand.dora_indicators(), hand.ura_indicators(), hand.riichi());
    let wall = |part: &'static str, term: Term, label: String, indicators: &[Tile]| {
        let pointing = (indicators.len() <= most_pointed).then_some(hand.players());
        (!indicators.is_empty())
            .then(|| html! { <Wall {part} {term} {label} indicators={indicators.to_vec()} {pointing} /> })
    };
    html! {
        <div class="situation">
            <div class="plate">
                { plate_seat(&text, presence, hand.seat(), text.seat(hand.seat())) }
                <p>{ plate_fact(presence, Term::Round, "round", hand.round().name(), text.round(hand.round())) }</p>
                { plate_honba(&text, presence, hand.honba(), hand.players(), Html::default()) }
            </div>
            <ul class="declared">
                <li
                    class={if riichi == Riichi::None { "no-riichi" } else { "riichi" }}
                    data-fact={presence.tag("riichi")}
                    data-value={presence.tag(riichi.name())}
                >
                    <TermButton term={Term::Riichi}>{ text.riichi(riichi) }</TermButton>
                </li>
                for flag in hand.flags() {
                    <li class="flag" data-fact={presence.tag("flag")} data-value={presence.tag(flag.name())}>
                        <TermButton term={Term::Yaku(flag.into())}>{ text.flag(flag) }</TermButton>
                    </li>
                }
            </ul>
            { wall("dora", Term::Indicator, t!(text, "felt-dora-indicators", count = dora.len()), dora) }
            { wall("ura", Term::Ura, t!(text, "felt-ura-indicators", count = ura.len()), ura) }
        </div>
    }
}

/// The words of a `.plate` that have this `data-fact` and `data-value`.
fn plate_fact(presence: Presence, term: Term, fact: &'static str, value: &str, words: String) -> Html {
    html! { <b data-fact={presence.tag(fact)} data-value={presence.tag(value.to_owned())}><TermButton {term}>{ words }</TermButton></b> }
}

/// The first entry of a `.plate`.
pub(super) fn plate_seat(text: &Text, presence: Presence, seat: Wind, words: String) -> Html {
    let is_dealer = seat == Wind::East;
    html! {
        <p>
            { plate_fact(presence, Term::Seat, "seat", seat.name(), words) }
            <small class={classes!(is_dealer.then_some("dealer"))}>
                <TermButton term={Term::Dealer}>{ text.role(is_dealer) }</TermButton>
            </small>
        </p>
    }
}

/// The last entry of a `.plate`, over any picture of the markers.
pub(super) fn plate_honba(
    text: &Text,
    presence: Presence,
    honba: u8,
    players: Players,
    markers: Html,
) -> Html {
    html! {
        <p class={classes!((honba == 0).then_some("no-honba"))}>
            { plate_fact(presence, Term::Honba, "honba", &honba.to_string(), text.honba(honba)) }
            { markers }
            if players == Players::Three {
                <small data-fact={presence.tag("players")} data-value={presence.tag("3")}>
                    <TermButton term={Term::ThreePlayers}>{ t!(text, "three-players") }</TermButton>
                </small>
            }
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct WallProps {
    part: &'static str,
    term: Term,
    label: String,
    indicators: Vec<Tile>,
    /// Shows each indicator's dora, for that number of players.
    pointing: Option<Players>,
}

#[component]
fn Wall(&WallProps { part, term, ref label, ref indicators, pointing }: &WallProps) -> Html {
    let (node, presence) = (use_node_ref(), use_presence());
    let shown = if pointing.is_some() { 2 * indicators.len() + 1 } else { indicators.len() };
    html! {
        <div class={classes!("wall", (indicators.len() > WALL_LENGTH).then_some("crowded"))} ref={&node}>
            <CssProperty of={node.clone()} name="--across" value={shown.max(WALL_LENGTH).to_string()} />
            <span class="wall-label"><TermButton {term}>{ label }</TermButton></span>
            <span class="tiles" role="group" aria-label={label.clone()} data-part={presence.tag(part)}>
                for &tile in indicators {
                    <TileView {tile} />
                }
                for _ in shown..WALL_LENGTH {
                    <span class="tile face-down" />
                }
                if let Some(players) = pointing {
                    <span class="points-to" aria-hidden="true">{ "→" }</span>
                    for tile in indicators {
                        <TileView tile={Tile::from(tile.kind().dora_with(players))} gold=true picture=true />
                    }
                }
            </span>
        </div>
    }
}
