//! A lesson's cards, within its run: the one that stands before a question, and those that were read before it.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::{Figures, covered_lessons};
use crate::mahjong::TableRules;
use crate::text::t;
use crate::trainer::coach::RunSource;
use crate::trainer::course::{Card, Lesson};
use crate::trainer::links::Route;
use crate::trainer::run::{Action, Phase};
use crate::trainer::store::SavedRun;
use crate::trainer::{Event, History};
use crate::ui::components::table::{Keystroke, TermButton, keep_focus, use_key_map};
use crate::ui::components::{
    Button, ButtonKind, Icon, IconButton, IconName, LeaveButton, Note, Screen, tone,
};
use crate::ui::context::{use_device, use_navigator, use_remembered, use_services, use_text, use_trainer};
use crate::ui::platform::page;

#[derive(PartialEq, Properties)]
pub(crate) struct LessonCardsProps {
    pub saved: Rc<SavedRun>,
    pub lesson: Lesson,
}

/// Opens on the latest card that the run has shown. If that has been read, they cover a question or its feedback.
#[component]
pub(crate) fn LessonCards(&LessonCardsProps { ref saved, lesson }: &LessonCardsProps) -> Html {
    let (text, trainer, navigator, device) = (use_text(), use_trainer(), use_navigator(), use_device());
    let run = &saved.run;
    let (seen, is_rereading) = (run.cards_seen(), run.card().is_none());
    // How far back the player has gone, and among how many cards. Another tab may have read on since.
    let ((among, steps_back), go_back) = use_remembered("card", || (0, 0));
    let steps_back = if among == seen.len() { steps_back } else { 0 };
    let position = seen.len().saturating_sub(steps_back + 1);
    use_effect_with((position, is_rereading), |_| {
        page::scroll_to(0.0);
        page::enter_screen();
    });

    let turn_to = {
        let (trainer, among) = (trainer.clone(), seen.len());
        go_back.reform(move |steps_back| {
            trainer.send(Event::Act(Action::Reread));
            (among, steps_back)
        })
    };
    let close = {
        let (trainer, navigator) = (trainer.clone(), navigator.clone());
        Callback::from(move |()| {
            trainer.send(Event::Act(Action::Reread));
            navigator.back();
        })
    };
    let way_out = match run.phase() {
        Phase::Feedback => t!(text, "back-to-answer"),
        _ => t!(text, "back-to-question"),
    };
    let read_on = trainer.on(Event::Act(Action::Next));
    let (onward, next) = match run.current().teaching.as_ref().map(|teaching| teaching.cards.len()) {
        _ if steps_back > 0 => (t!(text, "next"), turn_to.reform(move |()| steps_back - 1)),
        _ if is_rereading => (way_out.clone(), close.clone()),
        Some(2..) => (t!(text, "next"), read_on),
        _ if lesson.is_test() => (t!(text, "start-test"), read_on),
        _ => (t!(text, "try-one"), read_on),
    };
    let guarded_until = run.guarded_until();
    let next = Callback::from(move |()| {
        if device.now() >= guarded_until {
            next.emit(());
        }
    });
    let back = turn_to.reform(move |()| steps_back + 1);
    use_key_map(next.clone(), |stroke| {
        matches!(stroke, Keystroke::Enter | Keystroke::Separator).then_some(())
    });
    use_key_map(back.clone(), move |stroke| (stroke == Keystroke::Backspace && position > 0).then_some(()));

    // A run saved by another release may name a card that is gone.
    let card = seen.get(position).and_then(|&place| lesson.cards().nth(place));
    let (tally, rules) = (lesson.tally(run), run.config().rules);
    html! {
        <Screen name="lesson" class="page lesson">
            <div class="top-bar lesson-bar">
                if is_rereading {
                    <IconButton icon={IconName::Cross} label={way_out} action="close" onclick={close.reform(|_| ())} />
                } else {
                    <LeaveButton label={t!(text, "leave-run")} />
                }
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
                if position > 0 {
                    <button type="button" class="card-back" data-action="back" onclick={back.reform(|_| ())} onmousedown={keep_focus}>
                        <Icon name={IconName::Back} />{t!(text, "back")}
                    </button>
                }
            </div>
            <div class="page-body">
                if let Some(card) = card {
                    <h1 tabindex="-1" data-focus="">
                        {if lesson.is_test() { text.lesson(lesson) } else { text.card_heading(card) }}
                    </h1>
                    if lesson.is_test() && !lesson.graduates() {
                        {covered_lessons(&text, lesson.unit())}
                    }
                    <CardView {card} {rules} />
                    if let Some(words) = text.beyond_rules(lesson.deals_beyond(rules) & card.switches()) {
                        <Note>{words}</Note>
                    }
                }
                if position == 0 && run.answered() == 0 && !is_rereading {
                    <Detours {lesson} />
                }
            </div>
            <div class="page-footer">
                <Button kind={ButtonKind::Primary} action="next" onclick={next.reform(|_| ())}>{onward}</Button>
            </div>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct CardViewProps {
    card: &'static Card,
    rules: TableRules,
}

/// The picture, and the words as its caption.
#[component]
fn CardView(&CardViewProps { card, rules }: &CardViewProps) -> Html {
    let text = use_text();
    let example = card.example(&*use_services().engine, rules.scoring());
    let phrases = text.card(card, rules, example.as_ref());
    html! {
        <>
            <Figures {card} {rules} {example} />
            <p class="lesson-words">
                for phrase in phrases {
                    if let Some(term) = phrase.term {
                        <span class="with-stop"><TermButton {term}>{phrase.words}</TermButton>{phrase.stop}</span>
                    } else {
                        {phrase.words}
                    }
                }
            </p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DetoursProps {
    lesson: Lesson,
}

/// Where a player may do better to start.
#[component]
fn Detours(&DetoursProps { lesson }: &DetoursProps) -> Html {
    let (text, trainer, navigator) = (use_text(), use_trainer(), use_navigator());
    let passed = trainer.read(|store| store.passed().clone());
    let kind = ButtonKind::Quiet;
    html! {
        <div class="detours">
            if lesson == Lesson::FIRST && passed.is_empty() {
                <Button {kind} action="place" onclick={trainer.on(Event::CarryOn(RunSource::Placement, History::Replace))} detail={t!(text, "for-the-versed")}>
                    {t!(text, "find-my-level")}
                </Button>
                <Button {kind} action="tiles" onclick={navigator.to(Route::Tiles)} detail={t!(text, "for-the-new")}>
                    {t!(text, "reading-tiles")}
                </Button>
            }
            if let Some(needed) = lesson.needs().find(|&needed| !passed.contains(needed)) {
                <Button {kind} onclick={navigator.replacing(Route::lesson(needed.id()))}>
                    {t!(text, "builds-on", lesson = text.lesson(needed))}
                </Button>
            }
        </div>
    }
}
