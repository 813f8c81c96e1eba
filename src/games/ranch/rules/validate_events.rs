//! What can be wrong with a written event.

use super::{EventOutcome, EventRules, RanchRules};
use crate::engine::section::{Faults, Table};

const MOST_CHOICES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Campaign,
    Climb,
}

pub fn check(rules: &RanchRules, faults: &mut Faults) {
    events(Mode::Campaign, "events", &rules.events, rules, faults);
    if let Some(climb) = &rules.climb {
        events(Mode::Climb, "climb.events", &climb.events, rules, faults);
    }
}

fn events(mode: Mode, key: &str, all: &Table<EventRules>, rules: &RanchRules, faults: &mut Faults) {
    for (id, event) in all {
        let [regions, choices] = ["regions", "choices"].map(|field| format!("{key}.{id}.{field}"));
        event.regions.iter().for_each(|id| faults.refer(&regions, id, "regions", &rules.regions));
        if mode == Mode::Climb && !event.regions.is_empty() {
            faults.at(regions, "the climb has no regions");
        }
        faults.answerable(&choices, &event.choices, |id| id == "pass");
        if !(1..=MOST_CHOICES).contains(&event.choices.len()) {
            faults.at(&choices, format!("an event has 1 to {MOST_CHOICES} choices"));
        }
        for (name, choice) in &event.choices {
            let key = |field: &str| format!("{choices}.{name}.{field}");
            choice
                .costs
                .iter()
                .for_each(|id| faults.refer(key("costs"), id, "items", &rules.items));
            if let Some(id) = &choice.needs_trait {
                faults.refer(key("needs_trait"), id, "traits", &rules.traits);
            }
            match &choice.needs_relic {
                Some(_) if mode == Mode::Campaign => {
                    faults.at(key("needs_relic"), "only the climb has relics");
                }
                Some(id) => faults.refer(key("needs_relic"), id, "relics", &rules.relics),
                None => {}
            }
            outcomes(mode, &key("outcomes"), &choice.outcomes, event, rules, faults);
            if let Some(risk) = &choice.risk {
                outcomes(mode, &key("risk.outcomes"), &risk.outcomes, event, rules, faults);
            }
        }
    }
}

fn outcomes(
    mode: Mode,
    key: &str,
    all: &[EventOutcome],
    event: &EventRules,
    rules: &RanchRules,
    faults: &mut Faults,
) {
    if all.iter().rev().skip(1).any(EventOutcome::is_final) {
        faults.at(key, "a fight or a choice must be the last outcome");
    }
    for (place, outcome) in all.iter().enumerate() {
        if let Some(only) = only_in(outcome).filter(|&only| only != mode) {
            let only = if only == Mode::Climb { "climb" } else { "campaign" };
            faults.at(format!("{key}.{place}"), format!("only the {only} has this outcome"));
        } else if let EventOutcome::Find { item, .. } | EventOutcome::Give { item } = outcome {
            faults.refer(key, item, "items", &rules.items);
        } else if let EventOutcome::Relic { relic: Some(id) }
        | EventOutcome::LoseRelic { relic: Some(id) } = outcome
        {
            faults.refer(format!("{key}.{place}.relic"), id, "relics", &rules.relics);
        } else if let EventOutcome::Trait { r#trait: id }
        | EventOutcome::LoseTrait { r#trait: Some(id) } = outcome
        {
            faults.refer(format!("{key}.{place}.trait"), id, "traits", &rules.traits);
        } else if let EventOutcome::Rare {} = outcome
            && let Some((region, _)) =
                rules.regions.iter().find(|(id, it)| event.happens_in(id) && it.rares.is_empty())
        {
            faults.among(
                [key.to_owned(), format!("regions.{region}.rares")],
                format!("{key} meets a rare monster, but {region} has none"),
            );
        }
    }
}

fn only_in(outcome: &EventOutcome) -> Option<Mode> {
    use EventOutcome::*;
    match outcome {
        Heal { .. } | Hurt { .. } | Restore { .. } | Tire { .. } => None,
        Find { .. } | Give { .. } | Trait { .. } | LoseTrait { .. } | Ambush {} => None,
        Wound { .. } | Drill { .. } | Rare {} => Some(Mode::Campaign),
        Earn { .. } | Pay { .. } | Relic { .. } | LoseRelic { .. } => Some(Mode::Climb),
        Steep { .. } | Choice { .. } | Challenge {} => Some(Mode::Climb),
    }
}
