mod feedback;
mod first_module;
mod formats;
mod links;
mod player;
mod question;
mod reloads;

use crate::named::Named;
use crate::trainer::exercises::ExerciseKind;
use crate::ui::testing::Harness;

fn page_at(address: &str) -> String {
    Harness::default().at(address).render_page()
}

#[test]
fn an_address_opens_straight_on_a_question() {
    let html = page_at("#/play?rules=tenhou&level=standard&seed=1");
    assert_eq!(html.matches("data-screen=").count(), 1);
    for expected in
        ["data-screen=\"question\"", "data-ask=\"payment\"", "data-action=\"reveal\"", "Tenhou rules", "1/10"]
    {
        assert!(html.contains(expected), "no {expected} in {html}");
    }
    for key in ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "00", "back", "ok"] {
        assert_eq!(html.matches(&format!("data-key=\"{key}\"")).count(), 1, "{key}");
    }
}

#[test]
fn an_unanswered_hand_has_no_details() {
    assert_eq!(page_at("#/play?seed=1&hand=1"), page_at("#/play?seed=1"));
}

#[test]
fn a_test_gives_no_help_and_shows_its_clock() {
    let html = page_at("#/play?format=test&seed=1");
    assert!(html.contains("role=\"timer\"") && html.contains("1/20"), "{html}");
    assert!(!html.contains("data-hint") && !html.contains("reveal") && !html.contains("bonus"), "{html}");
}

#[test]
fn no_term_opens_its_card_in_a_test_of_any_exercise() {
    assert!(page_at("#/play?seed=1").contains(r#"class="term""#));
    for exercise in ExerciseKind::ALL {
        let html = page_at(&format!("#/play?rules=tenhou&format=test&seed=1&exercise={}", exercise.name()));
        assert!(html.contains("1/20") && !html.contains(r#"class="term""#), "{html}");
    }
}

#[test]
fn survival_shows_its_lives() {
    assert!(page_at("#/play?format=survival&seed=1").contains("Lives: 3"));
}
