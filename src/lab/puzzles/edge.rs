//! Moves the last foe's health to where just one first move still wins.

use std::ops::RangeInclusive;

use super::explorer::Explorer;
use crate::games::ranch::battle::{Action, Battle, Goal, Side, State, Who};

/// A puzzle has slack if its answer holds when health moves by this share of the whole, in percent.
const SLACK: u32 = 2;
/// The turns that a puzzle may ask a team to last.
const SURVIVED: RangeInclusive<u8> = 3..=6;

pub fn last_foe(battle: &Battle<'_>) -> Who {
    Who { side: Side::Foe, slot: battle.team(Side::Foe).len() - 1 }
}

pub fn full_health(battle: &Battle<'_>, who: Who) -> u32 {
    battle[who].build.max_health
}

/// A small step in a monster's health.
pub fn notch(battle: &Battle<'_>, who: Who) -> u32 {
    (full_health(battle, who) * SLACK).div_ceil(100)
}

pub fn with_health(state: &State, who: Who, health: u32) -> State {
    let mut state = *state;
    state[who.side].health[who.slot] = health;
    state
}

fn with_turns_left(mut state: State, turns: u8) -> State {
    state.turns_left = turns;
    state
}

/// The last of `low..=high` that passes, if those that pass come first. `low` is taken to pass.
pub fn last_passing(mut low: u32, mut high: u32, mut passes: impl FnMut(u32) -> bool) -> u32 {
    while low < high {
        let middle = (low + high).div_ceil(2);
        (low, high) = if passes(middle) { (middle, high) } else { (low, middle - 1) };
    }
    low
}

/// The battle's start, with the last foe's health in the middle of the highest range in which one
/// first move alone wins, and that move. It looks above `floor`, for a range wider than `stride`.
pub fn find(explorer: &mut Explorer<'_>, floor: u32, stride: u32) -> Option<(State, Action)> {
    let (battle, foe) = (explorer.battle, last_foe(explorer.battle));
    let full = full_health(battle, foe);
    let at = |health: u32| with_health(&battle.start, foe, health);
    // A win is quick to find and slow to rule out, so it climbs, and rules out only one.
    let rungs = (floor + stride..=full).step_by(stride as usize);
    let rung = rungs.take_while(|&health| explorer.wins(&at(health))).last()?;
    let &[key] = explorer.winners(&at(rung)).as_slice() else { return None };
    let top = (rung + stride - 1).min(full);
    let top = last_passing(rung, top, |health| explorer.wins_by(&at(health), key));
    let mut is_shared = |health: u32| explorer.winners(&at(health)) != [key];
    let narrowest = (top + 1 - stride).max(1);
    if is_shared(narrowest) {
        return None;
    }
    let state = at((last_passing(floor.min(narrowest), narrowest, is_shared) + top).div_ceil(2));
    (explorer.winners(&state) == [key] && !explorer.is_spent()).then_some((state, key))
}

/// The hardest start that meets the battle's goal, by one first move alone, and that move.
pub fn for_goal(explorer: &mut Explorer<'_>) -> Option<(State, Action)> {
    let (battle, foe) = (explorer.battle, last_foe(explorer.battle));
    let (start, stride) = (battle.start, 2 * notch(battle, foe));
    let hardest_first: Vec<State> = match battle.goal {
        Goal::Win | Goal::NoFaint => return find(explorer, start.health(foe), stride),
        Goal::Survive(_) => SURVIVED.rev().map(|turns| with_turns_left(start, turns)).collect(),
        Goal::Catch => {
            let healths = (1..=start.health(foe)).rev().step_by(stride as usize);
            healths.map(|health| with_health(&start, foe, health)).collect()
        }
    };
    let state = hardest_first.into_iter().find(|state| explorer.wins(state))?;
    let &[key] = explorer.winners(&state).as_slice() else { return None };
    Some((state, key))
}

/// Being unhurt is a fact that moves go by, and not a matter of degree.
fn hurt_monsters(battle: &Battle<'_>, state: &State) -> Vec<Who> {
    let slots = |side: Side| (0..battle.team(side).len()).map(move |slot| Who { side, slot });
    let is_hurt = |who: &Who| (1..full_health(battle, *who)).contains(&state.health(*who));
    Side::BOTH.into_iter().flat_map(slots).filter(is_hurt).collect()
}

/// With a notch less health for one monster, and a notch more.
fn neighbours(battle: &Battle<'_>, state: &State, who: Who) -> [State; 2] {
    let (health, notch) = (state.health(who), notch(battle, who));
    [health.saturating_sub(notch), health + notch]
        .map(|health| with_health(state, who, health.clamp(1, full_health(battle, who) - 1)))
}

/// Moves each monster a notch back from any brink that it is on. There is then slack if the key
/// stays the one winning move with a notch more or less health for any one monster.
pub fn with_slack(explorer: &mut Explorer<'_>, mut state: State, key: Action) -> Option<State> {
    let battle = explorer.battle;
    let mut holds = |state: &State| explorer.winners(state) == [key];
    for who in hurt_monsters(battle, &state) {
        let [less, more] = neighbours(battle, &state, who);
        state = match (holds(&less), holds(&more)) {
            (true, true) => state,
            (true, false) => less,
            (false, true) => more,
            (false, false) => return None,
        };
    }
    let near =
        hurt_monsters(battle, &state).into_iter().flat_map(|who| neighbours(battle, &state, who));
    (near.chain([state]).all(|state| holds(&state)) && !explorer.is_spent()).then_some(state)
}
