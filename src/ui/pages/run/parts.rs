//! The felt of a turn and its docks. Each is a component with a key, which can be laid out before it is shown.

use std::rc::Rc;

use yew::prelude::*;

use super::aloud::{SayIt, SelfMarking};
use super::feedback::{Feedback, tick};
use super::guess::follow_up_options;
use super::onward::Onward;
use crate::hands::slips::Blame;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::exercises::Task;
use crate::trainer::run::{Action, Millis, Phase, Run, RunConfig, Turn};
use crate::trainer::settings::Toggle;
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{Controls, Layer, Presence};
use crate::ui::components::tone;
use crate::ui::context::{use_services, use_settings, use_text, use_trainer};
use crate::ui::exercises::{Review, Scene, view};

pub(super) fn is_hand(turn: &Turn) -> bool {
    matches!(turn.task, Task::Payment(_))
}

/// A hand has a felt of its own, from being prepared to being left. Other questions redraw one felt.
pub(super) fn felt(run: &Run, place: usize, blame: &Rc<Blame>, presence: Presence) -> Html {
    let (turn, config) = (&run.turns()[place], run.config().clone());
    let key = if is_hand(turn) { format!("felt {place}") } else { "felt".to_owned() };
    html! { <TurnFelt {key} {turn} {config} {blame} {presence} /> }
}

/// Its key also empties the parts that hold typing of their own, which the next question must not inherit.
pub(super) fn asking_dock(run: &Run, place: usize, blame: &Rc<Blame>, presence: Presence) -> Html {
    let asking = match run.phase() {
        _ if presence == Presence::Prepared => Asking::Open,
        Phase::Checking(asking) => Asking::Checked(asking.clock.elapsed(0)),
        _ if run.is_out_of_time() => Asking::OutOfTime,
        _ => Asking::Open,
    };
    let (turn, config) = (&run.turns()[place], run.config().clone());
    html! { <AskingDock key={format!("asking {place}")} {turn} {config} {blame} {presence} {asking} /> }
}

/// The feedback on the current turn of `saved`, which stands for the one at `place`.
pub(super) fn feedback_dock(
    saved: &Rc<SavedRun>,
    place: usize,
    blame: &Rc<Blame>,
    presence: Presence,
) -> Html {
    let key = format!("{} {place}", tone(saved.run.current().is_right() == Some(true)));
    html! { <FeedbackDock {key} {saved} {blame} {presence} /> }
}

#[derive(PartialEq, Properties)]
struct TurnFeltProps {
    turn: Rc<Turn>,
    config: RunConfig,
    blame: Rc<Blame>,
    presence: Presence,
}

#[component]
fn TurnFelt(TurnFeltProps { turn, config, blame, presence }: &TurnFeltProps) -> Html {
    let (text, services, one_row) = (use_text(), use_services(), use_settings().has(Toggle::OneRow));
    let scene = Scene { text: &text, services: &services, config, turn, blame, one_row };
    html! { <Layer presence={*presence}>{ view(&turn.task).felt(&scene) }</Layer> }
}

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Open,
    OutOfTime,
    /// The answer was called aloud after this long, and is still to be marked.
    Checked(Millis),
}

#[derive(PartialEq, Properties)]
struct AskingDockProps {
    turn: Rc<Turn>,
    config: RunConfig,
    blame: Rc<Blame>,
    presence: Presence,
    asking: Asking,
}

#[component]
fn AskingDock(AskingDockProps { turn, config, blame, presence, asking }: &AskingDockProps) -> Html {
    let (text, services, trainer) = (use_text(), use_services(), use_trainer());
    let controls = use_memo((), |()| Controls {
        input: Callback::from(move |input| trainer.send(Event::Act(Action::Input(input)))),
    });
    let scene = Scene { text: &text, services: &services, config, turn, blame, one_row: false };
    let view = view(&turn.task);
    let input = match *asking {
        Asking::Checked(time) => {
            let Review { declaration, gist, .. } = view.review(&scene);
            html! { <SelfMarking answer={view.summary(&text).right} {declaration} {gist} {time} /> }
        }
        _ if config.answering.is_typed() => view.dock(&scene, &controls),
        _ => html! { <SayIt cue={view.cue(&scene)} /> },
    };
    html! {
        <Layer presence={*presence}>
            <div class="dock">
                { input }
                if *asking == Asking::OutOfTime {
                    <p class="time-up" role="alert">{ t!(text, "standing-unanswered") }</p>
                }
            </div>
        </Layer>
    }
}

#[derive(PartialEq, Properties)]
struct FeedbackDockProps {
    saved: Rc<SavedRun>,
    blame: Rc<Blame>,
    presence: Presence,
}

#[component]
fn FeedbackDock(&FeedbackDockProps { ref saved, ref blame, presence }: &FeedbackDockProps) -> Html {
    let (text, services, settings) = (use_text(), use_services(), use_settings());
    let (run, turn) = (&saved.run, saved.run.current());
    let scene = Scene { text: &text, services: &services, config: run.config(), turn, blame, one_row: false };
    let view = view(&turn.task);
    let (review, right, place) = (view.review(&scene), turn.is_right() == Some(true), run.place());
    let follow_up = if presence == Presence::Shown { follow_up_options(run) } else { Vec::new() };
    // A tap on Why or Next can come just after the run has moved on. It must not land on an answer.
    let keeps_off_keys = right && view.answers_in_one_tap() && !settings.has(Toggle::WaitForNext);
    html! {
        <Layer {presence}>
            <div class={classes!("dock", tone(right), keeps_off_keys.then_some("buttons-on-top"))}>
                if right {
                    { tick(&text, presence, turn, review.gist) }
                } else {
                    <Feedback {saved} {place} {review} focus=true asks={follow_up.first().map(|option| option.count)} />
                }
                <Onward {place} {right} is_last={run.is_complete()} {follow_up} />
            </div>
        </Layer>
    }
}
