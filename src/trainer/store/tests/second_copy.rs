//! A browser that is killed, and opens on what its storage held some time before.

use std::collections::BTreeMap;

use crate::trainer::Event;
use crate::trainer::coach::RunSource;
use crate::trainer::links::RunLink;
use crate::trainer::run::Action;
use crate::trainer::testing::{Phone, Tab};

/// Stands in for IndexedDB.
#[derive(Clone, Default)]
struct SecondCopy(BTreeMap<String, String>);

impl SecondCopy {
    fn open(&mut self, phone: &Phone) -> Tab {
        let mut tab = phone.open();
        tab.store_mut().recover(self.0.clone());
        self.follow(&tab);
        tab
    }

    fn follow(&mut self, tab: &Tab) {
        let changes = tab.store().take_copy_changes().unwrap_or_default();
        if changes.erase {
            self.0.clear();
        }
        for (name, text) in changes.entries {
            match text {
                Some(text) => self.0.insert(name, text),
                None => self.0.remove(&name),
            };
        }
    }
}

#[test]
fn every_answer_comes_back_whenever_storage_was_last_written() {
    let (phone, mut copy) = (Phone::new(), SecondCopy::default());
    let mut tab = copy.open(&phone);
    let mut on_disk = vec![phone.copy()];
    for answers in [10, 7] {
        let id = tab.start(RunSource::TEN_HANDS);
        for place in 0..answers {
            tab.answer(id, [place % 3 > 0]);
            copy.follow(&tab);
            on_disk.push(phone.copy());
        }
    }
    for phone in on_disk {
        let mut copy = copy.clone();
        let reopened = copy.open(&phone);
        assert_eq!((phone.answers(), reopened.store().achievements()), (17, tab.store().achievements()));
        assert_eq!(Vec::from_iter(reopened.store().paused_runs().map(|saved| saved.run.place())), [7]);
        assert!(!phone.open().store_mut().recover(copy.0), "a second opening has nothing to recover");
    }
}

#[test]
fn a_run_that_is_on_screen_moves_on_and_its_copy_is_not_written_over() {
    let (phone, mut copy) = (Phone::new(), SecondCopy::default());
    let mut tab = copy.open(&phone);
    let id = tab.start(RunSource::TEN_HANDS);
    tab.answer(id, [true; 2]);
    let on_disk = phone.copy();
    tab.answer(id, [true; 4]);
    copy.follow(&tab);

    let mut tab = on_disk.open();
    tab.send(id, Action::Shown);
    copy.follow(&tab);
    assert!(tab.store_mut().recover(copy.0));
    tab.send(id, Action::Shown);
    assert_eq!(tab.on_screen().unwrap().run.place(), 6);
    tab.answer(id, [true]);
    assert_eq!(on_disk.answers(), 7);
}

#[test]
fn an_address_leads_to_its_recovered_run_unless_the_player_has_begun_another() {
    let mut copy = SecondCopy::default();
    let mut tab = copy.open(&Phone::new());
    let lost = tab.visit(&RunLink::Daily);
    tab.answer(lost, [true; 4]);
    copy.follow(&tab);

    for answers in [0, 1] {
        let mut tab = Phone::new().open();
        let dealt = tab.visit(&RunLink::Daily);
        tab.answer(dealt, vec![true; answers]);
        tab.update(Event::Recovered(copy.0.clone()));
        assert_eq!(tab.on_screen().unwrap().id, if answers > 0 { dealt } else { lost });
        assert_eq!((tab.store().run(dealt).is_some(), tab.answers()), (answers > 0, 4 + answers as u64));
        assert_eq!(tab.visit(&RunLink::Daily), lost);
    }
}

#[test]
fn an_erase_takes_the_copy_along_and_outlasts_a_kill() {
    let (phone, mut copy) = (Phone::new(), SecondCopy::default());
    let mut tab = copy.open(&phone);
    tab.play_runs(2);
    copy.follow(&tab);
    let (before, mut still_reading, early) = (phone.copy(), phone.open(), copy.0.clone());
    tab.store_mut().erase();
    copy.follow(&tab);
    assert!(!still_reading.store_mut().recover(early));
    assert!(phone.entries().is_empty() && copy.0.keys().eq(["erased"]));
    assert_eq!(copy.clone().open(&before.copy()).answers(), 0);

    tab.play_runs(1);
    copy.follow(&tab);
    for phone in [before, phone] {
        for _ in 0..2 {
            assert_eq!(copy.clone().open(&phone).answers(), 10);
        }
    }
}

#[test]
fn an_erase_that_was_cut_short_is_finished_in_the_copy_too() {
    let (phone, mut copy) = (Phone::new(), SecondCopy::default());
    let mut tab = copy.open(&phone);
    tab.play_runs(1);
    copy.follow(&tab);
    phone.open_to_die_after(1).store_mut().erase();
    assert_eq!((copy.open(&phone).answers(), copy.0.len()), (0, 0));
}

#[test]
fn an_erase_that_another_tab_finishes_outlasts_a_kill_too() {
    let (phone, mut copy) = (Phone::new(), SecondCopy::default());
    let mut tab = copy.open(&phone);
    tab.play_runs(1);
    let before = phone.copy();
    phone.open_to_die_after(1).store_mut().erase();
    tab.store_mut().reload();
    copy.follow(&tab);
    assert_eq!(copy.open(&before).answers(), 0);
}

#[test]
fn the_copy_mends_a_damaged_run_and_holds_what_full_storage_refused() {
    let (phone, mut copy) = (Phone::new(), SecondCopy::default());
    let mut tab = copy.open(&phone);
    let id = tab.start(RunSource::TEN_HANDS);
    tab.answer(id, [true; 3]);
    copy.follow(&tab);
    phone.put(&format!("v3/run/{id}"), "{cut");
    copy.0.insert("v3/run/0123456789ab".to_owned(), "{also cut".to_owned());
    let mut tab = copy.open(&phone);
    assert_eq!((tab.answers(), copy.0.len()), (3, 1));

    phone.fill_up();
    tab.play_runs(1);
    copy.follow(&tab);
    for _ in 0..2 {
        assert_eq!(copy.open(&phone).answers(), 13);
    }
}

#[test]
fn the_copy_keeps_only_the_latest_runs() {
    let (phone, mut copy) = (Phone::new(), SecondCopy::default());
    let mut tab = copy.open(&phone);
    for _ in 0..25 {
        let id = tab.start(RunSource::TEN_HANDS);
        tab.answer(id, [true]);
    }
    copy.follow(&tab);
    assert_eq!((copy.open(&phone).answers(), copy.0.len()), (25, 20));
}
