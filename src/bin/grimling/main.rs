//! The `grimling` program: arguments, files and front ends.

mod args;
mod cli;
mod destination;
mod failure;
mod files;
mod games;
mod host;
mod input;
mod json;
mod lab;
mod lean;
mod line;
mod manual;
mod mods;
mod output;
mod play;
mod position;
mod profiles;
mod puzzle;
mod recorder;
mod rules;
mod screen;
mod store;

use std::io::{self, Write};
use std::process::ExitCode;

use self::cli::{Cli, Command};
use self::failure::Failure;

fn main() -> ExitCode {
    #[cfg(unix)]
    failure::outlive_file_size_limit();
    match run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(Cli { command, options }: Cli) -> Result<(), Failure> {
    let Some(command) = command else { return play::run(None, &options) };
    match command {
        Command::Game(game) => play::run(Some(game), &options),
        Command::Replay { file } => play::replay(&file, &options),
        Command::Rules(command) => rules::run(command, options),
        Command::Lab(command) => lab::run(command, &options),
        Command::Profiles => profiles::list(&options),
        Command::Completions { shell } => {
            // Into memory first, because the generator panics on a closed pipe.
            let (mut command, mut script) = (cli::command_to_complete(), Vec::new());
            clap_complete::generate(shell, &mut command, "grimling", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Command::Man => Ok(manual::write(&mut io::stdout().lock())?),
    }
}
