//! The chance of winning the rest of a gauntlet, from runs that the quick bot plays.
//!
//! It has only an [`Outlook`], so it draws later rewards as any card might, with dice of its own.

use rustc_hash::FxHashMap;

use super::gauntlet_bot::QuickBot;
use crate::engine::dice::SeededDice;
use crate::engine::section::Id;
use crate::games::duel::Duel;
use crate::games::duel::gauntlet::{GauntletRules, Kit, Outlook, Reward};

/// The turns that one estimate may try, for all its kits together.
const BUDGET: u64 = 5_000_000;
const MOST_RUNS: u32 = 400;
/// Fewer for each kit make no estimate.
const LEAST_RUNS: u32 = 25;
/// How often a reward is tried out, each time against one of the last few foes.
const TRIALS: u32 = 20;
const LAST_FOES: usize = 4;
/// Under the built-in rules, the odds of one who follows the hints are so many times the bot's.
/// `hints_foretell_each_fifth_of_their_range_within_7_points` measures how well that holds.
const EDGE: f64 = 8.0;

struct Rehearsal<'a> {
    outlook: &'a Outlook<'a>,
    rules: &'a GauntletRules,
    budget: u64,
    /// For each reward and the attack that it replaces, what its trials gained and their number.
    trials: FxHashMap<(Reward, Option<Id>), (f64, u32)>,
}

/// Whose play an estimate is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// One who follows every hint.
    Coached,
    /// Best play in the next fight, and the quick bot's after it.
    BestThenBot,
    Bot,
}

/// The chance of one who follows the hints, where the bot has `chance`.
fn with_hints(chance: f64) -> f64 {
    EDGE * chance / (1.0 - chance + EDGE * chance)
}

/// Each kit's chance of winning the run, given those of its `next` fight where they are known.
/// `None` if the fights are too long for enough runs.
pub fn run_chances(
    outlook: &Outlook<'_>,
    next: Option<&[f64]>,
    rules: &GauntletRules,
) -> Option<(Player, Vec<f64>)> {
    let Some(next) = next else { return Some((Player::Bot, bots_chances(outlook, 0, rules)?)) };
    if outlook.fights.len() == 1 {
        return Some((Player::Coached, next.to_vec()));
    }
    let player = if outlook.is_modded { Player::BestThenBot } else { Player::Coached };
    let whole = |(next, bots): (&f64, f64)| match player {
        Player::Coached => next * with_hints(bots),
        _ => next * bots,
    };
    Some((player, next.iter().zip(bots_chances(outlook, 1, rules)?).map(whole).collect()))
}

/// For each kit, the bot's chance of winning every fight but the first `skipped`.
fn bots_chances(outlook: &Outlook<'_>, skipped: usize, rules: &GauntletRules) -> Option<Vec<f64>> {
    let kits = &outlook.kits;
    let mut rehearsal = Rehearsal { outlook, rules, budget: BUDGET, trials: FxHashMap::default() };
    let (mut wins, mut runs): (Vec<u32>, u32) = (vec![0; kits.len()], 0);
    // Every kit meets the same luck, so that what differs is the kit.
    let mut round = |run| kits.iter().map(|kit| rehearsal.is_won(kit, skipped, run)).collect();
    while runs < MOST_RUNS
        && let Some::<Vec<bool>>(are_won) = round(runs)
    {
        wins.iter_mut().zip(are_won).for_each(|(wins, is_won)| *wins += u32::from(is_won));
        runs += 1;
    }
    // Half a win and half a loss more, since an estimate is never certain.
    let chance = |wins: u32| (f64::from(wins) + 0.5) / f64::from(runs + 1);
    (runs >= LEAST_RUNS).then(|| wins.into_iter().map(chance).collect())
}

impl Rehearsal<'_> {
    fn is_won(&mut self, kit: &Kit, skipped: usize, run: u32) -> Option<bool> {
        let mut kit = kit.clone();
        for (later, fight) in self.outlook.fights.iter().enumerate().skip(skipped) {
            let place = self.outlook.wins + later;
            // No card has such a seed.
            let mut dice = SeededDice::stream(u64::MAX - u64::from(run), place as u64);
            if later > 0 {
                kit = self.rewarded(kit, place, &mut dice)?;
            }
            let duel = fight.fought_by(kit.build(self.rules));
            if QuickBot::fight(&duel, &mut dice, &mut self.budget)? <= 0.0 {
                return Some(false);
            }
        }
        Some(true)
    }

    /// With the reward on offer that has done best in its trials.
    fn rewarded(&mut self, kit: Kit, place: usize, dice: &mut SeededDice) -> Option<Kit> {
        let offers = kit.offers(place as u32 + 1, self.rules, dice);
        let mut best: Option<(f64, &Reward, Option<&Id>)> = None;
        for reward in &offers {
            for dropped in kit.drops(reward, self.rules) {
                let gain = self.gain(&kit, reward, dropped)?;
                if best.is_none_or(|(most, ..)| gain > most) {
                    best = Some((gain, reward, dropped));
                }
            }
        }
        let taken = best.map(|(_, reward, dropped)| kit.with(reward, dropped.map(Id::as_str)));
        Some(taken.unwrap_or(kit))
    }

    /// How much more health a reward leaves, on average over the kits that it has been tried with.
    fn gain(&mut self, kit: &Kit, reward: &Reward, dropped: Option<&Id>) -> Option<f64> {
        let (sum, tried) = self.trials.entry((reward.clone(), dropped.cloned())).or_default();
        if *tried < TRIALS {
            let last_foes = self.outlook.fights.iter().rev().take(LAST_FOES);
            let fight: &Duel = last_foes.cycle().nth(*tried as usize)?;
            let mut margin = |kit: &Kit| {
                let (duel, mut dice) =
                    (fight.fought_by(kit.build(self.rules)), SeededDice::new((*tried).into()));
                QuickBot::fight(&duel, &mut dice, &mut self.budget)
            };
            *sum += margin(&kit.with(reward, dropped.map(Id::as_str)))? - margin(kit)?;
            *tried += 1;
        }
        Some(*sum / f64::from(*tried))
    }
}
