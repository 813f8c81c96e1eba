//! Proves the five battle principles by fighting every case, in every line.

use super::reach;
use super::spar::{Kin, Recipe, Verdict, trade_blows};
use crate::engine::section::Id;
use crate::engine::text::count;
use crate::games::ranch::battle::{Fighter, Side, Silent};
use crate::games::ranch::{Element, Monster, RanchRules, Ratio, Tree};
use crate::lab::check::Check;
use crate::lab::parallel::in_parallel;

/// Principles 1 and 2 are about defenders up to this level, and 3 and 4 about those above it.
const EARLY: u32 = 5;
/// So many cases are fought together.
const WAVE: usize = 1024;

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

/// A monster of every level, line and ratio that the principles tell apart.
struct Ring<'r> {
    rules: &'r RanchRules,
    /// Each edge of a band or an association, and 1.
    ratios: Vec<Ratio>,
    /// The young type of each, with the first of each element first.
    lines: Vec<&'r Id>,
    /// By level from 1, line and ratio.
    fighters: Vec<Vec<Vec<Fighter>>>,
}

/// A monster of the ring. Its line and its ratio are places in the ring's lists.
#[derive(Clone, Copy)]
struct Entrant {
    level: u32,
    line: usize,
    ratio: usize,
    secondary: Option<Element>,
}

pub fn check(rules: &RanchRules) -> Vec<Check> {
    let ring = Ring::new(rules);
    let mut checks: Vec<Check> = KILLS.iter().map(|kill| ring.kill(kill)).collect();
    checks.extend([ring.dominance(), reach::check(rules)]);
    checks
}

fn secondaries() -> impl Iterator<Item = Option<Element>> {
    [None].into_iter().chain(Element::ALL.map(Some))
}

fn pairs(places: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..places).flat_map(move |a| (0..places).map(move |b| [a, b]))
}

impl<'r> Ring<'r> {
    fn new(rules: &'r RanchRules) -> Self {
        let (ratios, lines) = (rules.growth.edge_ratios(), rules.lines());
        let raise = |level: u32, young: &Id| {
            let monsters =
                ratios.iter().map(|&ratio| Monster::raised_from(rules, young, None, level, ratio));
            monsters.map(|monster| Fighter::new(&monster, rules)).collect()
        };
        let fighters = in_parallel(&Vec::from_iter(1..=rules.growth.top_level()), |&level| {
            lines.iter().map(|young| raise(level, young)).collect()
        });
        Self { rules, ratios, lines, fighters }
    }

    fn fighter(&self, Entrant { level, line, ratio, secondary }: Entrant) -> Fighter {
        let mut fighter = self.fighters[level as usize - 1][line][ratio];
        fighter.build.secondary = secondary;
        fighter
    }

    fn recipe(&self, Entrant { level, line, ratio, secondary }: Entrant) -> Recipe<'r> {
        let kin = Kin::of_line(self.lines[line], self.rules);
        Recipe { level, kin, secondary, ratio: self.ratios[ratio] }
    }

    /// The stage and the tree of a line at each level, at one ratio.
    fn life(&self, line: usize, ratio: usize) -> impl Iterator<Item = (u8, Tree)> {
        let builds = self.fighters.iter().map(move |level| level[line][ratio].build);
        builds.map(|build| (build.stage, build.tree))
    }

    /// Whether all else is equal between two lines. The first lines of the elements are held to be.
    /// A further one meets itself, and those of them that go through the same trees as it does.
    fn are_peers(&self, [a, b]: [usize; 2], ratio: usize) -> bool {
        let first = Element::ALL.len();
        a == b
            || a.max(b) < first
            || a.min(b) < first && self.life(a, ratio).eq(self.life(b, ratio))
    }

    /// Every pair of lines whose elements fit, with each pair of ratios, from the lowest level up.
    fn cases(
        &self,
        levels: impl Iterator<Item = u32>,
        levels_ahead: u32,
        fit: impl Fn([Element; 2], Option<Element>) -> bool,
        ratios: &[[usize; 2]],
    ) -> Vec<[Entrant; 2]> {
        let element = |line: usize| self.rules.species[self.lines[line]].element;
        let mut pairings: Vec<([usize; 2], [usize; 2], Option<Element>)> = Vec::new();
        for secondary in secondaries() {
            for lines in pairs(self.lines.len()).filter(|lines| fit(lines.map(element), secondary))
            {
                let fair = ratios.iter().filter(|ratios| self.are_peers(lines, ratios[0]));
                pairings.extend(fair.map(|&ratios| (lines, ratios, secondary)));
            }
        }
        let at_level = |level: u32| {
            pairings.iter().map(move |&(lines, ratios, secondary)| {
                [(0, level + levels_ahead), (1, level)].map(|(at, level)| Entrant {
                    level,
                    line: lines[at],
                    ratio: ratios[at],
                    secondary,
                })
            })
        };
        levels.flat_map(at_level).collect()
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
        let association = |ratio: usize| growth.association(self.ratios[ratio]);
        let are_alike =
            |&[a, b]: &[usize; 2]| a == b || !kill.is_early && association(a) == association(b);
        let ratios: Vec<[usize; 2]> = pairs(self.ratios.len()).filter(are_alike).collect();
        let fit = |[a, b]: [Element; 2], secondary: Option<Element>| {
            a == b || secondary.is_none() && !a.dominates(b) && !b.dominates(a)
        };
        let cases = self.cases(levels, kill.levels_ahead, fit, &ratios);
        self.prove(kill.name, claim, &cases, &|verdict| match verdict.winner {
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
        let fit = |[a, b]: [Element; 2], _| b.dominates(a) && !a.dominates(b);
        let ratios: Vec<[usize; 2]> = (0..self.ratios.len()).map(|ratio| [ratio; 2]).collect();
        self.prove("principle_5", claim, &self.cases(1..=top, 0, fit, &ratios), &|verdict| {
            (verdict.winner == Side::Player)
                .then(|| format!("a wins in {}, though b dominates it", count(verdict.hits, "hit")))
        })
    }

    /// Fights the cases in order, as far as the first that fails.
    fn prove(
        &self,
        name: &'static str,
        claim: String,
        cases: &[[Entrant; 2]],
        fault: &(dyn Fn(Verdict) -> Option<String> + Sync),
    ) -> Check {
        let fight = |case: &[Entrant; 2]| {
            fault(trade_blows(case.map(|entrant| self.fighter(entrant)), self.rules, &mut Silent))
        };
        let faults = cases.chunks(WAVE).flat_map(|wave| in_parallel(wave, fight));
        let failed = faults.enumerate().find_map(|(place, fault)| Some((place, fault?)));
        let tried = failed.as_ref().map_or(cases.len(), |(place, _)| place + 1);
        Check::new(name, 1.0, tried, claim).unless(failed.map(|(place, failure)| {
            let [a, b] = cases[place].map(|entrant| self.recipe(entrant));
            (format!("grimling lab spar {a} {b}"), failure)
        }))
    }
}
