//! The hunt as the lab plays it. One type serves the greedy bot too, so the solver is compiled once.

use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};
use crate::games::haunt::{Haunt, Move, State};

#[derive(Clone)]
pub struct Hunter {
    pub haunt: Haunt,
    /// It then has one action everywhere, and never asks who the boss is: it takes the safest clue,
    /// never runs, and uses the tool with the most damage to expect.
    pub is_greedy: bool,
}

impl Hunter {
    /// The health that a kind of ghost is expected to take before it is caught.
    fn danger(&self, kind: u8) -> f64 {
        let ghost = &self.haunt.ghosts[usize::from(kind)];
        let escapes = ghost.escape().as_f64() / ghost.escape().complement().as_f64();
        escapes * self.haunt.strike_chance.as_f64() * f64::from(self.haunt.strike_of(ghost))
    }

    fn favourite(&self, state: &State) -> Option<Move> {
        let rated = self.haunt.actions(state).map(|action| (action, self.dislike(state, action)));
        rated.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(action, _)| action)
    }

    fn dislike(&self, state: &State, action: Move) -> f64 {
        match action {
            Move::Open { clue } => {
                let kinds =
                    self.haunt.behind(clue).iter().map(|&(kind, weight)| (kind, f64::from(weight)));
                let total: f64 = kinds.clone().map(|(_, weight)| weight).sum();
                kinds.map(|(kind, weight)| self.danger(kind) * weight / total).sum()
            }
            Move::Return { kind } => self.danger(kind),
            Move::Continue | Move::Enter => 0.0,
            Move::Run => f64::INFINITY,
            Move::Use { tool } => (self.haunt.lair.exchange(state, tool))
                .map_or(0.0, |it| -f64::from(it.chance.parts()) * f64::from(it.damage)),
        }
    }
}

impl Game for Hunter {
    type State = State;
    type Action = Move;
    type Event = <Haunt as Game>::Event;

    fn start(&self) -> State {
        self.haunt.start()
    }

    fn actions(&self, state: &State) -> impl Iterator<Item = Move> {
        let only = if self.is_greedy { self.favourite(state) } else { None };
        self.haunt.actions(state).filter(move |action| only.is_none_or(|only| only == *action))
    }

    fn step(
        &self,
        state: &mut State,
        action: Move,
        dice: &mut impl Dice,
        events: &mut impl FnMut(Self::Event),
    ) -> Option<Outcome> {
        self.haunt.step(state, action, dice, events)
    }
}
