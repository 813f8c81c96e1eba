//! One side's turn.

use super::{
    Action, Attack, Battle, BattleEvent, Cause, Conditions, Fixed, Intent, Listener, Obstacle,
    Side, State, Who,
};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::games::ranch::Decimal;
use crate::games::ranch::rules::{Condition, Effect, Trigger};

/// A turn while it is being played.
pub(super) struct Resolver<'a, L> {
    pub battle: &'a Battle<'a>,
    pub state: &'a mut State,
    dice: &'a mut dyn Dice,
    pub events: &'a mut L,
    /// Whose turn it is. It is nobody's as a battle opens, or as the fallen are replaced.
    pub acting: Option<Side>,
    /// The damage dealt so far, which drain and recoil are shares of.
    pub dealt: u32,
    /// By side, a bit for each condition given in this turn. They do not count it.
    pub fresh: [u16; 2],
    /// Those of them that were in force already, and so act in it all the same.
    pub renewed: [u16; 2],
    /// By side, a bit for each condition that has ended, and has yet to set any passive off.
    pub ended: [u16; 2],
    /// The health that this turn's attack took, with the passives that it set off.
    pub wound: u32,
    /// By side, what the monster in front leaves to the next.
    pub bequests: [Conditions; 2],
    /// The attacker makes way once its attack is over.
    pub is_relaying: bool,
}

impl Battle<'_> {
    /// Plays the turn of a side whose monster is standing. An attack that something has come in the
    /// way of since it was chosen becomes what [`Self::fallback`] says.
    pub fn take_turn(
        &self,
        state: &mut State,
        side: Side,
        action: Action,
        dice: &mut dyn Dice,
        events: &mut impl Listener,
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
        dice: &mut dyn Dice,
        events: &mut impl Listener,
    ) {
        let who = state.front(side);
        state.cooling[side as usize].count_down();
        let mut turn = Resolver::new(self, state, Some(side), dice, events);
        match action {
            Action::Attack(attack) => turn.attack(who, attack),
            Action::Switch(slot) => turn.send_in(Who { side, slot }),
            Action::Give { item, slot } => turn.give(Who { side, slot }, item),
            Action::Wait => {
                let is_stunned = turn.state[side].conditions.any(self.rules, |one| one.stuns);
                turn.events.hear(BattleEvent::Waited { who, is_stunned });
            }
            // The round sees to what comes of these.
            Action::Throw(_) | Action::Run | Action::Replace(_) => {}
        }
        if self.heeds(Trigger::FoeWaits)
            && turn.state.is_joined()
            && self.is_waiting(turn.state, side, action)
        {
            turn.trigger(turn.state.front(side.other()), Trigger::FoeWaits);
        }
        if turn.state.is_joined() {
            turn.trigger(turn.state.front(side), Trigger::TurnEnd);
        }
        if turn.state.teams.iter().any(|team| !team.conditions.is_empty()) {
            turn.end(side);
            turn.notice_ends();
        }
    }

    /// Whether an action sets off `foe_waits`. The keeper does nothing only when stunned, or in a
    /// preview of the foe's move, which has to show that move alone.
    fn is_waiting(&self, state: &State, side: Side, action: Action) -> bool {
        let has_no_blow = |effects: &[Effect]| !effects.iter().any(|it| it.nature().is_blow);
        match action {
            Action::Attack(attack) => has_no_blow(attack.effects(self.rules)),
            Action::Give { item, .. } => has_no_blow(&self.rules.items[item].effects),
            Action::Throw(_) => true,
            Action::Wait => {
                side == Side::Foe && !state[side].conditions.any(self.rules, |it| it.stuns)
            }
            Action::Switch(_) | Action::Run | Action::Replace(_) => false,
        }
    }

    /// Sends a monster in for one that has fainted, which takes no turn.
    pub fn replace(&self, state: &mut State, who: Who, events: &mut impl Listener) {
        Resolver::new(self, state, None, &mut Fixed(true), events).send_in(who);
    }

    /// Plays the passives with which the two in front begin a battle.
    pub fn open(&self, state: &mut State, events: &mut impl Listener) {
        for side in Side::BOTH {
            let (who, is_joined) = (state.front(side), state.is_joined());
            if is_joined {
                Resolver::new(self, state, None, &mut Fixed(true), events)
                    .trigger(who, Trigger::Start);
            }
        }
    }

    /// The action itself, or what is left of it: a basic attack of the same kind, or nothing.
    #[inline]
    pub fn fallback(&self, state: &State, side: Side, action: Action) -> Action {
        let attack = match action {
            Action::Attack(attack) => attack,
            Action::Switch(_) if self.is_held(state, side) => self.front(state, side).steady_attack,
            _ => return action,
        };
        match self.obstacle(state, side, attack) {
            None => Action::Attack(attack),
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

impl<'a, L: Listener> Resolver<'a, L> {
    #[inline]
    fn new(
        battle: &'a Battle<'a>,
        state: &'a mut State,
        acting: Option<Side>,
        dice: &'a mut dyn Dice,
        events: &'a mut L,
    ) -> Self {
        let (dealt, fresh, renewed, ended, wound, bequests, is_relaying) = Default::default();
        Self {
            battle,
            state,
            dice,
            events,
            acting,
            dealt,
            fresh,
            renewed,
            ended,
            wound,
            bequests,
            is_relaying,
        }
    }

    pub(super) fn happens(&mut self, chance: Chance) -> bool {
        chance == Chance::ALWAYS || self.dice.chance(chance)
    }

    fn attack(&mut self, by: Who, attack: Attack) {
        let aimed = self.battle.aimed(self.state, by.side, attack);
        self.state[by.side].mp[by.slot] -= aimed.cost;
        if let Some(gate) = aimed.gate {
            self.state.cooling[by.side as usize].set(gate.slot.into(), gate.cooldown);
        }
        self.events.hear(BattleEvent::Used { by, attack, mp_left: self.state.mp(by) });
        if !self.happens(aimed.accuracy) {
            return self.events.hear(BattleEvent::Missed { by });
        }
        let foe = self.state.front(by.side.other());
        let health = self.state.health(foe);
        // Their tests go by how things stand before the attack.
        let due = self.due(by, self.battle.passives(by).after_attack);
        for (effect, blow) in attack.effects(self.battle.rules).iter().zip(&aimed.blows) {
            self.apply(by, attack, effect, blow.as_ref());
        }
        let (is_move, has_hit) = (matches!(attack, Attack::Move(_)), self.dealt > 0);
        if due != 0 {
            let trigger = match (is_move, has_hit) {
                (false, _) => Trigger::Basic,
                (true, false) => Trigger::Move,
                (true, true) => Trigger::HitWithMove,
            };
            self.play_passives(by, trigger, due);
            if !has_hit {
                self.play_passives(by, Trigger::Trick, due);
            }
        }
        if !self.state.is_standing(foe) {
            self.trigger(by, Trigger::Fell);
        } else if has_hit {
            self.wound = self.dealt.max(health.saturating_sub(self.state.health(foe)));
            self.trigger(foe, Trigger::Hit);
            if is_move {
                self.trigger(foe, Trigger::HitByMove);
            }
        }
        self.notice_ends();
        if self.is_relaying
            && self.state.winner().is_none()
            && let Some(next) = self.battle.teammates(self.state, by).next()
        {
            self.send_in(next);
        }
    }

    /// Changes the monster in front. The one that leaves sheds all that it does not bequeath.
    fn send_in(&mut self, who: Who) {
        let (side, leaving) = (who.side, self.state.front(who.side));
        let is_switch = self.state.is_standing(leaving);
        let bequest = if is_switch {
            self.trigger(leaving, Trigger::Leave);
            std::mem::take(&mut self.bequests[side as usize])
        } else {
            self.state[side].conditions
        };
        (self.state[side].front, self.state[side].conditions) =
            (who.slot as u8, Conditions::default());
        self.state.shed(side, self.battle.rules);
        if side == Side::Foe {
            // What was shown names a move by its slot, which means nothing to the newcomer.
            self.state.intent = Intent::Undecided;
        }
        self.events.hear(BattleEvent::SentIn { who });
        for (place, _) in bequest.each(self.battle.rules) {
            if self.state.would_take(side, place, bequest.turns(place)) {
                self.afflict(who, place, bequest.turns(place));
            }
        }
        for (counter, count) in self.state[side].counts.each() {
            self.events.hear(BattleEvent::Counted { who, counter, change: 0, count });
        }
        self.trigger(who, Trigger::Enter);
        if is_switch && self.battle.heeds(Trigger::FoeSwitch) && self.state.is_joined() {
            self.trigger(self.state.front(side.other()), Trigger::FoeSwitch);
        }
    }

    fn give(&mut self, who: Who, item: usize) {
        let (battle, basic) = (self.battle, self.battle[who].steady_attack);
        self.events.hear(BattleEvent::Given { who, item });
        for effect in battle.item_effects(item) {
            self.apply(
                who,
                basic,
                effect,
                battle.weigh(self.state, who.side, basic, effect).as_ref(),
            );
        }
        self.notice_ends();
    }

    /// Whether this turn is one of those that a condition lasts for.
    #[inline]
    pub(super) fn counts_for(&self, bearer: Side, condition: &Condition) -> bool {
        self.acting == Some(if condition.is_defensive() { bearer.other() } else { bearer })
    }

    /// Runs and counts down each condition for which this turn counts.
    fn end(&mut self, side: Side) {
        for who in [side, side.other()].map(|side| self.state.front(side)) {
            for (place, condition) in self.state[who.side].conditions.each(self.battle.rules) {
                let [is_fresh, is_renewed] = [self.fresh, self.renewed]
                    .map(|bits| bits[who.side as usize] >> place & 1 == 1);
                if !self.counts_for(who.side, condition)
                    || is_fresh && !is_renewed
                    || !self.state.is_standing(who)
                    || self.state.winner().is_some()
                {
                    continue;
                }
                let (cause, full) = (Cause::Condition(place), self.battle[who].build.max_health);
                if condition.heals > Decimal::ZERO {
                    self.heal(who, cause, condition.heals.some_of(full));
                }
                let turns = self.state[who.side].conditions.turns(place);
                let bursts =
                    if turns == 1 && !is_fresh { condition.bursts.some_of(full) } else { 0 };
                self.hurt(who, cause, condition.hurts.some_of(full) + bursts);
                if !self.state.is_standing(who) {
                    break;
                } else if is_fresh {
                    continue;
                }
                let conditions = &mut self.state[who.side].conditions;
                // A passive that revived its bearer may have ended it already.
                conditions.set(place, conditions.turns(place).saturating_sub(1));
                if conditions.turns(place) == 0 {
                    self.recover(who, place);
                }
            }
        }
    }
}
