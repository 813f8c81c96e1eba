//! A duel from which the Monster never runs, with each side's action as a step of its own.
//!
//! Many first actions lead to the same position, so the solver works out the reply once for them
//! all: the rolls of the two sides add up, where in a whole turn they multiply.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};
use crate::games::duel::{AttackIndex, Duel, DuelEvent, Side, State};

pub struct Halves(pub Duel);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Half {
    /// No streak is counted, so its place holds 0 before a turn. In the middle of one it holds 1,
    /// and more for the attack that a Player who goes second has chosen.
    state: State,
}

impl Hash for Half {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

impl Half {
    pub fn before(turn: State) -> Self {
        Self { state: State { streak: 0, ..turn } }
    }

    #[inline(always)]
    fn waiting(&self) -> Option<AttackIndex> {
        usize::from(self.state.streak).checked_sub(1)
    }
}

impl Halves {
    #[inline(always)]
    fn half(
        &self,
        first: Side,
        half: &mut Half,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> ControlFlow<Outcome> {
        let (Self(duel), waiting, state) = (self, half.waiting(), &mut half.state);
        if let Some(chosen) = waiting {
            duel.half_turn::<true>(first.other(), state, chosen, dice, events)?;
            duel.end_turn(state, dice);
            state.streak = 0;
        } else {
            duel.half_turn::<true>(first, state, chosen, dice, events)?;
            state.streak = 1 + if first == Side::Player { 0 } else { chosen as u8 };
        }
        ControlFlow::Continue(())
    }
}

impl Game for Halves {
    type State = Half;
    type Action = AttackIndex;
    type Event = DuelEvent;

    fn start(&self) -> Half {
        Half::before(self.0.start())
    }

    /// In the middle of a turn there is nothing to choose, so one action stands for going on.
    #[inline(always)]
    fn actions(&self, half: &Half) -> impl Iterator<Item = AttackIndex> {
        self.0.actions(&half.state).take(if half.waiting().is_some() { 1 } else { usize::MAX })
    }

    #[inline(always)]
    fn step(
        &self,
        half: &mut Half,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> Option<Outcome> {
        match self.0.first {
            Side::Player => self.half(Side::Player, half, chosen, dice, events).break_value(),
            Side::Monster => self.half(Side::Monster, half, chosen, dice, events).break_value(),
        }
    }
}
