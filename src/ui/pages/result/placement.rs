//! The end of Find my level: the units that were passed, and where the player starts.

use yew::prelude::*;

use crate::text::t;
use crate::trainer::coach::RunSource;
use crate::trainer::course::{Placement, Unit};
use crate::trainer::{Event, History};
use crate::ui::components::{
    Button, ButtonKind, Hero, Icon, IconName, LeaveButton, List, Note, Row, RunProps, Screen,
};
use crate::ui::context::{use_device, use_text, use_trainer};

#[component]
pub(crate) fn PlacementResult(RunProps { saved }: &RunProps) -> Html {
    let (text, trainer, device) = (use_text(), use_trainer(), use_device());
    let passed = trainer.read(|store| store.achievements().passed());
    let (known, next) = (Placement::of(&saved.run).known_units().count(), passed.next());
    let (heading, step, label) = match next {
        Some(lesson) => (
            t!(text, "placed-at", unit = text.named("unit", lesson.unit().id())),
            RunSource::Lesson(lesson),
            t!(text, "placed-begin"),
        ),
        None => (t!(text, "placed-beyond"), RunSource::TEN_HANDS, t!(text, "practice-ten-hands")),
    };
    let (detail, action) =
        (next.map(|_| text.run_name(&step)), if next.is_some() { "learn" } else { "start" });
    let onclick = device.guard(saved.run.guarded_until(), trainer.on(Event::CarryOn(step, History::Replace)));
    let units = Unit::all().map(|unit| {
        let (is_passed, is_next) = (passed.contains(unit.test()), next.is_some_and(|lesson| lesson.unit() == unit));
        let lead = html! {
            <span class={classes!("plan-mark", is_passed.then_some("passed"), is_next.then_some("next"))} aria-hidden="true">
                if is_passed {
                    <Icon name={IconName::Tick} />
                } else {
                    {unit.number()}
                }
            </span>
        };
        html! {
            <Row title={text.named("unit", unit.id())} {lead}>
                if is_passed {
                    <span class="dim small">{t!(text, "standing-passed")}</span>
                } else if is_next {
                    <span class="badge">{t!(text, "placed-here")}</span>
                }
            </Row>
        }
    });
    html! {
        <Screen name="result" class="page result placed">
            <Hero class="verdict-hero">
                <div class="verdict-bar">
                    <LeaveButton label={t!(text, "close")} />
                    <p class="dim small">{t!(text, "find-my-level")}</p>
                </div>
                <div>
                    <h1 tabindex="-1" data-focus="">{heading}</h1>
                    <p>{t!(text, "placed-known", units = known)}</p>
                </div>
            </Hero>
            <div class="page-body">
                <List>{for units}</List>
                <Note>{t!(text, "placed-nothing-locked")}</Note>
            </div>
            <div class="page-footer">
                <Button kind={ButtonKind::Primary} {action} {detail} {onclick}>{label}</Button>
            </div>
        </Screen>
    }
}
