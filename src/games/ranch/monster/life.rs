//! The lives that a monster could have led, from its first day with a keeper, at any ratios.

use super::growth::Gain;
use super::{Monster, Pool};
use crate::engine::section::Id;
use crate::games::ranch::rules::{Move, Species};
use crate::games::ranch::{Decimal, RanchRules, Ratio};

/// Weights of health and MP. Growth trades one for the other, so their sums are bounded too.
const WEIGHTS: [[i64; 2]; 10] =
    [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 2], [1, 4], [1, 8], [-1, -2], [-1, -4], [-1, -8]];
const SCALE: i64 = Decimal::SCALE as i64;

/// All the ways through one series of types.
#[derive(Clone)]
pub(super) struct Life<'a> {
    /// As it was chosen, caught or hatched.
    pub start: &'a Monster,
    pub species: &'a Id,
    /// Each type that it has been, with the last level that it reached as that type.
    types: Vec<(&'a Species, u32)>,
    /// By weight, the greatest sum that it can have grown, in thousandths.
    greatest: [i64; WEIGHTS.len()],
}

fn weighed(health: u32, mp: u32) -> [i64; WEIGHTS.len()] {
    WEIGHTS.map(|[of_health, of_mp]| of_health * i64::from(health) + of_mp * i64::from(mp))
}

impl<'a> Life<'a> {
    /// Those that lead from a start to the type and the level of `monster`.
    pub fn between(start: &'a Monster, monster: &Monster, rules: &'a RanchRules) -> Vec<Self> {
        if start.level() > monster.level() {
            return Vec::new();
        }
        let mut lives = vec![Self {
            start,
            species: &start.species,
            types: vec![(start.species_in(rules), start.level())],
            greatest: weighed(start.vitals.health.thousandths(), start.mp.thousandths()),
        }];
        let ratios = rules.growth.edge_ratios();
        for level in start.level() + 1..=monster.level() {
            lives.retain(|life| monster.species_in(rules).lineage.contains(life.species));
            lives = lives.iter().flat_map(|life| life.reaching(level, &ratios, rules)).collect();
        }
        lives.retain(|life| *life.species == monster.species);
        lives
    }

    /// One life for each type that it could be at the next level.
    fn reaching(&self, level: u32, ratios: &[Ratio], rules: &'a RanchRules) -> Vec<Self> {
        let mut lives: Vec<Self> = Vec::new();
        for &ratio in ratios {
            let id = rules.evolved(self.species, level, ratio);
            let species = rules.species_named(id);
            let Gain { health, mp } = rules.growth.gain(level, species.stage, species.tree, ratio);
            let gain = weighed(health, mp);
            let sums = std::array::from_fn(|at| self.greatest[at] + gain[at]);
            if let Some(life) = lives.iter_mut().find(|life| life.species == id) {
                life.greatest = std::array::from_fn(|at| life.greatest[at].max(sums[at]));
                continue;
            }
            let mut types = self.types.clone();
            types.pop_if(|_| id == self.species);
            types.push((species, level));
            lives.push(Self { start: self.start, species: id, types, greatest: sums });
        }
        lives
    }

    /// Whether a type that it has been learns this, were it `early` levels older.
    pub fn learns(&self, written: &Move, early: u32) -> bool {
        self.types.iter().any(|&(species, level)| written.is_learned_by(species, level + early))
    }

    /// The least and the most full health, and then MP, that it can have.
    pub fn ranges(&self) -> [[i64; 2]; 2] {
        [0, 2].map(|at| [-self.greatest[at + 1] / SCALE, self.greatest[at] / SCALE])
    }

    pub fn can_grow(&self, health: Pool, mp: Pool) -> bool {
        // A code holds whole numbers, so each may have had any fraction more.
        let least = |weight: i64, pool: Pool| {
            weight * (i64::from(pool.full()) * SCALE + if weight < 0 { SCALE - 1 } else { 0 })
        };
        let mut limits = WEIGHTS.iter().zip(self.greatest);
        limits
            .all(|(&[of_health, of_mp], most)| least(of_health, health) + least(of_mp, mp) <= most)
    }
}
