//! The duel's extras in the lab: half turns against whole ones, and hints against play.

use serde::Deserialize;
use serde_json::json;

use super::bot::Bot;
use super::coach::{CoachFact, Coached, Hint};
use super::gauntlet::Runs;
use super::gauntlet_chance::run_chances;
use super::odds::Solution;
use super::solved_duel::SolvedDuel;
use super::solver::Solver;
use super::*;
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::ledger::Context;
use crate::engine::records::Records;
use crate::games::duel::gauntlet::{Gauntlet, GauntletFlags, GauntletRules};
use crate::games::duel::{Duel, Side};
use crate::{Dice, Rules, SeededDice};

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

pub fn begun(card: u32, rules: &GauntletRules) -> Gauntlet {
    let (mut luck, mut records) = (Luck::new(0), Records::default());
    let mut turn = Turn::new(rules, &mut luck, &mut records);
    Gauntlet::start(&GauntletFlags { card: Some(card) }, &mut turn)
}

/// The run with some of its saved fields changed.
fn edited(run: &Gauntlet, changes: serde_json::Value) -> Gauntlet {
    let mut saved = json!(run);
    saved.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Gauntlet::deserialize(&saved).unwrap()
}

fn hinted(run: &Gauntlet, rules: &GauntletRules) -> (Hint, String) {
    let advice = run.hint(rules, &mut Default::default());
    let CoachFact::Hint(hint) = advice.fact else { panic!("{}", advice.text) };
    (*hint, advice.text)
}

#[test]
fn the_chance_of_a_run_does_not_depend_on_the_rewards_that_its_card_holds_back() {
    let rules = Rules::built_in();
    let (rules, menu) = (rules.gauntlet.get(), |run: &Gauntlet| run.prompt(rules.gauntlet.get()));
    let run = begun(1, rules);
    let mut others = (2..).map(|card| edited(&run, json!({ "card": card })));
    let other = others.find(|other| menu(other) == menu(&run)).unwrap();
    let next_menu = |run| menu(&edited(run, json!({ "wins": [100] })));
    assert_ne!(next_menu(&run), next_menu(&other));
    let [(hint, text), (others_hint, others_text)] = [&run, &other].map(|run| hinted(run, rules));
    assert_eq!((json!(hint), &text), (json!(others_hint), &others_text));
    assert!(text.contains("estimated") && text.contains("follow every hint"), "{text}");
    assert!(hint.exact && hint.run_chance.iter().all(|(id, &chance)| chance < hint.options[id]));
    assert!(hint.run_chance.values().all(|&chance| chance <= hint.run_chance[&hint.best]));
}

/// They are the same on every machine. If a change of the rules or the bot moves them, `EDGE` is
/// stale: run the test below.
#[test]
fn the_chances_of_a_run_are_those_that_were_calibrated() {
    let rules = Rules::built_in();
    let chances = [1, 2].map(|card| {
        let (hint, _) = hinted(&begun(card, rules.gauntlet.get()), rules.gauntlet.get());
        Vec::from_iter(hint.run_chance.values().map(|chance| (chance * 1e6).round() as u32))
    });
    assert_eq!(chances, [[267_431, 459_359, 842_243], [722_604, 572_495, 874_304]]);
}

#[test]
fn a_swap_has_the_chances_that_its_reward_had_and_back_has_the_best() {
    let rules = small(
        7,
        "gauntlet.lineup = [1, 2, 3]\ngauntlet.slots = 2\ngauntlet.starts_with = ['strike', 'guard', 'haymaker', 'dart']",
    );
    let (rules, run) = (rules.gauntlet.get(), begun(1, rules.gauntlet.get()));
    let (rewards, _) = hinted(&run, rules);
    let (reward, chance) = rewards.run_chance.iter().find(|(id, _)| **id != rewards.best).unwrap();
    let stage = json!({ "stage": { "drop": reward.strip_prefix("learn_").unwrap() } });
    let (swaps, _) = hinted(&edited(&run, stage), rules);
    assert_eq!(Vec::from_iter(swaps.run_chance.keys()), ["haymaker", "dart", "back"]);
    assert_eq!(swaps.run_chance[&swaps.best], *chance);
    assert_eq!(swaps.run_chance["back"], rewards.run_chance[&rewards.best]);
}

#[test]
fn under_a_mod_the_chance_of_a_run_is_the_bots_own() {
    // Whatever the kit, each fight is a toss of the foe's coin.
    let coin = |id: &str| {
        format!(
            "foes.{id} = {{ rank = 9, trick = 'coin', quick = true, fighter = {{ name = 'Coin', \
             health = 1, attack_min = 1, attack_max = 1, pattern = ['toss'] }}, attacks.toss = \
             {{ name = 'Toss', damage = 100, pierces = true, hit_chance = 0.5 }} }}\n"
        )
    };
    let coins = ["penny", "groat"].map(coin).concat();
    let rules = Rules::from_toml(&format!("[gauntlet]\nlineup = [9, 9]\n{coins}")).unwrap();
    let mut run = begun(1, rules.gauntlet.get());
    run.refresh(&Context { is_modded: true, ..Context::default() });
    let (hint, text) = hinted(&run, rules.gauntlet.get());
    assert!(text.contains("quick bot"), "{text}");
    assert!(hint.run_chance.values().all(|chance| (chance - 0.25).abs() < 0.04), "{hint:?}");
}

#[test]
fn fights_too_long_to_play_often_have_no_estimate() {
    let changes = "gauntlet = { player.health = 1000000, foes.toad.fighter.health = 1000000, lineup = [1, 1, 1, 1, 1] }";
    let rules = Rules::from_toml(changes).unwrap();
    let outlook = begun(1, rules.gauntlet.get()).outlook(rules.gauntlet.get()).unwrap();
    assert_eq!(run_chances(&outlook, None, rules.gauntlet.get()), None);
}

/// For each hint in a card's run, what it foretold, and the product of the exact chances of the
/// fights that were left. The first few rewards are taken at random, so that low chances are met.
fn foretold_and_won(card: u32, rules: &GauntletRules) -> Vec<[f64; 2]> {
    let (mut run, mut pairs) = (begun(card, rules), Vec::new());
    let (careless, mut whim) =
        ([0, 0, 1, 2, 3, 4][card as usize % 6], SeededDice::new(u64::from(card) + 777));
    for wins in 0..rules.lineup.len() {
        let outlook = run.outlook(rules).unwrap();
        let mut place = whim.below(outlook.kits.len() as u32) as usize;
        if wins >= careless {
            let duels =
                outlook.kits.iter().map(|kit| outlook.fights[0].fought_by(kit.build(rules)));
            let exact =
                |duel: Duel| SolvedDuel::new(&duel, Policy::Best).unwrap().chance(&duel.start());
            let next = Vec::from_iter(duels.map(exact));
            let (_, whole) = run_chances(&outlook, Some(&next), rules).unwrap();
            place = odds::best_of(&Vec::from_iter((0..).zip(whole.iter().copied()))).0;
            pairs.push([whole[place], 1.0]);
            pairs.iter_mut().for_each(|[_, won]| *won *= next[place]);
        }
        run = edited(&run, json!({ "kit": outlook.kits[place], "wins": vec![100; wins + 1] }));
    }
    // The last is exact.
    pairs.pop();
    pairs
}

#[test]
#[ignore = "it takes minutes: cargo test --lib each_fifth -- --ignored --nocapture"]
fn hints_foretell_each_fifth_of_their_range_within_7_points() {
    let (rules, cards) = (Rules::built_in(), Vec::from_iter(6120..6480));
    let pairs = parallel::in_parallel(&cards, |&card| foretold_and_won(card, rules.gauntlet.get()))
        .concat();
    let [least, most] =
        [f64::min, f64::max].map(|end| pairs.iter().map(|it| it[0]).reduce(end).unwrap());
    let gaps = [0, 1, 2, 3, 4].map(|fifth| {
        let is_in =
            |it: &&[f64; 2]| (((it[0] - least) / (most - least) * 5.0) as usize).min(4) == fifth;
        let own = Vec::from_iter(pairs.iter().filter(is_in));
        let [foretold, won] =
            [0, 1].map(|at| own.iter().map(|it| it[at]).sum::<f64>() / own.len() as f64);
        println!("{} hints foretold {foretold:.3}, and {won:.3} were won", own.len());
        (foretold - won).abs()
    });
    assert!(gaps.iter().all(|&gap| gap <= 0.07), "{gaps:?}");
}
