use super::{closed_tsumo, reloaded, zanku};
use crate::hands::slips::Slip;
use crate::hands::testing::split;
use crate::scoring::Payment;
use crate::trainer::exercises::{CheckCall, Input, Key};
use crate::trainer::learner::Learner;
use crate::trainer::run::testing::*;
use crate::trainer::run::{Action, Phase, Run};
use crate::trainer::settings::Level;

#[test]
fn the_bonus_runs_out_at_the_end_of_its_window_and_slow_is_still_right() {
    let speed = |level, time| {
        let mut run = run_of(level, &[zanku()]);
        send(&mut run, Action::Shown, 0);
        declare(&mut run, Payment::Ron(3900), time);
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
        send(&mut run, Action::Shown, 0);
        for (start, points) in (0..).step_by(11_000).zip([3900, 3900, 3900, 2000, 3900]) {
            declare(&mut run, Payment::Ron(points), start + 10_000);
            send(&mut run, Action::Next, start + 11_000);
        }
        assert_eq!(run.score(), 4 * (100 + 50 + spared) + 10 + 20);
        assert_eq!((run.phase(), run.misses()), (Phase::Result, vec![3]));
    }
}

#[test]
fn leaving_a_crash_and_help_each_give_up_the_speed_bonus() {
    let mut shown = run_of(Level::Standard, &[zanku()]);
    send(&mut shown, Action::Shown, 0);
    let after = |event| {
        let mut run = shown.clone();
        send(&mut run, event, 1000);
        run
    };
    for (mut run, speed) in
        [(shown.clone(), 90), (after(Action::Hidden), 0), (reloaded(&shown), 0), (after(Action::Reveal), 0)]
    {
        send(&mut run, Action::Shown, 1000);
        declare(&mut run, Payment::Ron(3900), 2000);
        assert_eq!((run.points(0).right, run.points(0).speed), (100, speed));
    }
}

#[test]
fn the_commonest_slip_is_the_one_behind_most_misses() {
    let mut run = run_of(Level::Standard, &[closed_tsumo(), closed_tsumo(), zanku()]);
    for (start, payment) in
        (0..).step_by(1000).zip([split(1300, 2600), split(1300, 2600), Payment::Ron(5800)])
    {
        declare(&mut run, payment, start);
        send(&mut run, Action::Next, start + 1000);
    }
    assert_eq!(Learner::default().commonest_slip(&run), Some((Slip::ClosedRonFuOnTsumo, 2)));
}

#[test]
fn the_bonus_for_a_call_goes_by_the_reaction_and_a_late_one_counts() {
    let calls =
        [2000, 3900, 2000].map(|claim| CheckCall { question: zanku(), claim: Payment::Ron(claim) }.into());
    let mut run = Run::of(run_of(Level::Standard, &[zanku()]).config().clone(), calls.into()).unwrap();
    send(&mut run, Action::Shown, 0);
    send(&mut run, Action::Input(Input::Object), 4000);
    declare(&mut run, Payment::Ron(3900), 30_000);
    send(&mut run, Action::Next, 31_000);
    send(&mut run, Action::Input(Input::Accept), 31_100);
    assert_eq!(run.answered(), 1, "a double tap accepts nothing");
    send(&mut run, Action::Input(Input::Accept), 91_000);
    send(&mut run, Action::Next, 92_000);
    for input in [Input::Object, Input::Key(Key::Back), Input::Accept] {
        send(&mut run, Action::Input(input), 93_000);
    }
    let earned = [0, 1, 2].map(|place| (run.points(place).right, run.points(place).speed));
    assert_eq!(earned, [(100, 75), (100, 0), (0, 0)]);
}
