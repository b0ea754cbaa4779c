//! What the result of a lesson says beyond that of any run.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::run::Run;
use crate::trainer::store::SavedRun;
use crate::ui::components::Section;
use crate::ui::context::{use_text, use_trainer};

/// The pass mark, and where the lesson leaves the player.
pub(crate) fn lesson_remark(text: &Text, lesson: Lesson, run: &Run, passed: &Passed) -> String {
    let tally = lesson.tally(run);
    let left = passed.left_in(lesson.unit()).filter(|other| !other.is_test() && *other != lesson).count();
    let outlook = match (tally.is_pass(), lesson.is_test()) {
        (false, true) => t!(text, "after-failed-test"),
        (false, false) => t!(text, "after-failed-lesson"),
        (true, _) if lesson.graduates() => t!(text, "after-course"),
        (true, _) if passed.contains(lesson.unit().test()) => t!(text, "after-unit"),
        (true, _) => t!(text, "left-in-unit", count = left),
    };
    text.sentences([t!(text, "first-tries-needed", needed = tally.needed), outlook])
}

#[derive(PartialEq, Properties)]
pub(crate) struct NowKnownProps {
    pub saved: Rc<SavedRun>,
    pub lesson: Lesson,
}

/// The lesson's payments and yaku that were asked, and whether each has stuck.
#[component]
pub(crate) fn NowKnown(NowKnownProps { saved, lesson }: &NowKnownProps) -> Html {
    let text = use_text();
    let facts = use_trainer().read(|store| lesson.outcomes(&saved.run, store.learner()));
    let title =
        if facts.iter().any(|&(_, right)| right) { t!(text, "now-known") } else { t!(text, "not-yet-known") };
    let chips = facts.iter().filter_map(|&(fact, right)| {
        let name = text.topic(fact.topic()?);
        Some(html! {
            <li class={right.then_some("known")}>{if right { name } else { t!(text, "once-more", fact = name) }}</li>
        })
    });
    html! {
        if !facts.is_empty() {
            <Section {title}><ul class="cluster facts">{for chips}</ul></Section>
        }
    }
}
