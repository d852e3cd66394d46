//! The review of a game, and the puzzles that its mistakes become.

#[cfg(any(test, target_arch = "wasm32"))]
mod memory;
#[cfg(target_arch = "wasm32")]
mod screens;
