//! Notes on a wrong answer. The slip is only a guess, so each is worded as a question.

use crate::hands::dealing::Question;
use crate::hands::slips::Slip::*;
use crate::hands::slips::{Culprit, Diagnosis, Mistake, Slip, Stage};
use crate::mahjong::{Preset, Win};
use crate::named::Named;
use crate::scoring::{Cell, FuReason, Payment, Scored, Value, group_fu};
use crate::text::{Text, t};
use crate::trainer::exercises::Oversight;

impl Text {
    /// The short name of a slip.
    pub fn slip(&self, slip: Slip) -> String {
        self.named("slip", slip.name())
    }

    /// A note short enough to stand under the chain; none for a right answer.
    pub fn diagnosis(&self, diagnosis: &Diagnosis, question: &Question, answer: Payment) -> Option<String> {
        let (answer, honba) = (self.payment(answer), question.hand().honba());
        let winner = self.winner(question.scored().winner());
        let name = |cell| self.cell_for(cell, question.scored());
        Some(match *diagnosis {
            Diagnosis::Right => return None,
            Diagnosis::Slips(ref mistakes) => self.ask_about(*mistakes.first()?, question),
            Diagnosis::Pays(cell) => t!(self, "note-would-be", answer = answer, cell = name(cell)),
            Diagnosis::PaysYakuman(count) => {
                t!(self, "note-would-be-yakuman", answer = answer, count = count)
            }
            Diagnosis::PaysBeforeHonba(cell) => {
                t!(self, "note-before-honba", answer = answer, cell = name(cell))
            }
            Diagnosis::NoHandPays if honba == 0 => t!(self, "note-no-hand", winner = winner, answer = answer),
            Diagnosis::NoHandPays => {
                t!(self, "note-no-hand-honba", winner = winner, answer = answer, honba = honba)
            }
        })
    }

    /// How far off the count was, and then the question about this mistake.
    pub fn mistake(&self, mistake: Mistake, question: &Question) -> String {
        let far_off = self.how_far_off(mistake, question.scored());
        self.sentences(far_off.into_iter().chain([self.ask_about(mistake, question)]))
    }

    /// The note on an answer that kept something from before a change. `scored` is the hand after it.
    pub fn oversight(&self, Oversight { value, winner, kept }: Oversight, scored: &Scored) -> String {
        let count = |value: Value| match value {
            Value { yakuman: 1.., .. } => self.yakuman(value.yakuman),
            _ if Cell::HAN.contains(&value.han) => self.han_fu(value.han, value.fu),
            _ => self.han(value.han),
        };
        let (old, new, now) = (count(value), count(scored.value()), scored.winner());
        let of_count = match kept {
            Some(yaku) => Some(t!(self, "kept-yaku", yaku = self.yaku(yaku))),
            None => (old != new).then(|| t!(self, "kept-count", old = old, new = new)),
        };
        let of_winner = match now.win {
            _ if winner == now => None,
            Win::Ron if winner.win != now.win => Some(t!(self, "kept-tsumo")),
            Win::Tsumo if winner.win != now.win => Some(t!(self, "kept-ron")),
            _ if now.dealer => Some(t!(self, "kept-non-dealer")),
            _ => Some(t!(self, "kept-dealer")),
        };
        match (of_count, of_winner) {
            (Some(note), None) | (None, Some(note)) => note,
            _ => t!(self, "kept-both", winner = self.winner(now), new = count(scored.value())),
        }
    }

    pub fn right_under(&self, presets: &[Preset]) -> String {
        t!(self, "note-right-under", presets = self.list(presets.iter().map(|&preset| self.preset(preset))))
    }

    /// How far off the count was, where the answer shows that.
    fn how_far_off(&self, Mistake { slip, value, .. }: Mistake, scored: &Scored) -> Option<String> {
        let recounted = slip.stage() != Stage::Table || slip == NeighbourCell;
        if !recounted || scored.yakuman() + value.yakuman > 0 {
            return None;
        }
        Some(match value.limit(scored.rules()) {
            // A limit spans several han, so it does not tell how many were counted.
            Some(limit) => t!(self, "note-fits", cell = self.limit_for(limit, scored)),
            None if value.fu != scored.fu() || slip == NeighbourCell => {
                t!(self, "note-fits", cell = self.han_fu(value.han, value.fu))
            }
            None => self.han_off(value.han, scored.han()),
        })
    }

    fn ask_about(&self, mistake: Mistake, question: &Question) -> String {
        let asked = match mistake.slip.stage() {
            Stage::Dora => self.ask_about_dora(mistake, question),
            Stage::Yaku => self.ask_about_yaku(mistake, question),
            Stage::Fu => self.ask_about_fu(mistake, question.scored()),
            Stage::Table => self.ask_about_table(mistake.slip, question),
            Stage::Sight | Stage::Gap | Stage::Sticks => None,
        };
        asked.unwrap_or_else(|| t!(self, "ask-slip", slip = self.slip(mistake.slip)))
    }

    fn ask_about_dora(
        &self,
        Mistake { slip, culprit, value, .. }: Mistake,
        question: &Question,
    ) -> Option<String> {
        let scored = question.scored();
        let held = match slip {
            KitaMissed => scored.dora().kita,
            UraMissed => scored.dora().ura,
            RedFiveMissed => scored.dora().red,
            _ => scored.dora().indicated,
        };
        let seen = (held + value.han).saturating_sub(scored.han());
        Some(match (slip, culprit) {
            (DoraMissed, Culprit::Dora(kind)) => t!(self, "ask-dora", tile = self.kind(kind)),
            (DoraMissed, _) => t!(self, "ask-some-dora", seen = seen, held = held),
            (UraMissed, Culprit::Dora(kind)) => t!(self, "ask-ura", tile = self.kind(kind)),
            (UraMissed, _) => t!(self, "ask-some-ura", seen = seen, held = held),
            (RedFiveMissed, _) if held == 1 => t!(self, "ask-red-five"),
            (RedFiveMissed, _) => t!(self, "ask-some-red-fives", seen = seen, held = held),
            (KitaMissed, _) if held == 1 => t!(self, "ask-kita"),
            (KitaMissed, _) => t!(self, "ask-some-kita", seen = seen, held = held),
            (_, Culprit::Indicator(shown)) => {
                let (shown, dora) = (self.kind(shown), self.kind(question.hand().dora_of(shown)));
                match slip {
                    IndicatorAsDora => t!(self, "ask-indicator-itself", shown = shown, dora = dora),
                    OneManIndicator => t!(self, "ask-one-man-indicator", shown = shown, dora = dora),
                    IndicatorWrap => t!(self, "ask-indicator-wrap", shown = shown, dora = dora),
                    _ => t!(self, "ask-indicator-backwards", shown = shown, dora = dora),
                }
            }
            _ => return None,
        })
    }

    fn ask_about_yaku(&self, Mistake { slip, culprit, .. }: Mistake, question: &Question) -> Option<String> {
        let scored = question.scored();
        Some(match (slip, culprit) {
            (YakuMissed, Culprit::Yaku(yaku)) => t!(self, "ask-yaku", yaku = self.yaku(yaku)),
            (OpenHanNotReduced, Culprit::Yaku(yaku)) => t!(self, "ask-open-yaku", yaku = self.yaku(yaku)),
            (OpenHanNotReduced, _) => t!(self, "ask-open-yaku-several"),
            (OpenTsumoHan, _) => t!(self, "ask-open-tsumo"),
            (PinfuGranted, _) if question.hand().is_open() => t!(self, "ask-pinfu-open"),
            (PinfuGranted, _) => {
                let spoiler = scored.fu_items().iter().find(|item| item.group.is_some())?;
                t!(self, "ask-pinfu-granted", spoiler = self.fu_item(*spoiler, scored))
            }
            (PinfuDenied, _) => t!(self, "ask-pinfu-denied"),
            (PoorerReading, _) => t!(self, "ask-reading"),
            _ => return None,
        })
    }

    fn ask_about_fu(&self, Mistake { slip, culprit, .. }: Mistake, scored: &Scored) -> Option<String> {
        let earned =
            |reason| scored.fu_items().iter().filter(move |item| item.reason == reason).map(|item| item.fu);
        let each = |reason| earned(reason).map(|fu| fu.to_string()).collect::<Vec<_>>().join(" + ");
        let wait = self.wait(scored.reading().wait());
        Some(match (slip, culprit) {
            (ClosedRonFuMissed, _) => t!(self, "ask-closed-ron"),
            (ClosedRonFuOnTsumo, _) => t!(self, "ask-closed-tsumo"),
            (WaitFuMissed, _) => t!(self, "ask-wait-missed", wait = wait),
            (WaitFuAdded, _) => t!(self, "ask-wait-added", wait = wait),
            (PinfuTsumoFu, _) => t!(self, "ask-pinfu-tsumo"),
            (TripletFu | KanFu, Culprit::Group(group)) => {
                t!(self, "ask-group", group = self.group(group), fu = group_fu(group))
            }
            (TripletFu, _) => t!(self, "ask-some-triplet", fu = each(FuReason::Triplet)),
            (KanFu, _) => t!(self, "ask-some-kan", fu = each(FuReason::Kan)),
            (PairFu, Culprit::Group(pair)) => {
                t!(self, "ask-group", group = self.group(pair), fu = earned(FuReason::Pair).sum::<u8>())
            }
            (RonTripletConcealed, Culprit::Group(group)) => {
                t!(self, "ask-ron-triplet", tile = self.kind(group.first))
            }
            (TsumoFuMissed, _) => t!(self, "ask-tsumo-fu"),
            (FuNotRounded, _) => {
                t!(self, "ask-rounding", sum = scored.fu_before_rounding(), fu = scored.fu())
            }
            (OpenRonTwenty, _) => t!(self, "ask-open-ron"),
            (SevenPairsFu, _) => t!(self, "ask-seven-pairs"),
            _ => return None,
        })
    }

    fn ask_about_table(&self, slip: Slip, question: &Question) -> Option<String> {
        let (hand, scored) = (question.hand(), question.scored());
        let one_honba = scored.payment().map(|_| 0).with_honba(1, hand.players()).amounts()[0];
        Some(match slip {
            DealerSwapped if hand.is_dealer() => t!(self, "ask-is-dealer"),
            DealerSwapped => t!(self, "ask-not-dealer"),
            OrderSwapped => t!(self, "ask-order"),
            Kiriage if scored.rules().kiriage => t!(self, "ask-kiriage-on"),
            Kiriage => t!(self, "ask-kiriage-off"),
            HonbaMissed => t!(self, "ask-honba", honba = hand.honba()),
            HonbaShare if hand.win() == Win::Ron => t!(self, "ask-honba-ron", points = one_honba),
            HonbaShare => t!(self, "ask-honba-tsumo", points = one_honba),
            HonbaOfFour => t!(self, "ask-honba-of-four", points = one_honba),
            LimitMissed => {
                t!(self, "ask-past-limit", count = self.count(scored), limit = self.limit(scored.limit()?))
            }
            LimitMisjudged if scored.limit().is_none() => {
                t!(self, "ask-short-of-limit", count = self.value(scored))
            }
            LimitMisjudged => t!(self, "ask-which-limit", value = self.value(scored)),
            TotalForSplit => t!(self, "ask-total"),
            Zeros => t!(self, "ask-zeros"),
            NeighbourCell => t!(self, "ask-neighbour"),
            _ => return None,
        })
    }
}
