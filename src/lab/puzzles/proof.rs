//! What a position has to be proved to be, to count as a puzzle.

use std::ops::RangeInclusive;

use super::explorer::{Explorer, reachable};
use super::solution::Solution;
use crate::games::ranch::battle::{Battle, Goal};
use crate::lab::ranch::search::{Budget, Prospect, Search};

pub const TURNS: RangeInclusive<u16> = 2..=6;
/// No first move but the key may win more often.
const RIVAL_LIMIT: f64 = 0.5;
/// Well within the search's budget for a proof, so that it settles every position of a puzzle.
pub const MOST_POSITIONS: usize = 3150;

/// Why a position is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("its code does not open: {0}")]
    Unreadable(String),
    #[error("more than {MOST_POSITIONS} positions can be reached from it")]
    TooLarge,
    #[error("it has no certain win")]
    NoWin,
    #[error("a second first move may win more than half the time")]
    Rival,
    #[error("its win takes {0} turns, and not {least} to {most}", least = TURNS.start(), most = TURNS.end())]
    Length(u16),
    #[error("the biggest number never fails in it")]
    Obvious,
    #[error("it is won by one move, again and again")]
    Repetitive,
    #[error("it is too short, too long or too one-sided")]
    Uneven,
    #[error("no health of the foe's leaves just one winning first move")]
    NoKey,
    #[error("it is dull: it drags, has few choices or is mostly basic attacks")]
    Dull,
    #[error("it can be won in the same way without what was asked for")]
    IdleNeed,
    #[error("it is a near copy of {0}")]
    Copy(String),
    #[error("the pack has enough like it")]
    NoRoom,
    #[error("it does not need its idea")]
    IdleIdea,
    #[error("it has the same answer if the goal is only to win")]
    IdleGoal,
}

/// How many positions can be reached.
pub fn check_size(battle: &Battle<'_>) -> Result<usize, Flaw> {
    reachable(battle, MOST_POSITIONS).map(|all| all.len()).ok_or(Flaw::TooLarge)
}

/// A goal has to change the answer.
pub fn check_goal(battle: &Battle<'_>, solution: &Solution) -> Result<(), Flaw> {
    let (mut plain, key) = (battle.clone(), solution.key());
    // A catch wins too, so the plain battle has none.
    (plain.goal, plain.may_catch) = (Goal::Win, false);
    let is_idle = || Explorer::new(&plain).winners(&key.state) == [key.action];
    if !battle.goal.is_win() && is_idle() { Err(Flaw::IdleGoal) } else { Ok(()) }
}

/// A lesson may be won at once, by the biggest number, or by one move repeated.
pub fn check_line(solution: &Solution, is_lesson: bool) -> Result<(), Flaw> {
    if solution.turns > *TURNS.end() || solution.turns < *TURNS.start() && !is_lesson {
        Err(Flaw::Length(solution.turns))
    } else if solution.crux().is_none() && !is_lesson {
        Err(Flaw::Obvious)
    } else if solution.is_one_move_repeated() && !is_lesson {
        Err(Flaw::Repetitive)
    } else {
        Ok(())
    }
}

/// Has the search that judges a player's moves prove the key, and bound every other first move.
pub fn check_key(battle: &Battle<'_>, solution: &Solution) -> Result<(), Flaw> {
    let mut search = Search::new(battle, battle.start, Budget::default());
    search.refine_fully();
    let (key, rivals): (Vec<&Prospect>, Vec<&Prospect>) =
        search.prospects().iter().partition(|one| one.action.comes_to(solution.key().action));
    // An early throw is a gamble at fair odds, and a lucky one solves nothing.
    let is_rival = |rival: &&Prospect| match battle.goal {
        Goal::Catch => rival.bounds.high == 1.0,
        _ => rival.bounds.high > RIVAL_LIMIT,
    };
    if !key.iter().any(|key| key.win.is_some()) {
        Err(Flaw::NoWin)
    } else if rivals.is_empty() || rivals.iter().any(is_rival) {
        Err(Flaw::Rival)
    } else {
        Ok(())
    }
}
