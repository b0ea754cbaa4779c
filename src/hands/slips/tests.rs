use enumset::EnumSet;

use super::Slip::*;
use super::{Culprit, Diagnosis, Slip, Stage, diagnose, slips_that_matter, yaku_that_matter};
use crate::mahjong::{Call, Hand, MeldKind, Players, Riichi, Ruleset, Setup, Win, Wind, parse_tiles};
use crate::named::Named;
use crate::scoring::Payment::{All, Ron};
use crate::scoring::{Cell, Engine, Limit, MahjongEngine, Outcome, Payment, Scored, Yaku};

/// Pinfu: 30 fu on a ron, 20 on a tsumo.
const PINFU: &str = "123m45699p23789s 4s";
/// The same on a closed wait, which has no yaku of its own: 32 fu on a ron, 24 on a tsumo.
const KANCHAN: &str = "123m45699p24789s 3s";
/// Menzen tsumo on a closed wait with a concealed terminal triplet: 20 + 2 + 2 + 8 fu.
const TRIPLET: &str = "111m45699p24789s 3s tsumo";
/// An open ittsu: 1 han 30 fu.
const OPEN: &str = "456789m99p23s 4s chi=123m";

/// Pinfu with no man but a pair of nines, which three players can hold.
const OF_THREE: &str = "99m123456p23789s 4s three";

const fn split(child: u32, dealer: u32) -> Payment {
    Payment::Split { child, dealer }
}

/// A hand, what else is on the table, the right payment and the one after the slip.
fn example(slip: Slip) -> (&'static str, &'static str, Payment, Payment) {
    match slip {
        // Riichi and pinfu pay 2000; with one dora 3900, and with two 7700.
        DoraMissed => (PINFU, "riichi dora=3p", Ron(3900), Ron(2000)),
        RedFiveMissed => ("123m40699p23789s 4s", "riichi", Ron(3900), Ron(2000)),
        UraMissed => (PINFU, "riichi dora=1z ura=3p", Ron(3900), Ron(2000)),
        // Riichi, pinfu and two Norths are 4 han 30 fu, and so are riichi, pinfu and a pair of dora.
        KitaMissed => (OF_THREE, "riichi kita=2", Ron(7700), Ron(3900)),
        OneManIndicator => (OF_THREE, "riichi dora=1m", Ron(7700), Ron(2000)),
        HonbaOfFour => (OF_THREE, "honba=2", Ron(1400), Ron(1600)),
        IndicatorAsDora => (PINFU, "riichi dora=9p", Ron(2000), Ron(7700)),
        IndicatorWrap => (PINFU, "riichi dora=9m", Ron(3900), Ron(2000)),
        IndicatorBackwards => (PINFU, "riichi dora=1p", Ron(2000), Ron(7700)),
        YakuMissed => (PINFU, "riichi", Ron(2000), Ron(1000)),
        // 1 han 30 fu taken as 2 han.
        OpenHanNotReduced => (OPEN, "", Ron(1000), Ron(2000)),
        OpenTsumoHan => (OPEN, "tsumo", split(300, 500), split(500, 1000)),
        // 1 han 40 fu taken as 2 han 30 fu, and the reverse.
        PinfuGranted => (KANCHAN, "riichi", Ron(1300), Ron(2000)),
        PinfuDenied => (PINFU, "riichi", Ron(2000), Ron(1300)),
        // The 5 fills 46 for 32 fu, or 34 for 30.
        PoorerReading => ("34456m111p67899s 5m", "tsumo", split(400, 700), split(300, 500)),
        // 32 fu taken as 22, as 30, and as they stand: 32 × 8 × 4 = 1024.
        ClosedRonFuMissed | WaitFuMissed => (KANCHAN, "riichi", Ron(1300), Ron(1000)),
        FuNotRounded => (KANCHAN, "riichi", Ron(1300), Ron(1100)),
        // 2 han 24 fu taken as 34.
        ClosedRonFuOnTsumo => (KANCHAN, "riichi tsumo", split(500, 1000), split(700, 1300)),
        // 20 + 8 + 2 fu taken as 32.
        WaitFuAdded => ("111m45699p23789s 4s", "tsumo", split(300, 500), split(400, 700)),
        PinfuTsumoFu => (PINFU, "tsumo", split(400, 700), split(500, 1000)),
        // 32 fu taken as 28, and as 30.
        TripletFu | TsumoFuMissed => (TRIPLET, "", split(400, 700), split(300, 500)),
        // 30 + 32 fu taken as 30 + 16.
        KanFu => ("45699p23789s 4s ankan=1111m", "riichi", Ron(2300), Ron(1600)),
        // 30 + 4 + 4 fu taken as 30 + 4 + 8.
        RonTripletConcealed => ("11m45699p555789s 1m", "riichi", Ron(1300), Ron(1600)),
        // 20 + 8 + 2, and 2 for the dragons.
        PairFu => ("111m456p23789s55z 4s", "tsumo", split(400, 700), split(300, 500)),
        // 20 × 8 × 4 = 640.
        OpenRonTwenty => (OPEN, "", Ron(1000), Ron(700)),
        SevenPairsFu => ("1133m5577p2299s1z 1z", "", Ron(1600), Ron(2000)),
        DealerSwapped => (PINFU, "riichi", Ron(2000), Ron(2900)),
        OrderSwapped => (PINFU, "tsumo", split(400, 700), split(700, 400)),
        Kiriage => (PINFU, "riichi dora=8p", Ron(7700), Ron(8000)),
        HonbaMissed => (PINFU, "honba=2", Ron(1600), Ron(1000)),
        HonbaShare => (PINFU, "honba=2", Ron(1600), Ron(1200)),
        // 4 han 40 fu: 40 × 64 × 4 = 10240.
        LimitMissed => (KANCHAN, "riichi dora=38p", Ron(8000), Ron(10300)),
        // 6 han taken for a mangan.
        LimitMisjudged => (PINFU, "riichi dora=88p", Ron(12000), Ron(8000)),
        TotalForSplit => (PINFU, "tsumo dealer", All(700), All(2100)),
        Zeros => (PINFU, "riichi", Ron(2000), Ron(200)),
        // 2 han, from the row of 40 fu.
        NeighbourCell => (PINFU, "riichi", Ron(2000), Ron(2600)),
        YakuGranted | WaitOverlooked | WaitInvented | ChangeIgnored => {
            unreachable!("no payment shows {slip:?}")
        }
        DirectHitOnce | RivalShareMissed | DealerShare | GapHonbaMissed | GapHonbaOnce | SticksMissed
        | TieAsEnough => unreachable!("no hand has a slip in closing a gap"),
        PaidShort | StickComesBack | ChangeMiscounted | WrongShare | HonbaUnpaid | HonbaMispaid
        | DrawShare => unreachable!("no hand has a slip in paying"),
    }
}

/// A ron by South under `basic`, but for the words after the concealed tiles and the winning tile.
fn win(hand: &str, table: &str) -> (Hand, Scored) {
    let tiles = |notation| parse_tiles(notation).unwrap();
    let mut words = hand.split_whitespace().chain(table.split_whitespace());
    let mut setup = Setup::new(tiles(words.next().unwrap()), tiles(words.next().unwrap())[0]);
    for word in words {
        match word.split_once('=').unwrap_or((word, "")) {
            ("riichi", _) => setup.riichi = Riichi::Single,
            ("tsumo", _) => setup.win = Win::Tsumo,
            ("dealer", _) => setup.seat = Wind::East,
            ("three", _) => setup.players = Players::Three,
            ("kita", count) => setup.kita = count.parse().unwrap(),
            ("honba", count) => setup.honba = count.parse().unwrap(),
            ("dora", shown) => setup.dora = tiles(shown),
            ("ura", shown) => setup.ura = tiles(shown),
            (kind, meld) => setup.calls.push(Call::new(MeldKind::from_name(kind).unwrap(), tiles(meld))),
        }
    }
    let hand = Hand::new(&setup).unwrap();
    let Outcome::Scored(scored) = Engine.score(&hand, Ruleset::default()) else {
        panic!("{setup:?} is no win")
    };
    (hand, scored)
}

fn diagnosis(hand: &str, table: &str, answer: Payment) -> Diagnosis {
    let (hand, scored) = win(hand, table);
    diagnose(&hand, &scored, answer, EnumSet::empty())
}

/// The slips offered for one han short on riichi, pinfu and a dora.
fn one_han_short(ruled_out: EnumSet<Slip>) -> Vec<Slip> {
    let (hand, scored) = win(PINFU, "riichi dora=3p");
    diagnose(&hand, &scored, Ron(2000), ruled_out).mistakes().iter().map(|mistake| mistake.slip).collect()
}

#[test]
fn each_slip_explains_its_worked_example() {
    for &slip in Slip::ALL.iter().filter(|slip| slip.is_of_pricing()) {
        let (hand, table, right, wrong) = example(slip);
        assert_eq!(diagnosis(hand, table, right), Diagnosis::Right, "{slip:?}");
        let found = diagnosis(hand, table, wrong);
        assert!(found.mistakes().iter().any(|mistake| mistake.slip == slip), "{slip:?} is not in {found:?}");
        assert!(found.mistakes().iter().all(|mistake| mistake.payment == wrong), "{found:?}");
    }
}

#[test]
fn a_mistake_points_at_its_part_of_the_hand() {
    let culprit = |slip| {
        let (hand, table, _, wrong) = example(slip);
        diagnosis(hand, table, wrong).mistakes().iter().find(|mistake| mistake.slip == slip).unwrap().culprit
    };
    let kind = |notation| parse_tiles(notation).unwrap()[0].kind();
    assert_eq!(culprit(DoraMissed), Culprit::Dora(kind("4p")));
    assert_eq!(culprit(IndicatorWrap), Culprit::Indicator(kind("9m")));
    assert_eq!(culprit(OpenHanNotReduced), Culprit::Yaku(Yaku::Ittsu));
    for slip in [TripletFu, KanFu, RonTripletConcealed] {
        assert!(matches!(culprit(slip), Culprit::Group(group) if group.first == kind("1m")), "{slip:?}");
    }
}

#[test]
fn a_missed_yaku_is_one_that_a_player_could_overlook() {
    // Riichi and pinfu are one han each, but riichi is spelt out on the screen.
    let found = diagnosis(PINFU, "riichi", Ron(1000));
    let missed = found.mistakes().iter().find(|mistake| mistake.slip == YakuMissed).unwrap();
    assert_eq!(missed.culprit, Culprit::Yaku(Yaku::Pinfu));
}

#[test]
fn a_specific_slip_comes_before_a_vague_one() {
    let slips = one_han_short(EnumSet::empty());
    assert_eq!((slips.first(), slips.last()), (Some(&DoraMissed), Some(&NeighbourCell)));
}

#[test]
fn a_step_that_a_hint_did_is_not_blamed() {
    let given = |steps: &[Stage]| {
        let ruled_out: EnumSet<Slip> =
            Slip::ALL.iter().copied().filter(|slip| steps.contains(&slip.stage())).collect();
        one_han_short(ruled_out)
    };
    assert_eq!(given(&[Stage::Dora])[0], YakuMissed);
    assert_eq!(given(&[Stage::Dora, Stage::Yaku, Stage::Fu]), [NeighbourCell]);
}

#[test]
fn a_slip_that_leads_to_a_blank_in_the_table_comes_after_one_that_does_not() {
    // Pinfu and riichi pay 2000; 1300 is 1 han 40 fu, or 2 han 20 fu, which no ron has.
    assert_eq!(diagnosis(PINFU, "riichi", Ron(1300)).mistakes()[0].slip, PinfuDenied);
}

#[test]
fn without_a_fitting_slip_only_the_table_is_quoted() {
    let counted = |han, fu| Diagnosis::Pays(Cell::Counted { han, fu });
    // 5200 is also 2 han 80 fu, which is further from 1 han 30 fu.
    assert_eq!(diagnosis(PINFU, "", Ron(5200)), counted(3, 40));
    assert_eq!(diagnosis(PINFU, "honba=1", Ron(5500)), counted(3, 40));
    let before_honba = Diagnosis::PaysBeforeHonba(Cell::Counted { han: 3, fu: 40 });
    assert_eq!(diagnosis(PINFU, "honba=1", Ron(5200)), before_honba);
    assert_eq!(diagnosis(PINFU, "", Ron(16000)), Diagnosis::Pays(Cell::Limit(Limit::Baiman)));
    assert_eq!(diagnosis(PINFU, "", Ron(64000)), Diagnosis::PaysYakuman(2));
    for answer in [Ron(0), Ron(4100), Ron(11600), Ron(7 * 32000), Ron(u32::MAX), All(1000)] {
        assert_eq!(diagnosis(PINFU, "", answer), Diagnosis::NoHandPays, "{answer:?}");
    }
}

#[test]
fn a_blank_in_the_table_is_no_neighbouring_cell() {
    // 1 han 25 fu would come to 800, and a ron of 2 han 20 fu to 1300.
    assert_eq!(diagnosis(PINFU, "", Ron(800)), Diagnosis::NoHandPays);
    let found = diagnosis(PINFU, "riichi", Ron(1300));
    assert!(found.mistakes().iter().all(|mistake| mistake.slip != NeighbourCell), "{found:?}");
}

#[test]
fn a_hand_tests_only_the_slips_that_it_gives_room_for() {
    let tested = |hand, table| {
        let (hand, scored) = win(hand, table);
        slips_that_matter(&hand, &scored).iter().collect::<Vec<_>>()
    };
    // With no indicator, honba, triplet or second han, little can go wrong.
    assert_eq!(tested(PINFU, ""), [ClosedRonFuMissed, DealerSwapped, Zeros, NeighbourCell]);
    assert_eq!(tested("19m19p19s1234567z 1m", "dora=9m"), [DealerSwapped, LimitMisjudged, Zeros]);
}

#[test]
fn a_yaku_matters_only_if_missing_it_changes_the_payment() {
    let mattering = |table| {
        let (hand, scored) = win(PINFU, table);
        yaku_that_matter(&hand, &scored).iter().collect::<Vec<_>>()
    };
    // Six han and seven are both a haneman.
    assert_eq!(mattering("riichi dora=88p"), [Yaku::Riichi, Yaku::Pinfu]);
    assert_eq!(mattering("riichi dora=388p"), []);
}
