//! What follows the `#`.

use super::BadLink;
use crate::coach::{Lesson, Practice, Topic};
use crate::drill::Mode;
use crate::mahjong::{Preset, Win};
use crate::named::named;
use crate::saved::Code;
use crate::scoring::{Cell, Scored, Winner};
use crate::settings::Level;

named! {
    /// The pages beside the score table.
    pub(crate) enum Reference {
        Fu = "fu",
        Yaku = "yaku",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    /// The ordinary run that the player started last.
    Run,
    /// Any other kind of run that was started in the app.
    Drill,
    /// With no seed, the app picks one.
    Play {
        preset: Preset,
        level: Level,
        seed: Option<u64>,
    },
    Daily,
    Shared(String),
    Progress,
    Learn(Option<Lesson>),
    Calculator,
    Table {
        winner: Winner,
        cell: Option<Cell>,
    },
    Reference(Reference),
    Rules,
    Settings,
    Data,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub route: Route,
    /// The hand whose details cover the screen, counted from 0.
    pub hand: Option<usize>,
}

impl Route {
    pub const TABLE: Self = Self::Table { winner: Winner { dealer: false, win: Win::Ron }, cell: None };

    /// The score table, open at the cell that this win is paid from.
    pub fn cell_of(scored: &Scored) -> Self {
        Self::Table { winner: scored.winner(), cell: Some(Cell::of(scored)) }
    }

    /// Where a run of this kind is played.
    pub fn of(practice: &Practice) -> Self {
        match *practice {
            Practice::Seeded { preset, level, seed } => Self::Play { preset, level, seed: Some(seed) },
            Practice::Daily(_) => Self::Daily,
            Practice::Shared(ref code) => Self::Shared(code.clone()),
            Practice::Ordinary(Mode::Score) => Self::Run,
            _ => Self::Drill,
        }
    }
}

impl From<Route> for Address {
    fn from(route: Route) -> Self {
        Self { route, hand: None }
    }
}

impl Address {
    /// Reads a URL's fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> Result<Self, BadLink> {
        let fragment = fragment.trim_start_matches('#');
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches('/');
        let query = Query(query);
        let route = match path.split_once('/').unwrap_or((path, "")) {
            ("", "") => Route::Home,
            ("run", "") => Route::Run,
            ("drill", "") => Route::Drill,
            ("play", "") => Route::Play {
                preset: query.read("rules", Preset::from_name)?.unwrap_or(Preset::Basic),
                level: query.read("level", Level::from_name)?.unwrap_or(Level::Intro),
                seed: query.read("seed", |digits| digits.parse().ok())?,
            },
            ("daily", "") => Route::Daily,
            ("s", code) => Route::Shared(code.to_owned()),
            ("progress", "") => Route::Progress,
            ("learn", "") => Route::Learn(None),
            ("learn", name) => Route::Learn(Some(Lesson::from_name(name).ok_or(BadLink::UnknownPage)?)),
            ("calculator", "") => Route::Calculator,
            ("table", "") => Route::Table {
                winner: Winner {
                    dealer: query.read("dealer", |word| word.parse().ok())?.unwrap_or(false),
                    win: query.read("win", Win::from_name)?.unwrap_or(Win::Ron),
                },
                cell: query.read("at", |code| match Topic::decode(code)? {
                    Topic::Cell(cell) => Some(cell),
                    _ => None,
                })?,
            },
            ("table", name) => Route::Reference(Reference::from_name(name).ok_or(BadLink::UnknownPage)?),
            ("rules", "") => Route::Rules,
            ("settings", "") => Route::Settings,
            ("data", "") => Route::Data,
            _ => return Err(BadLink::UnknownPage),
        };
        Ok(Self { route, hand: query.read("hand", |digits| digits.parse::<usize>().ok()?.checked_sub(1))? })
    }

    pub fn fragment(&self) -> String {
        let mut query = Vec::new();
        let (page, detail) = match self.route {
            Route::Home => ("", None),
            Route::Run => ("run", None),
            Route::Drill => ("drill", None),
            Route::Play { preset, level, seed } => {
                query.push(format!("rules={}&level={}", preset.name(), level.name()));
                query.extend(seed.map(|seed| format!("seed={seed}")));
                ("play", None)
            }
            Route::Daily => ("daily", None),
            Route::Shared(ref code) => ("s", Some(code.as_str())),
            Route::Progress => ("progress", None),
            Route::Learn(lesson) => ("learn", lesson.map(Lesson::name)),
            Route::Calculator => ("calculator", None),
            Route::Table { winner, cell } => {
                query.push(format!("dealer={}&win={}", winner.dealer, winner.win.name()));
                query.extend(cell.map(|cell| format!("at={}", Topic::Cell(cell).encode())));
                ("table", None)
            }
            Route::Reference(reference) => ("table", Some(reference.name())),
            Route::Rules => ("rules", None),
            Route::Settings => ("settings", None),
            Route::Data => ("data", None),
        };
        query.extend(self.hand.map(|place| format!("hand={}", place + 1)));
        let mut fragment = format!("#/{page}");
        fragment.extend(detail.into_iter().flat_map(|detail| ["/", detail]));
        for (place, parameter) in query.iter().enumerate() {
            fragment.extend([if place == 0 { "?" } else { "&" }, parameter]);
        }
        fragment
    }
}

/// Unknown parameters are ignored, since chat apps add their own.
#[derive(Clone, Copy)]
struct Query<'a>(&'a str);

impl<'a> Query<'a> {
    fn value(self, name: &str) -> Option<&'a str> {
        self.0.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    fn read<T>(self, name: &'static str, parse: fn(&str) -> Option<T>) -> Result<Option<T>, BadLink> {
        self.value(name).map(|value| parse(value).ok_or(BadLink::Parameter(name))).transpose()
    }
}
