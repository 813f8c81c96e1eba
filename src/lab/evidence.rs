//! What trials prove, as against what luck could have done.
//!
//! A claim about a mean is tested by betting on it, trial by trial, at odds that would be fair if it
//! were false. Luck multiplies a stake by k at most once in k inquiries, however often one looks
//! (Ville's inequality), so an inquiry may stop as soon as it is sure. No trial need be normal.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use super::batches::{Plan, Progress};
use super::estimate::{Estimate, Sample, Z};

/// Luck makes the lab sure of something false at most once in so many inquiries.
pub const ODDS: f64 = 20.0;
/// The purse is split between bettors who risk these shares of what they have on each trial.
const STAKES: [f64; 6] = [0.0625, 0.125, 0.25, 0.5, 0.75, 0.9375];

/// What is known of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Holds,
    Fails,
    Unknown,
}

impl Verdict {
    pub fn of(surely_fails: bool, surely_holds: bool) -> Self {
        match (surely_fails, surely_holds) {
            (true, _) => Self::Fails,
            (false, true) => Self::Holds,
            (false, false) => Self::Unknown,
        }
    }
}

/// What is known of a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Change {
    Higher,
    Lower,
    #[strum(to_string = "not known at this many runs")]
    Unknown,
}

impl Change {
    pub fn of(surely_higher: bool, surely_lower: bool) -> Self {
        match (surely_higher, surely_lower) {
            (true, _) => Self::Higher,
            (false, true) => Self::Lower,
            (false, false) => Self::Unknown,
        }
    }
}

/// A figure from each of some independent trials.
pub struct Readings {
    values: Vec<f64>,
    /// The least and the most that one could have been.
    range: [f64; 2],
}

impl Readings {
    /// Their mean is the share that are true.
    pub fn of_share(all: impl IntoIterator<Item = bool>) -> Self {
        Self { values: all.into_iter().map(f64::from).collect(), range: [0.0, 1.0] }
    }

    /// Whether the true mean is surely above the bar. `among` is how many such questions are asked,
    /// of which luck might answer any.
    pub fn is_above(&self, bar: f64, among: usize) -> bool {
        self.winnings(bar, self.range[0]) >= ODDS * among as f64
    }

    pub fn is_below(&self, bar: f64, among: usize) -> bool {
        self.winnings(bar, self.range[1]) >= ODDS * among as f64
    }

    /// Of the claim that the mean lies between these.
    pub fn within(&self, [least, most]: [f64; 2], among: usize) -> Verdict {
        let is_outside = self.is_below(least, 2 * among) || self.is_above(most, 2 * among);
        Verdict::of(is_outside, self.is_above(least, 1) && self.is_below(most, 1))
    }

    pub fn mean(&self) -> f64 {
        mean(self.values.iter().copied())
    }

    /// What becomes of a purse of 1, if a value of `worst` loses the whole stake.
    fn winnings(&self, bar: f64, worst: f64) -> f64 {
        let returns = self.values.iter().map(|value| (value - bar) / (bar - worst));
        let purses = STAKES.map(|stake| returns.clone().map(|it| 1.0 + stake * it).product());
        mean(purses.into_iter())
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1) as f64;
    values.fold(0.0, |sum, value| sum + value) / count
}

/// The chance of winning each of the same trials, with something and without.
#[derive(Clone, Debug, Default)]
pub struct Pairs(pub Vec<[f64; 2]>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Gain {
    pub with: f64,
    pub without: f64,
    pub gain: f64,
    /// 95%, for the gain.
    pub interval: [f64; 2],
}

impl Pairs {
    /// The chance with it, less this share of the chance without.
    pub fn lead(&self, share: f64) -> Readings {
        let values = self.0.iter().map(|[with, without]| with - share * without).collect();
        Readings { values, range: [-share, 1.0] }
    }

    pub fn gains(&self) -> Readings {
        self.lead(1.0)
    }

    /// Of the claim that it wins no more than this share of what is lost without it.
    pub fn rescues_at_most(&self, share: f64, among: usize) -> Verdict {
        let lead = self.lead(1.0 - share);
        Verdict::of(lead.is_above(share, among), lead.is_below(share, 1))
    }

    pub fn change(&self, among: usize) -> Change {
        let gains = self.gains();
        Change::of(gains.is_above(0.0, 2 * among), gains.is_below(0.0, 2 * among))
    }

    /// The interval is Bonett and Price's: as if it had won one more trial, and lost another.
    pub fn gain(&self) -> Gain {
        let [with, without] = [0, 1].map(|arm| mean(self.0.iter().map(|pair| pair[arm])));
        let gains = [self.gains().values, vec![1.0, -1.0]].concat();
        let centre = mean(gains.iter().copied());
        let variance = mean(gains.iter().map(|gain| (gain - centre).powi(2)));
        let spread = Z * (variance / gains.len() as f64).sqrt();
        let interval = [(centre - spread).max(-1.0), (centre + spread).min(1.0)];
        Gain { with, without, gain: with - without, interval }
    }
}

impl Gain {
    /// "+3.0 points (-1.2 to +7.1)".
    pub fn describe(&self) -> String {
        let [gain, low, high] = self.points();
        format!("{gain:+.1} points ({low:+.1} to {high:+.1})")
    }

    /// The gain, and the ends of its interval.
    pub fn points(&self) -> [f64; 3] {
        [self.gain, self.interval[0], self.interval[1]].map(|share| share * 100.0)
    }
}

/// Whether each game of a plan was won, by its number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wins(pub BTreeMap<u64, bool>);

impl Wins {
    pub fn share(&self) -> Option<Estimate> {
        let mut sample = Sample::default();
        self.0.values().for_each(|&is_won| sample += Sample::of_game(is_won.into(), 1));
        sample.share()
    }

    /// Each game beside the one from the same seed.
    pub fn against(&self, before: &Self) -> Pairs {
        let both = self.0.iter().filter_map(|(game, now)| Some([*now, *before.0.get(game)?]));
        Pairs(both.map(|pair| pair.map(f64::from)).collect())
    }
}

/// For each case, what came of its trials of these numbers. Some may not be possible.
pub fn trials<T: Send>(
    cases: usize,
    numbers: Range<u64>,
    threads: usize,
    progress: Progress<'_>,
    trial: impl Fn(usize, u64) -> Option<T> + Sync,
) -> Vec<Vec<T>> {
    let each = numbers.end - numbers.start;
    let plan = Plan::new(each * cases as u64).threads(threads);
    let found = plan.map(progress, |job| trial((job / each) as usize, numbers.start + job % each));
    let mut found = found.into_iter();
    (0..cases).map(|_| found.by_ref().take(each as usize).flatten().collect()).collect()
}

/// Gives more trials to the cases that are still in doubt, half as many again at each look.
#[derive(Clone, Copy)]
pub struct Inquiry {
    /// The trials of one case: at the first look, and in all.
    pub first: u64,
    pub most: u64,
    /// The trials of all cases together, counting one more case for what they share. The first
    /// look is made whatever it costs.
    pub budget: u64,
}

/// What an inquiry found of one case.
pub struct Case<T, const CLAIMS: usize> {
    pub found: Vec<T>,
    /// With the trials that were not possible.
    pub tried: u64,
    /// Each is the first that was reached.
    pub verdicts: [Verdict; CLAIMS],
}

impl Inquiry {
    pub const fn of(first: u64, most: u64) -> Self {
        Self { first, most, budget: u64::MAX }
    }

    /// Takes what it spends from the budget.
    pub fn run<T: Send, const CLAIMS: usize>(
        &mut self,
        cases: usize,
        trial: impl Fn(usize, u64) -> Option<T> + Sync,
        judge: impl Fn(usize, &[T]) -> [Verdict; CLAIMS],
    ) -> Vec<Case<T, CLAIMS>> {
        let fresh = |_| Case { found: Vec::new(), tried: 0, verdicts: [Verdict::Unknown; CLAIMS] };
        let (mut all, mut open) = (Vec::from_iter((0..cases).map(fresh)), Vec::from_iter(0..cases));
        let mut look = 0..self.first;
        while !open.is_empty() && !look.is_empty() {
            let found =
                trials(open.len(), look.clone(), 0, &|_| {}, |it, nth| trial(open[it], nth));
            let spent = found.iter().map(Vec::len).sum::<usize>() + look.clone().count();
            self.budget = self.budget.saturating_sub(spent as u64);
            for (&place, more) in open.iter().zip(found) {
                let case = &mut all[place];
                case.found.extend(more);
                case.tried = look.end;
                let both = case.verdicts.iter_mut().zip(judge(place, &case.found));
                both.filter(|(old, _)| **old == Verdict::Unknown).for_each(|(old, new)| *old = new);
            }
            open.retain(|&place| all[place].verdicts.contains(&Verdict::Unknown));
            // An even number, since some trials take turns between two sorts.
            let more = (2 * look.end.div_ceil(4)).min(self.budget / (open.len() as u64 + 1));
            look = look.end..self.most.min(look.end + more);
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::{Dice, SeededDice};

    /// Each case wins so many trials in 100, and the claim is that it wins at most 30.
    fn inquire(inquiry: &mut Inquiry, rates: &[u32], among: usize) -> Vec<Case<bool, 1>> {
        let trial =
            |case: usize, nth| Some(SeededDice::stream(case as u64, nth).below(100) < rates[case]);
        inquiry.run(rates.len(), trial, |_, found| {
            let wins = Readings::of_share(found.iter().copied());
            [Verdict::of(wins.is_above(0.3, among), wins.is_below(0.3, 1))]
        })
    }

    #[test]
    fn luck_seldom_gives_a_verdict_however_often_it_is_asked() {
        let failures = |among: usize| {
            let cases = inquire(&mut Inquiry::of(8, 300), &[30; 1000], among);
            cases.iter().filter(|case| case.verdicts == [Verdict::Fails]).count()
        };
        assert!((1..=50).contains(&failures(1)));
        assert_eq!(failures(1000), 0);
    }

    #[test]
    fn trials_go_to_the_doubtful_and_stop_at_the_budget() {
        let mut inquiry = Inquiry { first: 16, most: 100_000, budget: 1000 };
        let cases = inquire(&mut inquiry, &[100, 0, 30, 50], 4);
        let verdicts = Vec::from_iter(cases.iter().map(|case| case.verdicts[0]));
        assert_eq!(verdicts, [Verdict::Fails, Verdict::Holds, Verdict::Unknown, Verdict::Fails]);
        let tried = Vec::from_iter(cases.iter().map(|case| case.tried));
        assert!(tried[..2] == [16, 16] && tried[3] < tried[2], "{tried:?}");
        assert!((999..=1000).contains(&(tried.iter().sum::<u64>() + tried[2])), "{tried:?}");
    }

    fn pairs(both: usize, only_with: usize, only_without: usize, neither: usize) -> Pairs {
        let sorts = [[1.0, 1.0], [1.0, 0.0], [0.0, 1.0], [0.0, 0.0]];
        let counts = sorts.into_iter().zip([both, only_with, only_without, neither]);
        Pairs(counts.flat_map(|(pair, count)| vec![pair; count]).collect())
    }

    #[test]
    fn pairs_show_a_change_that_two_samples_would_hide_unless_many_are_looked_at() {
        let found = pairs(100, 12, 0, 100);
        assert_eq!([1, 100].map(|among| found.change(among)), [Change::Higher, Change::Unknown]);
        assert_eq!(pairs(50, 62, 50, 50).change(1), Change::Unknown);
        assert_eq!(pairs(100, 0, 12, 100).change(1), Change::Lower);
    }

    #[test]
    fn a_gain_has_bonett_and_prices_interval() {
        // 13/102 - 5/102, give or take Z * sqrt((18/102 - (8/102)^2) / 102).
        let Gain { gain, interval: [low, high], .. } = pairs(40, 12, 4, 44).gain();
        let errors = [gain - 0.08, low + 0.001_658, high - 0.158_521];
        assert!(errors.iter().all(|error| error.abs() < 1e-4), "{errors:?}");
    }
}
