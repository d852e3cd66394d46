//! The review and the puzzles.
