//! Zanku, a Riichi Mahjong scoring drill.

#[cfg(target_arch = "wasm32")]
mod ui;
