//! Finding, leaving and resuming runs, in one tab and in two.

use crate::mahjong::Preset;
use crate::trainer::coach::{Drill, NoRun, RunSource};
use crate::trainer::exercises::{ExerciseKind, Input, Key};
use crate::trainer::id::RunId;
use crate::trainer::links::{BadLink, RunLink, run_code};
use crate::trainer::run::testing::{TODAY, chosen, ten_of};
use crate::trainer::run::{Action, FormatKind};
use crate::trainer::settings::{Answering, Level};
use crate::trainer::testing::{DAY, Phone, Tab};
use crate::trainer::{Effect, Event};

fn seeded(seed: u64, format: FormatKind) -> RunLink {
    RunLink::Play {
        preset: Preset::Tenhou,
        level: Level::Standard,
        seed: Some(seed),
        exercise: ExerciseKind::Payment,
        answering: Answering::Typed,
        format,
    }
}

fn paused(tab: &Tab) -> Vec<(RunId, usize)> {
    tab.store().paused_runs().map(|saved| (saved.id, saved.run.answered())).collect()
}

#[test]
fn starting_anything_leaves_every_other_run_to_be_resumed() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let mut expected = Vec::new();
    let drill = RunSource::Drill(Drill::WeakPoints);
    for source in [RunSource::TEN_HANDS, drill, RunSource::TEN_HANDS, ten_of(ExerciseKind::Table)] {
        let id = tab.start(source);
        tab.answer(id, [false; 2]);
        tab.leave();
        expected.insert(0, (id, 2));
    }
    tab.visit(&RunLink::Saved(expected[0].0));
    tab.update(Event::Retry);
    let again = tab.on_screen().unwrap().id;
    expected.insert(0, (again, 0));
    let mut reopened = phone.open();
    assert_eq!(paused(&reopened), expected);
    assert_eq!(reopened.arrive(RunLink::Latest, None), Ok(expected[2].0));
    assert_eq!(reopened.arrive(RunLink::Saved(again), None), Ok(again));
}

/// Gives one of the options as the yaku, which ends the first stage of `steps`.
fn pick_a_yaku(tab: &mut Tab, id: RunId) {
    for input in [Input::Choose(0), Input::Confirm] {
        tab.send(id, Action::Input(input));
    }
    assert_eq!(tab.run(id).run.current().task.stage(), 1);
}

#[test]
fn a_run_left_inside_its_first_question_is_kept_once_work_was_done_on_it() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let staged = tab.start(ten_of(ExerciseKind::Steps));
    pick_a_yaku(&mut tab, staged);
    let helped = tab.start(RunSource::TEN_HANDS);
    tab.send(helped, Action::Reveal);
    let glanced_at = tab.start(RunSource::TEN_HANDS);
    tab.play_runs(12);

    let reopened = phone.open();
    assert_eq!(paused(&reopened), [(helped, 0), (staged, 0)]);
    assert_eq!(reopened.store().run(glanced_at), None);
}

#[test]
fn neither_a_resting_tab_nor_an_older_backup_takes_back_a_stage() {
    let phone = Phone::new();
    let (mut resting, mut busy) = (phone.open(), phone.open());
    let id = resting.start(ten_of(ExerciseKind::Steps));
    let older = resting.store_mut().export();
    busy.send(id, Action::Shown);
    pick_a_yaku(&mut busy, id);
    resting.leave();
    assert_eq!(phone.open().run(id).run.current().task.stage(), 1);

    let mut tablet = Phone::new().open();
    for backup in [&older, &busy.store_mut().export(), &older] {
        tablet.store_mut().import(backup).unwrap();
    }
    assert_eq!(tablet.run(id).run.current().task.stage(), 1);
}

#[test]
fn closing_a_resting_tab_changes_neither_the_other_tabs_run_nor_their_order() {
    let phone = Phone::new();
    let (mut resting, mut busy) = (phone.open(), phone.open());
    let first = resting.start(RunSource::TEN_HANDS);
    resting.answer(first, [true; 2]);
    let second = busy.start(RunSource::TEN_HANDS);
    busy.answer(second, [true; 6]);
    resting.store_mut().reload();
    resting.send(first, Action::Hidden);
    assert_eq!(paused(&phone.open()), [(second, 6), (first, 2)]);
}

#[test]
fn a_tab_that_has_fallen_behind_catches_up_instead_of_answering() {
    let phone = Phone::new();
    let mut behind = phone.open();
    let id = behind.start(RunSource::TEN_HANDS);
    behind.send(id, Action::Input(Input::Key(Key::Digit(1))));
    phone.open().answer(id, [true; 4]);

    behind.update(Event::CatchUp);
    let run = &behind.on_screen().unwrap().run;
    assert!(run.place() == 4 && run.current().task.is_untouched());
    behind.answer(id, [true]);
    assert_eq!((behind.answers(), phone.answers()), (5, 5));
}

#[test]
fn what_was_typed_in_one_tab_is_there_when_another_resumes_the_run() {
    let phone = Phone::new();
    let (mut first, mut second) = (phone.open(), phone.open());
    let id = first.start(RunSource::TEN_HANDS);
    first.leave();
    second.send(id, Action::Shown);
    second.send(id, Action::Input(Input::Key(Key::Digit(7))));
    let typed = second.on_screen().unwrap();
    second.leave();
    first.send(id, Action::Shown);
    assert_eq!(first.on_screen().unwrap().run.current(), typed.run.current());
}

#[test]
fn keys_typed_over_a_question_that_another_tab_has_answered_change_nothing() {
    let phone = Phone::new();
    let (mut behind, mut ahead) = (phone.open(), phone.open());
    let id = behind.start(RunSource::TEN_HANDS);
    ahead.answer(id, [true]);
    let stored = phone.entries();

    assert_eq!(behind.send(id, Action::Input(Input::Key(Key::Digit(7)))), []);
    assert!(!behind.on_screen().unwrap().run.current().task.is_untouched());
    behind.send(id, Action::Input(Input::Confirm));
    let caught_up = behind.on_screen().unwrap();
    assert_eq!((caught_up.run.place(), caught_up.run.right_count()), (1, 1));
    assert!(caught_up.run.current().task.is_untouched());
    assert_eq!(phone.entries(), stored);
}

#[test]
fn a_key_that_finds_the_time_up_saves_that() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.start(chosen(ExerciseKind::Payment, FormatKind::Sprint));
    tab.steady += 180_000;
    tab.send(id, Action::Input(Input::Key(Key::Digit(7))));
    assert!(phone.open().run(id).run.is_out_of_time());
}

#[test]
fn two_tabs_that_show_one_run_stop_writing() {
    let phone = Phone::new();
    let (mut first, mut second) = (phone.open(), phone.open());
    let id = first.start(RunSource::TEN_HANDS);
    second.answer(id, [true]);
    let mut hear_of_a_change = || {
        for tab in [&mut first, &mut second] {
            tab.update(Event::CatchUp);
        }
        phone.entries()
    };
    assert_eq!(hear_of_a_change(), hear_of_a_change());
}

#[test]
fn the_app_returns_to_a_run_only_if_it_was_killed_in_it() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.start(RunSource::TEN_HANDS);
    tab.declare(id, true);
    tab.send(id, Action::Hidden);
    assert_eq!(phone.open().trainer.interrupted_run(), Some(id));

    let mut elsewhere = Phone::new().open();
    elsewhere.import_from(&mut tab);
    assert_eq!(elsewhere.trainer.interrupted_run(), None);

    tab.leave();
    assert_eq!(phone.open().trainer.interrupted_run(), None);
    tab.send(id, Action::Next);
    tab.answer(id, [true; 9]);
    assert_eq!(phone.open().trainer.interrupted_run(), None);
}

#[test]
fn a_link_resumes_its_run_and_after_the_result_starts_a_repeat() {
    let mut tab = Phone::new().open();
    let played = tab.start(RunSource::TEN_HANDS);
    let code = run_code(&tab.run(played).run, None).unwrap();
    for (target, as_pasted) in [
        (seeded(1, FormatKind::Ten), seeded(1, FormatKind::Ten)),
        (RunLink::Shared(code.clone()), RunLink::Shared(format!("{code})."))),
    ] {
        let id = tab.visit(&target);
        tab.answer(id, [true; 4]);
        tab.visit(&seeded(2, FormatKind::Ten));
        assert_eq!(tab.visit(&as_pasted), id);
        tab.answer(id, [true; 6]);
        assert_eq!(tab.arrive(target.clone(), Some(id)), Ok(id));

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
    assert_eq!(tab.arrive(RunLink::Latest, Some(unknown)), Err(NoRun::Gone));
    assert_eq!(tab.arrive(RunLink::Saved(unknown), None), Err(NoRun::Gone));
    assert_eq!(tab.arrive(RunLink::Shared("2AA".into()), None), Err(NoRun::Link(BadLink::CutOrAltered)));
}

#[test]
fn a_tab_left_open_since_yesterday_finds_the_daily_run_of_another() {
    let phone = Phone::new();
    let mut old = phone.open();
    phone.clock.update(|clock| clock + DAY);
    let mut new = phone.open();
    let id = new.visit(&RunLink::Daily);
    new.answer(id, [true; 9]);
    assert_eq!(old.visit(&RunLink::Daily), id);
}

#[test]
fn midnight_takes_neither_a_daily_run_nor_its_result() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.visit(&RunLink::Daily);
    tab.answer(id, [true; 5]);
    phone.clock.set(TODAY + DAY);
    assert_eq!(paused(&phone.open()), [(id, 5)]);
    tab.answer(id, [false; 5]);
    assert_eq!(tab.arrive(RunLink::Daily, Some(id)), Ok(id));
    assert_ne!(tab.visit(&RunLink::Daily), id);

    let (achievements, day) = (tab.store().achievements(), TODAY / DAY);
    assert_eq!((achievements.daily(day).unwrap().right, achievements.daily(day + 1)), (5, None));
    assert_eq!([0, 1, 2, 3].map(|later| achievements.streak(day + later)), [1, 2, 2, 0]);
    assert_eq!([1, 2].map(|later| achievements.daily_streak(day + later)), [1, 0]);
}

#[test]
fn of_a_daily_run_played_on_two_phones_the_first_attempt_stands_with_its_squares() {
    let (mut early, mut late) = (Phone::new().open(), Phone::new().open());
    late.phone.clock.update(|clock| clock + 3600);
    let (first, second) = (early.visit(&RunLink::Daily), late.visit(&RunLink::Daily));
    early.answer(first, (0..10).map(|place| place != 2));
    late.answer(second, [true; 10]);
    late.import_from(&mut early);
    early.import_from(&mut late);
    for mut tab in [early, late] {
        let result = tab.store().achievements().daily(TODAY / DAY).unwrap();
        assert_eq!((result.run, result.right), (Some(first), 9));
        assert_eq!(tab.run(first).run.squares(), "🟩🟩❌🟩🟩🟩🟩🟩🟩🟩");
        assert_eq!(tab.visit(&RunLink::Daily), first);
    }
}

#[test]
fn only_a_good_run_that_beats_an_earlier_one_is_a_new_best() {
    let mut tab = Phone::new().open();
    let announced = [1, 4, 3, 8, 8].map(|right| {
        let id = tab.start(RunSource::TEN_HANDS);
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
fn a_survival_run_is_dealt_on_across_a_reload() {
    let phone = Phone::new();
    let id = phone.open().visit(&seeded(u64::MAX, FormatKind::Survival));
    phone.open().answer(id, [true; 12]);
    let mut tab = phone.open();
    tab.answer(id, [true; 12].into_iter().chain([false; 2]));
    tab.declare(id, false);
    assert!(tab.send(id, Action::Next).contains(&Effect::Persist));
    assert_eq!((phone.answers(), tab.store().achievements().best(tab.run(id).run.config())), (27, Some(24)));
}

#[test]
fn runs_keep_their_order_after_the_clock_was_a_year_ahead() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let ids = [365 * DAY, 0, 0].map(|ahead| {
        phone.clock.set(TODAY + ahead);
        let id = tab.start(RunSource::TEN_HANDS);
        tab.answer(id, [true]);
        id
    });
    assert_eq!(paused(&phone.open()), [(ids[2], 1), (ids[1], 1), (ids[0], 1)]);
}

#[test]
fn a_missed_hand_is_replayed_in_steps_while_its_run_waits() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.start(RunSource::TEN_HANDS);
    tab.answer(id, [true, false]);
    for place in [0, 2] {
        assert!(tab.update(Event::ReplayInSteps(place)).contains(&Effect::CannotDeal));
    }
    tab.update(Event::ReplayInSteps(1));
    let replay = tab.on_screen().unwrap().id;

    let reopened = phone.open();
    let (left, replay) = (&reopened.run(id).run, &reopened.run(replay).run);
    assert!(paused(&reopened).contains(&(id, 2)) && replay.config().repeat);
    let tasks = Vec::from_iter(replay.turns().iter().map(|turn| (turn.task.kind(), turn.task.question())));
    assert_eq!(tasks, [(ExerciseKind::Steps, left.turns()[1].task.question())]);
}

#[test]
fn a_sprint_is_dealt_on_after_the_paint_and_only_once() {
    let mut tab = Phone::new().open();
    let id = tab.start(chosen(ExerciseKind::Table, FormatKind::Sprint));
    tab.answer(id, [true; 7]);
    assert_eq!(tab.run(id).run.turns().len(), 10);
    for _ in 0..2 {
        tab.update(Event::Wake);
        assert_eq!(tab.run(id).run.turns().len(), 20);
    }
}
