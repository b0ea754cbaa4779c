//! The engine and the generator that the app and the command run on.

use std::rc::Rc;

use super::QuestionGenerator;
use super::generator::Generator;
use crate::scoring::{Engine, MahjongEngine};

/// All scoring and dealing goes through these two, so a test or another build can swap either.
#[derive(Clone)]
pub(crate) struct Services {
    pub engine: Rc<dyn MahjongEngine>,
    pub generator: Rc<dyn QuestionGenerator>,
}

impl Services {
    /// Zanku's own. This is the one place that names them.
    pub fn standard() -> Self {
        Self { engine: Rc::new(Engine), generator: Rc::new(Generator) }
    }
}
