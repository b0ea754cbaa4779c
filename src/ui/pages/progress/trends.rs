//! Accuracy and speed over time. Answers with help are kept apart, since they would flatter both.

use yew::prelude::*;

use crate::text::{Text, t};
use crate::trainer::learner::{Tally, Totals};
use crate::ui::components::{Card, Note, Section, Segmented, Stats};
use crate::ui::context::{use_device, use_remembered, use_text, use_watched_trainer};

const CHART_WIDTH: f32 = 300.0;
const CHART_HEIGHT: f32 = 64.0;

#[component]
pub(super) fn Trends() -> Html {
    let (text, device) = (use_text(), use_device());
    let Totals { unaided, aided, .. } = use_watched_trainer().read(|store| store.learner().totals.clone());
    let (wants_aided, choose) = use_remembered("aided", || false);
    let has_both = unaided.total().count > 0 && aided.total().count > 0;
    let shows_aided = if has_both { wants_aided } else { aided.total().count > 0 };
    let timeline = if shows_aided { &aided } else { &unaided };

    let total = timeline.total();
    let accuracy = match total.count >= Tally::ENOUGH {
        true => format!("{}%", total.percent_right()),
        false => format!("{}/{}", total.right(), total.count),
    };
    let items = vec![
        (t!(text, "total-answers"), total.count.to_string()),
        (t!(text, "total-right"), accuracy),
        (t!(text, "mean-time"), text.seconds(total.mean_time())),
    ];
    let periods: Vec<_> =
        timeline.points().into_iter().filter(|(_, tally)| tally.count >= Tally::ENOUGH).collect();
    let points = |measure: fn(Tally) -> u64, written: &dyn Fn(u64) -> String| -> Vec<Point> {
        let point = |&(since, tally): &(u32, Tally)| Point {
            date: device.date(device.day_of(since), text.language()),
            value: measure(tally),
            written: written(measure(tally)),
        };
        periods.iter().map(point).collect()
    };
    let options = vec![(false, t!(text, "unaided")), (true, t!(text, "aided"))];
    html! {
        <Section title={t!(text, "trends")}>
            if has_both {
                <Segmented<bool> label={t!(text, "which-answers")} {options} value={Some(shows_aided)} onchange={choose} />
            }
            <Stats {items} />
            {chart(&text, t!(text, "accuracy-over-time"), &points(Tally::percent_right, &|percent| format!("{percent}%")))}
            {chart(&text, t!(text, "speed-over-time"), &points(Tally::mean_time, &|time| text.seconds(time)))}
            if shows_aided {
                <Note>{t!(text, "aided-means")}</Note>
            }
        </Section>
    }
}

struct Point {
    date: String,
    value: u64,
    written: String,
}

/// A line above zero, with its first and last values. One point is no trend, so it draws nothing.
fn chart(text: &Text, title: String, points: &[Point]) -> Html {
    let [first, .., last] = points else { return Html::default() };
    let highest = points.iter().map(|point| point.value).max().unwrap_or(0).max(1) as f32;
    let line: Vec<String> = (points.iter().enumerate())
        .map(|(place, point)| {
            let x = CHART_WIDTH * place as f32 / (points.len() - 1) as f32;
            format!("{x:.1},{:.1}", CHART_HEIGHT * (1.0 - point.value as f32 / highest))
        })
        .collect();
    let line = line.join(" ");
    let spoken =
        points.iter().map(|point| t!(text, "chart-point", date = &point.date, value = &point.written));
    html! {
        <Card class="chart">
            <p class="chart-ends"><span>{title}</span><strong>{format!("{} → {}", first.written, last.written)}</strong></p>
            <svg viewBox={format!("0 0 {CHART_WIDTH} {CHART_HEIGHT}")} preserveAspectRatio="none" role="img" aria-label={text.list(spoken)}>
                <polygon points={format!("0,{CHART_HEIGHT} {line} {CHART_WIDTH},{CHART_HEIGHT}")} />
                <polyline points={line} />
            </svg>
            <p class="chart-ends dim small" aria-hidden="true"><span>{&first.date}</span><span>{(last.date != first.date).then_some(&last.date)}</span></p>
        </Card>
    }
}
