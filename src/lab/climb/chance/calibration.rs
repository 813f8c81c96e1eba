//! What the coach foretold, against what was won.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Forecast, PARTS};
use crate::engine::text::percent_to;
use crate::lab::estimate::{Estimate, Sample};

const FIFTHS: usize = 5;

/// The choices that were made on its advice, by the fifth of the range that their chance was in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Calibration([Fifth; FIFTHS]);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Fifth {
    choices: u64,
    /// The sum of their chances, in [`PARTS`].
    foretold: u64,
    won: Sample,
}

impl Calibration {
    pub(in super::super) fn add(&mut self, run: &[Forecast], is_won: bool) {
        for (place, fifth) in self.0.iter_mut().enumerate() {
            let chances = run.iter().map(|it| (it.chance * PARTS).round() as u64);
            let chances = chances.filter(|&it| it as usize * FIFTHS / PARTS as usize == place);
            let choices = chances.clone().count() as u64;
            fifth.choices += choices;
            fifth.foretold += chances.sum::<u64>();
            fifth.won += Sample::of_game(choices * u64::from(is_won), choices);
        }
    }

    /// Each fifth that was met: the percentage that it starts at, its choices, foretold and won.
    fn met(&self) -> impl Iterator<Item = (usize, u64, f64, Estimate)> {
        self.0.iter().enumerate().filter_map(|(place, Fifth { choices, foretold, won })| {
            let mean = *foretold as f64 / PARTS / *choices as f64;
            Some((100 * place / FIFTHS, *choices, mean, won.share()?))
        })
    }

    pub fn is_empty(&self) -> bool {
        self.met().next().is_none()
    }

    /// Each measure and its figure, in words.
    pub fn table(&self) -> impl Iterator<Item = (String, String)> {
        self.met().map(|(from, choices, foretold, won)| {
            let [foretold, share] = [foretold, won.value].map(|it| percent_to(it, 1));
            let figure = format!("{foretold} at {choices} choices, won {share} {}", won.range());
            (format!("foretold {from} to {}%", from + 100 / FIFTHS), figure)
        })
    }
}

impl Serialize for Calibration {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.met().map(
            |(_, choices, chance, won)| json!({ "choices": choices, "chance": chance, "won": won }),
        ))
    }
}
