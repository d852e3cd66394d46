//! How a game came out: the standings, and where a player's points came from.

mod sources;
#[cfg(target_arch = "wasm32")]
mod views;

pub use sources::{Share, Source, sources};
#[cfg(target_arch = "wasm32")]
pub use views::{Breakdown, Standings, verdict};
