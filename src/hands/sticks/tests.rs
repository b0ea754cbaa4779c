//! The expected exchanges are those that guides to table manners give.

use super::StickSet::{WithFiveHundred, WithoutFiveHundred};
use super::*;
use crate::hands::testing::split;
use crate::mahjong::Ruleset;
use crate::mahjong::Wind::{self, *};
use crate::scoring::Payment::{self, All, Ron};

fn sticks(values: &[u32]) -> Bundle {
    values.iter().map(|&points| Stick::worth(points).unwrap()).collect()
}

fn owing(set: StickSet, payer: Wind, call: Payment) -> Settlement {
    let winner = if matches!(call, All(_) | Ron(11600)) { East } else { North };
    let debt = Debt::Win { winner, payer, call };
    Settlement { set, tray: set.first_tray(), debt, honba: 0, riichi_sticks: 0, given: None }
}

fn ron(points: u32) -> Settlement {
    owing(WithoutFiveHundred, South, Ron(points))
}

#[test]
fn a_game_begins_with_25000() {
    assert_eq!([WithFiveHundred, WithoutFiveHundred].map(|set| set.first_tray().points()), [25_000; 2]);
}

#[test]
fn the_neatest_payments_are_the_usual_ones() {
    for (owed, out, back) in [
        (3900, &[5000][..], 1100),
        (8000, &[10_000], 2000),
        (11600, &[10_000, 1000, 1000], 400),
        (2000, &[1000; 2], 0),
    ] {
        let neatest = ron(owed).exchange(ron(owed).neatest().unwrap());
        assert_eq!((neatest.out, neatest.back.points()), (sticks(out), back), "{owed}");
    }
}

#[test]
fn a_payment_is_wrong_if_it_is_short_or_a_stick_comes_straight_back() {
    let fault = |laid: &[u32]| ron(3900).fault(sticks(laid));
    assert_eq!([&[5000][..], &[10_000], &[1000; 4]].map(fault), [None; 3]);
    assert_eq!(fault(&[1000; 3]), Some(Fault::Short(900)));
    assert_eq!(fault(&[5000, 1000]), Some(Fault::ComesBack(Stick::Thousand)));
    assert_eq!(fault(&[5000, 5000]), Some(Fault::ComesBack(Stick::FiveThousand)));
}

#[test]
fn rounding_the_change_is_right_only_where_there_is_a_500() {
    let faults = |set| {
        [(South, [1000, 500]), (East, [5000, 100])]
            .map(|(payer, laid)| owing(set, payer, split(1300, 2600)).fault(sticks(&laid)))
    };
    assert_eq!(faults(WithFiveHundred), [None, None]);
    assert_eq!(faults(WithoutFiveHundred)[1], Some(Fault::ComesBack(Stick::Hundred)));
}

#[test]
fn the_last_1000_is_kept_though_more_sticks_move() {
    let settlement = Settlement { tray: sticks(&[10_000, 5000, 1000]), ..ron(1000) };
    assert_eq!(settlement.neater_than(sticks(&[1000])), Some((sticks(&[5000]), Neater::KeepsThousand)));
    assert_eq!(settlement.neater_than(sticks(&[10_000])), Some((sticks(&[5000]), Neater::FewerSticks)));
    assert_eq!(settlement.neater_than(sticks(&[5000])), None);
}

#[test]
fn change_is_exact() {
    let settlement = Settlement { given: Some(sticks(&[5000])), ..ron(3900) };
    assert_eq!(settlement.seat(), North);
    let faults = [&[1000, 100][..], &[1000], &[1000, 1000]].map(|laid| settlement.fault(sticks(laid)));
    assert_eq!(faults, [None, Some(Fault::Short(100)), Some(Fault::Over(900))]);
}

#[test]
fn a_honba_costs_the_discarder_300_and_each_payer_of_a_tsumo_100() {
    let owed =
        |payer, call| Settlement { honba: 2, riichi_sticks: 1, ..owing(WithFiveHundred, payer, call) }.owed();
    assert_eq!(owed(South, Ron(3900)), 4500);
    assert_eq!([South, East].map(|payer| owed(payer, split(1300, 2600))), [1500, 2800]);
    assert_eq!(owed(West, All(2000)), 2200);
}

#[test]
fn a_draw_costs_1000_1500_or_3000_whatever_the_honba() {
    let ready = [[true, false, false, false], [true, true, false, false], [true, true, true, false]];
    assert_eq!(ready.map(|ready| Debt::Draw { ready, payer: North }.points(2)), [1000, 1500, 3000]);
}

#[test]
fn what_no_table_could_show_is_unsound() {
    let sound = ron(3900);
    assert!(sound.is_sound(Ruleset::default()));
    for unsound in [
        ron(4000),
        ron(32000),
        owing(WithFiveHundred, North, Ron(3900)),
        Settlement { debt: Debt::Win { winner: East, payer: South, call: split(1000, 2000) }, ..sound },
        Settlement { debt: Debt::Draw { ready: [false; 4], payer: South }, ..sound },
        Settlement { debt: Debt::Draw { ready: [true; 4], payer: South }, ..sound },
        Settlement { tray: WithFiveHundred.first_tray(), ..sound },
        Settlement { tray: Bundle([200; 5]), set: WithFiveHundred, ..sound },
        Settlement { honba: 9, ..sound },
        Settlement { given: Some(sticks(&[1000])), ..sound },
        Settlement { given: Some(sticks(&[5000])), tray: sticks(&[1000, 1000]), ..sound },
    ] {
        assert!(!unsound.is_sound(Ruleset::default()), "{unsound:?}");
    }
}
