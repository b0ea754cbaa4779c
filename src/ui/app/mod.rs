//! The app's state, and the one component.

mod data;
mod navigation;
mod playing;
mod view;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::{Callback, Component, Context, Html};

use super::browser::files::{self, Shared};
use super::browser::{self, device, history, keyboard, storage};
use super::message::{Data, Msg, Navigate, Play, Toast};
use super::screens::{self, DataPage, Paused};
use crate::calculator::{Draft, Misread};
use crate::coach::Lesson;
use crate::explain::Focus;
use crate::links::{BadLink, Reference, Route};
use crate::questions::{Dice, Question};
use crate::scoring::{Cell, Winner};
use crate::settings::{Language, Toggle};
use crate::store::{MemoryStorage, Notice, Sitting, Store};
use crate::text::{Text, words};

pub(super) struct App {
    send: Callback<Msg>,
    store: Store,
    dice: Dice,
    browser_language: Language,
    screen: Screen,
    /// The hand whose details cover the screen.
    details: Option<usize>,
    lit: Option<Focus>,
    toast: Option<Toast>,
    /// The run that this tab left last. Storage may have failed to keep it, or hold another tab's by now.
    parked: Option<Box<Sitting>>,
    draft: Draft,
    /// Another tab has saved something since the store was read.
    stale: bool,
    /// The screen that was drawn last and what it focuses, to know when the focus must move.
    drawn: [Option<String>; 2],
}

enum Screen {
    Home(Option<Paused>),
    Playing(Box<Sitting>),
    BadLink(BadLink),
    Progress { unaided: bool },
    Path,
    Lesson(Lesson, Option<Box<Question>>),
    Calculator(Option<Misread>),
    Table(Winner, Option<Cell>),
    Reference(Reference),
    Rules,
    Settings,
    Data(DataPage),
}

impl Component for App {
    type Message = Msg;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        listen(&send);
        let storage = storage::open();
        let forbidden = storage.is_none();
        let mut app = Self {
            send,
            store: Store::open(
                storage.unwrap_or_else(|| Box::new(MemoryStorage::default())),
                browser::entropy(),
            ),
            dice: Dice::new(browser::entropy()),
            browser_language: device::language(),
            screen: Screen::Home(None),
            details: None,
            lit: None,
            toast: None,
            parked: None,
            draft: Draft::default(),
            stale: false,
            drawn: [None, None],
        };
        if forbidden {
            app.store.notice(Notice::NotSaving);
        }
        if app.store.settings().has(Toggle::Speak) {
            device::has_voice(app.text().language);
        }
        app.launch();
        app.pass_on_notices();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Navigate(navigate) => self.navigate(navigate),
            Msg::Play(play) => self.play(play),
            Msg::Data(data) => self.manage(data),
            Msg::Settings(settings) => self.store.save_settings(settings),
            Msg::Light(focus) => self.lit = Some(focus).filter(|_| self.lit != Some(focus)),
            Msg::Edit(edit) => self.draft.edit(edit),
            Msg::ReadNotation => {
                let typed =
                    browser::input(screens::NOTATION_FIELD).map(|field| field.value()).unwrap_or_default();
                self.screen = Screen::Calculator(self.draft.read(&typed).err());
            }
            Msg::AnotherExample => {
                if let Screen::Lesson(lesson, _) = self.screen {
                    (self.screen, self.lit) = (self.lesson(lesson), None);
                }
            }
            Msg::ShowUnaided(unaided) => self.screen = Screen::Progress { unaided },
            Msg::Share(text, route) => self.share(text, route),
            Msg::Toast(toast) => self.toast = toast,
            Msg::Install => device::install(),
        }
        self.pass_on_notices();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.draw().into()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.after_drawing();
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.keep_time(false);
    }
}

fn listen(send: &Callback<Msg>) {
    type Meaning = fn(&web_sys::Event) -> Option<Msg>;
    let events: [(&str, Meaning); 6] = [
        ("popstate", |_| Some(Msg::Navigate(Navigate::Moved))),
        ("storage", |_| Some(Msg::Data(Data::ChangedElsewhere))),
        ("visibilitychange", |_| Some(Msg::Play(Play::Visible(browser::is_visible())))),
        ("pageshow", |_| Some(Msg::Play(Play::Visible(browser::is_visible())))),
        ("pagehide", |_| Some(Msg::Play(Play::Visible(false)))),
        ("keydown", |event| keyboard::meaning(event.dyn_ref()?).map(Msg::Play)),
    ];
    for (name, meaning) in events {
        let send = send.clone();
        browser::listen(
            name,
            Box::new(move |event| meaning(&event).into_iter().for_each(|message| send.emit(message))),
        );
    }
}

impl App {
    fn text(&self) -> Text {
        let settings = self.store.settings();
        Text {
            language: settings.language.unwrap_or(self.browser_language),
            romaji: !settings.has(Toggle::EnglishYaku),
        }
    }

    fn seed(&mut self) -> u64 {
        self.dice.below(u32::MAX).into()
    }

    fn lesson(&mut self, lesson: Lesson) -> Screen {
        Screen::Lesson(lesson, lesson.example(self.store.settings().rules, self.seed()).map(Box::new))
    }

    fn tell(&mut self, text: &str) {
        self.toast = Some(Toast { text: text.to_owned(), copyable: None });
    }

    /// A notice waits while a question is asked, since nothing may cover the table.
    fn pass_on_notices(&mut self) {
        if self.toast.is_none()
            && self.asking().is_none()
            && let Some(notice) = self.store.take_notice()
        {
            self.tell(self.text().notice(notice));
        }
    }

    fn share(&self, message: String, route: Route) {
        let (send, text, url) = (self.send.clone(), self.text(), history::url(&route.into()));
        spawn_local(async move {
            let both = if message.is_empty() { url.clone() } else { format!("{message}\n{url}") };
            let (phrase, copyable) = match files::share(&message, &url, &both).await {
                Shared::BySheet => return,
                Shared::ByClipboard => (words::LINK_COPIED, None),
                Shared::Not => (words::COPY_BY_HAND, Some(both)),
            };
            send.emit(Msg::Toast(Some(Toast { text: text.say(phrase).to_owned(), copyable })));
        });
    }

    fn send_after(&self, delay: i32, message: Msg) {
        let send = self.send.clone();
        browser::time::after(delay, Box::new(move || send.emit(message)));
    }
}
