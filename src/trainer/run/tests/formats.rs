use super::{reloaded, verdicts};
use crate::hands::dealing::{BATCH, Services};
use crate::named::Named;
use crate::scoring::Engine;
use crate::trainer::coach::{RunSource, Standing};
use crate::trainer::exercises::{ExerciseKind, Input, Key};
use crate::trainer::links::{open_link, run_code};
use crate::trainer::run::testing::*;
use crate::trainer::run::{Action, Advantage, Ending, FormatKind, Millis, Phase, Run};
use crate::trainer::settings::{Level, Settings};

fn started(exercise: ExerciseKind, format: FormatKind) -> Run {
    let mut run = dealt(&chosen(exercise, format), Settings::default().with_level(Level::Intro), 1);
    send(&mut run, Action::Shown, 0);
    run
}

fn answer(run: &mut Run, right: bool, now: Millis) {
    declare(run, rightly(&asked(run)).map(|points| points + 100 * u32::from(!right)), now);
}

/// The first thirty turns of a survival run.
fn survival_turns(exercise: ExerciseKind) -> Run {
    let mut run = started(exercise, FormatKind::Survival);
    for _ in 0..2 {
        run.extend(chosen(exercise, FormatKind::Survival).next_turns(&run, &Services::standard()));
    }
    run
}

#[test]
fn a_sprint_moves_on_at_once_deals_as_it_goes_and_ends_on_time() {
    let mut run = started(ExerciseKind::Table, FormatKind::Sprint);
    assert_eq!(run.turns().len(), 10);
    for second in 1..=25 {
        answer(&mut run, true, 1000 * second);
        assert_eq!(run.wakes_at(), Some(60_000));
    }
    assert!(!send(&mut run, Action::Wake, 59_999));
    answer(&mut run, true, 60_001);
    assert!(run.is_out_of_time() && run.is_complete(), "a late timer buys nothing");
    send(&mut run, Action::Wake, 61_501);
    assert_eq!(run.phase(), Phase::Result);
    assert_eq!((run.score(), run.turns().len(), run.is_fair()), (25, 25, true));
}

#[test]
fn a_miss_in_a_sprint_shows_the_answer_and_costs_time() {
    let mut run = started(ExerciseKind::Payment, FormatKind::Sprint);
    answer(&mut run, false, 10_000);
    assert_eq!(run.wakes_at(), Some(11_500));
    assert_eq!(run.phase(), Phase::Feedback);
    send(&mut run, Action::Wake, 11_500);
    assert_eq!((run.place(), run.time_left(11_500)), (1, Some(180_000 - 10_000 - 15_000)));
}

#[test]
fn stopping_the_clock_of_a_timed_run_gives_up_its_best() {
    for format in [FormatKind::Sprint, FormatKind::Test] {
        let mut hidden = started(ExerciseKind::Table, format);
        let killed = reloaded(&hidden);
        send(&mut hidden, Action::Hidden, 1000);
        for mut run in [hidden, killed] {
            send(&mut run, Action::Shown, 500_000);
            assert_eq!(run.advantage(0), Some(Advantage::Left), "the player is told before they answer");
            answer(&mut run, true, 501_000);
            assert_eq!((verdicts(&run), run.is_fair()), (vec![true], false));
        }
    }
}

#[test]
fn an_advantage_in_the_question_that_ends_a_sprint_outlasts_that_question() {
    for (advantage, events) in
        [(true, vec![Action::Reveal]), (true, vec![Action::Hidden, Action::Shown]), (false, vec![])]
    {
        let mut run = started(ExerciseKind::Table, FormatKind::Sprint);
        answer(&mut run, true, 1000);
        for event in events {
            send(&mut run, event, 2000);
        }
        send(&mut run, Action::Wake, 60_000);
        assert_eq!((run.is_complete(), reloaded(&run).is_fair()), (true, !advantage));
        send(&mut run, Action::Wake, 61_500);
        assert_eq!((run.phase(), reloaded(&run).is_fair()), (Phase::Result, !advantage));
    }
}

#[test]
fn keys_typed_as_the_clock_runs_out_reach_no_other_question() {
    let mut run = started(ExerciseKind::Payment, FormatKind::Test);
    let typed = [3, 9, 0, 0].map(|digit| Input::Key(Key::Digit(digit)));
    for (input, now) in typed.into_iter().chain([Input::Confirm]).zip((29_500..).step_by(1000)) {
        send(&mut run, Action::Wake, now - 1);
        send(&mut run, Action::Input(input), now);
        assert_eq!((run.place(), run.is_out_of_time()), (0, now > 30_000));
    }
    send(&mut run, Action::Wake, 35_000);
    assert_eq!((run.place(), run.time_left(35_000), verdicts(&run)), (1, Some(30_000), vec![false]));
    assert!(run.current().task.is_untouched() && run.is_fair());
}

#[test]
fn leaving_once_the_time_is_up_costs_no_best_and_starts_no_clock() {
    let mut run = started(ExerciseKind::Payment, FormatKind::Test);
    assert!(send(&mut run, Action::Hidden, 30_010));
    let mut run = reloaded(&run);
    send(&mut run, Action::Shown, 500);
    assert_eq!(run.wakes_at(), Some(2000));
    send(&mut run, Action::Wake, 2000);
    assert_eq!((run.place(), run.is_fair()), (1, true));
}

#[test]
fn typing_that_runs_on_past_an_answer_reaches_no_other_question() {
    for format in [FormatKind::Sprint, FormatKind::Test] {
        for exercise in [ExerciseKind::Payment, ExerciseKind::Table] {
            let mut run = started(exercise, format);
            answer(&mut run, true, 1000);
            let more = keys_for(crate::scoring::Payment::Ron(1300));
            for (input, now) in more.into_iter().zip((1200..).step_by(200)) {
                send(&mut run, Action::Input(input), now);
            }
            assert!(run.place() == 1 && run.current().task.is_untouched());
            answer(&mut run, true, 2400);
            assert_eq!(verdicts(&run), [true, true]);
        }
    }
}

#[test]
fn a_right_answer_after_show_me_is_no_plain_square() {
    let mut run = started(ExerciseKind::Payment, FormatKind::Ten);
    for (start, helped, right) in [(1000, false, true), (5000, true, true), (9000, true, false)] {
        if helped {
            send(&mut run, Action::Reveal, start);
        }
        answer(&mut run, right, start + 1000);
        send(&mut run, Action::Next, start + 2000);
    }
    assert_eq!(run.squares(), "🟩💡❌");
}

#[test]
fn survival_ends_with_the_third_miss() {
    let mut run = started(ExerciseKind::Payment, FormatKind::Survival);
    for place in 0..24 {
        assert_ne!(run.phase(), Phase::Result);
        answer(&mut run, ![2, 11, 23].contains(&place), 2000 * place + 1000);
        send(&mut run, Action::Next, 2000 * place + 2000);
    }
    assert_eq!((run.phase(), run.score(), run.lives_left()), (Phase::Result, 21, Some(0)));
}

#[test]
fn a_test_gives_no_help_and_no_marks_and_a_question_can_run_out() {
    let mut run = started(ExerciseKind::Payment, FormatKind::Test);
    assert!(!send(&mut run, Action::Reveal, 1000));
    send(&mut run, Action::Wake, 30_000);
    send(&mut run, Action::Wake, 31_500);
    assert_eq!(run.turns()[0].marking.as_ref().unwrap().ending, Ending::TimedOut);
    for second in 32..51 {
        assert!(matches!(run.phase(), Phase::Asking(_)) && run.current().hints.is_empty());
        answer(&mut run, true, 1000 * second);
    }
    assert_eq!((run.phase(), run.score(), run.turns().len()), (Phase::Result, 19, 20));
}

#[test]
fn a_sprint_with_no_answer_has_a_result_that_outlasts_a_reload() {
    let mut run = started(ExerciseKind::Table, FormatKind::Sprint);
    send(&mut run, Action::Wake, 60_000);
    send(&mut run, Action::Wake, 61_500);
    assert_eq!(run.phase(), Phase::Result);
    let run = reloaded(&run);
    assert_eq!((run.phase(), run.score(), run.pace()), (Phase::Result, 0, None));
    assert_eq!(RunSource::TEN_HANDS.standing(&run), Standing::Unanswered);
}

#[test]
fn survival_takes_the_hints_away_one_by_one() {
    let run = survival_turns(ExerciseKind::Payment);
    let turns = run.turns();
    assert_eq!([0, 4, 5, 10, 15, 20, 29].map(|place| turns[place].hints.len()), [4, 4, 3, 2, 1, 0, 0]);
}

#[test]
fn survival_goes_from_common_hands_to_rare_ones_in_every_exercise_of_hands() {
    for &exercise in ExerciseKind::ALL.iter().filter(|kind| kind.is_about_a_hand()) {
        let run = survival_turns(exercise);
        let common = |dealt| {
            let turns = &run.turns()[dealt..dealt + BATCH];
            let scored =
                turns.iter().filter_map(|turn| turn.task.question()).map(|question| question.scored());
            scored.filter(|scored| scored.han() <= 3 && matches!(scored.fu(), 30 | 40)).count()
        };
        let (early, late) = (common(0), common(2 * BATCH));
        assert!(early > late, "{exercise:?} has {early} common hands early, and {late} late");
    }
}

#[test]
fn a_shared_sprint_or_survival_goes_on_past_its_link() {
    for format in [FormatKind::Sprint, FormatKind::Survival] {
        let mut mine = started(ExerciseKind::Table, format);
        for place in 1..=12 {
            answer(&mut mine, false, 3000 * place);
            send(&mut mine, Action::Next, 3000 * place + 1000);
        }
        assert_eq!(mine.phase(), Phase::Result);
        let mut theirs =
            open_link(&run_code(&mine, None).unwrap(), &Engine).map(|linked| linked.run).unwrap();
        send(&mut theirs, Action::Shown, 0);
        for place in 1..=15 {
            answer(&mut theirs, true, 1000 * place);
            send(&mut theirs, Action::Next, 1000 * place + 500);
        }
        assert_eq!((theirs.config().format, theirs.score()), (mine.config().format, 15));
        assert!(!theirs.is_complete());
        assert_eq!(theirs.turns()[0].task.afresh(), mine.turns()[0].task.afresh());
    }
}
