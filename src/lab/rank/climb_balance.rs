//! Fails what wins or loses the climb by itself, and a climb that is too easy or too hard.

use super::balance::{Judged, checks};
use super::mountains::{Outcome, pairs};
use super::{Mountains, Thing};
use crate::engine::text::{count, percent};
use crate::games::ranch::RanchRules;
use crate::lab::batches::Plan;
use crate::lab::check::{Check, Doubt};
use crate::lab::climb::Expedition;
use crate::lab::evidence::{Inquiry, Readings, Verdict};

const INQUIRY: Inquiry = Inquiry { first: 16, most: 800, budget: 3600 };
/// The most, of the climbs that would go the other way, that one thing may win or a choice lose.
const MOST_TURNED: f64 = 0.5;
/// A tier passes once it is surely not this much easier than the one below.
const SLIGHT: f64 = 0.05;
const FAIR: [f64; 2] = [0.45, 0.75];

pub(super) fn fairness(rules: &RanchRules) -> Check {
    let (seeds, expedition) = (Plan::new(0), Expedition::plain(0));
    let wins = |found: &[bool]| Readings::of_share(found.iter().copied());
    let trial = |_, nth| Some(expedition.climb(seeds.seed_of(nth), rules).is_won());
    let case = { INQUIRY }.run(1, trial, |_, found| [wins(found).within(FAIR, 1)]).remove(0);
    let ([verdict], runs) = (case.verdicts, case.found.len());
    let won = percent(wins(&case.found).mean());
    let claim = format!("the planning bot wins 45% to 75% of its climbs at tier 0 ({won})");
    let doubt = (verdict == Verdict::Unknown).then(|| Doubt { case: "tier 0".into(), runs });
    let check =
        Check { unknown: Vec::from_iter(doubt), ..Check::new("climb_is_fair", 0.7, runs, claim) };
    check.unless((verdict == Verdict::Fails).then(|| {
        let command = format!("grimling lab sim climb --seed 0 --games {runs}");
        (command, format!("it wins {won} of {runs} climbs"))
    }))
}

/// That it does not win the climb, and that it does not lose it.
fn verdicts(thing: Thing, found: &[Outcome], among: usize) -> [Verdict; 2] {
    let pairs = pairs(found);
    if let Thing::Tier(_) = thing {
        let gains = pairs.gains();
        return [
            Verdict::of(gains.is_above(0.0, among), gains.is_below(SLIGHT, 1)),
            Verdict::Holds,
        ];
    }
    // A choice that is made only when it suits may well be a loss on the whole.
    let kept = pairs.lead(if let Thing::Choice(..) = thing { 1.0 - MOST_TURNED } else { 1.0 });
    [
        pairs.rescues_at_most(MOST_TURNED, among),
        Verdict::of(kept.is_below(0.0, among), kept.is_above(0.0, 1)),
    ]
}

impl Mountains<'_> {
    /// Each group has what those before it leave of the budget. A relic that is `vouched` for gets
    /// no more runs to show that it helps.
    pub(super) fn examine(&self, groups: &[Vec<Thing>], vouched: &[Thing]) -> Vec<Judged<Outcome>> {
        let (mut inquiry, mut judged) = (INQUIRY, Vec::new());
        for things in groups {
            let among = things.len() * groups.len();
            let judge =
                |place: usize, found: &[Outcome]| match verdicts(things[place], found, among) {
                    [first, Verdict::Unknown] if vouched.contains(&things[place]) => {
                        [first, Verdict::Holds]
                    }
                    both => both,
                };
            let cases = inquiry.run(things.len(), |it, nth| self.try_out(things[it], nth), judge);
            judged.extend(things.iter().copied().zip(cases));
        }
        judged
    }

    pub(super) fn checks(&self, judged: &[Judged<Outcome>]) -> Vec<Check> {
        let (rules, tier) = (self.rules, self.tier);
        let not_too_good = format!(
            "at tier {tier} no relic or event's choice wins over half of the climbs that are lost without it, and no tier is easier than the one below"
        );
        let not_too_poor = format!(
            "at tier {tier} no relic loses more climbs than it wins, nor an event's choice over half of those that are won without it"
        );
        let claims = [
            Check::new("nothing_wins_the_climb", 0.8, judged.len(), not_too_good),
            Check::new("nothing_loses_the_climb", 0.3, judged.len(), not_too_poor),
        ];
        checks(claims, judged, rules, &|(thing, case), is_too_good| {
            let (wins, runs) = (pairs(&case.found).gain(), count(case.found.len() as u64, "climb"));
            let fault = match (thing, is_too_good) {
                (Thing::Tier(_), _) => "makes the climb easier",
                (_, true) => "wins the climb",
                (_, false) => "loses the climb",
            };
            let (with, without, id) =
                (percent(wins.with), percent(wins.without), thing.names(rules).1);
            (
                format!(
                    "{fault}: of {runs} at tier {}, {with} are won with it and {without} without, {}",
                    self.tier_of(*thing),
                    wins.describe()
                ),
                Some(format!("grimling lab rank {id} --runs {} --tier {tier}", case.tried)),
            )
        })
    }
}
