//! Moves, items and outcomes in a few words, made from the effects themselves.

use super::monster::Hit;
use super::rules::{Condition, Effect, Fortune, Move, RanchRules, When};
use super::{Decimal, Element, Stats};
use crate::engine::chance::Chance;

/// "level 7 fire/water Kettlehob".
pub fn monster(monster: &Stats, rules: &RanchRules) -> String {
    let species = monster.species(rules);
    format!(
        "level {} {} {}",
        monster.level(),
        species.element.with(monster.secondary),
        species.name
    )
}

/// "87 damage (+6%)", with what the elements did to the whole hit, if anything.
pub fn damage(hit: Hit) -> String {
    match (hit.element_effect.as_f64() * 100.0).round() {
        0.0 => format!("{} damage", hit.damage),
        percent => format!("{} damage ({percent:+}%)", hit.damage),
    }
}

/// When a foe's move would hit harder, as the keeper sees it.
pub fn boost_of_foe(boost: Decimal, when: When) -> String {
    let when = match when {
        When::FoeUnhurt => "yours is unhurt",
        When::FoeBelowHalf => "yours is under half",
        When::FoeAfflicted => "yours is afflicted",
        When::UserBelowHalf => "it is under half",
    };
    format!("x{boost} if {when}")
}

/// A move outside a fight.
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
    all.iter().map(|one| effect(one, rules)).collect::<Vec<String>>().join(", ")
}

pub fn effect(effect: &Effect, rules: &RanchRules) -> String {
    match effect {
        Effect::Damage { power, when: None, .. } => format!("power {power}"),
        Effect::Damage { power, when: Some(when), boost } => {
            let when = match when {
                When::FoeUnhurt => "foe unhurt",
                When::FoeBelowHalf => "foe under half",
                When::FoeAfflicted => "foe afflicted",
                When::UserBelowHalf => "under half",
            };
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
        Effect::Cure {} => "cures".into(),
        Effect::Dispel {} => "dispels".into(),
        Effect::Restore { share } => format!("restores {} MP", share.percent()),
        Effect::Revive { share } => format!("revives at {}", share.percent()),
        Effect::Catch { strength: Decimal::ONE } => "catches".into(),
        Effect::Catch { strength } => format!("catches {strength} times as well"),
    }
}

/// What a condition does to its bearer.
pub fn condition(condition: &Condition) -> String {
    // Taken apart whole, so that a new key has to be thought of here.
    let Condition {
        name: _,
        good: _,
        once: _,
        hurts,
        heals,
        dealt,
        taken,
        reflects,
        catch,
        stuns,
        silences,
    } = *condition;
    let share = |share: Decimal| (share != Decimal::ZERO).then(|| share.percent());
    let factor = |factor: Decimal| (factor != Decimal::ONE).then_some(factor);
    let parts = [
        share(hurts).map(|share| format!("loses {share} health a turn")),
        share(heals).map(|share| format!("regains {share} health a turn")),
        factor(dealt).map(|factor| format!("deals x{factor} damage")),
        factor(taken).map(|factor| format!("takes x{factor} damage")),
        share(reflects).map(|share| format!("returns {share} of each hit")),
        stuns.then(|| "cannot attack".to_owned()),
        silences.then(|| "has only basic attacks".to_owned()),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { format!("is x{catch} to catch") } else { parts.join(", ") }
}

pub fn fortunes(all: &[Fortune], rules: &RanchRules) -> String {
    let described = all.iter().map(|fortune| match fortune {
        Fortune::Heal { share } => format!("team +{} health", share.percent()),
        Fortune::Hurt { share } => format!("team -{} health", share.percent()),
        Fortune::Restore { share } => format!("+{} MP", share.percent()),
        Fortune::Tire { share } => format!("-{} MP", share.percent()),
        Fortune::Wound { share } => format!("you -{} health", share.percent()),
        Fortune::Find { item, count } => format!("+{count} {}", rules.items[item].name),
        Fortune::Drill { kind, attacks } => format!("{attacks} {} attacks", kind.id()),
        Fortune::Ambush {} => "a fight".into(),
        Fortune::Rare {} => "a rare monster".into(),
    });
    if all.is_empty() { "nothing".into() } else { described.collect::<Vec<String>>().join(", ") }
}
