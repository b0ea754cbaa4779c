//! The addresses of the app's screens, and runs to and from a link.

pub(crate) mod import;
mod route;
mod share;
#[cfg(test)]
mod tests;

pub(crate) use route::{Address, Reference, Route, RunLink};
pub(crate) use share::{bare_code, open_run, run_code};

use crate::trainer::exercises::BadPrompt;
use crate::trainer::packing::Unfit;

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadLink {
    UnknownPage,
    /// This parameter has a value that it cannot have.
    Parameter(&'static str),
    /// It asks for answers aloud in a test, or in an exercise of several answers.
    CannotBeSaid,
    CutOrAltered,
    /// A later release made it.
    Newer,
    /// It holds a hand that is incomplete or has no yaku.
    Chombo,
}

impl From<Unfit> for BadLink {
    fn from(Unfit: Unfit) -> Self {
        Self::CutOrAltered
    }
}

impl From<BadPrompt> for BadLink {
    fn from(problem: BadPrompt) -> Self {
        match problem {
            BadPrompt::Chombo => Self::Chombo,
            BadPrompt::Malformed => Self::CutOrAltered,
        }
    }
}
