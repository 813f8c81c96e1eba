//! The passives that a fighter or its side has, and how they act within a turn.

use super::turn::Resolver;
use super::{Battle, BattleEvent, Cause, Fighter, Listener, Side, TEAM_SIZE, Who};
use crate::engine::section::{Id, id_at};
use crate::engine::term::{Term, TermKind};
use crate::games::ranch::monster::TRAIT_SLOTS;
use crate::games::ranch::rules::{
    Effect, MOST_PASSIVES, MOST_RELIC_PASSIVES, MOST_RELICS, Passive, Trigger,
};
use crate::games::ranch::{Monster, RanchRules};

/// An ability, a trait or a relic, by its place in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Ability { place: u32, grade: u8 },
    Trait(u32),
    Relic(u32),
}

/// One passive of a monster, or of its side.
#[derive(Clone, Copy, Debug)]
struct Carried<'r> {
    source: Source,
    /// Where it is counted: among the monster's passives, or among the side's relics.
    place: usize,
    passive: &'r Passive,
}

/// A monster's passives and then those of its side's relics, in the order in which they act.
#[derive(Clone, Debug, Default)]
pub(super) struct Passives<'r> {
    carried: Vec<Carried<'r>>,
    /// A bit for each of them: by its trigger, and if that follows the monster's own attack.
    by_trigger: [u64; Trigger::Faint as usize + 1],
    pub after_attack: u64,
}

const _: () = assert!(
    MOST_PASSIVES[0] + TRAIT_SLOTS * MOST_PASSIVES[1] + MOST_RELICS * MOST_RELIC_PASSIVES <= 64,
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
        }
    }

    pub fn term(self, rules: &RanchRules) -> Term {
        let kind = match self {
            Self::Ability { .. } => TermKind::Ability,
            Self::Trait(_) => TermKind::Trait,
            Self::Relic(_) => TermKind::Relic,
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

impl Battle<'_> {
    /// Gives a side its relics, once. They act in this order, after a monster's own passives.
    pub fn carry(&mut self, side: Side, relics: &[Id]) {
        let rules = self.rules;
        for (place, id) in relics.iter().enumerate() {
            let Some((at, _, relic)) = rules.relics.get_full(id) else { continue };
            for passive in &relic.passives {
                let source = Source::Relic(at as u32);
                self.reaches_bench |= passive.effects.iter().any(|it| it.nature().reaches_bench);
                for passives in &mut self.passives[side as usize] {
                    passives.add(Carried { source, place, passive });
                }
            }
        }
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
            due | u64::from(self.battle.holds(self.state, who.side, *when, condition.as_ref()))
                << place
        })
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
        let (trigger, is_relic) = (passive.on, matches!(source, Source::Relic(_)));
        let fired = || match is_relic {
            true => self.state.relics.get(who.side, place),
            false => self.state.fired(who).get(place),
        };
        let is_left = passive.times.is_none_or(|most| fired() < most);
        let dealt = if trigger.follows_own_attack() { self.dealt } else { 0 };
        if !is_left || !passive.effects.iter().any(|it| self.is_useful(who, it, trigger, dealt)) {
            return;
        }
        match passive.times {
            Some(_) if is_relic => self.state.relics.add(who.side, place),
            Some(_) => self.state[who.side].fired[who.slot].add(place),
            None => {}
        }
        self.events.hear(BattleEvent::Triggered { who, source });
        let by_attack = std::mem::replace(&mut self.dealt, dealt);
        passive.effects.iter().for_each(|it| self.play_effect(who, source, it, trigger));
        self.dealt = by_attack;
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
