//! A question or its feedback, in one frame: the bar, the felt and the dock.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::bar::{Bar, BarProps};
use super::parts::{asking_dock, feedback_dock, felt, is_hand};
use super::prepared::use_prepared;
use super::screen_number;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::run::{Action, Phase};
use crate::ui::components::table::{Presence, use_open_term};
use crate::ui::components::{Button, ButtonKind, RunProps, Screen};
use crate::ui::context::{use_painted, use_text, use_trainer};
use crate::ui::exercises::view;
use crate::ui::platform::{page, schedule};

#[component]
pub(super) fn TurnScreen(RunProps { saved }: &RunProps) -> Html {
    let (text, trainer, run) = (use_text(), use_trainer(), &saved.run);
    let (turn, place) = (run.current(), run.place());
    use_effect_with((place, turn.task.stage(), std::mem::discriminant(&run.phase())), |_| {
        spawn_local(async {
            schedule::painted().await;
            page::enter_screen();
        });
    });
    let open_term = use_open_term();
    use_effect_with((open_term.is_some(), trainer.clone()), |(reading, trainer)| {
        if *reading {
            trainer.send(Event::Hold);
        }
    });

    let blame = Rc::new(trainer.read(|store| store.learner().blame(turn)));
    let name = match run.phase() {
        Phase::Asking(_) if run.is_out_of_time() => "time-up",
        Phase::Asking(_) => "question",
        _ => "answered",
    };
    let dock = match run.phase() {
        Phase::Asking(_) | Phase::Checking(_) => asking_dock(run, place, &blame, Presence::Shown),
        Phase::Feedback | Phase::Result => feedback_dock(saved, place, &blame, Presence::Shown),
    };
    // The verdict is painted first. The dora and the fu are marked on the felt a moment later.
    let is_painted = use_painted(screen_number(saved));
    let (last_felt, own_felt) = (use_mut_ref(|| None), felt(run, place, &blame, Presence::Shown));
    let lags = |last: &Html| {
        !is_painted && run.phase() == Phase::Feedback && last.key() == own_felt.key() && is_hand(turn)
    };
    let shown_felt = last_felt.take().filter(lags).unwrap_or(own_felt);
    last_felt.replace(Some(shown_felt.clone()));
    // A part that was prepared has the key that it is shown under, and so keeps its elements and their layout.
    let prepared = use_prepared(saved, is_painted);
    let parts = [shown_felt].into_iter().chain(prepared.around(dock));

    let bar = BarProps::of(saved);
    let class = classes!(
        "run",
        view(&turn.task).has_tall_dock().then_some("tall-dock"),
        bar.title.is_some().then_some("titled"),
    );
    html! {
        <Screen {name} {class}>
            <Bar ..bar />
            <>{ for parts }</>
            if saved.source.offers_hints(run) {
                <div class="hint-room">
                    <Button kind={ButtonKind::Soft} class="hint-offer" action="hints" onclick={trainer.on(Event::Act(Action::TakeHints))}>
                        { t!(text, "go-on-with-hints") }
                    </Button>
                </div>
            }
        </Screen>
    }
}
