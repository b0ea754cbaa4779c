//! The reasons behind one count: why a yaku fails, where the dora are, and what a part's fu come from.

use crate::hands::explain::Flaw;
use crate::hands::slips::Slip;
use crate::mahjong::{Kind, Players, Win};
use crate::scoring::{Exposure, FuReason, Wait, Yaku};
use crate::text::{Text, t};
use crate::trainer::exercises::{CountPartFu, FuPart};

impl Text {
    pub fn yaku_list(&self, yaku: impl IntoIterator<Item = Yaku>) -> String {
        self.list(yaku.into_iter().map(|yaku| self.yaku(yaku)))
    }

    /// A sentence that says why a hand lacks a yaku.
    pub fn flaw(&self, flaw: Flaw) -> String {
        match flaw {
            Flaw::Open => t!(self, "flaw-open"),
            Flaw::NotShown => t!(self, "flaw-not-shown"),
            Flaw::WonBy(Win::Ron) => t!(self, "flaw-ron"),
            Flaw::WonBy(Win::Tsumo) => t!(self, "flaw-tsumo"),
            Flaw::Replaced(yaku) => t!(self, "flaw-replaced", yaku = self.yaku(yaku)),
            Flaw::BesideYakuman => t!(self, "flaw-yakuman"),
            Flaw::PoorerReading => t!(self, "flaw-poorer-reading"),
            Flaw::IsSevenPairs => t!(self, "flaw-is-seven-pairs"),
            Flaw::NotSevenPairs => t!(self, "flaw-not-seven-pairs"),
            Flaw::Wait(Wait::Closed) => t!(self, "flaw-closed-wait"),
            Flaw::Wait(Wait::Edge) => t!(self, "flaw-edge-wait"),
            Flaw::Wait(wait) => t!(self, "flaw-wait", wait = self.wait(wait)),
            Flaw::ValuePair(kind) => t!(self, "flaw-value-pair", tile = self.kind(kind)),
            Flaw::Holds(kind) => t!(self, "flaw-holds", tile = self.kind(kind)),
            Flaw::HasGroup(group) => t!(self, "flaw-group", group = self.group(group)),
            Flaw::Inside(group) => t!(self, "flaw-inside", group = self.group(group)),
            Flaw::SecondSuit => t!(self, "flaw-second-suit"),
            Flaw::TwinRuns(count) => t!(self, "flaw-twin-runs", count = count),
            Flaw::TooFew(kind, count) => t!(self, "flaw-too-few", tile = self.kind(kind), count = count),
            Flaw::OtherWind { held, needed } => {
                t!(self, "flaw-other-wind", held = self.kind(held), needed = self.kind(needed))
            }
            Flaw::NoRun(kind) => t!(self, "flaw-no-run", tile = self.kind(kind)),
            Flaw::NoTriplet(kind) => t!(self, "flaw-no-triplet", tile = self.kind(kind)),
            Flaw::RonTriplet(kind) => t!(self, "flaw-ron-triplet", tile = self.kind(kind)),
            Flaw::ConcealedTriplets(count) => t!(self, "flaw-concealed-triplets", count = count),
            Flaw::Kans(count) => t!(self, "flaw-kans", count = count),
        }
    }

    /// An indicator and its dora.
    pub fn pointing(&self, shown: Kind, players: Players) -> String {
        t!(self, "dora-pointing", shown = self.kind(shown), dora = self.kind(shown.dora_with(players)))
    }

    /// For a wrong count that no slip explains.
    pub fn han_off(&self, said: u8, right: u8) -> String {
        let han = said.abs_diff(right);
        if said < right {
            t!(self, "note-han-short", han = han)
        } else {
            t!(self, "note-han-over", han = han)
        }
    }

    pub fn part_question(&self, part: &CountPartFu) -> String {
        match part.sort() {
            FuReason::Wait => t!(self, "lit-wait-fu"),
            FuReason::Pair => t!(self, "lit-pair-fu"),
            FuReason::Kan => t!(self, "lit-kan-fu"),
            _ => t!(self, "lit-triplet-fu"),
        }
    }

    pub fn part_name(&self, part: &CountPartFu) -> String {
        match part.part {
            FuPart::Wait => self.wait(part.question.scored().reading().wait()),
            FuPart::Pair | FuPart::Set(_) => self.group(part.group),
        }
    }

    /// The note on a wrong answer, given its slip.
    pub fn part_note(&self, part: &CountPartFu, said: u8, slip: Option<Slip>) -> Option<String> {
        let (name, key) = (self.part_name(part), part.key());
        Some(match part.part {
            FuPart::Wait if key == 0 => t!(self, "ask-wait-added", wait = name),
            FuPart::Wait if said < key => t!(self, "ask-wait-missed", wait = name),
            FuPart::Wait => t!(self, "note-wait-at-most", fu = key),
            _ if slip == Some(Slip::RonTripletConcealed) => {
                t!(self, "ask-ron-triplet", tile = self.kind(part.group.first))
            }
            _ => t!(self, "ask-slip", slip = self.slip(slip?)),
        })
    }

    /// The rule that prices a part, a line for each thing that counts, with what it does.
    pub fn part_working(&self, part: &CountPartFu) -> Vec<(String, String)> {
        let (hand, kind) = (part.question.hand(), part.group.first);
        let alone = |rule| vec![(rule, part.key().to_string())];
        match part.part {
            FuPart::Wait if part.key() == 0 => alone(t!(self, "rule-wide-wait")),
            FuPart::Wait => alone(t!(self, "rule-narrow-wait")),
            FuPart::Pair => alone(match (kind == hand.seat().kind(), kind == hand.round().kind()) {
                (true, true) => t!(self, "rule-double-wind-pair"),
                (true, false) => t!(self, "rule-seat-wind-pair"),
                (false, true) => t!(self, "rule-round-wind-pair"),
                _ if kind.is_dragon() => t!(self, "rule-dragon-pair"),
                _ if kind.is_honour() => t!(self, "rule-guest-wind-pair"),
                _ => t!(self, "rule-number-pair"),
            }),
            FuPart::Set(_) => {
                let base = match part.sort() {
                    FuReason::Kan => (t!(self, "rule-kan"), "8"),
                    _ => (t!(self, "rule-triplet"), "2"),
                };
                let exposure = match part.group.exposure {
                    Exposure::Concealed => (t!(self, "rule-concealed"), "× 2"),
                    Exposure::Called => (t!(self, "rule-called"), "× 1"),
                    Exposure::Ron => (t!(self, "rule-ron"), "× 1"),
                };
                let tiles = if kind.is_terminal_or_honour() {
                    (t!(self, "rule-terminals"), "× 2")
                } else {
                    (t!(self, "rule-simples"), "× 1")
                };
                [base, exposure, tiles].map(|(rule, effect)| (rule, effect.to_owned())).into()
            }
        }
    }
}
