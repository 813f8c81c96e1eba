//! Whether a stored sitting can be played on, and carrying one over to other rules.

use super::choosing::MOST_WAITING;
use super::mistakes::MOST_MISTAKES;
use super::{Attempt, AttemptPhase, PuzzlePhase, Sitting};
use crate::engine::dialogue::ensure;
use crate::engine::game::Game;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{BattleCommand, BattleMenu, Position};

/// A stored code is shown as it is, so it may hold nothing that a reader would skip.
pub(super) fn decoded(code: &str, rules: &RanchRules) -> Result<Position, String> {
    ensure(code.chars().all(|digit| digit.is_ascii_alphanumeric()), "a code is garbled")?;
    Position::from_code(code, rules).map_err(|error| error.to_string())
}

/// Whether a menu can be reached from the fight's first.
fn can_open(menu: &BattleMenu, position: &Position, rules: &RanchRules) -> bool {
    let parent = match menu {
        BattleMenu::Fight => return true,
        BattleMenu::Switch | BattleMenu::Bag => BattleMenu::Fight,
        BattleMenu::Target(_) => BattleMenu::Bag,
    };
    let offered = position.battle.menu(&parent, &position.party, rules);
    let opens = BattleCommand::Open(menu.clone());
    can_open(&parent, position, rules) && offered.options().any(|(_, command)| *command == opens)
}

impl Attempt {
    fn check(&self, rules: &RanchRules) -> Result<(), String> {
        self.posed.position(rules)?;
        let now = decoded(&self.now, rules)?;
        decoded(&self.safe, rules)?;
        match &self.stage {
            AttemptPhase::Solving(menu) => {
                ensure(can_open(menu, &now, rules), "no such menu is open")
            }
            AttemptPhase::Slipped { from, chosen } => {
                let battle = decoded(from, rules)?.battle(rules);
                ensure(
                    battle.actions(&battle.start).any(|it| it == *chosen),
                    "the slip is impossible",
                )
            }
            AttemptPhase::Solved { .. } => Ok(()),
        }
    }
}

impl Sitting {
    pub(super) fn check(&self, rules: &RanchRules) -> Result<(), String> {
        ensure(self.mistakes.found.len() <= MOST_MISTAKES, "there are too many mistakes")?;
        self.mistakes.found.iter().try_for_each(|mistake| mistake.position(rules).map(drop))?;
        ensure(self.waiting.len() <= MOST_WAITING, "too many puzzles are half-done")?;
        ensure(!self.waiting.iter().any(Attempt::is_solved), "a solved puzzle is half-done")?;
        self.attempt.iter().chain(&self.waiting).try_for_each(|attempt| attempt.check(rules))
    }

    /// What was proved under other rules may be false under these. A proof takes a search, so each
    /// is made again only when it is wanted.
    pub(crate) fn refit(&mut self, rules: &RanchRules) {
        self.mistakes.doubt(rules);
        self.set_attempt_aside();
        self.phase = PuzzlePhase::Next;
        self.waiting.retain_mut(|attempt| {
            // A slip and a history name moves by place.
            attempt.take_back();
            (attempt.history, attempt.is_unproved) = (None, true);
            attempt.check(rules).is_ok()
        });
    }
}
