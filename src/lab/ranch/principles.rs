//! Proves the five battle principles by fighting every case, and that every type can be reached.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::spar::{Recipe, Verdict, trade_blows};
use crate::engine::section::Id;
use crate::engine::text::{count, list};
use crate::games::ranch::battle::{Fighter, Side};
use crate::games::ranch::{Decimal, Element, RanchRules, Ratio, Stats};
use crate::lab::check::Check;

/// Principles 1 and 2 are about defenders up to this level, and 3 and 4 about those above it.
const EARLY: u32 = 5;

/// One of principles 1 to 4.
struct Kill {
    name: &'static str,
    is_early: bool,
    levels_ahead: u32,
    hits: u32,
}

const KILLS: [Kill; 4] = [
    Kill { name: "principle_1", is_early: true, levels_ahead: 0, hits: 4 },
    Kill { name: "principle_2", is_early: true, levels_ahead: 1, hits: 3 },
    Kill { name: "principle_3", is_early: false, levels_ahead: 0, hits: 8 },
    Kill { name: "principle_4", is_early: false, levels_ahead: 1, hits: 6 },
];

/// A monster of every level, element and ratio that the principles tell apart.
struct Ring<'r> {
    rules: &'r RanchRules,
    /// Each edge of a band or an association, and 1.
    ratios: Vec<Ratio>,
    /// By level from 1, element and ratio.
    fighters: Vec<[Vec<Fighter>; 6]>,
}

pub fn check(rules: &RanchRules) -> Vec<Check> {
    let ring = Ring::new(rules);
    let mut checks: Vec<Check> = KILLS.iter().map(|kill| ring.kill(kill)).collect();
    checks.extend([ring.dominance(), reachability(rules, &ring.ratios)]);
    checks
}

fn secondaries() -> impl Iterator<Item = Option<Element>> {
    [None].into_iter().chain(Element::ALL.map(Some))
}

fn element_pairs() -> impl Iterator<Item = [Element; 2]> {
    Element::ALL.into_iter().flat_map(|a| Element::ALL.map(|b| [a, b]))
}

impl<'r> Ring<'r> {
    fn new(rules: &'r RanchRules) -> Self {
        let growth = &rules.growth;
        let mut edges: BTreeSet<Decimal> = growth.bands.values().map(|band| band.from).collect();
        edges.extend([growth.balanced_from, growth.magical_from, Decimal::ONE]);
        let ratios: Vec<Ratio> = edges.into_iter().map(|edge| Ratio::over(1000, edge)).collect();
        let raise = |level: u32, element: Element| {
            let monsters =
                ratios.iter().map(|&ratio| Stats::raised(rules, element, None, level, ratio));
            monsters.map(|monster| Fighter::new(&monster, rules)).collect()
        };
        let levels = (1..=growth.top_level()).into_par_iter();
        let fighters =
            levels.map(|level| Element::ALL.map(|element| raise(level, element))).collect();
        Self { rules, ratios, fighters }
    }

    fn fighter(&self, recipe: &Recipe) -> Fighter {
        let alike = &self.fighters[recipe.level as usize - 1][recipe.element as usize];
        let found = alike.iter().find(|fighter| fighter.ratio == recipe.ratio);
        let mut fighter = *found.expect("cases use only the ring's ratios");
        fighter.build.secondary = recipe.secondary;
        fighter
    }

    fn kill(&self, kill: &Kill) -> Check {
        let (growth, hits) = (&self.rules.growth, kill.hits);
        let top = growth.top_level() - kill.levels_ahead;
        let levels = if kill.is_early { 1..=EARLY.min(top) } else { EARLY + 1..=top };
        let claim = format!(
            "{} kills in exactly {hits} hits, against levels {} to {}",
            ["an equal level", "one level more"][kill.levels_ahead as usize],
            levels.start(),
            levels.end()
        );
        let ratios = self.ratios.iter().flat_map(|&a| self.ratios.iter().map(move |&b| [a, b]));
        let are_alike = |[a, b]: &[Ratio; 2]| {
            a == b || !kill.is_early && growth.association(*a) == growth.association(*b)
        };
        let ratios: Vec<[Ratio; 2]> = ratios.filter(are_alike).collect();
        let elements =
            secondaries().flat_map(|secondary| element_pairs().map(move |pair| (pair, secondary)));
        let elements: Vec<([Element; 2], Option<Element>)> = elements
            .filter(|([a, b], secondary)| {
                a == b || secondary.is_none() && !a.dominates(*b) && !b.dominates(*a)
            })
            .collect();
        let cases = cases(levels, kill.levels_ahead, &elements, &ratios);
        self.prove(kill.name, claim, &cases, |verdict| match verdict.winner {
            Side::Player if verdict.hits == hits => None,
            Side::Player => Some(format!("a kills in {}, not {hits}", count(verdict.hits, "hit"))),
            Side::Foe => {
                Some(format!("a falls after {} without a kill", count(verdict.hits, "hit")))
            }
        })
    }

    fn dominance(&self) -> Check {
        let top = self.rules.growth.top_level();
        let claim =
            format!("the dominant element wins although it goes second, at levels 1 to {top}");
        let pairs = || element_pairs().filter(|[a, b]| b.dominates(*a) && !a.dominates(*b));
        let elements: Vec<([Element; 2], Option<Element>)> = secondaries()
            .flat_map(|secondary| pairs().map(move |pair| (pair, secondary)))
            .collect();
        let ratios: Vec<[Ratio; 2]> = self.ratios.iter().map(|&ratio| [ratio; 2]).collect();
        self.prove("principle_5", claim, &cases(1..=top, 0, &elements, &ratios), |verdict| {
            (verdict.winner == Side::Player)
                .then(|| format!("a wins in {}, though b dominates it", count(verdict.hits, "hit")))
        })
    }

    /// Fights the cases in order, as far as the first that fails.
    fn prove(
        &self,
        name: &'static str,
        claim: String,
        cases: &[[Recipe; 2]],
        fault: impl Fn(Verdict) -> Option<String> + Sync,
    ) -> Check {
        let failed = cases.par_iter().enumerate().find_map_first(|(place, case)| {
            let fighters = case.each_ref().map(|recipe| self.fighter(recipe));
            Some((place, fault(trade_blows(fighters, self.rules, &mut |_| {}))?))
        });
        let spar = |[a, b]: [Recipe; 2]| format!("grimling lab spar {a} {b}");
        Check {
            name,
            claim,
            ok: failed.is_none(),
            severity: 1.0,
            cases: failed.as_ref().map_or(cases.len(), |(place, _)| place + 1) as u64,
            counterexample: failed.as_ref().map(|(place, _)| spar(cases[*place])),
            failure: failed.map(|(_, failure)| failure),
        }
    }
}

/// Every combination, from the lowest level up.
fn cases(
    levels: impl Iterator<Item = u32>,
    levels_ahead: u32,
    elements: &[([Element; 2], Option<Element>)],
    ratios: &[[Ratio; 2]],
) -> Vec<[Recipe; 2]> {
    let mut cases: Vec<[Recipe; 2]> = Vec::new();
    for level in levels {
        for &(elements, secondary) in elements {
            cases.extend(ratios.iter().map(|ratios| {
                [(0, level + levels_ahead), (1, level)].map(|(at, level)| Recipe {
                    level,
                    element: elements[at],
                    secondary,
                    ratio: ratios[at],
                })
            }));
        }
    }
    cases
}

/// Raises every young type through every order of ratios, and sees what they become.
fn reachability(rules: &RanchRules, ratios: &[Ratio]) -> Check {
    let growth = &rules.growth;
    let eldest = |element: Element| Stats {
        generation: growth.highest_generation,
        ..Stats::newborn(rules, element, None)
    };
    let mut monsters: Vec<Stats> = Element::ALL.map(eldest).into();
    let mut reached: BTreeSet<Id> = monsters.iter().map(|young| young.species.clone()).collect();
    for level in growth.evolve_at {
        let grow = |monster: &Stats, ratio: Ratio| {
            let mut monster = Stats { ratio, ..monster.clone() };
            monster.earn(growth.experience_for(level) - monster.vitals.experience, rules);
            monster
        };
        let grown =
            monsters.iter().flat_map(|monster| ratios.iter().map(|&ratio| grow(monster, ratio)));
        monsters = grown.filter(|monster| reached.insert(monster.species.clone())).collect();
    }
    let missed: Vec<&Id> = rules.species.keys().filter(|id| !reached.contains(*id)).collect();
    // The monster that ought to have become the earliest missing type shows what it becomes instead.
    let earliest = missed.iter().map(|id| &rules.species[*id]).min_by_key(|species| species.stage);
    let counterexample = earliest.map(|species| {
        let level = growth.evolve_at[usize::from(species.stage.max(2) - 2)].min(growth.top_level());
        let fitting = ratios.iter().find(|&&ratio| growth.association(ratio) == species.tree);
        let ratio = fitting.copied().unwrap_or_default();
        let recipe = Recipe { level, element: species.element, secondary: None, ratio };
        format!("grimling lab spar {recipe} {recipe}")
    });
    Check {
        name: "types_reachable",
        claim: "every type can be raised from a young one".into(),
        ok: missed.is_empty(),
        severity: 0.7,
        cases: rules.species.len() as u64,
        counterexample,
        failure: (!missed.is_empty()).then(|| {
            let more = if missed.len() > 10 { ", among others" } else { "" };
            format!("nothing grows into {}{more}", list(missed.iter().take(10), "or"))
        }),
    }
}
