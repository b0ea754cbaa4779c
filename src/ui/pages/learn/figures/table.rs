//! Worked examples, laid out as a question would be, with all that they count.

use yew::prelude::*;

use crate::hands::dealing::Question;
use crate::hands::explain::Chain;
use crate::hands::slips::Diagnosis;
use crate::text::Text;
use crate::trainer::course::Card;
use crate::trainer::exercises::Overtake;
use crate::ui::components::table::{
    ChainView, Felt, GroupedHand, Scoreboard, Situation, SituationProps, last_hand_plate,
};

pub(super) fn hand(text: &Text, card: &Card, question: &Question) -> Html {
    let (hand, scored) = (question.hand(), question.scored());
    let mut chain = Chain::new(question, &Diagnosis::Right);
    chain.by_pattern = card.goes_by_pattern();
    let mut lines = text.chain(&chain);
    lines.retain(|line| card.working.contains(line.link));
    html! {
        <>
            <Felt class="figure shown-hand">
                <Situation hand={hand.clone()} most_pointed={SituationProps::POINTED_AT_MOST} />
                <GroupedHand hand={hand.clone()} scored={scored.clone()} fu={card.captions()} lit={card.lit} />
                if card.says {
                    <q class="bubble">{text.spoken(hand, scored)}</q>
                }
            </Felt>
            if !lines.is_empty() {
                <ChainView {lines} />
            }
        </>
    }
}

pub(super) fn gap(text: &Text, asked @ &Overtake { standings, gap, way, .. }: &Overtake) -> Html {
    let (seat, rival) = (gap.seat(), gap.rival());
    html! {
        <Felt class="figure shown-gap">
            {last_hand_plate(text, standings.table())}
            <Scoreboard {standings} {seat} {rival} />
            <p class="gap-win">{text.after_win(&standings, gap, way, asked.key())}</p>
            <Scoreboard standings={standings.after(gap, way, asked.key())} {seat} {rival} before={standings} />
        </Felt>
    }
}
