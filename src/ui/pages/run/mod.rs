//! A run: its questions, their feedback, the details of a hand, and the result.

mod aloud;
mod bar;
mod details;
mod double_tap;
mod feedback;
mod guess;
mod onward;
mod parts;
mod prepared;
mod screen;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use yew::prelude::*;

pub(crate) use details::HandDetails;
pub(crate) use feedback::use_announcer;

use super::bad_link::{BadLinkPage, RunGonePage};
use super::learn::LessonCards;
use super::or_loading;
use super::result::{PlacementResult, RunResult};
use crate::split::{self, wasm_split};
use crate::trainer::Event;
use crate::trainer::coach::{NoRun, RunSource};
use crate::trainer::links::RunLink;
use crate::trainer::run::{Action, Phase};
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{Keyboard, Terms};
use crate::ui::context::{use_open_run, use_second_module, use_trainer, use_window_event};
use crate::ui::platform::{self, page};
use details::TurnDetails;
use double_tap::use_double_tap_guard;
use screen::TurnScreen;

#[derive(PartialEq, Properties)]
pub(crate) struct RunPageProps {
    pub link: RunLink,
    /// The turn whose details cover the run.
    pub hand: Option<usize>,
    /// Whether its lesson's cards cover it.
    pub cards: bool,
}

/// Draws the run that the trainer has opened for the address.
#[component]
pub(crate) fn RunPage(RunPageProps { link, hand, cards }: &RunPageProps) -> Html {
    match use_open_run() {
        Some(Ok(saved)) => {
            html! { <><Playing key={saved.id.to_string()} saved={&saved} link={link.clone()} {hand} {cards} /></> }
        }
        Some(Err(NoRun::Link(error))) => html! { <BadLinkPage {error} /> },
        Some(Err(NoRun::Gone)) if matches!(link, RunLink::Saved(_)) => html! { <RunGonePage /> },
        _ => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct PlayingProps {
    saved: Rc<SavedRun>,
    link: RunLink,
    hand: Option<usize>,
    cards: bool,
}

#[component]
fn Playing(PlayingProps { saved, link, hand, cards }: &PlayingProps) -> Html {
    let (trainer, run) = (use_trainer(), &saved.run);
    // A turn has details once it is marked, and in a test once all are.
    let details = hand.filter(|&place| place < run.answered() && !run.withholds_help());
    let rereading = *cards && details.is_none() && saved.has_cards_to_reread();
    let covered = details.is_some() || rereading;
    let report_view = move || {
        trainer.send(Event::InView(platform::is_visible() && !covered));
        if rereading && platform::is_visible() {
            trainer.send(Event::Act(Action::Reread));
        }
    };
    // Another tab may move on to a question while this one has the cards open.
    use_effect_with((covered, rereading.then(|| run.answered()), link.clone()), {
        let report_view = report_view.clone();
        move |_| report_view()
    });
    use_window_event("visibilitychange", (covered, rereading), move |_| report_view());
    use_double_tap_guard(run.guarded_until());
    use_effect_with(run.phase() == Phase::Result, |&is_over| {
        if is_over {
            page::enter_screen();
        }
    });
    let shows_cards = saved.source.lesson().is_some() && (rereading || run.card().is_some());
    use_second_module();
    let screen = if details.is_some() || shows_cards || run.phase() == Phase::Result {
        or_loading(split::try_call(other_screen(saved, details)))
    } else {
        html! { <TurnScreen {saved} /> }
    };
    html! {
        <Keyboard>
            if run.withholds_help() {
                { screen }
            } else {
                <Terms rules={run.config().rules.scoring()} players={run.config().rules.players()} screen_number={screen_number(saved)}>{ screen }</Terms>
            }
        </Keyboard>
    }
}

/// The details of a turn, the result or a lesson's cards.
#[wasm_split(second)]
fn other_screen(saved: &Rc<SavedRun>, details: Option<usize>) -> Html {
    match (details, saved.source.lesson().filter(|_| !saved.is_finished())) {
        (Some(place), _) => html! { <TurnDetails {saved} {place} /> },
        (None, Some(lesson)) => html! { <LessonCards {saved} {lesson} /> },
        (None, None) if saved.source == RunSource::Placement => html! { <PlacementResult {saved} /> },
        (None, None) => html! { <RunResult {saved} /> },
    }
}

/// Rises with each question and with each answer.
pub(crate) fn screen_number(SavedRun { run, .. }: &SavedRun) -> usize {
    run.place() + run.answered()
}
