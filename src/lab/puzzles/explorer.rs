//! Plays every line of a small battle, asking only which wins are certain.
//!
//! It has no judge and weighs no chances, so it can afford the thousands of positions that are tried
//! for each puzzle. What it finds is then proved by the ranch's search.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::engine::game::Outcome;
use crate::games::ranch::battle::{Action, Battle, State};
use crate::lab::outcomes::{Enumerator, Next};

/// A battle that takes more positions or more choices than these is no puzzle.
const POSITION_LIMIT: usize = 10_000;
const DEPTH_LIMIT: usize = 60;

/// Says which choices the keeper is not to make.
pub type Ban<'b> = &'b dyn Fn(&Battle<'_>, &State, Action) -> bool;

/// One choice of a line, and where it is made.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub state: State,
    pub action: Action,
}

pub struct Explorer<'b> {
    pub battle: &'b Battle<'b>,
    ban: Ban<'b>,
    is_won: FxHashMap<State, bool>,
    turns: FxHashMap<State, u16>,
    depth: usize,
    is_spent: bool,
}

/// Hands `visit` each way that a round can go.
pub fn each_outcome(
    battle: &Battle<'_>,
    state: &State,
    action: Action,
    mut visit: impl FnMut(Next<State>),
) {
    let counted = Enumerator::default().each_inlined(battle, state, action, |_, mut next| {
        if let Next::On(state) = &mut next {
            battle.forget_the_fallen(state);
        }
        visit(next);
    });
    counted.expect("a round makes only a few rolls");
}

pub fn choices(battle: &Battle<'_>, state: &State) -> Vec<Action> {
    let mut all: Vec<Action> = Vec::with_capacity(8);
    battle.each_distinct_action(state, |action| all.push(action));
    all
}

pub fn turns_taken(action: Action) -> u16 {
    (!matches!(action, Action::Replace(_))).into()
}

/// Every position that any play and any luck can reach, unless there are more than `most`.
pub fn reachable(battle: &Battle<'_>, most: usize) -> Option<Vec<State>> {
    let (mut all, mut seen) = (vec![battle.start], FxHashSet::from_iter([battle.start]));
    let mut done: usize = 0;
    while let Some(&state) = all.get(done).filter(|_| all.len() <= most) {
        for action in choices(battle, &state) {
            each_outcome(battle, &state, action, |next| match next {
                Next::On(next) if seen.insert(next) => all.push(next),
                _ => {}
            });
        }
        done += 1;
    }
    (all.len() <= most).then_some(all)
}

impl<'b> Explorer<'b> {
    pub fn new(battle: &'b Battle<'b>) -> Self {
        Self::banning(battle, &|_, _, _| false)
    }

    pub fn banning(battle: &'b Battle<'b>, ban: Ban<'b>) -> Self {
        let (is_won, turns) = Default::default();
        Self { battle, ban, is_won, turns, depth: 0, is_spent: false }
    }

    /// Whether it has met a limit. If so, a win that it has denied may yet be there.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn positions(&self) -> usize {
        self.is_won.len()
    }

    pub fn wins(&mut self, state: &State) -> bool {
        if let Some(&known) = self.is_won.get(state) {
            return known;
        }
        self.is_spent |= self.positions() >= POSITION_LIMIT || self.depth >= DEPTH_LIMIT;
        if self.is_spent {
            return false;
        }
        self.depth += 1;
        let wins = choices(self.battle, state).into_iter().any(|one| self.wins_by(state, one));
        self.depth -= 1;
        self.is_won.insert(*state, wins);
        wins
    }

    pub fn wins_by(&mut self, state: &State, action: Action) -> bool {
        if (self.ban)(self.battle, state, action) {
            return false;
        }
        let mut wins = true;
        each_outcome(self.battle, state, action, |next| {
            wins = wins
                && match next {
                    Next::Over(outcome) => outcome == Outcome::Won,
                    Next::On(next) => self.wins(&next),
                };
        });
        wins
    }

    /// The choices that keep a win certain.
    pub fn winners(&mut self, state: &State) -> Vec<Action> {
        choices(self.battle, state).into_iter().filter(|&one| self.wins_by(state, one)).collect()
    }

    /// The fewest turns in which a won position is won, with the worst luck.
    pub fn turns(&mut self, state: &State) -> u16 {
        if let Some(&known) = self.turns.get(state) {
            return known;
        }
        let each = self.winners(state).into_iter().map(|one| self.slowest(state, one).0);
        let turns = each.min().unwrap_or(u16::MAX);
        self.turns.insert(*state, turns);
        turns
    }

    /// The turns that a winning choice takes with the worst luck, and where that luck leads.
    fn slowest(&mut self, state: &State, action: Action) -> (u16, Option<State>) {
        let mut slowest: (u16, Option<State>) = (0, None);
        each_outcome(self.battle, state, action, |next| {
            if let Next::On(next) = next
                && self.turns(&next) > slowest.0
            {
                slowest = (self.turns(&next), Some(next));
            }
        });
        (slowest.0.saturating_add(turns_taken(action)), slowest.1)
    }

    /// A quickest win with the worst luck. Where choices tie, it makes the `usual` one.
    pub fn line(&mut self, from: State, usual: impl Fn(&State) -> Action) -> Vec<Decision> {
        let (mut line, mut next): (Vec<Decision>, _) = (Vec::new(), Some(from));
        while let Some(state) = next {
            let (winners, usual) = (self.winners(&state), usual(&state));
            let rank = |&one: &Action| (self.slowest(&state, one).0, !one.comes_to(usual));
            let Some(action) = winners.into_iter().min_by_key(rank) else { break };
            line.push(Decision { state, action });
            next = self.slowest(&state, action).1;
        }
        line
    }
}
