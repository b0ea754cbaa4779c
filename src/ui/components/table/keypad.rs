//! The fields of a declaration, and the keys that fill them.

use yew::prelude::*;

use super::keys::{Keystroke, keep_focus, use_key_map};
use super::use_presence;
use crate::mahjong::{Players, Win};
use crate::scoring::Winner;
use crate::text::{Text, t};
use crate::trainer::exercises::{Confirm, Entry, Input, Key};
use crate::ui::components::{Icon, IconName};
use crate::ui::context::use_text;

/// In the order of reading.
const DIGIT_KEYS: [(&str, Key); 11] = [
    ("7", Key::Digit(7)),
    ("8", Key::Digit(8)),
    ("9", Key::Digit(9)),
    ("4", Key::Digit(4)),
    ("5", Key::Digit(5)),
    ("6", Key::Digit(6)),
    ("1", Key::Digit(1)),
    ("2", Key::Digit(2)),
    ("3", Key::Digit(3)),
    ("0", Key::Digit(0)),
    ("00", Key::DoubleZero),
];

/// How the dock, the input area under the felt, reaches the run. It never changes, so a key press redraws no key.
#[derive(Clone, PartialEq)]
pub(crate) struct Controls {
    pub input: Callback<Input>,
}

impl Controls {
    pub fn on<E>(&self, input: Input) -> Callback<E> {
        self.input.reform(move |_| input)
    }
}

fn typed(stroke: Keystroke) -> Option<Input> {
    Some(match stroke {
        Keystroke::Digit(digit) => Input::Key(Key::Digit(digit)),
        Keystroke::Backspace => Input::Key(Key::Back),
        Keystroke::Separator => Input::Key(Key::NextField),
        Keystroke::Enter => Input::Confirm,
        _ => return None,
    })
}

#[derive(PartialEq, Properties)]
pub(crate) struct KeypadProps {
    /// Its `data-ask`.
    #[prop_or("payment")]
    pub ask: &'static str,
    /// Who won and how, which is all that shapes the fields.
    pub winner: Winner,
    #[prop_or_default]
    pub players: Players,
    pub with_honba: bool,
    pub entry: Entry,
    pub controls: Controls,
}

#[component]
pub(crate) fn Keypad(props: &KeypadProps) -> Html {
    let (text, presence) = (use_text(), use_presence());
    let &KeypadProps { ask, winner, entry, ref controls, .. } = props;
    use_key_map(controls.input.clone(), typed);
    let confirm = match entry.confirm(winner) {
        Confirm::Declare => t!(text, "declare"),
        Confirm::MoveTo(0) if props.players == Players::Three => t!(text, "to-non-dealer"),
        Confirm::MoveTo(0) => t!(text, "to-non-dealers"),
        Confirm::MoveTo(_) => t!(text, "to-dealer"),
    };
    html! {
        <div class="declaration" data-ask={presence.tag(ask)} onmousedown={keep_focus}>
            { fields(&text, props) }
            <div class="keypad" role="group" aria-label={t!(text, "keypad")}>
                <Digits controls={controls.clone()} />
                <button type="button" class="key wordy main" data-area="ok" data-key={presence.tag("ok")} onclick={controls.on(Input::Confirm)}>
                    <span>{ confirm }</span>
                </button>
            </div>
        </div>
    }
}

fn fields(
    text: &Text,
    &KeypadProps { winner, players, with_honba, entry, ref controls, .. }: &KeypadProps,
) -> Html {
    let honba = u8::from(with_honba);
    let labels = match (winner.win, winner.dealer) {
        (Win::Ron, _) => vec![t!(text, "discarder-pays", honba = honba)],
        (Win::Tsumo, true) => vec![t!(text, "everyone-pays", honba = honba)],
        (Win::Tsumo, false) => {
            let first = match players {
                Players::Four => t!(text, "non-dealers-pay", honba = honba),
                Players::Three => t!(text, "non-dealer-pays", honba = honba),
            };
            vec![first, t!(text, "dealer-pays", honba = honba)]
        }
    };
    let class = classes!("fields", (labels.len() > 1).then_some("split"));
    let fields =
        labels.into_iter().zip(entry.typed(winner)).enumerate().map(|(field, (label, &amount))| {
            html! {
                <button
                    type="button"
                    class="field"
                    aria-pressed={(field == entry.field(winner)).to_string()}
                    onclick={controls.on(Input::Key(Key::Field(field)))}
                >
                    <span class="field-label">{ label }</span>
                    <span class="field-amount" aria-live="polite" aria-atomic="true">
                        <span class="field-typed">{ (amount > 0).then_some(amount) }</span>
                        if Entry::is_in_hundreds(amount) {
                            <span class="field-zeros" aria-hidden={(amount == 0).then_some("true")}>{ "00" }</span>
                        }
                    </span>
                    if winner.win == Win::Tsumo && winner.dealer {
                        <span class="field-all">{ t!(text, "all") }</span>
                    }
                </button>
            }
        });
    html! { <div {class}>{ for fields }</div> }
}

#[derive(PartialEq, Properties)]
struct ControlsProps {
    controls: Controls,
}

/// The keys that never change.
#[component]
fn Digits(ControlsProps { controls }: &ControlsProps) -> Html {
    let (text, presence) = (use_text(), use_presence());
    html! {
        <>
            for (name, key) in DIGIT_KEYS {
                <button type="button" class="key digit" data-area={name} data-key={presence.tag(name)} onclick={controls.on(Input::Key(key))}>
                    { name }
                </button>
            }
            <button type="button" class="key" data-area="back" data-key={presence.tag("back")} aria-label={t!(text, "backspace")} onclick={controls.on(Input::Key(Key::Back))}>
                <Icon name={IconName::Backspace} />
            </button>
        </>
    }
}
