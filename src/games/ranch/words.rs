//! Moves and items in the few words that fit a row. `explain` has the sentences.

use super::monster::Hit;
use super::monster::PassiveView;
use super::rules::{Effect, Move, RanchRules, When};
use super::{Decimal, Element, Monster};
use crate::engine::chance::Chance;
use crate::engine::section::Id;
use crate::engine::text::list;

/// "level 7 fire/water Kettlehob".
pub fn monster(monster: &Monster, rules: &RanchRules) -> String {
    let species = monster.species_in(rules);
    format!(
        "level {} {} {}",
        monster.level(),
        species.element.with(monster.secondary),
        species.name
    )
}

/// "a level 7 fire Kettlehob and a level 6 air Wisp", of those on their feet.
pub fn standing(foes: &[Monster], rules: &RanchRules) -> String {
    let standing = foes.iter().filter(|foe| foe.is_standing());
    list(standing.map(|foe| format!("a {}", monster(foe, rules))), "and")
}

/// "87 damage (+6%)", with what the elements did to the whole hit, if anything.
pub fn damage(hit: Hit) -> String {
    match (hit.element_effect.as_f64() * 100.0).round() {
        0.0 => format!("{} damage", hit.damage),
        percent => format!("{} damage ({percent:+}%)", hit.damage),
    }
}

/// "it is unhurt", given what to call the user and its foe.
pub fn test(
    when: When,
    condition: Option<&Id>,
    [user, foe]: [&str; 2],
    rules: &RanchRules,
) -> String {
    let (is_of_foe, state) = state(when, condition, rules);
    format!("{} {state}", if is_of_foe { foe } else { user })
}

/// Whether a test is of the foe, and what it asks: "has burn".
pub fn state(when: When, condition: Option<&Id>, rules: &RanchRules) -> (bool, String) {
    use When::*;
    let state = match when {
        FoeUnhurt | UserUnhurt => "is unhurt".into(),
        FoeBelowHalf | UserBelowHalf => "is under half health".into(),
        FoeAfflicted | UserAfflicted => "has a bad condition".into(),
        FoeBlessed | UserBlessed => "has a good condition".into(),
        FoeHas | UserHas => {
            format!("has {}", condition.map_or("", |id| &rules.conditions[id].name))
        }
        UserAlone => "is the last of its team".into(),
    };
    (matches!(when, FoeUnhurt | FoeBelowHalf | FoeAfflicted | FoeBlessed | FoeHas), state)
}

/// A move as a row, outside a fight.
pub fn learned(written: &Move, rules: &RanchRules) -> String {
    let element = written.element.map(Element::id).into_iter();
    let kind: Vec<&str> = [written.kind.id()].into_iter().chain(element).collect();
    let parts = [kind.join(" "), format!("{} MP", written.mp), effects(&written.effects, rules)];
    parts.into_iter().chain(accuracy(written.accuracy)).collect::<Vec<String>>().join(", ")
}

pub fn accuracy(accuracy: Chance) -> Option<String> {
    (accuracy != Chance::ALWAYS).then(|| format!("hits {accuracy}"))
}

pub fn effects(all: &[Effect], rules: &RanchRules) -> String {
    let each: Vec<String> = all.iter().map(|one| effect(one, rules)).collect();
    let runs = each.chunk_by(String::eq).map(|run| match run.len() {
        1 => run[0].clone(),
        2 => format!("{} twice", run[0]),
        times => format!("{} {times} times", run[0]),
    });
    runs.collect::<Vec<String>>().join(", ")
}

pub fn effect(effect: &Effect, rules: &RanchRules) -> String {
    match effect {
        Effect::Damage { power, when: None, .. } => format!("power {power}"),
        Effect::Damage { power, when: Some(when), condition, boost } => {
            let when = test(*when, condition.as_ref(), ["it", "foe"], rules);
            format!("power {power} (x{boost} if {when})")
        }
        Effect::Drain { share } => format!("drains {}", share.percent()),
        Effect::Recoil { share } => format!("recoil {}", share.percent()),
        Effect::Heal { share } => format!("heals {}", share.percent()),
        Effect::Sap { share } => format!("steals {} MP", share.percent()),
        Effect::Inflict { condition, turns, chance: Chance::ALWAYS }
        | Effect::Gain { condition, turns } => {
            format!("{} {turns}", rules.conditions[condition].name)
        }
        Effect::Inflict { condition, turns, chance } => {
            format!("{chance} {} {turns}", rules.conditions[condition].name)
        }
        Effect::Cure {} => "cures bad conditions".into(),
        Effect::Dispel {} => "ends the foe's good conditions".into(),
        Effect::Shift {} => "hands over bad conditions".into(),
        Effect::Steal {} => "steals good conditions".into(),
        Effect::Spend { condition } => format!("ends {}", rules.conditions[condition].name),
        Effect::Toll { share } => format!("costs {} health", share.percent()),
        Effect::Tend { share } => format!("heals teammates {}", share.percent()),
        Effect::Relay {} => "swaps out".into(),
        Effect::Pass {} => "passes on good conditions".into(),
        Effect::Restore { share } => format!("restores {} MP", share.percent()),
        Effect::Revive { share } => format!("revives at {}", share.percent()),
        Effect::Catch { strength: Decimal::ONE } => "catches".into(),
        Effect::Catch { strength } => format!("catches {strength} times as well"),
    }
}

/// "Stubborn and Sly", if it has any.
pub fn trait_names(monster: &Monster, rules: &RanchRules) -> Option<String> {
    let names = monster.traits.iter().map(|held| &rules.traits[&held.id].name);
    (!monster.traits.is_empty()).then(|| list(names, "and"))
}

/// "level 7 fire Kettlehob (Stubborn)".
pub fn described(monster: &Monster, rules: &RanchRules) -> String {
    let traits = trait_names(monster, rules).map(|names| format!(" ({names})"));
    self::monster(monster, rules) + &traits.unwrap_or_default()
}

/// An ability or a trait, and then what it does, in sentences.
pub fn explained(passive: &PassiveView) -> String {
    format!("{}. {}", passive.name, passive.text)
}
