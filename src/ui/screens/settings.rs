//! Hints one by one, comfort, language and theme.

use super::home::levels;
use crate::links::Route;
use crate::settings::{Difficulty, Hint, Language, Settings, Theme, Toggle, Twist};
use crate::text::{Phrase, Text, words};
use crate::ui::browser::device;
use crate::ui::dom::{El, div, span};
use crate::ui::message::Msg;
use crate::ui::parts::Ui;

pub fn settings(ui: &Ui<'_>) -> El {
    let (settings, text) = (ui.settings, ui.text);
    let Difficulty { hints, twists } = settings.difficulty;
    let adjust = |label, on, difficulty| {
        ui.switch(span("grow", label), on, Msg::Settings(settings.with_difficulty(difficulty)))
    };
    let hint_rows = Hint::ALL.iter().map(|&hint| {
        adjust(text.hint(hint), hints.contains(hint), Difficulty { hints: hints ^ hint, twists })
    });
    let twist_rows = Twist::ALL.iter().map(|&twist| {
        adjust(text.twist(twist), twists.contains(twist), Difficulty { hints, twists: twists ^ twist })
    });
    let option = |label, option: Settings| ui.choice(label, option == settings, Msg::Settings(option));
    let mixed = |as_played: bool| {
        if settings.has(Toggle::TableMix) == as_played {
            settings
        } else {
            settings.with_toggled(Toggle::TableMix)
        }
    };
    let mixes = ui
        .choices(words::MIX)
        .child(option(ui.say(words::COMPOSED_MIX), mixed(false)))
        .child(option(ui.say(words::TABLE_MIX), mixed(true)));
    // Each language goes by its own name, so that a player can find theirs from any other.
    let languages = ui
        .choices(words::LANGUAGE)
        .child(option(ui.say(words::AUTOMATIC), Settings { language: None, ..settings }))
        .children(Language::ALL.iter().map(|&language| {
            let name = Text { language, ..text }.say(words::OWN_LANGUAGE);
            option(name, Settings { language: Some(language), ..settings }).attr("lang", language.name())
        }));
    let themes =
        [(words::AUTOMATIC, None), (words::LIGHT, Some(Theme::Light)), (words::DARK, Some(Theme::Dark))];
    let themes = ui
        .choices(words::THEME)
        .children(themes.map(|(label, theme)| option(ui.say(label), Settings { theme, ..settings })));
    let body = div("body")
        .child(ui.row(ui.say(words::RULES), &text.rules(settings.rules), Msg::go(Route::Rules)))
        .child(ui.row(ui.say(words::YOUR_DATA), "", Msg::go(Route::Data)))
        .child(ui.heading(words::LANGUAGE))
        .child(languages)
        .child(ui.heading(words::THEME))
        .child(themes)
        .child(ui.heading(words::LEVEL))
        .child(levels(ui))
        .child(ui.heading(words::HINTS))
        .child(div("rows").children(hint_rows))
        .child(ui.heading(words::HARDER))
        .child(div("rows").children(twist_rows))
        .child(ui.heading(words::MIX))
        .child(mixes)
        .child(ui.heading(words::COMFORT))
        .child(comforts(ui))
        .child(ui.note(words::CREDITS));
    ui.page("settings", ui.say(words::SETTINGS), body)
}

fn comforts(ui: &Ui<'_>) -> El {
    let (settings, language) = (ui.settings, ui.text.language);
    let row = |(toggle, label): (Toggle, Phrase)| {
        let mute = toggle == Toggle::Speak && !device::has_voice(language) && settings.has(toggle);
        let label = span("grow", ui.say(label)).maybe(mute.then(|| span("under", ui.say(words::NO_VOICE))));
        ui.switch(label, settings.has(toggle), Msg::Settings(settings.with_toggled(toggle)))
    };
    let comforts = [
        (Toggle::LargeTiles, words::LARGE_TILES),
        (Toggle::TileMarks, words::TILE_MARKS),
        (Toggle::LeftHanded, words::LEFT_HANDED),
        (Toggle::Vibrate, words::VIBRATE),
        (Toggle::AutoNext, words::AUTO_NEXT),
        (Toggle::Speak, words::SPEAK),
    ];
    div("rows")
        .children(comforts.into_iter().map(row))
        .maybe((language == Language::English).then(|| row((Toggle::EnglishYaku, words::ENGLISH_YAKU))))
}
