//! What follows the `#`.
//!
//! yew-router would not do. Its hash history panics on a fragment without a leading `/`, which a damaged link can have,
//! it loses an entry's state at a reload, and it cannot say which parameter is wrong.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::BadLink;
use super::share::OF_A_RESULT;
use crate::hands::explain::Term;
use crate::mahjong::{Preset, Win};
use crate::named::Named;
use crate::scoring::{Cell, Scored, Winner};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::Topic;
use crate::trainer::id::RunId;
use crate::trainer::run::FormatKind;
use crate::trainer::settings::{Answering, Level};

/// The pages beside the score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Reference {
    Fu,
    Yaku,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    Learn,
    /// The card on reading the tiles.
    Tiles,
    Practice,
    Tools,
    Progress,
    Run(RunLink),
    /// Someone's result, by its code.
    Paper(String),
    /// Sets hands for others.
    Set,
    /// A set to print, by its code.
    Worksheet(String),
    /// A set on a wide screen, by its code.
    Presenter(String),
    CheatSheet,
    Calculator,
    /// What each place above takes, from the scores.
    Overtake,
    Table {
        winner: Winner,
        cell: Option<Cell>,
    },
    Reference(Reference),
    /// The glossary, open at this term.
    Glossary(Option<Term>),
    Rules,
    Settings,
    Data,
}

/// The ways in which an address names a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RunLink {
    /// The ordinary run that the player started last.
    Latest,
    Saved(RunId),
    Daily,
    /// The lesson with this id.
    Lesson(String),
    /// A run's hands, packed into a code.
    Shared(String),
    /// With no seed, the app picks one.
    Play {
        preset: Preset,
        level: Level,
        seed: Option<u64>,
        exercise: ExerciseKind,
        format: FormatKind,
        answering: Answering,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub route: Route,
    /// The hand whose details cover the screen, counted from 0.
    pub hand: Option<usize>,
    /// Whether a lesson's cards cover its question.
    pub cards: bool,
}

impl Route {
    pub const TABLE: Self = Self::Table { winner: Winner { dealer: false, win: Win::Ron }, cell: None };

    /// The score table, open at the cell that this win is paid from.
    pub fn cell_of(scored: &Scored) -> Self {
        Self::Table { winner: scored.winner(), cell: Some(Cell::of(scored)) }
    }

    /// Whether it can be shown before the second module has arrived, to a player who has only played whole hands.
    pub fn is_in_first_module(&self) -> bool {
        match self {
            Self::Run(link) => link.is_in_first_module(),
            _ => *self == Self::Home,
        }
    }

    pub fn lesson(id: &str) -> Self {
        Self::Run(RunLink::Lesson(id.to_owned()))
    }
}

impl RunLink {
    /// As [`Route::is_in_first_module`].
    pub fn is_in_first_module(&self) -> bool {
        match *self {
            Self::Latest | Self::Saved(_) | Self::Daily => true,
            Self::Lesson(_) | Self::Shared(_) => false,
            Self::Play { exercise, .. } => exercise == ExerciseKind::Payment,
        }
    }

    fn play(query: Query<'_>) -> Result<Self, BadLink> {
        let preset = query.read("rules", Preset::from_name)?.unwrap_or(Preset::Basic);
        let level = query.read("level", Level::from_name)?.unwrap_or(Level::Intro);
        let seed = query.read("seed", parsed)?;
        let exercise = query.read("exercise", ExerciseKind::from_name)?.unwrap_or(ExerciseKind::Payment);
        let format = query.read("format", FormatKind::from_name)?.unwrap_or_default();
        let answering = query.read("input", Answering::from_name)?.unwrap_or_default();
        if !answering.suits(exercise, format) {
            return Err(BadLink::CannotBeSaid);
        }
        Ok(Self::Play { preset, level, seed, exercise, format, answering })
    }
}

impl From<Route> for Address {
    fn from(route: Route) -> Self {
        Self { route, hand: None, cards: false }
    }
}

impl Address {
    /// Reads a URL's fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> Result<Self, BadLink> {
        let fragment = without_trailing_punctuation(fragment.trim_start_matches('#'));
        // Chat apps add their own parameters, after an `&` even where there is no `?`.
        let (path, query) = fragment.split_once(['?', '&']).unwrap_or((fragment, ""));
        let (path, query) = (path.trim_matches('/'), Query(query));
        let route = match path.split_once('/').unwrap_or((path, "")) {
            ("", "") => Route::Home,
            ("learn", "") => Route::Learn,
            ("learn", lesson) => Route::lesson(lesson),
            ("tiles", "") => Route::Tiles,
            ("practice", "") => Route::Practice,
            ("tools", "") => Route::Tools,
            ("progress", "") => Route::Progress,
            ("run", "") => Route::Run(RunLink::Latest),
            ("run", id) => Route::Run(RunLink::Saved(id.parse().map_err(|_| BadLink::UnknownPage)?)),
            ("daily", "") => Route::Run(RunLink::Daily),
            ("s", code) if code.starts_with(OF_A_RESULT) => Route::Paper(code.to_owned()),
            ("s", code) => Route::Run(RunLink::Shared(code.to_owned())),
            ("play", "") => Route::Run(RunLink::play(query)?),
            ("set", "") => Route::Set,
            ("worksheet", code) => Route::Worksheet(code.to_owned()),
            ("present", code) => Route::Presenter(code.to_owned()),
            ("sheet", "") => Route::CheatSheet,
            ("calculator", "") => Route::Calculator,
            ("overtake", "") => Route::Overtake,
            ("table", "") => Route::Table {
                winner: Winner {
                    dealer: query.read("dealer", parsed)?.unwrap_or(false),
                    win: query.read("win", Win::from_name)?.unwrap_or(Win::Ron),
                },
                cell: query.read("at", Topic::parse_cell)?,
            },
            ("table", name) => Route::Reference(Reference::from_name(name).ok_or(BadLink::UnknownPage)?),
            ("glossary", "") => Route::Glossary(None),
            ("glossary", name) => Route::Glossary(Some(Term::from_name(name).ok_or(BadLink::UnknownPage)?)),
            ("rules", "") => Route::Rules,
            ("settings", "") => Route::Settings,
            ("data", "") => Route::Data,
            _ => return Err(BadLink::UnknownPage),
        };
        let hand = query.read("hand", |number| parsed::<usize>(number)?.checked_sub(1))?;
        Ok(Self { route, hand, cards: query.read("cards", parsed)?.unwrap_or(false) })
    }

    /// Reads the first link in a pasted message, whichever host it names. `None` if there is no link to a page.
    pub fn find_in(message: &str) -> Option<Result<Self, BadLink>> {
        let link = &message[message.find("#/")?..];
        link.split(|letter: char| !letter.is_ascii_graphic()).next().map(Self::parse)
    }

    /// Where going back leads when no page of ours lies behind.
    pub fn parent(&self) -> Route {
        match self.route {
            _ if self.hand.is_some()
                && matches!(self.route, Route::Run(_) | Route::Paper(_) | Route::Calculator) =>
            {
                self.route.clone()
            }
            Route::Run(_) if self.cards => self.route.clone(),
            Route::Run(RunLink::Lesson(_)) | Route::Tiles => Route::Learn,
            Route::Worksheet(_)
            | Route::Presenter(_)
            | Route::Set
            | Route::CheatSheet
            | Route::Calculator
            | Route::Overtake
            | Route::Table { .. }
            | Route::Reference(_)
            | Route::Glossary(_) => Route::Tools,
            _ => Route::Home,
        }
    }
}

/// The fragment, with its `#`.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = Vec::new();
        let path = match &self.route {
            Route::Home => String::new(),
            Route::Learn => "learn".into(),
            Route::Run(RunLink::Lesson(lesson)) => format!("learn/{lesson}"),
            Route::Tiles => "tiles".into(),
            Route::Practice => "practice".into(),
            Route::Tools => "tools".into(),
            Route::Progress => "progress".into(),
            Route::Run(RunLink::Latest) => "run".into(),
            Route::Run(RunLink::Saved(id)) => format!("run/{id}"),
            Route::Run(RunLink::Daily) => "daily".into(),
            Route::Run(RunLink::Shared(code)) | Route::Paper(code) => format!("s/{code}"),
            Route::Set => "set".into(),
            Route::Worksheet(code) => format!("worksheet/{code}"),
            Route::Presenter(code) => format!("present/{code}"),
            Route::CheatSheet => "sheet".into(),
            Route::Run(RunLink::Play { preset, level, seed, exercise, format, answering }) => {
                query.push(format!("rules={}&level={}", preset.name(), level.name()));
                query.extend(seed.map(|seed| format!("seed={seed}")));
                if *exercise != ExerciseKind::Payment {
                    query.push(format!("exercise={}", exercise.name()));
                }
                if *format != FormatKind::Ten {
                    query.push(format!("format={}", format.name()));
                }
                if !answering.is_typed() {
                    query.push(format!("input={}", answering.name()));
                }
                "play".into()
            }
            Route::Calculator => "calculator".into(),
            Route::Overtake => "overtake".into(),
            Route::Table { winner, cell } => {
                query.push(format!("dealer={}&win={}", winner.dealer, winner.win.name()));
                query.extend(cell.map(|cell| format!("at={}", Topic::Cell(cell))));
                "table".into()
            }
            Route::Reference(reference) => format!("table/{}", reference.name()),
            Route::Glossary(None) => "glossary".into(),
            Route::Glossary(Some(term)) => format!("glossary/{}", term.name()),
            Route::Rules => "rules".into(),
            Route::Settings => "settings".into(),
            Route::Data => "data".into(),
        };
        query.extend(self.hand.map(|place| format!("hand={}", place + 1)));
        query.extend(self.cards.then(|| "cards=true".into()));
        write!(f, "#/{path}{}{}", if query.is_empty() { "" } else { "?" }, query.join("&"))
    }
}

/// A link in a sentence is often opened with the `.`, `)`, `。` or space that followed it, percent-encoded or not.
fn without_trailing_punctuation(fragment: &str) -> &str {
    let can_end_link = |letter: char| letter.is_ascii_alphanumeric() || "-_=".contains(letter);
    let mut link = fragment.trim_end_matches(|letter| !can_end_link(letter));
    while let Some((rest, hex)) = link.rsplit_once('%')
        && hex.len() == 2
        && u8::from_str_radix(hex, 16).is_ok_and(|byte| !can_end_link(byte.into()))
    {
        link = rest.trim_end_matches(|letter| !can_end_link(letter));
    }
    // A page's name in another script is no punctuation after a link to Home.
    let is_other_script = link.is_empty() && (fragment.contains('%') || !fragment.is_ascii());
    if is_other_script { fragment } else { link }
}

fn parsed<T: FromStr>(value: &str) -> Option<T> {
    value.parse().ok()
}

/// Unknown parameters are ignored.
#[derive(Clone, Copy)]
struct Query<'a>(&'a str);

impl Query<'_> {
    fn read<T>(self, name: &'static str, parse: fn(&str) -> Option<T>) -> Result<Option<T>, BadLink> {
        let value = self.0.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        value.map(|value| parse(value).ok_or(BadLink::Parameter(name))).transpose()
    }
}

#[cfg(test)]
mod tests;
