//! A hand regrouped into its reading, with what each group earned.

use yew::prelude::*;

use super::felt::{pulled_norths, win_label};
use super::layout::Shape;
use super::room::Room;
use super::tile::meld_group;
use super::{TermButton, TileView, table, use_open_term};
use crate::hands::dealing::Question;
use crate::hands::explain::{Block, Chain, Focus, Part, Regrouped, Term};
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
}

/// While the card of a yaku or a kind of dora is open, the tiles that have no part in it are dimmed.
#[component]
pub(crate) fn GroupedHand(GroupedHandProps { hand, scored, blamed, fu }: &GroupedHandProps) -> Html {
    let (text, open) = (use_text(), use_open_term());
    let mut sources = Focus::all(scored).into_iter().map(|(focus, _)| focus);
    let lit = sources.find(|&focus| open == Some(Term::from(focus)));
    let regrouped = Regrouped::new(hand, scored);

    let captioned = |shape: Shape, top: Html, parts: &[Part]| {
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
        let shape = shape.captioned(lines.iter().map(|(line, ..)| line.as_str()));
        let view = html! {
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
        };
        (shape, view)
    };
    let draw = |block: &Block| {
        let halves = block.pieces.chunks(LONGEST_BLOCK).enumerate().map(|(half, pieces)| {
            let tiles = pieces.iter().map(|&piece| {
                let dimmed = lit.is_some_and(|focus| !regrouped.lights(focus, block, piece));
                html! { <TileView tile={piece.tile} pose={piece.pose} winning={piece.winning} gold={piece.dora} {dimmed} /> }
            });
            let tiles = match block.meld {
                Some(kind) => meld_group(&text, kind, tiles.collect()),
                None => html! { <span class="tiles">{ for tiles }</span> },
            };
            let shape = Shape::group(pieces.iter().map(|piece| piece.pose), block.meld.is_some());
            captioned(shape, tiles, if half == 0 { &block.parts } else { &[] })
        });
        halves.collect::<Vec<_>>()
    };

    let (melds, closed): (Vec<&Block>, Vec<&Block>) =
        regrouped.blocks.iter().partition(|block| block.meld.is_some());
    let win = captioned(Shape::win_label(), win_label(&text, hand), regrouped.win.as_slice());
    let kita = regrouped.kita.as_ref().map(|block| {
        let dimmed = lit.is_some_and(|focus| !regrouped.lights_kita(focus));
        let tiles = block
            .pieces
            .iter()
            .map(|piece| html! { <TileView tile={piece.tile} gold={piece.dora} {dimmed} /> });
        captioned(Shape::kita(hand.kita()), pulled_norths(&text, tiles.collect()), &block.parts)
    });
    let aside = melds.into_iter().flat_map(draw).chain(kita);
    let (pieces, blocks): (Vec<Shape>, Vec<Html>) =
        closed.into_iter().flat_map(draw).chain([win]).chain(aside).unzip();
    html! { <Room class="grouped" {pieces}>{ for blocks }</Room> }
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

/// The whole table once the answer is known. The diagnosis marks the caption that the answer missed, and only the
/// kinds of `fu` given have captions.
pub(crate) fn explained_table(question: &Question, diagnosis: &Diagnosis, fu: &[FuReason]) -> Html {
    let (hand, chain) = (question.hand(), Chain::new(question, diagnosis));
    let regrouped = Regrouped::new(hand, question.scored());
    let captions =
        regrouped.blocks.iter().chain(&regrouped.kita).flat_map(|block| &block.parts).chain(&regrouped.win);
    let blamed: Vec<Part> = captions.copied().filter(|&part| chain.blames(part)).collect();
    let grouped = html! { <GroupedHand hand={hand.clone()} scored={question.scored().clone()} {blamed} fu={fu.to_vec()} /> };
    table(hand, true, grouped)
}
