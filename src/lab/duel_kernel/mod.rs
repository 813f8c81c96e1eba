//! The duel's own solver, far faster than the generic one, which tests it.
//!
//! A layer holds every position in which the same attacks are spent. In it, a row is the health of
//! the side that acts first, and a column that of the second. A turn is then a sum of whole rows:
//! the second side's roll picks the row, and the first side's shifts it. Taking the first side's
//! rolls in order lets one running sum over the second side's serve them all.

mod kits;
mod turn;

use self::kits::Kits;
use self::turn::RowSolver;
use super::odds::Solution;
use super::parallel::in_parallel;
use super::solver::Effort;
use super::{LabError, Policy};
use crate::engine::sorting::Sorting;
use crate::games::duel::{AttackIndex, Duel, State};

/// About 400 MiB.
const CELL_LIMIT: f64 = 5e7;
/// Additions: about ten seconds' worth.
const WORK_LIMIT: f64 = 6e10;

#[derive(Default)]
struct Layer {
    /// By whether the first side is stunned, then row, plane and column. Plane `s` is the streak
    /// `s`; the last plane is the same as the one before it, with the Monster's escape to come.
    chances: [Vec<f64>; 2],
    /// The Player's best attack, laid out alike.
    best: [Vec<u8>; 2],
}

pub struct DuelTables {
    duel: Duel,
    policy: Policy<AttackIndex>,
    /// The side that acts first, then the other.
    kits: [Kits; 2],
    rows: usize,
    columns: usize,
    streaks: usize,
    layers: Vec<Layer>,
}

impl DuelTables {
    pub fn solve(
        effort: Effort,
        duel: &Duel,
        policy: Policy<AttackIndex>,
    ) -> Result<Self, LabError> {
        let kits = [duel.first, duel.first.other()].map(|side| Kits::new(duel, side));
        let [rows, columns] = [0, 1].map(|side| kits[side].build.fresh.health as usize);
        let mut tables = Self {
            duel: duel.clone(),
            policy,
            kits,
            rows,
            columns,
            streaks: duel.flee_streak.into(),
            layers: Vec::new(),
        };
        tables.check_size(effort)?;
        let mut order: Vec<usize> = (0..tables.kits[0].count * tables.kits[1].count).collect();
        let spent: Vec<usize> = order.iter().map(|&layer| tables.uses_spent(layer)).collect();
        order.order_by(|&layer| std::cmp::Reverse(spent[layer]));
        tables.layers.resize_with(order.len(), Layer::default);
        // A layer leads only to itself and to layers with more spent, so each wave is parallel.
        for wave in order.chunk_by(|&a, &b| spent[a] == spent[b]) {
            let solved = in_parallel(wave, |&layer| tables.solve_layer(layer));
            wave.iter().zip(solved).for_each(|(&layer, solved)| tables.layers[layer] = solved);
        }
        Ok(tables)
    }

    fn check_size(&self, effort: Effort) -> Result<(), LabError> {
        let [first, second] = [0, 1].map(|side| &self.kits[side].build);
        let layers = self.kits[0].count as f64 * self.kits[1].count as f64;
        let positions = layers * self.rows as f64 * self.columns as f64 * self.streaks as f64;
        let [first_rolls, second_rolls] =
            [first, second].map(|build| f64::from(build.attack_max - build.attack_min + 1));
        let pairs = (first.fresh.ready().len() * second.fresh.ready().len()) as f64;
        let passes = match (second.attack_min, second.attack_max) {
            (0, 0) => 50.0 + self.columns as f64,
            (0, _) => 20.0,
            _ => 1.0,
        };
        let heals = first.known().filter(|(_, attack)| attack.heals()).count() as f64;
        let sums =
            first_rolls + second_rolls * (1.0 + heals * first_rolls.min(self.rows as f64) / 20.0);
        // A short row costs as much as one of some length, and the openings are rolled out singly.
        let work = (positions + layers * self.rows as f64 * 50.0) * pairs / 2.0 * sums * passes
            + 200.0 * pairs * first_rolls * second_rolls;
        let cells = (positions * 2.0 + layers * 100.0) * effort.size_divisor() as f64;
        if cells > CELL_LIMIT || work * effort.work_divisor() as f64 > WORK_LIMIT {
            return Err(LabError::TooLarge {
                size: format!(
                    "{positions:.0} positions, each with {first_rolls} by {second_rolls} rolls"
                ),
            });
        }
        Ok(())
    }

    fn kits_of(&self, layer: usize) -> [usize; 2] {
        [layer / self.kits[1].count, layer % self.kits[1].count]
    }

    fn uses_spent(&self, layer: usize) -> usize {
        self.kits
            .iter()
            .zip(self.kits_of(layer))
            .flat_map(|(kits, kit)| kits.spent(kit))
            .map(|(_, spent)| spent)
            .sum()
    }

    fn row_length(&self) -> usize {
        (self.streaks + 1) * self.columns
    }

    fn solve_layer(&self, number: usize) -> Layer {
        let ([first_kit, second_kit], first_side) = (self.kits_of(number), self.duel.first);
        let firsts = [
            self.kits[0].actions(first_kit, first_side),
            vec![Kits::lost_action(first_kit, &self.duel)],
        ];
        let seconds = self.kits[1].actions(second_kit, first_side.other());
        let may_be_stunned = self.kits[1]
            .spent(second_kit)
            .any(|(attack, spent)| spent > 0 && self.kits[1].build.attacks[attack].stuns);
        let sizes =
            [1, usize::from(may_be_stunned)].map(|held| held * self.rows * self.row_length());
        let mut layer = Layer {
            chances: sizes.map(|size| vec![0.0; size]),
            best: sizes.map(|size| vec![0; size]),
        };
        let mut solver = RowSolver::new(self, number);
        // Only a blow of no damage leaves the first side's health, and so the row, as it was.
        let row_needs_itself = self.kits[1].build.attack_min == 0;
        for row in 0..self.rows {
            for (stunned, firsts) in firsts.iter().enumerate().take(1 + usize::from(may_be_stunned))
            {
                let cells = row * self.row_length()..(row + 1) * self.row_length();
                loop {
                    solver.choose(&layer, row, firsts, &seconds);
                    let stored = &mut layer.chances[stunned][cells.clone()];
                    let is_settled = !row_needs_itself
                        || solver.chosen.iter().zip(&*stored).all(|(new, old)| new - old < 4e-15);
                    self.store(&solver.chosen, stored);
                    if is_settled {
                        break;
                    }
                }
                layer.best[stunned][cells][..solver.best.len()].copy_from_slice(&solver.best);
            }
        }
        layer
    }

    fn store(&self, chances: &[f64], row: &mut [f64]) {
        let (planes, escaping) = row.split_at_mut(chances.len());
        planes.iter_mut().zip(chances).for_each(|(cell, chance)| *cell = chance.clamp(*cell, 1.0));
        let flee = self.duel.flee_chance.as_f64();
        for (cell, stays) in escaping.iter_mut().zip(&planes[planes.len() - self.columns..]) {
            *cell = flee + (1.0 - flee) * stays;
        }
    }

    /// A position's layer, whether it counts as stunned, and its cell.
    fn locate(&self, state: &State) -> (&Layer, usize, usize) {
        let (first, second) = (state.of(self.duel.first), state.of(self.duel.first.other()));
        let layer =
            &self.layers[self.kits[0].of(first) * self.kits[1].count + self.kits[1].of(second)];
        let State { fighters: _, streak, intent: _ } = *state;
        let plane = usize::from(streak).min(self.streaks - 1);
        let cell = (first.health as usize - 1) * self.row_length()
            + plane * self.columns
            + second.health as usize
            - 1;
        (layer, usize::from(first.stunned && !layer.chances[1].is_empty()), cell)
    }
}

impl Solution<Duel> for DuelTables {
    fn chance(&self, state: &State) -> f64 {
        let (layer, stunned, cell) = self.locate(state);
        layer.chances[stunned][cell]
    }

    fn best(&self, _: &Duel, state: &State) -> AttackIndex {
        let (layer, stunned, cell) = self.locate(state);
        layer.best[stunned][cell].into()
    }

    fn positions(&self) -> u64 {
        let cells: usize = self.layers.iter().flat_map(|layer| &layer.chances).map(Vec::len).sum();
        (cells / (self.streaks + 1) * self.streaks) as u64
    }
}
