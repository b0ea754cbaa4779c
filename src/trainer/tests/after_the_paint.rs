//! An answer is shown first and written afterwards. Whatever comes between must not lose it.

use crate::trainer::coach::RunSource;
use crate::trainer::id::RunId;
use crate::trainer::run::testing::{asked, keys_for, rightly};
use crate::trainer::run::{Action, Phase};
use crate::trainer::testing::{Phone, Tab};
use crate::trainer::{Effect, Event};

/// A tab whose right answer is on screen, and has not been painted.
fn declared(phone: &Phone) -> (Tab, RunId) {
    let mut tab = phone.open();
    let id = tab.start(RunSource::TEN_HANDS);
    let mut effects = Vec::new();
    for input in keys_for(rightly(&asked(&tab.run(id).run))) {
        let time = tab.time();
        effects = tab.trainer.update(Event::Act(Action::Input(input)), time);
    }
    assert!(effects.contains(&Effect::AwaitPaint));
    assert_eq!(tab.on_screen().unwrap().run.phase(), Phase::Feedback);
    (tab, id)
}

#[test]
fn the_paint_or_any_event_before_it_writes_the_answer() {
    let leave = Event::Arrived { link: None, remembered: None };
    for event in [Event::Painted, Event::Suspend, Event::InView(false), Event::Act(Action::Next), leave] {
        let phone = Phone::new();
        let (mut tab, _) = declared(&phone);
        assert_eq!(phone.answers(), 0);
        let time = tab.time();
        tab.trainer.update(event.clone(), time);
        assert_eq!(phone.answers(), 1, "{event:?}");
    }
}

#[test]
fn an_answer_that_another_tab_writes_meanwhile_is_kept_beside_it() {
    let phone = Phone::new();
    let (mut tab, id) = declared(&phone);
    phone.open().answer(id, [false]);
    tab.update(Event::Painted);
    assert_eq!((tab.answers(), phone.answers()), (2, 2));
}

#[test]
fn an_erase_in_another_tab_is_not_undone() {
    let phone = Phone::new();
    let (mut tab, _) = declared(&phone);
    phone.open().store_mut().erase();
    tab.update(Event::Painted);
    assert_eq!((tab.answers(), phone.answers()), (0, 0));
}
