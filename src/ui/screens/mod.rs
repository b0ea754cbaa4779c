//! One function for each screen.

mod calculator;
mod data;
mod details;
mod home;
mod learn;
mod play;
mod progress;
mod result;
mod rules;
mod settings;
mod table;

pub(super) use calculator::{NOTATION_FIELD, calculator};
pub(super) use data::{BACKUP_FIELD, DataPage, data};
pub(super) use details::{answer_details, hand_details};
pub(super) use home::{Paused, bad_link, home};
pub(super) use learn::{lesson, path};
pub(super) use play::{BONUS_BAR, announcement, answered, question};
pub(super) use progress::progress;
pub(super) use result::result;
pub(super) use rules::rules;
pub(super) use settings::settings;
pub(super) use table::{reference, score_table};
