//! The duel's own solver, some hundreds of times faster than the generic one, which tests it.
//!
//! A layer holds every position in which the same attacks are spent. In it, a row is the health of
//! the side that acts first, and a column that of the second. A turn is then a sum of whole rows:
//! the second side's roll picks the row, and the first side's shifts it. Taking the first side's
//! rolls in order lets one running sum over the second side's serve them all.

use rayon::prelude::*;

use super::odds::{Solution, TIE};
use super::{LabError, Policy};
use crate::games::duel::{Attack, AttackIndex, Build, Duel, Fight, Fighter, Side};

/// About 400 MiB.
const CELL_LIMIT: f64 = 5e7;
/// Additions: about ten seconds' worth.
const WORK_LIMIT: f64 = 6e10;

/// One action of one side, with all its rolls.
struct Action {
    attack: AttackIndex,
    /// The side's kit after it.
    kit: usize,
    stuns: bool,
    /// The damage and healing of each roll, from the one least in the Player's favour.
    rolls: Vec<(usize, usize)>,
}

/// One side's kits: the ways in which its attacks can be spent, numbered in mixed radix.
struct Kits {
    build: Build,
    /// Each limited attack, what spending it adds to the number, and its uses.
    limited: Vec<(AttackIndex, usize, usize)>,
    count: usize,
}

impl Kits {
    fn new(duel: &Duel, side: Side) -> Self {
        let (build, mut count) = (*duel.build(side), 1);
        let attacks = build.fresh.ready().iter().map(|&attack| usize::from(attack));
        let limited = attacks.filter(|&attack| duel.attacks[attack].is_limited).map(|attack| {
            let (stride, uses) = (count, build.fresh.uses_left(attack) as usize);
            count *= uses + 1;
            (attack, stride, uses)
        });
        Self { build, limited: limited.collect(), count }
    }

    fn of(&self, fighter: &Fighter) -> usize {
        self.limited
            .iter()
            .map(|&(attack, stride, uses)| (uses - fighter.uses_left(attack) as usize) * stride)
            .sum()
    }

    /// Each limited attack, with its uses spent in a kit.
    fn spent(&self, kit: usize) -> impl Iterator<Item = (AttackIndex, usize)> {
        self.limited.iter().map(move |&(attack, stride, uses)| (attack, kit / stride % (uses + 1)))
    }

    fn actions(&self, kit: usize, duel: &Duel, side: Side) -> Vec<Action> {
        let attacks = self.build.fresh.ready().iter().map(|&attack| usize::from(attack));
        let actions = attacks.filter_map(|attack| {
            let after = match self.limited.iter().find(|limited| limited.0 == attack) {
                Some(&(_, stride, uses)) if kit / stride % (uses + 1) == uses => return None,
                Some(&(_, stride, _)) => kit + stride,
                None => kit,
            };
            let effect: Attack = duel.attacks[attack];
            let powers = self.build.attack_min..=self.build.attack_max;
            let mut rolls: Vec<(usize, usize)> = powers
                .map(|power| (effect.damage(power) as usize, effect.heal(power) as usize))
                .collect();
            if side == Side::Monster {
                rolls.reverse();
            }
            Some(Action { attack, kit: after, stuns: effect.stuns, rolls })
        });
        actions.collect()
    }

    fn lost_action(kit: usize, duel: &Duel) -> Action {
        Action { attack: duel.normal, kit, stuns: false, rolls: vec![(0, 0)] }
    }
}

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
    pub fn solve(duel: &Duel, policy: Policy<AttackIndex>) -> Result<Self, LabError> {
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
        tables.check_size()?;
        let mut order: Vec<usize> = (0..tables.kits[0].count * tables.kits[1].count).collect();
        let spent: Vec<usize> = order.iter().map(|&layer| tables.uses_spent(layer)).collect();
        order.sort_by_key(|&layer| std::cmp::Reverse(spent[layer]));
        tables.layers.resize_with(order.len(), Layer::default);
        // A layer leads only to itself and to layers with more spent, so each wave is parallel.
        for wave in order.chunk_by(|&a, &b| spent[a] == spent[b]) {
            let solved: Vec<Layer> =
                wave.par_iter().map(|&layer| tables.solve_layer(layer)).collect();
            wave.iter().zip(solved).for_each(|(&layer, solved)| tables.layers[layer] = solved);
        }
        Ok(tables)
    }

    fn check_size(&self) -> Result<(), LabError> {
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
        let heals = first
            .fresh
            .ready()
            .iter()
            .filter(|&&attack| self.duel.attacks[usize::from(attack)].heals())
            .count() as f64;
        let sums =
            first_rolls + second_rolls * (1.0 + heals * first_rolls.min(self.rows as f64) / 20.0);
        // A short row costs as much as one of some length, and the openings are rolled out singly.
        let work = (positions + layers * self.rows as f64 * 50.0) * pairs / 2.0 * sums * passes
            + 200.0 * pairs * first_rolls * second_rolls;
        if positions * 2.0 + layers * 100.0 > CELL_LIMIT || work > WORK_LIMIT {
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
            self.kits[0].actions(first_kit, &self.duel, first_side),
            vec![Kits::lost_action(first_kit, &self.duel)],
        ];
        let seconds = self.kits[1].actions(second_kit, &self.duel, first_side.other());
        let may_be_stunned = self.kits[1]
            .spent(second_kit)
            .any(|(attack, spent)| spent > 0 && self.duel.attacks[attack].stuns);
        let sizes =
            [1, usize::from(may_be_stunned)].map(|held| held * self.rows * self.row_length());
        let mut layer = Layer {
            chances: sizes.map(|size| vec![0.0; size]),
            best: sizes.map(|size| vec![0; size]),
        };
        let mut turn = Turn::new(self, number);
        // Only a blow of no damage leaves the first side's health, and so the row, as it was.
        let row_needs_itself = self.kits[1].build.attack_min == 0;
        for row in 0..self.rows {
            for (stunned, firsts) in firsts.iter().enumerate().take(1 + usize::from(may_be_stunned))
            {
                let cells = row * self.row_length()..(row + 1) * self.row_length();
                loop {
                    turn.choose(&layer, row, firsts, &seconds);
                    let stored = &mut layer.chances[stunned][cells.clone()];
                    let is_settled = !row_needs_itself
                        || turn.chosen.iter().zip(&*stored).all(|(new, old)| new - old < 4e-15);
                    self.store(&turn.chosen, stored);
                    if is_settled {
                        break;
                    }
                }
                layer.best[stunned][cells][..turn.best.len()].copy_from_slice(&turn.best);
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
    fn locate(&self, fight: &Fight) -> (&Layer, usize, usize) {
        let (first, second) = (fight.of(self.duel.first), fight.of(self.duel.first.other()));
        let layer =
            &self.layers[self.kits[0].of(first) * self.kits[1].count + self.kits[1].of(second)];
        let plane = usize::from(fight.streak).min(self.streaks - 1);
        let cell = (first.health as usize - 1) * self.row_length()
            + plane * self.columns
            + second.health as usize
            - 1;
        (layer, usize::from(first.stunned && !layer.chances[1].is_empty()), cell)
    }
}

/// Works out one row at a time. Each buffer has a plane for each streak.
struct Turn<'t> {
    tables: &'t DuelTables,
    layer: usize,
    second_stunned: Action,
    /// The sum over the second side's rolls, once the first side has acted.
    replies: Vec<f64>,
    /// The chances after one attack of the Player's.
    attack: Vec<f64>,
    /// The chances under the policy.
    chosen: Vec<f64>,
    best: Vec<u8>,
}

impl<'t> Turn<'t> {
    fn new(tables: &'t DuelTables, layer: usize) -> Self {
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

    fn choose(&mut self, own: &Layer, row: usize, firsts: &[Action], seconds: &[Action]) {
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

impl Solution<Duel> for DuelTables {
    fn chance(&self, fight: &Fight) -> f64 {
        let (layer, stunned, cell) = self.locate(fight);
        layer.chances[stunned][cell]
    }

    fn best(&self, _: &Duel, fight: &Fight) -> AttackIndex {
        let (layer, stunned, cell) = self.locate(fight);
        layer.best[stunned][cell].into()
    }

    fn positions(&self) -> u64 {
        let cells: usize = self.layers.iter().flat_map(|layer| &layer.chances).map(Vec::len).sum();
        (cells / (self.streaks + 1) * self.streaks) as u64
    }
}
