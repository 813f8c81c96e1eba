//! Positions with one winning idea.

pub mod pack;
