//! The exercises that ask for one count, and the one that asks for each in turn.

use std::collections::BTreeSet;

use enumset::{EnumSet, enum_set};

use super::*;
use crate::hands::dealing::{BATCH, Plan, Services, Topic};
use crate::hands::slips::Slip::*;
use crate::hands::slips::Slip::{self};
use crate::hands::slips::Stage;
use crate::hands::testing::question;
use crate::mahjong::{Kind, Preset, parse_tiles};
use crate::scoring::Yaku::*;
use crate::scoring::Yaku::{self};
use crate::scoring::{Engine, FuReason, Payment};
use crate::trainer::run::testing::keys_for;

const STRANGER: Learner<'static> = Learner { hints: EnumSet::empty(), habit: &|_| 0 };
/// Tanyao on a closed wait, with 32 fu on a ron.
const CLOSED_WAIT: &str = "234m567p24678s55s+3s";

fn dealt<E: Exercise>(preset: Preset, plan: &Plan, batches: u64) -> Vec<E> {
    let deal = |seed| exercise::deal_batch(&Services::standard(), preset.rules(), seed, plan, BATCH).unwrap();
    (0..batches).flat_map(deal).collect()
}

fn kinds(tiles: &str) -> Vec<Kind> {
    parse_tiles(tiles).unwrap().iter().map(|tile| tile.kind()).collect()
}

fn marked(grade: &Grade, mark: Mark) -> BTreeSet<Topic> {
    grade.evidence.iter().filter(|it| it.1 == mark).map(|it| it.0).collect()
}

fn picking(exercise: &PickYaku, yaku: EnumSet<Yaku>) -> Vec<Input> {
    assert!(yaku.is_subset(exercise.options()), "{:?}", exercise.options());
    let places = (0..).zip(exercise.options()).filter(|&(_, option)| yaku.contains(option));
    places.map(|(place, _)| Input::Choose(place)).chain([Input::Confirm]).collect()
}

#[test]
fn dora_counts_every_sort_and_blames_only_slips_of_dora() {
    // The 9 man points to the three 1 man, and one five is red.
    let exercise = CountDora::new(question("111m067p24678s55z+3s", "riichi 9m")).unwrap();
    assert!(exercise.grade(&4, STRANGER).right);
    assert!(exercise.grade(&3, STRANGER).slips.contains(&RedFiveMissed));
    let grade = exercise.grade(&1, STRANGER);
    assert!(grade.slips.contains(&IndicatorWrap));
    assert!(grade.evidence.iter().all(|it| matches!(it.0, Topic::Slip(slip) if slip.stage() == Stage::Dora)));
    assert_eq!(CountDora::new(question("19m19p19s1234567z+1m", "9m")), None);
}

#[test]
fn indicators_often_wrap_and_no_count_of_dora_is_right_half_the_time() {
    for preset in [Preset::Basic, Preset::Tenhou] {
        let all: Vec<CountDora> = dealt(preset, &Plan::default(), 10);
        let wraps = |it: &&CountDora| {
            let hand = it.question.hand();
            let shown = [hand.dora_indicators(), hand.ura_indicators()].concat();
            shown.iter().any(|tile| kinds("9m9p9s4z7z").contains(&tile.kind()))
        };
        assert!(all.iter().filter(wraps).count() >= 30);
        assert!(
            CountDora::OPTIONS.into_iter().all(|dora| all.iter().filter(|it| it.key() == dora).count() < 50)
        );
    }
}

#[test]
fn han_names_its_slip_and_a_yakuman_is_thirteen() {
    // Red dragon, ittsu and honitsu are 4 han open.
    let open = CountHan::new(question("12345678m22z[777z]+9m", "")).unwrap();
    assert!(open.grade(&4, STRANGER).right);
    assert_eq!(open.grade(&6, STRANGER).slips, [OpenHanNotReduced]);
    let short = open.grade(&2, STRANGER);
    assert_eq!(marked(&short, Mark::Failed), [Topic::Slip(YakuMissed), Topic::Yaku(Honitsu)].into());
    assert!(CountHan::new(question("555666777z11z22z+2z", "")).unwrap().grade(&13, STRANGER).right);
}

#[test]
fn readings_that_pay_alike_are_not_asked_alone_and_are_each_accepted_in_steps() {
    // Riichi, tanyao and two dora. On the two-sided wait pinfu makes 5 han; on the closed one it is 4 han 40 fu.
    let either = question("234m567p23445s88s+3s", "riichi 7s");
    assert!(!CountHan::can_ask(&either) && !PickYaku::can_ask(&either));
    assert_eq!(PartFu::new(either.clone(), FuPart::Wait), None);
    let steps = StepByStep::new(either);
    for (yaku, han) in [(enum_set!(Riichi | Tanyao | Pinfu), 5), (enum_set!(Riichi | Tanyao), 4)] {
        let inputs = [picking(&steps.yaku, yaku), vec![Input::Choose(han)], keys_for(Payment::Ron(8000))];
        let mut task = Task::from(steps.clone());
        let grade = inputs.concat().into_iter().find_map(|input| task.input(input, STRANGER)).unwrap();
        assert!(grade.right && marked(&grade, Mark::Failed).is_empty());
    }
}

#[test]
fn each_part_has_its_fu_and_its_tiles() {
    let hand = question("111m88p66z234s{9999s}+8p", "riichi");
    let parts = Vec::from_iter(PartFu::all(&hand).iter().map(|it| (it.key(), it.lit())));
    let lit = |tiles, win_tile| LitTiles { concealed: kinds(tiles), win_tile, meld: None };
    let kan = LitTiles { meld: Some(0), ..LitTiles::default() };
    assert_eq!(parts.len(), 5);
    for part in [
        (0, lit("88p66z", true)),
        (2, lit("66z", false)),
        (8, lit("111m", false)),
        (2, lit("88p", true)),
        (32, kan),
    ] {
        assert!(parts.contains(&part), "{part:?}");
    }
    let by_ron = PartFu::new(hand, FuPart::Set(kinds("8p")[0])).unwrap();
    assert_eq!([4, 8].map(|said| by_ron.grade(&said, STRANGER).slips), [[RonTripletConcealed], [TripletFu]]);
}

#[test]
fn a_part_is_often_worth_nothing_and_is_the_one_that_a_spec_is_about() {
    let mixed: Vec<PartFu> = dealt(Preset::Tenhou, &Plan::default(), 5);
    assert!((10..25).contains(&mixed.iter().filter(|it| it.key() == 0).count()));
    let sorts = [
        (TripletFu, FuReason::Triplet),
        (RonTripletConcealed, FuReason::Triplet),
        (KanFu, FuReason::Kan),
        (PairFu, FuReason::Pair),
        (WaitFuMissed, FuReason::Wait),
        (WaitFuAdded, FuReason::Wait),
    ];
    for (slip, sort) in sorts {
        for part in dealt::<PartFu>(Preset::Basic, &Plan::Each(vec![Topic::Slip(slip).spec(); BATCH]), 1) {
            assert_eq!(part.sort(), sort);
            assert!(marked(&part.grade(&part.key(), STRANGER), Mark::Held).contains(&Topic::Slip(slip)));
        }
    }
}

#[test]
fn a_yaku_missed_or_wrongly_picked_is_evidence_on_that_yaku() {
    let exercise = PickYaku::new(question(CLOSED_WAIT, "riichi"));
    assert!(exercise.grade(&enum_set!(Riichi | Tanyao), STRANGER).right);
    let grade = exercise.grade(&enum_set!(Riichi | Pinfu), STRANGER);
    let failed =
        [Topic::Slip(YakuMissed), Topic::Slip(PinfuGranted), Topic::Yaku(Tanyao), Topic::Yaku(Pinfu)];
    assert_eq!(marked(&grade, Mark::Failed), failed.into());
    assert_eq!(marked(&grade, Mark::Held), [Topic::Slip(YakuGranted), Topic::Yaku(Riichi)].into());
}

#[test]
fn a_second_tap_unpicks_and_nothing_picked_is_no_answer() {
    let (exercise, mut picked) = (PickYaku::new(question(CLOSED_WAIT, "riichi")), EnumSet::empty());
    for input in [Input::Choose(0), Input::Choose(0), Input::Choose(99), Input::Confirm] {
        assert_eq!(exercise.input(&mut picked, input), None);
    }
}

#[test]
fn there_are_always_nine_options_and_being_offered_does_not_make_a_yaku_right() {
    let all: Vec<PickYaku> = dealt(Preset::Tenhou, &Plan::default(), 30);
    assert!(all.iter().all(|it| it.options().len() == 9));
    for &yaku in Yaku::ALL {
        let offered = all.iter().filter(|it| it.options().contains(yaku)).count();
        let right = all.iter().filter(|it| it.key().contains(yaku)).count();
        assert!(offered < 10 || 3 * right <= 2 * offered, "{yaku:?}: {right} of {offered}");
    }
}

#[test]
fn options_held_to_what_is_taught_come_back_from_their_outline() {
    let (hand, taught) = (question(CLOSED_WAIT, "riichi"), enum_set!(Riichi | Tanyao | Pinfu | Haku));
    assert_eq!(PickYaku::among(hand.clone(), taught - Tanyao), None);
    let steps = StepByStep::among(hand, taught).unwrap();
    assert_eq!(steps.yaku.options(), taught);
    let task = Task::from(steps);
    assert_eq!(Task::restore(task.kind(), &task.outline(), &Engine, Preset::Basic.rules()), Ok(task));
    assert_eq!(BTreeSet::from_iter(Yaku::ALL.iter().copied().map(yaku::code)).len(), Yaku::ALL.len());
}

#[test]
fn a_miss_at_one_stage_is_blamed_there_and_the_next_goes_on_from_the_right_value() {
    let steps = StepByStep::new(question(CLOSED_WAIT, "riichi"));
    let yaku = picking(&steps.yaku, enum_set!(Riichi | Tanyao | Pinfu));
    let inputs = [yaku, vec![Input::Choose(2), Input::Choose(40)], keys_for(Payment::Ron(2600))].concat();
    let mut task = Task::from(steps);
    let grade = inputs.into_iter().find_map(|input| task.input(input, STRANGER)).unwrap();
    assert!(!grade.right && marked(&grade, Mark::Held).contains(&Topic::Slip(WaitFuMissed)));
    assert_eq!(marked(&grade, Mark::Failed), [Topic::Slip(PinfuGranted), Topic::Yaku(Pinfu)].into());
}

#[test]
fn fu_are_skipped_from_five_han_and_a_stage_that_is_shown_is_a_miss() {
    let steps = StepByStep::new(question(CLOSED_WAIT, "riichi 4s1m"));
    assert_eq!(Vec::from_iter(steps.stages(&Replies::default())), [Asked::Yaku, Asked::Han, Asked::Payment]);
    let mut task = Task::from(steps);
    assert!(task.skip_stage());
    task.input(Input::Choose(4), STRANGER);
    assert!(task.stage() == 2 && !task.skip_stage());
    let slips: Vec<Slip> = task.unanswered().slips;
    assert!(slips.contains(&DoraMissed), "{slips:?}");

    let mut shown = task.afresh();
    shown.skip_stage();
    let inputs = [vec![Input::Choose(5)], keys_for(Payment::Ron(8000))].concat();
    assert!(!inputs.into_iter().find_map(|input| shown.input(input, STRANGER)).unwrap().right);
}

#[test]
fn in_a_test_the_fu_are_asked_or_skipped_by_the_han_that_were_given() {
    for (situation, han) in [("riichi 4s1m", 5), ("riichi", 2)] {
        let asked_after = |said: u32| {
            let mut task = Task::from(StepByStep::new(question(CLOSED_WAIT, situation))).unmarked();
            task.skip_stage();
            task.input(Input::Choose(said), STRANGER);
            let Task::Steps(attempt) = task else { unreachable!() };
            attempt.exercise.asked(&attempt.draft)
        };
        assert_eq!([4, 5].map(asked_after), [Asked::Fu, Asked::Payment], "{han} han");
    }
}
