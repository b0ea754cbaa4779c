//! The parts that pages are made of.

mod button;
mod choice;
mod figures;
mod frame;
mod icon;
mod install;
mod list;
mod prose;
mod remedy;
mod run_row;
pub mod table;
mod tabs;
mod text_form;

pub(crate) use button::{Actions, Button, ButtonKind, IconButton};
pub(crate) use choice::{Chip, Chips, Segmented, Stepper, Switch, WinnerChoice};
pub(crate) use figures::{Ring, Stats};
pub(crate) use frame::{Hero, Page, Screen, TabPage, TopBar};
pub(crate) use icon::{Icon, IconName};
pub(crate) use install::{BackupReminder, InstallOffer};
pub(crate) use list::{Card, List, Note, Row, Section};
pub(crate) use prose::prose;
pub(crate) use remedy::RemedyButton;
pub(crate) use run_row::{RunRow, use_run_title};
pub(crate) use tabs::{Tab, TabBar};
pub(crate) use text_form::TextForm;

use yew::prelude::*;

/// The props of a component that only wraps its children.
#[derive(PartialEq, Properties)]
pub(crate) struct WrapperProps {
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub children: Html,
}
