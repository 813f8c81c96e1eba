//! The monsters that drafts are cast from, raised once.

use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, weighted};
use crate::engine::section::Id;
use crate::games::ranch::monster::Pool;
use crate::games::ranch::{Monster, RanchRules, Ratio};

/// Each level at which puzzles are set, and how often. The last is only for what is asked for.
const LEVELS: [(u32, u32); 8] =
    [(4, 1), (7, 1), (8, 2), (10, 3), (12, 4), (15, 2), (20, 2), (30, 0)];
/// Damage goes by full health, so this keeps blows to two digits, to be reckoned in the head.
const MOST_HEALTH: u32 = 160;
/// Enough that a few more attacks leave the ratio where it is.
const PAST_ATTACKS: u32 = 100;

pub struct Roster {
    /// For each of the levels, a monster of each type, with all its sure moves in `spare`.
    by_level: [Vec<Monster>; LEVELS.len()],
    /// The sure moves that are learned by none.
    pub rare_moves: Vec<Id>,
}

/// Dice would hide an idea behind odds.
fn is_sure(id: &Id, rules: &RanchRules) -> bool {
    let known = &rules.moves[id];
    known.accuracy == Chance::ALWAYS
        && known.effects.iter().all(|effect| effect.nature().chance == Chance::ALWAYS)
}

fn raise_all(level: u32, rules: &RanchRules) -> Vec<Monster> {
    let level = level.min(rules.growth.top_level());
    let stages = rules.species.values().map(|species| species.stage);
    let stage = stages.filter(|&stage| stage <= rules.growth.stage_at(level)).max();
    let types = rules.species.iter().filter(|(_, species)| Some(species.stage) == stage);
    let raised = types.map(|(id, species)| {
        let ratio = Ratio::over(PAST_ATTACKS, species.usual_ratio());
        let mut monster = Monster::raised_as(rules, id, None, level, ratio);
        monster.spare.append(&mut monster.moves);
        monster.spare.retain(|id| is_sure(id, rules));
        monster
    });
    let mut all: Vec<Monster> = raised.collect();
    let most = all.iter().map(|monster| monster.vitals.health.full()).max().unwrap_or(1);
    for health in all.iter_mut().map(|monster| &mut monster.vitals.health) {
        *health = Pool::new(health.full().div_ceil(most.div_ceil(MOST_HEALTH)));
    }
    all
}

impl Roster {
    pub fn new(rules: &RanchRules) -> Self {
        let is_rare = |id: &&Id| rules.moves[*id].learn.is_none() && is_sure(id, rules);
        Self {
            by_level: LEVELS.map(|(level, _)| raise_all(level, rules)),
            rare_moves: rules.written_moves().map(|(id, _)| id).filter(is_rare).cloned().collect(),
        }
    }

    /// All of one level, so that no blow hangs on a difference of levels. If any monster is
    /// `wanted`, one of these is.
    pub fn peers(&self, wanted: impl Fn(&Monster) -> bool, dice: &mut impl Dice) -> &[Monster] {
        let has_one = self.by_level.each_ref().map(|all| all.iter().any(&wanted));
        let weights =
            LEVELS.iter().zip(has_one).map(|(&(_, weight), has)| match has_one.contains(&true) {
                true => u32::from(has) * weight.max(1),
                false => weight,
            });
        &self.by_level[weighted(dice, weights)]
    }
}
