//! A question and its feedback. They share one frame, so that the hand stays where it is.

use crate::drill::{Asking, Input, Mode, Points, Run, Turn};
use crate::explain::presets_paying;
use crate::questions::Question;
use crate::scoring::Scored;
use crate::settings::Hint;
use crate::text::words;
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::{Msg, Navigate};
use crate::ui::parts::{Icon, Ui, icon};

pub const BONUS_BAR: &str = ".bonus-left";

pub fn question(ui: &Ui<'_>, run: &Run, asking: Asking) -> El {
    let Turn { question, claim } = &run.turns()[run.place()];
    let (hand, terms) = (question.hand(), run.terms());
    let felt = match terms.mode {
        Mode::Table => table_question(ui, question),
        Mode::Score | Mode::Call => {
            let objection = claim.filter(|_| asking.objected.is_some());
            let objection = objection
                .map(|claim| p("objection", &ui.text.fill(words::OBJECTING, [&ui.text.payment(claim)])));
            let hints =
                div("hints").children(terms.difficulty.hints.iter().map(|shown| {
                    hint(ui, question.scored(), shown, terms.difficulty.hints.contains(Hint::Han))
                }));
            div("felt")
                .child(ui.context(hand, false))
                .child(ui.hand(hand, &terms.tile_order(hand)))
                .child(div("below").child(hints).maybe(objection))
        }
    };
    // Made anew whenever the clock starts, which restarts its animation.
    let running = asking.clock.running_since().filter(|_| asking.objected.is_none());
    let left =
        div("bonus-left").key(&running.unwrap_or(0).to_string()).flag("data-paused", running.is_none());
    let dock = div("dock").child(div("bonus").maybe((!asking.interrupted).then_some(left)));
    let dock = match run.open_claim() {
        Some(claim) => {
            let call = div("call")
                .child(p("dim", &ui.text.fill(words::ANNOUNCES, [&ui.text.seat(hand.seat())])))
                .child(el("strong", "").attr("data-claim", "").text(&ui.text.payment(claim)))
                .maybe((hand.honba() > 0).then(|| ui.note(words::WITH_HONBA)));
            let choices = div("actions even")
                .child(
                    ui.action("second", words::OBJECT, Msg::input(Input::Object))
                        .attr("data-action", "object"),
                )
                .child(
                    ui.action("second", words::ACCEPT, Msg::input(Input::Accept))
                        .attr("data-action", "accept"),
                );
            dock.child(call).child(choices)
        }
        None => dock.child(ui.fields(hand, asking.entry)).child(ui.keypad(asking.entry)),
    };
    frame(ui, "question", run).child(felt).child(dock)
}

/// Han and fu in place of a hand.
fn table_question(ui: &Ui<'_>, question: &Question) -> El {
    let (hand, scored) = (question.hand(), question.scored());
    let role = if hand.is_dealer() {
        span("chip dealer", ui.say(words::DEALER))
    } else {
        span("chip", ui.say(words::NON_DEALER))
    };
    let value = if scored.yakuman() > 0 {
        ui.text.yakuman(scored.yakuman())
    } else {
        ui.text.han_fu(scored.han(), scored.fu())
    };
    div("felt bare")
        .child(div("chips").child(role).child(ui.win_label(hand)))
        .child(el("strong", "").text(&value))
}

/// `in_han` says that the han are shown too, so that nobody adds the dora to them.
fn hint(ui: &Ui<'_>, scored: &Scored, hint: Hint, in_han: bool) -> El {
    let text = ui.text;
    let shown = match hint {
        Hint::Yaku => text.yaku_names(scored).join(" · "),
        Hint::Han if scored.yakuman() > 0 => text.yakuman(scored.yakuman()),
        Hint::Han => text.han(scored.han()),
        Hint::Fu if scored.fu() == 0 => ui.say(words::NO_FU).to_owned(),
        Hint::Fu => text.fu(scored.fu()),
        Hint::Dora if in_han && scored.dora().total() > 0 => {
            text.fill(words::DORA_INCLUDED, [&scored.dora().total()])
        }
        Hint::Dora => text.fill(words::DORA_COUNT, [&scored.dora().total()]),
    };
    span("", &shown).attr("data-hint", hint.name())
}

fn frame(ui: &Ui<'_>, name: &str, run: &Run) -> El {
    let (place, length) = (run.place(), run.turns().len());
    let steps = (0..length).map(|step| {
        el(
            "i",
            match run.was_right(step) {
                Some(true) => "right",
                Some(false) => "wrong",
                None if step == place => "current",
                None => "",
            },
        )
    });
    let count = el("h1", "count")
        .attr("tabindex", "-1")
        .attr_if(
            name == "question",
            "data-focus",
            &format!("{place}{}", u8::from(run.open_claim().is_some())),
        )
        .named("", &ui.text.fill(words::HAND_OF, [&(place + 1), &length]))
        .text(&format!("{}/{length}", place + 1));
    let bar = div("bar")
        .child(
            ui.icon_button(Icon::Close, words::LEAVE_RUN, Msg::Navigate(Navigate::Back))
                .attr("data-action", "leave"),
        )
        .child(
            div("grow")
                .child(div("steps").children(steps))
                .child(p("terms", &ui.text.rules_in_brief(run.terms().rules))),
        )
        .child(
            span("score", &run.score().to_string())
                .named("img", &ui.text.fill(words::SCORE_SO_FAR, [&run.score()])),
        )
        .child(count);
    ui.screen(name, "screen play").child(bar)
}

pub fn answered(ui: &Ui<'_>, run: &Run) -> El {
    let place = run.place();
    let question = &run.turns()[place].question;
    let felt =
        if run.terms().mode == Mode::Table { table_question(ui, question) } else { ui.explained(question) };
    let next = if run.is_complete() { words::SEE_RESULT } else { words::NEXT };
    let actions = div("actions")
        .child(
            ui.action("second", words::DETAILS, Msg::Navigate(Navigate::Details(place)))
                .attr("data-action", "details"),
        )
        .child(
            ui.action("main", next, Msg::input(Input::Next))
                .attr("data-action", "next")
                .attr("data-focus", ""),
        );
    frame(ui, "answered", run).child(felt).child(div("dock").child(feedback(ui, run, place)).child(actions))
}

/// The verdict, the right declaration, and a sentence or two on what went wrong.
pub(super) fn feedback(ui: &Ui<'_>, run: &Run, place: usize) -> El {
    let question = &run.turns()[place].question;
    let (hand, scored) = (question.hand(), question.scored());
    let right = run.was_right(place) == Some(true);
    let verdict = el("p", "verdict")
        .attr("data-verdict", if right { "correct" } else { "wrong" })
        .child(icon(if right { Icon::Tick } else { Icon::Close }))
        .text(&verdict(ui, run, place));
    let said = match coaching(ui, run, place) {
        Some(note) => Some(p("coach", &note)),
        None => {
            (scored.needs_fu() && run.terms().mode != Mode::Table).then(|| p("dim", &ui.text.fu_sum(scored)))
        }
    };
    div("feedback")
        .child(verdict)
        .child(ui.declaration(hand, scored))
        .maybe(said)
        .maybe(right.then(|| earnings(ui, run.points(place))))
}

fn verdict(ui: &Ui<'_>, run: &Run, place: usize) -> String {
    let given = run.answers()[place].given;
    match run.was_right(place) {
        Some(true) => format!("{} +{}", ui.say(words::RIGHT), run.points(place).total()),
        _ if run.turns()[place].claim == Some(given) => {
            ui.text.fill(words::YOU_ACCEPTED, [&ui.text.payment(given)])
        }
        _ => ui.text.fill(words::YOU_SAID, [&ui.text.payment(given)]),
    }
}

fn coaching(ui: &Ui<'_>, run: &Run, place: usize) -> Option<String> {
    let (turn @ Turn { question, claim }, answer) = (&run.turns()[place], &run.answers()[place]);
    let text = ui.text;
    let call = claim
        .filter(|&claim| claim != answer.given)
        .map(|claim| text.fill(words::ANNOUNCED, [&text.payment(claim)]));
    let mut sentences = Vec::from_iter(call);
    if let Some(diagnosis) = text.diagnosis(&answer.diagnosis(question), question, answer.given) {
        sentences.push(diagnosis);
        let presets = presets_paying(question.hand(), answer.given);
        sentences.extend((!presets.is_empty()).then(|| text.right_under(&presets)));
    } else if let Some(slip) = turn.slip_in_claim() {
        sentences.push(text.fill(words::SLIP_IN_CALL, [&text.slip(slip)]));
    }
    (!sentences.is_empty()).then(|| text.sentences(&sentences))
}

fn earnings(ui: &Ui<'_>, points: Points) -> El {
    let parts = [
        (words::FOR_SPEED, points.speed),
        (words::FOR_STREAK, points.streak),
        (words::FOR_FEWER_HINTS, points.unaided),
    ];
    let earned = parts
        .iter()
        .filter(|(_, amount)| *amount > 0)
        .map(|(phrase, amount)| ui.text.fill(*phrase, [amount]));
    p("dim", &earned.collect::<Vec<_>>().join(" · "))
}

/// The feedback, for a screen reader.
pub fn announcement(ui: &Ui<'_>, run: &Run) -> String {
    let (place, text) = (run.place(), ui.text);
    let scored = run.turns()[place].question.scored();
    let verdict = ui.say(if run.was_right(place) == Some(true) { words::RIGHT } else { words::WRONG });
    let answer = text.list(&[text.payment(scored.payment()), text.value(scored)]);
    text.fill(words::ANNOUNCEMENT, [&verdict, &answer, &coaching(ui, run, place).unwrap_or_default()])
}
