//! The Yew app.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[function_component]
fn App() -> Html {
    html! { <main data-screen="home"><h1>{ "Zanku" }</h1></main> }
}

#[wasm_bindgen(start)]
fn start() {
    if let Some(root) = web_sys::window().and_then(|window| window.document()?.get_element_by_id("app")) {
        yew::Renderer::<App>::with_root(root).render();
    }
}
