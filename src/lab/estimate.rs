//! Figures from simulated games, with 95% intervals.

use std::ops::AddAssign;

use serde::Serialize;

use super::evidence::{Change, ODDS};
use crate::engine::text::percent_to;

/// Sums from which to estimate a ratio, such as fights won over fights fought. Each game is one
/// observation, because the fights of one game are not independent of each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    /// Those in which the whole was above 0.
    games: u64,
    /// Of the part, the whole, the part squared, their product, and the whole squared.
    sums: [u128; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    /// One game gives a mean no interval.
    pub interval: Option<[f64; 2]>,
    #[serde(skip)]
    pub is_share: bool,
    #[serde(skip)]
    sample: Sample,
}

impl AddAssign for Sample {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.sums.iter_mut().zip(other.sums).for_each(|(sum, more)| *sum += more);
    }
}

impl Sample {
    pub fn of_game(part: u64, whole: u64) -> Self {
        let (x, y) = (u128::from(part), u128::from(whole));
        Self { games: u64::from(whole > 0), sums: [x, y, x * x, x * y, y * y] }
    }

    /// The ratio, and the half width of its interval by the delta method.
    fn ratio(&self, z: f64) -> Option<(f64, Option<f64>)> {
        let ([x, y, xx, xy, yy], games) = (self.sums.map(|sum| sum as f64), self.games as f64);
        let ratio = (self.games > 0).then(|| x / y)?;
        let scatter = (xx - 2.0 * ratio * xy + ratio * ratio * yy).max(0.0);
        let margin = || student(self.games - 1, z) * (scatter * games / (games - 1.0)).sqrt() / y;
        Some((ratio, (self.games > 1).then(margin)))
    }

    pub fn mean(&self) -> Option<Estimate> {
        self.estimate(false, Z)
    }

    pub fn share(&self) -> Option<Estimate> {
        self.estimate(true, Z)
    }

    /// A share has Wilson's interval, for as many independent trials as the games are worth.
    fn estimate(&self, is_share: bool, z: f64) -> Option<Estimate> {
        let (value, margin) = self.ratio(z)?;
        let interval = if is_share {
            let (variance, least, most) =
                (value * (1.0 - value), self.games as f64, self.sums[1] as f64);
            let trials = match margin {
                Some(it) if variance > 0.0 => (variance * (z / it).powi(2)).clamp(least, most),
                _ => least,
            };
            Some(wilson(value * trials, variance * trials, trials, z))
        } else {
            margin.map(|margin| [(value - margin).max(0.0), value + margin])
        };
        Some(Estimate { value, interval, is_share, sample: *self })
    }
}

/// The standard deviations either side of a mean that hold 95%.
pub const Z: f64 = 1.959_963_984_540_054;

/// Wilson's 95% interval for a chance, which stays sound near 0 and 1.
pub fn interval(wins: u64, games: u64) -> [f64; 2] {
    let (won, lost, games) = (wins as f64, (games - wins) as f64, games as f64);
    wilson(won, won * lost / games.max(1.0), games, Z)
}

/// `variance` is that of the number won.
fn wilson(won: f64, variance: f64, trials: f64, z: f64) -> [f64; 2] {
    let spread = z * (variance + z * z / 4.0).sqrt();
    let bound = |spread: f64| (won + z * z / 2.0 + spread) / (trials + z * z);
    [if won == 0.0 { 0.0 } else { bound(-spread) }, if won == trials { 1.0 } else { bound(spread) }]
}

/// What stands for `z` in Student's t: to within 0.2% for [`Z`], and roughly beyond it.
fn student(freedom: u64, z: f64) -> f64 {
    let small = [12.706, 4.303, 3.182, 2.776].get(freedom.min(5) as usize - 1).copied();
    let n = freedom as f64;
    let usual = small.unwrap_or(Z + 2.372 / n + 2.823 / n.powi(2) + 2.556 / n.powi(3));
    usual * (z / Z).powf(1.0 + 5.0 / n)
}

/// The standard deviations within which all of so many figures lie, 95% of the time or more.
fn z_among(figures: usize) -> f64 {
    // Both tails together hold less than 0.8 * exp(-z * z / 2) / z.
    (0..4).fold(Z, |z, _| (2.0 * (0.8 * ODDS * figures.max(1) as f64 / z).ln()).sqrt())
}

impl Estimate {
    /// `among` is how many changes are looked at together.
    pub fn change_since(&self, before: &Self, among: usize) -> Change {
        let [low, high] = self.interval_since(before, z_among(among)).unwrap_or_default();
        Change::of(low > 0.0, high < 0.0)
    }

    /// By Newcombe's method for independent samples.
    fn interval_since(&self, before: &Self, z: f64) -> Option<[f64; 2]> {
        let interval = |figure: &Self| figure.sample.estimate(figure.is_share, z)?.interval;
        let ([low, high], [was_low, was_high]) = (interval(self)?, interval(before)?);
        let change = self.value - before.value;
        Some([
            change - (self.value - low).hypot(was_high - before.value),
            change + (high - self.value).hypot(before.value - was_low),
        ])
    }

    /// A number in this figure's unit.
    pub fn written(&self, number: f64) -> String {
        if self.is_share { percent_to(number, 1) } else { format!("{number:.1}") }
    }

    /// "(40.4% to 59.6%)".
    pub fn range(&self) -> String {
        self.interval.map_or("(one game)".into(), |[low, high]| {
            format!("({} to {})", self.written(low), self.written(high))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(games: impl IntoIterator<Item = (u64, u64)>) -> Sample {
        let mut sum = Sample::default();
        games.into_iter().for_each(|(part, whole)| sum += Sample::of_game(part, whole));
        sum
    }

    fn assert_near(found: Option<[f64; 2]>, expected: [f64; 2]) {
        let is_near = found.unwrap().iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3);
        assert!(is_near, "{found:?} is not {expected:?}");
    }

    #[test]
    fn a_mean_has_students_interval() {
        assert_near(sample((1..=10).map(|it| (it, 1))).mean().unwrap().interval, [3.334, 7.666]);
        assert_near(sample([(9, 1), (0, 0), (10, 1)]).mean().unwrap().interval, [3.147, 15.853]);
        assert_eq!(sample([(9, 1)]).mean().unwrap().interval, None);
        assert_eq!(sample([(0, 0)]).mean(), None);
    }

    #[test]
    fn fights_that_go_together_count_as_one() {
        let share = |games: Sample| games.share().unwrap().interval;
        assert_near(share(sample((0..100).map(|it| (it % 2, 1)))), interval(50, 100));
        assert_near(share(sample((0..100).map(|it| (it % 2 * 6, 6)))), interval(50, 100));
        assert_near(share(sample([(3, 6); 100])), interval(300, 600));
        assert_near(share(sample([(6, 6); 10])), interval(10, 10));
    }

    #[test]
    fn a_change_has_the_interval_of_newcombes_own_example() {
        let share = |won, games| sample((0..games).map(|it| (u64::from(it < won), 1))).share();
        let (now, before) = (share(56, 70).unwrap(), share(48, 80).unwrap());
        assert_near(now.interval_since(&before, Z), [0.0524, 0.3339]);
        let changes = [1, 20].map(|among| now.change_since(&before, among));
        assert_eq!(changes, [Change::Higher, Change::Unknown]);
    }
}
