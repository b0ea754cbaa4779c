use enumset::EnumSet;

use super::*;
use crate::coach::Progress;
use crate::mahjong::{Preset, Win, sort_tiles};
use crate::questions::{Question, YakuSource};
use crate::saved::{Json, Saved};
use crate::scoring::Payment;
use crate::settings::{Difficulty, Hint, Level, Settings};
use crate::slips::Slip;
use crate::testing::*;

/// Riichi, pinfu and tanyao: 3 han 30 fu.
fn zanku() -> Question {
    question("234m567p34678s55s+2s", "riichi")
}

/// Riichi, tsumo and a dora, with 20 + 8 + 2 fu: 1000 / 2000.
fn closed_tsumo() -> Question {
    question("234m11167p45699s+8p", "riichi tsumo 3s")
}

fn answer(run: &mut Run, payment: Payment, now: Millis) {
    declare(run, payment, now, &Progress::default());
}

fn entry_after(question: &Question, keys: &[Key]) -> Entry {
    let mut entry = Entry::new(question.scored().winner());
    keys.iter().for_each(|&key| entry.press(key));
    entry
}

fn reloaded(run: &Run) -> Run {
    Run::load(&Json::parse(&run.save().to_text()).unwrap()).unwrap()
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
        answer(&mut run, right, 0);
        press(&mut run, Input::Next, 1000);
        answer(&mut run, wrong, 2000);
        assert_eq!([run.was_right(0), run.was_right(1)], [Some(true), Some(false)]);
    }
}

#[test]
fn the_keys_edit_the_field_in_hand() {
    use Key::*;
    assert_eq!(
        entry_after(&zanku(), &[Digit(0), DoubleZero, Digit(3), Digit(9), DoubleZero]).amounts(),
        [3900]
    );
    assert_eq!(entry_after(&zanku(), &[Digit(9); 9]).amounts(), [999_999]);
    assert_eq!(entry_after(&zanku(), &[Digit(1), Digit(2), Back, NextField, Digit(3)]).amounts(), [13]);
    assert_eq!(
        entry_after(&closed_tsumo(), &[Digit(5), NextField, Digit(7), Back, Back, Digit(0)]).amounts(),
        [50, 0]
    );
}

#[test]
fn confirm_goes_to_an_empty_field_and_never_declares_one() {
    use Key::*;
    assert_eq!(entry_after(&closed_tsumo(), &[Digit(5)]).confirm(), Confirm::MoveTo(1));
    assert_eq!(entry_after(&closed_tsumo(), &[NextField, Digit(5)]).confirm(), Confirm::MoveTo(0));
    let mut run = run_of(Level::Standard, &[closed_tsumo()]);
    for input in [Input::Confirm, Input::Key(Digit(5)), Input::Confirm, Input::Confirm, Input::Next] {
        press(&mut run, input, 1000);
    }
    assert!(run.answers().is_empty());
}

#[test]
fn a_double_tap_skips_no_feedback() {
    let mut run = run_of(Level::Standard, &[zanku(), zanku()]);
    answer(&mut run, Payment::Ron(3900), 1000);
    press(&mut run, Input::Confirm, 1100);
    press(&mut run, Input::Next, 1250);
    assert_eq!((run.phase(), run.answers().len()), (Phase::Answered, 1));
    press(&mut run, Input::Next, 1300);
    assert_eq!(run.place(), 1);
}

#[test]
fn the_bonus_runs_out_at_the_end_of_its_window_and_slow_is_still_right() {
    let speed = |level, time| {
        let mut run = run_of(level, &[zanku()]);
        run.resume(0);
        answer(&mut run, Payment::Ron(3900), time);
        assert_eq!(run.points(0).right, 100);
        run.points(0).speed
    };
    assert_eq!(
        [0, 10_000, 19_999, 20_000, 900_000].map(|time| speed(Level::Standard, time)),
        [100, 50, 1, 0, 0]
    );
    assert_eq!([5000, 9999, 10_000].map(|time| speed(Level::Expert, time)), [50, 1, 0]);
}

#[test]
fn the_score_adds_speed_streak_and_hints_spared() {
    for (level, spared) in [(Level::Intro, 0), (Level::Intermediate, 75), (Level::Standard, 100)] {
        let mut run = run_of(level, &vec![zanku(); 5]);
        run.resume(0);
        for (start, points) in (0..).step_by(11_000).zip([3900, 3900, 3900, 2000, 3900]) {
            answer(&mut run, Payment::Ron(points), start + 10_000);
            press(&mut run, Input::Next, start + 11_000);
        }
        assert_eq!(run.score(), 4 * (100 + 50 + spared) + 10 + 20);
        assert_eq!((run.phase(), run.misses(), run.median_time()), (Phase::Result, vec![3], 10_000));
    }
}

#[test]
fn the_clock_counts_only_while_a_question_is_in_view() {
    let mut run = run_of(Level::Standard, &[zanku(), zanku()]);
    run.resume(1000);
    run.resume(2000);
    run.pause(3000);
    run.pause(9000);
    run.resume(50_000);
    answer(&mut run, Payment::Ron(3900), 51_000);
    run.resume(60_000);
    press(&mut run, Input::Next, 70_000);
    answer(&mut run, Payment::Ron(3900), 74_000);
    assert_eq!([run.answers()[0].time, run.answers()[1].time], [3000, 4000]);
    assert_eq!(run.median_time(), 3500);

    let Phase::Question(restarted) = run.replay(&[1]).unwrap().phase() else { panic!("a replay asks") };
    assert_eq!(restarted.clock.elapsed(80_000), 0);
}

#[test]
fn a_reload_keeps_the_time_spent_and_a_crash_forfeits_the_bonus() {
    let mut run = run_of(Level::Standard, &[zanku()]);
    run.resume(0);
    let mut crashed = reloaded(&run);
    run.pause(8000);
    let mut run = reloaded(&run);
    for run in [&mut run, &mut crashed] {
        run.resume(0);
        answer(run, Payment::Ron(3900), 2000);
    }
    assert_eq!([run.points(0).speed, crashed.points(0).speed], [50, 0]);
    assert_eq!(crashed.was_right(0), Some(true));
}

#[test]
fn a_run_comes_back_the_same_from_every_phase() {
    let mut run = dealt(Mode::Score, settings(Preset::Tenhou, Level::Expert), 3);
    let check = |run: &mut Run| {
        run.pause(0);
        run.guarded_until = 0;
        assert_eq!(reloaded(run), *run);
    };
    for _ in 0..10 {
        press(&mut run, Input::Key(Key::Digit(1)), 0);
        check(&mut run);
        let payment = rightly(&current(&run));
        answer(&mut run, payment, 0);
        check(&mut run);
        press(&mut run, Input::Next, 0);
    }
    check(&mut run);
    assert_eq!(run.phase(), Phase::Result);
}

#[test]
fn a_saved_hand_without_a_yaku_is_never_asked() {
    let saved = run_of(Level::Standard, &[question("234m567p46s55s[678s]+5s", "")]).save().to_text();
    // The lowest bit of the rules is open tanyao, this hand's only yaku.
    let without_kuitan = saved.replace(r#""rules":45"#, r#""rules":44"#);
    assert!(Run::load(&Json::parse(&saved).unwrap()).is_some());
    assert_eq!(Run::load(&Json::parse(&without_kuitan).unwrap()), None);
}

#[test]
fn no_hint_changes_a_hand_or_its_answer_and_a_shuffle_hides_no_tile() {
    for seed in 0..5 {
        let standard = settings(Preset::Tenhou, Level::Standard);
        let plain = dealt(Mode::Score, standard, seed);
        for hints in (0..16).map(EnumSet::<Hint>::from_u32) {
            let difficulty = Difficulty { hints, ..standard.difficulty };
            assert_eq!(dealt(Mode::Score, Settings { difficulty, ..standard }, seed).turns(), plain.turns());
        }
        let expert = Terms { difficulty: Level::Expert.difficulty(), ..plain.terms() };
        let mut shuffled = 0;
        for hand in plain.turns().iter().map(|turn| turn.question.hand()) {
            let mut order = expert.tile_order(hand);
            shuffled += usize::from(order != hand.concealed());
            sort_tiles(&mut order);
            assert_eq!(order, hand.concealed());
        }
        assert!(shuffled >= 8);
    }
}

#[test]
fn what_was_on_screen_is_not_blamed() {
    let slips = |level| {
        let mut run = run_of(level, &[closed_tsumo()]);
        answer(&mut run, split(500, 1000), 0);
        run.answers()[0].slips.clone()
    };
    assert_eq!(slips(Level::Standard)[0], Slip::DoraMissed);
    assert_eq!(slips(Level::Intro), [Slip::NeighbourCell]);
}

#[test]
fn the_yaku_list_leaves_room_to_misprice_an_open_yaku() {
    let mut run = run_of(Level::Intermediate, &[question("12345678m22z[777z]+9m", "")]);
    run.terms.difficulty.hints = Hint::Yaku.into();
    // Red dragon, ittsu and honitsu are 4 han open, and 6 at their closed values.
    answer(&mut run, Payment::Ron(12000), 0);
    assert_eq!(run.answers()[0].slips[0], Slip::OpenHanNotReduced);
}

#[test]
fn a_hand_just_seen_shows_no_unaided_skill() {
    let mut run = run_of(Level::Standard, &[zanku()]);
    let mut retry = reloaded(&run.replay(&[0]).unwrap());
    let unaided = [&mut run, &mut retry].map(|run| {
        answer(run, Payment::Ron(3900), 0);
        Record::latest(run, TODAY).unwrap().is_unaided()
    });
    assert_eq!(unaided, [true, false]);
}

#[test]
fn the_habit_is_the_slip_behind_most_misses() {
    let mut run = run_of(Level::Standard, &[closed_tsumo(), closed_tsumo(), zanku()]);
    for (start, payment) in
        (0..).step_by(1000).zip([split(1300, 2600), split(1300, 2600), Payment::Ron(5800)])
    {
        answer(&mut run, payment, start);
        press(&mut run, Input::Next, start + 1000);
    }
    assert_eq!(run.habit(), Some((Slip::ClosedRonFuOnTsumo, 2)));
}

#[test]
fn a_record_holds_the_facts_of_the_answer() {
    let mut run = run_of(Level::Intermediate, &[closed_tsumo()]);
    run.resume(0);
    answer(&mut run, split(1300, 2600), 7000);
    let record = Record::latest(&run, TODAY).unwrap();
    assert_eq!((record.han, record.dora, record.fu, record.ms), (2, 1, 30, 7000));
    assert_eq!((record.source, record.dealer, record.win), (YakuSource::Riichi, false, Win::Tsumo));
    assert_eq!((record.level, record.hints), (Some(Level::Intermediate), Hint::Han.into()));
    assert_eq!(
        (record.answer, record.right, record.question()),
        (split(1300, 2600), false, Some(closed_tsumo()))
    );
}

#[test]
fn about_half_the_calls_are_wrong_and_each_by_a_slip() {
    for seed in 0..40 {
        let run = dealt(Mode::Call, settings(Preset::ALL[seed as usize % 6], Level::Standard), seed);
        let wrong: Vec<_> =
            run.turns().iter().filter(|turn| turn.claim != Some(rightly(&turn.question))).collect();
        assert!((4..=6).contains(&wrong.len()), "seed {seed}");
        for Turn { question, claim } in wrong {
            let mut mistakes =
                Slip::ALL.iter().flat_map(|slip| slip.mistakes(question.hand(), question.scored()));
            assert!(mistakes.any(|mistake| Some(mistake.payment) == *claim));
        }
    }
}

#[test]
fn the_bonus_for_a_call_goes_by_the_reaction_and_a_late_one_counts() {
    let terms = Terms { mode: Mode::Call, ..run_of(Level::Standard, &[zanku()]).terms() };
    let turns = [2000, 3900, 2000].map(|claim| Turn { question: zanku(), claim: Some(Payment::Ron(claim)) });
    let mut run = Run::new(terms, turns.into()).unwrap();
    run.resume(0);
    press(&mut run, Input::Object, 4000);
    answer(&mut run, Payment::Ron(3900), 30_000);
    press(&mut run, Input::Next, 31_000);
    press(&mut run, Input::Accept, 31_100);
    assert_eq!(run.answers().len(), 1, "a double tap accepts nothing");
    press(&mut run, Input::Accept, 91_000);
    press(&mut run, Input::Next, 92_000);
    for input in [Input::Object, Input::Key(Key::Back), Input::Accept] {
        press(&mut run, input, 93_000);
    }
    assert_eq!(
        [0, 1, 2].map(|place| (run.points(place).right, run.points(place).speed)),
        [(100, 75), (100, 0), (0, 0)]
    );
}
