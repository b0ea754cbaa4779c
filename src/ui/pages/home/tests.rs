use crate::trainer::coach::{Daily, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::FormatKind;
use crate::trainer::run::testing::{chosen, ten_of};
use crate::trainer::testing::Phone;
use crate::ui::testing::Harness;

#[test]
fn a_new_player_may_learn_or_play_at_once() {
    let page = Harness::default().render_page();
    for expected in [r#"data-action="learn""#, r#"data-action="start""#, "3900"] {
        assert_eq!(page.matches(expected).count(), 1, "{expected}");
    }
}

#[test]
fn the_three_latest_paused_runs_are_offered_by_name() {
    let mut tab = Phone::new().open();
    tab.play(ten_of(ExerciseKind::Table), [true]);
    tab.play(RunSource::Daily(Daily(20_812)), [true, true]);
    tab.play(ten_of(ExerciseKind::Call), [true]);
    tab.play(RunSource::TEN_HANDS, [true, false, true]);
    let page = Harness::default().tab(tab.phone.open()).render_page();
    assert_eq!(page.matches(r#"data-action="resume""#).count(), 3);
    assert_eq!(page.matches("button primary").count(), 1);
    for expected in ["Resume: Daily ten", "Resume: Check the call", "Paused at 4 of 10"] {
        assert!(page.contains(expected), "{expected}");
    }
    assert!(!page.contains("Resume: Score table"));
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
