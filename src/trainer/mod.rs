//! The app without its screens.

pub(crate) mod coach;
pub(crate) mod course;
pub(crate) mod exercises;
pub(crate) mod links;
#[cfg(feature = "oracle-support")]
#[doc(hidden)]
pub mod oracle_support;
pub(crate) mod play;
pub(crate) mod run;
pub(crate) mod settings;
pub(crate) mod store;
