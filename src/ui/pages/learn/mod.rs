//! The course: its units, a lesson's cards, and what a lesson's result adds.

mod card;
mod figures;
mod outcome;
#[cfg(test)]
mod tests;
mod tiles;

use std::collections::BTreeMap;
use std::rc::Rc;

use yew::prelude::*;

pub(super) use card::LessonCards;
pub(super) use outcome::{CoveredNow, NowKnown, lesson_remark};
pub(crate) use tiles::TilesPage;

use crate::text::t;
use crate::trainer::coach::Covered;
use crate::trainer::course::{Lesson, Passed, Unit};
use crate::trainer::links::Route;
use crate::ui::components::{
    Icon, IconName, Note, PlacementOffer, Ring, Row, TabPage, gain_badge, row_words,
};
use crate::ui::context::{use_device, use_navigator, use_remembered, use_text, use_watched_trainer};

#[component]
pub(crate) fn LearnPage() -> Html {
    let (text, trainer, time) = (use_text(), use_watched_trainer(), use_device().time());
    let navigator = use_navigator();
    let ahead = trainer.read(|store| store.passed().ahead(store.settings().rules.players()));
    let next = ahead.first().copied();
    let gains = Rc::new(trainer.read(|store| Covered::of(store.player(time)).gains(ahead)));
    let (passed, paused) = trainer.read(|store| {
        let begun = store.paused_runs().filter(|saved| saved.run.is_begun());
        let paused = begun.filter_map(|saved| saved.source.lesson());
        (store.passed().clone(), paused.collect::<Vec<_>>())
    });
    let (chosen, choose) = use_remembered("unit", || None::<Option<usize>>);
    let unfolded = chosen.unwrap_or(next.map(|lesson| lesson.unit().number()));
    let total = Lesson::all().filter_map(Lesson::number).count();
    let aside = html! {
        <span class="lessons-passed">{t!(text, "lessons-passed", count = passed.count(), total = total)}</span>
    };
    html! {
        <TabPage screen="learn" class="learn" title={t!(text, "learn-title")} {aside}>
            for unit in Unit::all() {
                <UnitCard
                    {unit}
                    {next}
                    gains={gains.clone()}
                    passed={passed.clone()}
                    paused={paused.clone()}
                    unfolded={unfolded == Some(unit.number())}
                    onfold={choose.reform(move |unfold: bool| Some(unfold.then(|| unit.number())))}
                />
            }
            if next.is_some() {
                <PlacementOffer />
            }
            <Row title={t!(text, "reading-tiles")} action="tiles" onclick={navigator.to(Route::Tiles)} />
            <Note>{t!(text, "nothing-locked")}</Note>
        </TabPage>
    }
}

#[derive(PartialEq, Properties)]
struct UnitCardProps {
    unit: Unit,
    next: Option<Lesson>,
    /// What each lesson that is not passed adds to the share of wins.
    gains: Rc<BTreeMap<Lesson, u64>>,
    passed: Passed,
    paused: Vec<Lesson>,
    unfolded: bool,
    /// Called with whether the unit is to be unfolded.
    onfold: Callback<bool>,
}

#[component]
fn UnitCard(
    &UnitCardProps { unit, next, ref gains, ref passed, ref paused, unfolded, ref onfold }: &UnitCardProps,
) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let total = unit.lessons().count();
    let done = total - passed.left_in(unit).count();
    let detail = match done {
        0 => text.named("unit-about", unit.id()),
        _ if done == total => t!(text, "standing-passed"),
        _ => t!(text, "unit-progress", done = done, total = total),
    };
    let row = |lesson: Lesson| {
        let (is_passed, is_next) = (passed.contains(lesson), next == Some(lesson));
        let detail = if paused.contains(&lesson) {
            Some(t!(text, "paused-lesson"))
        } else {
            is_next.then(|| t!(text, "takes-minutes", minutes = lesson.minutes()))
        };
        html! {
            <button
                type="button"
                class={classes!("row", "lesson-row", is_passed.then_some("passed"), is_next.then_some("next"))}
                data-lesson={lesson.id()}
                aria-current={is_next.then_some("step")}
                onclick={navigator.to(Route::lesson(lesson.id()))}
            >
                <span class="lesson-mark">
                    if is_passed {
                        <Icon name={IconName::Tick} />
                        <span class="visually-hidden">{t!(text, "standing-passed")}</span>
                    } else if let Some(number) = lesson.number() {
                        {number}
                    }
                </span>
                {row_words(text.lesson(lesson).into(), detail.map(AttrValue::from))}
                {gain_badge(&text, gains.get(&lesson))}
            </button>
        }
    };
    let is_current = next.is_some_and(|lesson| lesson.unit() == unit);
    html! {
        <section class={classes!("unit", is_current.then_some("current"))}>
            <h2>
                <button type="button" class="row fold" aria-expanded={unfolded.to_string()} onclick={onfold.reform(move |_| !unfolded)}>
                    <Ring value={done as u32} max={total as u32}>{unit.number()}</Ring>
                    {row_words(text.named("unit", unit.id()).into(), Some(detail.into()))}
                    <Icon name={IconName::Forward} />
                </button>
            </h2>
            <div class="unit-lessons" hidden={!unfolded}>{for unit.lessons().map(row)}</div>
        </section>
    }
}
