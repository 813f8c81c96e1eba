//! Moves the last foe's health to where just one first move still wins.

use super::explorer::Explorer;
use crate::games::ranch::battle::{Action, Battle, Side, State, Who};

/// A puzzle has slack if its answer holds when health moves by this share of the whole, in percent.
const SLACK: u32 = 3;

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

/// The last of `low..=high` that passes, if those that pass come first. `low` is taken to pass.
fn last_passing(mut low: u32, mut high: u32, mut passes: impl FnMut(u32) -> bool) -> u32 {
    while low < high {
        let middle = (low + high).div_ceil(2);
        (low, high) = if passes(middle) { (middle, high) } else { (low, middle - 1) };
    }
    low
}

/// The battle's start, with the last foe's health in the middle of the range in which one first move
/// alone wins, and that move.
pub fn find(explorer: &mut Explorer<'_>) -> Option<(State, Action)> {
    let (battle, foe) = (explorer.battle, last_foe(explorer.battle));
    let at = |health: u32| with_health(&battle.start, foe, health);
    let top = last_passing(1, full_health(battle, foe), |health| explorer.wins(&at(health)));
    let &[key] = explorer.winners(&at(top)).as_slice() else { return None };
    let shared = last_passing(0, top, |health| explorer.winners(&at(health)) != [key]);
    let state = at((shared + top).div_ceil(2));
    (explorer.winners(&state) == [key] && !explorer.is_spent()).then_some((state, key))
}

/// Whether the key stays the one winning move with a notch more or less health for any one monster.
pub fn has_slack(explorer: &mut Explorer<'_>, state: &State, key: Action) -> bool {
    let battle = explorer.battle;
    let slots = |side: Side| (0..battle.team(side).len()).map(move |slot| Who { side, slot });
    // Being unhurt is a fact that moves go by, and not a matter of degree.
    let is_hurt = |who: &Who| (1..full_health(battle, *who)).contains(&state.health(*who));
    let holds = Side::BOTH.into_iter().flat_map(slots).filter(is_hurt).all(|who| {
        let (health, notch) = (state.health(who), notch(battle, who));
        let near = [health.saturating_sub(notch), health + notch];
        let near = near.map(|health| health.clamp(1, full_health(battle, who) - 1));
        near.iter().all(|&health| explorer.winners(&with_health(state, who, health)) == [key])
    });
    holds && !explorer.is_spent()
}
