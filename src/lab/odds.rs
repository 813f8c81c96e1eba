//! Exact odds, from a solved game.

use super::certainty::Certainty;
use super::outcomes::{Enumerator, Next};
use super::solver::Solver;
use super::{LabError, Policy};
use crate::engine::game::{Game, Outcome};

/// Two chances closer than this differ only by rounding.
pub const TIE: f64 = 1e-12;

/// The chance of winning from each position of a game, under one policy.
pub trait Solution<G: Game>: Sync {
    fn chance(&self, state: &G::State) -> f64;

    /// The action that gives that chance, if the policy was the best one.
    fn best(&self, game: &G, state: &G::State) -> G::Action;

    fn positions(&self) -> u64;
}

/// A position's exact odds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds<Action> {
    /// The chance of winning. It is 0 or 1 only if the result is certain.
    pub win: f64,
    /// The same for each action that can be chosen, with the policy followed after it.
    pub options: Vec<(Action, f64)>,
    /// How many positions were solved.
    pub positions: u64,
}

impl<Action: Copy + Eq> Odds<Action> {
    /// As the solver rounded them. Odds that will be shown come from [`Certainty`].
    pub(crate) fn at<G: Game<Action = Action>>(
        game: &G,
        solution: &(impl Solution<G> + ?Sized),
        state: &G::State,
    ) -> Result<Self, LabError> {
        let mut dice = Enumerator::default();
        let options = game.actions(state).map(|action| {
            let mut win: f64 = 0.0;
            dice.each(game, state, action, &mut |chance, next| match next {
                Next::On(next) => win += chance * solution.chance(&next),
                Next::Over(Outcome::Won) => win += chance,
                Next::Over(Outcome::Lost) => {}
            })?;
            Ok((action, win.min(1.0)))
        });
        Ok(Self {
            win: solution.chance(state),
            options: options.collect::<Result<_, LabError>>()?,
            positions: solution.positions(),
        })
    }

    pub(crate) fn of(&self, action: Action) -> Option<f64> {
        self.options.iter().find(|(option, _)| *option == action).map(|(_, chance)| *chance)
    }
}

/// Whether a chance is higher by more than `margin`, or is the only one that is sure or has hope.
pub fn beats(chance: f64, other: f64, margin: f64) -> bool {
    chance > other + margin || chance > other && (chance == 1.0 || other == 0.0)
}

/// The first of the options with the highest chance.
pub fn best_of<T>(options: &[(T, f64)]) -> &(T, f64) {
    options
        .iter()
        .fold(&options[0], |best, option| if beats(option.1, best.1, TIE) { option } else { best })
}

/// Works out a game's exact odds by running its step function with every sequence of rolls.
///
/// The game may return to a position that it has been in. See `examples/fourth_game.rs`.
pub fn solve<G: Game>(game: &G, policy: Policy<G::Action>) -> Result<Odds<G::Action>, LabError> {
    Certainty::new(game, &Solver::solved(game, policy, game.start())?, policy).odds(&game.start())
}
