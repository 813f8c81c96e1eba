//! The duel's extras in the lab: half turns against whole ones, and hints against play.

use super::bot::Bot;
use super::gauntlet::Runs;
use super::odds::Solution;
use super::solved_duel::SolvedDuel;
use super::solver::Solver;
use super::*;
use crate::games::duel::gauntlet::{Gauntlet, GauntletRules};
use crate::games::duel::{Duel, Side};
use crate::{Rules, SeededDice};

/// Short fights that are often lost.
fn small(health: u32, more: &str) -> Rules {
    let built_in = Rules::built_in();
    let foes = built_in.gauntlet.get().foes.iter().map(|(id, foe)| {
        format!("gauntlet.foes.{id}.fighter.health = {}\n", foe.fighter.health.min(44) * 2 / 5)
    });
    let player = format!("gauntlet.player.health = {health}\n");
    Rules::from_toml(&(String::from_iter(foes) + &player + more)).unwrap()
}

/// Each foe, against a Player who has one of the attacks on offer, a different one each time.
pub fn every_foe() -> Vec<Duel> {
    let built_in = Rules::built_in();
    let GauntletRules { attacks, foes, .. } = built_in.gauntlet.get();
    let limited = attacks.iter().filter(|(_, attack)| attack.uses.is_some()).map(|(id, _)| id);
    let kits = Vec::from_iter(
        limited.map(|id| small(7, &format!("gauntlet.starts_with = ['strike', 'brace', '{id}']"))),
    );
    let fights = foes.keys().zip(kits.iter().cycle());
    fights.map(|(foe, rules)| Gauntlet::opening_fight(foe, rules.gauntlet.get())).collect()
}

#[test]
fn half_turns_give_the_odds_of_whole_ones_against_every_foe() {
    let duels = every_foe();
    assert!(duels.iter().any(|duel| duel.first == Side::Monster));
    for (seed, duel) in (0..).zip(&duels) {
        let policy = [Policy::Best, Policy::Best, Policy::Random][seed as usize % 3];
        let mut halved = SolvedDuel::new(duel, policy).unwrap();
        assert!(matches!(halved, SolvedDuel::Halved(..)));
        let mut whole = Solver::solved(duel, policy, duel.start()).unwrap();
        let (mut state, mut dice) = (duel.start(), SeededDice::new(seed));
        loop {
            halved = halved.extended(duel, state).unwrap();
            whole = whole.extended(duel, state).unwrap();
            let (quick, full) = (Odds::at(duel, &halved, &state), Odds::at(duel, &whole, &state));
            for (quick, full) in quick.unwrap().options.iter().zip(full.unwrap().options) {
                assert!((quick.1 - full.1).abs() < 1e-12, "{state:?}");
            }
            assert!((halved.chance(&state) - whole.chance(&state)).abs() < 1e-12, "{state:?}");
            let action = duel.random_action(&state, &mut dice);
            if duel.step(&mut state, action, &mut dice, &mut |_| {}).is_some() {
                break;
            }
        }
    }
}

#[test]
fn a_bot_that_follows_the_hints_wins_as_often_as_they_foretell() {
    let (rules, plan) = (small(3, "gauntlet.lineup = [1, 2, 3]"), Plan::new(600).seed(1));
    let runs = Runs::measure(&rules, (Bot::Best, true), plan, &|_| {}).unwrap();
    let sum = |part: fn(&gauntlet::FoeTally) -> f64| runs.foes.values().map(part).sum::<f64>();
    let (met, beaten, foretold) =
        (sum(|it| it.met as f64), sum(|it| it.beaten as f64), sum(|it| it.foretold()));
    assert!((0.3..0.95).contains(&(foretold / met)), "{foretold} of {met}");
    let error = (foretold * (1.0 - foretold / met)).sqrt();
    assert!((beaten - foretold).abs() < 3.5 * error, "{beaten} against {foretold}");
    let flailed = Runs::measure(&rules, (Bot::Flail, true), plan, &|_| {}).unwrap();
    assert!(flailed.wins * 2 < runs.wins, "{} against {}", flailed.wins, runs.wins);
}
