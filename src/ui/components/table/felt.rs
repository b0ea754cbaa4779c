//! The cloth, and the table that a question lays on it.

use yew::prelude::*;

use super::dealt::{DealtHand, DealtHandProps};
use super::{Situation, SituationProps};
use crate::ui::components::WrapperProps;

/// The green table surface. In a run it fills the space above the dock; elsewhere it fits its content.
#[component]
pub(crate) fn Felt(props: &WrapperProps) -> Html {
    html! { <div class={classes!("felt", "on-felt", props.class.clone())}>{ props.children.clone() }</div> }
}

/// All that the table shows, as one cluster, with any hints `under` it. It is given no level, and no
/// score until the question is over, so none of it can be hidden or give a hint.
pub(crate) fn dealt_table(dealt: DealtHandProps, class: Option<&'static str>, under: Html) -> Html {
    let is_over = dealt.solution.is_some();
    let most_pointed = if is_over { SituationProps::POINTED_IN_PLACE } else { 0 };
    let hand = dealt.hand.clone();
    html! {
        <Felt class={classes!("with-tabletop", class)}>
            <div class="tabletop">
                <Situation {hand} {most_pointed} />
                <DealtHand ..dealt />
                { told(under, is_over) }
            </div>
        </Felt>
    }
}

/// Hints and opened steps. Once the question is over they are unseen but keep their room, so nothing moves.
pub(crate) fn told(lines: Html, is_over: bool) -> Html {
    html! { <div class={classes!("told", is_over.then_some("spent"))}>{ lines }</div> }
}
