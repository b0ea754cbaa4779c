//! Home: one tap starts a run, and everything else is one tap away.

use super::data::install_offer;
use crate::coach::{Advice, Practice};
use crate::drill::{Mode, Terms};
use crate::links::{BadLink, Route};
use crate::questions::RUN_LENGTH;
use crate::settings::{Difficulty, Hint, Level, Toggle};
use crate::text::{Phrase, words};
use crate::ui::browser::time;
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::{Msg, Navigate};
use crate::ui::parts::{Icon, Ui, icon};

/// A run that was left before its end.
pub struct Paused {
    pub route: Route,
    pub place: usize,
    pub length: usize,
}

pub fn home(ui: &Ui<'_>, paused: Option<&Paused>) -> El {
    let settings = ui.settings;
    let terms = Terms::ordinary(settings);
    let best = ui.store.achievements().best(terms).map(|best| ui.text.fill(words::BEST, [&best]));
    let resume = paused.map(|paused| {
        let label = ui.text.fill(words::RESUME, [&(paused.place + 1), &paused.length]);
        ui.button("second", Msg::go(paused.route.clone())).attr("data-action", "resume").text(&label)
    });
    let start = ui
        .action("main", words::START, Msg::start(Practice::Ordinary(Mode::Score)))
        .attr("data-action", "start");
    let masthead = div("masthead")
        .child(
            div("grow")
                .child(el("h1", "brand").attr("tabindex", "-1").text("Zanku"))
                .child(ui.note(words::TAGLINE)),
        )
        .child(ui.icon_button(Icon::Settings, words::SETTINGS, Msg::go(Route::Settings)));
    let setup = div("setup")
        .child(ui.row(&ui.text.rules(settings.rules), &best.unwrap_or_default(), Msg::go(Route::Rules)))
        .child(levels(ui))
        .child(level_summary(ui))
        .child(div("actions").maybe(resume).child(start));
    let others = div("others").child(destinations(ui)).maybe(installation(ui).or_else(|| advice(ui)));
    ui.screen("home", "screen home").child(masthead).child(others).child(setup)
}

pub(super) fn levels(ui: &Ui<'_>) -> El {
    let chosen = ui.settings.difficulty.level();
    ui.choices(words::LEVEL).children(Level::ALL.iter().map(|&level| {
        ui.choice(ui.text.level(level), chosen == Some(level), Msg::Settings(ui.settings.with_level(level)))
    }))
}

/// What the level shows. Intermediate lets the player choose that here.
fn level_summary(ui: &Ui<'_>) -> El {
    let difficulty = ui.settings.difficulty;
    if difficulty.level() != Some(Level::Intermediate) {
        return div("summary").child(p("dim", &ui.text.difficulty(difficulty)));
    }
    let choices = [Hint::Han, Hint::Yaku].map(|hint| {
        let settings = ui.settings.with_difficulty(Difficulty { hints: hint.into(), ..difficulty });
        ui.choice(ui.text.hint(hint), difficulty.hints == hint, Msg::Settings(settings))
    });
    div("summary").child(ui.note(words::ONE_HINT)).child(ui.choices(words::HINTS).children(choices))
}

fn destinations(ui: &Ui<'_>) -> El {
    let (achievements, today) = (ui.store.achievements(), time::today());
    let streak = Some(achievements.daily_streak(today)).filter(|&days| days > 0);
    let streak = streak.map(|days| span("dim", &ui.text.fill(words::DAY_STREAK, [&days])));
    let place = |drawn, label: Phrase, message| {
        ui.button("place", message).child(icon(drawn)).child(span("", ui.say(label)))
    };
    let daily = if achievements.daily(today).is_some() { Icon::Tick } else { Icon::Daily };
    el("nav", "places")
        .named("", ui.say(words::MORE))
        .child(place(Icon::Learn, words::LEARN, Msg::go(Route::Learn(None))))
        .child(place(daily, words::DAILY_RUN, Msg::go(Route::Daily)).maybe(streak))
        .child(place(Icon::Call, words::CHECK_THE_CALL, Msg::start(Practice::Ordinary(Mode::Call))))
        .child(place(Icon::Table, words::SCORE_TABLE, Msg::go(Route::TABLE)))
        .child(place(Icon::Calculator, words::CALCULATOR, Msg::go(Route::Calculator)))
        .child(place(Icon::Progress, words::PROGRESS, Msg::go(Route::Progress)))
}

/// Offered once the player has something to lose, until they decline.
fn installation(ui: &Ui<'_>) -> Option<El> {
    let due = ui.store.progress().answers() >= RUN_LENGTH as u64 && !ui.settings.has(Toggle::InstallDeclined);
    let decline = Msg::Settings(ui.settings.with_toggled(Toggle::InstallDeclined));
    Some(install_offer(ui).filter(|_| due)?.child(ui.icon_button(Icon::Close, words::CLOSE, decline)))
}

fn advice(ui: &Ui<'_>) -> Option<El> {
    let achievements = ui.store.achievements();
    let daily_done = achievements.daily(time::today()).is_some();
    let advice = ui.store.progress().advice(
        ui.settings.difficulty,
        achievements.lessons,
        daily_done,
        time::timestamp(),
    )?;
    let message = match advice {
        Advice::Mend(_) | Advice::Review(_) => Msg::start(Practice::WeakPoints),
        Advice::MoveUpTo(level) => Msg::Settings(ui.settings.with_level(level)),
        Advice::Learn(lesson) => Msg::go(Route::Learn(Some(lesson))),
        Advice::PlayDaily => Msg::go(Route::Daily),
    };
    let (label, subject) = ui.text.advice(advice);
    let words = el("span", "grow").child(span("under", label)).child(el("b", "").text(&subject));
    Some(ui.button("row coach", message).child(words).child(icon(Icon::Forward)))
}

pub fn bad_link(ui: &Ui<'_>, problem: BadLink) -> El {
    let body = div("body")
        .child(p("coach", &ui.text.bad_link(problem)).attr("role", "alert"))
        .child(ui.action("main", words::HOME, Msg::Navigate(Navigate::Swap(Route::Home))));
    ui.page("bad-link", ui.say(words::BAD_LINK), body)
}
