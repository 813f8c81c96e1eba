//! The haunt: a ghost hunter clears a house so that a family can move in.

mod book;
mod boss_view;
mod content;
mod forecast;
mod ghost;
mod hunt;
mod keepsake;
mod lair;
mod lair_narration;
#[cfg(test)]
mod lair_tests;
mod narration;
mod prompts;
mod restore;
mod rules;
mod saved;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod validate;
mod view;
mod words;

pub use self::book::BookView;
pub use self::boss_view::{BossView, KeepsakeView};
pub use self::ghost::{BossGhost, Ghost, Haunting, RegularGhost};
pub use self::hunt::Haunt;
#[cfg(test)]
pub use self::hunt::HuntEvent;
pub use self::narration::HauntFact;
pub use self::rules::{Difficulty, HauntRules};
pub use self::saved::SavedHaunt;
pub use self::state::{Move, Place, State};
pub use self::story::{HauntFlags, Story};
pub use self::view::{GhostView, HauntView, HuntView, RoomView, clock};
