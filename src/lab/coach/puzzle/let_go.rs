//! Finds where a finished fight let a certain win go.

use super::prover::ruling;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, History};
use crate::games::ranch::puzzle::{LetGo, Ruling};
use crate::lab::ranch::search::{Budget, Search};

/// Each is a search of its own, and the player is waiting.
const LAST_CHOICES: usize = 24;
const BUDGET: Budget = Budget::of(Budget::USUAL / 4).brisk();

/// A fight that was not won is itself the proof that its last certain win was let go.
pub fn last_in(history: &History, rules: &RanchRules) -> Option<LetGo> {
    let replayed = history.replay(rules)?;
    let is_won = replayed.ending?.is_won();
    replayed.choices.into_iter().rev().take(LAST_CHOICES).find_map(|(position, chosen)| {
        let battle = position.battle(rules);
        let mut search = Search::new(&battle, battle.start, BUDGET);
        let turns = search.best().win?.turns;
        let is_let_go = match ruling(search.settle(chosen)) {
            // A throw is a gamble that is taken on purpose.
            _ if matches!(chosen, Action::Throw(_)) && is_won => false,
            Ruling::LetsItGo(_) => true,
            Ruling::KeepsTheWin => false,
            Ruling::Unknown => !is_won,
        };
        is_let_go.then_some(LetGo { position, turns, chosen })
    })
}
