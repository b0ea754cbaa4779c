//! What the same tiles pay under another reading, or at another table.

use crate::hands::dealing::Question;
use crate::mahjong::{Flag, Hand, Preset, Switch, TableRules, Tile};
use crate::named::Named;
use crate::scoring::{MahjongEngine, Outcome, Payment, Scored, scored_readings};

/// The readings that pay as much as the one that counts, which comes first.
pub(crate) fn equal_readings(question: &Question) -> Vec<Scored> {
    let best = question.scored();
    let mut readings = scored_readings(question.hand(), best.rules());
    readings.retain(|other| other != best && other.payment() == best.payment());
    readings.insert(0, best.clone());
    readings
}

/// The best of the readings that lose to the one that counts.
pub(crate) fn losing_reading(hand: &Hand, best: &Scored) -> Option<Scored> {
    let readings = scored_readings(hand, best.rules());
    readings.into_iter().filter(|other| other.rank() < best.rank()).max_by_key(Scored::rank)
}

/// The presets under which this hand, dealt under `rules`, would look the same and pay `answer`.
pub(crate) fn presets_paying(
    engine: &dyn MahjongEngine,
    question: &Question,
    rules: TableRules,
    answer: Payment,
) -> Vec<Preset> {
    let pays = |preset: &Preset| {
        let outcome = engine.score(question.hand(), preset.rules().scoring());
        matches!(outcome, Outcome::Scored(scored) if scored.payment() == answer)
    };
    let presets = Preset::ALL.iter().copied();
    presets.filter(pays).filter(|preset| looks_the_same(question, rules, preset.rules())).collect()
}

/// Whether a table with the `other` rules would show the same tiles, indicators and situation.
fn looks_the_same(question: &Question, rules: TableRules, other: TableRules) -> bool {
    let hand = question.hand();
    let kans = || hand.melds().iter().map(|meld| meld.kind()).filter(|kind| kind.is_kan());
    let in_sight = [hand.tiles().as_slice(), hand.dora_indicators(), hand.ura_indicators()].concat();
    // A set with red fives has only three plain ones in each suit.
    let tells_the_set =
        |&five: &Tile| five.is_red() || in_sight.iter().filter(|&&tile| tile == five).count() == 4;
    let must_agree = [
        (Switch::ThreePlayers, true),
        (Switch::RedFives, in_sight.iter().filter(|tile| tile.kind().is_five()).any(tells_the_set)),
        (Switch::KanDora, kans().next().is_some()),
        (Switch::LateKanDora, hand.has(Flag::Rinshan) && kans().any(|kind| kind.is_open())),
    ];
    question.tags().iter().all(|tag| tag.is_dealt(other))
        && must_agree.iter().all(|&(switch, shows)| !shows || rules.has(switch) == other.has(switch))
}
