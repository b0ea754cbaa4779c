//! What the app and the command share: dealing hands, reading typed ones, explaining them and naming slips.

pub(crate) mod dealing;
pub(crate) mod explain;
pub(crate) mod overtake;
pub(crate) mod slips;
pub(crate) mod sticks;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod typed;
