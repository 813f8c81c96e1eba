//! Tells a certain result from one that is only very likely.
//!
//! Rounding can turn a sure win into 0.999…, and a tiny risk into 1. So a chance near either end is
//! settled by looking for one line of play that goes the other way.

use rustc_hash::FxHashSet;

use super::odds::{Odds, Solution};
use super::outcomes::{Enumerator, Next};
use super::{LabError, Policy, preferred};
use crate::engine::game::{Game, Outcome};

/// Far more than a solver's rounding.
const NEAR: f64 = 1e-9;
/// Less than a large fight takes to solve. What is not proved in so many steps is not called certain.
const STEP_LIMIT: u64 = 4_000_000;

/// A solved game's chances, which are 0 or 1 only where that is proved.
pub struct Certainty<'a, G: Game, S> {
    game: &'a G,
    solution: &'a S,
    policy: Policy<G::Action>,
    proved: FxHashSet<G::State>,
    steps: u64,
}

/// The result that a chance is too near to be told from.
fn all_but_sure(chance: f64) -> Option<Outcome> {
    (chance < NEAR).then_some(Outcome::Lost).or((chance > 1.0 - NEAR).then_some(Outcome::Won))
}

impl<'a, G: Game, S: Solution<G>> Certainty<'a, G, S> {
    /// `policy` is the one that the game was solved for.
    pub fn new(game: &'a G, solution: &'a S, policy: Policy<G::Action>) -> Self {
        Self { game, solution, policy, proved: FxHashSet::default(), steps: 0 }
    }

    pub fn chance(&mut self, state: &G::State) -> f64 {
        self.settled(self.solution.chance(state), state, None)
    }

    pub fn odds(&mut self, state: &G::State) -> Result<Odds<G::Action>, LabError> {
        let mut odds = Odds::at(self.game, self.solution, state)?;
        odds.win = self.chance(state);
        for (action, chance) in &mut odds.options {
            *chance = self.settled(*chance, state, Some(*action));
            if *chance == 1.0 && self.policy == Policy::Best {
                odds.win = 1.0;
            }
        }
        Ok(odds)
    }

    fn settled(&mut self, chance: f64, state: &G::State, opening: Option<G::Action>) -> f64 {
        match all_but_sure(chance) {
            Some(result) if self.is_sure(result, state, opening) => {
                f64::from(result == Outcome::Won)
            }
            _ => chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()),
        }
    }

    /// Whether no line of play from here leads away from `result`.
    fn is_sure(&mut self, result: Outcome, from: &G::State, opening: Option<G::Action>) -> bool {
        let mut reached: FxHashSet<G::State> = FxHashSet::default();
        let mut to_visit: Vec<(G::State, Option<G::Action>)> = vec![(*from, opening)];
        let mut dice = Enumerator::default();
        while let Some((state, opening)) = to_visit.pop() {
            let only = opening.or_else(|| self.only_action(result, &state));
            for action in self.game.actions(&state).filter(|it| only.is_none_or(|only| only == *it))
            {
                let mut holds = self.steps < STEP_LIMIT;
                let visit = &mut |_, next: Next<G::State>| {
                    self.steps += 1;
                    match next {
                        Next::Over(outcome) => holds &= outcome == result,
                        Next::On(next) if reached.insert(next) => {
                            holds &= all_but_sure(self.solution.chance(&next)) == Some(result);
                            to_visit.extend((!self.proved.contains(&next)).then_some((next, None)));
                        }
                        Next::On(_) => {}
                    }
                };
                if dice.each(self.game, &state, action, visit).is_err() || !holds {
                    return false;
                }
            }
        }
        self.proved.extend(reached);
        true
    }

    /// The one action to follow, or `None` for all: best play is sure to lose only if any play is.
    fn only_action(&self, result: Outcome, state: &G::State) -> Option<G::Action> {
        match self.policy {
            Policy::Best if result == Outcome::Won => Some(self.solution.best(self.game, state)),
            Policy::Prefer(action) => Some(preferred(self.game, state, action)),
            Policy::Best | Policy::Random => None,
        }
    }
}
