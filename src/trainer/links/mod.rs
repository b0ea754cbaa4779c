//! The addresses of the app's screens, and runs to and from a link.

pub(crate) mod import;
mod label;
mod paper;
mod route;
mod share;
#[cfg(test)]
mod tests;

pub(crate) use label::{Name, Title};
pub(crate) use paper::Paper;
pub(crate) use route::{Address, Reference, Route, RunLink};
#[cfg(test)]
pub(crate) use share::with_checksum;
pub(crate) use share::{Linked, bare_code, open_link, result_code, run_code};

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
