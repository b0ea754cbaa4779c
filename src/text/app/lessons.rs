//! The words of a lesson's cards, with the engine's numbers in them.

use fluent_bundle::FluentArgs;

use super::rules::honba_amounts;
use crate::hands::dealing::Question;
use crate::hands::explain::Term;
use crate::hands::overtake::{Table, Way};
use crate::hands::sticks::Debt;
use crate::mahjong::{Ruleset, Switch, TableRules};
use crate::named::Named;
use crate::scoring::{Limit, Payment, Yaku};
use crate::text::{Text, t};
use crate::trainer::course::{Card, Lesson, ShownRow};

const STOPS: [char; 14] = ['.', ',', ':', ';', '?', ')', '”', '。', '、', '，', '：', '；', '）', '」'];

/// A stretch of a card's words. One with a term can be tapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub words: String,
    pub term: Option<Term>,
    /// The punctuation after a term, which must not begin a line.
    pub stop: String,
}

impl Phrase {
    fn plain(words: &str) -> Self {
        Self { words: words.to_owned(), term: None, stop: String::new() }
    }
}

impl Text {
    pub fn lesson(&self, lesson: Lesson) -> String {
        self.named("lesson", lesson.id())
    }

    /// "Lesson 14", or that it is a test.
    pub fn lesson_label(&self, lesson: Lesson) -> String {
        match lesson.number() {
            Some(number) => t!(self, "numbered-lesson", number = number),
            None => t!(self, "test-of-unit", number = lesson.unit().number()),
        }
    }

    /// A lesson's first card has none, and goes by the lesson's title.
    pub fn card_heading(&self, card: &Card) -> String {
        self.named("heading", &card.id)
    }

    /// A message marks a term as `[words](term)`, or as `[](term)` to have the player's name for it.
    pub fn card(&self, card: &Card, rules: TableRules, example: Option<&Question>) -> Vec<Phrase> {
        let arguments = self.card_arguments(card, rules, example);
        let message = self.message(&format!("card-{}", card.id), Some(&arguments));
        let (mut phrases, mut rest) = (Vec::new(), message.as_str());
        while let Some((before, words, term, after)) = first_term(rest) {
            let words = if words.is_empty() { self.term(term) } else { words.to_owned() };
            rest = after.trim_start_matches(STOPS);
            let stop = after[..after.len() - rest.len()].to_owned();
            phrases.extend([Phrase::plain(before), Phrase { words, term: Some(term), stop }]);
        }
        phrases.push(Phrase::plain(rest));
        phrases
    }

    /// Every argument that a card's message may use. A cell of its rows gives `$han1`, `$fu1`, `$pay1` and so
    /// on, and a switch is `on` or `off`, to select a sentence.
    pub(super) fn card_arguments(
        &self,
        card: &Card,
        rules: TableRules,
        example: Option<&Question>,
    ) -> FluentArgs<'static> {
        let mut numbers = FluentArgs::new();
        let unbroken = |payment| self.payment(payment).replace(' ', "\u{a0}");
        for &switch in Switch::ALL {
            numbers.set(switch.name(), if rules.has(switch) { "on" } else { "off" });
        }
        if rules.scoring().has_yonbaiman() {
            numbers.set(Switch::Kazoe.name(), "yonbaiman");
        }
        for &limit in Limit::ALL {
            numbers.set(format!("{}_han", limit.name()), limit.han());
        }
        let [ron, each] = honba_amounts(rules.players());
        numbers.set("honba_ron", ron);
        numbers.set("honba_each", each);
        let cells = card.rows.iter().flat_map(|row| row.cells().map(move |cell| (row, cell)));
        for (place, (row, cell)) in (1..).zip(cells) {
            let payment = row.payment(cell, rules.scoring());
            numbers.set(format!("han{place}"), cell.value().han);
            numbers.set(format!("fu{place}"), cell.value().fu);
            numbers.set(format!("base{place}"), cell.value().raw_points());
            numbers.set(format!("pay{place}"), unbroken(payment));
            if let Payment::Split { child, dealer } = payment {
                numbers.set(format!("child{place}"), child);
                numbers.set(format!("dealer{place}"), dealer);
            }
        }
        if let Some(question) = example {
            let scored = question.scored();
            numbers.set("han", scored.han());
            numbers.set("fu", scored.fu());
            numbers.set("sum", scored.fu_before_rounding());
            numbers.set("plain", unbroken(scored.payment_before_honba()));
            numbers.set("pays", unbroken(scored.payment()));
            numbers.set("total", scored.payment().total_with(question.hand().players()));
            numbers.set("said", self.spoken(question.hand(), scored));
            for item in scored.fu_items() {
                numbers.set(format!("{}_fu", item.reason.name()), item.fu);
            }
        }
        if let Some(payers) = card.payers {
            numbers.set("han", payers.han);
            if let Some(fu) = payers.fu {
                numbers.set("fu", fu);
            }
            numbers.set("ron", unbroken(payers.ron(rules)));
            numbers.set("plain", unbroken(payers.plain(rules)));
            numbers.set("pays", unbroken(payers.payment(rules)));
            numbers.set("total", payers.payment(rules).total_with(rules.players()));
            if let Payment::Split { child, dealer } | Payment::All(child @ dealer) = payers.payment(rules) {
                numbers.set("child", child);
                numbers.set("dealer", dealer);
            }
        }
        numbers.set("stick", Table::STICK);
        if card.draws {
            numbers.set("total", Debt::AT_A_DRAW);
        }
        if let Some(asked) = card.overtake(rules.scoring()) {
            let (gap, swing) = (asked.gap, asked.gap.swing(asked.way, asked.key()));
            numbers.set("gap", gap.points());
            numbers.set("need", unbroken(asked.key()));
            numbers.set("cheaper", asked.need.cheaper.map(unbroken));
            numbers.set("swing", swing.total());
            numbers.set("won", swing.won);
            numbers.set("lost", swing.lost);
            for &way in Way::ALL {
                let swing = gap.swing(way, gap.winner(way).is_paid(0));
                numbers.set(format!("honba_by_{}", way.name()), swing.honba());
            }
        }
        numbers
    }

    /// Its han, closed and open. A single yakuman has none: its card says what it is, and a long name leaves no room.
    pub fn yaku_worth(&self, yaku: Yaku, rules: Ruleset) -> String {
        let [closed, open] = [false, true].map(|open| yaku.han(open, rules));
        match closed {
            Yaku::YAKUMAN_HAN => String::new(),
            _ if yaku.is_yakuman() => self.yakuman(closed / Yaku::YAKUMAN_HAN),
            _ if yaku.needs_closed_hand(rules) => t!(self, "worth-closed-only", han = closed),
            _ if open < closed => t!(self, "worth-less-open", closed = closed, open = open),
            _ => self.han(closed),
        }
    }

    pub fn shown_row(&self, row: &ShownRow) -> String {
        let winner = self.winner(row.winner());
        let title = row.fu.map_or(winner.clone(), |fu| t!(self, "row-of-fu", winner = winner, fu = fu));
        let preset = row.under.map(|preset| self.rules(preset.rules()));
        self.labels([title].into_iter().chain(preset))
    }

    /// The han that reach a limit and not the next. `None` where han do not reach it.
    pub fn limit_span(&self, limit: Limit, rules: TableRules) -> Option<String> {
        let reached = |limit: &&Limit| **limit != Limit::Yakuman || rules.has(Switch::Kazoe);
        let from = Some(&limit).filter(reached)?.han();
        Some(match Limit::ALL.get(limit as usize + 1).filter(reached).map(|next| next.han() - 1) {
            Some(to) if to == from => self.han(from),
            Some(to) => t!(self, "han-span", from = from, to = to),
            None => t!(self, "han-from", han = from),
        })
    }
}

/// What comes before the first marked term, its words, the term, and what follows.
fn first_term(message: &str) -> Option<(&str, &str, Term, &str)> {
    let (before, rest) = message.split_once('[')?;
    let (words, rest) = rest.split_once("](")?;
    let (name, after) = rest.split_once(')')?;
    Some((before, words, Term::from_name(name)?, after))
}
