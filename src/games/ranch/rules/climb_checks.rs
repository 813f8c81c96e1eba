//! What can be wrong between the values that make up the climb.

use super::RanchRules;
use super::climb::Stretch;
use crate::engine::section::Faults;

const MOST_STRETCHES: usize = 5;
const MOST_TIERS: usize = 30;

pub fn check(rules: &RanchRules, faults: &mut Faults) {
    let Some(climb) = &rules.climb else { return };
    if !(1..=MOST_STRETCHES).contains(&climb.stretches.len()) {
        faults.at("climb.stretches", format!("there are 1 to {MOST_STRETCHES} stretches"));
    }
    if climb.daily.len() > MOST_STRETCHES {
        faults.at("climb.daily", format!("there are at most {MOST_STRETCHES} stretches"));
    }
    for (table, stretches) in [("stretches", &climb.stretches), ("daily", &climb.daily)] {
        let mut reached: u32 = 1;
        for (id, written) in stretches {
            stretch(&format!("climb.{table}.{id}"), written, reached, rules, faults);
            reached = written.top_level();
        }
    }
    for (key, items) in [("kit", &climb.kit), ("pedlar.items", &climb.pedlar.items)] {
        for id in items.keys() {
            faults.refer(format!("climb.{key}.{id}"), id, "items", &rules.items);
        }
    }
    if climb.tiers.len() > MOST_TIERS {
        faults.at("climb.tiers", format!("there can be at most {MOST_TIERS} tiers"));
    }
    for (id, tier) in &climb.tiers {
        let key = format!("climb.tiers.{id}");
        if let Some(relic) = &tier.relic {
            faults.refer(format!("{key}.relic"), relic, "relics", &rules.relics);
        }
        if tier.fights.is_empty() == (tier.relic.is_some() || tier.lead > 0 || tier.traits > 0) {
            faults.at(key, "relic, lead and traits need fights, and fights needs one of them");
        }
    }
}

fn stretch(at: &str, stretch: &Stretch, reached: u32, rules: &RanchRules, faults: &mut Faults) {
    let key = |field: &str| format!("{at}.{field}");
    if !stretch.levels.is_sorted() || stretch.levels[0] < reached {
        faults.at(key("levels"), "no floor is of a lower level than the one below it");
    }
    let (level, cap) = (stretch.top_level(), rules.growth.top_level());
    if level > cap {
        let keys = ["growth.levels_per_generation", "growth.highest_generation"].map(String::from);
        let message = format!("{} reaches level {level}, above the cap of {cap}", key("levels"));
        faults.among([key("levels")].into_iter().chain(keys), message);
    }
    if stretch.wardens.is_empty() {
        faults.at(key("wardens"), "a stretch needs a warden");
    }
    for (field, regions) in [("wilds", &stretch.wilds), ("rivals", &stretch.rivals)] {
        regions.iter().for_each(|id| faults.refer(key(field), id, "regions", &rules.regions));
    }
    for region in stretch.wardens.keys() {
        faults.refer(key(&format!("wardens.{region}")), region, "regions", &rules.regions);
    }
}
