//! The end of Find my level: the units that were passed, and where the player starts.

use yew::prelude::*;

use super::RunResultProps;
use super::onward::guarded;
use crate::text::t;
use crate::trainer::History;
use crate::trainer::coach::RunSource;
use crate::trainer::course::{Placement, Unit};
use crate::ui::components::{Button, ButtonKind, Hero, Icon, IconButton, IconName, List, Note, Row, Screen};
use crate::ui::context::{use_carry_on, use_device, use_navigator, use_text, use_trainer};

#[component]
pub(crate) fn PlacementResult(RunResultProps { saved }: &RunResultProps) -> Html {
    let (text, navigator, device) = (use_text(), use_navigator(), use_device());
    let carry_on = use_carry_on(History::Replace);
    let passed = use_trainer().read(|store| store.achievements().passed());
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
    let onclick = guarded(&device, &saved.run, carry_on.reform(move |()| step.clone()));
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
                    <IconButton icon={IconName::Close} label={t!(text, "close")} action="leave" onclick={move |_| navigator.back()} />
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
