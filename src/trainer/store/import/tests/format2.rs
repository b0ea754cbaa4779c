//! What format 2 once saved. tests/fixtures/format-2/README.md says what it holds.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::mahjong::Preset;
use crate::named::Named;
use crate::scoring::Payment;
use crate::trainer::links::RunLink;
use crate::trainer::run::testing::settings;
use crate::trainer::run::{Ending, FormatKind};
use crate::trainer::settings::Level;
use crate::trainer::testing::{Phone, Tab, entries_of};

const BACKUP: &str = include_str!("../../../../../tests/fixtures/format-2/backup.json");
const EVERYTHING: &str = include_str!("../../../../../tests/fixtures/format-2/everything.json");

#[test]
fn the_data_of_format_2_opens_as_it_always_has() {
    let answers = 44 + 200 + 10 + 3;
    let mut importer = Phone::new().open();
    assert_eq!(importer.store_mut().import(BACKUP).map(|it| (it.answers, it.set_aside)), Ok((answers, 0)));
    for mut tab in [importer, Phone::holding(entries_of(BACKUP)).open()] {
        assert_eq!((tab.answers(), tab.store_mut().take_notice()), (answers, None));
        assert_eq!(tab.store().settings(), settings(Preset::Tenhou, Level::Standard));
        assert!(tab.store().passed().credits(super::format1::MANGAN));

        let paused: Vec<_> = tab.store().paused_runs().collect();
        let places: Vec<_> =
            paused.iter().map(|saved| (saved.run.config().format.kind(), saved.run.place())).collect();
        assert_eq!(places, [(FormatKind::Survival, 3), (FormatKind::Ten, 2)]);
        assert_eq!(paused[0].run.lives_left(), Some(2));

        let daily = tab.visit(&RunLink::Daily);
        assert_eq!(tab.run(daily).run.misses(), [2]);
    }
}

/// Release 2's own storage, and what that release says of it.
pub(super) fn everything() -> (BTreeMap<String, String>, Value) {
    let mut entries = entries_of(EVERYTHING);
    let local: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../../../tests/fixtures/format-2/storage.json")).unwrap();
    entries.extend(local.into_iter().map(|(key, text)| (key["zanku/".len()..].to_owned(), text)));
    let expected = include_str!("../../../../../tests/fixtures/format-2/everything-expected.json");
    (entries, serde_json::from_str(expected).unwrap())
}

fn written(payment: Payment) -> String {
    match payment {
        Payment::Ron(points) => format!("{points}"),
        Payment::All(each) => format!("{each} all"),
        Payment::Split { child, dealer } => format!("{child}/{dealer}"),
    }
}

fn assert_run_is_as_expected(tab: &Tab, expected: &Value) {
    let saved = tab.run(expected["id"].as_str().unwrap().parse().unwrap());
    let run = &saved.run;
    let verdicts: String = run.markings().map(|marking| if marking.right { '1' } else { '0' }).collect();
    // A run that teaches no longer shows its points.
    let score =
        if run.turns()[0].teaching.is_some() { expected["score"].clone() } else { json!(run.score()) };
    let found = json!([run.config().exercise, run.turns().len(), verdicts, score]);
    assert_eq!(
        found,
        json!([expected["exercise"], expected["turns"], expected["verdicts"], expected["score"]]),
        "{expected}"
    );
    for (place, turn) in run.turns().iter().enumerate() {
        // Each stored answer, graded again, comes to the verdict that it was given.
        assert_eq!(turn.is_right().unwrap_or(false), turn.grade().right, "{place} of {expected}");
        assert_eq!(turn.task.is_answered(), turn.marking.is_some_and(|it| it.ending == Ending::Answered));
        if let Some(question) = turn.task.question() {
            assert_eq!(
                written(question.scored().payment()),
                expected["payments"][place],
                "{place} of {expected}"
            );
        }
    }
    if expected["phase"] == "asking" {
        assert_eq!((json!(run.place()), run.card()), (expected["place"].clone(), None), "{expected}");
        let stages_done = run.current().task.stage();
        // Release 2 did not count a stage that was skipped.
        assert!(
            [0, 1]
                .map(|skipped| stages_done.checked_sub(skipped))
                .contains(&expected["stage"].as_u64().map(|it| it as usize)),
            "{expected}"
        );
    }
}

#[test]
fn all_that_release_2_could_store_opens_whole() {
    let (entries, expected) = everything();
    let mut importer = Phone::new().open();
    assert_eq!(importer.store_mut().import(EVERYTHING).map(|it| (it.answers, it.set_aside)), Ok((1093, 0)));
    let migrated = Phone::holding(entries).open();
    assert!(migrated.phone.entries().keys().all(|name| name.starts_with("v3/")));
    // Its plan held a lesson that is gone.
    assert_eq!(migrated.store().kept_plan(20_820), None);
    assert!(importer.store().learner() == migrated.store().learner());

    for mut tab in [importer, migrated] {
        assert_eq!((tab.phone.answers(), tab.store_mut().take_notice()), (1093, None));
        let (store, totals) = (tab.store(), &tab.store().learner().totals);
        let figures = [totals.unaided.total(), totals.aided.total()]
            .map(|tally| json!({"count": tally.count, "wrong": tally.wrong}));
        assert_eq!(figures, ["unaided", "aided"].map(|heading| expected["totals"][heading].clone()));
        assert_eq!(json!(store.achievements())["bests"], expected["bests"]);
        // Release 2 had only typed answers, and no question of set-up.
        let settings = format!("{:?}", store.settings());
        assert_eq!(
            settings.replace("answering: Typed, ", "").replace("set_up: Over, ", ""),
            expected["settings"]
        );
        assert_eq!(json!(Vec::from_iter(store.paused_runs().map(|saved| saved.id))), expected["paused"]);
        assert_eq!(json!(Vec::from_iter(store.finished_runs().map(|saved| saved.id))), expected["results"]);
        for run in expected["runs"].as_array().unwrap() {
            let Some(follow_up) = run.get("follow_up") else {
                assert_run_is_as_expected(&tab, run);
                continue;
            };
            let saved = tab.run(follow_up["run"].as_str().unwrap().parse().unwrap());
            let marking = saved.run.markings().nth(follow_up["place"].as_u64().unwrap() as usize).unwrap();
            assert_eq!(
                json!(marking.counted),
                json!({"count": follow_up["count"], "said": follow_up["said"]})
            );
        }
    }
}

#[test]
fn what_was_typed_or_picked_in_a_paused_run_of_any_exercise_is_still_there() {
    let tab = Phone::holding(everything().0).open();
    let touched = tab.store().paused_runs().filter(|saved| !saved.run.current().task.is_untouched());
    let kinds = BTreeSet::from_iter(touched.map(|saved| saved.run.current().task.kind().name()));
    assert_eq!(kinds, ["call", "overtake", "payment", "steps", "table", "tenpai", "what-if", "yaku"].into());
}

#[test]
fn its_backup_adds_nothing_to_a_phone_that_was_moved_over_and_has_played_on() {
    let mut tab = Phone::holding(everything().0).open();
    crate::trainer::store::tests::history::add_runs(&mut tab, 40);
    assert_eq!(tab.store_mut().import(EVERYTHING).unwrap().answers, 0);
    assert_eq!(tab.phone.answers(), 1093 + 400);
}

#[test]
fn moving_it_over_loses_nothing_if_it_is_cut_short_or_has_no_room() {
    let (entries, _) = everything();
    for writes in [1, 60, 121, 130, 200] {
        let phone = Phone::holding(entries.clone());
        phone.open_to_die_after(writes);
        let tab = phone.open();
        let follow_ups = tab
            .store()
            .runs_of(|_| true)
            .map(|saved| saved.run.markings().filter(|it| it.counted.is_some()).count());
        assert_eq!((tab.answers(), follow_ups.sum::<usize>()), (1093, 7), "{writes}");
    }
    let phone = Phone::holding(entries);
    phone.fill_up();
    assert_eq!(phone.open().answers(), 1093);
    phone.room.set(usize::MAX);
    assert_eq!(phone.answers(), 1093);
}

#[test]
fn runs_that_only_the_second_copy_of_release_2_holds_are_recovered_and_their_copies_replaced() {
    let (runs, rest): (BTreeMap<_, _>, _) =
        entries_of(BACKUP).into_iter().partition(|(name, _)| name.starts_with("v2/run/"));
    let mut tab = Phone::holding(rest).open();
    assert!(tab.store_mut().recover(runs.clone()));
    assert_eq!(tab.answers(), Phone::holding(entries_of(BACKUP)).open().answers());
    let changes = tab.store().take_copy_changes().unwrap().entries;
    assert!(runs.keys().all(|name| changes[name].is_none()));
}
