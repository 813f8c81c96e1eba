//! The launches that take more than flags: a file, or a code.

use serde::Deserialize;
use serde_json::Value;

use super::{Given, Launch, Profile, catalogue};
use crate::engine::event::to_json;
use crate::engine::text::{decode, printable};
use crate::games::ranch::puzzle::{PuzzleFlags, pack};
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::rulebook::{Layer, Rules};

/// Several thousand puzzles.
pub const PUZZLES_FILE_LIMIT: usize = 1 << 20;

/// A negative seed stands for the number with the same bits.
pub fn parse_seed(typed: &str) -> Result<u64, String> {
    let seed = typed.parse::<u64>().or_else(|_| typed.parse::<i64>().map(i64::cast_unsigned));
    seed.map_err(|_| "a seed is a whole number that fits in 64 bits".into())
}

impl Launch {
    /// A game of the title menu, with no flags.
    pub fn named(id: &str) -> Option<Self> {
        let game = catalogue::find(id).filter(|game| game.blurb().is_some())?;
        Some(Self::new(game, Value::Null))
    }

    pub fn to_text(&self) -> String {
        to_json((self.game.id(), &self.flags)).to_string()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (id, flags): (String, Value) = serde_json::from_str(text).ok()?;
        Some(Self::new(catalogue::find(&id)?, flags))
    }

    /// What a link to it is, in one line. A friend's run is told of once it has been checked.
    pub fn invitation(&self) -> Option<String> {
        if self.friend.is_some() {
            return None;
        }
        let what = match (self.game.asked_for(&self.flags), &self.flags["number"]) {
            (Some(run), _) => format!("{}: {}", self.game.title(), run.name),
            (None, Value::Number(number)) => format!("puzzle {number}"),
            (None, _) if self.flags["day"].is_string() => "a daily puzzle".into(),
            (None, _) if self.flags["file"].is_string() => "a home-made puzzle".into(),
            (None, _) => self.game.title().into(),
        };
        Some(match SkirmishFlags::deserialize(&self.flags).as_ref().map(SkirmishFlags::rival) {
            Ok(Some(rival)) => format!("{rival} challenges you. Can you beat their team?"),
            Ok(None) => "A friend sends you this fight. Can you win it?".into(),
            Err(_) => format!("A friend sends you {what}."),
        })
    }

    pub fn puzzles_in(name: &str, bytes: &[u8], number: Option<u64>) -> Result<Self, String> {
        let refuse = |cause: &dyn ToString| format!("{}: {}", printable(name), cause.to_string());
        if bytes.len() > PUZZLES_FILE_LIMIT {
            return Err(refuse(&"a file of puzzles is at most 1 MiB"));
        }
        let text = decode(bytes).map_err(|error| refuse(&error))?;
        let of_mod = Layer::file(name, bytes).label().puzzles;
        Ok(Self::of_puzzles(of_mod.unwrap_or_else(|| text.into()), number))
    }

    pub(super) fn of_puzzles(file: String, number: Option<u64>) -> Self {
        Self::puzzle_file(PuzzleFlags { number, file: Some(file), ..Default::default() })
    }

    /// As a file of puzzles does, and a mod may.
    pub fn holds_puzzles(bytes: &[u8]) -> bool {
        let is_header = |line: &str| line.trim_start().starts_with(pack::HEADER);
        decode(bytes).is_ok_and(|text| text.lines().any(is_header))
            || Layer::file("", bytes).label().puzzles.is_some()
    }

    /// Whichever a file holds: puzzles, a position or a code.
    pub fn of_file(
        name: &str,
        bytes: &[u8],
        profile: &Profile,
        rules: &Rules,
    ) -> Result<Self, String> {
        if Self::holds_puzzles(bytes) {
            return Self::puzzles_in(name, bytes, None);
        }
        Self::of_given(Given::from_file(name, bytes, rules.ranch())?, profile, rules)
    }

    pub(super) fn of_given(given: Given, profile: &Profile, rules: &Rules) -> Result<Self, String> {
        given.flags(rules.ranch(), || Ok(profile.ranch_team())).map(Self::battle)
    }
}
