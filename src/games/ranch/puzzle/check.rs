//! Whether a stored sitting can be played on, and carrying one over to other rules.

use super::mistakes::MOST_MISTAKES;
use super::{Attempt, Scene, Sitting, Stage};
use crate::engine::dialogue::ensure;
use crate::engine::game::Game;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{BattleCommand, BattleMenu, Position};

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
        let decoded =
            |code: &str| Position::from_code(code, rules).map_err(|error| error.to_string());
        self.posed.position(rules)?;
        self.now.check(rules)?;
        decoded(&self.now.to_code(rules))?;
        decoded(&self.safe)?;
        match &self.stage {
            Stage::Solving(menu) => {
                ensure(can_open(menu, &self.now, rules), "no such menu is open")
            }
            Stage::Slipped { from, chosen } => {
                let battle = decoded(from)?.battle(rules);
                ensure(
                    battle.actions(&battle.start).any(|it| it == *chosen),
                    "the slip is impossible",
                )
            }
            Stage::Solved { .. } => Ok(()),
        }
    }
}

impl Sitting {
    pub(super) fn check(&self, rules: &RanchRules) -> Result<(), String> {
        ensure(self.mistakes.found.len() <= MOST_MISTAKES, "there are too many mistakes")?;
        self.mistakes.found.iter().try_for_each(|mistake| mistake.check(rules))?;
        self.attempt.iter().try_for_each(|attempt| attempt.check(rules))
    }

    /// What was proved under other rules may be false under these, so only the progress stays.
    pub(crate) fn refit(&mut self) {
        self.mistakes.found.drain(..).for_each(|mistake| self.progress.forget(&mistake.id()));
        (self.attempt, self.scene) = (None, Scene::Next);
    }
}
