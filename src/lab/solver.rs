//! The solver for any game.
//!
//! It searches depth first, and settles each strongly connected set of positions as it leaves it
//! (Tarjan's method). Only a cycle is iterated, and only unsettled positions keep their edges.

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::odds::Solution;
use super::outcomes::{Enumerator, Next};
use super::{LabError, Policy};
use crate::engine::cache::{Cache, Digest, Hashed};
use crate::engine::game::{Game, Outcome};

/// A few seconds' work, in a few hundred MiB.
pub const POSITION_LIMIT: usize = 2_000_000;
/// The most edges held at once.
const EDGE_LIMIT: usize = 30_000_000;
/// The most edges visited in iterating cycles.
const ITERATION_LIMIT: u64 = 2_000_000_000;
/// A cycle is settled when no chance in it moves by more than this share of itself.
const SETTLED: f64 = 1e-15;
/// How many of a step's results are looked up together.
const BATCH: usize = 256;
const RECENT_BYTES: usize = 16 << 20;
/// What rounding may have taken off a chance.
const ROUNDING: f64 = 1e-14;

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

/// One way that a choice can go, other than a loss.
struct Branch<State> {
    chance: f64,
    /// `None` for a win.
    next: Option<State>,
    digest: u64,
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
    prunes: bool,
    most_positions: usize,
    /// In the order found, so that the search mostly touches memory that it has just touched.
    nodes: IndexMap<G::State, Node, FxBuildHasher>,
    /// The chances of the settled positions asked for lately. To find one in `nodes` waits for
    /// memory three times running; here a whole batch waits once.
    recent: Cache<Hashed<G::State>, f64>,
    batch: Vec<Branch<G::State>>,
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
        let (nodes, batch, open, choices, edges, iterated) = Default::default();
        let most_positions = POSITION_LIMIT / effort.parts_of_full();
        let prunes = false;
        Self {
            policy,
            effort,
            prunes,
            most_positions,
            nodes,
            recent: Cache::frugal(RECENT_BYTES),
            batch,
            open,
            choices,
            edges,
            iterated,
        }
    }

    /// Gives up each action as soon as another is proved as good. The odds are the same, but only
    /// the positions that the policy reaches are then sure to be solved.
    #[must_use]
    pub fn pruning(self) -> Self {
        Self { prunes: true, ..self }
    }

    /// Does the same for one more position, and keeps what is solved.
    pub fn extended(mut self, game: &G, from: G::State) -> Result<Self, LabError> {
        let mut dice = Enumerator::within(self.effort);
        let mut roots: IndexSet<u32, FxBuildHasher> = IndexSet::from_iter([self.node_of(from)]);
        for action in game.actions(&from) {
            dice.each(game, &from, action, &mut |_, next| {
                if let (Next::On(next), true) = (next, self.nodes.len() <= self.most_positions) {
                    roots.insert(self.node_of(next));
                }
            })?;
        }
        for root in roots {
            if self.nodes[root as usize].mark == UNSEEN {
                self.search(game, root, &mut dice)?;
            }
        }
        Ok(self)
    }

    pub fn has(&self, state: &G::State) -> bool {
        self.nodes.get(state).is_some_and(|node| node.mark == DONE)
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
            if self.prunes
                && let Some(target) = self.most_hopeful(at)
            {
                path.push(self.expand(game, target, dice)?);
                continue;
            }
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

    /// The most that a choice can be worth, and an edge that leaves that in doubt, if any does.
    fn hope(&self, choice: &Choice) -> (f64, Option<u32>) {
        let (mut hope, mut doubt): (f64, Option<u32>) = (choice.won + choice.stay, None);
        for &(target, chance) in &self.edges[choice.edges.clone()] {
            let node = &self.nodes[target as usize];
            hope += if node.mark == DONE { chance * node.chance } else { chance };
            doubt = doubt.or((node.mark != DONE).then_some(target));
        }
        (hope, doubt)
    }

    /// The next position to solve for the choice that may yet be the best. Once that choice is
    /// settled the others are dropped; one that is part of a cycle leaves them all to be followed.
    fn most_hopeful(&mut self, at: usize) -> Option<u32> {
        let choices = self.open[at].choices.clone();
        if choices.len() < 2 || self.open[at].unfollowed.is_empty() {
            return None;
        }
        // From the last, since menus end with their strongest, and a sure win ends the search.
        let hopes = choices.clone().rev().map(|place| (place, self.hope(&self.choices[place])));
        let (best, (_, doubt)) = hopes.reduce(|best, other| {
            let is_surer = other.1.1.is_none() && best.1.1.is_some();
            let margin = if is_surer { -ROUNDING } else { ROUNDING };
            if other.1.0 > best.1.0 + margin { other } else { best }
        })?;
        if doubt.is_none() && self.choices[best].stay == 0.0 {
            for place in choices.filter(|&place| place != best) {
                let start = self.choices[place].edges.start;
                self.choices[place] = Choice { won: 0.0, stay: 0.0, edges: start..start };
            }
            self.open[at].unfollowed = 0..0;
        }
        doubt.filter(|&target| self.nodes[target as usize].mark == UNSEEN)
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
        let (state, share) = (self.state_of(node), 1.0 / actions.len() as f64);
        let mut choice = Choice { won: 0.0, stay: 0.0, edges: self.edges.len()..self.edges.len() };
        for &action in actions {
            dice.each_inlined(game, &state, action, |chance, next| {
                let (next, digest) = match next {
                    Next::On(next) => (Some(next), Hashed(next).digest()),
                    Next::Over(Outcome::Won) => (None, 0),
                    Next::Over(Outcome::Lost) => return,
                };
                self.batch.push(Branch { chance: share * chance, next, digest });
                if self.batch.len() == BATCH {
                    self.add_batch(&state, &mut choice);
                }
            })?;
        }
        self.add_batch(&state, &mut choice);
        self.choices.push(choice);
        match (self.nodes.len() > self.most_positions, self.edges.len() > EDGE_LIMIT) {
            (true, _) => Err(too_large("positions", self.most_positions)),
            (_, true) => Err(too_large("moves between positions", EDGE_LIMIT)),
            _ => Ok(()),
        }
    }

    /// Adds the waiting branches to a choice that is made at `from`.
    fn add_batch(&mut self, from: &G::State, choice: &mut Choice) {
        let (mut batch, first) = (std::mem::take(&mut self.batch), choice.edges.start);
        self.recent.fetch(batch.iter().map(|branch| branch.digest));
        for &Branch { chance, ref next, digest } in &batch {
            match next {
                None => choice.won += chance,
                Some(next) if let Some(win) = self.recent.get_by(digest, &Hashed(*next)) => {
                    choice.won += chance * win;
                }
                Some(next) if next == from => choice.stay += chance,
                Some(_) if self.nodes.len() > self.most_positions => {}
                &Some(next) => {
                    let target = self.node_of(next);
                    let known = &mut self.nodes[target as usize];
                    match self.edges[first..].get_mut((known.edge as usize).wrapping_sub(first)) {
                        _ if known.mark == DONE => {
                            choice.won += chance * known.chance;
                            self.recent.insert(Hashed(next), known.chance);
                        }
                        Some(edge) if edge.0 == target => edge.1 += chance,
                        _ => {
                            known.edge = self.edges.len() as u32;
                            self.edges.push((target, chance));
                        }
                    }
                }
            }
        }
        batch.clear();
        (self.batch, choice.edges.end) = (batch, self.edges.len());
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
        let node = &self.nodes[state];
        assert!(node.mark == DONE, "a position that was pruned has to be extended to");
        node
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
