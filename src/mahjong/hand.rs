use arrayvec::ArrayVec;
use enumset::EnumSet;

use super::{Counts, Flag, Impossible, Kind, KindSet, Meld, Players, Riichi, Setup, Tile, Win, Wind};

/// Fourteen tiles and their context, as a table could show them. Whether they win is for the engine to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    concealed: ArrayVec<Tile, 13>,
    melds: ArrayVec<Meld, 4>,
    win_tile: Tile,
    win: Win,
    round: Wind,
    seat: Wind,
    riichi: Riichi,
    flags: EnumSet<Flag>,
    dora: ArrayVec<Tile, { Setup::MAX_INDICATORS }>,
    ura: ArrayVec<Tile, { Setup::MAX_INDICATORS }>,
    honba: u8,
    players: Players,
    kita: u8,
    inventory: Inventory,
}

/// The winner's tiles again, in the form that the engine reads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Inventory {
    /// The concealed tiles and the winning tile.
    pub standing: Counts,
    /// Those and the melds.
    pub all: Counts,
    pub kinds: KindSet,
    pub red_fives: u8,
    pub open: bool,
}

impl Hand {
    /// Checks a setup.
    ///
    /// ```
    /// use zanku::mahjong::{Fault, Flag, Hand, Setup, parse_tiles};
    ///
    /// let mut setup = Setup::new(parse_tiles("123m456p789s22z")?, parse_tiles("1s")?[0]);
    /// setup.flags.push(Flag::Ippatsu);
    /// let error = Hand::new(&setup).unwrap_err();
    /// assert_eq!(error.faults(), [Fault::WrongSize(12), Fault::IppatsuWithoutRiichi]);
    /// # Ok::<(), zanku::mahjong::NotationError>(())
    /// ```
    ///
    /// # Errors
    /// Lists every reason why no table could show it.
    pub fn new(setup: &Setup) -> Result<Self, Impossible> {
        let faults = setup.faults();
        if !faults.is_empty() {
            return Err(Impossible(faults));
        }
        // A setup without faults fits every capacity below.
        let mut hand = Self {
            concealed: setup.concealed.iter().copied().collect(),
            melds: setup.calls.iter().filter_map(Meld::new).collect(),
            win_tile: setup.win_tile,
            win: setup.win,
            round: setup.round,
            seat: setup.seat,
            riichi: setup.riichi,
            flags: setup.flags.iter().copied().collect(),
            dora: setup.dora.iter().copied().collect(),
            ura: setup.ura.iter().copied().collect(),
            honba: setup.honba,
            players: setup.players,
            kita: setup.kita,
            inventory: Inventory::default(),
        };
        tiny_sort::unstable::sort(&mut hand.concealed);
        let tiles = hand.tiles();
        let kinds = |count| tiles[..count].iter().map(|tile| tile.kind());
        hand.inventory = Inventory {
            standing: kinds(hand.concealed.len() + 1).collect(),
            all: kinds(tiles.len()).collect(),
            kinds: kinds(tiles.len()).collect(),
            red_fives: tiles.iter().filter(|tile| tile.is_red()).count() as u8,
            open: hand.melds.iter().any(|meld| meld.kind().is_open()),
        };
        Ok(hand)
    }

    /// The setup that gives this hand, to change and check again.
    pub fn to_setup(&self) -> Setup {
        Setup {
            concealed: self.concealed.to_vec(),
            calls: self.melds.iter().map(Meld::call).collect(),
            win_tile: self.win_tile,
            win: self.win,
            round: self.round,
            seat: self.seat,
            riichi: self.riichi,
            flags: self.flags.iter().collect(),
            dora: self.dora.to_vec(),
            ura: self.ura.to_vec(),
            honba: self.honba,
            players: self.players,
            kita: self.kita,
        }
    }

    /// The tiles in hand, sorted, without the melds and the winning tile.
    pub fn concealed(&self) -> &[Tile] {
        &self.concealed
    }

    /// The melds, closed kans included.
    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    /// The tile that completes the hand.
    pub fn win_tile(&self) -> Tile {
        self.win_tile
    }

    /// Ron or tsumo.
    pub fn win(&self) -> Win {
        self.win
    }

    /// The round wind.
    pub fn round(&self) -> Wind {
        self.round
    }

    /// The winner's seat.
    pub fn seat(&self) -> Wind {
        self.seat
    }

    /// What the winner declared.
    pub fn riichi(&self) -> Riichi {
        self.riichi
    }

    /// Whether the win had this circumstance.
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(flag)
    }

    /// The dora indicators.
    pub fn dora_indicators(&self) -> &[Tile] {
        &self.dora
    }

    /// The ura indicators.
    pub fn ura_indicators(&self) -> &[Tile] {
        &self.ura
    }

    /// The counters on the table.
    pub fn honba(&self) -> u8 {
        self.honba
    }

    /// How many sit at the table.
    pub fn players(&self) -> Players {
        self.players
    }

    /// The Norths that the winner has pulled aside.
    pub fn kita(&self) -> u8 {
        self.kita
    }

    /// Whether the winner sits East.
    pub fn is_dealer(&self) -> bool {
        self.seat == Wind::East
    }

    /// Whether a meld was called. Closed kans leave a hand closed.
    pub fn is_open(&self) -> bool {
        self.inventory.open
    }

    pub(crate) fn flags(&self) -> EnumSet<Flag> {
        self.flags
    }

    pub(crate) fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    /// The dora that an indicator points to at this table.
    pub(crate) fn dora_of(&self, indicator: Kind) -> Kind {
        indicator.dora_with(self.players)
    }

    /// How many tiles of this kind are the winner's, pulled Norths included.
    pub(crate) fn owns(&self, kind: Kind) -> u8 {
        self.inventory.all.get(kind) + self.kita * u8::from(kind == Kind::NORTH)
    }

    /// The concealed tiles, then the winning tile, then the melds' tiles.
    pub(crate) fn tiles(&self) -> ArrayVec<Tile, 18> {
        let mut tiles: ArrayVec<Tile, 18> = self.concealed.iter().copied().collect();
        tiles.push(self.win_tile);
        for meld in &self.melds {
            tiles.extend(meld.tiles().iter().copied());
        }
        tiles
    }
}
