//! What the result of a lesson says beyond that of any run.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::coach::Covered;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::run::Run;
use crate::trainer::store::SavedRun;
use crate::ui::components::{Note, RunProps, Section, covered_summary};
use crate::ui::context::{use_device, use_text, use_trainer};

/// The pass mark, and where the lesson leaves the player.
pub(crate) fn lesson_remark(text: &Text, lesson: Lesson, run: &Run, passed: &Passed) -> String {
    let tally = lesson.tally(run);
    let left = passed.left_in(lesson.unit()).filter(|other| !other.is_test() && *other != lesson).count();
    let outlook = match (tally.is_pass(), lesson.is_test()) {
        (false, true) => t!(text, "after-failed-test"),
        (false, false) => t!(text, "after-failed-lesson"),
        (true, _) if lesson.graduates() => t!(text, "after-course"),
        (true, _) if passed.left_in(lesson.unit()).next().is_none() => t!(text, "after-unit"),
        (true, _) => t!(text, "left-in-unit", count = left),
    };
    text.sentences([t!(text, "first-tries-needed", needed = tally.needed), outlook])
}

/// The share of wins after a lesson, a review or a placement, and what a lesson has added.
#[component]
pub(crate) fn CoveredNow(RunProps { saved }: &RunProps) -> Html {
    let (text, trainer, time) = (use_text(), use_trainer(), use_device().time());
    let passed = saved.source.lesson().filter(|lesson| lesson.tally(&saved.run).is_pass());
    let (covered, added) = trainer.read(|store| {
        let covered = Covered::of(store.player(time));
        let added = passed.map_or(0, |lesson| covered.worth_of(lesson, store.player(time)));
        (covered, added)
    });
    html! {
        if covered.at_best > 0 || saved.source.lesson().is_some() {
            <section class="card covered-now">
                {covered_summary(&text, &covered)}
                if added > 0 {
                    <p>{t!(text, "lesson-added", percent = added)}</p>
                }
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct NowKnownProps {
    pub saved: Rc<SavedRun>,
    pub lesson: Lesson,
}

/// The lesson's payments and yaku that were asked, by whether they have stuck, and what its hands had beyond the
/// player's rules.
#[component]
pub(crate) fn NowKnown(NowKnownProps { saved, lesson }: &NowKnownProps) -> Html {
    let text = use_text();
    let facts = use_trainer().read(|store| lesson.outcomes(&saved.run, store.learner()));
    let section = |title: String, known: bool| {
        let topics = facts.iter().filter(|&&(_, right)| right == known).filter_map(|(fact, _)| fact.topic());
        let chips = Vec::from_iter(
            topics.map(|topic| html! { <li class={known.then_some("known")}>{text.topic(topic)}</li> }),
        );
        (!chips.is_empty())
            .then(|| html! { <Section {title}><ul class="cluster facts">{chips}</ul></Section> })
    };
    let rules = saved.run.config().rules;
    html! {
        <>
            {section(t!(text, "now-known"), true)}
            {section(t!(text, "not-yet-known"), false)}
            if let Some(words) = text.beyond_rules(lesson.deals_beyond(rules)) {
                <Note>{words}</Note>
            }
        </>
    }
}
