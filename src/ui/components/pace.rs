//! Seconds a hand, as Home, a result and Progress show it.

use yew::prelude::*;

use super::{Chart, Unit};
use crate::text::{Text, t};
use crate::trainer::learner::{Goal, PaceRecord};
use crate::trainer::run::Millis;
use crate::ui::context::use_text;

/// The words, with the number in them drawn large.
pub(crate) fn headline(words: &str, number: &str) -> Html {
    let (before, after) = words.split_once(number).unwrap_or(("", ""));
    html! { <span class="headline">{before}<b>{number}</b>{after}</span> }
}

/// `words` makes a message of the seconds.
pub(crate) fn pace_headline(time: Millis, words: impl FnOnce(&str) -> String) -> Html {
    let seconds = Text::tenths(time);
    html! { <span data-pace={seconds.clone()}>{headline(&words(&seconds), &seconds)}</span> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PaceSummaryProps {
    pub record: PaceRecord,
    /// What stands in the place of a chart that has too few points.
    #[prop_or_default]
    pub children: Html,
}

/// The pace with the share right and the goal, over its chart.
#[component]
pub(crate) fn PaceSummary(PaceSummaryProps { record, children }: &PaceSummaryProps) -> Html {
    let text = use_text();
    let Some((pace, goal)) = record.pace().zip(record.goal()) else { return Html::default() };
    let goal = match goal {
        Goal::Time(time) if pace.percent_right >= Goal::PERCENT_RIGHT => {
            t!(text, "goal-time", time = text.seconds(time))
        }
        Goal::Time(time) => {
            t!(text, "goal-time-and-share", time = text.seconds(time), percent = Goal::PERCENT_RIGHT)
        }
        Goal::Accuracy => t!(text, "goal-share", percent = Goal::PERCENT_RIGHT),
        Goal::Reached => t!(text, "goal-reached"),
    };
    html! {
        <div class="pace">
            <h2>
                <span class="pace-terms">{t!(text, "pace-of-last", count = pace.hands, terms = text.terms(record.terms))}</span>{" "}
                {pace_headline(pace.time, |seconds| t!(text, "seconds-a-hand", seconds = seconds))}
            </h2>
            <p>{text.labels([t!(text, "percent-right", percent = pace.percent_right), goal])}</p>
            <Chart title={t!(text, "pace-over-time")} unit={Unit::Millis} points={record.points()}>{children.clone()}</Chart>
        </div>
    }
}
