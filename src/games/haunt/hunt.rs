//! The rules of one hunt, up to the final room.

use super::content::Weight;
use super::ghost::{Haunting, RegularGhost};
use super::keepsake::Held;
use super::lair::Lair;
use super::rules::{Difficulty, HauntRules, MOST_DOORS, MOST_SORTS, NightRules};
use super::state::{Move, Place, State};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, weighted};
use crate::engine::game::{Game, Outcome};
use crate::engine::section::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HuntEvent {
    Met {
        kind: u8,
    },
    Returned,
    Captured {
        restored: u32,
        health_left: u32,
    },
    /// It may be held already.
    Left {
        keepsake: u8,
    },
    Slipped,
    Struck {
        damage: u32,
        health_left: u32,
    },
    Ran,
    HourPassed {
        hour: u8,
        boss_health: u32,
    },
    TollPaid {
        damage: u32,
        health_left: u32,
    },
    BossAppeared {
        boss: u8,
        health: u32,
    },
    TookStance {
        stance: u8,
    },
    ToolWorked {
        tool: u8,
        damage: u32,
        health_left: u32,
    },
    ToolFailed {
        tool: u8,
    },
    BossMended {
        restored: u32,
        health_left: u32,
    },
    Rebounded {
        damage: u32,
        health_left: u32,
    },
    BossStruck {
        damage: u32,
        health_left: u32,
    },
    BossMissed,
}

/// Places in a table, each with its weight.
pub(super) type Weights = Vec<(u8, u32)>;

/// A hunt at one difficulty.
#[derive(Clone, Debug)]
pub struct Haunt {
    start: State,
    night: NightRules,
    pub strike_chance: Chance,
    pub ghosts: Vec<RegularGhost>,
    /// For each clue, the kinds behind it.
    behind: Vec<Weights>,
    /// For each kind, the keepsake that it leaves, and its uses.
    leaves: Vec<Option<(u8, u8)>>,
    pub lair: Lair,
}

pub(super) fn weights<T>(written: &Table<Weight>, table: &Table<T>) -> Weights {
    written
        .iter()
        .filter_map(|(id, weight)| Some((table.get_index_of(id)? as u8, weight.0)))
        .collect()
}

pub(super) fn pick(weights: &Weights, dice: &mut impl Dice) -> u8 {
    weights[weighted(dice, weights.iter().map(|(_, weight)| *weight))].0
}

impl Haunt {
    pub fn new(rules: &HauntRules, difficulty: Difficulty) -> Self {
        let numbers = rules.at(difficulty);
        let leaves = rules.kinds.keys().map(|kind| {
            let left = (0..).zip(rules.keepsakes.values()).find(|(_, it)| it.kind == *kind);
            left.map(|(place, keepsake)| (place, keepsake.uses()))
        });
        let doors = |clue: usize| {
            rules.clues.get_index(clue).map_or(0, |(_, clue)| clue.doors.at(difficulty).0)
        };
        Self {
            start: State {
                health: rules.health,
                needed: rules.ghosts_to_catch,
                hour: 0,
                unopened: std::array::from_fn(doors),
                met: [0; MOST_SORTS],
                held: Held::default(),
                boss: None,
                place: if rules.boss_is_known { Place::FrontDoor } else { Place::Hall },
            },
            night: rules.night,
            strike_chance: numbers.strike_chance,
            ghosts: rules.kinds.values().map(|kind| kind.at(difficulty).ghost()).collect(),
            behind: rules.clues.values().map(|clue| weights(&clue.kinds, &rules.kinds)).collect(),
            leaves: leaves.collect(),
            lair: Lair::new(rules, difficulty),
        }
    }

    /// The same hunt from just inside the door, with a boss that is known.
    #[must_use]
    pub fn against(self, boss: u8) -> Self {
        Self { start: self.hall_before(boss), ..self }
    }

    /// The first choice of room, when a boss is known to wait.
    pub fn hall_before(&self, boss: u8) -> State {
        State { boss: Some(boss), place: Place::Hall, ..self.start }
    }

    /// The first choice of room in each house that the hunt may be in. They are equally likely.
    pub fn halls(&self) -> Vec<State> {
        match self.start.place {
            Place::FrontDoor => (0..self.lair.bosses()).map(|it| self.hall_before(it)).collect(),
            _ => vec![self.start],
        }
    }

    /// The kinds behind a clue, each with its weight.
    pub fn behind(&self, clue: u8) -> &[(u8, u32)] {
        &self.behind[usize::from(clue)]
    }

    /// The health that a ghost's strike takes.
    pub fn strike_of(&self, ghost: &impl Haunting) -> u32 {
        ghost.strike(self.start.health)
    }

    /// Whether no door opens that has not been opened.
    #[inline]
    pub fn is_bolted(&self, state: &State) -> bool {
        self.night.bolts && state.hour >= self.night.hours && state.has_met_enough()
    }

    /// Forgets what can no longer matter, so that like positions are one position.
    #[inline]
    pub fn simplified(&self, mut state: State) -> State {
        if let Place::Lair { .. } = state.place {
            let none = [0; MOST_SORTS];
            return State { hour: 0, unopened: none, met: none, boss: None, ..state };
        }
        for met in &mut state.met {
            *met = state.needed.min(*met);
        }
        // The room of the last ghost needed is left for the final one, or at the cost of an hour.
        let is_last = state.needed == 1 && matches!(state.place, Place::Room { .. });
        let next_in_hall = State { hour: state.hour.saturating_add(is_last.into()), ..state };
        if state.needed == 0 || self.is_bolted(&next_in_hall) {
            state.unopened = [0; MOST_SORTS];
        }
        state
    }

    /// The health that running costs, once the night can get no later. It never kills.
    pub fn toll(&self, state: &State) -> Option<u32> {
        let toll = if state.health > self.night.toll { self.night.toll } else { 0 };
        (state.hour >= self.night.hours).then_some(toll)
    }

    /// About how many positions one tool alone leads to against the boss. A hunt has more.
    pub fn boss_positions(&self) -> u64 {
        let bosses =
            (0..self.lair.bosses()).filter(|it| self.start.boss.is_none_or(|is| is == *it));
        bosses.map(|boss| self.lair.positions(boss, self.start)).sum()
    }

    /// Whether a stored position is one that can be played to its end.
    pub fn allows(&self, state: &State) -> bool {
        let none_past =
            |counts: &[u8], known: usize| counts[known..].iter().all(|&count| count == 0);
        let doors: u32 =
            state.unopened.iter().chain(&state.met).map(|&count| u32::from(count)).sum();
        let best_gift = self.ghosts.iter().map(RegularGhost::restores).max().unwrap_or(0);
        let place_fits = match state.place {
            Place::FrontDoor => *state == self.start,
            Place::Hall => state.needed > 0,
            Place::FinalDoor => state.needed == 0,
            Place::Room { kind } => state.met.get(usize::from(kind)).is_some_and(|&met| met > 0),
            Place::Lair { boss, stance, boss_health } => {
                state.needed == 0
                    && boss < self.lair.bosses()
                    && stance < self.lair.stances()
                    && (1..=self.lair.boss_at(Some(boss), self.night.hours).health())
                        .contains(&boss_health)
            }
        };
        let most_held =
            self.leaves.iter().flatten().fold(Held::default(), |all, it| all.with(it.0, it.1));
        place_fits
            && state.boss.is_none_or(|boss| boss < self.lair.bosses())
            && (0..MOST_SORTS as u8).all(|it| state.held.of(it) <= most_held.of(it))
            && *state == self.simplified(*state)
            && state.needed <= self.start.needed
            && state.hour <= self.night.hours
            && (1..=self.start.health + u32::from(self.start.needed - state.needed) * best_gift)
                .contains(&state.health)
            && (state.needed.into()..=MOST_DOORS).contains(&doors)
            && none_past(&state.unopened, self.behind.len())
            && none_past(&state.met, self.ghosts.len())
    }

    /// [`Game::step`] for all that is not in a hurry, so that it is compiled only once for them.
    pub fn told_step(
        &self,
        state: &mut State,
        action: Move,
        mut dice: &mut dyn Dice,
        events: &mut Vec<HuntEvent>,
    ) -> Option<Outcome> {
        self.step(state, action, &mut dice, &mut |event| events.push(event))
    }

    fn round(
        &self,
        state: &mut State,
        kind: u8,
        dice: &mut impl Dice,
        events: &mut impl FnMut(HuntEvent),
    ) -> Option<Outcome> {
        let ghost = &self.ghosts[usize::from(kind)];
        state.place = Place::Room { kind };
        if !dice.chance(ghost.escape()) {
            state.health += ghost.restores();
            state.met[usize::from(kind)] -= 1;
            state.needed -= 1;
            state.place = if state.needed == 0 { Place::FinalDoor } else { Place::Hall };
            events(HuntEvent::Captured { restored: ghost.restores(), health_left: state.health });
            if let Some((keepsake, uses)) = self.leaves[usize::from(kind)] {
                state.held = state.held.with(keepsake, uses);
                events(HuntEvent::Left { keepsake });
            }
            None
        } else if dice.chance(self.strike_chance) {
            let damage = self.strike_of(ghost);
            let outcome = state.suffer(damage);
            events(HuntEvent::Struck { damage, health_left: state.health });
            outcome
        } else {
            events(HuntEvent::Slipped);
            None
        }
    }

    fn run(&self, state: &mut State, events: &mut impl FnMut(HuntEvent)) {
        state.place = Place::Hall;
        events(HuntEvent::Ran);
        if let Some(damage) = self.toll(state) {
            state.health -= damage;
            events(HuntEvent::TollPaid { damage, health_left: state.health });
        } else {
            state.hour += 1;
            events(HuntEvent::HourPassed {
                hour: state.hour,
                boss_health: self.lair.boss_at(state.boss, state.hour).health(),
            });
        }
    }

    fn enter(&self, state: &mut State, dice: &mut impl Dice, events: &mut impl FnMut(HuntEvent)) {
        let boss = state.boss.unwrap_or_else(|| dice.below(self.lair.bosses().into()) as u8);
        if state.place == Place::FrontDoor {
            *state = self.hall_before(boss);
        } else {
            self.lair.enter(state, boss, dice, events);
        }
    }
}

impl Game for Haunt {
    type State = State;
    type Action = Move;
    type Event = HuntEvent;

    fn start(&self) -> State {
        self.start
    }

    fn actions(&self, state: &State) -> impl Iterator<Item = Move> {
        let State { unopened, met, held, place, .. } = *state;
        let sorts = MOST_SORTS as u8;
        let slots: u8 = match place {
            Place::Hall => 2 * sorts,
            Place::Room { .. } => 2,
            Place::FrontDoor | Place::FinalDoor => 1,
            Place::Lair { .. } => self.lair.tools(),
        };
        (0..slots).filter_map(move |slot| match place {
            Place::Hall if slot < sorts => {
                (unopened[usize::from(slot)] > 0).then_some(Move::Open { clue: slot })
            }
            Place::Hall => {
                (met[usize::from(slot - sorts)] > 0).then_some(Move::Return { kind: slot - sorts })
            }
            Place::Room { .. } => Some([Move::Continue, Move::Run][usize::from(slot)]),
            Place::FrontDoor | Place::FinalDoor => Some(Move::Enter),
            Place::Lair { .. } => {
                self.lair.is_usable(slot, held).then_some(Move::Use { tool: slot })
            }
        })
    }

    fn step(
        &self,
        state: &mut State,
        action: Move,
        dice: &mut impl Dice,
        events: &mut impl FnMut(HuntEvent),
    ) -> Option<Outcome> {
        let outcome = match (action, state.place) {
            (Move::Open { clue }, _) => {
                let kind = pick(&self.behind[usize::from(clue)], dice);
                state.unopened[usize::from(clue)] -= 1;
                state.met[usize::from(kind)] += 1;
                events(HuntEvent::Met { kind });
                self.round(state, kind, dice, events)
            }
            (Move::Return { kind }, _) => {
                events(HuntEvent::Returned);
                self.round(state, kind, dice, events)
            }
            (Move::Continue, Place::Room { kind }) => self.round(state, kind, dice, events),
            (Move::Continue | Move::Run, _) => {
                self.run(state, events);
                None
            }
            (Move::Enter, _) => {
                self.enter(state, dice, events);
                None
            }
            (Move::Use { tool }, _) => self.lair.round(state, tool, dice, events),
        };
        *state = self.simplified(*state);
        outcome
    }
}
