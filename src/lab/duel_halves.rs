//! A duel from which the Monster never runs, with each side's action as a step of its own.
//!
//! Many first actions lead to the same position, so the solver works out the reply once for them
//! all: the rolls of the two sides add up, where in a whole turn they multiply.

use std::ops::ControlFlow;

use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};
use crate::games::duel::{AttackIndex, Duel, DuelEvent, Side, State};

/// No streak is counted, so its place in a state holds 0 before a turn. In the middle of one it holds
/// 1, and more for the attack that a Player who goes second has chosen.
pub struct Halves(pub Duel);

pub fn before(turn: State) -> State {
    State { streak: 0, ..turn }
}

#[inline(always)]
fn waiting(state: &State) -> Option<AttackIndex> {
    usize::from(state.streak).checked_sub(1)
}

impl Halves {
    #[inline(always)]
    fn half(
        &self,
        first: Side,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> ControlFlow<Outcome> {
        let Self(duel) = self;
        if let Some(chosen) = waiting(state) {
            duel.half_turn::<true>(first.other(), state, chosen, dice, events)?;
            duel.end_turn(first, state, dice);
            state.streak = 0;
        } else {
            duel.half_turn::<true>(first, state, chosen, dice, events)?;
            state.streak = 1 + if first == Side::Player { 0 } else { chosen as u8 };
        }
        ControlFlow::Continue(())
    }
}

impl Game for Halves {
    type State = State;
    type Action = AttackIndex;
    type Event = DuelEvent;

    fn start(&self) -> State {
        before(self.0.start())
    }

    /// In the middle of a turn there is nothing to choose, so one action stands for going on.
    #[inline(always)]
    fn actions(&self, state: &State) -> impl Iterator<Item = AttackIndex> {
        self.0.actions(state).take(if waiting(state).is_some() { 1 } else { usize::MAX })
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> Option<Outcome> {
        match self.0.first {
            Side::Player => self.half(Side::Player, state, chosen, dice, events).break_value(),
            Side::Monster => self.half(Side::Monster, state, chosen, dice, events).break_value(),
        }
    }
}
