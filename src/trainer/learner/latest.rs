//! The latest few of something.

use serde::{Deserialize, Serialize};

/// The `N` greatest items that were added, in rising order. The order of adding makes no difference.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Latest<T, const N: usize>(pub Vec<T>);

impl<T, const N: usize> Default for Latest<T, N> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + Ord, const N: usize> Latest<T, N> {
    pub fn add(&mut self, item: T) {
        self.0.insert(self.0.partition_point(|other| *other <= item), item);
        self.0.drain(..self.0.len().saturating_sub(N));
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().cloned().for_each(|item| self.add(item));
    }
}
