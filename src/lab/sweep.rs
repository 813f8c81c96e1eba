//! One rule over a range of values.

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde_json::{Number, Value};

use super::batches::{Plan, Progress};
use super::bot::Bot;
use super::climb::Expedition;
use super::estimate::Estimate;
use super::evidence::Wins;
use super::gauntlet::Runs;
use super::ranch::pace::Pace;
use super::subject::Subject;
use crate::engine::text::excerpt;
use crate::rulebook::{self, Layer, Rules};

const MOST_VALUES: i64 = 1000;
/// Values are held in millionths, so that steps of 0.1 land exactly.
const ONE: i64 = 1_000_000;

/// `KEY=FROM..TO[:STEP]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    pub key: String,
    from: i64,
    to: i64,
    step: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Point {
    pub value: Number,
    pub win: f64,
}

/// A game that has no exact odds, and who plays it.
#[derive(Clone, Debug)]
pub enum Played {
    Ranch(Bot),
    Climb(Expedition),
    Gauntlet { policy: Bot, random_rewards: bool },
}

/// Such a game at one value.
#[derive(Clone, Debug, PartialEq)]
pub struct PacePoint {
    pub value: Number,
    pub wins: Wins,
    /// Those of [`Played::columns`], if any game came so far.
    pub figures: [Option<Estimate>; 3],
}

impl Played {
    pub fn game(&self) -> &'static str {
        match self {
            Self::Ranch(_) => "ranch",
            Self::Climb(_) => "climb",
            Self::Gauntlet { .. } => "gauntlet",
        }
    }

    /// Each figure's field, and its heading.
    pub fn columns(&self) -> [(&'static str, &'static str); 3] {
        let (won, wardens) = (("win", "runs won"), ("warden_fights_won", "warden fights won"));
        match self {
            Self::Ranch(_) => [
                ("win", "campaigns finished"),
                ("fights_to_finish", "mean fights to finish"),
                wardens,
            ],
            Self::Climb(_) => [won, ("answers_to_finish", "mean answers to finish"), wardens],
            Self::Gauntlet { .. } => [won, ("score", "mean score"), ("fights_won", "fights won")],
        }
    }
}

fn millionths(written: &str) -> Result<i64, String> {
    let number = written.trim().parse::<f64>().ok().filter(|number| number.abs() <= 1e9);
    let scaled = number.map(|number| ((number * ONE as f64).round() as i64, number));
    let exact = scaled.filter(|(scaled, number)| *scaled as f64 / ONE as f64 == *number);
    exact.map(|(scaled, _)| scaled).ok_or_else(|| {
        format!(
            "\"{}\" is not a number like 12 or 0.25, with at most 9 digits and 6 decimals",
            excerpt(written)
        )
    })
}

fn number(millionths: i64) -> Number {
    Number::from_f64(millionths as f64 / ONE as f64)
        .filter(|_| millionths % ONE != 0)
        .unwrap_or((millionths / ONE).into())
}

impl FromStr for Sweep {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let form =
            || "write it as KEY=FROM..TO[:STEP], like duel.monster.health=20..40:5".to_owned();
        let (key, range) = written.split_once('=').ok_or_else(form)?;
        let (range, step) =
            range.split_once(':').map_or((range, None), |(range, step)| (range, Some(step)));
        let (from, to) =
            range.split_once("..").filter(|(_, to)| !to.starts_with("..")).ok_or_else(form)?;
        let (from, to, step) =
            (millionths(from)?, millionths(to)?, step.map(millionths).transpose()?);
        if from > to {
            return Err(format!(
                "the range is backwards: {} is above {}",
                number(from),
                number(to)
            ));
        }
        if step.is_some_and(|step| step <= 0) {
            return Err("the step must be above 0".into());
        }
        Ok(Self {
            key: key.split('.').map(str::trim).collect::<Vec<&str>>().join(".").to_lowercase(),
            from,
            to,
            step,
        })
    }
}

impl Sweep {
    /// Without a step, whole numbers go up by 1, and others by the ends' last decimal, or 0.1.
    fn values(&self, is_whole: bool) -> Result<Vec<Number>, String> {
        let units = [ONE, 100_000, 10_000, 1000, 100, 10].into_iter().skip(usize::from(!is_whole));
        let step = self
            .step
            .or(units.into_iter().find(|unit| self.from % unit == 0 && self.to % unit == 0))
            .unwrap_or(1);
        let count = (self.to - self.from) / step + 1;
        if count > MOST_VALUES {
            return Err(format!(
                "that is {count} values, and a sweep takes at most {MOST_VALUES}; give a larger :STEP"
            ));
        }
        Ok((0..count).map(|steps| number(self.from + steps * step)).collect())
    }

    /// The rules with one value of the key. They are loaded anew each time, since a large mod's
    /// are too large to keep for each value.
    fn rules_at(&self, value: &Number, layers: &[Layer]) -> Result<Rules, String> {
        rulebook::load(&[layers, &[Layer::setting(&format!("{}={value}", self.key))]].concat())
            .map_err(|error| error.to_string())
    }

    /// The values, once each has given sound rules. `is_whole` is asked of the value in force.
    fn checked_values(
        &self,
        (game, section): (&str, &str),
        layers: &[Layer],
        is_whole: impl FnOnce(Option<Value>) -> bool,
    ) -> Result<Vec<Number>, String> {
        let key = excerpt(&self.key);
        if self.key.split('.').next() != Some(section) {
            return Err(format!(
                "{key} is not a rule of the {game}, whose keys start with \"{section}.\""
            ));
        }
        let now = rulebook::value_of(
            &rulebook::load(layers).map_err(|error| error.to_string())?,
            &self.key,
        );
        if let Some(other) = now.as_ref().filter(|value| !value.is_number()) {
            let inside = first_number(other).map(|rest| format!("; {key}{rest} is one that can"));
            return Err(format!(
                "{key} is not a number, so it cannot be swept{}",
                inside.unwrap_or_default()
            ));
        }
        let values = self.values(is_whole(now))?;
        values.iter().try_for_each(|value| self.rules_at(value, layers).map(drop))?;
        Ok(values)
    }

    /// The subject's exact odds at each value. Every value is checked before any is solved.
    pub fn run(&self, subject: &Subject, layers: &[Layer]) -> Result<Vec<Point>, String> {
        let is_whole = |now: Option<Value>| !now.as_ref().is_some_and(Value::is_f64);
        let values = self.checked_values((subject.game(), subject.game()), layers, is_whole)?;
        // From the top, which is likeliest to be refused as too large.
        let points = values.into_iter().rev().map(|value| {
            match subject.odds(&self.rules_at(&value, layers)?, 0) {
                Ok(odds) => Ok(Point { value, win: odds.win }),
                Err(error) => Err(format!("at {}={value}, {error}", excerpt(&self.key))),
            }
        });
        let mut points: Vec<Point> = points.collect::<Result<_, String>>()?;
        points.reverse();
        Ok(points)
    }

    /// The values for bots to play. Each is costly, so whole ends go by 1 unless they are only 1 apart.
    pub fn played_values(&self, played: &Played, layers: &[Layer]) -> Result<Vec<Number>, String> {
        let takes_tenths = || self.rules_at(&number(self.from + ONE / 10), layers).is_ok();
        let section = if let Played::Climb(_) = played { "ranch" } else { played.game() };
        self.checked_values((played.game(), section), layers, |_| {
            self.to - self.from > ONE || !takes_tenths()
        })
    }

    /// Plays the plan's games at one value. The same plan gives every value the same seeds.
    pub fn play(
        &self,
        value: Number,
        layers: &[Layer],
        played: &Played,
        plan: Plan,
        progress: Progress<'_>,
    ) -> Result<PacePoint, String> {
        let rules = self.rules_at(&value, layers)?;
        let (wins, mean, share) = match *played {
            Played::Ranch(bot) => {
                let found = Pace::measure(rules.ranch(), bot, plan, progress).samples;
                (found.finished, found.fights_to_finish, found.warden_fights_won)
            }
            Played::Climb(ref expedition) => {
                let found = expedition.measure(rules.ranch(), plan, progress).samples;
                (found.won, found.answers_to_finish, found.warden_fights_won)
            }
            Played::Gauntlet { policy, random_rewards } => {
                let found = Runs::measure(&rules, (policy, random_rewards), plan, progress)
                    .map_err(|error| format!("at {}={value}, {error}", excerpt(&self.key)))?;
                (found.won, found.scores, found.fights_won)
            }
        };
        Ok(PacePoint { value, figures: [wins.share(), mean.mean(), share.share()], wins })
    }
}

/// The rest of the dotted key of the first number in a value.
fn first_number(value: &Value) -> Option<String> {
    let below =
        |step: &dyn Display, inner: &Value| Some(format!(".{step}{}", first_number(inner)?));
    match value {
        Value::Object(table) => table.iter().find_map(|(name, inner)| below(name, inner)),
        Value::Array(items) => items.iter().enumerate().find_map(|(at, item)| below(&at, item)),
        other => other.is_number().then(String::new),
    }
}
