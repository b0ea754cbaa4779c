//! A whole hand in stages, under a trail that shows how each has gone.

use enumset::EnumSet;
use yew::prelude::*;

use super::han::{han_choices, han_said};
use super::payment::{keypad, review_payment, summarise_payment};
use super::working::{help_lines, step_view};
use super::yaku::{YakuPicker, reasons};
use super::{ExerciseView, Review, Scene, Summary, fu};
use crate::hands::explain::Link;
use crate::hands::slips::Diagnosis;
use crate::named::Named;
use crate::scoring::Payment;
use crate::text::{Text, t};
use crate::trainer::exercises::{AnyAttempt, Asked, Attempt, CountHan, Step, StepAnswer, StepByStep};
use crate::ui::components::table::{ChainView, Controls, dealt_table};
use crate::ui::components::{Icon, IconName, tone, verdict_mark};

impl ExerciseView for Attempt<StepByStep> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        let question = self.exercise.win();
        if scene.turn.revealed.contains(Step::Row) {
            return scene.table(question);
        }
        let asked = Asked::at(self.stage());
        let before = Asked::ALL
            .iter()
            .copied()
            .rfind(|&stage| stage < asked && self.is_right(stage as usize).is_some());
        let gives_feedback = !scene.config.format.is_exam();
        let missed = before.filter(|&stage| gives_feedback && self.is_missed(stage));
        let lines = html! {
            <>
                if let Some(stage) = missed {
                    { self.correction(scene, stage) }
                }
                // The trail has room for only the first of the yaku, and all of them are to be added up.
                if asked == Asked::Han && gives_feedback {
                    { step_view(scene.text, question, Step::Yaku) }
                }
                { scene.opened(question, &self.working()) }
            </>
        };
        dealt_table(scene.dealt(question), None, help_lines(lines))
    }

    fn has_tall_dock(&self) -> bool {
        true
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        let (text, steps) = (scene.text, &self.exercise);
        let input = match Asked::at(self.stage()) {
            Asked::Yaku => html! {
                <YakuPicker options={steps.yaku.options()} picked={self.draft.picked} controls={controls.clone()} />
            },
            Asked::Han => han_choices(text, controls),
            Asked::Fu => fu::fu_choices(text, controls),
            Asked::Payment => keypad(steps.win(), self.draft.entry, controls),
        };
        html! {
            <>
                <ol class="trail" aria-label={t!(text, "stages")} aria-live="polite">
                    { for Asked::ALL.iter().map(|&stage| self.trail_entry(scene, stage)) }
                </ol>
                { input }
            </>
        }
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, question) = (scene.text, self.exercise.win());
        let review = review_payment(scene, question, self.payment_said());
        let missed = self.missed_stages();
        let earlier = Vec::from_iter(missed.iter().copied().filter(|&stage| stage != Asked::Payment));
        if earlier.is_empty() {
            return review;
        }
        let diagnosis =
            earlier.iter().find_map(|&stage| self.diagnosis(scene, stage)).unwrap_or(Diagnosis::Right);
        let mut lines = scene.three_lines(&scene.chain(question, &diagnosis));
        for line in &mut lines {
            line.broken = missed.iter().any(|&stage| link_of(stage) == line.link);
        }
        let notes = earlier.iter().flat_map(|&stage| self.notes(scene, stage));
        let names = missed.iter().map(|stage| text.named("stage", stage.name()));
        Review {
            felt: scene.explained(question, &diagnosis),
            headline: Some(t!(text, "steps-missed", stages = text.list(names))),
            working: html! {
                <>
                    <ChainView {lines} />
                    <ul class={classes!("stage-notes", review.note.is_some().then_some("told-before"))}>{ for notes }</ul>
                </>
            },
            ..review
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let summary = summarise_payment(text, self.exercise.win(), self.payment_said());
        // A right payment is not what made the hand a miss.
        Summary { said: self.said(text, self.missed_stages().pop().unwrap_or(Asked::Payment)), ..summary }
    }

    fn listed(&self, text: &Text) -> Summary {
        let (summary, scored) = (self.summary(text), self.exercise.win().scored());
        let right = match self.missed_stages().pop() {
            Some(Asked::Yaku) => text.yaku_list(self.exercise.yaku.key()),
            Some(Asked::Han) => han_said(text, scored.han().min(*CountHan::OPTIONS.end())),
            Some(Asked::Fu) => text.fu(scored.fu()),
            Some(Asked::Payment) | None => return summary,
        };
        Summary { right, ..summary }
    }
}

fn link_of(stage: Asked) -> Link {
    match stage {
        Asked::Yaku | Asked::Han => Link::Han,
        Asked::Fu => Link::Fu,
        Asked::Payment => Link::Pays,
    }
}

impl Attempt<StepByStep> {
    fn is_missed(&self, stage: Asked) -> bool {
        self.is_right(stage as usize) == Some(false)
    }

    fn missed_stages(&self) -> Vec<Asked> {
        Asked::ALL.iter().copied().filter(|&stage| self.is_missed(stage)).collect()
    }

    fn payment_said(&self) -> Option<Payment> {
        if let Some(&StepAnswer::Payment(payment)) = self.answer() { Some(payment) } else { None }
    }

    /// The answer that was given at a stage, in words.
    fn said(&self, text: &Text, stage: Asked) -> Option<String> {
        self.given(stage as usize).map(|&answer| match answer {
            StepAnswer::Yaku(picked) => text.yaku_list(picked),
            StepAnswer::Han(han) => han_said(text, han),
            StepAnswer::Fu(fu) => text.fu(fu),
            StepAnswer::Payment(payment) => text.payment(payment),
        })
    }

    /// What explains a wrong count of han or fu.
    fn diagnosis(&self, scene: &Scene<'_>, stage: Asked) -> Option<Diagnosis> {
        let (miscounts, said) = self.exercise.miscounts(*self.given(stage as usize)?, EnumSet::empty())?;
        miscounts.recall(said, scene.blame)
    }

    /// What went wrong at the stage just over. A count with no known cause gets its working instead.
    fn correction(&self, scene: &Scene<'_>, stage: Asked) -> Html {
        if stage == Asked::Yaku || self.cause(scene, stage).is_some() {
            return html! { <ul class="stage-notes">{ for self.notes(scene, stage) }</ul> };
        }
        let mut lines = scene.text.chain(&scene.chain(self.exercise.win(), &Diagnosis::Right));
        lines.retain(|line| line.link == link_of(stage));
        html! { <ChainView {lines} /> }
    }

    /// Why a count of han or fu went wrong, if one was given and that is known.
    fn cause(&self, scene: &Scene<'_>, stage: Asked) -> Option<String> {
        let (text, question) = (scene.text, self.exercise.win());
        let gave_fu = stage == Asked::Fu && self.given(stage as usize).is_some();
        if let Some(pattern) = scene
            .chain(question, &Diagnosis::Right)
            .pattern()
            .filter(|_| gave_fu && scene.turn.goes_by_pattern())
        {
            return Some(text.shortcut(pattern));
        }
        let diagnosis = self.diagnosis(scene, stage)?;
        text.diagnosis(&diagnosis, question, question.scored().payment())
    }

    /// What went wrong at a stage before the payment, as list items.
    fn notes(&self, scene: &Scene<'_>, stage: Asked) -> Vec<Html> {
        let text = scene.text;
        if let Some(&StepAnswer::Yaku(picked)) = self.given(stage as usize) {
            return reasons(text, &self.exercise.yaku, picked, false);
        }
        let (said, cause) = (self.said(text, stage), self.cause(scene, stage));
        Vec::from_iter(said.map(|said| {
            html! {
                <li class="mistaken">
                    <Icon name={IconName::Cross} /><b>{ t!(text, "step-said", said = said) }</b>{ " " }{ cause }
                </li>
            }
        }))
    }

    /// A stage that is over shows its right value. In a test it shows the player's own, unmarked.
    fn trail_entry(&self, scene: &Scene<'_>, stage: Asked) -> Html {
        let (text, steps, exam) = (scene.text, &self.exercise, scene.config.format.is_exam());
        let (scored, asked, right) =
            (steps.win().scored(), Asked::at(self.stage()), self.is_right(stage as usize));
        let count = match self.given(stage as usize) {
            Some(&(StepAnswer::Han(count) | StepAnswer::Fu(count))) => Some(count),
            _ => None,
        };
        let value = match stage {
            _ if stage == asked => Some("?".to_owned()),
            // Until the han are given, a skipped stage would say that there are five or more.
            _ if stage > asked => None,
            _ if right.is_none() => Some(t!(text, "step-skipped")),
            Asked::Yaku if exam => self.said(text, stage),
            _ if exam => count.map(|count| count.to_string()),
            Asked::Yaku => Some(text.yaku_list(steps.yaku.key())),
            Asked::Han if scored.yakuman() > 0 => Some(text.yakuman(scored.yakuman())),
            Asked::Han => Some(scored.han().to_string()),
            Asked::Fu | Asked::Payment => Some(scored.fu().to_string()),
        };
        let struck = count.filter(|_| right == Some(false) && !exam);
        let verdict = right.filter(|_| !exam);
        html! {
            <li class={verdict.map(tone)} aria-current={(stage == asked).then_some("step")} aria-atomic="true">
                <span>
                    { text.named("stage", stage.name()) }
                    { verdict.map(|right| verdict_mark(text, right)) }
                </span>
                { " " }
                <b>
                    if let Some(said) = struck {
                        <s aria-hidden="true">{ said }</s>{ " " }
                    }
                    { value }
                </b>
            </li>
        }
    }
}
