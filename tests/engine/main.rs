//! The engine from outside: through the library's public types and through `zanku score --json`.

#![cfg(not(target_arch = "wasm32"))]

mod as_written;
mod cases;
mod command;
mod damaged_input;
mod impossible;
mod layers;
mod overtake;
mod rules;
mod three_players;
mod typed_hand;
