//! What will come of a choice, found by playing the round on a copy with every roll of the dice.

use super::{Action, Attack, Battle, BattleEvent, Cause, Fixed, Side, State};
use crate::engine::rolls::Rolls;
use crate::games::ranch::monster::Hit;

/// What an attack does if it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// With the damage of all its blows.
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
        let mut strike: Option<Strike> = None;
        self.take_turn(
            &mut { *state },
            side,
            Action::Attack(attack),
            &mut Fixed(true),
            &mut |event| {
                if let BattleEvent::Hit { hit, health_left, .. } = event {
                    let damage = hit.damage.saturating_add(strike.map_or(0, |sum| sum.hit.damage));
                    strike = Some(Strike { hit: Hit { damage, ..hit }, fells: health_left == 0 });
                }
            },
        );
        strike
    }

    pub fn forecast(&self, state: &State, action: Action) -> Forecast {
        let mut who = state.front(Side::Player);
        if let Action::Switch(slot) = action {
            who.slot = slot;
        }
        let (mut outcomes, mut rolls): (Vec<(bool, Forecast)>, Rolls) = Default::default();
        while rolls.advance() {
            let (mut after, mut outcome, mut has_missed) = (*state, Forecast::default(), false);
            self.exchange(&mut after, action, &mut rolls, &mut |event| match event {
                BattleEvent::Missed { by } => has_missed |= by.side == Side::Player,
                BattleEvent::Used { by, attack, .. } if by.side == Side::Foe => {
                    outcome.reply = Some((attack, 0));
                }
                BattleEvent::Hit { target, hit, .. } if target == who => {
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
            outcomes.push((has_missed, outcome));
        }
        let is_doomed = outcomes.iter().all(|(_, outcome)| outcome.health_left == 0);
        let falls = outcomes.iter().map(|(_, outcome)| outcome.fall_chance);
        let fall_chance = if is_doomed { 1.0 } else { falls.sum() };
        let worst = outcomes.into_iter().min_by_key(|(has_missed, outcome)| {
            (
                *has_missed,
                outcome.health_left,
                std::cmp::Reverse(outcome.reply.map(|(_, damage)| damage)),
            )
        });
        Forecast { fall_chance, ..worst.unwrap_or_default().1 }
    }
}
