//! Hands and sets of rules in few bits, for links and saved runs.

mod bits;
mod hand;
mod order;
#[cfg(test)]
mod tests;

pub(crate) use bits::{Unfit, Unpacker, bits_of, set_of};
pub(crate) use hand::{Packed, unpack_hand, unpack_hand_of_four};
pub(crate) use order::{HINTS, SWITCHES, TWISTS};
