//! The end of Find my level: what the player knows, and where the player starts.

use yew::prelude::*;

use crate::text::t;
use crate::trainer::coach::RunSource;
use crate::trainer::course::Placement;
use crate::trainer::{Event, History};
use crate::ui::components::{Button, ButtonKind, Hero, LeaveButton, Note, RunProps, Screen, Section};
use crate::ui::context::{use_device, use_text, use_trainer};
use crate::ui::pages::learn::CoveredNow;

#[component]
pub(crate) fn PlacementResult(RunProps { saved }: &RunProps) -> Html {
    let (text, trainer, device) = (use_text(), use_trainer(), use_device());
    let next = trainer.read(|store| store.passed().next(store.settings().rules.players()));
    let known = Vec::from_iter(Placement::of(&saved.run).known());
    let (heading, step, label) = match next {
        Some(lesson) => (
            t!(text, "placed-at", lesson = text.lesson(lesson)),
            RunSource::Lesson(lesson),
            t!(text, "placed-begin"),
        ),
        None => (t!(text, "placed-beyond"), RunSource::TEN_HANDS, t!(text, "practice-ten-hands")),
    };
    let action = if next.is_some() { "learn" } else { "start" };
    let onclick = device.guard(saved.run.guarded_until(), trainer.on(Event::CarryOn(step, History::Replace)));
    let remark = if trainer.read(|store| store.passed().is_empty()) {
        t!(text, "placed-from-nothing")
    } else {
        t!(text, "placed-skips")
    };
    html! {
        <Screen name="result" class="page result placed">
            <Hero class="verdict-hero">
                <div class="verdict-bar">
                    <LeaveButton label={t!(text, "close")} />
                    <p class="dim small">{t!(text, "find-my-level")}</p>
                </div>
                <div>
                    <h1 tabindex="-1" data-focus="">{heading}</h1>
                    <p>{remark}</p>
                </div>
            </Hero>
            <div class="page-body">
                <CoveredNow {saved} />
                if !known.is_empty() {
                    <Section title={t!(text, "placed-known")}>
                        <ul class="cluster facts">
                            for probe in known {
                                <li class="known">{text.named("probe", &probe.id)}</li>
                            }
                        </ul>
                    </Section>
                }
                <Note>{t!(text, "placed-nothing-locked")}</Note>
            </div>
            <div class="page-footer">
                <Button kind={ButtonKind::Primary} {action} {onclick}>{label}</Button>
            </div>
        </Screen>
    }
}
