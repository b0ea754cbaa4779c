//! Help before the answer: the hints, and the step of "Show me" that the chain does not cover.

use crate::hands::dealing::Question;
use crate::hands::explain::Term;
use crate::mahjong::{Hand, Win};
use crate::scoring::{Dora, Limit, Scored};
use crate::text::{Text, t};
use crate::trainer::settings::{Difficulty, Hint, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HintChip {
    pub hint: Hint,
    pub text: String,
    /// A yaku's other name, for a beginner.
    pub gloss: Option<String>,
    pub term: Term,
}

impl Text {
    /// One chip for each yaku, then the han and the fu, then the dora, as far as `difficulty` shows them.
    pub fn hints(&self, question: &Question, difficulty: Difficulty) -> Vec<HintChip> {
        let scored = question.scored();
        let glossed = difficulty.level() == Some(Level::Intro) && self.romaji;
        let chips = |hint| {
            let chip = |text, term| vec![HintChip { hint, text, gloss: None, term }];
            match hint {
                Hint::Yaku => Vec::from_iter(scored.yaku().map(|(yaku, _)| {
                    let term = Term::Yaku(yaku);
                    HintChip {
                        hint,
                        text: self.yaku(yaku),
                        gloss: self.term_alias(term).filter(|_| glossed),
                        term,
                    }
                })),
                Hint::Han if scored.yakuman() > 0 => {
                    chip(self.yakuman(scored.yakuman()), Term::Limit(Limit::Yakuman))
                }
                Hint::Han => chip(self.han(scored.han()), Term::Han),
                // Beside "Yakuman", fu would only suggest that they matter.
                Hint::Fu if scored.yakuman() > 0 && difficulty.hints.contains(Hint::Han) => Vec::new(),
                Hint::Fu if scored.fu() == 0 => chip(t!(self, "chip-no-fu"), Term::Fu),
                Hint::Fu => chip(self.fu(scored.fu()), Term::Fu),
                Hint::Dora => {
                    chip(self.dora_hint(question, difficulty.hints.contains(Hint::Han)), Term::Dora)
                }
            }
        };
        let order = if self.fu_comes_first() {
            [Hint::Yaku, Hint::Fu, Hint::Han, Hint::Dora]
        } else {
            [Hint::Yaku, Hint::Han, Hint::Fu, Hint::Dora]
        };
        order.into_iter().filter(|&hint| difficulty.hints.contains(hint)).flat_map(chips).collect()
    }

    /// The number of dora. If the han are shown too, it also says whether they include the dora.
    fn dora_hint(&self, question: &Question, beside_han: bool) -> String {
        match Dora::of(question.hand()).total() {
            count if count == 0 || !beside_han => t!(self, "chip-dora", count = count),
            count if question.scored().yakuman() > 0 => t!(self, "chip-dora-uncounted", count = count),
            count => t!(self, "chip-dora-included", count = count),
        }
    }

    /// Where to look in the table, and what to add. It leaves the number to the player.
    pub fn show_row(&self, hand: &Hand, scored: &Scored) -> String {
        let cell = self.value(scored);
        let mut steps = vec![t!(self, "working-find", winner = self.winner(scored.winner()), cell = cell)];
        let points = scored.payment().amounts()[0] - scored.payment_before_honba().amounts()[0];
        steps.extend((points > 0).then(|| match hand.win() {
            Win::Ron => t!(self, "working-add-honba", points = points),
            Win::Tsumo => t!(self, "working-add-honba-each", points = points),
        }));
        self.sentences(steps)
    }
}
