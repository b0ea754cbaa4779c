//! What the player is told beyond the table: the level's hints, and the steps that "Show me" has opened.

use enumset::EnumSet;
use yew::prelude::*;

use super::{ChainView, TableRowView, TermButton, use_presence};
use crate::hands::dealing::Question;
use crate::hands::explain::{Chain, Link, TableRow};
use crate::hands::slips::Diagnosis;
use crate::named::Named;
use crate::text::HintChip;
use crate::trainer::exercises::Step;
use crate::trainer::settings::{Difficulty, Hint};
use crate::ui::components::prose;
use crate::ui::context::use_text;

/// A sum of han with more parts is hidden while the table's row is shown, whose sentence repeats the total.
const LONGEST_SUM_BESIDE_ROW: usize = 4;

#[derive(PartialEq, Properties)]
pub(crate) struct HelpProps {
    pub question: Question,
    pub difficulty: Difficulty,
    /// Those of the level's hints that suit what is asked.
    pub hints: EnumSet<Hint>,
    pub revealed: EnumSet<Step>,
}

#[component]
pub(crate) fn Help(&HelpProps { ref question, difficulty, hints, revealed }: &HelpProps) -> Html {
    let (text, presence) = (use_text(), use_presence());
    let (hand, scored) = (question.hand(), question.scored());
    // A revealed step repeats what its hints said, so they are hidden.
    let hints = revealed.iter().fold(hints, |hints, step| hints - step.hints());
    let chips = text.hints(question, difficulty);
    let on_row = revealed.contains(Step::Row);
    let glossed = !on_row && chips.iter().any(|chip| chip.gloss.is_some());
    let chips = chips.into_iter().filter(|chip| hints.contains(chip.hint));
    let (yaku, counts): (Vec<_>, Vec<_>) = chips.partition(|chip| chip.hint == Hint::Yaku);

    let mut chain = Chain::new(question, &Diagnosis::Right);
    chain.by_pattern = true;
    let mut lines = if revealed.is_empty() { Vec::new() } else { text.chain(&chain) };
    lines.retain(|line| match line.link {
        Link::Han => revealed.contains(Step::Han) && !(on_row && line.parts.len() > LONGEST_SUM_BESIDE_ROW),
        Link::Fu => revealed.contains(Step::Fu),
        Link::Pays => false,
    });
    html! {
        <div class="help-lines">
            if !yaku.is_empty() {
                <p class="hint-line yaku" data-hint={presence.tag("yaku")}>{ for yaku.into_iter().map(|chip| hint(chip, None)) }</p>
            }
            <div class="opened" aria-live="polite">
                if !lines.is_empty() {
                    <ChainView {lines} {glossed} hinting=true />
                }
                if on_row {
                    <p class="gloss">{ prose(&text.show_row(hand, scored)) }</p>
                    <TableRowView row={TableRow::new(scored)} />
                }
            </div>
            if !counts.is_empty() {
                <p class="hint-line count">
                    for chip in counts {
                        { hint(chip.clone(), presence.tag(chip.hint.name())) }
                    }
                </p>
            }
        </div>
    }
}

fn hint(chip: HintChip, name: Option<&'static str>) -> Html {
    html! {
        <span class={(chip.hint == Hint::Dora).then_some("of-dora")} data-hint={name}>
            <TermButton term={chip.term}>{ chip.text }</TermButton>
            if let Some(gloss) = chip.gloss {
                { " " }<span class="gloss">{ gloss }</span>
            }
            { " " }
        </span>
    }
}
