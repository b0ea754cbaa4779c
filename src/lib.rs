//! Zanku, a Riichi Mahjong scoring drill.
//!
//! The library offers the drill's engine: build a hand with [`mahjong`] and price it with [`scoring`].

// The command uses only part of what it shares with the app, so unused code is looked for in the app's build.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod hands;
mod language;
pub mod mahjong;
mod named;
pub mod scoring;
#[cfg(feature = "app")]
mod split;
mod text;
#[cfg(feature = "app")]
mod trainer;
#[cfg(feature = "app")]
mod ui;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "oracle-support")]
#[doc(hidden)]
pub use trainer::oracle_support;
#[cfg(feature = "prerender")]
#[doc(hidden)]
pub use ui::prerender::first_screens;
