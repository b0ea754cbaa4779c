//! Everything about a win but its tiles.
//!
//! Tenhou, chiihou, ippatsu with houtei, a West round, and four kans shared among players are never dealt.

use enumset::EnumSet;

use super::{Constraints, PlayStyle, Rates, aims, rates, weights};
use crate::hands::dealing::{Dice, Tag};
use crate::mahjong::{
    Call, Flag, Kind, KindSet, MeldKind, Players, Riichi, Setup, Switch, TableRules, Tile, Win, Wind,
};
use crate::scoring::Yaku;

const ROUNDS: &[Wind] = &[Wind::East, Wind::South];
/// People leave about one closed hand in this many without riichi. Our judgement, not a measurement.
const HUMAN_SKIPS_RIICHI: u32 = 5;

/// The table, the way of winning, and what the winner went for.
pub(super) struct Scenario {
    pub players: Players,
    pub round: Wind,
    pub seat: Wind,
    pub win: Win,
    /// Melds taken from other players.
    pub calls: usize,
    pub riichi: Riichi,
    pub ippatsu: bool,
    /// Haitei, houtei, rinshan or chankan.
    pub timing: Option<Flag>,
    pub honba: u8,
    /// Norths pulled aside.
    pub kita: u8,
    /// The yaku that the tiles are chosen for. The hand may end up with others by chance.
    pub aims: EnumSet<Yaku>,
    pub fu: Option<u8>,
    /// A kan that the hand must have.
    pub kan: Option<MeldKind>,
    pub style: PlayStyle,
}

impl Scenario {
    pub fn draw(
        dice: &mut Dice,
        rules: TableRules,
        constraints: &Constraints,
        style: PlayStyle,
    ) -> Option<Self> {
        let (players, rates) = (rules.players(), Rates::of(rules.players()));
        let calls = dice.column_where(&rates.calls, &|calls| constraints.open != Some(calls == 0))?;
        let wins = if calls == 0 { &rates.win_closed } else { &rates.win_open };
        let seats = if constraints.double_wind { ROUNDS } else { players.seats() };
        let seat =
            seats[dice.weighted(seats.len(), &|seat| (constraints.dealer != Some(seat > 0)).into())?];
        let mut scenario = Self {
            players,
            round: if constraints.double_wind { seat } else { dice.pick(ROUNDS) },
            seat,
            win: constraints.win.unwrap_or(Win::ALL[dice.column(wins)]),
            calls,
            riichi: Riichi::None,
            ippatsu: false,
            timing: None,
            honba: 0,
            kita: 0,
            aims: constraints.yaku,
            fu: constraints.fu,
            kan: constraints.kan,
            style,
        };
        if rules.has(Switch::Honba) {
            scenario.honba =
                dice.column_where(&weights::HONBA, &|honba| honba > 0 || !constraints.honba)? as u8;
        }
        scenario.choose_timing(dice, rules, constraints)?;
        if calls == 0 {
            scenario.declare_riichi(dice, rules, constraints)?;
        }
        if players == Players::Three {
            scenario.pull_norths(dice, constraints)?;
        }
        if !constraints.situational {
            scenario.aims = aims::draw(dice, rules, &scenario, constraints.han)?;
        }
        Some(scenario)
    }

    fn choose_timing(&mut self, dice: &mut Dice, rules: TableRules, constraints: &Constraints) -> Option<()> {
        let (row, timings) = match self.win {
            Win::Ron => (&weights::MOMENT_RON, [(Flag::Houtei, Tag::Houtei), (Flag::Chankan, Tag::Chankan)]),
            Win::Tsumo => {
                (&self.rates().moment_tsumo, [(Flag::Haitei, Tag::Haitei), (Flag::Rinshan, Tag::Rinshan)])
            }
        };
        let required = timings.iter().position(|&(flag, _)| constraints.yaku.contains(flag.into()));
        let allowed = |column: usize| match timings.get(column) {
            Some((_, tag)) => tag.is_dealt(rules) && required.is_none_or(|required| required == column),
            None => required.is_none() && !constraints.situational,
        };
        // Chankan is very rare in play, so a drill of these wins makes them all equally likely.
        let row = if constraints.situational { &[1; 3] } else { row };
        self.timing = timings.get(dice.column_where(row, &allowed)?).map(|&(flag, _)| flag);
        if self.timing == Some(Flag::Rinshan) && self.kan.is_none() && !self.draws_for_a_north(dice, rules) {
            let kinds = [MeldKind::OpenKan, MeldKind::AddedKan, MeldKind::ClosedKan];
            let switches = [Switch::OpenKans, Switch::AddedKans, Switch::ClosedKans];
            let possible = |kan: usize| rules.has(switches[kan]) && (self.is_open() || !kinds[kan].is_open());
            self.kan = Some(kinds[dice.column_where(&[1; 3], &possible)?]);
        }
        Some(())
    }

    /// Chooses whether the rinshan tile replaces a pulled North, and not a kan's tile.
    fn draws_for_a_north(&self, dice: &mut Dice, rules: TableRules) -> bool {
        self.players == Players::Three && (!rules.has_kans() || dice.column(&rates::RINSHAN_AFTER) == 0)
    }

    fn pull_norths(&mut self, dice: &mut Dice, constraints: &Constraints) -> Option<()> {
        let fewest = constraints.kita || self.timing == Some(Flag::Rinshan) && self.kan.is_none();
        // One han at least must come from a yaku.
        let room = constraints.han.map_or(usize::MAX, |han| usize::from(han).saturating_sub(1));
        let allowed = usize::from(fewest)..=if self.is_double_riichi_ippatsu() { 0 } else { room };
        self.kita = dice.column_where(&rates::KITA, &|kita| allowed.contains(&kita))? as u8;
        Some(())
    }

    fn declare_riichi(
        &mut self,
        dice: &mut Dice,
        rules: TableRules,
        constraints: &Constraints,
    ) -> Option<()> {
        // A hand of 8 han or more nearly always needs riichi, and a yakuman gains nothing from it.
        let avoids = self.style.avoids_riichi && constraints.han.is_none_or(|han| han < 8);
        let skips = self.style.human && dice.one_in(HUMAN_SKIPS_RIICHI);
        let goes_without = avoids || skips || !constraints.yaku.is_disjoint(Yaku::YAKUMAN);
        let declares = constraints.riichi.or(goes_without.then_some(false));
        let allowed = |column: usize| match Riichi::ALL[column] {
            Riichi::None => declares != Some(true),
            _ if declares == Some(false) => false,
            Riichi::Single => !constraints.yaku.contains(Yaku::DoubleRiichi),
            Riichi::Double => rules.has(Switch::DoubleRiichi) && !constraints.yaku.contains(Yaku::Riichi),
        };
        self.riichi = Riichi::ALL[dice.column_where(&self.rates().riichi, &allowed)?];

        // After double riichi, ippatsu means that nobody has called or made a kan, and the wall is full.
        let possible = rules.has(Switch::Ippatsu)
            && match self.riichi {
                Riichi::None => false,
                Riichi::Single => !matches!(self.timing, Some(Flag::Houtei | Flag::Rinshan)),
                Riichi::Double => self.timing.is_none() && self.kan.is_none() && !constraints.kan_dora,
            };
        let allowed =
            |ippatsu| if ippatsu == 1 { possible } else { !constraints.yaku.contains(Yaku::Ippatsu) };
        self.ippatsu = dice.column_where(&weights::IPPATSU, &allowed)? == 1;
        Some(())
    }

    pub fn rates(&self) -> &'static Rates {
        Rates::of(self.players)
    }

    pub fn is_open(&self) -> bool {
        self.calls > 0
    }

    /// The win comes in the first go-around, so nobody has made a kan or pulled a North.
    pub fn is_double_riichi_ippatsu(&self) -> bool {
        self.riichi == Riichi::Double && self.ippatsu
    }

    /// The honours whose triplet is a yaku.
    pub fn value_kinds(&self) -> KindSet {
        KindSet::DRAGONS | KindSet::of(self.seat.kind()) | KindSet::of(self.round.kind())
    }

    /// The tile of a yakuhai.
    pub fn value_kind(&self, yaku: Yaku) -> Option<Kind> {
        let kinds = [self.seat.kind(), self.round.kind(), Kind::WHITE, Kind::GREEN, Kind::RED];
        aims::VALUE_TRIPLETS.iter().position(|&value| value == yaku).map(|index| kinds[index])
    }

    /// These tiles, won as the scenario says.
    pub fn setup(&self, concealed: Vec<Tile>, calls: Vec<Call>, win_tile: Tile) -> Setup {
        let &Self { win, round, seat, riichi, honba, players, kita, .. } = self;
        let flags = self.ippatsu.then_some(Flag::Ippatsu).into_iter().chain(self.timing).collect();
        let (dora, ura) = (Vec::new(), Vec::new());
        Setup { concealed, calls, win_tile, win, round, seat, riichi, flags, dora, ura, honba, players, kita }
    }
}
