use enumset::EnumSet;

use crate::hands::dealing::{Question, is_as_asked};
use crate::hands::slips::Slip;
use crate::mahjong::{Players, Preset, Switch};
use crate::named::Named;
use crate::scoring::{Engine, Yaku};
use crate::trainer::coach::{Daily, Drill, RunSource};
use crate::trainer::exercises::{ExerciseKind, Input, Key};
use crate::trainer::facts::{Features, Taught, Topic, TopicGroup};
use crate::trainer::learner::Learner;
use crate::trainer::run::testing::*;
use crate::trainer::run::testing::{TODAY, settings};
use crate::trainer::run::{Action, Phase, Run};
use crate::trainer::settings::{Hint, Level, Settings};

#[test]
fn a_drill_moves_the_bar_or_cell_that_started_it_by_seven_answers() {
    for (preset, level) in [(Preset::Basic, Level::Intro), (Preset::MLeague, Level::Expert)] {
        let mut topics: Vec<Topic> = prices(preset.rules().scoring()).collect();
        topics.extend(
            TopicGroup::ALL.iter().flat_map(|group| group.topics()).filter(|it| it.shows_in_whole_hands()),
        );
        for (seed, topic) in (0..).zip(topics) {
            let run = dealt(&RunSource::Drill(Drill::Hands(topic)), settings(preset, level), seed);
            let needs_three = !topic.spec().occurs_with(Players::Four);
            assert_eq!(run.config().rules, preset.rules().with(Switch::ThreePlayers, needs_three));
            // Wrong answers move it too.
            for factor in [1, 2] {
                let mut learner = Learner::default();
                play(run.clone(), &mut learner, TODAY, |question| {
                    rightly(question).map(|points| points * factor)
                });
                // A miss in the counting never gets as far as the price.
                if factor > 1 && matches!(topic, Topic::Price(..)) {
                    continue;
                }
                let figure = learner.on(topic).count;
                assert!(figure >= 7, "{topic} under {preset:?} moved by {figure}");
            }
        }
    }
}

#[test]
fn a_slip_of_sight_is_named_and_its_bar_starts_a_drill_that_moves_it() {
    for slip in [Slip::YakuGranted, Slip::WaitOverlooked, Slip::WaitInvented] {
        let mut run = dealt(&RunSource::Drill(Drill::Hands(Topic::Slip(slip))), Settings::default(), 1);
        let mut learner = Learner::default();
        // Every yaku on offer, or the 1 man for the only wait.
        let picks = if slip == Slip::YakuGranted { 9 } else { 1 };
        let mut clock = (0..).step_by(1000);
        let mut step = |run: &mut Run, event| send(run, event, clock.next().unwrap());
        step(&mut run, Action::Shown);
        while run.phase() != Phase::Result {
            for input in (0..picks).map(Input::Choose).chain([Input::Confirm]) {
                step(&mut run, Action::Input(input));
            }
            while run.phase() != Phase::Feedback {
                step(&mut run, Action::Input(Input::Key(Key::Digit(1))));
                step(&mut run, Action::Input(Input::Confirm));
            }
            learner.add(&run.observations().last().unwrap());
            step(&mut run, Action::Next);
        }
        let named = run.turns().iter().filter(|turn| turn.grade().slips().contains(&slip)).count();
        assert!(named >= 7 && learner.on(Topic::Slip(slip)).count >= 7, "{slip:?} was named {named} times");
    }
}

#[test]
fn a_drill_drops_the_hints_that_would_do_its_work() {
    let hints = |slip| {
        let run = dealt(
            &RunSource::Drill(Drill::Hands(Topic::Slip(slip))),
            settings(Preset::Basic, Level::Intro),
            1,
        );
        run.config().difficulty.hints
    };
    assert_eq!(hints(Slip::DoraMissed), EnumSet::only(Hint::Yaku) | Hint::Fu);
    assert_eq!(hints(Slip::PairFu), EnumSet::all() - Hint::Fu);
    assert_eq!(hints(Slip::Kiriage), EnumSet::all());
}

#[test]
fn the_daily_run_depends_on_the_date_alone() {
    let daily = |day, settings, seed| dealt(&RunSource::Daily(Daily(day)), settings, seed);
    let mine = daily(20_812, Settings::default(), 1);
    assert_eq!(mine, daily(20_812, settings(Preset::Ema, Level::Expert), 2));
    assert_ne!(mine.turns(), daily(20_813, Settings::default(), 1).turns());
    assert_eq!(
        (mine.config().rules, mine.config().difficulty),
        (Preset::Basic.rules(), Level::Standard.difficulty())
    );
}

#[test]
fn hands_like_one_share_its_yaku_or_its_row() {
    let settings = Settings::default().with_rules(Preset::Basic.rules().with(Switch::Kuitan, false));
    for &yaku in Yaku::ALL {
        let example = crate::hands::typed::yaku_example(&Engine, yaku, settings.rules.scoring()).unwrap();
        let run = dealt(&Drill::like(&example, &Taught::Everything).unwrap(), settings, 1);
        let alike = |question: &Question| {
            let (theirs, ours) = (question.scored(), example.scored());
            !theirs.yaku_set().is_disjoint(ours.yaku_set())
                || (theirs.limit() == ours.limit() && (ours.limit().is_some() || theirs.fu() == ours.fu()))
        };
        assert!(count(&run, alike) >= 3, "{yaku:?}");
    }
}

#[test]
fn every_weakness_deals_in_its_smallest_exercise_on_hands_that_test_it() {
    let yaku = Yaku::ALL.iter().copied().filter(|yaku| !matches!(yaku, Yaku::Tenhou | Yaku::Chiihou));
    let topics =
        TopicGroup::Slips.topics().into_iter().filter(|it| !it.needs_no_hand()).chain(yaku.map(Topic::Yaku));
    for ((seed, topic), &preset) in (0..).zip(topics).zip([Preset::Basic, Preset::Tenhou].iter().cycle()) {
        let run = dealt(&RunSource::Drill(Drill::Step(topic)), settings(preset, Level::Intro), seed);
        let on_topic = count(&run, |question| is_as_asked(&topic.spec(), question));
        assert!(on_topic >= 7, "{topic} under {preset:?}: {on_topic}");
    }
}

#[test]
fn a_drill_seats_the_players_that_its_hands_need() {
    let drills = [
        (Topic::Slip(Slip::KitaMissed), Preset::Tenhou, Players::Three),
        (Topic::Slip(Slip::HonbaOfFour), Preset::Basic, Players::Three),
        (Topic::Yaku(Yaku::SanshokuDoujun), Preset::TenhouThree, Players::Four),
        (Topic::Slip(Slip::OpenRonTwenty), Preset::TenhouThree, Players::Four),
        (Topic::Yaku(Yaku::Honitsu), Preset::TenhouThree, Players::Three),
    ];
    for (topic, preset, players) in drills {
        let run = dealt(&RunSource::Drill(Drill::Step(topic)), settings(preset, Level::Standard), 1);
        assert_eq!(run.config().rules.players(), players, "{topic}");
        assert_eq!(count(&run, |question| question.hand().players() == players), 10, "{topic}");
    }
}

#[test]
fn a_timed_topic_is_drilled_alone_and_in_hands_and_its_check_has_others_to_compare() {
    for preset in [Preset::Basic, Preset::Tenhou, Preset::ALL[Preset::ALL.len() - 1]] {
        for (seed, topic) in (0..).zip(Features::topics()) {
            let on_topic = |drill| {
                let run = dealt(&RunSource::Drill(drill), settings(preset, Level::Standard), seed);
                let on_topic = run.turns().iter().filter(|turn| turn.features().unwrap().has(topic)).count();
                (run.config().exercise == ExerciseKind::Payment, on_topic, run.turns().len())
            };
            assert!(matches!(on_topic(Drill::Step(topic)), (false, 7.., 10)), "{topic} under {preset:?}");
            assert!(matches!(on_topic(Drill::Hands(topic)), (true, 7.., 10)), "{topic} under {preset:?}");
            let check = on_topic(Drill::Check(topic));
            assert!(matches!(check, (false, 6..=9, 10)), "{topic} under {preset:?}: {check:?}");
            assert_eq!(topic.to_string().parse(), Ok(topic));
        }
    }
}
