//! How the foe chooses, in words.

use crate::engine::text::count;
use crate::games::ranch::battle::{Battle, Policy, SavedBattle, Side};
use crate::games::ranch::rules::{Habit, Order, Urge};
use crate::games::ranch::{RanchRules, words};

const PLANNER: &str = "It plans: for each attack that it can use, it imagines both monsters in front \
then hitting their hardest until one faints, and shows the attack that leaves it best off. It does \
not foresee a switch or a trick, and keeps to what it has shown.";

const WITHIN_MEANS: &str = "It picks before you move, and only a move that it can pay for and that would do something, or \
     else a basic attack. If a basic attack would fell yours, that counts as its hardest hit.";

fn urge(urge: Urge) -> &'static str {
    match urge {
        Urge::Basic => "a basic attack",
        Urge::Strongest => "its hardest hit",
        Urge::Trick => "one of its moves, by chance",
        Urge::Idle => "nothing",
        Urge::Flee => "it bolts",
    }
}

/// Its steps once round, from this one.
fn steps(habit: &Habit, from: usize) -> String {
    let round = habit.pattern.iter().cycle().skip(from).take(habit.pattern.len());
    Vec::from_iter(round.map(|&step| urge(step))).join("; ")
}

fn order(order: &Order, left: u8, saved: &SavedBattle, rules: &RanchRules) -> Option<String> {
    let foe =
        |place: usize| saved.foes.get(place - 1).filter(|it| it.is_standing()).map(|it| &it.name);
    let who = match order.by {
        Some(place) => foe(place)?,
        None => "The one in front",
    };
    let deed = match (&order.r#move, &order.item) {
        (Some(id), _) => format!("uses {}", rules.moves.get(id)?.name),
        (_, Some(id)) => {
            let item = rules.items.get(id)?;
            format!("is handed a {} ({})", item.name, words::effects(&item.effects, rules))
        }
        _ => format!("makes way for {}", foe(order.switch?)?),
    };
    let test = order
        .when
        .as_ref()
        .map(|it| words::test(it, order.condition.as_ref(), ["it", "yours"], rules));
    let test = test.map(|test| format!(" if {test}")).unwrap_or_default();
    (left > 0).then(|| format!("{who} {deed}{test}; {} more.", count(left, "time")))
}

pub fn foe_plan(saved: &SavedBattle, battle: &Battle<'_>) -> Vec<String> {
    let (state, rules) = (&battle.start, battle.rules);
    if let Policy::Habits(habits) = &battle.policy {
        let standing =
            saved.foes.iter().zip(habits).enumerate().filter(|(_, it)| it.0.is_standing());
        let lines = standing.map(|(slot, (foe, habit))| {
            let (when, from) = match slot == state.front(Side::Foe).slot {
                true if state.is_joined() => ("After the move shown", state.beat.into()),
                true => ("From its next turn", state.beat.into()),
                false => ("Once it steps in", 0),
            };
            format!(
                "{} is {}. {when}: {}; and round again.",
                foe.name,
                habit.name,
                steps(habit, from)
            )
        });
        return lines.chain([WITHIN_MEANS.into()]).collect();
    }
    let orders = battle.tactic().into_iter().flat_map(|tactic| &tactic.orders).enumerate();
    let orders = orders.filter_map(|(place, it)| {
        order(it, it.times.saturating_sub(state.orders.get(place)), saved, rules)
    });
    let mut lines = Vec::from_iter(orders);
    if !lines.is_empty() {
        lines.insert(0, "It follows the first of these orders that applies as it chooses:".into());
        lines.push("With no order to follow:".into());
    }
    lines.push(PLANNER.into());
    lines
}
