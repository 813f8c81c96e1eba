//! What counts as winning a battle. The round goes by it, so every search and proof does too.

use serde::{Deserialize, Serialize};

use super::{Action, Battle, Ending, Side, State};
use crate::engine::text::count;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Felling every foe, or catching one.
    #[default]
    Win,
    /// Having anybody standing after so many more turns. Winning sooner does too.
    Survive(u8),
    /// Winning before any of the team faints.
    NoFaint,
    /// Catching a foe, so that felling the last one fails.
    Catch,
}

impl Goal {
    pub fn is_win(&self) -> bool {
        *self == Self::Win
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Survive(_) => "survive",
            Self::NoFaint => "no_faint",
            Self::Catch => "catch",
        }
    }

    /// As an order, unless it goes without saying.
    pub fn order(self) -> Option<String> {
        match self {
            Self::Win => None,
            Self::Survive(turns) => Some(format!("Survive {}", count(turns, "turn"))),
            Self::NoFaint => Some("Win with nobody fainting".into()),
            Self::Catch => Some("Catch it".into()),
        }
    }

    /// Why a battle was lost.
    pub fn failure(self) -> &'static str {
        match self {
            Self::Win | Self::Survive(_) => "Your whole team is down.",
            Self::NoFaint => "One of yours has fainted.",
            Self::Catch => "The fight is over, and you have caught nothing.",
        }
    }
}

impl Battle<'_> {
    /// How a round that has been played ends the battle, if it does.
    #[inline]
    pub(super) fn ending(&self, state: &mut State, action: Action) -> Option<Ending> {
        let winner = match (self.goal, state.winner()) {
            (Goal::Win, winner) => winner,
            (Goal::Catch, winner) => winner.and(Some(Side::Foe)),
            (Goal::NoFaint, _) if !state.is_standing(state.front(Side::Player)) => Some(Side::Foe),
            (Goal::NoFaint, winner) => winner,
            (Goal::Survive(_), winner) => {
                let is_free = matches!(action, Action::Replace(_));
                state.turns_left = state.turns_left.saturating_sub((!is_free).into());
                winner.or((state.turns_left == 0).then_some(Side::Player))
            }
        };
        Some(if winner? == Side::Player { Ending::Won } else { Ending::Lost })
    }
}
