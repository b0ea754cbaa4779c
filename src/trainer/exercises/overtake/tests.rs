use std::collections::BTreeSet;

use super::*;
use crate::hands::dealing::{BATCH, Plan, Services};
use crate::hands::slips::Slip::*;
use crate::hands::testing::split;
use crate::mahjong::Preset;
use crate::mahjong::Wind::*;
use crate::named::Named;
use crate::scoring::Engine;
use crate::scoring::Payment::Ron;
use crate::trainer::coach::{Onward, Practice, Progress};
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::{BadPrompt, ExerciseKind, Mark, Task};
use crate::trainer::run::testing::{TODAY, dealt, keys_for, play_with, settings};
use crate::trainer::run::{FormatKind, Run};
use crate::trainer::settings::{Level, Settings, Subject, Themes};

const STRANGER: Learner<'_> = Learner { hints: EnumSet::empty(), habit: &|_| 0 };

/// South is that far behind the rival, and well ahead of the other two.
fn behind(rival: Wind, points: i32, way: Way, [honba, sticks]: [u8; 2]) -> Overtake {
    let mut scores = [10_000, 30_000, 12_000, 14_000];
    scores[rival as usize] = 30_000 + points;
    Overtake::new(Standings::new(&scores, honba, sticks).unwrap(), South, way, Ruleset::default()).unwrap()
}

fn of(task: &Task) -> &Overtake {
    let Task::Overtake(attempt) = task else { panic!("{task:?}") };
    &attempt.exercise
}

fn batch(preset: Preset, seed: u64) -> Vec<Overtake> {
    let tasks =
        ExerciseKind::Overtake.deal(&Services::standard(), preset.rules(), seed, &Plan::default(), BATCH);
    tasks.unwrap().iter().map(of).cloned().collect()
}

fn questions(run: &Run) -> impl Iterator<Item = &Overtake> {
    run.turns().iter().map(|turn| of(&turn.task))
}

#[test]
fn an_answer_is_paid_by_some_hand_is_enough_and_has_no_cheaper_common_rival() {
    // 2000 + 300 only ties. 2300 is 1 han 70 fu, and 2600 the first of a common row.
    let asked = behind(West, 2300, Way::Ron, [1, 0]);
    let right = |points| asked.grade(&[points, 0], STRANGER).right;
    assert_eq!([2000, 2100, 2300, 2600, 2900, 3200].map(right), [false, false, true, true, false, false]);
    assert_eq!(
        [2000, 2100, 2900, 3200].map(|points| asked.find(Ron(points))),
        [Finding::NotEnough, Finding::NoHandPays, Finding::HonbaAdded, Finding::NotCheapest]
    );
}

#[test]
fn no_hand_pays_7700_where_it_rounds_up() {
    let plain = behind(West, 7000, Way::Ron, [0, 0]);
    let rounding =
        Overtake::new(plain.standings, South, Way::Ron, Preset::MLeague.rules().scoring()).unwrap();
    assert_eq!([plain.key(), rounding.key()], [Ron(7700), Ron(8000)]);
    assert_eq!(rounding.find(Ron(7700)), Finding::NoHandPays);
}

#[test]
fn each_slip_explains_its_worked_example() {
    let example = |slip| match slip {
        DirectHitOnce => (behind(West, 5000, Way::Direct, [0, 0]), Ron(2600), Ron(5200)),
        // 500 / 1000 takes in 2000, and 500 more come off the rival.
        RivalShareMissed => (behind(West, 2400, Way::Tsumo, [0, 0]), split(500, 1000), split(700, 1300)),
        // 1000 / 2000 closes 6000 on the dealer, and 5000 on anyone else.
        DealerShare => (behind(East, 5800, Way::Tsumo, [0, 0]), split(1000, 2000), split(1300, 2600)),
        GapHonbaMissed => (behind(West, 4000, Way::Ron, [1, 0]), Ron(3900), Ron(5200)),
        GapHonbaOnce => (behind(West, 4400, Way::Direct, [1, 0]), Ron(2000), Ron(2600)),
        SticksMissed => (behind(West, 4500, Way::Ron, [0, 1]), Ron(3900), Ron(5200)),
        TieAsEnough => (behind(West, 3900, Way::Ron, [0, 0]), Ron(5200), Ron(3900)),
        _ => panic!("{slip:?} has no example"),
    };
    for slip in Slip::of_gaps() {
        let (asked, right, wrong) = example(slip);
        let [right, wrong] = [right, wrong].map(|said| asked.grade(&said.amounts(), STRANGER));
        assert!(right.right && right.evidence.contains(&(Topic::Slip(slip), Mark::Held)), "{slip:?}");
        assert!(!wrong.right && wrong.evidence.contains(&(Topic::Slip(slip), Mark::Failed)), "{slip:?}");
    }
    let tsumo = behind(West, 2400, Way::Tsumo, [0, 0]);
    assert_eq!(tsumo.grade(&[1000, 500], STRANGER).slips, [OrderSwapped]);
    let wild = tsumo.grade(&[8000, 16000], STRANGER);
    assert!(wild.slips.is_empty() && wild.evidence.is_empty());
}

#[test]
fn the_scores_could_stand_on_a_table_and_each_run_asks_every_way() {
    for &preset in Preset::ALL {
        let (rules, mut keys, mut honba) = (preset.rules(), BTreeSet::new(), 0);
        let all_points = if rules.players().count() == 4 { 100_000 } else { 105_000 };
        for run in (0..10).map(|seed| batch(preset, seed)) {
            assert!(Way::ALL.iter().all(|&way| run.iter().filter(|asked| asked.way == way).count() >= 2));
            for Overtake { standings, gap, need, .. } in run {
                let (scores, table) = (standings.scores(), standings.table());
                assert_eq!(scores.iter().sum::<i32>() + 1000 * i32::from(table.sticks), all_points);
                assert!(table.players == rules.players() && scores.iter().all(|&score| score >= 0));
                assert_eq!(standings.place(gap.rival()) + 1, standings.place(gap.seat()));
                keys.insert(need.price.payment);
                honba += table.honba;
            }
        }
        assert!(keys.len() >= 25, "{preset:?} has {} answers", keys.len());
        assert_eq!(honba > 0, rules.has(Switch::Honba));
    }
}

#[test]
fn the_key_is_also_the_cheapest_win_that_gains_a_place_whoever_deals_in() {
    for asked in Preset::ALL
        .iter()
        .zip(0..)
        .flat_map(|(&preset, seed)| [seed, seed + 50].map(|it| batch(preset, it)))
        .flatten()
    {
        let Overtake { standings, gap, way, .. } = asked;
        let (seat, others) = (gap.seat(), standings.seats().iter().copied().filter(|&it| it != gap.seat()));
        for discarder in others.map(Some).chain([None]).filter(|&it| Way::of(it, gap.rival()) == way) {
            for Price { payment, .. } in Price::ladder(asked.winner(), asked.rules, MOST_FU) {
                let after = standings.after_win(seat, discarder, payment);
                let last_shared = after.scores().iter().filter(|&&score| score >= after.score(seat)).count();
                let enough = gap.lead_after(way, payment) > 0;
                assert_eq!(last_shared < standings.place(seat), enough, "{asked:?} {payment:?}");
            }
        }
    }
}

#[test]
fn a_table_on_which_a_cheaper_win_takes_the_place_is_not_dealt_but_is_still_read() {
    // West passes South with a 6400 ron from another, but is second after a 5200 ron from East.
    let numbers = vec![Way::Ron as u32, West as u32, 0, 0, 32_000, 30_000, 24_000, 14_000];
    let outline = Outline { hands: Vec::new(), numbers };
    let task = Task::restore(ExerciseKind::Overtake, &outline, &Engine, Preset::Basic.rules()).unwrap();
    assert_eq!((of(&task).key(), of(&task).decides_the_place()), (Ron(6400), false));
}

#[test]
fn each_example_of_the_course_takes_the_place_with_the_win_that_it_names() {
    let cards = Lesson::all().flat_map(Lesson::cards);
    let examples = Vec::from_iter(cards.filter_map(|card| card.overtake(Ruleset::default())));
    assert!(!examples.is_empty() && examples.iter().all(Overtake::decides_the_place));
}

#[test]
fn show_me_offers_the_key_in_every_place_of_its_row() {
    let place = |asked: Overtake| asked.near_prices().iter().position(|price| price.payment == asked.key());
    let places: BTreeSet<_> = (0..4).flat_map(|seed| batch(Preset::Basic, seed)).map(place).collect();
    assert_eq!(places, [0, 1, 2, 3].map(Some).into());
}

#[test]
fn a_saved_table_that_cannot_be_is_refused() {
    let restored = |numbers: &[u32]| {
        let outline = Outline { hands: Vec::new(), numbers: numbers.to_vec() };
        Task::restore(ExerciseKind::Overtake, &outline, &Engine, Preset::Basic.rules())
            .map(|task| of(&task).key())
    };
    assert_eq!(restored(&[0, 1, 1, 1, 31_000, 25_200, 22_800, 20_000]), Ok(Ron(2600)));
    for numbers in [
        &[3, 1, 1, 1, 31_000, 25_200, 22_800, 20_000][..],
        &[0, 0, 1, 1, 31_000, 25_200, 22_800, 20_000],
        &[0, 1, 1, 0, 31_000, 25_200, 22_800, 20_000],
        &[0, 1, 256, 1, 31_000, 25_200, 22_800, 20_000],
        &[0, 1, 1, 1, 31_050, 25_150, 22_800, 20_000],
        &[0, 3, 0, 0, 40_000, 35_000, 30_000],
        &[1, 1, 0, 0, 90_000, 6000, 3000, 1000],
        &[0, 1, 0, 0, u32::MAX, 0, 0, 0],
    ] {
        assert_eq!(restored(numbers), Err(BadPrompt::Malformed), "{numbers:?}");
    }
}

#[test]
fn themes_and_survival_shape_the_questions() {
    let themes = Themes { dealer: true, tsumo: true, subject: Some(Subject::Honba) };
    assert!(themes.suit(ExerciseKind::Overtake, TableRules::default()));
    assert!(
        !Themes { subject: Some(Subject::HighFu), ..themes }
            .suit(ExerciseKind::Overtake, TableRules::default())
    );
    let run =
        dealt(&Practice::chosen(ExerciseKind::Overtake, FormatKind::Ten, themes), Settings::default(), 1);
    let on_theme =
        |it: &&Overtake| it.gap.seat() == East && it.way == Way::Tsumo && it.standings.table().honba > 0;
    assert_eq!(questions(&run).filter(on_theme).count(), 10);

    let survival = Practice::Ordinary { exercise: ExerciseKind::Overtake, format: FormatKind::Survival };
    let config = dealt(&survival, Settings::default(), 1).config().clone();
    let [early, late] = [0, 2 * BATCH].map(|before| {
        let turns = config.deal(&Services::standard(), before).unwrap();
        turns.iter().filter(|turn| of(&turn.task).way == Way::Tsumo).count()
    });
    assert!(early < late, "{early} {late}");
}

#[test]
fn the_coach_names_each_habit_and_drills_it_in_this_exercise() {
    for (seed, slip) in (0..).zip(Slip::of_gaps()) {
        let (topic, settings, mut progress) =
            (Topic::Slip(slip), settings(Preset::Tenhou, Level::Expert), Progress::default());
        let habitually = |run: &Run| {
            let asked = of(&run.current().task);
            keys_for(asked.key_after(slip).unwrap_or(asked.key()))
        };
        for run in 0..12 {
            let run = dealt(&Practice::ten(ExerciseKind::Overtake), settings, 100 * seed + run);
            play_with(run, &mut progress, TODAY, habitually);
        }
        assert_eq!(progress.skills.weaknesses(), [topic]);
        let whole_hands = Practice::WeakPoints.deal(&Services::standard(), settings, &progress, TODAY, seed);
        assert_eq!(whole_hands.map(|run| run.config().exercise), Some(ExerciseKind::Payment));
        for practice in [Practice::mend(topic), Practice::Topic(topic)] {
            let run =
                practice.deal(&Services::standard(), Settings::default(), &progress, TODAY, seed).unwrap();
            assert!(questions(&run).filter(|asked| asked.tests(slip)).count() >= 7, "{practice:?}");
            let run = play_with(run, &mut Progress::default(), TODAY, |run| {
                keys_for(of(&run.current().task).key())
            });
            assert_eq!(Onward::of(&practice, &run, &Passed::default()), Onward::Again(practice));
        }
    }
}
