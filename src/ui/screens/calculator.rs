//! What was that hand worth? The keys and the answer stay under the thumb; the rest scrolls.

use crate::calculator::{Draft, Edit, Misread, Target, Wait, Worth};
use crate::coach::Practice;
use crate::mahjong::{Flag, Kind, Meld, MeldKind, Pose, Riichi, Suit, Tile, Win, Wind};
use crate::questions::Question;
use crate::text::{Phrase, words};
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::{Msg, Navigate};
use crate::ui::parts::{Icon, Ui, icon};

pub const NOTATION_FIELD: &str = "#notation";

pub fn calculator(ui: &Ui<'_>, draft: &Draft, misread: Option<Misread>) -> El {
    let title = format!("{} · {}", ui.say(words::CALCULATOR), ui.text.rules(ui.settings.rules));
    let bar = ui.title_bar(&title).child(ui.action("plain", words::CLEAR, Msg::Edit(Edit::Clear)));
    let entered = div("entered")
        .child(tiles(ui, draft))
        .child(div("worth").attr("aria-live", "polite").child(worth(ui, draft)));
    let body = div("body scrolls").child(notation(ui, misread)).child(context(ui, draft));
    ui.screen("calculator", "screen calculator").child(bar).child(entered).child(body).child(keys(ui, draft))
}

/// Each tile or meld is a button that takes it back.
fn tiles(ui: &Ui<'_>, draft: &Draft) -> El {
    let removable = |target, index, name: &str, shown: El| {
        ui.button("bare", Msg::Edit(Edit::Remove(target, index)))
            .named("", &ui.text.fill(words::REMOVE, [&name]))
            .child(shown)
    };
    let row = |target, tiles: &[Tile]| {
        div("concealed").children(tiles.iter().enumerate().map(|(index, &tile)| {
            let winning = target == Target::Hand && draft.missing() == 0 && index + 1 == tiles.len();
            removable(target, index, &ui.text.tile(tile), ui.tile(tile).flag("data-winning", winning))
        }))
    };
    let melds = draft.calls.iter().enumerate().filter_map(|(index, call)| {
        let meld = Meld::new(call)?;
        let name = format!("{} {}", ui.text.meld(meld.kind()), ui.text.kind(meld.first()));
        Some(removable(Target::Meld(meld.kind()), index, &name, ui.meld(&meld)))
    });
    let panel = |target, label, tiles: &[Tile]| {
        (!tiles.is_empty())
            .then(|| div("panel").child(span("label", ui.say(label))).child(row(target, tiles)))
    };
    // These are set out of sight, and outlast a change of tiles.
    let flags = draft.flags.iter().map(|flag| span("chip event", ui.text.flag(flag)));
    let others = div("melds")
        .children(flags)
        .maybe((draft.honba > 0).then(|| span("chip event", &ui.text.honba(draft.honba))))
        .children(melds)
        .maybe(panel(Target::Dora, words::DORA_INDICATORS, &draft.dora))
        .maybe(panel(Target::Ura, words::URA_INDICATORS, &draft.ura));
    div("felt strip").child(div("hand").child(row(Target::Hand, &draft.tiles)).child(others))
}

fn worth(ui: &Ui<'_>, draft: &Draft) -> El {
    let text = ui.text;
    match draft.worth(ui.settings.rules.scoring()) {
        Worth::Unfinished(missing) => match draft.target {
            Target::Hand => p("dim", &text.fill(words::TILES_TO_GO, [&missing])),
            Target::Meld(_) => ui.note(words::TAP_LOWEST),
            Target::Dora | Target::Ura => ui.note(words::TAP_INDICATOR),
        },
        Worth::Waits(waits) if waits.is_empty() => p("", ui.say(words::NOT_READY)),
        Worth::Waits(waits) => el("ul", "waits")
            .named("", ui.say(words::WAITS))
            .children(waits.iter().map(|wait| waiting(ui, wait))),
        Worth::Chombo(chombo) => p("", text.chombo(chombo)),
        Worth::Impossible(impossible) => p(
            "",
            &text.sentences(&[
                ui.say(words::IMPOSSIBLE).to_owned(),
                text.sentences(&text.faults(&impossible)),
            ]),
        ),
        Worth::Win(won) => div("won")
            .child(ui.declaration(won.hand(), won.scored()))
            .child(
                ui.action("small", words::DETAILS, Msg::Navigate(Navigate::Details(0)))
                    .attr("data-action", "details"),
            )
            .child(
                ui.action(
                    "plain",
                    words::DRILL_LIKE_THIS,
                    Msg::start(Practice::Like(won.hand().clone().into())),
                )
                .flag("data-drill", true),
            ),
    }
}

fn waiting(ui: &Ui<'_>, wait: &Wait) -> El {
    let pays = |(&win, won): (&Win, &Option<Question>)| {
        let paid = won
            .as_ref()
            .map_or(ui.say(words::NO_YAKU).to_owned(), |won| ui.text.payment(won.scored().payment()));
        span("under", &format!("{} ", ui.text.win(win))).child(el("b", "").text(&paid))
    };
    el("li", "")
        .child(ui.face(wait.tile, Pose::Upright, &ui.text.tile(wait.tile)))
        .child(div("").children(Win::ALL.iter().zip(&wait.wins).map(pays)))
}

fn notation(ui: &Ui<'_>, misread: Option<Misread>) -> El {
    let field = el("input", "grow")
        .attr("id", "notation")
        .named("", ui.say(words::NOTATION))
        .attr("placeholder", ui.say(words::NOTATION))
        .attr("autocomplete", "off")
        .attr("autocapitalize", "none")
        .state("spellcheck", false)
        .state("aria-invalid", misread.is_some());
    let problem = misread.map(|misread| {
        div("").child(p("wrong", &ui.text.misread(misread))).child(ui.note(words::NOTATION_HELP))
    });
    ui.form("notation", Msg::ReadNotation)
        .child(field)
        .child(el("button", "small").text(ui.say(words::READ)))
        .child(div("problem").attr("role", "alert").maybe(problem))
}

fn context(ui: &Ui<'_>, draft: &Draft) -> El {
    let text = ui.text;
    let option = |label, chosen, edit| ui.choice(label, chosen, Msg::Edit(edit));
    let labelled = |label: Phrase, choices: El| div("labelled").child(ui.note(label)).child(choices);
    let winds = |label, chosen, edit: fn(Wind) -> Edit| {
        labelled(
            label,
            ui.choices(label)
                .children(Wind::ALL.iter().map(|&wind| option(text.wind(wind), wind == chosen, edit(wind)))),
        )
    };
    let wins = Win::ALL.iter().map(|&win| option(text.win(win), win == draft.win, Edit::Win(win)));
    let riichi = [Riichi::Single, Riichi::Double].map(|riichi| {
        let chosen = riichi == draft.riichi;
        option(text.riichi(riichi), chosen, Edit::Riichi(if chosen { Riichi::None } else { riichi }))
    });
    let flags =
        Flag::ALL.iter().map(|&flag| option(text.flag(flag), draft.flags.contains(flag), Edit::Flag(flag)));
    let step =
        |sign, label, honba| ui.button("", Msg::Edit(Edit::Honba(honba))).named("", ui.say(label)).text(sign);
    let honba = ui
        .choices(words::HONBA)
        .child(step("−", words::FEWER_HONBA, draft.honba.saturating_sub(1)))
        .child(el("output", "").text(&draft.honba.to_string()))
        .child(step("+", words::MORE_HONBA, draft.honba.saturating_add(1)));
    div("body")
        .child(
            div("pair")
                .child(ui.choices(words::RON_OR_TSUMO).children(wins))
                .child(div("choices").children(riichi)),
        )
        .child(winds(words::SEAT, draft.seat, Edit::Seat))
        .child(winds(words::ROUND, draft.round, Edit::Round))
        .child(labelled(words::HONBA, honba))
        .child(ui.choices(words::SITUATION).flag("data-wraps", true).children(flags))
}

fn keys(ui: &Ui<'_>, draft: &Draft) -> El {
    let text = ui.text;
    let meld = |kind| (Target::Meld(kind), text.meld(kind));
    let targets = [
        (Target::Hand, ui.say(words::HAND)),
        meld(MeldKind::Chi),
        meld(MeldKind::Pon),
        meld(MeldKind::OpenKan),
        meld(MeldKind::ClosedKan),
        (Target::Dora, ui.say(words::DORA)),
        (Target::Ura, ui.say(words::URA)),
    ];
    let targets =
        targets.map(|(target, label)| ui.choice(label, target == draft.target, Msg::Edit(Edit::Aim(target))));
    let tiles = Kind::all().map(|kind| {
        let tile = Tile::red_five(kind.suit()).filter(|_| draft.red && kind.is_five()).unwrap_or(kind.into());
        let key = ui
            .button("bare", Msg::Edit(Edit::Add(kind)))
            .attr("data-add", &tile.to_string())
            .flag("disabled", !draft.can_add(kind));
        key.child(ui.face(tile, Pose::Upright, &text.tile(tile)))
    });
    let red = Tile::red_five(Suit::Pin).map(|five| {
        let key = ui.button("bare red", Msg::Edit(Edit::ToggleRed)).state("aria-pressed", draft.red);
        key.child(ui.face(five, Pose::Upright, ui.say(words::NEXT_FIVE_RED)))
    });
    let back = ui
        .button("key", Msg::Edit(Edit::Back))
        .named("", ui.say(words::BACKSPACE))
        .child(icon(Icon::Backspace));
    div("tile-keys")
        .child(ui.choices(words::ADD_TO).children(targets))
        .child(div("rack").named("group", ui.say(words::TILES)).children(tiles).maybe(red).child(back))
}
