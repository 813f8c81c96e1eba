//! From signs to a chance: the product of a logistic curve for each hurdle that is still ahead.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::Signs;
use crate::games::ranch::rules::Bout;

/// What `grimling lab fit` writes.
pub static FITTED: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("weights.json")).expect("it is JSON"));

/// Its name in the weights' file, and its figure.
type Term = (&'static str, fn(&Signs) -> f64);

pub struct Hurdle {
    name: &'static str,
    pub is_ahead: fn(&Signs) -> bool,
    /// Whether a run that was lost fell at it, by how that run stood at its end.
    pub felled: fn(&Signs, &Signs) -> bool,
    /// Where the run is, which may count either way.
    pub setting: &'static [Term],
    /// What it has. More is never worse.
    assets: &'static [Term],
}

fn is_facing(signs: &Signs, bout: Bout) -> f64 {
    signs.fight.is_some_and(|fight| fight.bout == bout).into()
}

/// The last hardships cost far more than the first.
fn high_tier(signs: &Signs) -> f64 {
    (signs.tier * signs.tier * signs.tier) as f64 / 100.0
}

/// In the order in which they are met.
pub const HURDLES: [Hurdle; 3] = [
    Hurdle {
        name: "fight",
        is_ahead: |it| it.fight.is_some(),
        felled: |it, end| it.floors == end.floors,
        setting: &[
            ("wild", |it| is_facing(it, Bout::Wild)),
            ("hard", |it| is_facing(it, Bout::Hard)),
            ("warden", |it| is_facing(it, Bout::Warden)),
        ],
        assets: &[
            ("survived", |it| it.fight.map_or(0.0, |fight| fight.survived)),
            ("margin", |it| it.fight.map_or(0.0, |fight| fight.margin)),
        ],
    },
    Hurdle {
        name: "stretch",
        is_ahead: |it| it.left > 0.0,
        felled: |it, end| it.later == end.later,
        setting: &[
            ("last", |it| (it.later == 0).into()),
            ("last_but_one", |it| (it.later == 1).into()),
            ("earlier", |it| (it.later > 1).into()),
            ("tier", |it| it.tier as f64),
            ("high_tier", high_tier),
            ("high_tier_if_early", |it| if it.later > 1 { high_tier(it) } else { 0.0 }),
            ("daily", |it| it.is_daily.into()),
            ("left", |it| it.left),
            ("recruits", |it| it.recruits as f64),
            ("unborn", |it| it.unborn as f64),
        ],
        assets: &[
            ("margin", |it| it.strength.margin),
            ("margin_when_near", |it| it.strength.margin * (1.0 - it.left)),
            ("worth", |it| it.strength.worth),
            ("fitness_when_near", |it| it.fitness * (1.0 - it.left)),
            ("prospects", |it| it.prospects),
            ("promise", |it| it.promise),
            ("bag", |it| it.bag),
            ("coins_when_far", |it| it.coins * it.left),
            // A few rehearsals are too rough to feel one level more.
            ("haste", |it| -f64::from(it.dawdled)),
        ],
    },
    Hurdle {
        name: "later_stretches",
        is_ahead: |it| it.later > 0,
        felled: |_, _| true,
        setting: &[
            ("one", |it| (it.later == 1).into()),
            ("more", |it| (it.later > 1).into()),
            ("tier", |it| it.tier as f64),
            ("daily", |it| it.is_daily.into()),
            ("high_tier", high_tier),
            ("tier_if_more", |it| if it.later > 1 { it.tier as f64 } else { 0.0 }),
            ("left", |it| it.left),
            ("recruits", |it| it.recruits as f64),
        ],
        assets: &[
            ("margin", |it| it.strength.margin),
            ("legacy", |it| it.strength.legacy),
            ("prospects", |it| it.prospects),
            ("promise", |it| it.promise),
            ("stores", |it| it.coins + it.bag),
        ],
    },
];

impl Hurdle {
    fn terms(&self) -> impl Iterator<Item = &Term> {
        self.setting.iter().chain(self.assets)
    }

    pub fn figures(&self, signs: &Signs) -> Vec<f64> {
        self.terms().map(|(_, figure)| figure(signs)).collect()
    }
}

/// For each hurdle, one for each term.
pub struct Weights(pub [Vec<f64>; HURDLES.len()]);

impl Weights {
    pub fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            Weights(HURDLES.map(|hurdle| {
                let weight = |(name, _): &Term| FITTED[hurdle.name][name].as_f64();
                hurdle.terms().map(|term| weight(term).expect("each term has a weight")).collect()
            }))
        });
        &WEIGHTS
    }

    pub fn by_name(&self) -> Map<String, Value> {
        let hurdles = HURDLES.iter().zip(&self.0).map(|(hurdle, weights)| {
            let named = hurdle.terms().zip(weights).map(|((name, _), weight)| (*name, *weight));
            (hurdle.name.to_owned(), named.collect())
        });
        hurdles.collect()
    }

    pub fn chance(&self, signs: &Signs) -> f64 {
        let ahead = HURDLES.iter().zip(&self.0).filter(|(hurdle, _)| (hurdle.is_ahead)(signs));
        ahead.map(|(hurdle, weights)| logistic(weights, &hurdle.figures(signs))).product()
    }
}

pub fn logistic(weights: &[f64], figures: &[f64]) -> f64 {
    let sum: f64 = weights.iter().zip(figures).map(|(weight, figure)| weight * figure).sum();
    // `exp` differs between platforms, so it is (1 + x/n)^n, by ten squarings.
    let odds = (0..10).fold(1.0 + sum.clamp(-40.0, 40.0) / 1024.0, |power, _| power * power);
    odds / (1.0 + odds)
}
