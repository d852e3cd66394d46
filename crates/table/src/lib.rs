//! An online table's messages, and its fair dice.
