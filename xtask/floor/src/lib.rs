//! One button that counts its taps.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[function_component]
fn Counter() -> Html {
    let count = use_state(|| 0_u32);
    let onclick = {
        let count = count.clone();
        move |_| count.set(*count + 1)
    };
    html! { <main data-screen="home"><button {onclick}>{ *count }</button></main> }
}

#[wasm_bindgen(start)]
fn start() {
    yew::Renderer::<Counter>::new().render();
}
