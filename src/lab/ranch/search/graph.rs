//! The positions looked at so far, and where each choice leads from them.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::judge::Judge;
use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{Action, Battle, Plans, Silent, State};

/// How far a line may depart from the judge's choices. Each choice has a cost in it.
pub type Allowance = u16;
/// The node of the position that is asked about.
pub const ROOT: usize = 0;
/// Only absurd rules make a battle longer. The search stops there, as it does at its budget.
pub const DEPTH_LIMIT: usize = 300;

#[derive(Clone, Copy)]
pub struct Node<Known> {
    /// Where its choices start, and how many there are.
    choices: (u32, u16),
    pub known: Known,
}

/// One way that a round can go.
#[derive(Clone, Copy)]
pub struct Branch {
    pub chance: f64,
    pub state: State,
    /// Whether the battle is won, if it is over.
    pub is_won: Option<bool>,
}

pub struct Graph<'b, Known> {
    pub battle: &'b Battle<'b>,
    pub judge: Judge<'b>,
    /// No position is added beyond so many.
    pub limit: usize,
    pub nodes: IndexMap<State, Node<Known>, FxBuildHasher>,
    /// Each node's choices, best first, as a place in `actions` and a cost.
    choices: Vec<(u16, Allowance)>,
    actions: Vec<Action>,
    /// Those of every round on the line that is being followed.
    pub branches: Vec<Branch>,
    depth: usize,
    plans: Plans,
    rolls: Rolls,
    is_too_deep: bool,
}

impl<'b, Known: Default> Graph<'b, Known> {
    pub fn new(judge: Judge<'b>, root: State, limit: usize) -> Self {
        let mut graph = Self {
            battle: judge.battle,
            judge,
            limit: limit.max(1),
            nodes: IndexMap::default(),
            choices: Vec::new(),
            actions: Vec::new(),
            branches: Vec::new(),
            depth: 0,
            plans: Plans::default(),
            rolls: Rolls::default(),
            is_too_deep: false,
        };
        graph.node(&root);
        graph
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_spent(&self) -> bool {
        self.len() >= self.limit || self.is_too_deep
    }

    /// The node of a position, which is added if the budget allows.
    pub fn node(&mut self, state: &State) -> Option<usize> {
        self.is_too_deep |= self.depth > DEPTH_LIMIT;
        let known = self.nodes.get_index_of(state).filter(|_| !self.is_too_deep);
        if known.is_some() || self.is_spent() {
            return known;
        }
        let first = self.choices.len();
        for &(action, cost) in self.judge.rank(state) {
            let place = self.actions.iter().take_while(|&&known| known != action).count();
            self.actions.extend((place == self.actions.len()).then_some(action));
            self.choices.push((place as u16, cost));
        }
        let choices = (first as u32, (self.choices.len() - first) as u16);
        let node = Node { choices, known: Known::default() };
        Some(self.nodes.insert_full(*state, node).0)
    }

    pub fn state(&self, node: usize) -> State {
        self.nodes.keys()[node]
    }

    pub fn choice(&self, node: usize, rank: u16) -> Option<(Action, Allowance)> {
        let (first, count) = self.nodes[node].choices;
        let (place, cost) =
            *(rank < count).then(|| &self.choices[first as usize + usize::from(rank)])?;
        Some((self.actions[usize::from(place)], cost))
    }

    pub fn choices(&self, node: usize) -> impl Iterator<Item = (Action, Allowance)> {
        (0..).map_while(move |rank| self.choice(node, rank))
    }

    /// Hands `follow` the places in `branches` of each way that a round can go, the worst first.
    pub fn round<T>(
        &mut self,
        state: &State,
        action: Action,
        follow: impl FnOnce(&mut Self, Range<usize>) -> T,
    ) -> T {
        let first = self.branches.len();
        while self.rolls.advance() {
            let mut state = *state;
            let ending = self.battle.exchange(&mut state, action, &mut self.rolls, &mut Silent);
            if ending.is_none() {
                self.battle.forget_the_fallen(&mut state);
                self.plans.settle(self.battle, &mut state, &mut self.rolls);
            }
            let is_won = ending.map(|ending| ending.is_won());
            self.branches.push(Branch { chance: self.rolls.likelihood(), state, is_won });
        }
        if self.branches.len() > first + 1 {
            self.branches[first..]
                .sort_by_key(|branch| (branch.is_won.is_none(), self.judge.worth(&branch.state)));
        }
        self.depth += 1;
        let found = follow(self, first..self.branches.len());
        self.depth -= 1;
        self.branches.truncate(first);
        found
    }
}
