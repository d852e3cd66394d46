//! The rules of Jamb (Yamb), house rules included.
