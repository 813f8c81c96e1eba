//! The ranch's lab: spars, proofs of the battle principles, and bots that measure the campaign.

pub mod bot;
mod husbandry;
pub mod matchups;
pub mod pace;
pub mod principles;
pub mod spar;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;
