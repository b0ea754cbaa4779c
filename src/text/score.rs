//! Han, fu and payments, and the sum that leads from one to the other.

use super::Text;
use super::phrase::phrase;
use crate::explain::Shortcut;
use crate::mahjong::{Hand, Win};
use crate::scoring::{Cell, Exposure, FuItem, FuReason, Group, Limit, Payment, Scored, Shape, Wait};

impl Text {
    pub fn payment(self, payment: Payment) -> String {
        match payment {
            Payment::Ron(points) => points.to_string(),
            Payment::All(each) => self.fill(phrase!("{0} all", "{0}オール"), [&each]),
            Payment::Split { child, dealer } => {
                self.fill(phrase!("{0} / {1}", "{0}・{1}"), [&child, &dealer])
            }
        }
    }

    /// As it is said at the table: the payment before honba, then with them.
    pub fn spoken(self, hand: &Hand, scored: &Scored) -> String {
        let say = |payment| match payment {
            Payment::Split { child, dealer } => self.list(&[child.to_string(), dealer.to_string()]),
            other => self.payment(other),
        };
        let mut amount = say(scored.payment());
        if hand.honba() > 0 {
            amount = self.fill(
                phrase!("{0}, with honba {1}", "{0}は、{1}"),
                [&say(scored.payment_before_honba()), &amount],
            );
        }
        self.list(&[self.win(hand.win()).to_owned(), amount])
    }

    pub fn han(self, han: u8) -> String {
        self.fill(phrase!("{0} han", "{0}翻"), [&han])
    }

    pub fn fu(self, fu: u8) -> String {
        self.fill(phrase!("{0} fu", "{0}符"), [&fu])
    }

    pub fn han_fu(self, han: u8, fu: u8) -> String {
        self.fill(phrase!("{0} han {1} fu", "{1}符{0}翻"), [&han, &fu])
    }

    pub fn limit(self, limit: Limit) -> &'static str {
        self.say(match limit {
            Limit::Mangan => phrase!("Mangan", "満貫"),
            Limit::Haneman => phrase!("Haneman", "跳満"),
            Limit::Baiman => phrase!("Baiman", "倍満"),
            Limit::Sanbaiman => phrase!("Sanbaiman", "三倍満"),
            Limit::Yakuman => phrase!("Yakuman", "役満"),
        })
    }

    pub fn yakuman(self, multiple: u8) -> String {
        match multiple {
            ..=1 => self.limit(Limit::Yakuman).to_owned(),
            2 => self.say(phrase!("Double yakuman", "ダブル役満")).to_owned(),
            _ => self.fill(phrase!("{0}× yakuman", "{0}倍役満"), [&multiple]),
        }
    }

    pub fn cell(self, cell: Cell) -> String {
        match cell {
            Cell::Counted { han, fu } => self.han_fu(han, fu),
            Cell::Limit(limit) => self.limit(limit).to_owned(),
        }
    }

    /// Han and fu, and the limit's name where one applies.
    pub fn value(self, scored: &Scored) -> String {
        let count =
            if scored.needs_fu() { self.han_fu(scored.han(), scored.fu()) } else { self.han(scored.han()) };
        match scored.limit() {
            _ if scored.yakuman() > 0 => self.yakuman(scored.yakuman()),
            Some(limit) => self.fill(phrase!("{0} · {1}", "{1} {0}"), [&self.limit(limit), &count]),
            None => count,
        }
    }

    pub fn with_honba(self, hand: &Hand, scored: &Scored) -> String {
        let (before, after) = (self.payment(scored.payment_before_honba()), self.payment(scored.payment()));
        self.fill(
            phrase!("{0} + {1} = {2}", "{0} ＋ {1} ＝ {2}"),
            [&before, &self.honba(hand.honba()), &after],
        )
    }

    pub fn wait(self, wait: Wait) -> &'static str {
        self.say(match wait {
            Wait::TwoSided => phrase!("two-sided wait", "両面待ち"),
            Wait::Closed => phrase!("closed wait", "カンチャン待ち"),
            Wait::Edge => phrase!("edge wait", "ペンチャン待ち"),
            Wait::TwoPairs => phrase!("two-pair wait", "シャンポン待ち"),
            Wait::Single => phrase!("single wait", "単騎待ち"),
        })
    }

    pub fn group(self, group: Group) -> String {
        let name = match (group.shape, group.exposure) {
            (Shape::Run, _) => phrase!("run from {0}", "{0}からの順子"),
            (Shape::Pair, _) => phrase!("pair of {0}", "{0}の雀頭"),
            (Shape::Triplet, Exposure::Concealed) => phrase!("concealed triplet of {0}", "{0}の暗刻"),
            (Shape::Triplet, Exposure::Called) => phrase!("open triplet of {0}", "{0}の明刻"),
            (Shape::Triplet, Exposure::Ron) => phrase!("ron triplet of {0}", "ロンで完成した{0}の明刻"),
            (Shape::Kan, Exposure::Concealed) => phrase!("closed kan of {0}", "{0}の暗槓"),
            (Shape::Kan, _) => phrase!("open kan of {0}", "{0}の明槓"),
        };
        self.fill(name, [&self.kind(group.first)])
    }

    pub fn fu_item(self, item: FuItem, scored: &Scored) -> String {
        let group = item.group.and_then(|index| scored.reading().groups().nth(index.into()));
        match (item.reason, group) {
            (FuReason::Wait, _) => self.wait(scored.reading().wait()).to_owned(),
            (_, Some(group)) => self.group(group),
            (reason, None) => self.fu_reason(reason).to_owned(),
        }
    }

    pub fn fu_reason(self, reason: FuReason) -> &'static str {
        self.say(match reason {
            FuReason::Base => phrase!("base", "副底"),
            FuReason::ClosedRon => phrase!("closed ron", "門前ロン"),
            FuReason::Tsumo => phrase!("tsumo", "ツモ"),
            FuReason::Wait => phrase!("wait", "待ち"),
            FuReason::Pair => phrase!("pair", "雀頭"),
            FuReason::Triplet => phrase!("triplet", "刻子"),
            FuReason::Kan => phrase!("kan", "槓子"),
            FuReason::OpenPinfu => phrase!("open ron with no other fu", "喰い平和形"),
            FuReason::SevenPairs => phrase!("seven pairs", "七対子"),
        })
    }

    /// `20 + 8 + 2 = 30`, and on to the next ten where the sum falls short of it.
    pub fn fu_sum(self, scored: &Scored) -> String {
        let items: Vec<String> = scored.fu_items().iter().map(|item| item.fu.to_string()).collect();
        let (sum, fu) = (scored.fu_before_rounding(), self.fu(scored.fu()));
        match items.len() {
            ..=1 => fu,
            _ if sum == scored.fu() => format!("{} = {fu}", items.join(" + ")),
            _ => format!("{} = {sum} → {fu}", items.join(" + ")),
        }
    }

    /// The steps from han and fu to the declaration.
    pub fn payment_steps(self, hand: &Hand, scored: &Scored) -> Vec<String> {
        let (value, base) = (scored.value(), scored.value().base_points(scored.rules()));
        let mut steps = Vec::new();
        if scored.needs_fu() {
            steps.push(self.fill(
                phrase!(
                    "{0} fu, doubled {1} + 2 times, is {2} base points.",
                    "{0}符×2の（{1}＋2）乗で、基本点は{2}。"
                ),
                [&value.fu, &value.han, &value.raw_points()],
            ));
        }
        if let Some(limit) = scored.limit() {
            let name =
                if value.yakuman > 0 { self.yakuman(value.yakuman) } else { self.limit(limit).to_owned() };
            steps.push(
                self.fill(
                    phrase!("{0} sets the base points at {1}.", "{0}なので基本点は{1}。"),
                    [&name, &base],
                ),
            );
        }
        let shares = match (hand.win(), hand.is_dealer()) {
            (Win::Ron, false) => phrase!("The discarder pays a non-dealer 4 times that", "子のロンはその4倍"),
            (Win::Ron, true) => phrase!("The discarder pays the dealer 6 times that", "親のロンはその6倍"),
            (Win::Tsumo, false) => {
                phrase!("Non-dealers pay that once and the dealer twice", "子のツモは子が1倍、親が2倍")
            }
            (Win::Tsumo, true) => phrase!("Everyone pays the dealer twice that", "親のツモは全員が2倍"),
        };
        steps.push(self.fill(
            phrase!("{0}, rounded up to 100: {1}.", "{0}。100点単位に切り上げて{1}。"),
            [&self.say(shares), &self.payment(scored.payment_before_honba())],
        ));
        steps.extend((hand.honba() > 0).then(|| self.with_honba(hand, scored)));
        steps
    }

    pub fn shortcut(self, shortcut: Shortcut) -> &'static str {
        self.say(match shortcut {
            Shortcut::SkipFu => phrase!("From 5 han, skip the fu.", "5翻以上なら符は数えません。"),
            Shortcut::SevenPairs => phrase!("Seven pairs is 25 fu.", "七対子は25符。"),
            Shortcut::Pinfu => {
                phrase!("Pinfu is 30 fu on ron and 20 on tsumo.", "平和はロン30符、ツモ20符。")
            }
            Shortcut::Closed => {
                phrase!(
                    "A closed hand without pinfu is usually 40 fu on ron and 30 on tsumo.",
                    "平和以外の門前は、たいていロン40符、ツモ30符。"
                )
            }
            Shortcut::AllTriplets => phrase!("Toitoi is usually 40 fu.", "対々和はたいてい40符。"),
            Shortcut::Open => {
                phrase!(
                    "An open hand without toitoi is usually 30 fu.",
                    "対々和以外の鳴いた手は、たいてい30符。"
                )
            }
        })
    }

    pub fn shortcut_verdict(self, shortcut: Shortcut, scored: &Scored) -> String {
        if shortcut.holds(scored) {
            return self.say(phrase!("That holds here.", "この手にも当てはまります。")).to_owned();
        }
        self.fill(
            phrase!("Not here: counted in full, this is {0} fu.", "この手は例外で、数えると{0}符です。"),
            [&scored.fu()],
        )
    }
}
