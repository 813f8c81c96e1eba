//! What the lab relies on in every [`Game`], and what no game may give away.

use std::fmt::Debug;

use super::bot::Bot;
use super::coach::Coached;
use super::ranch::pace::Playthrough;
use crate::engine::dialogue::Dialogue;
use crate::engine::event::to_json;
use crate::engine::rolls::Rolls;
use crate::games::duel::{Duel, Setup, Side};
use crate::games::haunt::{Difficulty, Haunt};
use crate::games::ranch::Campaign;
use crate::games::ranch::battle::Encounter;
use crate::games::ranch::campaign::{Sighting, Stop};
use crate::{Game, Rules, SeededDice};

const MOST_STEPS: usize = 500;
const MOST_SEQUENCES: usize = 10_000;

/// Plays at random to the end, and on the way tries every listed action with every roll.
fn assert_is_a_game<G: Game<State: Debug, Action: Debug, Event: Debug>>(game: &G, seed: u64) {
    let play = |mut state, action, mut dice: SeededDice| {
        let mut events = Vec::new();
        let outcome = game.step(&mut state, action, &mut dice, &mut |event| events.push(event));
        (state, outcome, dice, format!("{events:?}"))
    };
    let (mut state, mut dice) = (game.start(), SeededDice::new(seed));
    for _ in 0..MOST_STEPS {
        let actions = Vec::from_iter(game.actions(&state));
        for &action in &actions {
            let (mut rolls, mut chances) = (Rolls::default(), Vec::new());
            while rolls.advance() {
                let mut next = state;
                let outcome = game.step(&mut next, action, &mut rolls, &mut |_| {});
                assert!(outcome.is_some() || game.actions(&next).next().is_some(), "{next:?}");
                chances.push(rolls.likelihood());
                assert!(chances.len() <= MOST_SEQUENCES, "{action:?} at {state:?}");
            }
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{action:?} at {state:?}");
            assert_eq!(play(state, action, dice.clone()), play(state, action, dice.clone()));
        }
        let action = game.random_action(&state, &mut dice);
        assert!(actions.contains(&action), "{action:?} at {state:?}");
        if game.step(&mut state, action, &mut dice, &mut |_| {}).is_some() {
            return;
        }
    }
    panic!("seed {seed} has not ended at {state:?}");
}

#[test]
fn duels_and_hunts_are_games() {
    let rules = Rules::built_in();
    for seed in 0..10 {
        let setup = Setup { level: seed + 1, health_ups: 0, first: Side::BOTH[seed as usize % 2] };
        assert_is_a_game(&Duel::new(rules.duel.get(), setup), seed.into());
        let difficulty = Difficulty::ALL[seed as usize % 3];
        assert_is_a_game(&Haunt::new(rules.haunt.get(), difficulty), seed.into());
    }
}

#[test]
fn the_gauntlets_fights_are_games() {
    for (seed, duel) in (0..).zip(super::gauntlet_tests::every_foe()) {
        assert_is_a_game(&duel, seed);
    }
}

#[test]
fn a_campaigns_battles_are_games() {
    let rules = Rules::built_in();
    let (mut bot, mut wardens) = (Playthrough::new(rules.ranch(), Bot::Best, 1), 0);
    for seed in 0..400 {
        if let Some(saved) = bot.campaign.battle.as_ref().filter(|saved| saved.turns == 0) {
            assert_is_a_game(&saved.battle(&bot.campaign, rules.ranch()), seed);
            wardens += usize::from(saved.encounter == Encounter::Warden);
        }
        bot.answer().unwrap();
    }
    assert!(wardens > 1);
}

/// At how many of a bot's prompts it shows that the forks after the next one were changed.
fn leaks(fog: bool) -> usize {
    let rules = Rules::from_toml(&format!("ranch.regions.furlong.fog = {fog}")).unwrap();
    let rules = rules.ranch();
    let seen = |it: &Campaign| {
        let hint = it.hint(rules, &mut Default::default());
        // All that the stage shows is made from the view.
        let told = format!("{:?}", (it.prompt(rules), it.view(rules), hint));
        (told, it.summary(rules), to_json(it.view(rules)))
    };
    let foe = Sighting::of(&"rooter".into(), 9);
    let others = [vec![Stop::Rest], vec![Stop::Pack([foe.clone(), foe]), Stop::Find("pie".into())]];
    let (mut bot, mut leaks) = (Playthrough::new(rules, Bot::Best, 1), 0);
    while bot.campaign.beaten.is_empty() {
        for stops in &others {
            let mut changed = bot.campaign.clone();
            let Some(trip) = &mut changed.trip else { continue };
            let unseen = trip.path.iter_mut().skip(trip.taken.len() + 1);
            unseen.filter(|fork| **fork != [Stop::Warden]).for_each(|fork| fork.clone_from(stops));
            leaks += usize::from(seen(&changed) != seen(&bot.campaign));
        }
        bot.answer().unwrap();
    }
    leaks
}

/// A path is rolled whole and saved, so here more is hidden than the dice.
#[test]
fn nothing_shown_or_hinted_depends_on_the_forks_that_fog_hides() {
    assert_eq!(leaks(true), 0);
    assert!(leaks(false) > 10);
}
