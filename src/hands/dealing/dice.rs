use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::mahjong::{Kind, KindSet};

/// A seeded random number generator. It draws only `u32`s, so a seed gives the same results natively and in wasm.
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

    /// An index below `count`, as likely as its weight, or `None` if all weigh nothing. Only the first
    /// [`Kind::COUNT`] take part.
    pub(super) fn weighted(&mut self, count: usize, weight: &dyn Fn(usize) -> u32) -> Option<usize> {
        let mut running_totals = [0; Kind::COUNT];
        let mut total = 0;
        for (index, running) in running_totals.iter_mut().enumerate().take(count) {
            total += weight(index);
            *running = total;
        }
        let throw = self.below(total);
        running_totals.iter().position(|&running| throw < running)
    }

    /// A random index into `row`, as likely as its weight, among those `allowed`.
    pub(super) fn column_where(&mut self, row: &[u16], allowed: &dyn Fn(usize) -> bool) -> Option<usize> {
        self.weighted(row.len(), &|column| if allowed(column) { row[column].into() } else { 0 })
    }

    /// A random index into `row`, as likely as its weight.
    pub(super) fn column(&mut self, row: &[u16]) -> usize {
        self.column_where(row, &|_| true).unwrap_or(0)
    }

    /// One of `kinds`, as likely as its weight.
    pub(super) fn kind(&mut self, kinds: KindSet, weight: &dyn Fn(Kind) -> u32) -> Option<Kind> {
        let kind = |index| Kind::MAN_ONE.plus(index as u8);
        let weight = |index| if kinds.contains(kind(index)) { weight(kind(index)) } else { 0 };
        self.weighted(Kind::COUNT, &weight).map(kind)
    }
}
