use yew::prelude::*;

use super::LearnPage;
use crate::trainer::course::Lesson;
use crate::trainer::links::RunLink;
use crate::trainer::run::Action;
use crate::trainer::testing::Phone;
use crate::ui::testing::{Harness, render};

#[test]
fn the_tab_lists_every_lesson_in_order_also_inside_folded_units() {
    let page = render(|| html! { <LearnPage /> });
    let listed = page.split("data-lesson=\"").skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(Lesson::all().map(Lesson::id)));
}

/// The actions on a new player's screen in a lesson, at its first card or at its first question.
fn actions(lesson: Lesson, at_question: bool, query: &str) -> Vec<String> {
    let mut tab = Phone::new().open();
    let id = tab.visit(&RunLink::Lesson(lesson.id().to_owned()));
    while at_question && tab.run(id).run.card().is_some() {
        tab.send(id, Action::Next);
    }
    let page = Harness::default().tab(tab).at(&format!("#/run/{id}{query}")).render_page();
    let actions = page.split("data-action=\"").skip(1).filter_map(|rest| rest.split('"').next());
    actions.map(str::to_owned).collect()
}

#[test]
fn only_the_first_card_of_the_course_offers_placement_and_the_tiles() {
    assert_eq!(actions(Lesson::FIRST, false, ""), ["leave", "place", "tiles", "next"]);
    assert_eq!(actions(Lesson::all().nth(1).unwrap(), false, ""), ["leave", "next"]);
}

#[test]
fn the_cards_cover_a_question_of_a_lesson_but_not_of_a_test() {
    assert_eq!(actions(Lesson::FIRST, true, ""), ["leave", "cards", "reveal"]);
    assert_eq!(actions(Lesson::FIRST, true, "?cards=true")[0], "close");
    assert_eq!(actions(Lesson::FIRST.unit().test(), true, "?cards=true"), ["leave", "reveal"]);
}
