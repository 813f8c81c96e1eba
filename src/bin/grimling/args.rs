//! The command line.

use std::path::PathBuf;

use clap::{
    Arg, ArgAction, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand,
    ValueEnum, ValueHint, value_parser,
};
use grimling::internal::duel::{DuelFlags, Side};
use grimling::internal::haunt::Difficulty;

use crate::failure::Failure;
use crate::lab::LabCommand;
use crate::profiles;

pub const GLOBAL: &str = "Options for every command";

/// Three monster games for the terminal, with a lab that knows your exact odds.
///
/// Without a command, it opens the title menu. Games are saved after every answer.
#[derive(Parser)]
#[command(name = "grimling", bin_name = "grimling", version, max_term_width = 100)]
#[command(
    after_help = "Examples:\n  grimling\n  grimling duel --level 5\n  grimling lab odds duel --level 7"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
#[command(next_help_heading = GLOBAL)]
pub struct Options {
    /// Play a line at a time, not full screen
    #[arg(long, global = true)]
    pub plain: bool,
    /// Draw the full screen in ASCII only; or set GRIMLING_ASCII=1
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Turn the full screen's animations off; or set GRIMLING_NO_ANIMATION=1
    #[arg(long, global = true)]
    pub no_animation: bool,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Any 64-bit number; the same seed, rules and answers give the same game
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<u64>,
    /// The saved profile to use
    #[arg(long, global = true, value_name = "NAME", default_value = "default", value_parser = profiles::parse_name)]
    pub profile: String,
    /// Read and write no profile
    #[arg(long, global = true)]
    pub no_save: bool,
    /// Write a recording for `replay`
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[arg(skip)]
    pub rules: Vec<PathBuf>,
    #[arg(skip)]
    pub settings: Vec<String>,
}

impl Options {
    /// The seed given, or else a random one.
    pub fn seed(&self) -> Result<u64, Failure> {
        self.seed.map_or_else(getrandom::u64, Ok).map_err(|error| {
            Failure::Failed(format!("cannot pick a seed ({error}); give one with --seed"))
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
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
    /// Play a recording back and verify it
    #[command(
        after_help = "Examples:\n  grimling duel --record fight.jsonl\n  grimling replay fight.jsonl"
    )]
    Replay {
        /// A file written by --record
        file: PathBuf,
    },
    /// Show or check the rules in force
    #[command(
        subcommand,
        after_help = "Examples:\n  grimling rules show\n  grimling rules check my-mod.toml"
    )]
    Rules(RulesCommand),
    /// Study the games: odds, simulations and checks
    #[command(subcommand, after_help = "Examples:\n  grimling lab check")]
    Lab(LabCommand),
    /// List the saved profiles
    #[command(after_help = "Examples:\n  grimling profiles")]
    Profiles,
    /// Print a completion script for a shell
    #[command(
        after_help = "Examples:\n  grimling completions fish > ~/.config/fish/completions/grimling.fish"
    )]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Examples:\n  grimling man > grimling.1")]
    Man,
}

#[derive(Subcommand)]
pub enum RulesCommand {
    /// Print the rules in force, as TOML
    #[command(after_help = "Examples:\n  grimling rules show --set duel.player.health=40")]
    Show,
    /// Print the JSON Schema of a rules file, for editors
    #[command(after_help = "Examples:\n  grimling rules schema > grimling.schema.json")]
    Schema,
    /// Report all that is wrong with the rules
    #[command(after_help = "Examples:\n  grimling rules check my-mod.toml")]
    Check {
        /// More rules files, as with --rules
        files: Vec<PathBuf>,
    },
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

fn parse_seed(typed: &str) -> Result<u64, String> {
    let seed = typed.parse::<u64>().or_else(|_| typed.parse::<i64>().map(i64::cast_unsigned));
    seed.map_err(|_| "a seed is a whole number that fits in 64 bits".into())
}

pub fn command() -> clap::Command {
    with_rule_options(Cli::command())
}

/// The same for completion scripts, which offer file names for any value unless told not to.
pub fn command_to_complete() -> clap::Command {
    fn with_hints(command: clap::Command) -> clap::Command {
        let hinted = |arg: Arg| match arg.get_value_hint() {
            ValueHint::Unknown if arg.get_action().takes_values() => {
                arg.value_hint(ValueHint::Other)
            }
            _ => arg,
        };
        command.mut_args(hinted).mut_subcommands(with_hints)
    }
    with_hints(command())
}

/// Gives every command its own `--rules` and `--set`. As clap's global options, those after a
/// subcommand would replace those before it.
fn with_rule_options(command: clap::Command) -> clap::Command {
    let repeated = |id: &'static str, long: &'static str| {
        Arg::new(id).long(long).action(ArgAction::Append).help_heading(GLOBAL)
    };
    let rules =
        repeated("rule_files", "rules").value_name("FILE").value_parser(value_parser!(PathBuf));
    let set = repeated("settings", "set").value_name("KEY=VALUE");
    command
        .arg(rules.help("Lay a TOML file over the built-in rules; may be repeated"))
        .arg(set.help("Change one rule, after --rules; may be repeated"))
        .mut_subcommands(with_rule_options)
}

/// Reads the arguments, or exits with status 2 and the cause.
pub fn parse() -> Cli {
    let matches = command().get_matches();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    for level in
        std::iter::successors(Some(&matches), |level: &&ArgMatches| Some(level.subcommand()?.1))
    {
        cli.options
            .rules
            .extend(level.get_many::<PathBuf>("rule_files").into_iter().flatten().cloned());
        cli.options
            .settings
            .extend(level.get_many::<String>("settings").into_iter().flatten().cloned());
    }
    cli
}
