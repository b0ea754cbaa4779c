//! Say it: answers that the player calls aloud and marks themselves.

use crate::named::Named;
use crate::scoring::Engine;
use crate::trainer::Event;
use crate::trainer::coach::{Onward, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::Fact;
use crate::trainer::id::RunId;
use crate::trainer::links::{open_link, run_code};
use crate::trainer::run::testing::{aloud, asked, questions};
use crate::trainer::run::{Action, FormatKind, Phase};
use crate::trainer::settings::{Answering, Level, Settings};
use crate::trainer::testing::{Phone, Tab};

fn started(exercise: ExerciseKind, format: FormatKind) -> (Tab, RunId) {
    let mut tab = Phone::new().open();
    tab.update(Event::ChangeSettings(Settings::default().with_level(Level::Standard)));
    let id = tab.start(aloud(exercise, format));
    (tab, id)
}

/// Marks an answer for each of these, and moves on from it.
fn call(tab: &mut Tab, id: RunId, rights: impl IntoIterator<Item = bool>) {
    for right in rights {
        for action in [Action::Check, Action::Mark { right }, Action::Next] {
            tab.send(id, action);
        }
    }
}

#[test]
fn the_time_stops_at_the_first_tap_and_outlasts_leaving_a_reload_and_a_second_tab() {
    let (mut tab, id) = started(ExerciseKind::Payment, FormatKind::Ten);
    let mut other = tab.phone.open();
    other.send(id, Action::Shown);
    tab.steady += 2000;
    tab.send(id, Action::Check);
    other.steady += 60_000;
    other.send(id, Action::Check);
    tab.leave();

    let mut reloaded = tab.phone.open();
    assert_eq!(reloaded.store().paused_runs().count(), 1);
    reloaded.declare(id, true);
    reloaded.send(id, Action::Reveal);
    assert!(matches!(reloaded.run(id).run.phase(), Phase::Checking(_)));
    reloaded.send(id, Action::Mark { right: true });
    other.send(id, Action::Mark { right: false });
    let markings = Vec::from_iter(other.run(id).run.markings().map(|it| (it.right, it.time, it.reaction)));
    assert_eq!(markings, [(true, 3000, Some(3000))]);
}

#[test]
fn nothing_is_marked_before_it_is_shown_and_a_typed_run_shows_nothing() {
    let (mut tab, id) = started(ExerciseKind::Payment, FormatKind::Ten);
    tab.send(id, Action::Mark { right: true });
    tab.declare(id, true);
    assert!(!tab.run(id).run.is_begun());
    let typed = tab.start(RunSource::TEN_HANDS);
    tab.send(typed, Action::Check);
    assert!(!tab.run(typed).run.is_begun());
}

#[test]
fn every_exercise_with_one_answer_can_be_said_and_a_miss_names_no_slip() {
    for &exercise in ExerciseKind::ALL.iter().filter(|it| it.can_be_said()) {
        let (mut tab, id) = started(exercise, FormatKind::Ten);
        call(&mut tab, id, (0..10).map(|place| place % 2 == 0));
        let (saved, learner) = (tab.phone.open().run(id), tab.store().learner());
        assert_eq!((saved.run.phase(), saved.run.right_count()), (Phase::Result, 5), "{exercise:?}");
        for answer in saved.run.observations() {
            assert_eq!(
                (answer.grade.right, answer.terms.answering),
                (answer.marking.right, Answering::Aloud)
            );
            assert!(answer.grade.slips().is_empty(), "{exercise:?}");
        }
        assert!(learner.weaknesses().is_empty() && learner.commonest_slip(&saved.run).is_none());
    }
}

#[test]
fn the_price_of_a_hand_that_was_missed_comes_back_in_the_review() {
    let (mut tab, id) = started(ExerciseKind::Payment, FormatKind::Ten);
    let price = Fact::price_of(&asked(&tab.run(id).run));
    call(&mut tab, id, [false]);
    assert_eq!(tab.store().learner().unmended(), [price]);
    let review = tab.start(RunSource::Review);
    assert!(questions(&tab.run(review).run).any(|question| Fact::price_of(question) == price));
}

#[test]
fn a_sprints_clock_waits_while_the_answer_is_shown_and_survival_ends_with_the_third_miss() {
    let (mut tab, id) = started(ExerciseKind::Table, FormatKind::Sprint);
    tab.send(id, Action::Check);
    tab.steady += 600_000;
    tab.update(Event::Wake);
    assert_eq!(tab.run(id).run.time_left(tab.steady), Some(59_000));

    let (mut tab, id) = started(ExerciseKind::Dora, FormatKind::Survival);
    call(&mut tab, id, [true; 12].into_iter().chain([false; 3]));
    assert_eq!((tab.run(id).run.phase(), tab.run(id).run.score()), (Phase::Result, 12));
}

#[test]
fn a_test_and_an_exercise_in_stages_are_typed() {
    for (exercise, format) in
        [(ExerciseKind::Payment, FormatKind::Test), (ExerciseKind::Steps, FormatKind::Ten)]
    {
        let (tab, id) = started(exercise, format);
        assert_eq!(tab.run(id).run.config().answering, Answering::Typed);
    }
}

#[test]
fn again_a_retry_and_a_link_are_said_too_and_the_best_is_kept_apart() {
    let (mut tab, id) = started(ExerciseKind::Payment, FormatKind::Ten);
    call(&mut tab, id, (0..10).map(|place| place > 0));
    let saved = tab.run(id);
    assert_eq!(saved.source.again(&saved.run), Onward::Again(saved.source.clone()));
    let linked = open_link(&run_code(&saved.run, None).unwrap(), &Engine).map(|linked| linked.run).unwrap();
    let retry = saved.run.retry(&[0]).unwrap();
    assert_eq!([&linked, &retry].map(|run| run.config().answering), [Answering::Aloud; 2]);

    let typed = tab.start(RunSource::TEN_HANDS);
    let bests = [id, typed].map(|id| tab.store().achievements().best(tab.run(id).run.config()));
    assert_eq!(bests, [Some(saved.run.score()), None]);
}
