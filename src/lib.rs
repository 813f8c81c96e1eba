//! Three monster games on one deterministic engine, and a lab that solves the code that is played.
//!
//! - [`Game`] and [`Dice`] are the engine. Implement the first, and the [`lab`] gives your game's
//!   exact odds and simulates it.
//! - [`Rules`] are the numbers and content of the three games.
//! - [`ranch`] raises, breeds and weighs up the ranch's monsters.
//!
//! Some types here implement traits of `serde` and `schemars`. That is for the program's own files,
//! and is not part of the API: rules are checked only when they come from [`Rules`].

mod engine;
mod games;
#[doc(hidden)]
pub mod internal;
pub mod lab;
pub mod ranch;
mod rulebook;
mod session;
mod stage;
mod tab;
mod terminal;

pub use engine::chance::Chance;
pub use engine::dice::{Dice, SeededDice};
pub use engine::game::{Game, Outcome};
pub use rulebook::{Rules, RulesError};

/// The ghosts of the haunt.
pub mod haunt {
    pub use crate::games::haunt::{BossGhost, Ghost, Haunting, RegularGhost};
}
