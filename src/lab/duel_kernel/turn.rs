//! One turn, for a whole row of positions at once.

use super::kits::{Action, Kits};
use super::{DuelTables, Layer};
use crate::games::duel::Side;
use crate::lab::Policy;
use crate::lab::odds::TIE;

/// Works out one row at a time. Each buffer has a plane for each streak.
pub struct RowSolver<'t> {
    tables: &'t DuelTables,
    layer: usize,
    second_stunned: Action,
    /// The sum over the second side's rolls, once the first side has acted.
    replies: Vec<f64>,
    /// The chances after one attack of the Player's.
    attack: Vec<f64>,
    /// The chances under the policy.
    pub chosen: Vec<f64>,
    pub best: Vec<u8>,
}

impl<'t> RowSolver<'t> {
    pub fn new(tables: &'t DuelTables, layer: usize) -> Self {
        let cells = tables.streaks * tables.columns;
        let second_stunned = Kits::lost_action(tables.kits_of(layer)[1], &tables.duel);
        Self {
            tables,
            layer,
            second_stunned,
            replies: vec![0.0; cells],
            attack: vec![0.0; cells],
            chosen: vec![0.0; cells],
            best: vec![0; cells],
        }
    }

    pub(super) fn choose(
        &mut self,
        own: &Layer,
        row: usize,
        firsts: &[Action],
        seconds: &[Action],
    ) {
        let player_is_first = self.tables.duel.first == Side::Player;
        let (mine, theirs) = if player_is_first { (firsts, seconds) } else { (seconds, firsts) };
        let mine: &[Action] = match self.tables.policy {
            Policy::Prefer(attack) => std::slice::from_ref(
                mine.iter().find(|action| action.attack == attack).unwrap_or(&mine[0]),
            ),
            Policy::Best | Policy::Random => mine,
        };
        let is_random = self.tables.policy == Policy::Random;
        self.chosen.fill(if is_random { 0.0 } else { -1.0 });
        for action in mine {
            self.attack.fill(0.0);
            for other in theirs {
                let (first, second) =
                    if player_is_first { (action, other) } else { (other, action) };
                self.add_exchange(own, row, first, second, 1.0 / theirs.len() as f64);
            }
            if is_random {
                add(&mut self.chosen, &self.attack, 1.0 / mine.len() as f64);
                continue;
            }
            for ((chosen, best), &chance) in
                self.chosen.iter_mut().zip(&mut self.best).zip(&self.attack)
            {
                *best = if chance > *chosen + TIE { action.attack as u8 } else { *best };
                *chosen = if chance > *chosen { chance } else { *chosen };
            }
        }
    }

    /// Adds to `attack` what comes of two actions, over all the rolls of both.
    fn add_exchange(
        &mut self,
        own: &Layer,
        row: usize,
        first: &Action,
        second: &Action,
        weight: f64,
    ) {
        let Self { tables, replies, attack, .. } = self;
        let second = if first.stuns { &self.second_stunned } else { second };
        let (columns, player_is_first) = (tables.columns, tables.duel.first == Side::Player);
        let next = first.kit * tables.kits[1].count + second.kit;
        let after: &[f64] = &if next == self.layer { own } else { &tables.layers[next] }.chances
            [usize::from(second.stuns)];
        let row_after = |row: usize, damage: usize| {
            row.checked_sub(damage)
                .map(|row| &after[row * tables.row_length()..][..tables.row_length()])
        };
        let weight = weight / (first.rolls.len() * second.rolls.len()) as f64;
        let first_wins = if player_is_first { weight * second.rolls.len() as f64 } else { 0.0 };
        let (mut summed_row, mut growing): (Option<usize>, usize) = (None, 0);

        for &(damage, heal) in &first.rolls {
            let killed = damage.min(columns);
            let row = (row + heal).min(tables.rows - 1);
            if killed < columns && summed_row != Some(row) {
                // At first, every reply is taken to end the streak.
                let (reset, copies) = replies.split_at_mut(columns);
                let fatal = second.rolls.iter().filter(|(reply, _)| *reply > row).count();
                reset.fill(if player_is_first { 0.0 } else { fatal as f64 });
                for &(reply, heal) in &second.rolls {
                    row_after(row, reply)
                        .inspect(|after| add_healed(reset, &after[..columns], heal));
                }
                copies.chunks_exact_mut(columns).for_each(|copy| copy.copy_from_slice(reset));
                (summed_row, growing) = (Some(row), 0);
            }
            // The rolls come ever more in the Player's favour, so a reply that grows it stays so.
            let grows =
                |reply: usize| if player_is_first { damage > reply } else { reply > damage };
            while let Some(&(reply, heal)) = second
                .rolls
                .iter()
                .rev()
                .nth(growing)
                .filter(|roll| killed < columns && grows(roll.0))
            {
                if let Some((reset, grown)) =
                    row_after(row, reply).map(|after| after.split_at(columns))
                {
                    for (sum, grown) in
                        replies.chunks_exact_mut(columns).zip(grown.chunks_exact(columns))
                    {
                        swap_healed(sum, reset, grown, heal);
                    }
                }
                growing += 1;
            }
            for (plane, sum) in attack.chunks_exact_mut(columns).zip(replies.chunks_exact(columns))
            {
                let (dead, alive) = plane.split_at_mut(killed);
                dead.iter_mut().for_each(|cell| *cell += first_wins);
                add(alive, sum, weight);
            }
        }
    }
}

#[inline(always)]
fn add(sum: &mut [f64], chances: &[f64], weight: f64) {
    sum.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += weight * chance);
}

/// Adds to each column the chance `heal` columns on, or at full health where that is past it.
#[inline(always)]
fn add_healed(sum: &mut [f64], chances: &[f64], heal: usize) {
    let heal = heal.min(chances.len());
    let (rising, full) = sum.split_at_mut(chances.len() - heal);
    rising.iter_mut().zip(&chances[heal..]).for_each(|(sum, chance)| *sum += chance);
    full.iter_mut().for_each(|sum| *sum += chances[chances.len() - 1]);
}

/// Takes back what [`add_healed`] added for `old`, and adds the same for `new`.
#[inline(always)]
fn swap_healed(sum: &mut [f64], old: &[f64], new: &[f64], heal: usize) {
    let (heal, last) = (heal.min(old.len()), old.len() - 1);
    let (rising, full) = sum.split_at_mut(old.len() - heal);
    rising
        .iter_mut()
        .zip(old[heal..].iter().zip(&new[heal..]))
        .for_each(|(sum, (old, new))| *sum += new - old);
    full.iter_mut().for_each(|sum| *sum += new[last] - old[last]);
}
