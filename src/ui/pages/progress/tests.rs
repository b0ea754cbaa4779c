use crate::trainer::coach::RunSource;
use crate::trainer::testing::{Phone, of_ten};
use crate::ui::testing::Harness;

fn page_after(runs: usize) -> String {
    let mut tab = Phone::new().open();
    for _ in 0..runs {
        tab.play(RunSource::TEN_HANDS, of_ten(8));
    }
    Harness::default().tab(tab.phone.open()).at("#/progress").render_page()
}

#[test]
fn the_map_comes_first_then_weak_points_trends_and_past_runs() {
    let page = page_after(2);
    let places = ["mastery-map", "Weak points", "Trends", "Past runs"].map(|part| page.find(part).unwrap());
    assert!(places.is_sorted());
}

#[test]
fn there_is_no_chart_of_one_point_and_no_empty_section() {
    assert_eq!([1, 2].map(|runs| page_after(runs).matches("<polyline").count()), [0, 2]);
    assert_eq!(page_after(0).matches("<section").count(), 1);
}
