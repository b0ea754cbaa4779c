//! Slips as they show when one count is asked alone. The payment may hide a slip that the count does not.

use enumset::EnumSet;

use super::{Blame, Culprit, Diagnosis, Mistake, Slip};
use crate::mahjong::Hand;
use crate::scoring::{Scored, Value};

/// The ways to get one count of a hand wrong.
pub(crate) struct Miscounts {
    count: fn(Value) -> u8,
    right: u8,
    mistakes: Vec<Mistake>,
}

impl Miscounts {
    /// `count` picks the count out of a hand's value, and `slips` are those that can be made in working it out.
    pub fn new(
        hand: &Hand,
        scored: &Scored,
        count: fn(Value) -> u8,
        slips: impl IntoIterator<Item = Slip>,
    ) -> Self {
        let right = count(scored.value());
        let ways = slips.into_iter().flat_map(|slip| slip.ways_to_make(hand, scored));
        Self { count, right, mistakes: ways.filter(|mistake| count(mistake.value) != right).collect() }
    }

    pub fn right(&self) -> u8 {
        self.right
    }

    /// The slips that can change the count.
    pub fn slips(&self) -> EnumSet<Slip> {
        self.mistakes.iter().map(|mistake| mistake.slip).collect()
    }

    /// What each way to make a slip is about, and the count that comes of it.
    pub fn ways_of(&self, slip: Slip) -> impl Iterator<Item = (Culprit, u8)> {
        let ways = self.mistakes.iter().filter(move |mistake| mistake.slip == slip);
        ways.map(|mistake| (mistake.culprit, (self.count)(mistake.value)))
    }

    /// The slips that give `said`, likeliest first.
    pub fn giving(&self, said: u8) -> Vec<Slip> {
        Slip::likeliest_first(self.slips().iter().filter(|&slip| !self.by(slip, said).is_empty()).collect())
    }

    /// What to say of an answer, once its blame is settled. `None` if no slip that is blamed gives it.
    pub fn recall(&self, said: u8, blame: &Blame) -> Option<Diagnosis> {
        let mistakes = blame.among(|slip| self.by(slip, said));
        (!mistakes.is_empty()).then_some(Diagnosis::Slips(mistakes))
    }

    fn by(&self, slip: Slip, said: u8) -> Vec<Mistake> {
        let fits = |mistake: &Mistake| mistake.slip == slip && (self.count)(mistake.value) == said;
        self.mistakes.iter().copied().filter(fits).collect()
    }
}
