//! Where a run stands: the bar at the top, and its clocks.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::mahjong::TableRules;
use crate::text::t;
use crate::trainer::run::{Advantage, Asking, Format, Millis, Phase};
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{Aside, CssProperty};
use crate::ui::components::{LeaveButton, tone};
use crate::ui::context::{use_device, use_text};

/// A run with no set length shows its latest answers.
const RECENT_STEPS: usize = 10;
const TICK_MS: u32 = 250;
/// From here the clock turns red.
const RUNNING_OUT: Millis = 5000;
const HEART: &str = "M12 21 3.5 12.3a5.4 5.4 0 0 1 8.5-6.6 5.4 5.4 0 0 1 8.5 6.6z";

#[derive(PartialEq, Properties)]
pub(super) struct BarProps {
    rules: TableRules,
    place: usize,
    format: Format,
    /// The class of each step.
    steps: Vec<&'static str>,
    score: u32,
    second_try: bool,
    left: Option<Remaining>,
    notice: Option<Notice>,
}

/// What remains of the thing that ends the run or the question.
#[derive(Clone, Copy, PartialEq)]
enum Remaining {
    Lives {
        left: usize,
        of: usize,
    },
    /// The time left as the clock last started or stopped, and since when it has run.
    Time {
        left: Millis,
        since: Option<Millis>,
    },
}

/// A line under the bar.
#[derive(Clone, Copy, PartialEq)]
enum Notice {
    /// Shown with the first question, since a link skips the Practice tab.
    FormatRules,
    NoBest(Advantage),
}

impl BarProps {
    pub fn of(SavedRun { run, source, .. }: &SavedRun) -> Self {
        let (place, format) = (run.place(), run.config().format);
        let first = if format.length().is_some() { 0 } else { (place + 1).saturating_sub(RECENT_STEPS) };
        let steps = (first..first + format.length().unwrap_or(RECENT_STEPS)).map(|step| {
            match run.turns().get(step).and_then(|turn| turn.is_right()) {
                Some(_) if format.is_exam() => "done",
                Some(right) => tone(right),
                None if step == place => "current",
                None => "",
            }
        });
        let since = if let Phase::Asking(asking) = run.phase() { asking.clock.running_since() } else { None };
        let left = match format {
            Format::Survival { lives } => {
                run.lives_left().map(|left| Remaining::Lives { left, of: lives.into() })
            }
            _ => run.time_left(since.unwrap_or(0)).map(|left| Remaining::Time { left, since }),
        };
        let no_best = run.advantage(place).filter(|_| source.has_bests()).map(Notice::NoBest);
        let notice = no_best.or((run.answered() == 0).then_some(Notice::FormatRules));
        Self {
            rules: run.config().rules,
            place,
            format,
            steps: steps.collect(),
            score: run.score(),
            second_try: run.current().is_second_try(),
            left,
            notice,
        }
    }
}

#[component]
pub(super) fn Bar(props: &BarProps) -> Html {
    let (text, listing_rules) = (use_text(), use_state_eq(|| false));
    let number = props.place + 1;
    let name = text.hand_number(props.place, props.format);
    let count = props.format.length().map_or(number.to_string(), |total| format!("{number}/{total}"));
    let score = match (props.format, props.score) {
        _ if props.second_try => Some(t!(text, "second-try")),
        (Format::Test { .. }, _) | (Format::Fixed(_), 0) => None,
        (Format::Fixed(_), score) => Some(t!(text, "score-so-far", score = score)),
        (_, right) => Some(t!(text, "right-so-far", right = right)),
    };
    let notice = props.notice.and_then(|notice| match notice {
        Notice::FormatRules => text.format_rules(props.format),
        Notice::NoBest(Advantage::Left) => Some(t!(text, "no-best-left")),
        Notice::NoBest(Advantage::Helped) => Some(t!(text, "no-best-helped")),
    });
    let track = html! {
        <>
            <span class={classes!("run-steps", (props.steps.len() > RECENT_STEPS).then_some("many"))}>
                for &class in &props.steps {
                    <i {class} />
                }
            </span>
            <span class="run-caption">
                <span class="run-rules">{ text.rules(props.rules) }</span>
                { " " }
                <span>{ score }</span>
            </span>
        </>
    };
    let toggle = {
        let listing_rules = listing_rules.clone();
        move |event: MouseEvent| {
            event.prevent_default();
            listing_rules.set(!*listing_rules);
        }
    };
    let close = use_callback(listing_rules.setter(), |(), listing| listing.set(false));
    html! {
        <div class="run-head">
            <div class="run-bar">
                <LeaveButton label={t!(text, "leave-run")} />
                // Custom rules have no name to look up, and may be too many for a line.
                if props.rules.preset().is_none() {
                    <button type="button" class="run-track" aria-expanded={listing_rules.to_string()} onclick={toggle}>
                        { track }
                    </button>
                } else {
                    <div class="run-track">{ track }</div>
                }
                <h1 tabindex="-1" class={classes!(props.format.length().is_none().then_some("visually-hidden"))} aria-label={name}>{ count }</h1>
                { match props.left {
                    Some(Remaining::Time { left, since }) => html! { <Countdown {left} {since} /> },
                    Some(Remaining::Lives { left, of }) => html! {
                        <span class="run-standing" role="img" aria-label={t!(text, "lives-left", lives = left)}>
                            for life in 0..of {
                                <svg class={classes!("life", (life >= left).then_some("lost"))} viewBox="0 0 24 24"><path d={HEART} /></svg>
                            }
                        </span>
                    },
                    None => Html::default(),
                } }
                if *listing_rules {
                    <Aside title={t!(text, "rules-of-run")} sentence={text.rules_in_brief(props.rules)} {close} />
                }
            </div>
            if let Some(notice) = notice {
                <p class="run-notice" role="status">{ notice }</p>
            }
        </div>
    }
}

/// Redraws the component at each tick, while a clock is `running`.
#[hook]
fn use_ticks(running: bool) {
    let redraw = use_force_update();
    use_effect_with(running, |&running| {
        let ticks = running.then(|| Interval::new(TICK_MS, move || redraw.force_update()));
        move || drop(ticks)
    });
}

#[derive(PartialEq, Properties)]
struct CountdownProps {
    left: Millis,
    since: Option<Millis>,
}

#[component]
fn Countdown(&CountdownProps { left, since }: &CountdownProps) -> Html {
    let (text, device) = (use_text(), use_device());
    use_ticks(since.is_some());
    let left = left.saturating_sub(since.map_or(0, |since| device.now().saturating_sub(since)));
    let class = classes!("run-standing", (left <= RUNNING_OUT).then_some("running-out"));
    html! { <b {class} role="timer">{ t!(text, "seconds", seconds = left.div_ceil(1000)) }</b> }
}

#[derive(PartialEq, Properties)]
pub(super) struct BonusProps {
    pub asking: Asking,
    /// How long the bonus takes to drain.
    pub window: Millis,
}

/// The bonus for speed, as a line that drains. It moves by ticks, because a running animation delays every tap.
#[component]
pub(super) fn Bonus(&BonusProps { asking, window }: &BonusProps) -> Html {
    let (node, device) = (use_node_ref(), use_device());
    let left = window.saturating_sub(asking.reacted.unwrap_or_else(|| asking.clock.elapsed(device.now())));
    use_ticks(left > 0 && !asking.interrupted && asking.clock.running_since().is_some());
    if asking.interrupted {
        return Html::default();
    }
    html! {
        <div class="bonus" ref={&node}>
            <CssProperty of={node.clone()} name="--left" value={format!("{}%", 100 * left / window.max(1))} />
        </div>
    }
}
