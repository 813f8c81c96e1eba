//! The ways of playing that `--policy` names. Each game has some of them.

use serde::Serialize;

use crate::engine::menu::Menu;
use crate::engine::prompt::{BACK, Choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    /// Best play where that can be worked out. In the ranch and on the climb, it plans.
    Best,
    Random,
    /// Only the duel's normal attack.
    Normal,
    Basic,
    NoBreeding,
    Flail,
    Greedy,
    /// The climb's greedy bot, except that it shields a big shown blow.
    Turtle,
    /// The climb's planning bot, except that it takes no fight that it can avoid.
    Shirker,
    Solver,
    /// The climb's planning bot, with the hints for all but its fights.
    Advised,
}

impl Bot {
    /// As it plays the ranch or the climb.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Best => "the planning bot",
            Self::Normal | Self::Basic => "the bot that uses only basic attacks",
            Self::NoBreeding => "the bot that never breeds",
            Self::Random => "the random bot",
            Self::Flail => "the bot that attacks at random",
            Self::Greedy => "the bot that picks the biggest number",
            Self::Turtle => {
                "the bot that shields a big blow, and otherwise picks the biggest number"
            }
            Self::Shirker => "the planning bot that avoids every fight it can",
            Self::Solver => "the bot that follows the hints",
            Self::Advised => "the planning bot that follows the hints between fights",
        }
    }
}

/// The option that is the wanted command, or else a door to it, or else the way back.
pub fn route<'m, Command: PartialEq>(
    menu: &'m Menu<Command>,
    wanted: &Command,
    is_door: impl Fn(&Command) -> bool,
) -> Option<(&'m Choice, &'m Command)> {
    (menu.options().find(|(_, command)| *command == wanted))
        .or_else(|| menu.options().find(|(choice, command)| choice.id != BACK && is_door(command)))
        .or_else(|| menu.options().find(|(choice, _)| choice.id == BACK))
}
