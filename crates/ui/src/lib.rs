//! What the screens share: dice, sheet, theme, languages, storage.
pub mod outcome;
pub mod qr;
pub mod setup;
pub mod store;
pub mod tags;
pub mod text;

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(target_arch = "wasm32")]
mod host;
#[cfg(target_arch = "wasm32")]
mod js;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod module;
#[cfg(target_arch = "wasm32")]
pub mod route;
#[cfg(target_arch = "wasm32")]
pub mod settings;
#[cfg(target_arch = "wasm32")]
pub mod tables;

mod tray;
pub use tray::Tray;

#[cfg(target_arch = "wasm32")]
mod board;
#[cfg(target_arch = "wasm32")]
mod chart;
#[cfg(target_arch = "wasm32")]
mod controls;
#[cfg(target_arch = "wasm32")]
mod dialog;
#[cfg(target_arch = "wasm32")]
mod dice;
#[cfg(target_arch = "wasm32")]
mod double_tap;
#[cfg(target_arch = "wasm32")]
pub mod icon;
#[cfg(target_arch = "wasm32")]
pub mod joy;
#[cfg(target_arch = "wasm32")]
mod notice;
#[cfg(target_arch = "wasm32")]
mod quick_tap;
#[cfg(target_arch = "wasm32")]
mod sheet;
#[cfg(target_arch = "wasm32")]
pub mod sound;
#[cfg(target_arch = "wasm32")]
pub mod words;

#[cfg(target_arch = "wasm32")]
pub use {
    board::{Act, Board, Marks, Play},
    chart::{Chart, Series},
    controls::{Choice, Field, IconButton, LinkRow, Page, Progress, Stepper, Switch},
    dialog::{Dialog, confirm},
    dice::{DiceTray, RollButton, SmallDice, SmallDie, TUMBLE_MS},
    icon::Icon,
    notice::{speak, toast},
    sheet::{
        CardSheets, CellState, CellView, ColumnSymbol, ColumnView, PadThumb, RowSymbol, Sheet,
        SheetView, SumsView,
    },
};

#[cfg(target_arch = "wasm32")]
pub mod house;
#[cfg(target_arch = "wasm32")]
pub mod picker;

#[cfg(target_arch = "wasm32")]
pub mod coach;

#[cfg(target_arch = "wasm32")]
mod adviser;
#[cfg(target_arch = "wasm32")]
pub use adviser::{AdvicePanel, Adviser, AskDialog, advised_chip, warn_if_bad};

#[cfg(target_arch = "wasm32")]
mod afresh;
#[cfg(target_arch = "wasm32")]
pub use afresh::afresh;
