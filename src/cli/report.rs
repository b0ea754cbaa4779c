//! A score for people to read.

use std::io::{self, Write};

use super::TEXT;
use crate::calculator::Wait;
use crate::explain::Focus;
use crate::questions::Question;
use crate::text::words;

pub(super) fn win(out: &mut impl Write, won: &Question) -> io::Result<()> {
    let (hand, scored) = (won.hand(), won.scored());
    let (payment, value) = (TEXT.payment(scored.payment()), TEXT.value(scored));
    writeln!(out, "{payment}  ({value}, {} {})\n", TEXT.role(hand.is_dealer()), hand.win().name())?;
    for (focus, han) in Focus::all(scored) {
        writeln!(out, "{han:>4} han  {}", TEXT.focus(focus))?;
    }
    for &item in scored.fu_items() {
        writeln!(out, "{:>4} fu   {}", item.fu, TEXT.fu_item(item, scored))?;
    }
    writeln!(out, "\n{}", TEXT.payment_steps(hand, scored).join("\n"))
}

pub(super) fn wait(wait: &Wait) -> String {
    let pays = |won: &Option<Question>| {
        won.as_ref().map_or(TEXT.say(words::NO_YAKU).to_owned(), |won| TEXT.payment(won.scored().payment()))
    };
    format!("It waits on {}: ron {}, tsumo {}.", wait.tile, pays(&wait.wins[0]), pays(&wait.wins[1]))
}
