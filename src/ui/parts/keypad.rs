//! The answer fields and the keys.

use std::rc::Rc;

use yew::html::onmousedown;
use yew::{Callback, MouseEvent};

use super::{Icon, Ui, icon};
use crate::drill::{Confirm, Entry, Input, Key};
use crate::mahjong::{Hand, Win};
use crate::text::words;
use crate::ui::dom::{El, div, el, span};
use crate::ui::message::Msg;

/// A tapped key must not take the focus, or the next Enter would press it again.
fn keeping_focus(element: El) -> El {
    element.listen(Rc::new(onmousedown::Wrapper::new(Callback::from(|event: MouseEvent| {
        event.prevent_default()
    }))))
}

impl Ui<'_> {
    pub fn fields(&self, hand: &Hand, entry: Entry) -> El {
        let labels = match (hand.win(), hand.is_dealer()) {
            (Win::Ron, _) => &[words::DISCARDER_PAYS][..],
            (Win::Tsumo, true) => &[words::EVERYONE_PAYS],
            (Win::Tsumo, false) => &[words::NON_DEALERS_PAY, words::DEALER_PAYS],
        };
        let all = hand.win() == Win::Tsumo && hand.is_dealer();
        let fields = entry.amounts().iter().zip(labels).enumerate().map(|(field, (&amount, &label))| {
            let label = span("label", self.say(label))
                .maybe((hand.honba() > 0).then(|| span("", self.say(words::WITH_HONBA))));
            let typed = if amount == 0 { String::new() } else { amount.to_string() };
            self.button("field", Msg::input(Input::Key(Key::Field(field))))
                .state("aria-pressed", field == entry.field())
                .child(label)
                .child(span("amount", &typed).attr("aria-live", "polite"))
                .maybe(all.then(|| span("all", self.say(words::ALL))))
        });
        keeping_focus(div("fields")).children(fields)
    }

    pub fn keypad(&self, entry: Entry) -> El {
        let key = |name: &str, input| self.button("key", Msg::input(input)).attr("data-key", name);
        let digits = [7, 8, 9, 4, 5, 6, 1, 2, 3, 0].map(|digit| {
            let name = digit.to_string();
            key(&name, Input::Key(Key::Digit(digit))).text(&name)
        });
        let confirm = match entry.confirm() {
            Confirm::Declare => words::DECLARE,
            Confirm::MoveTo(0) => words::TO_NON_DEALERS,
            Confirm::MoveTo(_) => words::TO_DEALER,
        };
        keeping_focus(div("keypad"))
            .named("group", self.say(words::KEYPAD))
            .children(digits)
            .child(key("00", Input::Key(Key::DoubleZero)).text("00"))
            .child(
                key("back", Input::Key(Key::Back))
                    .named("", self.say(words::BACKSPACE))
                    .child(icon(Icon::Backspace)),
            )
            .child(
                key("ok", Input::Confirm)
                    .flag("data-idle", !entry.can_confirm())
                    .child(el("span", "").text(self.say(confirm))),
            )
    }
}
