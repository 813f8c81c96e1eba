//! The ranch's lab: spars, proofs of the battle principles, and bots that measure the campaign.

pub mod advice;
pub mod ambition;
pub mod bot;
pub mod crowd;
pub mod evolution;
pub(crate) mod husbandry;
pub mod matchups;
pub(super) mod moveset;
pub mod pace;
pub mod principles;
mod reach;
pub mod sample;
pub mod search;
#[cfg(test)]
mod soak_tests;
pub mod spar;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;
