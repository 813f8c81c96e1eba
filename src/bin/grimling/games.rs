//! Each game's command and flags.

use std::ffi::OsString;

use clap::{Args, Subcommand, ValueEnum, ValueHint};
use grimling::Rules;
use grimling::internal::duel::{DuelFlags, Side};
use grimling::internal::haunt::{Difficulty, HauntFlags};
use grimling::internal::ranch::{RanchFlags, SkirmishFlags};
use grimling::internal::session::Launch;

use crate::failure::Failure;
use crate::position;

#[derive(Subcommand)]
pub enum GameCommand {
    /// Fight the Monster, from level 1 to 10
    #[command(
        after_help = "Examples:\n  grimling duel\n  grimling duel --level 5 --health-ups 1 --first monster"
    )]
    Duel(DuelArgs),
    /// Clear a house of three ghosts and a boss
    #[command(
        after_help = "Examples:\n  grimling haunt\n  grimling haunt --difficulty hard --name Wren"
    )]
    Haunt {
        /// How haunted the house is
        #[arg(long, ignore_case = true)]
        difficulty: Option<DifficultyArg>,
        /// The hunter's name
        #[arg(long)]
        name: Option<String>,
    },
    /// Catch, raise and breed monsters, up to the summit
    #[command(after_help = "Examples:\n  grimling ranch\n  grimling ranch --name Wren")]
    Ranch {
        /// The keeper's name
        #[arg(long)]
        name: Option<String>,
    },
    /// Play one ranch fight, from a shared code or a TOML file
    #[command(
        after_help = "Type share in any ranch fight for its code.\n\nExamples:\n  grimling battle examples/positions/toll.toml\n  grimling battle fight.toml --seed 7 --plain"
    )]
    Battle {
        /// A code, whole or in pieces, or a file
        #[arg(required = true, value_hint = ValueHint::FilePath)]
        position: Vec<OsString>,
    },
}

impl GameCommand {
    pub fn launch(self, rules: &Rules) -> Result<Launch, Failure> {
        Ok(match self {
            Self::Duel(flags) => Launch::duel(flags.into()),
            Self::Haunt { difficulty, name } => {
                Launch::haunt(HauntFlags { difficulty: difficulty.map(Into::into), name })
            }
            Self::Ranch { name } => Launch::ranch(RanchFlags { name }),
            Self::Battle { position } => {
                let code = position::read(&position, rules.ranch())?.to_code(rules.ranch());
                Launch::battle(SkirmishFlags { code })
            }
        })
    }
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct DuelArgs {
    /// The duel's level to start at
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// How many of the skipped level-ups go to health; the rest go to attack
    #[arg(long, value_name = "K")]
    health_ups: Option<u32>,
    /// Who hits first in the duel
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    first: Option<First>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum First {
    Player,
    Monster,
}

impl From<DuelArgs> for DuelFlags {
    fn from(DuelArgs { level, health_ups, first }: DuelArgs) -> Self {
        let first =
            first.map(|first| if first == First::Player { Side::Player } else { Side::Monster });
        Self { level, health_ups, first }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DifficultyArg {
    Easy,
    Medium,
    Hard,
}

impl From<DifficultyArg> for Difficulty {
    fn from(difficulty: DifficultyArg) -> Self {
        Self::ALL[difficulty as usize]
    }
}
