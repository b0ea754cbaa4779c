//! What a card draws. Each figure is real text and tiles, in the order in which a screen reader should say them.

mod dora;
mod lists;
mod parts;
mod payers;
mod prices;
mod sticks;
mod table;
#[cfg(test)]
mod tests;

use yew::prelude::*;

pub(super) use self::lists::covered_lessons;
pub(super) use self::parts::named_tile;
use crate::hands::dealing::Question;
use crate::mahjong::TableRules;
use crate::trainer::course::Card;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(super) struct FiguresProps {
    pub card: &'static Card,
    pub rules: TableRules,
    pub example: Option<Question>,
}

#[component]
pub(super) fn Figures(&FiguresProps { card, rules, ref example }: &FiguresProps) -> Html {
    let (text, players) = (&use_text(), rules.players());
    html! {
        <div class="figures">
            {lists::yaku(text, card, rules.scoring())}
            if !card.pictures.is_empty() {
                {lists::pictures(text, card)}
            }
            if !card.sets.is_empty() {
                {lists::sets(text, &card.sets)}
            }
            if !card.pointing.is_empty() {
                {dora::pointing(text, card.pointing.iter().flat_map(|tiles| tiles.iter().copied()), players)}
            }
            if card.circles {
                {dora::circles(text)}
            }
            {card.wall.as_ref().map(|wall| dora::wall(text, wall, players))}
            {example.as_ref().map(|question| table::hand(text, card, question))}
            {card.overtake(rules.scoring()).map(|asked| table::gap(text, &asked))}
            {card.ladder.as_ref().map(|ladder| lists::ladder(text, ladder, card.teaches))}
            {card.payers.map(|shown| payers::payers(text, shown, rules))}
            {card.rows.first().filter(|_| card.formula).and_then(|row| prices::formula(text, row, rules))}
            {prices::prices(text, card, rules)}
            if card.sticks {
                {sticks::kinds(text)}
            }
            {card.settlement.as_ref().map(|settlement| sticks::settlement(text, settlement))}
            if card.draws {
                {sticks::draws(text)}
            }
            if card.routine {
                {lists::routine(text)}
            }
        </div>
    }
}
