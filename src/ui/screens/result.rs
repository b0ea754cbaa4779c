//! The end of a run.

use crate::coach::Practice;
use crate::drill::{Mode, Run};
use crate::links::{Route, run_code};
use crate::scoring::Cell;
use crate::store::Sitting;
use crate::text::words;
use crate::ui::browser::time;
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::{Msg, Navigate, Play};
use crate::ui::parts::{Icon, Point, Ui, columns, icon};

pub fn result(ui: &Ui<'_>, sitting: &Sitting) -> El {
    let (run, practice, text) = (&sitting.run, &sitting.practice, ui.text);
    let title = format!("{} · {}", text.practice(practice, run.terms()), text.rules(run.terms().rules));
    let share = Msg::Share(String::new(), Route::Shared(run_code(run)));
    let bar = div("bar")
        .child(
            ui.icon_button(Icon::Close, words::CLOSE, Msg::Navigate(Navigate::Back))
                .attr("data-action", "leave"),
        )
        .child(el("h1", "grow small").attr("tabindex", "-1").text(&title))
        .child(ui.icon_button(Icon::Share, words::SHARE_RUN, share));
    let misses = run.misses();
    let places =
        misses.iter().copied().chain((0..run.answers().len()).filter(|place| !misses.contains(place)));
    let hands = el("ul", "rows").children(places.map(|place| el("li", "").child(hand_row(ui, run, place))));
    let body = div("body")
        .child(figures(ui, sitting))
        .maybe(if let Practice::Daily(day) = *practice { daily(ui, run, day) } else { None })
        .child(ui.heading(words::SECONDS_PER_HAND))
        .child(times(ui, run))
        .maybe(habit(ui, run))
        .child(hands);
    let retry = (!misses.is_empty())
        .then(|| ui.action("second", words::RETRY_MISSES, Msg::Play(Play::Replay(misses.clone()))));
    ui.screen("result", "screen page")
        .child(bar)
        .child(body)
        .child(div("actions footer").maybe(retry).child(onward(ui, sitting)))
}

pub(super) fn figure(value: &str, label: &str) -> El {
    el("p", "figure").child(el("strong", "").text(value)).child(span("under", label))
}

fn figures(ui: &Ui<'_>, sitting: &Sitting) -> El {
    let run = &sitting.run;
    let standing = match sitting.best_before {
        _ if !sitting.practice.ranks(run) => ui.say(words::SCORE).to_owned(),
        Some(best) if best >= run.score() => ui.text.fill(words::SCORE_AND_BEST, [&best]),
        _ if run.score() == 0 => ui.say(words::SCORE).to_owned(),
        _ => ui.say(words::NEW_BEST).to_owned(),
    };
    div("figures")
        .child(figure(&format!("{}/{}", run.right_count(), run.answers().len()), ui.say(words::CORRECT)))
        .child(figure(&ui.text.seconds(run.median_time()), ui.say(words::MEDIAN)))
        .child(figure(&run.score().to_string(), &standing))
}

/// The day's first attempt, and a way to share it that shows no hand.
fn daily(ui: &Ui<'_>, run: &Run, day: u32) -> Option<El> {
    let (text, achievements) = (ui.text, ui.store.achievements());
    let (right, score) = achievements.daily(day)?;
    let streak = text.fill(words::DAY_STREAK, [&achievements.daily_streak(day)]);
    // The first attempt may have been made on another device, and then its marks are not known here.
    let marks = (0..run.answers().len()).filter(|_| run.score() == score);
    let marks: String =
        marks.map(|place| if run.was_right(place) == Some(true) { '🟩' } else { '❌' }).collect();
    let message = text.fill(words::DAILY_RESULT, [&time::iso_date(day), &marks, &right, &score, &streak]);
    let summary = p("grow", &text.fill(words::FIRST_ATTEMPT, [&right, &score, &streak]));
    Some(div("coach offer").child(summary).child(ui.action(
        "small",
        words::SHARE_RESULT,
        Msg::Share(message, Route::Daily),
    )))
}

fn times(ui: &Ui<'_>, run: &Run) -> El {
    let point = |place: usize| {
        let (time, wrong) = (run.answers()[place].time, run.was_right(place) == Some(false));
        let verdict = ui.say(if wrong { words::WRONG } else { words::RIGHT }).to_owned();
        let hand = ui.text.fill(words::HAND_OF, [&(place + 1), &run.turns().len()]);
        Point {
            value: time,
            figure: (time.saturating_add(500) / 1000).to_string(),
            tick: format!("{}{}", place + 1, if wrong { " ✗" } else { "" }),
            spoken: ui.text.list(&[hand, verdict, ui.text.seconds(time)]),
            marked: wrong,
        }
    };
    columns(ui.say(words::SECONDS_PER_HAND), &(0..run.answers().len()).map(point).collect::<Vec<_>>())
}

fn habit(ui: &Ui<'_>, run: &Run) -> Option<El> {
    let (slip, count) = run.habit()?;
    let name = ui.text.slip(slip);
    let sentence = if count > 1 {
        ui.text.fill(words::ONE_HABIT, [&count, &name])
    } else {
        ui.text.fill(words::LIKELY_SLIP, [&name])
    };
    let drill = Practice::mending(slip);
    Some(
        div("coach offer")
            .child(p("grow", &sentence))
            .child(ui.action("small", words::DRILL_THIS, Msg::start(drill)).flag("data-drill", true)),
    )
}

fn hand_row(ui: &Ui<'_>, run: &Run, place: usize) -> El {
    let (scored, text) = (run.turns()[place].question.scored(), ui.text);
    let wrong = run.was_right(place) == Some(false);
    let verdict = el("span", if wrong { "wrong" } else { "right" })
        .named("img", ui.say(if wrong { words::WRONG } else { words::RIGHT }))
        .child(icon(if wrong { Icon::Close } else { Icon::Tick }));
    let said = wrong.then(|| span("wrong", &format!("{} → ", text.payment(run.answers()[place].given))));
    ui.button("row", Msg::Navigate(Navigate::Details(place)))
        .child(span("dim ordinal", &(place + 1).to_string()))
        .child(verdict)
        .child(
            el("span", "grow payments").maybe(said).child(el("b", "").text(&text.payment(scored.payment()))),
        )
        .child(span("dim", &text.cell(Cell::of(scored))))
}

/// The same again, but for a passed lesson, which leads on, and hands that would only repeat.
fn onward(ui: &Ui<'_>, sitting: &Sitting) -> El {
    let ordinary = Msg::start(Practice::Ordinary(Mode::Score));
    let (label, message) = match sitting.practice {
        Practice::Lesson(lesson) if ui.store.achievements().lessons.contains(lesson) => (
            words::NEXT_STEP,
            Msg::Navigate(Navigate::Swap(lesson.next().map_or(Route::Home, |next| Route::Learn(Some(next))))),
        ),
        Practice::Seeded { preset, level, seed } => {
            (words::AGAIN, Msg::start(Practice::Seeded { preset, level, seed: seed.wrapping_add(1) }))
        }
        Practice::Retry => (words::NEW_RUN, Msg::start(Practice::Ordinary(sitting.run.terms().mode))),
        Practice::Daily(_) | Practice::Shared(_) => (words::NEW_RUN, ordinary),
        ref practice => (words::AGAIN, Msg::start(practice.clone())),
    };
    ui.action("main", label, message).attr("data-action", "start")
}
