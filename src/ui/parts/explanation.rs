//! The answer, shown on the tiles.

use super::Ui;
use crate::explain::{Block, Focus, Piece, Regrouped};
use crate::links::Route;
use crate::mahjong::Hand;
use crate::questions::Question;
use crate::scoring::{FuReason, Scored};
use crate::text::words;
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::Msg;

impl Ui<'_> {
    /// The whole table, regrouped, with its han to tap.
    pub fn explained(&self, question: &Question) -> El {
        let (hand, scored) = (question.hand(), question.scored());
        let sources = Focus::all(scored).into_iter().map(|(focus, han)| {
            let chip =
                self.button("source", Msg::Light(focus)).state("aria-pressed", self.lit == Some(focus));
            chip.text(self.text.focus(focus))
                .maybe((scored.yakuman() == 0).then(|| el("b", "").text(&format!(" {han}"))))
        });
        let meaning = self.lit.map(|focus| self.text.focus_meaning(focus, hand)).unwrap_or_default();
        let below = div("below")
            .child(div("sources").children(sources))
            .child(p("meaning", &meaning).attr("aria-live", "polite"));
        div("felt")
            .child(self.context(hand, scored.yakuman() == 0))
            .child(self.regrouped(hand, scored, self.lit))
            .child(below)
    }

    /// The groups of a reading, with the wait marked and the fu under what earned them.
    pub fn regrouped(&self, hand: &Hand, scored: &Scored, lit: Option<Focus>) -> El {
        let regrouped = Regrouped::new(hand, scored);
        let blocks = |melded: bool| {
            let blocks = regrouped.blocks.iter().filter(move |block| block.meld.is_some() == melded);
            blocks.map(|block| self.block(&regrouped, block, scored, lit))
        };
        let way = scored.fu_items().iter().find(|item| item.group.is_none() && item.reason != FuReason::Base);
        let way = way
            .filter(|item| item.reason != FuReason::SevenPairs)
            .map(|item| span("caption", &self.text.fu(item.fu)));
        div("hand regrouped")
            .child(div("standing").flag("data-full", hand.melds().is_empty()).children(blocks(false)))
            .child(div("win").child(self.win_label(hand)).maybe(way))
            .maybe(
                (!hand.melds().is_empty())
                    .then(|| div("melds").flag("data-four", hand.melds().len() == 4).children(blocks(true))),
            )
    }

    fn block(&self, regrouped: &Regrouped<'_>, block: &Block, scored: &Scored, lit: Option<Focus>) -> El {
        let text = self.text;
        let tile = |piece: Piece| {
            let lights = |focus| regrouped.lights(focus, block, piece);
            let bonus =
                [(Focus::Dora, "dora"), (Focus::Ura, "ura")].into_iter().find(|&(focus, _)| lights(focus));
            let bonus = bonus.filter(|_| scored.yakuman() == 0).map(|(_, name)| name);
            let mut name = self.tile_name(piece.tile, piece.pose);
            for (is, phrase) in [(piece.winning, words::WINNING), (bonus.is_some(), words::WITH_DORA)] {
                if is {
                    name = text.fill(phrase, [&name]);
                }
            }
            let tile = self.labelled_tile(piece.tile, piece.pose, &name).flag("data-winning", piece.winning);
            let tile = tile.attr_if(bonus.is_some(), "data-bonus", bonus.unwrap_or_default());
            (tile.flag("data-unlit", lit.is_some_and(|focus| !lights(focus))), piece.pose)
        };
        let fu_of = |wait: bool| {
            block.fu.iter().find(|item| (item.reason == FuReason::Wait) == wait).map(|item| text.fu(item.fu))
        };
        let won_here = block.group.is_some() && block.pieces.iter().any(|piece| piece.winning);
        let wait = won_here.then(|| {
            let name = text.wait(scored.reading().wait());
            span("caption wait", name).maybe(fu_of(true).map(|fu| el("b", "").text(&format!(" {fu}"))))
        });
        div("block")
            .child(self.group(block.meld, block.pieces.iter().map(|&piece| tile(piece)).collect()))
            .maybe(fu_of(false).map(|fu| span("caption", &fu)))
            .maybe(wait)
    }

    /// Each item of the fu count, and their sum.
    pub fn fu_count(&self, scored: &Scored) -> El {
        let line = |name: &str, amount: &str| {
            div("line").child(el("dt", "").text(name)).child(el("dd", "").text(amount))
        };
        let items = scored
            .fu_items()
            .iter()
            .map(|&item| line(&self.text.fu_item(item, scored), &item.fu.to_string()));
        el("dl", "sum").children(items).child(line(self.say(words::TOTAL), &self.text.fu_sum(scored)))
    }

    /// The declaration, with the han and fu beside it as a way to their cell of the table.
    pub fn declaration(&self, hand: &Hand, scored: &Scored) -> El {
        div("declaration")
            .child(el("strong", "").text(&self.text.payment(scored.payment())))
            .child(self.button("value", Msg::go(Route::cell_of(scored))).text(&self.text.value(scored)))
            .maybe((hand.honba() > 0).then(|| span("honba dim", &self.text.with_honba(hand, scored))))
    }
}
