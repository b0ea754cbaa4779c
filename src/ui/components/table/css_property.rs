//! Hands a value to the style sheet.

use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct CssPropertyProps {
    /// The element that this one stands in.
    pub of: NodeRef,
    pub name: &'static str,
    pub value: String,
}

/// Gives an element a custom property, which the security policy forbids doing with a `style` attribute.
///
/// This is a component and no effect, because Yew may let the browser paint before it runs effects. It renders
/// its children first, and by then the parent's elements exist.
#[component]
pub(crate) fn CssProperty(CssPropertyProps { of, name, value }: &CssPropertyProps) -> Html {
    if cfg!(feature = "prerender") {
        // For web/first-screen.js to set.
        return html! { <data data-property={*name} value={value.clone()} /> };
    }
    if let Some(element) = of.cast::<HtmlElement>() {
        // This fails only on a computed style.
        _ = element.style().set_property(name, value);
    }
    Html::default()
}
