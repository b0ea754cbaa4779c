//! What Home offers beside the plan. None of it is ever required.

use yew::prelude::*;

use crate::named::Named;
use crate::text::t;
use crate::trainer::Agenda;
use crate::trainer::coach::{Drill, RunSource};
use crate::trainer::course::Lesson;
use crate::trainer::facts::Topic;
use crate::ui::components::{PlacementOffer, RemedyButton, Row};
use crate::ui::context::{use_settings, use_text, use_watched_trainer};

#[derive(PartialEq, Properties)]
pub(super) struct OffersProps {
    pub agenda: Agenda,
    /// The next lesson, unless the plan's button opens it.
    pub lesson: Option<Lesson>,
}

#[component]
pub(super) fn Offers(OffersProps { agenda, lesson }: &OffersProps) -> Html {
    let (text, settings, trainer) = (use_text(), use_settings(), use_watched_trainer());
    let weakness = trainer.read(|store| store.learner().weaknesses().first().and_then(|fact| fact.topic()));
    let level = trainer.read(|store| store.learner().level_earned(settings.difficulty.hints));
    let unplaced = trainer.read(|store| {
        let untried = store.runs_of(|source| *source == RunSource::Placement).next().is_none();
        untried && store.achievements().passed().count() == 0
    });
    let is_planned = |&topic: &Topic| {
        let drill = RunSource::Drill(Drill::Step(topic));
        agenda.steps.iter().any(|(step, state)| *step == drill && !state.is_done())
    };
    html! {
        <>
            if let Some(topic) = weakness.filter(|topic| !is_planned(topic)) {
                <Row title={text.topic(topic)} detail={t!(text, "your-weak-point")}><RemedyButton {topic} /></Row>
            }
            if let Some(level) = level {
                <Row
                    title={t!(text, "move-up-to", level = text.named("level", level.name()))}
                    detail={t!(text, "move-up-why")}
                    onclick={settings.change(move |settings| settings.with_level(level))}
                />
            }
            if let Some(lesson) = *lesson {
                <Row
                    title={text.run_name(&RunSource::Lesson(lesson))}
                    detail={t!(text, "next-lesson")}
                    action="learn"
                    onclick={trainer.carry_on(RunSource::Lesson(lesson))}
                />
            }
            if unplaced {
                <PlacementOffer />
            }
        </>
    }
}
