//! The constraints on the hands of a run. Dealing turns them into hands.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::QuestionSpec;
use crate::mahjong::{Switch, TableRules};

/// How often each kind of hand comes up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mix {
    /// Varied within each batch, with rare hands more often than in play.
    #[strum(serialize = "run")]
    #[serde(rename = "run")]
    Composed,
    /// As at the table.
    Table,
}

/// What each batch of a run is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    /// Can be met under any rules.
    Mixed { mix: Mix, unusual_fu: bool },
    /// One hand for each spec, and ordinary hands for the rest. They also stand in where a spec is repeated
    /// more often than there are hands to meet it.
    Each(Vec<QuestionSpec>),
}

impl Plan {
    /// These rules, at a table of the other size if only that can show the hands asked for.
    pub fn seated(&self, rules: TableRules) -> TableRules {
        match self {
            Self::Each(specs) if !specs.iter().all(|spec| spec.occurs_with(rules.players())) => {
                rules.with(Switch::ThreePlayers, !rules.has(Switch::ThreePlayers))
            }
            _ => rules,
        }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self::Mixed { mix: Mix::Composed, unusual_fu: false }
    }
}
