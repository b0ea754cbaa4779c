use yew::prelude::*;

use super::LearnPage;
use crate::trainer::course::Lesson;
use crate::ui::testing::render;

#[test]
fn the_tab_lists_every_lesson_in_order_also_inside_folded_units() {
    let page = render(|| html! { <LearnPage /> });
    let listed = page.split("data-lesson=\"").skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(Lesson::all().map(Lesson::id)));
}
