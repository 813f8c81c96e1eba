//! The rules of the boss fight: tools against stances, with the boss's trick and the keepsakes.

use super::content::BossContent;
use super::ghost::{BossGhost, Haunting};
use super::hunt::{HuntEvent, Weights, pick, weights};
use super::keepsake::Held;
use super::rules::{Difficulty, HauntRules, ToolOdds};
use super::state::{Place, State};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::engine::game::Outcome;

/// One round against the boss with one tool: what is rolled, and what the menu shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Exchange {
    pub chance: Chance,
    pub damage: u32,
    pub strike_chance: Chance,
    /// The health that a strike takes, after the tool's guard.
    #[serde(rename = "strike_damage")]
    pub strike: u32,
    /// The health that the hunter loses if the tool fails.
    pub rebound: u32,
    /// The health that the boss regains if the tool fails.
    pub mends: u32,
}

/// What a keepsake does just by being held.
#[derive(Clone, Copy, Debug)]
struct Charm {
    keepsake: u8,
    damage: u32,
    aim: u32,
    ward: u32,
}

#[derive(Clone, Debug)]
struct Stance {
    strike_chance: Chance,
    /// By tool.
    odds: Vec<ToolOdds>,
    charms: Vec<Charm>,
}

#[derive(Clone, Copy, Debug)]
struct Tool {
    guard: u32,
    keepsake: Option<u8>,
}

#[derive(Clone, Debug)]
struct Boss {
    /// As it is at midnight.
    ghost: BossGhost,
    habits: Weights,
    in_turn: bool,
    armour: u32,
    rebound: u32,
    /// By stance: the health that its strike takes, and what it regains when a tool fails.
    strikes: Vec<u32>,
    mends: Vec<u32>,
}

/// The final room at one difficulty, with each boss that may be in it.
#[derive(Clone, Debug)]
pub struct Lair {
    bosses: Vec<Boss>,
    stances: Vec<Stance>,
    /// The hunter's own, and then the keepsakes that are tools.
    tools: Vec<Tool>,
    growth: u32,
}

impl Boss {
    fn new(written: &BossContent, rules: &HauntRules, difficulty: Difficulty) -> Self {
        let numbers = rules.at(difficulty);
        let more = written.more_health.as_ref().map_or(0, |more| more.at(difficulty).0);
        // A mod that sets `boss_health` alone still gets bosses of about that size.
        let half = numbers.boss_health.cast_signed() / 2;
        let health = numbers.boss_health.saturating_add_signed(more.clamp(-half, half));
        let ghost = BossGhost::new(health, numbers.boss_damage);
        let strike = |stance| {
            let fury = written.fury.get(stance).map_or(100, |fury| fury.0);
            (ghost.strike(rules.health) * fury).div_ceil(100)
        };
        Self {
            habits: weights(&written.habits, &rules.stances),
            in_turn: written.in_turn,
            armour: written.armour,
            rebound: written.rebound,
            strikes: rules.stances.keys().map(strike).collect(),
            mends: (rules.stances.keys())
                .map(|stance| written.mends.get(stance).map_or(0, |health| health.0))
                .collect(),
            ghost,
        }
    }
}

impl Lair {
    pub(super) fn new(rules: &HauntRules, difficulty: Difficulty) -> Self {
        let keepsakes = || (0..).zip(rules.keepsakes.values());
        let found = || keepsakes().filter_map(|(place, it)| Some((place, it.tool.as_ref()?)));
        let stances = rules.stances.iter().map(|(id, stance)| {
            let own = rules.tools.iter().map(|(id, tool)| {
                let usual = ToolOdds { chance: tool.chance, damage: tool.damage };
                stance.tools.get(id).copied().unwrap_or(usual)
            });
            let found = found().map(|(_, tool)| {
                let usual = ToolOdds { chance: tool.chance, damage: tool.damage };
                tool.stances.get(id).copied().unwrap_or(usual)
            });
            let charms = keepsakes()
                .filter(|(_, it)| it.is_charm() && it.stance.as_ref().is_none_or(|only| only == id))
                .map(|(keepsake, it)| Charm {
                    keepsake,
                    damage: it.damage,
                    aim: it.aim.map_or(0, Chance::parts),
                    ward: it.ward.map_or(0, Chance::parts),
                });
            Stance {
                strike_chance: stance.strike_chance,
                odds: own.chain(found).collect(),
                charms: charms.collect(),
            }
        });
        let own = rules.tools.values().map(|tool| Tool { guard: tool.guard, keepsake: None });
        let found = found().map(|(place, tool)| Tool { guard: tool.guard, keepsake: Some(place) });
        Self {
            bosses: rules.bosses.values().map(|boss| Boss::new(boss, rules, difficulty)).collect(),
            stances: stances.collect(),
            tools: own.chain(found).collect(),
            growth: rules.at(difficulty).boss_growth,
        }
    }

    pub fn bosses(&self) -> u8 {
        self.bosses.len() as u8
    }

    pub(super) fn stances(&self) -> u8 {
        self.stances.len() as u8
    }

    pub(super) fn tools(&self) -> u8 {
        self.tools.len() as u8
    }

    /// A boss as it would be met at an hour. If it is not known which, the one with least health.
    pub fn boss_at(&self, boss: Option<u8>, hour: u8) -> BossGhost {
        let weakest = || self.bosses.iter().min_by_key(|boss| boss.ghost.health());
        let boss = boss.map(|boss| &self.bosses[usize::from(boss)]).or_else(weakest);
        let mut ghost = boss.expect("the rules have a boss").ghost.clone();
        ghost.set_health(ghost.health() + u32::from(hour) * self.growth);
        ghost
    }

    #[inline]
    pub(super) fn is_usable(&self, tool: u8, held: Held) -> bool {
        self.tools[usize::from(tool)].keepsake.is_none_or(|keepsake| held.of(keepsake) > 0)
    }

    #[inline]
    fn charms(&self, stance: u8, held: Held) -> impl Iterator<Item = &Charm> {
        let charms = self.stances[usize::from(stance)].charms.iter();
        charms.filter(move |charm| held.of(charm.keepsake) > 0)
    }

    /// A boss's chance of striking from a stance, and the health that it takes before any guard.
    #[inline]
    pub fn threat(&self, boss: u8, stance: u8, held: Held) -> (Chance, u32) {
        let ward: u32 = self.charms(stance, held).map(|charm| charm.ward).sum();
        let chance = self.stances[usize::from(stance)].strike_chance.parts().saturating_sub(ward);
        (Chance::per_million(chance), self.bosses[usize::from(boss)].strikes[usize::from(stance)])
    }

    /// The coming round with a tool, if the hunter is in the final room.
    #[inline]
    pub fn exchange(&self, state: &State, tool: u8) -> Option<Exchange> {
        let Place::Lair { boss, stance, boss_health } = state.place else { return None };
        let (strike_chance, strike) = self.threat(boss, stance, state.held);
        let (boss, tool) = (&self.bosses[usize::from(boss)], usize::from(tool));
        let odds = self.stances[usize::from(stance)].odds[tool];
        let (chance, damage) = (self.charms(stance, state.held))
            .fold((odds.chance.parts(), odds.damage), |(chance, damage), charm| {
                (chance + charm.aim, damage + charm.damage)
            });
        // Mending stops at midnight's health, so that a position need not remember the hour.
        let lost = boss.ghost.health().saturating_sub(boss_health);
        Some(Exchange {
            chance: Chance::per_million(chance),
            damage: damage.saturating_sub(boss.armour),
            strike_chance,
            strike: (strike * (100 - self.tools[tool].guard)).div_ceil(100),
            rebound: boss.rebound,
            mends: boss.mends[usize::from(stance)].min(lost),
        })
    }

    /// The stance that is sure to follow another, for a boss that takes them in turn.
    #[inline]
    pub fn stance_after(&self, boss: u8, stance: u8) -> Option<u8> {
        let Boss { habits, in_turn, .. } = &self.bosses[usize::from(boss)];
        in_turn.then(|| {
            let place = habits.iter().position(|(habit, _)| *habit == stance);
            habits[place.map_or(0, |place| (place + 1) % habits.len())].0
        })
    }

    /// About how many positions one tool alone leads to against a boss. A hunt has more.
    pub(super) fn positions(&self, boss: u8, hunter: State) -> u64 {
        let Boss { ghost, habits, .. } = &self.bosses[usize::from(boss)];
        let rounds = |Exchange { strike, damage, .. }| {
            let survived = hunter.health.checked_div(strike).unwrap_or(0).max(1);
            u64::from(survived) * u64::from(ghost.health().checked_div(damage).unwrap_or(0))
        };
        let most = |&(stance, _): &(u8, u32)| {
            let place = Place::Lair { boss, stance, boss_health: ghost.health() };
            let usable = (0..self.tools()).filter(|&tool| self.is_usable(tool, hunter.held));
            usable.filter_map(|it| self.exchange(&hunter.at(place), it)).map(rounds).max()
        };
        habits.iter().filter_map(most).sum()
    }

    /// The boss appears, and takes its first stance.
    pub(super) fn enter(
        &self,
        state: &mut State,
        boss: u8,
        dice: &mut impl Dice,
        events: &mut impl FnMut(HuntEvent),
    ) {
        let boss_health = self.boss_at(Some(boss), state.hour).health();
        events(HuntEvent::BossAppeared { boss, health: boss_health });
        let stance = pick(&self.bosses[usize::from(boss)].habits, dice);
        state.place = Place::Lair { boss, stance, boss_health };
        events(HuntEvent::TookStance { stance });
    }

    pub(super) fn round(
        &self,
        state: &mut State,
        tool: u8,
        dice: &mut impl Dice,
        events: &mut impl FnMut(HuntEvent),
    ) -> Option<Outcome> {
        let Place::Lair { boss, stance, boss_health } = state.place else { return None };
        let (exchange, foe) = (self.exchange(state, tool)?, &self.bosses[usize::from(boss)]);
        if let Some(keepsake) = self.tools[usize::from(tool)].keepsake {
            state.held = state.held.with(keepsake, state.held.of(keepsake) - 1);
        }
        let mut ghost = BossGhost::new(boss_health, foe.ghost.damage());
        if dice.chance(exchange.chance) {
            ghost.take_damage(exchange.damage);
            let (damage, health_left) = (ghost.damage_taken(), ghost.health());
            events(HuntEvent::ToolWorked { tool, damage, health_left });
        } else {
            events(HuntEvent::ToolFailed { tool });
            if let restored @ 1.. = exchange.mends {
                ghost.set_health(boss_health + restored);
                events(HuntEvent::BossMended { restored, health_left: ghost.health() });
            }
            if let damage @ 1.. = exchange.rebound {
                state.suffer(damage);
                events(HuntEvent::Rebounded { damage, health_left: state.health });
            }
        }
        let boss_health = ghost.health();
        state.place = Place::Lair { boss, stance, boss_health };
        match (boss_health, state.health) {
            (0, _) => return Some(Outcome::Won),
            (_, 0) => return Some(Outcome::Lost),
            _ => {}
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
        let stance = self.stance_after(boss, stance).unwrap_or_else(|| pick(&foe.habits, dice));
        state.place = Place::Lair { boss, stance, boss_health };
        events(HuntEvent::TookStance { stance });
        None
    }
}
