use crate::text::Text;
use crate::trainer::coach::{Daily, RunSource};
use crate::trainer::course::Lesson;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::testing::{chosen, ten_of};
use crate::trainer::run::{Action, FormatKind};
use crate::trainer::testing::{Phone, of_ten};
use crate::ui::testing::{Harness, words};

#[test]
fn the_two_latest_paused_runs_are_offered_by_name() {
    let mut tab = Phone::new().open();
    tab.play(ten_of(ExerciseKind::Table), [true]);
    tab.play(RunSource::Daily(Daily(20_812)), [true, true]);
    tab.play(ten_of(ExerciseKind::Call), [true]);
    tab.play(RunSource::TEN_HANDS, [true, false, true]);
    let page = Harness::default().tab(tab.phone.open()).render_page();
    assert_eq!(page.matches(r#"data-action="resume""#).count(), 2);
    assert_eq!(page.matches("button primary").count(), 1);
    for expected in ["Resume: Check the call", "Paused at 4 of 10"] {
        assert!(page.contains(expected), "{expected}");
    }
    assert!(!page.contains("Resume: Daily ten"));
}

#[test]
fn a_run_that_was_left_on_its_last_feedback_is_a_result_and_not_paused() {
    let survival = chosen(ExerciseKind::Payment, FormatKind::Survival);
    for (source, answers) in [(survival, 3), (RunSource::TEN_HANDS, 10)] {
        let mut tab = Phone::new().open();
        let id = tab.start(source);
        tab.answer(id, vec![false; answers - 1]);
        tab.declare(id, false);
        tab.leave();
        let reopened = tab.phone.open();
        assert_eq!(reopened.store().finished_runs().count(), 1);
        assert!(!Harness::default().tab(reopened).render_page().contains("Paused"));
    }
}

#[test]
fn a_paused_lesson_is_listed_once_under_one_headline_and_over_one_main_button() {
    let mut tab = Phone::new().open();
    let id = tab.start(RunSource::Lesson(Lesson::FIRST));
    while tab.run(id).run.card().is_some() {
        tab.send(id, Action::Next);
    }
    tab.answer(id, [true]);
    tab.leave();
    let page = Harness::default().tab(tab.phone.open()).render_page();
    let lesson = Text::english().lesson(Lesson::FIRST);
    for once in [
        lesson.as_str(),
        "Paused at",
        r#"data-action="resume""#,
        "button primary",
        "<h2",
        r#"data-action="today""#,
    ] {
        assert_eq!(page.matches(once).count(), 1, "{once} in {page}");
    }
}

#[test]
fn a_scorer_is_led_by_their_pace_with_the_share_right_and_a_goal() {
    let mut tab = Phone::new().open();
    tab.play(RunSource::Daily(Daily(20_812)), of_ten(9));
    let page = Harness::default().tab(tab.phone.open()).render_page();
    assert_eq!(page.matches("data-pace").count(), 1);
    let said = words(&page);
    assert!(said.contains("s a hand 90% right · next goal") && !said.contains("lesson"), "{said}");
}

#[test]
fn a_learner_is_led_by_their_share_with_what_each_lesson_adds_and_a_way_to_win_back_misses() {
    let mut tab = Phone::new().open();
    for lesson in Lesson::all().take(2) {
        let id = tab.start(RunSource::Lesson(lesson));
        while !tab.run(id).is_finished() {
            if tab.run(id).run.card().is_none() {
                tab.declare(id, true);
            }
            tab.send(id, Action::Next);
        }
    }
    let page = Harness::default().tab(tab.phone.open()).render_page();
    let counts = ["data-covered", r#"class="gain""#, "Only what you can price", "A review"];
    assert_eq!(counts.map(|it| page.matches(it).count()), [1, 1, 1, 0]);

    tab.play(RunSource::KnownHands, [false; 20]);
    let page = Harness::default().tab(tab.phone.open()).render_page();
    assert!(page.contains(r#"data-action="review""#), "{}", words(&page));
}
