//! The haunt: a ghost hunter clears a house so that a family can move in.

mod content;
mod ghost;
mod hunt;
mod narration;
mod prompts;
mod rules;
mod saved;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod validate;
mod view;

pub use self::ghost::{BossGhost, Ghost, Haunting, RegularGhost};
pub use self::hunt::{Exchange, Haunt};
pub use self::narration::HauntFact;
pub use self::rules::{Difficulty, HauntRules};
pub use self::saved::SavedHaunt;
pub use self::state::{Move, Place, State};
pub use self::story::{HauntFlags, Story};
pub use self::view::{BossView, HauntView, HuntView, RoomView, clock};
