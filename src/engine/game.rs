//! The one function that play, simulation and the solver all run.

use std::hash::Hash;
use std::ops::ControlFlow;

use super::dice::Dice;

/// How a game ended, for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player won.
    Won,
    /// The player lost.
    Lost,
}

/// Where the solver keeps a position. No two positions of a game have the same.
#[derive(Clone, Copy)]
pub struct Cell {
    pub(crate) row: [u64; 3],
    pub(crate) column: usize,
}

impl Cell {
    pub(crate) const COLUMNS: usize = 128;
}

/// The rules of a one-player game of chance and choice.
///
/// Implement it, and [`solve`](crate::lab::solve) gives the game's exact odds and
/// [`simulate`](crate::lab::simulate) plays it on every core. See `examples/fourth_game.rs`.
pub trait Game: Sync {
    /// A position: all that matters to what happens next, and nothing that the player cannot
    /// know. Names and turn counters stay out, since they would multiply the positions to solve.
    type State: Copy + Eq + Hash + Send + Sync;
    /// Something that the player may choose.
    type Action: Copy + Eq + Send + Sync;
    /// Something that happened, for whoever is watching.
    type Event;

    /// The first position.
    fn start(&self) -> Self::State;

    /// What may be chosen in a position of an unfinished game: at least one action, always in the
    /// same order.
    fn actions(&self, state: &Self::State) -> impl Iterator<Item = Self::Action>;

    /// Plays one of the position's actions, and gives the outcome if that ends the game.
    ///
    /// It makes a bounded number of rolls, and depends on nothing but its arguments.
    fn step(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        dice: &mut impl Dice,
        events: &mut impl FnMut(Self::Event),
    ) -> Option<Outcome>;

    /// One of the position's actions, each as likely. Override it only to make it faster.
    fn random_action(&self, state: &Self::State, dice: &mut impl Dice) -> Self::Action {
        let pick = dice.below(self.actions(state).count() as u32);
        self.actions(state).nth(pick as usize).expect("an unfinished game has an action")
    }

    /// For simulation: steps until the game ends, or `choose` gives up.
    #[doc(hidden)]
    #[inline(always)]
    fn play_out<D: Dice>(
        &self,
        mut state: Self::State,
        dice: &mut D,
        mut choose: impl FnMut(&Self::State, &mut D) -> Option<Self::Action>,
    ) -> Option<Outcome> {
        loop {
            let action = choose(&state, dice)?;
            if let Some(outcome) = self.step(&mut state, action, dice, &mut |_| {}) {
                return Some(outcome);
            }
        }
    }

    /// For the solver: a step as far as its pause, so that this part is not played again for each
    /// roll of the rest. It leaves a note for the rest. A step with no pause breaks with its result.
    #[doc(hidden)]
    #[inline(always)]
    fn step_to_pause(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        dice: &mut impl Dice,
    ) -> ControlFlow<Option<Outcome>, u64> {
        ControlFlow::Break(self.step(state, action, dice, &mut |_| {}))
    }

    #[doc(hidden)]
    fn step_from_pause(
        &self,
        _state: &mut Self::State,
        _note: u64,
        _: &mut impl Dice,
    ) -> Option<Outcome> {
        unreachable!("no step pauses")
    }

    /// For the solver, which is faster if the results of a step's last roll share a row.
    #[doc(hidden)]
    #[inline(always)]
    fn cell(&self, _state: &Self::State) -> Option<Cell> {
        None
    }
}
