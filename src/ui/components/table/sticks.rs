//! Point sticks, as they lie on a table.

use yew::prelude::*;

use super::Presence;
use super::TermButton;
use super::situation::{plate_honba, plate_seat};
use crate::hands::explain::Term;
use crate::hands::sticks::{Bundle, Exchange, Settlement, Stick};
use crate::mahjong::Players;
use crate::text::{Text, t};

/// Only the picture. A dot is a stroke of no length with round ends.
pub(crate) fn stick_picture(stick: Stick) -> Html {
    const EIGHT: &str = "M48 4h0M56 4h0M64 4h0M72 4h0M48 10h0M56 10h0M64 10h0M72 10h0";
    let (class, large, small) = match stick {
        Stick::TenThousand => {
            ("ten-thousand", "M60 7h0", "M38 4h0M46 4h0M74 4h0M82 4h0M38 10h0M46 10h0M74 10h0M82 10h0")
        }
        Stick::FiveThousand => ("five-thousand", "M60 7h0", "M50 4h0M70 4h0M50 10h0M70 10h0"),
        Stick::Thousand => ("thousand", "M60 7h0", ""),
        Stick::FiveHundred => ("five-hundred", "", EIGHT),
        Stick::Hundred => ("hundred", "", EIGHT),
    };
    html! {
        <svg class={classes!("stick", class)} viewBox="0 0 120 14" aria-hidden="true">
            <rect x="0.5" y="0.5" width="119" height="13" rx="5" />
            <path class="large-dot" d={large} />
            <path class="small-dots" d={small} />
        </svg>
    }
}

/// Each kind once, with its value and its count.
pub(crate) fn pile(bundle: Bundle) -> Html {
    html! {
        <ul class="pile">
            for (stick, count) in bundle.kinds() {
                <li>{ stick_picture(stick) }<span>{ stick.points() }{ " × " }{ count }</span></li>
            }
        </ul>
    }
}

/// A pile under a few words.
pub(crate) fn named_pile(name: Html, bundle: Bundle) -> Html {
    html! { <div class="named-pile"><p>{ name }</p>{ pile(bundle) }</div> }
}

/// What the payer lays down, beside what the winner hands back. Wrong sticks get nothing back.
pub(crate) fn exchange_view(text: &Text, settlement: &Settlement, laid: Bundle, heading: Html) -> Html {
    let Exchange { out, back } = settlement.exchange(laid);
    let (paid, change) = if settlement.given.is_some() { (back, out) } else { (out, back) };
    html! {
        <div class="exchange">
            { heading }
            { named_pile(t!(text, "sticks-paid", points = paid.points()).into(), paid) }
            if change.size() > 0 {
                { named_pile(t!(text, "sticks-change", points = change.points()).into(), change) }
            }
        </div>
    }
}

/// The player's seat, the riichi sticks and the honba markers.
pub(crate) fn settlement_plate(
    text: &Text,
    settlement @ &Settlement { honba, riichi_sticks, .. }: &Settlement,
) -> Html {
    let several = |stick, count| (0..count).map(move |_| stick_picture(stick));
    html! {
        <div class="situation">
            <div class="plate">
                { plate_seat(text, Presence::Shown, settlement.seat(), t!(text, "sticks-your-seat", seat = text.player(settlement.seat()))) }
                <p>
                    if riichi_sticks > 0 {
                        <span class="markers">{ for several(Stick::Thousand, riichi_sticks) }</span>
                        <small data-fact="sticks" data-value={riichi_sticks.to_string()}>
                            <TermButton term={Term::Stick}>{ t!(text, "riichi-stick-count", count = riichi_sticks) }</TermButton>
                        </small>
                    }
                </p>
                { plate_honba(text, Presence::Shown, honba, Players::Four, html! { <span class="markers">{ for several(Stick::Hundred, honba) }</span> }) }
            </div>
        </div>
    }
}
