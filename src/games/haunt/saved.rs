//! A hunt as it is saved and shown: the position, with the names put back.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::hunt::{Haunt, HuntEvent};
use super::rules::{Difficulty, HauntRules, MOST_DOORS, MOST_SORTS};
use super::state::{Move, Place, State};
use crate::engine::dialogue::ensure;
use crate::engine::dice::{Dice, shuffle};
use crate::engine::game::Game;
use crate::engine::section::{Id, Table, id_at};

/// How many choices a review can look back.
const REMEMBERED_CHOICES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHaunt {
    pub difficulty: Difficulty,
    pub(super) health: u32,
    pub(super) hour: u8,
    pub(super) rooms: Vec<Room>,
    /// The room that the hunter is in.
    pub(super) inside: Option<usize>,
    pub(super) boss: Option<Boss>,
    /// Where each list of lines has got to, by the list's name.
    pub(super) told: BTreeMap<String, u32>,
    pub(super) turns: u32,
    /// The latest positions, and what was chosen in each.
    choices: VecDeque<(State, Move)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub id: Id,
    pub clue: Id,
    /// Rolled when the door is opened.
    pub ghost: Option<Id>,
    pub clear: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub id: Id,
    pub stance: Id,
    pub health: u32,
}

fn place_of<T>(table: &Table<T>, id: &Id) -> u8 {
    table.get_index_of(id).unwrap_or_default() as u8
}

impl Room {
    /// The place in the rules of its ghost's kind, once that is known.
    pub fn kind(&self, rules: &HauntRules) -> Option<u8> {
        self.ghost.as_ref().map(|ghost| place_of(&rules.kinds, &rules.ghosts[ghost].kind))
    }

    /// The move that goes in, unless the room is clear.
    fn entrance(&self, rules: &HauntRules) -> Option<Move> {
        let open = Move::Open { clue: place_of(&rules.clues, &self.clue) };
        (!self.clear).then(|| self.kind(rules).map_or(open, |kind| Move::Return { kind }))
    }
}

impl SavedHaunt {
    /// The flavour dice lay it out: every house of a difficulty has the same odds.
    pub(super) fn new(rules: &HauntRules, difficulty: Difficulty, flavour: &mut impl Dice) -> Self {
        let mut names: Vec<&Id> = rules.rooms.keys().collect();
        let mut clues: Vec<&Id> = rules.doors(difficulty).collect();
        shuffle(flavour, &mut names);
        shuffle(flavour, &mut clues);
        let rooms = names.into_iter().zip(clues).map(|(id, clue)| Room {
            id: id.clone(),
            clue: clue.clone(),
            ghost: None,
            clear: false,
        });
        Self {
            difficulty,
            health: rules.health,
            hour: 0,
            rooms: rooms.collect(),
            inside: None,
            boss: None,
            told: BTreeMap::new(),
            turns: 0,
            choices: VecDeque::new(),
        }
    }

    pub(super) fn caught(&self) -> u8 {
        self.rooms.iter().filter(|room| room.clear).count() as u8
    }

    /// Whether the hunt was won, once it is over.
    pub fn is_won(&self) -> Option<bool> {
        let boss_is_beaten = self.boss.as_ref().is_some_and(|boss| boss.health == 0);
        (boss_is_beaten || self.health == 0).then_some(boss_is_beaten)
    }

    pub fn state(&self, rules: &HauntRules) -> State {
        let (mut unopened, mut met) = ([0; MOST_SORTS], [0; MOST_SORTS]);
        for room in self.rooms.iter().filter(|room| !room.clear) {
            match room.kind(rules) {
                Some(kind) => met[usize::from(kind)] += 1,
                None => unopened[usize::from(place_of(&rules.clues, &room.clue))] += 1,
            }
        }
        let place = match (&self.boss, self.inside.and_then(|room| self.rooms[room].kind(rules))) {
            (Some(Boss { id, stance, health }), _) => Place::Lair {
                boss: place_of(&rules.bosses, id),
                stance: place_of(&rules.stances, stance),
                boss_health: *health,
            },
            (None, Some(kind)) => Place::Room { kind },
            (None, None) => Place::Hall,
        };
        let needed = if self.boss.is_some() { 0 } else { rules.ghosts_to_catch - self.caught() };
        State { health: self.health, needed, hour: self.hour, unopened, met, place }.simplified()
    }

    /// The move behind each line of the open menu.
    pub fn menu(&self, rules: &HauntRules) -> Vec<Option<Move>> {
        match self.state(rules) {
            State { place: Place::Hall, .. } => {
                self.rooms.iter().map(|room| room.entrance(rules)).collect()
            }
            state => Haunt::new(rules, self.difficulty).actions(&state).map(Some).collect(),
        }
    }

    /// Each remembered choice: its turn, the position, and the move.
    pub fn choices(&self) -> Vec<(u32, State, Move)> {
        let first = self.turns - self.choices.len() as u32;
        (first..self.turns)
            .zip(&self.choices)
            .map(|(turn, &(state, chosen))| (turn + 1, state, chosen))
            .collect()
    }

    /// Plays a line of the open menu, and gives its events, for [`Self::apply`].
    pub(super) fn choose(
        &mut self,
        line: usize,
        rules: &HauntRules,
        dice: &mut impl Dice,
    ) -> Vec<HuntEvent> {
        let mut events: Vec<HuntEvent> = Vec::new();
        let Some(chosen) = self.menu(rules)[line] else { return events };
        let mut state = self.state(rules);
        if self.choices.len() >= REMEMBERED_CHOICES {
            self.choices.pop_front();
        }
        self.choices.push_back((state, chosen));
        self.turns = self.turns.saturating_add(1);
        if state.place == Place::Hall {
            self.inside = Some(line);
        }
        let (haunt, mut note) = (Haunt::new(rules, self.difficulty), |event| events.push(event));
        haunt.step(&mut state, chosen, dice, &mut note);
        if state.place == Place::FinalDoor {
            haunt.step(&mut state, Move::Enter, dice, &mut note);
        }
        self.health = state.health;
        events
    }

    /// Marks an event on the map.
    pub(super) fn apply(&mut self, event: HuntEvent, rules: &HauntRules, flavour: &mut impl Dice) {
        match (event, self.inside, &mut self.boss) {
            (HuntEvent::Met { kind }, Some(room), _) => {
                self.rooms[room].ghost = Some(self.new_ghost(kind, rules, flavour))
            }
            (HuntEvent::Captured { .. }, Some(room), _) => {
                (self.rooms[room].clear, self.inside) = (true, None)
            }
            (HuntEvent::Ran, ..) => self.inside = None,
            (HuntEvent::HourPassed { hour, .. }, ..) => self.hour = hour,
            (HuntEvent::BossAppeared { boss, health }, ..) => {
                let (id, stance) =
                    (id_at(&rules.bosses, boss.into()).clone(), id_at(&rules.stances, 0).clone());
                self.boss = Some(Boss { id, stance, health });
            }
            (HuntEvent::TookStance { stance }, _, Some(boss)) => {
                boss.stance = id_at(&rules.stances, stance.into()).clone()
            }
            (HuntEvent::ToolWorked { health_left, .. }, _, Some(boss)) => boss.health = health_left,
            _ => {}
        }
    }

    /// A ghost of a kind that is not in the house yet. One saved under other rules may run out.
    fn new_ghost(&self, kind: u8, rules: &HauntRules, flavour: &mut impl Dice) -> Id {
        let kind = id_at(&rules.kinds, kind.into());
        let all: Vec<&Id> = rules
            .ghosts
            .iter()
            .filter(|(_, ghost)| ghost.kind == *kind)
            .map(|(id, _)| id)
            .collect();
        let is_new = |id: &&Id| self.rooms.iter().all(|room| room.ghost.as_ref() != Some(id));
        let new: Vec<&Id> = all.iter().copied().filter(is_new).collect();
        let pool = if new.is_empty() { all } else { new };
        pool[flavour.below(pool.len() as u32) as usize].clone()
    }

    fn most_health(&self, rules: &HauntRules) -> u32 {
        let ghosts = Haunt::new(rules, self.difficulty).ghosts;
        let caught =
            self.rooms.iter().filter(|room| room.clear).filter_map(|room| room.kind(rules));
        rules.health + caught.map(|kind| ghosts[usize::from(kind)].restores()).sum::<u32>()
    }

    pub(super) fn check(&self, rules: &HauntRules) -> Result<(), String> {
        let haunt = Haunt::new(rules, self.difficulty);
        let needed = usize::from(rules.ghosts_to_catch);
        let distinct: BTreeSet<&Id> = self.rooms.iter().map(|room| &room.id).collect();
        ensure(
            (needed..=MOST_DOORS as usize).contains(&self.rooms.len()),
            "the house has too few or too many rooms",
        )?;
        ensure(distinct.len() == self.rooms.len(), "the house has a room twice")?;
        let is_written = |room: &Room| {
            let ghost_fits =
                room.ghost.as_ref().map_or(!room.clear, |ghost| rules.ghosts.contains_key(ghost));
            rules.rooms.contains_key(&room.id)
                && rules.doors(self.difficulty).any(|clue| *clue == room.clue)
                && ghost_fits
        };
        ensure(self.rooms.iter().all(is_written), "a room, clue or ghost is not in the rules")?;
        let is_haunted = |room: usize| {
            self.rooms.get(room).is_some_and(|room| room.ghost.is_some() && !room.clear)
        };
        ensure(self.inside.is_none_or(is_haunted), "the hunter is in a room without a ghost")?;
        ensure(self.hour <= rules.night.hours, "the night is too late")?;
        ensure(self.health <= self.most_health(rules), "the hunter has too much health")?;
        let progress_fits = match &self.boss {
            None => {
                usize::from(self.caught()) < needed && (self.health > 0 || self.inside.is_some())
            }
            Some(boss) => {
                rules.bosses.contains_key(&boss.id)
                    && rules.stances.contains_key(&boss.stance)
                    && boss.health <= haunt.boss_at(self.hour).health()
                    && (boss.health > 0 || self.health > 0)
                    && (1..=needed).contains(&self.caught().into())
                    && self.inside.is_none()
            }
        };
        ensure(progress_fits, "the boss does not fit the hunt")?;
        let was_legal = |(state, chosen): &(State, Move)| {
            haunt.allows(state) && haunt.actions(state).any(|legal| legal == *chosen)
        };
        ensure(
            self.choices.len() <= self.turns as usize && self.choices.iter().all(was_legal),
            "an earlier turn is impossible",
        )
    }

    /// Carries the hunt over to new rules. Writing that is gone gives way to some that is there.
    pub(super) fn refit(&mut self, rules: &HauntRules) {
        self.rooms.truncate(MOST_DOORS as usize);
        let taken: BTreeSet<Id> = self.rooms.iter().map(|room| room.id.clone()).collect();
        let mut spare = rules.rooms.keys().filter(|id| !taken.contains(*id));
        let mut may_stay_clear = rules.ghosts_to_catch - u8::from(self.boss.is_none());
        let replace = |id: &mut Id, is_known: bool, with: Option<&Id>| {
            if let (false, Some(with)) = (is_known, with) {
                id.clone_from(with);
            }
        };
        for room in &mut self.rooms {
            if !rules.rooms.contains_key(&room.id) {
                replace(&mut room.id, false, spare.next());
            }
            let knows_clue = rules.doors(self.difficulty).any(|clue| *clue == room.clue);
            replace(&mut room.clue, knows_clue, rules.doors(self.difficulty).next());
            if let Some(ghost) = &mut room.ghost {
                replace(ghost, rules.ghosts.contains_key(&*ghost), rules.ghosts.keys().next());
            }
            room.clear &= may_stay_clear > 0;
            may_stay_clear -= u8::from(room.clear);
        }
        self.hour = self.hour.min(rules.night.hours);
        self.health = self.health.min(self.most_health(rules));
        if let Some(Boss { id, stance, health }) = &mut self.boss {
            replace(id, rules.bosses.contains_key(&*id), rules.bosses.keys().next());
            replace(stance, rules.stances.contains_key(&*stance), rules.stances.keys().next());
            *health = Haunt::new(rules, self.difficulty).boss_at(self.hour).health().min(*health);
        }
        self.choices.clear();
    }
}
