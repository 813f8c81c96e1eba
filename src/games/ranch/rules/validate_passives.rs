//! What can be wrong with abilities, traits, relics, habits and wardens' tactics.

use super::tactics::Order;
use super::validate::{effects, leaves_unnamed, test};
use super::{Clause, Effect, MOST_ORDERS, Passive, Perks, RanchRules, Trigger, When};
use crate::engine::chance::Chance;
use crate::engine::section::Faults;

pub fn check(rules: &RanchRules, faults: &mut Faults) {
    for (id, species) in &rules.species {
        if let Some(ability) = &species.ability {
            faults.refer(format!("species.{id}.ability"), ability, "abilities", &rules.abilities);
        }
    }
    for (id, ability) in &rules.abilities {
        for (grade, passives) in ability.grades.iter().enumerate() {
            for (place, written) in passives.iter().enumerate() {
                let key = format!("abilities.{id}.grades.{grade}.{place}");
                passive(written, &key, rules, faults);
                if touches_basic_attacks(written, rules) {
                    let message = "an ability must leave an exchange of basic attacks alone, or the battle principles would not hold; make this a trait";
                    faults.at(key, message);
                }
            }
        }
    }
    for (id, written) in &rules.traits {
        for (place, one) in written.passives.iter().enumerate() {
            passive(one, &format!("traits.{id}.passives.{place}"), rules, faults);
        }
        let Some(halves) = &written.blend_of else { continue };
        let key = format!("traits.{id}.blend_of");
        halves.iter().for_each(|half| faults.refer(&key, half, "traits", &rules.traits));
        if halves[0] == halves[1] || halves.contains(id) {
            faults.at(key, "a blend is of two other traits");
        }
    }
    for (id, relic) in &rules.relics {
        counted_once(&relic.passives, &format!("relics.{id}.passives"), "relic", rules, faults);
        if relic.passives.is_empty() && relic.perks == Perks::default() {
            faults.at(format!("relics.{id}"), "this relic does nothing; give it passives or perks");
        }
    }
    let held = &rules.campaign.challenge_relics;
    super::foes::each_once("campaign.challenge_relics", held, "relics", &rules.relics, faults);
    for (id, habit) in &rules.habits {
        counted_once(&habit.passives, &format!("habits.{id}.passives"), "habit", rules, faults);
    }
    for (id, tactic) in &rules.tactics {
        let keys = ["passives", "orders"].map(|field| format!("tactics.{id}.{field}"));
        counted_once(&tactic.passives, &keys[0], "tactic", rules, faults);
        if tactic.orders.len() == MOST_ORDERS && tactic.passives.iter().any(|it| it.times.is_some())
        {
            let message = format!("a passive with times counts as one of the {MOST_ORDERS} orders");
            faults.among(keys, message);
        }
        for (place, written) in tactic.orders.iter().enumerate() {
            order(written, &format!("tactics.{id}.orders.{place}"), rules, faults);
        }
    }
}

/// Checks passives among which a fight has room for one count.
fn counted_once(all: &[Passive], key: &str, noun: &str, rules: &RanchRules, faults: &mut Faults) {
    for (place, one) in all.iter().enumerate() {
        passive(one, &format!("{key}.{place}"), rules, faults);
    }
    if all.iter().filter(|one| one.times.is_some()).count() > 1 {
        faults.at(key, format!("only one passive of a {noun} can have times"));
    }
}

/// Counting alone changes no exchange, so a count is no proof that there has been a move.
fn touches_basic_attacks(passive: &Passive, rules: &RanchRules) -> bool {
    use When::{FoeAfflicted, FoeBlessed, FoeHas, UserAfflicted, UserBlessed, UserHas};
    let is_of_condition = |it: &Clause| {
        matches!(
            it.when,
            FoeAfflicted | FoeBlessed | FoeHas | UserAfflicted | UserBlessed | UserHas
        ) && !it.is_negated
            && it.named.as_ref().is_none_or(|id| !rules.counters.contains_key(id))
    };
    let needs_condition = passive.when.as_ref().is_some_and(|it| it.requires(&is_of_condition));
    let counts = |effect: &Effect| matches!(effect, Effect::Add { .. } | Effect::Remove { .. });
    match passive.on {
        _ if passive.effects.iter().all(counts) => false,
        Trigger::Start => true,
        Trigger::Basic | Trigger::Hit | Trigger::TurnEnd => !needs_condition,
        Trigger::Faint => passive.effects.iter().any(|effect| effect.nature().wakes),
        _ => false,
    }
}

fn passive(passive: &Passive, key: &str, rules: &RanchRules, faults: &mut Faults) {
    let (on, when) = (passive.on, passive.when.as_ref());
    let mut beside = passive.condition.as_ref();
    if on.follows_condition()
        && let Some(id) = beside.take_if(|_| !when.is_some_and(leaves_unnamed))
    {
        faults.refer(format!("{key}.condition"), id, "conditions", &rules.conditions);
    }
    test(when, beside, [key, "if"], rules, faults);
    if passive.harder_than.is_some() && !matches!(on, Trigger::Hit | Trigger::HitByMove) {
        faults.at(format!("{key}.harder_than"), "only hit and hit_by_move take harder_than");
    }
    let is_leaving = on.is_parting() && !passive.effects.iter().any(|it| it.nature().wakes);
    effects(&passive.effects, &format!("{key}.effects"), on.follows_own_attack(), rules, faults);
    for (place, effect) in passive.effects.iter().enumerate() {
        let nature = effect.nature();
        let fault = match effect {
            _ if nature.chance != Chance::ALWAYS => "a passive rolls no dice; leave out chance",
            Effect::Catch { .. } | Effect::Relay {} => "a passive cannot catch or relay",
            Effect::Pass {} if !on.is_parting() => "a passive can pass only on leave or faint",
            Effect::Revive { .. } if on != Trigger::Faint => "a passive can revive only on faint",
            Effect::Add { counter, whose, .. }
                if is_leaving
                    && rules
                        .counters
                        .get(counter)
                        .is_some_and(|it| !it.shared && !it.is_foes(*whose)) =>
            {
                "this would be lost as its bearer goes; give the counter shared = true"
            }
            _ if passive.times.is_none() && could_stall(on, effect, rules) => {
                "this could keep a fight from ending; give the passive a number of times"
            }
            _ => continue,
        };
        faults.at(format!("{key}.effects.{place}"), fault);
    }
}

/// Moves run out with MP, and faints with monsters. Whatever else undoes damage has to be counted.
fn could_stall(on: Trigger, effect: &Effect, rules: &RanchRules) -> bool {
    let nature = effect.nature();
    let condition = nature.condition.and_then(|id| rules.conditions.get(id));
    let sustains = nature.heals || condition.is_some_and(|it| it.stuns || it.heals.parts() > 0);
    match on {
        _ if nature.wakes => true,
        Trigger::Start | Trigger::Fell | Trigger::Faint => false,
        Trigger::Move | Trigger::HitWithMove | Trigger::Trick | Trigger::HitByMove => {
            nature.is_for_items
        }
        _ => sustains || nature.is_for_items,
    }
}

fn order(order: &Order, key: &str, rules: &RanchRules, faults: &mut Faults) {
    test(order.when.as_ref(), order.condition.as_ref(), [key, "if"], rules, faults);
    let deeds = [order.r#move.is_some(), order.item.is_some(), order.switch.is_some()];
    if deeds.into_iter().filter(|&is_given| is_given).count() != 1 {
        faults.at(key, "an order has just one of move, item and switch");
    }
    order
        .r#move
        .iter()
        .for_each(|id| faults.refer(format!("{key}.move"), id, "moves", &rules.moves));
    if let Some(id) = &order.item {
        faults.refer(format!("{key}.item"), id, "items", &rules.items);
        if rules.items.get(id).is_some_and(|item| item.snare().is_some()) {
            faults.at(format!("{key}.item"), "a warden cannot catch");
        }
    }
}
