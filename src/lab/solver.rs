//! The solver for any game.
//!
//! It searches depth first, and settles each strongly connected set of positions as it leaves it
//! (Tarjan's method). Only a cycle is iterated, and only unsettled positions keep their edges.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::odds::Solution;
use super::outcomes::{Enumerator, Next};
use super::{LabError, Policy};
use crate::engine::game::{Game, Outcome};

/// A few seconds' work, in a few hundred MiB.
pub const POSITION_LIMIT: usize = 2_000_000;
/// The most edges held at once.
const EDGE_LIMIT: usize = 30_000_000;
/// The most edges visited in iterating cycles.
const ITERATION_LIMIT: u64 = 2_000_000_000;
/// A cycle is settled when no chance in it moves by more than this share of itself.
const SETTLED: f64 = 1e-15;

/// How much work a question is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Full,
    /// For odds that nobody has asked for, and that a menu waits on.
    Quick,
}

impl Effort {
    /// What each limit is divided by.
    pub fn parts_of_full(self) -> usize {
        if self == Self::Full { 1 } else { 4 }
    }
}

const UNSEEN: u32 = u32::MAX;
const DONE: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
struct Node {
    chance: f64,
    /// The best action's place among the position's actions.
    best: u32,
    /// `UNSEEN`, `DONE`, or its place among the open positions.
    mark: u32,
    /// Where the latest edge to it is, so that like edges merge.
    edge: u32,
}

/// One thing that the policy may do in a position. A mix of actions is one choice.
struct Choice {
    /// The chance of a win that needs nothing unsettled.
    won: f64,
    /// The chance of landing on the same position again.
    stay: f64,
    edges: Range<usize>,
}

/// A position that has been expanded and is not settled yet.
struct Open {
    node: u32,
    choices: Range<usize>,
    /// Its edges that the search has still to follow.
    unfollowed: Range<usize>,
    /// The earliest open position that it can reach.
    reaches: u32,
}

pub struct Solver<G: Game> {
    policy: Policy<G::Action>,
    effort: Effort,
    most_positions: usize,
    /// In the order found, so that the search mostly touches memory that it has just touched.
    nodes: IndexMap<G::State, Node, FxBuildHasher>,
    open: Vec<Open>,
    choices: Vec<Choice>,
    edges: Vec<(u32, f64)>,
    iterated: u64,
}

fn too_large(what: &str, limit: usize) -> LabError {
    LabError::TooLarge { size: format!("more than {limit} {what}") }
}

impl<G: Game> Solver<G> {
    /// Solves a position, each of its actions, and all that the policy can reach from those.
    pub fn solved(game: &G, policy: Policy<G::Action>, from: G::State) -> Result<Self, LabError> {
        Self::within(Effort::Full, policy).extended(game, from)
    }

    /// With nothing solved yet.
    pub fn within(effort: Effort, policy: Policy<G::Action>) -> Self {
        let (nodes, open, choices, edges) = Default::default();
        let most_positions = POSITION_LIMIT / effort.parts_of_full();
        Self { policy, effort, most_positions, nodes, open, choices, edges, iterated: 0 }
    }

    /// Does the same for one more position, and keeps what is solved.
    pub fn extended(mut self, game: &G, from: G::State) -> Result<Self, LabError> {
        let mut dice = Enumerator::within(self.effort);
        let known = self.nodes.len();
        self.node_of(from);
        for action in game.actions(&from) {
            dice.each(game, &from, action, |_, next| {
                if let (Next::On(next), true) = (next, self.nodes.len() <= self.most_positions) {
                    self.node_of(next);
                }
            })?;
        }
        for root in known..self.nodes.len() {
            if self.nodes[root].mark == UNSEEN {
                self.search(game, root as u32, &mut dice)?;
            }
        }
        Ok(self)
    }

    #[inline]
    fn node_of(&mut self, state: G::State) -> u32 {
        let entry = self.nodes.entry(state);
        let node = entry.index() as u32;
        entry.or_insert(Node { chance: 0.0, best: 0, mark: UNSEEN, edge: u32::MAX });
        node
    }

    fn state_of(&self, node: u32) -> G::State {
        self.nodes.keys()[node as usize]
    }

    fn search(&mut self, game: &G, root: u32, dice: &mut Enumerator) -> Result<(), LabError> {
        let mut path: Vec<usize> = vec![self.expand(game, root, dice)?];
        while let Some(&at) = path.last() {
            if let Some(edge) = self.open[at].unfollowed.next() {
                let target = self.edges[edge].0;
                match self.nodes[target as usize].mark {
                    UNSEEN => path.push(self.expand(game, target, dice)?),
                    mark => self.open[at].reaches = self.open[at].reaches.min(mark),
                }
                continue;
            }
            path.pop();
            match (self.open[at].reaches, path.last()) {
                (reaches, Some(&parent)) if reaches < at as u32 => {
                    self.open[parent].reaches = self.open[parent].reaches.min(reaches);
                }
                _ => self.settle(at)?,
            }
        }
        Ok(())
    }

    /// Opens a position, and gives its place among the open ones.
    fn expand(&mut self, game: &G, node: u32, dice: &mut Enumerator) -> Result<usize, LabError> {
        let state = self.state_of(node);
        let (first_choice, first_edge, place) =
            (self.choices.len(), self.edges.len(), self.open.len());
        match self.policy {
            Policy::Best => game
                .actions(&state)
                .try_for_each(|action| self.add_choice(game, node, &[action], dice))?,
            Policy::Random => {
                self.add_choice(game, node, &Vec::from_iter(game.actions(&state)), dice)?
            }
            Policy::Prefer(action) => {
                self.add_choice(game, node, &[super::preferred(game, &state, action)], dice)?
            }
        }
        self.nodes[node as usize].mark = place as u32;
        let (choices, unfollowed) =
            (first_choice..self.choices.len(), first_edge..self.edges.len());
        self.open.push(Open { node, choices, unfollowed, reaches: place as u32 });
        Ok(place)
    }

    /// Adds the choice of one of `actions`, each as likely.
    fn add_choice(
        &mut self,
        game: &G,
        node: u32,
        actions: &[G::Action],
        dice: &mut Enumerator,
    ) -> Result<(), LabError> {
        let (state, first, share) =
            (self.state_of(node), self.edges.len(), 1.0 / actions.len() as f64);
        let (mut won, mut stay): (f64, f64) = (0.0, 0.0);
        for &action in actions {
            dice.each(game, &state, action, |chance, next| match next {
                Next::Over(Outcome::Won) => won += share * chance,
                Next::On(next) if next == state => stay += share * chance,
                Next::On(next) if self.nodes.len() <= self.most_positions => {
                    let target = self.node_of(next);
                    let known = &mut self.nodes[target as usize];
                    match self.edges[first..].get_mut((known.edge as usize).wrapping_sub(first)) {
                        _ if known.mark == DONE => won += share * chance * known.chance,
                        Some(edge) if edge.0 == target => edge.1 += share * chance,
                        _ => {
                            known.edge = self.edges.len() as u32;
                            self.edges.push((target, share * chance));
                        }
                    }
                }
                Next::On(_) | Next::Over(Outcome::Lost) => {}
            })?;
        }
        self.choices.push(Choice { won, stay, edges: first..self.edges.len() });
        match (self.nodes.len() > self.most_positions, self.edges.len() > EDGE_LIMIT) {
            (true, _) => Err(too_large("positions", self.most_positions)),
            (_, true) => Err(too_large("moves between positions", EDGE_LIMIT)),
            _ => Ok(()),
        }
    }

    /// Settles the open positions from `first` on, which all lead to each other.
    fn settle(&mut self, first: usize) -> Result<(), LabError> {
        let first_choice = self.open[first].choices.start;
        let first_edge =
            self.choices.get(first_choice).map_or(self.edges.len(), |choice| choice.edges.start);
        // What leads out of the cycle is summed once, not in every pass.
        for choice in &mut self.choices[first_choice..] {
            let mut kept = choice.edges.start;
            for at in choice.edges.clone() {
                let (target, chance) = self.edges[at];
                if self.nodes[target as usize].mark == DONE {
                    choice.won += chance * self.nodes[target as usize].chance;
                } else {
                    self.edges[kept] = (target, chance);
                    kept += 1;
                }
            }
            choice.edges.end = kept;
        }
        while self.improve(first) && self.open.len() > first + 1 {
            self.iterated += (self.edges.len() - first_edge) as u64;
            if self.iterated * self.effort.parts_of_full() as u64 > ITERATION_LIMIT {
                return Err(too_large("steps round its cycles", ITERATION_LIMIT as usize));
            }
        }
        for open in self.open.drain(first..) {
            self.nodes[open.node as usize].mark = DONE;
        }
        self.choices.truncate(first_choice);
        self.edges.truncate(first_edge);
        Ok(())
    }

    /// One pass over a cycle, and whether it moved anything. Chances rise from 0, and an action
    /// becomes the best only by beating the last, so that a free loop never does.
    fn improve(&mut self, first: usize) -> bool {
        let mut moved = false;
        for open in self.open[first..].iter().rev() {
            for (place, choice) in (0..).zip(&self.choices[open.choices.clone()]) {
                let onward: f64 = self.edges[choice.edges.clone()]
                    .iter()
                    .map(|&(target, chance)| chance * self.nodes[target as usize].chance)
                    .sum();
                let chance = if choice.stay < 1.0 {
                    ((choice.won + onward) / (1.0 - choice.stay)).min(1.0)
                } else {
                    0.0
                };
                let node = &mut self.nodes[open.node as usize];
                if chance > node.chance {
                    moved |= chance - node.chance > (SETTLED * chance).max(1e-30);
                    (node.chance, node.best) = (chance, place);
                }
            }
        }
        moved
    }

    fn node(&self, state: &G::State) -> &Node {
        &self.nodes[state]
    }
}

impl<G: Game> Solution<G> for Solver<G> {
    fn chance(&self, state: &G::State) -> f64 {
        self.node(state).chance
    }

    fn best(&self, game: &G, state: &G::State) -> G::Action {
        game.actions(state)
            .nth(self.node(state).best as usize)
            .expect("the best action is one of the position's")
    }

    fn positions(&self) -> u64 {
        self.nodes.len() as u64
    }
}
