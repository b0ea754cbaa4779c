//! Hands for others: setting them, and showing them on paper or to a class.

mod options;
mod posed;
mod presenter;
mod set;
#[cfg(test)]
mod tests;
mod worksheet;

pub(super) use posed::{Stage, use_linked, worked};
pub(crate) use presenter::PresenterPage;
pub(crate) use set::SetPage;
pub(crate) use worksheet::WorksheetPage;

use yew::prelude::*;

/// The props of a page that shows what a link holds.
#[derive(PartialEq, Properties)]
pub(crate) struct CodeProps {
    pub code: AttrValue,
}
