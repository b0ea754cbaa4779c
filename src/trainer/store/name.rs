//! The names of the entries.

use std::fmt;

use strum::IntoStaticStr;

use crate::trainer::id::{PageId, ProfileId, RunId};

/// A folder for each format keeps a tab of an earlier release out of these entries.
pub(super) const FOLDER: &str = "v3/";
/// Where the text of a damaged entry goes.
pub(super) const ASIDE: &str = "aside/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum EntryName {
    Profile,
    Settings,
    Achievements,
    Index,
    /// The day's plan, once it is begun.
    Plan,
    /// Changes with each merge.
    Revision,
    /// When a backup was last made, and when the offer of one was last declined.
    Backups,
    Run(RunId),
    /// Some earlier turns of a long run.
    Page(RunId, PageId),
    Archive(ProfileId),
}

impl EntryName {
    pub fn parse(name: &str) -> Option<Self> {
        let rest = name.strip_prefix(FOLDER)?;
        let parsed = match rest.split_once('/').unwrap_or((rest, "")) {
            ("profile", _) => Self::Profile,
            ("settings", _) => Self::Settings,
            ("achievements", _) => Self::Achievements,
            ("index", _) => Self::Index,
            ("plan", _) => Self::Plan,
            ("revision", _) => Self::Revision,
            ("backups", _) => Self::Backups,
            ("run", id) => Self::Run(id.parse().ok()?),
            ("page", ids) => {
                let (run, page) = ids.split_once('/')?;
                Self::Page(run.parse().ok()?, page.parse().ok()?)
            }
            ("archive", id) => Self::Archive(id.parse().ok()?),
            _ => return None,
        };
        (parsed.to_string() == name).then_some(parsed)
    }

    /// The run that the entry holds some or all of.
    pub fn run(self) -> Option<RunId> {
        if let Self::Run(id) | Self::Page(id, _) = self { Some(id) } else { None }
    }

    /// Whether the entry means nothing on another device.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Profile | Self::Index | Self::Plan | Self::Revision | Self::Backups)
    }
}

impl fmt::Display for EntryName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{FOLDER}{}", <&str>::from(self))?;
        match self {
            Self::Run(id) => write!(f, "/{id}"),
            Self::Page(run, page) => write!(f, "/{run}/{page}"),
            Self::Archive(id) => write!(f, "/{id}"),
            _ => Ok(()),
        }
    }
}
