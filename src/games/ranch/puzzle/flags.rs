//! How the puzzles are asked for, and what they are told of the player.

use serde::{Deserialize, Serialize};

use super::logbook::Fought;
use super::pack::{self, Idea, Puzzle};
use super::posed::Posed;
use super::{Logbook, Prover, Sitting, Wanted};
use crate::engine::day::Day;
use crate::engine::dialogue::ensure;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;
use crate::games::ranch::position::Setup;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleFlags {
    pub number: Option<u64>,
    pub day: Option<Day>,
    /// Opens the list of the player's own mistakes.
    pub mistakes: bool,
    /// Stays at a puzzle that was solved last, with its result, and does not open the next.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub as_left: bool,
    /// The text of a file of puzzles, to play in place of the pack.
    pub file: Option<String>,
    /// What the win of the file's opening puzzle takes under the rules in force.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proved_turns: Option<u16>,
    /// It is a flag so that a recording holds it.
    pub briefing: Option<Box<Briefing>>,
}

/// What the profile and the pack held as the sitting began.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Briefing {
    earlier: Sitting,
    fights: Vec<Fought>,
    opening: Option<Posed>,
}

fn read(file: &str, rules: &RanchRules) -> Result<Vec<Puzzle>, String> {
    let puzzles = pack::read(file).map_err(|error| error.to_string())?;
    ensure(!puzzles.is_empty(), "the file holds no puzzle")?;
    for (number, puzzle) in (1_usize..).zip(&puzzles) {
        Position::from_code(&puzzle.code, rules)
            .map_err(|error| format!("puzzle {number}: {error}"))?;
    }
    Ok(puzzles)
}

impl PuzzleFlags {
    /// A file for the tests of all games. Any blow fells anybody, so it holds under any tuning.
    pub fn sample(rules: &RanchRules) -> Self {
        let puzzle = |id: &str, element: &str| {
            let foe = serde_json::json!({ "element": element, "health": 1, "moves": [] });
            let setup = serde_json::json!({
                "turns": 1,
                "team": [{ "health": 1, "moves": ["haymaker", "brace"] }],
                "foes": [foe, foe],
            });
            let setup = Setup::deserialize(&setup).expect("it is a setup");
            let code = setup.build(rules).expect("it fits the built-in rules").to_code(rules);
            Puzzle { id: id.into(), grade: 1, idea: Idea::Timing, turns: 2, code, lesson: None }
        };
        let file = pack::write(&[puzzle("one", "earth"), puzzle("two", "water")]);
        Self { file: Some(file), ..Self::default() }
    }

    /// `earlier` is the saved sitting, and `edition` that of the built-in rules.
    pub(crate) fn brief(&mut self, mut earlier: Sitting, logbook: &Logbook, edition: &str) {
        // A logbook that has been lost counts from 1 again.
        if logbook.latest() < earlier.mistakes.searched_to {
            earlier.mistakes.searched_to = 0;
        }
        let fights = logbook.since(earlier.mistakes.searched_to, edition);
        let opening = earlier.look_up(self.wanted());
        self.briefing = Some(Box::new(Briefing { earlier, fights, opening }));
    }

    /// For a file, in flags that passed their check.
    pub(crate) fn prove_opening(&mut self, prover: &dyn Prover, rules: &RanchRules) {
        self.proved_turns = self.sitting().1.and_then(|posed| posed.proved_turns(prover, rules));
    }

    fn wanted(&self) -> Wanted {
        let number = self.number.map(|it| Wanted::Number(it.try_into().unwrap_or(usize::MAX)));
        number.or(self.day.map(Wanted::Daily)).unwrap_or(Wanted::Unsolved)
    }

    /// The sitting that flags which passed their check begin, and its first puzzle.
    pub(super) fn sitting(&self) -> (Sitting, Option<Posed>) {
        let file = self.file.as_ref().map(|file| pack::read(file).expect("it was checked").into());
        let Some(Briefing { mut earlier, fights, opening }) = self.briefing.clone().map(|it| *it)
        else {
            let sitting = Sitting { file, ..Sitting::default() };
            let opening = sitting.look_up(self.wanted());
            return (sitting, opening.map(|posed| posed.taking(self.proved_turns)));
        };
        earlier.mistakes.unsearched = fights;
        (Sitting { file, ..earlier }, opening)
    }

    pub(super) fn check(&self, rules: &RanchRules) -> Result<(), String> {
        let from_file = self.file.as_ref().map(|file| read(file, rules)).transpose()?;
        if let Some(briefing) = &self.briefing {
            ensure(briefing.fights.len() <= Logbook::MOST, "there are too many fights")?;
            briefing.opening.iter().try_for_each(|posed| posed.position(rules).map(drop))?;
            return briefing.earlier.check(rules);
        }
        let size = from_file.map_or_else(|| pack::built_in().len(), |puzzles| puzzles.len());
        match self.number.filter(|number| !(1..=size as u64).contains(number)) {
            Some(number) => {
                Err(format!("there is no puzzle {number}; the puzzles are 1 to {size}"))
            }
            None => Ok(()),
        }
    }
}
