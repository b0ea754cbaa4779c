//! Carries out the trainer's effects, and hands its open run to the page.

use gloo_timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::context::{OpenRun, use_device, use_navigator, use_notifier, use_text, use_trainer};
use super::pages::{LoadingPage, screen_number, use_announcer};
use super::platform::{device, page, schedule, storage};
use crate::text::t;
use crate::trainer::{Effect, Event, History};

#[derive(PartialEq, Properties)]
pub(super) struct EffectsProps {
    /// The effects of arriving at the first address, before the app was drawn.
    pub first: Vec<Effect>,
    pub children: Html,
}

#[component]
pub(super) fn Effects(EffectsProps { first, children }: &EffectsProps) -> Html {
    let (text, trainer, clock) = (use_text(), use_trainer(), use_device());
    let (navigator, notifier, announce) = (use_navigator(), use_notifier(), use_announcer());
    let (redraw, alarm, open) = (use_force_update(), use_mut_ref(|| None), trainer.open_run());
    let screen_of =
        |open: &OpenRun| open.as_ref()?.as_deref().ok().map(|saved| (saved.id, screen_number(saved)));
    let perform = Callback::from({
        let (trainer, drawn) = (trainer.clone(), screen_of(&open));
        move |effects: Vec<Effect>| {
            if drawn.is_some() && screen_of(&trainer.open_run()) != drawn {
                // The new screen takes the focus when it has been drawn.
                page::release_focus();
            }
            redraw.force_update();
            for effect in effects {
                match effect {
                    Effect::Refresh => trainer.refresh(),
                    Effect::Go(route, History::Push) => navigator.push(route),
                    Effect::Go(route, History::Replace) => navigator.replace(route),
                    Effect::Remember(run) => navigator.remember_run(run),
                    Effect::CannotDeal => notifier.toast(t!(text, "no-such-hands")),
                    Effect::Vibrate { right } => device::vibrate(right),
                    Effect::Announce(saved, place) => announce.emit((saved, place)),
                    Effect::AwaitPaint => {
                        let trainer = trainer.clone();
                        spawn_local(async move {
                            schedule::painted().await;
                            trainer.send(Event::Painted);
                        });
                    }
                    Effect::Persist => storage::persist(),
                    Effect::WakeAt(due) => {
                        let delay = due.saturating_sub(clock.now()).min(i32::MAX as u64) as u32;
                        let trainer = trainer.clone();
                        alarm.replace(Some(Timeout::new(delay, move || trainer.send(Event::Wake))));
                    }
                }
            }
        }
    });
    trainer.perform_with(perform.clone());
    use_effect_with(first.clone(), move |first| perform.emit(first.clone()));
    let page = if trainer.is_waiting() {
        html! { <LoadingPage /> }
    } else {
        children.clone()
    };
    html! { <ContextProvider<OpenRun> context={open}>{page}</ContextProvider<OpenRun>> }
}
