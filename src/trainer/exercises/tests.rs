use enumset::EnumSet;
use serde_json::{Value, from_value, json, to_value};

use super::*;
use crate::hands::dealing::{BATCH, Plan, Question};
use crate::hands::slips::Slip;
use crate::hands::testing::{question, split};
use crate::mahjong::{Preset, Switch, Win};
use crate::named::Named;
use crate::scoring::{Cell, Payment, Winner};
use crate::trainer::exercises::testing::{UNAIDED, batch_of, prompt_of, read_prompt, referee};
use crate::trainer::facts::Fact;
use crate::trainer::packing::Packed;
use crate::trainer::run::testing::keys_for;
use crate::trainer::settings::Hint;

const RON: Winner = Winner { dealer: false, win: Win::Ron };
const TSUMO: Winner = Winner { dealer: false, win: Win::Tsumo };

fn dealt(kind: ExerciseKind, preset: Preset, seed: u64) -> Vec<Task> {
    batch_of(kind, preset.rules(), seed, &Plan::default())
}

fn entry_after(winner: Winner, keys: &[Key]) -> Entry {
    let mut entry = Entry::default();
    for &key in keys {
        entry.input(winner, Input::Key(key));
    }
    entry
}

fn graded(question: Question, hints: EnumSet<Hint>, said: Payment) -> Grade {
    FullHand { question }.grade(0, &said, hints)
}

/// The packed hands in a stored prompt.
fn hands_in(prompt: &mut Value) -> Vec<&mut Value> {
    match prompt {
        Value::Object(fields) => {
            let hands =
                fields.iter_mut().filter(|(name, _)| matches!(name.as_str(), "hand" | "before" | "after"));
            hands.map(|(_, hand)| hand).collect()
        }
        hand => vec![hand],
    }
}

#[test]
fn every_kind_deals_under_every_preset_and_comes_back_from_storage_and_from_a_link() {
    for &kind in ExerciseKind::ALL {
        for (seed, &preset) in (0..).zip(Preset::ALL) {
            let tasks = dealt(kind, preset, seed);
            assert_eq!(tasks.len(), BATCH);
            for mut task in tasks {
                let (referee, bytes) = (referee(preset.rules()), task.to_bytes().unwrap());
                let mut rest = &bytes[..];
                assert_eq!(kind.read_bytes(&mut rest, referee).as_ref(), Ok(&task));
                assert!(rest.is_empty());
                for input in [Input::Key(Key::Digit(2)), Input::Choose(30), Input::Choose(2), Input::Confirm]
                {
                    task.input(input, false);
                    let stored = serde_json::to_string(&task.to_json().unwrap()).unwrap();
                    assert_eq!(
                        kind.read_json(serde_json::from_str(&stored).unwrap(), referee).as_ref(),
                        Ok(&task)
                    );
                }
            }
        }
    }
}

#[test]
fn no_kind_reads_a_hand_without_a_yaku() {
    let open_tanyao = to_value(Packed::from(&question("234m567p46s55s[678s]+5s", ""))).unwrap();
    let without_open_tanyao = Preset::Basic.rules().with(Switch::Kuitan, false);
    for &kind in ExerciseKind::ALL.iter().filter(|kind| kind.is_about_a_hand()) {
        let mut prompt = prompt_of(&dealt(kind, Preset::Basic, 0)[0]);
        hands_in(&mut prompt).into_iter().for_each(|hand| *hand = open_tanyao.clone());
        assert_eq!(read_prompt(kind, prompt, without_open_tanyao), Err(BadPrompt::Chombo), "{kind:?}");
    }
}

#[test]
fn no_kind_reads_an_empty_prompt_or_more_replies_than_it_has_stages() {
    let rules = Preset::Basic.rules();
    for &kind in ExerciseKind::ALL {
        for empty in [json!(null), json!(""), json!({})] {
            assert_eq!(read_prompt(kind, empty, rules), Err(BadPrompt::Malformed), "{kind:?}");
        }
        assert_eq!(kind.read_bytes(&mut &[][..], referee(rules)), Err(BadPrompt::Malformed), "{kind:?}");
        let (prompt, stages) = (prompt_of(&dealt(kind, Preset::Basic, 0)[0]), kind.profile().stages);
        let problem = |replies| {
            let stored = json!({ "prompt": prompt, "replies": vec!["shown"; replies] });
            kind.read_json(from_value(stored).unwrap(), referee(rules)).err()
        };
        assert_eq!([stages, stages + 1].map(problem), [None, Some(BadPrompt::Malformed)], "{kind:?}");
    }
}

#[test]
fn the_keys_edit_the_field_in_hand() {
    use Key::*;
    let typed = |winner, keys: &[Key]| entry_after(winner, keys).typed(winner).to_vec();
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
        |hints| graded(question("234m11167p45699s+8p", "riichi tsumo 3s"), hints, split(500, 1000)).slips();
    assert_eq!(slips(EnumSet::empty())[0], Slip::DoraMissed);
    assert_eq!(slips(EnumSet::all()), [Slip::NeighbourCell]);
}

#[test]
fn the_yaku_list_leaves_room_to_misprice_an_open_yaku() {
    // Red dragon, ittsu and honitsu are 4 han open, and 6 at their closed values.
    let grade = graded(question("12345678m22z[777z]+9m", ""), Hint::Yaku.into(), Payment::Ron(12000));
    assert_eq!(grade.slips()[0], Slip::OpenHanNotReduced);
}

#[test]
fn a_miscount_is_no_failure_of_the_cell() {
    let price = Fact::Price(RON, Cell::Counted { han: 4, fu: 30 });
    let hand = FullHand { question: question("234m567p34678s55s+2s", "riichi 1m") };
    let [unaided, told_all] =
        [UNAIDED, EnumSet::all()].map(|hints| hand.grade(0, &Payment::Ron(3900), hints));
    assert!(hand.tests().contains(&price));
    assert!(!unaided.suspects.contains(&price) && !unaided.held.contains(&price));
    assert!(told_all.suspects.contains(&price));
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
            let accepted = call.grade(0, &call.claim, UNAIDED);
            assert_eq!(accepted.right, !is_wrong);
            assert!(accepted.suspects.is_empty() && accepted.held.is_empty() && accepted.confusion.is_none());
            wrong += usize::from(is_wrong);
        }
        assert!((4..=6).contains(&wrong), "seed {seed}");
    }
}

#[test]
fn typing_over_a_call_objects_to_it() {
    let call = CheckCall { question: question("234m567p34678s55s+2s", "riichi"), claim: Payment::Ron(2000) };
    let mut draft = Default::default();
    let answer = keys_for(Payment::Ron(3900)).into_iter().find_map(|input| call.input(0, &mut draft, input));
    assert_eq!(answer, Some(Payment::Ron(3900)));
}

#[test]
fn no_kind_shows_a_kan_or_an_ura_under_rules_that_deal_none() {
    for &kind in ExerciseKind::ALL.iter().filter(|kind| kind.profile().tiles) {
        for task in (0..4).flat_map(|seed| dealt(kind, Preset::Basic, seed)) {
            let mut prompt = prompt_of(&task);
            for hand in hands_in(&mut prompt) {
                let Packed(hand) = from_value(hand.take()).unwrap();
                let has_kan = hand.melds().iter().any(|meld| meld.kind().is_kan());
                assert!(!has_kan && hand.ura_indicators().is_empty(), "{kind:?}: {hand:?}");
            }
        }
    }
}
