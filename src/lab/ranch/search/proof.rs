//! The search for a win that no roll of the dice can spoil.
//!
//! Whether it finds one, and the positions that it needs, depend on the position and the allowance
//! alone: it tries each smaller allowance first, and ignores what it knows from larger ones, or from
//! other stages. So a search from further along a proved line finds a win too, within the same budget.

use super::graph::{Allowance, Graph, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    Won,
    /// No play makes it certain.
    Uncertain,
    /// A larger allowance may tell.
    #[default]
    Open,
    OutOfBudget,
}

/// How far a position's proof has got.
#[derive(Clone, Copy, Default)]
pub struct Proof {
    /// The allowance that gave the verdict, or while it is open the next to try.
    allowance: Allowance,
    verdict: Verdict,
    is_met: bool,
}

impl Graph<'_> {
    /// `most` is of the positions that all proofs together may meet.
    pub fn prove(&mut self, node: usize, allowance: Allowance, most: usize) -> Verdict {
        if !self.nodes[node].proof.is_met {
            if self.met >= most {
                return Verdict::OutOfBudget;
            }
            (self.met, self.nodes[node].proof.is_met) = (self.met + 1, true);
        }
        loop {
            let proof = self.nodes[node].proof;
            match proof.verdict {
                _ if proof.allowance > allowance => return Verdict::Open,
                Verdict::Open => match self.try_choices(node, proof.allowance, most) {
                    Verdict::OutOfBudget => return Verdict::OutOfBudget,
                    Verdict::Open => self.nodes[node].proof.allowance = proof.allowance + 1,
                    verdict => self.nodes[node].proof = Proof { verdict, ..proof },
                },
                verdict => return verdict,
            }
        }
    }

    fn try_choices(&mut self, node: usize, allowance: Allowance, most: usize) -> Verdict {
        let Some(choices) = self.open(node) else { return Verdict::OutOfBudget };
        let mut verdict = Verdict::Uncertain;
        for choice in choices {
            let Some(left) = allowance.checked_sub(self.cost(choice)) else { return Verdict::Open };
            match self.prove_choice(node, choice, left, most) {
                Verdict::Uncertain => {}
                Verdict::Open => verdict = Verdict::Open,
                Verdict::OutOfBudget => return Verdict::OutOfBudget,
                Verdict::Won => {
                    self.take_in(node, choice);
                    return Verdict::Won;
                }
            }
        }
        verdict
    }

    pub fn prove_choice(
        &mut self,
        node: usize,
        choice: usize,
        allowance: Allowance,
        most: usize,
    ) -> Verdict {
        self.follow(node, choice, |graph, branches| {
            let mut verdicts = branches.map(|branch| match graph.branches[branch].to {
                Outcome::Won(_) => Verdict::Won,
                Outcome::Lost => Verdict::Uncertain,
                Outcome::At(next) => graph.prove(next as usize, allowance, most),
            });
            verdicts.find(|verdict| *verdict != Verdict::Won).unwrap_or(Verdict::Won)
        })
    }
}
