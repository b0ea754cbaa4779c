//! Everyone's score, from first place down.

use yew::prelude::*;

use super::Presence;
use super::situation::plate_honba;
use super::{TermButton, TileView};
use crate::hands::explain::Term;
use crate::hands::overtake::{Standings, Table};
use crate::mahjong::{Tile, Wind};
use crate::text::{Text, t};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(crate) struct ScoreboardProps {
    pub standings: Standings,
    /// The user's own seat.
    pub seat: Wind,
    pub rival: Wind,
    /// The scores before a win, to show what it moved.
    #[prop_or_default]
    pub before: Option<Standings>,
}

#[component]
pub(crate) fn Scoreboard(&ScoreboardProps { standings, seat: own, rival, before }: &ScoreboardProps) -> Html {
    let text = use_text();
    let mut seats = standings.seats().to_vec();
    tiny_sort::stable::sort_by_key(&mut seats, |&seat| standings.place(seat));
    let entry = |seat: Wind| {
        let score = standings.score(seat);
        let moved = before.map(|before| score - before.score(seat)).filter(|&moved| moved != 0);
        let role = (seat == own).then_some("seat").or((seat == rival).then_some("rival"));
        html! {
            <li data-fact={role} data-value={role.map(|_| seat.name())}>
                <span class="scoreboard-wind" aria-hidden="true">
                    <TileView tile={Tile::from(seat.kind())} picture=true />
                </span>
                <span class="scoreboard-who">
                    <span class="scoreboard-place">{ text.place_of(&standings, seat) }</span>{ " " }
                    <b>{ text.player(seat) }</b>{ " " }
                </span>
                <span class="scoreboard-roles">
                    if seat == own {
                        <small class="you">{ t!(text, "scoreboard-you") }</small>{ " " }
                    }
                    if seat == Wind::East {
                        <small class="dealer">{ text.role(true) }</small>{ " " }
                    }
                </span>
                <b class="scoreboard-score" data-score={score.to_string()}>{ signed(score.to_string()) }</b>
                if before.is_some() {
                    { " " }<span class="scoreboard-moved">{ moved.map(|moved| signed(format!("{moved:+}"))) }</span>
                }
            </li>
        }
    };
    let label = if before.is_some() { t!(text, "scores-afterwards") } else { t!(text, "scores") };
    html! { <ul class="scoreboard" aria-label={label}>{ for seats.into_iter().map(entry) }</ul> }
}

/// With a minus sign that a screen reader says.
fn signed(number: String) -> String {
    number.replace('-', "−")
}

/// The round, the sticks and the honba of the last hand.
pub(crate) fn last_hand_plate(text: &Text, Table { players, honba, sticks }: Table) -> Html {
    let round = t!(text, "south-hand", number = players.count());
    html! {
        <div class="situation">
            <div class="plate">
                <p>
                    <b data-fact="round" data-value={Wind::South.name()}>{ round }</b>
                    <small><TermButton term={Term::AllLast}>{ text.term(Term::AllLast) }</TermButton></small>
                </p>
                <p>
                    <b data-fact="sticks" data-value={sticks.to_string()}>{ sticks }</b>
                    <small><TermButton term={Term::Stick}>{ t!(text, "sticks") }</TermButton></small>
                </p>
                { plate_honba(text, Presence::Shown, honba, players, Html::default()) }
            </div>
        </div>
    }
}
