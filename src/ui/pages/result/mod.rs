//! The end of a run: a verdict, the player's own past beside it, the misses, and the way on.

mod daily;
mod onward;
mod placement;
mod review;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use yew::prelude::*;

use super::learn::{NowKnown, lesson_remark};
use crate::text::{Text, t};
use crate::trainer::coach::{Past, Standing};
use crate::trainer::run::Format;
use crate::trainer::store::SavedRun;
use crate::ui::components::{
    Hero, IconButton, IconName, LeaveButton, Ring, RunProps, Screen, Stats, use_run_title,
};
use crate::ui::context::{use_share, use_text, use_trainer};
use daily::FirstAttempt;
use onward::{Habit, ResultActions};
pub(super) use placement::PlacementResult;
use review::QuestionList;

#[component]
pub(crate) fn RunResult(RunProps { saved }: &RunProps) -> Html {
    let text = use_text();
    let earlier: Vec<_> = use_trainer()
        .read(|store| store.finished_runs().skip_while(|other| other.id != saved.id).skip(1).collect());
    let past = Past::before(
        &saved.run,
        earlier.iter().filter(|other| saved.source.compares_with(&other.source)).map(|other| &other.run),
    );
    html! {
        <Screen name="result" class="page result">
            <Verdict {saved} {past} />
            <div class="page-body">
                <Stats items={figures(&text, saved, past)} />
                if let Some(day) = saved.source.day() {
                    <FirstAttempt {saved} {day} />
                }
                if let Some(lesson) = saved.source.lesson() {
                    <NowKnown {saved} {lesson} />
                } else {
                    <Habit {saved} />
                }
                <QuestionList {saved} />
            </div>
            <div class="page-footer"><ResultActions {saved} /></div>
        </Screen>
    }
}

#[derive(PartialEq, Properties)]
struct VerdictProps {
    saved: Rc<SavedRun>,
    past: Option<Past>,
}

#[component]
fn Verdict(VerdictProps { saved, past }: &VerdictProps) -> Html {
    let (text, share) = (use_text(), use_share());
    let run = &saved.run;
    let (title, standing) = (use_run_title(&saved.source), saved.source.standing(run));
    let passed = use_trainer().read(|store| store.achievements().passed());
    let lesson = saved.source.lesson();
    let (right, asked) = lesson
        .map(|lesson| lesson.tally(run))
        .map_or(run.first_try_score(), |tally| (tally.right, tally.asked));
    let (right, asked) = (right as u32, asked as u32);
    let heading = match standing {
        Standing::Passed(_) => t!(text, "standing-passed"),
        Standing::NotPassed(_) => t!(text, "standing-not-passed"),
        Standing::Unanswered => t!(text, "standing-unanswered"),
        _ if saved.is_new_best() => t!(text, "new-best"),
        Standing::Perfect => t!(text, "standing-perfect"),
        Standing::Good => t!(text, "standing-good"),
        Standing::Mixed => t!(text, "standing-mixed"),
        Standing::Poor => t!(text, "standing-poor"),
    };
    let remark = match (standing, past) {
        _ if let Some(lesson) = lesson => lesson_remark(&text, lesson, run, &passed),
        (Standing::Passed(needed) | Standing::NotPassed(needed), _) => {
            t!(text, "pass-mark-was", needed = needed)
        }
        (Standing::Unanswered, _) => t!(text, "unanswered-remark"),
        (_, None) if saved.is_new_best() => t!(text, "best-was", score = saved.best_before.unwrap_or(0)),
        (Standing::Poor, _) => t!(text, "poor-run-remark"),
        (_, Some(past)) => {
            let now = (100 * right + asked / 2) / asked.max(1);
            t!(text, "against-past", now = now, before = past.percent_right)
        }
        (_, None) => text.conditions(run.config()),
    };
    let celebrated = saved.is_new_best() || matches!(standing, Standing::Passed(_) | Standing::Perfect);
    let count = match run.config().format.length() {
        Some(_) => html! { format!("{right}/{asked}") },
        None => html! { <>{right}{" "}<small>{t!(text, "right")}</small></> },
    };
    html! {
        <Hero class={classes!("verdict-hero", celebrated.then_some("celebrated"))}>
            <div class="verdict-bar">
                <LeaveButton label={t!(text, "close")} />
                <p class="dim small">{title}</p>
                if let Some(onclick) = share.run(run) {
                    <IconButton icon={IconName::Share} label={t!(text, "share-run", count = run.turns().len())} {onclick} />
                }
            </div>
            <Ring value={right} max={asked} label={t!(text, "right-of", right = right, total = asked)}>{count}</Ring>
            <div>
                <h1 tabindex="-1" data-focus="" data-passed={standing.passed().map(|passed| passed.to_string())}>{heading}</h1>
                <p>{remark}</p>
                // A test is headed by its pass or fail.
                if standing.passed().is_some() && saved.is_new_best() {
                    <p><b>{t!(text, "new-best")}</b>{" · "}{t!(text, "best-was", score = saved.best_before.unwrap_or(0))}</p>
                }
                if saved.source.has_bests() && !run.config().repeat && !run.is_fair() {
                    <p class="dim small">{t!(text, "sets-no-best")}</p>
                }
            </div>
        </Hero>
    }
}

/// The time, and beside it whichever of the past, the score and the best this run has.
fn figures(text: &Text, saved: &SavedRun, past: Option<Past>) -> Vec<(String, String)> {
    let run = &saved.run;
    // A run that is the best itself would only show its score twice.
    let stands = |&best: &u32| best > run.score() || !saved.source.ranks(run);
    let best = saved.best_before.filter(stands).filter(|&best| best > 0 && saved.source.has_bests());
    let figures = [
        run.median_time().map(|time| (t!(text, "median-time"), text.seconds(time))),
        past.map(|past| (t!(text, "earlier-time"), text.seconds(past.time))),
        matches!(run.config().format, Format::Fixed(_))
            .then(|| (t!(text, "result-score"), run.score().to_string())),
        best.map(|best| (t!(text, "best-before"), best.to_string())),
        (run.answered() > 0).then(|| (t!(text, "longest-streak"), run.longest_streak().to_string())),
    ];
    figures.into_iter().flatten().take(4).collect()
}
