//! The launches that take more than flags: a file, or a code.

use super::{Given, Launch, Profile};
use crate::engine::text::{decode, printable};
use crate::games::ranch::puzzle::{PuzzleFlags, pack};
use crate::rulebook::Rules;

/// Several thousand puzzles.
pub const PUZZLES_FILE_LIMIT: usize = 1 << 20;

/// A negative seed stands for the number with the same bits.
pub fn parse_seed(typed: &str) -> Result<u64, String> {
    let seed = typed.parse::<u64>().or_else(|_| typed.parse::<i64>().map(i64::cast_unsigned));
    seed.map_err(|_| "a seed is a whole number that fits in 64 bits".into())
}

impl Launch {
    pub fn puzzles_in(name: &str, bytes: &[u8], number: Option<u64>) -> Result<Self, String> {
        let refuse = |cause: &dyn ToString| format!("{}: {}", printable(name), cause.to_string());
        if bytes.len() > PUZZLES_FILE_LIMIT {
            return Err(refuse(&"a file of puzzles is at most 1 MiB"));
        }
        let file = Some(decode(bytes).map_err(|error| refuse(&error))?.into());
        Ok(Self::puzzle_file(PuzzleFlags { number, file, ..Default::default() }))
    }

    /// Whichever a file holds: puzzles, a position or a code.
    pub fn of_file(
        name: &str,
        bytes: &[u8],
        profile: &Profile,
        rules: &Rules,
    ) -> Result<Self, String> {
        let is_header = |line: &str| line.trim_start().starts_with(pack::HEADER);
        if decode(bytes).is_ok_and(|text| text.lines().any(is_header)) {
            return Self::puzzles_in(name, bytes, None);
        }
        Self::of_given(Given::from_file(name, bytes, rules.ranch())?, profile, rules)
    }

    pub(super) fn of_given(given: Given, profile: &Profile, rules: &Rules) -> Result<Self, String> {
        given.flags(rules.ranch(), || Ok(profile.ranch_team())).map(Self::battle)
    }
}
