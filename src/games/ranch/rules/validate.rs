//! What can be wrong between the values that make up monsters and their fights.

use super::{Clause, Effect, MOST_CONDITIONS, MOST_COUNTERS, Move, RanchRules, Species, Test};
use crate::engine::decimal::Decimal;
use crate::engine::section::{Faults, Id};
use crate::engine::text::{excerpt, is_name, suggestion};
use crate::games::ranch::element::Element;

const MOST_BANDS: usize = 8;
const MOST_LINES: usize = 36;
/// A basic attack keeps at least this much of its base damage, or fights would drag on.
const WEAKEST_BLOW: Decimal = Decimal(100);

pub fn monsters(rules: &RanchRules, faults: &mut Faults) {
    damage(rules, faults);
    growth(rules, faults);
    lines(rules, faults);
    species(rules, faults);
    conditions(rules, faults);
    counters(rules, faults);
    for (id, item) in &rules.items {
        if item.effects.iter().any(|it| matches!(it, Effect::Relay {} | Effect::Pass {})) {
            faults.at(format!("items.{id}.effects"), "an item cannot relay or pass");
        }
    }
    for (id, written) in &rules.moves {
        learners(id, written, rules, faults);
        if let Some(when) = &written.when {
            let key = format!("moves.{id}.if");
            if clauses(when, &key, rules, faults) {
                faults.at(key, "foe_has and user_has must name something, as in \"foe_has burn\"");
            }
        }
        let key = format!("moves.{id}.effects");
        effects(&written.effects, &key, false, rules, faults);
        let has = |wanted: fn(&Effect) -> bool| written.effects.iter().any(wanted);
        if has(|it| matches!(it, Effect::Pass {})) && !has(|it| matches!(it, Effect::Relay {})) {
            faults.at(&key, "a move that passes must relay too");
        }
        if written.effects.iter().any(|effect| effect.nature().is_for_items) {
            faults.at(key, "only an item can restore, revive or catch, or a fight might not end");
        }
    }
}

/// Checks the test that is the `field` of the table at `key`, and the condition beside it.
pub(super) fn test(
    when: Option<&Test>,
    condition: Option<&Id>,
    [key, field]: [&str; 2],
    rules: &RanchRules,
    faults: &mut Faults,
) {
    let is_needed = when.is_some_and(|it| clauses(it, &format!("{key}.{field}"), rules, faults));
    match (is_needed, condition) {
        (true, Some(id)) => {
            faults.refer(format!("{key}.condition"), id, "conditions", &rules.conditions)
        }
        (false, None) => {}
        _ if matches!(when, Some(Test::Unreadable(_))) => {}
        (true, None) => faults.at(key, "foe_has and user_has need a condition, or a counter"),
        (false, Some(_)) => faults.at(key, "no foe_has or user_has here takes this condition"),
    }
}

/// Says whether any of them leaves what it asks about to a `condition` beside the test.
fn clauses(test: &Test, key: &str, rules: &RanchRules, faults: &mut Faults) -> bool {
    if let Test::Unreadable(reason) = test {
        faults.at(key, reason);
    }
    test.clauses().into_iter().for_each(|one| clause(one, key, rules, faults));
    leaves_unnamed(test)
}

pub(super) fn leaves_unnamed(test: &Test) -> bool {
    test.clauses().iter().any(|it| it.when.names_something() && it.named.is_none())
}

fn clause(clause: &Clause, key: &str, rules: &RanchRules, faults: &mut Faults) {
    let Some(id) = &clause.named else { return };
    let message = match (rules.counters.get(id), clause.least) {
        (Some(counter), Some(least)) if !(1..=counter.most).contains(&least) => {
            format!("the number before {id} must be from 1 to its most, {}", counter.most)
        }
        (Some(_), _) => return,
        (None, _) if !rules.conditions.contains_key(id) => {
            let known = rules.conditions.keys().chain(rules.counters.keys()).map(Id::as_str);
            let (id, guess) = (excerpt(id), suggestion(id, known));
            format!("{key} names \"{id}\", which is not among the conditions or counters{guess}")
        }
        (None, Some(_)) => format!("{id} is a condition, and only a counter takes a number"),
        (None, None) => return,
    };
    faults.among([key.into(), format!("conditions.{id}"), format!("counters.{id}")], message);
}

fn counters(rules: &RanchRules, faults: &mut Faults) {
    if rules.counters.len() > MOST_COUNTERS {
        faults.at("counters", format!("there can be at most {MOST_COUNTERS} counters"));
    }
    for id in rules.counters.keys().filter(|id| rules.conditions.contains_key(*id)) {
        let keys = ["counters", "conditions"].map(|table| format!("{table}.{id}"));
        faults.among(keys, format!("{id} cannot be both a counter and a condition"));
    }
}

fn damage(rules: &RanchRules, faults: &mut Faults) {
    let damage = &rules.damage;
    let shares = ["elemental", "ratio", "tree"].map(|part| format!("damage.{part}_share"));
    let sum = Decimal(damage.elemental_share.0 + damage.ratio_share.0 + damage.tree_share.0);
    if sum != Decimal::ONE {
        return faults.among(shares, format!("the three shares must add up to 1, not {sum}"));
    }
    let multipliers = Element::ALL.into_iter().flat_map(|primary| {
        let secondaries = Element::ALL.into_iter().map(Some).chain([None]);
        secondaries.flat_map(move |secondary| {
            Element::ALL.map(|source| rules.elements.multiplier(source, primary, secondary))
        })
    });
    let weakest = damage.elemental_share.times(multipliers.min().unwrap_or_default()).0
        + damage.ratio_share.times(damage.build_min).0
        + damage.tree_share.0;
    if Decimal(weakest) < WEAKEST_BLOW {
        let keys = shares.into_iter().chain(["damage.build_min".into(), "elements".into()]);
        let message = format!(
            "a fight might not end: a basic attack could fall to {} of its base damage, and must keep {}",
            Decimal(weakest).percent(),
            WEAKEST_BLOW.percent()
        );
        faults.among(keys, message);
    }
}

fn growth(rules: &RanchRules, faults: &mut Faults) {
    let growth = &rules.growth;
    if !growth.evolve_at.is_sorted_by(|a, b| a < b) {
        faults.at("growth.evolve_at", "each evolution must come at a higher level than the last");
    }
    if growth.balanced_from > growth.magical_from {
        let keys = ["growth.balanced_from", "growth.magical_from"].map(String::from);
        faults.among(keys, "balanced_from must not be above magical_from");
    }
    if growth.breeding_level > growth.level_cap(1) {
        let keys = ["growth.breeding_level", "growth.levels_per_generation"].map(String::from);
        faults.among(keys, "the first generation must be able to reach breeding_level");
    }
    let mut edges: Vec<Decimal> = growth.bands.values().map(|band| band.from).collect();
    edges.sort_unstable();
    let is_sound = edges.first() == Some(&Decimal::ZERO) && edges.is_sorted_by(|a, b| a < b);
    if !is_sound || edges.len() > MOST_BANDS {
        let message = format!(
            "there are 1 to {MOST_BANDS} bands, each from a ratio of its own, and one from 0"
        );
        faults.at("growth.bands", message);
    }
}

/// A move that is kept for a type or a line has to be within its reach.
fn learners(id: &Id, written: &Move, rules: &RanchRules, faults: &mut Faults) {
    let Some(learn) = &written.learn else { return };
    let key = format!("moves.{id}.learn");
    for (field, named) in [("type", &learn.species), ("line", &learn.line)] {
        let Some(named) = named else { continue };
        faults.refer(format!("{key}.{field}"), named, "species", &rules.species);
    }
    let Some((owner, species)) = learn.owner().and_then(|id| rules.species.get_key_value(id))
    else {
        return;
    };
    let learns = |species: &Species| written.is_learned_by(species, learn.level);
    if !learns(species) && !rules.species.values().any(learns) {
        faults.at(
            key,
            format!(
                "no type fits all of this; {owner} is {} and {}",
                species.element, species.tree
            ),
        );
    } else if learn.species.is_some()
        && species.branches().next().is_some()
        && rules.growth.stage_at(learn.level) > species.stage
    {
        let message = format!(
            "{owner} evolves at level {}, before it can learn this; lower the level, or write line for type",
            rules.growth.first_level(species.stage + 1)
        );
        faults.among([key, "growth.evolve_at".into()], message);
    }
}

fn lines(rules: &RanchRules, faults: &mut Faults) {
    let young = || rules.species.iter().filter(|(_, species)| species.stage == 1);
    for element in Element::ALL {
        if !young().any(|(_, species)| species.element == element) {
            faults.at("species", format!("{element} needs one young type, and has none"));
        }
    }
    if young().count() > MOST_LINES {
        faults.at("species", format!("there can be at most {MOST_LINES} young types"));
    }
    if young().all(|(_, species)| species.wild_only) {
        let keys = young().map(|(id, _)| format!("species.{id}.wild_only"));
        faults.among(keys.chain(["species".into()]), "one young type must be left as a starter");
    }
}

fn species(rules: &RanchRules, faults: &mut Faults) {
    for (id, species) in &rules.species {
        if !is_name(&species.name) {
            faults.at(format!("species.{id}.name"), "a name cannot start or end with a space");
        }
        if species.wild_only && species.stage > 1 {
            let message = "only a young type is a starter, so only one can be wild_only";
            faults.at(format!("species.{id}.wild_only"), message);
        }
        for (tree, next_id) in species.branches() {
            let key = format!("species.{id}.evolves.{tree}");
            faults.refer(&key, next_id, "species", &rules.species);
            let Some(next) = rules.species.get(next_id) else { continue };
            let keys = [key, format!("species.{next_id}"), format!("species.{id}")];
            if (next.element, next.stage, next.tree) != (species.element, species.stage + 1, tree) {
                let message = format!(
                    "{id} evolves into {next_id}, which must be {tree}, {} and of stage {}",
                    species.element,
                    species.stage + 1
                );
                faults.among(keys, message);
            } else if species.tree.steps_to(tree) > 1 {
                faults.among(
                    keys,
                    format!("a {} type cannot become {tree} in one step", species.tree),
                );
            }
        }
    }
}

fn conditions(rules: &RanchRules, faults: &mut Faults) {
    if rules.conditions.len() > MOST_CONDITIONS {
        faults.at("conditions", format!("there can be at most {MOST_CONDITIONS} conditions"));
    }
    for (id, condition) in &rules.conditions {
        let acts = condition.is_defensive()
            || condition.holds
            || condition.stuns
            || condition.silences
            || [condition.hurts, condition.heals, condition.bursts] != [Decimal::ZERO; 3]
            || [condition.dealt, condition.catch] != [Decimal::ONE; 2];
        if !acts {
            faults.at(format!("conditions.{id}"), "this condition does nothing");
        }
    }
}

/// `has_hit` is whether they follow a blow.
pub(super) fn effects(
    effects: &[Effect],
    key: &str,
    mut has_hit: bool,
    rules: &RanchRules,
    faults: &mut Faults,
) {
    for (place, effect) in effects.iter().enumerate() {
        let nature = effect.nature();
        if nature.follows_blow && !has_hit {
            faults.at(format!("{key}.{place}"), "drain and recoil must come after damage");
        }
        if let Some(condition) = nature.condition {
            let key = format!("{key}.{place}.condition");
            faults.refer(key, condition, "conditions", &rules.conditions);
        }
        if let Some(counter) = nature.counter {
            let field = if nature.is_blow { "per.counter" } else { "counter" };
            faults.refer(format!("{key}.{place}.{field}"), counter, "counters", &rules.counters);
        }
        if let Effect::Damage { when, condition, .. } = effect {
            let key = format!("{key}.{place}");
            test(when.as_ref(), condition.as_ref(), [&key, "when"], rules, faults);
        }
        has_hit |= nature.is_blow;
    }
}
