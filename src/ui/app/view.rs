//! Picks the screen to draw, and does what only a drawn page allows.

use super::{App, Screen};
use crate::calculator::Worth;
use crate::drill::Phase;
use crate::settings::{Theme, Toggle};
use crate::ui::browser::{self, time};
use crate::ui::dom::{El, div};
use crate::ui::parts::Ui;
use crate::ui::screens;

impl App {
    pub(super) fn draw(&self) -> El {
        let settings = self.store.settings();
        let ui = &Ui { text: self.text(), settings, store: &self.store, lit: self.lit, send: &self.send };
        let verdict = match &self.screen {
            Screen::Playing(sitting) if sitting.run.phase() == Phase::Answered => {
                screens::announcement(ui, &sitting.run)
            }
            _ => String::new(),
        };
        div("app")
            .flag("data-large-tiles", settings.has(Toggle::LargeTiles))
            .flag("data-tile-marks", settings.has(Toggle::TileMarks))
            .flag("data-left-handed", settings.has(Toggle::LeftHanded))
            // A live region must be on the page before its words are.
            .child(
                div("toasts").attr("role", "status").maybe(self.toast.as_ref().map(|toast| ui.toast(toast))),
            )
            .child(div("unseen").attr("role", "status").text(&verdict))
            .child(div("stage").child(self.details(ui).unwrap_or_else(|| self.screen(ui))))
    }

    fn details(&self, ui: &Ui<'_>) -> Option<El> {
        let place = self.details?;
        match &self.screen {
            Screen::Playing(sitting) => screens::answer_details(ui, &sitting.run, place),
            Screen::Calculator(_) => match self.draft.worth(ui.settings.rules.scoring()) {
                Worth::Win(won) => Some(screens::hand_details(ui, &won)),
                _ => None,
            },
            _ => None,
        }
    }

    fn screen(&self, ui: &Ui<'_>) -> El {
        match self.screen {
            Screen::Home(ref paused) => screens::home(ui, paused.as_ref()),
            Screen::Playing(ref sitting) => match sitting.run.phase() {
                Phase::Question(asking) => screens::question(ui, &sitting.run, asking),
                Phase::Answered => screens::answered(ui, &sitting.run),
                Phase::Result => screens::result(ui, sitting),
            },
            Screen::BadLink(problem) => screens::bad_link(ui, problem),
            Screen::Progress { unaided } => screens::progress(ui, unaided),
            Screen::Path => screens::path(ui),
            Screen::Lesson(lesson, ref example) => screens::lesson(ui, lesson, example.as_deref()),
            Screen::Calculator(misread) => screens::calculator(ui, &self.draft, misread),
            Screen::Table(winner, cell) => screens::score_table(ui, winner, cell),
            Screen::Reference(reference) => screens::reference(ui, reference),
            Screen::Rules => screens::rules(ui),
            Screen::Settings => screens::settings(ui),
            Screen::Data(ref page) => screens::data(ui, page),
        }
    }

    pub(super) fn after_drawing(&mut self) {
        browser::set_on_root("lang", Some(self.text().language.name()));
        browser::set_on_root("data-theme", self.store.settings().theme.map(Theme::name));

        // The bar drains by a CSS animation, so nothing is redrawn while the player thinks.
        if let (Screen::Playing(sitting), Some(asking)) = (&self.screen, self.asking()) {
            let spent = asking.clock.elapsed(asking.clock.running_since().unwrap_or_else(time::now));
            let timing =
                format!("{}ms -{}ms", sitting.run.terms().bonus_window(), asking.objected.unwrap_or(spent));
            browser::set_style(screens::BONUS_BAR, "--timing", &timing);
        }

        let drawn = [("main", "data-screen"), ("[data-focus]", "data-focus")]
            .map(|(selector, name)| browser::find(selector).and_then(|found| found.get_attribute(name)));
        if self.drawn != drawn {
            self.drawn = drawn;
            browser::enter_screen();
        }
    }
}
