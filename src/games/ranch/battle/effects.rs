//! What each effect does, and when it would do anything.

use super::turn::Resolver;
use super::{Attack, Battle, BattleEvent, Cause, Listener, Side, State, Who};
use crate::games::ranch::monster::Weighed;
use crate::games::ranch::rules::{Effect, MOST_COUNT, Trigger};

impl Battle<'_> {
    /// Whether an effect would do its user any good now.
    #[inline]
    pub fn would_act(&self, state: &State, who: Who, effect: &Effect) -> bool {
        let (rules, foe) = (self.rules, state.front(who.side.other()));
        // One that has just fainted is still in front for its parting effects.
        let (is_up, is_in_front) = (state.is_standing(who), who == state.front(who.side));
        let can_reach = is_in_front && state.is_standing(foe);
        let bears = |side: Side, good: bool| state[side].conditions.any(rules, |c| c.good == good);
        let has_reserves = || is_in_front && state.reserves(who.side).next().is_some();
        match effect {
            Effect::Damage { .. } => can_reach,
            Effect::Revive { .. } => !is_up,
            Effect::Heal { .. } => is_up && self.is_hurt(state, who),
            Effect::Tend { .. } => self.teammates(state, who).any(|mate| self.is_hurt(state, mate)),
            Effect::Restore { .. } => is_up && state.mp(who) < self[who].max_mp,
            Effect::Cure {} => is_in_front && bears(who.side, false),
            Effect::Shift {} => can_reach && bears(who.side, false),
            Effect::Gain { condition, turns } => {
                is_in_front && state.would_take(who.side, self.condition(condition), *turns)
            }
            Effect::Sap { .. } => can_reach && state.mp(foe) > 0,
            Effect::Dispel {} | Effect::Steal {} => can_reach && bears(foe.side, true),
            Effect::Inflict { condition, turns, .. } => {
                can_reach && state.would_take(foe.side, self.condition(condition), *turns)
            }
            Effect::Add { .. } | Effect::Remove { .. } => {
                self.recount(state, who, effect).is_some()
            }
            Effect::Relay {} => has_reserves() && !self.is_held(state, who.side),
            Effect::Pass {} => has_reserves() && bears(who.side, true),
            Effect::Drain { .. }
            | Effect::Recoil { .. }
            | Effect::Toll { .. }
            | Effect::Spend { .. }
            | Effect::Catch { .. } => false,
        }
    }

    /// The side and the place of the counter that an effect would change, and its count then.
    #[inline(never)]
    fn recount(&self, state: &State, who: Who, effect: &Effect) -> Option<(Side, usize, u8)> {
        let (id, whose, added, removed) = match *effect {
            Effect::Add { ref counter, count, whose } => (counter, whose, count, 0),
            Effect::Remove { ref counter, count, whose } => {
                (counter, whose, 0, count.unwrap_or(MOST_COUNT))
            }
            _ => return None,
        };
        let (side, place) = self.counter(who.side, id, whose);
        let (counter, before) = (&self.rules.counters[place], state[side].counts.get(place));
        let after = (before + added).min(counter.most).saturating_sub(removed);
        let is_kept = state.is_standing(state.front(side))
            || counter.shared && state.reserves(side).next().is_some();
        (who == state.front(who.side) && is_kept && after != before).then_some((side, place, after))
    }

    /// Whether a condition keeps a side's monster from being called back.
    #[inline]
    pub fn is_held(&self, state: &State, side: Side) -> bool {
        state[side].conditions.any(self.rules, |condition| condition.holds)
    }

    pub(super) fn is_hurt(&self, state: &State, who: Who) -> bool {
        state.health(who) < self[who].build.max_health
    }

    /// The others of its side that are standing, from the next in the team round to the last.
    pub(super) fn teammates(&self, state: &State, who: Who) -> impl Iterator<Item = Who> + use<> {
        let (size, health) = (self.team(who.side).len(), state[who.side].health);
        let others = (1..size).map(move |ahead| Who { slot: (who.slot + ahead) % size, ..who });
        others.filter(move |other| health[other.slot] > 0)
    }
}

impl<L: Listener> Resolver<'_, L> {
    /// [`Battle::would_act`], but for a condition that this turn is about to count down.
    #[inline]
    pub(super) fn would_act(&self, who: Who, effect: &Effect) -> bool {
        let (bearer, condition, turns) = match effect {
            Effect::Gain { condition, turns } => (who.side, condition, turns),
            Effect::Inflict { condition, turns, .. } => (who.side.other(), condition, turns),
            _ => return self.battle.would_act(self.state, who, effect),
        };
        who == self.state.front(who.side)
            && (bearer == who.side || self.state.is_standing(self.state.front(bearer)))
            && self.would_take(bearer, self.battle.condition(condition), *turns)
    }

    fn would_take(&self, bearer: Side, condition: usize, turns: u8) -> bool {
        let rules = self.battle.rules;
        let will_lose_a_turn = rules.campaign.full_renewal
            && self.counts_for(bearer, &rules.conditions[condition])
            && self.fresh[bearer as usize] >> condition & 1 == 0;
        self.state.would_take(bearer, condition, turns + u8::from(will_lose_a_turn))
    }

    #[inline]
    pub(super) fn apply(
        &mut self,
        who: Who,
        attack: Attack,
        effect: &Effect,
        blow: Option<&[Weighed; 2]>,
    ) {
        let (battle, foe) = (self.battle, self.state.front(who.side.other()));
        let (rules, full) = (battle.rules, |who: Who| battle[who].build.max_health);
        match *effect {
            Effect::Drain { .. } if !self.state.is_standing(who) => {}
            Effect::Drain { share } => self.heal(who, Cause::Effect, share.some_of(self.dealt)),
            Effect::Recoil { share } => self.graze(who, Cause::Effect, share.some_of(self.dealt)),
            Effect::Toll { share } => self.graze(who, Cause::Effect, share.some_of(full(who))),
            Effect::Spend { ref condition } => {
                let place = battle.condition(condition);
                let side = if rules.conditions[place].good { who.side } else { foe.side };
                self.end_condition(self.state.front(side), place);
            }
            _ if !self.would_act(who, effect) => {}
            Effect::Damage { .. } => {
                blow.into_iter().for_each(|blow| self.hit(who, attack, effect, blow))
            }
            Effect::Heal { share } | Effect::Revive { share } => {
                self.heal(who, Cause::Effect, share.some_of(full(who)));
            }
            Effect::Tend { share } => {
                for mate in battle.teammates(self.state, who) {
                    self.heal(mate, Cause::Effect, share.some_of(full(mate)));
                }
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
                let condition = battle.condition(condition);
                if self.happens(chance) {
                    self.afflict(foe, condition, turns);
                } else {
                    self.events.hear(BattleEvent::Resisted { who: foe, condition });
                }
            }
            Effect::Gain { ref condition, turns } => {
                self.afflict(who, battle.condition(condition), turns);
            }
            Effect::Cure {} => self.clear(who, false, None),
            Effect::Dispel {} => self.clear(foe, true, None),
            Effect::Shift {} => self.clear(who, false, Some(foe)),
            Effect::Steal {} => self.clear(foe, true, Some(who)),
            Effect::Pass {} => {
                let borne = self.state[who.side].conditions;
                for (place, _) in borne.each(rules).filter(|(_, condition)| condition.good) {
                    self.bequests[who.side as usize].raise(place, borne.turns(place));
                }
            }
            Effect::Add { .. } | Effect::Remove { .. } => {
                if let Some((side, counter, count)) = battle.recount(self.state, who, effect) {
                    let change = count as i8 - self.state[side].counts.get(counter) as i8;
                    self.state[side].counts.set(counter, count);
                    let who = self.state.front(side);
                    self.events.hear(BattleEvent::Counted { who, counter, change, count });
                }
            }
            Effect::Relay {} => self.is_relaying = true,
            Effect::Catch { .. } => {}
        }
    }

    #[inline]
    fn hit(&mut self, by: Who, attack: Attack, effect: &Effect, blow: &[Weighed; 2]) {
        let factor = self.battle.blow_factor(self.state, by.side);
        let hit = self.battle.land(self.state, by.side, effect, blow, factor);
        let target = self.state.front(by.side.other());
        let taken = hit.damage.min(self.state.health(target));
        self.state[target.side].health[target.slot] -= taken;
        self.dealt += taken;
        let health_left = self.state.health(target);
        self.events.hear(BattleEvent::Hit { by, target, attack, hit, health_left });
        for (place, condition) in self.state[target.side].conditions.each(self.battle.rules) {
            self.graze(by, Cause::Condition(place), condition.reflects.some_of(taken));
        }
        self.notice_fall(target);
    }

    /// Damage that leaves at least 1 health.
    pub(super) fn graze(&mut self, who: Who, cause: Cause, amount: u32) {
        self.hurt(who, cause, amount.min(self.state.health(who).saturating_sub(1)));
    }

    pub(super) fn hurt(&mut self, who: Who, cause: Cause, amount: u32) {
        let amount = amount.min(self.state.health(who));
        if amount > 0 {
            self.state[who.side].health[who.slot] -= amount;
            let health_left = self.state.health(who);
            self.events.hear(BattleEvent::Hurt { who, cause, amount, health_left });
            self.notice_fall(who);
        }
    }

    /// What a fallen monster leaves to its successor waits in the place of its conditions.
    #[inline]
    fn notice_fall(&mut self, who: Who) {
        if self.state.is_standing(who) {
            return;
        }
        self.trigger(who, Trigger::Faint);
        let bequest = std::mem::take(&mut self.bequests[who.side as usize]);
        if !self.state.is_standing(who) {
            self.state[who.side].conditions = bequest;
            self.state.shed(who.side, self.battle.rules);
            self.events.hear(BattleEvent::Fainted { who });
        }
    }

    pub(super) fn heal(&mut self, who: Who, cause: Cause, amount: u32) {
        let health = &mut self.state[who.side].health[who.slot];
        let amount = amount.min(self.battle[who].build.max_health - *health);
        if amount > 0 {
            *health += amount;
            self.events.hear(BattleEvent::Healed { who, cause, amount, health_left: *health });
        }
    }

    fn change_mp(&mut self, who: Who, change: i64) {
        let mp = &mut self.state[who.side].mp[who.slot];
        let before = i64::from(*mp);
        let after = (before + change).clamp(0, self.battle[who].max_mp.into());
        *mp = after as u32;
        if after != before {
            self.events.hear(BattleEvent::MpChanged { who, change: after - before, mp_left: *mp });
        }
    }

    pub(super) fn afflict(&mut self, who: Who, condition: usize, turns: u8) {
        let (rules, side, bit) = (self.battle.rules, who.side as usize, 1 << condition);
        if self.state[who.side].conditions.turns(condition) == 0 {
            self.renewed[side] &= !bit;
        } else if rules.campaign.full_renewal {
            self.renewed[side] |= bit & !self.fresh[side];
        }
        self.state.afflict(who.side, condition, turns, rules);
        self.fresh[side] |= bit;
        self.events.hear(BattleEvent::Afflicted { who, condition, turns });
    }

    fn end_condition(&mut self, who: Who, condition: usize) {
        if self.state.is_standing(who) && self.state[who.side].conditions.turns(condition) > 0 {
            self.state[who.side].conditions.set(condition, 0);
            self.recover(who, condition);
        }
    }

    #[inline]
    pub(super) fn recover(&mut self, who: Who, condition: usize) {
        self.ended[who.side as usize] |= 1 << condition;
        self.events.hear(BattleEvent::Recovered { who, condition });
    }

    /// Ends a monster's good or bad conditions, and hands them to `heir` if there is one.
    fn clear(&mut self, who: Who, good: bool, heir: Option<Who>) {
        let borne = self.state[who.side].conditions;
        for (place, _) in borne.each(self.battle.rules).filter(|(_, it)| it.good == good) {
            self.end_condition(who, place);
            let takes = |heir: &Who| self.would_take(heir.side, place, borne.turns(place));
            if let Some(heir) = heir.filter(takes) {
                self.afflict(heir, place, borne.turns(place));
            }
        }
    }
}
