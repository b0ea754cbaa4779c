use super::*;
use crate::trainer::coach::Daily;
use crate::trainer::run::FormatKind;
use crate::trainer::settings::{Subject, Themes};
use crate::trainer::testing::{Phone, of_ten};
use crate::ui::testing::{Harness, TODAY, words};

fn page(settings: Settings) -> String {
    Harness::default().settings(settings).at("#/practice").render_page()
}

/// The first button with this attribute, from the attribute on.
fn button<'a>(page: &'a str, attribute: &str) -> &'a str {
    let (_, rest) = page.split_once(attribute).unwrap();
    rest.split_once("</button>").unwrap().0
}

#[test]
fn play_comes_first_and_no_option_is_shown() {
    let page = page(Settings::default());
    assert!(words(&page).contains("Whole hands Ten · Typed Play Options Say it"), "{page}");
    assert!(!page.contains("aria-pressed") && !page.contains(r#"aria-expanded="true""#));
}

#[test]
fn every_exercise_has_one_row() {
    let page = page(Settings::default());
    for kind in ExerciseKind::ALL {
        assert_eq!(page.matches(&format!(r#"data-exercise="{}""#, kind.name())).count(), 1, "{kind:?}");
    }
}

#[test]
fn the_options_are_named_beside_play_and_each_row_says_how_they_apply() {
    let themes = Themes { dealer: true, subject: Some(Subject::Row(40)), ..Themes::default() };
    let page = page(Settings {
        format: FormatKind::Sprint,
        answering: Answering::Aloud,
        themes,
        ..Settings::default()
    });
    assert!(words(&page).contains("Sprint · 180 s · Say it · Dealer · 40 fu Reset Play"), "{page}");
    assert!(button(&page, r#"data-exercise="table""#).contains("Sprint · 60 s · Say it"));
    assert!(button(&page, r#"data-exercise="steps""#).contains("Typed"));
    // The row of the table is the answer.
    assert!(button(&page, r#"data-exercise="fu""#).contains("disabled"));
}

#[test]
fn a_test_is_typed_but_the_row_for_say_it_still_says_it() {
    let page =
        page(Settings { format: FormatKind::Test, answering: Answering::Aloud, ..Settings::default() });
    assert!(words(&page).contains("Test · 30 s each · Typed Reset"), "{page}");
    assert!(button(&page, r#"data-action="say-it""#).contains("Ten · Say it"));
}

#[test]
fn a_best_stands_by_the_run_that_set_it_and_the_daily_shows_todays_result() {
    let mut tab = Phone::new().open();
    tab.play(RunSource::TEN_HANDS, of_ten(10));
    tab.play(RunSource::Daily(Daily(TODAY)), of_ten(7));
    let page = Harness::default().tab(tab).at("#/practice").render_page();
    assert!(page.contains("Ten · Typed · Best "), "{page}");
    assert!(!button(&page, r#"data-action="say-it""#).contains("Best"));
    assert!(button(&page, r#"data-action="daily""#).contains("Today: 7 of 10 right"), "{page}");
}
