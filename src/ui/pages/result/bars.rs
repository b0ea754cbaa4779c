//! A bar for the time of each question of a run, which opens it.

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::run::{Marking, Run};
use crate::ui::components::{Icon, IconName};
use crate::ui::context::{use_navigator, use_text};

/// A bar is cut off at so many times the run's pace, so that one long stall does not flatten the others.
const TALLEST: u64 = 4;

#[derive(PartialEq, Properties)]
pub(super) struct BarsProps {
    pub run: Run,
}

#[component]
pub(super) fn Bars(BarsProps { run }: &BarsProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let slow = run.slow_places();
    let longest = run.markings().map(|marking| marking.time).max().unwrap_or(0);
    let top = run.pace().map_or(longest, |pace| longest.min(pace.saturating_mul(TALLEST))).max(1);
    let bar = |(place, marking): (usize, &Marking)| {
        let (number, time) = (place + 1, text.seconds(marking.time));
        let (class, label) = match marking.right {
            true if slow.contains(&place) => ("slow", t!(text, "review-slow", number = number)),
            true if run.turns()[place].counted_time().is_none() => {
                ("untimed", t!(text, "review-untimed", number = number))
            }
            true => ("hit", t!(text, "review-right", number = number)),
            false => ("miss", t!(text, "review-wrong", number = number)),
        };
        let seconds = Text::tenths(marking.time);
        // A miss has room for its cross.
        let height =
            (100.0 * marking.time as f64 / top as f64).clamp(if marking.right { 5.0 } else { 30.0 }, 100.0);
        html! {
            <button type="button" class={classes!("time-bar", class)} data-seconds={seconds.clone()} aria-label={text.labels([label, time])} onclick={navigator.to_hand(place)}>
                <svg><rect y={format!("{:.0}%", 100.0 - height)} width="100%" height={format!("{height:.0}%")} rx="4" /></svg>
                if !marking.right {
                    <Icon name={IconName::Cross} />
                }
                <span>
                    if marking.time < 9950 { {seconds} } else { {marking.time.saturating_add(500) / 1000} }
                </span>
            </button>
        }
    };
    html! {
        if run.answered() > 0 {
            <div class="time-bars" role="group" aria-label={t!(text, "time-of-each")}>{for run.markings().enumerate().map(bar)}</div>
        }
    }
}
