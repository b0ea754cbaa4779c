//! What Home offers beside the plan. None of it is ever required.

use yew::prelude::*;

use crate::named::Named;
use crate::text::t;
use crate::trainer::coach::Practice;
use crate::trainer::course::Lesson;
use crate::trainer::play::Agenda;
use crate::ui::components::{Button, ButtonKind, Row};
use crate::ui::context::{Origin, use_carry_on, use_settings, use_start, use_text, use_watched_store};

#[derive(PartialEq, Properties)]
pub(super) struct OffersProps {
    pub agenda: Agenda,
    /// The next lesson, unless the plan's button opens it.
    pub lesson: Option<Lesson>,
}

#[component]
pub(super) fn Offers(OffersProps { agenda, lesson }: &OffersProps) -> Html {
    let (text, settings) = (use_text(), use_settings());
    let (start, carry_on) = (use_start(Origin::Stays), use_carry_on(Origin::Stays));
    let (weakness, level, unplaced) = use_watched_store().read(|store| {
        let progress = store.progress();
        let untried = store.runs_of(|practice| *practice == Practice::Placement).next().is_none();
        let unplaced = untried && store.achievements().passed().count() == 0;
        (
            progress.skills.weaknesses().first().copied(),
            progress.level_earned(settings.difficulty.hints),
            unplaced,
        )
    });
    let is_planned =
        |drill: &Practice| agenda.steps.iter().any(|(step, state)| step == drill && !state.is_done());
    let drill = weakness.map(Practice::mend).filter(|drill| !is_planned(drill));
    html! {
        <>
            if let Some((topic, drill)) = weakness.zip(drill) {
                <Row title={text.topic(topic)} detail={t!(text, "your-weak-point")}>
                    <Button kind={ButtonKind::Soft} action="drill" onclick={start.reform(move |_| drill.clone())}>
                        {t!(text, "drill")}
                    </Button>
                </Row>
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
                    title={text.practice(&Practice::Lesson(lesson))}
                    detail={t!(text, "next-lesson")}
                    action="learn"
                    onclick={carry_on.reform(move |_| Practice::Lesson(lesson))}
                />
            }
            if unplaced {
                <Row
                    title={t!(text, "find-my-level")}
                    detail={t!(text, "find-my-level-detail")}
                    action="place"
                    onclick={carry_on.reform(|_| Practice::Placement)}
                />
            }
        </>
    }
}
