//! Histories too long to keep whole.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::hands::dealing::Question;
use crate::mahjong::Preset;
use crate::trainer::coach::RunSource;
use crate::trainer::run::testing::{TODAY, dealt, play, rightly, settings};
use crate::trainer::run::{Phase, Run, RunState};
use crate::trainer::settings::Level;
use crate::trainer::store::{KEPT_WHOLE, Notice, SavedRun};
use crate::trainer::testing::{Phone, Tab, raw_backup};

/// Saves finished runs, with one in five wholly wrong, without the writes that playing them would take.
pub fn add_runs(tab: &mut Tab, count: usize) {
    static RUNS: OnceLock<Vec<RunState>> = OnceLock::new();
    let runs = RUNS.get_or_init(|| {
        let played = |seed| {
            let run = dealt(&RunSource::TEN_HANDS, settings(Preset::Tenhou, Level::Standard), seed);
            let wrongly = |question: &Question| question.scored().winner().says([100, 100]);
            let run =
                play(run, &mut Default::default(), TODAY, if seed % 5 == 0 { wrongly } else { rightly });
            assert_eq!(run.phase(), Phase::Result);
            run.snapshot()
        };
        (0..20).map(played).collect()
    });
    for (place, state) in runs.iter().cycle().take(count).enumerate() {
        let run = Run::restore(state.clone()).unwrap();
        let time = tab.time();
        let id = tab.store_mut().add_run(RunSource::TEN_HANDS, run.retry(&[0]).unwrap(), time).unwrap();
        let mut saved = SavedRun::clone(&tab.run(id));
        saved.run = run;
        tab.store_mut().save_run(saved, time);
        if place % 50 == 49 {
            tab.store_mut().tidy();
        }
    }
    tab.store_mut().tidy();
}

/// A phone with 1,200 answers, of which the oldest 200 are archived.
pub fn veteran() -> Phone {
    static ENTRIES: OnceLock<BTreeMap<String, String>> = OnceLock::new();
    let entries = ENTRIES.get_or_init(|| {
        let mut tab = Phone::new().open();
        add_runs(&mut tab, 120);
        tab.phone.entries()
    });
    let phone = Phone::holding(entries.clone());
    phone.clock.update(|clock| clock + 1000);
    phone
}

fn runs_in(phone: &Phone) -> usize {
    phone.entries().keys().filter(|name| name.starts_with("v3/run/")).count()
}

fn wrong_answers(tab: &Tab) -> u64 {
    tab.store().learner().totals.unaided.total().wrong + tab.store().learner().totals.aided.total().wrong
}

#[test]
fn old_runs_are_archived_and_still_count() {
    let phone = veteran();
    assert_eq!((phone.answers(), runs_in(&phone)), (1200, KEPT_WHOLE / 10));
    assert_eq!(phone.open().store().finished_runs().count(), 30);
}

#[test]
fn opening_reads_neither_finished_runs_nor_archives() {
    let phone = veteran();
    let unread = |name: &String| name.starts_with("v3/run/") || name.starts_with("v3/archive/");
    let others: usize =
        phone.entries().iter().filter(|(name, _)| !unread(name)).map(|(_, text)| text.len()).sum();
    assert!(phone.open().bytes_read.get() <= others);
}

#[test]
fn a_paused_run_outlives_the_runs_after_it() {
    let mut tab = Phone::new().open();
    let id = tab.start(RunSource::TEN_HANDS);
    tab.answer(id, [true; 9]);
    for _ in 0..25 {
        tab.start(RunSource::TEN_HANDS);
    }
    add_runs(&mut tab, 115);
    assert_eq!(tab.store().paused_runs().map(|saved| saved.id).collect::<Vec<_>>(), [id]);
    assert_eq!(runs_in(&tab.phone), KEPT_WHOLE / 10 + 1);
}

#[test]
fn no_paused_run_leaves_the_list_unannounced() {
    let mut tab = Phone::new().open();
    for _ in 0..22 {
        let id = tab.start(RunSource::TEN_HANDS);
        tab.answer(id, [true]);
        tab.store_mut().tidy();
    }
    assert_eq!((tab.store().paused_runs().count(), tab.store_mut().take_notice()), (22, None));
    add_runs(&mut tab, 115);
    assert_eq!(
        (tab.store().paused_runs().count(), tab.store_mut().take_notice()),
        (20, Some(Notice::PausedRunClosed))
    );
    assert_eq!(tab.answers(), 1172);
}

#[test]
fn archiving_that_is_cut_short_loses_nothing_and_doubles_nothing() {
    let mut tab = veteran().open();
    add_runs(&mut tab, 9);
    let id = tab.start(RunSource::TEN_HANDS);
    tab.answer(id, [true; 10]);
    tab.store_mut().reload();
    for writes in [1, 2, 6] {
        let phone = tab.phone.copy();
        phone.open_to_die_after(writes).store_mut().tidy();
        assert_eq!(phone.answers(), 1300);
        phone.open().store_mut().tidy();
        assert_eq!(phone.answers(), 1300);
    }
}

#[test]
fn an_old_backup_adds_nothing_after_its_answers_were_archived() {
    let mut tab = veteran().open();
    let old = tab.store_mut().export();
    add_runs(&mut tab, 30);
    assert_eq!(tab.store_mut().import(&old).unwrap().answers, 0);
    assert_eq!((tab.phone.answers(), runs_in(&tab.phone)), (1500, KEPT_WHOLE / 10));
}

#[test]
fn copies_of_a_long_history_merge_with_every_statistic() {
    let (mut first, mut second) = (veteran().open(), veteran().open());
    add_runs(&mut first, 20);
    add_runs(&mut second, 130);
    assert_eq!(first.import_from(&mut second), 1300);
    assert_eq!(second.import_from(&mut first), 200);
    for tab in [first, second] {
        assert_eq!((tab.store().learner().totals.unaided.total().count, wrong_answers(&tab)), (2700, 540));
    }
}

#[test]
fn copies_that_each_archived_answers_of_their_own_agree_and_count_none_under_a_wrong_heading() {
    let (mut first, mut second) = (veteran().open(), veteran().open());
    add_runs(&mut first, 110);
    add_runs(&mut second, 120);
    assert_eq!(first.import_from(&mut second), 1200);
    assert_eq!(second.import_from(&mut first), 1100);
    assert_eq!(first.import_from(&mut second), 0);
    assert!(first.store().learner() == second.store().learner());
    // Of the first copy's own archived answers only the number is left.
    let totals = &first.store().learner().totals;
    assert_eq!((first.phone.answers(), totals.unsorted, totals.aided.total().count), (3500, 100, 0));
    assert_eq!(wrong_answers(&first), 680);
}

#[test]
#[ignore = "writes the histories that `cargo xtask bench` opens"]
fn write_large_backup() {
    for answers in [100, 100_000] {
        let mut tab = Phone::new().open();
        add_runs(&mut tab, answers / 10);
        assert_eq!(tab.phone.answers(), answers as u64);
        assert!(tab.phone.used() < 2_000_000);
        let path = format!("{}/target/backup-{answers}.json", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, raw_backup(&tab.phone.entries())).unwrap();
    }
}
