//! Our engine and the two others must agree on the result, the payment, han, fu and every yaku.

use std::collections::BTreeMap;

use oracles::{Agari, RiichiEnv, Score, Scorer, Verdict, Zanku, hands, three_player_hands};
use zanku::mahjong::{Flag, Hand, Meld, MeldKind, Players, Tile, parse_tiles};
use zanku::scoring::{Payment, Yaku};

const SEED: u64 = 1;
const HANDS: usize = 100_000;

/// How many agreed hands of each kind it takes to call that kind compared.
const ENOUGH: usize = 15;

/// A known way in which another engine departs from our rules: the hand, our score and its score.
type Departure = fn(&Hand, &Score, &Score) -> bool;

#[test]
fn agari_agrees_on_every_hand() {
    compare::<Agari>(Players::Four, &[]);
}

#[test]
fn riichienv_agrees_but_for_two_known_departures() {
    compare::<RiichiEnv>(Players::Four, &[prefers_a_counted_yakuman, widens_the_wait_of_tenhou_kokushi]);
}

#[test]
fn riichienv_agrees_on_three_players_but_for_the_same_departures() {
    compare::<RiichiEnv>(Players::Three, &[prefers_a_counted_yakuman, widens_the_wait_of_tenhou_kokushi]);
}

/// Of readings that pay alike we keep the true yakuman, and it keeps the one with most han. It reads
/// 333444555m as three runs when dora bring those to 13 han, where we see suuankou.
fn prefers_a_counted_yakuman(_: &Hand, ours: &Score, theirs: &Score) -> bool {
    let counted = theirs.han >= 13 && !theirs.yaku.iter().any(|yaku| yaku.is_yakuman());
    ours.yaku == [Yaku::Suuankou] && counted && ours.payment == theirs.payment
}

/// It holds that a dealer's first fourteen tiles have no winning tile, and so takes any kokushi among
/// them for the thirteen-sided one. Under our rules a hand always names its winning tile.
fn widens_the_wait_of_tenhou_kokushi(hand: &Hand, ours: &Score, theirs: &Score) -> bool {
    let single_wait = !hand.concealed().contains(&hand.win_tile());
    single_wait
        && ours.yaku == [Yaku::Kokushi, Yaku::Tenhou]
        && theirs.yaku == [Yaku::KokushiJuusanmen, Yaku::Tenhou]
}

fn compare<Peer: Scorer>(players: Players, departures: &[Departure]) {
    let mut agreed: BTreeMap<String, usize> = required_kinds(players).map(|kind| (kind, 0)).collect();
    let mut departed = vec![0; departures.len()];

    let hands: Vec<Hand> = match players {
        Players::Four => hands(SEED).take(HANDS).collect(),
        Players::Three => three_player_hands(SEED).take(HANDS).collect(),
    };
    for hand in hands {
        let (ours, theirs) = (Zanku::verdict(&hand), Peer::verdict(&hand));
        if ours == theirs {
            kinds_of(&hand, &ours).into_iter().for_each(|kind| *agreed.entry(kind).or_default() += 1);
            continue;
        }
        let known = ours.score().zip(theirs.score()).and_then(|(ours, theirs)| {
            departures.iter().position(|departure| departure(&hand, ours, theirs))
        });
        let Some(known) = known else {
            panic!("{:?}\nzanku: {ours:?}\n{}: {theirs:?}", hand.to_setup(), Peer::NAME)
        };
        departed[known] += 1;
    }

    println!("{}: departures {departed:?}, agreed {agreed:#?}", Peer::NAME);
    assert!(!departed.contains(&0), "a departure no longer happens, so remove it: {departed:?}");
    let rare: Vec<_> = required_kinds(players).filter(|kind| agreed[kind] < ENOUGH).collect();
    assert!(rare.is_empty(), "too few hands of these kinds were compared: {rare:?}");
}

fn required_kinds(players: Players) -> impl Iterator<Item = String> {
    let yaku = Yaku::ALL.iter().map(|yaku| format!("yaku {yaku:?}"));
    let melds = MeldKind::ALL.iter().map(|kind| format!("meld {kind:?}"));
    let flags = Flag::ALL.iter().map(|flag| format!("flag {flag:?}"));
    let fu = (20..=130).step_by(10).chain([25]).map(|fu| format!("{fu} fu"));
    let han = (1..=13).chain([26, 39]).map(|han| format!("{han} han"));
    let others = [
        "no yaku",
        "not winning",
        "ron",
        "dealer's tsumo",
        "non-dealer's tsumo",
        "several splits",
        "red five",
        "ura",
        "honba",
        "double wind",
    ];
    let (only_here, never_here): (&[&str], &[&str]) = match players {
        Players::Four => (&[], &[]),
        Players::Three => (
            &[
                "1 kita",
                "2 kita",
                "3 kita",
                "4 kita",
                "kita as dora",
                "1 man to 9 man",
                "rinshan without a kan",
            ],
            &["yaku SanshokuDoujun", "meld Chi"],
        ),
    };
    let others = others.into_iter().chain(only_here.iter().copied()).map(String::from);
    let all = yaku.chain(melds).chain(flags).chain(fu).chain(han).chain(others);
    all.filter(move |kind| !never_here.contains(&kind.as_str()))
}

fn kinds_of(hand: &Hand, verdict: &Verdict) -> Vec<String> {
    let score = match verdict {
        Verdict::Scored(score) => score,
        Verdict::NoYaku => return vec!["no yaku".into()],
        Verdict::NotWinning => return vec!["not winning".into()],
    };
    let tiles = || hand.concealed().iter().chain(hand.melds().iter().flat_map(Meld::tiles)).copied();
    let holds_ura = hand
        .ura_indicators()
        .iter()
        .any(|ura| tiles().any(|tile| tile.kind() == ura.kind().dora_with(hand.players())));
    let [one_man, nine_man, west] = ["1m", "9m", "3z"].map(|tile| parse_tiles(tile).unwrap()[0]);
    let shows = |indicator| hand.dora_indicators().contains(&indicator);
    let others = [
        ("kita as dora", hand.kita() > 0 && shows(west)),
        ("1 man to 9 man", shows(one_man) && tiles().any(|tile| tile == nine_man)),
        (
            "rinshan without a kan",
            hand.has(Flag::Rinshan) && hand.melds().iter().all(|meld| meld.tiles().len() < 4),
        ),
        ("ron", matches!(score.payment, Payment::Ron(_))),
        ("dealer's tsumo", matches!(score.payment, Payment::All(_))),
        ("non-dealer's tsumo", matches!(score.payment, Payment::Split { .. })),
        ("several splits", Agari::count_splits(hand) > 1),
        ("red five", tiles().any(Tile::is_red)),
        ("ura", holds_ura),
        ("honba", hand.honba() > 0),
        ("double wind", hand.seat() == hand.round() && tiles().any(|tile| tile.kind() == hand.seat().kind())),
    ];

    let mut kinds = vec![format!("{} han", score.han), format!("{} kita", hand.kita())];
    kinds.extend(score.fu.map(|fu| format!("{fu} fu")));
    kinds.extend(score.yaku.iter().map(|yaku| format!("yaku {yaku:?}")));
    kinds.extend(hand.melds().iter().map(|meld| format!("meld {:?}", meld.kind())));
    kinds.extend(Flag::ALL.iter().filter(|&&flag| hand.has(flag)).map(|flag| format!("flag {flag:?}")));
    kinds.extend(others.into_iter().filter(|&(_, applies)| applies).map(|(kind, _)| kind.to_owned()));
    kinds
}
