//! The duel: a Player against a Monster, over a career of levels.

mod bout;
mod career;
mod fight;
mod fighter;
mod narration;
mod prompts;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use self::bout::{Bout, Ending};
pub use self::career::{Career, DuelFlags, Stage};
pub use self::fight::{Duel, Fight, Setup, Side};
pub use self::fighter::{Attack, AttackIndex, Build, Fighter};
pub use self::rules::{DuelRules, NORMAL};
pub use self::view::{DuelView, FighterView};
