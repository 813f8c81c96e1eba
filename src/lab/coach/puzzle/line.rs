//! Best play against the worst luck, round by round.

use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{Action, Battle, Side, State};
use crate::games::ranch::puzzle::Round;
use crate::lab::puzzles::explorer::Explorer;
use crate::lab::puzzles::proof::check_size;
use crate::lab::ranch::search::{Bounds, Budget, Search};

/// A defence that holds out for longer has made its point.
const MOST_ROUNDS_OF_DEFENCE: usize = 10;
const MOST_ROUNDS: usize = 60;
/// In a defence, each way that a round can go is a search of its own.
const MOST_BRANCHES: usize = 16;
const DEFENCE: Budget = Budget::of(Budget::USUAL / 4);

/// One way that a round can go.
struct Branch {
    round: Round,
    state: State,
}

impl Branch {
    fn lead_in_health(&self) -> i64 {
        let health = |side: Side| self.state[side].health.map(i64::from).iter().sum::<i64>();
        health(Side::Player) - health(Side::Foe)
    }
}

fn branches(battle: &Battle<'_>, from: State, action: Action) -> Vec<Branch> {
    let (mut rolls, mut all): (Rolls, Vec<Branch>) = Default::default();
    while all.len() < MOST_BRANCHES && rolls.advance() {
        let (mut state, mut events) = (from, Vec::new());
        let ending = battle.round(&mut state, action, &mut rolls, &mut events);
        all.push(Branch { round: Round { action, events, ending }, state });
    }
    all
}

/// For a battle as small as a pack's, in which the quickest win can be found.
fn explorer<'b>(battle: &'b Battle<'b>) -> Option<Explorer<'b>> {
    check_size(battle).is_ok().then(|| Explorer::new(battle))
}

fn quickest_from(explorer: &mut Explorer<'_>, state: State) -> Option<(Action, u16)> {
    let battle = explorer.battle;
    let first = *explorer.line(state, |state| battle.steady_action(state)).first()?;
    Some((first.action, explorer.turns(&state)))
}

/// The first move and the turns of the quickest certain win, unless the battle is too large.
pub fn quickest(battle: &Battle<'_>) -> Option<(Action, u16)> {
    quickest_from(&mut explorer(battle)?, battle.start)
}

/// A certain win. The worst luck is what draws it out longest, or failing that costs most health.
pub fn answer(battle: &Battle<'_>) -> Vec<Round> {
    let (mut explorer, mut state, mut line) = (explorer(battle), battle.start, Vec::<Round>::new());
    while line.len() < MOST_ROUNDS && line.last().is_none_or(|round| round.ending.is_none()) {
        let mut quickest = |state: State| quickest_from(explorer.as_mut()?, state);
        let searched = || {
            let best = *Search::new(battle, state, Budget::default().brisk()).best();
            best.bounds.is_won_every_way().then_some(best.action)
        };
        let Some(action) = quickest(state).map(|it| it.0).or_else(searched) else { break };
        let worst = branches(battle, state, action).into_iter().max_by_key(|it| {
            let turns = it.round.ending.is_none().then(|| quickest(it.state).map(|it| it.1));
            (turns, -it.lead_in_health())
        });
        let Some(worst) = worst else { break };
        state = worst.state;
        line.push(worst.round);
    }
    line
}

/// A slip, and the best defence after it against the dice that leave it least chance.
pub fn punishment(battle: &Battle<'_>, slip: Action) -> Vec<Round> {
    let (mut next, mut line) = (Some((battle.start, slip)), Vec::<Round>::new());
    while let Some((state, action)) = next.filter(|_| line.len() < MOST_ROUNDS_OF_DEFENCE) {
        let weighed = branches(battle, state, action).into_iter().map(|branch| {
            let (bounds, defence) = match branch.round.ending {
                Some(ending) => (Bounds::exactly(ending.is_won().into()), None),
                None => {
                    let search = Search::new(battle, branch.state, DEFENCE);
                    (search.bounds(), Some((branch.state, search.best().action)))
                }
            };
            let luck = (bounds.high, bounds.low, defence.is_some(), branch.lead_in_health());
            (luck, branch.round, defence)
        });
        let worst = weighed.reduce(|worst, other| if other.0 < worst.0 { other } else { worst });
        let Some((_, round, defence)) = worst else { break };
        line.push(round);
        next = defence;
    }
    line
}
