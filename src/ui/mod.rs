//! The Yew app. One component holds the state (`app`); plain functions draw it (`screens`, `parts`).

mod app;
mod browser;
mod dom;
mod message;
mod parts;
mod screens;

use wasm_bindgen::prelude::*;

/// Smaller to download than the standard allocator.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(start)]
fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| browser::report_crash(&panic.to_string())));
    if let Some(root) = browser::find("#app") {
        // Out with the first screen, which the HTML painted.
        root.set_text_content(None);
        yew::Renderer::<app::App>::with_root(root.into()).render();
    }
}
