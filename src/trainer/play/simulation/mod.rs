//! Simulated players, who go through the real plan, lessons and store.

mod learner;
mod phone;
mod placement;
mod today;
mod week;
