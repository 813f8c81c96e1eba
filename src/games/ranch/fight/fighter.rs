//! A monster while it fights.

use crate::games::ranch::decimal::Decimal;
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::{Kind, Ratio, Tree};
use crate::games::ranch::rules::{Condition, MOST_CONDITIONS, RanchRules};
use crate::games::ranch::stats::{MOVE_SLOTS, Stats};

/// Conditions together never multiply anything by more.
const GREATEST_FACTOR: Decimal = Decimal(10_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Basic(Kind),
    /// A place in the table of moves.
    Move(usize),
}

impl Attack {
    pub fn kind(self, rules: &RanchRules) -> Kind {
        match self {
            Self::Basic(kind) => kind,
            Self::Move(index) => rules.moves[index].kind,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub level: u32,
    pub element: Element,
    pub secondary: Option<Element>,
    pub stage: u8,
    pub tree: Tree,
    /// Its attacks before this fight. Damage goes by these, so it holds still while the fight lasts.
    pub raised: Ratio,
    /// The band of `raised`.
    pub band: usize,
    /// Its attacks in this fight.
    pub made: Ratio,
    pub health: u32,
    pub max_health: u32,
    pub mp: u32,
    pub max_mp: u32,
    moves: [Option<u32>; MOVE_SLOTS],
    /// The turns left of each condition, by its place in the table.
    pub turns: [u8; MOST_CONDITIONS],
    /// The conditions that it has had in this fight.
    pub has_had: [bool; MOST_CONDITIONS],
}

impl Fighter {
    pub fn new(monster: &Stats, rules: &RanchRules) -> Self {
        let species = monster.species(rules);
        let place = |slot: usize| Some(rules.moves.get_index_of(monster.moves.get(slot)?)? as u32);
        Self {
            level: monster.level(),
            element: species.element,
            secondary: monster.secondary,
            stage: species.stage,
            tree: species.tree,
            raised: monster.ratio,
            band: rules.growth.band(monster.ratio),
            made: Ratio::default(),
            health: monster.vitals.health.left(),
            max_health: monster.vitals.health.full(),
            mp: monster.mp.left(),
            max_mp: monster.mp.full(),
            moves: std::array::from_fn(place),
            turns: [0; MOST_CONDITIONS],
            has_had: [false; MOST_CONDITIONS],
        }
    }

    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    /// Its ratio, counting this fight.
    pub fn ratio(&self) -> Ratio {
        self.raised.plus(self.made)
    }

    /// The basic attack that keeps its ratio where it was, and never tips its association.
    pub fn steady_attack(&self, rules: &RanchRules) -> Attack {
        let (ratio, growth) = (self.ratio(), &rules.growth);
        let keeps =
            |kind: &Kind| growth.association(ratio.after(*kind)) == growth.association(ratio);
        let nearest = ratio.towards(self.raised);
        Attack::Basic([nearest].into_iter().chain(Kind::BOTH).find(keeps).unwrap_or(nearest))
    }

    /// The two basic attacks, then its learned moves.
    pub fn attacks(&self) -> impl Iterator<Item = Attack> + use<> {
        let learned = self.moves.into_iter().flatten().map(|index| Attack::Move(index as usize));
        Kind::BOTH.into_iter().map(Attack::Basic).chain(learned)
    }

    /// The conditions that it is under, each with its place in the table.
    pub fn conditions<'r>(
        &self,
        rules: &'r RanchRules,
    ) -> impl Iterator<Item = (usize, &'r Condition)> + use<'r> {
        let turns = self.turns;
        let places = if turns == [0; MOST_CONDITIONS] { 0 } else { rules.conditions.len() };
        (0..places).filter(move |&place| turns[place] > 0).map(|at| (at, &rules.conditions[at]))
    }

    pub fn is_under(&self, rules: &RanchRules, test: impl Fn(&Condition) -> bool) -> bool {
        self.conditions(rules).any(|(_, condition)| test(condition))
    }

    /// The product of one multiplier over all its conditions.
    pub fn factor(&self, rules: &RanchRules, of: impl Fn(&Condition) -> Decimal) -> Decimal {
        self.conditions(rules).fold(Decimal::ONE, |product, (_, condition)| {
            product.times(of(condition)).min(GREATEST_FACTOR)
        })
    }

    /// Whether giving it this condition for so long would change anything.
    pub fn would_take(&self, condition: usize, turns: u8, rules: &RanchRules) -> bool {
        self.turns[condition] < turns
            && !(rules.conditions[condition].once && self.has_had[condition])
    }

    pub fn take(&mut self, condition: usize, turns: u8) {
        self.turns[condition] = turns;
        self.has_had[condition] = true;
    }
}
