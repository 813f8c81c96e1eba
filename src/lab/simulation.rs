//! Odds by playing: the real step function, with seeded dice and its events dropped.

use super::batches::{Plan, Progress};
use super::odds::Solution;
use super::solver::Solver;
use super::{LabError, Policy, preferred};
use crate::engine::dice::SeededDice;
use crate::engine::game::{Game, Outcome};

/// A game that goes on longer is taken never to end.
const TURN_LIMIT: u64 = 50_000_000;
/// Games shorter than this are counted by their exact length.
const EXACT_LENGTHS: u64 = 256;
/// Longer ones are counted to their first 7 binary digits, which is within 2%.
const BUCKETS: usize = 256 + 64 * 20;

/// What came of many simulated games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    wins: u64,
    turns: u64,
    lengths: Box<[u64; BUCKETS]>,
}

impl Default for Tally {
    fn default() -> Self {
        Self { wins: 0, turns: 0, lengths: Box::new([0; BUCKETS]) }
    }
}

#[inline(always)]
fn bucket(turns: u64) -> usize {
    if turns < EXACT_LENGTHS {
        return turns as usize;
    }
    let shift = turns.ilog2() - 6;
    (u64::from(shift) * 64 + 64 + (turns >> shift)) as usize
}

fn shortest_in(bucket: usize) -> u64 {
    let bucket = bucket as u64;
    if bucket < EXACT_LENGTHS { bucket } else { (bucket % 64 + 64) << (bucket / 64 - 2) }
}

/// Wilson's 95% interval for a chance, which stays sound near 0 and 1.
pub fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (won, lost, games) = (wins as f64, (games - wins) as f64, games as f64);
    let spread = Z * (won * lost / games.max(1.0) + Z * Z / 4.0).sqrt();
    let bound = |spread: f64| (won + Z * Z / 2.0 + spread) / (games + Z * Z);
    [if won == 0.0 { 0.0 } else { bound(-spread) }, if lost == 0.0 { 1.0 } else { bound(spread) }]
}

impl Tally {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.lengths.iter().sum()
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

    /// Each length of game that came up, shortest first, with its count. From 256 steps on, lengths
    /// are rounded down by less than 2%, so that memory does not grow.
    pub fn lengths(&self) -> impl Iterator<Item = (u64, u64)> {
        self.lengths
            .iter()
            .enumerate()
            .filter(|(_, games)| **games > 0)
            .map(|(bucket, games)| (shortest_in(bucket), *games))
    }

    fn merged(mut self, other: Self) -> Self {
        self.wins += other.wins;
        self.turns += other.turns;
        self.lengths.iter_mut().zip(other.lengths.iter()).for_each(|(games, more)| *games += more);
        self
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
    let tallies = plan.run(batch, progress, |numbers, tally: &mut Tally| {
        let start = game.start();
        for number in numbers {
            let (mut state, mut dice, mut turns) =
                (start, SeededDice::stream(plan.seed, number), 0);
            let outcome = loop {
                turns += 1;
                let action = choose(&state, &mut dice);
                match game.step(&mut state, action, &mut dice, &mut |_| {}) {
                    Some(outcome) => break outcome,
                    None if turns == TURN_LIMIT => return Err(LabError::Endless { turns }),
                    None => {}
                }
            };
            tally.wins += u64::from(outcome == Outcome::Won);
            tally.turns += turns;
            tally.lengths[bucket(turns)] += 1;
        }
        Ok(())
    })?;
    Ok(tallies.into_iter().fold(Tally::default(), Tally::merged))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_rounded_down_by_under_two_percent() {
        for turns in (1..5000).chain([TURN_LIMIT]) {
            let shown = shortest_in(bucket(turns));
            assert!(
                bucket(turns) < BUCKETS && shown <= turns && (turns - shown) * 64 < turns,
                "{turns}"
            );
            assert!(turns >= EXACT_LENGTHS || shown == turns);
        }
    }

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(interval(50, 100).map(|bound| (bound * 1e4).round()), [4038.0, 5962.0]);
        assert_eq!(interval(0, 10).map(|bound| (bound * 1e4).round()), [0.0, 2775.0]);
    }
}
