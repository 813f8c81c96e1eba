//! Moves and items in the few words that fit a row. `explain` has the sentences.

use super::monster::Hit;
use super::monster::PassiveView;
use super::rules::{Clause, Effect, Move, RanchRules, Scaling, Test, When, Whose};
use super::{Decimal, Element, Monster};
use crate::engine::chance::Chance;
use crate::engine::section::Id;
use crate::engine::text::list;
use crate::engine::wordless::worded;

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

/// "it is unhurt and foe has burn", given what to call the user and its foe.
pub fn test(when: &Test, beside: Option<&Id>, names: [&str; 2], rules: &RanchRules) -> String {
    let (parts, word) = match when {
        Test::Is(clause) => {
            let name = names[usize::from(clause.when.is_of_foe())];
            return format!("{name} {}", state(clause, beside, rules));
        }
        Test::All(parts) => (parts, " and "),
        Test::Any(parts) => (parts, " or "),
        Test::Unreadable(_) => return String::new(),
    };
    let each = parts.iter().map(|part| match part {
        Test::All(_) => format!("both {}", test(part, beside, names, rules)),
        Test::Any(_) => format!("either {}", test(part, beside, names, rules)),
        _ => test(part, beside, names, rules),
    });
    let is_flat = parts.iter().all(|part| matches!(part, Test::Is(_)));
    Vec::from_iter(each).join(&format!("{}{word}", if is_flat { "" } else { "," }))
}

/// What a clause asks of the one that it is about: "has burn".
pub fn state(clause: &Clause, beside: Option<&Id>, rules: &RanchRules) -> String {
    use When::*;
    let [so, not_so] = match (clause.when, clause.subject(beside)) {
        (FoeUnhurt | UserUnhurt, _) => ["is unhurt", "is hurt"],
        (FoeBelowHalf | UserBelowHalf, _) => {
            ["is under half health", "has half its health or more"]
        }
        (FoeAfflicted | UserAfflicted, _) => ["has a bad condition", "has no bad condition"],
        (FoeBlessed | UserBlessed, _) => ["has a good condition", "has no good condition"],
        (FoeAlone | UserAlone, _) => ["is the last of its team", "has a teammate standing"],
        (FoeHas | UserHas, None) => ["has it", "lacks it"],
        (FoeHas | UserHas, Some(id)) => {
            let counter = rules.counters.get(id);
            let name = counter.map_or_else(|| &rules.conditions[id].name, |it| &it.name);
            return match (clause.least.unwrap_or(1), clause.is_negated) {
                (1, false) => format!("has {name}"),
                (1, true) => format!("has no {name}"),
                (least, true) => format!("has under {least} {name}"),
                (least, _) if counter.is_some_and(|it| it.most == least) => {
                    format!("has {least} {name}")
                }
                (least, _) => format!("has at least {least} {name}"),
            };
        }
    };
    if clause.is_negated { not_so } else { so }.into()
}

/// "each steam that it has".
pub fn each_count(per: &Scaling, names: [&str; 2], rules: &RanchRules) -> String {
    let counter = &rules.counters[&per.counter];
    format!("each {} that {} has", counter.name, names[usize::from(counter.is_foes(per.whose))])
}

pub fn cooldown(written: &Move) -> Option<String> {
    (written.cooldown > 0).then(|| format!("cooldown {}", written.cooldown))
}

/// "only if it has 3 steam".
pub fn only_if(written: &Move, rules: &RanchRules) -> Option<String> {
    Some(format!("only if {}", test(written.when.as_ref()?, None, ["it", "foe"], rules)))
}

/// A move as a row, outside a fight.
pub fn learned(written: &Move, rules: &RanchRules) -> String {
    worded(|| {
        let element = written.element.map(Element::id).into_iter();
        let kind: Vec<&str> = [written.kind.id()].into_iter().chain(element).collect();
        let parts =
            [kind.join(" "), format!("{} MP", written.mp), effects(&written.effects, rules)];
        let limits = [accuracy(written.accuracy), cooldown(written), only_if(written, rules)];
        Vec::from_iter(parts.into_iter().chain(limits.into_iter().flatten())).join(", ")
    })
}

pub fn accuracy(accuracy: Chance) -> Option<String> {
    (accuracy != Chance::ALWAYS).then(|| format!("hits {accuracy}"))
}

pub fn effects(all: &[Effect], rules: &RanchRules) -> String {
    worded(|| {
        let each: Vec<String> = all.iter().map(|one| effect(one, rules)).collect();
        let runs = each.chunk_by(String::eq).map(|run| match run.len() {
            1 => run[0].clone(),
            2 => format!("{} twice", run[0]),
            times => format!("{} {times} times", run[0]),
        });
        runs.collect::<Vec<String>>().join(", ")
    })
}

pub fn effect(effect: &Effect, rules: &RanchRules) -> String {
    let counted = |id: &Id, whose: Option<Whose>| {
        let counter = &rules.counters[id];
        format!("{}{}", counter.name, if counter.is_foes(whose) { " on foe" } else { "" })
    };
    match effect {
        Effect::Damage { power, per, when, condition, boost } => {
            let names = ["it", "foe"];
            let per = per
                .iter()
                .map(|it| format!(" (+{} for {})", it.power, each_count(it, names, rules)));
            let when = when.iter().map(|it| test(it, condition.as_ref(), names, rules));
            let changes = per.chain(when.map(|when| format!(" (x{boost} if {when})")));
            format!("power {power}{}", String::from_iter(changes))
        }
        Effect::Add { counter, count, whose } => format!("+{count} {}", counted(counter, *whose)),
        Effect::Remove { counter, count: Some(count), whose } => {
            format!("-{count} {}", counted(counter, *whose))
        }
        Effect::Remove { counter, count: None, whose } => {
            format!("ends {}", counted(counter, *whose))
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
    worded(|| {
        let traits = trait_names(monster, rules).map(|names| format!(" ({names})"));
        self::monster(monster, rules) + &traits.unwrap_or_default()
    })
}

/// An ability or a trait, and then what it does, in sentences.
pub fn explained(passive: &PassiveView) -> String {
    format!("{}. {}", passive.name, passive.text)
}
