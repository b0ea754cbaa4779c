//! One view for each kind of question. [`view`] is the only place that asks which kind a task is.
//!
//! A view fills the slots of the run's screen from the parts in `components::table`. Those parts bring their own
//! keyboard, and redraw only when their props change.

mod call;
mod dora;
mod fu;
mod fu_part;
mod han;
mod overtake;
mod payment;
mod steps;
mod sticks;
mod table;
mod tenpai;
#[cfg(test)]
mod tests;
mod what_if;
mod working;
mod yaku;

use yew::prelude::*;

use super::components::table::{Controls, Help, dealt_table, explained_table};
use crate::hands::dealing::{Question, Services};
use crate::hands::explain::Chain;
use crate::hands::slips::{Blame, Diagnosis};
use crate::scoring::FuReason;
use crate::split::{self, wasm_split};
use crate::text::{ChainLine, Text, t};
use crate::trainer::exercises::Task;
use crate::trainer::run::{RunConfig, Turn};

pub(crate) fn view(task: &Task) -> &dyn ExerciseView {
    match task {
        Task::Payment(attempt) => attempt.as_ref(),
        _ => split::call(any_view(task)),
    }
}

#[wasm_split(second)]
fn any_view(task: &Task) -> &dyn ExerciseView {
    match task {
        Task::Payment(attempt) => attempt.as_ref(),
        Task::Table(attempt) => attempt.as_ref(),
        Task::Call(attempt) => attempt.as_ref(),
        Task::Yaku(attempt) => attempt.as_ref(),
        Task::Dora(attempt) => attempt.as_ref(),
        Task::Han(attempt) => attempt.as_ref(),
        Task::Tenpai(attempt) => attempt.as_ref(),
        Task::WhatIf(attempt) => attempt.as_ref(),
        Task::Fu(attempt) => attempt.as_ref(),
        Task::FuPart(attempt) => attempt.as_ref(),
        Task::Steps(attempt) => attempt.as_ref(),
        Task::Overtake(attempt) => attempt.as_ref(),
        Task::Sticks(attempt) => attempt.as_ref(),
    }
}

/// How an attempt of one kind is drawn.
pub(crate) trait ExerciseView {
    /// The question. It stays through the feedback, with every tile in its place.
    fn felt(&self, scene: &Scene<'_>) -> Html;

    /// Whether the dock needs a row more than the keypad's, at any stage. It keeps that height throughout.
    fn has_tall_dock(&self) -> bool {
        false
    }

    /// What it is answered with.
    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html;

    /// What stands in for the keys.
    fn cue(&self, scene: &Scene<'_>) -> Cue {
        Cue::payment(scene.text)
    }

    /// What follows the answer, or the lack of one.
    fn review(&self, scene: &Scene<'_>) -> Review;

    fn summary(&self, text: &Text) -> Summary;

    /// Whether one stray tap on its keys would be a whole answer.
    fn answers_in_one_tap(&self) -> bool {
        false
    }

    /// The summary for a list, where the right answer and the player's must be answers to the same thing.
    fn listed(&self, text: &Text) -> Summary {
        self.summary(text)
    }

    /// How a list of misses gives the summary's wrong answer.
    fn quote(&self, text: &Text, said: String) -> String {
        t!(text, "review-said", answer = said)
    }
}

/// A question that is answered without the keys.
#[derive(Clone, PartialEq)]
pub(crate) struct Cue {
    /// Its `data-ask`.
    pub ask: &'static str,
    /// For an answer that is said aloud.
    pub prompt: String,
    /// The same as a plain question, for a worksheet or a class.
    pub question: String,
    /// The part of the question that is not on the felt.
    pub given: Html,
}

impl Cue {
    fn new(ask: &'static str, prompt: String) -> Self {
        Self { ask, question: prompt.clone(), prompt, given: Html::default() }
    }

    fn payment(text: &Text) -> Self {
        Self { question: t!(text, "what-does-it-pay"), ..Self::new("payment", t!(text, "call-the-payment")) }
    }
}

/// A task in a few words, for a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    /// The question, for a kind that shows no tiles.
    pub prompt: Option<String>,
    /// The right answer, in a few characters.
    pub right: String,
    /// The player's, if they gave one.
    pub said: Option<String>,
}

/// What a view may know beside its own attempt.
pub(crate) struct Scene<'a> {
    pub text: &'a Text,
    pub services: &'a Services,
    pub config: &'a RunConfig,
    pub turn: &'a Turn,
    /// The slips that explain the answers given so far.
    pub blame: &'a Blame,
    /// The player wants the closed tiles in one row.
    pub one_row: bool,
}

/// The feedback on one answer. The page adds the verdict, the [`Summary`], the time and the way on.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Review {
    /// The felt of the details, where the hand is regrouped.
    pub felt: Html,
    /// The win on that felt, where the task has several.
    pub question: Option<Question>,
    /// What heads a miss, where "You said …" would not do.
    pub headline: Option<String>,
    /// A line beside the answer.
    pub aside: Option<String>,
    /// The reason in a few words, which is all that a right answer has time for.
    pub gist: Html,
    pub working: Html,
    /// Whether the working arrives at the answer, so that no heading need say it.
    pub ends_in_answer: bool,
    /// A sentence or two on what went wrong.
    pub note: Option<String>,
    /// Further causes of a miss, for the details.
    pub other_causes: Vec<String>,
    /// What is said at the table, where that is more than the [right answer](Summary::right).
    pub declaration: Option<String>,
    /// What a phone that is set to speak says, where that is more than the [right answer](Summary::right).
    pub spoken: Option<String>,
}

impl Scene<'_> {
    /// The whole table as it is asked, with this turn's hints and opened steps under it.
    fn table(&self, question: &Question) -> Html {
        dealt_table(self.dealt(question), None, self.help(question))
    }

    fn help(&self, question: &Question) -> Html {
        let Turn { hints, revealed, .. } = *self.turn;
        html! { <Help question={question.clone()} difficulty={self.config.difficulty} {hints} {revealed} /> }
    }

    /// The working, with the fu by their pattern where that is right.
    fn chain<'q>(&self, question: &'q Question, diagnosis: &Diagnosis) -> Chain<'q> {
        let mut chain = Chain::new(question, diagnosis);
        chain.by_pattern = true;
        chain
    }

    /// The han, the fu and the payment. A lesson leaves out fu that do not count, which it may not have come to.
    fn three_lines(&self, chain: &Chain<'_>) -> Vec<ChainLine> {
        let mut lines = self.text.chain(chain);
        if !chain.question.scored().needs_fu() && !self.turn.goes_by_pattern() {
            lines.insert(1, self.text.skipped_fu());
        }
        lines
    }

    /// The note on wrong fu, for a player who has been taught only their patterns.
    fn missed_pattern(&self, chain: &Chain<'_>) -> Option<String> {
        self.text.missed_pattern(chain).filter(|_| self.turn.goes_by_pattern())
    }

    /// The table once the answer is known.
    fn explained(&self, question: &Question, diagnosis: &Diagnosis) -> Html {
        explained_table(question, diagnosis, if self.turn.goes_by_pattern() { &[] } else { FuReason::ALL })
    }
}
