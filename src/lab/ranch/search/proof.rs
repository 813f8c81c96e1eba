//! The search for a win that no roll of the dice can spoil.
//!
//! What it finds, and the positions that it needs, depend on the position and the allowance alone:
//! it tries each smaller allowance first, and ignores what it knows from larger ones. So a search
//! from further along a proved line finds the same line, within the same budget.

use super::graph::{Allowance, Graph};
use super::judge::ITEM;
use crate::games::ranch::battle::{Action, State};

/// Against a monster's full health of 1000, so that a win is never drawn out for next to nothing.
const TURN_PRICE: f32 = 20.0;

/// A certain win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    /// With the worst luck.
    pub turns: u16,
    /// What the team can expect to have left, by the judge's measure, less the price of its turns and items.
    pub leaves: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    Won(Win),
    /// No play makes it certain.
    Uncertain,
    /// A larger allowance may tell.
    #[default]
    Open,
    OutOfBudget,
}

impl Verdict {
    pub fn win(self) -> Option<Win> {
        if let Self::Won(win) = self { Some(win) } else { None }
    }
}

/// How far a position's proof has got.
#[derive(Clone, Copy, Default)]
pub struct Proof {
    /// The allowance that gave the verdict, or while it is open the next to try.
    allowance: Allowance,
    verdict: Verdict,
    /// The rank of the choice that wins.
    rank: u16,
}

impl Graph<'_, Proof> {
    pub fn prove(&mut self, node: usize, allowance: Allowance) -> Verdict {
        loop {
            let proof = self.nodes[node].known;
            match proof.verdict {
                _ if proof.allowance > allowance => return Verdict::Open,
                Verdict::Open => match self.try_choices(node, proof.allowance) {
                    Some(proof) => self.nodes[node].known = proof,
                    None => return Verdict::OutOfBudget,
                },
                verdict => return verdict,
            }
        }
    }

    fn try_choices(&mut self, node: usize, allowance: Allowance) -> Option<Proof> {
        let (state, mut verdict) = (self.state(node), Verdict::Uncertain);
        for rank in 0..=u16::MAX {
            let Some((action, cost)) = self.choice(node, rank) else { break };
            let Some(left) = allowance.checked_sub(cost) else {
                verdict = Verdict::Open;
                break;
            };
            match self.prove_action(&state, action, left) {
                verdict @ Verdict::Won(_) => return Some(Proof { allowance, verdict, rank }),
                Verdict::Uncertain => {}
                Verdict::Open => verdict = Verdict::Open,
                Verdict::OutOfBudget => return None,
            }
        }
        Some(Proof {
            allowance: allowance + u16::from(verdict != Verdict::Uncertain),
            verdict,
            rank: 0,
        })
    }

    pub fn prove_action(&mut self, state: &State, action: Action, allowance: Allowance) -> Verdict {
        self.win_every_way(state, action, |graph, next| {
            graph.node(next).map_or(Verdict::OutOfBudget, |node| graph.prove(node, allowance))
        })
    }

    /// With nothing but basic attacks, within so many turns and so many rounds played in all.
    pub fn prove_steady(&mut self, state: &State, turns: u32, rounds: &mut usize) -> Option<Win> {
        *rounds = rounds.checked_sub(1).filter(|_| turns > 0 && state.is_joined())?;
        let verdict = self.win_every_way(state, self.battle.steady_action(state), |graph, next| {
            graph.prove_steady(next, turns - 1, rounds).map_or(Verdict::Open, Verdict::Won)
        });
        verdict.win()
    }

    fn win_every_way(
        &mut self,
        state: &State,
        action: Action,
        mut prove: impl FnMut(&mut Self, &State) -> Verdict,
    ) -> Verdict {
        self.round(state, action, |graph, branches| {
            let mut whole = Win { turns: 0, leaves: 0.0 };
            for place in branches {
                let branch = graph.branches[place];
                let verdict = match branch.is_won {
                    Some(true) => Verdict::Won(Win {
                        turns: 0,
                        leaves: graph.judge.leaves(&branch.state) as f32,
                    }),
                    Some(false) => Verdict::Uncertain,
                    None => prove(graph, &branch.state),
                };
                let Verdict::Won(win) = verdict else { return verdict };
                whole.turns = whole.turns.max(win.turns);
                whole.leaves += branch.chance as f32 * win.leaves;
            }
            let turn = u16::from(!matches!(action, Action::Replace(_)));
            let is_item = matches!(action, Action::Give { .. } | Action::Throw(_));
            let price = TURN_PRICE * f32::from(turn) + if is_item { ITEM[0] as f32 } else { 0.0 };
            Verdict::Won(Win { turns: whole.turns + turn, leaves: whole.leaves - price })
        })
    }

    /// Of a position that is proved.
    pub fn winning_choice(&self, node: usize) -> Action {
        self.choice(node, self.nodes[node].known.rank).expect("a position has a choice").0
    }

    /// A proved action, and those that follow it when the dice make the win take longest.
    pub fn line(&mut self, state: State, action: Action) -> Vec<Action> {
        let after = |&(state, action): &(State, Action)| {
            let next = self.round(&state, action, |graph, branches| {
                let going_on =
                    graph.branches[branches].iter().filter(|branch| branch.is_won.is_none());
                let nodes =
                    going_on.rev().filter_map(|branch| graph.nodes.get_index_of(&branch.state));
                nodes.max_by_key(|&node| graph.nodes[node].known.verdict.win().map(|win| win.turns))
            })?;
            Some((self.state(next), self.winning_choice(next)))
        };
        std::iter::successors(Some((state, action)), after).map(|(_, action)| action).collect()
    }
}
