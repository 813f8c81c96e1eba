//! One side's turn.

use super::{Action, Attack, Battle, BattleEvent, Cause, Conditions, Obstacle, Side, State, Who};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::games::ranch::monster::Weighed;
use crate::games::ranch::rules::Effect;

/// A turn while it is being played.
struct Resolver<'a, D, E> {
    battle: &'a Battle<'a>,
    state: &'a mut State,
    dice: &'a mut D,
    events: &'a mut E,
    /// The damage dealt so far, which drain and recoil are shares of.
    dealt: u32,
    /// By side, a bit for each condition given in this turn. They do not count it.
    fresh: [u16; 2],
}

impl Battle<'_> {
    /// Plays the turn of a side whose monster is standing. An attack that something has come in the
    /// way of since it was chosen becomes what [`Self::fallback`] says.
    pub fn take_turn(
        &self,
        state: &mut State,
        side: Side,
        action: Action,
        dice: &mut impl Dice,
        events: &mut impl FnMut(BattleEvent),
    ) {
        self.take_possible_turn(state, side, self.fallback(state, side, action), dice, events);
    }

    /// The same, for an action that nothing stands in the way of.
    #[inline]
    pub(super) fn take_possible_turn(
        &self,
        state: &mut State,
        side: Side,
        action: Action,
        dice: &mut impl Dice,
        events: &mut impl FnMut(BattleEvent),
    ) {
        let who = state.front(side);
        let mut turn = Resolver { battle: self, state, dice, events, dealt: 0, fresh: [0; 2] };
        match action {
            Action::Attack(attack) => turn.attack(who, attack),
            Action::Switch(slot) => turn.state.send_in(Who { side, slot }, turn.events),
            Action::Give { item, slot } => turn.give(Who { side, slot }, item),
            Action::Wait => {
                let is_stunned = turn.state[side].conditions.any(self.rules, |one| one.stuns);
                (turn.events)(BattleEvent::Waited { who, is_stunned });
            }
            // The round sees to what comes of these.
            Action::Throw(_) | Action::Run | Action::Replace(_) => {}
        }
        if turn.state.teams.iter().any(|team| team.conditions != Conditions::default()) {
            turn.end(side);
        }
    }

    /// The action itself, or what is left of it: a basic attack of the same kind, or nothing.
    #[inline]
    pub fn fallback(&self, state: &State, side: Side, action: Action) -> Action {
        let Action::Attack(attack) = action else { return action };
        match self.obstacle(state, side, attack) {
            None => action,
            Some(Obstacle::Stunned) => Action::Wait,
            Some(_) => Action::Attack(Attack::Basic(attack.kind(self.rules))),
        }
    }

    /// An item's effects. With no foe, only those that last.
    pub(super) fn item_effects(&self, item: usize) -> impl Iterator<Item = &Effect> {
        let has_foes = !self.team(Side::Foe).is_empty();
        self.rules.items[item]
            .effects
            .iter()
            .filter(move |effect| has_foes || effect.nature().lasts)
    }
}

impl State {
    /// Changes the monster in front. The one that leaves sheds its conditions.
    pub(super) fn send_in(&mut self, who: Who, events: &mut impl FnMut(BattleEvent)) {
        (self[who.side].front, self[who.side].conditions) = (who.slot as u8, Conditions::default());
        events(BattleEvent::SentIn { who });
    }
}

impl<D: Dice, E: FnMut(BattleEvent)> Resolver<'_, D, E> {
    fn happens(&mut self, chance: Chance) -> bool {
        chance == Chance::ALWAYS || self.dice.chance(chance)
    }

    fn attack(&mut self, by: Who, attack: Attack) {
        let aimed = self.battle.aimed(self.state, by.side, attack);
        self.state[by.side].mp[by.slot] -= aimed.cost;
        (self.events)(BattleEvent::Used { by, attack, mp_left: self.state.mp(by) });
        if !self.happens(aimed.accuracy) {
            return (self.events)(BattleEvent::Missed { by });
        }
        for (effect, blow) in attack.effects(self.battle.rules).iter().zip(&aimed.blows) {
            self.apply(by, attack, effect, blow.as_ref());
        }
    }

    fn give(&mut self, who: Who, item: usize) {
        let (battle, basic) = (self.battle, self.battle[who].steady_attack);
        (self.events)(BattleEvent::Given { who, item });
        for effect in battle.item_effects(item) {
            self.apply(
                who,
                basic,
                effect,
                battle.weigh(self.state, who.side, basic, effect).as_ref(),
            );
        }
    }

    #[inline]
    fn apply(&mut self, who: Who, attack: Attack, effect: &Effect, blow: Option<&[Weighed; 2]>) {
        let (battle, foe) = (self.battle, self.state.front(who.side.other()));
        let rules = battle.rules;
        match *effect {
            Effect::Drain { share } => self.heal(who, Cause::Effect, share.some_of(self.dealt)),
            Effect::Recoil { share } => self.graze(who, Cause::Effect, share.some_of(self.dealt)),
            _ if !battle.would_act(self.state, who, effect) => {}
            Effect::Damage { .. } => {
                blow.into_iter().for_each(|blow| self.hit(who, attack, effect, blow))
            }
            Effect::Heal { share } | Effect::Revive { share } => {
                self.heal(who, Cause::Effect, share.some_of(battle[who].build.max_health));
            }
            Effect::Restore { share } => {
                self.change_mp(who, share.some_of(battle[who].max_mp).into());
            }
            Effect::Sap { share } => {
                let taken = share.some_of(battle[foe].max_mp).min(self.state.mp(foe));
                self.change_mp(foe, -i64::from(taken));
                self.change_mp(who, taken.into());
            }
            Effect::Inflict { ref condition, turns, chance } => {
                let condition = rules.condition(condition);
                if self.happens(chance) {
                    self.afflict(foe, condition, turns);
                } else {
                    (self.events)(BattleEvent::Resisted { who: foe, condition });
                }
            }
            Effect::Gain { ref condition, turns } => {
                self.afflict(who, rules.condition(condition), turns);
            }
            Effect::Cure {} => self.clear(who, false),
            Effect::Dispel {} => self.clear(foe, true),
            Effect::Catch { .. } => {}
        }
    }

    #[inline]
    fn hit(&mut self, by: Who, attack: Attack, effect: &Effect, blow: &[Weighed; 2]) {
        let hit = self.battle.land(
            self.state,
            by.side,
            effect,
            blow,
            self.battle.blow_factor(self.state, by.side),
        );
        let target = self.state.front(by.side.other());
        let taken = hit.damage.min(self.state.health(target));
        self.state[target.side].health[target.slot] -= taken;
        self.dealt += taken;
        let health_left = self.state.health(target);
        (self.events)(BattleEvent::Hit { by, target, attack, hit, health_left });
        for (place, condition) in self.state[target.side].conditions.each(self.battle.rules) {
            self.graze(by, Cause::Condition(place), condition.reflects.some_of(taken));
        }
        self.notice_fall(target);
    }

    /// Damage that leaves at least 1 health.
    fn graze(&mut self, who: Who, cause: Cause, amount: u32) {
        self.hurt(who, cause, amount.min(self.state.health(who).saturating_sub(1)));
    }

    fn hurt(&mut self, who: Who, cause: Cause, amount: u32) {
        let amount = amount.min(self.state.health(who));
        if amount > 0 {
            self.state[who.side].health[who.slot] -= amount;
            let health_left = self.state.health(who);
            (self.events)(BattleEvent::Hurt { who, cause, amount, health_left });
            self.notice_fall(who);
        }
    }

    fn notice_fall(&mut self, who: Who) {
        if !self.state.is_standing(who) {
            self.state[who.side].conditions = Conditions::default();
            (self.events)(BattleEvent::Fainted { who });
        }
    }

    fn heal(&mut self, who: Who, cause: Cause, amount: u32) {
        let health = &mut self.state[who.side].health[who.slot];
        let amount = amount.min(self.battle[who].build.max_health - *health);
        if amount > 0 {
            *health += amount;
            (self.events)(BattleEvent::Healed { who, cause, amount, health_left: *health });
        }
    }

    fn change_mp(&mut self, who: Who, change: i64) {
        let mp = &mut self.state[who.side].mp[who.slot];
        let before = i64::from(*mp);
        let after = (before + change).clamp(0, self.battle[who].max_mp.into());
        *mp = after as u32;
        if after != before {
            (self.events)(BattleEvent::MpChanged { who, change: after - before, mp_left: *mp });
        }
    }

    fn afflict(&mut self, who: Who, condition: usize, turns: u8) {
        self.state.afflict(who.side, condition, turns, self.battle.rules);
        self.fresh[who.side as usize] |= 1 << condition;
        (self.events)(BattleEvent::Afflicted { who, condition, turns });
    }

    fn clear(&mut self, who: Who, good: bool) {
        for (place, condition) in self.state[who.side].conditions.each(self.battle.rules) {
            if condition.good == good {
                self.state[who.side].conditions.set(place, 0);
                (self.events)(BattleEvent::Recovered { who, condition: place });
            }
        }
    }

    /// Runs and counts down each condition for which this turn counts.
    fn end(&mut self, side: Side) {
        for who in [side, side.other()].map(|side| self.state.front(side)) {
            for (place, condition) in self.state[who.side].conditions.each(self.battle.rules) {
                let counts = condition.is_passive() == (who.side != side);
                let is_fresh = self.fresh[who.side as usize] >> place & 1 == 1;
                if !counts || is_fresh || self.state.winner().is_some() {
                    continue;
                }
                let (cause, full) = (Cause::Condition(place), self.battle[who].build.max_health);
                self.heal(who, cause, condition.heals.some_of(full));
                self.hurt(who, cause, condition.hurts.some_of(full));
                if !self.state.is_standing(who) {
                    break;
                }
                let conditions = &mut self.state[who.side].conditions;
                conditions.set(place, conditions.turns(place) - 1);
                if conditions.turns(place) == 0 {
                    (self.events)(BattleEvent::Recovered { who, condition: place });
                }
            }
        }
    }
}
