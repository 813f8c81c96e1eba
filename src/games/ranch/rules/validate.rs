//! What can be wrong between the values that make up monsters and their fights.

use super::{Effect, MOST_CONDITIONS, Move, RanchRules, Species, When};
use crate::engine::decimal::Decimal;
use crate::engine::section::{Faults, Id};
use crate::engine::text::is_name;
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
    for (id, item) in &rules.items {
        if item.effects.iter().any(|it| matches!(it, Effect::Relay {} | Effect::Pass {})) {
            faults.at(format!("items.{id}.effects"), "an item cannot relay or pass");
        }
    }
    for (id, written) in &rules.moves {
        learners(id, written, rules, faults);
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

/// Checks the condition that is written beside a test.
pub(super) fn test(
    when: Option<When>,
    condition: Option<&Id>,
    key: &str,
    rules: &RanchRules,
    faults: &mut Faults,
) {
    match (matches!(when, Some(When::FoeHas | When::UserHas)), condition) {
        (true, Some(id)) => {
            faults.refer(format!("{key}.condition"), id, "conditions", &rules.conditions)
        }
        (false, None) => {}
        _ => faults.at(key, "foe_has and user_has need a condition, and nothing else takes one"),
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
        if let Effect::Damage { when, condition, .. } = effect {
            test(*when, condition.as_ref(), &format!("{key}.{place}"), rules, faults);
        }
        has_hit |= nature.is_blow;
    }
}
