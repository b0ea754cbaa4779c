//! A whole hand, and its yaku to pick.

use enumset::EnumSet;
use yew::prelude::*;

use super::working::told;
use super::{ExerciseView, Review, Scene, Summary};
use crate::hands::explain::{NearMiss, Term};
use crate::hands::slips::Diagnosis;
use crate::scoring::Yaku;
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, PickYaku, Step};
use crate::ui::components::table::{Controls, Pick, Picks, TermButton, explained_table};
use crate::ui::components::{Icon, IconName};

impl ExerciseView for Attempt<PickYaku> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        let question = &self.exercise.question;
        scene.table_over(question, told(scene.opened(question, &[Step::Reading])))
    }

    fn dock(&self, scene: &Scene<'_>, controls: &Controls) -> Html {
        yaku_picks(scene.text, &self.exercise, self.draft, controls)
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, exercise) = (scene.text, &self.exercise);
        let picked = self.answer().copied().unwrap_or(exercise.key());
        let (missed, added) = (exercise.missed(picked).len(), (picked - exercise.key()).len());
        Review {
            felt: explained_table(&exercise.question, &Diagnosis::Right, &[]),
            headline: Some(t!(text, "yaku-errors", missed = missed, added = added)),
            working: html! { <ul class="near-misses">{ for reasons(text, exercise, picked, true) }</ul> },
            spoken: Some(text.yaku_list(exercise.key())),
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let said = self.answer().copied().map(|picked| text.yaku_list(picked));
        Summary { prompt: None, right: text.yaku_list(self.exercise.key()), said }
    }
}

pub(super) fn yaku_picks(
    text: &Text,
    exercise: &PickYaku,
    picked: EnumSet<Yaku>,
    controls: &Controls,
) -> Html {
    let options = Vec::from_iter((0..).zip(exercise.options()).map(|(value, yaku)| Pick {
        value,
        name: yaku.name().to_owned(),
        face: html! { <span>{ text.yaku(yaku) }</span> },
        picked: picked.contains(yaku),
    }));
    html! { <Picks ask="yaku" prompt={t!(text, "pick-every-yaku")} {options} controls={controls.clone()} /> }
}

/// A list item for the yaku missed, one for each that was wrongly picked, and then, `with_rest`, the other options.
pub(super) fn reasons(text: &Text, exercise: &PickYaku, picked: EnumSet<Yaku>, with_rest: bool) -> Vec<Html> {
    let missed = exercise.missed(picked);
    let left_out = (!missed.is_empty()).then(|| {
        html! {
            <li class="mistaken">
                <Icon name={IconName::Cross} />
                <b>{ t!(text, "yaku-left-out") }</b>
                for yaku in missed {
                    { " " }<TermButton term={Term::Yaku(yaku)} class="left-out">{ text.yaku(yaku) }</TermButton>
                }
            </li>
        }
    });
    let ruled_out = |NearMiss { yaku, flaw, .. }| {
        html! {
            <li class={classes!(picked.contains(yaku).then_some("mistaken"))}>
                if picked.contains(yaku) {
                    <Icon name={IconName::Cross} />
                    <span class="visually-hidden">{ t!(text, "yaku-was-picked") }{ " " }</span>
                }
                <b>{ t!(text, "yaku-ruled-out", yaku = text.yaku(yaku)) }</b>{ " " }{ text.flaw(flaw) }
            </li>
        }
    };
    let wrong =
        exercise.near_misses(picked).into_iter().filter(|miss| with_rest || picked.contains(miss.yaku));
    left_out.into_iter().chain(wrong.map(ruled_out)).collect()
}
