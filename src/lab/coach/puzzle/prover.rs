//! The ranch's search, as the puzzles ask for it.

use super::{let_go, line};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, History, Position};
use crate::games::ranch::puzzle::{LetGo, Prover, Round, Ruling};
use crate::lab::parallel::in_parallel;
use crate::lab::ranch::search::{Budget, Search};

#[derive(Clone, Copy, Debug, Default)]
pub struct Searcher;

impl Prover for Searcher {
    fn rule_on(&self, position: &Position, action: Action, rules: &RanchRules) -> Ruling {
        let battle = position.battle(rules);
        match Search::new(&battle, battle.start, Budget::default().brisk()).settle(action) {
            bounds if bounds.high < 1.0 => Ruling::LetsItGo(bounds.into()),
            bounds if bounds.is_won_every_way() => Ruling::KeepsTheWin,
            _ => Ruling::Unknown,
        }
    }

    fn winning_move(&self, position: &Position, rules: &RanchRules) -> Option<Action> {
        let battle = position.battle(rules);
        line::quickest(&battle).map(|(action, _)| action).or_else(|| {
            let best = *Search::new(&battle, battle.start, Budget::default().brisk()).best();
            best.bounds.is_won_every_way().then_some(best.action)
        })
    }

    fn play_out(
        &self,
        position: &Position,
        first: Option<Action>,
        rules: &RanchRules,
    ) -> Vec<Round> {
        let battle = position.battle(rules);
        first.map_or_else(|| line::answer(&battle), |slip| line::punishment(&battle, slip))
    }

    fn wins_let_go(&self, fights: &[History], rules: &RanchRules) -> Vec<Option<LetGo>> {
        in_parallel(fights, |history| let_go::last_in(history, rules))
    }
}
