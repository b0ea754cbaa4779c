//! The exercises that ask for one count, and the one that asks for each in turn.

use std::collections::BTreeSet;

use enumset::{EnumSet, enum_set};

use super::*;
use crate::hands::dealing::{BATCH, Plan, Services};
use crate::hands::slips::Slip::*;
use crate::hands::slips::Stage;
use crate::hands::testing::question;
use crate::mahjong::{Kind, Preset, parse_tiles};
use crate::named::Named;
use crate::scoring::Yaku::{self, *};
use crate::scoring::{FuReason, Payment};
use crate::trainer::exercises::testing::{UNAIDED, grade_after, prompt_of, read_prompt};
use crate::trainer::facts::{Fact, Idea, Taught, Topic};
use crate::trainer::run::testing::keys_for;

/// Tanyao on a closed wait, with 32 fu on a ron.
const CLOSED_WAIT: &str = "234m567p24678s55s+3s";

fn dealt<E: Exercise>(preset: Preset, plan: &Plan, batches: u64) -> Vec<E> {
    let (services, rules, taught) = (&Services::standard(), preset.rules(), &Taught::Everything);
    let batch = |seed| {
        deal::batch(Order { services, rules, sticks: Default::default(), plan, taught, seed, count: BATCH })
            .unwrap()
    };
    (0..batches).flat_map(batch).collect()
}

#[track_caller]
fn assert_is_read_back(task: impl Into<Task>) {
    let task = task.into();
    assert_eq!(read_prompt(task.kind(), prompt_of(&task), Preset::Basic.rules()), Ok(task));
}

fn in_steps(notation: &str, table: &str) -> StepByStep {
    StepByStep { yaku: PickYaku::new(question(notation, table), EnumSet::all()) }
}

fn kinds(tiles: &str) -> Vec<Kind> {
    parse_tiles(tiles).unwrap().iter().map(|tile| tile.kind()).collect()
}

fn sorted(facts: &[Fact]) -> BTreeSet<Fact> {
    facts.iter().copied().collect()
}

fn picking(exercise: &PickYaku, yaku: EnumSet<Yaku>) -> Vec<Input> {
    assert!(yaku.is_subset(exercise.options()), "{:?}", exercise.options());
    let places = (0..).zip(exercise.options()).filter(|&(_, option)| yaku.contains(option));
    places.map(|(place, _)| Input::Choose(place)).chain([Input::Confirm]).collect()
}

#[test]
fn dora_counts_every_sort_and_blames_only_slips_of_dora() {
    // The 9 man points to the three 1 man, and one five is red.
    let exercise = CountDora { question: question("111m067p24678s55z+3s", "riichi 9m") };
    assert!(exercise.grade(0, &4, UNAIDED).right);
    assert!(exercise.grade(0, &3, UNAIDED).slips().contains(&RedFiveMissed));
    let grade = exercise.grade(0, &1, UNAIDED);
    assert!(grade.slips().contains(&IndicatorWrap));
    assert!(
        [grade.suspects, grade.held]
            .concat()
            .iter()
            .all(|it| matches!(it, Fact::Slip(slip) if slip.stage() == Stage::Dora))
    );
}

#[test]
fn the_dora_of_a_yakuman_are_not_asked_but_such_a_prompt_is_still_read() {
    let question = question("19m19p19s1234567z+1m", "9m");
    assert!(!CountDora::can_ask(&question));
    assert_is_read_back(CountDora { question });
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
    let open = CountHan { question: question("12345678m22z[777z]+9m", "") };
    assert!(open.grade(0, &4, UNAIDED).right);
    assert_eq!(open.grade(0, &6, UNAIDED).slips(), [OpenHanNotReduced]);
    let short = open.grade(0, &2, UNAIDED);
    assert_eq!(sorted(&short.suspects), [Fact::Slip(YakuMissed), Fact::Yaku(Honitsu)].into());
    assert!(CountHan { question: question("555666777z11z22z+2z", "") }.grade(0, &13, UNAIDED).right);
}

#[test]
fn readings_that_pay_alike_are_not_asked_alone_and_are_each_accepted_in_steps() {
    // Riichi, tanyao and two dora. On the two-sided wait pinfu makes 5 han; on the closed one it is 4 han 40 fu.
    let either = question("234m567p23445s88s+3s", "riichi 7s");
    assert!(!CountHan::can_ask(&either) && !PickYaku::can_ask(&either));
    assert!(CountPartFu::all(&either).iter().all(|it| it.part != FuPart::Wait));
    // A prompt that names one is still read.
    assert_is_read_back(CountHan { question: either.clone() });
    assert_is_read_back(CountPartFu::new(either.clone(), FuPart::Wait).unwrap());
    let steps = StepByStep { yaku: PickYaku::new(either, EnumSet::all()) };
    assert_is_read_back(steps.yaku.clone());
    for (yaku, han) in [(enum_set!(Riichi | Tanyao | Pinfu), 5), (enum_set!(Riichi | Tanyao), 4)] {
        let inputs = [picking(&steps.yaku, yaku), vec![Input::Choose(han)], keys_for(Payment::Ron(8000))];
        let grade = grade_after(steps.clone(), inputs.concat());
        assert!(grade.right && grade.suspects.is_empty());
    }
}

#[test]
fn each_part_has_its_fu_and_its_tiles() {
    let hand = question("111m88p66z234s{9999s}+8p", "riichi");
    let parts = Vec::from_iter(CountPartFu::all(&hand).iter().map(|it| (it.key(), it.lit())));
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
    let by_ron = CountPartFu::new(hand, FuPart::Set(kinds("8p")[0])).unwrap();
    assert_eq!(
        [4, 8].map(|said| by_ron.grade(0, &said, UNAIDED).slips()),
        [[RonTripletConcealed], [TripletFu]]
    );
}

#[test]
fn a_part_is_often_worth_nothing_and_is_the_one_that_a_spec_is_about() {
    let mixed: Vec<CountPartFu> = dealt(Preset::Tenhou, &Plan::default(), 5);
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
        for part in dealt::<CountPartFu>(Preset::Basic, &Plan::Each(vec![Topic::Slip(slip).spec(); BATCH]), 1)
        {
            assert_eq!(part.sort(), sort);
            assert!(part.grade(0, &part.key(), UNAIDED).held.contains(&Fact::Slip(slip)));
        }
    }
}

#[test]
fn a_yaku_missed_or_wrongly_picked_is_evidence_on_that_yaku() {
    let exercise = PickYaku::new(question(CLOSED_WAIT, "riichi"), EnumSet::all());
    assert!(exercise.grade(0, &enum_set!(Riichi | Tanyao), UNAIDED).right);
    let grade = exercise.grade(0, &enum_set!(Riichi | Pinfu), UNAIDED);
    let failed = [Fact::Slip(YakuMissed), Fact::Slip(PinfuGranted), Fact::Yaku(Tanyao), Fact::Yaku(Pinfu)];
    assert_eq!(sorted(&grade.suspects), failed.into());
    assert_eq!(sorted(&grade.held), [Fact::Slip(YakuGranted), Fact::Yaku(Riichi)].into());
}

#[test]
fn a_second_tap_unpicks_and_nothing_picked_is_no_answer() {
    let (exercise, mut picked) =
        (PickYaku::new(question(CLOSED_WAIT, "riichi"), EnumSet::all()), EnumSet::empty());
    for input in [Input::Choose(0), Input::Choose(0), Input::Choose(99), Input::Confirm] {
        assert_eq!(exercise.input(0, &mut picked, input), None);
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
fn options_are_held_to_what_is_taught_and_come_back_from_their_prompt() {
    let (hand, taught) = (question(CLOSED_WAIT, "riichi"), enum_set!(Riichi | Tanyao | Pinfu | Haku));
    let can_be_asked = |yaku: EnumSet<Yaku>| {
        let facts = yaku.iter().map(Fact::Yaku).chain(Idea::ALL.iter().copied().map(Fact::Idea));
        Taught::from_iter(facts).meets(&PickYaku::new(hand.clone(), yaku).needs())
    };
    assert_eq!([taught, taught - Tanyao].map(can_be_asked), [true, false]);
    let steps = StepByStep { yaku: PickYaku::new(hand, taught) };
    assert_eq!(steps.yaku.options(), taught);
    assert_is_read_back(steps);
}

#[test]
fn a_prompt_is_refused_if_its_hand_has_no_such_part() {
    let mut prompt =
        prompt_of(&CountPartFu::new(question(CLOSED_WAIT, "riichi"), FuPart::Wait).unwrap().into());
    prompt["part"] = serde_json::to_value(FuPart::Set(kinds("2m")[0])).unwrap();
    assert_eq!(read_prompt(ExerciseKind::FuPart, prompt, Preset::Basic.rules()), Err(BadPrompt::Malformed));
}

#[test]
fn a_miss_at_one_stage_is_blamed_there_and_the_next_goes_on_from_the_right_value() {
    let steps = in_steps(CLOSED_WAIT, "riichi");
    let yaku = picking(&steps.yaku, enum_set!(Riichi | Tanyao | Pinfu));
    let inputs = [yaku, vec![Input::Choose(2), Input::Choose(40)], keys_for(Payment::Ron(2600))].concat();
    let grade = grade_after(steps, inputs);
    assert!(!grade.right && grade.held.contains(&Fact::Slip(WaitFuMissed)));
    assert_eq!(sorted(&grade.suspects), [Fact::Slip(PinfuGranted), Fact::Yaku(Pinfu)].into());
}

#[test]
fn fu_are_skipped_from_five_han_and_a_stage_that_is_shown_is_a_miss() {
    let steps = in_steps(CLOSED_WAIT, "riichi 4s1m");
    let mut attempt = Attempt::new(steps.clone());
    assert!(attempt.show_stage());
    attempt.input(Input::Choose(4), false);
    assert_eq!(attempt.replies, [Reply::Shown, Reply::Given(StepAnswer::Han(4)), Reply::Skipped]);
    assert!(Asked::at(attempt.stage()) == Asked::Payment && !attempt.show_stage());
    let slips = attempt.grade(UNAIDED).slips();
    assert!(slips.contains(&DoraMissed), "{slips:?}");

    let mut shown = Task::from(steps);
    shown.show_stage();
    assert!(!grade_after(shown, [vec![Input::Choose(5)], keys_for(Payment::Ron(8000))].concat()).right);
}

#[test]
fn in_a_test_the_fu_are_asked_or_skipped_by_the_han_that_were_given() {
    for (situation, han) in [("riichi 4s1m", 5), ("riichi", 2)] {
        let asked_after = |said: u32| {
            let mut task = Task::from(in_steps(CLOSED_WAIT, situation));
            task.show_stage();
            task.input(Input::Choose(said), true);
            Asked::at(task.stage())
        };
        assert_eq!([4, 5].map(asked_after), [Asked::Fu, Asked::Payment], "{han} han");
    }
}
