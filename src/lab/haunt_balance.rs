//! Whether the haunt is as hard as it should be, and whether each of its choices matters.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::check::Check;
use super::odds::{Odds, Solution};
use super::outcomes::{Enumerator, Next};
use super::solver::Solver;
use super::{LabError, Policy, solve};
use crate::engine::game::Game;
use crate::engine::text::{list, percent};
use crate::games::haunt::{Difficulty, Haunt, HauntRules, Move, State};
use crate::rulebook::Rules;

/// How far a move must beat every other to be the single best.
const CLEAR_LEAD: f64 = 1e-6;

pub fn haunt_balance(rules: &Rules) -> Result<Vec<Check>, LabError> {
    let rules = rules.haunt.get();
    let bands =
        [("haunt_easy", 0.95..=1.0), ("haunt_medium", 0.75..=0.85), ("haunt_hard", 0.45..=0.60)];
    let odds = Difficulty::ALL
        .into_iter()
        .zip(bands)
        .map(|(difficulty, (name, band))| within_band(rules, difficulty, name, band));
    odds.chain([choices_matter(rules)]).collect()
}

fn within_band(
    rules: &HauntRules,
    difficulty: Difficulty,
    name: &'static str,
    band: RangeInclusive<f64>,
) -> Result<Check, LabError> {
    let haunt = Haunt::new(rules, difficulty);
    let (best, random) = (solve(&haunt, Policy::Best)?.win, solve(&haunt, Policy::Random)?.win);
    let (random_fits, random_aim) = match difficulty {
        Difficulty::Easy => (random >= 0.6, "60% or more"),
        Difficulty::Medium | Difficulty::Hard => (random <= best - 0.25, "25 points less or worse"),
    };
    let failing = [("best", band.contains(&best), best), ("random", random_fits, random)]
        .into_iter()
        .find(|(_, fits, _)| !fits);
    let (id, low, high) = (difficulty.id(), band.start() * 100.0, band.end() * 100.0);
    Ok(Check {
        name,
        claim: format!(
            "on {id}, best play wins {low:.0} to {high:.0}% ({}), and random play {random_aim} ({})",
            percent(best),
            percent(random)
        ),
        ok: failing.is_none(),
        severity: 0.5,
        cases: 2,
        counterexample: failing.map(|(policy, ..)| {
            format!("grimling lab odds haunt --difficulty {id} --policy {policy}")
        }),
        failure: failing
            .map(|(policy, _, chance)| format!("{policy} play wins {}", percent(chance))),
    })
}

fn choices_matter(rules: &HauntRules) -> Result<Check, LabError> {
    let haunt = Haunt::new(rules, Difficulty::Hard);
    let solver = Solver::solved(&haunt, Policy::Best, haunt.start())?;
    let tools = (0..).zip(rules.tools.keys()).map(|(tool, id)| (Move::Use { tool }, id.as_str()));
    let mut never_best: Vec<(Move, &str)> =
        tools.chain([(Move::Continue, "continue"), (Move::Run, "run")]).collect();
    let (mut reached, mut to_visit): (FxHashSet<State>, Vec<State>) =
        (FxHashSet::from_iter([haunt.start()]), vec![haunt.start()]);
    while let Some(state) = to_visit.pop() {
        let (best, odds) = (solver.best(&haunt, &state), Odds::at(&haunt, &solver, &state)?);
        if odds
            .options
            .iter()
            .all(|&(other, chance)| other == best || chance < odds.win - CLEAR_LEAD)
        {
            never_best.retain(|(choice, _)| *choice != best);
        }
        Enumerator::default().each(&haunt, &state, best, |_, next| match next {
            Next::On(next) if reached.insert(next) => to_visit.push(next),
            _ => {}
        })?;
    }
    let failure = (!never_best.is_empty()).then(|| {
        format!("never the single best: {}", list(never_best.iter().map(|(_, id)| id), "and"))
    });
    Ok(Check {
        name: "haunt_choices",
        claim: "on hard, each tool, continue and run is the single best choice somewhere that best play reaches".into(),
        ok: failure.is_none(),
        severity: 0.3,
        cases: reached.len() as u64,
        counterexample: failure.as_ref().map(|_| "grimling haunt --difficulty hard".into()),
        failure,
    })
}
