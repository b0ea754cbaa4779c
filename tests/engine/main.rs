//! The engine from outside: through the library's public types and through `zanku score --json`.

mod cases;
mod command;
mod damaged_input;
mod impossible;
mod rules;
mod typed_hand;
