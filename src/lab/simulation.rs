//! Odds by playing: the real step function, with seeded dice and its events dropped.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::batches::{Plan, Progress, locked};
use super::estimate::interval;
use super::odds::Solution;
use super::solver::Solver;
use super::{LabError, Policy, preferred};
use crate::engine::dice::SeededDice;
use crate::engine::game::{Game, Outcome};

/// A game that goes on longer is taken never to end.
const TURN_LIMIT: u64 = 50_000_000;
/// Games shorter than this are counted in an array, which is faster.
const SHORT: usize = 256;

/// What came of many simulated games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    wins: u64,
    turns: u64,
    /// How many games had each length.
    short: Box<[u64; SHORT]>,
    long: BTreeMap<u64, u64>,
}

impl Default for Tally {
    fn default() -> Self {
        Self { wins: 0, turns: 0, short: Box::new([0; SHORT]), long: BTreeMap::new() }
    }
}

impl Tally {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.lengths().map(|(_, games)| games).sum()
    }

    /// How many were won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// The share that was won.
    pub fn win(&self) -> f64 {
        self.wins as f64 / self.games().max(1) as f64
    }

    /// A 95% confidence interval for the chance of winning, low end first.
    pub fn interval(&self) -> [f64; 2] {
        interval(self.wins, self.games())
    }

    /// The mean number of steps in a game.
    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.games().max(1) as f64
    }

    /// Each length of game that came up, shortest first, with its count.
    pub fn lengths(&self) -> impl Iterator<Item = (u64, u64)> {
        let short = (0..).zip(self.short.iter().copied()).filter(|(_, games)| *games > 0);
        short.chain(self.long.iter().map(|(turns, games)| (*turns, *games)))
    }

    #[inline(always)]
    fn count(&mut self, turns: u64, games: u64) {
        match self.short.get_mut(turns as usize) {
            Some(counted) => *counted += games,
            None => self.count_long(turns, games),
        }
    }

    #[cold]
    fn count_long(&mut self, turns: u64, games: u64) {
        *self.long.entry(turns).or_default() += games;
    }

    fn add(&mut self, other: &Self) {
        self.wins += other.wins;
        self.turns += other.turns;
        other.lengths().for_each(|(turns, games)| self.count(turns, games));
    }
}

/// Plays a game many times over. [`Policy::Best`] solves it first.
pub fn simulate<G: Game>(
    game: &G,
    policy: Policy<G::Action>,
    plan: Plan,
) -> Result<Tally, LabError> {
    simulate_with(game, policy, || Solver::solved(game, Policy::Best, game.start()), plan, &|_| {})
}

/// The same, with a solver of the caller's choice and a progress report.
pub fn simulate_with<G: Game, S: Solution<G>>(
    game: &G,
    policy: Policy<G::Action>,
    solve: impl FnOnce() -> Result<S, LabError>,
    plan: Plan,
    progress: Progress<'_>,
) -> Result<Tally, LabError> {
    match policy {
        Policy::Best => {
            let solution = solve()?;
            play(game, plan, progress, |state, _| solution.best(game, state))
        }
        Policy::Random => play(
            game,
            plan,
            progress,
            #[inline(always)]
            |state, dice| game.random_action(state, dice),
        ),
        Policy::Prefer(action) => {
            play(game, plan, progress, |state, _| preferred(game, state, action))
        }
    }
}

fn play<G: Game>(
    game: &G,
    plan: Plan,
    progress: Progress<'_>,
    choose: impl Fn(&G::State, &mut SeededDice) -> G::Action + Sync,
) -> Result<Tally, LabError> {
    let batch = (plan.games / 200).clamp(1, 1 << 16);
    let mut sum = Tally::default();
    let shared = Mutex::new(&mut sum);
    plan.run(batch, progress, &|numbers| {
        let (start, seed, mut tally) = (game.start(), plan.seed, Tally::default());
        for number in numbers {
            let (mut dice, mut turns) = (SeededDice::stream(seed, number), 0);
            let outcome = game.play_out(
                start,
                &mut dice,
                #[inline(always)]
                |state, dice| {
                    turns += 1;
                    if turns > TURN_LIMIT { None } else { Some(choose(state, dice)) }
                },
            );
            let Some(outcome) = outcome else {
                return Err(LabError::Endless { turns: TURN_LIMIT });
            };
            tally.wins += u64::from(outcome == Outcome::Won);
            tally.turns += turns;
            tally.count(turns, 1);
        }
        locked(&shared).add(&tally);
        Ok(())
    })?;
    Ok(sum)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(interval(50, 100).map(|bound| (bound * 1e4).round()), [4038.0, 5962.0]);
        assert_eq!(interval(0, 10).map(|bound| (bound * 1e4).round()), [0.0, 2775.0]);
    }
}
