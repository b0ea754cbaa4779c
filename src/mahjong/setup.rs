//! An unchecked hand, and everything that can be wrong with one.

use std::fmt;

use enumset::EnumSet;

use super::{Call, Flag, Kind, KindSet, Meld, MeldKind, Players, Riichi, Tile, Win, Wind};

/// A hand as it was entered. [`Hand::new`](super::Hand::new) checks that a table could show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The tiles in hand, without the melds and the winning tile.
    pub concealed: Vec<Tile>,
    /// The melds, closed kans included.
    pub calls: Vec<Call>,
    /// The tile that completes the hand.
    pub win_tile: Tile,
    /// Ron or tsumo.
    pub win: Win,
    /// The round wind.
    pub round: Wind,
    /// The winner's seat.
    pub seat: Wind,
    /// What the winner declared.
    pub riichi: Riichi,
    /// The circumstances of the win.
    pub flags: Vec<Flag>,
    /// Up to five dora indicators.
    pub dora: Vec<Tile>,
    /// Up to five ura indicators, with riichi only.
    pub ura: Vec<Tile>,
    /// The counters on the table.
    pub honba: u8,
    /// How many sit at the table.
    pub players: Players,
    /// The Norths that the winner has pulled aside, with three players only. They are not among the fourteen tiles.
    pub kita: u8,
}

/// One reason why no table could show a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The hand has this many tiles, not 14. A kan counts as three.
    WrongSize(usize),
    /// The tiles of the call at this index do not make its kind of meld.
    BadMeld(usize),
    /// More than four of this kind are in sight, indicators and pulled Norths included.
    FifthCopy(Kind),
    /// This red five is in sight more than once.
    SecondRedFive(Tile),
    /// There are more than five dora or ura indicators.
    TooManyIndicators,
    /// Riichi with a called meld.
    OpenRiichi,
    /// Ura indicators without riichi.
    UraWithoutRiichi,
    /// Ippatsu without riichi.
    IppatsuWithoutRiichi,
    /// Double riichi with ippatsu, although a kan or the last tile shows that the first turn is over.
    FirstTurnOver,
    /// The flag goes only with this way of winning.
    FlagNeedsWin(Flag, Win),
    /// These two cannot describe one win.
    FlagsClash(Flag, Flag),
    /// Rinshan without a kan in the hand.
    RinshanWithoutKan,
    /// Chankan while another copy of the winning tile is in sight.
    ChankanCopyInSight,
    /// Tenhou or chiihou from the wrong seat, or after a meld or riichi.
    NotFirstDraw(Flag),
    /// Three players have no tile of this kind.
    NotInSet(Kind),
    /// A chi with three players.
    ChiWithThreePlayers,
    /// The North seat with three players.
    NoNorthSeat,
    /// A pulled North with four players.
    KitaWithFourPlayers,
    /// A pulled North with tenhou, with chiihou, or with both double riichi and ippatsu.
    KitaInFirstTurn,
    /// With three players, rinshan with neither a kan in the hand nor a pulled North.
    RinshanWithoutKanOrKita,
}

/// Every reason why a [`Setup`] is not a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible(pub(crate) Vec<Fault>);

impl Impossible {
    /// The faults; there is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.0
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no table could show this hand: {:?}", self.0)
    }
}

impl std::error::Error for Impossible {}

impl Setup {
    pub(crate) const MAX_INDICATORS: usize = 5;

    /// A closed ron from the South seat in the East round of four players, with nothing else on the table.
    pub fn new(concealed: Vec<Tile>, win_tile: Tile) -> Self {
        Self {
            concealed,
            calls: Vec::new(),
            win_tile,
            win: Win::Ron,
            round: Wind::East,
            seat: Wind::South,
            riichi: Riichi::None,
            flags: Vec::new(),
            dora: Vec::new(),
            ura: Vec::new(),
            honba: 0,
            players: Players::Four,
            kita: 0,
        }
    }

    /// Calls `see` with every tile on the table, indicators and pulled Norths included.
    pub(crate) fn each_tile(&self, see: &mut dyn FnMut(Tile)) {
        see(self.win_tile);
        let melded = self.calls.iter().map(|call| &call.tiles);
        for tiles in [&self.concealed, &self.dora, &self.ura].into_iter().chain(melded) {
            tiles.iter().copied().for_each(&mut *see);
        }
        (0..self.kita).for_each(|_| see(Kind::NORTH.into()));
    }

    pub(crate) fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    pub(crate) fn is_open(&self) -> bool {
        self.calls.iter().any(|call| call.kind.is_open())
    }

    /// Double riichi with ippatsu: the win came before the first go-around was over.
    pub(crate) fn is_double_riichi_ippatsu(&self) -> bool {
        self.riichi == Riichi::Double && self.has(Flag::Ippatsu)
    }

    fn has_kan(&self) -> bool {
        self.calls.iter().any(|call| call.kind.is_kan())
    }

    pub(super) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        self.check_tiles(&mut faults);
        self.check_riichi(&mut faults);
        self.check_flags(&mut faults);
        match self.players {
            Players::Three => self.check_three_players(&mut faults),
            Players::Four if self.kita > 0 => faults.push(Fault::KitaWithFourPlayers),
            Players::Four => {}
        }
        faults
    }

    fn check_tiles(&self, faults: &mut Vec<Fault>) {
        let size = self.concealed.len() + 3 * self.calls.len() + 1;
        if size != 14 {
            faults.push(Fault::WrongSize(size));
        }
        for (index, call) in self.calls.iter().enumerate() {
            if Meld::new(call).is_none() {
                faults.push(Fault::BadMeld(index));
            }
        }
        let mut copies = [0_usize; Kind::COUNT];
        let mut reds = [0_usize; Kind::COUNT];
        self.each_tile(&mut |tile| {
            let index = tile.kind().index();
            copies[index] += 1;
            reds[index] += usize::from(tile.is_red());
            if copies[index] == 5 {
                faults.push(Fault::FifthCopy(tile.kind()));
            }
            if tile.is_red() && reds[index] == 2 {
                faults.push(Fault::SecondRedFive(tile));
            }
        });
        if self.dora.len().max(self.ura.len()) > Self::MAX_INDICATORS {
            faults.push(Fault::TooManyIndicators);
        }
        // The other three copies are in the pon that was robbed.
        if self.has(Flag::Chankan) && copies[self.win_tile.kind().index()] > 1 {
            faults.push(Fault::ChankanCopyInSight);
        }
    }

    fn check_three_players(&self, faults: &mut Vec<Fault>) {
        let mut in_sight = KindSet::EMPTY;
        self.each_tile(&mut |tile| in_sight = in_sight | KindSet::of(tile.kind()));
        faults.extend(in_sight.without(self.players.kinds()).iter().map(Fault::NotInSet));
        if self.calls.iter().any(|call| call.kind == MeldKind::Chi) {
            faults.push(Fault::ChiWithThreePlayers);
        }
        if !self.players.seats().contains(&self.seat) {
            faults.push(Fault::NoNorthSeat);
        }
        // A North pulled before riichi rules out double riichi, and one pulled after it ends ippatsu.
        let first_turn = self.has(Flag::Tenhou) || self.has(Flag::Chiihou) || self.is_double_riichi_ippatsu();
        if self.kita > 0 && first_turn {
            faults.push(Fault::KitaInFirstTurn);
        }
    }

    fn check_riichi(&self, faults: &mut Vec<Fault>) {
        if self.riichi == Riichi::None {
            if !self.ura.is_empty() {
                faults.push(Fault::UraWithoutRiichi);
            }
            if self.has(Flag::Ippatsu) {
                faults.push(Fault::IppatsuWithoutRiichi);
            }
        } else if self.is_open() {
            faults.push(Fault::OpenRiichi);
        }
        let turn_over = self.has_kan() || self.has(Flag::Haitei) || self.has(Flag::Houtei);
        if self.is_double_riichi_ippatsu() && turn_over {
            faults.push(Fault::FirstTurnOver);
        }
    }

    fn check_flags(&self, faults: &mut Vec<Fault>) {
        let flags: EnumSet<Flag> = self.flags.iter().copied().collect();
        for flag in flags {
            if let Some(win) = flag.win().filter(|&win| win != self.win) {
                faults.push(Fault::FlagNeedsWin(flag, win));
            }
            // Flags that name different moments of winning clash. So do rinshan and ippatsu, which the kan ends.
            for other in flags.iter().filter(|&other| other > flag) {
                if flag != Flag::Ippatsu || other == Flag::Rinshan {
                    faults.push(Fault::FlagsClash(flag, other));
                }
            }
            match flag {
                Flag::Rinshan if self.kita == 0 && !self.has_kan() => {
                    faults.push(match self.players {
                        Players::Four => Fault::RinshanWithoutKan,
                        Players::Three => Fault::RinshanWithoutKanOrKita,
                    });
                }
                Flag::Tenhou | Flag::Chiihou
                    if (self.seat == Wind::East) != (flag == Flag::Tenhou)
                        || !self.calls.is_empty()
                        || self.riichi != Riichi::None =>
                {
                    faults.push(Fault::NotFirstDraw(flag));
                }
                _ => {}
            }
        }
    }
}
