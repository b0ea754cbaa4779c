//! The rows of weights that depend on the number of players. Their columns are described in [`weights`].

use super::weights;
use crate::mahjong::Players;

pub(super) struct Rates {
    pub calls: [u16; 5],
    pub win_closed: [u16; 2],
    pub win_open: [u16; 2],
    pub moment_tsumo: [u16; 3],
    pub riichi: [u16; 3],
    pub pattern_closed: [u16; 16],
    pub pattern_open: [u16; 16],
    pub staple_closed: [u16; 4],
    pub staple_open_alone: [u16; 4],
    pub staple_open_honours: [u16; 4],
}

const FOUR: Rates = Rates {
    calls: weights::CALLS,
    win_closed: weights::WIN_CLOSED,
    win_open: weights::WIN_OPEN,
    moment_tsumo: weights::MOMENT_TSUMO,
    riichi: weights::RIICHI,
    pattern_closed: weights::PATTERN_CLOSED,
    pattern_open: weights::PATTERN_OPEN,
    staple_closed: weights::STAPLE_CLOSED,
    staple_open_alone: weights::STAPLE_OPEN_ALONE,
    staple_open_honours: weights::STAPLE_OPEN_HONOURS,
};

/// Not fitted, but set to match a few published shares, and otherwise by judgement. Those of all wins are from
/// <https://majandofu.com/3nin-mahjong-yaku>, and those of open wins from
/// <https://pathofhouou.blogspot.com/2020/08/analysis-yaku-rates-by-hand-type.html>.
const THREE: Rates = Rates {
    calls: [5850, 2000, 1550, 570, 30],
    win_closed: [5150, 4850],
    win_open: [6000, 4000],
    moment_tsumo: [120, 500, 9380],
    riichi: [1850, 8100, 50],
    pattern_closed: [950, 40, 330, 1, 5, 20, 80, 10, 10, 1, 2, 40, 330, 0, 350, 7831],
    pattern_open: [0, 250, 1500, 40, 950, 20, 180, 0, 110, 1, 10, 30, 60, 0, 0, 6849],
    staple_closed: [8100, 300, 1540, 60],
    staple_open_alone: [2, 420, 8178, 1400],
    staple_open_honours: [1500, 300, 6400, 1800],
};

/// The Norths that the winner has pulled: 0, 1, 2, 3, 4. Each North has a 28% chance of being the winner's.
pub(super) const KITA: [u16; 5] = [2687, 4180, 2439, 632, 62];
/// With three players, why a rinshan tile was drawn: a pulled North, a kan.
pub(super) const RINSHAN_AFTER: [u16; 2] = [8000, 2000];

impl Rates {
    pub fn of(players: Players) -> &'static Self {
        match players {
            Players::Four => &FOUR,
            Players::Three => &THREE,
        }
    }
}
