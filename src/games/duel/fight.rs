//! The rules of one fight.

use serde::{Deserialize, Serialize};

use super::fighter::{Attack, AttackIndex, Build, Fighter};
use super::rules::{DuelRules, FighterRules, MOST_ATTACKS, NORMAL};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, between};
use crate::engine::game::{Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    Monster,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Monster];

    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Monster,
            Self::Monster => Self::Player,
        }
    }

    pub fn id(self) -> &'static str {
        ["player", "monster"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Player", "Monster"][self as usize]
    }
}

/// All that is settled before a fight begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub level: u32,
    /// How many of the Player's level-ups went to health. The rest went to attack.
    pub health_ups: u32,
    pub first: Side,
}

impl Setup {
    /// Says why there can be no such fight, if there cannot.
    pub fn check(&self, rules: &DuelRules) -> Result<(), String> {
        let Self { level, health_ups, .. } = *self;
        if !(1..=rules.max_level).contains(&level) {
            Err(format!("the level must be from 1 to {}, not {level}", rules.max_level))
        } else if health_ups >= level {
            let skipped = level - 1;
            Err(format!(
                "health level-ups must be from 0 to {skipped}, the levels skipped to reach level {level}, not {health_ups}"
            ))
        } else {
            Ok(())
        }
    }
}

/// A position, between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// By [`Side`].
    pub fighters: [Fighter; 2],
    /// Stops growing once the Monster may run, since more changes nothing.
    pub streak: u8,
}

impl State {
    pub fn of(&self, side: Side) -> &Fighter {
        &self.fighters[side as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelEvent {
    Used { by: Side, attack: AttackIndex },
    Hit { by: Side, attack: AttackIndex, damage: u32, health_left: u32 },
    Healed { by: Side, amount: u32, health_left: u32 },
    Stunned { who: Side },
    LostAction { by: Side },
    Fled,
}

/// A fight between two builds, in a fixed order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// By [`Side`].
    pub builds: [Build; 2],
    pub attacks: [Attack; MOST_ATTACKS],
    pub normal: AttackIndex,
    pub first: Side,
    pub flee_chance: Chance,
    pub flee_streak: u8,
}

impl Duel {
    /// The fight for a setup that has passed its check.
    pub fn new(rules: &DuelRules, setup: Setup) -> Self {
        let build = |side: Side, base: &FighterRules, more_health: u32, more_attack: u32| {
            let uses = rules.attacks.values().map(|attack| {
                if setup.level >= attack.unlock_level(side) { attack.uses.unwrap_or(1) } else { 0 }
            });
            let FighterRules { health, attack_min, attack_max } = *base;
            let fresh = Fighter::new(health + more_health, uses);
            Build { attack_min, attack_max: attack_max + more_attack, fresh }
        };
        let (ups, gain) = (setup.level - 1, &rules.level_up);
        let (health_ups, attack_ups) = (setup.health_ups, ups - setup.health_ups);
        Self {
            builds: [
                build(
                    Side::Player,
                    &rules.player,
                    health_ups * gain.player_health,
                    attack_ups * gain.player_attack,
                ),
                build(
                    Side::Monster,
                    &rules.monster,
                    ups * gain.monster_health,
                    ups * gain.monster_attack,
                ),
            ],
            attacks: std::array::from_fn(|index| {
                rules
                    .attacks
                    .get_index(index)
                    .map(|(_, attack)| Attack::new(attack))
                    .unwrap_or_default()
            }),
            normal: rules.attacks.get_index_of(NORMAL).unwrap_or_default(),
            first: setup.first,
            flee_chance: rules.flee_chance,
            flee_streak: rules.flee_streak,
        }
    }

    pub fn build(&self, side: Side) -> &Build {
        &self.builds[side as usize]
    }

    /// One side's action, and the damage that it dealt.
    #[inline(always)]
    fn act(
        &self,
        by: Side,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> u32 {
        let [player, monster] = &mut state.fighters;
        let (user, target) = if by == Side::Player { (player, monster) } else { (monster, player) };
        if user.stunned {
            user.stunned = false;
            events(DuelEvent::LostAction { by });
            return 0;
        }
        let index = if by == Side::Player { chosen } else { any_ready(user, dice) };
        let (attack, build) = (self.attacks[index % MOST_ATTACKS], self.build(by));
        let Attack { damage: _, heal: _, stuns, is_limited } = attack;
        let power = between(dice, build.attack_min, build.attack_max);
        let (damage, before) = (attack.damage(power), user.health);
        user.spend(index, is_limited);
        user.health = (before + attack.heal(power)).min(build.fresh.health);
        target.health = target.health.saturating_sub(damage);
        target.stunned = stuns & (target.health > 0);

        events(DuelEvent::Used { by, attack: index });
        if attack.hits() {
            events(DuelEvent::Hit { by, attack: index, damage, health_left: target.health });
        }
        if attack.heals() {
            events(DuelEvent::Healed {
                by,
                amount: user.health - before,
                health_left: user.health,
            });
        }
        if target.stunned {
            events(DuelEvent::Stunned { who: by.other() });
        }
        damage
    }

    #[inline(always)]
    fn turn(
        &self,
        first: Side,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> Option<Outcome> {
        let victory_of =
            |side: Side| Some(if side == Side::Player { Outcome::Won } else { Outcome::Lost });
        let second = first.other();
        let mut dealt: [u32; 2] = [0; 2];
        dealt[first as usize] = self.act(first, state, chosen, dice, events);
        if state.of(second).health == 0 {
            return victory_of(first);
        }
        dealt[second as usize] = self.act(second, state, chosen, dice, events);
        if state.of(first).health == 0 {
            return victory_of(second);
        }
        let out_hit = dealt[Side::Player as usize] > dealt[Side::Monster as usize];
        state.streak = u8::from(out_hit) * (state.streak + 1).min(self.flee_streak);
        if state.streak == self.flee_streak && dice.chance(self.flee_chance) {
            events(DuelEvent::Fled);
            return Some(Outcome::Won);
        }
        None
    }
}

#[inline(always)]
fn any_ready(fighter: &Fighter, dice: &mut impl Dice) -> AttackIndex {
    let ready = fighter.ready();
    ready[dice.below(ready.len() as u32) as usize].into()
}

impl Game for Duel {
    type State = State;
    type Action = AttackIndex;
    type Event = DuelEvent;

    #[inline(always)]
    fn start(&self) -> State {
        State { fighters: self.builds.map(|build| build.fresh), streak: 0 }
    }

    /// A stunned Player has no choice to make, so only `normal` is listed, and it is lost.
    fn actions(&self, state: &State) -> impl Iterator<Item = AttackIndex> {
        let player = *state.of(Side::Player);
        let ready = player.ready().iter().map(|&attack| AttackIndex::from(attack));
        ready.filter(move |&attack| !player.stunned || attack == self.normal)
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> Option<Outcome> {
        // With the order a constant in each arm, both fighters stay in registers.
        match self.first {
            Side::Player => self.turn(Side::Player, state, chosen, dice, events),
            Side::Monster => self.turn(Side::Monster, state, chosen, dice, events),
        }
    }

    #[inline(always)]
    fn random_action(&self, state: &State, dice: &mut impl Dice) -> AttackIndex {
        let player = state.of(Side::Player);
        if player.stunned { self.normal } else { any_ready(player, dice) }
    }
}
