//! One page for each route. A page owns the state that nothing else needs.

mod bad_link;
mod calculator;
mod club;
mod data;
mod glossary;
mod home;
mod learn;
mod loading;
mod overtake;
mod practice;
mod progress;
mod reference;
mod result;
mod rules;
mod run;
mod settings;
mod tools;

pub(crate) use bad_link::BadLinkPage;
pub(crate) use calculator::CalculatorPage;
pub(crate) use club::{PresenterPage, SetPage, WorksheetPage};
pub(crate) use data::DataPage;
pub(crate) use glossary::GlossaryPage;
pub(crate) use home::{FIRST_ANSWER, HomePage};
pub(crate) use learn::{LearnPage, TilesPage};
pub(crate) use loading::{LoadingPage, or_loading};
pub(crate) use overtake::OvertakePage;
pub(crate) use practice::PracticePage;
pub(crate) use progress::ProgressPage;
pub(crate) use reference::{ReferencePage, Sheet};
pub(crate) use result::PaperPage;
pub(crate) use rules::RulesPage;
pub(crate) use run::{RunPage, screen_number, use_announcer};
pub(crate) use settings::SettingsPage;
pub(crate) use tools::ToolsPage;
