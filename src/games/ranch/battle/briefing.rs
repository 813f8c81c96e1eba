//! What every mode says of a battle in the same words: its rules, its monsters, relics and the bag.

use serde::Serialize;

use super::Keeper;
use crate::engine::section::Id;
use crate::games::ranch::{Element, RanchRules, explain, words};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ItemView {
    pub id: Id,
    pub name: String,
    pub count: u32,
    pub effects: String,
}

pub fn bag(keeper: &dyn Keeper, rules: &RanchRules) -> Vec<ItemView> {
    let carried = rules.items.iter().filter(|(id, _)| keeper.stock(id) > 0);
    let views = carried.map(|(id, item)| ItemView {
        id: id.clone(),
        name: item.name.clone(),
        count: keeper.stock(id),
        effects: words::effects(&item.effects, rules),
    });
    views.collect()
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RelicView {
    pub id: Id,
    pub name: String,
    /// All that it does.
    pub text: String,
    pub flavour: String,
}

pub fn relics(ids: &[Id], rules: &RanchRules) -> Vec<RelicView> {
    let views = ids.iter().map(|id| (id, &rules.relics[id])).map(|(id, relic)| RelicView {
        id: id.clone(),
        name: relic.name.clone(),
        text: explain::relic(relic, None, rules),
        flavour: relic.flavour.clone(),
    });
    views.collect()
}

/// A line for each of the keeper's relics, and of the foes'.
pub fn relic_lines(ours: &[RelicView], foes: &[RelicView]) -> Vec<String> {
    let line = |side: &str, one: &RelicView| format!("{side}: {}. {}", one.name, one.text);
    let theirs = foes.iter().map(|one| line("Foes' relic", one));
    ours.iter().map(|one| line("Relic", one)).chain(theirs).collect()
}

pub const LEGEND: &str = "Beside a choice, (+6%) is what the elements have added to a hit, and KO means \
    that the blow would fell its target. +Name is an ability or trait of yours that it sets off, and \
    !Name one of the foe's; status says how they act.";

/// Four paragraphs of `help`.
pub fn help(rules: &RanchRules) -> String {
    let conditions = rules.conditions.values().map(|one| explain::condition(one, None));
    let counters = rules.counters.keys().map(|id| explain::counter(id, rules));
    let elements = Element::ALL.map(|element| explain::element(element, None, rules));
    [
        "Strike and Spark are free. Moves cost MP, and hit hardest for a monster raised to their kind. You act first, and see the foe's next move.".into(),
        format!("A higher level, even by one, hits much harder. Elements count too.\n  {}", elements.join("\n  ")),
        "Each type has an ability, and a monster may have two traits. They act unasked, and the damage that is shown counts them.".into(),
        format!("A number after a condition is its turns; switching out ends it.\n  {}", Vec::from_iter(conditions.chain(counters)).join("\n  ")),
    ]
    .join("\n")
}
