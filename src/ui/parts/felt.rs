//! All that the table shows. Nothing here takes a level or a score, so no level can hide any of it.

use super::Ui;
use crate::mahjong::{Hand, Pose, Riichi, Tile};
use crate::text::{Phrase, words};
use crate::ui::dom::{El, div, el, span};

/// A fact of the win, for people and for outside checks.
fn fact(element: El, name: &str, value: &str) -> El {
    element.attr("data-fact", name).attr("data-value", value)
}

impl Ui<'_> {
    /// The facts and the indicators. `tied` is for after the answer: it marks the indicators that hit.
    pub fn context(&self, hand: &Hand, tied: bool) -> El {
        let (dora, ura) = (hand.dora_indicators(), hand.ura_indicators());
        let panels = div("indicators")
            .flag("data-crowded", dora.len() + ura.len() > 6)
            .maybe(self.indicators(hand, "dora", dora, [words::DORA_INDICATOR, words::DORA_INDICATORS], tied))
            .maybe(self.indicators(hand, "ura", ura, [words::URA_INDICATOR, words::URA_INDICATORS], tied));
        div("context").child(self.facts(hand)).child(panels)
    }

    fn facts(&self, hand: &Hand) -> El {
        let text = self.text;
        let chip = |class, label: &str, name, value: &str| fact(el("li", class).text(label), name, value);
        let seat = text.fill(words::SEAT_AND_ROLE, [&text.seat(hand.seat()), &text.role(hand.is_dealer())]);
        let riichi = if hand.riichi() == Riichi::None { "chip" } else { "chip riichi" };
        let honba = hand.honba();
        el("ul", "chips")
            .named("", self.say(words::TABLE_FACTS))
            .child(chip("chip", &text.round(hand.round()), "round", hand.round().name()))
            .child(chip(
                if hand.is_dealer() { "chip dealer" } else { "chip" },
                &seat,
                "seat",
                hand.seat().name(),
            ))
            .child(chip(riichi, text.riichi(hand.riichi()), "riichi", hand.riichi().name()))
            .children(
                hand.flags().iter().map(|flag| chip("chip event", text.flag(flag), "flag", flag.name())),
            )
            .maybe((honba > 0).then(|| chip("chip event", &text.honba(honba), "honba", &honba.to_string())))
    }

    fn indicators(
        &self,
        hand: &Hand,
        part: &str,
        tiles: &[Tile],
        labels: [Phrase; 2],
        tied: bool,
    ) -> Option<El> {
        let label = self.say(labels[usize::from(tiles.len() > 1)]);
        let hits = |shown: Tile| tied && hand.holds_dora_of(shown);
        let shown = tiles.iter().map(|&tile| self.tile(tile).attr_if(hits(tile), "data-bonus", part));
        // With more indicators there is no room to show what each points to.
        let pointed = tiles
            .first()
            .filter(|_| tied && hand.dora_indicators().len() == 1 && hand.ura_indicators().is_empty());
        let pointed = pointed.map(|shown| {
            let dora = Tile::from(shown.kind().dora());
            let name = self.text.fill(words::WITH_DORA, [&self.text.tile(dora)]);
            span("pointed", "→").child(self.face(dora, Pose::Upright, &name))
        });
        let tiles_in_row = el("span", "group").named("group", label).attr("data-part", part).children(shown);
        (!tiles.is_empty()).then(|| {
            div("panel")
                .child(span("label", label).state("aria-hidden", true))
                .child(tiles_in_row)
                .maybe(pointed)
        })
    }

    /// The hand as it is laid down, with the concealed tiles in this order and no gaps.
    pub fn hand(&self, hand: &Hand, order: &[Tile]) -> El {
        let concealed = order.iter().map(|&tile| self.tile(tile));
        let winning = self.text.fill(words::WINNING, [&self.text.tile(hand.win_tile())]);
        let win_tile =
            self.labelled_tile(hand.win_tile(), Pose::Upright, &winning).flag("data-winning", true);
        let melds = div("melds").flag("data-four", hand.melds().len() == 4);
        div("hand")
            .child(
                div("concealed")
                    .named("group", self.say(words::CONCEALED))
                    .attr("data-part", "concealed")
                    .children(concealed),
            )
            .child(
                div("win")
                    .child(self.win_label(hand))
                    .child(el("span", "group").attr("data-part", "win").child(win_tile)),
            )
            .maybe(
                (!hand.melds().is_empty())
                    .then(|| melds.children(hand.melds().iter().map(|meld| self.meld(meld)))),
            )
    }

    pub fn win_label(&self, hand: &Hand) -> El {
        fact(span("win-label", self.text.win(hand.win())), "win", hand.win().name())
    }
}
