//! Fails a thing that dominates or is never worth choosing, with a position that shows it.

use super::trials::Trial;
use super::{BUDGET, Ranking, Thing, Worth};
use crate::engine::text::percent;
use crate::games::ranch::RanchRules;
use crate::lab::check::Check;
use crate::lab::ranch::search::{Bounds, Search};
use crate::lab::simulation::interval;

const CAMPAIGNS: u64 = 12;
/// Each thing gets a first look, and one that looks at all doubtful a longer one.
const FIGHTS: [u64; 2] = [32, 200];
/// A move or a starter dominates if it wins more than this share of the fights that are lost
/// without it. An item works once, and takes a turn, so it is allowed more.
const MOST_RESCUED: [f64; 2] = [0.5, 0.9];
/// A thing is not worth choosing if it is surely the only best choice less often than this.
const LEAST_USE: f64 = 0.02;

pub fn check(rules: &RanchRules) -> Vec<Check> {
    Ranking::new(rules, CAMPAIGNS, 0).judge()
}

impl Worth {
    fn dominates(&self, thing: Thing, gain: f64, rules: &RanchRules) -> bool {
        let is_item = matches!(thing, Thing::Item(_));
        // A sure snare only ends a fight with a wild monster sooner.
        let is_snare = matches!(thing, Thing::Item(place) if rules.items[place].snare().is_some());
        self.fights > 0
            && !is_snare
            && gain > MOST_RESCUED[usize::from(is_item)] * (1.0 - self.without)
    }

    /// The 95% interval of its share of only best choices.
    fn usefulness(&self) -> [f64; 2] {
        let times = (self.only_best * self.offered as f64).round() as u64;
        match (self.fights, self.offered) {
            (0, _) => [1.0; 2],
            (_, 0) => [0.0; 2],
            (_, offered) => interval(times, offered),
        }
    }
}

impl Ranking<'_> {
    pub(super) fn judge(mut self) -> Vec<Check> {
        let (cases, first) = (self.things.len() as u64, self.measure(FIGHTS[0], 0, &|_| {}));
        let rules = self.field.rules;
        let is_doubtful = self.things.iter().zip(&first).map(|(&thing, worth)| {
            worth.dominates(thing, worth.gain * 2.0, rules)
                || worth.usefulness()[0] < LEAST_USE / 2.0
        });
        let mut is_doubtful = is_doubtful.collect::<Vec<bool>>().into_iter();
        self.things.retain(|_| is_doubtful.next() == Some(true));
        let worths = self.measure(FIGHTS[1], 0, &|_| {});
        let claims: [(&'static str, String, bool); 2] = [
            (
                "nothing_dominates",
                "no move or starter wins over half of the fights that are lost without it, nor an item over nine in ten".into(),
true,
            ),
            (
                "all_worth_choosing",
                format!(
                    "each move, item and starter is the only best choice {:.0}% of the time or more",
                    LEAST_USE * 100.0
                ),
                false,
            ),
        ];
        let checks = claims.into_iter().flat_map(|(name, claim, is_too_good)| {
            let passed = Check {
                name,
                claim,
                ok: true,
                severity: if is_too_good { 0.8 } else { 0.3 },
                cases,
                counterexample: None,
                failure: None,
            };
            let fails = |thing: Thing, worth: &Worth| {
                if is_too_good {
                    worth.dominates(thing, worth.gain, rules)
                } else {
                    worth.usefulness()[1] < LEAST_USE
                }
            };
            let failing =
                self.things.iter().zip(&worths).filter(|(thing, worth)| fails(**thing, worth));
            let failed: Vec<Check> = failing
                .map(|(&thing, worth)| self.failure(thing, worth, is_too_good, passed.clone()))
                .collect();
            if failed.is_empty() { vec![passed] } else { failed }
        });
        checks.collect()
    }

    fn failure(&self, thing: Thing, worth: &Worth, is_too_good: bool, check: Check) -> Check {
        let Worth { kind, id, name, .. } = worth;
        let fault = if is_too_good {
            format!(
                "dominates: it wins {} of its fights, and {} are won without it",
                percent(worth.with),
                percent(worth.without)
            )
        } else {
            format!(
                "is not worth choosing: it is the only best in {} of {} choices",
                percent(worth.only_best),
                worth.offered
            )
        };
        let trials =
            (0..FIGHTS[1]).filter_map(|nth| self.field.trial(thing, nth, &mut self.dice(nth)));
        let sign = if is_too_good { -1.0 } else { 1.0 };
        let mut shown: Vec<(f64, Trial)> =
            trials.filter_map(|trial| Some((sign * self.lead(thing, &trial)?, trial))).collect();
        shown.sort_by(|a, b| a.0.total_cmp(&b.0));
        let trial = shown
            .first()
            .map(|(_, trial)| trial)
            .cloned()
            .or_else(|| self.field.trial(thing, 0, &mut self.dice(0)));
        let counterexample = trial.map(|trial| {
            format!("grimling lab odds ranch {}", trial.with.to_code(self.field.rules))
        });
        Check {
            ok: false,
            counterexample,
            failure: Some(format!("the {kind} {name} ({id}) {fault}")),
            ..check
        }
    }

    /// How far it is ahead of every other choice at the start of a trial, if it is on offer there.
    fn lead(&self, thing: Thing, trial: &Trial) -> Option<f64> {
        if let Thing::Starter(_) = thing {
            let rival = trial.without.iter().map(|other| self.chance(other)).sum::<f64>()
                / trial.without.len() as f64;
            return Some(self.chance(&trial.with) - rival);
        }
        let battle = trial.with.battle(self.field.rules);
        let mut search = Search::new(&battle, battle.start, BUDGET);
        search.refine_fully();
        let (own, others): (Vec<&_>, Vec<&_>) =
            search.prospects().iter().partition(|one| thing.is_used_by(one.action));
        let is_offered = !own.is_empty();
        let [own, others] =
            [own, others].map(|all| Bounds::best_of(all.into_iter().map(|one| one.bounds)));
        (is_offered && own.is_exact() && others.is_exact()).then_some(own.low - others.low)
    }
}
