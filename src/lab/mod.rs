//! Solves, simulates and checks the code that is played.

pub(crate) mod check;
pub(crate) mod coach;
