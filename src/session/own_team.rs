//! The team that a profile brings to a challenge.

use serde::Deserialize;

use super::Profile;
use crate::games::ranch::Campaign;
use crate::games::ranch::position::Team;

impl Profile {
    /// The saved ranch's team, once it has one.
    pub fn ranch_team(&self) -> Option<Team> {
        Campaign::deserialize(&self.saved("ranch")?.state).ok()?.shared_team()
    }
}
