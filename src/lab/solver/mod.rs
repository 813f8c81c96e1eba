//! The solver for any game.
//!
//! It searches depth first, and settles each strongly connected set of positions as it leaves it
//! (Tarjan's method). Only a cycle is iterated, and only unsettled positions keep their edges.

mod expansion;
mod rows;

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use self::expansion::Branch;
use self::rows::Rows;
use super::odds::Solution;
use super::outcomes::{Enumerator, Next};
use super::{LabError, Policy};
use crate::engine::cache::{Cache, Hashed};
use crate::engine::game::Game;
use crate::engine::rolls::Rolls;

/// A few seconds' work, in a few hundred MiB.
pub const POSITION_LIMIT: usize = 2_000_000;
/// The most edges held at once.
const EDGE_LIMIT: usize = 30_000_000;
/// The most edges visited in iterating cycles.
const ITERATION_LIMIT: u64 = 2_000_000_000;
/// A cycle is settled when no chance in it moves by more than this share of itself.
const SETTLED: f64 = 1e-15;
const RECENT_BYTES: usize = 16 << 20;
/// What rounding may have taken off a chance.
const ROUNDING: f64 = 1e-14;

/// How much work a question is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Full,
    /// For odds that nobody has asked for, and that a menu waits on: one of so many games.
    Quick(usize),
}

impl Effort {
    /// What a limit on size is divided by. A menu's games have no more than all of it between them.
    pub fn size_divisor(self) -> usize {
        match self {
            Self::Full => 1,
            Self::Quick(games) => games.max(4),
        }
    }

    /// The same for a limit on work, which is what a wait is made of.
    pub fn work_divisor(self) -> u64 {
        if self == Self::Full { 1 } else { 4 * self.size_divisor() as u64 }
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
    /// Its action's place among the position's actions.
    place: u32,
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
    prunes: bool,
    most_positions: usize,
    /// In the order found, so that the search mostly touches memory that it has just touched.
    nodes: IndexMap<G::State, Node, FxBuildHasher>,
    /// The chances of the settled positions asked for lately. To find one in `nodes` waits for
    /// memory three times running; here a whole batch waits once.
    recent: Cache<Hashed<G::State>, f64>,
    rows: Rows,
    batch: Vec<Branch<G::State>>,
    /// For the part of a step after its pause.
    later_rolls: Rolls,
    /// By the number of a position's actions, the place of the one that was last the best.
    favourites: [usize; 8],
    open: Vec<Open>,
    choices: Vec<Choice>,
    edges: Vec<(u32, f64)>,
    iterated: u64,
}

fn too_large(what: &str, limit: usize) -> LabError {
    LabError::TooLarge { size: format!("more than {limit} {what}") }
}

impl<G: Game> Solver<G> {
    /// Solves a position, each of its actions, and all that the policy can reach from those. Any
    /// other position has to be [`Self::extended`] to.
    pub fn solved(game: &G, policy: Policy<G::Action>, from: G::State) -> Result<Self, LabError> {
        Self::within(Effort::Full, policy).extended(game, from)
    }

    /// With nothing solved yet.
    pub fn within(effort: Effort, policy: Policy<G::Action>) -> Self {
        let (nodes, rows, batch, later_rolls, favourites, open, choices, edges, iterated) =
            Default::default();
        let most_positions = POSITION_LIMIT / effort.size_divisor();
        let prunes = false;
        Self {
            policy,
            effort,
            prunes,
            most_positions,
            nodes,
            recent: Cache::frugal(RECENT_BYTES),
            rows,
            batch,
            later_rolls,
            favourites,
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
                _ => self.settle(game, at)?,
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
                let choice = &mut self.choices[place];
                (choice.won, choice.stay, choice.edges.end) = (0.0, 0.0, choice.edges.start);
            }
            self.open[at].unfollowed = 0..0;
        }
        doubt.filter(|&target| self.nodes[target as usize].mark == UNSEEN)
    }

    /// Settles the open positions from `first` on, which all lead to each other.
    fn settle(&mut self, game: &G, first: usize) -> Result<(), LabError> {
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
            if self.iterated * self.effort.work_divisor() > ITERATION_LIMIT {
                return Err(too_large("steps round its cycles", ITERATION_LIMIT as usize));
            }
        }
        for open in self.open.drain(first..) {
            let (state, node) = self.nodes.get_index_mut(open.node as usize).expect("it is open");
            node.mark = DONE;
            if let Some(cell) = game.cell(state) {
                self.rows.insert(cell, node.chance);
            }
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
            for choice in &self.choices[open.choices.clone()] {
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
                    (node.chance, node.best) = (chance, choice.place);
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
