//! The parts of the first question: its table, its three amounts and its verdict.

use yew::prelude::*;

use crate::hands::explain::{Focus, Opener, Priced};
use crate::text::{Text, t};
use crate::trainer::exercises::LitTiles;
use crate::ui::components::table::{DealtHandProps, HandStrip, dealt_table};
use crate::ui::components::{Icon, IconName, prose};

pub(super) fn table(opener: &Opener) -> Html {
    let hand = opener.question.hand().clone();
    let (order, lit) = (hand.concealed().to_vec(), LitTiles::default());
    let dealt = DealtHandProps { hand, order, one_row: false, lit, awaited: None, solution: None };
    dealt_table(dealt, None, Html::default())
}

pub(super) fn amounts(text: &Text, opener: &Opener, choose: &Callback<u32>) -> Html {
    html! {
        <div class="amounts" role="group" aria-labelledby="prompt" data-ask="payment">
            <h2 id="prompt">{t!(text, "what-does-it-pay")}</h2>
            for option in opener.options {
                <button type="button" class="pressable" data-choice={option.amount().to_string()} onclick={choose.reform(move |_| option.amount())}>
                    {text.payment(option.payment)}
                </button>
            }
        </div>
    }
}

/// The answer and its reason. A right one ends in `if_right`, and a wrong one in what it would have been right for.
pub(super) fn verdict(text: &Text, opener: &Opener, said: Priced, if_right: Html) -> Html {
    let (hand, scored) = (opener.question.hand().clone(), opener.question.scored());
    let right = said.payment == scored.payment();
    let yaku = text.list(Focus::all(scored).into_iter().map(|(focus, _)| text.focus(focus)));
    let count = text.han_fu(scored.han(), scored.fu());
    let reason = if right {
        t!(text, "opener-right", yaku = yaku, count = count)
    } else {
        t!(text, "opener-wrong", yaku = yaku, count = count)
    };
    html! {
        <div class="pitch">
            <HandStrip {hand} />
            <p tabindex="-1" data-focus="" data-verdict={if right { "correct" } else { "wrong" }}>
                <strong>
                    if right {
                        <Icon name={IconName::Tick} />
                    }
                    {text.payment(scored.payment())}
                </strong>
                {" "}{prose(&reason)}
                if !right {
                    {" "}
                    <span class="pitch-miss">
                        <Icon name={IconName::Cross} />
                        {prose(&t!(text, "opener-said", payment = text.payment(said.payment), count = text.han_fu(said.value.han, said.value.fu)))}
                    </span>
                }
            </p>
            if right {
                {if_right}
            }
        </div>
    }
}
