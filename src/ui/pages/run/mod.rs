//! A run: its questions, their feedback, the details of a hand, and the result.

mod bar;
mod details;
mod double_tap;
mod driver;
mod feedback;
mod guess;
mod replay;
mod screen;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

pub(crate) use details::HandDetails;

use super::bad_link::{BadLinkPage, RunGonePage};
use super::learn::LessonCard;
use super::result::{PlacementResult, RunResult};
use crate::text::t;
use crate::trainer::coach::Practice;
use crate::trainer::links::{Route, RunLink};
use crate::trainer::play::{self, NoRun, Target};
use crate::trainer::run::{Event, Phase};
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{Keyboard, Terms};
use crate::ui::context::{
    use_device, use_navigator, use_notifier, use_recovered, use_remembered_run, use_store, use_text,
};
use crate::ui::platform::page;
use details::TurnDetails;
use driver::{moment, use_run};
use screen::TurnScreen;

#[derive(PartialEq, Properties)]
pub(crate) struct RunPageProps {
    pub link: RunLink,
    /// The turn whose details cover the run.
    pub hand: Option<usize>,
}

/// Finds or deals the run that the address names.
#[component]
pub(crate) fn RunPage(RunPageProps { link, hand }: &RunPageProps) -> Html {
    let (store, device, remembered) = (use_store(), use_device(), use_remembered_run());
    let (text, navigator, notifier) = (use_text(), use_navigator(), use_notifier());
    let target = use_memo(link.clone(), |link| target(link, || device.entropy()));
    let names_run = matches!(link, RunLink::Saved(_));
    let (opened, recovered) = (use_memo(link.clone(), |_| Cell::new(None)), use_recovered());
    // Recovered runs can change where the address leads.
    let found = use_memo((target, recovered), |(target, _)| {
        store.write(|store| {
            if let Some(opened) = opened.get().filter(|_| !names_run) {
                play::give_way(store, opened);
            }
            let kept = opened.get().filter(|&id| store.run(id).is_some());
            let id = play::resolve(store, target, kept.or(remembered), device.time())?;
            opened.set(Some(id));
            store.run(id).ok_or(NoRun::Gone)
        })
    });
    use_effect_with(Result::as_ref(&found).map(|saved| saved.id).map_err(Clone::clone), move |found| {
        match found {
            // Rewriting an entry of the history is slow, and this address names its run already.
            Ok(_) | Err(NoRun::Gone) if names_run => {}
            Ok(id) => navigator.remember_run(*id),
            Err(NoRun::Link(_)) => {}
            Err(NoRun::Gone) => navigator.replace(Route::Home),
            Err(NoRun::CannotDeal) => {
                notifier.toast(t!(text, "no-such-hands"));
                navigator.replace(Route::Home);
            }
        }
    });
    match &*found {
        Ok(saved) => html! { <><OpenRun key={saved.id.to_string()} first={saved} {hand} /></> },
        Err(NoRun::Link(error)) => html! { <BadLinkPage error={*error} /> },
        Err(NoRun::Gone) if names_run => html! { <RunGonePage /> },
        Err(NoRun::Gone | NoRun::CannotDeal) => Html::default(),
    }
}

fn target(link: &RunLink, any_seed: impl FnOnce() -> u64) -> Target {
    match *link {
        RunLink::Latest => Target::Latest,
        RunLink::Saved(id) => Target::Run(id),
        RunLink::Lesson(ref id) => Target::Lesson(id.clone()),
        RunLink::Daily => Target::Daily,
        RunLink::Shared(ref code) => Target::Shared(code.clone()),
        RunLink::Play { preset, level, seed, exercise, format } => Target::Seeded(Practice::Seeded {
            preset,
            level,
            seed: seed.unwrap_or_else(any_seed),
            exercise,
            format,
        }),
    }
}

#[derive(PartialEq, Properties)]
struct OpenRunProps {
    /// The run as it was found.
    first: Rc<SavedRun>,
    hand: Option<usize>,
}

#[component]
fn OpenRun(OpenRunProps { first, hand }: &OpenRunProps) -> Html {
    let (saved, driver) = use_run(first, *hand);
    let run = &saved.run;
    let details = hand.filter(|&place| has_details(&saved, place));
    use_effect_with(run.phase() == Phase::Result, |&is_over| {
        if is_over {
            page::title_after_heading();
            page::focus_screen();
        }
    });
    let screen = match (details, run.phase()) {
        (Some(place), _) => html! { <TurnDetails saved={&saved} {place} /> },
        (None, Phase::Result) if saved.practice == Practice::Placement => {
            html! { <PlacementResult saved={&saved} /> }
        }
        (None, Phase::Result) => html! { <RunResult saved={&saved} /> },
        (None, Phase::Asking(_) | Phase::Feedback) => match (run.card(), &saved.practice) {
            (Some(place), &Practice::Lesson(lesson)) => {
                html! { <LessonCard saved={&saved} {lesson} {place} next={move |()| driver.send(Event::Next)} /> }
            }
            _ => html! { <TurnScreen saved={&saved} {driver} /> },
        },
    };
    html! {
        <Keyboard>
            if run.withholds_help() {
                { screen }
            } else {
                <Terms rules={run.config().rules.scoring()} players={run.config().rules.players()} moment={moment(&saved)}>{ screen }</Terms>
            }
        </Keyboard>
    }
}

/// A turn has details once it is marked, and in a test once all are.
fn has_details(SavedRun { run, .. }: &SavedRun, place: usize) -> bool {
    place < run.answered() && !run.withholds_help()
}
