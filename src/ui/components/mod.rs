//! The parts that pages are made of.

mod button;
mod chart;
mod choice;
mod covered;
mod figures;
mod fold;
mod frame;
mod icon;
mod install;
mod list;
mod pace;
mod prose;
mod qr;
mod remedy;
mod run_row;
mod short_field;
pub mod table;
mod tabs;
mod text_form;
mod themes;

pub(crate) use button::{Actions, Button, ButtonKind, IconButton, LeaveButton, PrintButton};
pub(crate) use chart::{Chart, Unit};
pub(crate) use choice::{Chip, Chips, Segmented, Stepper, Switch, WinnerChoice, win_choice, wind_choice};
pub(crate) use covered::{covered_summary, gain_badge};
pub(crate) use figures::{Ring, Stats};
pub(crate) use fold::Fold;
pub(crate) use frame::{Hero, Page, Screen, TabPage, TopBar};
pub(crate) use icon::{Icon, IconName, tone, verdict_mark};
pub(crate) use install::{BackupReminder, InstallOffer};
pub(crate) use list::{Card, List, Note, Row, Section, row_link, row_words};
pub(crate) use pace::{PaceSummary, headline, pace_headline};
pub(crate) use prose::{prose, prose_items};
pub(crate) use qr::Qr;
pub(crate) use remedy::{CostRow, PlacementOffer, RemedyButton};
pub(crate) use run_row::{RunRow, use_run_title};
pub(crate) use short_field::ShortField;
pub(crate) use tabs::{Tab, TabBar};
pub(crate) use text_form::TextForm;
pub(crate) use themes::ThemeChoice;

use std::rc::Rc;

use yew::prelude::*;

use crate::trainer::store::SavedRun;

/// The props of a component that only wraps its children in an element of its own.
#[derive(PartialEq, Properties)]
pub(crate) struct WrapperProps {
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// The props of a component that shows one run.
#[derive(PartialEq, Properties)]
pub(crate) struct RunProps {
    pub saved: Rc<SavedRun>,
}
