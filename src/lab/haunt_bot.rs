//! A hunter who plays by three rules, and never asks who the boss is.

use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};
use crate::games::haunt::{Haunt, Move, State};

/// The hunt as that bot plays it, so that its one action is the best: it takes the safest clue,
/// never runs, and uses the tool with the most damage to expect.
pub struct GreedyHunt<'a> {
    haunt: &'a Haunt,
}

impl<'a> GreedyHunt<'a> {
    pub fn new(haunt: &'a Haunt) -> Self {
        Self { haunt }
    }

    /// The health that a kind of ghost is expected to take before it is caught.
    fn danger(&self, kind: u8) -> f64 {
        let ghost = &self.haunt.ghosts[usize::from(kind)];
        let escapes = ghost.escape().as_f64() / ghost.escape().complement().as_f64();
        escapes * self.haunt.strike_chance.as_f64() * f64::from(self.haunt.strike_of(ghost))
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

impl Game for GreedyHunt<'_> {
    type State = State;
    type Action = Move;
    type Event = <Haunt as Game>::Event;

    fn start(&self) -> State {
        self.haunt.start()
    }

    fn actions(&self, state: &State) -> impl Iterator<Item = Move> {
        let rated = self.haunt.actions(state).map(|action| (action, self.dislike(state, action)));
        rated.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(action, _)| action).into_iter()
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
