//! Runs of a list of questions that was made elsewhere.

use serde::{Deserialize, Serialize};

use super::{NoRun, Player, Practice, Source, Supply};
use crate::hands::dealing::Services;
use crate::trainer::coach::{Onward, Rival};
use crate::trainer::links::{self, Linked, Title};
use crate::trainer::run::{Occasion, Run, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Given {
    /// The questions in a link, by its code.
    Shared(String),
    /// The same for a set, which ends with its last question in any format.
    Set { code: String, title: Title, rival: Option<Rival> },
    /// Questions from an earlier run, which makes the new one with [`Run::retry`].
    Retry,
}

impl Given {
    /// The questions of a link. Those of a result are played against its sender.
    pub fn of_link(code: &str, Linked { title, paper, .. }: &Linked) -> Self {
        let code = links::bare_code(code).to_owned();
        match title {
            Some(title) => Self::Set { code, title: title.clone(), rival: paper.as_ref().map(Rival::from) },
            None => Self::Shared(code),
        }
    }
}

impl Supply for Given {
    fn start(&self, player: Player<'_>, _: u64) -> Result<Run, NoRun> {
        let (Self::Shared(code) | Self::Set { code, .. }) = self else { return Err(NoRun::Gone) };
        let Linked { run, paper, .. } =
            links::open_link(code, &*player.services.engine).map_err(NoRun::Link)?;
        // A paper shows its answers.
        let run = if paper.is_some() { run.into_repeat() } else { run };
        // The player did not choose the format, and has yet to read what it is.
        Ok(run.with_clock_waiting())
    }

    /// A sprint or a survival run may outlast its link.
    fn next_turns(&self, run: &Run, services: &Services) -> Vec<Turn> {
        if matches!(self, Self::Set { .. }) {
            Vec::new()
        } else {
            Practice::like(run).next_turns(run, services)
        }
    }
}

impl Source for Given {
    fn occasion(&self) -> Occasion {
        Occasion::Picked
    }

    fn again(&self, run: &Run) -> Onward {
        Onward::NewRun(Practice::like(run))
    }
}
