//! All that the table shows. Nothing here is given a level or a score, so none of it can be hidden or give a hint.

use yew::prelude::*;

use super::layout::{Shape, closed_rows};
use super::room::Room;
use super::{MeldView, TermButton, TileView};
use crate::hands::explain::Term;
use crate::mahjong::{Hand, Kind, Players, Riichi, Tile, Win};
use crate::text::{Text, t};
use crate::trainer::exercises::LitTiles;
use crate::ui::components::WrapperProps;
use crate::ui::context::use_text;

/// Face-down tiles fill the dead wall up to this length.
const WALL_LENGTH: usize = 3;
/// With more indicators there is no room to show the dora beside each.
const MOST_POINTED: usize = 4;

/// The green table surface. In a run it fills the space above the dock; elsewhere it fits its content.
#[component]
pub(crate) fn Felt(props: &WrapperProps) -> Html {
    html! { <div class={classes!("felt", "on-felt", props.class.clone())}>{ props.children.clone() }</div> }
}

/// The felt with a hand's situation, and under that its tiles however they are laid out. A question and its feedback
/// both have this shape, so going from one to the other leaves the cloth and the situation in place.
pub(crate) fn table(hand: &Hand, answered: bool, laid_out: Html) -> Html {
    html! { <Felt><Situation hand={hand.clone()} {answered} />{ laid_out }</Felt> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SituationProps {
    pub hand: Hand,
    /// Whether to show the dora that each indicator points to.
    #[prop_or_default]
    pub answered: bool,
}

/// The winds, honba, number of players, riichi, flags and indicators.
#[component]
pub(crate) fn Situation(SituationProps { hand, answered }: &SituationProps) -> Html {
    let text = use_text();
    let (dora, ura) = (hand.dora_indicators(), hand.ura_indicators());
    let pointing = *answered && dora.len() + ura.len() <= MOST_POINTED;
    let crowded = dora.len() + ura.len() > if pointing { 2 } else { 2 * WALL_LENGTH };
    let pointing = pointing.then_some(hand.players());
    let riichi = hand.riichi();
    let seat = html! {
        <>
            { text.wind(hand.seat()) }{ " " }
            <small class={classes!(hand.is_dealer().then_some("dealer"))}>
                { term(Term::Dealer, text.role(hand.is_dealer())) }
            </small>
        </>
    };
    html! {
        <div class="situation">
            <dl class="plate">
                { plate_entry(Term::Round, t!(text, "felt-round"), "round", hand.round().name(), text.wind(hand.round()).into()) }
                { plate_entry(Term::Seat, t!(text, "felt-seat"), "seat", hand.seat().name(), seat) }
                if hand.honba() > 0 {
                    { plate_count(Term::Honba, t!(text, "felt-honba"), "honba", hand.honba()) }
                }
                if hand.players() == Players::Three {
                    { plate_count(Term::ThreePlayers, t!(text, "felt-players"), "players", hand.players().count()) }
                }
            </dl>
            <ul class="declared">
                <li
                    class={if riichi == Riichi::None { "no-riichi" } else { "riichi" }}
                    data-fact="riichi"
                    data-value={riichi.name()}
                >
                    { term(Term::Riichi, text.riichi(riichi)) }
                </li>
                for flag in hand.flags() {
                    <li class="flag" data-fact="flag" data-value={flag.name()}>
                        { term(Term::Yaku(flag.into()), text.flag(flag)) }
                    </li>
                }
            </ul>
            <div class={classes!("walls", crowded.then_some("crowded"))}>
                { wall("dora", Term::Indicator, t!(text, "felt-dora-indicators", count = dora.len()), dora, pointing) }
                { wall("ura", Term::Ura, t!(text, "felt-ura-indicators", count = ura.len()), ura, pointing) }
            </div>
        </div>
    }
}

fn term(term: Term, words: String) -> Html {
    html! { <TermButton {term}>{ words }</TermButton> }
}

/// One entry of a `.plate`: its label over what is `shown`, which has this `data-fact` and `data-value`.
pub(crate) fn plate_entry(
    meaning: Term,
    label: String,
    fact: &'static str,
    value: &str,
    shown: Html,
) -> Html {
    html! { <div><dt>{ term(meaning, label) }</dt><dd data-fact={fact} data-value={value.to_owned()}>{ shown }</dd></div> }
}

/// The same, for a number.
pub(crate) fn plate_count(meaning: Term, label: String, fact: &'static str, count: u8) -> Html {
    plate_entry(meaning, label, fact, &count.to_string(), count.into())
}

/// A labelled row of indicators. With `pointing`, each has its dora for that number of players beside it.
fn wall(
    part: &'static str,
    meaning: Term,
    label: String,
    indicators: &[Tile],
    pointing: Option<Players>,
) -> Option<Html> {
    let face_down = if pointing.is_some() { 0 } else { WALL_LENGTH.saturating_sub(indicators.len()) };
    (!indicators.is_empty()).then(|| {
        html! {
            <div class="wall">
                <span class="wall-label">{ term(meaning, label.clone()) }</span>
                <span class="tiles" role="group" aria-label={label} data-part={part}>
                    for &tile in indicators {
                        <TileView {tile} />
                    }
                    for _ in 0..face_down {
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
    })
}

#[derive(PartialEq, Properties)]
pub(crate) struct DealtHandProps {
    pub hand: Hand,
    /// The closed tiles in the order to draw them, where that is not sorted.
    pub order: Option<Vec<Tile>>,
    pub one_row: bool,
    #[prop_or_default]
    pub lit: LitTiles,
    /// What stands in the place of the winning tile and its label, while that is still to come.
    #[prop_or_default]
    pub awaited: Option<Html>,
}

/// The hand as it is laid down, with no gap between its closed tiles.
#[component]
pub(crate) fn DealtHand(DealtHandProps { hand, order, one_row, lit, awaited }: &DealtHandProps) -> Html {
    let text = use_text();
    let tiles = order.as_deref().unwrap_or(hand.concealed());
    let rows = if *one_row { vec![tiles] } else { closed_rows(tiles) };
    let mut to_light = lit.concealed.clone();
    let mut closed = |&tile: &Tile| {
        let lit =
            to_light.iter().position(|&kind| kind == tile.kind()).map(|at| to_light.remove(at)).is_some();
        html! { <TileView {tile} {lit} /> }
    };
    html! {
        <Room class="dealt" pieces={Shape::dealt(hand, &rows)}>
            <span role="group" aria-label={t!(text, "felt-closed-tiles")} data-part="concealed">
                for row in rows {
                    <span class="tiles">{ for row.iter().map(&mut closed) }</span>
                }
            </span>
            <span class="win">
                if let Some(awaited) = awaited {
                    { awaited.clone() }
                } else {
                    { win_label(&text, hand) }
                    <span class="tiles" data-part="win"><TileView tile={hand.win_tile()} winning=true lit={lit.win_tile} /></span>
                }
            </span>
            for (index, meld) in hand.melds().iter().enumerate() {
                <MeldView meld={meld.clone()} lit={lit.meld == Some(index)} />
            }
            if hand.kita() > 0 {
                { pulled_norths(&text, (0..hand.kita()).map(|_| html! { <TileView tile={Tile::from(Kind::NORTH)} /> }).collect()) }
            }
        </Room>
    }
}

/// The pulled Norths, with a label so that they are not taken for a pon.
pub(super) fn pulled_norths(text: &Text, tiles: Html) -> Html {
    html! {
        <span class="kita">
            <span class="kita-label">{ term(Term::Kita, t!(text, "felt-kita")) }</span>
            <span class="tiles meld" role="group" aria-label={t!(text, "pulled-norths")} data-part="kita">{ tiles }</span>
        </span>
    }
}

pub(super) fn win_label(text: &Text, hand: &Hand) -> Html {
    let win = hand.win();
    let label = term(if win == Win::Ron { Term::Ron } else { Term::Tsumo }, text.win(win));
    html! { <span class="win-label" data-fact="win" data-value={win.name()}>{ label }</span> }
}
