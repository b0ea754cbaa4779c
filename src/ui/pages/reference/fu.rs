//! How fu are counted: the shortcuts, every source, and examples.

use yew::prelude::*;

use crate::hands::dealing::Question;
use crate::hands::explain::Shortcut;
use crate::hands::typed::fu_examples;
use crate::mahjong::{Kind, MeldKind};
use crate::scoring::{Exposure, Group, Shape, group_fu};
use crate::text::{Text, t};
use crate::ui::components::table::{Felt, GroupedHand};
use crate::ui::components::{Card, Section, prose_items};
use crate::ui::context::{use_services, use_settings, use_text};

#[component]
pub(super) fn FuSheet() -> Html {
    let (text, settings, services) = (use_text(), use_settings(), use_services());
    let rules = settings.rules.scoring();
    html! {
        <>
            <div class="long-second">
                <Section title={t!(text, "fu-shortcuts")}>
                    <Card><ol class="points">{prose_items(&Shortcut::ALL.map(|shortcut| text.shortcut(shortcut)))}</ol></Card>
                </Section>
                <Section title={t!(text, "fu-in-full")}>
                    <Card><ul class="points">{prose_items(&text.fu_rules(rules))}</ul></Card>
                </Section>
                <Section title={t!(text, "groups")}>
                    <Card class="table-card">{group_table(&text)}</Card>
                </Section>
            </div>
            <Section title={t!(text, "fu-examples")}>
                <div class="columns">
                    {for fu_examples(&*services.engine, rules).iter().map(|question| example(&text, question))}
                </div>
            </Section>
        </>
    }
}

pub(super) fn group_table(text: &Text) -> Html {
    let rows = [
        (t!(text, "open-triplet"), Shape::Triplet, Exposure::Called),
        (t!(text, "concealed-triplet"), Shape::Triplet, Exposure::Concealed),
        (text.meld(MeldKind::OpenKan), Shape::Kan, Exposure::Called),
        (text.meld(MeldKind::ClosedKan), Shape::Kan, Exposure::Concealed),
    ];
    html! {
        <table class="data-table" aria-label={t!(text, "groups")}>
            <thead>
                <tr>
                    <td />
                    <th scope="col">{t!(text, "simples")}</th>
                    <th scope="col">{t!(text, "terminals")}</th>
                </tr>
            </thead>
            <tbody>
                for (name, shape, exposure) in rows {
                    <tr>
                        <th scope="row">{name}</th>
                        for first in [Kind::MAN_ONE.plus(1), Kind::MAN_ONE] {
                            <td>{text.fu(group_fu(Group { shape, first, exposure }))}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn example(text: &Text, question: &Question) -> Html {
    let (hand, scored) = (question.hand(), question.scored());
    html! {
        <Card class="example">
            <div class="example-heading">
                <b>{text.fu_sum(scored)}</b>
                <span class="dim small">
                    {t!(text, "fu-example-winds", round = text.round(hand.round()), seat = text.seat(hand.seat()))}
                </span>
            </div>
            <Felt><GroupedHand hand={hand.clone()} scored={scored.clone()} /></Felt>
        </Card>
    }
}
