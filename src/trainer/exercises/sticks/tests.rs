use std::collections::BTreeSet;

use super::*;
use crate::hands::dealing::{BATCH, Plan, Services};
use crate::hands::sticks::{Debt, StickSet};
use crate::hands::testing::split;
use crate::mahjong::{Preset, Wind};
use crate::scoring::Payment;
use crate::trainer::exercises::testing::{UNAIDED, grade_after};
use crate::trainer::exercises::{Order, deal};
use crate::trainer::facts::Taught;

const VALUES: [u32; 5] = [10_000, 5000, 1000, 500, 100];
const SETS: [StickSet; 2] = [StickSet::WithoutFiveHundred, StickSet::WithFiveHundred];

fn dealt(preset: Preset, sticks: StickSet, seed: u64) -> Vec<PayWithSticks> {
    let (services, plan, taught) = (&Services::standard(), &Plan::default(), &Taught::Everything);
    deal::batch(Order { services, rules: preset.rules(), sticks, plan, taught, seed, count: BATCH }).unwrap()
}

/// Every choice of sticks from a tray.
fn choices(Bundle(tray): Bundle) -> Vec<[u8; 5]> {
    let with_each_count = |chosen: Vec<[u8; 5]>, kind: usize| {
        let counts = |mut counts: [u8; 5]| {
            (0..=tray[kind]).map(move |count| {
                counts[kind] = count;
                counts
            })
        };
        chosen.into_iter().flat_map(counts).collect()
    };
    (0..5).fold(vec![[0; 5]], with_each_count)
}

fn total(counts: [u8; 5]) -> u32 {
    counts.into_iter().zip(VALUES).map(|(count, value)| u32::from(count) * value).sum()
}

/// For a right choice, whether it leaves no 1000 and how many sticks it moves. It is worked out stick by stick.
fn untidiness(settlement: &Settlement, laid: [u8; 5]) -> Option<(bool, u8)> {
    let (owed, mut back, mut won) = (settlement.owed(), [0; 5], 0);
    if let Some(Bundle(given)) = settlement.given {
        (total(laid) + owed == total(given)).then_some(())?;
        (back, won) = (given, settlement.riichi_sticks);
    } else {
        let mut change = total(laid).checked_sub(owed)?;
        while change > 0 {
            let fits = |&kind: &usize| VALUES[kind] <= change && (kind != 3 || settlement.set == SETS[1]);
            let kind = (0..5).find(fits).filter(|&kind| laid[kind] == 0)?;
            back[kind] += 1;
            change -= VALUES[kind];
        }
    }
    Some((settlement.tray.0[2] - laid[2] + back[2] + won == 0, laid.into_iter().chain(back).sum()))
}

#[test]
fn every_question_can_be_answered_and_its_grades_and_neatest_way_agree_with_a_search_of_the_whole_tray() {
    for (seed, set) in (0..30).zip(SETS.into_iter().cycle()) {
        for asked @ PayWithSticks { settlement, neatest } in dealt(Preset::Tenhou, set, seed) {
            let all = choices(settlement.tray);
            let best = all.iter().filter_map(|&laid| untidiness(&settlement, laid)).min();
            assert!(best.is_some() && settlement.tray.contains(neatest), "{asked:?}");
            assert_eq!(untidiness(&settlement, neatest.0), best, "{asked:?}");
            for laid in all {
                let expected = untidiness(&settlement, laid);
                assert_eq!(
                    settlement.fault(Bundle(laid)).is_none(),
                    expected.is_some(),
                    "{laid:?} for {asked:?}"
                );
                if expected.is_some() {
                    assert_eq!(
                        asked.could_be_bettered(&Bundle(laid)),
                        expected > best,
                        "{laid:?} for {asked:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_run_has_every_errand_from_trays_that_differ_and_honba_only_under_rules_with_them() {
    for seed in 0..10 {
        let run = dealt(Preset::Basic, SETS[0], seed);
        let count = |errand| run.iter().filter(|it| it.settlement.errand() == errand).count();
        assert_eq!([Errand::Pay, Errand::PayAtDraw, Errand::GiveChange].map(count), [6, 1, 3]);
        assert!(BTreeSet::from_iter(run.iter().map(|it| it.settlement.tray.0)).len() >= 7);
        assert!(run.iter().all(|it| it.settlement.honba == 0 && !it.settlement.tray.has(Stick::FiveHundred)));
    }
    let run = dealt(Preset::Tenhou, SETS[1], 0);
    assert!(run.iter().any(|it| it.settlement.honba > 0));
    assert!(run.iter().any(|it| it.settlement.tray.has(Stick::FiveHundred)));
}

fn owing(debt: Debt, honba: u8, given: Option<Bundle>) -> PayWithSticks {
    let set = SETS[0];
    PayWithSticks::new(Settlement { set, tray: set.first_tray(), debt, honba, riichi_sticks: 0, given })
        .unwrap()
}

fn by_north(payer: Wind, call: Payment) -> Debt {
    Debt::Win { winner: Wind::North, payer, call }
}

#[test]
fn each_slip_is_named() {
    let (tsumo, ron) = (by_north(Wind::East, split(1000, 2000)), by_north(Wind::South, Payment::Ron(2000)));
    let draw = Debt::Draw { ready: [true, true, false, false], payer: Wind::North };
    let five_thousand = Some(Stick::FiveThousand.into());
    for (asked, laid, slip) in [
        (owing(tsumo, 0, None), &[1000][..], Slip::WrongShare),
        (owing(ron, 1, None), &[1000, 1000], Slip::HonbaUnpaid),
        (owing(ron, 1, None), &[1000, 1000, 100], Slip::HonbaMispaid),
        (owing(draw, 0, None), &[1000], Slip::DrawShare),
        (owing(ron, 0, None), &[1000], Slip::PaidShort),
        (owing(ron, 0, None), &[5000, 1000], Slip::StickComesBack),
        (owing(ron, 0, five_thousand), &[1000, 1000], Slip::ChangeMiscounted),
        (owing(ron, 1, five_thousand), &[1000, 1000, 1000], Slip::HonbaUnpaid),
    ] {
        let grade = grade_after(asked, laid.iter().copied().map(Input::Choose).chain([Input::Confirm]));
        assert_eq!((grade.right, grade.slips()), (false, vec![slip]));
    }
}

#[test]
fn no_slip_of_the_debt_is_blamed_where_the_amount_was_given_nor_cleared_by_a_stick_that_fits_either() {
    let asked = owing(by_north(Wind::South, Payment::Ron(2000)), 1, None);
    let short = Bundle::from_iter([Stick::Thousand; 2]);
    assert_eq!(asked.grade(0, &short, PayWithSticks::AMOUNT.into()).slips(), [Slip::PaidShort]);
    let clears = |laid| asked.grade(0, &laid, UNAIDED).held.contains(&Fact::Slip(Slip::HonbaUnpaid));
    assert_eq!([Stick::FiveThousand.into(), Bundle([0, 0, 2, 0, 3])].map(clears), [false, true]);
}

#[test]
fn only_sticks_of_the_tray_can_be_laid_and_the_last_can_be_taken_back() {
    let (asked, mut laid) = (owing(by_north(Wind::South, Payment::Ron(2000)), 0, None), Vec::new());
    let back = Input::Key(Key::Back);
    let taps = [10_000, 10_000, 500, 7, 100, 1000].map(Input::Choose);
    for input in [Input::Confirm, back].into_iter().chain(taps).chain([back]) {
        assert_eq!(asked.input(0, &mut laid, input), None);
    }
    assert_eq!(laid, [Stick::TenThousand, Stick::Hundred]);
    assert!(!asked.grade(0, &Bundle([0, 0, 0, 4, 0]), UNAIDED).right);
}
