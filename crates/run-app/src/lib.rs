//! The roguelike's screens.
