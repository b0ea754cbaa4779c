//! A teaching card, within a lesson's run.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::Figures;
use crate::text::t;
use crate::trainer::course::Lesson;
use crate::trainer::links::Route;
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{Keystroke, TermButton, use_key_map};
use crate::ui::components::{Button, ButtonKind, LeaveButton, Screen, tone};
use crate::ui::context::{use_navigator, use_services, use_text, use_trainer};
use crate::ui::platform::page;

#[derive(PartialEq, Properties)]
pub(crate) struct LessonCardProps {
    pub saved: Rc<SavedRun>,
    pub lesson: Lesson,
    /// Among the lesson's cards.
    pub place: usize,
    pub next: Callback<()>,
}

#[component]
pub(crate) fn LessonCard(&LessonCardProps { ref saved, lesson, place, ref next }: &LessonCardProps) -> Html {
    let (text, services, navigator) = (use_text(), use_services(), use_navigator());
    let passed = use_trainer().read(|store| store.achievements().passed());
    use_effect_with(place, |_| page::enter_screen());
    use_key_map(next.clone(), |stroke| {
        matches!(stroke, Keystroke::Enter | Keystroke::Separator).then_some(())
    });

    let run = &saved.run;
    let (rules, tally) = (run.config().rules, lesson.tally(run));
    // A run saved by another release may name a card that is gone.
    let body = lesson.cards().nth(place).map(|card| {
        let example = card.example(&*services.engine, rules.scoring());
        html! {
            <>
                <h1 tabindex="-1" data-focus="">{text.card_heading(lesson, card)}</h1>
                <p class="lesson-words">
                    for phrase in text.card(card, rules, example.as_ref()) {
                        if let Some(term) = phrase.term {
                            <TermButton {term}>{phrase.words}</TermButton>
                        } else {
                            {phrase.words}
                        }
                    }
                </p>
                <Figures {card} {rules} {example} />
            </>
        }
    });
    let skipped = lesson.needs().find(|&needed| place == 0 && !passed.contains(needed));
    let onward = match run.current().teaching.as_ref().map(|teaching| teaching.cards.len()) {
        Some(2..) => t!(text, "next"),
        _ if lesson.is_test() => t!(text, "start-test"),
        _ => t!(text, "try-one"),
    };
    html! {
        <Screen name="lesson" class="page lesson">
            <div class="top-bar">
                <LeaveButton label={t!(text, "leave-run")} />
                <div class="run-track">
                    <span class="run-steps">
                        for turn in run.turns() {
                            <i class={turn.is_right().map(tone)} />
                        }
                    </span>
                    <span class="run-caption">
                        <span>{text.lesson_label(lesson)}</span>{" "}
                        <span>{t!(text, "to-pass", needed = tally.needed, total = tally.asked)}</span>
                    </span>
                </div>
            </div>
            <div class="page-body">
                {body}
                if lesson.is_test() {
                    <ul class="card test-covers">
                        for covered in lesson.unit().lessons().filter(|other| !other.is_test() && !lesson.graduates()) {
                            <li>{text.lesson(covered)}</li>
                        }
                    </ul>
                }
                if let Some(needed) = skipped {
                    <Button kind={ButtonKind::Quiet} class="builds-on" onclick={navigator.replacing(Route::lesson(needed.id()))}>
                        {t!(text, "builds-on", lesson = text.lesson(needed))}
                    </Button>
                }
            </div>
            <div class="page-footer">
                <Button kind={ButtonKind::Primary} action="next" onclick={next.reform(|_| ())}>{onward}</Button>
            </div>
        </Screen>
    }
}
