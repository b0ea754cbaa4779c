mod cards;
mod flow;
pub(crate) mod learner;
mod taught;

use super::Lesson;

fn lesson(id: &str) -> Lesson {
    Lesson::from_id(id).unwrap()
}

#[track_caller]
fn expect_none(problems: Vec<String>) {
    assert!(problems.is_empty(), "\n{}\n", problems.join("\n"));
}
