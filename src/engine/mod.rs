//! What every game is made of: dice, a step function, prompts, events and a dialogue.

pub mod cache;
pub mod chance;
pub mod day;
pub mod decimal;
pub mod dialogue;
pub mod dice;
pub mod event;
pub mod figures;
pub mod findings;
pub mod game;
pub mod holdings;
pub mod ledger;
#[cfg(test)]
pub mod loaded;
pub mod menu;
pub mod preview;
pub mod prompt;
pub mod records;
pub mod rolls;
pub mod section;
pub mod side;
pub mod sorting;
pub mod term;
pub mod text;
pub mod wordless;
