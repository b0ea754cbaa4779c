//! Everything about a win but its tiles.

use enumset::EnumSet;

use super::{Habits, Wish, aims, weights};
use crate::mahjong::{
    Call, Flag, Kind, KindSet, MeldKind, Riichi, Setup, Switch, TableRules, Tile, Win, Wind,
};
use crate::questions::{Dice, Tag};
use crate::scoring::Yaku;

const ROUNDS: &[Wind] = &[Wind::East, Wind::South];
/// People leave about one closed hand in this many without riichi. Our judgement, not a measurement.
const HUMAN_SKIPS_RIICHI: u32 = 5;

/// The table, the way of winning, and what the winner went for.
pub(super) struct Outline {
    pub round: Wind,
    pub seat: Wind,
    pub win: Win,
    /// Melds taken from other players.
    pub calls: usize,
    pub riichi: Riichi,
    pub ippatsu: bool,
    /// Haitei, houtei, rinshan or chankan.
    pub moment: Option<Flag>,
    pub honba: u8,
    /// The yaku that the tiles are chosen for. Others may come of themselves.
    pub aims: EnumSet<Yaku>,
    pub fu: Option<u8>,
    /// A kan that the hand must have.
    pub kan: Option<MeldKind>,
    pub habits: Habits,
}

impl Outline {
    pub fn draw(dice: &mut Dice, rules: TableRules, wish: &Wish, habits: Habits) -> Option<Self> {
        let calls = dice.column_where(&weights::CALLS, &|calls| wish.open != Some(calls == 0))?;
        let wins = if calls == 0 { &weights::WIN_CLOSED } else { &weights::WIN_OPEN };
        let seats = if wish.double_wind { ROUNDS } else { Wind::ALL };
        let seat = seats[dice.weighted(seats.len(), &|seat| (wish.dealer != Some(seat > 0)).into())?];
        let mut outline = Self {
            round: if wish.double_wind { seat } else { dice.pick(ROUNDS) },
            seat,
            win: wish.win.unwrap_or(Win::ALL[dice.column(wins)]),
            calls,
            riichi: Riichi::None,
            ippatsu: false,
            moment: None,
            honba: 0,
            aims: wish.yaku,
            fu: wish.fu,
            kan: wish.kan,
            habits,
        };
        if rules.has(Switch::Honba) {
            outline.honba = dice.column_where(&weights::HONBA, &|honba| honba > 0 || !wish.honba)? as u8;
        }
        outline.choose_moment(dice, rules, wish)?;
        if calls == 0 {
            outline.declare_riichi(dice, rules, wish)?;
        }
        if !wish.situational {
            outline.aims = aims::draw(dice, rules, &outline, wish.han)?;
        }
        Some(outline)
    }

    fn choose_moment(&mut self, dice: &mut Dice, rules: TableRules, wish: &Wish) -> Option<()> {
        let (row, moments) = match self.win {
            Win::Ron => (&weights::MOMENT_RON, [(Flag::Houtei, Tag::Houtei), (Flag::Chankan, Tag::Chankan)]),
            Win::Tsumo => {
                (&weights::MOMENT_TSUMO, [(Flag::Haitei, Tag::Haitei), (Flag::Rinshan, Tag::Rinshan)])
            }
        };
        let wished = moments.iter().position(|&(flag, _)| wish.yaku.contains(flag.into()));
        let allowed = |column: usize| match moments.get(column) {
            Some((_, tag)) => tag.is_dealt(rules) && wished.is_none_or(|wished| wished == column),
            None => wished.is_none() && !wish.situational,
        };
        // Played wins hold hardly any chankan, and a drill of these wins should.
        let row = if wish.situational { &[1; 3] } else { row };
        self.moment = moments.get(dice.column_where(row, &allowed)?).map(|&(flag, _)| flag);
        if self.moment == Some(Flag::Rinshan) && self.kan.is_none() {
            let kinds = [MeldKind::OpenKan, MeldKind::AddedKan, MeldKind::ClosedKan];
            let switches = [Switch::OpenKans, Switch::AddedKans, Switch::ClosedKans];
            let possible = |kan: usize| rules.has(switches[kan]) && (self.is_open() || !kinds[kan].is_open());
            self.kan = Some(kinds[dice.column_where(&[1; 3], &possible)?]);
        }
        Some(())
    }

    fn declare_riichi(&mut self, dice: &mut Dice, rules: TableRules, wish: &Wish) -> Option<()> {
        // The biggest hands can hardly do without it, and a yakuman gains nothing by it.
        let quiet = self.habits.quiet && wish.han.is_none_or(|han| han < 8);
        let skips = self.habits.human && dice.one_in(HUMAN_SKIPS_RIICHI);
        let declares =
            wish.riichi.or((quiet || skips || !wish.yaku.is_disjoint(Yaku::YAKUMAN)).then_some(false));
        let allowed = |column: usize| match Riichi::ALL[column] {
            Riichi::None => declares != Some(true),
            _ if declares == Some(false) => false,
            Riichi::Single => !wish.yaku.contains(Yaku::DoubleRiichi),
            Riichi::Double => rules.has(Switch::DoubleRiichi) && !wish.yaku.contains(Yaku::Riichi),
        };
        self.riichi = Riichi::ALL[dice.column_where(&weights::RIICHI, &allowed)?];

        // After double riichi, ippatsu means that nobody has called or made a kan, and the wall is full.
        let possible = rules.has(Switch::Ippatsu)
            && match self.riichi {
                Riichi::None => false,
                Riichi::Single => !matches!(self.moment, Some(Flag::Houtei | Flag::Rinshan)),
                Riichi::Double => self.moment.is_none() && self.kan.is_none() && !wish.kan_dora,
            };
        let allowed = |ippatsu| if ippatsu == 1 { possible } else { !wish.yaku.contains(Yaku::Ippatsu) };
        self.ippatsu = dice.column_where(&weights::IPPATSU, &allowed)? == 1;
        Some(())
    }

    pub fn is_open(&self) -> bool {
        self.calls > 0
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

    /// These tiles, won as the outline says.
    pub fn setup(&self, concealed: Vec<Tile>, calls: Vec<Call>, win_tile: Tile) -> Setup {
        let mut setup = Setup { calls, ..Setup::new(concealed, win_tile) };
        (setup.round, setup.seat, setup.win) = (self.round, self.seat, self.win);
        (setup.riichi, setup.honba) = (self.riichi, self.honba);
        if self.ippatsu {
            setup.flags.push(Flag::Ippatsu);
        }
        if let Some(flag) = self.moment {
            setup.flags.push(flag);
        }
        setup
    }
}
