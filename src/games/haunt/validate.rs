//! What would break a hunt, beyond a single value out of its range.

use super::rules::{Difficulty, HauntRules, MOST_DOORS, MOST_SORTS};
use crate::engine::chance::Chance;
use crate::engine::section::{Faults, GameRules, Id, WORDS};
use crate::engine::text::is_name;

impl GameRules for HauntRules {
    const NAME: &'static str = "haunt";
    const BUILT_IN: &'static str = include_str!(concat!(env!("OUT_DIR"), "/haunt.toml"));
    const BUILT_IN_JSON: &'static str = include_str!(concat!(env!("OUT_DIR"), "/haunt.json"));

    fn validate(&self, faults: &mut Faults) {
        if !is_name(&self.default_name) {
            faults.at("default_name", "must be a name, with no spaces around it");
        }
        let sizes = [
            ("kinds", self.kinds.len(), MOST_SORTS),
            ("clues", self.clues.len(), MOST_SORTS),
            ("tools", self.tools.len(), MOST_SORTS),
            ("stances", self.stances.len(), MOST_SORTS),
            ("bosses", self.bosses.len(), 100),
        ];
        let misfits =
            Vec::from_iter(sizes.into_iter().filter(|(_, size, most)| !(1..=*most).contains(size)));
        for (table, size, most) in &misfits {
            faults.at(*table, format!("there must be 1 to {most} {table}, and there are {size}"));
        }
        faults.answerable("tools", &self.tools, |_| false);
        faults.answerable("rooms", &self.rooms, |_| false);
        self.validate_references(faults);
        self.validate_keepsakes(faults);
        self.validate_armour(faults);
        self.validate_endings(faults);
        if misfits.is_empty() {
            for difficulty in Difficulty::ALL {
                self.validate_house(difficulty, faults);
            }
        }
    }
}

impl HauntRules {
    fn validate_references(&self, faults: &mut Faults) {
        for (id, clue) in &self.clues {
            if clue.kinds.is_empty() {
                faults.at(format!("clues.{id}.kinds"), "a clue needs at least one kind behind it");
            }
            faults.refer_each(&format!("clues.{id}.kinds"), &clue.kinds, "kinds", &self.kinds);
        }
        for (id, ghost) in &self.ghosts {
            faults.refer(format!("ghosts.{id}.kind"), &ghost.kind, "kinds", &self.kinds);
        }
        for (id, stance) in &self.stances {
            faults.refer_each(&format!("stances.{id}.tools"), &stance.tools, "tools", &self.tools);
        }
        for (id, boss) in &self.bosses {
            if boss.habits.is_empty() {
                faults.at(format!("bosses.{id}.habits"), "a boss needs at least one stance");
            }
            let key = |table: &str| format!("bosses.{id}.{table}");
            faults.refer_each(&key("habits"), &boss.habits, "stances", &self.stances);
            faults.refer_each(&key("stances"), &boss.stances, "stances", &self.stances);
            faults.refer_each(&key("mends"), &boss.mends, "stances", &self.stances);
            faults.refer_each(&key("fury"), &boss.fury, "stances", &self.stances);
        }
    }

    fn validate_keepsakes(&self, faults: &mut Faults) {
        for (place, (id, keepsake)) in self.keepsakes.iter().enumerate() {
            let (key, kind) = (format!("keepsakes.{id}"), &keepsake.kind);
            faults.refer(format!("{key}.kind"), kind, "kinds", &self.kinds);
            // One for each kind is also no more than a position has room for.
            let mut earlier = self.keepsakes.iter().take(place.min(MOST_SORTS));
            if let Some((other, _)) = earlier.find(|(_, other)| other.kind == *kind) {
                let keys = [format!("{key}.kind"), format!("keepsakes.{other}.kind")];
                faults
                    .among(keys, format!("a {kind} leaves one keepsake, and has {other} already"));
            } else if place == MOST_SORTS {
                faults.at(&key, format!("there may be at most {MOST_SORTS} keepsakes"));
            }
            if let Some(stance) = &keepsake.stance {
                faults.refer(format!("{key}.stance"), stance, "stances", &self.stances);
            }
            let Some(tool) = &keepsake.tool else {
                if !keepsake.is_charm() {
                    faults.at(key, "a keepsake needs a damage, an aim, a ward or a tool");
                }
                continue;
            };
            let at = format!("{key}.tool.stances");
            faults.refer_each(&at, &tool.stances, "stances", &self.stances);
            if self.tools.contains_key(id) || WORDS.contains(&id.as_str()) {
                let message = format!("\"{id}\" is an answer already; use another id");
                faults.among([key, format!("tools.{id}")], message);
            }
        }
    }

    /// Keepsakes do not count here, since the hunter may have none.
    fn validate_armour(&self, faults: &mut Faults) {
        for (id, boss) in self.bosses.iter().filter(|(_, boss)| boss.armour > 0) {
            let stances = boss.habits.keys().filter_map(|stance| self.stances.get(stance));
            let blows = stances.flat_map(|stance| {
                (self.tools.iter())
                    .map(|(id, tool)| stance.tools.get(id).map_or(tool.damage, |odds| odds.damage))
            });
            if let Some(most) = blows.max().filter(|most| *most <= boss.armour) {
                let message =
                    format!("must be under {most}, the best blow, or a battle might not end");
                faults.at(format!("bosses.{id}.armour"), message);
            }
        }
    }

    fn validate_endings(&self, faults: &mut Faults) {
        let own = self.tools.iter().map(|(id, tool)| (format!("tools.{id}.chance"), tool.chance));
        let by_stance = self.stances.iter().flat_map(|(stance, rules)| {
            rules.tools.iter().map(move |(tool, odds)| {
                (format!("stances.{stance}.tools.{tool}.chance"), odds.chance)
            })
        });
        for (key, _) in own.chain(by_stance).filter(|(_, chance)| *chance == Chance::NEVER) {
            faults.at(key, "a tool must have some chance of working, or a battle might not end");
        }
        for (id, kind) in &self.kinds {
            let is_endless = |&it: &Difficulty| kind.at(it).ghost().escape() == Chance::ALWAYS;
            for difficulty in Difficulty::ALL.into_iter().filter(is_endless) {
                let key = format!("kinds.{id}.{}.escape", difficulty.id());
                faults.at(key, "must be under 1, or a battle might not end");
            }
        }
    }

    /// There must be writing enough for any house that can be rolled.
    fn validate_house(&self, difficulty: Difficulty, faults: &mut Faults) {
        let (name, doors) = (difficulty.id(), self.doors(difficulty).count());
        let keys = |others: [&str; 2]| {
            let doors = self.clues.keys().map(|id| format!("clues.{id}.doors.{name}"));
            doors.chain(others.map(String::from)).collect::<Vec<String>>()
        };
        if !(self.ghosts_to_catch.into()..=MOST_DOORS as usize).contains(&doors) {
            let least = self.ghosts_to_catch;
            let message = format!(
                "a house needs from ghosts_to_catch ({least}) to {MOST_DOORS} doors, and on {name} it has {doors}"
            );
            faults.among(keys(["ghosts_to_catch", "clues"]), message);
        } else if doors > self.rooms.len() {
            let rooms = self.rooms.len();
            let message =
                format!("a house on {name} has {doors} doors, but only {rooms} rooms are written");
            faults.among(keys(["rooms", "clues"]), message);
        }
        for kind in self.kinds.keys() {
            let may_hide = |clue: &&Id| self.clues[*clue].kinds.contains_key(kind);
            let needed = self.doors(difficulty).filter(may_hide).count();
            let written = self.ghosts.values().filter(|ghost| ghost.kind == *kind).count();
            if written < needed {
                let message = format!(
                    "on {name}, {needed} doors may hide a {kind}, but only {written} such ghosts are written"
                );
                faults.among(keys(["ghosts", "clues"]), message);
            }
        }
    }
}
