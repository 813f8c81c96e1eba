//! One side's action.
//!
//! `EXTRAS` is false for a duel that has none, so that it is simulated without a test for each.

use super::attack::{Attack, AttackIndex, Stance};
use super::fight::{Duel, DuelEvent, Harm, Side, State};
use super::fighter::{Build, Fighter};
use super::fighter_rules::MOST_ATTACKS;
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::dice::{Dice, between};

/// An attack on its way, with all that decides its damage but the roll.
#[derive(Clone, Copy)]
pub struct Swing {
    /// Each blow's multiple of the power.
    multiple: Decimal,
    blows: u32,
    armour: u32,
    guard: Decimal,
}

impl Swing {
    #[inline(always)]
    pub fn new(attack: &Attack, boost: Decimal, (build, target): (&Build, &Fighter)) -> Self {
        let (armour, guard) = match attack.extras.pierces {
            true => (0, Decimal::ZERO),
            false => (build.armour(target), build.stance(target).guard),
        };
        Self { multiple: attack.damage.times(boost), blows: attack.extras.blows, armour, guard }
    }

    /// Whether a guard stops the attack's stun, poison or theft.
    #[inline(always)]
    pub fn keeps_off(&self, attack: &Attack) -> bool {
        attack.is_aimed() && self.guard > Decimal::ZERO
    }

    /// Whether it stops its healing too.
    #[inline(always)]
    pub fn denies(&self, attack: &Attack) -> bool {
        self.keeps_off(attack) && attack.hits()
    }

    #[inline(always)]
    fn past_armour(&self, power: u32) -> u32 {
        let blow = self.multiple.some_of(power);
        blow.saturating_sub(self.armour).max(blow.min(1))
    }

    #[inline(always)]
    pub fn damage(&self, power: u32) -> u32 {
        let let_through = Decimal(Decimal::ONE.0 - self.guard.0);
        let_through.some_of(self.past_armour(power)).saturating_mul(self.blows)
    }
}

/// Rolls only where there is a doubt, so that a duel without extras rolls as it always has.
#[inline(always)]
fn happens(chance: Chance, dice: &mut impl Dice) -> bool {
    chance == Chance::ALWAYS || (chance != Chance::NEVER && dice.chance(chance))
}

#[inline(always)]
pub(super) fn any_of(attacks: &[u8], dice: &mut impl Dice) -> u8 {
    attacks[dice.below(attacks.len() as u32) as usize]
}

#[inline(always)]
fn harm(
    (who, fighter): (Side, &mut Fighter),
    cause: Harm,
    damage: u32,
    events: &mut impl FnMut(DuelEvent),
) {
    if damage > 0 && fighter.health > 0 {
        fighter.health = fighter.health.saturating_sub(damage);
        events(DuelEvent::Harmed { who, cause, damage, health_left: fighter.health });
    }
}

impl Duel {
    /// One side's action, and the damage that its attack dealt.
    #[inline(always)]
    pub(super) fn act<const EXTRAS: bool>(
        &self,
        by: Side,
        state: &mut State,
        chosen: AttackIndex,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> u32 {
        let [player, monster] = &mut state.fighters;
        let (user, target) = if by == Side::Player { (player, monster) } else { (monster, player) };
        let stance = if EXTRAS { self.build(by).stance(user) } else { Stance::NONE };
        if EXTRAS {
            user.set_stance(None);
        }
        let index: Option<AttackIndex> = match by {
            _ if std::mem::take(&mut user.stunned) => None,
            Side::Player => Some(chosen),
            Side::Monster if EXTRAS && self.pattern.is_some() => Some(state.intent.attack.into()),
            Side::Monster => Some(any_of(user.ready(), dice).into()),
        };
        // A thief that goes first may have taken what was chosen.
        let dealt = match index.filter(|&index| !EXTRAS || user.uses_left(index) > 0) {
            Some(index) => {
                self.attack::<EXTRAS>(by, [user, target], index, stance.boost, dice, events)
            }
            None => {
                events(DuelEvent::LostAction { by });
                0
            }
        };
        if EXTRAS && user.poison > 0 && target.health > 0 {
            let bite = user.poison.into();
            user.poison -= 1;
            harm((by, user), Harm::Poison, bite, events);
        }
        dealt
    }

    #[inline(always)]
    fn attack<const EXTRAS: bool>(
        &self,
        by: Side,
        [user, target]: [&mut Fighter; 2],
        index: AttackIndex,
        boost: Decimal,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) -> u32 {
        let (build, foe) = (self.build(by), self.build(by.other()));
        let attack = &build.attacks[index % MOST_ATTACKS];
        let extras = &attack.extras;
        user.spend(index, attack.is_limited);
        events(DuelEvent::Used { by, attack: index });
        if EXTRAS && attack.has_stance() {
            user.set_stance(Some(index));
        }
        if EXTRAS && extras.cures && std::mem::take(&mut user.poison) > 0 {
            events(DuelEvent::Cured { who: by });
        }
        if EXTRAS && attack.is_aimed() && !happens(extras.hit_chance, dice) {
            events(DuelEvent::Missed { by, attack: index });
            return 0;
        }
        let power = match EXTRAS {
            true if !attack.hits() && !attack.heals() => 0,
            true => build.power(user, between(dice, build.attack_min, build.attack_max)),
            false => between(dice, build.attack_min, build.attack_max),
        };
        let mut swing = Swing::new(attack, boost, (foe, target));
        if EXTRAS && attack.hits() && happens(extras.crit_chance, dice) {
            swing.multiple = swing.multiple.times(extras.crit_damage);
            events(DuelEvent::Critical { by });
        }
        let damage = if EXTRAS { swing.damage(power) } else { attack.damage(power) };
        let is_guarded = EXTRAS && swing.keeps_off(attack);
        let is_denied = EXTRAS && swing.denies(attack);
        let before = user.health;
        target.health = target.health.saturating_sub(damage);
        user.health =
            (before + attack.heal(if is_denied { 0 } else { power })).min(build.fresh.health);
        let stings = (target.health > 0) & !is_guarded;
        target.stunned = attack.stuns & stings;

        if attack.hits() {
            events(DuelEvent::Hit { by, attack: index, damage, health_left: target.health });
        }
        if attack.heals() && !is_denied {
            let amount = user.health - before;
            events(DuelEvent::Healed { by, amount, health_left: user.health });
        }
        if target.stunned {
            events(DuelEvent::Stunned { who: by.other() });
        }
        if !EXTRAS || target.health == 0 {
            return damage;
        }
        if stings {
            self.sting(by, attack, target, events);
        } else if attack.has_sting() || attack.heals() && is_denied {
            events(DuelEvent::KeptOff { by: by.other() });
        }
        if attack.hits() {
            let unguarded = swing.past_armour(power).saturating_mul(extras.blows);
            harm((by, user), Harm::Counter, foe.stance(target).counter.of(unguarded), events);
            harm((by, user), Harm::Spikes, foe.traits.spikes * extras.blows, events);
        }
        damage
    }

    #[inline(always)]
    fn sting(
        &self,
        by: Side,
        attack: &Attack,
        target: &mut Fighter,
        events: &mut impl FnMut(DuelEvent),
    ) {
        if attack.extras.poison > 0 {
            target.poison = (target.poison + attack.extras.poison).min(Fighter::MOST_POISON);
            events(DuelEvent::Poisoned { who: by.other(), poison: target.poison });
        }
        if attack.extras.steals
            && let Some(loot) = self.build(by.other()).loot(target)
        {
            target.lose(loot);
            events(DuelEvent::Stole { by, attack: loot });
        }
    }
}
