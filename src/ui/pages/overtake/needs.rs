//! The cheapest ron from each player and the cheapest tsumo that take one place, with the scores afterwards.

use yew::prelude::*;

use crate::hands::overtake::{COMMON_FU, Goal, Need};
use crate::mahjong::{Ruleset, Wind};
use crate::ui::components::Section;
use crate::ui::components::table::{Felt, Scoreboard};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(super) struct NeedsProps {
    pub goal: Goal,
    pub rules: Ruleset,
}

#[component]
pub(super) fn Needs(&NeedsProps { goal, rules }: &NeedsProps) -> Html {
    let text = use_text();
    let Some(gap) = goal.gap() else { return Html::default() };
    let answer = |discarder: Option<Wind>| {
        let need = goal.need(discarder, rules, COMMON_FU);
        let (win, name) = (text.win_from(discarder), discarder.map_or("tsumo", Wind::name));
        let outcomes = text.place_outcomes(goal, discarder, &need);
        let Ok(Need { price, .. }) = need else {
            return html! { <><h3>{win}</h3><p data-need={name}>{outcomes}</p></> };
        };
        let sentences = [outcomes].into_iter().chain(text.rarer_need(goal, discarder, rules));
        let after = goal.after(discarder, price.payment);
        let rival = goal.lead(&after).map_or(gap.rival(), |lead| lead.over);
        html! {
            <>
                <h3>{win}{" "}<strong data-need={name}>{text.payment(price.payment)}</strong></h3>
                <p class="need-count">{text.reaching(&price, rules)}</p>
                <Scoreboard standings={after} seat={gap.seat()} {rival} before={goal.standings()} />
                <p>{text.sentences(sentences)}</p>
            </>
        }
    };
    html! {
        <Section title={text.goal(goal, gap)}>
            <div class="needs">
                for discarder in goal.discarders() {
                    <Felt class="need">{answer(discarder)}</Felt>
                }
            </div>
        </Section>
    }
}
