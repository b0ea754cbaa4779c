//! The part of the felt that is left for the tiles.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::layout::Shape;

#[derive(PartialEq, Properties)]
pub(crate) struct CssPropertyProps {
    /// An element of the component that holds this one.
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
    if let Some(element) = of.cast::<HtmlElement>() {
        // This fails only on a computed style.
        _ = element.style().set_property(name, value);
    }
    Html::default()
}

#[derive(PartialEq, Properties)]
pub(super) struct RoomProps {
    /// The shapes of the children, in order.
    pub pieces: Vec<Shape>,
    pub class: &'static str,
    pub children: Html,
}

/// Makes its tiles as large as they can be while every piece is in sight.
#[component]
pub(super) fn Room(props: &RoomProps) -> Html {
    let sizes: Vec<String> = Shape::smallest_boxes(&props.pieces)
        .iter()
        .map(|Shape { width, height, .. }| {
            format!("min(100cqw / {width:.2}, var(--room-height) / {height:.2})")
        })
        .collect();
    let node = use_node_ref();
    html! {
        <div class="hand-room">
            <div class={classes!("hand", props.class)} ref={&node}>{ props.children.clone() }</div>
            <CssProperty of={node} name="--fit" value={format!("max({})", sizes.join(", "))} />
        </div>
    }
}
