//! Every dealt hand could have come up in a game under the rules that it was dealt for.

use super::specs::drills;
use super::{COMPOSED, Source, TABLE, UNUSUAL_FU, rule_sets, runs};
use crate::hands::dealing::{Chombo, Plan, Question, QuestionSpec, Tag, YakuSource};
use crate::mahjong::{
    Flag, Hand, Kind, MeldKind, Players, Pose, Preset, Riichi, Suit, Switch, TableRules, Tile, Win, Wind,
};
use crate::scoring::Yaku;

fn in_sight(hand: &Hand) -> Vec<Tile> {
    let pulled = vec![Kind::NORTH.into(); hand.kita().into()];
    [&hand.tiles()[..], hand.dora_indicators(), hand.ura_indicators(), &pulled].concat()
}

fn kans(hand: &Hand) -> Vec<MeldKind> {
    hand.melds().iter().filter(|meld| meld.tiles().len() == 4).map(|meld| meld.kind()).collect()
}

fn comes_from_one_set(hand: &Hand, rules: TableRules) -> bool {
    let tiles = in_sight(hand);
    Kind::all().all(|kind| {
        let copies = |red| tiles.iter().filter(|tile| tile.kind() == kind && tile.is_red() == red).count();
        let reds = usize::from(kind.is_five() && rules.has(Switch::RedFives));
        copies(true) <= reds && copies(false) <= 4 - reds
    })
}

fn shows_only_what_is_switched_on(hand: &Hand, rules: TableRules) -> bool {
    let shown = [
        (Switch::Ippatsu, hand.has(Flag::Ippatsu)),
        (Switch::DoubleRiichi, hand.riichi() == Riichi::Double),
        (Switch::Haitei, hand.has(Flag::Haitei)),
        (Switch::Houtei, hand.has(Flag::Houtei)),
        (Switch::Rinshan, hand.has(Flag::Rinshan)),
        (Switch::Chankan, hand.has(Flag::Chankan)),
        (Switch::Ura, !hand.ura_indicators().is_empty()),
        (Switch::ClosedKans, kans(hand).contains(&MeldKind::ClosedKan)),
        (Switch::OpenKans, kans(hand).contains(&MeldKind::OpenKan)),
        (Switch::AddedKans, kans(hand).contains(&MeldKind::AddedKan)),
        (Switch::KanDora, hand.dora_indicators().len() > 1),
        (Switch::KanUra, hand.ura_indicators().len() > 1),
        (Switch::Honba, hand.honba() > 0),
    ];
    shown.iter().all(|&(switch, shown)| !shown || rules.has(switch))
        && !hand.has(Flag::Tenhou)
        && !hand.has(Flag::Chiihou)
        && hand.round() <= Wind::South
}

fn has_the_indicators_of_its_kans(hand: &Hand, rules: TableRules) -> bool {
    let (dora, kans) = (hand.dora_indicators().len(), kans(hand));
    let late = rules.has(Switch::LateKanDora)
        && hand.has(Flag::Rinshan)
        && kans.iter().any(|&kan| kan != MeldKind::ClosedKan);
    let fewest = if rules.has(Switch::KanDora) { 1 + kans.len() - usize::from(late) } else { 1 };
    let ura = match (hand.riichi() != Riichi::None && rules.has(Switch::Ura), rules.has(Switch::KanUra)) {
        (false, _) => 0,
        (true, false) => 1,
        (true, true) => dora,
    };
    (fewest..=5).contains(&dora) && hand.ura_indicators().len() == ura
}

fn has_flags_that_agree(hand: &Hand) -> bool {
    let (riichi, ippatsu) = (hand.riichi() != Riichi::None, hand.has(Flag::Ippatsu));
    let [haitei, rinshan, houtei, chankan] =
        [Flag::Haitei, Flag::Rinshan, Flag::Houtei, Flag::Chankan].map(|flag| hand.has(flag));
    let moments = [haitei, rinshan, houtei, chankan].iter().filter(|&&has| has).count();
    let copies_won = in_sight(hand).iter().filter(|tile| tile.kind() == hand.win_tile().kind()).count();
    let any_kan = !kans(hand).is_empty() || hand.dora_indicators().len() > 1;
    let contradictions = [
        riichi && hand.is_open(),
        ippatsu && (!riichi || rinshan || houtei),
        (haitei || rinshan) && hand.win() == Win::Ron,
        (houtei || chankan) && hand.win() == Win::Tsumo,
        moments > 1,
        rinshan && kans(hand).is_empty() && hand.kita() == 0,
        chankan && copies_won > 1,
        hand.riichi() == Riichi::Double && ippatsu && (any_kan || moments > 0 || hand.kita() > 0),
    ];
    !contradictions.contains(&true)
}

fn suits_the_number_of_players(hand: &Hand, rules: TableRules) -> bool {
    if !rules.has(Switch::ThreePlayers) {
        return (hand.players(), hand.kita()) == (Players::Four, 0);
    }
    let is_middle_man =
        |tile: &Tile| tile.kind().suit() == Suit::Man && (2..=8).contains(&tile.kind().rank());
    hand.players() == Players::Three
        && hand.seat() != Wind::North
        && !in_sight(hand).iter().any(is_middle_man)
        && hand.melds().iter().all(|meld| meld.kind() != MeldKind::Chi)
}

pub(crate) fn check(question: &Question, rules: TableRules) {
    let hand = question.hand();
    assert!(comes_from_one_set(hand, rules), "{hand:?} {rules:?}");
    assert!(shows_only_what_is_switched_on(hand, rules), "{hand:?} {rules:?}");
    assert!(has_the_indicators_of_its_kans(hand, rules), "{hand:?} {rules:?}");
    assert!(suits_the_number_of_players(hand, rules), "{hand:?} {rules:?}");
    assert!(has_flags_that_agree(hand), "{hand:?} {rules:?}");
    assert!(question.scored().yaku().next().is_some(), "{hand:?}");
    if hand.is_open() {
        assert!(matches!(question.source(), YakuSource::Pattern | YakuSource::Situational), "{hand:?}");
        assert!(rules.has(Switch::Kuitan) || !question.scored().has(Yaku::Tanyao), "{hand:?}");
    }
}

#[test]
fn mixed_runs_could_have_happened_under_any_rules() {
    for rules in rule_sets(60) {
        for plan in [COMPOSED, UNUSUAL_FU, TABLE] {
            runs(rules, &plan, 12).iter().flatten().for_each(|question| check(question, rules));
        }
    }
}

#[test]
fn drills_could_have_happened_under_any_rules() {
    for (seed, rules) in (0..).zip(rule_sets(16)) {
        let mut generator = Source::new(rules, seed);
        for spec in drills(rules) {
            check(&generator.generate(&spec).unwrap_or_else(|_| panic!("{spec:?} {rules:?}")), rules);
        }
    }
}

#[test]
fn two_situations_at_once_could_have_happened() {
    let rules = Preset::Tenhou.rules();
    let mut generator = Source::new(rules, 0);
    for (_, yaku) in Tag::SITUATIONS {
        for tag in [Tag::Ippatsu, Tag::Houtei, Tag::ClosedKan, Tag::KanUra] {
            let spec = QuestionSpec { yaku: Some(yaku), tag: Some(tag), ..QuestionSpec::default() };
            (0..20)
                .map_while(|_| generator.generate(&spec).ok())
                .for_each(|question| check(&question, rules));
        }
    }
}

#[test]
fn a_rinshan_win_lacks_the_indicator_of_an_open_kan_only_where_it_turns_late() {
    let spec =
        QuestionSpec { yaku: Some(Yaku::Rinshan), tag: Some(Tag::AddedKan), ..QuestionSpec::default() };
    let fewest = |preset: Preset| {
        let hands = runs(preset.rules(), &Plan::Each(vec![spec; 10]), 2).concat();
        hands.iter().map(|question| question.hand().dora_indicators().len()).min()
    };
    assert_eq!(fewest(Preset::Tenhou), Some(1));
    assert_eq!(fewest(Preset::MLeague), Some(2));
}

#[test]
fn the_sideways_tile_of_a_pon_lies_in_every_place() {
    let mut seen = [false; 3];
    for question in runs(TableRules::default(), &TABLE, 10).iter().flatten() {
        for pon in question.hand().melds().iter().filter(|meld| meld.kind() == MeldKind::Pon) {
            seen[pon.laid_out().iter().position(|&(_, pose)| pose == Pose::Sideways).unwrap()] = true;
        }
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
fn dora_never_make_a_yakuless_hand_acceptable() {
    let rules = TableRules::default();
    let mut yakuless = 0;
    for question in runs(rules, &TABLE, 60).iter().flatten() {
        // A ron with riichi alone has no yaku once the riichi is taken back.
        if question.scored().yaku_set() != Yaku::Riichi {
            continue;
        }
        yakuless += 1;
        let mut setup = question.hand().to_setup();
        setup.riichi = Riichi::None;
        if let Some(five) = setup.concealed.iter_mut().find(|tile| tile.kind().is_five()) {
            *five = Tile::red_five(five.kind().suit()).unwrap();
        }
        for indicator in Kind::all() {
            setup.dora = vec![indicator.into()];
            if let Ok(hand) = Hand::new(&setup) {
                assert_eq!(
                    Question::accept(&crate::scoring::Engine, hand, rules.scoring()),
                    Err(Chombo::NoYaku)
                );
            }
        }
    }
    assert!(yakuless > 30);
}
