//! The ranch: monsters that become what they are made to do.

pub mod battle;
pub mod campaign;
pub mod climb;
mod element;
mod events;
pub mod explain;
pub mod monster;
pub mod position;
pub mod puzzle;
mod ratio;
pub mod rules;
pub mod skirmish;
#[cfg(test)]
pub mod tests;
pub mod words;

pub use self::campaign::view::{self, RanchView};
pub use self::campaign::{Campaign, RanchFlags};
pub use self::element::Element;
pub use self::monster::{Damage, Herd, Monster, MonsterId, RanchError};
pub use self::ratio::{Kind, Ratio, Tree};
pub use self::rules::RanchRules;
pub use crate::engine::decimal::Decimal;
