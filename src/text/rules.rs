//! The rules, as the rules screen states them.

use super::phrase::phrase;
use super::{Phrase, Text};
use crate::mahjong::{Preset, Switch, TableRules};
use crate::scoring::Payment;

pub(crate) const FIXED_RULES: [Phrase; 8] = [
    phrase!(
        "Every hand has a yaku. Dora is not one. Whoever sits East is the dealer.",
        "出題される手には必ず役があります（ドラは役ではありません）。東家が親です。"
    ),
    phrase!(
        "Pinfu tsumo is 20 fu, seven different pairs 25, and an open ron with no fu 30.",
        "平和ツモは20符、七対子（4枚使い不可）は25符、符のない鳴いた手のロンは30符です。"
    ),
    phrase!("A rinshan win earns the 2 fu for tsumo.", "嶺上開花にもツモの2符が付きます。"),
    phrase!(
        "A triplet completed by ron counts as open: for fu, for sanankou and for suuankou.",
        "ロンで完成した刻子は、符でも三暗刻・四暗刻でも明刻として扱います。"
    ),
    phrase!(
        "Of several readings the one that pays most counts; then a true yakuman, then most han, then most fu.",
        "複数の取り方があるときは最も高いものを選びます。同点なら役満、翻、符の順です。"
    ),
    phrase!(
        "Indicators wrap: 9 to 1, North to East, red dragon to white.",
        "表示牌が9なら1、北なら東、中なら白がドラです。"
    ),
    phrase!("Each payment rounds up to 100 by itself.", "支払いは1人ごとに100点単位へ切り上げます。"),
    phrase!(
        "Hands are from the East and South rounds. Tenhou and chiihou are scored but not dealt.",
        "出題は東場と南場です。天和・地和は計算できますが出題しません。"
    ),
];

pub(crate) const LEFT_OUT: Phrase = phrase!(
    "Riichi sticks, pao, multiple ron, nagashi mangan, renhou, three-player and local rules.",
    "供託のリーチ棒、包（パオ）、ダブロン、流し満貫、人和、三人麻雀、ローカル役。"
);

impl Text {
    pub fn preset(self, preset: Preset) -> &'static str {
        self.say(match preset {
            Preset::Basic => phrase!("Basic", "基本"),
            Preset::Tenhou => phrase!("Tenhou", "天鳳"),
            Preset::MahjongSoul => phrase!("Mahjong Soul", "雀魂"),
            Preset::MLeague => phrase!("M-League", "Mリーグ"),
            Preset::Wrc => phrase!("WRC", "WRC"),
            Preset::Ema => phrase!("EMA", "EMA"),
        })
    }

    pub fn rules(self, rules: TableRules) -> String {
        let name = rules.preset().map_or(self.say(super::words::CUSTOM), |preset| self.preset(preset));
        self.fill(phrase!("{0} rules", "{0}ルール"), [&name])
    }

    /// Custom rules also say how their scoring differs from `basic`, since a link's reader cannot look that up.
    pub fn rules_in_brief(self, rules: TableRules) -> String {
        let changed = (rules.0 ^ Preset::Basic.rules().0).iter().filter(|switch| switch.changes_score());
        let changes = changed.filter(|_| rules.preset().is_none()).map(|switch| {
            let position = if rules.has(switch) {
                phrase!("{0} on", "{0}あり")
            } else {
                phrase!("{0} off", "{0}なし")
            };
            self.fill(position, [&self.say(entry(switch).0)])
        });
        self.list(&std::iter::once(self.rules(rules)).chain(changes).collect::<Vec<_>>())
    }

    pub fn honba_rule(self) -> String {
        let [ron, tsumo] =
            [Payment::Ron(0), Payment::All(0)].map(|payment| payment.with_honba(1).amounts()[0]);
        self.fill(
            phrase!(
                "Each adds {0} to a ron and {1} to each tsumo payment.",
                "1本場につきロンは{0}点、ツモは1人{1}点ずつ加えます。"
            ),
            [&ron, &tsumo],
        )
    }

    /// Its name, and what it means in this position.
    pub fn switch(self, switch: Switch, on: bool) -> (&'static str, String) {
        let (name, when_on, when_off) = entry(switch);
        let meaning = match when_off {
            _ if switch == Switch::Honba => {
                self.sentences(&[self.say(when_on).to_owned(), self.honba_rule()])
            }
            Some(when_off) if !on => self.say(when_off).to_owned(),
            _ => self.say(when_on).to_owned(),
        };
        (self.say(name), meaning)
    }
}

/// The name, the meaning, and for a switch that changes a score its meaning when off.
#[rustfmt::skip]
fn entry(switch: Switch) -> (Phrase, Phrase, Option<Phrase>) {
    match switch {
        Switch::Kuitan => (phrase!("Open tanyao", "喰いタン"),
            phrase!("Tanyao counts in an open hand.", "鳴いてもタンヤオが付きます。"),
            Some(phrase!("Tanyao needs a closed hand.", "タンヤオは門前だけです。"))),
        Switch::Kiriage => (phrase!("Kiriage mangan", "切り上げ満貫"),
            phrase!("4 han 30 fu and 3 han 60 fu round up to mangan.", "30符4翻と60符3翻を満貫に切り上げます。"),
            Some(phrase!("4 han 30 fu and 3 han 60 fu stay below mangan.", "30符4翻と60符3翻を切り上げません。"))),
        Switch::DoubleWindFourFu => (phrase!("Double-wind pair 4 fu", "連風牌の雀頭4符"),
            phrase!("A pair of the seat and round wind is 4 fu.", "自風かつ場風の雀頭は4符です。"),
            Some(phrase!("A pair of the seat and round wind is 2 fu.", "自風かつ場風の雀頭は2符です。"))),
        Switch::Kazoe => (phrase!("Counted yakuman", "数え役満"),
            phrase!("13 han or more is a yakuman.", "13翻以上は役満です。"),
            Some(phrase!("13 han or more is a sanbaiman.", "13翻以上も三倍満です。"))),
        Switch::DoubleYakuman => (phrase!("Double yakuman", "ダブル役満"),
            phrase!("Suuankou on a single wait, thirteen-sided kokushi, nine-sided chuuren and daisuushii pay double.",
                "四暗刻単騎・国士十三面・純正九蓮・大四喜は2倍です。"),
            Some(phrase!("No yakuman pays double by itself.", "単独で2倍になる役満はありません。"))),
        Switch::StackYakuman => (phrase!("Yakuman add up", "役満の複合"),
            phrase!("Different yakuman in one hand add up.", "複数の役満を合算します。"),
            Some(phrase!("Only the largest yakuman is paid.", "最も高い役満1つだけを数えます。"))),
        Switch::RedFives => (phrase!("Red fives", "赤ドラ"),
            phrase!("One in each suit, worth one han.", "各色に1枚ずつ。1枚につき1翻です。"), None),
        Switch::Ippatsu => (phrase!("Ippatsu", "一発"),
            phrase!("One han for a win within a turn of riichi.", "リーチ後1巡以内のアガリに1翻。"), None),
        Switch::DoubleRiichi => (phrase!("Double riichi", "ダブルリーチ"),
            phrase!("Two han, in place of riichi's one.", "リーチの代わりに2翻。"), None),
        Switch::Haitei => (phrase!("Haitei", "海底摸月"),
            phrase!("One han for a tsumo on the last tile.", "最後の牌でのツモに1翻。"), None),
        Switch::Houtei => (phrase!("Houtei", "河底撈魚"),
            phrase!("One han for a ron on the last discard.", "最後の捨て牌でのロンに1翻。"), None),
        Switch::Ura => (phrase!("Ura dora", "裏ドラ"),
            phrase!("Their indicators show with riichi only.", "リーチのときだけ表示牌をめくります。"), None),
        Switch::ClosedKans => (phrase!("Closed kans", "暗槓"),
            phrase!("The ends lie face down, and the hand stays closed.", "両端を伏せます。門前のままです。"), None),
        Switch::OpenKans => (phrase!("Open kans", "大明槓"),
            phrase!("One tile lies sideways.", "1枚を横向きにします。"), None),
        Switch::AddedKans => (phrase!("Added kans", "加槓"),
            phrase!("The fourth tile lies on the sideways one.", "横向きの牌に4枚目を重ねます。"), None),
        Switch::KanDora => (phrase!("Kan dora", "カンドラ"),
            phrase!("Each kan, whoever makes it, turns another indicator.", "誰かがカンするたびに表示牌が増えます。"), None),
        Switch::KanUra => (phrase!("Kan ura", "カン裏"),
            phrase!("Those indicators have ura too.", "増えた表示牌にも裏ドラがあります。"), None),
        Switch::LateKanDora => (phrase!("Late kan dora", "明槓のドラ後めくり"),
            phrase!("An open or added kan turns its indicator after the discard.", "大明槓と加槓のカンドラは打牌後にめくります。"), None),
        Switch::Rinshan => (phrase!("Rinshan", "嶺上開花"),
            phrase!("One han for a win on the tile drawn after a kan.", "嶺上牌でのアガリに1翻。"), None),
        Switch::Chankan => (phrase!("Chankan", "槍槓"),
            phrase!("One han for a ron on a tile added to a pon.", "加槓された牌でのロンに1翻。"), None),
        Switch::Honba => (phrase!("Honba", "本場"),
            phrase!("The declaration includes them.", "申告に含めます。"), None),
    }
}
