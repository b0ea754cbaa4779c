use enumset::EnumSet;

use super::{closed_tsumo, reloaded, verdicts, zanku};
use crate::hands::slips::Slip;
use crate::hands::testing::{question, split};
use crate::mahjong::Preset;
use crate::scoring::Payment;
use crate::trainer::coach::RunSource;
use crate::trainer::exercises::{Input, Key, Step};
use crate::trainer::run::testing::settings;
use crate::trainer::run::testing::*;
use crate::trainer::run::{Action, Ending, Phase, Run, RunConfig, RunState};
use crate::trainer::settings::{Difficulty, Hint, Level, Settings};

#[test]
fn a_run_goes_from_question_to_feedback_to_result_and_says_when_to_save() {
    let mut run = run_of(Level::Standard, &[zanku(), zanku()]);
    assert!(send(&mut run, Action::Shown, 0));
    assert!(!send(&mut run, Action::Input(Input::Key(Key::Back)), 500));
    assert!(declare(&mut run, Payment::Ron(3900), 1000));
    assert!(send(&mut run, Action::Next, 2000));
    assert!(declare(&mut run, Payment::Ron(2000), 3000));
    assert!(run.is_complete() && run.phase() == Phase::Feedback);
    assert!(send(&mut run, Action::Next, 4000));
    assert!(!declare(&mut run, Payment::Ron(3900), 5000));
    assert_eq!((run.phase(), verdicts(&run)), (Phase::Result, vec![true, false]));
}

#[test]
fn each_form_of_answer_is_graded() {
    let dealer_tsumo = question("234m11167p45699s+8p", "riichi tsumo dealer 3s");
    for (question, right, wrong) in [
        (zanku(), Payment::Ron(3900), Payment::Ron(4000)),
        (dealer_tsumo, Payment::All(2000), Payment::All(6000)),
        (closed_tsumo(), split(1000, 2000), split(2000, 1000)),
    ] {
        let mut run = run_of(Level::Standard, &[question.clone(), question]);
        declare(&mut run, right, 0);
        send(&mut run, Action::Next, 1000);
        declare(&mut run, wrong, 2000);
        assert_eq!(verdicts(&run), [true, false]);
    }
}

#[test]
fn a_double_tap_skips_no_feedback() {
    let mut run = run_of(Level::Standard, &[zanku(), zanku()]);
    declare(&mut run, Payment::Ron(3900), 1000);
    send(&mut run, Action::Input(Input::Confirm), 1100);
    send(&mut run, Action::Next, 1250);
    assert_eq!((run.phase(), run.answered()), (Phase::Feedback, 1));
    send(&mut run, Action::Next, 1300);
    assert_eq!(run.place(), 1);
}

#[test]
fn moving_on_unasked_skips_no_other_feedback_and_guards_the_result() {
    let mut run = run_of(Level::Standard, &[zanku(), zanku()]);
    declare(&mut run, Payment::Ron(3900), 1000);
    send(&mut run, Action::AutoNext(0), 2200);
    assert_eq!(run.place(), 1);
    declare(&mut run, Payment::Ron(3900), 3000);
    assert!(!send(&mut run, Action::AutoNext(0), 4200));
    send(&mut run, Action::AutoNext(1), 4200);
    assert!(run.phase() == Phase::Result && run.is_guarded(4400));
}

#[test]
fn a_key_that_was_meant_to_skip_the_wait_types_nothing_and_holds_up_no_later_one() {
    let mut run = run_of(Level::Standard, &[zanku(), closed_tsumo()]);
    declare(&mut run, Payment::Ron(3900), 1000);
    send(&mut run, Action::AutoNext(0), 2000);
    for input in [Input::Key(Key::Digit(3)), Input::Key(Key::NextField), Input::Confirm] {
        send(&mut run, Action::Input(input), 2250);
    }
    declare(&mut run, split(1000, 2000), 2300);
    assert_eq!(verdicts(&run), [true, true]);
}

#[test]
fn show_me_opens_the_working_a_step_at_a_time_and_the_answer_is_a_miss_with_no_slip() {
    let mut run = run_of(Level::Standard, &[zanku()]);
    for (now, step) in [(1000, Step::Han), (2000, Step::Fu), (3000, Step::Row)] {
        assert_eq!(run.current().next_step(), Some(step));
        send(&mut run, Action::Reveal, now);
        assert!(!send(&mut run, Action::Reveal, now + 100), "a double tap opens one step");
    }
    send(&mut run, Action::Reveal, 4000);
    let marking = run.current().marking.unwrap();
    assert_eq!((marking.ending, marking.right), (Ending::Shown, false));
    assert_eq!((run.current().grade().suspects, run.current().grade().held), (vec![], vec![]));
}

#[test]
fn a_step_that_was_shown_is_help_and_is_not_blamed() {
    let mut run = run_of(Level::Standard, &[closed_tsumo()]);
    send(&mut run, Action::Reveal, 0);
    declare(&mut run, split(500, 1000), 1000);
    let record = run.observations().next().unwrap();
    assert!(!record.is_unaided() && !record.grade.slips().contains(&Slip::DoraMissed));
}

#[test]
fn the_clock_counts_only_while_a_question_is_in_view() {
    let mut run = run_of(Level::Standard, &[zanku(), zanku()]);
    for (event, now) in
        [(Action::Shown, 1000), (Action::Shown, 2000), (Action::Hidden, 3000), (Action::Hidden, 9000)]
    {
        send(&mut run, event, now);
    }
    run = reloaded(&run);
    send(&mut run, Action::Shown, 50_000);
    declare(&mut run, Payment::Ron(3900), 51_000);
    send(&mut run, Action::Shown, 60_000);
    send(&mut run, Action::Next, 70_000);
    declare(&mut run, Payment::Ron(3900), 74_000);
    assert_eq!(run.markings().map(|marking| marking.time).collect::<Vec<_>>(), [3000, 4000]);
    // The player may have thought on while away.
    assert_eq!(run.pace(), Some(4000));
}

#[test]
fn a_state_that_no_run_can_be_in_is_refused() {
    let mut run = run_of(Level::Standard, &[zanku(), zanku()]);
    assert_eq!(Run::restore(RunState { phase: Phase::Feedback, ..run.snapshot() }), None);
    assert_eq!(Run::restore(RunState { turns: Vec::new(), ..run.snapshot() }), None);
    declare(&mut run, Payment::Ron(3900), 0);
    let mut state = run.snapshot();
    state.turns.reverse();
    assert_eq!(Run::restore(state), None);
}

#[test]
fn no_hint_changes_a_hand_and_a_shuffle_hides_no_tile() {
    let standard = settings(Preset::Tenhou, Level::Standard);
    for seed in 0..5 {
        let plain = dealt(&RunSource::TEN_HANDS, standard, seed);
        for hints in (0..16).map(EnumSet::<Hint>::from_u32) {
            let difficulty = Difficulty { hints, ..standard.difficulty };
            let hinted = dealt(&RunSource::TEN_HANDS, Settings { difficulty, ..standard }, seed);
            assert!(questions(&hinted).eq(questions(&plain)));
        }
        let expert = RunConfig { difficulty: Level::Expert.difficulty(), ..plain.config().clone() };
        let mut shuffled = 0;
        for hand in questions(&plain).map(|question| question.hand()) {
            let mut order = expert.tile_order(hand);
            shuffled += usize::from(order != hand.concealed());
            order.sort();
            assert_eq!(order, hand.concealed());
        }
        assert!(shuffled >= 8);
    }
}

#[test]
fn a_retry_asks_afresh_and_shows_no_unaided_skill() {
    let mut run = run_of(Level::Standard, &[zanku()]);
    declare(&mut run, Payment::Ron(2000), 0);
    let mut retry = run.retry(&run.misses()).unwrap();
    declare(&mut retry, Payment::Ron(3900), 0);
    assert_eq!(verdicts(&retry), [true]);
    assert_eq!([&run, &retry].map(|run| run.observations().all(|record| record.is_unaided())), [true, false]);
    assert!(!retry.is_fair());
}
