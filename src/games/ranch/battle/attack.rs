//! Which attacks can be used, and how hard they hit.

use serde::{Deserialize, Serialize};

use super::{Battle, Side, State};
use crate::engine::chance::Chance;
use crate::engine::section::id_at;
use crate::games::ranch::Element;
use crate::games::ranch::monster::{Blow, Hit, Weighed};
use crate::games::ranch::rules::{Effect, Move, Scaling};
use crate::games::ranch::{Decimal, Kind, RanchRules};

static BASIC: [Effect; 1] = [Effect::blow(Decimal::ONE)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    Basic(Kind),
    /// A place in the table of moves.
    Move(usize),
}

/// Why an attack cannot be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Stunned,
    Silenced,
    /// It holds the move's cost.
    ShortOfMp(u32),
    /// It holds the turns that are left.
    Cooling(u8),
    /// The move's own test does not hold.
    Untimely,
    WouldDoNothing,
}

/// Of a move that has a cooldown or a test.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    pub slot: u8,
    pub cooldown: u8,
}

/// One of a fighter's attacks against one opponent, with all that can be worked out ahead.
#[derive(Clone, Debug)]
pub(super) struct Aimed {
    pub attack: Attack,
    pub cost: u32,
    pub accuracy: Chance,
    pub gate: Option<Gate>,
    /// For each effect that is a blow: as it is, and boosted. One that scales is at a power of 1.
    pub blows: Vec<Option<[Weighed; 2]>>,
    /// Its damage without conditions, if it has blows that neither scale nor have a boost.
    fixed_damage: Option<u32>,
}

impl Attack {
    /// That of a move which has its own.
    pub fn element(self, rules: &RanchRules) -> Option<Element> {
        let Self::Move(place) = self else { return None };
        rules.moves[place].element
    }

    /// Its id and its name.
    pub fn names(self, rules: &RanchRules) -> (&str, &str) {
        match self {
            Self::Basic(Kind::Physical) => ("strike", "Strike"),
            Self::Basic(Kind::Magical) => ("spark", "Spark"),
            Self::Move(index) => (id_at(&rules.moves, index), &rules.moves[index].name),
        }
    }

    pub fn kind(self, rules: &RanchRules) -> Kind {
        match self {
            Self::Basic(kind) => kind,
            Self::Move(index) => rules.moves[index].kind,
        }
    }

    pub fn effects(self, rules: &RanchRules) -> &[Effect] {
        if let Self::Move(index) = self { &rules.moves[index].effects } else { &BASIC }
    }

    pub fn learned(self, rules: &RanchRules) -> Option<&Move> {
        if let Self::Move(index) = self { Some(&rules.moves[index]) } else { None }
    }

    pub fn cost(self, rules: &RanchRules) -> u32 {
        if let Self::Move(index) = self { rules.moves[index].mp } else { 0 }
    }

    pub fn accuracy(self, rules: &RanchRules) -> Chance {
        if let Self::Move(index) = self { rules.moves[index].accuracy } else { Chance::ALWAYS }
    }
}

impl Battle<'_> {
    #[inline]
    pub fn obstacle(&self, state: &State, side: Side, attack: Attack) -> Option<Obstacle> {
        let (who, conditions, rules) = (state.front(side), state[side].conditions, self.rules);
        if conditions.any(rules, |condition| condition.stuns) {
            Some(Obstacle::Stunned)
        } else if matches!(attack, Attack::Basic(_)) {
            None
        } else if conditions.any(rules, |condition| condition.silences) {
            Some(Obstacle::Silenced)
        } else if state.mp(who) < attack.cost(rules) {
            Some(Obstacle::ShortOfMp(attack.cost(rules)))
        } else if attack.learned(rules).is_some_and(Move::is_gated)
            && let Some(closed) = self.closed(state, side, self.aimed(state, side, attack))
        {
            Some(closed)
        } else {
            let acts =
                attack.effects(rules).iter().any(|effect| self.would_act(state, who, effect));
            (!acts).then_some(Obstacle::WouldDoNothing)
        }
    }

    /// Why a move's cooldown or its test closes it, if either does.
    #[inline(never)]
    pub(super) fn closed(&self, state: &State, side: Side, aimed: &Aimed) -> Option<Obstacle> {
        let when = aimed.attack.learned(self.rules)?.when.as_ref();
        match state.cooling[side as usize].turns(aimed.gate?.slot.into()) {
            0 => (!self.holds(state, side, when, None)).then_some(Obstacle::Untimely),
            turns => Some(Obstacle::Cooling(turns)),
        }
    }

    /// The attacks that this side can use now. There are none only if it is stunned.
    pub fn usable(&self, state: &State, side: Side) -> impl Iterator<Item = Attack> {
        let attacks = self.front(state, side).attacks();
        attacks.filter(move |&attack| self.obstacle(state, side, attack).is_none())
    }

    /// An effect of the front monster's attack, or of an item, if it is a blow.
    pub(super) fn weigh(
        &self,
        state: &State,
        side: Side,
        attack: Attack,
        effect: &Effect,
    ) -> Option<[Weighed; 2]> {
        let Effect::Damage { power, ref per, boost, .. } = *effect else { return None };
        let power = if per.is_some() { Decimal::ONE } else { power };
        let [user, foe] = [side, side.other()].map(|side| &self.front(state, side).build);
        let learned = attack.learned(self.rules);
        let weigh =
            |power: Decimal| Weighed::new(self.rules, user, foe, Blow::new(user, learned, power));
        let plain = weigh(power);
        Some([plain, if boost == Decimal::ONE { plain } else { weigh(power.times(boost)) }])
    }

    /// The front monster's steady attack, and then its moves.
    #[inline]
    pub(super) fn arsenal(&self, state: &State, side: Side) -> &[Aimed] {
        let [user, foe] = [side, side.other()].map(|side| state.front(side));
        let aim = |attack: Attack| {
            let effects = || attack.effects(self.rules).iter();
            let blows: Vec<_> =
                effects().map(|effect| self.weigh(state, side, attack, effect)).collect();
            let varies = effects().any(|effect| {
                matches!(
                    effect,
                    Effect::Damage { when: Some(_), .. } | Effect::Damage { per: Some(_), .. }
                )
            });
            let slot = self[user].attacks().skip(2).take_while(|&it| it != attack).count() as u8;
            let gated = attack.learned(self.rules).filter(|it| it.is_gated());
            let hits = blows.iter().flatten().map(|[blow, _]| blow.under(Decimal::ONE).damage);
            let fixed_damage = hits.reduce(u32::saturating_add).filter(|_| !varies);
            Aimed {
                attack,
                cost: attack.cost(self.rules),
                accuracy: attack.accuracy(self.rules),
                gate: gated.map(|it| Gate { slot, cooldown: it.cooldown }),
                blows,
                fixed_damage,
            }
        };
        self.arsenals[side as usize][user.slot][foe.slot].get_or_init(|| {
            [self[user].steady_attack]
                .into_iter()
                .chain(self[user].attacks().skip(2))
                .map(aim)
                .collect()
        })
    }

    #[inline]
    pub(super) fn aimed(&self, state: &State, side: Side, attack: Attack) -> &Aimed {
        let arsenal = self.arsenal(state, side);
        let Attack::Move(_) = attack else { return &arsenal[0] };
        arsenal
            .iter()
            .find(|aimed| aimed.attack == attack)
            .expect("a monster uses only what it knows")
    }

    /// What the conditions of both sides multiply a side's blows by.
    #[inline(always)]
    pub(super) fn blow_factor(&self, state: &State, side: Side) -> Decimal {
        if state.teams.iter().all(|team| team.conditions.is_empty()) {
            return Decimal::ONE;
        }
        let dealt = state[side].conditions.factor(self.rules, |condition| condition.dealt);
        dealt.times(state[side.other()].conditions.factor(self.rules, |condition| condition.taken))
    }

    /// What a blow does as things stand.
    #[inline]
    pub(super) fn land(
        &self,
        state: &State,
        side: Side,
        effect: &Effect,
        blow: &[Weighed; 2],
        factor: Decimal,
    ) -> Hit {
        let factor = match effect {
            Effect::Damage { power, per: Some(per), .. } => {
                self.scaled(state, side, *power, per).times(factor)
            }
            _ => factor,
        };
        blow[usize::from(self.is_boosted(state, side, effect))].under(factor)
    }

    /// A power, with what a count adds to it as things stand.
    #[inline(never)]
    fn scaled(&self, state: &State, side: Side, power: Decimal, per: &Scaling) -> Decimal {
        let (bearer, place) = self.counter(side, &per.counter, per.whose);
        Decimal(power.0 + per.power.0 * i32::from(state[bearer].counts.get(place)))
    }

    #[inline]
    pub(super) fn is_boosted(&self, state: &State, side: Side, effect: &Effect) -> bool {
        matches!(effect, Effect::Damage { when: when @ Some(_), condition, .. }
            if self.holds(state, side, when.as_ref(), condition.as_ref()))
    }

    /// A passive's blow is a multiple of its bearer's basic attack.
    pub(super) fn passive_blow(&self, state: &State, side: Side, effect: &Effect) -> u32 {
        let (&Effect::Damage { power, ref per, boost, .. }, Some([basic, _])) =
            (effect, &self.arsenal(state, side)[0].blows[0])
        else {
            return 0;
        };
        let power = per.as_ref().map_or(power, |per| self.scaled(state, side, power, per));
        let power = if self.is_boosted(state, side, effect) { power.times(boost) } else { power };
        basic.under(power.times(self.blow_factor(state, side))).damage
    }

    /// The damage of an attack's blows as things stand: a planner's quick guess.
    #[inline]
    pub(super) fn rough_damage(
        &self,
        state: &State,
        side: Side,
        aimed: &Aimed,
        factor: Decimal,
    ) -> u32 {
        aimed.fixed_damage.filter(|_| factor == Decimal::ONE).unwrap_or_else(|| {
            let effects = aimed.attack.effects(self.rules).iter().zip(&aimed.blows);
            let hits = effects.filter_map(|(effect, blow)| {
                Some(self.land(state, side, effect, blow.as_ref()?, factor))
            });
            hits.fold(0, |sum: u32, hit| sum.saturating_add(hit.damage))
        })
    }
}
