//! The positions looked at so far, and where each choice leads. All the search's stages share it.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::judge::{Aim, Costs, Judge};
use super::line::{Line, Value};
use super::proof::Proof;
use super::weigh::Tried;
use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{Action, Battle, Intent, Plans, Policy, Silent, State};

/// How far a line may depart from the judge's choices. Each choice has a cost in it.
pub type Allowance = u16;
/// The node of the position that is asked about.
pub const ROOT: usize = 0;
/// Only absurd rules make a battle longer. The search stops there, as it does at its budget.
const DEPTH_LIMIT: usize = 300;

/// Some neighbours in one of the graph's lists.
#[derive(Clone, Copy, Default)]
struct Span(u32, u32);

impl Span {
    fn places(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

#[derive(Default)]
pub struct Node {
    /// None until it is opened.
    choices: Span,
    /// The foe's, once the node is admitted.
    intent: Option<Intent>,
    /// The best line found from here, and its first choice if `exhaust` did not find it.
    pub line: Line,
    pub first: Option<u32>,
    /// No play beats this.
    pub most: Value,
    pub proof: Proof,
    pub tried: Tried,
}

struct Choice {
    /// Its place in `actions`.
    action: u16,
    costs: Costs,
    /// None until it is played.
    branches: Span,
}

/// One way that a round can go.
#[derive(Clone, Copy)]
pub struct Branch {
    pub chance: f64,
    pub to: Outcome,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Lost,
    /// With its place in `wins`.
    Won(u32),
    At(u32),
}

pub struct Graph<'b> {
    pub battle: &'b Battle<'b>,
    pub judge: Judge<'b>,
    pub aim: Aim,
    /// The positions that have been searched, and the most that may be.
    pub positions: usize,
    pub limit: usize,
    /// Those that a proof has met, whoever searched them first.
    pub met: usize,
    pub nodes: IndexMap<State, Node, FxBuildHasher>,
    choices: Vec<Choice>,
    pub branches: Vec<Branch>,
    actions: Vec<Action>,
    wins: Vec<Line>,
    pub depth: usize,
    is_too_deep: bool,
    plans: Plans,
    pub spare_rolls: Vec<Rolls>,
    /// Those of every position on the line that `exhaust` is following.
    pub waiting: Vec<Action>,
}

impl<'b> Graph<'b> {
    pub fn new(battle: &'b Battle<'b>, root: State) -> Self {
        let mut graph = Self {
            battle,
            judge: Judge::new(battle, &root),
            aim: Aim::Proof,
            positions: 0,
            limit: 1,
            met: 0,
            nodes: IndexMap::default(),
            choices: Vec::new(),
            branches: Vec::new(),
            actions: Vec::new(),
            wins: Vec::new(),
            depth: 0,
            is_too_deep: false,
            plans: Plans::default(),
            spare_rolls: Vec::new(),
            waiting: Vec::new(),
        };
        graph.add(root);
        graph.open(ROOT);
        graph
    }

    pub fn is_spent(&self) -> bool {
        self.positions >= self.limit || self.is_too_deep
    }

    fn add(&mut self, state: State) -> usize {
        let entry = self.nodes.entry(state);
        let node = entry.index();
        entry.or_insert_with(|| {
            let most = Value { chance: 1.0, worth: self.judge.scale.ceiling(&state) };
            Node { most, ..Node::default() }
        });
        node
    }

    /// Counts a node against the budget, unless it has been counted. Says whether it may be searched.
    pub fn admit(&mut self, node: usize) -> bool {
        self.is_too_deep |= self.depth > DEPTH_LIMIT;
        if self.nodes[node].intent.is_none() && !self.is_spent() {
            self.positions += 1;
            self.nodes[node].intent =
                Some(self.plans.intent(self.battle, &self.nodes.keys()[node]));
        }
        self.nodes[node].intent.is_some() && !self.is_too_deep
    }

    /// Of a node that has been admitted.
    #[inline]
    fn state(&self, node: usize) -> State {
        let (state, node) = self.nodes.get_index(node).expect("no node is ever removed");
        State { intent: node.intent.unwrap_or_default(), ..*state }
    }

    /// A node's choices, if the budget allows. The first time, the judge ranks them.
    pub fn open(&mut self, node: usize) -> Option<Range<usize>> {
        let is_new = self.choices(node).is_empty();
        // One that `exhaust` has admitted counts again.
        let is_again = is_new && self.nodes[node].intent.is_some();
        if is_again && self.is_spent() || !self.admit(node) {
            return None;
        }
        self.positions += usize::from(is_again);
        if is_new {
            let (state, first) = (&self.state(node), self.choices.len());
            self.choices.extend(self.judge.rank(state).map(|(action, costs)| {
                let place = self.actions.iter().take_while(|&&known| known != action).count();
                self.actions.extend((place == self.actions.len()).then_some(action));
                Choice { action: place as u16, costs, branches: Span::default() }
            }));
            self.nodes[node].choices = Span(first as u32, self.choices.len() as u32);
        }
        Some(self.choices(node))
    }

    /// Their places, in a proof's order. There are none until it is opened.
    pub fn choices(&self, node: usize) -> Range<usize> {
        self.nodes[node].choices.places()
    }

    pub fn action(&self, choice: usize) -> Action {
        self.actions[usize::from(self.choices[choice].action)]
    }

    pub fn cost(&self, choice: usize) -> Allowance {
        self.choices[choice].costs[self.aim as usize].into()
    }

    /// Hands `follow` the places in `branches` of each way that a choice can go, the worst first.
    pub fn follow<T>(
        &mut self,
        node: usize,
        choice: usize,
        follow: impl FnOnce(&mut Self, Range<usize>) -> T,
    ) -> T {
        if self.ways(choice).is_empty() {
            self.play(node, choice);
        }
        self.depth += 1;
        let found = follow(self, self.choices[choice].branches.places());
        self.depth -= 1;
        found
    }

    #[inline]
    pub fn round(&mut self, node: usize, action: Action, rolls: &mut Rolls) -> Outcome {
        let mut state = self.state(node);
        match self.battle.possible_exchange(&mut state, action, rolls, &mut Silent) {
            Some(ending) if ending.is_won() => {
                self.wins.push(Line::won(&state, &self.judge.scale));
                Outcome::Won(self.wins.len() as u32 - 1)
            }
            Some(_) => Outcome::Lost,
            None => {
                self.battle.forget_the_fallen(&mut state);
                // A plan rolls no dice and is dear, so it waits until the position is searched.
                if !matches!(self.battle.policy, Policy::Plan) {
                    self.battle.settle_intent(&mut state, rolls);
                }
                Outcome::At(self.add(state) as u32)
            }
        }
    }

    fn play(&mut self, node: usize, choice: usize) {
        let (first, action) = (self.branches.len(), self.action(choice));
        let mut rolls = self.spare_rolls.pop().unwrap_or_default();
        while rolls.advance() {
            let to = self.round(node, action, &mut rolls);
            self.branches.push(Branch { chance: rolls.likelihood(), to });
        }
        self.spare_rolls.push(rolls);
        self.branches[first..].sort_by_key(|branch| match branch.to {
            Outcome::At(node) => Some(self.judge.lead(&self.nodes.keys()[node as usize])),
            Outcome::Won(_) | Outcome::Lost => None,
        });
        self.choices[choice].branches = Span(first as u32, self.branches.len() as u32);
    }

    /// There are none until it is played.
    pub fn ways(&self, choice: usize) -> &[Branch] {
        &self.branches[self.choices[choice].branches.places()]
    }

    pub fn line_from(&self, outcome: Outcome) -> Line {
        match outcome {
            Outcome::Lost => Line::default(),
            Outcome::Won(win) => self.wins[win as usize],
            Outcome::At(node) => self.nodes[node as usize].line,
        }
    }

    pub fn most_from(&self, outcome: Outcome) -> Value {
        match outcome {
            Outcome::At(node) => self.nodes[node as usize].most,
            ending => self.line_from(ending).value,
        }
    }

    /// The best line found after a choice, and what none can beat.
    pub fn known(&self, node: usize, choice: usize) -> (Line, Value) {
        let ways = self.ways(choice);
        if ways.is_empty() {
            return (Line::default(), self.nodes[node].most);
        }
        let lines = ways.iter().map(|way| (way.chance, self.line_from(way.to)));
        let add = |sum: Value, way: &Branch| sum.plus(way.chance, self.most_from(way.to));
        (Line::after(self.action(choice), lines), ways.iter().fold(Value::default(), add))
    }

    /// Makes a choice's line its node's if that is better. Gives what none after it can beat.
    pub fn take_in(&mut self, node: usize, choice: usize) -> Value {
        let ((line, most), node) = (self.known(node, choice), &mut self.nodes[node]);
        if line.value.chance > 0.0 && line.beats(&node.line) {
            (node.line, node.first) = (line, Some(choice as u32));
        }
        most
    }

    /// A choice and those that follow it in its line, down the branches that `weight` puts highest.
    pub fn actions_after(&self, choice: usize, weight: fn(f64, &Line) -> f64) -> Vec<Action> {
        let next = |&choice: &usize| {
            let weight = |way: &Branch| weight(way.chance, &self.line_from(way.to));
            match self.ways(choice).iter().rev().max_by(|a, b| weight(a).total_cmp(&weight(b)))?.to
            {
                Outcome::At(node) => Some(self.nodes[node as usize].first? as usize),
                Outcome::Won(_) | Outcome::Lost => None,
            }
        };
        let choices = std::iter::successors(Some(choice), next).take(DEPTH_LIMIT);
        choices.map(|choice| self.action(choice)).collect()
    }
}
