use enumset::EnumSet;

use super::*;
use crate::hands::dealing::{BATCH, Plan, Question, Services, Topic};
use crate::hands::slips::Slip;
use crate::hands::testing::{question, split};
use crate::mahjong::{Preset, Switch, Win};
use crate::named::Named;
use crate::scoring::{Cell, Engine, Payment, Winner};
use crate::trainer::run::testing::keys_for;
use crate::trainer::settings::Hint;

const RON: Winner = Winner { dealer: false, win: Win::Ron };
const TSUMO: Winner = Winner { dealer: false, win: Win::Tsumo };

fn dealt(kind: ExerciseKind, preset: Preset, seed: u64) -> Vec<Task> {
    kind.deal(&Services::standard(), preset.rules(), seed, &Plan::default(), BATCH).unwrap()
}

fn entry_after(winner: Winner, keys: &[Key]) -> Entry {
    let mut entry = Entry::default();
    for &key in keys {
        entry.input(winner, Input::Key(key));
    }
    entry
}

fn graded(question: Question, hints: EnumSet<Hint>, said: Payment) -> Grade {
    FullHand { question }.grade(&said.amounts(), Learner { hints, habit: &|_| 0 })
}

#[test]
fn every_kind_deals_under_every_preset_and_comes_back_from_its_outline_and_work() {
    for &kind in ExerciseKind::ALL {
        for (seed, &preset) in (0..).zip(Preset::ALL) {
            let tasks = dealt(kind, preset, seed);
            assert_eq!(tasks.len(), BATCH);
            for mut task in tasks {
                for input in [Input::Key(Key::Digit(2)), Input::Choose(30), Input::Confirm] {
                    let restored = Task::restore(kind, &task.outline(), &Engine, preset.rules()).unwrap();
                    assert_eq!(restored.with_work(task.work()).as_ref(), Ok(&task));
                    task.input(input, Learner { hints: EnumSet::empty(), habit: &|_| 0 });
                }
            }
        }
    }
}

#[test]
fn no_kind_restores_a_hand_without_a_yaku() {
    let outline = Outline::of(&question("234m567p46s55s[678s]+5s", ""), []);
    let without_open_tanyao = Preset::Basic.rules().with(Switch::Kuitan, false);
    for &kind in ExerciseKind::ALL {
        assert_eq!(Task::restore(kind, &outline, &Engine, without_open_tanyao), Err(BadPrompt::Chombo));
        assert_eq!(
            Task::restore(kind, &Outline::default(), &Engine, without_open_tanyao),
            Err(BadPrompt::Malformed)
        );
    }
}

#[test]
fn the_keys_edit_the_field_in_hand() {
    use Key::*;
    let typed = |winner, keys: &[Key]| entry_after(winner, keys).amounts(winner).to_vec();
    assert_eq!(typed(RON, &[Digit(0), DoubleZero, Digit(3), Digit(9), DoubleZero]), [3900]);
    assert_eq!(typed(RON, &[Digit(9); 9]), [999_999]);
    assert_eq!(typed(RON, &[Digit(1), Digit(2), Back, NextField, Digit(3)]), [13]);
    assert_eq!(typed(TSUMO, &[Digit(5), NextField, Digit(7), Back, Back, Digit(0)]), [50, 0]);
}

#[test]
fn confirm_goes_to_an_empty_field_and_never_declares_one() {
    use Key::*;
    assert_eq!(entry_after(TSUMO, &[NextField, Digit(5)]).confirm(TSUMO), Confirm::MoveTo(0));
    let mut entry = Entry::default();
    for input in [Input::Confirm, Input::Key(Digit(5)), Input::Confirm, Input::Confirm] {
        assert_eq!(entry.input(TSUMO, input), None);
    }
    assert_eq!(entry.field(TSUMO), 1);
}

#[test]
fn what_was_on_screen_is_not_blamed() {
    // Riichi, tsumo and a dora: 1000 / 2000.
    let slips =
        |hints| graded(question("234m11167p45699s+8p", "riichi tsumo 3s"), hints, split(500, 1000)).slips;
    assert_eq!(slips(EnumSet::empty())[0], Slip::DoraMissed);
    assert_eq!(slips(EnumSet::all()), [Slip::NeighbourCell]);
}

#[test]
fn the_yaku_list_leaves_room_to_misprice_an_open_yaku() {
    // Red dragon, ittsu and honitsu are 4 han open, and 6 at their closed values.
    let grade = graded(question("12345678m22z[777z]+9m", ""), Hint::Yaku.into(), Payment::Ron(12000));
    assert_eq!(grade.slips[0], Slip::OpenHanNotReduced);
}

#[test]
fn a_miscount_is_no_failure_of_the_cell() {
    let cell = Topic::Cell(Cell::Counted { han: 4, fu: 30 });
    let evidence =
        |hints| graded(question("234m567p34678s55s+2s", "riichi 1m"), hints, Payment::Ron(3900)).evidence;
    assert!(evidence(EnumSet::empty()).contains(&(cell, Mark::Unreached)));
    assert!(evidence(EnumSet::all()).contains(&(cell, Mark::Failed)));
}

#[test]
fn the_table_asks_no_cell_twice_and_has_no_honba() {
    for seed in 0..10 {
        let mut asked = Vec::new();
        for task in dealt(ExerciseKind::Table, Preset::Tenhou, seed) {
            let question = task.question().unwrap();
            let prompt = (Cell::of(question.scored()), question.scored().winner());
            assert!(question.hand().honba() == 0 && !asked.contains(&prompt), "seed {seed}");
            asked.push(prompt);
        }
    }
}

#[test]
fn about_half_the_calls_are_wrong_and_each_by_a_slip() {
    for (seed, &preset) in (0..30).zip(Preset::ALL.iter().cycle()) {
        let mut wrong = 0;
        for task in dealt(ExerciseKind::Call, preset, seed) {
            let Task::Call(attempt) = task else { panic!("not a call") };
            let call = attempt.exercise;
            let is_wrong = call.claim != call.question.scored().payment();
            assert_eq!(!call.diagnosis().mistakes().is_empty(), is_wrong);
            let accepted =
                call.grade(&call.claim.amounts(), Learner { hints: EnumSet::empty(), habit: &|_| 0 });
            assert_eq!(accepted.right, !is_wrong);
            assert!(
                accepted.slips.is_empty() && accepted.evidence.is_empty() && accepted.confusion.is_none()
            );
            wrong += usize::from(is_wrong);
        }
        assert!((4..=6).contains(&wrong), "seed {seed}");
    }
}

#[test]
fn typing_over_a_call_objects_to_it() {
    let call = CheckCall { question: question("234m567p34678s55s+2s", "riichi"), claim: Payment::Ron(2000) };
    let mut draft = Default::default();
    let answer = keys_for(Payment::Ron(3900)).into_iter().find_map(|input| call.input(&mut draft, input));
    assert_eq!(answer, Some([3900, 0]));
}

#[test]
fn no_kind_shows_a_kan_or_an_ura_under_rules_that_deal_none() {
    for &kind in ExerciseKind::ALL.iter().filter(|kind| kind.profile().tiles) {
        for task in (0..4).flat_map(|seed| dealt(kind, Preset::Basic, seed)) {
            for hand in task.outline().hands {
                let has_kan = hand.melds().iter().any(|meld| meld.kind().is_kan());
                assert!(!has_kan && hand.ura_indicators().is_empty(), "{kind:?}: {hand:?}");
            }
        }
    }
}
