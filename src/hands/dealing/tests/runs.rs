//! What the composer promises of a run, and of many runs together.

use std::collections::HashSet;

use super::as_asked::is_as_asked;
use super::{COMPOSED, TABLE, UNUSUAL_FU, count, deal_run, rule_sets, runs};
use crate::hands::dealing::{BATCH, Mix, Plan, Question, QuestionSpec, Tag, YakuSource};
use crate::mahjong::{Preset, Riichi, Switch, TableRules, Win};
use crate::named::Named;
use crate::scoring::{Payment, Yaku};

type Trait = fn(&Question) -> bool;

fn is_riichi(question: &Question) -> bool {
    question.hand().riichi() != Riichi::None
}

fn distinct<T: Eq + std::hash::Hash>(run: &[Question], key: impl Fn(&Question) -> T) -> usize {
    run.iter().map(key).collect::<HashSet<_>>().len()
}

fn assert_varied(run: &[Question]) {
    assert_eq!(distinct(run, |question| question.hand().inventory().all), BATCH, "{run:?}");
    assert_eq!(distinct(run, |question| question.hand().is_dealer()), 2, "{run:?}");
    assert_eq!(distinct(run, |question| question.hand().win()), 2, "{run:?}");
    assert_eq!(distinct(run, |question| question.hand().is_open()), 2, "{run:?}");
    assert!(distinct(run, |question| question.scored().fu()) >= 3, "{run:?}");
    assert!(count(run, is_riichi) <= 4, "{run:?}");
}

#[test]
fn every_composed_run_is_varied_and_keeps_hands_below_mangan() {
    for rules in rule_sets(40) {
        for run in [runs(rules, &COMPOSED, 25), runs(rules, &UNUSUAL_FU, 10)].concat() {
            assert_varied(&run);
            let most = if rules.has(Switch::ThreePlayers) { 6 } else { 4 };
            assert!(count(&run, |question| question.scored().limit().is_some()) <= most);
        }
    }
}

#[test]
fn ordinary_hands_round_off_a_short_drill() {
    let spec = QuestionSpec { dealer: Some(true), open: Some(true), fu: Some(30), ..QuestionSpec::default() };
    for run in runs(TableRules::default(), &Plan::Each(vec![spec; 5]), 40) {
        assert_varied(&run);
        assert!(count(&run, |question| is_as_asked(&spec, question)) >= 5);
    }
}

#[test]
fn ordinary_hands_stand_in_once_a_drill_has_shown_every_hand_of_its_kind() {
    // 50 fu take both terminal triplets, so the extra tile is a 2, 5 or 8, in one of three suits.
    let nine_gates =
        QuestionSpec { yaku: Some(Yaku::JunseiChuuren), fu: Some(50), ..QuestionSpec::default() };
    let run = deal_run(TableRules::default(), 0, &Plan::Each(vec![nine_gates; 10])).unwrap();
    assert_eq!((count(&run, |question| is_as_asked(&nine_gates, question)), run.len()), (9, BATCH));
}

#[test]
fn a_drill_keeps_the_riichi_cap_unless_it_asks_for_riichi() {
    let closed = QuestionSpec { open: Some(false), ..QuestionSpec::default() };
    let riichi = QuestionSpec { source: Some(YakuSource::Riichi), ..closed };
    let rules = TableRules::default();
    assert!(runs(rules, &Plan::Each(vec![closed; 10]), 20).iter().all(|run| count(run, is_riichi) <= 4));
    assert!(runs(rules, &Plan::Each(vec![riichi; 7]), 20).iter().all(|run| count(run, is_riichi) == 7));
}

#[test]
fn the_staples_come_up_every_few_runs() {
    let staples: [(&str, Trait); 6] = [
        ("limit", |question| question.scored().limit().is_some()),
        ("seven pairs", |question| question.scored().has(Yaku::Chiitoitsu)),
        ("7700", |question| question.scored().payment_before_honba() == Payment::Ron(7700)),
        ("closed without riichi", |question| !question.hand().is_open() && !is_riichi(question)),
        ("honitsu", |question| question.scored().has(Yaku::Honitsu)),
        ("toitoi", |question| question.scored().has(Yaku::Toitoi)),
    ];
    for preset in [Preset::Basic, Preset::Tenhou] {
        let runs = runs(preset.rules(), &COMPOSED, 500);
        for (name, is) in staples {
            let showing = runs.iter().filter(|run| count(run, is) > 0).count();
            assert!(showing * 3 >= runs.len(), "{name} in {showing} runs");
        }
    }
}

#[test]
fn whatever_is_switched_on_comes_up_once_in_500_questions() {
    for rules in rule_sets(4) {
        let dealt = runs(rules, &COMPOSED, 500).concat();
        let often_enough = |is: &dyn Fn(&Question) -> bool| count(&dealt, is) * 500 >= dealt.len();
        for &tag in Tag::ALL.iter().filter(|tag| tag.is_dealt(rules)) {
            assert!(often_enough(&|question| question.has_tag(tag)), "{tag:?} {rules:?}");
        }
        if rules.has(Switch::ClosedKans) {
            assert!(often_enough(&|question| question.scored().fu_items().iter().any(|item| item.fu == 32)));
            for fu in (50..=110).step_by(10) {
                assert!(often_enough(&|question| question.scored().fu() == fu), "{fu} fu {rules:?}");
            }
        }
    }
}

#[test]
fn the_place_in_a_run_gives_nothing_away() {
    let runs = runs(Preset::Tenhou.rules(), &COMPOSED, 1000);
    let traits: [Trait; 4] = [
        is_riichi,
        |question| question.hand().win() == Win::Ron,
        |question| question.scored().limit().is_some(),
        |question| question.scored().fu() >= 50,
    ];
    for is in traits {
        let at = |place: usize| runs.iter().filter(|run| is(&run[place])).count();
        let mean = (0..BATCH).map(at).sum::<usize>() / BATCH;
        // Four standard deviations of a fair coin over a thousand runs.
        assert!((0..BATCH).all(|place| at(place).abs_diff(mean) < 64));
    }
}

#[test]
fn unusual_fu_at_least_doubles_the_rows_besides_30_and_40() {
    for preset in [Preset::Basic, Preset::Tenhou] {
        for mix in [Mix::Composed, Mix::Table] {
            let unusual = |unusual_fu| {
                let dealt = runs(preset.rules(), &Plan::Mixed { mix, unusual_fu }, 100).concat();
                count(&dealt, |question| {
                    !matches!(question.scored().fu(), 30 | 40) && question.scored().limit().is_none()
                })
            };
            assert!(unusual(true) >= 2 * unusual(false), "{preset:?} {mix:?}");
        }
    }
}

#[test]
fn the_table_mix_has_no_riichi_cap() {
    assert!(runs(Preset::Tenhou.rules(), &TABLE, 20).iter().any(|run| count(run, is_riichi) > 4));
}

/// `candidate/rates.rs` names the sources of these shares.
#[test]
fn three_players_win_as_the_published_shares_say() {
    let dealt = runs(Preset::TenhouThree.rules(), &TABLE, 400).concat();
    let open = Vec::from_iter(dealt.iter().filter(|question| question.hand().is_open()).cloned());
    let shares = [
        (&dealt, Yaku::Riichi, 48),
        (&dealt, Yaku::MenzenTsumo, 28),
        (&dealt, Yaku::Pinfu, 15),
        (&dealt, Yaku::Ippatsu, 10),
        (&dealt, Yaku::Iipeikou, 8),
        (&dealt, Yaku::Tanyao, 7),
        (&open, Yaku::Tanyao, 4),
        (&open, Yaku::Honitsu, 19),
    ];
    for (wins, yaku, published) in shares {
        let percent = 100 * count(wins, |question| question.scored().has(yaku)) / wins.len();
        assert!(percent.abs_diff(published) <= 3, "{yaku:?} in {percent}%");
    }
    let norths: usize = dealt.iter().map(|question| usize::from(question.hand().kita())).sum();
    assert!((105..=120).contains(&(100 * norths / dealt.len())), "{norths} Norths");
}

#[test]
fn the_seed_decides_the_run() {
    let run = |seed| deal_run(Preset::Tenhou.rules(), seed, &COMPOSED);
    assert_eq!(run(u64::MAX), run(u64::MAX));
    assert_ne!(run(1), run(2));
}
