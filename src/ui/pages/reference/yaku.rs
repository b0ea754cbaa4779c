//! Every yaku, by value, with an example.

use std::collections::BTreeMap;

use yew::prelude::*;

use crate::hands::dealing::Question;
use crate::hands::explain::{Block, Focus, Regrouped, Term};
use crate::hands::typed::yaku_example;
use crate::mahjong::Pose;
use crate::scoring::Yaku;
use crate::text::t;
use crate::ui::components::table::{CssProperty, TileView};
use crate::ui::components::{Card, Section};
use crate::ui::context::{use_services, use_settings, use_text};

#[component]
pub(super) fn YakuSheet() -> Html {
    let (text, settings) = (use_text(), use_settings());
    let mut by_han = BTreeMap::<u8, Vec<Yaku>>::new();
    for &yaku in Yaku::ALL {
        let han = yaku.han(false, settings.rules.scoring()).min(Yaku::YAKUMAN_HAN);
        by_han.entry(han).or_default().push(yaku);
    }
    let title = |han| match han {
        Yaku::YAKUMAN_HAN => t!(text, "yaku-of-yakuman"),
        _ => t!(text, "yaku-of-han", han = han),
    };
    html! {
        for (han, all) in by_han {
            <Section title={title(han)}>
                <div class="columns">
                    for yaku in all {
                        <YakuCard {yaku} />
                    }
                </div>
            </Section>
        }
    }
}

#[derive(PartialEq, Properties)]
struct YakuCardProps {
    yaku: Yaku,
}

#[component]
fn YakuCard(&YakuCardProps { yaku }: &YakuCardProps) -> Html {
    let (text, settings, services) = (use_text(), use_settings(), use_services());
    let rules = settings.rules.scoring();
    let [closed, open] = [false, true].map(|open| yaku.han(open, rules));
    let mut value =
        if yaku.is_yakuman() { text.yakuman(closed / Yaku::YAKUMAN_HAN) } else { text.han(closed) };
    if !yaku.occurs_with(settings.rules.players()) {
        value = t!(text, "four-players-only");
    } else if yaku.needs_closed_hand(rules) {
        value = t!(text, "closed-only", han = value);
    } else if open < closed {
        value = t!(text, "open-han", closed = value, open = text.han(open));
    }
    let (name, alias) = (text.yaku(yaku), text.yaku_alias(yaku));
    html! {
        <Card class="example yaku-example">
            <div class="example-heading">
                <h3>
                    {&name}
                    if alias != name {
                        {" "}<span class="dim" lang="en">{alias}</span>
                    }
                </h3>
                <span class="badge">{value}</span>
            </div>
            <p class="small">{text.term_meaning(Term::Yaku(yaku), rules, settings.rules.players())}</p>
            if let Some(example) = yaku_example(&*services.engine, yaku, rules) {
                <ExampleLine {example} {yaku} />
            }
        </Card>
    }
}

#[derive(PartialEq, Properties)]
struct ExampleLineProps {
    example: Question,
    yaku: Yaku,
}

/// The hand in its groups on one line, with the tiles that make the yaku standing out.
#[component]
fn ExampleLine(ExampleLineProps { example, yaku }: &ExampleLineProps) -> Html {
    let regrouped = Regrouped::new(example.hand(), example.scored());
    let pieces = regrouped.blocks.iter().flat_map(|block| &block.pieces);
    // In thirds of a tile, which is also the gap between groups.
    let width = pieces.map(|piece| if piece.pose == Pose::Sideways { 4 } else { 3 }).sum::<usize>();
    let (across, node) = (format!("{:.2}", (width + regrouped.blocks.len()) as f32 / 3.0), use_node_ref());
    let group = |block: &Block| {
        html! {
            <span class="tiles">
                for &piece in &block.pieces {
                    <TileView
                        tile={piece.tile}
                        pose={piece.pose}
                        winning={piece.winning}
                        dimmed={!regrouped.lights(Focus::Yaku(*yaku), block, piece)}
                        picture=true
                    />
                }
            </span>
        }
    };
    html! {
        <div class="example-line on-felt">
            <span class="hand-strip" ref={&node}>
                <CssProperty of={node.clone()} name="--across" value={across} />
                <span class="hand-strip-row">{for regrouped.blocks.iter().map(group)}</span>
            </span>
        </div>
    }
}
