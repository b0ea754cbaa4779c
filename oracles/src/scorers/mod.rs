mod agari;
mod riichienv;
mod zanku;

use ::zanku::mahjong::Hand;

pub use self::agari::Agari;
pub use self::riichienv::RiichiEnv;
pub use self::zanku::Zanku;
use crate::Verdict;

/// An engine, in three steps so that a benchmark can time the middle one alone.
pub trait Scorer {
    /// The name of its crate.
    const NAME: &str;
    /// A hand in the engine's own types, with its tiles counted.
    type Input;
    /// The engine's own answer.
    type Output;

    /// Translates a hand.
    fn prepare(hand: &Hand) -> Self::Input;

    /// Scores the best reading. An input may be used up by this.
    fn score(input: &mut Self::Input) -> Self::Output;

    /// Translates the answer back.
    fn interpret(hand: &Hand, output: Self::Output) -> Verdict;

    /// All three steps.
    fn verdict(hand: &Hand) -> Verdict {
        Self::interpret(hand, Self::score(&mut Self::prepare(hand)))
    }
}
