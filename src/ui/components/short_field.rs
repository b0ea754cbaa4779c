//! A few words, which count as they are typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::text::t;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub(crate) struct ShortFieldProps {
    /// The field's name and placeholder.
    pub label: AttrValue,
    pub value: AttrValue,
    /// In characters.
    pub longest: usize,
    pub oninput: Callback<String>,
}

#[component]
pub(crate) fn ShortField(ShortFieldProps { label, value, longest, oninput }: &ShortFieldProps) -> Html {
    let text = use_text();
    let oninput =
        oninput.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="text-field">
            <input type="text" dir="auto" aria-label={label} placeholder={label} {value} maxlength={longest.to_string()} autocomplete="off" {oninput} />
            <small class="field-limit">{t!(text, "characters-used", used = value.chars().count(), longest = *longest)}</small>
        </label>
    }
}
