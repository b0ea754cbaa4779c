//! Whether a hand is what a spec asked for, judged from the rules of the game and not by the generator's own filter.
//! Yaku, han and fu are the engine's, which `oracles` holds to two others.

use crate::hands::dealing::{Question, QuestionSpec, Tag, YakuSource};
use crate::hands::slips::Slip;
use crate::mahjong::{Flag, Hand, MeldKind, Players, Riichi, Suit, Tile, Win, Wind};
use crate::scoring::{Exposure, Limit, Shape, Wait, Yaku};

pub(crate) fn is_as_asked(spec: &QuestionSpec, question: &Question) -> bool {
    let (hand, scored) = (question.hand(), question.scored());
    // The last six say what is asked about, and nothing of the hand.
    let QuestionSpec {
        dealer,
        win,
        open,
        han,
        fu,
        limit,
        below_limit,
        yaku,
        source,
        tag,
        slip,
        wait,
        part: _,
        earns: _,
        way: _,
        rival_deals: _,
        errand: _,
        riichi_sticks: _,
    } = *spec;
    dealer.is_none_or(|dealer| dealer == is_dealer(hand))
        && win.is_none_or(|win| win == hand.win())
        && open.is_none_or(|open| open == is_open(hand))
        && han.is_none_or(|han| han == scored.han())
        && fu.is_none_or(|fu| fu == scored.fu())
        && limit.is_none_or(|limit| pays_limit(question, limit))
        && (!below_limit || in_mangans(question) < 1.0)
        && yaku.is_none_or(|yaku| scored.has(yaku))
        && wait.is_none_or(|wait| wait == scored.reading().wait())
        && source.is_none_or(|source| wins_by(question, source))
        && tag.is_none_or(|tag| shows(question, tag))
        && slip.is_none_or(|slip| invites(question, slip))
}

fn is_dealer(hand: &Hand) -> bool {
    hand.seat() == Wind::East
}

fn is_open(hand: &Hand) -> bool {
    hand.melds().iter().any(|meld| meld.kind() != MeldKind::ClosedKan)
}

fn tiles(hand: &Hand) -> Vec<Tile> {
    let melded = hand.melds().iter().flat_map(|meld| meld.tiles());
    hand.concealed().iter().chain(melded).copied().chain([hand.win_tile()]).collect()
}

/// The price without honba, as four players would pay it.
fn in_mangans(question: &Question) -> f64 {
    let (hand, total) = (question.hand(), question.scored().payment().total_with(Players::Four));
    let honba = if hand.win() == Win::Ron { 100 * u32::from(hand.players().count() - 1) } else { 300 };
    f64::from(total - honba * u32::from(hand.honba())) / if is_dealer(hand) { 12000.0 } else { 8000.0 }
}

fn pays_limit(question: &Question, limit: Limit) -> bool {
    let mangans = in_mangans(question);
    match limit {
        Limit::Mangan => mangans == 1.0,
        Limit::Haneman => mangans == 1.5,
        Limit::Baiman => mangans == 2.0,
        Limit::Sanbaiman => mangans == 3.0,
        Limit::Yakuman => mangans >= 4.0,
    }
}

fn wins_by(question: &Question, source: YakuSource) -> bool {
    let hand = question.hand();
    let (declared, drawn_closed) =
        (hand.riichi() != Riichi::None, hand.win() == Win::Tsumo && !is_open(hand));
    let of_the_moment = |yaku| matches!(yaku, Yaku::Haitei | Yaku::Houtei | Yaku::Rinshan | Yaku::Chankan);
    let only_of_the_moment = question.scored().yaku().all(|(yaku, _)| of_the_moment(yaku));
    match source {
        YakuSource::Riichi => declared,
        YakuSource::MenzenTsumo => drawn_closed && !declared,
        YakuSource::Pattern => !declared && !only_of_the_moment,
        YakuSource::Situational => only_of_the_moment,
    }
}

fn shows(question: &Question, tag: Tag) -> bool {
    let (hand, scored, tiles) = (question.hand(), question.scored(), tiles(question.hand()));
    let copies = |of: &Tile| tiles.iter().filter(|tile| tile.kind() == of.kind()).count();
    let melded = |kind| hand.melds().iter().any(|meld| meld.kind() == kind);
    let has_suit = |suit| tiles.iter().any(|tile| tile.kind().suit() == suit);
    let is_value = |tile: &Tile| {
        let kind = tile.kind();
        kind.suit() == Suit::Honour && kind.rank() >= 5
            || [hand.seat().kind(), hand.round().kind()].contains(&kind)
    };
    match tag {
        Tag::Pinfu => !is_open(hand) && scored.fu() == if hand.win() == Win::Ron { 30 } else { 20 },
        Tag::SevenPairs => tiles.iter().all(|tile| copies(tile) == 2),
        Tag::AllTriplets => tiles.iter().filter(|tile| copies(tile) < 3).count() == 2,
        Tag::Flush => {
            [Suit::Man, Suit::Pin, Suit::Sou].into_iter().filter(|&suit| has_suit(suit)).count() == 1
        }
        Tag::ValueTiles => tiles.iter().any(|tile| is_value(tile) && copies(tile) >= 3),
        Tag::HighFu => scored.fu() >= 50 && scored.han() < 5,
        Tag::Limit => in_mangans(question) >= 1.0,
        Tag::Yakuman => in_mangans(question) >= 4.0,
        Tag::Dora => holds_dora(hand, hand.dora_indicators()),
        Tag::RedFive => tiles.iter().any(|tile| tile.is_red()),
        Tag::Ura => hand.riichi() != Riichi::None && !hand.ura_indicators().is_empty(),
        Tag::Ippatsu => hand.has(Flag::Ippatsu),
        Tag::DoubleRiichi => hand.riichi() == Riichi::Double,
        Tag::Haitei => hand.has(Flag::Haitei),
        Tag::Houtei => hand.has(Flag::Houtei),
        Tag::ClosedKan => melded(MeldKind::ClosedKan),
        Tag::OpenKan => melded(MeldKind::OpenKan),
        Tag::AddedKan => melded(MeldKind::AddedKan),
        Tag::KanDora => hand.dora_indicators().len() > 1,
        Tag::KanUra => hand.ura_indicators().len() > 1,
        Tag::Rinshan => hand.has(Flag::Rinshan),
        Tag::Chankan => hand.has(Flag::Chankan),
        Tag::Honba => hand.honba() > 0,
        Tag::Kita => hand.kita() > 0,
    }
}

fn holds_dora(hand: &Hand, indicators: &[Tile]) -> bool {
    let pulled = (hand.kita() > 0).then_some(Wind::North.kind());
    let mut held = tiles(hand).into_iter().map(Tile::kind).chain(pulled);
    held.any(|kind| indicators.iter().any(|indicator| indicator.kind().dora_with(hand.players()) == kind))
}

/// What a hand must have for the slip to be possible on it.
fn invites(question: &Question, slip: Slip) -> bool {
    let (hand, scored) = (question.hand(), question.scored());
    let (tsumo, open) = (hand.win() == Win::Tsumo, is_open(hand));
    let indicators = || hand.dora_indicators().iter().chain(hand.ura_indicators()).map(|tile| tile.kind());
    let groups = || scored.reading().groups();
    let is_one_sided = matches!(scored.reading().wait(), Wait::Closed | Wait::Edge | Wait::Single);
    // From five han no slip in the fu changes the price.
    let counts_fu = scored.han() < 5;
    match slip {
        Slip::DoraMissed => holds_dora(hand, hand.dora_indicators()),
        Slip::UraMissed => holds_dora(hand, hand.ura_indicators()),
        Slip::RedFiveMissed => shows(question, Tag::RedFive),
        Slip::KitaMissed => hand.kita() > 0,
        Slip::OneManIndicator => indicators().any(|kind| (kind.suit(), kind.rank()) == (Suit::Man, 1)),
        Slip::IndicatorWrap => {
            indicators().any(|kind| matches!((kind.suit(), kind.rank()), (_, 9) | (Suit::Honour, 4 | 7)))
        }
        Slip::OpenHanNotReduced => {
            use Yaku::*;
            open && [SanshokuDoujun, Ittsu, Chanta, Junchan, Honitsu, Chinitsu]
                .into_iter()
                .any(|it| scored.has(it))
        }
        Slip::OpenTsumoHan => open && tsumo,
        Slip::PinfuGranted => {
            !scored.has(Yaku::Pinfu) && groups().filter(|it| it.shape == Shape::Run).count() == 4
        }
        Slip::PinfuDenied => scored.has(Yaku::Pinfu),
        Slip::ClosedRonFuMissed => counts_fu && !open && !tsumo,
        Slip::ClosedRonFuOnTsumo => counts_fu && !open && tsumo,
        Slip::WaitFuMissed => counts_fu && is_one_sided,
        Slip::WaitFuAdded => counts_fu && !is_one_sided,
        Slip::PinfuTsumoFu => counts_fu && tsumo && scored.fu() == 20,
        Slip::TripletFu => counts_fu && groups().any(|group| group.shape == Shape::Triplet),
        Slip::KanFu => counts_fu && hand.melds().iter().any(|meld| meld.tiles().len() == 4),
        Slip::RonTripletConcealed => {
            groups().any(|it| (it.shape, it.exposure) == (Shape::Triplet, Exposure::Ron))
        }
        Slip::TsumoFuMissed => counts_fu && tsumo,
        Slip::PairFu | Slip::FuNotRounded => counts_fu,
        Slip::OpenRonTwenty => counts_fu && open && !tsumo && scored.fu() == 30,
        Slip::SevenPairsFu => counts_fu && scored.fu() == 25,
        Slip::OrderSwapped => tsumo && !is_dealer(hand),
        Slip::TotalForSplit => tsumo,
        Slip::Kiriage => matches!((scored.han(), scored.fu()), (4, 30) | (3, 60)),
        Slip::HonbaMissed | Slip::HonbaShare => hand.honba() > 0,
        Slip::HonbaOfFour => hand.honba() > 0 && !tsumo && hand.players().count() == 3,
        Slip::LimitMissed => in_mangans(question) >= 1.0,
        // No one thing in a hand makes way for the rest.
        _ => true,
    }
}
