//! What holds of our engine on every hand, whatever the others say.

use std::hint::black_box;

use oracles::hands;
use zanku::mahjong::{Hand, Kind, Riichi, Ruleset, Setup, Tile};
use zanku::scoring::{Engine, FuReason, MahjongEngine, Outcome, Shape, Wait};

const HANDS: usize = 20_000;

fn score(hand: &Hand) -> Outcome {
    Engine.score(hand, Ruleset::default())
}

/// The hand with one more indicator, for each kind, and with each of its concealed fives turned red.
fn with_more_dora(hand: &Hand) -> Vec<Hand> {
    let mut setups = Vec::new();
    let mut vary = |change: &dyn Fn(&mut Setup)| {
        let mut setup = hand.to_setup();
        change(&mut setup);
        setups.push(setup);
    };
    for kind in Kind::all() {
        vary(&|setup| setup.dora.push(kind.into()));
    }
    for (place, tile) in hand.concealed().iter().enumerate() {
        if let Some(red) = Tile::red_five(tile.kind().suit()).filter(|red| red.kind() == tile.kind()) {
            vary(&|setup| setup.concealed[place] = red);
        }
    }
    setups.iter().filter_map(|setup| Hand::new(setup).ok()).collect()
}

#[test]
fn dora_never_give_a_hand_a_yaku() {
    let yakuless: Vec<_> = hands(2).take(HANDS).filter(|hand| score(hand) == Outcome::NoYaku).collect();
    assert!(yakuless.len() > HANDS / 20);
    for hand in &yakuless {
        assert_eq!(hand.riichi(), Riichi::None, "riichi is a yaku, so no ura can be added");
        for richer in with_more_dora(hand) {
            assert_eq!(score(&richer), Outcome::NoYaku, "{:?}", richer.to_setup());
        }
    }
}

#[test]
fn scoring_does_not_allocate() {
    let hands: Vec<_> = hands(3).take(HANDS).collect();
    let allocations =
        |work: &dyn Fn(&Hand)| allocation_counter::measure(|| hands.iter().for_each(work)).count_total;
    assert_ne!(allocations(&|hand| drop(black_box(hand.to_setup()))), 0, "the counter is not counting");
    assert_eq!(allocations(&|hand| _ = black_box(score(hand))), 0);
}

/// No other engine ties fu to groups, so this checks them against the hand and the rule book.
#[test]
fn the_reading_holds_the_hands_tiles_and_earns_its_fu() {
    let mut checked = 0;
    for hand in hands(4).take(HANDS) {
        let Outcome::Scored(scored) = score(&hand) else { continue };
        let Some(winning) = scored.reading().winning_group() else { continue };
        let groups: Vec<_> = scored.reading().groups().collect();
        let setup = hand.to_setup();

        let melded = hand.melds().iter().flat_map(|meld| meld.tiles());
        let held = hand.concealed().iter().chain(melded).chain([&setup.win_tile]).map(|tile| tile.kind());
        assert_eq!(sorted(groups.iter().flat_map(|group| group.kinds())), sorted(held), "{setup:?}");
        assert!(groups[winning].kinds().any(|kind| kind == hand.win_tile().kind()), "{setup:?}");

        for item in scored.fu_items() {
            let index = item.group.map(usize::from);
            let shape = index.map(|index| groups[index].shape);
            let fits = match item.reason {
                FuReason::Triplet => shape == Some(Shape::Triplet) && [2, 4, 8].contains(&item.fu),
                FuReason::Kan => shape == Some(Shape::Kan) && [8, 16, 32].contains(&item.fu),
                FuReason::Pair => shape == Some(Shape::Pair) && [2, 4].contains(&item.fu),
                FuReason::Wait => {
                    let narrow = [Wait::Closed, Wait::Edge, Wait::Single].contains(&scored.reading().wait());
                    index == Some(winning) && narrow && item.fu == 2
                }
                _ => index.is_none() && item.fu > 0,
            };
            assert!(fits, "{item:?} in {setup:?}");
        }
        checked += 1;
    }
    assert!(checked > HANDS / 2);
}

fn sorted(kinds: impl Iterator<Item = Kind>) -> Vec<Kind> {
    let mut kinds: Vec<_> = kinds.collect();
    kinds.sort();
    kinds
}
