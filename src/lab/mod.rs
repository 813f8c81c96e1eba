//! Solves, simulates and checks the code that is played.

pub mod check;
