//! Export and import.

use enumset::EnumSet;

use super::history::veteran;
use crate::hands::dealing::Dice;
use crate::mahjong::{Preset, Switch};
use crate::trainer::coach::RunSource;
use crate::trainer::run::testing::settings;
use crate::trainer::settings::{Level, Merged, Setting, Settings, Theme, Toggle};
use crate::trainer::store::{BadBackup, Imported, LARGEST_BACKUP};
use crate::trainer::testing::{Phone, Tab, entries_of, raw_backup};

fn player() -> Tab {
    let mut tab = Phone::new().open();
    tab.store_mut().save_settings(settings(Preset::Tenhou, Level::Standard));
    tab.play_runs(1);
    let id = tab.start(RunSource::TEN_HANDS);
    tab.answer(id, [true, false]);
    tab
}

/// The new answers, and the entries that were set aside.
fn counts(imported: Imported) -> (u64, usize) {
    (imported.answers, imported.set_aside)
}

#[test]
fn a_backup_carries_everything_and_a_second_import_changes_nothing() {
    let (mut old, phone) = (player(), Phone::new());
    let mut new = phone.open();
    assert_eq!(new.import_from(&mut old), 12);
    assert_eq!(new.store().settings(), old.store().settings());
    assert_eq!(new.store().learner(), old.store().learner());
    assert_eq!(new.store().achievements(), old.store().achievements());
    assert_eq!((new.store().paused_runs().count(), new.store().finished_runs().count()), (1, 1));

    let before = phone.entries();
    assert_eq!(new.import_from(&mut old), 0);
    assert_eq!(phone.entries(), before);
}

#[test]
fn an_import_takes_each_setting_that_the_device_has_not_changed_and_names_the_others() {
    let own_rules = Preset::Tenhou.rules().with(Switch::Kiriage, true);
    let theirs =
        Settings::default().with_rules(own_rules).with_level(Level::Expert).with_toggled(Toggle::Speak);
    let mut old = Phone::new().open();
    old.store_mut().save_settings(Settings { theme: Some(Theme::Light), ..theirs });
    let backup = old.store_mut().export();

    let mut new = Phone::new().open();
    new.store_mut().save_settings(Settings {
        theme: Some(Theme::Dark),
        ..Settings::default().with_toggled(Toggle::OneRow)
    });
    let taken = EnumSet::from([Setting::Rules, Setting::OwnRules, Setting::Level, Setting::Switches]);
    for taken in [taken, EnumSet::empty()] {
        assert_eq!(
            new.store_mut().import(&backup).unwrap().settings,
            Merged { taken, left: Setting::Theme.into() }
        );
        let expected = Settings { theme: Some(Theme::Dark), ..theirs.with_toggled(Toggle::OneRow) };
        assert_eq!(new.phone.open().store().settings(), expected);
    }
}

#[test]
fn a_backup_is_suggested_after_a_run_and_again_as_the_unsaved_answers_grow() {
    let mut tab = Phone::new().open();
    let runs_until_due = |tab: &mut Tab| {
        (1..=10).find(|_| {
            tab.play_runs(1);
            tab.store().is_backup_due()
        })
    };
    assert!(!tab.store().is_backup_due());
    assert_eq!(runs_until_due(&mut tab), Some(1));
    for runs in [5, 6] {
        tab.store_mut().put_off_backup();
        assert_eq!(runs_until_due(&mut tab), Some(runs));
    }
    tab.store_mut().note_backup(7);
    assert_eq!(runs_until_due(&mut tab), Some(5));
    assert_eq!((tab.store().last_backup_day(), tab.store().answers_since_backup()), (Some(7), 50));

    let mut other = Phone::new().open();
    other.store_mut().import(&raw_backup(&tab.phone.entries())).unwrap();
    assert_eq!(other.store().last_backup_day(), None);
}

#[test]
fn an_older_backup_does_not_set_a_run_back() {
    let mut tab = player();
    let older = tab.store_mut().export();
    let id = tab.store().paused_runs().next().unwrap().id;
    tab.answer(id, [true; 4]);
    assert_eq!(tab.store_mut().import(&older).unwrap().answers, 0);
    assert_eq!(tab.store().paused_runs().map(|saved| saved.run.answered()).collect::<Vec<_>>(), [6]);
}

#[test]
fn a_copied_profile_counts_each_answer_once() {
    let mut first = Phone::new().open();
    first.play_runs(3);
    let mut second = first.phone.copy().open();
    first.play_runs(2);
    second.play_runs(4);
    assert_eq!(first.import_from(&mut second), 40);
    assert_eq!(second.import_from(&mut first), 20);
    assert_eq!((first.phone.answers(), second.phone.answers()), (90, 90));
}

#[test]
fn a_paused_run_that_was_played_on_two_phones_keeps_the_answers_of_both() {
    let mut first = Phone::new().open();
    let id = first.start(RunSource::TEN_HANDS);
    first.answer(id, [true; 3]);
    let mut second = first.phone.copy().open();
    first.answer(id, [true; 2]);
    second.answer(id, [false; 4]);
    for _ in 0..2 {
        first.import_from(&mut second);
        second.import_from(&mut first);
    }
    for tab in [&first, &second] {
        assert_eq!((tab.phone.answers(), tab.store().paused_runs().count()), (9, 2));
    }
    assert_eq!((first.run(id).run.answered(), second.run(id).run.answered()), (5, 7));
}

#[test]
fn a_damaged_entry_is_set_aside_and_the_rest_is_imported() {
    let old = player();
    let mut entries = old.phone.entries();
    let paused = old.store().paused_runs().next().unwrap().id;
    entries.insert(format!("v3/run/{paused}"), "{cut".to_owned());
    entries.insert("answer/1/1/1".to_owned(), r#"{"version":1,"data":{}}"#.to_owned());

    let mut new = Phone::new().open();
    assert_eq!(new.store_mut().import(&raw_backup(&entries)).map(counts), Ok((10, 2)));
    let third = Phone::new();
    assert_eq!(third.open().store_mut().import(&new.store_mut().export()).map(counts), Ok((10, 0)));
    assert!(third.entries().values().any(|text| text == "{cut"));
}

#[test]
fn json_that_only_javascript_reads_spoils_no_more_than_its_own_entry() {
    let backup = player().store_mut().export();
    for entry in ["[".repeat(500) + &"]".repeat(500), r#""\ud800""#.to_owned(), "1e999".to_owned()] {
        let file = backup.replacen(r#""entries":{"#, &format!(r#""entries":{{"run/own":{entry},"#), 1);
        assert_eq!(Phone::new().open().store_mut().import(&file).map(counts), Ok((12, 1)));
    }
}

#[test]
fn a_backup_imports_as_editors_save_it() {
    let json: serde_json::Value = serde_json::from_str(&player().store_mut().export()).unwrap();
    let text = format!("\u{feff}{json:#}\n").replace('\n', "\r\n");
    assert_eq!(Phone::new().open().store_mut().import(&text).map(counts), Ok((12, 0)));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let mut tab = player();
    let backup = tab.store_mut().export();
    let before = tab.phone.entries();
    for (file, cause) in [
        (" ".repeat(LARGEST_BACKUP + 1), BadBackup::TooLarge),
        (" \n".to_owned(), BadBackup::Empty),
        ("[".repeat(200_000), BadBackup::Cut),
        ("\u{fffd}PNG\r\n".to_owned(), BadBackup::NotText),
        (backup[..backup.len() - 9].to_owned(), BadBackup::Cut),
        ("{\n  app: 1}".to_owned(), BadBackup::Malformed { line: 2, column: 3 }),
        (r#"{"<img src=x>":1}"#.to_owned(), BadBackup::NotZanku),
        (r#"{"app":"zanku","version":4}"#.to_owned(), BadBackup::Newer),
    ] {
        assert_eq!(tab.store_mut().import(&file), Err(cause));
    }
    assert_eq!(tab.phone.entries(), before);
}

#[test]
fn an_import_with_no_room_changes_nothing() {
    let (mut tab, backup) = (player(), veteran().open().store_mut().export());
    tab.store_mut().reload();
    let before = tab.phone.entries();
    tab.phone.room.set(tab.phone.used() + backup.len() / 3);
    assert_eq!(tab.store_mut().import(&backup), Err(BadBackup::NoRoom));
    assert_eq!(tab.phone.entries(), before);
    assert_eq!(tab.answers(), 12);
}

#[test]
fn no_change_to_an_entry_makes_the_app_panic_or_its_export_unreadable() {
    let mut dice = Dice::new(7);
    let mut sound = entries_of(include_str!("../../../../tests/fixtures/format-1/every-slot.json"));
    sound.retain(|name, _| !name.starts_with("answer/") || name.contains("/44/"));
    let migrated = Phone::holding(sound.clone());
    migrated.open().play_runs(1);
    for entries in [sound, migrated.entries()].iter().cycle().take(60) {
        let mut entries = entries.clone();
        for text in entries.values_mut() {
            let digits: Vec<usize> =
                text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = dice.pick(&digits);
            text.replace_range(
                at..=at,
                dice.pick(&["", "0", "9", "255", "4294967295", "99999999999999", "-1"]),
            );
        }
        Phone::new().open().store_mut().import(&raw_backup(&entries)).unwrap();
        let mut tab = Phone::holding(entries).open();
        for id in tab.store().paused_runs().map(|saved| saved.id).collect::<Vec<_>>() {
            tab.answer(id, [true]);
        }
        tab.store_mut().tidy();
        Phone::new().open().import_from(&mut tab);
    }
}
