use crate::mahjong::Preset;
use crate::trainer::coach::{Drill, Practice, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::{Fact, Topic};
use crate::trainer::learner::{Goal, Learner, Pace};
use crate::trainer::run::testing::*;
use crate::trainer::run::{Action, FormatKind, Millis, Run, Terms};
use crate::trainer::settings::{Answering, Level, Settings, Themes};

fn tenhou() -> Settings {
    settings(Preset::Tenhou, Level::Standard)
}

fn ten_hands(learner: &Learner) -> Run {
    dealt(&RunSource::TEN_HANDS, tenhou(), learner.answers())
}

/// Plays runs in which so many of the ten are right.
fn play_runs(learner: &mut Learner, runs: usize, time: Millis, right: usize) {
    for _ in 0..runs {
        let at = TODAY + 600 * learner.answers() as u32;
        play_at(ten_hands(learner), learner, at, |place| (time, place < right));
    }
}

fn pace(learner: &Learner) -> Option<Pace> {
    learner.pace_records(Terms::of(tenhou())).first()?.pace()
}

fn goal(learner: &Learner) -> Goal {
    learner.pace_records(Terms::of(tenhou()))[0].goal().unwrap()
}

#[test]
fn pace_is_the_median_of_the_right_answers_among_the_last_fifty_hands() {
    let mut learner = Learner::default();
    play_runs(&mut learner, 1, 9000, 4);
    assert_eq!(pace(&learner), None);
    for _ in 0..5 {
        // 3.0 s to 3.7 s, and two quick misses.
        play_at(ten_hands(&learner), &mut learner, TODAY, |place| {
            if place < 8 { (3000 + 100 * place as u64, true) } else { (500, false) }
        });
    }
    assert_eq!(pace(&learner), Some(Pace { time: 3350, percent_right: 80, hands: 50 }));
}

#[test]
fn easier_hands_leave_the_pace_as_it_was() {
    let mut learner = Learner::default();
    play_runs(&mut learner, 1, 6000, 10);
    let themes = Themes { dealer: true, ..Themes::default() };
    let others = [
        (RunSource::TEN_HANDS, settings(Preset::Tenhou, Level::Intermediate)),
        (RunSource::TEN_HANDS, settings(Preset::Basic, Level::Standard)),
        (RunSource::Practice(Practice { themes, ..Practice::ten(ExerciseKind::Payment) }), tenhou()),
        (RunSource::Drill(Drill::Hands(Topic::Fu(30))), tenhou()),
        (chosen(ExerciseKind::Payment, FormatKind::Survival), tenhou()),
        (ten_of(ExerciseKind::Table), tenhou()),
    ];
    let runs = others.map(|(source, settings)| (dealt(&source, settings, 1), source.occasion()));
    let retry = (ten_hands(&learner).into_repeat(), RunSource::TEN_HANDS.occasion());
    for run in runs.into_iter().chain([retry]) {
        play_timed(run, &mut learner, TODAY, |run| (1000, keys_for(rightly(&asked(run)))));
        assert_eq!(pace(&learner), Some(Pace { time: 6000, percent_right: 100, hands: 10 }));
    }
    assert_eq!(learner.pace_records(Terms::of(tenhou())).len(), 2, "Basic has a pace of its own");
}

#[test]
fn answers_said_aloud_have_a_pace_of_their_own() {
    let mut learner = Learner::default();
    play_runs(&mut learner, 1, 6000, 10);
    for mut answer in
        play_at(ten_hands(&learner), &mut Learner::default(), TODAY + 9, |_| (2000, true)).observations()
    {
        answer.terms.answering = Answering::Aloud;
        learner.add(&answer);
    }
    let records = learner.pace_records(Terms::of(tenhou()));
    let paces =
        Vec::from_iter(records.iter().map(|record| (record.terms.answering, record.pace().unwrap().time)));
    assert_eq!(paces, [(Answering::Typed, 6000), (Answering::Aloud, 2000)]);
}

#[test]
fn a_hand_that_was_left_has_no_time_and_one_that_was_helped_is_left_out() {
    let mut run = ten_hands(&Learner::default());
    for place in 0..10 {
        let start = place * 100_000;
        send(&mut run, Action::Next, start);
        send(&mut run, Action::Shown, start);
        let detour: &[Action] = match place {
            0..3 => &[Action::Hidden, Action::Shown],
            3..5 => &[Action::Reveal],
            _ => &[],
        };
        detour.iter().for_each(|&action| _ = send(&mut run, action, start + 500));
        let payment = rightly(&asked(&run));
        declare(&mut run, payment, start + if detour.is_empty() { 7000 } else { 1000 });
    }
    let mut learner = Learner::default();
    run.observations().for_each(|answer| learner.add(&answer));
    assert_eq!(
        (pace(&learner), run.pace()),
        (Some(Pace { time: 7000, percent_right: 100, hands: 8 }), Some(7000))
    );
}

#[test]
fn the_goal_tightens_only_at_nine_in_ten_right_and_stops_at_two_seconds() {
    let mut learner = Learner::default();
    let steps = [
        (4200, 10, Goal::Time(4000)),
        (3400, 7, Goal::Accuracy),
        (4000, 9, Goal::Time(3500)),
        // A slower week does not undo it, and a much slower one brings it within reach.
        (4200, 10, Goal::Time(3500)),
        (8200, 10, Goal::Time(7000)),
        (2100, 10, Goal::Time(2000)),
        (1500, 10, Goal::Reached),
    ];
    for (time, right, expected) in steps {
        play_runs(&mut learner, 5, time, right);
        assert_eq!(goal(&learner), expected, "at {time}");
    }
}

#[test]
fn the_chart_has_the_median_of_each_stretch_from_the_first_day_on() {
    let mut learner = Learner::default();
    [9000, 7000, 5000, 3000].into_iter().for_each(|time| play_runs(&mut learner, 10, time, 9));
    let points = learner.pace_records(Terms::of(tenhou()))[0].points();
    let times = Vec::from_iter(points.iter().map(|&(_, time)| time));
    assert_eq!(times, [[9000; 5], [7000; 5], [5000; 5], [3000; 5]].concat());
}

#[test]
fn a_slow_right_answer_is_retried_and_its_price_comes_back_until_it_is_quick() {
    let mut learner = Learner::default();
    let answer = |place| match place {
        2 | 9 => (9000, true),
        4 => (3000, false),
        6 => (5900, true),
        _ => (3000, true),
    };
    let run = play_at(ten_hands(&learner), &mut learner, TODAY, answer);
    assert_eq!((run.slow_places(), run.to_retry()), (vec![2, 9], vec![2, 4, 9]));
    let last = run.turns()[9].task.question().unwrap();
    assert_eq!(learner.slow_prices().first(), Some(&Fact::price_of(last)));
    play_at(run_of(Level::Standard, std::slice::from_ref(last)), &mut learner, TODAY + 86_400, |_| {
        (3000, true)
    });
    assert!(!learner.slow_prices().contains(&Fact::price_of(last)));

    let quick = play_at(ten_hands(&learner), &mut learner, TODAY, |place| {
        (if place == 0 { 3900 } else { 1000 }, true)
    });
    assert_eq!(quick.slow_places(), [0; 0], "nothing within four seconds is slow");
}
