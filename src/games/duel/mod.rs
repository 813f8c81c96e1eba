//! The duel: a Player against a Monster, over a career of levels, or in the gauntlet.

mod action;
mod attack;
mod career;
#[cfg(test)]
mod extras_tests;
mod fight;
mod fighter;
mod fighter_rules;
mod fighter_view;
mod forecast;
pub mod gauntlet;
mod matchup;
mod narration;
mod pattern;
mod preview;
mod prompts;
mod rules;
mod saved;
#[cfg(test)]
mod tests;
mod view;

pub use self::attack::{Attack, AttackIndex};
pub use self::career::{Career, CareerPhase, DuelFlags};
pub use self::fight::{Duel, DuelEvent, Side, State};
pub use self::fighter::{Build, Fighter};
pub use self::fighter_rules::MOST_ATTACKS;
pub use self::fighter_view::{FighterView, Mark, MarkKind};
pub use self::matchup::{Matchup, Setup};
pub use self::narration::DuelFact;
pub use self::preview::Preview;
pub use self::rules::{DuelRules, NORMAL};
pub use self::saved::{Ending, SavedDuel};
pub use self::view::DuelView;
