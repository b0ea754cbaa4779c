//! Zanku, a Riichi Mahjong scoring drill.
//!
//! The library offers the drill's engine: build a hand with [`mahjong`] and price it with [`scoring`].

// The browser app uses all of the private modules, so it is the wasm build that finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod bits;
mod calculator;
mod coach;
mod drill;
mod explain;
mod links;
pub mod mahjong;
mod named;
mod questions;
mod saved;
pub mod scoring;
mod settings;
mod slips;
mod store;
#[cfg(test)]
mod testing;
mod text;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[cfg(target_arch = "wasm32")]
mod ui;
