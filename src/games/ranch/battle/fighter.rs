//! What holds still about a monster while it fights.

use super::{Attack, Talents};
use crate::games::ranch::monster::{Build, MOVE_SLOTS};
use crate::games::ranch::{Kind, Monster, RanchRules, Ratio};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub build: Build,
    pub max_mp: u32,
    /// Its attacks, counting the battle so far.
    pub ratio: Ratio,
    /// The basic attack that keeps its ratio where it was, and never tips its association.
    pub steady_attack: Attack,
    pub talents: Talents,
    /// Whether a move or a passive of its own acts on its teammates.
    pub(super) reaches_bench: bool,
    moves: [usize; MOVE_SLOTS],
    move_count: usize,
}

impl Fighter {
    pub fn new(monster: &Monster, rules: &RanchRules) -> Self {
        Self::since(monster, monster.ratio, rules)
    }

    /// In a battle that it began with the attacks of `raised`.
    pub fn since(monster: &Monster, raised: Ratio, rules: &RanchRules) -> Self {
        let (ratio, growth) = (monster.ratio, &rules.growth);
        let keeps =
            |kind: &Kind| growth.association(ratio.after(*kind)) == growth.association(ratio);
        let nearest = ratio.towards(raised);
        let steady = [nearest].into_iter().chain(Kind::BOTH).find(keeps).unwrap_or(nearest);
        let place = |slot: usize| rules.moves.get_index_of(monster.moves.get(slot)?);
        let talents = Talents::of(monster, rules);
        let learned = (0..MOVE_SLOTS).filter_map(place).map(|place| &rules.moves[place].effects);
        let mut effects = learned.chain(talents.each(rules).map(|(_, it)| &it.effects)).flatten();
        Self {
            talents,
            reaches_bench: effects.any(|effect| effect.nature().reaches_bench),
            build: Build::new(monster, raised, rules),
            max_mp: monster.mp.full(),
            ratio,
            steady_attack: Attack::Basic(steady),
            moves: std::array::from_fn(|slot| place(slot).unwrap_or(0)),
            move_count: monster.moves.len().min(MOVE_SLOTS),
        }
    }

    pub fn without_ability(self) -> Self {
        Self { talents: self.talents.without_ability(), ..self }
    }

    /// The places of its learned moves in the table.
    pub fn moves(&self) -> &[usize] {
        &self.moves[..self.move_count]
    }

    /// The two basic attacks, then its learned moves.
    pub fn attacks(&self) -> impl Iterator<Item = Attack> {
        let learned = self.moves().iter().copied().map(Attack::Move);
        Kind::BOTH.into_iter().map(Attack::Basic).chain(learned)
    }
}
