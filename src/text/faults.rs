//! Why a hand cannot be.

use super::Text;
use super::phrase::phrase;
use crate::mahjong::{Fault, Impossible};

impl Text {
    pub fn faults(self, impossible: &Impossible) -> Vec<String> {
        impossible.faults().iter().map(|&fault| self.fault(fault)).collect()
    }

    pub fn fault(self, fault: Fault) -> String {
        let plain = |phrase| self.say(phrase).to_owned();
        match fault {
            Fault::WrongSize(size) => self.fill(
                phrase!("A win has 14 tiles, with a kan as three; this has {0}.", "アガリは14枚です（槓子は3枚と数えます）。この手は{0}枚です。"),
                [&size],
            ),
            Fault::BadMeld(index) => self.fill(
                phrase!("The tiles of call {0} do not make that kind of call.", "{0}つ目の鳴きは、牌の組み合わせが正しくありません。"),
                [&(index + 1)],
            ),
            Fault::FifthCopy(kind) => self.fill(
                phrase!("There are more than four of {0}, indicators included.", "{0}が表示牌を含めて5枚以上あります。"),
                [&self.kind(kind)],
            ),
            Fault::SecondRedFive(tile) => {
                self.fill(phrase!("A set has only one {0}.", "{0}は1枚しかありません。"), [&self.tile(tile)])
            }
            Fault::TooManyIndicators => plain(phrase!(
                "There are at most five dora indicators and five ura indicators.",
                "ドラ表示牌と裏ドラ表示牌は、それぞれ5枚までです。"
            )),
            Fault::OpenRiichi => plain(phrase!("Riichi needs a closed hand.", "鳴いた手ではリーチできません。")),
            Fault::UraWithoutRiichi => plain(phrase!("Ura indicators need riichi.", "裏ドラにはリーチが必要です。")),
            Fault::IppatsuWithoutRiichi => plain(phrase!("Ippatsu needs riichi.", "一発にはリーチが必要です。")),
            Fault::FirstTurnOver => plain(phrase!(
                "Double riichi with ippatsu leaves no time for a kan or the last tile.",
                "ダブルリーチ一発は、カンや海底・河底とは両立しません。"
            )),
            Fault::FlagNeedsWin(flag, win) => self.fill(
                phrase!("{0} goes only with {1}.", "{0}は{1}のときだけです。"),
                [&self.flag(flag), &self.win(win)],
            ),
            Fault::FlagsClash(first, second) => self.fill(
                phrase!("{0} and {1} cannot both be true.", "{0}と{1}は両立しません。"),
                [&self.flag(first), &self.flag(second)],
            ),
            Fault::RinshanWithoutKan => plain(phrase!("Rinshan needs a kan in the hand.", "嶺上開花には自分のカンが必要です。")),
            Fault::ChankanCopyInSight => plain(phrase!(
                "With chankan the other three copies of the winning tile are in the robbed kan.",
                "槍槓では、アガリ牌の残り3枚は相手の刻子にあるはずです。"
            )),
            Fault::NotFirstDraw(flag) => self.fill(
                phrase!(
                    "{0} needs the first draw, with no call or riichi: tenhou for the dealer, chiihou for the others.",
                    "{0}は鳴きもリーチもない第一ツモだけです（親は天和、子は地和）。"
                ),
                [&self.flag(flag)],
            ),
        }
    }
}
