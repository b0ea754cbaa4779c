//! The working, in words: the chain, the captions on a hand and the row of the table.

use crate::hands::explain::{Chain, Focus, Heading, Link, Part, Shortcut, TableRow, Term};
use crate::mahjong::{Hand, Win};
use crate::named::Named;
use crate::scoring::{FuItem, FuReason, Payment, Scored, Winner, Yaku};
use crate::text::{Text, t};

/// One link as it is drawn: `Han   Riichi 1 + Dora 2   3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChainLine {
    pub link: Link,
    pub label: String,
    pub parts: Vec<ChainPart>,
    pub result: String,
    pub broken: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChainPart {
    /// The operator between this part and the one before.
    pub sign: Option<&'static str>,
    pub text: String,
    pub term: Option<Term>,
    pub broken: bool,
}

impl Text {
    pub fn chain(&self, chain: &Chain<'_>) -> Vec<ChainLine> {
        let scored = chain.question.scored();
        let line = |link| {
            let parts = chain.parts(link).into_iter().enumerate().map(|(index, part)| ChainPart {
                sign: (index > 0).then(|| sign_before(part, scored)),
                text: self.part(part, scored),
                term: term_of(part, scored),
                broken: chain.blames(part),
            });
            let result = match link {
                Link::Han if scored.yakuman() > 0 => self.yakuman(scored.yakuman()),
                Link::Han => scored.han().to_string(),
                Link::Fu => scored.fu().to_string(),
                Link::Pays => self.payment(scored.payment()),
            };
            let parts = match chain.pattern().filter(|_| link == Link::Fu) {
                Some(pattern) => vec![self.pattern(pattern, scored.winner().win)],
                None => parts.collect(),
            };
            let label = self.named("link", link.name());
            ChainLine { link, label, parts, result, broken: chain.broken == Some(link) }
        };
        chain.links().map(line).collect()
    }

    /// The line of the fu, for a hand whose han make them needless.
    pub fn skipped_fu(&self) -> ChainLine {
        let (label, parts) =
            (self.named("link", Link::Fu.name()), vec![self.pattern(Shortcut::SkipFu, Win::Ron)]);
        ChainLine { link: Link::Fu, label, parts, result: String::new(), broken: false }
    }

    fn pattern(&self, pattern: Shortcut, win: Win) -> ChainPart {
        let (text, term) = match pattern {
            Shortcut::SkipFu => (self.shortcut(pattern), None),
            Shortcut::SevenPairs => (t!(self, "pattern-seven-pairs"), Some(Term::Yaku(Yaku::Chiitoitsu))),
            Shortcut::Pinfu => {
                (t!(self, "pattern-pinfu", win = self.win(win)), Some(Term::Yaku(Yaku::Pinfu)))
            }
            Shortcut::Closed => (t!(self, "pattern-closed", win = self.win(win)), Some(Term::Closed)),
            Shortcut::AllTriplets => (t!(self, "pattern-all-triplets"), Some(Term::Yaku(Yaku::Toitoi))),
            Shortcut::Open => (t!(self, "pattern-open"), Some(Term::Open)),
        };
        ChainPart { sign: None, text, term, broken: false }
    }

    /// The note on wrong fu, for a player who knows only the patterns.
    pub fn missed_pattern(&self, chain: &Chain<'_>) -> Option<String> {
        let pattern = chain.pattern().filter(|_| chain.broken == Some(Link::Fu))?;
        Some(self.sentences([t!(self, "other-pattern"), self.shortcut(pattern)]))
    }

    fn part(&self, part: Part, scored: &Scored) -> String {
        match part {
            Part::Han(focus, _) if scored.yakuman() > 0 => self.focus(focus),
            Part::Han(focus, han) => t!(self, "part-han", source = self.focus(focus), han = han),
            Part::Fu(item) => self.fu_caption(item, scored),
            Part::Unrounded(fu) => t!(self, "part-unrounded", fu = fu),
            Part::Price(plain) => self.price(plain, scored),
            Part::Honba(points) => match scored.winner().win {
                Win::Ron => t!(self, "part-honba", points = points),
                Win::Tsumo => t!(self, "part-honba-each", points = points),
            },
        }
    }

    /// With honba, the payment before them. Without, that would repeat the line's result, so it names the win.
    fn price(&self, plain: Payment, scored: &Scored) -> String {
        let detail =
            if plain == scored.payment() { self.winner(scored.winner()) } else { self.payment(plain) };
        match scored.limit() {
            Some(limit) if scored.yakuman() == 0 => {
                t!(self, "part-limit", limit = self.limit_for(limit, scored), detail = detail)
            }
            _ if plain == scored.payment() => detail,
            _ => t!(self, "part-price", winner = self.winner(scored.winner()), payment = detail),
        }
    }

    /// What stands under a group of tiles.
    pub fn caption(&self, part: Part, scored: &Scored) -> String {
        match part {
            Part::Han(Focus::Dora, count) => t!(self, "caption-dora", count = count),
            Part::Han(Focus::Ura, count) => t!(self, "caption-ura", count = count),
            Part::Han(Focus::RedFives, _) => t!(self, "caption-red-five"),
            Part::Han(Focus::Kita, count) => self.han(count),
            _ => self.part(part, scored),
        }
    }

    fn fu_caption(&self, FuItem { reason, fu, .. }: FuItem, scored: &Scored) -> String {
        let reason = match reason {
            FuReason::Wait => self.wait(scored.reading().wait()),
            FuReason::OpenPinfu => t!(self, "caption-open-ron"),
            _ => self.fu_reason(reason),
        };
        t!(self, "caption-fu", reason = reason, fu = fu)
    }

    /// The words to say at the table.
    pub fn say_it(&self, hand: &Hand, scored: &Scored) -> String {
        t!(self, "say-it", words = self.spoken_amounts(hand, scored))
    }

    pub fn winner(&self, Winner { dealer, win }: Winner) -> String {
        match (dealer, win) {
            (false, Win::Ron) => t!(self, "winner-ron"),
            (false, Win::Tsumo) => t!(self, "winner-tsumo"),
            (true, Win::Ron) => t!(self, "winner-dealer-ron"),
            (true, Win::Tsumo) => t!(self, "winner-dealer-tsumo"),
        }
    }

    pub fn row_title(&self, row: &TableRow) -> String {
        match row.fu {
            Some(fu) => t!(self, "row-of-fu", winner = self.winner(row.winner), fu = fu),
            None => t!(self, "row-of-limits", winner = self.winner(row.winner)),
        }
    }

    pub fn heading(&self, heading: Heading) -> String {
        match heading {
            Heading::Han(han) => self.han(han),
            Heading::Cell(cell) => self.cell(cell),
            Heading::Yonbaiman => t!(self, "yonbaiman"),
            Heading::Yakuman(multiple) => self.yakuman(multiple),
        }
    }
}

fn sign_before(part: Part, scored: &Scored) -> &'static str {
    match part {
        Part::Unrounded(_) => "=",
        Part::Han(..) if scored.yakuman() > 0 && !scored.rules().stack_yakuman => "·",
        _ => "+",
    }
}

fn term_of(part: Part, scored: &Scored) -> Option<Term> {
    match part {
        Part::Han(focus, _) => Some(focus.into()),
        Part::Price(_) => Some(scored.limit().map_or(scored.winner().win.into(), Term::Limit)),
        Part::Honba(_) => Some(Term::Honba),
        Part::Fu(item) => Term::of_fu(item.reason, scored),
        Part::Unrounded(_) => None,
    }
}
