//! What will come of a choice, found by playing the round on a copy with every roll of the dice.

use std::cmp::Reverse;

use super::narration::counter_term;
use super::{
    Action, Attack, Battle, BattleEvent, Cause, Conditions, Ending, Fixed, Side, Silent, Source,
    State, Who,
};
use crate::engine::figures::{FoeReply, Forecast, Loss, Standing};
use crate::engine::rolls::Rolls;
use crate::engine::section::id_at;
use crate::engine::term::{Term, TermKind};
use crate::games::ranch::Decimal;
use crate::games::ranch::monster::Hit;

/// What an attack does if it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// With the damage of all its blows, and of the passives that it sets off.
    pub hit: Hit,
    pub fells: bool,
}

/// What one side's turn does.
#[derive(Default)]
pub struct Deed {
    /// There is none if it deals no damage.
    pub strike: Option<Strike>,
    /// The abilities, traits and relics, of either side, that it sets off.
    pub set_off: Vec<(Side, Source)>,
    /// Whether the opponent is down by its end, of whatever cause.
    pub fells: bool,
}

/// All that a choice of the keeper's leads to.
pub struct Outlook {
    /// Its own turn, with every chance coming off.
    pub deed: Deed,
    /// The least and the most that it deals if it lands.
    pub damage: Option<[u32; 2]>,
    pub forecast: Forecast,
}

/// A round on one sequence of rolls.
struct Course {
    after: State,
    /// By side. One that faints is not followed to its successor.
    fronts: [Who; 2],
    has_missed: bool,
    is_caught: bool,
    /// The keeper's monster was felled, even if it then revived.
    was_down: bool,
    deed: Deed,
    /// The foe's attack and its damage, if it makes one.
    reply: Option<(Attack, u32)>,
    losses: Vec<Loss>,
    likelihood: f64,
}

impl Deed {
    /// From the events of a turn that `side` began in `before`.
    fn of(events: &[BattleEvent], before: &State, side: Side) -> Self {
        let (target, mut deed) = (before.front(side.other()), Self::default());
        let (mut blow, mut damage): (Option<Hit>, u32) = (None, 0);
        for &event in events {
            match event {
                BattleEvent::Hit { hit, .. } => {
                    (blow, damage) = (Some(hit), damage.saturating_add(hit.damage));
                }
                BattleEvent::Hurt { who, cause: Cause::Passive(_), amount, .. }
                    if who == target =>
                {
                    damage = damage.saturating_add(amount);
                }
                BattleEvent::Triggered { who, source }
                    if !deed.set_off.contains(&(who.side, source)) =>
                {
                    deed.set_off.push((who.side, source));
                }
                BattleEvent::Fainted { who } if who == target => deed.fells = true,
                BattleEvent::TurnEnded => break,
                _ => {}
            }
        }
        let plain = Hit { damage, element_multiplier: Decimal::ONE, element_effect: Decimal::ZERO };
        deed.strike = blow.or((damage > 0).then_some(plain)).map(|hit| Strike {
            hit: Hit { damage, ..hit },
            fells: deed.fells && damage >= before.health(target),
        });
        deed
    }

    pub fn damage(&self) -> Option<u32> {
        self.strike.map(|strike| strike.hit.damage)
    }

    /// What it sets off, by side.
    pub fn terms(&self, battle: &Battle<'_>) -> [Vec<Term>; 2] {
        Side::BOTH.map(|side| {
            let own = self.set_off.iter().filter(|(owner, _)| *owner == side);
            own.map(|(_, source)| source.term(battle.rules)).collect()
        })
    }
}

impl Course {
    fn play(battle: &Battle<'_>, before: &State, action: Action, rolls: &mut Rolls) -> Self {
        let (rules, mut after, mut events) = (battle.rules, *before, Vec::new());
        let ending = battle.exchange(&mut after, action, rolls, &mut events);
        let mut course = Self {
            after,
            fronts: Side::BOTH.map(|side| before.front(side)),
            has_missed: false,
            is_caught: ending == Some(Ending::Caught),
            was_down: false,
            deed: Deed::of(&events, before, Side::Player),
            reply: None,
            losses: Vec::new(),
            likelihood: rolls.likelihood(),
        };
        let (mut has_fainted, mut is_replying, mut item) = ([false; 2], false, "");
        for event in events {
            match event {
                BattleEvent::Missed { by } => course.has_missed |= by.side == Side::Player,
                BattleEvent::Fainted { who } => has_fainted[who.side as usize] = true,
                BattleEvent::SentIn { who } if !has_fainted[who.side as usize] => {
                    course.fronts[who.side as usize] = who;
                }
                BattleEvent::Used { by, attack, .. } if by.side == Side::Foe => {
                    (course.reply, is_replying) = (Some((attack, 0)), true);
                }
                BattleEvent::Given { item: given, .. } => item = &rules.items[given].name,
                BattleEvent::TurnEnded => is_replying = false,
                BattleEvent::Hit { target, hit, health_left, .. }
                    if target.side == Side::Player =>
                {
                    course.suffer((!is_replying).then_some(item), hit.damage, health_left);
                }
                BattleEvent::Hurt { who, cause, amount, health_left }
                    if who.side == Side::Player =>
                {
                    let cause = match cause {
                        Cause::Passive(_) if is_replying => None,
                        Cause::Passive(source) => Some(source.names(rules).1),
                        Cause::Condition(place) => Some(rules.conditions[place].name.as_str()),
                        Cause::Effect => Some("recoil"),
                    };
                    course.suffer(cause, amount, health_left);
                }
                _ => {}
            }
        }
        course
    }

    /// With no cause, it is part of the foe's reply.
    fn suffer(&mut self, cause: Option<&str>, amount: u32, health_left: u32) {
        self.was_down |= health_left == 0;
        match cause {
            Some(cause) => Loss::add(&mut self.losses, cause, amount),
            None => self.reply.iter_mut().for_each(|(_, sum)| *sum = sum.saturating_add(amount)),
        }
    }

    fn health(&self, side: Side) -> u32 {
        self.after.health(self.fronts[side as usize])
    }

    fn reply_damage(&self) -> Option<u32> {
        self.reply.map(|(_, damage)| damage)
    }

    /// Least for the course that is worst for the keeper.
    fn merit(&self, battle: &Battle<'_>) -> impl Ord + use<> {
        let ailments = |side: Side| {
            self.after[side].conditions.each(battle.rules).filter(|(_, it)| !it.good).count()
        };
        let own = (!self.was_down, self.health(Side::Player), Reverse(self.reply_damage()));
        (own, Reverse(self.health(Side::Foe)), Reverse(ailments(Side::Player)), ailments(Side::Foe))
    }

    fn standing(&self, battle: &Battle<'_>, side: Side) -> Standing {
        let (who, borne) = (self.fronts[side as usize], self.after[side].conditions);
        let conditions = borne.each(battle.rules).filter(|_| self.after.is_standing(who));
        let conditions = conditions.map(|(place, condition)| {
            let (id, name) =
                (id_at(&battle.rules.conditions, place).clone(), condition.name.clone());
            (Term { kind: TermKind::Condition, id, name }, borne.turns(place).into())
        });
        let counts = self.after[side].counts.each().filter(|_| self.after.is_standing(who));
        let counts = counts.map(|(place, count)| (counter_term(place, battle.rules), count.into()));
        let (health, mp) = (self.after.health(who), Some(self.after.mp(who)));
        Standing { slot: who.slot, health, mp, conditions: conditions.chain(counts).collect() }
    }
}

impl Battle<'_> {
    /// A side's turn, with every chance coming off.
    pub fn deed(&self, state: &State, side: Side, action: Action) -> Deed {
        let (mut after, mut events) = (*state, Vec::new());
        match action {
            Action::Replace(slot) => self.replace(&mut after, Who { side, slot }, &mut events),
            _ => self.take_turn(&mut after, side, action, &mut Fixed(true), &mut events),
        }
        Deed::of(&events, state, side)
    }

    /// There is none for an attack that deals no damage.
    pub fn strike(&self, state: &State, side: Side, attack: Attack) -> Option<Strike> {
        self.deed(state, side, Action::Attack(attack)).strike
    }

    /// What an attack would deal now, if these two were in front and nothing stood in its way.
    pub fn damage_between(&self, user: Who, target: Who, attack: Attack) -> Option<u32> {
        let mut state =
            if user.side == Side::Foe { self.before_reply(&self.start) } else { self.start };
        for who in [user, target] {
            if state.front(who.side) != who {
                state.shed(who.side, self.rules);
                state[who.side].front = who.slot as u8;
                state[who.side].conditions = Conditions::default();
            }
            let team = &mut state[who.side];
            team.health[who.slot] = team.health[who.slot].max(1);
        }
        state[user.side].mp[user.slot] = state.mp(user).max(attack.cost(self.rules));
        let (action, mut events) = (Action::Attack(attack), Vec::new());
        self.take_possible_turn(&mut { state }, user.side, action, &mut Fixed(true), &mut events);
        Deed::of(&events, &state, user.side).damage()
    }

    /// Where the foe's move finds things if the keeper waits, in which time a condition may run out.
    pub fn before_reply(&self, state: &State) -> State {
        let mut ahead = *state;
        self.take_turn(&mut ahead, Side::Player, Action::Wait, &mut Fixed(true), &mut Silent);
        if ahead.is_joined() { ahead } else { *state }
    }

    pub fn outlook(&self, state: &State, action: Action) -> Outlook {
        let (mut courses, mut rolls): (Vec<Course>, Rolls) = Default::default();
        while rolls.advance() {
            courses.push(Course::play(self, state, action, &mut rolls));
        }
        let falls = || courses.iter().filter(|course| course.health(Side::Player) == 0);
        let fall_chance = match falls().count() == courses.len() {
            true => 1.0,
            false => falls().fold(0.0, |sum, course| sum + course.likelihood),
        };
        // The keeper's miss, or its catch, counts only if the round can go no other way.
        let oddity = |course: &Course| (course.has_missed, course.is_caught);
        let usual = courses.iter().map(oddity).min();
        courses.retain(|course| Some(oddity(course)) == usual);

        let dealt = || courses.iter().filter_map(|course| course.deed.damage());
        let damage = dealt().min().zip(dealt().max()).map(<[u32; 2]>::from);
        let worst = courses.iter().min_by_key(|it| it.merit(self)).expect("a round goes some way");
        // A blow can set off more healing than it does harm, and is still to be warned of.
        let hardest = courses.iter().chain([worst]).max_by_key(|course| course.reply_damage());
        let reply = hardest.and_then(|course| course.reply).map(|(attack, damage)| {
            let (id, name) = attack.names(self.rules);
            let least = courses.iter().map(Course::reply_damage).min().flatten().unwrap_or(0);
            let changed = Action::Attack(attack) != self.shown_action(state);
            FoeReply { id: id.into(), name: name.into(), damage, least, changed }
        });
        let [mut sets_off, provokes] = courses[0].deed.terms(self);
        sets_off.extend_from_slice(&provokes);
        let forecast = Forecast {
            player: worst.standing(self, Side::Player),
            foe: worst.standing(self, Side::Foe),
            sets_off,
            provokes,
            reply,
            losses: worst.losses.clone(),
            fells: worst.is_caught || !worst.after.is_standing(state.front(Side::Foe)),
            fall_chance,
        };
        Outlook { deed: courses.swap_remove(0).deed, damage, forecast }
    }
}
