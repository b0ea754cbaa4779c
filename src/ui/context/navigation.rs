//! Moving between addresses, and putting each page back as it was left.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::{TrainerHandle, use_provided, use_trainer, use_window_event};
use crate::trainer::Event;
use crate::trainer::id::RunId;
use crate::trainer::links::{Address, Route};
use crate::ui::platform::history::{self, Arrival, HistoryEntry, Memory};
use crate::ui::platform::page;

/// Browsers limit how often an entry may be rewritten, so its scroll position is kept once scrolling rests.
const SCROLL_REST_MS: u32 = 150;

/// Changes the address. It never changes itself, so holding it redraws nothing.
#[derive(Clone)]
pub(crate) struct Navigator {
    current: Rc<RefCell<HistoryEntry>>,
    shown: UseStateSetter<Rc<HistoryEntry>>,
    trainer: TrainerHandle,
}

impl PartialEq for Navigator {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.current, &other.current)
    }
}

impl Navigator {
    pub fn push(&self, route: Route) {
        self.open(route.into(), Memory::of_new_page(true));
    }

    /// A callback that goes to this route.
    pub fn to<E>(&self, route: Route) -> Callback<E> {
        let navigator = self.clone();
        Callback::from(move |_| navigator.push(route.clone()))
    }

    /// A callback that [replaces](Self::replace) the address with this route.
    pub fn replacing<E>(&self, route: Route) -> Callback<E> {
        let navigator = self.clone();
        Callback::from(move |_| navigator.replace(route.clone()))
    }

    /// A callback that covers the page with the details of one of its hands. The page stays mounted beneath.
    pub fn to_hand<E>(&self, place: usize) -> Callback<E> {
        self.covering(move |address| Address { hand: Some(place), ..address })
    }

    /// A callback that covers a lesson's question with its cards.
    pub fn to_cards<E>(&self) -> Callback<E> {
        self.covering(|address| Address { cards: true, ..address })
    }

    fn covering<E>(&self, cover: impl Fn(Address) -> Address + 'static) -> Callback<E> {
        let navigator = self.clone();
        Callback::from(move |_| {
            let HistoryEntry { address, memory, .. } = navigator.current.borrow().clone();
            if let Ok(address) = address {
                let memory = Memory { has_previous: true, scroll: 0.0, ..memory };
                navigator.open(cover(address), memory);
            }
        })
    }

    /// Changes the address without adding a step for Back to undo.
    pub fn replace(&self, route: Route) {
        let HistoryEntry { address, mut memory, .. } = self.current.borrow().clone();
        if !address.is_ok_and(|address| address.route == route) {
            memory.run = None;
        }
        let address = route.into();
        history::replace(Some(&address), &memory);
        self.show(HistoryEntry { address: Ok(address), arrival: Arrival::Replaced, memory });
    }

    /// Goes back, or up a level where Back would leave the app.
    pub fn back(&self) {
        let HistoryEntry { address, memory, .. } = self.current.borrow().clone();
        if memory.has_previous {
            history::back();
        } else {
            self.replace(address.map_or(Route::Home, |address| address.parent()));
        }
    }

    /// Ties this entry to a run, which a reload or Back then finds again.
    pub fn remember_run(&self, run: RunId) {
        self.remember(|memory| memory.run = Some(run));
    }

    fn open(&self, address: Address, memory: Memory) {
        self.remember_scroll();
        history::push(&address, &memory);
        self.show(HistoryEntry { address: Ok(address), arrival: Arrival::Opened, memory });
    }

    fn show(&self, entry: HistoryEntry) {
        let arrived = arrival(&entry);
        self.current.replace(entry.clone());
        self.shown.set(Rc::new(entry));
        self.trainer.send(arrived);
    }

    fn remember_scroll(&self) {
        self.remember(|memory| memory.scroll = page::scroll_position());
    }

    fn remember(&self, change: impl FnOnce(&mut Memory)) {
        let memory = &mut self.current.borrow_mut().memory;
        let before = memory.clone();
        change(memory);
        if *memory != before {
            history::replace(None, memory);
        }
    }
}

/// Tells the trainer of an entry.
pub(super) fn arrival(entry: &HistoryEntry) -> Event {
    let link = match &entry.address {
        Ok(Address { route: Route::Run(link), .. }) => Some(link.clone()),
        _ => None,
    };
    Event::Arrived { link, remembered: entry.memory.run }
}

#[derive(PartialEq, Properties)]
pub(super) struct NavigationProviderProps {
    pub first: HistoryEntry,
    pub children: Html,
}

#[component]
pub(super) fn NavigationProvider(props: &NavigationProviderProps) -> Html {
    let trainer = use_trainer();
    let shown = use_state(|| Rc::new(props.first.clone()));
    let navigator =
        Navigator { current: use_mut_ref(|| props.first.clone()), shown: shown.setter(), trainer };

    use_window_event("popstate", (), {
        let navigator = navigator.clone();
        move |_| navigator.show(history::current())
    });
    // The address may have changed while the app was starting, before that listener was there.
    use_effect_with((), {
        let navigator = navigator.clone();
        move |()| {
            let entry = history::current();
            if entry.memory.page != navigator.current.borrow().memory.page {
                navigator.show(entry);
            }
        }
    });
    let scroll_timer = use_mut_ref(|| None);
    use_window_event("scroll", (), {
        let navigator = navigator.clone();
        move |_| {
            let navigator = navigator.clone();
            scroll_timer.replace(Some(Timeout::new(SCROLL_REST_MS, move || navigator.remember_scroll())));
        }
    });

    let last_screen = use_mut_ref(|| None);
    use_effect_with((*shown).clone(), move |entry| {
        let screen = page::screen_name();
        let is_same_screen = last_screen.replace(screen.clone()) == screen;
        enter(entry, is_same_screen);
    });

    html! {
        <ContextProvider<Navigator> context={navigator}>
            <ContextProvider<Rc<HistoryEntry>> context={(*shown).clone()}>
                {props.children.clone()}
            </ContextProvider<Rc<HistoryEntry>>>
        </ContextProvider<Navigator>>
    }
}

/// Sets the scroll position and the focus of a page that has just been drawn.
fn enter(entry: &HistoryEntry, is_same_screen: bool) {
    page::title_after_heading();
    match entry.arrival {
        // A choice within the page, such as one of its tabs, which keeps the focus.
        Arrival::Replaced if is_same_screen => return,
        Arrival::Opened | Arrival::Replaced => {
            page::scroll_to(0.0);
            page::reveal_marked();
        }
        Arrival::Returned => page::scroll_to(entry.memory.scroll),
    }
    page::focus_screen();
}

#[hook]
pub(crate) fn use_navigator() -> Navigator {
    use_provided()
}

/// The entry on screen, with the reason if its address is bad.
#[hook]
pub(crate) fn use_history_entry() -> Rc<HistoryEntry> {
    use_provided()
}

/// State that the history entry keeps, so that Back and a reload find it as it was left.
#[hook]
pub(crate) fn use_remembered<T, F>(name: &'static str, default: F) -> (T, Callback<T>)
where
    T: Clone + Serialize + DeserializeOwned + 'static,
    F: FnOnce() -> T,
{
    let navigator = use_navigator();
    let state = use_state(|| navigator.current.borrow().memory.kept(name).unwrap_or_else(default));
    let setter = state.setter();
    let set = use_callback((), move |value: T, ()| {
        navigator.remember(|memory| memory.keep(name, &value));
        setter.set(value);
    });
    (T::clone(&state), set)
}
