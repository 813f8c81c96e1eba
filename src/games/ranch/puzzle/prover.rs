//! What the puzzles ask of a search.

use serde::{Deserialize, Serialize};

use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, BattleEvent, Ending, History, Position};

pub trait Prover {
    fn rule_on(&self, position: &Position, action: Action, rules: &RanchRules) -> Ruling;

    /// The first move of a certain win, if one is found.
    fn winning_move(&self, position: &Position, rules: &RanchRules) -> Option<Action>;

    /// Best play against the worst luck, after a first move if one is given. It may stop short.
    fn play_out(
        &self,
        position: &Position,
        first: Option<Action>,
        rules: &RanchRules,
    ) -> Vec<Round>;

    /// For each finished fight, the last certain win that it is proved to have let go.
    fn wins_let_go(&self, fights: &[History], rules: &RanchRules) -> Vec<Option<LetGo>>;
}

/// What is proved of a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    KeepsTheWin,
    /// With the least and the most that the chance of winning can then be.
    LetsItGo([f64; 2]),
    Unknown,
}

pub struct Round {
    pub action: Action,
    pub events: Vec<BattleEvent>,
    pub ending: Option<Ending>,
}

/// The turns that a line takes, if it ends in a win.
pub(super) fn turns_to_win(line: &[Round]) -> Option<u16> {
    let turns = line.iter().filter(|round| !matches!(round.action, Action::Replace(_))).count();
    line.last()?.ending?.is_won().then_some(turns as u16)
}

pub struct LetGo {
    pub position: Position,
    /// That the win takes.
    pub turns: u16,
    pub chosen: Action,
}
