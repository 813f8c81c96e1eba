//! Fails a thing that dominates or is never worth choosing, with a position that shows it.

use super::trials::Trial;
use super::{BUDGET, Ranking, Thing, Worth, chance};
use crate::engine::text::percent;
use crate::games::ranch::RanchRules;
use crate::lab::check::Check;
use crate::lab::estimate::interval;
use crate::lab::ranch::search::{Bounds, Search};

const CAMPAIGNS: u64 = 12;
/// Each thing gets a first look, and one that looks at all doubtful a longer one. The last is for
/// an ability, a trait or a relic that has yet to show any use.
const FIGHTS: [u64; 3] = [32, 200, 800];
/// A move, an item or a starter is not worth choosing if it is surely the only best choice less
/// often than this.
const LEAST_USE: f64 = 0.02;

/// Of the things with these ids or kinds, or of all if none is given.
pub fn check(rules: &RanchRules, only: &[String]) -> Result<Vec<Check>, String> {
    let mut ranking = Ranking::new(rules, CAMPAIGNS, 0);
    ranking.keep_only(only)?;
    Ok(ranking.judge())
}

impl Thing {
    /// It dominates if it wins more than this share of the fights that are lost without it.
    fn most_rescued(self) -> f64 {
        match self {
            Self::Move(_) | Self::Starter(_) => 0.5,
            // It costs no turn, and what it is set against is nothing.
            Self::Ability(_) | Self::Trait(_) | Self::Relic(_) => 0.75,
            // It works once, and takes a turn.
            Self::Item(_) => 0.9,
        }
    }
}

impl Worth {
    fn dominates(&self, thing: Thing, gain: f64, rules: &RanchRules) -> bool {
        // A sure snare only ends a fight with a wild monster sooner.
        let is_snare = matches!(thing, Thing::Item(place) if rules.items[place].snare().is_some());
        self.fights > 0 && !is_snare && gain > thing.most_rescued() * (1.0 - self.without)
    }

    /// The 95% interval of its share of only best choices. For a passive, once is as good as always,
    /// unless it loses as much as it wins: any change at all turns the odd fight.
    fn usefulness(&self, thing: Thing) -> [f64; 2] {
        let times = (self.only_best * self.offered as f64).round() as u64;
        match (self.fights, self.offered) {
            (0, _) => [1.0; 2],
            _ if thing.is_passive() => [f64::from(times > 0 && self.gain > 0.0); 2],
            (_, 0) => [0.0; 2],
            (_, offered) => interval(times, offered),
        }
    }
}

impl Ranking<'_> {
    /// The things that the first look left in doubt, each with its worth at its last look.
    fn examine(&mut self) -> Vec<(Thing, Worth)> {
        let (rules, mut settled) = (self.field.rules, Vec::new());
        for (look, fights) in FIGHTS.into_iter().enumerate() {
            let worths = self.measure(fights, 0, &|_| {});
            for (thing, worth) in std::mem::take(&mut self.things).into_iter().zip(worths) {
                let is_idle = worth.usefulness(thing)[0] < LEAST_USE / 2.0;
                let margin = if thing.is_passive() { 1.3 } else { 2.0 };
                let is_doubtful = match look {
                    0 => is_idle || worth.dominates(thing, worth.gain * margin, rules),
                    1 => is_idle && thing.is_passive(),
                    _ => false,
                };
                if is_doubtful {
                    self.things.push(thing);
                } else if look > 0 {
                    settled.push((thing, worth));
                }
            }
        }
        settled
    }

    pub(super) fn judge(mut self) -> Vec<Check> {
        let (rules, cases, worths) = (self.field.rules, self.things.len(), self.examine());
        let not_too_good = "no move or starter wins over half of the fights that are lost without it, nor an ability, a trait or a relic over three in four, nor an item over nine in ten";
        let not_too_poor = format!(
            "each move, item and starter is the only best choice {:.0}% of the time or more, and each ability, trait and relic somewhere",
            LEAST_USE * 100.0
        );
        let claims = [
            (Check::new("nothing_dominates", 0.8, cases, not_too_good), true),
            (Check::new("all_worth_choosing", 0.3, cases, not_too_poor), false),
        ];
        let checks = claims.into_iter().flat_map(|(passed, is_too_good)| {
            let failing = worths.iter().filter(|(thing, worth)| match is_too_good {
                true => worth.dominates(*thing, worth.gain, rules),
                false => worth.usefulness(*thing)[1] < LEAST_USE,
            });
            let failed: Vec<Check> = failing
                .map(|(thing, worth)| self.failure(*thing, worth, is_too_good, passed.clone()))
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
        } else if thing.is_passive() {
            format!(
                "is not worth choosing: it is the only best in {:.0} of {} fights, and gains {:+.1} points",
                worth.only_best * worth.offered as f64,
                worth.fights,
                worth.gain * 100.0
            )
        } else {
            format!(
                "is not worth choosing: it is the only best in {} of {} choices",
                percent(worth.only_best),
                worth.offered
            )
        };
        let trials = (0..FIGHTS[usize::from(!thing.is_passive())])
            .filter_map(|nth| self.field.trial(thing, nth, &mut self.dice(nth)));
        let sign = if is_too_good { -1.0 } else { 1.0 };
        let mut shown: Option<(f64, Trial<'_>)> = None;
        for trial in trials {
            let lead = self.lead(thing, &trial).map(|lead| sign * lead);
            if let Some(lead) = lead.filter(|&it| shown.as_ref().is_none_or(|(best, _)| it < *best))
            {
                shown = Some((lead, trial));
            }
            // Nothing shows it better than a certain win against a certain loss.
            if lead == Some(-1.0) {
                break;
            }
        }
        let trial =
            shown.map(|(_, trial)| trial).or_else(|| self.field.trial(thing, 0, &mut self.dice(0)));
        let counterexample = trial.map(|trial| {
            format!("grimling lab odds ranch {}", trial.with.to_code(self.field.rules))
        });
        let failure = Some(format!("the {kind} {name} ({id}) {fault}"));
        Check { ok: false, counterexample, failure, ..check }
    }

    /// How far it is ahead of every other choice at the start of a trial, if it is on offer there.
    fn lead(&self, thing: Thing, trial: &Trial<'_>) -> Option<f64> {
        let battle = trial.with.battle(self.field.rules);
        if !thing.is_action() {
            let others = trial.without.iter().map(|other| chance(other).low);
            return Some(chance(&battle).low - others.sum::<f64>() / trial.without.len() as f64);
        }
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
