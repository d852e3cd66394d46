//! The screens of an online table.
