use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Seeded chance. Every throw is a `u32`, so a seed gives the same throws natively and in wasm.
#[derive(Debug)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number from 0 to `n - 1`, or 0 if `n` is. No number's chance is off by more than 2⁻³².
    pub fn below(&mut self, n: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(n)) >> 32) as u32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    pub fn one_in(&mut self, n: u32) -> bool {
        self.below(n) == 0
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// An index below `count`, as likely as its weight, or `None` if all weigh nothing.
    pub(super) fn weighted(&mut self, count: usize, weight: &dyn Fn(usize) -> u32) -> Option<usize> {
        let weights: Vec<u32> = (0..count).map(weight).collect();
        let mut throw = self.below(weights.iter().sum());
        weights.iter().position(|&weight| throw.checked_sub(weight).map(|rest| throw = rest).is_none())
    }
}
