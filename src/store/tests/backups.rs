use super::*;
use crate::saved::Malformed;

fn device_with(seeds: std::ops::Range<u64>) -> (Metered, Store) {
    let storage = Metered::new();
    let mut store = storage.open(seeds.start);
    practise(&mut store, seeds);
    (storage, store)
}

/// The answers in it were played in a browser: tests/fixtures/format-1/README.md says how.
#[test]
fn format_1_opens_whole() {
    let fixture = include_str!("../../../tests/fixtures/format-1/backup.json");
    let (stored, imported) = (Metered::new(), Metered::new());
    let file: serde_json::Value = serde_json::from_str(fixture).unwrap();
    for (name, entry) in file["entries"].as_object().unwrap() {
        stored.set(&format!("zanku/{name}"), &entry.to_string()).unwrap();
    }
    assert_eq!(imported.open(1).import(fixture.as_bytes()), Ok(23));
    for mut store in [stored.open(2), imported.open(2)] {
        let total = store.progress().unaided.total();
        assert_eq!((total.count, total.wrong, store.whole_answers()), (23, 4, 23));
        assert_eq!(store.settings(), settings(Preset::Tenhou, Level::Standard));
        let (paused, daily) = (store.sitting(Slot::Own).unwrap().run, store.sitting(Slot::Daily).unwrap());
        assert_eq!((paused.place(), paused.right_count()), (3, 3));
        assert!(store.achievements().best(paused.terms()).is_some());
        let Practice::Daily(day) = daily.practice else { panic!("{:?}", daily.practice) };
        assert_eq!(store.achievements().daily(day), Some((10, daily.run.score())));
        assert_eq!(store.take_notice(), None);
    }
}

#[test]
fn importing_merges_and_importing_twice_changes_nothing() {
    let ((_, mut phone), (storage, mut tablet)) = (device_with(0..3), device_with(10..12));
    let wrong = |store: &Store| store.progress().unaided.total().wrong;
    let both = wrong(&phone) + wrong(&tablet);
    let early = phone.export();
    assert_eq!(tablet.import(early.as_bytes()), Ok(30));
    assert_eq!(wrong(&tablet), both);
    let once = storage.entries();
    assert_eq!(tablet.import(early.as_bytes()), Ok(0));
    assert_eq!(storage.entries(), once);

    practise(&mut phone, 3..4);
    assert_eq!(phone.import(tablet.export().as_bytes()), Ok(20));
    assert_eq!(tablet.import(phone.export().as_bytes()), Ok(10));
    assert_eq!(tablet.import(early.as_bytes()), Ok(0));
    assert_eq!(phone.progress(), tablet.progress());
    assert_eq!(phone.progress().answers(), 60);
}

#[test]
fn folded_answers_are_not_counted_twice() {
    let mut long = long_history(&Metered::new(), 2500);
    let (storage, mut other) = device_with(10..11);
    let early = long_history(&Metered::new(), 300).export();
    assert_eq!(other.import(early.as_bytes()), Ok(300));
    assert_eq!(other.import(long.export().as_bytes()), Ok(2200));
    let once = storage.entries();
    assert_eq!([other.import(long.export().as_bytes()), other.import(early.as_bytes())], [Ok(0), Ok(0)]);
    assert_eq!(storage.entries(), once);
    assert!(other.whole_answers() <= KEPT_WHOLE as usize);
}

#[test]
fn a_backup_from_before_an_erasure_adds_to_what_came_after() {
    let (_, mut store) = device_with(0..2);
    let backup = store.export();
    store.erase();
    practise(&mut store, 2..3);
    assert_eq!((store.import(backup.as_bytes()), store.progress().answers()), (Ok(20), 30));
}

#[test]
fn a_file_that_an_editor_saved_again_imports_the_same() {
    let backup = device_with(0..2).1.export();
    // This also sorts the members.
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&backup).unwrap()).unwrap();
    let utf16 =
        |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{pretty}\n");
    let imported = |file: &[u8]| {
        let mut store = Metered::new().open(9);
        (store.import(file), store.progress().clone(), store.achievements().clone())
    };
    let expected = imported(backup.as_bytes());
    assert_eq!(expected.0, Ok(20));
    for file in [
        marked.clone().into_bytes(),
        pretty.replace('\n', "\r\n").replace("  ", "\t").into_bytes(),
        backup.replace('/', "\\/").replace("zanku", "\\u007aanku").into_bytes(),
        backup.replace(r#""version":1,"#, r#""version":1.0,"#).into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&pretty, u16::to_le_bytes),
        utf16(&pretty, u16::to_be_bytes),
    ] {
        assert_eq!(imported(&file), expected);
    }
}

#[test]
fn a_bad_file_is_refused_for_its_cause_and_changes_nothing() {
    let backup = device_with(0..2).1.export();
    let (storage, mut store) = device_with(5..6);
    let before = storage.entries();
    for (file, cause) in [
        (b" \n".to_vec(), BadBackup::Empty),
        (b"\x89PNG\r\n".to_vec(), BadBackup::NotText),
        (b"name,score".to_vec(), BadBackup::Malformed(Malformed::Syntax { line: 1 })),
        (backup.as_bytes()[..backup.len() / 2].to_vec(), BadBackup::Malformed(Malformed::Cut)),
        (b"[".repeat(100_000), BadBackup::Malformed(Malformed::TooDeep)),
        (b" ".repeat(LARGEST_BACKUP + 1), BadBackup::TooLarge),
        (br#"{"app":"other","version":1,"entries":{}}"#.to_vec(), BadBackup::NotZanku),
        (backup.replacen(r#""version":1"#, r#""version":2"#, 1).into_bytes(), BadBackup::Newer),
        (
            backup.replace(r#""bests":["#, r#""bests":[7,"#).into_bytes(),
            BadBackup::Entry("achievements".into()),
        ),
    ] {
        assert_eq!(store.import(&file), Err(cause));
        assert_eq!(storage.entries(), before);
    }
    storage.capacity.set(storage.size() + 3000);
    let achievements = store.achievements().clone();
    assert_eq!(store.import(backup.as_bytes()), Err(BadBackup::NoRoom));
    assert_eq!((storage.entries(), store.achievements()), (before, &achievements));
}

#[test]
fn a_changed_file_imports_whole_or_not_at_all() {
    let backup = device_with(0..2).1.export().into_bytes();
    let mut dice = Dice::new(7);
    let mut refused = 0;
    for _ in 0..300 {
        let (storage, mut file) = (Metered::new(), backup.clone());
        file[dice.below(backup.len() as u32) as usize] = dice.pick(b"09x\"[}\\\xff");
        if storage.open(1).import(&file).is_err() {
            assert_eq!(storage.size(), 0);
            refused += 1;
        }
        assert_eq!(storage.open(2).take_notice(), None);
    }
    assert!((200..300).contains(&refused), "{refused}");
}

#[test]
fn what_was_set_aside_travels_with_the_backup() {
    let (storage, _) = device_with(0..1);
    storage.set("zanku/settings", "{\"cut\n").unwrap();
    let other = Metered::new();
    assert_eq!(other.open(2).import(storage.open(1).export().as_bytes()), Ok(10));
    assert!(other.entries().iter().any(|(_, text)| text == "{\"cut\n"));
}
