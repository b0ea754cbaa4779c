//! The head of a result.

use std::rc::Rc;

use yew::prelude::*;

use super::bars::Bars;
use crate::text::{Text, t};
use crate::trainer::coach::{Drill, RunSource, Standing, time_gained};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::Run;
use crate::trainer::store::SavedRun;
use crate::ui::components::{
    Hero, IconButton, IconName, LeaveButton, headline, pace_headline, use_run_title,
};
use crate::ui::context::{use_text, use_trainer};
use crate::ui::pages::learn::lesson_remark;

/// A smaller change of pace than this is none.
const LEAST_CHANGE: i64 = 150;

#[derive(PartialEq, Properties)]
pub(super) struct VerdictProps {
    pub saved: Rc<SavedRun>,
    pub share: Option<Callback<MouseEvent>>,
}

#[component]
pub(super) fn Verdict(VerdictProps { saved, share }: &VerdictProps) -> Html {
    let (text, trainer) = (use_text(), use_trainer());
    let (run, lesson) = (&saved.run, saved.source.lesson());
    let (title, standing) = (use_run_title(&saved.source), saved.source.standing(run));
    // A lesson and the daily are always played in the same way.
    let has_conditions = lesson.is_none() && saved.source.day().is_none();
    let title = text.labels(
        [title].into_iter().chain(has_conditions.then(|| text.conditions_of(&saved.source, run.config()))),
    );
    let (right, asked) = lesson
        .map(|lesson| lesson.tally(run))
        .map_or(run.first_try_score(), |tally| (tally.right, tally.asked));
    let earlier: Vec<_> = trainer
        .read(|store| store.finished_runs().skip_while(|other| other.id != saved.id).skip(1).collect());
    let gained = time_gained((&saved.source, run), earlier.iter().map(|other| (&other.source, &other.run)));
    let pass = standing.passed().map(|passed| {
        let word = if passed { t!(text, "standing-passed") } else { t!(text, "standing-not-passed") };
        html! { <b class="verdict-pass" data-passed={passed.to_string()}>{word}</b> }
    });
    let (lead, remark) = if let Some(lesson) = lesson {
        // A lesson is unhurried, so its pass leads.
        let passed = trainer.read(|store| store.passed().clone());
        (html! { <span class="headline">{pass}</span> }, lesson_remark(&text, lesson, run, &passed).into())
    } else {
        let pass = pass.map(|pass| html! { <>{pass}{" · "}</> });
        let remarks = text.sentences(remarks(&text, saved, standing, gained));
        (pace_of(&text, run), html! { <>{pass}{remarks}</> })
    };
    let count = format!("{right}/{asked}");
    html! {
        <Hero class="verdict-hero">
            <div class="verdict-bar">
                <LeaveButton label={t!(text, "close")} />
                <p class="dim small">{title}</p>
                if let Some(onclick) = share {
                    <IconButton icon={IconName::Share} label={t!(text, "send-result")} action="share" {onclick} />
                }
            </div>
            <h1 class="verdict-figures" tabindex="-1" data-focus="">
                <span>{lead}</span>{" "}
                if asked > 0 {
                    <span role="img" aria-label={t!(text, "right-of", right = right, total = asked)}>{headline(&count, &count)}</span>
                }
            </h1>
            <p class="verdict-remarks">
                <span class="grow">{remark}</span>
                if let Some(points) = saved.points() {
                    {" "}<span class="amount">{t!(text, "points-scored", points = points)}</span>
                }
            </p>
            <Bars run={run.clone()} />
        </Hero>
    }
}

pub(super) fn pace_of(text: &Text, run: &Run) -> Html {
    let of_hands = run.turns().iter().all(|turn| turn.task.kind() == ExerciseKind::Payment);
    match run.pace() {
        Some(time) if of_hands => {
            pace_headline(time, |seconds| t!(text, "seconds-a-hand", seconds = seconds))
        }
        Some(time) => pace_headline(time, |seconds| t!(text, "seconds-an-answer", seconds = seconds)),
        None if run.answered() == 0 => t!(text, "standing-unanswered").into(),
        None => Html::default(),
    }
}

fn remarks(text: &Text, saved: &SavedRun, standing: Standing, gained: Option<i64>) -> Vec<String> {
    let run = &saved.run;
    let of_standing = match standing {
        Standing::Passed(needed) | Standing::NotPassed(needed) => {
            Some(t!(text, "pass-mark-was", needed = needed))
        }
        Standing::Unanswered => Some(t!(text, "unanswered-remark")),
        Standing::Poor => Some(t!(text, "poor-run-remark")),
        Standing::Good | Standing::Mixed => None,
    };
    let of_pace = match gained {
        _ if run.pace().is_none() || standing == Standing::Poor => None,
        _ if run.config().repeat => Some(t!(text, "pace-of-repeat")),
        Some(gain @ LEAST_CHANGE..) => {
            Some(t!(text, "faster-than-before", time = text.seconds(gain.unsigned_abs())))
        }
        Some(gain) if gain <= -LEAST_CHANGE => {
            Some(t!(text, "slower-than-before", time = text.seconds(gain.unsigned_abs())))
        }
        Some(_) => Some(t!(text, "as-fast-as-before")),
        None => None,
    };
    let of_topic = match saved.source {
        RunSource::Drill(Drill::Step(topic) | Drill::Hands(topic)) => {
            run.pace_on_and_off(topic).map(|(on, off)| {
                t!(
                    text,
                    "pace-on-topic",
                    topic = text.topic(topic),
                    time = text.seconds(on),
                    others = text.seconds(off)
                )
            })
        }
        _ => None,
    };
    let untimed = run.untimed_count();
    let of_untimed = (untimed > 0).then(|| t!(text, "untimed-answers", count = untimed));
    let with_hints = run.pace().is_some() && run.turns().iter().any(|turn| !turn.hints.is_empty());
    let of_best = if saved.is_new_best() {
        Some(t!(text, "new-best-over", score = saved.best_before.unwrap_or(0)))
    } else {
        (saved.source.has_bests() && !run.config().repeat && !run.is_fair()).then(|| t!(text, "sets-no-best"))
    };
    [of_standing, with_hints.then(|| t!(text, "pace-with-hints")), of_topic, of_pace, of_untimed, of_best]
        .into_iter()
        .flatten()
        .collect()
}
