//! A linked question and its answer, drawn outside any run.

use std::rc::Rc;

use yew::prelude::*;

use crate::hands::dealing::Services;
use crate::named::Named;
use crate::text::Text;
use crate::trainer::learner::Learner;
use crate::trainer::links::{BadLink, Linked, Title, open_link};
use crate::trainer::run::{RunConfig, Turn};
use crate::ui::components::prose;
use crate::ui::context::use_services;
use crate::ui::exercises::{Cue, ExerciseView, Review, Scene, view};

#[hook]
pub(crate) fn use_linked(code: &AttrValue) -> Rc<Result<Linked, BadLink>> {
    let services = use_services();
    use_memo(code.clone(), |code| open_link(code, &*services.engine))
}

/// Draws the turns of a run that is not the reader's, so their settings and habits have no part in it.
#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    pub text: &'a Text,
    pub services: &'a Services,
    pub config: &'a RunConfig,
}

impl Stage<'_> {
    /// The set's title, or else the name of its exercise.
    pub fn heading(self, title: Option<&Title>) -> String {
        title
            .and_then(Title::words)
            .unwrap_or_else(|| self.text.named("exercise", self.config.exercise.name()))
    }

    /// With the hand in one row, as at a table.
    pub fn felt(self, turn: &Turn) -> Html {
        self.draw(turn, |view, scene| view.felt(scene))
    }

    /// What is asked, with whatever is given beside the felt.
    pub fn question(self, turn: &Turn) -> Html {
        let Cue { question, given, .. } = self.draw(turn, |view, scene| view.cue(scene));
        html! { <div class="posed">{given}<p class="posed-question">{question}</p></div> }
    }

    pub fn review(self, turn: &Turn) -> Review {
        self.draw(turn, |view, scene| view.review(scene))
    }

    pub fn answer(self, turn: &Turn) -> String {
        view(&turn.task).summary(self.text).right
    }

    fn draw<T>(self, turn: &Turn, part: impl FnOnce(&dyn ExerciseView, &Scene<'_>) -> T) -> T {
        let (Self { text, services, config }, blame) = (self, &Learner::default().blame(turn));
        part(view(&turn.task), &Scene { text, services, config, turn, blame, one_row: true })
    }
}

/// The working, with its remarks.
pub(crate) fn worked(Review { aside, working, note, .. }: &Review) -> Html {
    html! {
        <div class="feedback ends-in-answer">
            if let Some(aside) = aside {
                <p class="feedback-aside">{prose(aside)}</p>
            }
            {working.clone()}
            if let Some(note) = note {
                <p class="feedback-note">{prose(note)}</p>
            }
        </div>
    }
}
