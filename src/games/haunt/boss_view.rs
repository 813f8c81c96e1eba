//! What the hunter knows of the boss, and of the keepsakes that may help against it.

use serde::Serialize;

use super::hunt::Haunt;
use super::rules::{HauntRules, ToolOdds};
use super::saved::{Boss, SavedHaunt, place_of};
use super::words;
use crate::engine::chance::Chance;
use crate::engine::section::{Id, Portrait, Table};
use crate::engine::text::{list, percent_to};

/// The boss in the final room, once the hunter is there too.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BossView {
    #[serde(skip)]
    pub id: Id,
    pub name: String,
    pub room: String,
    pub health: u32,
    pub max_health: u32,
    pub stance: Id,
    pub stance_name: String,
    /// The name of the stance that is sure to follow.
    pub next_stance_name: Option<String>,
    pub strike_chance: Chance,
    pub damage: u32,
    #[serde(skip)]
    pub portrait: Portrait,
}

/// Who the boss is and how it fights, from when that is known.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BossFile {
    pub id: Id,
    pub name: String,
    /// Its tricks in sentences, or nothing if it has none.
    pub trick: String,
    pub armour: u32,
    pub rebound: u32,
    pub in_turn: bool,
    pub stances: Vec<HabitView>,
    /// The health that its usual strike takes.
    pub damage: u32,
    #[serde(skip)]
    pub tags: Vec<String>,
}

/// A stance that the boss takes, with the keepsakes that are held counted.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HabitView {
    pub id: Id,
    pub name: String,
    /// Of the rounds.
    pub share: f64,
    pub strike_chance: Chance,
    pub damage: u32,
    pub mends: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KeepsakeView {
    pub id: Id,
    pub name: String,
    pub kind: Id,
    /// What it does, in words.
    pub effect: String,
    /// Whether a ghost has left it. A tool may since have been used up.
    pub found: bool,
    /// For a tool that has been found.
    pub uses_left: Option<u8>,
    /// The rest is `effect` in figures, as the rules have them.
    stance: Option<Id>,
    damage: u32,
    aim: Chance,
    ward: Chance,
    tool: Option<ToolView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct ToolView {
    uses: u8,
    chance: Chance,
    damage: u32,
    guard: u32,
    stances: Table<ToolOdds>,
}

impl BossView {
    pub(super) fn new(boss: &Boss, house: &SavedHaunt, haunt: &Haunt, rules: &HauntRules) -> Self {
        let (which, stance) =
            (place_of(&rules.bosses, &boss.id), place_of(&rules.stances, &boss.stance));
        let written = &rules.bosses[&boss.id];
        let ghost = haunt.lair.boss_at(Some(which), house.hour);
        let (strike_chance, damage) = haunt.lair.threat(which, stance, house.held(rules));
        let name = |stance: u8| rules.stances[usize::from(stance)].name.clone();
        Self {
            id: boss.id.clone(),
            name: written.name.clone(),
            room: written.room.clone(),
            health: boss.health,
            max_health: ghost.health(),
            stance: boss.stance.clone(),
            stance_name: name(stance),
            next_stance_name: haunt.lair.stance_after(which, stance).map(name),
            strike_chance,
            damage,
            portrait: written.portrait.clone(),
        }
    }
}

impl BossFile {
    pub(super) fn new(house: &SavedHaunt, haunt: &Haunt, rules: &HauntRules) -> Option<Self> {
        let which = house.known_boss(rules)?;
        let (id, boss) = rules.bosses.get_index(which.into())?;
        let threat = |stance: u8| haunt.lair.threat(which, stance, house.held(rules));
        let weight = |written: u32| f64::from(if boss.in_turn { 1 } else { written });
        let total: f64 = boss.habits.values().map(|written| weight(written.0)).sum();
        let stances = boss.habits.iter().map(|(id, written)| {
            let (strike_chance, damage) = threat(place_of(&rules.stances, id));
            HabitView {
                id: id.clone(),
                name: rules.stances[id].name.clone(),
                share: weight(written.0) / total,
                strike_chance,
                damage,
                mends: boss.mends.get(id).map_or(0, |health| health.0),
            }
        });
        let tricks = words::tricks(boss, rules, |stance| threat(stance).1).into_iter();
        let (sentences, tags): (Vec<String>, _) = tricks.map(|it| (it.sentence, it.tag)).unzip();
        Some(Self {
            id: id.clone(),
            name: boss.name.clone(),
            trick: sentences.join(" "),
            armour: boss.armour,
            rebound: boss.rebound,
            in_turn: boss.in_turn,
            stances: stances.collect(),
            damage: haunt.strike_of(&haunt.lair.boss_at(Some(which), 0)),
            tags,
        })
    }

    /// "looming 67% or fading 33%", or "looming, fading".
    pub fn habits(&self) -> String {
        if self.in_turn {
            return Vec::from_iter(self.stances.iter().map(|it| it.name.as_str())).join(", ");
        }
        let shares =
            self.stances.iter().map(|it| format!("{} {}", it.name, percent_to(it.share, 0)));
        list(shares, "or")
    }

    /// How it fights, in a few words.
    pub fn in_short(&self) -> String {
        let favourite = self.stances.iter().find(|stance| stance.share > 0.5);
        let favourite = favourite.map(|stance| format!("mostly {}", stance.name));
        Vec::from_iter(favourite.into_iter().chain(self.tags.clone())).join(", ")
    }
}

impl KeepsakeView {
    pub(super) fn all(house: &SavedHaunt, rules: &HauntRules) -> Vec<Self> {
        let held = house.held(rules);
        let views = (0..).zip(&rules.keepsakes).map(|(place, (id, keepsake))| {
            let found = house.catches_of(&keepsake.kind, rules) > 0;
            Self {
                id: id.clone(),
                name: keepsake.name.clone(),
                kind: keepsake.kind.clone(),
                effect: words::effect(keepsake, rules),
                found,
                uses_left: (found && keepsake.tool.is_some()).then(|| held.of(place)),
                stance: keepsake.stance.clone(),
                damage: keepsake.damage,
                aim: keepsake.aim.unwrap_or(Chance::NEVER),
                ward: keepsake.ward.unwrap_or(Chance::NEVER),
                tool: keepsake.tool.as_ref().map(|tool| ToolView {
                    uses: tool.uses,
                    chance: tool.chance,
                    damage: tool.damage,
                    guard: tool.guard,
                    stances: tool.stances.clone(),
                }),
            }
        });
        views.collect()
    }

    pub fn is_held(&self) -> bool {
        self.found && self.uses_left != Some(0)
    }

    /// What a catch would bring: "Fang", or "Fang, held".
    pub fn prize(&self) -> String {
        format!("{}{}", self.name, if self.found { ", held" } else { "" })
    }
}
