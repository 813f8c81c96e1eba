//! One go at one puzzle.

use serde::{Deserialize, Serialize};

use super::PuzzleTurn;
use super::posed::Posed;
use super::progress::Effort;
use crate::engine::cache::digest;
use crate::engine::dice::SeededDice;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, BattleMenu, Ending, Position};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub(super) posed: Posed,
    pub stage: Stage,
    /// Never a fight that is over: after its last round, this is still the position before it.
    pub now: Position,
    /// The code of the latest position that is known to be a certain win.
    pub(super) safe: String,
    /// The battle's count of turns when the puzzle began.
    pub(super) first_turn: u32,
    /// The puzzle's own, so that the same moves go the same way for everyone.
    pub(super) dice: SeededDice,
    pub(super) next_nudge: Nudge,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stage {
    Solving(BattleMenu),
    /// `from` is the code of the position in which the move was made.
    Slipped {
        from: String,
        chosen: Action,
    },
    Solved {
        effort: Effort,
        is_repeat: bool,
    },
}

/// Each says more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Nudge {
    Idea,
    Kind,
    Move,
}

impl Attempt {
    pub(super) fn new(posed: Posed, rules: &RanchRules) -> Result<Self, String> {
        let now = posed.position(rules)?;
        Ok(Self {
            stage: Stage::Solving(BattleMenu::Fight),
            safe: posed.code().to_owned(),
            first_turn: now.battle.turns,
            dice: SeededDice::new(digest(posed.code().bytes().map(u64::from))),
            next_nudge: Nudge::Idea,
            posed,
            now,
        })
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved { .. })
    }

    pub(super) fn safe_position(&self, rules: &RanchRules) -> Position {
        Position::from_code(&self.safe, rules).expect("it was checked")
    }

    /// Plays and tells a round. If that ends the fight, it gives how, and the turns that it took.
    pub(super) fn play(
        &mut self,
        action: Action,
        turn: &mut PuzzleTurn<'_>,
    ) -> Option<(Ending, u32)> {
        let mut after = self.now.clone();
        std::mem::swap(turn.dice, &mut self.dice);
        let ending = after.battle.play(action, &mut after.party, turn);
        std::mem::swap(turn.dice, &mut self.dice);
        let turns = after.battle.turns.saturating_sub(self.first_turn);
        match ending {
            Some(_) => self.now.battle.history = after.battle.history,
            None => self.now = after,
        }
        ending.map(|ending| (ending, turns))
    }

    /// Goes back to the latest certain win, and says whether that changed anything.
    pub(super) fn take_back(&mut self, rules: &RanchRules) -> bool {
        let stage = std::mem::replace(&mut self.stage, Stage::Solving(BattleMenu::Fight));
        let has_strayed =
            matches!(stage, Stage::Slipped { .. }) || self.now.to_code(rules) != self.safe;
        if has_strayed {
            self.now = self.safe_position(rules);
        }
        has_strayed
    }
}
