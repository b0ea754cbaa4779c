//! The document around the app: its root's attributes, its scroll position and its focus.

use web_sys::{Element, FocusOptions, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{document, find, window};
use crate::language::Language;
use crate::named::Named;

/// Sets or removes an attribute of `<html>`.
pub(crate) fn set_on_root(name: &str, value: Option<&str>) {
    if let Some(root) = find("html") {
        _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

/// As `<html>` has it.
pub(crate) fn language() -> Option<Language> {
    Language::from_name(&find("html")?.get_attribute("lang")?)
}

/// Paints the browser's own bars in the page's background colour.
pub(crate) fn match_theme_colour() -> Option<()> {
    let style = window().get_computed_style(&find("html")?.into()).ok()??;
    let colour = style.get_property_value("background-color").ok()?;
    // index.html has one for each of the system's schemes.
    for scheme in ["light", "dark"] {
        find(&format!("meta[name=theme-color][media*={scheme}]"))?.set_attribute("content", &colour).ok()?;
    }
    Some(())
}

pub(crate) fn scroll_position() -> f64 {
    window().scroll_y().unwrap_or_default()
}

pub(crate) fn scroll_to(position: f64) {
    window().scroll_to_with_x_and_y(0.0, position);
}

/// Scrolls to the element that an address points at, if there is one.
pub(crate) fn reveal_marked() {
    if let Some(marked) = find("[data-reveal]") {
        scroll_into_view(&marked, ScrollLogicalPosition::Center);
    }
}

/// Scrolls no further than it takes to show the element, or as much of it as fits.
pub(crate) fn bring_into_view(element: &Element) {
    scroll_into_view(element, ScrollLogicalPosition::Nearest);
}

fn scroll_into_view(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The `data-screen` that is shown.
pub(crate) fn screen_name() -> Option<String> {
    find("[data-screen]")?.get_attribute("data-screen")
}

/// Puts the focus where the screen asks for it, or else on its heading.
pub(crate) fn focus_screen() {
    if let Some(element) = find("[data-focus]").or_else(|| find("h1")) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.focus_with_options(&options);
    }
}

/// For a screen that takes the place of another at the same address.
pub(crate) fn enter_screen() {
    title_after_heading();
    // A screen reader says nothing of a heading that has kept the focus.
    _ = find("h1:focus").map(|heading| heading.blur());
    focus_screen();
}

/// Comes before the focused element is removed, which would make the browser lay out a page that is half changed.
/// A run's bar is not removed.
pub(crate) fn release_focus() {
    if let Some(focused) = find(":focus:not(.run-bar *)") {
        _ = focused.blur();
    }
}

/// Names the tab, and the history entry, after the screen's heading.
pub(crate) fn title_after_heading() {
    const APP: &str = "Zanku";
    let heading = find("h1").and_then(|heading| heading.text_content()).filter(|heading| heading != APP);
    let title = heading.map_or(APP.to_owned(), |heading| format!("{heading} · {APP}"));
    if let Some(document) = document().filter(|document| document.title() != title) {
        document.set_title(&title);
    }
}

/// Opens the browser's dialog.
pub(crate) fn print() {
    _ = window().print();
}

pub(crate) fn reload() {
    _ = window().location().reload();
}

pub(crate) fn detached_element() -> Option<Element> {
    document()?.create_element("div").ok()
}
