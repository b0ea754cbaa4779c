use super::*;
use crate::coach::Lesson;
use crate::settings::{Language, Settings};

#[test]
fn what_is_saved_comes_back() {
    let storage = Metered::new();
    let mut store = storage.open(1);
    assert_eq!(storage.size(), 0, "opening writes nothing");
    let chosen = Settings { language: Some(Language::Japanese), ..settings(Preset::Ema, Level::Expert) };
    store.save_settings(chosen);
    let mut expected = Progress::default();
    practise(&mut store, 0..4).iter().for_each(|record| expected.add(record));

    let mut reopened = storage.open(2);
    assert_eq!((reopened.settings(), reopened.progress()), (chosen, &expected));
    assert_eq!(reopened.sitting(Slot::Own).unwrap().run.answers().len(), 10);
    assert_eq!(reopened.take_notice(), None);
}

#[test]
fn bests_are_kept_for_each_preset_and_level() {
    let mut store = Metered::new().open(1);
    let mut play = |practice, player: fn(&Question) -> Payment| {
        let mut sitting = sitting(practice, 1);
        (0..10).for_each(|_| _ = answer(&mut store, &mut sitting, TODAY, player));
        (sitting.run.score(), sitting.best_before)
    };
    let seeded = |preset, level| Practice::Seeded { preset, level, seed: 1 };
    // Ten times 100 + 75 for speed + 100 for no hints, and 10 + 20 + ... + 90 for the streak.
    assert_eq!(play(seeded(Preset::Basic, Level::Standard), rightly), (3200, None));
    assert_eq!(play(seeded(Preset::Basic, Level::Standard), misses_dora).1, Some(3200));
    assert_eq!(play(seeded(Preset::Basic, Level::Standard), rightly).1, Some(3200));
    assert_eq!(play(seeded(Preset::Basic, Level::Intro), rightly), (2200, None));
    assert_eq!(play(seeded(Preset::Wrc, Level::Standard), rightly).1, None);
    play(Practice::Lesson(Lesson::Limits), rightly);
    assert_eq!(store.achievements().lessons, Lesson::Limits);
}

#[test]
fn only_the_first_daily_attempt_counts_and_days_in_a_row_make_a_streak() {
    let mut store = Metered::new().open(1);
    let wrongly = |question: &Question| rightly(question).map(|points| points + 100);
    for (day, player) in
        [(7, rightly as fn(&Question) -> Payment), (9, rightly), (10, wrongly), (10, rightly)]
    {
        let mut sitting = sitting(Practice::Daily(day), 0);
        (0..10).for_each(|_| _ = answer(&mut store, &mut sitting, TODAY, player));
    }
    assert_eq!(store.achievements().daily(10), Some((0, 0)));
    assert_eq!([10, 11, 12].map(|today| store.achievements().daily_streak(today)), [2, 2, 0]);
}

#[test]
fn two_tabs_lose_no_answers() {
    let storage = Metered::new();
    let mut tabs = [storage.open(1), storage.open(2)];
    for seed in 0..6 {
        let mut sittings = [seed, 100 + seed].map(|seed| sitting(Practice::Ordinary(Mode::Score), seed));
        for _ in 0..10 {
            // The second tab has not yet seen the first one's count, so both take the same number.
            let before = storage.get("zanku/device");
            answer(&mut tabs[0], &mut sittings[0], TODAY, rightly);
            before.iter().for_each(|count| storage.set("zanku/device", count).unwrap());
            answer(&mut tabs[1], &mut sittings[1], TODAY, rightly);
        }
    }
    assert_eq!(storage.open(3).progress().answers(), 120);
}

#[test]
fn with_storage_full_the_drill_plays_and_says_so_once() {
    let storage = Metered::new();
    let mut store = storage.open(1);
    practise(&mut store, 0..2);
    storage.capacity.set(storage.size());
    practise(&mut store, 2..4);
    assert_eq!(store.progress().answers(), 40);
    assert_eq!([store.take_notice(), store.take_notice()], [Some(Notice::NotSaving), None]);
    practise(&mut store, 4..5);
    assert_eq!(store.take_notice(), None);
    assert!(storage.open(2).progress().answers() >= 20);
}

#[test]
fn a_damaged_entry_is_set_aside_verbatim_and_its_sound_parts_kept() {
    let storage = Metered::new();
    storage.open(1).save_settings(settings(Preset::Ema, Level::Expert));
    let damaged = storage.get("zanku/settings").unwrap().replace("unsorted", "upside_down");
    storage.set("zanku/settings", &damaged).unwrap();

    let mut store = storage.open(2);
    assert_eq!(store.settings(), settings(Preset::Ema, Level::Intro));
    assert_eq!(store.take_notice(), Some(Notice::SetAside));
    assert!(
        storage
            .entries()
            .iter()
            .any(|(key, text)| key.starts_with("zanku/aside/settings/") && *text == damaged)
    );
    assert_eq!(storage.open(3).take_notice(), None);
}

#[test]
fn a_damaged_entry_stays_put_if_there_is_no_room_beside_it() {
    let storage = Metered::new();
    let damaged = "?".repeat(500);
    storage.set("zanku/settings", &damaged).unwrap();
    storage.capacity.set(storage.size());
    storage.open(1).save_settings(Settings::default());
    assert_eq!(storage.get("zanku/settings"), Some(damaged));
}

#[test]
fn no_damage_panics_or_is_lost_and_newer_data_is_never_touched() {
    let sound = Metered::new();
    let mut store = sound.open(1);
    store.save_settings(settings(Preset::Wrc, Level::Standard));
    practise(&mut store, 0..2);
    let mut dice = Dice::new(5);
    let mut set_aside = 0;
    for round in 0..150 {
        let storage = Metered::new();
        let mut entries = sound.entries();
        entries.iter().for_each(|(key, text)| storage.set(key, text).unwrap());
        // Answers would crowd out the other kinds of entry.
        entries.retain(|(key, _)| !key.contains("answer") || key.contains("/19/"));
        let (key, text) = &entries[round % entries.len()];
        let place = dice.below(text.len() as u32) as usize;
        let newer = dice.one_in(5);
        let changed = match newer {
            true => text.replacen(r#""version":1"#, r#""version":2"#, 1),
            false if dice.one_in(3) => text[..place].to_owned(),
            false => [&text[..place], dice.pick(&["x", "99999999999", "\"", "[", "-"]), &text[place + 1..]]
                .concat(),
        };
        storage.set(key, &changed).unwrap();

        let mut store = storage.open(2);
        store.sitting(Slot::Own);
        let notice = store.take_notice();
        store.save_settings(Settings::default());
        practise(&mut store, 2..3);
        assert!(store.progress().answers() >= 10);
        if newer {
            assert_eq!((notice, storage.get(key)), (Some(Notice::Newer), Some(changed)), "{key}");
        } else if notice == Some(Notice::SetAside) {
            assert!(storage.entries().iter().any(|(key, text)| key.contains("aside") && *text == changed));
            set_aside += 1;
        } else {
            assert!(serde_json::from_str::<serde_json::Value>(&changed).is_ok(), "{changed}");
        }
    }
    assert!(set_aside > 80, "{set_aside}");
}

#[test]
fn erasing_spares_other_apps() {
    let storage = Metered::new();
    storage.set("another-app", "its data").unwrap();
    let mut store = storage.open(1);
    practise(&mut store, 0..2);
    store.erase();
    assert_eq!((storage.keys(), store.progress().answers()), (vec!["another-app".to_owned()], 0));
}
