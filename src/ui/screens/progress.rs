//! What the answers so far show. Every bar and cell starts a drill.

use super::result::figure;
use crate::coach::{Ledger, Mastery, Practice, Tally, Topic};
use crate::mahjong::Win;
use crate::questions::{Tag, YakuSource};
use crate::scoring::{Cell, Limit};
use crate::slips::{Slip, Stage};
use crate::text::{Phrase, words};
use crate::ui::browser::time;
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::Msg;
use crate::ui::parts::{Point, Ui, bar, line_chart};

const CONFUSIONS_SHOWN: usize = 5;

pub fn progress(ui: &Ui<'_>, unaided: bool) -> El {
    let progress = ui.store.progress();
    let ledger = if unaided { &progress.unaided } else { &progress.aided };
    let tab = |phrase, ledger: &Ledger, is_unaided| {
        ui.choice(
            &ui.text.fill(phrase, [&ledger.total().count]),
            unaided == is_unaided,
            Msg::ShowUnaided(is_unaided),
        )
    };
    let tabs = ui
        .choices(words::WHICH_ANSWERS)
        .child(tab(words::UNAIDED, &progress.unaided, true))
        .child(tab(words::AIDED, &progress.aided, false));
    let answers = match ledger.total().count {
        0 => div("body").child(p("coach", ui.say(words::NOTHING_YET))).maybe(bars(
            ui,
            ledger,
            words::BY_WIN,
            &contrasts(),
            |_| true,
        )),
        _ => answers(ui, ledger),
    };
    let body = div("body")
        .maybe((progress.answers() > 0).then(|| weak_points(ui)))
        .child(tabs)
        .maybe((!unaided).then(|| ui.note(words::AIDED_MEANS)))
        .child(answers)
        .maybe(confusions(ui))
        .child(mastery_map(ui));
    ui.page("progress", ui.say(words::PROGRESS), body)
}

fn drill(ui: &Ui<'_>, class: &'static str, topic: Topic) -> El {
    ui.button(class, Msg::start(Practice::Topic(topic))).flag("data-drill", true)
}

fn weak_points(ui: &Ui<'_>) -> El {
    let names: Vec<String> =
        ui.store.progress().skills.weaknesses().into_iter().map(|topic| ui.text.topic(topic)).collect();
    if names.is_empty() {
        return p("coach", ui.say(words::NO_WEAKNESS));
    }
    let start = ui
        .action("small", words::DRILL_WEAK_POINTS, Msg::start(Practice::WeakPoints))
        .flag("data-drill", true);
    let list = el("p", "grow")
        .child(span("under", ui.say(words::WEAK_POINTS)))
        .child(el("b", "").text(&ui.text.list(&names)));
    div("coach offer").child(list).child(start)
}

fn contrasts() -> [Topic; 6] {
    [
        Topic::Win(Win::Ron),
        Topic::Win(Win::Tsumo),
        Topic::Dealer(true),
        Topic::Dealer(false),
        Topic::Open(true),
        Topic::Open(false),
    ]
}

fn answers(ui: &Ui<'_>, ledger: &Ledger) -> El {
    let total = ledger.total();
    let accuracy = if total.count < Tally::ENOUGH {
        format!("{}/{}", total.right(), total.count)
    } else {
        format!("{}%", total.percent_right())
    };
    let figures = div("figures")
        .child(figure(&total.count.to_string(), ui.say(words::ANSWERS)))
        .child(figure(&accuracy, ui.say(words::CORRECT)))
        .child(figure(&ui.text.seconds(total.mean_time()), ui.say(words::MEAN_TIME)));
    let slips = |dora: bool| -> Vec<Topic> {
        Slip::ALL
            .iter()
            .filter(|slip| (slip.stage() == Stage::Dora) == dora)
            .map(|&slip| Topic::Slip(slip))
            .collect()
    };
    let sources: Vec<Topic> = YakuSource::ALL.iter().map(|&source| Topic::Source(source)).collect();
    let tags: Vec<Topic> = Tag::ALL.iter().map(|&tag| Topic::Tag(tag)).collect();
    let seen = |tally: Tally| tally.count > 0;
    let made = |tally: Tally| tally.wrong > 0;
    div("body")
        .child(figures)
        .child(timeline(ui, ledger, words::ACCURACY_OVER_TIME, Tally::percent_right, 1))
        .child(timeline(ui, ledger, words::SPEED_OVER_TIME, Tally::mean_time, 1000))
        .child(ui.note(words::TAP_TO_DRILL))
        .maybe(bars(ui, ledger, words::BY_FU, &Cell::FU.map(Topic::Fu), seen))
        .maybe(bars(ui, ledger, words::BY_WIN, &contrasts(), seen))
        .maybe(bars(ui, ledger, words::BY_SOURCE, &sources, seen))
        .maybe(bars(ui, ledger, words::BY_CATEGORY, &tags, seen))
        .maybe(bars(ui, ledger, words::DORA_SLIPS, &slips(true), made))
        .maybe(bars(ui, ledger, words::OTHER_SLIPS, &slips(false), made))
}

/// `unit` is how much of the measure each written figure counts.
fn timeline(ui: &Ui<'_>, ledger: &Ledger, title: Phrase, measure: fn(Tally) -> u64, unit: u64) -> El {
    let periods = ledger.periods();
    let last = periods.len().saturating_sub(1);
    let point = |(index, &(since, tally)): (usize, &(u32, Tally))| {
        let date = time::short_date(since, ui.text.language);
        let written = periods.len() <= 10 || (last - index).is_multiple_of(2);
        Point {
            value: measure(tally),
            figure: if written { ((measure(tally) + unit / 2) / unit).to_string() } else { String::new() },
            spoken: ui.text.fill(
                words::PERIOD,
                [&date, &tally.right(), &tally.count, &ui.text.seconds(tally.mean_time())],
            ),
            tick: if index == 0 || index == last { date } else { String::new() },
            marked: tally.count < Tally::ENOUGH,
        }
    };
    let points: Vec<Point> = periods.iter().enumerate().map(point).collect();
    let most = points.iter().map(|point| point.value).fold(100, u64::max);
    div("").child(ui.heading(title)).child(line_chart(ui.say(title), &points, most))
}

fn bars(
    ui: &Ui<'_>,
    ledger: &Ledger,
    title: Phrase,
    topics: &[Topic],
    shown: fn(Tally) -> bool,
) -> Option<El> {
    let row = |&topic: &Topic| {
        let tally = ledger.of(topic);
        let mut figures = ui.text.fill(words::MISSED_OF, [&tally.wrong, &tally.count]);
        let enough = tally.count >= Tally::ENOUGH;
        if enough {
            figures = format!("{figures} · {}", ui.text.seconds(tally.mean_time()));
        }
        drill(ui, "measure", topic)
            .child(span("grow", &ui.text.topic(topic)))
            .child(span("dim", if tally.count == 0 { ui.say(words::NOT_YET_SEEN) } else { &figures }))
            .child(bar(if enough { 100 - tally.percent_right() } else { 0 }))
    };
    let rows: Vec<El> = topics.iter().filter(|&&topic| shown(ledger.of(topic))).map(row).collect();
    (!rows.is_empty()).then(|| div("").child(ui.heading(title)).children(rows))
}

fn confusions(ui: &Ui<'_>) -> Option<El> {
    let text = ui.text;
    let confusions = ui.store.progress().confusions(CONFUSIONS_SHOWN);
    let lines = confusions.iter().map(|&(right, said, times)| {
        div("line")
            .child(
                el("dt", "").text(&text.fill(words::SAID_FOR, [&text.payment(said), &text.payment(right)])),
            )
            .child(el("dd", "").text(&text.fill(words::TIMES, [&times])))
    });
    (!confusions.is_empty())
        .then(|| div("").child(ui.heading(words::CONFUSED)).child(el("dl", "").children(lines)))
}

/// A shape for each state, so that none rests on colour.
fn mastery_mark(mastery: Mastery) -> El {
    let (class, path) = match mastery {
        Mastery::Unknown => ("icon unknown", "M12 9a3 3 0 1 0 .01 0"),
        Mastery::Learning => ("icon learning", "M12 5l8 14H4z"),
        Mastery::Fading => ("icon fading", "M12 4l8 8-8 8-8-8z"),
        Mastery::Mastered => ("icon mastered", "M4 13l5 5L20 7"),
    };
    el("svg", class)
        .attr("viewBox", "0 0 24 24")
        .state("aria-hidden", true)
        .child(el("path", "").attr("d", path))
}

fn mastery_map(ui: &Ui<'_>) -> El {
    let (progress, now, text) = (ui.store.progress(), time::timestamp(), ui.text);
    let cells = Cell::all(ui.settings.rules.scoring());
    let button = |cell| {
        let (mastery, tries) = progress.skills.mastery(Topic::Cell(cell), now);
        let spoken = text.list(&[
            text.cell(cell),
            text.mastery(mastery).to_owned(),
            text.fill(words::ANSWER_COUNT, [&tries]),
        ]);
        drill(ui, "cell", Topic::Cell(cell))
            .child(span("unseen", &spoken))
            .child(mastery_mark(mastery))
            .maybe((tries > 0).then(|| span("dim", &tries.to_string()).state("aria-hidden", true)))
    };
    let grid = ui.han_by_fu(ui.say(words::MASTERY), &|cell| {
        el("td", "tight").maybe(cells.contains(&cell).then(|| button(cell)))
    });
    let limits = Limit::ALL.iter().map(|&limit| {
        button(Cell::Limit(limit)).child(span("under", text.limit(limit)).state("aria-hidden", true))
    });
    let states = [Mastery::Mastered, Mastery::Fading, Mastery::Learning, Mastery::Unknown];
    let legend = states.map(|mastery| el("li", "").child(mastery_mark(mastery)).text(text.mastery(mastery)));
    div("")
        .child(ui.heading(words::MASTERY))
        .child(ui.note(words::MASTERY_MEANS))
        .child(el("ul", "legend").children(legend))
        .child(grid)
        .child(div("limit-cells").children(limits))
}
