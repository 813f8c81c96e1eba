//! The duel: a Player against a Monster, over a career of levels.

mod career;
mod fight;
mod fighter;
mod narration;
mod prompts;
mod rules;
mod saved;
#[cfg(test)]
mod tests;
mod view;

pub use self::career::{Career, DuelFlags, Stage};
pub use self::fight::{Duel, Setup, Side, State};
pub use self::fighter::{Attack, AttackIndex, Build, Fighter};
pub use self::narration::DuelFact;
pub use self::rules::{DuelRules, NORMAL};
pub use self::saved::{Ending, SavedDuel};
pub use self::view::{DuelView, FighterView};
