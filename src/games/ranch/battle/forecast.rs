//! What will come of a choice, found by playing the round on a copy with every roll of the dice.

use super::{Action, Attack, Battle, BattleEvent, Cause, Fixed, Side, Source, State, Who};
use crate::engine::rolls::Rolls;
use crate::games::ranch::Decimal;
use crate::games::ranch::monster::Hit;

/// What an attack does if it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// With the damage of all its blows, and of the passives that it sets off.
    pub hit: Hit,
    pub fells: bool,
}

/// How a round goes for the keeper's monster, at its worst short of the keeper's own miss.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The foe's attack and its damage, if it makes one.
    pub reply: Option<(Attack, u32)>,
    pub health_left: u32,
    /// A condition that hurts it on the way.
    pub ailment: Option<usize>,
    /// That it faints, over all the rolls.
    pub fall_chance: f64,
}

impl Battle<'_> {
    /// There is none for an attack that deals no damage.
    pub fn strike(&self, state: &State, side: Side, attack: Attack) -> Option<Strike> {
        let (mut after, target) = (*state, state.front(side.other()));
        let (mut first, mut damage): (Option<Hit>, u32) = (None, 0);
        self.take_turn(&mut after, side, Action::Attack(attack), &mut Fixed(true), &mut |event| {
            match event {
                BattleEvent::Hit { hit, .. } => {
                    (first, damage) = (Some(hit), damage.saturating_add(hit.damage))
                }
                BattleEvent::Hurt { who, cause: Cause::Passive(_), amount, .. }
                    if who == target =>
                {
                    damage = damage.saturating_add(amount);
                }
                _ => {}
            }
        });
        let plain = Hit { damage, element_multiplier: Decimal::ONE, element_effect: Decimal::ZERO };
        first.or((damage > 0).then_some(plain)).map(|hit| Strike {
            hit: Hit { damage, ..hit },
            fells: !after.is_standing(target) && damage >= state.health(target),
        })
    }

    /// The abilities and traits, of either side, that a side's action sets off if it lands.
    pub fn sets_off(&self, state: &State, side: Side, action: Action) -> Vec<(Side, Source)> {
        let mut all: Vec<(Side, Source)> = Vec::new();
        let mut note = |event| {
            if let BattleEvent::Triggered { who, source } = event
                && !all.contains(&(who.side, source))
            {
                all.push((who.side, source));
            }
        };
        match action {
            Action::Replace(slot) => self.replace(&mut { *state }, Who { side, slot }, &mut note),
            _ => self.take_turn(&mut { *state }, side, action, &mut Fixed(true), &mut note),
        }
        all
    }

    pub fn forecast(&self, state: &State, action: Action) -> Forecast {
        // A switch or a relay puts another in the way of the reply.
        let mut ahead = *state;
        self.take_turn(&mut ahead, Side::Player, action, &mut Fixed(true), &mut |_| {});
        let (mut outcomes, mut rolls): (Vec<([bool; 2], Forecast)>, Rolls) = Default::default();
        while rolls.advance() {
            let (mut after, mut outcome, mut has_missed) = (*state, Forecast::default(), false);
            let (mut who, mut was_down) = (ahead.front(Side::Player), false);
            self.exchange(&mut after, action, &mut rolls, &mut |event| match event {
                BattleEvent::Missed { by } if by.side == Side::Player => {
                    (has_missed, who) = (true, by)
                }
                BattleEvent::Hurt { who: hurt, cause: Cause::Passive(_), amount, .. }
                    if hurt == who =>
                {
                    outcome.reply.iter_mut().for_each(|(_, sum)| *sum = sum.saturating_add(amount));
                }
                BattleEvent::Used { by, attack, .. } if by.side == Side::Foe => {
                    outcome.reply = Some((attack, 0));
                }
                BattleEvent::Hit { target, hit, health_left, .. } if target == who => {
                    was_down |= health_left == 0;
                    outcome
                        .reply
                        .iter_mut()
                        .for_each(|(_, sum)| *sum = sum.saturating_add(hit.damage));
                }
                BattleEvent::Hurt { who: hurt, cause: Cause::Condition(place), .. }
                    if hurt == who =>
                {
                    outcome.ailment = Some(place);
                }
                _ => {}
            });
            outcome.health_left = after.health(who);
            outcome.fall_chance = if outcome.health_left == 0 { rolls.likelihood() } else { 0.0 };
            // Being felled is the worse outcome, even if it revives with more than it had.
            let stayed_up = !was_down && outcome.health_left > 0;
            outcomes.push(([has_missed, stayed_up], outcome));
        }
        let is_doomed = outcomes.iter().all(|(_, outcome)| outcome.health_left == 0);
        let falls = outcomes.iter().map(|(_, outcome)| outcome.fall_chance);
        let fall_chance = if is_doomed { 1.0 } else { falls.sum() };
        let damage = |outcome: &Forecast| outcome.reply.map(|(_, damage)| damage);
        let worst = outcomes.iter().min_by_key(|(luck, outcome)| {
            (*luck, outcome.health_left, std::cmp::Reverse(damage(outcome)))
        });
        let ([has_missed, _], worst) = worst.copied().unwrap_or_default();
        // A blow can set off more healing than it does harm, and is still to be warned of.
        let alike = outcomes.iter().filter(|([missed, _], _)| *missed == has_missed);
        let hardest = alike.map(|(_, outcome)| outcome).chain([&worst]).max_by_key(|it| damage(it));
        Forecast { fall_chance, reply: hardest.and_then(|it| it.reply), ..worst }
    }
}
