use zanku::mahjong::{Hand, Ruleset};
use zanku::scoring::{Engine, MahjongEngine, Outcome};

use crate::{Scorer, Verdict};

/// Our engine, under the only rules that the other two know: `basic` with double yakuman.
pub struct Zanku;

impl Scorer for Zanku {
    const NAME: &str = "zanku";
    type Input = (Hand, Ruleset);
    type Output = Outcome;

    fn prepare(hand: &Hand) -> Self::Input {
        let mut rules = Ruleset::default();
        rules.double_yakuman = true;
        (hand.clone(), rules)
    }

    fn score((hand, rules): &mut Self::Input) -> Outcome {
        Engine.score(hand, *rules)
    }

    fn interpret(_: &Hand, outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Scored(scored) => {
                let yaku = scored.yaku().map(|(yaku, _)| yaku).collect();
                Verdict::scored(scored.payment(), scored.han().into(), scored.fu().into(), yaku)
            }
            Outcome::NoYaku => Verdict::NoYaku,
            Outcome::NotWinning => Verdict::NotWinning,
        }
    }
}
