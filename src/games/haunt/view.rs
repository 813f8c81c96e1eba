//! What the hunter knows.

use indexmap::IndexMap;
use serde::Serialize;

use super::book::BookView;
use super::boss_view::{BossFile, BossView, KeepsakeView};
use super::ghost::Haunting;
use super::hunt::Haunt;
use super::rules::{Difficulty, HauntRules};
use super::saved::{Room, SavedHaunt, place_of};
use super::state::Place;
use super::story::Story;
use crate::engine::chance::Chance;
use crate::engine::section::{Id, Portrait};
use crate::engine::sorting::Sorting;
use crate::engine::text::{list, whole_percent};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HauntView {
    pub name: Option<String>,
    pub difficulty: Option<Difficulty>,
    #[serde(flatten)]
    pub hunt: Option<HuntView>,
    /// While it is open.
    pub book: Option<BookView>,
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
    /// Whether the doors that have not been opened can no longer be.
    pub bolted: bool,
    pub final_boss: Option<BossFile>,
    pub boss: Option<BossView>,
    pub keepsakes: Vec<KeepsakeView>,
    /// The numbers of each kind of ghost at this difficulty.
    pub kinds: Vec<GhostView>,
    pub won: Option<bool>,
    /// For each stance of the boss, a round with what is held now.
    #[serde(skip)]
    pub rounds: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoomView {
    pub id: Id,
    pub name: String,
    pub clue: Id,
    pub clue_text: String,
    /// The chance of each kind, going by the clue, with the likeliest first.
    pub may_hide: IndexMap<Id, f64>,
    /// None until it has been met.
    pub ghost: Option<GhostView>,
    pub clear: bool,
}

/// A kind of ghost, or one ghost of that kind. The chances are for one round.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GhostView {
    /// Empty for a kind.
    #[serde(skip)]
    pub id: String,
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
        let ghost = rules.kinds[kind].at(difficulty).ghost();
        let chances = [ghost.escape(), rules.at(difficulty).strike_chance];
        let both: u64 = chances.iter().map(|chance| u64::from(chance.parts())).product();
        Self {
            id: id.map(Id::to_string).unwrap_or_default(),
            name: written.map(|written| written.name.clone()).unwrap_or_default(),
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
        let struck = whole_percent(self.strike_chance);
        format!("{capture_chance} catch for +{restores}, {struck} struck for -{damage}")
    }
}

impl RoomView {
    fn new(room: &Room, difficulty: Difficulty, rules: &HauntRules) -> Self {
        let (written, clue) = (&rules.rooms[&room.id], &rules.clues[&room.clue]);
        let total: u32 = clue.kinds.values().map(|weight| weight.0).sum();
        let mut may_hide: Vec<(Id, f64)> = (clue.kinds.iter())
            .map(|(kind, weight)| (kind.clone(), f64::from(weight.0) / f64::from(total)))
            .collect();
        may_hide.order_with(|one, other| other.1.total_cmp(&one.1));
        let met = |id: &Id| GhostView::new(&rules.ghosts[id].kind, Some(id), difficulty, rules);
        Self {
            id: room.id.clone(),
            name: written.name.clone(),
            clue: room.clue.clone(),
            clue_text: clue.text.clone(),
            may_hide: may_hide.into_iter().collect(),
            ghost: room.ghost.as_ref().map(met),
            clear: room.clear,
        }
    }
}

/// "When looming: Vacuum 50% for 20, Spell 40% for 40; 90% struck for -30."
fn rounds(house: &SavedHaunt, haunt: &Haunt, rules: &HauntRules) -> Vec<String> {
    let Some(boss) = house.known_boss(rules) else { return Vec::new() };
    let hunter = house.state_in_full(rules);
    let rounds = rules.bosses[usize::from(boss)].habits.keys().map(|id| {
        let stance = place_of(&rules.stances, id);
        let state = hunter.at(Place::Lair { boss, stance, boss_health: 1 });
        let tools = (0..).zip(rules.all_tools());
        let tools = tools.filter(|(tool, _)| haunt.lair.is_usable(*tool, hunter.held));
        let blows = tools.filter_map(|(tool, written)| {
            let exchange = haunt.lair.exchange(&state, tool)?;
            Some(format!("{} {} for {}", written.name, exchange.chance, exchange.damage))
        });
        let (chance, damage) = haunt.lair.threat(boss, stance, hunter.held);
        let (name, blows) = (&rules.stances[id].name, Vec::from_iter(blows).join(", "));
        format!("When {name}: {blows}; {chance} struck for -{damage}.")
    });
    rounds.collect()
}

impl HuntView {
    pub(super) fn new(house: &SavedHaunt, rules: &HauntRules) -> Self {
        let (haunt, difficulty) = (Haunt::new(rules, house.difficulty), house.difficulty);
        let unhurt = haunt.lair.boss_at(house.known_boss(rules), house.hour).health();
        let kinds = rules.kinds.keys().map(|kind| GhostView::new(kind, None, difficulty, rules));
        Self {
            health: house.health,
            starting_health: rules.health,
            caught: house.caught(),
            to_catch: rules.ghosts_to_catch,
            hour: house.hour,
            last_hour: rules.night.hours,
            boss_health: house.boss.as_ref().map_or(unhurt, |boss| boss.health),
            rooms: house.rooms.iter().map(|room| RoomView::new(room, difficulty, rules)).collect(),
            room: house.inside.map(|room| house.rooms[room].id.clone()),
            bolted: house.is_bolted(rules),
            final_boss: BossFile::new(house, &haunt, rules),
            keepsakes: KeepsakeView::all(house, rules),
            rounds: rounds(house, &haunt, rules),
            boss: house.boss.as_ref().map(|boss| BossView::new(boss, house, &haunt, rules)),
            kinds: kinds.collect(),
            won: house.is_won(),
        }
    }

    /// The room that the hunter is in.
    pub fn inside(&self) -> Option<&RoomView> {
        self.rooms.iter().find(|room| Some(&room.id) == self.room.as_ref())
    }

    /// A kind's place in the rules.
    pub fn place_of(&self, kind: &Id) -> usize {
        self.kinds.iter().position(|it| it.kind == *kind).unwrap_or(0)
    }

    /// What a kind of ghost leaves.
    pub fn keepsake_of(&self, kind: &Id) -> Option<&KeepsakeView> {
        self.keepsakes.iter().find(|keepsake| keepsake.kind == *kind)
    }

    /// All that is known of what is behind a door.
    pub fn outlook(&self, room: &RoomView) -> String {
        let named = |kind: &Id| match self.keepsake_of(kind) {
            Some(keepsake) => format!("{kind} ({})", keepsake.prize()),
            None => kind.to_string(),
        };
        match &room.ghost {
            Some(ghost) => format!("{}: {}", named(&ghost.kind), ghost.numbers()),
            None => {
                let kinds = (room.may_hide.iter())
                    .map(|(kind, chance)| format!("{} {}", named(kind), whole_percent(*chance)));
                format!("{}: {}", room.clue_text, list(kinds, "or"))
            }
        }
    }
}

impl HauntView {
    pub(super) fn new(story: &Story, rules: &HauntRules) -> Self {
        let hunt = story.house.as_ref().map(|house| HuntView::new(house, rules));
        let book = story.book.as_ref().map(|book| book.view(rules, story.name.as_deref()));
        Self { name: story.name.clone(), difficulty: story.difficulty, hunt, book }
    }
}
