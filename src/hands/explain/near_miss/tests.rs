use super::{Flaw, NearMiss};
use crate::hands::dealing::{BATCH, Dealer, Plan, Question, QuestionSpec, Services};
use crate::hands::slips::Slip;
use crate::hands::testing::{hands, question};
use crate::mahjong::{self, Kind, Players, Preset, parse_tiles};
use crate::scoring::{Exposure, Group, Shape, Wait, Yaku, each_scored};

fn kind(tile: &str) -> Kind {
    parse_tiles(tile).unwrap()[0].kind()
}

#[test]
fn the_usual_near_misses_get_the_reason_that_a_player_would_give() {
    let cases = [
        ("234m567p24678s55s+3s", "riichi", Yaku::Pinfu, Flaw::Wait(Wait::Closed)),
        ("234m567p34678s55z+2s", "riichi", Yaku::Pinfu, Flaw::ValuePair(Kind::WHITE)),
        ("234m567p34s55s[678s]+2s", "", Yaku::Pinfu, Flaw::Open),
        ("234m567p34s55s[678s]+2s", "tsumo", Yaku::MenzenTsumo, Flaw::Open),
        ("234m567p23678s55s+1s", "riichi", Yaku::Tanyao, Flaw::Holds(kind("1s"))),
        ("234m234p34678s55s+5s", "riichi", Yaku::SanshokuDoujun, Flaw::NoRun(kind("2s"))),
        ("123456678m23p55s+4p", "riichi", Yaku::Ittsu, Flaw::NoRun(kind("7m"))),
        ("222m444p66s345s99s+6s", "riichi", Yaku::Sanankou, Flaw::RonTriplet(kind("6s"))),
        ("222333444m67p55s+8p", "riichi", Yaku::Iipeikou, Flaw::PoorerReading),
        ("123789m123p78s99s+9s", "riichi", Yaku::Chanta, Flaw::Replaced(Yaku::Junchan)),
        (
            "234m567p34s55s333z+2s",
            "riichi dealer",
            Yaku::Jikaze,
            Flaw::OtherWind { held: kind("3z"), needed: kind("1z") },
        ),
    ];
    for (tiles, table, yaku, flaw) in cases {
        let miss = NearMiss::all(&question(tiles, table)).into_iter().find(|miss| miss.yaku == yaku);
        assert_eq!(miss.map(|miss| miss.flaw), Some(flaw), "{tiles}");
    }
}

/// Whether the fact is true of the hand, and is one that this yaku does not allow.
fn rules_out(NearMiss { yaku, flaw, .. }: NearMiss, question: &Question) -> bool {
    use Yaku::*;
    let (hand, scored) = (question.hand(), question.scored());
    let groups: Vec<Group> = scored.reading().groups().collect();
    let sets = || groups.iter().filter(|group| matches!(group.shape, Shape::Triplet | Shape::Kan));
    let has_set = |kind| sets().any(|set| set.first == kind);
    let runs = |kind| groups.iter().filter(|group| group.shape == Shape::Run && group.first == kind).count();
    let held = |kind| hand.tiles().iter().filter(|tile| tile.kind() == kind).count();
    let is_simple = |kind: Kind| !kind.is_honour() && (2..=8).contains(&kind.rank());
    let wind = |wind| match yaku {
        Jikaze => wind == hand.seat().kind(),
        Bakaze => wind == hand.round().kind(),
        _ => false,
    };
    match flaw {
        Flaw::Open => hand.is_open() && yaku.needs_closed_hand(scored.rules()),
        Flaw::NotShown => match yaku {
            Riichi => hand.riichi() == mahjong::Riichi::None,
            DoubleRiichi => hand.riichi() != mahjong::Riichi::Double,
            _ => hand.flags().iter().all(|flag| flag.name() != yaku.name()),
        },
        Flaw::WonBy(win) => win == hand.win() && (win.name() == "tsumo") == matches!(yaku, Houtei | Chankan),
        Flaw::Replaced(greater) => scored.has(greater),
        Flaw::BesideYakuman => scored.yakuman() > 0 && !yaku.is_yakuman(),
        Flaw::PoorerReading => {
            let mut totals = Vec::new();
            each_scored(hand, scored.rules(), &mut |other| {
                totals.extend(
                    other
                        .filter(|other| other.has(yaku))
                        .map(|other| other.payment().total_with(Players::Four)),
                );
            });
            totals.iter().max().is_some_and(|&most| most < scored.payment().total_with(Players::Four))
        }
        Flaw::IsSevenPairs => groups.len() == 7,
        Flaw::NotSevenPairs => Kind::all().filter(|&kind| held(kind) == 2).count() < 7,
        Flaw::Wait(wait) => yaku == Pinfu && wait == scored.reading().wait() && wait != Wait::TwoSided,
        Flaw::ValuePair(kind) => {
            let valued = kind.is_dragon() || [hand.seat().kind(), hand.round().kind()].contains(&kind);
            yaku == Pinfu && held(kind) == 2 && valued
        }
        Flaw::Holds(kind) => {
            let allowed = match yaku {
                Tanyao => is_simple(kind),
                Honroutou => !is_simple(kind),
                Chinroutou => !is_simple(kind) && !kind.is_honour(),
                Junchan | Chinitsu => !kind.is_honour(),
                Tsuuiisou => kind.is_honour(),
                Ryuuiisou => parse_tiles("23468s6z").unwrap().contains(&kind.into()),
                _ => true,
            };
            held(kind) > 0 && !allowed
        }
        Flaw::HasGroup(group) => groups.contains(&group) && (group.shape == Shape::Run) == (yaku == Toitoi),
        Flaw::Inside(group) => groups.contains(&group) && group.kinds().all(is_simple),
        Flaw::SecondSuit => {
            let numbers = Vec::from_iter(Kind::all().filter(|&kind| !kind.is_honour() && held(kind) > 0));
            numbers.iter().any(|kind| kind.suit() != numbers[0].suit())
        }
        Flaw::TwinRuns(count) => {
            Kind::all().map(|kind| runs(kind) / 2).sum::<usize>() == usize::from(count)
                && count < 1 + u8::from(yaku == Ryanpeikou)
        }
        Flaw::TooFew(kind, count) => {
            let enough = if matches!(yaku, Shousangen | Shousuushii) { 2 } else { 3 };
            let needed = wind(kind) || !matches!(yaku, Jikaze | Bakaze);
            held(kind) == usize::from(count) && count < enough && needed
        }
        Flaw::OtherWind { held, needed } => has_set(held) && !has_set(needed) && wind(needed),
        Flaw::NoRun(kind) => runs(kind) == 0 && (yaku == SanshokuDoujun || [1, 4, 7].contains(&kind.rank())),
        Flaw::NoTriplet(kind) => !has_set(kind),
        Flaw::RonTriplet(kind) => {
            hand.win().name() == "ron" && hand.win_tile().kind() == kind && has_set(kind)
        }
        Flaw::ConcealedTriplets(count) => {
            sets().filter(|set| set.exposure == Exposure::Concealed).count() == usize::from(count)
                && count < 3 + u8::from(yaku == Suuankou)
        }
        Flaw::Kans(count) => {
            hand.melds().iter().filter(|meld| meld.tiles().len() == 4).count() == usize::from(count)
        }
    }
}

#[test]
fn every_reason_is_true_of_its_hand() {
    let (services, rules) = (Services::standard(), Preset::Tenhou.rules());
    let turning_on =
        |&yaku| QuestionSpec { yaku: Some(yaku), slip: Some(Slip::YakuMissed), ..QuestionSpec::default() };
    let specs = Yaku::ALL.iter().map(turning_on).filter(|spec| spec.is_switched_on(rules));
    let of_each_yaku = specs.flat_map(|spec| {
        let mut dealer = Dealer::new(&services, rules, 1, &Plan::Each(vec![spec; BATCH / 2]));
        dealer.batch(BATCH / 2, |dealer| dealer.hand(&|_| true)).unwrap()
    });
    for question in (0..30).flat_map(|seed| hands(Preset::Tenhou, seed)).chain(of_each_yaku) {
        let misses = NearMiss::all(&question);
        assert!(misses.len() >= 20, "{:?}", question.hand());
        for miss in misses {
            assert!(
                !question.scored().has(miss.yaku) && rules_out(miss, &question),
                "{miss:?} in {:?}",
                question.hand()
            );
        }
    }
}
