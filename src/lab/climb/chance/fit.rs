//! Fits the weights again, to runs that follow the advice of those in force.

use serde_json::{Map, Value};

use super::model::{HURDLES, Weights, logistic};
use super::{Calibration, Seer};
use crate::engine::cache::digest;
use crate::games::ranch::RanchRules;
use crate::lab::batches::{Plan, Progress};
use crate::lab::bot::Bot;
use crate::lab::climb::{Expedition, Run};

/// How firmly an asset's weight is held near what it was, as a share of that. Wins alone say little
/// of what a coin is worth, and the advice must not turn on their luck.
const HOLD: f64 = 200.0;
/// The same for the setting's weights, which only keeps them finite.
const LOOSE_HOLD: f64 = 4.0;
const NEWTON_STEPS: usize = 12;
const SWEEPS: usize = 5000;
/// The runs by which [`fingerprint`] knows the climb.
const PROBES: u64 = 16;
/// For each run at every tier.
const DAILIES: u32 = 3;

/// A hurdle's figures, and whether it was cleared.
pub(super) type Row = (Vec<f64>, bool);

pub struct Fit {
    /// Of the runs that it was fitted to, and so of the weights that it replaces.
    pub wins: u64,
    pub foretold: Calibration,
    /// The weights' file.
    pub file: Value,
}

/// The runs go round the tiers, and then take some dailies.
fn climb(policy: Bot, number: u64, plan: Plan, rules: &RanchRules) -> Run {
    let tiers = rules.climb().tiers.len() as u32;
    let turn = (number % u64::from(tiers + 1 + DAILIES)) as u32;
    let (is_daily, tier) = if turn > tiers { (true, 0) } else { (false, turn) };
    let expedition = Expedition { policy, is_daily, ..Expedition::plain(tier) };
    expedition.climb(plan.seed_of(number), rules)
}

impl Fit {
    /// Refuses rules that have no climb.
    pub fn new(rules: &RanchRules, plan: Plan, progress: Progress<'_>) -> Result<Self, String> {
        Expedition::new(Bot::Advised, 0, false, &[], rules)?;
        let runs = plan.map(progress, |number| {
            let Run { climb, forecasts, .. } = climb(Bot::Advised, number, plan, rules);
            (forecasts, Seer::new(rules).signs(&climb), climb.outcome() == Some(true))
        });
        let (mut rows, mut foretold) = (HURDLES.map(|_| Vec::<Row>::new()), Calibration::default());
        for (forecasts, end, is_won) in &runs {
            foretold.add(forecasts, *is_won);
            for signs in forecasts.iter().map(|forecast| &forecast.signs) {
                let hurdles = HURDLES.iter().zip(&mut rows);
                for (hurdle, rows) in hurdles.filter(|(hurdle, _)| (hurdle.is_ahead)(signs)) {
                    let is_cleared = *is_won || !(hurdle.felled)(signs, end);
                    rows.push((hurdle.figures(signs), is_cleared));
                    if !is_cleared {
                        break;
                    }
                }
            }
        }
        let weights = Weights(std::array::from_fn(|it| {
            regress(&rows[it], &Weights::built_in().0[it], HURDLES[it].setting.len())
        }));
        let mut file = Map::from_iter([
            ("fingerprint".into(), fingerprint(rules).into()),
            ("games".into(), plan.games.into()),
            ("seed".into(), plan.seed.to_string().into()),
        ]);
        file.extend(weights.by_name());
        let wins = runs.iter().filter(|(.., is_won)| *is_won).count() as u64;
        Ok(Self { wins, foretold, file: file.into() })
    }
}

/// It changes with whatever changes how some fixed runs go, or what is read from them.
pub(super) fn fingerprint(rules: &RanchRules) -> String {
    let figures = (0..PROBES).flat_map(|number| {
        let Run { climb, answers, .. } = climb(Bot::Best, number, Plan::new(PROBES), rules);
        let signs = Seer::new(rules).signs(&climb);
        let figures = HURDLES.iter().flat_map(move |hurdle| hurdle.figures(&signs));
        figures.map(f64::to_bits).chain([answers.into()])
    });
    format!("{:016x}", digest(figures))
}

/// Logistic regression by Newton's method. The weights from `assets` on are at most halved.
pub(super) fn regress(rows: &[Row], before: &[f64], assets: usize) -> Vec<f64> {
    let (mut weights, terms) = (before.to_vec(), 0..before.len());
    let hold = |it: usize| if it < assets { LOOSE_HOLD } else { HOLD / (before[it] * before[it]) };
    for _ in 0..NEWTON_STEPS {
        let mut slope =
            Vec::from_iter(terms.clone().map(|it| hold(it) * (before[it] - weights[it])));
        let mut curve = vec![vec![0.0; terms.len()]; terms.len()];
        terms.clone().for_each(|it| curve[it][it] = hold(it));
        for (figures, is_cleared) in rows {
            let chance = logistic(&weights, figures);
            // The floor keeps a step from overshooting where the curve is flat.
            let steepness = (chance * (1.0 - chance)).max(0.005);
            for (it, figure) in figures.iter().enumerate() {
                slope[it] += (f64::from(*is_cleared) - chance) * figure;
                for (sum, other) in curve[it].iter_mut().zip(figures) {
                    *sum += steepness * figure * other;
                }
            }
        }
        for it in terms.clone().cycle().take(SWEEPS * terms.len()) {
            let least = if it < assets { f64::MIN } else { before[it] / 2.0 };
            let step = (weights[it] + slope[it] / curve[it][it]).max(least) - weights[it];
            weights[it] += step;
            slope.iter_mut().zip(&curve[it]).for_each(|(slope, curve)| *slope -= step * curve);
        }
    }
    weights.iter().map(|weight| (weight * 1e5).round() / 1e5).collect()
}
