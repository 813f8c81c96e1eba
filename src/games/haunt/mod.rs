//! The haunt: a ghost hunter clears a house so that a family can move in.

mod content;
mod ghost;
mod house;
mod hunt;
mod narration;
mod position;
mod prompts;
mod rules;
mod story;
#[cfg(test)]
mod tests;
mod validate;
mod view;

pub use self::ghost::{BossGhost, Ghost, Haunting, RegularGhost};
pub use self::house::House;
pub use self::hunt::Haunt;
pub use self::position::{Hunt, Move, Place};
pub use self::rules::{Difficulty, HauntRules};
pub use self::story::{HauntFlags, Story};
pub use self::view::{BossView, HauntView, HuntView, RoomView, clock};
