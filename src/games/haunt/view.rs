//! What the hunter knows.

use indexmap::IndexMap;
use serde::Serialize;

use super::ghost::Haunting;
use super::hunt::Haunt;
use super::rules::{Difficulty, HauntRules};
use super::saved::{Boss, Room, SavedHaunt};
use super::story::Story;
use crate::engine::chance::Chance;
use crate::engine::event::Tone;
use crate::engine::prompt::PanelLine;
use crate::engine::section::{Id, Portrait};
use crate::engine::text::{list, whole_percent};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HauntView {
    pub name: Option<String>,
    pub difficulty: Option<Difficulty>,
    #[serde(flatten)]
    pub hunt: Option<HuntView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HuntView {
    pub health: u32,
    pub starting_health: u32,
    pub caught: u8,
    pub to_catch: u8,
    pub hour: u8,
    pub last_hour: u8,
    /// The health that the boss has, or would have if it were met now.
    pub boss_health: u32,
    pub rooms: Vec<RoomView>,
    /// The room that the hunter is in.
    pub room: Option<Id>,
    pub boss: Option<BossView>,
    /// The numbers of each kind of ghost at this difficulty.
    pub kinds: Vec<GhostView>,
    pub won: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoomView {
    pub id: Id,
    pub name: String,
    pub clue: Id,
    pub clue_text: String,
    /// The chance of each kind, going by the clue.
    pub may_hide: IndexMap<Id, f64>,
    /// None until it has been met.
    pub ghost: Option<GhostView>,
    pub clear: bool,
    /// Empty until it has been entered.
    #[serde(skip)]
    pub text: String,
}

/// A kind of ghost, or one ghost of that kind. The chances are for one round.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GhostView {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub kind: Id,
    pub capture_chance: Chance,
    pub strike_chance: f64,
    pub damage: u32,
    pub restores: u32,
    #[serde(skip)]
    pub portrait: Portrait,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BossView {
    pub name: String,
    pub room: String,
    pub health: u32,
    pub max_health: u32,
    pub stance: Id,
    pub stance_name: String,
    pub strike_chance: Chance,
    pub damage: u32,
    #[serde(skip)]
    pub portrait: Portrait,
}

/// The time, so many hours into the night.
pub fn clock(hour: u8) -> String {
    if hour == 0 { "midnight".into() } else { format!("{hour} o'clock") }
}

impl GhostView {
    pub(super) fn new(
        kind: &Id,
        id: Option<&Id>,
        difficulty: Difficulty,
        rules: &HauntRules,
    ) -> Self {
        let written = id.map(|id| &rules.ghosts[id]);
        let ghost = rules.kinds[kind]
            .at(difficulty)
            .ghost()
            .named(written.map_or("", |written| &written.name));
        let both = u64::from(ghost.escape().parts())
            * u64::from(rules.at(difficulty).strike_chance.parts());
        Self {
            name: ghost.name().to_owned(),
            kind: kind.clone(),
            capture_chance: ghost.escape().complement(),
            strike_chance: both as f64 / f64::from(Chance::WHOLE).powi(2),
            damage: ghost.strike(rules.health),
            restores: ghost.restores(),
            portrait: written.map(|written| written.portrait.clone()).unwrap_or_default(),
        }
    }

    /// "30% catch for +10, 42% struck for -30".
    pub fn numbers(&self) -> String {
        let Self { capture_chance, restores, damage, .. } = self;
        format!(
            "{capture_chance} catch for +{restores}, {} struck for -{damage}",
            whole_percent(self.strike_chance)
        )
    }
}

impl RoomView {
    fn new(room: &Room, difficulty: Difficulty, rules: &HauntRules) -> Self {
        let (written, clue) = (&rules.rooms[&room.id], &rules.clues[&room.clue]);
        let total: u32 = clue.kinds.values().map(|weight| weight.0).sum();
        Self {
            id: room.id.clone(),
            name: written.name.clone(),
            clue: room.clue.clone(),
            clue_text: clue.text.clone(),
            may_hide: clue
                .kinds
                .iter()
                .map(|(kind, weight)| (kind.clone(), f64::from(weight.0) / f64::from(total)))
                .collect(),
            ghost: room
                .ghost
                .as_ref()
                .map(|id| GhostView::new(&rules.ghosts[id].kind, Some(id), difficulty, rules)),
            clear: room.clear,
            text: room.ghost.as_ref().map(|_| written.text.clone()).unwrap_or_default(),
        }
    }

    /// All that is known of what is behind the door.
    pub fn outlook(&self) -> String {
        match &self.ghost {
            Some(ghost) => format!("{}: {}", ghost.kind, ghost.numbers()),
            None => {
                let kinds = self
                    .may_hide
                    .iter()
                    .map(|(kind, chance)| format!("{kind} {}", whole_percent(*chance)));
                format!("{}: {}", self.clue_text, list(kinds, "or"))
            }
        }
    }

    /// The same in a few characters, for the map.
    pub fn mark(&self) -> String {
        match &self.ghost {
            _ if self.clear => "clear".into(),
            Some(ghost) => format!("{} {} -{}", ghost.kind, ghost.capture_chance, ghost.damage),
            None => format!("{}?", self.clue),
        }
    }
}

impl BossView {
    fn new(boss: &Boss, house: &SavedHaunt, haunt: &Haunt, rules: &HauntRules) -> Self {
        let (written, stance) = (&rules.bosses[&boss.id], &rules.stances[&boss.stance]);
        let ghost = haunt.boss_at(house.hour).named(&written.name);
        Self {
            name: ghost.name().to_owned(),
            room: written.room.clone(),
            health: boss.health,
            max_health: ghost.health(),
            stance: boss.stance.clone(),
            stance_name: stance.name.clone(),
            strike_chance: stance.strike_chance,
            damage: haunt.strike_of(&ghost),
            portrait: written.portrait.clone(),
        }
    }

    pub fn threat(&self) -> String {
        format!("{}: {} to strike for {}", self.stance_name, self.strike_chance, self.damage)
    }
}

impl HuntView {
    pub(super) fn new(house: &SavedHaunt, rules: &HauntRules) -> Self {
        let haunt = Haunt::new(rules, house.difficulty);
        Self {
            health: house.health,
            starting_health: rules.health,
            caught: house.caught(),
            to_catch: rules.ghosts_to_catch,
            hour: house.hour,
            last_hour: rules.night.hours,
            boss_health: house
                .boss
                .as_ref()
                .map_or(haunt.boss_at(house.hour).health(), |boss| boss.health),
            rooms: house
                .rooms
                .iter()
                .map(|room| RoomView::new(room, house.difficulty, rules))
                .collect(),
            room: house.inside.map(|room| house.rooms[room].id.clone()),
            boss: house.boss.as_ref().map(|boss| BossView::new(boss, house, &haunt, rules)),
            kinds: rules
                .kinds
                .keys()
                .map(|kind| GhostView::new(kind, None, house.difficulty, rules))
                .collect(),
            won: house.is_won(),
        }
    }

    /// The room that the hunter is in.
    pub fn inside(&self) -> Option<&RoomView> {
        self.rooms.iter().find(|room| Some(&room.id) == self.room.as_ref())
    }

    /// "Caught 1 of 3. It is midnight, and the boss has 160 health."
    pub fn progress(&self) -> String {
        format!(
            "Caught {} of {}. It is {}, and the boss has {} health.",
            self.caught,
            self.to_catch,
            clock(self.hour),
            self.boss_health
        )
    }
}

impl HauntView {
    pub(super) fn new(story: &Story, rules: &HauntRules) -> Self {
        let hunt = story.house.as_ref().map(|house| HuntView::new(house, rules));
        Self { name: story.name.clone(), difficulty: story.difficulty, hunt }
    }

    pub(super) fn panel(&self) -> Vec<PanelLine> {
        let (Some(name), Some(hunt @ HuntView { won: None, .. })) = (&self.name, &self.hunt) else {
            return Vec::new();
        };
        let gauge = |label: &str, value: u32, max: u32, note: String| PanelLine::Gauge {
            label: label.into(),
            value,
            max,
            unit: "health",
            note,
        };
        let hunter = gauge(name, hunt.health, hunt.starting_health, String::new());
        match (&hunt.boss, hunt.inside()) {
            (Some(boss), _) => {
                vec![hunter, gauge(&boss.name, boss.health, boss.max_health, boss.threat())]
            }
            (None, Some(_)) => vec![hunter],
            (None, None) => {
                let map = hunt.rooms.iter().map(|room| [room.name.clone(), room.mark()]);
                vec![
                    PanelLine::Map(map.collect()),
                    hunter,
                    PanelLine::Text(Tone::Plain, hunt.progress()),
                ]
            }
        }
    }

    pub(super) fn status(&self) -> String {
        let (Some(name), Some(hunt)) = (&self.name, &self.hunt) else {
            return "The hunt has not begun.".into();
        };
        let mut lines = vec![format!("{name} has {} health. {}", hunt.health, hunt.progress())];
        match &hunt.boss {
            Some(boss) => lines.push(format!("{} is {}.", boss.name, boss.threat())),
            None => lines.extend(
                hunt.kinds
                    .iter()
                    .map(|kind| format!("A {}, each round: {}.", kind.kind, kind.numbers())),
            ),
        }
        let met = hunt.rooms.iter().filter_map(|room| Some((room, room.ghost.as_ref()?)));
        lines.extend(met.map(|(room, ghost)| {
            format!(
                "{}: {}, a {}, {}.",
                room.name,
                ghost.name,
                ghost.kind,
                if room.clear { "caught" } else { "at large" }
            )
        }));
        lines.join("\n")
    }
}
