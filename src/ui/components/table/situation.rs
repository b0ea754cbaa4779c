//! All that the table shows beside the hand. Each thing has a place of its own, which stays empty without it.

use yew::prelude::*;

use super::{CssProperty, TermButton, TileView};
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
    let text = use_text();
    let (dora, ura, riichi) = (hand.dora_indicators(), hand.ura_indicators(), hand.riichi());
    let wall = |part: &'static str, term: Term, label: String, indicators: &[Tile]| {
        let pointing = (indicators.len() <= most_pointed).then_some(hand.players());
        (!indicators.is_empty())
            .then(|| html! { <Wall {part} {term} {label} indicators={indicators.to_vec()} {pointing} /> })
    };
    html! {
        <div class="situation">
            <div class="plate">
                { plate_seat(&text, hand.seat(), text.seat(hand.seat())) }
                <p>{ plate_fact(Term::Round, "round", hand.round().name(), text.round(hand.round())) }</p>
                { plate_honba(&text, hand.honba(), hand.players(), Html::default()) }
            </div>
            <ul class="declared">
                <li
                    class={if riichi == Riichi::None { "no-riichi" } else { "riichi" }}
                    data-fact="riichi"
                    data-value={riichi.name()}
                >
                    <TermButton term={Term::Riichi}>{ text.riichi(riichi) }</TermButton>
                </li>
                for flag in hand.flags() {
                    <li class="flag" data-fact="flag" data-value={flag.name()}>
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
fn plate_fact(term: Term, fact: &'static str, value: &str, words: String) -> Html {
    html! { <b data-fact={fact} data-value={value.to_owned()}><TermButton {term}>{ words }</TermButton></b> }
}

/// The first entry of a `.plate`.
pub(super) fn plate_seat(text: &Text, seat: Wind, words: String) -> Html {
    let is_dealer = seat == Wind::East;
    html! {
        <p>
            { plate_fact(Term::Seat, "seat", seat.name(), words) }
            <small class={classes!(is_dealer.then_some("dealer"))}>
                <TermButton term={Term::Dealer}>{ text.role(is_dealer) }</TermButton>
            </small>
        </p>
    }
}

/// The last entry of a `.plate`, over any picture of the markers.
pub(super) fn plate_honba(text: &Text, honba: u8, players: Players, markers: Html) -> Html {
    html! {
        <p class={classes!((honba == 0).then_some("no-honba"))}>
            { plate_fact(Term::Honba, "honba", &honba.to_string(), text.honba(honba)) }
            { markers }
            if players == Players::Three {
                <small data-fact="players" data-value="3">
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
    let node = use_node_ref();
    let shown = if pointing.is_some() { 2 * indicators.len() + 1 } else { indicators.len() };
    html! {
        <div class={classes!("wall", (indicators.len() > WALL_LENGTH).then_some("crowded"))} ref={&node}>
            <CssProperty of={node.clone()} name="--across" value={shown.max(WALL_LENGTH).to_string()} />
            <span class="wall-label"><TermButton {term}>{ label }</TermButton></span>
            <span class="tiles" role="group" aria-label={label.clone()} data-part={part}>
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
