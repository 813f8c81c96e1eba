//! The `puzzle` command's arguments.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use grimling::internal::Day;
use grimling::internal::ranch::PuzzleFlags;
use grimling::internal::session::{Launch, PUZZLES_FILE_LIMIT};

use crate::failure::Failure;
use crate::files;
use crate::games::{ModArg, today};

#[derive(Args)]
pub struct PuzzleArgs {
    /// Which one, by number or link; without it, the one left half-done or the first unsolved
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["daily", "day"])]
    number: Vec<String>,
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
    #[command(flatten)]
    pub under: ModArg,
}

impl PuzzleArgs {
    /// What stands in place of the number, if it is no plain one.
    pub fn pasted(&self) -> Option<String> {
        let is_worded = |text: &String| text.contains(|c: char| !c.is_ascii_digit() && c != '-');
        Some(self.number.join(" ")).filter(|text| is_worded(text) && self.file.is_none())
    }

    fn number(&self) -> Result<Option<u64>, Failure> {
        let number = (!self.number.is_empty()).then(|| self.number.join(" ").parse());
        let cause = "there is no such puzzle; they have whole numbers, from 1";
        number.transpose().map_err(|_| Failure::Refused(cause.into()))
    }

    pub fn launch(self) -> Result<Launch, Failure> {
        let number = self.number()?;
        let Self { daily, day, mistakes, file, .. } = self;
        if let Some(path) = file {
            let bytes = files::read_up_to(&path, PUZZLES_FILE_LIMIT)?;
            let name = path.to_string_lossy();
            return Launch::puzzles_in(&name, &bytes, number).map_err(Failure::Refused);
        }
        let day = if daily { Some(today()?) } else { day };
        Ok(Launch::puzzle(PuzzleFlags { number, day, mistakes, ..Default::default() }))
    }
}
