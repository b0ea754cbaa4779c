//! What each yaku is called, and what it is.

use super::phrase::phrase;
use super::{Phrase, Text};
use crate::explain::Focus;
use crate::mahjong::Hand;
use crate::scoring::Scored;
use crate::scoring::Yaku::{self, *};
use crate::settings::Language;

impl Text {
    pub fn yaku(self, yaku: Yaku) -> &'static str {
        let (romaji, name, _) = entry(yaku);
        if self.romaji && self.language == Language::English { romaji } else { self.say(name) }
    }

    /// The name that [`yaku`](Self::yaku) does not use: in Japanese, the romaji.
    pub fn yaku_alias(self, yaku: Yaku) -> &'static str {
        Self { romaji: !self.romaji || self.language != Language::English, language: Language::English }
            .yaku(yaku)
    }

    pub fn yaku_names(self, scored: &Scored) -> Vec<String> {
        scored.yaku().map(|(yaku, _)| self.yaku(yaku).to_owned()).collect()
    }

    pub fn yaku_meaning(self, yaku: Yaku) -> &'static str {
        self.say(entry(yaku).2)
    }

    pub fn focus(self, focus: Focus) -> &'static str {
        match focus {
            Focus::Yaku(yaku) => self.yaku(yaku),
            Focus::Dora => self.say(phrase!("Dora", "ドラ")),
            Focus::RedFives => self.say(phrase!("Red five", "赤ドラ")),
            Focus::Ura => self.say(phrase!("Ura dora", "裏ドラ")),
        }
    }

    pub fn focus_meaning(self, focus: Focus, hand: &Hand) -> String {
        let indicators = match focus {
            Focus::Yaku(yaku) => return self.yaku_meaning(yaku).to_owned(),
            Focus::RedFives => {
                return self.say(phrase!("Each red five is one han.", "赤5は1枚につき1翻です。")).to_owned();
            }
            Focus::Dora => hand.dora_indicators(),
            Focus::Ura => hand.ura_indicators(),
        };
        let hits = indicators.iter().filter(|&&tile| hand.holds_dora_of(tile)).map(|tile| tile.kind());
        let ties = hits.map(|shown| {
            self.fill(
                phrase!("{0} points to {1}.", "表示牌が{0}ならドラは{1}。"),
                [&self.kind(shown), &self.kind(shown.dora())],
            )
        });
        self.sentences(&ties.collect::<Vec<_>>())
    }
}

/// The romaji, the name and the meaning.
#[rustfmt::skip]
fn entry(yaku: Yaku) -> (&'static str, Phrase, Phrase) {
    match yaku {
        Riichi => ("Riichi", phrase!("Riichi", "リーチ"),
            phrase!("Declared with a closed, ready hand.", "門前でテンパイして宣言する。")),
        DoubleRiichi => ("Double riichi", phrase!("Double riichi", "ダブルリーチ"),
            phrase!("Riichi on the first turn, before any call.", "鳴きのない1巡目にリーチする。")),
        Ippatsu => ("Ippatsu", phrase!("One shot", "一発"),
            phrase!("Won within a turn of riichi, with no call between.", "リーチ後、鳴きが入らず1巡以内にアガる。")),
        MenzenTsumo => ("Menzen tsumo", phrase!("Closed self-draw", "門前ツモ"),
            phrase!("A closed hand that draws its winning tile.", "門前でツモアガリする。")),
        Haitei => ("Haitei", phrase!("Last draw", "海底摸月"),
            phrase!("Won on the last tile of the wall.", "山の最後の牌でツモアガリする。")),
        Houtei => ("Houtei", phrase!("Last discard", "河底撈魚"),
            phrase!("Won on the last discard.", "最後の捨て牌でロンする。")),
        Rinshan => ("Rinshan kaihou", phrase!("After a kan", "嶺上開花"),
            phrase!("Won on the tile drawn after a kan.", "カンの後の嶺上牌でアガる。")),
        Chankan => ("Chankan", phrase!("Robbing a kan", "槍槓"),
            phrase!("Won on a tile that another player adds to a pon.", "他家が加槓した牌でロンする。")),
        Pinfu => ("Pinfu", phrase!("All runs", "平和"),
            phrase!("Closed, four runs, a two-sided wait and a pair that earns no fu.", "門前で順子4つ、両面待ち、雀頭は役牌以外。")),
        Tanyao => ("Tanyao", phrase!("All simples", "タンヤオ"),
            phrase!("Only tiles from 2 to 8.", "2〜8の数牌だけで作る。")),
        Iipeikou => ("Iipeikou", phrase!("Twin runs", "一盃口"),
            phrase!("The same run twice, in a closed hand.", "門前で同じ順子が2つ。")),
        Jikaze => ("Jikaze", phrase!("Seat wind", "自風"),
            phrase!("A triplet of the winner's seat wind.", "自分の風牌の刻子。")),
        Bakaze => ("Bakaze", phrase!("Round wind", "場風"),
            phrase!("A triplet of the round wind.", "場の風牌の刻子。")),
        Haku => ("Haku", phrase!("White dragon", "白"),
            phrase!("A triplet of white dragons.", "白の刻子。")),
        Hatsu => ("Hatsu", phrase!("Green dragon", "發"),
            phrase!("A triplet of green dragons.", "發の刻子。")),
        Chun => ("Chun", phrase!("Red dragon", "中"),
            phrase!("A triplet of red dragons.", "中の刻子。")),
        Chiitoitsu => ("Chiitoitsu", phrase!("Seven pairs", "七対子"),
            phrase!("Seven different pairs.", "7種類の対子。")),
        SanshokuDoujun => ("Sanshoku", phrase!("Three-suit runs", "三色同順"),
            phrase!("The same run in all three suits.", "3色で同じ数の順子。")),
        Ittsu => ("Ittsu", phrase!("Full straight", "一気通貫"),
            phrase!("123, 456 and 789 in one suit.", "同じ色で123・456・789。")),
        Chanta => ("Chanta", phrase!("Outside hand", "チャンタ"),
            phrase!("A 1, a 9 or an honour in every group, and a run.", "すべての面子と雀頭に1・9・字牌を含む。")),
        Toitoi => ("Toitoi", phrase!("All triplets", "対々和"),
            phrase!("Four triplets or kans.", "刻子か槓子が4つ。")),
        Sanankou => ("Sanankou", phrase!("Three concealed triplets", "三暗刻"),
            phrase!("Three triplets made without a call or the ron tile.", "暗刻が3つ。ロンで完成した刻子は数えない。")),
        SanshokuDoukou => ("Sanshoku doukou", phrase!("Three-suit triplets", "三色同刻"),
            phrase!("The same triplet in all three suits.", "3色で同じ数の刻子。")),
        Sankantsu => ("Sankantsu", phrase!("Three kans", "三槓子"),
            phrase!("Three kans of any kind.", "槓子が3つ。")),
        Honroutou => ("Honroutou", phrase!("Terminals and honours", "混老頭"),
            phrase!("Only 1s, 9s and honours.", "1・9・字牌だけで作る。")),
        Shousangen => ("Shousangen", phrase!("Little three dragons", "小三元"),
            phrase!("Two dragon triplets, and the third as the pair.", "三元牌の刻子2つと、残り1種の雀頭。")),
        Honitsu => ("Honitsu", phrase!("Half flush", "ホンイツ"),
            phrase!("One suit and honours.", "1色の数牌と字牌で作る。")),
        Junchan => ("Junchan", phrase!("Pure outside hand", "純チャン"),
            phrase!("A 1 or a 9 in every group, and a run.", "すべての面子と雀頭に1か9を含む。")),
        Ryanpeikou => ("Ryanpeikou", phrase!("Double twin runs", "二盃口"),
            phrase!("Two sets of twin runs, in a closed hand.", "門前で一盃口が2組。")),
        Chinitsu => ("Chinitsu", phrase!("Full flush", "チンイツ"),
            phrase!("One suit only.", "1色の数牌だけで作る。")),
        Kokushi => ("Kokushi musou", phrase!("Thirteen orphans", "国士無双"),
            phrase!("One of each 1, 9 and honour, and one more of them.", "1・9・字牌の13種すべてと、そのうちの1枚。")),
        KokushiJuusanmen => ("Kokushi juusanmen", phrase!("Thirteen-sided orphans", "国士無双十三面"),
            phrase!("Thirteen orphans, waiting on any of the thirteen.", "13面待ちの国士無双。")),
        Suuankou => ("Suuankou", phrase!("Four concealed triplets", "四暗刻"),
            phrase!("Four triplets made without a call or the ron tile.", "暗刻が4つ。")),
        SuuankouTanki => ("Suuankou tanki", phrase!("Four concealed, single wait", "四暗刻単騎"),
            phrase!("Four concealed triplets, waiting on the pair.", "単騎待ちの四暗刻。")),
        Daisangen => ("Daisangen", phrase!("Big three dragons", "大三元"),
            phrase!("A triplet of each dragon.", "白・發・中すべての刻子。")),
        Shousuushii => ("Shousuushii", phrase!("Little four winds", "小四喜"),
            phrase!("Three wind triplets, and the fourth as the pair.", "風牌の刻子3つと、残り1種の雀頭。")),
        Daisuushii => ("Daisuushii", phrase!("Big four winds", "大四喜"),
            phrase!("A triplet of each wind.", "東・南・西・北すべての刻子。")),
        Tsuuiisou => ("Tsuuiisou", phrase!("All honours", "字一色"),
            phrase!("Only winds and dragons.", "字牌だけで作る。")),
        Chinroutou => ("Chinroutou", phrase!("All terminals", "清老頭"),
            phrase!("Only 1s and 9s.", "1と9だけで作る。")),
        Ryuuiisou => ("Ryuuiisou", phrase!("All green", "緑一色"),
            phrase!("Only 2, 3, 4, 6 and 8 sou and green dragons.", "索子の2・3・4・6・8と發だけで作る。")),
        Chuuren => ("Chuuren poutou", phrase!("Nine gates", "九蓮宝燈"),
            phrase!("1112345678999 and one more in one suit, closed.", "門前で1色の1112345678999と、もう1枚。")),
        JunseiChuuren => ("Junsei chuuren", phrase!("Nine-sided gates", "純正九蓮宝燈"),
            phrase!("Nine gates, waiting on any of the nine.", "9面待ちの九蓮宝燈。")),
        Suukantsu => ("Suukantsu", phrase!("Four kans", "四槓子"),
            phrase!("Four kans of any kind.", "槓子が4つ。")),
        Tenhou => ("Tenhou", phrase!("Blessing of heaven", "天和"),
            phrase!("The dealer's first fourteen tiles win.", "親が配牌でアガっている。")),
        Chiihou => ("Chiihou", phrase!("Blessing of earth", "地和"),
            phrase!("A non-dealer wins on the first draw, before any call.", "子が鳴きの入らない第一ツモでアガる。")),
    }
}
