//! Jamb as a roguelike: rounds, bosses and the shop.
