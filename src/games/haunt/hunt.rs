//! The rules of one hunt.

use super::content::Weight;
use super::ghost::{BossGhost, Haunting, RegularGhost};
use super::rules::{Difficulty, HauntRules, MOST_DOORS, MOST_SORTS, NightRules, ToolOdds};
use super::state::{Move, Place, State};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, weighted};
use crate::engine::game::{Game, Outcome};
use crate::engine::section::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HuntEvent {
    Met { kind: u8 },
    Returned,
    Captured { restored: u32, health_left: u32 },
    Slipped,
    Struck { damage: u32, health_left: u32 },
    Ran,
    HourPassed { hour: u8, boss_health: u32 },
    TollPaid { damage: u32, health_left: u32 },
    BossAppeared { boss: u8, health: u32 },
    TookStance { stance: u8 },
    ToolWorked { tool: u8, damage: u32, health_left: u32 },
    ToolFailed { tool: u8 },
    BossStruck { damage: u32, health_left: u32 },
    BossMissed,
}

/// One round against the boss with one tool: what is rolled, and what the menu shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Exchange {
    pub chance: Chance,
    pub damage: u32,
    pub strike_chance: Chance,
    /// The health that a strike takes, after the tool's guard.
    #[serde(rename = "strike_damage")]
    pub strike: u32,
}

/// Places in a table, each with its weight.
type Weights = Vec<(u8, u32)>;

/// A hunt at one difficulty.
#[derive(Clone, Debug)]
pub struct Haunt {
    start: State,
    night: NightRules,
    pub strike_chance: Chance,
    pub ghosts: Vec<RegularGhost>,
    /// For each clue, the kinds behind it.
    behind: Vec<Weights>,
    boss: BossGhost,
    boss_growth: u32,
    /// For each boss, its stances.
    habits: Vec<Weights>,
    /// By stance, then tool.
    exchanges: Vec<Vec<Exchange>>,
}

fn weights<T>(written: &Table<Weight>, table: &Table<T>) -> Weights {
    written
        .iter()
        .filter_map(|(id, weight)| Some((table.get_index_of(id)? as u8, weight.0)))
        .collect()
}

fn pick(weights: &Weights, dice: &mut impl Dice) -> u8 {
    weights[weighted(dice, weights.iter().map(|(_, weight)| *weight))].0
}

impl Haunt {
    pub fn new(rules: &HauntRules, difficulty: Difficulty) -> Self {
        let numbers = rules.at(difficulty);
        let boss = BossGhost::new(numbers.boss_health, numbers.boss_damage);
        let exchanges = rules.stances.values().map(|stance| {
            let exchanges = rules.tools.iter().map(|(id, tool)| {
                let usual = ToolOdds { chance: tool.chance, damage: tool.damage };
                let ToolOdds { chance, damage } = stance.tools.get(id).copied().unwrap_or(usual);
                let strike = (boss.strike(rules.health) * (100 - tool.guard)).div_ceil(100);
                Exchange { chance, damage, strike_chance: stance.strike_chance, strike }
            });
            exchanges.collect()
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
                place: Place::Hall,
            },
            night: rules.night,
            strike_chance: numbers.strike_chance,
            ghosts: rules.kinds.values().map(|kind| kind.at(difficulty).ghost()).collect(),
            behind: rules.clues.values().map(|clue| weights(&clue.kinds, &rules.kinds)).collect(),
            boss_growth: numbers.boss_growth,
            habits: rules
                .bosses
                .values()
                .map(|boss| weights(&boss.habits, &rules.stances))
                .collect(),
            exchanges: exchanges.collect(),
            boss,
        }
    }

    /// The boss as it would be met at an hour.
    pub fn boss_at(&self, hour: u8) -> BossGhost {
        let mut boss = self.boss.clone();
        boss.set_health(boss.health() + u32::from(hour) * self.boss_growth);
        boss
    }

    /// The health that a ghost's strike takes.
    pub fn strike_of(&self, ghost: &impl Haunting) -> u32 {
        ghost.strike(self.start.health)
    }

    pub fn exchange(&self, stance: u8, tool: u8) -> Exchange {
        self.exchanges[usize::from(stance)][usize::from(tool)]
    }

    /// The health that running costs, once the night can get no later. It never kills.
    pub fn toll(&self, state: &State) -> Option<u32> {
        (state.hour >= self.night.hours).then_some(if state.health > self.night.toll {
            self.night.toll
        } else {
            0
        })
    }

    /// About how many positions one tool alone leads to against the boss. A hunt has more.
    pub fn boss_positions(&self) -> u64 {
        let rounds = |exchange: &Exchange| {
            let survived = self.start.health.checked_div(exchange.strike).unwrap_or(0).max(1);
            u64::from(survived) * u64::from(self.boss.health().div_ceil(exchange.damage))
        };
        let stances =
            self.habits.iter().flatten().map(|(stance, _)| &self.exchanges[usize::from(*stance)]);
        stances.filter_map(|exchanges| exchanges.iter().map(rounds).max()).sum()
    }

    /// Whether a stored position is one that can be played to its end.
    pub fn allows(&self, state: &State) -> bool {
        let none_past =
            |counts: &[u8], known: usize| counts[known..].iter().all(|&count| count == 0);
        let doors: u32 =
            state.unopened.iter().chain(&state.met).map(|&count| u32::from(count)).sum();
        let best_gift = self.ghosts.iter().map(RegularGhost::restores).max().unwrap_or(0);
        let place_fits = match state.place {
            Place::Hall => state.needed > 0,
            Place::FinalDoor => state.needed == 0,
            Place::Room { kind } => state.met.get(usize::from(kind)).is_some_and(|&met| met > 0),
            Place::Lair { boss, stance, boss_health } => {
                state.needed == 0
                    && usize::from(boss) < self.habits.len()
                    && usize::from(stance) < self.exchanges.len()
                    && (1..=self.boss_at(self.night.hours).health()).contains(&boss_health)
            }
        };
        place_fits
            && *state == state.simplified()
            && state.needed <= self.start.needed
            && state.hour <= self.night.hours
            && (1..=self.start.health + u32::from(self.start.needed - state.needed) * best_gift)
                .contains(&state.health)
            && (state.needed.into()..=MOST_DOORS).contains(&doors)
            && none_past(&state.unopened, self.behind.len())
            && none_past(&state.met, self.ghosts.len())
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
                boss_health: self.boss_at(state.hour).health(),
            });
        }
    }

    fn take_stance(
        &self,
        state: &mut State,
        boss: u8,
        boss_health: u32,
        dice: &mut impl Dice,
        events: &mut impl FnMut(HuntEvent),
    ) {
        let stance = pick(&self.habits[usize::from(boss)], dice);
        state.place = Place::Lair { boss, stance, boss_health };
        events(HuntEvent::TookStance { stance });
    }

    fn boss_round(
        &self,
        state: &mut State,
        tool: u8,
        dice: &mut impl Dice,
        events: &mut impl FnMut(HuntEvent),
    ) -> Option<Outcome> {
        let Place::Lair { boss, stance, boss_health } = state.place else { return None };
        let exchange = self.exchange(stance, tool);
        let mut ghost = BossGhost::new(boss_health, self.boss.damage());
        if dice.chance(exchange.chance) {
            ghost.take_damage(exchange.damage);
            events(HuntEvent::ToolWorked {
                tool,
                damage: ghost.damage_taken(),
                health_left: ghost.health(),
            });
        } else {
            events(HuntEvent::ToolFailed { tool });
        }
        state.place = Place::Lair { boss, stance, boss_health: ghost.health() };
        if ghost.health() == 0 {
            return Some(Outcome::Won);
        }
        if dice.chance(exchange.strike_chance) {
            let outcome = state.suffer(exchange.strike);
            events(HuntEvent::BossStruck { damage: exchange.strike, health_left: state.health });
            if outcome.is_some() {
                return outcome;
            }
        } else {
            events(HuntEvent::BossMissed);
        }
        self.take_stance(state, boss, ghost.health(), dice, events);
        None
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
        let State { unopened, met, place, .. } = *state;
        let sorts = MOST_SORTS as u8;
        let slots: u8 = match place {
            Place::Hall => 2 * sorts,
            Place::Room { .. } => 2,
            Place::FinalDoor => 1,
            Place::Lair { .. } => self.exchanges[0].len() as u8,
        };
        (0..slots).filter_map(move |slot| match place {
            Place::Hall if slot < sorts => {
                (unopened[usize::from(slot)] > 0).then_some(Move::Open { clue: slot })
            }
            Place::Hall => {
                (met[usize::from(slot - sorts)] > 0).then_some(Move::Return { kind: slot - sorts })
            }
            Place::Room { .. } => Some([Move::Continue, Move::Run][usize::from(slot)]),
            Place::FinalDoor => Some(Move::Enter),
            Place::Lair { .. } => Some(Move::Use { tool: slot }),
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
                let (boss, health) =
                    (dice.below(self.habits.len() as u32) as u8, self.boss_at(state.hour).health());
                events(HuntEvent::BossAppeared { boss, health });
                self.take_stance(state, boss, health, dice, events);
                None
            }
            (Move::Use { tool }, _) => self.boss_round(state, tool, dice, events),
        };
        *state = state.simplified();
        outcome
    }
}
