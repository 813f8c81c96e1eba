//! One go at one puzzle.

use serde::{Deserialize, Serialize};

use super::PuzzleTurn;
use super::posed::Posed;
use crate::engine::cache::digest;
use crate::engine::dice::SeededDice;
use crate::engine::ledger::puzzles::Effort;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, BattleMenu, CodedHistory, Ending, History, Position};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub(super) posed: Posed,
    pub stage: AttemptPhase,
    /// A code, and never of a fight that is over: after the last round, it is still the one before.
    pub(super) now: String,
    /// Since the latest take-back, for a review.
    pub(super) history: Option<CodedHistory>,
    /// The code of the latest position that is known to be a certain win.
    pub(super) safe: String,
    /// The battle's count of turns when the puzzle began.
    pub(super) first_turn: u32,
    /// The puzzle's own, so that the same moves go the same way for everyone.
    pub(super) dice: SeededDice,
    pub(super) next_nudge: Nudge,
    /// The rules have been retuned since `safe` was proved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_unproved: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum AttemptPhase {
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
        let first_turn = posed.position(rules)?.battle.turns;
        Ok(Self {
            stage: AttemptPhase::Solving(BattleMenu::Fight),
            safe: posed.code().to_owned(),
            now: posed.code().to_owned(),
            history: None,
            first_turn,
            dice: SeededDice::new(digest(posed.code().bytes().map(u64::from))),
            next_nudge: Nudge::Idea,
            is_unproved: false,
            posed,
        })
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, AttemptPhase::Solved { .. })
    }

    /// Whether opening it afresh would lose anything.
    pub(super) fn is_half_done(&self) -> bool {
        match self.stage {
            AttemptPhase::Solving(_) => {
                self.now != self.posed.code() || self.next_nudge != Nudge::Idea
            }
            AttemptPhase::Slipped { .. } => true,
            AttemptPhase::Solved { .. } => false,
        }
    }

    pub fn position(&self, rules: &RanchRules) -> Position {
        Position::from_code(&self.now, rules).expect("it was checked")
    }

    pub fn history(&self, rules: &RanchRules) -> Option<History> {
        self.history.as_ref()?.decoded(rules)
    }

    /// Plays and tells a round. If that ends the fight, it gives how, and the turns that it took.
    pub(super) fn play(
        &mut self,
        action: Action,
        turn: &mut PuzzleTurn<'_>,
    ) -> Option<(Ending, u32)> {
        let (rules, mut after) = (turn.rules, self.position(turn.rules));
        after.battle.history = self.history(rules).map(Box::new);
        std::mem::swap(turn.dice, &mut self.dice);
        let ending = after.battle.play(action, &mut after.party, turn);
        std::mem::swap(turn.dice, &mut self.dice);
        self.history = after.battle.history.take().map(|history| history.coded(rules));
        let next = ending.is_none().then(|| after.to_code(rules));
        if let Some(next) = next.filter(|code| Position::from_code(code, rules).is_ok()) {
            self.now = next;
        }
        ending.map(|ending| (ending, after.battle.turns.saturating_sub(self.first_turn)))
    }

    /// Goes back to the latest certain win, and says whether that changed anything.
    pub(super) fn take_back(&mut self) -> bool {
        let stage = std::mem::replace(&mut self.stage, AttemptPhase::Solving(BattleMenu::Fight));
        let has_strayed = matches!(stage, AttemptPhase::Slipped { .. }) || self.now != self.safe;
        if has_strayed {
            (self.now, self.history) = (self.safe.clone(), None);
        }
        has_strayed
    }
}
