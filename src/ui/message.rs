//! Everything that can happen to the app.

use crate::calculator::Edit;
use crate::coach::Practice;
use crate::drill::Input;
use crate::explain::Focus;
use crate::links::Route;
use crate::settings::Settings;

#[derive(Clone)]
pub(super) enum Msg {
    Navigate(Navigate),
    Play(Play),
    Data(Data),
    Settings(Settings),
    /// Lights the tiles behind some han, or puts them out again.
    Light(Focus),
    Edit(Edit),
    ReadNotation,
    AnotherExample,
    ShowUnaided(bool),
    /// Some text, if any, and a link.
    Share(String, Route),
    Toast(Option<Toast>),
    Install,
}

#[derive(Clone)]
pub(super) enum Navigate {
    To(Route),
    /// Without a step in the history.
    Swap(Route),
    Details(usize),
    Back,
    /// The browser has changed the address.
    Moved,
}

#[derive(Clone)]
pub(super) enum Play {
    Start(Practice),
    /// The hands of the run on screen, by their places.
    Replay(Vec<usize>),
    Input(Input),
    /// The main action, from a keyboard.
    Enter,
    /// Move on from this place, unless the player has since done something.
    AutoNext(usize),
    Visible(bool),
}

#[derive(Clone)]
pub(super) enum Data {
    Tidy,
    ChangedElsewhere,
    Export,
    ChooseFile,
    FileChosen,
    /// `None` if the browser could not read the file.
    Import(Option<Vec<u8>>),
    AskToErase(bool),
    Erase,
}

/// A message that blocks nothing, and goes when the screen does.
#[derive(Clone)]
pub(super) struct Toast {
    pub text: String,
    /// For the player to copy, where the clipboard is out of reach.
    pub copyable: Option<String>,
}

impl Msg {
    pub fn go(route: Route) -> Self {
        Self::Navigate(Navigate::To(route))
    }

    pub fn start(practice: Practice) -> Self {
        Self::Play(Play::Start(practice))
    }

    pub fn input(input: Input) -> Self {
        Self::Play(Play::Input(input))
    }
}
