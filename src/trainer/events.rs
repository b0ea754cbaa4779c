//! What the trainer is told, and what it asks the page to do.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::coach::RunSource;
use super::id::RunId;
use super::links::{Route, RunLink};
use super::run::{Action, Millis};
use super::settings::Settings;
use super::store::SavedRun;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// The address has changed. `remembered` is the run that this entry of the browser's history led to before.
    Arrived {
        link: Option<RunLink>,
        remembered: Option<RunId>,
    },
    /// Deals a new run. A lesson or the daily run goes on where it was left.
    Start(RunSource, History),
    /// Goes back to the latest run from this source if it was left, and otherwise deals one.
    CarryOn(RunSource, History),
    /// Asks the missed and the slow questions of the open run again.
    Retry,
    /// Goes step by step through the missed hand at this place of the open run.
    ReplayInSteps(usize),
    /// What the player does in the open run.
    Act(Action),
    /// Whether the open run is drawn, with the page visible and nothing over it. Its clock runs only then.
    InView(bool),
    /// The player is reading the feedback, so it stays.
    Hold,
    /// The answer to [`Effect::WakeAt`]. It does no harm at any other time.
    Wake,
    /// The answer to [`Effect::AwaitPaint`]. It too does no harm at any other time.
    Painted,
    ChangeSettings(Settings),
    /// "Where do you play?" is on screen.
    SetUpShown,
    /// Another tab has written to storage, or this one has been shown again.
    CatchUp,
    /// The page may be about to close.
    Suspend,
    /// What had to wait for the second module can now be done.
    SecondModuleArrived,
    /// The store's second copy has been read.
    Recovered(BTreeMap<String, String>),
}

/// What becomes of the page on screen, when another opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum History {
    /// Back returns to it.
    Push,
    Replace,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// The player's data may have changed, so whatever shows it is out of date.
    Refresh,
    Go(Route, History),
    /// Tie this entry of the browser's history to the run.
    Remember(RunId),
    /// Say that no hand fits.
    CannotDeal,
    Vibrate {
        right: bool,
    },
    /// Tell a screen reader, and the voice if it is on, the answer to the turn at this place, and how it went.
    Announce(Rc<SavedRun>, usize),
    /// Send [`Event::Wake`] at this moment of the steady clock, in place of any earlier request.
    WakeAt(Millis),
    /// Send [`Event::Painted`] once the new screen is, so that it can be saved.
    AwaitPaint,
    /// There is something worth keeping, so ask the browser to keep it.
    Persist,
}
