//! Serves the app and its online tables.
