//! Fails a thing that dominates or is never worth choosing, with a position that shows it.

use super::things::CLIMB;
use super::trials::Trial;
use super::{BUDGET, Changes, Finding, Mountains, Ranking, Thing, chance, climb_balance, pairs};
use crate::engine::text::percent;
use crate::games::ranch::RanchRules;
use crate::lab::check::{Check, Doubt};
use crate::lab::evidence::{Case, Inquiry, Readings, Verdict};
use crate::lab::ranch::search::{Bounds, Search};
use crate::rulebook::Rules;

const CAMPAIGNS: u64 = 12;
const INQUIRY: Inquiry = Inquiry::of(20, 800);
/// The position that shows a fault is looked for in so many fights: a passive's, and any other's.
const SHOWN_FROM: [u64; 2] = [32, 200];
/// A starter, and a move or an item, has to be the only best choice in this share of its fights.
const LEAST_USE: [f64; 2] = [0.02, 0.05];
/// An ability, a trait or a relic passes once it surely gains anything. It fails if it surely gains
/// less than this, or is never the only best and surely would be less often than this.
const LEAST_GAIN: f64 = 0.01;

/// The verdicts are that it is not too good, and that it is not too poor.
pub(super) type Judged<T> = (Thing, Case<T, 2>);
type Failure<'a, T> = dyn Fn(&Judged<T>, bool) -> (String, Option<String>) + 'a;

/// Of the things with these ids or kinds, or of all if none is given.
pub fn check(rules: &Rules, only: &[String]) -> Result<Vec<Check>, String> {
    let (changes, rules) = (Changes::of(rules), rules.ranch());
    let ranking = Ranking::new(Thing::select(only, rules)?, rules, CAMPAIGNS, 0);
    let mut fights = ranking.examine(&changes.things);
    let use_in_fights =
        |thing: Thing| fights.iter().find(|it| it.0 == thing).map(|it| it.1.verdicts[1]);

    // The climbs go first to what the mod changes, and to relics that fail in fights.
    let is_urgent =
        |it: &Thing| changes.things.contains(it) || use_in_fights(*it) == Some(Verdict::Fails);
    let (words, names): (Vec<&String>, Vec<&String>) =
        only.iter().partition(|it| it.eq_ignore_ascii_case(CLIMB));
    let climbed = ranking.things.iter().filter(|it| it.is_climbed(rules));
    let (urgent, mut others): (Vec<Thing>, Vec<Thing>) = climbed.copied().partition(is_urgent);
    others.retain(|thing| {
        let is_usual = !changes.are_confined && !matches!(thing, Thing::Tier(_));
        is_usual || names.iter().any(|name| thing.answers_to(name, rules))
    });
    let is_vouched =
        |it: &Thing| !it.has_perks(rules) && use_in_fights(*it) == Some(Verdict::Holds);
    let vouched = Vec::from_iter(others.iter().copied().filter(is_vouched));
    let groups = Vec::from_iter([urgent, others].into_iter().filter(|group| !group.is_empty()));

    let is_whole = rules.climb.is_some() && (only.is_empty() || !words.is_empty());
    let mut of_climbs = Vec::from_iter(is_whole.then(|| climb_balance::fairness(rules)));
    if !groups.is_empty() {
        let mountains = Mountains::new(rules, None, 0)?;
        let climbs = mountains.examine(&groups, &vouched);
        for (thing, in_fights) in &mut fights {
            let Some((_, in_climbs)) = climbs.iter().find(|it| it.0 == *thing) else { continue };
            let verdict = &mut in_fights.verdicts[1];
            *verdict = with_climbs(*verdict, in_climbs.verdicts[1], thing.has_perks(rules));
        }
        of_climbs.extend(mountains.checks(&climbs));
    }
    Ok([ranking.checks(&fights), of_climbs].concat())
}

/// A relic that wins climbs is worth choosing whatever single fights say, and those cannot see its perks.
fn with_climbs(in_fights: Verdict, in_climbs: Verdict, has_perks: bool) -> Verdict {
    match (in_fights, in_climbs) {
        (_, Verdict::Holds) => Verdict::Holds,
        (Verdict::Fails, Verdict::Unknown) if has_perks => Verdict::Unknown,
        _ => in_fights,
    }
}

/// Each claim once, or once for each thing that fails it. `failure` is told whether the thing is too
/// good, and gives the fault in words and a command that shows it.
pub(super) fn checks<T>(
    claims: [Check; 2],
    judged: &[Judged<T>],
    rules: &RanchRules,
    failure: &Failure<'_, T>,
) -> Vec<Check> {
    let mut checks: Vec<Check> = Vec::new();
    for (place, claim) in claims.into_iter().enumerate().filter(|_| !judged.is_empty()) {
        let those =
            |verdict: Verdict| judged.iter().filter(move |it| it.1.verdicts[place] == verdict);
        let mut own = Vec::from_iter(those(Verdict::Fails).map(|it| {
            let ((kind, id, name), (fault, counterexample)) =
                (it.0.names(rules), failure(it, place == 0));
            let failure = Some(format!("the {kind} {name} ({id}) {fault}"));
            Check { ok: false, counterexample, failure, ..claim.clone() }
        }));
        if own.is_empty() {
            own.push(claim);
        }
        let doubt = |(thing, case): &Judged<T>| Doubt {
            case: thing.names(rules).1,
            runs: case.found.len(),
        };
        own[0].unknown = those(Verdict::Unknown).map(doubt).collect();
        checks.extend(own);
    }
    checks
}

impl Thing {
    /// It dominates if it wins more than this share of the fights that are lost without it.
    fn most_rescued(self) -> f64 {
        match self {
            Self::Move(_) | Self::Starter(_) => 0.5,
            // It works once, and takes a turn.
            Self::Item(_) => 0.9,
            // A passive costs no turn, and what it is set against is nothing.
            _ => 0.75,
        }
    }
}

/// For each fight that offered it, or for all if none did, whether it was ever the only best choice.
fn uses(found: &[Finding]) -> Vec<bool> {
    let is_ever_offered = found.iter().any(|one| one.offered > 0);
    let fights = found.iter().filter(|one| one.offered > 0 || !is_ever_offered);
    fights.map(|one| one.only_best > 0).collect()
}

pub(super) fn verdicts(
    thing: Thing,
    found: &[Finding],
    among: usize,
    rules: &RanchRules,
) -> [Verdict; 2] {
    let pairs = pairs(found);
    let not_too_good = match thing {
        // A sure snare only ends a fight with a wild monster sooner.
        Thing::Item(place) if rules.items[place].snare().is_some() => Verdict::Holds,
        _ => pairs.rescues_at_most(thing.most_rescued(), among),
    };
    let not_too_poor = if thing.is_passive() {
        let (gains, best) =
            (pairs.gains(), Readings::of_share(found.iter().map(|it| it.only_best > 0)));
        let is_ever_best = best.mean() > 0.0;
        let is_idle = gains.is_below(LEAST_GAIN, 2 * among)
            || !is_ever_best && best.is_below(LEAST_GAIN, 2 * among);
        Verdict::of(is_idle, is_ever_best && gains.is_above(0.0, 1))
    } else {
        let (uses, least) =
            (Readings::of_share(uses(found)), LEAST_USE[usize::from(thing.is_action())]);
        Verdict::of(uses.is_below(least, among), uses.is_above(least, 1))
    };
    [not_too_good, not_too_poor]
}

impl Ranking<'_> {
    /// What a mod has `changed` is a group of its own, so that the many other things cost it no power.
    pub(super) fn examine(&self, changed: &[Thing]) -> Vec<Judged<Finding>> {
        let rules = self.field.rules;
        let things = Vec::from_iter(self.things.iter().copied().filter(|it| it.is_fought(rules)));
        let judge = |place: usize, found: &[Finding]| {
            let is_changed = changed.contains(&things[place]);
            let group = things.iter().filter(|it| changed.contains(it) == is_changed).count();
            let among = if group < things.len() { 2 * group } else { group };
            verdicts(things[place], found, among, rules)
        };
        let cases = { INQUIRY }.run(things.len(), |it, nth| self.try_out(things[it], nth), judge);
        things.into_iter().zip(cases).collect()
    }

    pub(super) fn checks(&self, judged: &[Judged<Finding>]) -> Vec<Check> {
        let not_too_good = "no move or starter wins over half of the fights that are lost without it, nor an ability, a trait or a relic over three in four, nor an item over nine in ten";
        let not_too_poor = format!(
            "each move and item is the only best choice in {:.0}% of its fights or more, each starter in {:.0}%, and each ability, trait and relic wins more than it loses",
            LEAST_USE[1] * 100.0,
            LEAST_USE[0] * 100.0
        );
        let claims = [
            Check::new("nothing_dominates", 0.8, judged.len(), not_too_good),
            Check::new("all_worth_choosing", 0.3, judged.len(), not_too_poor),
        ];
        checks(claims, judged, self.field.rules, &|(thing, case), is_too_good| {
            let (chance, fights) = (pairs(&case.found).gain(), case.found.len());
            let uses = uses(&case.found);
            let times = uses.iter().filter(|is_best| **is_best).count();
            let fault = if is_too_good {
                let (with, without) = (percent(chance.with), percent(chance.without));
                format!(
                    "dominates: it wins {with} of {fights} fights, and {without} are won without it"
                )
            } else if thing.is_passive() {
                let gain = chance.describe();
                format!(
                    "is not worth choosing: it is the only best in {times} of {fights} fights, and gains {gain}"
                )
            } else {
                format!(
                    "is not worth choosing: it is the only best in {times} of {} fights",
                    uses.len()
                )
            };
            (fault, self.counterexample(*thing, is_too_good))
        })
    }

    fn counterexample(&self, thing: Thing, is_too_good: bool) -> Option<String> {
        let trials = (0..SHOWN_FROM[usize::from(!thing.is_passive())])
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
        Some(format!("grimling lab odds ranch {}", trial?.with.to_code(self.field.rules)))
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
