//! The ranch's monsters: elements, damage, growth, evolution and breeding.
//!
//! Take the rules from [`Rules::ranch`](crate::Rules::ranch), raise a [`Monster`], weigh its blows
//! with [`Damage`], and breed it in a [`Herd`].

/// The name that it was first released under.
#[doc(hidden)]
pub use crate::games::ranch::Association as Tree;
pub use crate::games::ranch::{
    Association, Damage, Element, Herd, Kind, Monster, MonsterId, RanchError, RanchRules, Ratio,
};
