use crate::mahjong::Preset;
use crate::trainer::Event;
use crate::trainer::coach::RunSource;
use crate::trainer::run::testing::settings;
use crate::trainer::settings::Level;
use crate::trainer::testing::{Phone, of_ten};
use crate::ui::testing::{Harness, words};

fn page_after(runs: usize, level: Level) -> String {
    let mut tab = Phone::new().open();
    tab.update(Event::ChangeSettings(settings(Preset::Basic, level)));
    for _ in 0..runs {
        tab.play(RunSource::TEN_HANDS, of_ten(8));
        tab.phone.clock.update(|clock| clock + 3600);
    }
    Harness::default().tab(tab.phone.open()).at("#/progress").render_page()
}

#[test]
fn the_pace_comes_first_then_the_table_and_the_costs_and_the_rest_is_folded() {
    let page = page_after(2, Level::Standard);
    let parts = ["data-pace", "80% right", "mastery-map", "What costs you most", "Past runs", "By fu"];
    assert!(parts.map(|part| page.find(part).unwrap()).is_sorted());
    let folded = page.find("data-fold").unwrap();
    assert!(!page.contains(r#"aria-expanded="true""#) && page.find("topic-bar").unwrap() > folded);
}

#[test]
fn there_is_no_trend_from_fewer_than_five_points() {
    assert_eq!(
        [4, 5].map(|runs| page_after(runs, Level::Standard).matches("Pace over time · ").count()),
        [0, 1]
    );
}

#[test]
fn a_new_player_sees_a_sentence_and_a_button_and_one_with_hints_no_pace_or_grid() {
    let page = page_after(0, Level::Intro);
    assert_eq!(
        ["<p", "<button", "<section"]
            .map(|tag| page.matches(&format!("{tag} ")).count() + page.matches(&format!("{tag}>")).count()),
        [1, 1, 0]
    );
    let page = page_after(2, Level::Intro);
    assert!(
        !page.contains("data-pace") && !page.contains("<table") && words(&page).contains("without hints")
    );
}
