//! The only way to rule a win out: every line that could change a chance, in no order.
//!
//! It ranks no choices and keeps no branches, which makes a position several times cheaper.

use super::graph::{Graph, Outcome};
use super::line::{Line, Value};
use crate::games::ranch::battle::Action;
use crate::lab::odds::TIE;

/// What follows any position may take this many, which is enough for the whole of a puzzle.
const LEAST_SHARE: u64 = 3200;

impl Graph<'_> {
    /// Settles a chance, or shows that it is no more than `enough`. It gives up after `share`
    /// positions. The share shrinks at each turn, so that a hopeless attempt ends early.
    pub fn exhaust(&mut self, node: usize, enough: f64, share: u64) -> Option<()> {
        let known = &self.nodes[node];
        let (most, mut enough) = (known.most, enough.max(known.line.value.chance));
        if most.chance <= enough + TIE {
            return Some(());
        }
        self.admit(node).then_some(())?;
        let (first, limit) = (self.waiting.len(), self.limit);
        self.battle.each_distinct_action(&self.nodes.keys()[node], |it| self.waiting.push(it));
        self.limit = (self.positions as u64 + share.max(LEAST_SHARE)).min(limit as u64) as usize;
        self.depth += 1;
        let best = (first..self.waiting.len()).try_fold(0.0, |best: f64, place| {
            if most.chance <= enough + TIE {
                return Some(most.chance);
            }
            let high = self.exhaust_action(node, self.waiting[place], enough, share / 5 * 3)?;
            enough = enough.max(self.nodes[node].line.value.chance);
            Some(best.max(high))
        });
        (self.depth, self.limit) = (self.depth - 1, limit);
        self.waiting.truncate(first);
        let chance = best?;
        if chance < most.chance - TIE {
            let worth = chance * self.judge.scale.ceiling(&self.nodes.keys()[node]);
            self.nodes[node].most = Value { chance, worth };
        }
        Some(())
    }

    /// The same for one of the choices of a node that has been opened.
    pub fn exhaust_choice(
        &mut self,
        node: usize,
        choice: usize,
        enough: f64,
        share: u64,
    ) -> Option<()> {
        self.follow(node, choice, |graph, _| {
            graph.exhaust_action(node, graph.action(choice), enough, share).map(drop)
        })
    }

    /// Gives the most that its chance can be.
    fn exhaust_action(
        &mut self,
        node: usize,
        action: Action,
        enough: f64,
        share: u64,
    ) -> Option<f64> {
        let mut rolls = self.spare_rolls.pop().unwrap_or_default();
        let (mut line, mut high, mut unseen): (Line, f64, f64) = (Line::begun(), 0.0, 1.0);
        while rolls.advance() {
            let (to, chance) = (self.round(node, action, &mut rolls), rolls.likelihood());
            unseen -= chance;
            if let Outcome::At(next) = to {
                self.exhaust(next as usize, (enough - high - unseen) / chance, share)?;
            }
            high += chance * self.most_from(to).chance;
            line.add(action, chance, &self.line_from(to));
        }
        self.spare_rolls.push(rolls);
        if line.value.chance > 0.0 && line.beats(&self.nodes[node].line) {
            (self.nodes[node].line, self.nodes[node].first) = (line, None);
        }
        Some(high)
    }
}
