//! The share of wins that the player can price.

use yew::prelude::*;

use super::headline;
use crate::text::{Text, t};
use crate::trainer::coach::Covered;

pub(crate) fn covered_summary(text: &Text, covered: &Covered) -> Html {
    let percent = covered.now;
    let words = if covered.is_lower_bound {
        t!(text, "covered-at-least", percent = percent)
    } else if covered.of_four_players {
        t!(text, "covered-of-four", percent = percent)
    } else {
        t!(text, "covered", percent = percent)
    };
    html! {
        <>
            <h2 class="covered" data-covered={percent.to_string()}>{headline(&words, &format!("{percent}%"))}</h2>
            <progress class="meter" value={percent.to_string()} max="100" aria-hidden="true" />
        </>
    }
}

/// What a lesson would add to it, if that comes to a point.
pub(crate) fn gain_badge(text: &Text, gain: Option<&u64>) -> Option<Html> {
    let &percent = gain.filter(|&&percent| percent > 0)?;
    let label = t!(text, "lesson-adds", percent = percent);
    Some(html! { <span class="gain" role="img" aria-label={label}>{format!("+{percent}%")}</span> })
}
