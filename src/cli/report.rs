//! A score for people to read.

use std::io::{self, Write};

use crate::hands::dealing::Question;
use crate::hands::explain::Focus;
use crate::hands::typed::Wait;
use crate::text::{Text, t};

pub(super) fn win(out: &mut impl Write, won: &Question) -> io::Result<()> {
    let text = Text::english();
    let (hand, scored) = (won.hand(), won.scored());
    let (payment, value) = (text.payment(scored.payment()), text.value(scored));
    writeln!(out, "{payment}  ({value}, {} {})\n", text.role(hand.is_dealer()), hand.win().name())?;
    for (focus, han) in Focus::all(scored) {
        writeln!(out, "{han:>4} han  {}", text.focus(focus))?;
    }
    for &item in scored.fu_items() {
        writeln!(out, "{:>4} fu   {}", item.fu, text.fu_item(item, scored))?;
    }
    writeln!(out, "\n{}", text.payment_steps(hand, scored).join("\n"))
}

pub(super) fn wait(wait: &Wait) -> String {
    let text = Text::english();
    let pays = |won: &Option<Question>| {
        won.as_ref().map_or(t!(text, "no-yaku"), |won| text.payment(won.scored().payment()))
    };
    format!("It waits on {}: ron {}, tsumo {}.", wait.tile, pays(&wait.wins[0]), pays(&wait.wins[1]))
}
