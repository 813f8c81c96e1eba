//! Moves, items and outcomes in a few words, made from the effects themselves.

use super::monster::Hit;
use super::rules::{
    Condition, Effect, Fortune, Move, Passive, Perks, RanchRules, Relic, Trigger, When,
};
use super::{Decimal, Element, Stats};
use crate::engine::chance::Chance;
use crate::engine::section::Id;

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

/// "it is under half", given what to call the user and its foe.
pub fn test(
    when: When,
    condition: Option<&Id>,
    [user, foe]: [&str; 2],
    rules: &RanchRules,
) -> String {
    let named = condition.map_or("", |id| &rules.conditions[id].name);
    match when {
        When::FoeUnhurt => format!("{foe} is unhurt"),
        When::UserUnhurt => format!("{user} is unhurt"),
        When::FoeBelowHalf => format!("{foe} is under half"),
        When::UserBelowHalf => format!("{user} is under half"),
        When::FoeAfflicted => format!("{foe} is afflicted"),
        When::UserAfflicted => format!("{user} is afflicted"),
        When::FoeBlessed => format!("{foe} has a boon"),
        When::UserBlessed => format!("{user} has a boon"),
        When::FoeHas => format!("{foe} has {named}"),
        When::UserHas => format!("{user} has {named}"),
        When::UserAlone => format!("{user} is the last"),
    }
}

/// What an ability or a trait does, in a sentence for each of its passives.
pub fn passives(all: &[Passive], rules: &RanchRules) -> String {
    all.iter().map(|one| passive(one, rules)).collect::<Vec<String>>().join(" ")
}

/// All that a relic does.
pub fn relic(relic: &Relic, rules: &RanchRules) -> String {
    let both = [passives(&relic.passives, rules), perks(relic.perks)];
    both.join(" ").trim().into()
}

/// A sentence for each.
pub fn perks(perks: Perks) -> String {
    let Perks { rest, healing, mp, coins, prices, health, foe_health, choices } = perks;
    let shares = [
        ("Resting", rest, " health"),
        ("After a fight", healing, " health"),
        ("After a fight", mp, " MP"),
        ("Coins from fights", coins, ""),
        ("The pedlar's prices", prices, ""),
        ("The team's full health", health, ""),
        ("Foes' full health", foe_health, ""),
    ];
    let shares = shares.into_iter().filter(|(_, share, _)| *share != Decimal::ZERO);
    let shares = shares.map(|(what, share, of)| {
        let sign = if share > Decimal::ZERO { "+" } else { "" };
        format!("{what}: {sign}{}{of}.", share.percent())
    });
    let choices = (choices != 0).then(|| format!("Rewards to choose from: {choices:+}."));
    shares.chain(choices).collect::<Vec<String>>().join(" ")
}

fn passive(passive: &Passive, rules: &RanchRules) -> String {
    let on = match passive.on {
        Trigger::Start => "Leading a fight",
        Trigger::Enter => "Stepping in",
        Trigger::Leave => "Leaving",
        Trigger::Move => "With any move",
        Trigger::HitWithMove => "With a move that hits",
        Trigger::Trick => "With a no-damage move",
        Trigger::Basic => "With a basic attack",
        Trigger::Hit => "When hit",
        Trigger::HitByMove => "Hit by a move",
        Trigger::TurnEnd => "Each turn",
        Trigger::Fell => "Felling a foe",
        Trigger::Faint => "Fainting",
    };
    let when =
        passive.when.map(|when| test(when, passive.condition.as_ref(), ["it", "foe"], rules));
    let when = when.map(|when| format!(", if {when}")).unwrap_or_default();
    let wakes = passive.effects.iter().any(|effect| effect.nature().wakes);
    let gains = if passive.on.is_parting() && !wakes { "the next gets" } else { "gains" };
    // A passive's blow can fell only on its own side's turn.
    let limit = match passive.on {
        Trigger::Hit | Trigger::HitByMove => " (no KO)",
        Trigger::Faint => " (no KO on foe's turn)",
        _ => "",
    };
    let before = [None].into_iter().chain(passive.effects.iter().map(Some));
    let does = before.zip(&passive.effects).map(|pair| match pair {
        (_, Effect::Damage { power, when: None, .. }) => {
            format!("hits for {} of a Strike{limit}", power.percent())
        }
        (Some(Effect::Inflict { .. }), one @ Effect::Inflict { .. })
        | (Some(Effect::Gain { .. }), one @ Effect::Gain { .. }) => effect(one, rules),
        (_, one @ Effect::Inflict { .. }) => format!("foe gets {}", effect(one, rules)),
        (_, one @ Effect::Gain { .. }) => format!("{gains} {}", effect(one, rules)),
        (_, one) => effect(one, rules),
    });
    let times = passive
        .times
        .map_or("", |most| [" (once)", " (twice)", " (thrice)"][usize::from(most - 1)]);
    format!("{on}{when}: {}{times}.", does.collect::<Vec<String>>().join(", "))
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
        Effect::Cure {} => "cures".into(),
        Effect::Dispel {} => "dispels".into(),
        Effect::Shift {} => "foe gets its ailments".into(),
        Effect::Steal {} => "steals boons".into(),
        Effect::Spend { condition } => format!("ends {}", rules.conditions[condition].name),
        Effect::Toll { share } => format!("costs {} health", share.percent()),
        Effect::Tend { share } => format!("heals teammates {}", share.percent()),
        Effect::Relay {} => "swaps out".into(),
        Effect::Pass {} => "passes on boons".into(),
        Effect::Restore { share } => format!("restores {} MP", share.percent()),
        Effect::Revive { share } => format!("revives at {}", share.percent()),
        Effect::Catch { strength: Decimal::ONE } => "catches".into(),
        Effect::Catch { strength } => format!("catches {strength} times as well"),
    }
}

/// A sentence, after a space, for each condition that some effects give.
pub fn conditions_in(all: &[Effect], rules: &RanchRules) -> String {
    let given = all.iter().filter(|it| matches!(it, Effect::Inflict { .. } | Effect::Gain { .. }));
    let given = given.filter_map(|effect| rules.conditions.get(effect.nature().condition?));
    given.map(|it| format!(" With {}, a monster {}.", it.name, condition(it))).collect()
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
        bursts,
        dealt,
        taken,
        reflects,
        catch,
        stuns,
        silences,
        holds,
    } = *condition;
    let share = |share: Decimal| (share != Decimal::ZERO).then(|| share.percent());
    let factor = |factor: Decimal| (factor != Decimal::ONE).then_some(factor);
    let parts = [
        share(hurts).map(|share| format!("loses {share} health a turn")),
        share(heals).map(|share| format!("regains {share} health a turn")),
        share(bursts).map(|share| format!("loses {share} health as that runs out")),
        factor(dealt).map(|factor| format!("deals x{factor} damage")),
        factor(taken).map(|factor| format!("takes x{factor} damage")),
        share(reflects).map(|share| format!("returns {share} of each hit")),
        stuns.then(|| "cannot attack".to_owned()),
        silences.then(|| "has only basic attacks".to_owned()),
        holds.then(|| "cannot switch".to_owned()),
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
