//! The verdict on a turn, the right answer and its working: on screen, for a screen reader and aloud.

use std::rc::Rc;

use yew::prelude::*;

use super::guess::GuessNote;
use crate::hands::dealing::Services;
use crate::text::{Text, t};
use crate::trainer::run::{Ending, Format, Points, Run, Turn};
use crate::trainer::settings::Toggle;
use crate::trainer::store::SavedRun;
use crate::ui::components::{Icon, IconName, prose, tone};
use crate::ui::context::{TrainerHandle, use_notifier, use_services, use_settings, use_text, use_trainer};
use crate::ui::exercises::{Review, Scene, view};
use crate::ui::platform::device;

#[derive(PartialEq, Properties)]
pub(super) struct FeedbackProps {
    pub saved: Rc<SavedRun>,
    pub place: usize,
    pub review: Review,
    /// Whether a screen reader starts at the verdict.
    #[prop_or_default]
    pub focus: bool,
}

#[component]
pub(super) fn Feedback(FeedbackProps { saved, place, review, focus }: &FeedbackProps) -> Html {
    let text = use_text();
    let (turn, points) = (&saved.run.turns()[*place], saved.run.points(*place));
    let right = turn.is_right() == Some(true);
    let summary = view(&turn.task).summary(&text);
    let headline = match (turn.marking.as_ref().map(|marking| marking.ending), summary.said) {
        _ if right => t!(text, "right"),
        (Some(Ending::TimedOut), _) => t!(text, "time-up"),
        (Some(Ending::Shown), _) | (_, None) => t!(text, "answer-shown"),
        (_, Some(said)) => review.headline.clone().unwrap_or_else(|| t!(text, "you-said", payment = said)),
    };
    let format = saved.run.config().format;
    let stake = match (format, right) {
        (Format::Fixed(_), true) => Some(t!(text, "points-earned", points = points.total())),
        (Format::Sprint(_), false) => Some(t!(text, "time-lost", seconds = format.penalty() / 1000)),
        (Format::Survival { .. }, false) => Some(t!(text, "life-lost")),
        _ => None,
    };
    html! {
        <div class={classes!("feedback", tone(right))}>
            <p
                class="verdict"
                tabindex="-1"
                data-focus={focus.then_some("")}
                data-verdict={if right { "correct" } else { "wrong" }}
            >
                <Icon name={IconName::of_verdict(right)} />
                { prose(&headline) }
                if let Some(stake) = stake {
                    { " " }<span class="earned">{ stake }</span>
                }
            </p>
            <p class="answer">
                <strong>{ summary.right }</strong>
                if let Some(aside) = &review.aside {
                    { " " }<span>{ prose(aside) }</span>
                }
            </p>
            { review.working.clone() }
            if let Some((note, guess)) = review.note.clone().zip(turn.guess()) {
                <GuessNote {saved} {place} {guess} {note} />
            } else if let Some(note) = &review.note {
                <p class="feedback-note">{ prose(note) }</p>
            } else if let Some(bonuses) = bonuses(&text, points).filter(|_| format.has_points()) {
                <p class="feedback-note dim">{ bonuses }</p>
            }
        </div>
    }
}

fn bonuses(text: &Text, Points { speed, streak, unaided, .. }: Points) -> Option<String> {
    let earned = [
        (speed > 0).then(|| t!(text, "for-speed", points = speed)),
        (streak > 0).then(|| t!(text, "for-streak", points = streak)),
        (unaided > 0).then(|| t!(text, "for-fewer-hints", points = unaided)),
    ];
    let earned: Vec<String> = earned.into_iter().flatten().collect();
    (!earned.is_empty()).then(|| text.list(earned))
}

/// The feedback on one of a run's turns, which has been marked.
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

/// Tells a screen reader how the turn at a place went, and speaks its answer if the settings ask for that.
#[hook]
pub(crate) fn use_announcer() -> Callback<(Rc<SavedRun>, usize)> {
    let (text, services, notifier) = (use_text(), use_services(), use_notifier());
    let (trainer, speaks) = (use_trainer(), use_settings().has(Toggle::Speak));
    Callback::from(move |(saved, place): (Rc<SavedRun>, usize)| {
        let Some(turn) = saved.run.turns().get(place) else { return };
        let Review { note, spoken, .. } = review_of(&text, &services, &trainer, &saved.run, turn);
        let answer = view(&turn.task).summary(&text).right;
        let verdict = match turn.is_right() {
            Some(true) => t!(text, "announcement-right", payment = &answer),
            _ => t!(text, "announcement-wrong", payment = &answer),
        };
        notifier.announce(text.sentences([verdict].into_iter().chain(note)));
        if speaks {
            device::speak(&spoken.unwrap_or(answer), &text);
        }
    })
}
