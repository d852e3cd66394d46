//! A Jamb player that solves the turn exactly over a learned value.
