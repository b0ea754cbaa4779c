//! Why a hand cannot be.

use super::{Text, t};
use crate::hands::typed::Misfit;
use crate::mahjong::{Fault, Impossible, Kind};

impl Text {
    pub fn faults(&self, impossible: &Impossible) -> Vec<String> {
        impossible.faults().iter().map(|&fault| self.fault(fault)).collect()
    }

    pub fn misfit(&self, misfit: Misfit) -> String {
        match misfit {
            Misfit::RedFiveMissing(red) => {
                t!(self, "misfit-red-five-missing", tile = self.kind(red.kind()), red = red.to_string())
            }
            Misfit::RedFiveNotInSet => t!(self, "misfit-red-five-not-in-set"),
        }
    }

    pub fn fault(&self, fault: Fault) -> String {
        match fault {
            Fault::WrongSize(size) => t!(self, "fault-wrong-size", size = size),
            Fault::BadMeld(index) => t!(self, "fault-bad-meld", number = index + 1),
            Fault::FifthCopy(Kind::NORTH) => t!(self, "fault-fifth-north"),
            Fault::FifthCopy(kind) => t!(self, "fault-fifth-copy", tile = self.kind(kind)),
            Fault::SecondRedFive(tile) => t!(self, "fault-second-red-five", tile = self.tile(tile)),
            Fault::TooManyIndicators => t!(self, "fault-too-many-indicators"),
            Fault::OpenRiichi => t!(self, "fault-open-riichi"),
            Fault::UraWithoutRiichi => t!(self, "fault-ura-without-riichi"),
            Fault::IppatsuWithoutRiichi => t!(self, "fault-ippatsu-without-riichi"),
            Fault::FirstTurnOver => t!(self, "fault-first-turn-over"),
            Fault::FlagNeedsWin(flag, win) => {
                t!(self, "fault-flag-needs-win", flag = self.flag(flag), win = self.win(win))
            }
            Fault::FlagsClash(first, second) => {
                t!(self, "fault-flags-clash", first = self.flag(first), second = self.flag(second))
            }
            Fault::RinshanWithoutKan => t!(self, "fault-rinshan-without-kan"),
            Fault::ChankanCopyInSight => t!(self, "fault-chankan-copy-in-sight"),
            Fault::NotFirstDraw(flag) => t!(self, "fault-not-first-draw", flag = self.flag(flag)),
            Fault::NotInSet(kind) => t!(self, "fault-not-in-set", tile = self.kind(kind)),
            Fault::ChiWithThreePlayers => t!(self, "fault-chi-with-three-players"),
            Fault::NoNorthSeat => t!(self, "fault-no-north-seat"),
            Fault::KitaWithFourPlayers => t!(self, "fault-kita-with-four-players"),
            Fault::KitaInFirstTurn => t!(self, "fault-kita-in-first-turn"),
            Fault::RinshanWithoutKanOrKita => t!(self, "fault-rinshan-without-kan-or-kita"),
        }
    }
}
