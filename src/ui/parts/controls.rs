//! Buttons, switches and the frame of a page.

use std::rc::Rc;

use yew::Callback;
use yew::html::{onchange, onclick, onsubmit};

use super::Ui;
use crate::text::{Phrase, words};
use crate::ui::dom::{El, div, el, p, span};
use crate::ui::message::{Msg, Navigate, Toast};

/// Drawn as strokes on a 24-unit square, so that none depends on a font.
#[derive(Clone, Copy)]
pub enum Icon {
    Close,
    Back,
    Forward,
    Tick,
    Backspace,
    Share,
    Settings,
    Learn,
    Daily,
    Call,
    Table,
    Calculator,
    Progress,
}

pub fn icon(icon: Icon) -> El {
    let path = match icon {
        Icon::Close => "M6 6l12 12M18 6 6 18",
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Forward => "M9 5l7 7-7 7",
        Icon::Tick => "M4 13l5 5L20 7",
        Icon::Backspace => "M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6",
        Icon::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
        Icon::Settings => "M4 7h16M4 17h16M9 4v6M15 14v6",
        Icon::Learn => "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
        Icon::Daily => "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
        Icon::Call => "M4 4h16v12h-9l-4 4v-4H4zM9 10l2 2 4-4",
        Icon::Table => "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
        Icon::Calculator => "M6 3h12v18H6zM9 7h6M9 12h1M14 12h1M9 16h1M14 16h1",
        Icon::Progress => "M5 20v-6M12 20V9M19 20V4",
    };
    el("svg", "icon")
        .attr("viewBox", "0 0 24 24")
        .state("aria-hidden", true)
        .child(el("path", "").attr("d", path))
}

impl Ui<'_> {
    fn sends<E>(&self, message: Msg, first: fn(E)) -> Callback<E>
    where
        E: 'static,
    {
        let send = self.send.clone();
        Callback::from(move |event| {
            first(event);
            send.emit(message.clone());
        })
    }

    #[inline(never)]
    pub fn button(&self, class: &'static str, message: Msg) -> El {
        el("button", class)
            .attr("type", "button")
            .listen(Rc::new(onclick::Wrapper::new(self.sends(message, drop))))
    }

    pub fn form(&self, class: &'static str, message: Msg) -> El {
        let submit = self.sends(message, |event: yew::SubmitEvent| event.prevent_default());
        el("form", class).listen(Rc::new(onsubmit::Wrapper::new(submit)))
    }

    pub fn on_change(&self, field: El, message: Msg) -> El {
        field.listen(Rc::new(onchange::Wrapper::new(self.sends(message, drop))))
    }

    pub fn action(&self, class: &'static str, label: Phrase, message: Msg) -> El {
        self.button(class, message).text(self.say(label))
    }

    pub fn icon_button(&self, drawn: Icon, label: Phrase, message: Msg) -> El {
        self.button("plain", message).named("", self.say(label)).child(icon(drawn))
    }

    /// A row that leads somewhere.
    pub fn row(&self, label: &str, aside: &str, message: Msg) -> El {
        self.button("row", message)
            .child(span("grow", label))
            .child(span("dim", aside))
            .child(icon(Icon::Forward))
    }

    /// Holds a few [`choice`](Self::choice)s.
    pub fn choices(&self, label: Phrase) -> El {
        div("choices").named("group", self.say(label))
    }

    pub fn choice(&self, label: &str, chosen: bool, message: Msg) -> El {
        self.button("", message).state("aria-pressed", chosen).text(label)
    }

    pub fn switch(&self, label: El, on: bool, message: Msg) -> El {
        self.button("row", message)
            .attr("role", "switch")
            .state("aria-checked", on)
            .child(label)
            .child(el("span", "knob"))
    }

    pub fn heading(&self, title: Phrase) -> El {
        el("h2", "").text(self.say(title))
    }

    pub fn note(&self, phrase: Phrase) -> El {
        p("dim", self.say(phrase))
    }

    /// `name` is its `data-screen`.
    pub fn screen(&self, name: &str, class: &'static str) -> El {
        el("main", class).key(name).attr("data-screen", name)
    }

    pub fn title_bar(&self, title: &str) -> El {
        div("bar")
            .child(self.icon_button(Icon::Back, words::BACK, Msg::Navigate(Navigate::Back)))
            .child(el("h1", "grow").attr("tabindex", "-1").text(title))
    }

    /// A screen that scrolls, under a bar with a way back.
    pub fn page(&self, name: &str, title: &str, body: El) -> El {
        self.screen(name, "screen page").child(self.title_bar(title)).child(body)
    }

    pub fn toast(&self, toast: &Toast) -> El {
        let copyable = toast.copyable.as_ref().map(|text| span("copyable", text));
        div("toast").child(p("grow", &toast.text).maybe(copyable)).child(self.icon_button(
            Icon::Close,
            words::CLOSE,
            Msg::Toast(None),
        ))
    }
}
