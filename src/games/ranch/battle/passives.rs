//! The passives that a fighter or its side has, and how they act within a turn.

use std::ops::Range;

use super::turn::Resolver;
use super::{Battle, BattleEvent, Cause, Fighter, Listener, Policy, Side, State, TEAM_SIZE, Who};
use crate::engine::section::{Id, Table, id_at};
use crate::engine::term::{Term, TermKind};
use crate::games::ranch::monster::TRAIT_SLOTS;
use crate::games::ranch::rules::{
    Effect, MOST_ORDERS, MOST_PASSIVES, MOST_RELIC_PASSIVES, MOST_RELICS, Passive, Tactic, Trigger,
};
use crate::games::ranch::{Decimal, Monster, RanchRules};

/// What a passive belongs to, by its place in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Ability { place: u32, grade: u8 },
    Trait(u32),
    Relic(u32),
    Habit(u32),
    Tactic(u32),
}

/// One passive of a monster, or of its side.
#[derive(Clone, Copy, Debug)]
struct Carried<'r> {
    source: Source,
    /// Where it is counted: among the monster's passives, the side's relics, or the orders.
    place: usize,
    passive: &'r Passive,
}

/// A monster's passives, its habit's or tactic's, and its side's relics', in the order of acting.
#[derive(Clone, Debug, Default)]
pub(super) struct Passives<'r> {
    carried: Vec<Carried<'r>>,
    /// A bit for each of them: by its trigger, and if that follows the monster's own attack.
    by_trigger: [u64; Trigger::Faint as usize + 1],
    pub after_attack: u64,
    /// A bit for each trigger that any of them has.
    triggers: u32,
}

const _: () = assert!(
    MOST_PASSIVES[0] + TRAIT_SLOTS * MOST_PASSIVES[1] + (1 + MOST_RELICS) * MOST_RELIC_PASSIVES
        <= 64,
    "each has a bit"
);

impl<'r> Passives<'r> {
    pub fn by_slot(team: &[Fighter], rules: &'r RanchRules) -> [Self; TEAM_SIZE] {
        let mut all: [Self; TEAM_SIZE] = Default::default();
        for (passives, fighter) in all.iter_mut().zip(team) {
            for (place, (source, passive)) in fighter.talents.each(rules).enumerate() {
                passives.add(Carried { source, place, passive });
            }
        }
        all
    }

    fn add(&mut self, carried: Carried<'r>) {
        let (bit, trigger) = (1 << self.carried.len(), carried.passive.on);
        self.by_trigger[trigger as usize] |= bit;
        self.after_attack |= if trigger.follows_own_attack() { bit } else { 0 };
        self.triggers |= 1 << trigger as u32;
        self.carried.push(carried);
    }
}

/// The places of the bits that are set.
#[inline]
fn places(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

fn place_in<T>(table: &Table<T>, entry: &T) -> u32 {
    let place = table.values().position(|it| std::ptr::eq(it, entry));
    place.expect("a battle's content is of its own rules") as u32
}

/// A monster's ability, and then its traits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Talents {
    sources: [Option<Source>; 1 + TRAIT_SLOTS],
}

impl Source {
    /// Its id and its name.
    pub fn names(self, rules: &RanchRules) -> (&Id, &str) {
        match self {
            Self::Ability { place, .. } => {
                (id_at(&rules.abilities, place as usize), &rules.abilities[place as usize].name)
            }
            Self::Trait(place) => {
                (id_at(&rules.traits, place as usize), &rules.traits[place as usize].name)
            }
            Self::Relic(place) => {
                (id_at(&rules.relics, place as usize), &rules.relics[place as usize].name)
            }
            Self::Habit(place) => {
                (id_at(&rules.habits, place as usize), &rules.habits[place as usize].name)
            }
            Self::Tactic(place) => {
                (id_at(&rules.tactics, place as usize), &rules.tactics[place as usize].name)
            }
        }
    }

    pub fn term(self, rules: &RanchRules) -> Term {
        let kind = match self {
            Self::Ability { .. } => TermKind::Ability,
            Self::Trait(_) => TermKind::Trait,
            Self::Relic(_) => TermKind::Relic,
            Self::Habit(_) | Self::Tactic(_) => TermKind::Plan,
        };
        let (id, name) = self.names(rules);
        Term { kind, id: id.clone(), name: name.into() }
    }

    pub fn passives(self, rules: &RanchRules) -> &[Passive] {
        match self {
            Self::Ability { place, grade } => {
                &rules.abilities[place as usize].grades[usize::from(grade)]
            }
            Self::Trait(place) => &rules.traits[place as usize].passives,
            Self::Relic(place) => &rules.relics[place as usize].passives,
            Self::Habit(place) => &rules.habits[place as usize].passives,
            Self::Tactic(place) => &rules.tactics[place as usize].passives,
        }
    }
}

impl Talents {
    pub fn of(monster: &Monster, rules: &RanchRules) -> Self {
        let species = monster.species_in(rules);
        let ability = species.ability.as_ref().and_then(|id| rules.abilities.get_full(id));
        let mut talents = Self::default();
        talents.sources[0] = ability.map(|(place, _, ability)| Source::Ability {
            place: place as u32,
            grade: ability.grade(species.stage) as u8,
        });
        for (source, held) in talents.sources[1..].iter_mut().zip(&monster.traits) {
            *source = rules.traits.get_index_of(&held.id).map(|at| Source::Trait(at as u32));
        }
        talents
    }

    pub fn without_ability(mut self) -> Self {
        self.sources[0] = None;
        self
    }

    pub fn sources(self) -> impl Iterator<Item = Source> {
        self.sources.into_iter().flatten()
    }

    /// In the order in which they act, and in which a battle counts them.
    pub fn each(self, rules: &RanchRules) -> impl Iterator<Item = (Source, &Passive)> {
        self.sources().flat_map(|source| source.passives(rules).iter().map(move |it| (source, it)))
    }
}

impl<'r> Battle<'r> {
    /// Gives the wild monsters the passives of their habits.
    pub(super) fn take_up_habits(&mut self) {
        self.triggers = self.passives.iter().flatten().fold(0, |all, one| all | one.triggers);
        for slot in 0..self.team(Side::Foe).len() {
            if let Policy::Habits(habits) = &self.policy
                && let Some(&habit) = habits.get(slot).filter(|it| !it.passives.is_empty())
            {
                let source = Source::Habit(place_in(&self.rules.habits, habit));
                self.grant(Side::Foe, slot..slot + 1, source, MOST_ORDERS - 1 - slot);
            }
        }
    }

    /// Gives a warden its tactic, once, and before its relics.
    pub fn follow(&mut self, tactic: Option<&'r Tactic>) {
        self.tactic = tactic;
        if let Some(tactic) = tactic.filter(|it| !it.passives.is_empty()) {
            let source = Source::Tactic(place_in(&self.rules.tactics, tactic));
            self.grant(Side::Foe, 0..TEAM_SIZE, source, MOST_ORDERS - 1);
        }
    }

    /// Gives a side its relics, once. They act in this order, after a monster's own passives.
    pub fn carry(&mut self, side: Side, relics: &[Id]) {
        for (place, id) in relics.iter().enumerate() {
            if let Some(at) = self.rules.relics.get_index_of(id) {
                self.grant(side, 0..TEAM_SIZE, Source::Relic(at as u32), place);
            }
        }
    }

    fn grant(&mut self, side: Side, slots: Range<usize>, source: Source, place: usize) {
        for passive in source.passives(self.rules) {
            self.reaches_bench |= passive.effects.iter().any(|it| it.nature().reaches_bench);
            self.triggers |= 1 << passive.on as u32;
            for passives in &mut self.passives[side as usize][slots.clone()] {
                passives.add(Carried { source, place, passive });
            }
        }
    }

    /// Whether anybody here has a passive with this trigger.
    #[inline]
    pub(super) fn heeds(&self, trigger: Trigger) -> bool {
        self.triggers >> trigger as u32 & 1 == 1
    }

    /// A foe's habit or tactic, if that has passives.
    pub fn plan_of(&self, who: Who) -> Option<Source> {
        let mut sources = self.passives(who).carried.iter().map(|it| it.source);
        sources.find(|it| matches!(it, Source::Habit(_) | Source::Tactic(_)))
    }

    /// How often the passive of that which has `times` has acted.
    pub fn plan_fired(&self, state: &State, who: Who) -> u8 {
        let plan = self.plan_of(who);
        let carried = self.passives(who).carried.iter().find(|it| Some(it.source) == plan);
        carried.map_or(0, |it| state.orders.get(it.place))
    }

    #[inline]
    pub(super) fn passives(&self, who: Who) -> &Passives<'_> {
        &self.passives[who.side as usize][who.slot]
    }

    /// All that a side's moves, passives, relics and orders can do.
    pub fn effects_of(&self, side: Side) -> impl Iterator<Item = &Effect> {
        let moves = self.team(side).iter().flat_map(Fighter::moves);
        let passives = self.passives[side as usize].iter().flat_map(|it| &it.carried);
        let orders = self.orders().iter().filter(move |_| side == Side::Foe);
        let items = orders.filter_map(|order| self.rules.items.get(order.item.as_ref()?));
        (moves.flat_map(|&place| &self.rules.moves[place].effects))
            .chain(passives.flat_map(|it| &it.passive.effects))
            .chain(items.flat_map(|item| &item.effects))
    }
}

impl<L: Listener> Resolver<'_, L> {
    /// Plays each of a monster's passives that this sets off.
    #[inline(always)]
    pub(super) fn trigger(&mut self, who: Who, trigger: Trigger) {
        let waiting = self.battle.passives(who).by_trigger[trigger as usize];
        if waiting != 0 {
            self.play_passives(who, trigger, self.due(who, waiting));
        }
    }

    /// Of some of a monster's passives, those whose tests are met now.
    #[inline]
    pub(super) fn due(&self, who: Who, some: u64) -> u64 {
        places(some).fold(0, |due, place| {
            let Passive { when, condition, .. } = self.battle.passives(who).carried[place].passive;
            let holds = self.battle.holds(self.state, who.side, when.as_ref(), condition.as_ref());
            due | u64::from(holds) << place
        })
    }

    /// Plays the passives that wait for the conditions which have just ended.
    #[inline]
    pub(super) fn notice_ends(&mut self) {
        if self.battle.heeds(Trigger::ConditionEnds) || self.battle.heeds(Trigger::FoeConditionEnds)
        {
            self.play_ends();
        }
    }

    /// The side whose turn it is comes first. A passive acts once, however many have ended.
    #[inline(never)]
    fn play_ends(&mut self) {
        let (battle, ended) = (self.battle, std::mem::take(&mut self.ended));
        let first = self.acting.unwrap_or(Side::Player);
        for side in [first, first.other()] {
            let bearers =
                [(Trigger::ConditionEnds, side), (Trigger::FoeConditionEnds, side.other())];
            for (trigger, bearer) in bearers {
                let (who, ended) = (self.state.front(side), ended[bearer as usize]);
                if ended == 0 || !self.state.is_standing(who) {
                    continue;
                }
                let passives = battle.passives(who);
                let waiting = places(passives.by_trigger[trigger as usize]).filter(|&place| {
                    let awaited = passives.carried[place].passive.condition.as_ref();
                    awaited.is_none_or(|id| ended >> battle.condition(id) & 1 == 1)
                });
                let waiting = waiting.fold(0, |bits, place| bits | 1 << place);
                self.play_passives(who, trigger, self.due(who, waiting));
            }
        }
    }

    /// Plays those that were due, and that this sets off.
    #[inline]
    pub(super) fn play_passives(&mut self, who: Who, trigger: Trigger, due: u64) {
        for place in places(due) {
            let carried = self.battle.passives(who).carried[place];
            if carried.passive.on.is_set_off_by(trigger) {
                self.play_passive(who, carried);
            }
        }
    }

    fn play_passive(&mut self, who: Who, carried: Carried<'_>) {
        let Carried { source, place, passive } = carried;
        let trigger = passive.on;
        let fired = || match source {
            Source::Ability { .. } | Source::Trait(_) => self.state.fired(who).get(place),
            Source::Relic(_) => self.state.relics.get(who.side, place),
            Source::Habit(_) | Source::Tactic(_) => self.state.orders.get(place),
        };
        let is_hard =
            |share: Decimal| self.wound > share.some_of(self.battle[who].build.max_health);
        let is_due = passive.times.is_none_or(|most| fired() < most)
            && passive.harder_than.is_none_or(is_hard);
        let dealt = if trigger.follows_own_attack() { self.dealt } else { 0 };
        if !is_due || !passive.effects.iter().any(|it| self.is_useful(who, it, trigger, dealt)) {
            return;
        }
        match source {
            _ if passive.times.is_none() => {}
            Source::Ability { .. } | Source::Trait(_) => {
                self.state[who.side].fired[who.slot].add(place)
            }
            Source::Relic(_) => self.state.relics.add(who.side, place),
            Source::Habit(_) | Source::Tactic(_) => self.state.orders.add(place),
        }
        self.events.hear(BattleEvent::Triggered { who, source });
        // What a passive ends sets no other off.
        let by_attack = (std::mem::replace(&mut self.dealt, dealt), self.ended);
        passive.effects.iter().for_each(|it| self.play_effect(who, source, it, trigger));
        (self.dealt, self.ended) = by_attack;
    }

    /// A passive that would do nothing is neither told nor counted.
    fn is_useful(&self, who: Who, effect: &Effect, trigger: Trigger, dealt: u32) -> bool {
        let (battle, state) = (self.battle, &*self.state);
        match effect {
            _ if state.winner() == Some(who.side.other()) => effect.nature().wakes,
            Effect::Drain { .. } => dealt > 0 && state.health(who) < battle[who].build.max_health,
            Effect::Recoil { .. } => dealt > 0,
            Effect::Toll { .. } => state.health(who) > 1,
            Effect::Gain { .. } if trigger.is_parting() => {
                state.reserves(who.side).next().is_some()
            }
            _ if state.winner().is_some() && !effect.nature().lasts => false,
            _ => self.would_act(who, effect),
        }
    }

    fn play_effect(&mut self, who: Who, source: Source, effect: &Effect, trigger: Trigger) {
        let (battle, side) = (self.battle, who.side);
        let is_parting = trigger == Trigger::Leave || !self.state.is_standing(who);
        match effect {
            Effect::Gain { condition, turns } if is_parting => {
                self.bequests[side as usize].raise(battle.condition(condition), *turns);
            }
            Effect::Damage { .. } if battle.would_act(self.state, who, effect) => {
                let foe = self.state.front(side.other());
                let before = self.state.health(foe);
                // Only a side's own turn fells, so that no fight is drawn.
                let may_fell = self.acting == Some(side) && trigger != Trigger::Faint;
                let damage = battle.passive_blow(self.state, side, effect);
                let damage = damage.min(before - u32::from(!may_fell));
                self.dealt += damage;
                self.hurt(foe, Cause::Passive(source), damage);
            }
            Effect::Toll { share } => {
                self.graze(who, Cause::Passive(source), share.some_of(battle[who].build.max_health))
            }
            _ => self.apply(who, battle[who].steady_attack, effect, None),
        }
    }
}
