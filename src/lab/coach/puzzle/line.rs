//! Best play against the worst luck, round by round.

use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{Action, Battle, Side, State};
use crate::games::ranch::puzzle::Round;
use crate::lab::puzzles::explorer::Explorer;
use crate::lab::puzzles::proof::check_size;
use crate::lab::ranch::search::{Bounds, Budget, Prospect, Search};

/// A defence that holds out for longer has made its point.
const MOST_ROUNDS_OF_DEFENCE: usize = 10;
const MOST_ROUNDS: usize = 60;
/// Each way that a round can go is a search of its own.
const MOST_BRANCHES: usize = 16;

/// One way that a round can go, and what is best after it.
struct Branch {
    round: Round,
    state: State,
    bounds: Bounds,
    next: Option<Prospect>,
}

impl Branch {
    /// Lower is worse: by the chance of winning, then by how soon it ends, then by health.
    fn luck(&self) -> (f64, f64, i32, i64) {
        let turns = self.next.and_then(|next| next.win).map_or(0, |win| -i32::from(win.turns));
        let turns = if self.next.is_some() && self.bounds.high == 0.0 { 1 } else { turns };
        let health = |side: Side| self.state[side].health.map(i64::from).iter().sum::<i64>();
        (self.bounds.high, self.bounds.low, turns, health(Side::Player) - health(Side::Foe))
    }
}

fn worst_branch(
    battle: &Battle<'_>,
    from: State,
    action: Action,
    budget: Budget,
) -> Option<Branch> {
    let (mut rolls, mut branches): (Rolls, Vec<Branch>) = Default::default();
    while branches.len() < MOST_BRANCHES && rolls.advance() {
        let (mut state, mut events) = (from, Vec::new());
        let ending = battle.round(&mut state, action, &mut rolls, &mut |event| events.push(event));
        let (bounds, next) = match ending {
            Some(ending) => (Bounds::exactly(ending.is_won().into()), None),
            None => {
                let search = Search::new(battle, state, budget);
                (search.bounds(), Some(*search.best()))
            }
        };
        branches.push(Branch { round: Round { action, events, ending }, state, bounds, next });
    }
    branches
        .into_iter()
        .reduce(|worst, other| if other.luck() < worst.luck() { other } else { worst })
}

/// The first move of the quickest certain win, as a puzzle's goal counts it, in a small battle.
pub fn quickest(battle: &Battle<'_>, state: State) -> Option<Action> {
    check_size(battle).ok()?;
    Some(Explorer::new(battle).line(state, |state| battle.steady_action(state)).first()?.action)
}

pub fn play_out(battle: &Battle<'_>, first: Option<Action>) -> Vec<Round> {
    let (budget, most) = match first {
        Some(_) => (Budget::of(Budget::USUAL / 4), MOST_ROUNDS_OF_DEFENCE),
        None => (Budget::default().brisk(), MOST_ROUNDS),
    };
    let best = || Search::new(battle, battle.start, budget).best().action;
    let action = first.or_else(|| quickest(battle, battle.start)).unwrap_or_else(best);
    let mut worst = worst_branch(battle, battle.start, action, budget);
    let mut line: Vec<Round> = Vec::new();
    while let Some(Branch { round, state, next, .. }) = worst {
        line.push(round);
        worst = next.filter(|_| line.len() < most).and_then(|next| {
            let action = next.win.and_then(|_| quickest(battle, state)).unwrap_or(next.action);
            worst_branch(battle, state, action, budget)
        });
    }
    line
}
