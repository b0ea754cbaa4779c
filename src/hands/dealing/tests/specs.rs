//! Specs are met where the rules allow it, and refused where they do not.

use super::as_asked::is_as_asked;
use super::{COMPOSED, Source, TABLE, count, deal_run, runs};
use crate::hands::dealing::{BATCH, Dice, Plan, Question, QuestionSpec, Rejection, Tag, Unmet, YakuSource};
use crate::hands::slips::Slip;
use crate::mahjong::{Players, Preset, Switch, TableRules, Win};
use crate::named::Named;
use crate::scoring::{Cell, Limit, Wait, Yaku};

fn with(change: impl FnOnce(&mut QuestionSpec)) -> QuestionSpec {
    let mut spec = QuestionSpec::default();
    change(&mut spec);
    spec
}

/// Every drill of one thing that the rules allow.
pub(super) fn drills(rules: TableRules) -> Vec<QuestionSpec> {
    let mut specs = Vec::new();
    let of_hands = Slip::ALL.iter().filter(|slip| slip.is_of_pricing());
    specs.extend(of_hands.map(|&slip| with(|spec| spec.slip = Some(slip))));
    specs.extend(Tag::ALL.iter().map(|&tag| with(|spec| spec.tag = Some(tag))));
    specs.extend(Limit::ALL.iter().map(|&limit| with(|spec| spec.limit = Some(limit))));
    specs.extend(YakuSource::ALL.iter().map(|&source| with(|spec| spec.source = Some(source))));
    specs.extend([20, 25, 30, 40, 50, 60].map(|fu| with(|spec| spec.fu = Some(fu))));
    specs.extend((1..=13).map(|han| with(|spec| spec.han = Some(han))));
    for &yaku in Yaku::ALL {
        specs.push(with(|spec| spec.yaku = Some(yaku)));
        // Four closed kans are suuankou too, which may pay the same alone.
        if yaku != Yaku::Suukantsu || rules.has(Switch::OpenKans) {
            specs.push(with(|spec| (spec.yaku, spec.slip) = (Some(yaku), Some(Slip::YakuMissed))));
        }
    }
    specs.retain(|spec| spec.is_switched_on(rules));
    specs
}

/// Every cell of the table, alone and for each winner. Without closed kans, only the rows up to 50 fu.
pub(super) fn cells(rules: TableRules) -> Vec<QuestionSpec> {
    let mut specs = Vec::new();
    for fu in Cell::FU.into_iter().filter(|&fu| fu <= 50 || rules.has(Switch::ClosedKans)) {
        specs.push(with(|spec| spec.fu = Some(fu)));
        for han in Cell::HAN {
            let cell = with(|spec| (spec.han, spec.fu) = (Some(han), Some(fu)));
            for &win in Win::ALL.iter().filter(|&&win| Cell::Counted { han, fu }.occurs(win, rules.scoring()))
            {
                specs.extend([true, false].map(|dealer| QuestionSpec {
                    dealer: Some(dealer),
                    win: Some(win),
                    ..cell
                }));
                if !specs.contains(&cell) {
                    specs.push(cell);
                }
            }
        }
    }
    specs
}

/// Asks for another hand like this one.
pub(super) fn like(question: &Question) -> QuestionSpec {
    let (hand, scored) = (question.hand(), question.scored());
    QuestionSpec {
        han: Some(scored.han()),
        fu: Some(scored.fu()),
        win: Some(hand.win()),
        open: Some(hand.is_open()),
        yaku: scored.yaku_set().iter().next_back(),
        ..QuestionSpec::default()
    }
}

fn assert_drills(rules: TableRules, specs: &[QuestionSpec]) {
    for (seed, spec) in (0..).zip(specs) {
        let run = deal_run(rules, seed, &Plan::Each(vec![*spec; BATCH]));
        let run = run.unwrap_or_else(|Unmet| panic!("{spec:?} {rules:?}"));
        assert_eq!(count(&run, |question| is_as_asked(spec, question)), BATCH, "{spec:?}");
    }
}

#[test]
fn every_slip_tag_yaku_limit_and_source_fills_a_run() {
    for preset in [Preset::Basic, Preset::Tenhou, Preset::Ema, Preset::TenhouThree] {
        assert_drills(preset.rules(), &drills(preset.rules()));
    }
}

#[test]
fn every_cell_of_the_table_fills_a_run() {
    for preset in [Preset::Basic, Preset::Tenhou, Preset::Ema, Preset::TenhouThree] {
        assert_drills(preset.rules(), &cells(preset.rules()));
    }
}

#[test]
fn a_hand_can_be_asked_for_again_by_its_value_and_yaku() {
    for preset in [Preset::Basic, Preset::Tenhou] {
        let dealt = [runs(preset.rules(), &TABLE, 15), runs(preset.rules(), &COMPOSED, 15)].concat().concat();
        // Some yakuman come in fewer than ten forms.
        let specs: Vec<_> =
            dealt.iter().filter(|question| !question.has_tag(Tag::Yakuman)).map(like).collect();
        assert_drills(preset.rules(), &specs);
    }
}

#[test]
fn a_spec_gives_the_payment_of_its_cell() {
    let cases = [(false, 4, 30, 7700), (true, 4, 30, 11600), (false, 1, 110, 3600), (true, 2, 25, 2400)];
    let mut generator = Source::new(Preset::Tenhou.rules().with(Switch::Honba, false), 0);
    for (dealer, han, fu, points) in cases {
        let ron = with(|spec| (spec.dealer, spec.win) = (Some(dealer), Some(Win::Ron)));
        let question = generator.generate(&QuestionSpec { han: Some(han), fu: Some(fu), ..ron }).unwrap();
        assert_eq!(question.scored().payment().total_with(Players::Four), points);
    }
}

pub(super) fn contradictions() -> [QuestionSpec; 11] {
    [
        with(|spec| (spec.open, spec.source) = (Some(true), Some(YakuSource::Riichi))),
        with(|spec| (spec.open, spec.source) = (Some(true), Some(YakuSource::MenzenTsumo))),
        with(|spec| (spec.open, spec.yaku) = (Some(true), Some(Yaku::Pinfu))),
        with(|spec| (spec.fu, spec.win) = (Some(20), Some(Win::Ron))),
        with(|spec| (spec.fu, spec.han) = (Some(25), Some(1))),
        with(|spec| (spec.yaku, spec.tag) = (Some(Yaku::Tanyao), Some(Tag::ValueTiles))),
        with(|spec| (spec.yaku, spec.tag) = (Some(Yaku::Ippatsu), Some(Tag::Houtei))),
        with(|spec| (spec.dealer, spec.slip) = (Some(true), Some(Slip::OrderSwapped))),
        with(|spec| spec.yaku = Some(Yaku::Tenhou)),
        with(|spec| spec.han = Some(0)),
        with(|spec| spec.fu = Some(35)),
    ]
}

#[test]
fn a_spec_that_contradicts_itself_is_unmet() {
    for spec in contradictions() {
        assert_eq!(deal_run(Preset::Tenhou.rules(), 0, &Plan::Each(vec![spec])), Err(Unmet), "{spec:?}");
    }
}

#[test]
fn a_situation_that_is_switched_off_is_unmet_without_a_try() {
    let mut generator = Source::new(Preset::Basic.rules(), 0);
    for spec in [
        with(|spec| spec.tag = Some(Tag::ClosedKan)),
        with(|spec| spec.yaku = Some(Yaku::Ippatsu)),
        with(|spec| spec.yaku = Some(Yaku::Sankantsu)),
        with(|spec| spec.slip = Some(Slip::RedFiveMissed)),
        with(|spec| spec.source = Some(YakuSource::Situational)),
    ] {
        assert_eq!(generator.generate(&spec), Err(Unmet), "{spec:?}");
    }
    assert!(Rejection::ALL.iter().all(|&reason| generator.rejected(reason) == 0));
}

#[test]
fn rejections_are_counted_by_reason() {
    let rejected = |spec: QuestionSpec, reason| {
        let mut generator = Source::new(Preset::Basic.rules(), 0);
        assert_eq!(generator.generate(&spec), Err(Unmet));
        generator.rejected(reason)
    };
    // Without kans no groups come to 110 fu, and a dealer's tsumo has no order to swap.
    assert!(rejected(with(|spec| spec.fu = Some(110)), Rejection::NoFit) > 0);
    let no_order = with(|spec| (spec.dealer, spec.slip) = (Some(true), Some(Slip::OrderSwapped)));
    assert!(rejected(no_order, Rejection::OffSpec) > 0);
    assert_eq!(rejected(no_order, Rejection::NotWinning), 0);
}

#[test]
fn any_spec_is_met_or_unmet_without_a_panic() {
    fn sometimes<T: Copy>(dice: &mut Dice, options: &[T]) -> Option<T> {
        dice.one_in(4).then(|| dice.pick(options))
    }
    let dice = &mut Dice::new(0);
    let mut generator = Source::new(Preset::MahjongSoul.rules(), 0);
    for _ in 0..120 {
        let spec = QuestionSpec {
            dealer: sometimes(dice, &[true, false]),
            win: sometimes(dice, Win::ALL),
            open: sometimes(dice, &[true, false]),
            han: sometimes(dice, &[0, 1, 3, 7, 13, 26, 39, 247, u8::MAX]),
            fu: sometimes(dice, &[0, 1, 20, 25, 40, 110, 170, u8::MAX]),
            limit: sometimes(dice, Limit::ALL),
            below_limit: dice.one_in(4),
            yaku: sometimes(dice, Yaku::ALL),
            source: sometimes(dice, YakuSource::ALL),
            tag: sometimes(dice, Tag::ALL),
            slip: sometimes(dice, Slip::ALL),
            wait: sometimes(dice, &[Wait::Closed, Wait::Edge, Wait::Single, Wait::TwoPairs]),
            ..QuestionSpec::default()
        };
        if let Ok(question) = generator.generate(&spec) {
            assert!(is_as_asked(&spec, &question));
        }
    }
}
