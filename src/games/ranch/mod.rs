//! The ranch: monsters that become what they are made to do.

pub mod campaign;
mod damage;
mod decimal;
mod element;
pub mod fight;
mod growth;
mod herd;
mod monster;
mod ratio;
pub mod rules;
mod stats;
#[cfg(test)]
mod tests;
pub mod view;
mod vitals;
mod words;

pub use self::campaign::{Campaign, RanchFlags};
pub use self::damage::Damage;
pub use self::decimal::Decimal;
pub use self::element::Element;
pub use self::herd::Herd;
pub use self::monster::{Monster, MonsterId, RanchError};
pub use self::ratio::{Kind, Ratio, Tree};
pub use self::rules::RanchRules;
pub use self::stats::Stats;
pub use self::view::RanchView;
