//! What the views of single counts share: the steps that "Show me" opens, and a tally for the feedback.

use yew::prelude::*;

use super::Scene;
use crate::hands::dealing::Question;
use crate::hands::explain::{Regrouped, Term};
use crate::mahjong::Tile;
use crate::text::{Text, t};
use crate::trainer::exercises::{LitTiles, Step};
use crate::ui::components::table::{DealtHandProps, Solution, TermButton, TileRow, TileView, dealt_table};

impl Scene<'_> {
    pub(super) fn is_over(&self) -> bool {
        self.turn.marking.is_some()
    }

    /// The hand as it is laid down. Once the question is over its dora are lit and its fu marked.
    pub(super) fn dealt(&self, question: &Question) -> DealtHandProps {
        let (hand, marks_fu) = (question.hand(), !self.turn.goes_by_pattern());
        DealtHandProps {
            hand: hand.clone(),
            order: self.config.tile_order(hand),
            one_row: self.one_row,
            lit: LitTiles::default(),
            awaited: None,
            solution: self.is_over().then(|| Solution { scored: question.scored().clone(), marks_fu }),
        }
    }

    /// The table of a question that the fu have no part in, over those of these steps that are open.
    pub(super) fn table_without_fu(&self, question: &Question, steps: &[Step]) -> Html {
        let mut dealt = self.dealt(question);
        dealt.solution = dealt.solution.map(|solution| Solution { marks_fu: false, ..solution });
        dealt_table(dealt, None, help_lines(self.opened(question, steps)))
    }

    /// Those of these steps that "Show me" has opened.
    pub(super) fn opened(&self, question: &Question, steps: &[Step]) -> Html {
        let open = steps.iter().filter(|&&step| self.turn.revealed.contains(step));
        open.map(|&step| step_view(self.text, question, step)).collect()
    }
}

/// Lines at the foot of the felt, which a screen reader hears as they come.
pub(super) fn help_lines(lines: Html) -> Html {
    html! { <div class="help-lines"><div class="opened" aria-live="polite">{ lines }</div></div> }
}

pub(super) fn step_view(text: &Text, question: &Question, step: Step) -> Html {
    let (hand, scored) = (question.hand(), question.scored());
    match step {
        Step::Reading => html! {
            <p class="reading">
                for block in Regrouped::new(hand, scored).blocks {
                    <TileRow tiles={Vec::from_iter(block.pieces.iter().map(|piece| piece.tile))} />
                }
            </p>
        },
        Step::Yaku => html! {
            <p class="hint-line yaku" data-hint="yaku">
                for yaku in scored.yaku_set() {
                    <span><TermButton term={Term::Yaku(yaku)}>{ text.yaku(yaku) }</TermButton>{ " " }</span>
                }
            </p>
        },
        Step::Indicators => {
            let shown = [hand.dora_indicators(), hand.ura_indicators()].concat();
            html! {
                <p class="reading pointing">
                    if shown.is_empty() {
                        { t!(text, "dora-none-shown") }
                    }
                    for tile in shown {
                        <span class="tiles" role="img" aria-label={text.pointing(tile.kind(), hand.players())}>
                            <TileView {tile} picture=true />
                            <span class="points-to">{ "→" }</span>
                            <TileView tile={Tile::from(tile.kind().dora_with(hand.players()))} gold=true picture=true />
                        </span>
                    }
                </p>
            }
        }
        // `Help` draws the first three, and the views that have the others draw those.
        Step::Han | Step::Fu | Step::Row | Step::WaitCount | Step::Swing | Step::Debt | Step::Amount => {
            Html::default()
        }
    }
}

/// One line of a [`tally`].
pub(super) struct TallyLine {
    pub label: Html,
    pub detail: String,
    pub result: String,
    pub broken: bool,
}

impl TallyLine {
    /// A line of plain words, with no mistake marked on it.
    pub fn new(label: String, detail: String, result: String) -> Self {
        Self { label: label.into(), detail, result, broken: false }
    }
}

/// Lines that add up to an answer, drawn as the chain is.
pub(super) fn tally(text: &Text, lines: impl IntoIterator<Item = TallyLine>) -> Html {
    let lines = Vec::from_iter(lines);
    html! {
        <dl class={classes!("chain", "tally", (lines.len() >= 3).then_some("three-lines"))}>
            for line in lines {
                <div class={classes!(line.broken.then_some("broken"))}>
                    <dt>{ line.label }</dt>
                    <dd class="chain-sum">{ line.detail }</dd>
                    <dd class="chain-result">
                        if line.broken {
                            <span class="visually-hidden">{ t!(text, "chain-broken") }</span>
                        }
                        { line.result }
                    </dd>
                </div>
            }
        </dl>
    }
}
