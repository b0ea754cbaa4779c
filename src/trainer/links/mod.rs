//! The addresses of the app's screens, and runs to and from a link.

mod bits;
pub(crate) mod format1;
mod hand;
mod order;
mod route;
mod share;
#[cfg(test)]
mod tests;

pub(crate) use bits::Overflow;
pub(crate) use hand::{hand_code, open_hand};
pub(crate) use route::{Address, Reference, Route, RunLink};
pub(crate) use share::{bare_code, open_run, run_code};

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadLink {
    UnknownPage,
    /// This parameter has a value that it cannot have.
    Parameter(&'static str),
    CutOrAltered,
    /// A later release made it.
    Newer,
    /// It holds a hand that is incomplete or has no yaku.
    Chombo,
}
