//! What an attack would do. Menus, planners and the turn itself all ask here.

use super::{Action, Attack, Fight, FightEvent, Fixed, Side, Who};
use crate::engine::chance::Chance;
use crate::games::ranch::damage::{Blow, Damage};
use crate::games::ranch::decimal::Decimal;
use crate::games::ranch::rules::{Effect, RanchRules, When};

static BASIC: [Effect; 1] =
    [Effect::Damage { power: Decimal::ONE, when: None, boost: Decimal::ONE }];

/// Why an attack cannot be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Stunned,
    Silenced,
    /// It holds the move's cost.
    ShortOfMp(u32),
    WouldDoNothing,
}

/// What an attack does if it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    pub damage: u32,
    pub element_multiplier: f64,
    pub fells: bool,
}

impl Attack {
    pub fn effects(self, rules: &RanchRules) -> &[Effect] {
        match self {
            Self::Basic(_) => &BASIC,
            Self::Move(index) => &rules.moves[index].effects,
        }
    }

    pub fn cost(self, rules: &RanchRules) -> u32 {
        if let Self::Move(index) = self { rules.moves[index].mp } else { 0 }
    }

    pub fn accuracy(self, rules: &RanchRules) -> Chance {
        if let Self::Move(index) = self { rules.moves[index].accuracy } else { Chance::ALWAYS }
    }
}

impl Fight {
    pub fn obstacle(&self, side: Side, attack: Attack, rules: &RanchRules) -> Option<Obstacle> {
        let (who, user) = (self.front(side), self.active(side));
        if user.is_under(rules, |condition| condition.stuns) {
            Some(Obstacle::Stunned)
        } else if matches!(attack, Attack::Basic(_)) {
            None
        } else if user.is_under(rules, |condition| condition.silences) {
            Some(Obstacle::Silenced)
        } else if user.mp < attack.cost(rules) {
            Some(Obstacle::ShortOfMp(attack.cost(rules)))
        } else {
            let acts =
                attack.effects(rules).iter().any(|effect| self.would_act(who, effect, rules));
            (!acts).then_some(Obstacle::WouldDoNothing)
        }
    }

    /// The attacks that this side can use now. There are none only if it is stunned.
    pub fn usable(&self, side: Side, rules: &RanchRules) -> impl Iterator<Item = Attack> {
        let attacks = self.active(side).attacks();
        attacks.filter(move |&attack| self.obstacle(side, attack, rules).is_none())
    }

    /// Whether an effect would do its user any good now.
    pub fn would_act(&self, who: Who, effect: &Effect, rules: &RanchRules) -> bool {
        let (user, foe) = (&self[who], self.active(who.side.other()));
        let is_in_front = who == self.front(who.side);
        match effect {
            Effect::Revive { .. } => !user.is_standing(),
            _ if !user.is_standing() => false,
            Effect::Heal { .. } => user.health < user.max_health,
            Effect::Restore { .. } => user.mp < user.max_mp,
            _ if !is_in_front => false,
            Effect::Cure {} => user.is_under(rules, |condition| !condition.good),
            Effect::Gain { condition, turns } => {
                user.would_take(rules.condition(condition), *turns, rules)
            }
            _ if !foe.is_standing() => false,
            Effect::Damage { .. } => true,
            Effect::Sap { .. } => foe.mp > 0,
            Effect::Dispel {} => foe.is_under(rules, |condition| condition.good),
            Effect::Inflict { condition, turns, .. } => {
                foe.would_take(rules.condition(condition), *turns, rules)
            }
            Effect::Drain { .. } | Effect::Recoil { .. } | Effect::Catch { .. } => false,
        }
    }

    /// The damage of one effect of an attack, if it is a blow.
    pub(super) fn blow(
        &self,
        side: Side,
        attack: Attack,
        effect: &Effect,
        rules: &RanchRules,
    ) -> Option<Damage> {
        let Effect::Damage { power, when, boost } = *effect else { return None };
        let (user, foe) = (self.active(side), self.active(side.other()));
        let is_boosted = when.is_some_and(|when| self.holds(when, side, rules));
        let learned =
            if let Attack::Move(index) = attack { Some(&rules.moves[index]) } else { None };
        let blow = Blow {
            element: learned.and_then(|learned| learned.element).unwrap_or(user.element),
            power: if is_boosted { power.times(boost) } else { power },
            learned: learned.map(|learned| learned.kind),
        };
        Some(Damage::new(rules, user, foe, blow))
    }

    /// Whether the condition of a side's boost is met.
    pub fn holds(&self, when: When, side: Side, rules: &RanchRules) -> bool {
        let (user, foe) = (self.active(side), self.active(side.other()));
        match when {
            When::FoeUnhurt => foe.health == foe.max_health,
            When::FoeBelowHalf => foe.health * 2 < foe.max_health,
            When::FoeAfflicted => foe.is_under(rules, |condition| !condition.good),
            When::UserBelowHalf => user.health * 2 < user.max_health,
        }
    }

    /// Plays the attack on a copy of the fight. There is no forecast for one that deals no damage.
    pub fn forecast(&self, side: Side, attack: Attack, rules: &RanchRules) -> Option<Forecast> {
        let (mut copy, mut forecast): (Self, Option<Forecast>) = (*self, None);
        copy.act(side, Action::Attack(attack), rules, &mut Fixed(true), &mut |event| {
            if let FightEvent::Hit { damage, health_left, .. } = event {
                forecast = Some(Forecast {
                    damage: damage.total().saturating_add(forecast.map_or(0, |sum| sum.damage)),
                    element_multiplier: damage.element_multiplier(),
                    fells: health_left == 0,
                });
            }
        });
        forecast
    }

    /// The damage of an attack's blows as things stand: a planner's quick guess.
    pub fn rough_damage(&self, side: Side, attack: Attack, rules: &RanchRules) -> u32 {
        let effects = attack.effects(rules).iter();
        let blows = effects.filter_map(|effect| self.blow(side, attack, effect, rules));
        blows.fold(0, |sum: u32, damage| sum.saturating_add(damage.total()))
    }
}
