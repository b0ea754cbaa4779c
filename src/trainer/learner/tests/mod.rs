//! The players here are simulated.

mod habits;
mod memory;
mod pace;
mod players;
mod slow_players;
