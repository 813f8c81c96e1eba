//! The command line, put together from each command's own arguments.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{
    Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint,
    value_parser,
};

use grimling::internal::session::holds_link;

use crate::args::{GLOBAL, Options};
use crate::games::GameCommand;
use crate::lab::LabCommand;
use crate::rules::RulesCommand;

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

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Game(GameCommand),
    /// Play a recording back and verify it
    #[command(
        after_help = "Examples:\n  grimling duel --record fight.jsonl\n  grimling replay fight.jsonl"
    )]
    Replay {
        /// A file written by --record
        file: PathBuf,
    },
    /// Show or check the rules in force, or pack a mod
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

/// Arguments that do not parse get a second reading as something pasted.
fn matches() -> ArgMatches {
    let args: Vec<OsString> = env::args_os().collect();
    command().try_get_matches_from(&args).unwrap_or_else(|error| {
        let matches = as_pasted(&args).and_then(|args| command().try_get_matches_from(args).ok());
        matches.unwrap_or_else(|| error.exit())
    })
}

/// The arguments with the `--` that a chat made a dash put back, or else with `open` before a link
/// that is the first of them, or follows only a game's name.
fn as_pasted(args: &[OsString]) -> Option<Vec<String>> {
    const DASHES: [char; 2] = ['—', '–'];
    let mut args: Vec<String> =
        args.iter().map(|arg| arg.to_str().map(Into::into)).collect::<Option<_>>()?;
    let mut dashed = args.iter_mut().filter(|arg| arg.starts_with(DASHES)).peekable();
    if dashed.peek().is_some() {
        dashed.for_each(|arg| {
            *arg = format!("--{}", arg.trim_start_matches(DASHES).trim_start_matches('-'))
        });
        return Some(args);
    }
    let first = args.get(1)?;
    let place = match command().find_subcommand(first) {
        Some(_) if GameCommand::has_subcommand(first) => 2,
        Some(_) => return None,
        None => 1,
    };
    let words = args[place..].iter().take_while(|arg| !arg.starts_with('-'));
    holds_link(&Vec::from_iter(words.cloned()).join(" ")).then(|| {
        args.splice(1..place, ["open".into()]);
        args
    })
}

/// Reads the arguments, or exits with status 2 and the cause.
pub fn parse() -> Cli {
    let matches = matches();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // Clap's own `requires` does not see a flag on the other side of a subcommand.
    if cli.options.lean && !cli.options.json {
        command().error(ErrorKind::MissingRequiredArgument, "--lean needs --json").exit();
    }
    let Options { rules, settings, .. } = &mut cli.options;
    for level in std::iter::successors(Some(&matches), |level| Some(level.subcommand()?.1)) {
        rules.extend(level.get_many::<PathBuf>("rule_files").into_iter().flatten().cloned());
        settings.extend(level.get_many::<String>("settings").into_iter().flatten().cloned());
    }
    cli
}
