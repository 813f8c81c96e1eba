//! What the growth tables give at each level.

use std::collections::BTreeSet;

use super::vitals::{Pool, TOP_LEVEL};
use crate::engine::decimal::Decimal;
use crate::games::experience::total_for;
use crate::games::ranch::ratio::{Ratio, Tree};
use crate::games::ranch::rules::{GrowthRules, Multipliers};

/// What one level adds, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub health: u32,
    pub mp: u32,
}

impl GrowthRules {
    pub fn association(&self, ratio: Ratio) -> Tree {
        match (ratio.reaches(self.balanced_from), ratio.reaches(self.magical_from)) {
            (_, true) => Tree::Magical,
            (true, false) => Tree::Balanced,
            (false, false) => Tree::Physical,
        }
    }

    /// The place in `bands` of the band that holds this ratio.
    pub fn band(&self, ratio: Ratio) -> usize {
        let reached = self.bands.values().enumerate().filter(|(_, band)| ratio.reaches(band.from));
        reached.max_by_key(|(_, band)| band.from).map_or(0, |(place, _)| place)
    }

    /// Each edge of a band or an association, and 1: all the ratios that the rules tell apart.
    pub fn edge_ratios(&self) -> Vec<Ratio> {
        let mut edges: BTreeSet<Decimal> = self.bands.values().map(|band| band.from).collect();
        edges.extend([self.balanced_from, self.magical_from, Decimal::ONE]);
        edges.into_iter().map(|edge| Ratio::over(1000, edge)).collect()
    }

    pub fn stage_at(&self, level: u32) -> u8 {
        1 + self.evolve_at.iter().filter(|&&at| level >= at).count() as u8
    }

    /// The level at which a stage begins.
    pub fn first_level(&self, stage: u8) -> u32 {
        stage.checked_sub(2).map_or(1, |at| self.evolve_at[usize::from(at)])
    }

    pub fn level_cap(&self, generation: u32) -> u32 {
        generation.saturating_mul(self.levels_per_generation).min(TOP_LEVEL)
    }

    pub fn top_level(&self) -> u32 {
        self.level_cap(self.highest_generation)
    }

    /// The first generation whose cap allows this level.
    pub fn generation_for(&self, level: u32) -> u32 {
        level.div_ceil(self.levels_per_generation)
    }

    pub fn experience_for(&self, level: u32) -> u32 {
        total_for(level, self.curve)
    }

    pub(crate) fn base_health_gain(&self, level: u32) -> u32 {
        match level.saturating_sub(self.early_levels) {
            0 => self.early_health_gain,
            1 => self.leap_health_gain,
            _ => self.late_health_gain,
        }
    }

    /// What reaching `level` gives a monster of this stage, tree and ratio.
    pub(crate) fn gain(&self, level: u32, stage: u8, tree: Tree, ratio: Ratio) -> Gain {
        let Multipliers { health, mp } = self.trees.of(tree);
        let (band, at) = (&self.bands[self.band(ratio)], usize::from(stage - 1));
        let mean = |base: u32, sum: u64| (u64::from(base) * sum / 2) as u32;
        Gain {
            health: mean(
                self.base_health_gain(level),
                health[at].parts() + band.health[at].parts(),
            ),
            mp: mean(self.mp_gain, mp[at].parts() + band.mp[at].parts()),
        }
    }

    /// The full health at `level` of a monster that has spent its life in this band.
    pub(crate) fn usual_health(&self, band: usize, level: u32) -> u32 {
        let by_band = self.usual_health.get_or_init(|| {
            let life = |ratio: Ratio| {
                let mut health = Pool::new(self.health);
                let later = (2..=TOP_LEVEL).map(move |level| {
                    let tree = self.association(ratio);
                    health.grow(self.gain(level, self.stage_at(level), tree, ratio).health);
                    health.full()
                });
                [self.health].into_iter().chain(later).collect()
            };
            self.bands.values().map(|band| life(Ratio::over(1000, band.from))).collect()
        });
        by_band[band][level as usize - 1]
    }
}
