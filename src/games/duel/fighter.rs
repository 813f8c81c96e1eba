//! One side of a duel. The Player and the Monster are the same type.

use super::rules::{AttackRules, MOST_ATTACKS};

/// An attack's place in the rules, which is also its place in the menu.
pub type AttackIndex = usize;

/// What an attack does with the power rolled. Whatever reads it takes it apart without `..`, so
/// that a new effect cannot be forgotten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attack {
    pub damage: u32,
    pub heal: u32,
    pub stuns: bool,
    pub is_limited: bool,
}

impl Attack {
    pub fn new(rules: &AttackRules) -> Self {
        let AttackRules { damage, heal, stuns, uses, name: _, player_level: _, monster_level: _ } =
            *rules;
        Self { damage, heal, stuns, is_limited: uses.is_some() }
    }

    #[inline(always)]
    pub fn damage(self, power: u32) -> u32 {
        self.damage * power
    }

    #[inline(always)]
    pub fn heal(self, power: u32) -> u32 {
        self.heal * power
    }

    pub fn hits(self) -> bool {
        self.damage > 0
    }

    pub fn heals(self) -> bool {
        self.heal > 0
    }
}

/// What stays the same about a fighter for a whole fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    pub attack_min: u32,
    pub attack_max: u32,
    /// The fighter as each fight finds it.
    pub fresh: Fighter,
}

/// What changes about a fighter during a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fighter {
    pub health: u32,
    /// Four bits for each attack. One that is never spent keeps a single use for ever.
    uses: u32,
    /// A bit for each attack that has a use left.
    ready: u8,
    pub stunned: bool,
}

impl Fighter {
    /// A fighter with so many uses of each attack, in order.
    pub fn new(health: u32, uses: impl Iterator<Item = u32>) -> Self {
        let mut fighter = Self { health, uses: 0, ready: 0, stunned: false };
        for (attack, uses) in uses.enumerate() {
            fighter.uses |= uses << (4 * attack);
            fighter.ready |= u8::from(uses > 0) << attack;
        }
        fighter
    }

    #[inline(always)]
    pub fn uses_left(&self, attack: AttackIndex) -> u32 {
        (self.uses >> (4 * attack)) & 0xf
    }

    /// The attacks that have a use left, in order.
    #[inline(always)]
    pub fn ready(&self) -> &'static [u8] {
        let (attacks, count) = &READY_LISTS[usize::from(self.ready)];
        &attacks[..usize::from(*count)]
    }

    /// Uses an attack that is ready. Free of branches, which simulation would mispredict.
    #[inline(always)]
    pub fn spend(&mut self, attack: AttackIndex, is_limited: bool) {
        self.uses -= u32::from(is_limited) << (4 * attack);
        self.ready ^= u8::from(self.uses_left(attack) == 0) << attack;
    }
}

/// For each set of attacks as bits, the same as a list and its length.
static READY_LISTS: [([u8; MOST_ATTACKS], u8); 256] = {
    let mut lists = [([0; MOST_ATTACKS], 0); 256];
    let mut slot: usize = 0;
    while slot < 256 * MOST_ATTACKS {
        let (set, attack) = (slot / MOST_ATTACKS, slot % MOST_ATTACKS);
        if set >> attack & 1 == 1 {
            lists[set].0[lists[set].1 as usize] = attack as u8;
            lists[set].1 += 1;
        }
        slot += 1;
    }
    lists
};
