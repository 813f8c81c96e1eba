//! What a counter is, which is all in the things that go by it.

use crate::engine::section::Id;
use crate::engine::text::list;
use crate::engine::wordless::worded;
use crate::games::ranch::RanchRules;
use crate::games::ranch::rules::{Effect, Passive, Test};

/// Any more are only counted.
const MOST_NAMED: usize = 4;

pub fn counter(id: &Id, rules: &RanchRules) -> String {
    worded(|| {
        let written = &rules.counters[id];
        let fate = match written.shared {
            true => "goes to the next monster when it leaves",
            false => "is lost when it leaves",
        };
        let mut text =
            format!("A monster gathers up to {} {}, which {fate}.", written.most, written.name);
        let mut names = readers(id, rules);
        if names.len() > MOST_NAMED {
            let others = names.split_off(MOST_NAMED - 1).len();
            names.push(format!("{others} others"));
        }
        if !names.is_empty() {
            text += &format!(" The count matters to {}.", list(names, "and"));
        }
        text
    })
}

/// The name of everything that tests it, or hits harder for it.
fn readers(id: &Id, rules: &RanchRules) -> Vec<String> {
    let tests = |when: &Option<Test>| {
        when.iter().flat_map(Test::clauses).any(|clause| clause.named.as_ref() == Some(id))
    };
    let blows = |effects: &[Effect]| {
        effects.iter().any(|effect| match effect {
            Effect::Damage { per, when, .. } => {
                tests(when) || per.iter().any(|it| it.counter == *id)
            }
            _ => false,
        })
    };
    let acts = |all: &[Passive]| all.iter().any(|it| tests(&it.when) || blows(&it.effects));
    let mut names: Vec<String> = Vec::new();
    let mut note = |name: &str, reads: bool| names.extend(reads.then(|| name.to_owned()));
    rules.written_moves().for_each(|(_, it)| note(&it.name, tests(&it.when) || blows(&it.effects)));
    for it in rules.improvements.values() {
        let reads = it.per.iter().any(|per| per.counter == *id) || blows(&it.effects);
        note(&format!("{} moves", it.name), reads);
    }
    rules.items.values().for_each(|it| note(&it.name, blows(&it.effects)));
    rules.abilities.values().for_each(|it| note(&it.name, it.grades.iter().any(|all| acts(all))));
    rules.traits.values().for_each(|it| note(&it.name, acts(&it.passives)));
    rules.relics.values().for_each(|it| note(&it.name, acts(&it.passives)));
    rules.habits.values().for_each(|it| note(&format!("{} monsters", it.name), acts(&it.passives)));
    for tactic in rules.tactics.values() {
        note(
            &tactic.name,
            acts(&tactic.passives) || tactic.orders.iter().any(|it| tests(&it.when)),
        );
    }
    names
}
