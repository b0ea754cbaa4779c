//! A question or its feedback, in one frame: the bar, the felt and the dock.

use yew::prelude::*;

use super::aloud::{SayIt, SelfMarking};
use super::bar::{Bar, BarProps};
use super::feedback::{Feedback, tick};
use super::guess::follow_up_options;
use super::onward::Onward;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::{Action, Phase};
use crate::trainer::settings::Toggle;
use crate::ui::components::table::{Controls, use_open_term};
use crate::ui::components::{Button, ButtonKind, RunProps, Screen, tone};
use crate::ui::context::{use_services, use_settings, use_text, use_trainer};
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
    let felt = view.felt(&scene);
    let (name, dock) = match run.phase() {
        Phase::Asking(_) => {
            // The key empties the parts that hold typing of their own, which the next question must not inherit.
            let dock = html! {
                <div class="dock" key={place}>
                    if run.config().answering.is_typed() {
                        { view.dock(&scene, &controls) }
                    } else {
                        <SayIt cue={view.cue(&scene)} />
                    }
                    if run.is_out_of_time() {
                        <p class="time-up" role="alert">{ t!(text, "standing-unanswered") }</p>
                    }
                </div>
            };
            (if run.is_out_of_time() { "time-up" } else { "question" }, dock)
        }
        Phase::Checking(asking) => {
            let Review { declaration, gist, .. } = view.review(&scene);
            let answer = view.summary(&text).right;
            let dock = html! { <div class="dock"><SelfMarking {answer} {declaration} {gist} time={asking.clock.elapsed(0)} /></div> };
            ("answered", dock)
        }
        Phase::Feedback | Phase::Result => {
            let (review, right) = (view.review(&scene), turn.is_right() == Some(true));
            let follow_up = follow_up_options(run);
            // A tap on Why or Next can come just after the run has moved on. It must not land on an answer.
            let keeps_off_keys = right && view.answers_in_one_tap() && !settings.has(Toggle::WaitForNext);
            let dock = html! {
                <div class={classes!("dock", tone(right), keeps_off_keys.then_some("buttons-on-top"))}>
                    if right {
                        { tick(&text, turn, review.gist) }
                    } else {
                        <Feedback {saved} {place} {review} focus=true asks={follow_up.first().map(|option| option.count)} />
                    }
                    <Onward {place} {right} is_last={run.is_complete()} {follow_up} />
                </div>
            };
            ("answered", dock)
        }
    };
    let bar = BarProps::of(saved);
    let class = classes!("run", view.has_tall_dock().then_some("tall-dock"));
    html! {
        <Screen {name} {class}>
            <Bar ..bar />
            { felt }
            <>{ dock }</>
            if saved.source.offers_hints(run) {
                <Button kind={ButtonKind::Soft} class="hint-offer" action="hints" onclick={trainer.on(Event::Act(Action::TakeHints))}>
                    { t!(text, "go-on-with-hints") }
                </Button>
            }
        </Screen>
    }
}
