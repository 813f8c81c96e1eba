//! A puzzle's winning line, and how hard it is to find.

use rustc_hash::{FxHashMap, FxHashSet};

use super::explorer::{Decision, Explorer, choices, each_outcome, turns_taken};
use crate::engine::game::Outcome;
use crate::games::ranch::battle::{Action, Attack, Battle, Side, State};
use crate::games::ranch::puzzle::pack::GRADES;
use crate::lab::outcomes::Next;
use crate::lab::ranch::tactics::greedy;

/// The least effort of each grade after the first.
const GRADE_EFFORTS: [usize; 4] = [10, 22, 45, 90];
/// Fewer first moves than this leave too good a guess.
const FEWEST_CHOICES: usize = 3;
/// A line drags if it ends with so many turns of the biggest number.
const DRAG: usize = 4;

pub struct Solution {
    /// A quickest win, which plays the biggest number wherever that is as quick.
    pub line: Vec<Decision>,
    pub turns: u16,
    /// The place of the first step that is not the biggest number, if that number fails there.
    crux: Option<usize>,
}

impl Solution {
    /// There is none without a certain win.
    pub fn of(explorer: &mut Explorer<'_>, start: State) -> Option<Self> {
        let battle = explorer.battle;
        let line = explorer.line(start, |state| greedy(battle, state));
        let departure = line.iter().position(|step| !is_greedy(battle, step));
        let crux = departure.filter(|&place| {
            let state = &line[place].state;
            state.is_joined() && !explorer.wins_by(state, greedy(battle, state))
                || place == 0 && !state.is_joined()
        });
        let turns = line.iter().map(|step| turns_taken(step.action)).sum();
        (!line.is_empty() && !explorer.is_spent()).then_some(Self { line, turns, crux })
    }

    pub fn key(&self) -> Decision {
        self.line[0]
    }

    /// Where a player who always takes the biggest number lets the win go.
    pub fn crux(&self) -> Option<Decision> {
        self.crux.map(|place| self.line[place])
    }

    /// Basic attacks to finish with make no difference.
    pub fn is_one_move_repeated(&self) -> bool {
        let repeats = self.line.iter().take_while(|step| step.action == self.key().action).count();
        repeats > 1 && self.line[repeats..].iter().all(is_basic)
    }

    /// Whether it opens with an obvious knockout, has few choices, comes late to its point, drags, or
    /// is mostly basic attacks.
    pub fn is_dull(&self, battle: &Battle<'_>) -> bool {
        let key = self.key();
        let fells = matches!(key.action, Action::Attack(attack)
            if battle.strike(&key.state, Side::Player, attack).is_some_and(|strike| strike.fells));
        let tail = self.line.iter().rev().take_while(|step| is_greedy(battle, step)).count();
        fells && is_greedy(battle, &key)
            || choices(battle, &key.state).len() < FEWEST_CHOICES
            || self.crux.is_none_or(|place| place > 1)
            || tail >= DRAG
            || 2 * self.line.iter().filter(|step| is_basic(step)).count() > self.line.len()
            || self.line.windows(3).any(|steps| steps.iter().all(is_basic))
    }

    /// The positions seen by one who knows how many turns it takes, and tries every line with no
    /// departure from the biggest number, then with one, and so on until that wins.
    pub fn effort(&self, battle: &Battle<'_>) -> usize {
        let mut trial = Trial { battle, seen: FxHashSet::default(), known: FxHashMap::default() };
        let start = self.key().state;
        (0..=2 * self.turns + 1).find(|&departures| trial.wins(&start, departures, self.turns));
        trial.seen.len()
    }
}

pub fn grade(effort: usize) -> u8 {
    GRADES.start() + GRADE_EFFORTS.iter().filter(|&&least| effort >= least).count() as u8
}

fn is_basic(step: &Decision) -> bool {
    matches!(step.action, Action::Attack(Attack::Basic(_)))
}

fn is_greedy(battle: &Battle<'_>, step: &Decision) -> bool {
    step.action.comes_to(greedy(battle, &step.state))
}

struct Trial<'b> {
    battle: &'b Battle<'b>,
    seen: FxHashSet<State>,
    known: FxHashMap<(State, u16, u16), bool>,
}

impl Trial<'_> {
    /// It goes on past a win, so that the order of the menu makes no difference.
    fn wins(&mut self, state: &State, departures: u16, turns: u16) -> bool {
        if turns == 0 {
            return false;
        }
        if let Some(&known) = self.known.get(&(*state, departures, turns)) {
            return known;
        }
        self.seen.insert(*state);
        let (biggest, mut has_win) = (greedy(self.battle, state), false);
        for action in choices(self.battle, state) {
            let departs = !action.comes_to(biggest);
            let Some(left) = departures.checked_sub(departs.into()) else { continue };
            let mut wins = true;
            each_outcome(self.battle, state, action, |next| {
                wins &= match next {
                    Next::Over(outcome) => outcome == Outcome::Won,
                    Next::On(next) => self.wins(&next, left, turns - turns_taken(action)),
                };
            });
            has_win |= wins;
        }
        self.known.insert((*state, departures, turns), has_win);
        has_win
    }
}
