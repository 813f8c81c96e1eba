//! Each association against each other, with both sides planning.

use std::ops::RangeInclusive;

use crate::engine::dice::SeededDice;
use crate::engine::text::percent;
use crate::games::ranch::battle::{Action, Battle, Fighter, Planner, Policy, Side, Silent};
use crate::games::ranch::{Element, Monster, RanchRules, Ratio, Tree};
use crate::lab::check::Check;
use crate::lab::parallel::in_parallel;

const LEVELS: [u32; 3] = [10, 20, 30];
const PAIRS: [[Tree; 2]; 3] = [
    [Tree::Physical, Tree::Balanced],
    [Tree::Physical, Tree::Magical],
    [Tree::Balanced, Tree::Magical],
];
const FAIR: RangeInclusive<f64> = 0.4..=0.6;
/// Every pair of elements, each side first, and four ratios for each side.
const FIGHTS: u64 = 6 * 6 * 2 * 4 * 4;
/// A fight that is still going after so many rounds counts for neither side.
const MOST_ROUNDS: usize = 200;

pub fn check(rules: &RanchRules) -> Check {
    let (mut cases, mut found, mut unfair) = (0, Vec::new(), Vec::new());
    for level in LEVELS.into_iter().filter(|&level| level <= rules.growth.top_level()) {
        let wins = PAIRS.map(|[a, b]| {
            let winners = winners(level, [a, b], rules);
            let wins = winners.iter().filter(|&&winner| winner == Side::Player).count();
            let win = wins as f64 / winners.len().max(1) as f64;
            cases += winners.len();
            if !FAIR.contains(&win) {
                unfair.push(format!("{a} beats {b} {} at level {level}", percent(win)));
            }
            percent(win)
        });
        found.push(format!("level {level}: {}", wins.join(", ")));
    }
    let claim = format!(
        "physical against balanced, physical against magical and balanced against magical each win 40% to 60% ({})",
        found.join("; ")
    );
    Check::new("association_matchups", 0.6, cases, claim).unless_any(unfair)
}

/// Four ratios spread evenly over an association.
fn ratios(association: Tree, rules: &RanchRules) -> [Ratio; 4] {
    let edges = [0.0, rules.growth.balanced_from.as_f64(), rules.growth.magical_from.as_f64(), 1.0];
    let (low, high) = (edges[association as usize], edges[association as usize + 1]);
    [1.0, 3.0, 5.0, 7.0]
        .map(|eighths| Ratio::from_f64(low + (high - low) * eighths / 8.0).unwrap_or_default())
}

/// Of each fight that ends. The first association is the player's.
fn winners(level: u32, associations: [Tree; 2], rules: &RanchRules) -> Vec<Side> {
    let [ours, theirs]: [Vec<Fighter>; 2] = associations.map(|association| {
        let raise = |element: Element| {
            ratios(association, rules).map(|ratio| {
                Fighter::new(&Monster::raised_in(rules, element, None, level, ratio), rules)
            })
        };
        Element::ALL.into_iter().flat_map(raise).collect()
    });
    let winners = in_parallel(&Vec::from_iter(0..FIGHTS), |&seed| {
        let (first, pair) = (Side::BOTH[seed as usize % 2], seed as usize / 2);
        let pair = [ours[pair % ours.len()], theirs[pair / ours.len()]];
        let [leader, follower] = [first, first.other()].map(|side| pair[side as usize]);
        let leader_wins = plan_it_out(leader, follower, rules, &mut SeededDice::new(seed))?;
        Some(if leader_wins { first } else { first.other() })
    });
    winners.into_iter().flatten().collect()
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
