//! What can be wrong between the values that make up the campaign.

use super::foes::{WardenMonster, each_once};
use super::order::{self, MOST_REGIONS};
use super::validate::effects;
use super::{RanchRules, Region, Urge};
use crate::engine::section::{Faults, Id, Table};
use crate::engine::text::{fold, is_name};

/// The fixed options of the menus that list content.
const TAKEN: [&str; 14] = [
    "next", "previous", "strike", "spark", "wait", "switch", "item", "catch", "run", "auto",
    "swap", "lay", "pass", "home",
];

pub fn campaign(rules: &RanchRules, faults: &mut Faults) {
    let (campaign, story) = (&rules.campaign, &rules.story);
    if campaign.team_places[0] != 1 || !campaign.team_places.is_sorted() {
        faults
            .at("campaign.team_places", "the first place opens at level 1, and the rest in order");
    }
    let names =
        story.names.iter().enumerate().map(|(at, name)| (format!("story.names.{at}"), name));
    for (key, name) in names.chain([("campaign.keeper".to_owned(), &campaign.keeper)]) {
        if !is_name(name) {
            faults.at(key, "a name cannot start or end with a space");
        }
    }
    for (id, habit) in &rules.habits {
        if habit.pattern.iter().all(|&urge| urge == Urge::Idle) {
            faults
                .at(format!("habits.{id}.pattern"), "a fight might not end if the foe only idles");
        }
    }
    if !campaign.rematch_levels.is_sorted_by(|a, b| a < b) {
        faults.at("campaign.rematch_levels", "each level is above the one before");
    }
    if rules.moves.contains_key("traits") && !rules.traits.is_empty() {
        let keys = ["moves.traits", "traits"].map(String::from);
        faults.among(keys, "\"traits\" is an answer already; use another id");
    }
    free_ids("traits", &rules.traits, faults);
    free_ids("moves", &rules.moves, faults);
    free_ids("items", &rules.items, faults);
    free_ids("species", &rules.species, faults);
    free_ids("regions", &rules.regions, faults);
    items(rules, faults);
    route(rules, faults);
    rules.regions.iter().for_each(|(id, written)| region(id, written, rules, faults));
}

fn free_ids<T>(key: &str, table: &Table<T>, faults: &mut Faults) {
    // The bestiary calls the types not yet met unseen_1, unseen_2 and so on.
    let is_unseen =
        |id: &str| fold(id).strip_prefix("unseen_").is_some_and(|n| n.parse::<u32>().is_ok());
    let is_fixed = |id: &str| match key {
        "species" => is_unseen(id),
        "traits" => is_unseen(id) || id == "none",
        _ => false,
    };
    faults.answerable(key, table, |id| TAKEN.contains(&id) || is_fixed(id));
}

fn items(rules: &RanchRules, faults: &mut Faults) {
    for (id, item) in &rules.items {
        let key = |field: &str| format!("items.{id}.{field}");
        effects(&item.effects, &key("effects"), false, rules, faults);
        if item.snare().is_some() && item.effects.len() > 1 {
            faults.at(key("effects"), "an item that catches can do nothing else");
        }
        if item.supply > item.carry {
            faults.among([key("supply"), key("carry")], "supply must not be above carry");
        }
    }
    if !rules.items.values().any(|item| item.snare().is_some() && item.supply > 0) {
        faults.at("items", "the ranch must supply an item that catches, or nobody could breed");
    }
}

/// Each region has to be within reach of the ones before it.
fn route(rules: &RanchRules, faults: &mut Faults) {
    if !(1..=MOST_REGIONS).contains(&rules.regions.len()) {
        return faults.at("regions", format!("there are 1 to {MOST_REGIONS} regions"));
    }
    if !order::check(&rules.regions, faults) {
        return;
    }
    let mut reach: u32 = 1;
    for (id, region) in &rules.regions {
        if region.keeper_level > reach {
            let message =
                format!("the regions before {id} take a keeper no further than level {reach}");
            let keys = [&format!("regions.{id}.keeper_level"), "regions", "campaign.experience"];
            faults.among(keys.map(String::from), message);
        }
        let highest = region.wild_level(region.steps - 1) + rules.campaign.experience.outgrown;
        reach = reach.max(highest.min(rules.growth.top_level()));
    }
    if let Some((id, first)) = rules.regions.first()
        && first.levels[0] > rules.growth.level_cap(1)
    {
        faults.at(
            format!("regions.{id}.levels"),
            "the first region needs monsters that can be caught",
        );
    }
}

fn region(id: &Id, region: &Region, rules: &RanchRules, faults: &mut Faults) {
    let key = |field: &str| format!("regions.{id}.{field}");
    let cap_keys = ["growth.levels_per_generation", "growth.highest_generation"];
    let mut within = |field: &str, level: u32, cap: u32| {
        if level > cap {
            let keys = [key(field)].into_iter().chain(cap_keys.map(String::from));
            faults.among(
                keys,
                format!("{} reaches level {level}, above the cap of {cap}", key(field)),
            );
        }
    };
    within("levels", region.levels[1], rules.growth.top_level());
    let warden = &region.warden;
    let lineups = warden.lineups.iter();
    let lineups =
        lineups.map(|(name, lineup)| (format!("warden.lineups.{name}.team"), &lineup.team));
    let teams: Vec<(String, &Vec<WardenMonster>)> =
        [("warden.team".to_owned(), &warden.team)].into_iter().chain(lineups).collect();
    for (field, team) in &teams {
        let level = team.iter().map(|monster| monster.level).max().unwrap_or(1);
        within(field, level, rules.growth.top_level());
    }
    for (name, rare) in &region.rares {
        within(&format!("rares.{name}"), rare.level, rules.growth.level_cap(1));
    }
    if !region.levels.is_sorted() {
        faults.at(key("levels"), "the lower level comes first");
    }
    if region.wilds.is_empty() {
        faults.at(key("wilds"), "a region needs a wild monster");
    }
    for (name, wild) in &region.wilds {
        faults.refer(key(&format!("wilds.{name}.habit")), &wild.habit, "habits", &rules.habits);
        if let Some(partner) = &wild.partner {
            let at = key(&format!("wilds.{name}.partner"));
            faults.refer(at, partner, &key("wilds"), &region.wilds);
        }
        wild.at(region.levels[0]).check(
            &key(&format!("wilds.{name}")),
            &key("levels"),
            rules,
            faults,
        );
    }
    for (name, rare) in &region.rares {
        faults.refer(key(&format!("rares.{name}.habit")), &rare.habit, "habits", &rules.habits);
        let at = key(&format!("rares.{name}"));
        rare.foe().check(&at, &format!("{at}.level"), rules, faults);
    }
    for (field, items) in [("finds", &region.finds), ("warden.prize", &region.warden.prize)] {
        for item in items.keys() {
            faults.refer(key(&format!("{field}.{item}")), item, "items", &rules.items);
        }
    }
    if warden.team.is_empty() && warden.lineups.is_empty() {
        let keys = ["warden.team", "warden.lineups", "warden"].map(key);
        faults.among(keys, format!("{} needs a team or a line-up", key("warden")));
    }
    for (field, team) in &teams {
        for (slot, monster) in team.iter().enumerate() {
            let at = key(&format!("{field}.{slot}"));
            monster.foe().check(&at, &format!("{at}.level"), rules, faults);
        }
    }
    for (name, lineup) in &warden.lineups {
        let key = |field: &str| key(&format!("warden.lineups.{name}.{field}"));
        each_once(&key("bred"), &lineup.bred, "traits", &rules.traits, faults);
        if let Some(tactic) = &lineup.tactic {
            faults.refer(key("tactic"), tactic, "tactics", &rules.tactics);
        }
    }
    if let Some(opening) = &region.opening {
        faults.refer(key("opening.condition"), &opening.condition, "conditions", &rules.conditions);
    }
}
