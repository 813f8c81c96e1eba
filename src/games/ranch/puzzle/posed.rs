//! A puzzle as it was set, whole, so that saves and recordings do not depend on today's pack.

use serde::{Deserialize, Serialize};

use super::check::decoded;
use super::mistakes::Mistake;
use super::pack::{Idea, Lesson, Puzzle};
use super::prover::{Prover, turns_to_win};
use crate::engine::day::Day;
use crate::engine::text::count;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Goal, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Posed {
    pub origin: Origin,
    /// From 1, in the pack or among the player's mistakes.
    pub number: usize,
    pub of: usize,
    /// The date whose daily puzzle it was opened as.
    pub day: Option<Day>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Pack(#[serde(with = "as_line")] Puzzle),
    Own(Mistake),
}

impl Posed {
    pub fn in_pack(pack: &[Puzzle], place: usize) -> Option<Self> {
        let origin = Origin::Pack(pack.get(place)?.clone());
        Some(Self { origin, number: place + 1, of: pack.len(), day: None })
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Origin::Pack(puzzle) = &self.origin { Some(puzzle) } else { None }
    }

    pub fn id(&self) -> String {
        match &self.origin {
            Origin::Pack(puzzle) => puzzle.id.clone(),
            Origin::Own(mistake) => mistake.id(),
        }
    }

    pub fn code(&self) -> &str {
        match &self.origin {
            Origin::Pack(Puzzle { code, .. }) | Origin::Own(Mistake { code, .. }) => code,
        }
    }

    pub fn turns(&self) -> u16 {
        match self.origin {
            Origin::Pack(Puzzle { turns, .. }) | Origin::Own(Mistake { turns, .. }) => turns,
        }
    }

    /// What its win takes under these rules, which may not be those that a file was made for.
    pub(super) fn proved_turns(&self, prover: &dyn Prover, rules: &RanchRules) -> Option<u16> {
        turns_to_win(&prover.play_out(&self.position(rules).ok()?, None, rules))
    }

    pub(super) fn taking(mut self, turns: Option<u16>) -> Self {
        if let (Origin::Pack(puzzle), Some(turns)) = (&mut self.origin, turns) {
            puzzle.turns = turns;
        }
        self
    }

    pub fn grade(&self) -> Option<u8> {
        self.puzzle().map(|puzzle| puzzle.grade)
    }

    pub fn idea(&self) -> Option<Idea> {
        self.puzzle().map(|puzzle| puzzle.idea)
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.puzzle()?.lesson.as_ref()
    }

    pub fn position(&self, rules: &RanchRules) -> Result<Position, String> {
        match &self.origin {
            Origin::Pack(puzzle) => decoded(&puzzle.code, rules),
            Origin::Own(mistake) => mistake.position(rules),
        }
    }

    /// "Puzzle 17 of 420, grade 2".
    pub fn title(&self) -> String {
        let Self { number, of, .. } = self;
        match (&self.origin, self.day) {
            (Origin::Own(_), _) => format!("Your mistake {number} of {of}"),
            (Origin::Pack(it), Some(day)) => format!("Daily {day}, grade {}", it.grade),
            (Origin::Pack(it), None) => format!("Puzzle {number} of {of}, grade {}", it.grade),
        }
    }

    /// What is to be found.
    pub fn goal(&self, rules: &RanchRules) -> String {
        let turns = count(self.turns(), "turn");
        match self.position(rules).map(|it| it.battle.goal).unwrap_or_default() {
            Goal::Win => format!("a certain win, in {turns}"),
            Goal::Survive(turns) => format!("a sure way to last {}", count(turns, "turn")),
            Goal::NoFaint => format!("a win with no faint, in {turns}"),
            Goal::Catch => format!("a certain catch, in {turns}"),
        }
    }
}

/// Stores a puzzle as its line of a file, whose reader checks it.
mod as_line {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::super::pack::{self, Puzzle};

    pub fn serialize<S: Serializer>(puzzle: &Puzzle, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(puzzle)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Puzzle, D::Error> {
        let file = pack::write(&[]) + &String::deserialize(from)?;
        let mut puzzles = pack::read(&file).map_err(|error| de::Error::custom(error.cause))?;
        puzzles.pop().ok_or_else(|| de::Error::custom("this is not a puzzle"))
    }
}
