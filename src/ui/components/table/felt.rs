//! All that the table shows. Nothing here is given a level or a score, so none of it can be hidden or give a hint.

use yew::prelude::*;

use super::layout::{Shape, closed_rows};
use super::room::Room;
use super::{MeldView, TermButton, TileView};
use crate::hands::explain::Term;
use crate::mahjong::{Flag, Hand, Kind, Players, Riichi, Tile, Win};
use crate::scoring::Yaku;
use crate::text::{Text, t};
use crate::trainer::exercises::LitTiles;
use crate::ui::context::use_text;

/// Face-down tiles fill the dead wall up to this length.
const WALL_LENGTH: usize = 3;
/// With more indicators there is no room to show the dora beside each.
const MOST_POINTED: usize = 4;

#[derive(PartialEq, Properties)]
pub(crate) struct FeltProps {
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// The green table surface. In a run it fills the space above the dock; elsewhere it fits its content.
#[component]
pub(crate) fn Felt(props: &FeltProps) -> Html {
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
    html! {
        <div class="situation">
            <dl class="plate">
                <div>
                    <dt>{ term(Term::Round, t!(text, "felt-round")) }</dt>
                    <dd data-fact="round" data-value={hand.round().name()}>{ text.wind(hand.round()) }</dd>
                </div>
                <div>
                    <dt>{ term(Term::Seat, t!(text, "felt-seat")) }</dt>
                    <dd data-fact="seat" data-value={hand.seat().name()}>
                        { text.wind(hand.seat()) }{ " " }
                        <small class={classes!(hand.is_dealer().then_some("dealer"))}>
                            { term(Term::Dealer, text.role(hand.is_dealer())) }
                        </small>
                    </dd>
                </div>
                if hand.honba() > 0 {
                    <div>
                        <dt>{ term(Term::Honba, t!(text, "felt-honba")) }</dt>
                        <dd data-fact="honba" data-value={hand.honba().to_string()}>{ hand.honba() }</dd>
                    </div>
                }
                if hand.players() == Players::Three {
                    <div>
                        <dt>{ term(Term::ThreePlayers, t!(text, "felt-players")) }</dt>
                        <dd data-fact="players" data-value="3">{ hand.players().count() }</dd>
                    </div>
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
                    <li class="flag" data-fact="flag" data-value={flag.name()}>{ flag_label(&text, flag) }</li>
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

fn flag_label(text: &Text, flag: Flag) -> Html {
    let yaku = match flag {
        Flag::Ippatsu => Yaku::Ippatsu,
        Flag::Haitei => Yaku::Haitei,
        Flag::Houtei => Yaku::Houtei,
        Flag::Rinshan => Yaku::Rinshan,
        Flag::Chankan => Yaku::Chankan,
        Flag::Tenhou => Yaku::Tenhou,
        Flag::Chiihou => Yaku::Chiihou,
    };
    term(Term::Yaku(yaku), text.flag(flag))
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
    #[prop_or_default]
    pub order: Option<Vec<Tile>>,
    #[prop_or_default]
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
