//! Runs of a list of questions that was made elsewhere.

use serde::{Deserialize, Serialize};

use super::{NoRun, Player, Practice, Source};
use crate::hands::dealing::Services;
use crate::trainer::coach::Onward;
use crate::trainer::links;
use crate::trainer::run::{Occasion, Run, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Given {
    /// The questions in a link, by its code.
    Shared(String),
    /// Questions from an earlier run, which makes the new one with [`Run::retry`].
    Retry,
}

impl Source for Given {
    fn start(&self, player: Player<'_>, _: u64) -> Result<Run, NoRun> {
        match self {
            Self::Shared(code) => links::open_run(code, &*player.services.engine).map_err(NoRun::Link),
            Self::Retry => Err(NoRun::Gone),
        }
    }

    /// A sprint or a survival run may outlast its link.
    fn next_turns(&self, run: &Run, services: &Services) -> Vec<Turn> {
        Practice::like(run).next_turns(run, services)
    }

    fn occasion(&self) -> Occasion {
        Occasion::Picked
    }

    fn again(&self, run: &Run) -> Onward {
        Onward::NewRun(Practice::like(run))
    }
}
