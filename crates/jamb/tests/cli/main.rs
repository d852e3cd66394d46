//! The commands, run as a user runs them.

mod cases;
mod command;
mod engine;
mod files;
mod sim_run;
