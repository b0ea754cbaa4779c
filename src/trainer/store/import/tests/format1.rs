//! Moving over what the first release stored. tests/fixtures/format-1/README.md says how it was played.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::mahjong::{Players, Preset, Switch};
use crate::named::Named;
use crate::scoring::{Cell, Limit, Winner};
use crate::trainer::coach::RunSource;
use crate::trainer::course::Lesson;
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::facts::{Fact, TopicGroup};
use crate::trainer::links::RunLink;
use crate::trainer::run::Phase;
use crate::trainer::run::testing::{settings, ten_of};
use crate::trainer::settings::{Hint, Level, Toggle};
use crate::trainer::store::{Notice, Storage};
use crate::trainer::testing::{Phone, Tab, entries_of, raw_backup};

type Entries = BTreeMap<String, String>;

const BACKUP: &str = include_str!("../../../../../tests/fixtures/format-1/backup.json");
const EVERY_SLOT: &str = include_str!("../../../../../tests/fixtures/format-1/every-slot.json");
const DEVICE: u32 = 2_320_935_200;

pub fn every_slot() -> Entries {
    entries_of(EVERY_SLOT)
}

/// The number of an answer's entry.
fn number(name: &str) -> Option<u32> {
    name.strip_prefix("answer/")?.split('/').nth(1)?.parse().ok()
}

/// As it is after a thousand more answers, when the oldest live on only in the summary.
fn with_oldest_dropped() -> Entries {
    let mut entries = every_slot();
    entries.retain(|name, _| number(name).is_none_or(|number| number > 20));
    entries
}

fn more_answers(numbers: impl Iterator<Item = u32>, mark: u32) -> Entries {
    let text = every_slot().into_iter().find(|(name, _)| number(name) == Some(1)).unwrap().1;
    numbers.map(|number| (format!("answer/{DEVICE}/{number}/{mark}"), text.clone())).collect()
}

fn in_storage_and_imported(backup: &str) -> [Tab; 2] {
    let mut importer = Phone::new().open();
    assert_eq!(importer.store_mut().import(backup).unwrap().set_aside, 0);
    [Phone::holding(entries_of(backup)).open(), importer]
}

#[test]
fn answers_bests_and_the_daily_run_carry_over() {
    for mut tab in in_storage_and_imported(BACKUP) {
        let total = tab.store().learner().totals.unaided.total();
        assert_eq!((total.count, total.wrong), (23, 4));
        assert_eq!(tab.store().settings(), settings(Preset::Tenhou, Level::Standard));
        let own = tab.visit(&RunLink::Latest);
        assert_eq!(tab.run(own).run.place(), 3);
        assert_eq!(tab.store().achievements().best(tab.run(own).run.config()), Some(1944));

        let daily = tab.visit(&RunLink::Daily);
        assert_eq!((tab.run(daily).run.phase(), tab.run(daily).run.score()), (Phase::Result, 3440));
        let result = tab.store().achievements().daily(20812).unwrap();
        assert_eq!((result.score, result.run), (3440, Some(daily)));
        assert_eq!(tab.run(daily).run.squares(), "🟩".repeat(10));
        assert_eq!(tab.store_mut().take_notice(), None);
    }
}

/// Its first lesson taught the limits.
pub(super) const MANGAN: Fact = Fact::Price(Winner::ALL[0], Cell::Limit(Limit::Mangan));

#[test]
fn custom_rules_passed_steps_and_a_run_in_each_place_carry_over() {
    for mut tab in in_storage_and_imported(EVERY_SLOT) {
        let own_rules = Preset::Basic.rules().with(Switch::Kiriage, true).with(Switch::RedFives, true);
        let settings = tab.store().settings();
        assert_eq!((settings.rules, settings.custom_rules), (own_rules, Some(own_rules)));
        assert_eq!(settings.difficulty.hints, enumset::enum_set!(Hint::Fu | Hint::Dora));
        assert!(tab.store().passed().credits(MANGAN));
        assert_eq!((tab.store().learner().totals.unaided.total().count, tab.answers()), (3, 44));

        let paused: Vec<_> = tab.store().paused_runs().collect();
        let places: Vec<_> =
            paused.iter().map(|saved| (saved.run.config().exercise, saved.run.place())).collect();
        let (payment, table, call) = (ExerciseKind::Payment, ExerciseKind::Table, ExerciseKind::Call);
        assert_eq!(places, [(payment, 4), (payment, 3), (table, 4), (call, 2)]);
        assert_eq!(paused[0].run.phase(), Phase::Feedback);
        let bests = [2, 3].map(|place| tab.store().achievements().best(paused[place].run.config()));
        assert_eq!(bests, [Some(2421), Some(1508)]);

        let link = include_str!("../../../../../tests/fixtures/format-1/call-link.txt").trim();
        assert_eq!(tab.visit(&RunLink::Shared(link["#/s/".len()..].to_owned())), paused[3].id);
        let Task::Call(attempt) = &paused[3].run.current().task else { panic!("not a call") };
        let winner = attempt.exercise.question.scored().winner();
        assert_eq!(attempt.draft.correction.unwrap().typed(winner)[0], 39);

        tab.answer(paused[2].id, [true; 6]);
        assert_eq!((tab.run(paused[2].id).run.right_count(), tab.phone.answers()), (10, 50));
    }
}

#[test]
fn grading_the_old_answers_again_gives_the_statistics_that_the_first_release_computed() {
    let mut answers_alone = every_slot();
    answers_alone.retain(|name, _| number(name).is_some());
    let (regraded, summarised) =
        (Phone::holding(answers_alone).open(), Phone::holding(with_oldest_dropped()).open());
    let (regraded, summarised) = (regraded.store().learner(), summarised.store().learner());
    // The first release held the slip in an accepted call against the player.
    let groups = TopicGroup::ALL.iter().filter(|&&group| group != TopicGroup::Slips);
    let topics = Vec::from_iter(groups.flat_map(|group| group.topics()));
    assert_eq!(regraded.totals.aided.total(), summarised.totals.aided.total());
    assert_eq!(regraded.totals.unaided.total(), summarised.totals.unaided.total());
    for &topic in &topics {
        assert_eq!(regraded.on(topic), summarised.on(topic), "{topic}");
    }
    let confusions = regraded.totals.commonest_confusions();
    assert!(
        !confusions.is_empty()
            && confusions.iter().all(|it| summarised.totals.commonest_confusions().contains(it))
    );
}

#[test]
fn toggles_carry_over_and_a_killed_run_is_returned_to() {
    let mut entries = every_slot();
    let mut edit = |name: &str, member: &str, value| {
        let mut entry: Value = serde_json::from_str(&entries[name]).unwrap();
        entry["data"][member] = value;
        entries.insert(name.to_owned(), entry.to_string());
    };
    edit("settings", "toggles", json!(["large_tiles", "left_handed"]));
    edit("run/drill", "on_screen", json!(true));
    let tab = Phone::holding(entries).open();
    assert_eq!(tab.store().settings().toggles, Toggle::LeftHanded);
    assert_eq!(tab.run(tab.trainer.interrupted_run().unwrap()).source, ten_of(ExerciseKind::Table));
}

#[test]
fn a_paused_step_goes_on_and_counts_for_its_prices_at_seven_of_ten() {
    let mut entries = every_slot();
    let mut drill: Value = serde_json::from_str(&entries["run/drill"]).unwrap();
    drill["data"]["practice"] = json!("lesson/rows");
    entries.insert("run/drill".to_owned(), drill.to_string());
    let mut tab = Phone::holding(entries).open();
    let id = tab.store().runs_of(|source| matches!(source, RunSource::FormerLesson(_))).next().unwrap().id;
    let zanku = Fact::Price(Winner::ALL[0], Cell::Counted { han: 3, fu: 30 });
    assert_eq!((tab.run(id).run.place(), tab.store().passed().credits(zanku)), (4, false));
    tab.visit(&RunLink::Saved(id));
    tab.answer(id, [true, true, true, false, false, false]);
    assert!(tab.store().passed().credits(zanku));
}

fn assert_whole(phone: &Phone) {
    let tab = phone.open();
    assert_eq!((tab.answers(), tab.store().paused_runs().count()), (44, 4));
    assert!(tab.store().passed().credits(MANGAN));
}

#[test]
fn a_migration_that_is_cut_short_loses_nothing() {
    for writes in 0..42 {
        let phone = Phone::holding(with_oldest_dropped());
        phone.open_to_die_after(writes);
        assert_whole(&phone);
        let left: Vec<_> = phone.entries().into_keys().filter(|name| !name.starts_with("v3/")).collect();
        assert_eq!(left, ["device"]);
    }
}

#[test]
fn a_migration_that_runs_out_of_room_loses_nothing() {
    for spare in [0, 200, 5000, 15_000] {
        let phone = Phone::holding(with_oldest_dropped());
        phone.room.set(phone.used() + spare);
        let mut tab = phone.open();
        tab.store_mut().reload();
        assert_eq!((tab.answers(), tab.store_mut().take_notice()), (44, Some(Notice::NotSaving)));
        assert_eq!(Phone::new().open().import_from(&mut tab), 44);
        assert_whole(&phone);
        phone.room.set(usize::MAX);
        assert_whole(&phone);
    }
}

#[test]
fn a_half_migrated_phone_exports_from_the_crash_screen() {
    for writes in [0, 4, 12] {
        let phone = Phone::holding(with_oldest_dropped());
        phone.open_to_die_after(writes);
        let new = Phone::new();
        let imported = new.open().store_mut().import(&raw_backup(&phone.entries()));
        assert_eq!(imported.map(|it| (it.answers, it.set_aside)), Ok((44, 0)));
        assert_whole(&new);
    }
}

#[test]
fn a_tab_of_the_first_release_that_plays_on_loses_nothing_and_doubles_nothing() {
    // The old tab has got to answer 5 when the new one opens. It then starts its summary again from answer 6.
    let (mut early, mut late) = (Entries::new(), Entries::new());
    for (name, text) in every_slot() {
        match number(&name) {
            Some(..=5) => early.insert(name, text),
            _ => late.insert(name, text),
        };
    }
    let mut summary: Value = serde_json::from_str(&late[&format!("summary/{DEVICE}")]).unwrap();
    summary["data"]["progress"]["aided"]["periods"] = json!([[0, [30, 0, 0]]]);
    late.insert(format!("summary/{DEVICE}"), summary.to_string());

    let phone = Phone::holding(early);
    let mut tab = phone.open();
    assert_eq!(tab.answers(), 5);
    for _ in 0..2 {
        late.iter().for_each(|(name, text)| phone.put(name, text));
        tab.store_mut().reload();
        assert_eq!(tab.answers(), 44);
        assert_whole(&phone);
    }
    phone.storage.remove("zanku/v3/index");
    assert_whole(&phone);
}

#[test]
fn a_profile_that_was_copied_in_format_1_counts_each_answer_once() {
    let [first, second] = [(64, 1), (84, 2)].map(|(last, mark)| {
        let mut entries = with_oldest_dropped();
        entries.extend(more_answers(45..=last, mark));
        entries
    });
    let mut tab = Phone::holding(first).open();
    for added in [40, 0] {
        assert_eq!(tab.store_mut().import(&raw_backup(&second)).unwrap().answers, added);
    }
    assert_eq!(tab.phone.answers(), 44 + 20 + 40);
}

#[test]
fn an_index_that_another_tab_saved_in_the_middle_of_an_import_is_not_trusted() {
    let phone = Phone::holding(every_slot());
    let mut tab = phone.open();
    let stale = phone.entries().remove("v3/index").unwrap();
    tab.store_mut().import(&raw_backup(&more_answers(45..=50, 1))).unwrap();
    phone.put("v3/index", &stale);
    assert_eq!(phone.answers(), 50);
}

#[test]
fn a_damaged_old_entry_is_set_aside_and_a_newer_one_left_alone() {
    let mut entries = every_slot();
    let newer = r#"{"version":9}"#;
    entries.insert("run/own".to_owned(), "{cut".to_owned());
    entries.insert("run/link".to_owned(), newer.to_owned());
    let mut tab = Phone::holding(entries).open();
    assert_eq!(
        [tab.store_mut().take_notice(), tab.store_mut().take_notice()],
        [Some(Notice::SetAside), Some(Notice::Newer)]
    );
    assert_eq!((tab.answers(), tab.store().paused_runs().count()), (44, 2));
    assert_eq!(tab.phone.entries()["run/link"], newer);
    assert!(
        tab.phone.entries().iter().any(|(name, text)| name.starts_with("aside/run/own/") && text == "{cut")
    );
}

#[test]
fn a_pass_of_one_of_its_lessons_counts_for_those_that_it_covered() {
    let achievements =
        json!({"version": 1, "data": {"lessons": ["limits", "rows", "han", "patterns", "fu", "speed"]}});
    let tab = Phone::holding([("achievements".to_owned(), achievements.to_string())].into()).open();
    let passed = tab.store().passed();
    // It taught neither red fives, ura nor honba.
    let ahead = Vec::from_iter(passed.ahead(Players::Four).into_iter().map(Lesson::id));
    assert_eq!(
        ahead[..8],
        ["open-hands", "riichi", "counters", "saying", "paying", "own-share", "draws", "readings"]
    );
}

#[test]
fn states_of_one_device_add_up_alike_in_any_order_and_after_each_was_moved_over_apart() {
    let mut early = every_slot();
    early.retain(|name, _| number(name).is_some_and(|number| number <= 30));
    for [first, second] in [[early.clone(), with_oldest_dropped()], [with_oldest_dropped(), early]] {
        let mut imports_the_old_file = Phone::holding(first.clone()).open();
        imports_the_old_file.store_mut().import(&raw_backup(&second)).unwrap();
        let mut imports_the_new_file = Phone::holding(first).open();
        imports_the_new_file.import_from(&mut Phone::holding(second).open());
        assert_eq!([imports_the_old_file.phone.answers(), imports_the_new_file.phone.answers()], [44, 44]);
    }
}

#[test]
fn a_run_whose_answers_its_device_had_counted_is_not_counted_again_when_it_is_archived() {
    let mut tab = Phone::holding(every_slot()).open();
    let paused = tab.store().paused_runs().nth(2).unwrap().id;
    tab.answer(paused, [true; 6]);
    crate::trainer::store::tests::history::add_runs(&mut tab, 115);
    assert_eq!((tab.store().run(paused), tab.phone.answers()), (None, 44 + 6 + 1150));
}
