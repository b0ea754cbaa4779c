//! What the coach says of a wrong answer. It asks; it does not accuse.

use super::phrase::phrase;
use super::{Phrase, Text};
use crate::mahjong::{Kind, Preset};
use crate::questions::Question;
use crate::scoring::{FuReason, Payment, Scored, group_fu};
use crate::slips::Slip::{self, *};
use crate::slips::{Culprit, Diagnosis, Mistake, Stage};

impl Text {
    /// One or two sentences; none for a right answer.
    pub fn diagnosis(self, diagnosis: &Diagnosis, question: &Question, answer: Payment) -> Option<String> {
        let answer = self.payment(answer);
        let would_be = |value: String| {
            self.fill(phrase!("{0} would be {1}.", "{0}は{1}の点数です。"), [&answer, &value])
        };
        Some(match *diagnosis {
            Diagnosis::Right => return None,
            Diagnosis::Slips(ref mistakes) => self.mistake(*mistakes.first()?, question),
            Diagnosis::Pays(cell) => would_be(self.cell(cell)),
            Diagnosis::PaysYakuman(multiple) => would_be(self.yakuman(multiple).to_ascii_lowercase()),
            Diagnosis::PaysBeforeHonba(cell) => self.fill(
                phrase!(
                    "{0} would be {1} before honba. Did you leave out the {2} too?",
                    "{0}は本場なしの{1}の点数です。{2}の分も忘れていませんか？"
                ),
                [&answer, &self.cell(cell), &self.honba(question.hand().honba())],
            ),
            Diagnosis::NoHandPays => {
                let hand = question.hand();
                let mut terms =
                    vec![self.role(hand.is_dealer()).to_owned(), self.win(hand.win()).to_ascii_lowercase()];
                terms.extend((hand.honba() > 0).then(|| self.honba(hand.honba())));
                self.fill(
                    phrase!("No hand pays {0} here ({1}).", "この状況（{1}）で{0}になる手はありません。"),
                    [&answer, &self.list(&terms)],
                )
            }
        })
    }

    pub fn mistake(self, mistake: Mistake, question: &Question) -> String {
        let mut sentences = Vec::from_iter(self.distance(mistake, question.scored()));
        sentences.push(self.query(mistake, question));
        self.sentences(&sentences)
    }

    pub fn right_under(self, presets: &[Preset]) -> String {
        let names: Vec<String> = presets.iter().map(|&preset| self.preset(preset).to_owned()).collect();
        self.fill(
            phrase!("It would be right under {0} rules.", "{0}のルールなら正解です。"),
            [&self.list(&names)],
        )
    }

    /// How far off the count was, where the slip is one of counting.
    fn distance(self, Mistake { slip, value, .. }: Mistake, scored: &Scored) -> Option<String> {
        let off = value.han.abs_diff(scored.han());
        let plain = |phrase| self.say(phrase).to_owned();
        Some(match (value.han < scored.han(), off) {
            _ if scored.yakuman() + value.yakuman > 0
                || (slip.stage() == Stage::Table && slip != NeighbourCell) =>
            {
                return None;
            }
            _ if value.fu != scored.fu() || off == 0 || slip == NeighbourCell => self.fill(
                phrase!("Your answer is {0}.", "それは{0}の点数です。"),
                [&self.han_fu(value.han, value.fu)],
            ),
            (true, 1) => plain(phrase!("One han short.", "1翻足りません。")),
            (true, _) => self.fill(phrase!("{0} han short.", "{0}翻足りません。"), [&off]),
            (false, 1) => plain(phrase!("One han too many.", "1翻多いようです。")),
            (false, _) => self.fill(phrase!("{0} han too many.", "{0}翻多いようです。"), [&off]),
        })
    }

    fn query(self, Mistake { slip, culprit, .. }: Mistake, question: &Question) -> String {
        let (hand, scored) = (question.hand(), question.scored());
        let plain = |phrase| self.say(phrase).to_owned();
        let about = |phrase: Phrase<1>, subject: &str| self.fill(phrase, [&subject]);
        let pointing =
            |phrase: Phrase<2>, shown: Kind| self.fill(phrase, [&self.kind(shown), &self.kind(shown.dora())]);
        let wait = self.wait(scored.reading().wait());
        match (slip, culprit) {
            (DoraMissed, Culprit::Dora(kind)) => about(
                phrase!("Did you miss the dora, {0}?", "ドラの{0}を見落としていませんか？"),
                &self.kind(kind),
            ),
            (UraMissed, Culprit::Dora(kind)) => about(
                phrase!("Did you miss the ura dora, {0}?", "裏ドラの{0}を見落としていませんか？"),
                &self.kind(kind),
            ),
            (RedFiveMissed, _) => plain(phrase!("Did you miss a red five?", "赤5を見落としていませんか？")),
            (IndicatorAsDora, Culprit::Indicator(shown)) => pointing(
                phrase!(
                    "Did you count the indicator itself? {0} points to {1}.",
                    "表示牌をドラと数えていませんか？{0}の次の{1}がドラです。"
                ),
                shown,
            ),
            (IndicatorWrap, Culprit::Indicator(shown)) => pointing(
                phrase!(
                    "Did you misread the end of the cycle? {0} points back to {1}.",
                    "{0}の次は{1}に戻ります。ドラを取り違えていませんか？"
                ),
                shown,
            ),
            (IndicatorBackwards, Culprit::Indicator(shown)) => pointing(
                phrase!(
                    "Did you read the indicator backwards? {0} points to {1}.",
                    "表示牌を逆に読んでいませんか？{0}の次は{1}です。"
                ),
                shown,
            ),
            (YakuMissed, Culprit::Yaku(yaku)) => {
                about(phrase!("Did you miss {0}?", "{0}を見落としていませんか？"), self.yaku(yaku))
            }
            (OpenHanNotReduced, Culprit::Yaku(yaku)) => about(
                phrase!(
                    "Did you count {0} as closed? Open, it is one han less.",
                    "{0}の喰い下がりを忘れていませんか？"
                ),
                self.yaku(yaku),
            ),
            (OpenTsumoHan, _) => plain(phrase!(
                "Did you count a han for tsumo? Only a closed hand gets it.",
                "ツモの1翻を数えていませんか？付くのは門前だけです。"
            )),
            (PinfuGranted, _) => about(
                phrase!(
                    "Did you count pinfu? It fails on the {0}.",
                    "平和と数えていませんか？{0}なので付きません。"
                ),
                &self.why_not_pinfu(question),
            ),
            (PinfuDenied, _) => plain(phrase!(
                "Did you rule out pinfu? It reads as four runs with a two-sided wait.",
                "平和を見落としていませんか？順子4つで両面待ちと取れます。"
            )),
            (PoorerReading, _) => plain(phrase!(
                "Did you group the tiles another way? The reading that pays most counts.",
                "別の取り方をしていませんか？高くなる取り方を選びます。"
            )),
            (ClosedRonFuMissed, _) => plain(phrase!(
                "Did you leave out the 10 fu for a closed ron?",
                "門前ロンの10符を忘れていませんか？"
            )),
            (ClosedRonFuOnTsumo, _) => plain(phrase!(
                "Did you add 10 fu for a closed hand? That is for ron only.",
                "門前の10符を足していませんか？付くのはロンだけです。"
            )),
            (WaitFuMissed, _) => about(
                phrase!("Did you leave out the 2 fu for the {0}?", "{0}の2符を忘れていませんか？"),
                wait,
            ),
            (WaitFuAdded, _) => about(
                phrase!(
                    "Did you count fu for the wait? A {0} earns none.",
                    "待ちの符を足していませんか？{0}は0符です。"
                ),
                wait,
            ),
            (PinfuTsumoFu, _) => plain(phrase!(
                "Did you add fu for tsumo? Pinfu tsumo stays at 20.",
                "ツモ符を足していませんか？平和ツモは20符です。"
            )),
            (TripletFu | KanFu | PairFu, Culprit::Group(group)) => {
                let pair_fu = scored.fu_items().iter().find(|item| item.reason == FuReason::Pair);
                let fu = pair_fu.filter(|_| slip == PairFu).map_or(group_fu(group), |item| item.fu);
                self.fill(
                    phrase!(
                        "The {0} is {1} fu. Did you count it otherwise?",
                        "{0}は{1}符です。数え違えていませんか？"
                    ),
                    [&self.group(group), &fu],
                )
            }
            (RonTripletConcealed, Culprit::Group(group)) => about(
                phrase!(
                    "Did you take the {0} triplet as concealed? The ron tile makes it open.",
                    "{0}を暗刻と数えていませんか？ロンで完成した刻子は明刻です。"
                ),
                &self.kind(group.first),
            ),
            (TsumoFuMissed, _) => {
                plain(phrase!("Did you leave out the 2 fu for tsumo?", "ツモの2符を忘れていませんか？"))
            }
            (FuNotRounded, _) => about(
                phrase!("Did you round the fu up? {0}.", "符を切り上げましたか？{0}です。"),
                &self.fu_sum(scored),
            ),
            (OpenRonTwenty, _) => plain(phrase!(
                "Did you stop at 20 fu? An open ron has at least 30.",
                "20符で計算していませんか？鳴いた手のロンは最低30符です。"
            )),
            (SevenPairsFu, _) => plain(phrase!(
                "Did you round seven pairs up? It stays at 25 fu.",
                "七対子の符を切り上げていませんか？25符のままです。"
            )),
            (DealerSwapped, _) if hand.is_dealer() => plain(phrase!(
                "Did you read the non-dealer's table? East is the dealer.",
                "子の点数にしていませんか？東家は親です。"
            )),
            (DealerSwapped, _) => plain(phrase!(
                "Did you read the dealer's table? Only East is the dealer.",
                "親の点数にしていませんか？親は東家だけです。"
            )),
            (OrderSwapped, _) => plain(phrase!(
                "Right numbers, other order? The non-dealers' share comes first.",
                "順番が逆ではありませんか？子の支払いが先です。"
            )),
            (Kiriage, _) if scored.rules().kiriage => plain(phrase!(
                "Did you forget kiriage? These rules round this up to mangan.",
                "切り上げ満貫を忘れていませんか？"
            )),
            (Kiriage, _) => plain(phrase!(
                "Did you round up to mangan? These rules do not.",
                "満貫に切り上げていませんか？このルールでは切り上げません。"
            )),
            (HonbaMissed, _) => about(
                phrase!("Did you leave out the {0}?", "{0}の分を忘れていませんか？"),
                &self.honba(hand.honba()),
            ),
            (HonbaShare, _) => self.sentences(&[
                plain(phrase!("Did you share out the honba rightly?", "本場の足し方は合っていますか？")),
                self.honba_rule(),
            ]),
            (LimitMissed, _) => about(
                phrase!(
                    "Did you keep doubling past the limit? This is {0}.",
                    "満貫以上なのに倍々で計算していませんか？この手は{0}です。"
                ),
                &self.value(scored),
            ),
            (LimitMisjudged, _) => about(
                phrase!(
                    "Did you pick the wrong limit? This is {0}.",
                    "満貫以上の区切りを取り違えていませんか？この手は{0}です。"
                ),
                &self.value(scored),
            ),
            (TotalForSplit, _) => plain(phrase!(
                "Did you give a total? On a tsumo, say what each player pays.",
                "合計を答えていませんか？ツモは1人ずつの支払いを言います。"
            )),
            (Zeros, _) => plain(phrase!(
                "The digits are right. Did a zero slip?",
                "数字は合っています。0の数が違いませんか？"
            )),
            (NeighbourCell, _) => {
                plain(phrase!("Did you slip one cell in the table?", "点数表の隣と取り違えていませんか？"))
            }
            _ => about(phrase!("{0}?", "{0}ではありませんか？"), self.slip(slip)),
        }
    }

    fn why_not_pinfu(self, question: &Question) -> String {
        let scored = question.scored();
        let spoiler = scored.fu_items().iter().find(|item| item.group.is_some());
        match spoiler.filter(|_| !question.hand().is_open()) {
            Some(&item) => self.fu_item(item, scored),
            None => self.say(phrase!("call", "鳴いた手")).to_owned(),
        }
    }

    /// The name of the habit.
    pub fn slip(self, slip: Slip) -> &'static str {
        self.say(match slip {
            DoraMissed => phrase!("Dora missed", "ドラの見落とし"),
            RedFiveMissed => phrase!("Red five missed", "赤5の見落とし"),
            UraMissed => phrase!("Ura dora missed", "裏ドラの見落とし"),
            IndicatorAsDora => phrase!("Indicator taken as dora", "表示牌をドラと数える"),
            IndicatorWrap => phrase!("Indicator wrapped wrongly", "9→1などのドラの読み違い"),
            IndicatorBackwards => phrase!("Indicator read backwards", "表示牌の逆読み"),
            YakuMissed => phrase!("A yaku missed", "役の見落とし"),
            OpenHanNotReduced => phrase!("Open yaku counted as closed", "喰い下がり忘れ"),
            OpenTsumoHan => phrase!("Tsumo han on an open hand", "鳴いた手にツモの1翻"),
            PinfuGranted => phrase!("Pinfu granted wrongly", "付かない平和を数える"),
            PinfuDenied => phrase!("Pinfu denied wrongly", "平和の見落とし"),
            PoorerReading => phrase!("A poorer reading", "安い取り方"),
            ClosedRonFuMissed => phrase!("Closed ron fu missed", "門前ロンの10符忘れ"),
            ClosedRonFuOnTsumo => phrase!("10 fu added to a closed tsumo", "ツモに門前の10符"),
            WaitFuMissed => phrase!("Wait fu missed", "待ちの符忘れ"),
            WaitFuAdded => phrase!("Wait fu added wrongly", "余分な待ちの符"),
            PinfuTsumoFu => phrase!("Pinfu tsumo as 30 fu", "平和ツモを30符にする"),
            TripletFu => phrase!("Triplet fu miscounted", "刻子の符の数え違い"),
            KanFu => phrase!("Kan fu miscounted", "槓子の符の数え違い"),
            RonTripletConcealed => phrase!("Ron triplet taken as concealed", "ロンの刻子を暗刻にする"),
            PairFu => phrase!("Pair fu miscounted", "雀頭の符の数え違い"),
            TsumoFuMissed => phrase!("Tsumo fu missed", "ツモ符忘れ"),
            FuNotRounded => phrase!("Fu not rounded up", "符の切り上げ忘れ"),
            OpenRonTwenty => phrase!("Open ron as 20 fu", "喰い平和形を20符にする"),
            SevenPairsFu => phrase!("Seven pairs as 30 fu", "七対子を30符にする"),
            DealerSwapped => phrase!("Dealer and non-dealer mixed up", "親と子の取り違え"),
            OrderSwapped => phrase!("Tsumo payments swapped", "ツモの申告順"),
            Kiriage => phrase!("The other kiriage rule", "切り上げ満貫の有無"),
            HonbaMissed => phrase!("Honba left out", "本場忘れ"),
            HonbaShare => phrase!("Honba shared wrongly", "本場の足し方"),
            LimitMissed => phrase!("Limit missed", "満貫以上の見落とし"),
            LimitMisjudged => phrase!("Wrong limit", "満貫以上の区切り"),
            TotalForSplit => phrase!("Total given for a tsumo", "ツモを合計で言う"),
            Zeros => phrase!("A zero dropped or added", "0の数の違い"),
            NeighbourCell => phrase!("Neighbouring table cell", "点数表の隣との取り違え"),
        })
    }
}
