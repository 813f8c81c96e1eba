//! Expectimax that keeps a lower and an upper bound. What it has not tried may be anything.

use super::graph::{Allowance, Graph};
use crate::games::ranch::battle::{Action, State};
use crate::lab::odds::TIE;

/// Proved limits of a chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };
    pub const CERTAIN: Self = Self { low: 1.0, high: 1.0 };
    pub const LOST: Self = Self { low: 0.0, high: 0.0 };

    pub fn exactly(chance: f64) -> Self {
        Self { low: chance, high: chance }
    }

    pub fn is_exact(self) -> bool {
        self.high - self.low <= TIE
    }

    /// Whether every line wins, even if only a later stage than `proof` has shown it.
    pub fn is_won_every_way(self) -> bool {
        self.low >= super::NEARLY_CERTAIN
    }

    /// With another outcome added, which has this chance.
    pub fn plus(self, chance: f64, other: Self) -> Self {
        Self {
            low: (self.low + chance * other.low).min(1.0),
            high: (self.high + chance * other.high).min(1.0),
        }
    }

    /// What two proofs about the same chance give together.
    pub fn and(self, other: Self) -> Self {
        let low = self.low.max(other.low);
        Self { low, high: self.high.min(other.high).max(low) }
    }

    /// The bounds of choosing the best of several.
    pub fn best_of(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::LOST, |best, one| Self {
            low: best.low.max(one.low),
            high: best.high.max(one.high),
        })
    }
}

impl From<Bounds> for [f64; 2] {
    fn from(bounds: Bounds) -> Self {
        [bounds.low, bounds.high]
    }
}

/// How far a position's weighing has got.
#[derive(Clone, Copy)]
pub struct Weight {
    bounds: Bounds,
    /// The least allowance that could narrow them.
    narrows_at: Allowance,
}

impl Default for Weight {
    fn default() -> Self {
        Self { bounds: Bounds::UNKNOWN, narrows_at: 0 }
    }
}

impl Graph<'_, Weight> {
    fn weigh(&mut self, node: usize, allowance: Allowance) -> Bounds {
        let known = self.nodes[node].known;
        if known.bounds.is_exact() || known.narrows_at > allowance {
            return known.bounds;
        }
        let (state, mut best) = (self.state(node), Bounds { low: known.bounds.low, high: 0.0 });
        for rank in 0..=u16::MAX {
            let Some((action, cost)) = self.choice(node, rank) else { break };
            let found = match allowance.checked_sub(cost) {
                Some(left) if best.low < known.bounds.high - TIE && !self.is_spent() => {
                    self.weigh_action(&state, action, left, best.low)
                }
                _ => {
                    best.high = 1.0;
                    break;
                }
            };
            best = Bounds::best_of([best, found]);
        }
        let node = &mut self.nodes[node].known;
        (node.bounds, node.narrows_at) = (node.bounds.and(best), allowance.saturating_add(1));
        node.bounds
    }

    /// It stops as soon as the action is known to give no more than `enough`.
    pub fn weigh_action(
        &mut self,
        state: &State,
        action: Action,
        allowance: Allowance,
        enough: f64,
    ) -> Bounds {
        self.round(state, action, |graph, branches| {
            let (mut sum, mut unseen): (Bounds, f64) = (Bounds::LOST, 1.0);
            for place in branches {
                if sum.high + unseen <= enough {
                    return sum.plus(unseen, Bounds::UNKNOWN);
                }
                let branch = graph.branches[place];
                let found = match branch.is_won {
                    Some(true) => Bounds::CERTAIN,
                    Some(false) => Bounds::LOST,
                    None => graph
                        .node(&branch.state)
                        .map_or(Bounds::UNKNOWN, |node| graph.weigh(node, allowance)),
                };
                (sum, unseen) = (sum.plus(branch.chance, found), unseen - branch.chance);
            }
            sum
        })
    }
}
