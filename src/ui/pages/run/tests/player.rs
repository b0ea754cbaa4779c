//! A player, some hands and ways to read the page. It is drawn from storage, so each look is also a reload.

use crate::scoring::Payment;
use crate::trainer::Event;
use crate::trainer::exercises::Input;
use crate::trainer::id::RunId;
use crate::trainer::links::{Address, Route};
use crate::trainer::run::Action;
use crate::trainer::run::testing::{asked, keys_for};
use crate::trainer::testing::{Phone, Tab};
use crate::ui::testing::{Harness, words};

/// Riichi, pinfu, tanyao and one dora by ron: 4 han 30 fu.
pub const SEVENTY_SEVEN: &str = "#/s/1AAAtAAiQAACAQgzTj1FV2GVlkwAbd2c7d";
/// That hand, and then one with no yaku.
pub const WITH_NO_YAKU: &str = "#/s/1AAAtABCQAACAQgzTj1FV2GVlkwBAAABAAIRpx6q7TTTjizIbd94a9";
/// The dealer's tsumo of 567m 2388p +4p, with a pon of red dragons and a chi of 345s: 1 han 30 fu, and two honba.
pub const DEALER_TSUMO: &str = "#/s/1AAAtAAhAAEiCwgKBBRii0EDGgd88d0f";
pub const FOUR_CLOSED_KANS: &str = "#/s/1AAAtAAthAZLYAItJOoGDYwj22RQyn04Q7cb208";
/// Twice, with three players: riichi, pinfu and two Norths are 4 han 30 fu, and each of two honba adds 200.
pub const TWO_NORTHS: &str = "#/s/2W__-0AAAAvBhhGz4FZCQAECSCCSizDTk1GGWlW3zISAAgSQQSUWYacmowy0q2-A57c5d5";

pub struct Player {
    pub tab: Tab,
    pub id: RunId,
}

impl Player {
    pub fn at(address: &str) -> Self {
        let Route::Run(link) = Address::parse(address).unwrap().route else { panic!("{address} is no run") };
        let mut tab = Phone::new().open();
        Self { id: tab.visit(&link), tab }
    }

    pub fn act(&mut self, action: Action) {
        self.tab.send(self.id, action);
    }

    pub fn enter(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.act(Action::Input(input)));
    }

    pub fn say(&mut self, payment: Payment) {
        self.enter(keys_for(payment));
    }

    pub fn count_dora(&mut self, right: bool) {
        let question = asked(&self.tab.run(self.id).run);
        let dora = question.scored().dora().total();
        self.enter([Input::Choose(u32::from(dora) + u32::from(!right))]);
    }

    pub fn wait(&mut self, seconds: u64) {
        self.tab.steady += 1000 * seconds;
        self.tab.update(Event::Wake);
    }

    pub fn page_at(&self, address: &str) -> String {
        Harness::default().tab(self.tab.phone.copy().open()).at(address).render_page()
    }

    pub fn page(&self) -> String {
        self.page_at(&format!("#/run/{}", self.id))
    }

    /// What is typed or picked is saved only as the page is hidden.
    pub fn reload(&mut self) -> String {
        self.act(Action::Hidden);
        self.tab = self.tab.phone.open();
        self.act(Action::Shown);
        self.page()
    }
}

pub fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    html.split(&format!(" {attribute}=\"")).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// The values of an attribute, on the tags that also hold `having`.
pub fn values_where<'a>(html: &'a str, having: &str, attribute: &str) -> Vec<&'a str> {
    let tags = html.split('<').filter_map(|rest| rest.split('>').next());
    tags.filter(|tag| tag.contains(having)).flat_map(|tag| values(tag, attribute)).collect()
}

pub fn fact<'a>(html: &'a str, name: &str) -> Option<&'a str> {
    values_where(html, &format!("data-fact=\"{name}\""), "data-value").pop()
}

pub fn picked(html: &str) -> Vec<&str> {
    values_where(html, "aria-pressed=\"true\"", "data-choice")
}

#[track_caller]
pub fn assert_says(html: &str, pieces: &[&str]) {
    let said = words(html);
    let unspaced = |text: &str| text.replace(' ', "");
    for piece in pieces {
        assert!(unspaced(&said).contains(&unspaced(piece)), "no “{piece}” in: {said}");
    }
}
