//! The screens of an online table. The table itself is the crate `table`; `docs/tables.md` has
//! the protocol.
#![cfg(target_arch = "wasm32")]

mod line;
mod notes;
mod screens;
mod visit;
mod words;
