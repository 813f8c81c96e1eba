//! Enough of a battle to play it again, for a review.

use serde::{Deserialize, Serialize};

use super::{Action, Ending, Position};
use crate::engine::dialogue::{Luck, Turn};
use crate::engine::dice::SeededDice;
use crate::engine::game::Game;
use crate::engine::records::Records;
use crate::games::ranch::RanchRules;

/// Later choices are not kept.
const MOST_CHOICES: usize = 200;

/// Its actions name content by place, so it is dropped when the rules change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    start: Position,
    dice: SeededDice,
    actions: Vec<Action>,
}

/// A [`History`] whose start is a code, which takes far less room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CodedHistory {
    code: String,
    dice: SeededDice,
    actions: Vec<Action>,
}

impl CodedHistory {
    pub fn decoded(&self, rules: &RanchRules) -> Option<History> {
        let start = Position::from_code(&self.code, rules).ok()?;
        Some(History { start, dice: self.dice.clone(), actions: self.actions.clone() })
    }
}

pub struct Replayed {
    /// Each choice, and the position that it was made in.
    pub choices: Vec<(Position, Action)>,
    pub last: Position,
    pub ending: Option<Ending>,
}

impl History {
    pub(super) fn new(start: Position, dice: SeededDice) -> Self {
        Self { start, dice, actions: Vec::new() }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn coded(&self, rules: &RanchRules) -> CodedHistory {
        let Self { start, dice, actions } = self.clone();
        CodedHistory { code: start.to_code(rules), dice, actions }
    }

    pub(super) fn add(&mut self, action: Action) {
        self.actions.extend((self.actions.len() < MOST_CHOICES).then_some(action));
    }

    /// It takes nothing on trust, and gives nothing for a history that could not have happened.
    pub fn replay(&self, rules: &RanchRules) -> Option<Replayed> {
        self.start.check(rules).ok()?;
        let mut replayed = Replayed { choices: Vec::new(), last: self.start.clone(), ending: None };
        let (mut luck, mut records) =
            (Luck { dice: self.dice.clone(), ..Luck::new(0) }, Records::default());
        for &action in self.actions.iter().take(MOST_CHOICES) {
            replayed.ending.is_none().then_some(())?;
            let battle = replayed.last.battle(rules);
            battle.actions(&battle.start).find(|&legal| legal == action)?;
            replayed.choices.push((replayed.last.clone(), action));
            let Position { party, battle } = &mut replayed.last;
            replayed.ending =
                battle.play(action, party, &mut Turn::new(rules, &mut luck, &mut records));
            battle.history = None;
        }
        Some(replayed)
    }
}
