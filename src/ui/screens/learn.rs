//! The path, and each of its steps.

use super::table::shortcuts;
use crate::coach::{Lesson, Practice};
use crate::links::{Reference, Route};
use crate::questions::Question;
use crate::scoring::{Cell, Limit};
use crate::text::words;
use crate::ui::dom::{El, div, el, p};
use crate::ui::message::Msg;
use crate::ui::parts::Ui;

pub fn path(ui: &Ui<'_>) -> El {
    let steps = Lesson::ALL.iter().map(|&lesson| {
        let passed =
            if ui.store.achievements().lessons.contains(lesson) { ui.say(words::PASSED) } else { "" };
        el("li", "").child(ui.row(&title(ui, lesson), passed, Msg::go(Route::Learn(Some(lesson)))))
    });
    ui.page(
        "learn",
        ui.say(words::LEARN),
        div("body")
            .child(p("", ui.say(words::TERMS)))
            .child(ui.note(words::LEARN_INTRO))
            .child(el("ol", "rows").children(steps)),
    )
}

fn title(ui: &Ui<'_>, lesson: Lesson) -> String {
    format!("{}. {}", lesson as usize + 1, ui.text.lesson(lesson))
}

pub fn lesson(ui: &Ui<'_>, lesson: Lesson, example: Option<&Question>) -> El {
    let name = ui.text.lesson(lesson);
    let row = |fu, most| (1..=most).map(move |han| Cell::Counted { han, fu });
    let chart = match lesson {
        Lesson::Limits => {
            Some(ui.payments(name, &Limit::ALL.iter().map(|&limit| Cell::Limit(limit)).collect::<Vec<_>>()))
        }
        Lesson::CommonRows => Some(ui.payments(name, &row(30, 4).chain(row(40, 3)).collect::<Vec<_>>())),
        Lesson::HanAndDora => {
            Some(ui.row(ui.say(words::YAKU_LIST), "", Msg::go(Route::Reference(Reference::Yaku))))
        }
        Lesson::FuByPattern => Some(shortcuts(ui)),
        Lesson::FullFu => Some(ui.group_fu_table()),
        Lesson::Speed => None,
    };
    let example = example.map(|question| {
        let counted = lesson >= Lesson::FuByPattern && question.scored().needs_fu();
        div("body")
            .child(ui.heading(words::EXAMPLE))
            .child(ui.explained(question))
            .child(ui.declaration(question.hand(), question.scored()))
            .maybe(counted.then(|| ui.fu_count(question.scored())))
    });
    let actions =
        div("actions footer").child(ui.action("second", words::ANOTHER_EXAMPLE, Msg::AnotherExample)).child(
            ui.action("main", words::PRACTISE, Msg::start(Practice::Lesson(lesson))).flag("data-drill", true),
        );
    let body = div("body").child(p("", ui.text.lesson_body(lesson))).maybe(chart).maybe(example);
    ui.page("lesson", &title(ui, lesson), body).child(actions)
}
