//! Which types a keeper can come by, and what stands in the way of the rest.

use std::collections::BTreeSet;

use super::spar::{Kin, Recipe};
use crate::engine::section::Id;
use crate::engine::text::list;
use crate::games::ranch::rules::Species;
use crate::games::ranch::{Monster, RanchRules, Ratio};
use crate::lab::check::Check;

/// Raises every young type that can be had through every order of ratios, and sees what they become.
fn reached(rules: &RanchRules) -> BTreeSet<Id> {
    let (growth, ratios) = (&rules.growth, rules.growth.edge_ratios());
    let caught: BTreeSet<Id> = Monster::catchable(rules).into_iter().map(|it| it.species).collect();
    let bred = caught.iter().map(|id| rules.line_of(id));
    let mut reached: BTreeSet<Id> = rules.starters().into_iter().chain(bred).cloned().collect();
    let eldest = |young: &Id| Monster {
        generation: growth.highest_generation,
        ..Monster::newborn(rules, young, None)
    };
    let mut monsters: Vec<Monster> = reached.iter().map(eldest).collect();
    for level in growth.evolve_at {
        let grow = |monster: &Monster, ratio: Ratio| {
            let mut monster = Monster { ratio, ..monster.clone() };
            monster.earn(growth.experience_for(level) - monster.vitals.experience, rules);
            monster
        };
        let grown =
            monsters.iter().flat_map(|monster| ratios.iter().map(|&ratio| grow(monster, ratio)));
        monsters = grown.filter(|monster| reached.insert(monster.species.clone())).collect();
    }
    reached.into_iter().chain(caught).collect()
}

/// Why no keeper can have this type, if none can.
pub fn obstacle(id: &Id, rules: &RanchRules) -> Option<String> {
    let reached = reached(rules);
    (!reached.contains(id)).then(|| cause(id, &reached, rules))
}

fn cause(id: &Id, reached: &BTreeSet<Id>, rules: &RanchRules) -> String {
    let (growth, species) = (&rules.growth, &rules.species[id]);
    let (level, top) = (growth.first_level(species.stage), growth.top_level());
    let names_it = |(_, other): &(&Id, &Species)| other.branches().any(|(_, next)| next == id);
    let parents: Vec<&Id> = rules.species.iter().filter(names_it).map(|(id, _)| id).collect();
    let is_raised = |id: &&Id| reached.contains(*id) && reached.contains(rules.line_of(id));
    let fits = |ratio: &Ratio| growth.association(*ratio) == species.tree;
    if species.stage == 1 {
        let cap = growth.level_cap(1);
        format!("it is wild_only, and none of its line is met wild at level {cap} or less")
    } else if parents.is_empty() {
        format!("no type has evolves.{} = \"{id}\"", species.tree)
    } else if level > top {
        format!("it comes at level {level}, and no generation passes level {top}")
    } else if parents.iter().any(is_raised) && !rules.growth.edge_ratios().iter().any(fits) {
        let (balanced, magical) = (growth.balanced_from, growth.magical_from);
        format!(
            "no ratio is {}, since balanced_from is {balanced} and magical_from is {magical}",
            species.tree
        )
    } else {
        let (all, why) = (list(parents.iter().take(3), "or"), cause(parents[0], reached, rules));
        format!("it comes only from {all}, and {} cannot be raised: {why}", parents[0])
    }
}

/// The type, beside what grows in its place. The spar says what stands in its way.
fn counterexample(id: &Id, rules: &RanchRules) -> String {
    let (growth, species) = (&rules.growth, &rules.species[id]);
    let level = growth.first_level(species.stage).min(growth.top_level());
    let fits = |ratio: &Ratio| growth.association(*ratio) == species.tree;
    let ratio = rules.growth.edge_ratios().into_iter().find(fits).unwrap_or_default();
    let line = if species.stage == 1 { rules.young(species.element) } else { rules.line_of(id) };
    let [missing, instead] = [Kin::Type(id), Kin::of_line(line, rules)].map(|kin| Recipe {
        level,
        kin,
        secondary: None,
        ratio,
    });
    format!("grimling lab spar {missing} {instead}")
}

pub fn check(rules: &RanchRules) -> Check {
    let reached = reached(rules);
    let missed: Vec<&Id> = rules.species.keys().filter(|id| !reached.contains(*id)).collect();
    let earliest = missed.iter().min_by_key(|id| rules.species[**id].stage);
    let claim = "every type can be raised from a young one, or caught";
    Check::new("types_reachable", 0.7, rules.species.len(), claim).unless(earliest.map(|id| {
        let more = if missed.len() > 10 { ", among others" } else { "" };
        let (all, cause) = (list(missed.iter().take(10), "or"), cause(id, &reached, rules));
        let which = if missed.len() > 1 { format!("; as for {id},") } else { ":".into() };
        (counterexample(id, rules), format!("no keeper can have {all}{more}{which} {cause}"))
    }))
}
