use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;
use crate::hands::dealing::{BATCH, Plan, Services};
use crate::hands::slips::Slip::*;
use crate::hands::testing::split;
use crate::mahjong::Wind::*;
use crate::mahjong::{Players, Preset, TableRules};
use crate::named::Named;
use crate::scoring::Payment::Ron;
use crate::trainer::coach::{Drill, Onward, Player, Practice, RunSource, WinsInPlay};
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::exercises::testing::{UNAIDED, batch_of, read_prompt};
use crate::trainer::exercises::{BadPrompt, ExerciseKind, Task};
use crate::trainer::facts::Taught;
use crate::trainer::learner::Learner;
use crate::trainer::run::testing::{TODAY, chosen, dealt, keys_for, play_with, settings, ten_of};
use crate::trainer::run::{FormatKind, Run};
use crate::trainer::settings::{Level, Settings, Subject, Themes};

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

fn read(prompt: Value) -> Result<Overtake, BadPrompt> {
    read_prompt(ExerciseKind::Overtake, prompt, Preset::Basic.rules()).map(|task| of(&task).clone())
}

fn batch(preset: Preset, seed: u64) -> Vec<Overtake> {
    let tasks = batch_of(ExerciseKind::Overtake, preset.rules(), seed, &Plan::default());
    tasks.iter().map(of).cloned().collect()
}

fn questions(run: &Run) -> impl Iterator<Item = &Overtake> {
    run.turns().iter().map(|turn| of(&turn.task))
}

#[test]
fn an_answer_is_paid_by_some_hand_is_enough_and_has_no_cheaper_common_rival() {
    // 2000 + 300 only ties. 2300 is 1 han 70 fu, and 2600 the first of a common row.
    let asked = behind(West, 2300, Way::Ron, [1, 0]);
    let right = |points| asked.grade(0, &Ron(points), UNAIDED).right;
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
        let [right, wrong] = [right, wrong].map(|said| asked.grade(0, &said, UNAIDED));
        assert!(right.right && right.held.contains(&Fact::Slip(slip)), "{slip:?}");
        assert!(!wrong.right && wrong.suspects.contains(&Fact::Slip(slip)), "{slip:?}");
    }
    let tsumo = behind(West, 2400, Way::Tsumo, [0, 0]);
    assert_eq!(tsumo.grade(0, &split(1000, 500), UNAIDED).slips(), [OrderSwapped]);
    let wild = tsumo.grade(0, &split(8000, 16000), UNAIDED);
    assert!(wild.suspects.is_empty() && wild.held.is_empty());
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
    let scores = [32_000, 30_000, 24_000, 14_000];
    let asked =
        read(json!({ "scores": scores, "honba": 0, "sticks": 0, "seat": West, "way": Way::Ron })).unwrap();
    assert_eq!((asked.key(), asked.decides_the_place()), (Ron(6400), false));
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
    let key_after = |changes: &Value| {
        let scores = [31_000, 25_200, 22_800, 20_000];
        let mut prompt =
            json!({ "scores": scores, "honba": 1, "sticks": 1, "seat": South, "way": Way::Direct });
        prompt.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        read(prompt).map(|asked| asked.key())
    };
    assert_eq!(key_after(&json!({})), Ok(Ron(2600)));
    // No dealt table is 1000 points short, but it is still read. Twice 2600 and the honba only tie.
    assert_eq!(key_after(&json!({ "sticks": 0 })), Ok(Ron(3200)));
    for changes in [
        json!({ "way": "sideways" }),
        json!({ "seat": East }),
        json!({ "honba": 256 }),
        json!({ "scores": [31_050, 25_150, 22_800, 20_000] }),
        json!({ "scores": [40_000, 35_000, 30_000], "sticks": 0, "seat": North }),
        json!({ "scores": [90_000, 6000, 3000, 1000], "honba": 0, "sticks": 0, "way": Way::Ron }),
        json!({ "scores": [u32::MAX, 0, 0, 0] }),
        json!({ "scores": [i32::MAX, i32::MAX, 0, 0] }),
    ] {
        assert_eq!(key_after(&changes), Err(BadPrompt::Malformed), "{changes}");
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
    let themed = RunSource::Practice(Practice { themes, ..Practice::ten(ExerciseKind::Overtake) });
    let run = dealt(&themed, Settings::default(), 1);
    let on_theme =
        |it: &&Overtake| it.gap.seat() == East && it.way == Way::Tsumo && it.standings.table().honba > 0;
    assert_eq!(questions(&run).filter(on_theme).count(), 10);

    let survival = chosen(ExerciseKind::Overtake, FormatKind::Survival);
    let mut run = dealt(&survival, Settings::default(), 1);
    for _ in 0..2 {
        run.extend(survival.next_turns(&run, &Services::standard()));
    }
    let [early, late] = [0, 2 * BATCH].map(|before| {
        let turns = &run.turns()[before..before + BATCH];
        turns.iter().filter(|turn| of(&turn.task).way == Way::Tsumo).count()
    });
    assert!(early < late, "{early} {late}");
}

#[test]
fn the_coach_names_each_habit_and_drills_it_in_this_exercise() {
    for (seed, slip) in (0..).zip(Slip::of_gaps()) {
        let (topic, settings, mut learner) =
            (Topic::Slip(slip), settings(Preset::Tenhou, Level::Expert), Learner::default());
        let habitually = |run: &Run| {
            let asked = of(&run.current().task);
            keys_for(asked.key_after(slip).unwrap_or(asked.key()))
        };
        for run in 0..12 {
            let run = dealt(&ten_of(ExerciseKind::Overtake), settings, 100 * seed + run);
            play_with(run, &mut learner, TODAY, habitually);
        }
        assert_eq!(learner.weaknesses(), [Fact::Slip(slip)]);
        let player = Player {
            services: &Services::standard(),
            passed: &Passed::default(),
            in_play: &WinsInPlay::default(),
            settings,
            learner: &learner,
            now: TODAY,
        };
        let whole_hands = RunSource::Drill(Drill::WeakPoints).start(player, seed);
        assert_eq!(whole_hands.map(|run| run.config().exercise), Ok(ExerciseKind::Payment));
        for source in [RunSource::Drill(Drill::Step(topic)), RunSource::Drill(Drill::Hands(topic))] {
            let run = source.start(Player { settings: Settings::default(), ..player }, seed).unwrap();
            assert!(questions(&run).filter(|asked| asked.is_changed_by(slip)).count() >= 7, "{source:?}");
            let run =
                play_with(run, &mut Learner::default(), TODAY, |run| keys_for(of(&run.current().task).key()));
            assert_eq!(
                Onward::of(&source, &run, &Passed::default(), &Taught::Everything, Players::Four),
                Onward::Again(source)
            );
        }
    }
}
