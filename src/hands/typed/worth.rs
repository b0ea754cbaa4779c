//! What a draft is worth.

use super::Draft;
use crate::hands::dealing::{Chombo, Question};
use crate::mahjong::{Fault, Hand, Impossible, Ruleset, Setup, Tile, Win};
use crate::scoring::MahjongEngine;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    /// This many tiles are missing: two or more, or one that is not the winning tile.
    Unfinished(usize),
    /// One tile is missing. With no waits, the hand is not ready.
    Waits(Vec<Wait>),
    Win(Box<Question>),
    Chombo(Chombo),
    Impossible(Impossible),
}

/// A tile that completes the hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wait {
    pub tile: Tile,
    /// By ron and by tsumo; `None` where there is no yaku.
    pub wins: [Option<Question>; 2],
}

impl Draft {
    pub fn worth(&self, engine: &dyn MahjongEngine, rules: Ruleset) -> Worth {
        match (self.missing(), self.tiles.split_last()) {
            (0, Some((&win_tile, concealed))) => match Hand::new(&self.setup(concealed, win_tile)) {
                Ok(hand) => Question::accept(engine, hand, rules)
                    .map_or_else(Worth::Chombo, |won| Worth::Win(won.into())),
                Err(impossible) => Worth::Impossible(impossible),
            },
            (0, None) => Worth::Impossible(Impossible(vec![Fault::WrongSize(3 * self.calls.len())])),
            (1, _) if !self.has_winning_tile() => self.waits(engine, rules),
            (missing, _) => Worth::Unfinished(missing),
        }
    }

    fn waits(&self, engine: &dyn MahjongEngine, rules: Ruleset) -> Worth {
        let setups = || self.players.kinds().iter().map(|kind| self.setup(&self.tiles, self.next_copy(kind)));
        // A fault that remains with every possible winning tile is reported as a fault of the hand.
        let faults = setups().map(|setup| Hand::new(&setup).err());
        if let Some(Some(impossible)) =
            faults.min_by_key(|error| error.as_ref().map(|error| error.faults().len()))
        {
            return Worth::Impossible(impossible);
        }
        Worth::Waits(setups().filter_map(|setup| wait(engine, &setup, rules)).collect())
    }
}

fn wait(engine: &dyn MahjongEngine, setup: &Setup, rules: Ruleset) -> Option<Wait> {
    let outcomes = [Win::Ron, Win::Tsumo].map(|win| {
        let mut setup = Setup { win, ..setup.clone() };
        setup.flags.retain(|flag| flag.win().is_none_or(|only| only == win));
        Hand::new(&setup).map_or(Err(Chombo::NotWinning), |hand| Question::accept(engine, hand, rules))
    });
    let completes = outcomes.iter().any(|outcome| *outcome != Err(Chombo::NotWinning));
    completes.then(|| Wait { tile: setup.win_tile, wins: outcomes.map(Result::ok) })
}
