//! Expectimax from both sides: it finds better lines, and lowers what no line can beat.
//!
//! It leaves whatever cannot clear the bar that another choice has set.

use super::graph::{Allowance, Graph, Outcome};
use super::judge::Aim;
use super::line::Value;

/// The less likely a branch, the more it takes from the allowance, up to this.
const RARITY: f64 = 3.0;

/// The last weighing of a position that the budget did not cut short.
#[derive(Clone, Copy, Default)]
pub struct Tried {
    aim: Aim,
    allowance: Allowance,
    bar: Value,
}

impl Graph<'_> {
    /// What has to be beaten to do better than this, by the present aim.
    pub fn bar(&self, value: Value) -> Value {
        if self.aim == Aim::Worth { value } else { Value { worth: f64::INFINITY, ..value } }
    }

    fn weigh(&mut self, node: usize, allowance: Allowance, bar: Value) {
        let known = &self.nodes[node];
        let (most, tried, mut bar) = (known.most, known.tried, bar.max(self.bar(known.line.value)));
        if !most.beats(bar)
            || tried.aim == self.aim && tried.allowance >= allowance && !tried.bar.beats(bar)
        {
            return;
        }
        let Some(choices) = self.open(node) else { return };
        let mut best = Value::default();
        for choice in choices {
            let cost = self.cost(choice);
            if cost <= allowance && most.beats(bar) && !self.is_spent() {
                self.weigh_choice(node, choice, allowance - cost, bar);
            }
            best = best.max(self.take_in(node, choice));
            bar = bar.max(self.bar(self.nodes[node].line.value));
        }
        if most.beats(best) {
            self.nodes[node].most = best;
        }
        if !self.is_spent() {
            self.nodes[node].tried = Tried { aim: self.aim, allowance, bar };
        }
    }

    pub fn weigh_choice(&mut self, node: usize, choice: usize, allowance: Allowance, bar: Value) {
        self.follow(node, choice, |graph, branches| {
            let ways = graph.ways(choice).iter();
            let mut most = ways
                .fold(Value::default(), |sum, way| sum.plus(way.chance, graph.most_from(way.to)));
            for branch in branches {
                let way = graph.branches[branch];
                let (Outcome::At(next), true) = (way.to, most.beats(bar)) else { continue };
                let others = most.plus(-way.chance, graph.most_from(way.to));
                let own_bar = Value::default().plus(1.0 / way.chance, bar.plus(-1.0, others));
                let rarity = ((1.0 - way.chance) * RARITY) as Allowance;
                graph.weigh(next as usize, allowance.saturating_sub(rarity), own_bar);
                most = others.plus(way.chance, graph.most_from(way.to));
            }
        });
    }
}
