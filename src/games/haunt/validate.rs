//! What would break a hunt, beyond a single value out of its range.

use super::rules::{Difficulty, HauntRules, MOST_DOORS, MOST_SORTS};
use crate::engine::chance::Chance;
use crate::engine::section::{Faults, WORDS};
use crate::engine::text::is_name;

impl HauntRules {
    pub(super) fn find_faults(&self, faults: &mut Faults) {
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
            Difficulty::ALL
                .into_iter()
                .for_each(|difficulty| self.validate_house(difficulty, faults));
        }
    }

    fn validate_references(&self, faults: &mut Faults) {
        for (id, clue) in &self.clues {
            if clue.kinds.is_empty() {
                faults.at(format!("clues.{id}.kinds"), "a clue needs at least one kind behind it");
            }
            for kind in clue.kinds.keys() {
                faults.refer(format!("clues.{id}.kinds.{kind}"), kind, "kinds", &self.kinds);
            }
        }
        for (id, ghost) in &self.ghosts {
            faults.refer(format!("ghosts.{id}.kind"), &ghost.kind, "kinds", &self.kinds);
        }
        for (id, stance) in &self.stances {
            for tool in stance.tools.keys() {
                faults.refer(format!("stances.{id}.tools.{tool}"), tool, "tools", &self.tools);
            }
        }
        for (id, boss) in &self.bosses {
            if boss.habits.is_empty() {
                faults.at(format!("bosses.{id}.habits"), "a boss needs at least one stance");
            }
            let named = boss.habits.keys().map(|stance| ("habits", stance));
            let named = named.chain(boss.stances.keys().map(|stance| ("stances", stance)));
            let named = named.chain(boss.mends.keys().map(|stance| ("mends", stance)));
            for (table, stance) in named.chain(boss.fury.keys().map(|stance| ("fury", stance))) {
                faults.refer(
                    format!("bosses.{id}.{table}.{stance}"),
                    stance,
                    "stances",
                    &self.stances,
                );
            }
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
            for stance in tool.stances.keys() {
                faults.refer(
                    format!("{key}.tool.stances.{stance}"),
                    stance,
                    "stances",
                    &self.stances,
                );
            }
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
            for difficulty in Difficulty::ALL
                .into_iter()
                .filter(|&d| kind.at(d).ghost().escape() == Chance::ALWAYS)
            {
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
            faults.among(
                keys(["rooms", "clues"]),
                format!(
                    "a house on {name} has {doors} doors, but only {} rooms are written",
                    self.rooms.len()
                ),
            );
        }
        for kind in self.kinds.keys() {
            let needed = self
                .doors(difficulty)
                .filter(|clue| self.clues[*clue].kinds.contains_key(kind))
                .count();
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
