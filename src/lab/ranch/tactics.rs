//! What a careful player does in a battle, one exchange ahead.

use std::cmp::Reverse;

use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::section::id_at;
use crate::games::ranch::battle::{Action, Attack, Battle, Planner, Policy, Side, Silent, State};
use crate::games::ranch::rules::Effect;

/// What full MP is worth on a path, where there are more fights to come. Full health is 1000.
const THRIFT: i64 = 350;
/// What an item has to gain before it is spent on a wild monster, and on a warden.
const ITEM_PRICE: [i64; 2] = [600, 60];
/// The look-ahead ends when one monster falls, which flatters a switch by about this much.
const SWITCH_PRICE: i64 = 250;
/// A blow is big if so many would take all of a monster's full health.
const BIG_BLOWS: u32 = 5;
/// The turns that are played out in its head.
const LONGEST: usize = 40;

fn is_warden(battle: &Battle<'_>) -> bool {
    matches!(battle.policy, Policy::Plan)
}

fn planner<'b>(battle: &'b Battle<'b>, state: &State) -> Planner<'b> {
    let all_out = Planner::all_out(battle, Side::Player);
    let reply = match battle.shown_action(state) {
        Action::Run => Action::Wait,
        shown => shown,
    };
    let thrift = if is_warden(battle) { all_out.thrift } else { THRIFT };
    Planner { thrift, reply: Some(reply), ..all_out }
}

/// The best of the attacks, switches and items.
pub fn careful(battle: &Battle<'_>, state: &State, is_basic_only: bool) -> Action {
    let planner = Planner { is_basic_only, ..planner(battle, state) };
    let attacks = planner.attacks(state, Side::Player).filter(|_| state.is_joined());
    let mut options: Vec<(Action, i64)> =
        attacks.map(|attack| (Action::Attack(attack), 0)).collect();
    battle.each_action(state, |action| match action {
        Action::Wait | Action::Replace(_) => options.push((action, 0)),
        Action::Switch(_) => options.push((action, -SWITCH_PRICE)),
        Action::Give { .. } => options.push((action, -ITEM_PRICE[usize::from(is_warden(battle))])),
        Action::Attack(_) | Action::Throw(_) | Action::Run => {}
    });
    let best =
        options.into_iter().min_by_key(|&(action, price)| -(planner.score(state, action) + price));
    best.expect("a battle that is not over has an action").0
}

/// Where careful play leads, on dice of its own. A fight that lasts too long is left as it stands.
pub fn play_out(battle: &Battle<'_>, mut state: State, dice: &mut impl Dice) -> State {
    for _ in 0..LONGEST {
        let action = state.winner().is_none().then(|| careful(battle, &state, false));
        if action.is_none_or(|it| battle.round(&mut state, it, dice, &mut Silent).is_some()) {
            break;
        }
    }
    state
}

/// Whether it is down to its last monster, which would fall if it stayed.
pub fn should_run(battle: &Battle<'_>) -> bool {
    let state = battle.start;
    let is_alone = state[Side::Player].health.iter().filter(|&&left| left > 0).count() == 1;
    let is_lost = || play_out(battle, state, &mut SeededDice::new(0)).winner() == Some(Side::Foe);
    battle.may_run && state.is_joined() && is_alone && is_lost()
}

/// Of the attacks that are wanted, the one that shows the biggest number, and of those the cheapest.
fn biggest(
    battle: &Battle<'_>,
    state: &State,
    is_wanted: &dyn Fn(Attack) -> bool,
) -> Option<Attack> {
    let planner = Planner::all_out(battle, Side::Player);
    let attacks = planner.attacks(state, Side::Player);
    attacks.filter(|&attack| state.is_joined() && is_wanted(attack)).min_by_key(|&attack| {
        let strike = battle.strike(state, Side::Player, attack);
        (Reverse(strike.map(|strike| strike.hit.damage)), attack.cost(battle.rules))
    })
}

/// The attack that shows the biggest number.
pub fn greedy(battle: &Battle<'_>, state: &State) -> Action {
    let otherwise = || if state.is_joined() { Action::Wait } else { careful(battle, state, false) };
    biggest(battle, state, &|_| true).map_or_else(otherwise, Action::Attack)
}

/// The same, except that it shields a shown blow that is big or would fell it, if it has no shield
/// and cannot fell the foe first.
pub fn turtle(battle: &Battle<'_>, state: &State) -> Action {
    let (rules, usual) = (battle.rules, greedy(battle, state));
    let Action::Attack(attack) = usual else { return usual };
    let Action::Attack(shown) = battle.shown_action(state) else { return usual };
    let (ahead, full) =
        (battle.before_reply(state), battle.front(state, Side::Player).build.max_health);
    let blow = battle.strike(&ahead, Side::Foe, shown);
    let is_big = blow.is_some_and(|it| it.fells || it.hit.damage >= full.div_ceil(BIG_BLOWS));
    let is_shielded = ahead[Side::Player].conditions.any(rules, |it| it.taken < Decimal::ONE);
    if !is_big
        || is_shielded
        || battle.strike(state, Side::Player, attack).is_some_and(|it| it.fells)
    {
        return usual;
    }
    let shields = |effect: &Effect| matches!(effect, Effect::Gain { condition, .. } if rules.conditions[condition].taken < Decimal::ONE);
    biggest(battle, state, &|it| it.effects(rules).iter().any(shields))
        .map_or(usual, Action::Attack)
}

/// The next step to catching the foe, if it can be caught: a light blow, or the best snare.
pub fn towards_catch(battle: &Battle<'_>) -> Option<Action> {
    let (state, items) = (&battle.start, &battle.rules.items);
    let snares = battle
        .bag
        .iter()
        .filter_map(|&(item, _)| Some((items[item].snare()?, id_at(items, item), item)));
    let can_catch = state.is_joined() && battle.may_catch && battle.is_young_enough_to_catch(state);
    let (.., snare) = snares.max().filter(|_| can_catch)?;
    let tap = battle.front(state, Side::Player).steady_attack;
    let is_safe = battle.strike(state, Side::Player, tap).is_some_and(|strike| !strike.fells);
    let is_ripe = battle.catch_chance(state, snare) >= Chance::percent(60);
    Some(if is_safe && !is_ripe { Action::Attack(tap) } else { Action::Throw(snare) })
}
