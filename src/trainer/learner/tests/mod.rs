//! The players here are simulated.

mod habits;
mod memory;
mod players;
