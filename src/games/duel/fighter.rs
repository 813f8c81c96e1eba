//! One side of a duel. The Player and the Monster are the same type.

use super::attack::{Attack, AttackIndex, Extras, Stance};
use super::fighter_rules::{FighterRules, MOST_ATTACKS};

/// What stays the same about a fighter for a whole fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    pub attack_min: u32,
    pub attack_max: u32,
    pub attacks: [Attack; MOST_ATTACKS],
    pub traits: Traits,
    /// The fighter as each fight finds it.
    pub fresh: Fighter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    pub armour: u32,
    pub spikes: u32,
    /// It is hurt at this health or less.
    pub hurt_at: u32,
    pub hurt_power: i32,
    pub hurt_armour: u32,
}

impl Build {
    /// `known` are its attacks in order, each with its uses: 1 if it is never spent, 0 if locked.
    pub fn new(rules: &FighterRules, more_health: u32, known: &[(Attack, u32)]) -> Self {
        let FighterRules { health, attack_min, attack_max, armour, spikes, ref hurt, .. } = *rules;
        let health = health + more_health;
        let mut traits = Traits { armour, spikes, ..Traits::default() };
        if let Some(hurt) = hurt {
            traits.hurt_at = hurt.at.of(health).min(health - 1);
            (traits.hurt_power, traits.hurt_armour) = (hurt.power, hurt.armour);
        }
        let attacks = std::array::from_fn(|at| known.get(at).map(|it| it.0).unwrap_or_default());
        let fresh = Fighter::new(health, known.iter().map(|(_, uses)| *uses));
        Self { attack_min, attack_max, attacks, traits, fresh }
    }

    /// The attacks that it has in this fight.
    pub fn known(&self) -> impl Iterator<Item = (AttackIndex, &Attack)> {
        self.fresh.ready().iter().map(|&index| (index.into(), &self.attacks[usize::from(index)]))
    }

    /// Whether damage, healing and stuns are all that there is to it.
    pub fn is_plain(&self) -> bool {
        // Without `..`, so that the fast solver is never handed a new field that it would ignore.
        let Self { attack_min: _, attack_max: _, attacks: _, traits, fresh: _ } = self;
        let is_plain = |&Attack {
                            damage: _,
                            heal: _,
                            stuns: _,
                            is_limited: _,
                            extras,
                            multiples: _,
                        }: &Attack| { extras == Extras::NONE };
        *traits == Traits::default() && self.known().all(|(_, attack)| is_plain(attack))
    }

    #[inline(always)]
    pub fn is_hurt(&self, fighter: &Fighter) -> bool {
        fighter.health <= self.traits.hurt_at
    }

    #[inline(always)]
    pub fn power(&self, fighter: &Fighter, rolled: u32) -> u32 {
        rolled.saturating_add_signed(if self.is_hurt(fighter) { self.traits.hurt_power } else { 0 })
    }

    /// The least and the most that it can roll as it stands.
    pub fn powers(&self, fighter: &Fighter) -> [u32; 2] {
        [self.attack_min, self.attack_max].map(|rolled| self.power(fighter, rolled))
    }

    #[inline(always)]
    pub fn armour(&self, fighter: &Fighter) -> u32 {
        self.traits.armour + if self.is_hurt(fighter) { self.traits.hurt_armour } else { 0 }
    }

    #[inline(always)]
    pub fn stance(&self, fighter: &Fighter) -> Stance {
        let held = |attack: AttackIndex| self.attacks[attack % MOST_ATTACKS].extras.stance;
        fighter.stance().map_or(Stance::NONE, held)
    }

    /// What a thief would take: the first of the most damaging limited attacks that are ready.
    pub fn loot(&self, fighter: &Fighter) -> Option<AttackIndex> {
        let ready = fighter.ready().iter().rev().map(|&index| usize::from(index));
        ready.filter(|&index| self.attacks[index].is_limited).max_by_key(|&index| {
            self.attacks[index].damage.parts() * u64::from(self.attacks[index].extras.blows)
        })
    }
}

/// What changes about a fighter during a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub health: u32,
    /// Four bits for each attack. One that is never spent keeps a single use for ever.
    uses: u32,
    /// A bit for each attack that has a use left.
    ready: u8,
    pub stunned: bool,
    pub poison: u8,
    /// The attack whose stance it holds, from 1, or 0.
    stance: u8,
}

impl Fighter {
    pub const MOST_POISON: u8 = 99;

    /// A fighter with so many uses of each attack, in order.
    pub fn new(health: u32, uses: impl Iterator<Item = u32>) -> Self {
        let mut fighter = Self { health, uses: 0, ready: 0, stunned: false, poison: 0, stance: 0 };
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
        attacks_in(self.ready)
    }

    #[inline(always)]
    pub(super) fn ready_among(&self, set: u8) -> &'static [u8] {
        attacks_in(self.ready & set)
    }

    /// Uses an attack that is ready. Free of branches, which simulation would mispredict.
    #[inline(always)]
    pub fn spend(&mut self, attack: AttackIndex, is_limited: bool) {
        self.ready ^= u8::from(is_limited & (self.uses_left(attack) == 1)) << attack;
        self.uses -= u32::from(is_limited) << (4 * attack);
    }

    pub(super) fn lose(&mut self, attack: AttackIndex) {
        self.uses &= !(0xf << (4 * attack));
        self.ready &= !(1 << attack);
    }

    #[inline(always)]
    pub fn stance(&self) -> Option<AttackIndex> {
        usize::from(self.stance).checked_sub(1)
    }

    #[inline(always)]
    pub(super) fn set_stance(&mut self, attack: Option<AttackIndex>) {
        self.stance = attack.map_or(0, |attack| attack as u8 + 1);
    }

    /// All of it in 88 bits, for a hash.
    #[inline(always)]
    pub(super) fn packed(&self) -> (u64, u32) {
        let Self { health, uses, ready: _, stunned, poison, stance } = *self;
        let marks = u32::from_le_bytes([stunned.into(), poison, stance, 0]);
        (u64::from(health) | u64::from(uses) << 32, marks)
    }
}

/// A set of attacks as bits, as a list.
#[inline(always)]
pub(super) fn attacks_in(set: u8) -> &'static [u8] {
    let (attacks, count) = &LISTS[usize::from(set)];
    &attacks[..usize::from(*count)]
}

static LISTS: [([u8; MOST_ATTACKS], u8); 256] = {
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
