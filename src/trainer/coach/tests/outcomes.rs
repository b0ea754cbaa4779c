use crate::hands::dealing::{Question, Services, Tag};
use crate::hands::slips::Slip;
use crate::mahjong::{Players, Preset};
use crate::scoring::Winner;
use crate::trainer::coach::{
    Challenge, Cost, Daily, Drill, Harder, Onward, Player, RunSource, Standing, WinsInPlay, time_gained,
};
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::{Taught, Topic};
use crate::trainer::learner::Learner;
use crate::trainer::run::Run;
use crate::trainer::run::testing::TODAY;
use crate::trainer::run::testing::*;
use crate::trainer::settings::{FormatKind, Level, Settings};

fn with_right(source: &RunSource, level: Level, right: usize) -> Run {
    play_with(
        dealt(source, Settings::default().with_level(level), 1),
        &mut Learner::default(),
        TODAY,
        |run| {
            keys_for(rightly(&asked(run)).map(|points| if run.place() < right { points } else { 5 * points }))
        },
    )
}

#[test]
fn under_four_of_ten_points_to_a_lesson() {
    let review = |right| {
        let run = with_right(&RunSource::TEN_HANDS, Level::Intro, right);
        (
            RunSource::TEN_HANDS.standing(&run),
            Onward::of(&RunSource::TEN_HANDS, &run, &Passed::default(), &Taught::Everything, Players::Four),
        )
    };
    assert_eq!(review(3), (Standing::Poor, Onward::Learn(Lesson::FIRST)));
    assert_eq!(review(4), (Standing::Mixed, Onward::Again(RunSource::TEN_HANDS)));
    assert_eq!([review(9).0, review(10).0], [Standing::Good; 2]);
}

#[test]
fn a_result_is_compared_only_with_runs_like_it() {
    let ten = RunSource::TEN_HANDS;
    let run = |preset, level, seed, time| {
        play_at(dealt(&ten, settings(preset, level), seed), &mut Learner::default(), TODAY, |_| (time, true))
    };
    let earlier = [
        run(Preset::Basic, Level::Intro, 1, 1000),
        run(Preset::Tenhou, Level::Standard, 2, 9000),
        run(Preset::Basic, Level::Standard, 3, 4200),
    ];
    let gained = |level| {
        time_gained((&ten, &run(Preset::Basic, level, 4, 3400)), earlier.iter().map(|run| (&ten, run)))
    };
    assert_eq!([gained(Level::Standard), gained(Level::Intermediate)], [Some(800), None]);
}

#[test]
fn a_run_of_easy_hands_is_no_faster_like_for_like() {
    let ten = RunSource::TEN_HANDS;
    let hands = Vec::from_iter((0..5).flat_map(|seed| crate::hands::testing::hands(Preset::Basic, seed)));
    let is_easy = |hand: &Question| !hand.scored().needs_fu();
    let played = |hands: &[Question]| {
        play_at(run_of(Level::Standard, hands), &mut Learner::default(), TODAY, |place| {
            (if is_easy(&hands[place]) { 2000 } else { 6000 }, true)
        })
    };
    let (usual, easy) =
        (played(&hands), played(&Vec::from_iter(hands.iter().filter(|hand| is_easy(hand)).cloned())));
    assert_eq!([usual.pace(), easy.pace()], [Some(6000), Some(2000)]);
    assert_eq!(time_gained((&ten, &easy), [(&ten, &usual)]), Some(0));
}

#[test]
fn nine_in_ten_lead_to_the_next_harder_thing() {
    let after = |source: &RunSource, level, right| {
        let challenge = Challenge::after(
            source,
            &with_right(source, level, right),
            Settings::default().with_level(level),
        )?;
        dealt(&challenge.source, challenge.settings, 1);
        Some((challenge.harder, challenge.settings.difficulty.level()?))
    };
    let (ten, daily) = (RunSource::TEN_HANDS, RunSource::Daily(Daily(1)));
    assert_eq!(after(&ten, Level::Intro, 8), None);
    assert_eq!(after(&ten, Level::Intro, 9), Some((Harder::Level(Level::Intermediate), Level::Intermediate)));
    assert_eq!(after(&ten, Level::Intermediate, 10), Some((Harder::Level(Level::Standard), Level::Standard)));
    assert_eq!(after(&ten, Level::Standard, 10), Some((Harder::Format(FormatKind::Sprint), Level::Standard)));
    assert_eq!(
        after(&ten_of(ExerciseKind::Table), Level::Intro, 10),
        Some((Harder::WholeHands, Level::Intro))
    );
    assert_eq!(after(&daily, Level::Intro, 10), Some((Harder::Level(Level::Standard), Level::Standard)));
}

#[test]
fn costs_are_ranked_by_how_often_they_come_in_play() {
    let (mut learner, tenhou) = (Learner::default(), settings(Preset::Tenhou, Level::Standard));
    // Seven pairs stall longest, but a non-dealer's tsumo is many times as common. A miss costs more than a stall.
    let (pairs, tsumo) = (Topic::Tag(Tag::SevenPairs), Topic::Winner(Winner::ALL[1]));
    let slip = Topic::Slip(Slip::Kiriage);
    let drills = [pairs, slip].map(|topic| RunSource::Drill(Drill::Hands(topic)));
    for (seed, source) in (0..).zip(std::iter::repeat_n(RunSource::TEN_HANDS, 8).chain(drills)) {
        play_timed((dealt(&source, tenhou, seed), source.occasion()), &mut learner, TODAY, |run| {
            let (question, features) = (asked(run), run.current().features().unwrap());
            let time = 3000 + 10_000 * u64::from(features.has(pairs)) + 9000 * u64::from(features.has(tsumo));
            (time, keys_for(slipped(Slip::Kiriage, &question).unwrap_or(rightly(&question))))
        });
    }
    let player = Player {
        services: &Services::standard(),
        passed: &Passed::default(),
        in_play: &WinsInPlay::default(),
        settings: tenhou,
        learner: &learner,
        now: TODAY,
    };
    let ranked = Vec::from_iter(Cost::ranked(player).into_iter().map(Cost::topic));
    assert_eq!((ranked[0], ranked.last(), ranked.contains(&slip)), (tsumo, Some(&pairs), true), "{ranked:?}");
}
