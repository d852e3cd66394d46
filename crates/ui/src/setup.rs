//! Choosing the rules and the players of a game.

#[cfg(target_arch = "wasm32")]
mod chooser;
#[cfg(target_arch = "wasm32")]
pub mod names;
#[cfg(target_arch = "wasm32")]
mod players;
mod seat;

#[cfg(target_arch = "wasm32")]
pub use chooser::{RulesChooser, describe, rules_line};
#[cfg(target_arch = "wasm32")]
pub use players::{PlayersEditor, seated_names};
pub use seat::{Seat, distinct, tidy};
