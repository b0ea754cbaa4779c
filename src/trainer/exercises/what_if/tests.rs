use super::*;
use crate::hands::dealing::{BATCH, Plan, QuestionSpec, assert_could_have_happened, is_as_asked};
use crate::hands::testing::{question, split};
use crate::mahjong::Preset;
use crate::named::Named;
use crate::scoring::{Limit, Value};
use crate::trainer::exercises::testing::{batch_of, prompt_of, read_prompt};
use crate::trainer::exercises::{ExerciseKind, Task};

const PINFU: &str = "234m567p34678s55s+2s";

fn what_if(notation: &str, before: &str, after: &str) -> Option<WhatIf> {
    WhatIf::new(question(notation, before), question(notation, after))
}

fn graded(what_if: &WhatIf, said: Payment) -> Grade {
    what_if.grade(0, &said, EnumSet::empty())
}

fn recalled(what_if: &WhatIf, said: Payment) -> Diagnosis {
    let grade = graded(what_if, said);
    let yaku = grade.suspects.iter().find_map(|fact| fact.yaku());
    what_if.recall(said, &Blame { slips: grade.slips(), yaku })
}

fn dealt(preset: Preset, plan: &Plan, seeds: u64) -> Vec<WhatIf> {
    let deal = |seed| batch_of(ExerciseKind::WhatIf, preset.rules(), seed, plan);
    let what_if =
        |task| if let Task::WhatIf(attempt) = task { attempt.exercise } else { panic!("not what-if") };
    (0..seeds).flat_map(deal).map(what_if).collect()
}

#[test]
fn exactly_one_thing_changes() {
    assert_eq!(what_if(PINFU, "", "dealer").unwrap().change, Change::Seat);
    assert_eq!(what_if(PINFU, "riichi", "").unwrap().change, Change::Riichi);
    assert_eq!(what_if(PINFU, "", ""), None);
    assert_eq!(what_if(PINFU, "", "dealer tsumo"), None);
    assert_eq!(what_if(PINFU, "", "1m"), None);
}

#[test]
fn a_change_that_leaves_the_price_is_not_dealt_but_is_still_read() {
    assert!(what_if(PINFU, "riichi", "").unwrap().is_worth_asking());
    // Six han and seven are both haneman.
    let same_price = what_if(PINFU, "4s4s", "4s4s riichi").unwrap();
    assert!(!same_price.is_worth_asking());
    let task = Task::from(same_price);
    assert_eq!(read_prompt(task.kind(), prompt_of(&task), Preset::Basic.rules()), Ok(task));
}

#[test]
fn all_that_moves_is_listed() {
    use Movement::{Dealer, Fu, Gained, Lost};
    let moved = |notation, before, after| what_if(notation, before, after).unwrap().movements();
    assert_eq!(moved(PINFU, "", "tsumo"), [Gained(Yaku::MenzenTsumo, 1), Fu { from: 30, to: 20 }]);
    assert_eq!(moved(PINFU, "4s", "4s riichi"), [Gained(Yaku::Riichi, 1), Movement::Limit(Limit::Mangan)]);
    // South is no longer the seat wind.
    let south = "234m34s55s777z[222z]+2s";
    assert_eq!(moved(south, "", "dealer"), [Lost(Yaku::Jikaze, 1), Dealer(true)]);
}

#[test]
fn only_what_the_change_touches_is_blamed_or_cleared() {
    // Pinfu, tanyao, a dora and now tsumo: 4 han 20 fu.
    let tsumo = what_if(PINFU, "1m", "1m tsumo").unwrap();
    assert_eq!(graded(&tsumo, split(2000, 3900)).slips()[0], Slip::PinfuTsumoFu);

    let right = graded(&tsumo, split(1300, 2600));
    let tests = |fact| right.held.contains(&fact);
    assert!(right.right && tests(Fact::Slip(Slip::PinfuTsumoFu)) && tests(Fact::Yaku(Yaku::MenzenTsumo)));
    assert!(!tests(Fact::Slip(Slip::DoraMissed)) && !tests(Fact::Yaku(Yaku::Tanyao)));

    let short = graded(&tsumo, split(700, 1300));
    assert_eq!(short.slips()[0], Slip::YakuMissed);
    let blamed = recalled(&tsumo, split(700, 1300)).mistakes()[0].culprit;
    assert_eq!(blamed, Culprit::Yaku(Yaku::MenzenTsumo));
}

#[test]
fn what_is_kept_from_before_the_change_is_blamed_on_that() {
    let kept = |what_if: WhatIf, said| {
        assert_eq!(graded(&what_if, said).slips(), [Slip::ChangeIgnored]);
        what_if.oversight(said).map(|it| (it.kept, it.value.han, it.value.fu, it.winner.dealer))
    };
    // Pinfu, tanyao and two dora are 7700. With the riichi they were a mangan, which kiriage gives too.
    let riichi = what_if(PINFU, "4s riichi", "4s").unwrap();
    assert_eq!(kept(riichi, Payment::Ron(8000)), Some((Some(Yaku::Riichi), 5, 30, false)));
    // The ron's 2 han 30 fu, where the tsumo has 3 han 20 fu.
    assert_eq!(kept(what_if(PINFU, "", "tsumo").unwrap(), split(500, 1000)), Some((None, 2, 30, false)));
    assert_eq!(kept(what_if(PINFU, "dealer", "").unwrap(), Payment::Ron(2900)), Some((None, 2, 30, true)));
}

#[test]
fn no_old_han_fu_or_seat_is_ever_blamed_on_the_table() {
    let mut tried = 0;
    for what_if in Preset::ALL.iter().flat_map(|&preset| dealt(preset, &Plan::default(), 3)) {
        let (old, new) = (what_if.before.scored(), what_if.after.scored());
        let values =
            [old.value(), Value { fu: new.fu(), ..old.value() }, Value { fu: old.fu(), ..new.value() }];
        let of_count = values.map(|value| new.winner().is_paid(value.base_points(new.rules())));
        let of_seat = [old, new].map(|it| old.winner().is_paid(it.value().base_points(new.rules())));
        let can_be_typed = |said: &Payment| new.winner().says(said.amounts()) == *said;
        let answers = of_count.into_iter().chain(of_seat).filter(can_be_typed);
        for said in answers.map(|it| it.with_honba_of(what_if.after.hand())).filter(|&it| it != new.payment())
        {
            let grade = graded(&what_if, said);
            let of_table = |slip: &Slip| slip.stage() == Stage::Table;
            assert!(
                !grade.slips().is_empty() && !grade.slips().iter().any(of_table),
                "{what_if:?} {grade:?}"
            );
            let price = Fact::price_of(&what_if.after);
            assert!(what_if.tests().contains(&price));
            assert!(!grade.suspects.contains(&price) && !grade.held.contains(&price));
            assert_eq!(recalled(&what_if, said).mistakes().len(), grade.slips().len());
            tried += 1;
        }
    }
    assert!(tried > 240, "{tried}");
}

#[test]
fn both_hands_could_have_happened_and_most_changes_move_several_things() {
    for preset in [Preset::Basic, Preset::Tenhou, Preset::Wrc] {
        let dealt = dealt(preset, &Plan::default(), 6);
        for question in dealt.iter().flat_map(|it| [&it.before, &it.after]) {
            assert_could_have_happened(question, preset.rules());
        }
        assert!(2 * dealt.iter().filter(|it| it.moves_several()).count() > dealt.len());
        for change in Change::ALL {
            let expected = change != Change::Ura || preset != Preset::Basic;
            assert_eq!(dealt.iter().any(|it| it.change == change), expected, "{change:?}");
        }
    }
}

#[test]
fn the_hand_to_price_meets_the_plan() {
    let any = QuestionSpec::default();
    for spec in [QuestionSpec { dealer: Some(true), ..any }, QuestionSpec { yaku: Some(Yaku::Toitoi), ..any }]
    {
        for what_if in dealt(Preset::Tenhou, &Plan::Each(vec![spec; BATCH]), 1) {
            assert!(is_as_asked(&spec, &what_if.after), "{spec:?}");
        }
    }
}
