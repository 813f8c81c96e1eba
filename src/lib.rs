//! Three monster games on one deterministic engine, and a lab that solves the code that is played.

mod engine;
mod games;
mod lab;
mod rulebook;

pub use engine::chance::Chance;
pub use engine::dice::{Dice, SeededDice};
pub use engine::game::{Game, Outcome};
pub use rulebook::{Rules, RulesError};
