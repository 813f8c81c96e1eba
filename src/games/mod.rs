//! The games, which do not import each other, and what they share.

pub mod duel;
pub mod experience;
pub mod haunt;
pub mod ranch;
