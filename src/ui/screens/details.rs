//! The whole explanation of one hand, from a run or from the calculator.

use super::play::feedback;
use crate::coach::Practice;
use crate::drill::{Run, Terms, Turn};
use crate::explain::{Shortcut, losing_reading};
use crate::links::{Route, run_code};
use crate::questions::Question;
use crate::scoring::Cell;
use crate::settings::Hint;
use crate::text::words;
use crate::ui::dom::{El, div, el, p};
use crate::ui::message::Msg;
use crate::ui::parts::{Icon, Ui};

/// How many further causes are offered on request.
const OTHER_SLIPS: usize = 2;

/// `None` for a hand that has not been answered.
pub fn answer_details(ui: &Ui<'_>, run: &Run, place: usize) -> Option<El> {
    let answer = run.answers().get(place)?;
    let question = &run.turns()[place].question;
    let diagnosis = answer.diagnosis(question);
    let others: Vec<El> = (diagnosis.mistakes().iter().skip(1).take(OTHER_SLIPS))
        .map(|&mistake| el("li", "").text(&ui.text.mistake(mistake, question)))
        .collect();
    let others = (!others.is_empty())
        .then(|| div("").child(ui.heading(words::ALSO_FITS)).child(el("ul", "points").children(others)));
    let title = ui.text.fill(words::HAND_OF, [&(place + 1), &run.turns().len()]);
    let lead = feedback(ui, run, place).maybe(others);
    // A new drill would take the place of a run that is not over.
    Some(details(ui, &title, question, lead, run.replay(&[place]), run.is_complete()))
}

pub fn hand_details(ui: &Ui<'_>, question: &Question) -> El {
    let terms = Terms::ordinary(ui.settings);
    let alone = Run::new(terms, vec![Turn { question: question.clone(), claim: None }]);
    details(
        ui,
        ui.say(words::DETAILS),
        question,
        ui.declaration(question.hand(), question.scored()),
        alone,
        true,
    )
}

/// `alone` is the run of this one hand, for sharing.
fn details(
    ui: &Ui<'_>,
    title: &str,
    question: &Question,
    lead: El,
    alone: Option<Run>,
    may_drill: bool,
) -> El {
    let (hand, scored, text) = (question.hand(), question.scored(), ui.text);
    let share = alone.map(|run| {
        ui.icon_button(
            Icon::Share,
            words::SHARE_HAND,
            Msg::Share(String::new(), Route::Shared(run_code(&run))),
        )
    });
    let fu = (scored.fu() > 0).then(|| {
        div("")
            .child(el("h2", "").text(text.hint(Hint::Fu)))
            .child(ui.fu_count(scored))
            .maybe((!scored.needs_fu()).then(|| ui.note(words::FU_DO_NOT_MATTER)))
    });
    let steps = text.payment_steps(hand, scored);
    let shortcut = Shortcut::of(hand, scored);
    let shortcut =
        text.sentences(&[text.shortcut(shortcut).to_owned(), text.shortcut_verdict(shortcut, scored)]);
    let losing = losing_reading(hand, scored).map(|losing| {
        let yaku = text.yaku_names(&losing);
        div("")
            .child(ui.heading(words::LOSING_READING))
            .child(div("felt strip").child(ui.regrouped(hand, &losing, None)))
            .child(p(
                "",
                &format!(
                    "{} · {} · {}",
                    text.payment(losing.payment()),
                    text.value(&losing),
                    text.list(&yaku)
                ),
            ))
    });
    let cell = Cell::of(scored);
    let drill = Msg::start(Practice::Like(hand.clone().into()));
    let body = div("body")
        .child(lead)
        .maybe(fu)
        .child(ui.heading(words::PAYMENT))
        .child(el("ol", "points").children(steps.iter().map(|step| el("li", "").text(step))))
        .child(ui.heading(words::SHORTCUT))
        .child(p("", &shortcut))
        .maybe(losing)
        .child(ui.row(
            &text.fill(words::SEE_IN_TABLE, [&text.cell(cell)]),
            "",
            Msg::go(Route::cell_of(scored)),
        ))
        .maybe(may_drill.then(|| ui.row(ui.say(words::DRILL_LIKE_THIS), "", drill)));
    ui.screen("details", "screen page")
        .child(ui.title_bar(title).maybe(share))
        .child(ui.explained(question))
        .child(body)
}
