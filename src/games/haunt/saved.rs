//! A hunt as it is saved and shown: the position, with the names put back.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::HauntFact;
use super::hunt::{Haunt, HuntEvent};
use super::keepsake::Held;
use super::rules::{Difficulty, HauntRules, MOST_SORTS};
use super::state::{Move, Place, State};
use crate::engine::dialogue::Turn;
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
    /// The boss that is known to wait, until it is met.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) waiting: Option<Id>,
    pub(super) boss: Option<Boss>,
    /// How often each keepsake has been used. The clear rooms say which have been found.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) used: BTreeMap<Id, u8>,
    /// Where each list of lines has got to, by the list's name.
    pub(super) told: BTreeMap<String, u32>,
    pub(super) turns: u32,
    /// The latest positions, and what was chosen in each.
    pub(super) choices: VecDeque<(State, Move)>,
    /// The rooms that were gone into, in order, since a position does not tell like doors apart.
    #[serde(default)]
    path: Vec<usize>,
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

pub(super) fn place_of<T>(table: &Table<T>, id: &Id) -> u8 {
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
    /// The flavour dice lay it out, since a layout changes no odds. The others roll its boss.
    pub(super) fn new(difficulty: Difficulty, turn: &mut Turn<'_, HauntRules, HauntFact>) -> Self {
        let (rules, flavour) = (turn.rules, &mut *turn.flavour);
        let haunt = Haunt::new(rules, difficulty);
        let mut state = haunt.start();
        if state.place == Place::FrontDoor {
            haunt.told_step(&mut state, Move::Enter, turn.dice, &mut Vec::new());
        }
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
            waiting: state.boss.map(|boss| id_at(&rules.bosses, boss.into()).clone()),
            boss: None,
            used: BTreeMap::new(),
            told: BTreeMap::new(),
            turns: 0,
            choices: VecDeque::new(),
            path: Vec::new(),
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

    /// The boss's place in the rules, from when the hunter knows who it is.
    pub fn known_boss(&self, rules: &HauntRules) -> Option<u8> {
        let id = self.boss.as_ref().map(|boss| &boss.id).or(self.waiting.as_ref());
        id.map(|id| place_of(&rules.bosses, id))
    }

    pub(super) fn catches_of(&self, kind: &Id, rules: &HauntRules) -> usize {
        let caught = self.rooms.iter().filter(|room| room.clear).flat_map(|room| &room.ghost);
        caught.filter(|ghost| rules.ghosts[*ghost].kind == *kind).count()
    }

    pub(super) fn held(&self, rules: &HauntRules) -> Held {
        let keepsakes = (0..).zip(&rules.keepsakes);
        let found = keepsakes.filter(|(_, (_, it))| self.catches_of(&it.kind, rules) > 0);
        found.fold(Held::default(), |held, (place, (id, keepsake))| {
            held.with(place, keepsake.uses() - self.used.get(id).unwrap_or(&0))
        })
    }

    pub fn state(&self, rules: &HauntRules) -> State {
        Haunt::new(rules, self.difficulty).simplified(self.state_in_full(rules))
    }

    /// The position with nothing forgotten.
    pub(super) fn state_in_full(&self, rules: &HauntRules) -> State {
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
        let (health, hour, held) = (self.health, self.hour, self.held(rules));
        State { health, needed, hour, unopened, met, held, boss: self.known_boss(rules), place }
    }

    /// Whether doors that have never been opened can no longer be.
    pub(super) fn is_bolted(&self, rules: &HauntRules) -> bool {
        let state = self.state_in_full(rules);
        self.boss.is_none()
            && state.unopened != [0; MOST_SORTS]
            && Haunt::new(rules, self.difficulty).is_bolted(&state)
    }

    /// The move behind each line of the open menu, if it can be chosen.
    pub fn menu(&self, rules: &HauntRules) -> Vec<Option<Move>> {
        let (haunt, state) = (Haunt::new(rules, self.difficulty), self.state(rules));
        let legal: Vec<Move> = haunt.actions(&state).collect();
        let lines: Vec<Option<Move>> = match state.place {
            Place::Hall => self.rooms.iter().map(|room| room.entrance(rules)).collect(),
            Place::Lair { .. } => {
                (0..haunt.lair.tools()).map(|tool| Some(Move::Use { tool })).collect()
            }
            _ => legal.iter().copied().map(Some).collect(),
        };
        lines.into_iter().map(|line| line.filter(|chosen| legal.contains(chosen))).collect()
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
            self.path.push(line);
        }
        let haunt = Haunt::new(rules, self.difficulty);
        haunt.told_step(&mut state, chosen, dice, &mut events);
        if state.place == Place::FinalDoor {
            haunt.told_step(&mut state, Move::Enter, dice, &mut events);
        }
        self.health = state.health;
        if let Move::Use { tool } = chosen
            && usize::from(tool) >= rules.tools.len()
        {
            *self.used.entry(rules.all_tools()[usize::from(tool)].id.clone()).or_default() += 1;
        }
        events
    }

    /// Takes back the latest choice.
    pub(super) fn undo(&mut self, rules: &HauntRules) -> Option<()> {
        let (before, chosen) = self.choices.pop_back()?;
        (self.turns, self.health) = (self.turns - 1, before.health);
        if let (Place::Lair { stance, boss_health, .. }, Move::Use { tool }) =
            (before.place, chosen)
        {
            let boss = self.boss.as_mut()?;
            (boss.stance, boss.health) =
                (id_at(&rules.stances, stance.into()).clone(), boss_health);
            let used = self.used.entry(rules.all_tools()[usize::from(tool)].id.clone());
            used.and_modify(|used| *used = used.saturating_sub(1));
        } else {
            self.inside = self.path.last().copied();
            let room = self.rooms.get_mut(self.inside?)?;
            room.ghost.take_if(|_| matches!(chosen, Move::Open { .. }));
            (room.clear, self.boss, self.hour) = (false, None, before.hour);
            self.used.clear();
            self.waiting = before.boss.map(|boss| id_at(&rules.bosses, boss.into()).clone());
            if before.place == Place::Hall {
                (self.inside, _) = (None, self.path.pop());
            }
        }
        self.check(rules).ok()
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
                (self.boss, self.waiting) = (Some(Boss { id, stance, health }), None);
            }
            (HuntEvent::TookStance { stance }, _, Some(boss)) => {
                boss.stance = id_at(&rules.stances, stance.into()).clone()
            }
            (
                HuntEvent::ToolWorked { health_left, .. }
                | HuntEvent::BossMended { health_left, .. },
                _,
                Some(boss),
            ) => boss.health = health_left,
            _ => {}
        }
    }

    /// A ghost of a kind that is not in the house yet. One saved under other rules may run out.
    fn new_ghost(&self, kind: u8, rules: &HauntRules, flavour: &mut impl Dice) -> Id {
        let kind = id_at(&rules.kinds, kind.into());
        let all = Vec::from_iter(rules.ghosts.keys().filter(|id| rules.ghosts[*id].kind == *kind));
        let is_new = |id: &&Id| self.rooms.iter().all(|room| room.ghost.as_ref() != Some(id));
        let new: Vec<&Id> = all.iter().copied().filter(is_new).collect();
        let pool = if new.is_empty() { all } else { new };
        pool[flavour.below(pool.len() as u32) as usize].clone()
    }
}
