use crate::trainer::coach::{Onward, Past, RunSource, Standing};
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::facts::Taught;
use crate::trainer::learner::Learner;
use crate::trainer::run::Run;
use crate::trainer::run::testing::TODAY;
use crate::trainer::run::testing::*;
use crate::trainer::settings::{Level, Settings};

fn with_right(source: &RunSource, level: Level, right: usize) -> Run {
    play_with(
        dealt(source, Settings::default().with_level(level), 1),
        &mut Learner::default(),
        TODAY,
        |run| keys_for(rightly(&asked(run)).map(|points| points + u32::from(run.place() >= right))),
    )
}

#[test]
fn under_four_of_ten_points_to_a_lesson() {
    let review = |right| {
        let run = with_right(&RunSource::TEN_HANDS, Level::Intro, right);
        (
            RunSource::TEN_HANDS.standing(&run),
            Onward::of(&RunSource::TEN_HANDS, &run, &Passed::default(), &Taught::Everything),
        )
    };
    assert_eq!(review(3), (Standing::Poor, Onward::Learn(Lesson::FIRST)));
    assert_eq!(review(4), (Standing::Mixed, Onward::Again(RunSource::TEN_HANDS)));
    assert_eq!([review(9).0, review(10).0], [Standing::Good, Standing::Perfect]);
}

#[test]
fn a_result_is_compared_only_with_runs_like_it() {
    let run = |level, right| with_right(&RunSource::TEN_HANDS, level, right);
    let earlier = [run(Level::Intro, 10), run(Level::Standard, 4), run(Level::Standard, 7)];
    assert_eq!(
        Past::before(&run(Level::Standard, 9), &earlier),
        Some(Past { percent_right: 55, time: 5000 })
    );
    assert_eq!(Past::before(&run(Level::Intermediate, 9), &earlier), None);
}
