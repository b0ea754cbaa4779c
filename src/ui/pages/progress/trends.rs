//! All the answers over time. Those with help are kept apart, since they would flatter the rest.

use yew::prelude::*;

use crate::text::t;
use crate::trainer::learner::{Tally, Totals};
use crate::ui::components::{Chart, Note, Section, Segmented, Stats, Unit};
use crate::ui::context::{use_remembered, use_text, use_watched_trainer};

#[component]
pub(super) fn Trends() -> Html {
    let text = use_text();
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
    let chart = |title: String, unit, measure: fn(Tally) -> u64| {
        let points = Vec::from_iter(periods.iter().map(|&(since, tally)| (since, measure(tally))));
        html! { <Chart {title} {unit} {points} /> }
    };
    let options = vec![(false, t!(text, "unaided")), (true, t!(text, "aided"))];
    html! {
        <Section title={t!(text, "trends")}>
            if has_both {
                <Segmented<bool> label={t!(text, "which-answers")} {options} value={Some(shows_aided)} onchange={choose} />
            }
            <Stats {items} />
            {chart(t!(text, "accuracy-over-time"), Unit::Percent, Tally::percent_right)}
            {chart(t!(text, "mean-time"), Unit::Millis, Tally::mean_time)}
            if shows_aided {
                <Note>{t!(text, "aided-means")}</Note>
            }
        </Section>
    }
}
