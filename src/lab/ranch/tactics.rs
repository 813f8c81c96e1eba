//! What a careful player does in a battle, one exchange ahead.

use crate::games::ranch::battle::{Action, Battle, Planner, Policy, Side, State};

/// What full MP is worth on a path, where there are more fights to come. Full health is 1000.
const THRIFT: i64 = 350;
/// What an item has to gain before it is spent on a wild monster, and on a warden.
const ITEM_PRICE: [i64; 2] = [600, 60];
/// The look-ahead ends when one monster falls, which flatters a switch by about this much.
const SWITCH_PRICE: i64 = 250;

fn is_warden(battle: &Battle<'_>) -> bool {
    matches!(battle.policy, Policy::Plan)
}

pub fn planner<'b>(battle: &'b Battle<'b>, state: &State) -> Planner<'b> {
    let all_out = Planner::all_out(battle, Side::Player);
    let reply = match battle.shown_action(state) {
        Action::Run => Action::Wait,
        shown => shown,
    };
    let thrift = if is_warden(battle) { all_out.thrift } else { THRIFT };
    Planner { thrift, reply: Some(reply), ..all_out }
}

/// Each attack, switch and item worth weighing, with its score, best first.
pub fn ranked(planner: &Planner<'_>, state: &State) -> Vec<(Action, i64)> {
    let battle = planner.battle;
    let attacks = planner.attacks(state, Side::Player).filter(|_| state.is_joined());
    let mut ranked: Vec<(Action, i64)> =
        attacks.map(|attack| (Action::Attack(attack), 0)).collect();
    battle.each_action(state, |action| match action {
        Action::Wait | Action::Replace(_) => ranked.push((action, 0)),
        Action::Switch(_) => ranked.push((action, -SWITCH_PRICE)),
        Action::Give { .. } => ranked.push((action, -ITEM_PRICE[usize::from(is_warden(battle))])),
        Action::Attack(_) | Action::Throw(_) | Action::Run => {}
    });
    ranked.iter_mut().for_each(|(action, score)| *score += planner.score(state, *action));
    ranked.sort_by_key(|(_, score)| -score);
    ranked
}
