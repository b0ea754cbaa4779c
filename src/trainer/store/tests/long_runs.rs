//! A run with no set length, whose earlier turns are put away in pages.

use std::collections::BTreeMap;

use crate::trainer::Event;
use crate::trainer::coach::{Practice, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::id::RunId;
use crate::trainer::run::FormatKind;
use crate::trainer::store::Notice;
use crate::trainer::testing::{Phone, Tab, raw_backup};

const SURVIVAL: RunSource = RunSource::Practice(Practice::new(ExerciseKind::Payment, FormatKind::Survival));

fn survived(answers: usize) -> (Tab, RunId) {
    let mut tab = Phone::new().open();
    let id = tab.start(SURVIVAL);
    tab.answer(id, vec![true; answers]);
    (tab, id)
}

fn pages(phone: &Phone) -> Vec<String> {
    phone.entries().into_keys().filter(|name| name.starts_with("v3/page/")).collect()
}

/// The bytes that twenty more answers read, and those of the entries that each changes.
fn cost_of_twenty(tab: &mut Tab, id: RunId) -> [usize; 2] {
    let mut cost = [0, 0];
    for _ in 0..20 {
        let (before, read_before) = (tab.phone.entries(), tab.bytes_read.get());
        tab.answer(id, [true]);
        let changed = tab.phone.entries().into_iter().filter(|(name, text)| before.get(name) != Some(text));
        cost[0] += tab.bytes_read.get() - read_before;
        cost[1] += changed.map(|(_, text)| text.len()).sum::<usize>();
    }
    cost
}

#[test]
fn a_late_answer_reads_and_writes_little_more_than_an_early_one() {
    let (mut tab, id) = survived(0);
    let early = cost_of_twenty(&mut tab, id);
    tab.answer(id, [true; 380]);
    let late = cost_of_twenty(&mut tab, id);
    assert!(late.iter().zip(early).all(|(&late, early)| late < early * 3 / 2), "{early:?}, then {late:?}");
}

#[test]
fn it_is_whole_in_another_tab_and_after_either_kind_of_backup() {
    let (mut tab, id) = survived(45);
    tab.leave();
    assert_eq!(pages(&tab.phone).len(), 2);
    let turns = tab.run(id).run.turns().to_vec();
    assert_eq!(tab.phone.open().run(id).run.turns(), turns);

    for backup in [tab.store_mut().export(), raw_backup(&tab.phone.entries())] {
        let mut other = Phone::new().open();
        assert_eq!(other.store_mut().import(&backup).unwrap().answers, 45);
        assert_eq!(other.run(id).run.turns(), turns);
        other.answer(id, [true; 20]);
        assert_eq!(other.store_mut().import(&backup).unwrap().answers, 0);
        assert_eq!((other.phone.answers(), pages(&other.phone).len()), (65, 3));
    }
}

#[test]
fn a_page_that_dies_at_any_write_leaves_the_run_readable() {
    let (tab, id) = survived(20);
    for writes in 0..12 {
        let phone = tab.phone.copy();
        phone.open_to_die_after(writes).answer(id, [true]);
        assert!((20..=21).contains(&phone.answers()), "after {writes} writes");
        assert_eq!(phone.open().store_mut().take_notice(), None);
    }
}

#[test]
fn with_no_room_for_a_page_the_turns_stay_in_the_run() {
    let (mut tab, id) = survived(20);
    tab.phone.room.set(tab.phone.used() + 1000);
    tab.answer(id, [true]);
    assert_eq!((tab.phone.answers(), pages(&tab.phone).len()), (21, 0));
}

#[test]
fn the_second_copy_brings_back_pages_that_storage_lost() {
    let (mut tab, id) = survived(15);
    tab.update(Event::Recovered(BTreeMap::new()));
    let on_disk = tab.phone.copy();
    tab.answer(id, [true; 30]);
    let copies = tab.store().take_copy_changes().unwrap().entries;
    let copies = copies.into_iter().filter_map(|(name, text)| Some((name, text?))).collect();
    on_disk.open().update(Event::Recovered(copies));
    assert_eq!(on_disk.answers(), 45);
}

#[test]
fn without_one_of_its_pages_it_is_set_aside_and_the_other_is_kept() {
    let (tab, id) = survived(45);
    let mut entries = tab.phone.entries();
    entries.remove(&pages(&tab.phone)[0]);
    let mut tab = Phone::holding(entries).open();
    assert_eq!((tab.store().run(id), tab.store_mut().take_notice()), (None, Some(Notice::SetAside)));
    assert_eq!(pages(&tab.phone).len(), 1);
}

#[test]
fn its_pages_go_when_it_is_archived() {
    let (mut tab, id) = survived(45);
    tab.answer(id, [false; 3]);
    tab.play_runs(112);
    assert_eq!((tab.store().run(id), pages(&tab.phone)), (None, Vec::new()));
    assert_eq!(tab.phone.answers(), 48 + 1120);
}
