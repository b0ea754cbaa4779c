//! The verdict on a turn, the right answer and its working: on screen, for a screen reader and aloud.

use std::rc::Rc;

use yew::prelude::*;

use super::guess::GuessNote;
use super::use_trainer;
use crate::text::{Text, t};
use crate::trainer::run::{Ending, Format, Points, Turn};
use crate::trainer::settings::Toggle;
use crate::trainer::store::SavedRun;
use crate::ui::components::{Icon, IconName, prose};
use crate::ui::context::{use_notifier, use_services, use_settings, use_text};
use crate::ui::exercises::{Review, Scene, summary, view};
use crate::ui::platform::device;

/// The class that colours a marked turn.
pub(super) fn tone(turn: &Turn) -> &'static str {
    if turn.is_right() == Some(true) { "hit" } else { "miss" }
}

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
    let summary = summary(&turn.task, &text);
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
        <div class={classes!("feedback", tone(turn))}>
            <p
                class="verdict"
                tabindex="-1"
                data-focus={focus.then_some("")}
                data-verdict={if right { "correct" } else { "wrong" }}
            >
                <Icon name={if right { IconName::Tick } else { IconName::Cross }} />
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
    (!earned.is_empty()).then(|| text.list(&earned))
}

/// Tells a screen reader how the turn at a place went, and speaks its answer if the settings ask for that.
#[hook]
pub(crate) fn use_announcer() -> Callback<(Rc<SavedRun>, usize)> {
    let (text, services, notifier) = (use_text(), use_services(), use_notifier());
    let (trainer, speaks) = (use_trainer(), use_settings().has(Toggle::Speak));
    Callback::from(move |(saved, place): (Rc<SavedRun>, usize)| {
        let Some(turn) = saved.run.turns().get(place) else { return };
        let blame = trainer.read(|store| store.learner().blame(turn));
        let scene = Scene {
            text: &text,
            services: &services,
            config: saved.run.config(),
            turn,
            blame: &blame,
            one_row: false,
        };
        let Review { note, spoken, .. } = view(&turn.task).review(&scene);
        let answer = summary(&turn.task, &text).right;
        let verdict = match turn.is_right() {
            Some(true) => t!(text, "announcement-right", payment = answer),
            _ => t!(text, "announcement-wrong", payment = answer),
        };
        notifier.announce(text.sentences(&Vec::from_iter([verdict].into_iter().chain(note))));
        if let Some(words) = spoken.filter(|_| speaks) {
            device::speak(&words, &text);
        }
    })
}
