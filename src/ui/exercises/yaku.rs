//! A whole hand, and its yaku to pick.

use enumset::EnumSet;
use yew::prelude::*;

use super::{Cue, ExerciseView, Review, Scene, Summary};
use crate::hands::explain::{NearMiss, Term};
use crate::hands::slips::Diagnosis;
use crate::scoring::Yaku;
use crate::text::{Text, t};
use crate::trainer::exercises::{Attempt, Input, PickYaku, Step};
use crate::ui::components::table::{
    Controls, Keystroke, TermButton, explained_table, keep_focus, use_key_map,
};
use crate::ui::components::{Icon, IconName};
use crate::ui::context::use_text;

impl ExerciseView for Attempt<PickYaku> {
    fn felt(&self, scene: &Scene<'_>) -> Html {
        scene.table_without_fu(&self.exercise.question, &[Step::Reading])
    }

    fn dock(&self, _: &Scene<'_>, controls: &Controls) -> Html {
        html! { <YakuPicker options={self.exercise.options()} picked={self.draft} controls={controls.clone()} /> }
    }

    fn cue(&self, scene: &Scene<'_>) -> Cue {
        Cue { question: t!(scene.text, "which-yaku"), ..Cue::new("yaku", t!(scene.text, "call-the-yaku")) }
    }

    fn review(&self, scene: &Scene<'_>) -> Review {
        let (text, exercise) = (scene.text, &self.exercise);
        let picked = self.answer().copied().unwrap_or(exercise.key());
        let (missed, added) = (exercise.missed(picked).len(), (picked - exercise.key()).len());
        Review {
            felt: explained_table(&exercise.question, &Diagnosis::Right, &[]),
            headline: Some(t!(text, "yaku-errors", missed = missed, added = added)),
            working: html! { <ul class="near-misses">{ for reasons(text, exercise, picked, true) }</ul> },
            ..Review::default()
        }
    }

    fn summary(&self, text: &Text) -> Summary {
        let said = self.answer().copied().map(|picked| text.yaku_list(picked));
        Summary { prompt: None, right: text.yaku_list(self.exercise.key()), said }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct YakuPickerProps {
    pub options: EnumSet<Yaku>,
    pub picked: EnumSet<Yaku>,
    pub controls: Controls,
}

/// On a keyboard, the digits 1 to 9 press the options in order.
#[component]
pub(super) fn YakuPicker(YakuPickerProps { options, picked, controls }: &YakuPickerProps) -> Html {
    let (text, digits) = (use_text(), 1..=options.len());
    use_key_map(controls.input.clone(), move |stroke| match stroke {
        Keystroke::Digit(digit) if digits.contains(&digit.into()) => {
            Some(Input::Choose(u32::from(digit) - 1))
        }
        Keystroke::Enter => Some(Input::Confirm),
        _ => None,
    });
    html! {
        <>
            <p class="prompt" id="prompt">{ t!(text, "pick-every-yaku") }</p>
            <div class="picks" role="group" aria-labelledby="prompt" data-ask="yaku" onmousedown={keep_focus}>
                for (place, yaku) in (0_u32..).zip(*options) {
                    <button
                        type="button"
                        class="key pick"
                        data-choice={yaku.name()}
                        aria-pressed={picked.contains(yaku).to_string()}
                        aria-keyshortcuts={(place < 9).then(|| (place + 1).to_string())}
                        onclick={controls.on(Input::Choose(place))}
                    >
                        <span>{ text.yaku(yaku) }</span>
                    </button>
                }
                <button type="button" class="key wordy main" data-key="ok" onclick={controls.on(Input::Confirm)}>
                    <span>{ t!(text, "picks-done") }</span>
                </button>
            </div>
        </>
    }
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
                <b><TermButton term={Term::Yaku(yaku)}>{ t!(text, "yaku-ruled-out", yaku = text.yaku(yaku)) }</TermButton></b>{ " " }{ text.flaw(flaw) }
            </li>
        }
    };
    let wrong =
        exercise.near_misses(picked).into_iter().filter(|miss| with_rest || picked.contains(miss.yaku));
    left_out.into_iter().chain(wrong.map(ruled_out)).collect()
}
