//! Plays one side's turn.

use super::{Action, Attack, Cause, Fight, FightEvent, Side, Who};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::games::ranch::rules::{Effect, MOST_CONDITIONS, RanchRules};

/// One turn while it is being played.
struct Play<'a, D, E> {
    fight: &'a mut Fight,
    rules: &'a RanchRules,
    dice: &'a mut D,
    events: &'a mut E,
    /// The damage dealt so far, which drain and recoil are shares of.
    dealt: u32,
    /// By side, the conditions given in this turn. They do not count it.
    fresh: [[bool; MOST_CONDITIONS]; 2],
}

impl Fight {
    /// Plays an action for a side whose monster is standing. An attack that something has come in
    /// the way of since it was chosen becomes what [`Self::fallback`] says.
    pub fn act(
        &mut self,
        side: Side,
        action: Action,
        rules: &RanchRules,
        dice: &mut impl Dice,
        events: &mut impl FnMut(FightEvent),
    ) {
        let (who, action) = (self.front(side), self.fallback(side, action, rules));
        let mut play = Play::new(self, rules, dice, events);
        match action {
            Action::Attack(attack) => play.attack(who, attack),
            Action::Switch(slot) => play.fight.send_in(Who { side, slot }, play.events),
            Action::Wait => {
                let is_stunned = play.fight[who].is_under(rules, |condition| condition.stuns);
                (play.events)(FightEvent::Waited { who, is_stunned });
            }
        }
        play.end_turn(side);
    }

    /// Spends a side's turn on an item's effects, with `who` as their user.
    pub fn give(
        &mut self,
        who: Who,
        effects: &[Effect],
        rules: &RanchRules,
        dice: &mut impl Dice,
        events: &mut impl FnMut(FightEvent),
    ) {
        let basic = self[who].steady_attack(rules);
        let mut play = Play::new(self, rules, dice, events);
        effects.iter().for_each(|effect| play.apply(who, basic, effect));
        play.end_turn(who.side);
    }

    /// The action itself, or what is left of it: a basic attack of the same kind, or nothing.
    pub fn fallback(&self, side: Side, action: Action, rules: &RanchRules) -> Action {
        let Action::Attack(attack) = action else { return action };
        let mut options = [attack, Attack::Basic(attack.kind(rules))].into_iter();
        let usable = options.find(|&attack| self.obstacle(side, attack, rules).is_none());
        usable.map_or(Action::Wait, Action::Attack)
    }

    /// Changes the monster in front, which takes no turn. The one that leaves sheds its conditions.
    pub fn send_in(&mut self, who: Who, events: &mut impl FnMut(FightEvent)) {
        let leaving = self.front(who.side);
        self[leaving].turns = [0; MOST_CONDITIONS];
        self.teams[who.side as usize].active = who.slot;
        events(FightEvent::SentIn { who });
    }
}

impl<'a, D: Dice, E: FnMut(FightEvent)> Play<'a, D, E> {
    fn new(
        fight: &'a mut Fight,
        rules: &'a RanchRules,
        dice: &'a mut D,
        events: &'a mut E,
    ) -> Self {
        Self { fight, rules, dice, events, dealt: 0, fresh: Default::default() }
    }

    fn happens(&mut self, chance: Chance) -> bool {
        chance == Chance::ALWAYS || self.dice.chance(chance)
    }

    fn attack(&mut self, by: Who, attack: Attack) {
        let (rules, user) = (self.rules, &mut self.fight[by]);
        user.mp -= attack.cost(rules);
        user.made = user.made.after(attack.kind(rules));
        (self.events)(FightEvent::Used { by, attack });
        if self.happens(attack.accuracy(rules)) {
            attack.effects(rules).iter().for_each(|effect| self.apply(by, attack, effect));
        } else {
            (self.events)(FightEvent::Missed { by });
        }
    }

    fn apply(&mut self, who: Who, attack: Attack, effect: &Effect) {
        let (rules, foe) = (self.rules, self.fight.front(who.side.other()));
        match *effect {
            Effect::Drain { share } => self.heal(who, Cause::Effect, share.some_of(self.dealt)),
            Effect::Recoil { share } => self.graze(who, Cause::Effect, share.some_of(self.dealt)),
            _ if !self.fight.would_act(who, effect, rules) => {}
            Effect::Damage { .. } => self.hit(who, attack, effect),
            Effect::Heal { share } | Effect::Revive { share } => {
                self.heal(who, Cause::Effect, share.some_of(self.fight[who].max_health));
            }
            Effect::Restore { share } => {
                self.change_mp(who, share.some_of(self.fight[who].max_mp).into());
            }
            Effect::Sap { share } => {
                let taken = share.some_of(self.fight[foe].max_mp).min(self.fight[foe].mp);
                self.change_mp(foe, -i64::from(taken));
                self.change_mp(who, taken.into());
            }
            Effect::Inflict { ref condition, turns, chance } => {
                let condition = rules.condition(condition);
                if self.happens(chance) {
                    self.afflict(foe, condition, turns);
                } else {
                    (self.events)(FightEvent::Resisted { who: foe, condition });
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

    fn hit(&mut self, by: Who, attack: Attack, effect: &Effect) {
        let Some(damage) = self.fight.blow(by.side, attack, effect, self.rules) else { return };
        let target = self.fight.front(by.side.other());
        let taken = damage.total().min(self.fight[target].health);
        self.fight[target].health -= taken;
        self.dealt += taken;
        let health_left = self.fight[target].health;
        (self.events)(FightEvent::Hit { by, target, attack, damage, health_left });
        for (place, condition) in self.fight[target].conditions(self.rules) {
            self.graze(by, Cause::Condition(place), condition.reflects.some_of(taken));
        }
        self.notice_fall(target);
    }

    /// Damage that leaves at least 1 health.
    fn graze(&mut self, who: Who, cause: Cause, amount: u32) {
        self.hurt(who, cause, amount.min(self.fight[who].health.saturating_sub(1)));
    }

    fn hurt(&mut self, who: Who, cause: Cause, amount: u32) {
        let amount = amount.min(self.fight[who].health);
        if amount > 0 {
            self.fight[who].health -= amount;
            let health_left = self.fight[who].health;
            (self.events)(FightEvent::Hurt { who, cause, amount, health_left });
            self.notice_fall(who);
        }
    }

    fn notice_fall(&mut self, who: Who) {
        if !self.fight[who].is_standing() {
            self.fight[who].turns = [0; MOST_CONDITIONS];
            (self.events)(FightEvent::Fainted { who });
        }
    }

    fn heal(&mut self, who: Who, cause: Cause, amount: u32) {
        let fighter = &mut self.fight[who];
        let amount = amount.min(fighter.max_health - fighter.health);
        if amount > 0 {
            fighter.health += amount;
            (self.events)(FightEvent::Healed { who, cause, amount, health_left: fighter.health });
        }
    }

    fn change_mp(&mut self, who: Who, change: i64) {
        let fighter = &mut self.fight[who];
        let before = i64::from(fighter.mp);
        let after = (before + change).clamp(0, fighter.max_mp.into());
        fighter.mp = after as u32;
        if after != before {
            (self.events)(FightEvent::MpChanged {
                who,
                change: after - before,
                mp_left: fighter.mp,
            });
        }
    }

    fn afflict(&mut self, who: Who, condition: usize, turns: u8) {
        self.fight[who].take(condition, turns);
        self.fresh[who.side as usize][condition] = true;
        (self.events)(FightEvent::Afflicted { who, condition, turns });
    }

    fn clear(&mut self, who: Who, good: bool) {
        for (place, condition) in self.fight[who].conditions(self.rules) {
            if condition.good == good {
                self.fight[who].turns[place] = 0;
                (self.events)(FightEvent::Recovered { who, condition: place });
            }
        }
    }

    /// Runs and counts down each condition for which this turn counts.
    fn end_turn(&mut self, side: Side) {
        if self.fight.winner().is_some() {
            return;
        }
        for who in [side, side.other()].map(|side| self.fight.front(side)) {
            for (place, condition) in self.fight[who].conditions(self.rules) {
                let counts = condition.is_passive() == (who.side != side);
                if !counts || self.fresh[who.side as usize][place] || self.fight.winner().is_some()
                {
                    continue;
                }
                let (cause, full) = (Cause::Condition(place), self.fight[who].max_health);
                self.heal(who, cause, condition.heals.some_of(full));
                self.hurt(who, cause, condition.hurts.some_of(full));
                if !self.fight[who].is_standing() {
                    break;
                }
                self.fight[who].turns[place] -= 1;
                if self.fight[who].turns[place] == 0 {
                    (self.events)(FightEvent::Recovered { who, condition: place });
                }
            }
        }
    }
}
