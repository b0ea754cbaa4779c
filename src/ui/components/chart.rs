//! A line over time, with its axes.

use yew::prelude::*;

use crate::text::t;
use crate::ui::context::{use_device, use_text};

/// Fewer points than this are no trend.
const FEWEST_POINTS: usize = 5;

/// What the values of a chart are in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Millis,
    Percent,
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChartProps {
    pub title: AttrValue,
    pub unit: Unit,
    /// Each value, with the time at which it began.
    pub points: Vec<(u32, u64)>,
    /// What stands in its place while there are too few points.
    #[prop_or_default]
    pub children: Html,
}

/// The axis begins at zero, and the points are evenly spaced, since each stands for about as many answers.
#[component]
pub(crate) fn Chart(ChartProps { title, unit, points, children }: &ChartProps) -> Html {
    let (text, device) = (use_text(), use_device());
    if points.len() < FEWEST_POINTS {
        return children.clone();
    }
    let top = match unit {
        Unit::Millis => {
            points.iter().map(|&(_, time)| time).fold(1, u64::max).div_ceil(2000).saturating_mul(2000)
        }
        Unit::Percent => 100,
    };
    let tick = |value: u64| match unit {
        Unit::Millis => t!(text, "seconds", seconds = value / 1000),
        Unit::Percent => format!("{value}%"),
    };
    let date = |&(since, _): &(u32, u64)| device.date(device.day_of(since), text.language());
    let spoken = points.iter().map(|point| {
        let value = if *unit == Unit::Millis { text.seconds(point.1) } else { tick(point.1) };
        t!(text, "chart-point", date = date(point), value = value)
    });
    let line = points.iter().enumerate().map(|(place, &(_, value))| {
        format!("{},{:.1} ", 100 * place / (points.len() - 1), 100.0 * (1.0 - value as f64 / top as f64))
    });
    let first = points.first().map(date);
    let last = points
        .last()
        .map(date)
        .filter(|last| Some(last) != first.as_ref())
        .unwrap_or_else(|| t!(text, "chart-latest"));
    html! {
        <div class="chart" role="img" aria-label={text.labels([title.to_string(), text.list(spoken)])}>
            <p class="chart-title">{title}</p>
            <p class="chart-values">for value in [top, top / 2, 0] { <span>{tick(value)}</span> }</p>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <path d="M0 0h100M0 50h100M0 100h100" />
                <polyline points={String::from_iter(line)} />
            </svg>
            <p class="chart-dates"><span>{first}</span><span>{last}</span></p>
        </div>
    }
}
