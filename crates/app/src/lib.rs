//! The first download: the home screen and the game.
