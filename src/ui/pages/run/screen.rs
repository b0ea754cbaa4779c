//! A question or its feedback, in one frame: the bar, the felt and the dock.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::Key;

use super::aloud::{SayIt, SelfMarking};
use super::bar::{Bar, BarProps};
use super::feedback::{Feedback, tick};
use super::guess::follow_up_options;
use super::onward::Onward;
use super::rehearsal::Rehearsal;
use crate::hands::slips::Blame;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::exercises::Task;
use crate::trainer::run::{Action, Phase, Turn};
use crate::trainer::settings::Toggle;
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{Controls, Layer, Presence, use_open_term};
use crate::ui::components::{Button, ButtonKind, RunProps, Screen, tone};
use crate::ui::context::{use_painted, use_services, use_settings, use_text, use_trainer};
use crate::ui::exercises::{Review, Scene, view};
use crate::ui::platform::page;

#[component]
pub(super) fn TurnScreen(RunProps { saved }: &RunProps) -> Html {
    let (text, services, settings) = (use_text(), use_services(), use_settings());
    let run = &saved.run;
    let (turn, place) = (run.current(), run.place());
    let trainer = use_trainer();
    let controls = use_memo((), |()| {
        let trainer = trainer.clone();
        Controls { input: Callback::from(move |input| trainer.send(Event::Act(Action::Input(input)))) }
    });
    let phase = std::mem::discriminant(&run.phase());
    use_effect_with((place, turn.task.stage(), phase), |_| page::enter_screen());
    let open_term = use_open_term();
    use_effect_with((open_term.is_some(), trainer.clone()), |(reading, trainer)| {
        if *reading {
            trainer.send(Event::Hold);
        }
    });

    let one_row = settings.has(Toggle::OneRow);
    let blame = trainer.read(|store| store.learner().blame(turn));
    let scene =
        Scene { text: &text, services: &services, config: run.config(), turn, blame: &blame, one_row };
    let view = view(&turn.task);
    let (name, dock) = match run.phase() {
        Phase::Asking(_) => {
            let is_late = run.is_out_of_time();
            (if is_late { "time-up" } else { "question" }, asking_dock(&scene, &controls, place, is_late))
        }
        Phase::Checking(asking) => {
            let Review { declaration, gist, .. } = view.review(&scene);
            let answer = view.summary(&text).right;
            let dock = html! { <div class="dock"><SelfMarking {answer} {declaration} {gist} time={asking.clock.elapsed(0)} /></div> };
            ("answered", dock)
        }
        Phase::Feedback | Phase::Result => {
            ("answered", feedback_dock(saved, &scene, settings.has(Toggle::WaitForNext)))
        }
    };
    let mut layers = vec![layer(&scene, place, Presence::Shown, dock)];
    // While the player thinks, the next hand is laid out under this one.
    let is_painted = use_painted(place);
    let prepares = is_painted && run.config().answering.is_typed() && matches!(turn.task, Task::Payment(_));
    if let Some(turn) = run.upcoming().filter(|&turn| prepares && is_plain_hand(turn)) {
        let scene = Scene { turn, blame: &Blame::default(), ..scene };
        layers.push(layer(
            &scene,
            place + 1,
            Presence::Prepared,
            asking_dock(&scene, &controls, place + 1, false),
        ));
    }
    let bar = BarProps::of(saved);
    let class = classes!("run", view.has_tall_dock().then_some("tall-dock"));
    html! {
        <Screen {name} {class}>
            <Bar ..bar />
            <>{ for layers }</>
            <Rehearsal {saved} />
            if saved.source.offers_hints(run) {
                <Button kind={ButtonKind::Soft} class="hint-offer" action="hints" onclick={trainer.on(Event::Act(Action::TakeHints))}>
                    { t!(text, "go-on-with-hints") }
                </Button>
            }
        </Screen>
    }
}

/// Only these are prepared. Another exercise, or an open step, can change the height of the dock.
fn is_plain_hand(turn: &Turn) -> bool {
    matches!(turn.task, Task::Payment(_)) && turn.revealed.is_empty()
}

/// A hand has a layer of its own, which it keeps from being prepared to being left. Other questions redraw one layer.
pub(super) fn layer(scene: &Scene<'_>, place: usize, presence: Presence, dock: Html) -> Html {
    let key =
        if matches!(scene.turn.task, Task::Payment(_)) { Key::from(place) } else { Key::from("shared") };
    html! { <Layer {key} {presence}>{ view(&scene.turn.task).felt(scene) }<>{ dock }</></Layer> }
}

fn asking_dock(scene: &Scene<'_>, controls: &Controls, place: usize, is_out_of_time: bool) -> Html {
    let view = view(&scene.turn.task);
    // The key empties the parts that hold typing of their own, which the next question must not inherit.
    html! {
        <div class="dock" key={place}>
            if scene.config.answering.is_typed() {
                { view.dock(scene, controls) }
            } else {
                <SayIt cue={view.cue(scene)} />
            }
            if is_out_of_time {
                <p class="time-up" role="alert">{ t!(scene.text, "standing-unanswered") }</p>
            }
        </div>
    }
}

pub(super) fn feedback_dock(saved: &Rc<SavedRun>, scene: &Scene<'_>, waits_for_next: bool) -> Html {
    let (run, turn, view) = (&saved.run, scene.turn, view(&scene.turn.task));
    let (review, right, place) = (view.review(scene), turn.is_right() == Some(true), run.place());
    let follow_up = follow_up_options(run);
    // A tap on Why or Next can come just after the run has moved on. It must not land on an answer.
    let keeps_off_keys = right && view.answers_in_one_tap() && !waits_for_next;
    html! {
        <div class={classes!("dock", tone(right), keeps_off_keys.then_some("buttons-on-top"))}>
            if right {
                { tick(scene.text, turn, review.gist) }
            } else {
                <Feedback {saved} {place} {review} focus=true asks={follow_up.first().map(|option| option.count)} />
            }
            <Onward {place} {right} is_last={run.is_complete()} {follow_up} />
        </div>
    }
}
