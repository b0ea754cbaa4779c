//! Starting a run, passing it the player's input and the time, and saving what comes of it.

use super::{App, Screen};
use crate::coach::Practice;
use crate::drill::{Asking, Input, Key, Phase};
use crate::links::Route;
use crate::settings::Toggle;
use crate::store::Sitting;
use crate::text::words;
use crate::ui::browser::{self, device, history, storage, time};
use crate::ui::message::{Data, Msg, Play};

/// How long a right answer stays up when the run moves on by itself.
const AUTO_NEXT_MS: i32 = 1200;
/// Long enough for the feedback to be painted first.
const TIDY_MS: i32 = 150;

impl App {
    pub(super) fn play(&mut self, play: Play) {
        let now = time::now();
        let Screen::Playing(sitting) = &mut self.screen else {
            if let Play::Start(practice) = play {
                self.start(practice);
            }
            return;
        };
        let run = &mut sitting.run;
        let asking = matches!(run.phase(), Phase::Question(_));
        match play {
            Play::Start(_) | Play::Replay(_) if run.is_guarded(now) || asking => {}
            Play::Start(practice) => self.start(practice),
            Play::Replay(places) => {
                if let Some(run) = run.replay(&places) {
                    self.sit(Sitting::new(Practice::Retry, run));
                }
            }
            Play::Enter if !asking => self.input(Input::Next),
            Play::Enter if run.open_claim().is_some() => self.input(Input::Accept),
            Play::Enter => self.input(Input::Confirm),
            // On a keyboard, to start typing is to object.
            Play::Input(input @ Input::Key(Key::Digit(_))) if run.open_claim().is_some() => {
                self.input(Input::Object);
                self.input(input);
            }
            Play::Input(input) => self.input(input),
            Play::AutoNext(place) if run.place() == place && self.details.is_none() && self.lit.is_none() => {
                self.input(Input::Next);
            }
            Play::AutoNext(_) => {}
            Play::Visible(visible) => {
                // Another tab may have taken this run further; its answers must not be asked for again.
                if let Some(further) =
                    self.store.sitting(sitting.slot()).filter(|saved| saved.is_ahead_of(sitting))
                {
                    **sitting = further;
                }
                self.keep_time(visible);
            }
        }
    }

    /// Runs the clock or stops it, and saves the run.
    pub(super) fn keep_time(&mut self, visible: bool) {
        let Screen::Playing(sitting) = &mut self.screen else { return };
        if visible {
            sitting.run.resume(time::now())
        } else {
            sitting.run.pause(time::now())
        }
        sitting.on_screen = true;
        self.store.save_sitting(sitting);
    }

    pub(super) fn asking(&self) -> Option<Asking> {
        let Screen::Playing(sitting) = &self.screen else { return None };
        if let Phase::Question(asking) = sitting.run.phase() { Some(asking) } else { None }
    }

    pub(super) fn deal(&mut self, practice: Practice) -> Option<Sitting> {
        let seed = self.seed();
        let run = practice.deal(self.store.settings(), self.store.progress(), time::timestamp(), seed)?;
        Some(Sitting::new(practice, run))
    }

    fn start(&mut self, practice: Practice) {
        match self.deal(practice) {
            Some(sitting) => self.sit(sitting),
            None => self.tell(self.text().say(words::NO_SUCH_HANDS)),
        }
    }

    /// Puts a run on screen. One that follows a result takes its place in the history.
    pub(super) fn sit(&mut self, sitting: Sitting) {
        let address = Route::of(&sitting.practice).into();
        match self.screen {
            // What lies behind is the run that this one replaces, so there is no going back to it.
            Screen::Playing(_) if self.details.is_some() => history::restart_at(&address),
            Screen::Playing(_) => history::replace(&address),
            _ => history::push(&address),
        }
        self.leave();
        self.parked.take_if(|parked| parked.slot() == sitting.slot());
        self.screen = Screen::Playing(sitting.into());
        self.keep_time(browser::is_visible());
    }

    fn input(&mut self, input: Input) {
        let Screen::Playing(sitting) = &mut self.screen else { return };
        let stage = |sitting: &Sitting| (sitting.run.answers().len(), sitting.run.phase() == Phase::Answered);
        let before = stage(sitting);
        sitting.run.handle(input, time::now(), &|slip| self.store.progress().skills.habit(slip));
        match stage(sitting) {
            after if after == before => {}
            (_, true) => {
                self.store.save_answer(sitting, time::timestamp());
                self.react();
            }
            (_, false) => {
                if sitting.run.phase() == Phase::Result {
                    storage::persist();
                }
                (self.lit, self.toast) = (None, None);
                self.keep_time(browser::is_visible());
            }
        }
    }

    /// What the settings ask for after an answer.
    fn react(&self) {
        let Screen::Playing(sitting) = &self.screen else { return };
        let (settings, text, place) = (self.store.settings(), self.text(), sitting.run.place());
        let (question, right) =
            (&sitting.run.turns()[place].question, sitting.run.was_right(place) == Some(true));
        if settings.has(Toggle::Vibrate) {
            device::vibrate(right);
        }
        if settings.has(Toggle::Speak) {
            device::speak(&text.spoken(question.hand(), question.scored()), text.language);
        }
        if settings.has(Toggle::AutoNext) && right {
            self.send_after(AUTO_NEXT_MS, Msg::Play(Play::AutoNext(place)));
        }
        if self.store.is_untidy() {
            self.send_after(TIDY_MS, Msg::Data(Data::Tidy));
        }
    }
}
