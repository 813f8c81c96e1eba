//! The ranch's monsters: elements, damage, growth, evolution and breeding.
//!
//! Take the rules from [`Rules::ranch`](crate::Rules::ranch), raise a [`Monster`], weigh its blows
//! with [`Damage`], and breed it in a [`Herd`].

pub use crate::games::ranch::{
    Damage, Element, Herd, Kind, Monster, MonsterId, RanchError, RanchRules, Ratio, Tree,
};
