//! A hand regrouped into its reading, with what each group earned.

use yew::prelude::*;

use super::Presence;
use super::dealt::{kita_label, open_focus, solved_norths, solved_tile, win_label};
use super::tile::meld_group;
use super::{Felt, Situation, SituationProps, TermButton, TileView, use_open_term};
use crate::hands::dealing::Question;
use crate::hands::explain::{Block, Chain, Focus, LitGroups, Part, Regrouped, Term};
use crate::hands::slips::Diagnosis;
use crate::mahjong::Hand;
use crate::scoring::{FuReason, Scored};
use crate::ui::context::use_text;

/// Thirteen orphans is one block, which is drawn in halves so that it can wrap.
const LONGEST_BLOCK: usize = 7;

#[derive(PartialEq, Properties)]
pub(crate) struct GroupedHandProps {
    pub hand: Hand,
    pub scored: Scored,
    /// What the answer seems to have left out.
    #[prop_or_default]
    pub blamed: Vec<Part>,
    /// The kinds of fu that have a caption.
    #[prop_or_else(|| FuReason::ALL.to_vec())]
    pub fu: Vec<FuReason>,
    #[prop_or_default]
    pub lit: Option<LitGroups>,
}

/// While the card of a yaku or a kind of dora is open, the tiles that have no part in it are dimmed.
#[component]
pub(crate) fn GroupedHand(GroupedHandProps { hand, scored, blamed, fu, lit }: &GroupedHandProps) -> Html {
    let (text, open) = (use_text(), use_open_term());
    let focus = open_focus(scored, open);
    let regrouped = Regrouped::new(hand, scored);

    let captioned = |top: Html, parts: &[Part]| {
        let is_hidden = |part: &Part| matches!(part, Part::Fu(item) if !fu.contains(&item.reason));
        let parts = Vec::from_iter(parts.iter().copied().filter(|part| !is_hidden(part)));
        // Each fu has a line, and all kinds of dora share one.
        let lines = parts.chunk_by(|a, b| matches!((a, b), (Part::Han(..), Part::Han(..))));
        // The lines lie too close for a finger to choose between them, so one at most can be tapped.
        let terms = parts.iter().filter_map(|&part| Some((part, caption_term(part, scored)?)));
        let tappable =
            terms.min_by_key(|&(part, term)| (!blamed.contains(&part), !matches!(term, Term::Wait(_))));
        let lines: Vec<(String, bool, Option<Term>)> = lines
            .map(|line| {
                let term = tappable.filter(|(part, _)| line.contains(part)).map(|(_, term)| term);
                let words = text.list(line.iter().map(|&part| text.caption(part, scored)));
                (words, line.iter().any(|part| blamed.contains(part)), term)
            })
            .collect();
        html! {
            <div class="block">
                { top }
                for (line, missed, term) in lines {
                    <span class={classes!("caption", missed.then_some("missed"))}>
                        if let Some(term) = term {
                            <TermButton {term}>{ line }</TermButton>
                        } else {
                            { line }
                        }
                    </span>
                }
            </div>
        }
    };
    let draw = |block: &Block| {
        let halves = block.pieces.chunks(LONGEST_BLOCK).enumerate().map(|(half, pieces)| {
            let tiles = pieces.iter().map(|&piece| match lit {
                Some(lit) if lit.includes(block) => {
                    html! { <TileView tile={piece.tile} pose={piece.pose} winning={piece.winning} gold={piece.dora} lit=true /> }
                }
                _ => solved_tile(&regrouped, focus, block, piece),
            });
            let tiles = match block.meld {
                Some(kind) => meld_group(&text, Presence::Shown, kind, tiles.collect()),
                None => html! { <span class="tiles">{ for tiles }</span> },
            };
            captioned(tiles, if half == 0 { &block.parts } else { &[] })
        });
        halves.collect::<Vec<_>>()
    };

    let (melds, closed): (Vec<&Block>, Vec<&Block>) =
        regrouped.blocks.iter().partition(|block| block.meld.is_some());
    let win = captioned(win_label(&text, Presence::Shown, hand), regrouped.win.as_slice());
    let kita = regrouped.kita.as_ref().zip(solved_norths(&text, &regrouped, focus)).map(|(block, norths)| {
        captioned(html! { <span class="kita">{ kita_label(&text) }{ norths }</span> }, &block.parts)
    });
    let aside = melds.into_iter().flat_map(draw).chain(kita);
    let blocks = closed.into_iter().flat_map(draw).chain([win]).chain(aside);
    html! { <div class={classes!("hand", "grouped", lit.map(|_| "partly-lit"))}>{ for blocks }</div> }
}

/// The term that a tap on a caption opens. Ron, tsumo and kita have none, as their labels open it already.
fn caption_term(part: Part, scored: &Scored) -> Option<Term> {
    match part {
        Part::Han(Focus::Kita, _) => None,
        Part::Han(focus, _) => Some(focus.into()),
        Part::Fu(item) => Term::of_fu(item.reason, scored),
        _ => None,
    }
}

/// The whole table, regrouped to explain the answer. The diagnosis marks the caption that the answer missed, and only the
/// kinds of `fu` given have captions.
pub(crate) fn explained_table(question: &Question, diagnosis: &Diagnosis, fu: &[FuReason]) -> Html {
    let (hand, chain) = (question.hand(), Chain::new(question, diagnosis));
    let regrouped = Regrouped::new(hand, question.scored());
    let captions =
        regrouped.blocks.iter().chain(&regrouped.kita).flat_map(|block| &block.parts).chain(&regrouped.win);
    let blamed: Vec<Part> = captions.copied().filter(|&part| chain.blames(part)).collect();
    html! {
        <Felt>
            <Situation hand={hand.clone()} most_pointed={SituationProps::POINTED_AT_MOST} />
            <GroupedHand hand={hand.clone()} scored={question.scored().clone()} {blamed} fu={fu.to_vec()} />
        </Felt>
    }
}
