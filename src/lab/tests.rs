//! The solvers against reference odds, against each other, and against play.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::bot::Bot;
use super::odds::Solution;
use super::solved_duel::SolvedDuel;
use super::solver::Solver;
use super::subject::{Subject, duel};
use super::*;
use crate::games::duel::Setup;
use crate::games::duel::Side::{self, Monster, Player};
use crate::games::haunt::{Difficulty, Haunt};
use crate::{Chance, Dice, Game, Outcome, Rules, SeededDice};

const POLICIES: [Bot; 3] = [Bot::Best, Bot::Normal, Bot::Random];

/// From an independent solver: level, health level-ups, who is first, and the odds of `POLICIES`.
const REFERENCE: [(u32, u32, Side, [f64; 3]); 16] = [
    (1, 0, Player, [0.963367324936, 0.886199696417, 0.962704574273]),
    (1, 0, Monster, [0.878928002409, 0.718395340018, 0.875941532287]),
    (2, 0, Player, [0.962370500240, 0.613586768172, 0.950549409390]),
    (2, 0, Monster, [0.897611351101, 0.410363531823, 0.866835908668]),
    (2, 1, Player, [0.930541124034, 0.472118196056, 0.916869354021]),
    (2, 1, Monster, [0.833413493517, 0.288217610355, 0.803506698448]),
    (3, 1, Player, [0.835389148125, 0.177934960510, 0.735345435272]),
    (3, 1, Monster, [0.687249392557, 0.094313060965, 0.555135535004]),
    (5, 0, Player, [0.830373383987, 0.127687175941, 0.599093071217]),
    (5, 0, Monster, [0.701687579050, 0.087066713565, 0.489326509542]),
    (5, 4, Player, [0.458603770428, 0.021959132622, 0.241364706780]),
    (5, 4, Monster, [0.338881269143, 0.019944851098, 0.201409911354]),
    (10, 0, Player, [0.814833587367, 0.110789748169, 0.520388332625]),
    (10, 0, Monster, [0.633412763319, 0.063647725833, 0.372257393038]),
    (10, 9, Player, [0.186231387095, 0.005819561373, 0.059860728376]),
    (10, 9, Monster, [0.128207326802, 0.005631872395, 0.045825894496]),
];

fn assert_odds(rules: &Rules, setup: Setup, expected: [f64; 3]) {
    for (policy, expected) in POLICIES.into_iter().zip(expected) {
        let win = Subject::Duel { setup, policy }.odds(rules, 0).unwrap().win;
        assert!((win - expected).abs() < 1e-11, "{setup:?} {policy:?}: {win}, not {expected}");
    }
}

fn fighters(
    [health, min, max, monster_health, monster_min, monster_max]: [u32; 6],
    flee_chance: f64,
) -> String {
    format!(
        "[duel]\nflee_chance = {flee_chance}\nplayer = {{ health = {health}, attack_min = {min}, attack_max = {max} }}\n\
         monster = {{ health = {monster_health}, attack_min = {monster_min}, attack_max = {monster_max} }}\n"
    )
}

#[test]
fn the_duel_meets_all_48_reference_odds() {
    for (level, health_ups, first, expected) in REFERENCE {
        assert_odds(&Rules::built_in(), Setup { level, health_ups, first }, expected);
    }
}

#[test]
fn the_duel_meets_the_independent_solver_under_other_rules() {
    for (level, first, numbers, flee_chance, expected) in [
        (3, Player, [30, 2, 5, 25, 1, 6], 0.0, [0.887742810740, 0.240269159461, 0.784271155107]),
        (3, Monster, [30, 2, 5, 25, 1, 6], 1.0, [0.764895853545, 0.146817853961, 0.614373249335]),
        (5, Monster, [12, 3, 3, 20, 2, 4], 0.25, [0.335105984814, 0.003780429016, 0.098230739298]),
        (4, Player, [45, 1, 9, 33, 4, 5], 0.125, [0.927571069801, 0.238408872573, 0.803952890239]),
    ] {
        let rules = Rules::from_toml(&fighters(numbers, flee_chance)).unwrap();
        assert_odds(&rules, Setup { level, health_ups: 0, first }, expected);
    }
}

prop_compose! {
    fn any_attack(id: &'static str)(damage in 0..4_u32, heal in 0..3_u32, stuns: bool, uses in 0..3_u32, levels in [1..3_u32, 1..3]) -> String {
        let effect = match uses {
            0 => format!("uses = false, damage = {}, heal = 0, stuns = false", damage + 1),
            _ => format!("uses = {uses}, damage = {damage}, heal = {heal}, stuns = {}", stuns || damage + heal == 0),
        };
        format!("attacks.{id} = {{ {effect}, player_level = {}, monster_level = {} }}\n", levels[0], levels[1])
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_kernel_agrees_with_the_generic_solver_under_random_rules(
        [health, monster_health] in [1..12_u32, 1..12],
        [min, span, monster_min, monster_span] in [0..3_u32, 0..3, 0..3, 0..3],
        flee_chance in prop::sample::select(vec![0.0, 0.3, 1.0]),
        flee_streak in 1..4_u32,
        attacks in [any_attack("special"), any_attack("stun"), any_attack("block")],
        first in prop::sample::select(Side::BOTH.to_vec()),
        seed: u64,
    ) {
        prop_assume!(min + span + monster_min + monster_span > 0);
        let numbers = fighters([health, min, min + span, monster_health, monster_min, monster_min + monster_span], flee_chance);
        let rules = Rules::from_toml(&format!("{numbers}flee_streak = {flee_streak}\n{}", attacks.concat())).unwrap();
        let duel = duel(&rules, Setup { level: 1, health_ups: 0, first }).unwrap();
        for policy in [Policy::Best, Policy::Random, Policy::Prefer(duel.normal)] {
            let kernel = SolvedDuel::new(&duel, policy).unwrap();
            prop_assert!(matches!(kernel, SolvedDuel::Kernel(_)));
            let mut generic = Solver::solved(&duel, policy, duel.start()).unwrap();
            let (mut state, mut dice) = (duel.start(), SeededDice::new(seed));
            loop {
                generic = generic.extended(&duel, state).unwrap();
                let (fast, slow) = (Odds::at(&duel, &kernel, &state).unwrap(), Odds::at(&duel, &generic, &state).unwrap());
                prop_assert!((fast.win - slow.win).abs() < 1e-11, "{policy:?} at {state:?}: {fast:?} against {slow:?}");
                prop_assert!(policy != Policy::Best || (slow.of(kernel.best(&duel, &state)).unwrap() - slow.win).abs() < 1e-10);
                let action = duel.random_action(&state, &mut dice);
                if duel.step(&mut state, action, &mut dice, &mut |_| {}).is_some() {
                    break;
                }
            }
        }
    }
}

#[track_caller]
fn assert_near(tally: &Tally, exact: f64) {
    let error = (exact * (1.0 - exact) / tally.games() as f64).sqrt();
    assert!((tally.win() - exact).abs() <= 4.0 * error, "{} against {exact}", tally.win());
}

#[test]
fn a_duel_that_the_kernel_does_not_know_goes_to_the_generic_solver() {
    let wild = fighters([9, 1, 3, 9, 1, 3], 0.5) + "attacks.normal.hit_chance = 0.7";
    let rules = Rules::from_toml(&wild).unwrap();
    let duel = duel(&rules, Setup { level: 1, health_ups: 0, first: Player }).unwrap();
    let solve = || SolvedDuel::new(&duel, Policy::Best);
    assert!(matches!(solve(), Ok(SolvedDuel::Generic(_))));
    let tally = simulation::simulate_with(&duel, Policy::Best, solve, Plan::new(20_000), &|_| {});
    assert_near(&tally.unwrap(), solve().unwrap().chance(&duel.start()));

    // No turn leads to a stun at level 1, but a save from other rules may hold one.
    let mut stunned = duel.start();
    stunned.fighters[0].stunned = true;
    let solved = solve().unwrap().extended(&duel, stunned).unwrap();
    assert!(solved.chance(&stunned) < solved.chance(&duel.start()));
}

#[test]
fn simulated_duels_agree_with_the_reference_odds() {
    let rules = Rules::built_in();
    for (level, health_ups, first, expected) in
        REFERENCE.into_iter().filter(|row| [1, 3, 10].contains(&row.0))
    {
        for (policy, exact) in POLICIES.into_iter().zip(expected) {
            let subject = Subject::Duel { setup: Setup { level, health_ups, first }, policy };
            assert_near(
                &subject.simulate(&rules, Plan::new(200_000).seed(level.into()), &|_| {}).unwrap(),
                exact,
            );
        }
    }
}

#[test]
fn simulated_hunts_agree_with_the_exact_odds_which_fall_from_easy_to_hard() {
    let rules = Rules::built_in();
    for policy in [Bot::Best, Bot::Greedy, Bot::Random] {
        let wins = Difficulty::ALL.map(|difficulty| {
            let subject = Subject::Haunt { difficulty, boss: None, policy };
            let odds = subject.odds(&rules, 0).unwrap();
            assert!(odds.positions < 400_000, "{} positions", odds.positions);
            assert_near(&subject.simulate(&rules, Plan::new(100_000), &|_| {}).unwrap(), odds.win);
            odds.win
        });
        assert!(wins[0] > wins[1] && wins[1] > wins[2], "{wins:?}");
    }
}

#[test]
fn a_seed_gives_the_same_tally_with_any_number_of_threads() {
    let duel = duel(&Rules::built_in(), Setup { level: 5, health_ups: 0, first: Player }).unwrap();
    let tally = |seed, threads| {
        simulate(&duel, Policy::Random, Plan::new(10_007).seed(seed).threads(threads)).unwrap()
    };
    assert_eq!((tally(1, 1), tally(1, 1).games()), (tally(1, 7), 10_007));
    assert_ne!(tally(1, 1), tally(2, 1));
}

/// Gambler's ruin from 3 of 10, with a free way to stall that is listed first.
struct Ruin;

impl Game for Ruin {
    type State = (u32, bool);
    type Action = bool;
    type Event = ();

    fn start(&self) -> (u32, bool) {
        (3, false)
    }

    fn actions(&self, _: &(u32, bool)) -> impl Iterator<Item = bool> {
        [false, true].into_iter()
    }

    fn step(
        &self,
        (coins, is_pacing): &mut (u32, bool),
        bets: bool,
        dice: &mut impl Dice,
        _: &mut impl FnMut(()),
    ) -> Option<Outcome> {
        match bets {
            true if dice.chance(Chance::percent(40)) => *coins += 1,
            true => *coins -= 1,
            false => *is_pacing = !*is_pacing,
        }
        [(0, Outcome::Lost), (10, Outcome::Won)]
            .into_iter()
            .find(|(end, _)| end == coins)
            .map(|(_, outcome)| outcome)
    }
}

#[test]
fn cycles_are_solved_and_best_play_never_stalls_in_one() {
    let exact = (1.5_f64.powi(3) - 1.0) / (1.5_f64.powi(10) - 1.0);
    for policy in [Policy::Best, Policy::Random, Policy::Prefer(true)] {
        assert!((solve(&Ruin, policy).unwrap().win - exact).abs() < 1e-12);
        assert_near(&simulate(&Ruin, policy, Plan::new(50_000)).unwrap(), exact);
    }
    let pruned = Solver::within(solver::Effort::Full, Policy::Best).pruning();
    let pruned = pruned.extended(&Ruin, Ruin.start()).unwrap();
    assert!((pruned.chance(&Ruin.start()) - exact).abs() < 1e-12);
    assert_eq!(solve(&Ruin, Policy::Prefer(false)).unwrap().win, 0.0);
    assert!(matches!(
        simulate(&Ruin, Policy::Prefer(false), Plan::new(1)),
        Err(LabError::Endless { .. })
    ));
}

#[test]
fn the_balance_checks_fail_a_haunt_that_is_off_its_targets() {
    let rules = Rules::from_toml("haunt.medium.boss_health = 20\nhaunt.stances.looming.tools.salt = false\nhaunt.tools.salt = { guard = 0, chance = 0.01 }").unwrap();
    let checks = haunt_balance::haunt_balance(&rules).unwrap();
    assert_eq!(
        checks[1].counterexample.as_deref(),
        Some("grimling lab odds haunt --difficulty medium --boss baron_clinker --policy best")
    );
    assert_eq!(checks[3].failure.as_deref(), Some("never the single best: salt"));
}

#[test]
fn the_balance_checks_fail_a_haunt_whose_doors_and_tools_are_all_alike() {
    let built_in = Rules::built_in();
    let clues = Vec::from_iter(built_in.haunt.get().clues.iter().map(|(id, clue)| {
        let others = clue.kinds.keys().filter(|kind| kind.as_str() != "drifter");
        let others = String::from_iter(others.map(|kind| format!(", {kind} = false")));
        format!("clues.{id} = {{ doors = {{ easy = 1, medium = 1, hard = 1 }}, kinds = {{ drifter = 1{others} }} }}\n")
    }));
    let tools = "tools = { spell = false, salt = false }
        stances = { looming.tools = { spell = false, salt = false }, fading.tools.spell = false, chanting.tools.spell = false }";
    let rules = Rules::from_toml(&format!("release = 2\n[haunt]\n{}{tools}", clues.concat()));
    let checks = haunt_balance::haunt_balance(&rules.unwrap()).unwrap();
    let failure = |name| checks.iter().find(|it| it.name == name).unwrap().failure.as_deref();
    assert_eq!(failure("haunt_doors"), Some("it is only 0.0 points ahead"));
    assert!(failure("haunt_greedy").unwrap().ends_with("points behind"));
}

#[test]
fn a_mod_that_sets_only_the_bosses_health_gets_bosses_of_about_that_size() {
    for health in [1, 10, 140] {
        let rules = Rules::from_toml(&format!("haunt.hard.boss_health = {health}")).unwrap();
        let haunt = Haunt::new(rules.haunt.get(), Difficulty::Hard);
        for boss in 0..haunt.lair.bosses() {
            let its = haunt.lair.boss_at(Some(boss), 0).health();
            assert!(its > 0 && its.abs_diff(health) <= health / 2, "{its} for {health}");
        }
    }
}

#[test]
fn solving_boss_by_boss_gives_the_odds_of_one_solver() {
    for known in [true, false] {
        let changes = format!("haunt = {{ ghosts_to_catch = 1, boss_is_known = {known} }}");
        let haunt = Haunt::new(Rules::from_toml(&changes).unwrap().haunt.get(), Difficulty::Hard);
        let hunter = haunt_bot::Hunter { haunt: haunt.clone(), is_greedy: false };
        let houses = solved_houses::SolvedHouses::new(hunter, Policy::Best);
        let chance = houses.extended(haunt.start()).unwrap().chance(&haunt.start());
        assert!((chance - solve(&haunt, Policy::Best).unwrap().win).abs() < 1e-12);
    }
}
