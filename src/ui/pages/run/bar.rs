//! Where a run stands: the bar at the top, and its clocks.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::mahjong::TableRules;
use crate::text::t;
use crate::trainer::Event;
use crate::trainer::coach::RivalMark;
use crate::trainer::links::{Name, Title};
use crate::trainer::run::{Action, Advantage, Format, Millis, Phase};
use crate::trainer::store::SavedRun;
use crate::ui::components::table::{Aside, Keystroke, keep_focus, use_key_map};
use crate::ui::components::{LeaveButton, tone};
use crate::ui::context::{use_device, use_navigator, use_text, use_trainer};

/// A run with no set length shows its latest answers.
const RECENT_STEPS: usize = 10;
const TICK_MS: u32 = 250;
/// From here the clock turns red.
const RUNNING_OUT: Millis = 5000;
const HEART: &str = "M12 21 3.5 12.3a5.4 5.4 0 0 1 8.5-6.6 5.4 5.4 0 0 1 8.5 6.6z";

#[derive(PartialEq, Properties)]
pub(super) struct BarProps {
    rules: TableRules,
    /// That of a set.
    pub title: Option<String>,
    /// Whom the run is played against, and how they did on this question.
    rival: Option<(Name, RivalMark)>,
    clock_waits: bool,
    place: usize,
    format: Format,
    /// The class of each step.
    steps: Vec<&'static str>,
    right: usize,
    second_try: bool,
    left: Option<Remaining>,
    notice: Option<Notice>,
    gives_up: bool,
    is_asking: bool,
    has_cards: bool,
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
    pub fn of(saved @ SavedRun { run, source, .. }: &SavedRun) -> Self {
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
            title: source.title().and_then(Title::words),
            rival: source.rival().and_then(|rival| Some((rival.name.clone(), *rival.marks.get(place)?))),
            clock_waits: run.is_clock_waiting(),
            place,
            format,
            steps: steps.collect(),
            right: run.right_count(),
            second_try: run.current().is_second_try(),
            left,
            notice,
            gives_up: source.is_a_survey(),
            is_asking: matches!(run.phase(), Phase::Asking(_)),
            has_cards: saved.has_cards_to_reread(),
        }
    }
}

#[component]
pub(super) fn Bar(props: &BarProps) -> Html {
    let (text, listing_rules) = (use_text(), use_state_eq(|| false));
    let number = props.place + 1;
    let name = text.hand_number(props.place, props.format);
    let count = props.format.length().map_or(number.to_string(), |total| format!("{number}/{total}"));
    let standing = match props.format.length() {
        _ if props.second_try => t!(text, "second-try"),
        Some(_) => count.clone(),
        None => t!(text, "right-so-far", right = props.right),
    };
    let notice = props.notice.and_then(|notice| match notice {
        Notice::FormatRules => {
            let waits = props.clock_waits.then(|| t!(text, "clock-waits"));
            text.format_rules(props.format).map(|rules| text.sentences([rules].into_iter().chain(waits)))
        }
        Notice::NoBest(Advantage::Left) => Some(t!(text, "no-best-left")),
        Notice::NoBest(Advantage::Helped) => Some(t!(text, "no-best-helped")),
    });
    let rival = props.rival.as_ref().map(|(name, mark)| match *mark {
        RivalMark::Missed => t!(text, "rival-missed", name = text.sender(name)),
        RivalMark::Right(None) => t!(text, "rival-right", name = text.sender(name)),
        RivalMark::Right(Some(time)) => {
            t!(text, "rival-took", name = text.sender(name), time = text.seconds(time))
        }
    });
    let track = html! {
        <>
            <span class={classes!("run-steps", (props.steps.len() > RECENT_STEPS).then_some("many"))}>
                for &class in &props.steps {
                    <i {class} />
                }
            </span>
            <span class="run-caption">
                <span class="run-rules">{ text.labels(rival.into_iter().chain([text.rules(props.rules)])) }</span>
                { " " }
                <span>{ standing }</span>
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
                <h1 tabindex="-1" class="visually-hidden" aria-label={name}>{ count }</h1>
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
                if props.has_cards {
                    <Reread />
                }
                if !props.format.is_exam() {
                    <ShowMe gives_up={props.gives_up} is_asking={props.is_asking} />
                }
                if *listing_rules {
                    <Aside title={t!(text, "rules-of-run")} sentence={text.rules_in_brief(props.rules)} {close} />
                }
            </div>
            if let Some(title) = &props.title {
                <p class="run-title" dir="auto">{ title }</p>
            }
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
struct ShowMeProps {
    /// Whether it gives the question up at once, and so must say "I don't know".
    gives_up: bool,
    /// Between questions it only keeps its room.
    is_asking: bool,
}

/// Opens the next step of the working.
#[component]
fn ShowMe(&ShowMeProps { gives_up, is_asking }: &ShowMeProps) -> Html {
    let text = use_text();
    let reveal = use_trainer().on(Event::Act(if gives_up { Action::GiveUp } else { Action::Reveal }));
    use_key_map(reveal.clone(), move |stroke| {
        (is_asking && matches!(stroke, Keystroke::Letter('?' | 's'))).then_some(())
    });
    let words = if gives_up { t!(text, "i-dont-know") } else { t!(text, "show-me") };
    html! {
        if is_asking {
            <button type="button" class="show-me" data-action="reveal" aria-keyshortcuts="S" onclick={reveal.reform(|_| ())} onmousedown={keep_focus}>
                { words }
            </button>
        } else {
            <span class="show-me">{ words }</span>
        }
    }
}

/// Opens the lesson's cards again.
#[component]
fn Reread() -> Html {
    let (text, trainer, open) = (use_text(), use_trainer(), use_navigator().to_cards());
    use_key_map(open.clone(), |stroke| (stroke == Keystroke::Letter('c')).then_some(()));
    html! {
        // The wait after a right answer may end before the finger lifts.
        <button type="button" class="reread" data-action="cards" aria-keyshortcuts="C" onclick={open.reform(|_| ())} onpointerdown={trainer.on(Event::Hold)} onmousedown={keep_focus}>
            { t!(text, "reread-cards") }
        </button>
    }
}
