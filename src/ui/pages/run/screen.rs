//! A question or its feedback, in one frame: the bar, the felt and the dock.

use yew::prelude::*;

use super::bar::{Bar, BarProps, Bonus};
use super::double_tap::use_double_tap_guard;
use super::feedback::Feedback;
use super::replay;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::{Action, Phase};
use crate::trainer::settings::Toggle;
use crate::ui::components::table::{Controls, GivesUp, Keystroke, use_keystrokes, use_open_term};
use crate::ui::components::{Actions, Button, ButtonKind, RunProps, Screen, tone};
use crate::ui::context::{use_navigator, use_services, use_settings, use_text, use_trainer};
use crate::ui::exercises::{Scene, view};
use crate::ui::platform::page;

#[component]
pub(super) fn TurnScreen(RunProps { saved }: &RunProps) -> Html {
    let (text, services, settings) = (use_text(), use_services(), use_settings());
    let run = &saved.run;
    let (turn, place) = (run.current(), run.place());
    let (trainer, placing) = (use_trainer(), saved.source.is_a_survey());
    let offers_help = !run.withholds_help();
    let controls = use_memo((offers_help, placing), |_| {
        let reveal = trainer.on(Event::Act(if placing { Action::GiveUp } else { Action::Reveal }));
        let trainer = trainer.clone();
        let input = Callback::from(move |input| trainer.send(Event::Act(Action::Input(input))));
        Controls { input, reveal: offers_help.then_some(reveal) }
    });
    use_effect_with((place, turn.task.stage(), turn.is_right()), |_| page::enter_screen());
    use_double_tap_guard(run.guarded_until());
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
    let (name, dock) = if let Phase::Asking(asking) = run.phase() {
        let window = run.config().bonus_window(turn.task.kind());
        // The key empties the parts that hold typing of their own, which the next question must not inherit.
        let dock = html! {
            <div class="dock" key={place}>
                if run.config().format.has_points() && turn.is_paced() && !placing {
                    <Bonus {asking} {window} />
                }
                <ContextProvider<GivesUp> context={GivesUp(placing)}>
                    { view.dock(&scene, &controls) }
                </ContextProvider<GivesUp>>
                if run.is_out_of_time() {
                    <p class="time-up" role="alert">{ t!(text, "standing-unanswered") }</p>
                }
            </div>
        };
        (if run.is_out_of_time() { "time-up" } else { "question" }, dock)
    } else {
        let review = view.review(&scene);
        let dock = html! {
            <div class={classes!("dock", tone(turn.is_right() == Some(true)))}>
                <Feedback {saved} {place} {review} focus=true />
                <FeedbackActions {place} is_last={run.is_complete()} replay={replay(&trainer, saved, place)} />
            </div>
        };
        ("answered", dock)
    };
    let bar = BarProps::of(saved);
    let class = classes!("run", view.has_tall_dock().then_some("tall-dock"));
    html! { <Screen {name} {class}><Bar ..bar />{ felt }<>{ dock }</></Screen> }
}

#[derive(PartialEq, Properties)]
struct FeedbackActionsProps {
    place: usize,
    is_last: bool,
    replay: Option<Callback<()>>,
}

#[component]
fn FeedbackActions(&FeedbackActionsProps { place, is_last, ref replay }: &FeedbackActionsProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let next = use_trainer().on(Event::Act(Action::Next));
    let details = navigator.to_hand(place);
    use_keystrokes({
        let (next, details, replay) = (next.clone(), details.clone(), replay.clone());
        move |stroke| {
            match stroke {
                Keystroke::Enter | Keystroke::Separator => next.emit(()),
                Keystroke::Letter('d') => details.emit(()),
                Keystroke::Letter('r') => return replay.as_ref().map(|replay| replay.emit(())).is_some(),
                _ => return false,
            }
            true
        }
    });
    html! {
        <Actions>
            <Button action="details" onclick={details.reform(|_| ())}>{ t!(text, "details") }</Button>
            if let Some(replay) = replay {
                <Button action="steps" onclick={replay.reform(|_| ())}>{ t!(text, "replay-in-steps") }</Button>
            }
            <Button kind={ButtonKind::Primary} action="next" onclick={next.reform(|_| ())}>
                { if is_last { t!(text, "see-result") } else { t!(text, "next") } }
            </Button>
        </Actions>
    }
}
