//! A whole hand in stages, under a trail that shows how each has gone.

use yew::prelude::*;

use super::han::{han_choices, han_said};
use super::payment::{keypad, review_payment, summarise_payment};
use super::working::{step_view, told};
use super::yaku::{reasons, yaku_picks};
use super::{ExerciseView, Review, Scene, Summary, fu};
use crate::hands::explain::Link;
use crate::hands::slips::{Diagnosis, Slip};
use crate::named::Named;
use crate::text::{Text, t};
use crate::trainer::exercises::{Asked, Attempt, Exercise, Replies, Step, StepByStep};
use crate::ui::components::table::{ChainView, Controls};
use crate::ui::components::{Icon, IconName};

impl ExerciseView for Attempt<StepByStep> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        let (steps, question) = (&self.exercise, self.exercise.win());
        if scene.turn.revealed.contains(Step::Row) {
            return scene.table(question);
        }
        let asked = steps.asked(&self.draft);
        let before = steps.stages(&self.draft).take_while(|&stage| stage != asked).last();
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
                { scene.opened(question, &steps.working(&self.draft)) }
            </>
        };
        scene.table_over(question, told(lines))
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        let (text, steps) = (scene.text, &self.exercise);
        let input = match steps.asked(&self.draft) {
            Asked::Yaku => yaku_picks(text, &steps.yaku, self.draft.picked, controls),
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
        let (text, steps, question) = (scene.text, &self.exercise, self.exercise.win());
        let review = review_payment(scene, question, self.draft.payment.given());
        let missed = Vec::from_iter(steps.stages(&self.draft).filter(|&stage| self.is_missed(stage)));
        let earlier = Vec::from_iter(missed.iter().copied().filter(|&stage| stage != Asked::Payment));
        if earlier.is_empty() {
            return review;
        }
        let diagnoses =
            earlier.iter().filter_map(|&stage| steps.diagnosis(&self.draft, stage, Some(scene.slips())));
        let diagnosis = diagnoses.into_iter().next().unwrap_or(Diagnosis::Right);
        let mut lines = text.chain(&scene.chain(question, &diagnosis));
        for line in &mut lines {
            line.broken = missed.iter().any(|&stage| link_of(stage) == line.link);
        }
        let notes = earlier.iter().flat_map(|&stage| self.notes(scene, stage, Some(scene.slips())));
        let names = Vec::from_iter(missed.iter().map(|stage| text.named("stage", stage.name())));
        Review {
            felt: scene.explained(question, &diagnosis),
            headline: Some(t!(text, "steps-missed", stages = text.list(&names))),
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
        let Replies { yaku, han, fu, payment, .. } = self.draft;
        let summary = summarise_payment(text, self.exercise.win(), payment.given());
        // A right payment is not what made the hand a miss.
        let said = match self.exercise.stages(&self.draft).filter(|&stage| self.is_missed(stage)).last() {
            Some(Asked::Yaku) => yaku.given().map(|picked| text.yaku_list(picked)),
            Some(Asked::Han) => han.given().map(|han| han_said(text, han)),
            Some(Asked::Fu) => fu.given().map(|fu| text.fu(fu)),
            Some(Asked::Payment) | None => summary.said,
        };
        Summary { said, ..summary }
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
        self.exercise.is_right(&self.draft, stage) == Some(false)
    }

    /// What went wrong at the stage just over. A count with no known cause gets its working instead.
    fn correction(&self, scene: &Scene<'_>, stage: Asked) -> Html {
        if stage == Asked::Yaku || self.cause(scene, stage, None).is_some() {
            return html! { <ul class="stage-notes">{ for self.notes(scene, stage, None) }</ul> };
        }
        let mut lines = scene.text.chain(&scene.chain(self.exercise.win(), &Diagnosis::Right));
        lines.retain(|line| line.link == link_of(stage));
        html! { <ChainView {lines} /> }
    }

    /// Why a count of han or fu went wrong, if one was given and that is known.
    fn cause(&self, scene: &Scene<'_>, stage: Asked, blamed: Option<&[Slip]>) -> Option<String> {
        let (text, question) = (scene.text, self.exercise.win());
        let gave_fu = stage == Asked::Fu && self.draft.fu.given().is_some();
        if let Some(pattern) = scene.chain(question, &Diagnosis::Right).pattern().filter(|_| gave_fu) {
            return Some(text.shortcut(pattern));
        }
        let diagnosis = self.exercise.diagnosis(&self.draft, stage, blamed)?;
        text.diagnosis(&diagnosis, question, question.scored().payment())
    }

    /// What went wrong at a stage before the payment, as list items.
    fn notes(&self, scene: &Scene<'_>, stage: Asked, blamed: Option<&[Slip]>) -> Vec<Html> {
        let (text, steps, replies) = (scene.text, &self.exercise, &self.draft);
        let said = match stage {
            Asked::Yaku => {
                let reasons = replies.yaku.given().map(|picked| reasons(text, &steps.yaku, picked, false));
                return reasons.unwrap_or_default();
            }
            Asked::Han => replies.han.given().map(|han| han_said(text, han)),
            Asked::Fu => replies.fu.given().map(|fu| text.fu(fu)),
            Asked::Payment => None,
        };
        let cause = self.cause(scene, stage, blamed);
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
        let (text, steps, replies) = (scene.text, &self.exercise, &self.draft);
        let (scored, asked, exam) =
            (steps.win().scored(), steps.asked(replies), scene.config.format.is_exam());
        let right = steps.is_right(replies, stage);
        let value = match stage {
            _ if stage == asked => Some("?".to_owned()),
            // Until the han are given, a skipped stage would say that there are five or more.
            _ if stage > asked => None,
            _ if right.is_none() => Some(t!(text, "step-skipped")),
            Asked::Yaku if exam => replies.yaku.given().map(|picked| text.yaku_list(picked)),
            Asked::Han if exam => replies.han.given().map(|han| han.to_string()),
            Asked::Fu if exam => replies.fu.given().map(|fu| fu.to_string()),
            Asked::Yaku => Some(text.yaku_list(steps.yaku.key())),
            Asked::Han if scored.yakuman() > 0 => Some(text.yakuman(scored.yakuman())),
            Asked::Han => Some(scored.han().to_string()),
            Asked::Fu | Asked::Payment => Some(scored.fu().to_string()),
        };
        let struck = match stage {
            Asked::Han => replies.han.given(),
            Asked::Fu => replies.fu.given(),
            Asked::Yaku | Asked::Payment => None,
        };
        let struck = struck.filter(|_| right == Some(false) && !exam);
        let mark = right.filter(|_| !exam).map(|right| match right {
            true => ("hit", IconName::Tick, t!(text, "right")),
            false => ("miss", IconName::Cross, t!(text, "wrong")),
        });
        html! {
            <li class={mark.as_ref().map(|mark| mark.0)} aria-current={(stage == asked).then_some("step")} aria-atomic="true">
                <span>
                    { text.named("stage", stage.name()) }
                    if let Some((_, name, words)) = mark.clone() {
                        <Icon {name} /><span class="visually-hidden">{ " " }{ words }</span>
                    }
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
