//! The `puzzle` command's arguments.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use grimling::internal::Day;
use grimling::internal::ranch::PuzzleFlags;
use grimling::internal::session::{Launch, PUZZLES_FILE_LIMIT};

use crate::failure::Failure;
use crate::files;
use crate::games::today;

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
            let bytes = files::read_up_to(&path, PUZZLES_FILE_LIMIT)
                .map_err(|error| Failure::file("read", &path, &error))?;
            let name = path.to_string_lossy();
            return Launch::puzzles_in(&name, &bytes, number).map_err(Failure::Refused);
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
