//! Icons, drawn as strokes on a 24-unit square so that none depends on a font.

use yew::prelude::*;

use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IconName {
    Back,
    Forward,
    Tick,
    Cross,
    Plus,
    Minus,
    Backspace,
    Share,
    Settings,
    Home,
    Learn,
    Practice,
    Tools,
    Progress,
    Table,
    Rules,
    Link,
    Export,
    Import,
    Install,
    Data,
    Keyboard,
    Alert,
    Search,
}

impl IconName {
    pub fn of_verdict(right: bool) -> Self {
        if right { Self::Tick } else { Self::Cross }
    }

    fn path(self) -> &'static str {
        match self {
            Self::Cross => "M6 6l12 12M18 6 6 18",
            Self::Search => "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5 20 20",
            Self::Back => "M15 5l-7 7 7 7",
            Self::Forward => "M9 5l7 7-7 7",
            Self::Tick => "M5 13l4.5 4.5L19 7",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Minus => "M5 12h14",
            Self::Backspace => "M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Settings => "M4 7h16M4 17h16M9 4v6M15 14v6",
            Self::Home => "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
            Self::Learn => "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
            Self::Practice => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
            Self::Tools => "M5 3h14v18H5zM9 7.5h6M9 12h1M14 12h1M9 16.5h1M14 16.5h1",
            Self::Progress => "M5 20v-7M12 20V4M19 20V9",
            Self::Table => "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
            Self::Rules => "M6 3h9l4 4v14H6zM10 12h5M10 16h5",
            Self::Link => {
                "M9.5 14.5l5-5M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1"
            }
            Self::Export => "M12 15V4M8 8l4-4 4 4M4 15v5h16v-5",
            Self::Import => "M12 4v11M8 11l4 4 4-4M4 15v5h16v-5",
            Self::Install => "M7 2h10v20H7zM12 8v7M9.5 12.5 12 15l2.5-2.5",
            Self::Data => "M3 5h18v4H3zM5 9v11h14V9M10 13h4",
            Self::Keyboard => "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
            Self::Alert => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8v5M12 16v.1",
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconProps {
    pub name: IconName,
}

#[component]
pub(crate) fn Icon(props: &IconProps) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={props.name.path()} /></svg> }
}

/// The class that colours an answer.
pub(crate) fn tone(right: bool) -> &'static str {
    if right { "hit" } else { "miss" }
}

/// A tick or a cross, with its word for a screen reader.
pub(crate) fn verdict_mark(text: &Text, right: bool) -> Html {
    let word = if right { t!(text, "right") } else { t!(text, "wrong") };
    html! { <><Icon name={IconName::of_verdict(right)} /><span class="visually-hidden">{" "}{word}</span></> }
}
