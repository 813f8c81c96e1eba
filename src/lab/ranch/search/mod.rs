//! Proved bounds on the chance of winning a battle, from a search over its real round.
//!
//! `proof` looks for a certain win. Where it finds none, `bounds` weighs the dice, and `exhaust` then
//! tries every line. The first two follow the `judge`'s best choice, and are allowed ever more
//! departures from it. Only a count of positions stops them, so the answer is the same everywhere.

mod bounds;
mod exhaust;
mod graph;
mod judge;
mod proof;
#[cfg(test)]
mod tests;

pub use self::bounds::Bounds;
use self::bounds::Weight;
use self::exhaust::Exhauster;
use self::graph::{Allowance, Graph, ROOT};
pub use self::judge::FULL_HEALTH;
use self::judge::Judge;
pub use self::proof::Win;
use self::proof::{Proof, Verdict};
use crate::games::ranch::battle::{Action, Battle, State};
use crate::lab::odds::TIE;

/// Once there is a certain win, the positions for finding one that leaves more.
const RIVALS: usize = 1500;
/// No more is claimed of a win that `proof` has not found, since the next search might miss it.
const NEARLY_CERTAIN: f64 = 0.999_999;

/// The most positions for each stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// For a proof with no item, and for one with.
    frugal: usize,
    proof: usize,
    bounds: usize,
    exhaust: usize,
}

impl Budget {
    /// What a hint may look at.
    pub const USUAL: usize = 63_000;

    pub const fn of(positions: usize) -> Self {
        let (frugal, proof, bounds) = (positions / 90, positions.div_ceil(12), positions / 9);
        Self { frugal, proof, bounds, exhaust: positions - frugal - proof - bounds }
    }

    /// The same wins and much the same lower bounds, with less time spent on ruling wins out.
    pub const fn brisk(self) -> Self {
        Self { exhaust: self.exhaust / 8, ..self }
    }

    /// The same wins, and no time spent on any other chance.
    pub const fn for_wins_only(self) -> Self {
        Self { bounds: 0, exhaust: 0, ..self }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::of(Self::USUAL)
    }
}

/// What is known of one thing that the keeper can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub action: Action,
    pub bounds: Bounds,
    /// There is one just when the lower bound is 1.
    pub win: Option<Win>,
}

pub struct Search<'b> {
    pub battle: &'b Battle<'b>,
    pub root: State,
    budget: Budget,
    /// The one whose win is followed comes first.
    proofs: [Graph<'b, Proof>; 2],
    weights: Graph<'b, Weight>,
    exhauster: Exhauster<'b>,
    /// In the judge's order. The two basic attacks are one.
    prospects: Vec<Prospect>,
    best: usize,
}

impl<'b> Search<'b> {
    /// Searches until the best choice is known, or the budget is spent.
    pub fn new(battle: &'b Battle<'b>, root: State, budget: Budget) -> Self {
        let proofs = [
            Graph::new(Judge::cautious(battle), root, budget.proof),
            Graph::new(Judge::frugal(battle), root, budget.frugal + 1),
        ];
        let weights = Graph::new(Judge::hopeful(battle), root, budget.bounds.saturating_add(1));
        let unknown = |(action, _)| Prospect { action, bounds: Bounds::UNKNOWN, win: None };
        let prospects: Vec<Prospect> = weights.choices(ROOT).map(unknown).collect();
        let exhauster = Exhauster::new(battle);
        let mut search =
            Self { battle, root, budget, proofs, weights, exhauster, prospects, best: 0 };
        if let Some(first) = search.first_win() {
            search.choose_among_wins(first);
        } else {
            search
                .narrow(budget.exhaust, |search, one| one.bounds.high > search.bounds().low + TIE);
            let is_best = |one: &Prospect| one.bounds.low >= search.bounds().low - TIE;
            let has_hope = |one: &Prospect| is_best(one) && one.bounds.high > 0.0;
            search.best = search.prospects.iter().position(has_hope).unwrap_or(0);
        }
        search
    }

    /// The quicker of the two proofs' wins, and if neither is, the one with no item.
    fn first_win(&mut self) -> Option<Win> {
        let has_items = self.battle.stock(&self.root).next().is_some();
        let [any, frugal] = &mut self.proofs;
        let any = any.prove(ROOT, Allowance::MAX - 1).win();
        let frugal = has_items.then(|| frugal.prove(ROOT, Allowance::MAX - 1).win()).flatten();
        let frugal = frugal.filter(|frugal| any.is_none_or(|any| frugal.turns <= any.turns));
        self.proofs.rotate_left(frugal.is_some().into());
        frugal.or(any)
    }

    /// None that is slower than the first win found, so that the turns to go only ever fall.
    fn choose_among_wins(&mut self, first: Win) {
        self.best = self.place_of(self.proofs[0].winning_choice(ROOT)).unwrap_or(0);
        (self.prospects[self.best].bounds, self.prospects[self.best].win) =
            (Bounds::CERTAIN, Some(first));
        self.prove_each(0, self.proofs[0].len() + RIVALS);
        let leaves =
            |one: &Prospect| one.win.filter(|win| win.turns <= first.turns).map(|win| win.leaves);
        for (place, prospect) in self.prospects.iter().enumerate() {
            if leaves(prospect) > leaves(&self.prospects[self.best]) {
                self.best = place;
            }
        }
    }

    /// Looks for a certain win after each choice, giving each the same allowance in turn.
    fn prove_each(&mut self, proof: usize, limit: usize) {
        let graph = &mut self.proofs[proof];
        let whole_limit = graph.limit;
        graph.limit = limit.min(whole_limit);
        let mut open: Vec<&mut Prospect> =
            self.prospects.iter_mut().filter(|one| one.win.is_none()).collect();
        for allowance in 0..Allowance::MAX {
            open.retain_mut(|prospect| {
                match graph.prove_action(&self.root, prospect.action, allowance) {
                    Verdict::Won(win) => {
                        (prospect.bounds, prospect.win) = (Bounds::CERTAIN, Some(win));
                        false
                    }
                    verdict => verdict == Verdict::Open,
                }
            });
            if open.is_empty() {
                break;
            }
        }
        graph.limit = whole_limit;
    }

    /// Narrows the bounds that are wanted: with ever more departures, and then with every line.
    fn narrow(&mut self, exhaust: usize, is_wanted: impl Fn(&Self, &Prospect) -> bool) {
        let costs: Vec<Allowance> = self.weights.choices(ROOT).map(|(_, cost)| cost).collect();
        let mut allowance: Allowance = 0;
        self.exhauster.limit = exhaust;
        loop {
            let is_last = self.weights.is_spent() || allowance == Allowance::MAX;
            let mut is_done = true;
            for (place, cost) in costs.iter().enumerate() {
                let known = self.prospects[place];
                if known.bounds.is_exact() || !is_wanted(self, &known) {
                    continue;
                }
                let mut found = match is_last {
                    false => self.weights.weigh_action(
                        &self.root,
                        known.action,
                        allowance.saturating_sub(*cost),
                        -1.0,
                    ),
                    true => self
                        .exhauster
                        .chance(&self.root, known.action)
                        .map_or(Bounds::UNKNOWN, Bounds::exactly),
                };
                is_done &= found.is_exact();
                found.low = if found.low < 1.0 - TIE { found.low } else { NEARLY_CERTAIN };
                // Sums of chances are rounded, so an upper bound that is all but 1 is taken as 1.
                let is_bounded = self.battle.counts_every_item() && found.high < 1.0 - TIE;
                found.high = if is_bounded { found.high } else { 1.0 };
                self.prospects[place].bounds = known.bounds.and(found);
            }
            if is_done || is_last {
                return;
            }
            allowance = allowance.saturating_add(1 + allowance / 16);
        }
    }

    /// Spends more of the budget on the other choices' bounds. The best choice stays.
    pub fn refine(&mut self) {
        if self.best().win.is_some() {
            self.budget = self.budget.brisk();
        }
        self.refine_fully();
    }

    /// The same, with no thought for a player who is waiting.
    pub fn refine_fully(&mut self) {
        if self.best().win.is_some() {
            (0..self.proofs.len()).for_each(|proof| self.prove_each(proof, usize::MAX));
        }
        self.narrow(self.budget.exhaust, |_, _| true);
    }

    /// Spends the rest of the budget on one choice's bounds.
    pub fn settle(&mut self, action: Action) -> Bounds {
        let Some(place) = self.place_of(action) else { return Bounds::UNKNOWN };
        let (prospect, root) = (&mut self.prospects[place], &self.root);
        for graph in &mut self.proofs {
            let mut verdicts =
                (0..Allowance::MAX).map(|allowance| graph.prove_action(root, action, allowance));
            let found = || verdicts.find(|verdict| *verdict != Verdict::Open)?.win();
            if let Some(win) = prospect.win.or_else(found) {
                (prospect.bounds, prospect.win) = (Bounds::CERTAIN, Some(win));
                return prospect.bounds;
            }
        }
        self.narrow(self.budget.exhaust, |_, one| one.action.comes_to(action));
        self.prospects[place].bounds
    }

    fn place_of(&self, action: Action) -> Option<usize> {
        self.prospects.iter().position(|one| one.action.comes_to(action))
    }

    /// Makes this the best choice if it is proved as good, and says whether it is.
    pub fn prefer(&mut self, action: Action) -> bool {
        let is_as_good =
            |&place: &usize| self.prospects[place].bounds.low >= self.best().bounds.low;
        self.place_of(action).filter(is_as_good).map(|place| self.best = place).is_some()
    }

    /// The same for a certain win that was proved elsewhere, which has no [`Self::winning_line`].
    pub fn adopt(&mut self, action: Action, turns: u16) -> bool {
        let Some(place) = self.place_of(action) else { return false };
        let prospect = &mut self.prospects[place];
        let win = Win { turns, leaves: prospect.win.map_or(0.0, |win| win.leaves) };
        (prospect.bounds, prospect.win, self.best) = (Bounds::CERTAIN, Some(win), place);
        true
    }

    /// The win that comes of the basic attacks of a battle that is no contest, if it is certain.
    pub fn finish(&mut self) -> Option<Win> {
        self.proofs[0]
            .prove_steady(&self.root, self.battle.rules.campaign.no_contest.turns, &mut { RIVALS })
    }

    /// The best choice and those that follow it in a certain win, with the worst luck.
    pub fn winning_line(&mut self) -> Vec<Action> {
        let best = *self.best();
        best.win.map(|_| self.proofs[0].line(self.root, best.action)).unwrap_or_default()
    }

    pub fn best(&self) -> &Prospect {
        &self.prospects[self.best]
    }

    pub fn prospects(&self) -> &[Prospect] {
        &self.prospects
    }

    pub fn of(&self, action: Action) -> Option<&Prospect> {
        self.place_of(action).map(|place| &self.prospects[place])
    }

    /// The chance of winning with best play. It is exact once the best choice is settled.
    pub fn bounds(&self) -> Bounds {
        Bounds::best_of(self.prospects.iter().map(|prospect| prospect.bounds))
    }

    /// All the graphs start at the root, which counts once.
    pub fn positions(&self) -> usize {
        self.proofs[0].len() + self.proofs[1].len() + self.weights.len() - 2
            + self.exhauster.positions
    }
}
