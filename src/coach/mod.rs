//! Statistics and skill estimates from answer records, and what to practise next.

mod advice;
mod ledger;
mod lesson;
mod practice;
mod progress;
mod skill;
mod skills;
#[cfg(test)]
mod tests;
mod topic;

pub(crate) use advice::Advice;
pub(crate) use ledger::{Ledger, Tally};
pub(crate) use lesson::Lesson;
pub(crate) use practice::Practice;
pub(crate) use progress::Progress;
pub(crate) use skill::Mastery;
pub(crate) use topic::Topic;

/// The value under `key` in a short list of pairs, added if need be. A map would cost kilobytes of wasm.
pub(crate) fn slot<K: PartialEq, V: Default>(pairs: &mut Vec<(K, V)>, key: K) -> &mut V {
    let index = pairs.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
        pairs.push((key, V::default()));
        pairs.len() - 1
    });
    &mut pairs[index].1
}

/// The `count` items of highest rank, highest first; of equals, the earlier.
fn highest<T>(items: impl Iterator<Item = T>, count: usize, rank: &dyn Fn(&T) -> u64) -> Vec<T> {
    let mut best: Vec<T> = Vec::new();
    for item in items {
        best.insert(best.iter().take_while(|other| rank(other) >= rank(&item)).count(), item);
        best.truncate(count);
    }
    best
}
