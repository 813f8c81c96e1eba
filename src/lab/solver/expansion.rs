//! Opening a position: where each of its choices leads, by the real step with every roll.

use std::ops::ControlFlow;

use super::{Choice, DONE, EDGE_LIMIT, Open, Solver, too_large};
use crate::engine::cache::{Digest, Hashed};
use crate::engine::game::{Game, Outcome};
use crate::engine::rolls::Rolls;
use crate::lab::outcomes::Enumerator;
use crate::lab::{LabError, Policy, preferred};

/// How many of a step's results are looked up together.
const BATCH: usize = 256;
/// A choice is given up only if it is this far behind, so that all that tie are kept.
const BEHIND: f64 = 1e-9;

/// A result of a step other than a loss, waiting to be looked up.
pub struct Branch<State> {
    chance: f64,
    /// `None` for a win.
    next: Option<State>,
    digest: u64,
}

/// A choice whose rolls are being gone through.
struct Draft<State> {
    from: State,
    choice: Choice,
    /// The chance of all that has joined a batch.
    deferred: f64,
}

impl<G: Game> Solver<G> {
    /// Opens a position, and gives its place among the open ones.
    pub(super) fn expand(
        &mut self,
        game: &G,
        node: u32,
        dice: &mut Enumerator,
    ) -> Result<usize, LabError> {
        let state = self.state_of(node);
        let (first_choice, first_edge, place) =
            (self.choices.len(), self.edges.len(), self.open.len());
        match self.policy {
            Policy::Best if game.cell(&state).is_some() => self.add_rivals(game, state, dice)?,
            Policy::Best => (0..).zip(game.actions(&state)).try_for_each(|(place, action)| {
                self.add_choice(game, state, (place, &[action]), 0.0, dice).map(drop)
            })?,
            Policy::Random => {
                let actions = Vec::from_iter(game.actions(&state));
                self.add_choice(game, state, (0, &actions), 0.0, dice)?;
            }
            Policy::Prefer(action) => {
                self.add_choice(game, state, (0, &[preferred(game, &state, action)]), 0.0, dice)?;
            }
        }
        self.nodes[node as usize].mark = place as u32;
        let (choices, unfollowed) =
            (first_choice..self.choices.len(), first_edge..self.edges.len());
        self.open.push(Open { node, choices, unfollowed, reaches: place as u32 });
        Ok(place)
    }

    /// Adds the actions that may be the best. A game with cells has most chances at hand, so one
    /// that falls behind is seen early, and the sooner if the best is tried first.
    fn add_rivals(
        &mut self,
        game: &G,
        from: G::State,
        dice: &mut Enumerator,
    ) -> Result<(), LabError> {
        let count = game.actions(&from).count();
        let (kind, mut most): (usize, f64) = (count % self.favourites.len(), 0.0);
        let favourite = self.favourites[kind];
        for place in (favourite..favourite + count).map(|place| place % count) {
            let action = game.actions(&from).nth(place).expect("it was counted");
            let won =
                self.add_choice(game, from, (place as u32, &[action]), most - BEHIND, dice)?;
            if won > most {
                (most, self.favourites[kind]) = (won, place);
            }
        }
        Ok(())
    }

    /// Adds the choice of one of `actions`, each as likely, unless it is seen to be worth less than
    /// `floor`. It gives the least that the choice is worth.
    fn add_choice(
        &mut self,
        game: &G,
        from: G::State,
        (place, actions): (u32, &[G::Action]),
        floor: f64,
        dice: &mut Enumerator,
    ) -> Result<f64, LabError> {
        let (first_edge, share) = (self.edges.len(), 1.0 / actions.len() as f64);
        let choice = Choice { place, won: 0.0, stay: 0.0, edges: first_edge..first_edge };
        let (mut draft, mut unrolled) = (Draft { from, choice, deferred: 0.0 }, 1.0);
        for &action in actions {
            while dice.rolls.advance() {
                let mut next = from;
                let flow = game.step_to_pause(&mut next, action, &mut dice.rolls);
                let chance = share * dice.rolls.likelihood();
                let (worth, steps) = match flow {
                    ControlFlow::Break(end) => (self.worth(game, next, end, chance, &mut draft), 1),
                    ControlFlow::Continue(note) => {
                        self.resume(game, next, note, chance, &mut draft)
                    }
                };
                dice.count(steps)?;
                draft.choice.won += chance * worth;
                unrolled -= chance;
                if floor > 0.0 && draft.choice.won + draft.deferred + unrolled < floor {
                    dice.rolls.restart();
                    self.batch.clear();
                    self.edges.truncate(first_edge);
                    return Ok(0.0);
                }
            }
        }
        self.add_batch(&mut draft);
        let won = self.choices.push_mut(draft.choice).won;
        match (self.nodes.len() > self.most_positions, self.edges.len() > EDGE_LIMIT) {
            (true, _) => Err(too_large("positions", self.most_positions)),
            (_, true) => Err(too_large("moves between positions", EDGE_LIMIT)),
            _ => Ok(won),
        }
    }

    /// The mean [`Self::worth`] of the ways that a step can go on from its pause, and their number.
    #[inline(never)]
    fn resume(
        &mut self,
        game: &G,
        paused: G::State,
        note: u64,
        chance: f64,
        draft: &mut Draft<G::State>,
    ) -> (f64, u64) {
        let mut rolls: Rolls = std::mem::take(&mut self.later_rolls);
        let (mut worth, mut steps): (f64, u64) = (0.0, 0);
        while rolls.advance() {
            let mut next = paused;
            let end = game.step_from_pause(&mut next, note, &mut rolls);
            let part = rolls.likelihood();
            worth += part * self.worth(game, next, end, chance * part, draft);
            steps += 1;
        }
        self.later_rolls = rolls;
        (worth, steps)
    }

    /// The chance of winning from where a step has led, if that is at hand. If not, it counts as 0
    /// here, and joins the batch.
    #[inline(always)]
    fn worth(
        &mut self,
        game: &G,
        next: G::State,
        end: Option<Outcome>,
        chance: f64,
        draft: &mut Draft<G::State>,
    ) -> f64 {
        let (next, digest) = match (end, game.cell(&next)) {
            (Some(Outcome::Lost), _) => return 0.0,
            (Some(Outcome::Won), Some(_)) => return 1.0,
            (Some(Outcome::Won), None) => (None, 0),
            (None, Some(cell)) if let Some(win) = self.rows.get(cell) => return win,
            (None, _) => (Some(next), Hashed(next).digest()),
        };
        draft.deferred += chance;
        self.batch.push(Branch { chance, next, digest });
        if self.batch.len() == BATCH {
            self.add_batch(draft);
        }
        0.0
    }

    fn add_batch(&mut self, Draft { from, choice, .. }: &mut Draft<G::State>) {
        let (mut batch, first) = (std::mem::take(&mut self.batch), choice.edges.start);
        self.recent.fetch(batch.iter().map(|branch| branch.digest));
        for &Branch { chance, next, digest } in &batch {
            let Some(next) = next else {
                choice.won += chance;
                continue;
            };
            if let Some(win) = self.recent.get_by(digest, &Hashed(next)) {
                choice.won += chance * win;
            } else if next == *from {
                choice.stay += chance;
            } else if self.nodes.len() <= self.most_positions {
                let target = self.node_of(next);
                let known = &mut self.nodes[target as usize];
                match self.edges[first..].get_mut((known.edge as usize).wrapping_sub(first)) {
                    _ if known.mark == DONE => {
                        choice.won += chance * self.recent.insert(Hashed(next), known.chance);
                    }
                    Some(edge) if edge.0 == target => edge.1 += chance,
                    _ => {
                        known.edge = self.edges.len() as u32;
                        self.edges.push((target, chance));
                    }
                }
            }
        }
        batch.clear();
        (self.batch, choice.edges.end) = (batch, self.edges.len());
    }
}
