use yew::prelude::*;

use super::RunResult;
use crate::trainer::Event;
use crate::trainer::coach::{Daily, RunSource};
use crate::trainer::exercises::{ExerciseKind, Input};
use crate::trainer::run::testing::{asked, chosen, questions, ten_of};
use crate::trainer::run::{Action, FormatKind};
use crate::trainer::testing::{Phone, of_ten};
use crate::ui::testing::{Harness, words};

/// The result of the last of several runs, with so many right in each.
fn result_after(source: &RunSource, rights: &[usize]) -> String {
    let mut tab = Phone::new().open();
    let ids: Vec<_> = rights.iter().map(|&right| tab.play(source.clone(), of_ten(right))).collect();
    let saved = tab.run(*ids.last().unwrap());
    Harness::default().tab(tab.phone.open()).render(|| html! { <RunResult {saved} /> })
}

#[test]
fn a_poor_run_is_no_new_best_and_points_to_a_lesson() {
    let page = result_after(&RunSource::TEN_HANDS, &[1, 3]);
    assert!(!page.contains("new best") && page.contains("Take a lesson"));
    assert_eq!(page.matches("review-row").count(), 7);
}

#[test]
fn a_better_run_is_a_new_best_and_is_set_beside_the_earlier_ones() {
    let page = result_after(&RunSource::TEN_HANDS, &[5, 7, 9]);
    assert!(page.contains("A new best") && page.contains("before, like for like"), "{page}");
    assert!(page.contains("Send your result"));
}

#[test]
fn a_test_announces_a_new_best_beside_its_pass() {
    let test = chosen(ExerciseKind::Payment, FormatKind::Test);
    let page_after = |rights: [usize; 2]| {
        let mut tab = Phone::new().open();
        let [_, last] = rights.map(|right| tab.play(test.clone(), (0..20).map(|place| place < right)));
        let saved = tab.run(last);
        Harness::default().tab(tab.phone.open()).render(|| html! { <RunResult {saved} /> })
    };
    let page = page_after([16, 18]);
    assert!(["Passed", "A new best: it was 16."].iter().all(|words| page.contains(words)), "{page}");
    assert!(!page_after([18, 16]).contains("new best"));
}

#[test]
fn a_daily_result_has_its_own_date() {
    assert!(result_after(&RunSource::Daily(Daily(20_811)), &[9]).contains("day 20811"));
}

#[test]
fn a_result_has_a_bar_for_each_hand_and_lists_and_retries_the_missed_and_the_slow() {
    let mut tab = Phone::new().open();
    let id = tab.start(RunSource::TEN_HANDS);
    for place in 0..10 {
        tab.steady += if matches!(place, 1 | 7) { 30_000 } else { 0 };
        tab.answer(id, [place != 4]);
    }
    let saved = tab.run(id);
    let page =
        Harness::default().tab(tab.phone.open()).render(|| html! { <RunResult saved={saved.clone()} /> });
    assert_eq!(
        ["data-pace", "data-seconds", "review-row", "Retry 3", " points"]
            .map(|part| page.matches(part).count()),
        [1, 10, 3, 1, 1]
    );
    let rows = ["Question 2, right but slow", "Question 5, missed", "Question 8, right but slow"];
    assert!(rows.map(|row| page.rfind(row).unwrap()).is_sorted());

    tab.update(Event::Retry);
    let retried = Vec::from_iter(questions(&tab.on_screen().unwrap().run).cloned());
    assert_eq!(retried, [1, 4, 7].map(|place| saved.run.turns()[place].task.question().unwrap().clone()));
}

#[test]
fn a_row_sets_the_han_that_were_said_beside_the_right_han() {
    let mut tab = Phone::new().open();
    let id = tab.start(ten_of(ExerciseKind::Steps));
    let mut expected = Vec::new();
    while !tab.run(id).is_finished() {
        let scored = asked(&tab.run(id).run).scored().clone();
        let (right, wrong) = (scored.han().min(13), if scored.han() == 1 { 2 } else { 1 });
        expected.extend((right < 13).then(|| format!("{right} han you said {wrong} han")));
        while tab.run(id).run.current().task.stage() == 0 {
            tab.send(id, Action::Reveal);
        }
        tab.send(id, Action::Input(Input::Choose(wrong)));
        tab.send(id, Action::Input(Input::Choose(scored.fu().into())));
        tab.answer(id, [true]);
    }
    let saved = tab.run(id);
    let said = words(&Harness::default().tab(tab.phone.open()).render(|| html! { <RunResult {saved} /> }));
    assert!(expected.len() > 7 && expected.iter().all(|row| said.contains(row)), "{said}");
}
