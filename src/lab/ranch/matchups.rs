//! Each association against each other, with both sides planning.

use crate::engine::dice::SeededDice;
use crate::engine::text::percent;
use crate::games::ranch::battle::{Action, Battle, Fighter, Planner, Policy, Side, Silent};
use crate::games::ranch::{Element, Monster, RanchRules, Ratio, Tree};
use crate::lab::check::{Check, Doubt};
use crate::lab::evidence::{Inquiry, Readings, Verdict};

const LEVELS: [u32; 3] = [10, 20, 30];
const PAIRS: [[Tree; 2]; 3] = [
    [Tree::Physical, Tree::Balanced],
    [Tree::Physical, Tree::Magical],
    [Tree::Balanced, Tree::Magical],
];
const FAIR: [f64; 2] = [0.4, 0.6];
/// Every pair of elements, each side first, and four ratios for each side.
const FIGHTS: u64 = 6 * 6 * 2 * 4 * 4;
/// One trial is all of those fights, on dice of its own.
const INQUIRY: Inquiry = Inquiry::of(1, 15);
/// A fight that is still going after so many rounds counts for neither side.
const MOST_ROUNDS: usize = 200;

pub fn check(rules: &RanchRules) -> Check {
    let levels = LEVELS.into_iter().filter(|&level| level <= rules.growth.top_level());
    let matches = Vec::from_iter(levels.flat_map(|level| PAIRS.map(|pair| (level, pair))));
    let wins = |found: &[Vec<bool>]| Readings::of_share(found.concat());
    let cases = { INQUIRY }.run(
        matches.len(),
        |place, nth| Some(outcomes(matches[place], nth, rules)),
        |_, found| [wins(found).within(FAIR, matches.len())],
    );
    let (mut fights, mut found, mut unfair, mut unknown) = (0, Vec::new(), Vec::new(), Vec::new());
    for (&(level, [a, b]), case) in matches.iter().zip(&cases) {
        let (win, runs) = (percent(wins(&case.found).mean()), case.found.concat().len());
        match case.verdicts {
            [Verdict::Holds] => {}
            [Verdict::Fails] => unfair.push(format!("{a} beats {b} {win} at level {level}")),
            [Verdict::Unknown] => {
                unknown.push(Doubt { case: format!("{a} against {b} at level {level}"), runs });
            }
        }
        fights += runs;
        found.push(win);
    }
    let found = LEVELS.iter().zip(found.chunks(PAIRS.len()));
    let found = found.map(|(level, wins)| format!("level {level}: {}", wins.join(", ")));
    let claim = format!(
        "physical against balanced, physical against magical and balanced against magical each win 40% to 60% ({})",
        Vec::from_iter(found).join("; ")
    );
    Check { unknown, ..Check::new("association_matchups", 0.6, fights, claim) }.unless_any(unfair)
}

/// Four ratios spread evenly over an association.
fn ratios(association: Tree, rules: &RanchRules) -> [Ratio; 4] {
    let edges = [0.0, rules.growth.balanced_from.as_f64(), rules.growth.magical_from.as_f64(), 1.0];
    let (low, high) = (edges[association as usize], edges[association as usize + 1]);
    [1.0, 3.0, 5.0, 7.0]
        .map(|eighths| Ratio::from_f64(low + (high - low) * eighths / 8.0).unwrap_or_default())
}

/// Whether the first association wins, in each fight that ends.
fn outcomes((level, associations): (u32, [Tree; 2]), nth: u64, rules: &RanchRules) -> Vec<bool> {
    let [ours, theirs]: [Vec<Fighter>; 2] = associations.map(|association| {
        let raise = |element: Element| {
            ratios(association, rules).map(|ratio| {
                Fighter::new(&Monster::raised_in(rules, element, None, level, ratio), rules)
            })
        };
        Element::ALL.into_iter().flat_map(raise).collect()
    });
    let outcomes = (0..FIGHTS).filter_map(|fight| {
        let (first, pair) = (Side::BOTH[fight as usize % 2], fight as usize / 2);
        let pair = [ours[pair % ours.len()], theirs[pair / ours.len()]];
        let [leader, follower] = [first, first.other()].map(|side| pair[side as usize]);
        let mut dice = SeededDice::new(nth * FIGHTS + fight);
        Some(plan_it_out(leader, follower, rules, &mut dice)? == (first == Side::Player))
    });
    outcomes.collect()
}

/// Whether the one that goes first wins.
pub(super) fn plan_it_out(
    first: Fighter,
    second: Fighter,
    rules: &RanchRules,
    dice: &mut SeededDice,
) -> Option<bool> {
    let battle = Battle::new(rules, [vec![first], vec![second]], Policy::Plan);
    let mut state = battle.start;
    battle.open(&mut state, &mut Silent);
    (0..MOST_ROUNDS).find_map(|_| {
        let attack = Planner::all_out(&battle, Side::Player).best_attack(&state);
        let action = attack.map_or(Action::Wait, Action::Attack);
        Some(battle.round(&mut state, action, dice, &mut Silent)?.is_won())
    })
}
