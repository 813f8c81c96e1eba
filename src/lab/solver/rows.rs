//! Settled chances by [`Cell`], so that the results of one roll lie side by side in memory.

use rustc_hash::FxHashMap;

use crate::engine::game::Cell;

/// 32 MiB. Later rows are not kept, which only costs time.
const MOST_ROWS: usize = (32 << 20) / size_of::<Row>();

/// Not a number where nothing is settled.
type Row = [f64; Cell::COLUMNS];

#[derive(Default)]
pub struct Rows {
    places: FxHashMap<(u64, u64, u64), usize>,
    rows: Vec<Row>,
    /// The row that was last found, and its place.
    latest: Option<((u64, u64, u64), usize)>,
}

impl Rows {
    #[inline(always)]
    pub fn get(&mut self, Cell { row: [a, b, c], column }: Cell) -> Option<f64> {
        let place = match self.latest {
            Some((row, place)) if row == (a, b, c) => place,
            _ => self.find(a, b, c)?,
        };
        Some(self.rows[place][column]).filter(|chance| !chance.is_nan())
    }

    pub fn insert(&mut self, Cell { row: [a, b, c], column }: Cell, chance: f64) {
        if let Some(place) = self.find(a, b, c) {
            self.rows[place][column] = chance;
        } else if self.rows.len() < MOST_ROWS {
            self.places.insert((a, b, c), self.rows.len());
            self.rows.push_mut([f64::NAN; Cell::COLUMNS])[column] = chance;
        }
    }

    /// It takes the words singly, so that they stay in registers.
    #[inline(never)]
    fn find(&mut self, a: u64, b: u64, c: u64) -> Option<usize> {
        let place = *self.places.get(&(a, b, c))?;
        self.latest = Some(((a, b, c), place));
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use crate::Game;
    use crate::Rules;
    use crate::games::duel::{Duel, Setup, Side};
    use crate::lab::duel_kernel::DuelTables;
    use crate::lab::solver::Effort;
    use crate::lab::{Odds, Policy, solve};

    #[test]
    fn healths_and_streaks_past_the_end_of_a_row_have_cells_of_their_own() {
        let changes = "duel = { flee_streak = 6, player.health = 40, monster.health = 70 }";
        let rules = Rules::from_toml(changes).unwrap();
        for first in Side::BOTH {
            let duel = Duel::new(rules.duel.get(), Setup { level: 1, health_ups: 0, first });
            let kernel = DuelTables::solve(Effort::Full, &duel, Policy::Best).unwrap();
            let kernel = Odds::at(&duel, &kernel, &duel.start()).unwrap();
            let generic = solve(&duel, Policy::Best).unwrap();
            for (fast, slow) in kernel.options.iter().zip(generic.options) {
                assert!((fast.1 - slow.1).abs() < 1e-12, "{fast:?} against {slow:?}");
            }
        }
    }
}
