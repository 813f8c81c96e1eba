//! Enough of a battle to play it again, for a review.

use serde::{Deserialize, Serialize};

use super::narration::Report;
use super::{Action, Ending, Position};
use crate::engine::dialogue::{Luck, Turn};
use crate::engine::dice::SeededDice;
use crate::engine::game::Game;
use crate::engine::records::Records;
use crate::games::ranch::RanchRules;

/// With this many, the earlier half is forgotten.
const MOST_CHOICES: usize = 200;

/// Its actions name content by place, so it is dropped when the rules change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    start: Position,
    /// Where the actions and the dice begin, if earlier ones have been forgotten.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resumed: Option<Box<Position>>,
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
        Some(History {
            start,
            resumed: None,
            dice: self.dice.clone(),
            actions: self.actions.clone(),
        })
    }
}

pub struct Replayed {
    /// Each choice, and the position that it was made in.
    pub choices: Vec<(Position, Action)>,
    pub last: Position,
    pub ending: Option<Ending>,
    dice: SeededDice,
}

impl History {
    pub(super) fn new(start: Position, dice: SeededDice) -> Self {
        Self { start, resumed: None, dice, actions: Vec::new() }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn coded(&self, rules: &RanchRules) -> CodedHistory {
        let (dice, actions) = (self.dice.clone(), self.actions.clone());
        CodedHistory { code: self.earliest().to_code(rules), dice, actions }
    }

    fn earliest(&self) -> &Position {
        self.resumed.as_deref().unwrap_or(&self.start)
    }

    /// Notes a choice that is about to be played `now`, with these dice.
    pub(super) fn add(
        &mut self,
        action: Action,
        now: impl FnOnce() -> Position,
        dice: &SeededDice,
        rules: &RanchRules,
    ) {
        if self.actions.len() >= MOST_CHOICES {
            let now = now();
            // A stored history may have stopped short of where the battle is.
            let is_whole =
                self.replay(rules).is_some_and(|it| it.last.battle.turns == now.battle.turns);
            let later = self.actions.split_off(MOST_CHOICES / 2);
            (self.resumed, self.dice, self.actions) = match self.replay(rules).filter(|_| is_whole)
            {
                Some(earlier) => (Some(earlier.last.into()), earlier.dice, later),
                None => (Some(now.into()), dice.clone(), Vec::new()),
            };
        }
        self.actions.push(action);
    }

    /// It takes nothing on trust, and gives nothing for a history that could not have happened.
    pub fn replay(&self, rules: &RanchRules) -> Option<Replayed> {
        self.earliest().check(rules).ok()?;
        let (last, dice) = (self.earliest().clone(), self.dice.clone());
        let mut replayed = Replayed { choices: Vec::new(), last, ending: None, dice };
        let (mut luck, mut records) =
            (Luck { dice: self.dice.clone(), ..Luck::new(0) }, Records::default());
        for &action in self.actions.iter().take(MOST_CHOICES) {
            replayed.ending.is_none().then_some(())?;
            let battle = replayed.last.battle(rules);
            battle.actions(&battle.start).find(|&legal| legal == action)?;
            replayed.choices.push((replayed.last.clone(), action));
            let Position { party, battle } = &mut replayed.last;
            replayed.ending = battle.play(
                action,
                party,
                &mut Turn::<_, Report>::new(rules, &mut luck, &mut records),
            );
            battle.history = None;
        }
        Some(Replayed { dice: luck.dice, ..replayed })
    }
}
