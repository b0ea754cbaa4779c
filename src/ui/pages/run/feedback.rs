//! The verdict on a turn, the right answer and its working: on screen, for a screen reader and aloud.

use std::rc::Rc;

use yew::prelude::*;

use super::guess::GuessNote;
use crate::hands::dealing::Services;
use crate::text::{Text, t};
use crate::trainer::run::{Count, Ending, Format, Millis, Run, Turn};
use crate::trainer::settings::Toggle;
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{Presence, use_presence};
use crate::ui::components::{Icon, IconName, prose, tone};
use crate::ui::context::{TrainerHandle, use_notifier, use_services, use_settings, use_text, use_trainer};
use crate::ui::exercises::{Review, Scene, view};
use crate::ui::platform::device;

/// In bytes, which grow with the width of a script as letters do not.
const LONGEST_LARGE_ANSWER: usize = 24;

#[derive(PartialEq, Properties)]
pub(super) struct FeedbackProps {
    pub saved: Rc<SavedRun>,
    pub place: usize,
    pub review: Review,
    /// Whether a screen reader starts at the verdict.
    #[prop_or_default]
    pub focus: bool,
    /// The count that the coach's follow-up asks for.
    #[prop_or_default]
    pub asks: Option<Count>,
}

#[component]
pub(super) fn Feedback(FeedbackProps { saved, place, review, focus, asks }: &FeedbackProps) -> Html {
    let (text, presence) = (use_text(), use_presence());
    let turn = &saved.run.turns()[*place];
    let right = turn.is_right() == Some(true);
    let summary = view(&turn.task).summary(&text);
    let headline = match (turn.marking.as_ref().map(|marking| marking.ending), summary.said) {
        _ if right => t!(text, "right"),
        (Some(Ending::TimedOut), _) => t!(text, "time-up"),
        (Some(Ending::SelfMarked), _) => t!(text, "missed-it"),
        (Some(Ending::Shown), _) | (_, None) => t!(text, "answer-shown"),
        (_, Some(said)) => review.headline.clone().unwrap_or_else(|| t!(text, "you-said", payment = said)),
    };
    let format = saved.run.config().format;
    let stake = match (format, right) {
        (Format::Sprint(_), false) => Some(t!(text, "time-lost", seconds = format.penalty() / 1000)),
        (Format::Survival { .. }, false) => Some(t!(text, "life-lost")),
        _ => None,
    };
    html! {
        <div class={classes!("feedback", tone(right), review.ends_in_answer.then_some("ends-in-answer"))}>
            <p
                class="verdict"
                tabindex="-1"
                data-focus={presence.tag("").filter(|_| *focus)}
                data-verdict={presence.tag(if right { "correct" } else { "wrong" })}
            >
                <Icon name={IconName::of_verdict(right)} />
                { prose(&headline) }
                if let Some(stake) = stake {
                    { " " }<span class="stake">{ stake }</span>
                }
                { " " }{ turn.marking.map(|marking| seconds(&text, presence, marking.time)) }
            </p>
            if !review.ends_in_answer {
                <p class="answer">
                    <strong>{ summary.right }</strong>
                    if let Some(aside) = &review.aside {
                        { " " }<span>{ prose(aside) }</span>
                    }
                </p>
            } else if let Some(aside) = &review.aside {
                <p class="feedback-aside">{ prose(aside) }</p>
            }
            { review.working.clone() }
            if let Some(note) = review.note.clone().filter(|_| presence == Presence::Shown && turn.guess().is_some()) {
                <GuessNote {saved} {place} {note} asks={*asks} />
            } else if let Some(note) = &review.note {
                <p class="feedback-note">{ prose(note) }</p>
            }
        </div>
    }
}

/// A right answer, in as little as can be read before the run moves on.
pub(super) fn tick(text: &Text, presence: Presence, turn: &Turn, gist: Html) -> Html {
    let answer = view(&turn.task).summary(text).right;
    html! {
        <div class="at-a-glance">
            <p class={answer_class(&answer)} tabindex="-1" data-focus={presence.tag("")} data-verdict={presence.tag("correct")}>
                <Icon name={IconName::Tick} />
                <span class="visually-hidden">{ t!(text, "right") }{ " " }</span>
                { prose(&answer) }
            </p>
            <p>{ turn.marking.map(|marking| seconds(text, presence, marking.time)) }</p>
            <p class="gist">{ gist }</p>
        </div>
    }
}

pub(super) fn answer_class(answer: &str) -> Classes {
    classes!("glance-answer", (answer.len() > LONGEST_LARGE_ANSWER).then_some("long"))
}

pub(super) fn seconds(text: &Text, presence: Presence, time: Millis) -> Html {
    html! { <b class="took" data-seconds={presence.tag(Text::tenths(time))}>{ text.seconds(time) }</b> }
}

/// The feedback on one of a run's turns, once its answer may be shown.
pub(super) fn review_of(
    text: &Text,
    services: &Services,
    trainer: &TrainerHandle,
    run: &Run,
    turn: &Turn,
) -> Review {
    let blame = &trainer.read(|store| store.learner().blame(turn));
    view(&turn.task).review(&Scene { text, services, config: run.config(), turn, blame, one_row: false })
}

/// Tells a screen reader the answer at a place and how it went, and speaks it if the settings ask for that.
#[hook]
pub(crate) fn use_announcer() -> Callback<(Rc<SavedRun>, usize)> {
    let (text, services, notifier) = (use_text(), use_services(), use_notifier());
    let (trainer, speaks) = (use_trainer(), use_settings().has(Toggle::Speak));
    Callback::from(move |(saved, place): (Rc<SavedRun>, usize)| {
        let Some(turn) = saved.run.turns().get(place) else { return };
        let Review { note, spoken, .. } = review_of(&text, &services, &trainer, &saved.run, turn);
        let answer = view(&turn.task).summary(&text).right;
        notifier.announce(match turn.marking {
            None => t!(text, "announcement-answer", payment = &answer),
            Some(marking) if marking.right => {
                t!(text, "announcement-right", payment = &answer, time = text.seconds(marking.time))
            }
            Some(_) => {
                text.sentences([t!(text, "announcement-wrong", payment = &answer)].into_iter().chain(note))
            }
        });
        // An answer that the player has marked was spoken when it was shown.
        if speaks && turn.marking.is_none_or(|marking| marking.ending != Ending::SelfMarked) {
            device::speak(&spoken.unwrap_or(answer), &text);
        }
    })
}
