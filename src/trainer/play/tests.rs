use super::*;
use crate::mahjong::Preset;
use crate::trainer::exercises::{ExerciseKind, Input, Key};
use crate::trainer::links::{BadLink, run_code};
use crate::trainer::run::FormatKind;
use crate::trainer::run::testing::TODAY;
use crate::trainer::settings::Level;
use crate::trainer::store::testing::{DAY, Phone, Tab};

fn seeded(seed: u64, format: FormatKind) -> Target {
    let (preset, level, exercise) = (Preset::Tenhou, Level::Standard, ExerciseKind::Payment);
    Target::Seeded(Practice::Seeded { preset, level, seed, exercise, format })
}

fn paused(tab: &Tab) -> Vec<(RunId, usize)> {
    tab.store.paused_runs().map(|saved| (saved.id, saved.run.answered())).collect()
}

fn resolved(tab: &mut Tab, target: &Target, remembered: Option<RunId>) -> Result<RunId, NoRun> {
    let time = tab.time();
    resolve(&mut tab.store, target, remembered, time)
}

#[test]
fn starting_anything_leaves_every_other_run_to_be_resumed() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let mut expected = Vec::new();
    let drill = Practice::WeakPoints;
    for practice in [Practice::TEN_HANDS, drill, Practice::TEN_HANDS, Practice::ten(ExerciseKind::Table)] {
        let id = tab.start(practice);
        tab.answer(id, [false; 2]);
        tab.leave(id);
        expected.insert(0, (id, 2));
    }
    let time = tab.time();
    let again = retry(&mut tab.store, expected[0].0, &[0, 1], time).unwrap();
    expected.insert(0, (again, 0));
    let mut reopened = phone.open();
    assert_eq!(paused(&reopened), expected);
    assert_eq!(resolved(&mut reopened, &Target::Latest, None), Ok(expected[2].0));
    assert_eq!(resolved(&mut reopened, &Target::Run(again), None), Ok(again));
}

/// Gives one of the options as the yaku, which ends the first stage of `steps`.
fn pick_a_yaku(tab: &mut Tab, id: RunId) {
    for input in [Input::Choose(0), Input::Confirm] {
        tab.send(id, Event::Input(input));
    }
    assert_eq!(tab.run(id).run.current().task.stage(), 1);
}

#[test]
fn a_run_left_inside_its_first_question_is_kept_once_work_was_done_on_it() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let staged = tab.start(Practice::ten(ExerciseKind::Steps));
    pick_a_yaku(&mut tab, staged);
    let helped = tab.start(Practice::TEN_HANDS);
    tab.send(helped, Event::Reveal);
    let glanced_at = tab.start(Practice::TEN_HANDS);
    tab.play_runs(12);

    let reopened = phone.open();
    assert_eq!(paused(&reopened), [(helped, 0), (staged, 0)]);
    assert_eq!(reopened.store.run(glanced_at), None);
}

#[test]
fn neither_a_resting_tab_nor_an_older_backup_takes_back_a_stage() {
    let phone = Phone::new();
    let (mut resting, mut busy) = (phone.open(), phone.open());
    let id = resting.start(Practice::ten(ExerciseKind::Steps));
    let older = resting.store.export();
    busy.send(id, Event::Shown);
    pick_a_yaku(&mut busy, id);
    resting.leave(id);
    assert_eq!(phone.open().run(id).run.current().task.stage(), 1);

    let mut tablet = Phone::new().open();
    for backup in [&older, &busy.store.export(), &older] {
        tablet.store.import(backup).unwrap();
    }
    assert_eq!(tablet.run(id).run.current().task.stage(), 1);
}

#[test]
fn closing_a_resting_tab_changes_neither_the_other_tabs_run_nor_their_order() {
    let phone = Phone::new();
    let (mut resting, mut busy) = (phone.open(), phone.open());
    let first = resting.start(Practice::TEN_HANDS);
    resting.answer(first, [true; 2]);
    let second = busy.start(Practice::TEN_HANDS);
    busy.answer(second, [true; 6]);
    resting.store.reload();
    resting.send(first, Event::Hidden);
    assert_eq!(paused(&phone.open()), [(second, 6), (first, 2)]);
}

#[test]
fn a_tab_that_has_fallen_behind_catches_up_instead_of_answering() {
    let phone = Phone::new();
    let mut behind = phone.open();
    let id = behind.start(Practice::TEN_HANDS);
    behind.send(id, Event::Input(Input::Key(Key::Digit(1))));
    phone.open().answer(id, [true; 4]);

    let update = behind.send(id, Event::Input(Input::Key(Key::Digit(2)))).unwrap();
    assert_eq!(update.saved.run.place(), 4);
    assert!(update.saved.run.current().task.is_untouched());
    behind.answer(id, [true]);
    assert_eq!((behind.answers(), phone.answers()), (5, 5));
}

#[test]
fn what_was_typed_in_one_tab_is_there_when_another_resumes_the_run() {
    let phone = Phone::new();
    let (mut first, mut second) = (phone.open(), phone.open());
    let id = first.start(Practice::TEN_HANDS);
    first.leave(id);
    second.send(id, Event::Shown);
    let typed = second.send(id, Event::Input(Input::Key(Key::Digit(7)))).unwrap().saved;
    second.leave(id);
    assert_eq!(first.send(id, Event::Shown).unwrap().saved.run.current(), typed.run.current());
}

#[test]
fn keys_typed_over_a_question_that_another_tab_has_answered_change_nothing() {
    let phone = Phone::new();
    let (mut behind, mut ahead) = (phone.open(), phone.open());
    let id = behind.start(Practice::TEN_HANDS);
    ahead.answer(id, [true]);
    let (stored, time) = (phone.entries(), behind.time());

    let typed = type_key(&mut behind.store, id, Key::Digit(7), time).unwrap();
    assert!(!typed.run.current().task.is_untouched());
    let caught_up = update(&mut behind.store, id, Event::Input(Input::Confirm), time).unwrap().saved;
    assert_eq!((caught_up.run.place(), caught_up.run.right_count()), (1, 1));
    assert!(caught_up.run.current().task.is_untouched());
    assert_eq!(phone.entries(), stored);
}

#[test]
fn a_key_that_finds_the_time_up_is_left_to_update_which_saves_that() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.start(Practice::Ordinary { exercise: ExerciseKind::Payment, format: FormatKind::Sprint });
    let mut time = tab.time();
    time.now.steady += 180_000;
    assert_eq!(type_key(&mut tab.store, id, Key::Digit(7), time), None);
    update(&mut tab.store, id, Event::Input(Input::Key(Key::Digit(7))), time);
    assert!(phone.open().run(id).run.is_out_of_time());
}

#[test]
fn two_tabs_that_show_one_run_stop_writing() {
    let phone = Phone::new();
    let (mut first, mut second) = (phone.open(), phone.open());
    let id = first.start(Practice::TEN_HANDS);
    second.answer(id, [true]);
    let mut hear_of_a_change = || {
        for tab in [&mut first, &mut second] {
            tab.store.reload();
            tab.send(id, Event::Shown);
        }
        phone.entries()
    };
    assert_eq!(hear_of_a_change(), hear_of_a_change());
}

#[test]
fn the_app_returns_to_a_run_only_if_it_was_killed_in_it() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.start(Practice::TEN_HANDS);
    tab.declare(id, true);
    tab.send(id, Event::Hidden);
    assert_eq!(interrupted(&phone.open().store), Some(id));

    let mut elsewhere = Phone::new().open();
    elsewhere.import_from(&mut tab);
    assert_eq!(interrupted(&elsewhere.store), None);

    tab.leave(id);
    assert_eq!(interrupted(&phone.open().store), None);
    tab.send(id, Event::Next);
    tab.answer(id, [true; 9]);
    assert_eq!(interrupted(&phone.open().store), None);
}

#[test]
fn a_link_resumes_its_run_and_after_the_result_starts_a_repeat() {
    let mut tab = Phone::new().open();
    let played = tab.start(Practice::TEN_HANDS);
    let code = run_code(&tab.run(played).run).unwrap();
    for (target, as_pasted) in [
        (seeded(1, FormatKind::Ten), seeded(1, FormatKind::Ten)),
        (Target::Shared(code.clone()), Target::Shared(format!("{code})."))),
    ] {
        let id = tab.visit(&target);
        tab.answer(id, [true; 4]);
        tab.visit(&seeded(2, FormatKind::Ten));
        assert_eq!(tab.visit(&as_pasted), id);
        tab.answer(id, [true; 6]);
        assert_eq!(resolved(&mut tab, &target, Some(id)), Ok(id));

        let again = tab.visit(&target);
        let (first, again) = (tab.run(id), tab.run(again));
        assert!(first.is_finished() && again.run.config().repeat && again.run.answered() == 0);
        assert_eq!(again.run.turns()[0].task, first.run.turns()[0].task.afresh());
    }
}

#[test]
fn an_address_with_no_run_says_why() {
    let mut tab = Phone::new().open();
    let unknown = "0123456789ab".parse().unwrap();
    assert_eq!(resolved(&mut tab, &Target::Latest, Some(unknown)), Err(NoRun::Gone));
    assert_eq!(resolved(&mut tab, &Target::Run(unknown), None), Err(NoRun::Gone));
    assert_eq!(
        resolved(&mut tab, &Target::Shared("2AA".into()), None),
        Err(NoRun::Link(BadLink::CutOrAltered))
    );
}

#[test]
fn a_tab_left_open_since_yesterday_finds_the_daily_run_of_another() {
    let phone = Phone::new();
    let mut old = phone.open();
    phone.clock.update(|clock| clock + DAY);
    let mut new = phone.open();
    let id = new.visit(&Target::Daily);
    new.answer(id, [true; 9]);
    assert_eq!(old.visit(&Target::Daily), id);
}

#[test]
fn midnight_takes_neither_a_daily_run_nor_its_result() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.visit(&Target::Daily);
    tab.answer(id, [true; 5]);
    phone.clock.set(TODAY + DAY);
    assert_eq!(paused(&phone.open()), [(id, 5)]);
    tab.answer(id, [false; 5]);
    assert_eq!(resolved(&mut tab, &Target::Daily, Some(id)), Ok(id));
    assert_ne!(tab.visit(&Target::Daily), id);

    let (achievements, day) = (tab.store.achievements(), TODAY / DAY);
    assert_eq!((achievements.daily(day).unwrap().right, achievements.daily(day + 1)), (5, None));
    assert_eq!(
        [-1, 0, 1].map(|offset| achievements.practised_on(day.saturating_add_signed(offset))),
        [false, true, true]
    );
    assert_eq!([1, 2].map(|later| achievements.daily_streak(day + later)), [1, 0]);
}

#[test]
fn of_a_daily_run_played_on_two_phones_the_first_attempt_stands_with_its_squares() {
    let (mut early, mut late) = (Phone::new().open(), Phone::new().open());
    late.phone.clock.update(|clock| clock + 3600);
    let (first, second) = (early.visit(&Target::Daily), late.visit(&Target::Daily));
    early.answer(first, (0..10).map(|place| place != 2));
    late.answer(second, [true; 10]);
    late.import_from(&mut early);
    early.import_from(&mut late);
    for mut tab in [early, late] {
        let result = tab.store.achievements().daily(TODAY / DAY).unwrap();
        assert_eq!((result.run, result.right), (Some(first), 9));
        assert_eq!(tab.run(first).run.squares(), "🟩🟩❌🟩🟩🟩🟩🟩🟩🟩");
        assert_eq!(tab.visit(&Target::Daily), first);
    }
}

#[test]
fn only_a_good_run_that_beats_an_earlier_one_is_a_new_best() {
    let mut tab = Phone::new().open();
    let announced = [1, 4, 3, 8, 8].map(|right| {
        let id = tab.start(Practice::TEN_HANDS);
        // Every run takes longer than the bonus for speed lasts.
        for place in 0..10 {
            (0..20).for_each(|_| _ = tab.time());
            tab.answer(id, [place < right]);
        }
        tab.phone.open().run(id).is_new_best()
    });
    assert_eq!(announced, [false, false, false, true, false]);
}

#[test]
fn a_survival_run_is_dealt_on_across_a_reload_and_leaves_the_page_only_its_own_effects() {
    let phone = Phone::new();
    let id = phone.open().visit(&seeded(u64::MAX, FormatKind::Survival));
    phone.open().answer(id, [true; 12]);
    let mut tab = phone.open();
    tab.answer(id, [true; 12].into_iter().chain([false; 2]));
    tab.declare(id, false);
    assert_eq!(tab.send(id, Event::Next).unwrap().effects, [Effect::Finished]);
    assert_eq!((phone.answers(), tab.store.achievements().best(tab.run(id).run.config())), (27, Some(24)));
}

#[test]
fn runs_keep_their_order_after_the_clock_was_a_year_ahead() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let ids = [365 * DAY, 0, 0].map(|ahead| {
        phone.clock.set(TODAY + ahead);
        let id = tab.start(Practice::TEN_HANDS);
        tab.answer(id, [true]);
        id
    });
    assert_eq!(paused(&phone.open()), [(ids[2], 1), (ids[1], 1), (ids[0], 1)]);
}

#[test]
fn a_missed_hand_is_replayed_in_steps_while_its_run_waits() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.start(Practice::TEN_HANDS);
    tab.answer(id, [true, false]);
    let time = tab.time();
    assert_eq!([0, 2].map(|place| step_by_step(&mut tab.store, id, place, time)), [None, None]);
    let replay = step_by_step(&mut tab.store, id, 1, time).unwrap();

    let reopened = phone.open();
    let (left, replay) = (&reopened.run(id).run, &reopened.run(replay).run);
    assert!(paused(&reopened).contains(&(id, 2)) && replay.config().repeat);
    let tasks = Vec::from_iter(replay.turns().iter().map(|turn| (turn.task.kind(), turn.task.question())));
    assert_eq!(tasks, [(ExerciseKind::Steps, left.turns()[1].task.question())]);
}

#[test]
fn a_sprint_leaves_dealing_to_the_page_and_a_second_deal_adds_nothing() {
    let mut store = testing::empty_store();
    let time = Time { now: crate::trainer::run::testing::at(0), today: 0 };
    let sprint = Practice::Ordinary { exercise: ExerciseKind::Table, format: FormatKind::Sprint };
    let id = testing::played(&mut store, sprint, [true; 7]);
    let Update { saved, effects } = enter(&mut store, id, time).unwrap();
    assert!(effects.contains(&Effect::Deal) && saved.run.turns().len() == 10);
    for _ in 0..2 {
        assert_eq!(deal_more(&mut store, id, 10, time).unwrap().saved.run.turns().len(), 20);
    }
}

#[test]
fn the_clock_of_a_shared_sprint_waits_while_its_rules_are_read() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let own = resolved(&mut tab, &seeded(1, FormatKind::Sprint), None).unwrap();
    let code = run_code(&tab.store.run(own).unwrap().run).unwrap();
    let shared = resolved(&mut tab, &Target::Shared(code), None).unwrap();
    let time = tab.time();
    let left =
        [own, shared].map(|id| enter(&mut tab.store, id, time)?.saved.run.time_left(time.now.steady + 5000));
    assert_eq!(left, [Some(175_000), Some(179_000)]);
}
