//! Best play against the worst luck, round by round.

use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{Action, Battle, Side, State};
use crate::games::ranch::puzzle::Round;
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

pub fn play_out(battle: &Battle<'_>, first: Option<Action>) -> Vec<Round> {
    let (budget, most) = match first {
        Some(_) => (Budget::of(Budget::USUAL / 4), MOST_ROUNDS_OF_DEFENCE),
        None => (Budget::default().brisk(), MOST_ROUNDS),
    };
    let best = || Search::new(battle, battle.start, budget).best().action;
    let (mut state, mut action) = (battle.start, first.unwrap_or_else(best));
    let mut line: Vec<Round> = Vec::new();
    while let Some(worst) = worst_branch(battle, state, action, budget) {
        line.push(worst.round);
        let Some(next) = worst.next.filter(|_| line.len() < most) else { break };
        (state, action) = (worst.state, next.action);
    }
    line
}
