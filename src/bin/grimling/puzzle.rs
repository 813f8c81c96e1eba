//! The `puzzle` command's arguments.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use grimling::internal::Day;
use grimling::internal::ranch::PuzzleFlags;
use grimling::internal::rulebook::decode;
use grimling::internal::session::Launch;

use crate::failure::{Failure, shown};
use crate::files;
use crate::games::today;

/// Several thousand puzzles.
const FILE_LIMIT: usize = 1 << 20;

#[derive(Args, Default)]
pub struct PuzzleArgs {
    /// Which one; without it, the one left half-done or the first unsolved
    #[arg(allow_negative_numbers = true, value_parser = parse_number, conflicts_with_all = ["daily", "day"])]
    number: Option<u64>,
    /// Today's puzzle (in UTC), which is the same for everyone
    #[arg(long, conflicts_with = "day")]
    daily: bool,
    /// The daily puzzle of another date
    #[arg(long, value_name = "YYYY-MM-DD")]
    day: Option<Day>,
    /// List the certain wins that you let go at the ranch or on the climb
    #[arg(long, conflicts_with_all = ["number", "daily", "day"])]
    mistakes: bool,
    /// Play a file from `lab puzzles`, under the rules in force; nothing is saved
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["daily", "day", "mistakes"])]
    file: Option<PathBuf>,
}

impl PuzzleArgs {
    pub fn launch(self) -> Result<Launch, Failure> {
        let Self { number, daily, day, mistakes, file } = self;
        if let Some(path) = file {
            let file = Some(read(&path)?);
            return Ok(Launch::puzzle_file(PuzzleFlags { number, file, ..Default::default() }));
        }
        let day = if daily { Some(today()?) } else { day };
        Ok(Launch::puzzle(PuzzleFlags {
            number,
            day,
            mistakes,
            today: today().ok(),
            ..Default::default()
        }))
    }
}

fn parse_number(typed: &str) -> Result<u64, &'static str> {
    typed.parse().map_err(|_| "there is no such puzzle; they have whole numbers, from 1")
}

fn read(path: &Path) -> Result<String, Failure> {
    let bytes =
        files::read_up_to(path, FILE_LIMIT).map_err(|error| Failure::file("read", path, &error))?;
    let refuse = |cause: String| Failure::Refused(format!("{}: {cause}", shown(path)));
    if bytes.len() > FILE_LIMIT {
        return Err(refuse("a file of puzzles is at most 1 MiB".into()));
    }
    decode(&bytes).map(Into::into).map_err(|error| refuse(error.to_string()))
}
