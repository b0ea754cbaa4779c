//! From an address to a screen.

use super::{App, Screen};
use crate::calculator::Worth;
use crate::coach::Practice;
use crate::drill::Phase;
use crate::links::{Address, BadLink, Route, open_run};
use crate::store::{Sitting, Slot};
use crate::ui::browser::{self, history, time};
use crate::ui::message::Navigate;
use crate::ui::screens::{DataPage, Paused};

impl App {
    /// Opened afresh with no route, the app returns to the run that it was killed in.
    pub(super) fn launch(&mut self) {
        let fresh = history::take_fresh();
        let address = Address::parse(&history::fragment());
        if fresh && address == Ok(Route::Home.into()) {
            let mut sittings = Slot::ALL.iter().filter_map(|&slot| self.store.sitting(slot));
            if let Some(killed) =
                sittings.find(|sitting| sitting.on_screen && sitting.run.phase() != Phase::Result)
            {
                return self.sit(killed);
            }
        }
        self.show(address, fresh);
    }

    pub(super) fn navigate(&mut self, navigate: Navigate) {
        let current = Address::parse(&history::fragment());
        let (address, step) = match (navigate, current) {
            (Navigate::Moved, current) => return self.show(current, history::take_fresh()),
            (Navigate::Back, _) if history::back() => return,
            (Navigate::Back, Ok(Address { route, hand: Some(_) })) | (Navigate::Swap(route), _) => {
                (route.into(), false)
            }
            (Navigate::Back, _) => (Route::Home.into(), false),
            (Navigate::To(route), _) => (route.into(), true),
            (Navigate::Details(place), Ok(Address { route, .. })) => {
                (Address { route, hand: Some(place) }, true)
            }
            (Navigate::Details(_), Err(_)) => return,
        };
        if step {
            history::push(&address)
        } else {
            history::replace(&address)
        }
        self.show(Ok(address), step);
    }

    /// `fresh` tells an address that was just opened from one that was reloaded or returned to.
    fn show(&mut self, address: Result<Address, BadLink>, fresh: bool) {
        self.leave();
        let opened = address.and_then(|Address { route, hand }| {
            self.details = hand;
            self.open(route, fresh && hand.is_none())
        });
        self.screen = opened.unwrap_or_else(Screen::BadLink);
        self.details = self.details.filter(|&place| self.has_details(place));
        self.keep_time(browser::is_visible());
    }

    fn has_details(&self, place: usize) -> bool {
        match &self.screen {
            Screen::Playing(sitting) => self.asking().is_none() && place < sitting.run.answers().len(),
            Screen::Calculator(_) => {
                matches!(self.draft.worth(self.store.settings().rules.scoring()), Worth::Win(_))
            }
            _ => false,
        }
    }

    /// Stops and parks the run on screen, if there is one.
    pub(super) fn leave(&mut self) {
        if let Screen::Playing(mut sitting) = std::mem::replace(&mut self.screen, Screen::Home(None)) {
            sitting.run.pause(time::now());
            sitting.on_screen = false;
            self.store.save_sitting(&sitting);
            self.parked = Some(sitting);
        }
        (self.details, self.lit, self.toast) = (None, None, None);
        self.catch_up();
    }

    fn open(&mut self, route: Route, fresh: bool) -> Result<Screen, BadLink> {
        Ok(match route {
            Route::Home => Screen::Home(self.paused()),
            Route::Run | Route::Drill => {
                match self.saved(if route == Route::Run { Slot::Own } else { Slot::Drill }) {
                    Some(sitting) => Screen::Playing(sitting.into()),
                    None => {
                        history::replace(&Route::Home.into());
                        Screen::Home(self.paused())
                    }
                }
            }
            Route::Play { preset, level, seed } => {
                let practice = Practice::Seeded { preset, level, seed: seed.unwrap_or_else(|| self.seed()) };
                if seed.is_none() {
                    history::replace(&Route::of(&practice).into());
                }
                self.linked(practice, fresh)?
            }
            Route::Shared(code) => self.linked(Practice::Shared(code), fresh)?,
            Route::Daily => {
                let today = Practice::Daily(time::today());
                // A reload after midnight keeps the run that was begun.
                match self
                    .saved(Slot::Daily)
                    .filter(|saved| saved.practice == today || (!fresh && !saved.run.is_complete()))
                {
                    Some(sitting) => Screen::Playing(sitting.into()),
                    None => Screen::Playing(self.deal(today).ok_or(BadLink::UnknownPage)?.into()),
                }
            }
            Route::Progress => {
                let progress = self.store.progress();
                Screen::Progress { unaided: progress.unaided.total().count > 0 || progress.answers() == 0 }
            }
            Route::Learn(None) => Screen::Path,
            Route::Learn(Some(lesson)) => self.lesson(lesson),
            Route::Calculator => Screen::Calculator(None),
            Route::Table { winner, cell } => Screen::Table(winner, cell),
            Route::Reference(reference) => Screen::Reference(reference),
            Route::Rules => Screen::Rules,
            Route::Settings => Screen::Settings,
            Route::Data => Screen::Data(DataPage::default()),
        })
    }

    /// A link resumes its run. Opened again after its result, it starts over.
    fn linked(&mut self, practice: Practice, fresh: bool) -> Result<Screen, BadLink> {
        let saved = self.saved(Slot::Link).filter(|saved| saved.practice == practice);
        let sitting = match (saved, &practice) {
            (Some(saved), _) if fresh && saved.run.phase() == Phase::Result => {
                let places: Vec<usize> = (0..saved.run.turns().len()).collect();
                Sitting::new(practice, saved.run.replay(&places).ok_or(BadLink::UnknownPage)?)
            }
            (Some(saved), _) => saved,
            (None, Practice::Shared(code)) => Sitting::new(practice.clone(), open_run(code)?),
            (None, _) => self.deal(practice).ok_or(BadLink::UnknownPage)?,
        };
        Ok(Screen::Playing(sitting.into()))
    }

    fn saved(&mut self, slot: Slot) -> Option<Sitting> {
        let parked = self.parked.as_deref().filter(|parked| parked.slot() == slot).cloned();
        match (parked, self.store.sitting(slot)) {
            // Another tab has taken the same run further.
            (Some(parked), Some(stored)) if stored.is_ahead_of(&parked) => Some(stored),
            (parked, stored) => parked.or(stored),
        }
    }

    /// The unfinished run that home offers to resume: the one just left, unless it has no answers and another
    /// has. The daily run has a button of its own.
    fn paused(&mut self) -> Option<Paused> {
        let latest = self.parked.as_ref().map(|parked| parked.slot()).filter(|&slot| slot != Slot::Daily);
        let slots = latest.into_iter().chain([Slot::Own, Slot::Drill, Slot::Link]);
        let unfinished =
            slots.filter_map(|slot| self.saved(slot)).filter(|sitting| sitting.run.phase() != Phase::Result);
        let Sitting { practice, run, .. } =
            unfinished.min_by_key(|sitting| sitting.run.answers().is_empty())?;
        Some(Paused { route: Route::of(&practice), place: run.place(), length: run.turns().len() })
    }
}
