//! Proved bounds on the chance of winning a battle, and what each choice can keep, from a search
//! over its real round.
//!
//! `proof` looks for a certain win, and `weigh` for a better chance or a line that keeps more. Both
//! follow the `judge`'s best choice, and are allowed ever more departures from it. `exhaust` tries
//! every line. All share one `graph`. Only a count of positions stops them, so the answer is the
//! same everywhere.

mod bounds;
mod budget;
mod exhaust;
mod graph;
mod judge;
mod line;
mod proof;
#[cfg(test)]
mod tests;
mod weigh;
mod worth;

pub use self::bounds::Bounds;
pub use self::budget::Budget;
use self::graph::{Allowance, Branch, Graph, Outcome, ROOT};
use self::judge::Aim;
pub use self::line::{Line, Value};
use self::proof::Verdict;
pub use self::worth::Scale;
use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{Action, Battle, Intent, Silent, State};
use crate::lab::odds::TIE;

/// The most rounds that are played to see what finishing a battle with one key gives.
const FINISHING_ROUNDS: usize = 1500;
/// No more is claimed of a win that `proof` has not found, since the next search might miss it.
const NEARLY_CERTAIN: f64 = 0.999_999;

/// A certain win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    /// With the worst luck.
    pub turns: u16,
}

/// What is known of one thing that the keeper can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub action: Action,
    pub bounds: Bounds,
    /// There is one just when the lower bound is 1.
    pub win: Option<Win>,
    /// The best play found after it.
    pub line: Line,
    /// No play after it beats this.
    pub most: Value,
}

impl Prospect {
    /// By the chance that is proved, and then by what is kept. Where none is proved, by hope.
    pub fn beats(&self, other: &Self) -> bool {
        match (self.bounds, other.bounds) {
            (Bounds { low: 0.0, high }, Bounds { low: 0.0, high: rival }) => {
                high > 0.0 && rival == 0.0
            }
            (one, Bounds { low, .. }) if low == 0.0 || (one.low - low).abs() > TIE => one.low > low,
            _ => self.line.beats(&other.line),
        }
    }
}

pub struct Search<'b> {
    pub battle: &'b Battle<'b>,
    pub root: State,
    /// What is left of it, but for `proof`.
    budget: Budget,
    graph: Graph<'b>,
    /// One for each of the root's choices, which are the graph's first. The two basic attacks are one.
    prospects: Vec<Prospect>,
    best: usize,
}

impl<'b> Search<'b> {
    /// Searches until the best choice is known, or the budget is spent.
    pub fn new(battle: &'b Battle<'b>, root: State, budget: Budget) -> Self {
        let graph = Graph::new(battle, root);
        let unknown = |choice: usize| {
            let (line, most) = graph.known(ROOT, choice);
            Prospect {
                action: graph.action(choice),
                bounds: Bounds::UNKNOWN,
                win: None,
                line,
                most,
            }
        };
        let prospects: Vec<Prospect> = graph.choices(ROOT).map(unknown).collect();
        let mut search = Self { battle, root, budget, graph, prospects, best: 0 };
        let may_be_best = |search: &Self, _: &Prospect| search.bounds().low;
        // Most wins are found at a glance. Ruling one out is cheaper than a proof that fails.
        if !search.prove(budget.proof / 16) {
            search.deepen(Aim::Chance, budget.chance / 16, may_be_best);
            search.graph.nodes.reserve(budget.every_line.min(Budget::USUAL));
            search.exhaust(Some(budget.every_line as u64), may_be_best);
        }
        if search.bounds().high == 1.0 && search.prove(budget.proof) {
            search.prove_each(budget.proof.min(search.graph.met + budget.proof * 2 / 5), |_| true);
            search.deepen(Aim::Worth, budget.worth, |_, _| 0.0);
        } else {
            search.deepen(Aim::Chance, budget.chance, may_be_best);
            search.deepen(Aim::Worth, budget.worth / 4, |_, _| 0.0);
        }
        let beats = |one: &Prospect, other: &Prospect| match (one.win, other.win) {
            (Some(win), Some(rival)) if budget.worth == 0 && win != rival => {
                win.turns < rival.turns
            }
            _ => one.beats(other),
        };
        for (place, prospect) in search.prospects.iter().enumerate() {
            if beats(prospect, &search.prospects[search.best]) {
                search.best = place;
            }
        }
        search
    }

    fn prove(&mut self, most: usize) -> bool {
        (self.graph.aim, self.graph.limit) = (Aim::Proof, usize::MAX);
        self.graph.prove(ROOT, Allowance::MAX - 1, most) == Verdict::Won
    }

    /// Looks for a certain win after each choice that is wanted, giving each the same allowance in turn.
    fn prove_each(&mut self, most: usize, is_wanted: impl Fn(usize) -> bool) {
        (self.graph.aim, self.graph.limit) = (Aim::Proof, usize::MAX);
        let mut open = Vec::from_iter(self.graph.choices(ROOT).filter(|&place| is_wanted(place)));
        for allowance in 0..Allowance::MAX {
            open.retain(|&place| {
                let verdict = self.graph.prove_choice(ROOT, place, allowance, most);
                if verdict == Verdict::Won {
                    self.prospects[place].bounds = Bounds::CERTAIN;
                    self.look_again(place);
                }
                verdict == Verdict::Open
            });
            if open.is_empty() {
                break;
            }
        }
    }

    /// Weighs the choices with ever more departures. `enough` is a chance below which one is let be.
    fn deepen(&mut self, aim: Aim, most: usize, enough: impl Fn(&Self, &Prospect) -> f64) {
        let budget = if aim == Aim::Worth { self.budget.worth } else { self.budget.chance };
        let before = self.graph.positions;
        (self.graph.aim, self.graph.limit) = (aim, before + budget.min(most));
        let mut allowance: Allowance = 0;
        while allowance < Allowance::MAX && self.weigh_each(allowance, &enough) {
            allowance = allowance.saturating_add(1 + allowance / 16);
        }
        let left = if aim == Aim::Worth { &mut self.budget.worth } else { &mut self.budget.chance };
        *left -= self.graph.positions - before;
    }

    /// Plays every line after each choice in turn. With a share, it gives up as soon as it can tell
    /// that they are too many.
    fn exhaust(&mut self, share: Option<u64>, enough: impl Fn(&Self, &Prospect) -> f64) {
        let before = self.graph.positions;
        self.graph.limit = before + self.budget.every_line;
        for place in self.graph.choices(ROOT) {
            let (enough, most) =
                (enough(self, &self.prospects[place]), share.unwrap_or(u64::MAX / 2));
            let is_done = self.graph.exhaust_choice(ROOT, place, enough, most).is_some();
            self.look_again(place);
            if share.is_some() && !is_done {
                break;
            }
        }
        self.budget.every_line -= self.graph.positions - before;
    }

    /// Says whether a larger allowance could tell more.
    fn weigh_each(
        &mut self,
        allowance: Allowance,
        enough: impl Fn(&Self, &Prospect) -> f64,
    ) -> bool {
        let mut is_open = false;
        for place in self.graph.choices(ROOT) {
            let known = self.prospects[place];
            let enough = Value { chance: enough(self, &known), worth: 0.0 };
            let bar = self.graph.bar(known.line.value.max(enough));
            if known.most.beats(bar) {
                // The likelier choices are looked at harder, but every one gets a line.
                let left = allowance.saturating_sub(self.graph.cost(place) / 2);
                self.graph.weigh_choice(ROOT, place, left, bar);
                self.look_again(place);
                is_open = true;
            }
        }
        is_open && !self.graph.is_spent()
    }

    /// Brings a prospect up to what the graph knows.
    fn look_again(&mut self, place: usize) {
        let ((line, mut most), prospect) =
            (self.graph.known(ROOT, place), &mut self.prospects[place]);
        if !self.battle.counts_every_item() {
            most = Value { chance: 1.0, worth: f64::INFINITY };
        }
        // Sums of chances are rounded, so an upper bound that is all but 1 is taken as 1.
        let [low, high] = [(line.value, NEARLY_CERTAIN), (most, 1.0)]
            .map(|(it, instead)| if it.chance < 1.0 - TIE { it.chance } else { instead });
        prospect.bounds = prospect.bounds.and(Bounds { low, high });
        prospect.win = (prospect.bounds.low == 1.0).then_some(Win { turns: line.turns });
        (prospect.line, prospect.most) = (line, most);
    }

    /// Spends a little more on the other choices' bounds, unless much has been. The best choice stays.
    pub fn refine(&mut self) {
        self.budget.every_line = self.budget.brisk().every_line.saturating_sub(self.positions());
        self.budget.chance = self.budget.chance.min(self.budget.every_line / 2);
        self.refine_fully();
    }

    /// The same, with no thought for a player who is waiting.
    pub fn refine_fully(&mut self) {
        self.deepen(Aim::Chance, usize::MAX, |_, _| 0.0);
        self.exhaust(None, |_, _| 0.0);
    }

    /// Spends the rest of the budget on one choice's bounds.
    pub fn settle(&mut self, action: Action) -> Bounds {
        let Some(place) = self.place_of(action) else { return Bounds::UNKNOWN };
        self.prove_each(self.budget.proof, |other| other == place);
        let enough = |_: &Self, one: &Prospect| if one.action.comes_to(action) { 0.0 } else { 1.0 };
        self.deepen(Aim::Chance, usize::MAX, enough);
        self.exhaust(None, enough);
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
        (prospect.bounds, prospect.win, self.best) = (Bounds::CERTAIN, Some(Win { turns }), place);
        true
    }

    /// What comes of the basic attacks of a battle that is no contest.
    pub fn finish(&self) -> Line {
        let turns = self.battle.rules.campaign.no_contest.turns;
        self.steady_line(&self.root, turns, &mut { FINISHING_ROUNDS })
    }

    fn steady_line(&self, state: &State, turns: u32, rounds: &mut usize) -> Line {
        if turns == 0 || *rounds == 0 || !state.is_joined() {
            return Line::default();
        }
        *rounds -= 1;
        let (action, mut rolls) = (self.battle.steady_action(state), Rolls::default());
        let ways = std::iter::from_fn(|| {
            let mut state = rolls.advance().then_some(*state)?;
            let line = match self.battle.round(&mut state, action, &mut rolls, &mut Silent) {
                Some(ending) if ending.is_won() => Line::won(&state, self.scale()),
                Some(_) => Line::default(),
                None => self.steady_line(&state, turns - 1, rounds),
            };
            Some((rolls.likelihood(), line))
        });
        Line::after(action, ways)
    }

    /// The best choice and those that follow it in a certain win, with the worst luck.
    pub fn winning_line(&self) -> Vec<Action> {
        let line = |_| self.graph.actions_after(self.best, |_, line| line.turns.into());
        self.best().win.map(line).unwrap_or_default()
    }

    /// The same for any win, with the likeliest luck that wins.
    pub fn likeliest_line(&self) -> Vec<Action> {
        self.graph.actions_after(self.best, |chance, line| chance * line.value.chance)
    }

    /// The chance that an action leads to a later turn's position, and the line found from there.
    pub fn foresaw(&self, action: Action, next: &State) -> (f64, Line) {
        let mut next = *next;
        self.battle.forget_the_fallen(&mut next);
        // That turn's bag starts afresh, and a plan is not part of a position here.
        let is_next = |state: &State| {
            let intent = if state.intent == Intent::Undecided { state.intent } else { next.intent };
            *state == State { spent: state.spent, intent, ..next }
        };
        let ways = self.place_of(action).map_or(&[][..], |place| self.graph.ways(place));
        let leads_there = |way: &&Branch| matches!(way.to, Outcome::At(node) if is_next(&self.graph.nodes.keys()[node as usize]));
        let add = |(sum, _), way: &Branch| (sum + way.chance, self.graph.line_from(way.to));
        ways.iter().filter(leads_there).fold(Default::default(), add)
    }

    pub fn scale(&self) -> &Scale<'b> {
        &self.graph.judge.scale
    }

    pub fn best(&self) -> &Prospect {
        &self.prospects[self.best]
    }

    /// Whether no play at all beats the best choice's line.
    pub fn is_proved_best(&self) -> bool {
        self.prospects.iter().all(|one| !one.most.beats(self.best().line.value))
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

    pub fn positions(&self) -> usize {
        self.graph.positions
    }
}
