//! The steps of the path. Their point values are drawn beside them, from the engine.

use super::phrase::phrase;
use super::{Phrase, Text};
use crate::coach::Lesson;

impl Text {
    pub fn lesson(self, lesson: Lesson) -> &'static str {
        self.say(match lesson {
            Lesson::Limits => phrase!("The limits", "満貫以上"),
            Lesson::CommonRows => phrase!("The 30 and 40 fu rows", "30符と40符"),
            Lesson::HanAndDora => phrase!("Han and dora", "翻とドラ"),
            Lesson::FuByPattern => phrase!("Fu by pattern", "パターンで覚える符"),
            Lesson::FullFu => phrase!("Fu in full", "符をきちんと数える"),
            Lesson::Speed => phrase!("Table speed", "実戦の速さで"),
        })
    }

    pub fn lesson_body(self, lesson: Lesson) -> &'static str {
        let body: Phrase = match lesson {
            Lesson::Limits => phrase!(
                "From 5 han a hand has a fixed price, and fu do not matter. The dealer, who sits East, gets half as much again. On a tsumo say the non-dealers' share first.",
                "5翻からは符に関係なく点数が決まります。親（東家）は子の1.5倍です。ツモは子の支払いを先に言います。"
            ),
            Lesson::CommonRows => phrase!(
                "Most hands below mangan have 30 or 40 fu, so learn these two rows by heart. One more han doubles the price, and so does doubling the fu.",
                "満貫未満の手はほとんどが30符か40符です。この2行は暗記しましょう。1翻増えると約2倍、符が2倍でも同じです。"
            ),
            Lesson::HanAndDora => phrase!(
                "Add up the yaku, then one han for each dora: the tile after its indicator, where 9 wraps to 1, North to East and red dragon to white. Straights, flushes and outside hands lose a han when open.",
                "役の翻を足し、ドラ1枚につき1翻を加えます。ドラは表示牌の次の牌で、9の次は1、北の次は東、中の次は白です。三色・一通・チャンタ系・染め手は鳴くと1翻下がります。"
            ),
            Lesson::FuByPattern => phrase!(
                "Practised players seldom add fu up. They take the first of these that fits.",
                "慣れた人は符をほとんど足し算しません。次のうち最初に当てはまるものを使います。"
            ),
            Lesson::FullFu => phrase!(
                "With a kan, or triplets of 1, 9 or honours, count. Start at 20. Add 10 for a closed ron or 2 for a tsumo, 2 for a closed, edge or single wait, 2 for a pair of dragons or of the seat or round wind, and the groups below. Round up to the next ten.",
                "カンや1・9・字牌の暗刻があるときは数えます。20符に、門前ロン10符かツモ2符、カンチャン・ペンチャン・単騎の2符、役牌の雀頭2符、下の表の符を足し、10符単位に切り上げます。"
            ),
            Lesson::Speed => phrase!(
                "Keep one order: dealer or not, then the han, and from 5 han stop. Take the fu by pattern, and count only when you see a kan or triplets of 1, 9 or honours. This run has no hints and a short bonus. Slow and right is still right.",
                "順番はいつも同じです。親か子か、次に翻。5翻以上ならそこで終わりです。符はパターンで決め、カンや1・9・字牌の暗刻があるときだけ数えます。今回はヒントなし、ボーナス時間は短めです。遅くても正解は正解です。"
            ),
        };
        self.say(body)
    }
}
