//! Whole campaigns, played by bots. `.ci/pace` plays many more, and CI runs the ignored one.

use rayon::prelude::*;
use serde_json::json;

use super::ambition::Ambition;
use super::crowd::crowded;
use super::pace::{FIGHT_LIMIT, Pace, Playthrough, Score, Share};
use crate::engine::dialogue::Dialogue;
use crate::engine::dice::SeededDice;
use crate::games::ranch::battle::{
    Action, Attack, Battle, BattleCommand, Fighter, Planner, Policy, Side, Silent,
};
use crate::games::ranch::campaign::{CampaignCommand, CampaignPhase};
use crate::games::ranch::{Element, Monster, RanchRules, Ratio};
use crate::lab::Plan;
use crate::lab::bot::Bot;
use crate::lab::coach::Coached;
use crate::rulebook::Rules;
use crate::session::View;
use crate::stage::{panel_of, status_of};

fn pace(bot: Bot, games: u64) -> Pace {
    Pace::measure(Rules::built_in().ranch(), bot, Plan::new(games).seed(1), &|_| {})
}

#[test]
fn a_few_campaigns_meet_the_pace_table() {
    let (games, lesser_games) = (7, 2);
    let best = pace(Bot::Best, games);
    assert!(best.answers_to_first_fight.at(100) <= Some(5));
    assert!((3..=8).contains(&best.ordinary_fight_turns.at(50).unwrap()), "{best:?}");
    assert!(best.ordinary_fight_turns.at(100) <= Some(30), "a fight dragged on: {best:?}");
    assert!(
        best.first_evolution.at(50).unwrap() <= 8 && best.first_egg.at(50).unwrap() <= 25,
        "{best:?}"
    );
    assert!(best.wins() * 100 >= games * 95, "{best:?}");
    assert!((80..=160).contains(&best.fights_to_finish.at(50).unwrap()), "{best:?}");
    let [basic, barren] = [Bot::Basic, Bot::NoBreeding].map(|bot| pace(bot, lesser_games));
    assert!(basic.warden_fights().lost > basic.warden_fights().won, "{basic:?}");
    assert_eq!(barren.wins(), 0);
    assert_eq!([&best, &basic, &barren].map(|pace| pace.dead_ends), [0; 3]);
}

#[test]
fn the_planning_bot_raises_the_team_that_it_is_asked_for_and_wins_a_rematch() {
    let rules = Rules::from_toml("ranch.campaign.rematch_levels = [40]").unwrap();
    let rules = rules.ranch();
    let types = ["hogmagog", "Snuffwick", "dribbet"].map(String::from);
    let ambition = Ambition::new(&types, true, rules).unwrap();
    let pace = Pace::towards(&ambition, rules, Bot::Best, Plan::new(2).seed(1), &|_| {});
    assert!(pace.wins() > 0 && pace.finished_with_team == pace.wins(), "{:?}", pace.table());
    assert_eq!((pace.rematches.len(), pace.rematches[0].level), (1, 40));
    assert!(pace.rematches_finished > 0, "{:?}", pace.table());
    assert_eq!(pace.rematches_finished, pace.rematches[0].fights.won);
    // The rematch is no part of the campaign's own figures.
    assert_eq!(pace.wardens.last().unwrap().won, pace.wins());
}

#[test]
fn the_measures_tell_the_bots_apart_and_add_up() {
    let [best, greedy] = [Bot::Best, Bot::Greedy].map(|bot| pace(bot, 1));
    let (biggest, wins) = (greedy.biggest_number_at_wardens, greedy.warden_fights().won);
    assert!(biggest.of > 0 && biggest.count == biggest.of, "{biggest:?}");
    assert_eq!(greedy.won_with_either, Share { count: 0, of: wins });
    assert!(best.biggest_number.count < best.biggest_number.of);
    for (region, score) in best.regions.iter().zip(&best.wardens) {
        assert_eq!(best.lineups[region].values().copied().sum::<Score>(), *score);
    }
    assert_eq!(best.late_wardens.won + 2, best.warden_fights().won);

    let drilled = Rules::from_toml("ranch.campaign.lesson_attacks = 100").unwrap();
    let drilled = Pace::measure(drilled.ranch(), Bot::Best, Plan::new(1).seed(1), &|_| {});
    let [drilled, played] = [drilled, best].map(|pace| pace.hatchling_evolutions_played);
    assert!(drilled.of > 0 && drilled.count == 0 && played.count > 0, "{drilled:?} {played:?}");
}

#[test]
fn the_pace_does_not_depend_on_the_threads() {
    let rules = Rules::from_toml("ranch.campaign.stable_size = 9").unwrap();
    let on =
        |threads| Pace::measure(rules.ranch(), Bot::Best, Plan::new(2).threads(threads), &|_| {});
    assert_eq!(on(1), on(2));
}

/// Answers once, and holds the game to what it had shown.
fn answer_watchfully(playthrough: &mut Playthrough<'_>, rules: &RanchRules) {
    let (menu, view) = (playthrough.campaign.menu(rules), playthrough.campaign.view(rules));
    let shown = View::Ranch(view.clone().into());
    assert!(!view.goal.text.is_empty() && !status_of(&shown).is_empty());
    let panel = panel_of(&shown, &menu.prompt);
    assert!(panel.len() <= 16, "{panel:#?}");
    // Four traits that make two blends can be passed on in more ways than any other menu has rows.
    let most = if menu.prompt.id == "heritage" { 20 } else { 12 };
    assert!(menu.commands.len() <= most, "{:?}", menu.prompt);
    let (line, events) =
        playthrough.answer().unwrap_or_else(|| panic!("no answer to {:?}", menu.prompt));
    assert_eq!(playthrough.campaign.check(rules), Ok(()), "after {line} at {:?}", menu.prompt);
    let Some((choice, CampaignCommand::Battle(BattleCommand::Act(Action::Attack(_))))) =
        menu.options().find(|(choice, _)| choice.id == line)
    else {
        return;
    };
    let own = |kind: &'static str| {
        events.iter().filter(move |event| event.kind() == kind && event.fields()["by"] == "player")
    };
    if own("miss").next().is_none() {
        let dealt: u64 = own("hit").filter_map(|hit| hit.fields()["damage"].as_u64()).sum();
        // The figure takes in what passives add in the keeper's turn, which comes first.
        let unasked =
            events.iter().filter(|event| event.kind() == "hurt").map(|event| event.fields());
        let unasked = unasked.filter(|hurt| hurt["who"] == "foe" && hurt.contains_key("passive"));
        let mut totals = vec![dealt];
        unasked.for_each(|hurt| {
            totals.push(totals[totals.len() - 1] + hurt["damage"].as_u64().unwrap())
        });
        let shown = choice.preview.fields()["damage"].as_u64().unwrap();
        assert!(totals.contains(&shown), "{choice:?}: {events:?}");
    }
    let of_keeper = |kind: &str| {
        events.iter().any(|event| event.kind() == kind && event.fields()["who"] == "player")
    };
    let fall_chance = choice.preview.fields()["fall_chance"].as_f64().unwrap();
    assert!(
        if of_keeper("faint") { fall_chance > 0.0 } else { fall_chance < 1.0 },
        "{choice:?}: {events:?}"
    );
    let foes_hits =
        events.iter().filter(|event| event.kind() == "hit" && event.fields()["by"] == "foe");
    let taken: u64 = foes_hits.filter_map(|hit| hit.fields()["damage"].as_u64()).sum();
    if own("miss").next().is_none() {
        assert!(
            taken <= choice.preview.fields()["reply"]["damage"].as_u64().unwrap_or(0),
            "{choice:?}: {events:?}"
        );
    }
}

/// From each seed the planning bot plays a while, then the random one makes a mess of things.
fn wander(rules: &RanchRules, seed: u64, answers: usize) -> Playthrough<'_> {
    let mut playthrough = Playthrough::new(rules, Bot::Best, seed);
    for (bot, answers) in [(Bot::Best, seed as usize % 5 * 250), (Bot::Random, answers)] {
        playthrough.bot = bot;
        (0..answers).for_each(|_| answer_watchfully(&mut playthrough, rules));
    }
    playthrough
}

fn survives_and_can_still_finish(seeds: u64, answers: usize) {
    let rules = Rules::built_in();
    (0..seeds).into_par_iter().for_each(|seed| {
        let mut playthrough = wander(rules.ranch(), seed, answers);
        playthrough.bot = Bot::Best;
        let limit = playthrough.campaign.fights + FIGHT_LIMIT;
        for answers in 0.. {
            if playthrough.campaign.frontier(rules.ranch()).is_none() {
                break;
            }
            assert!(
                playthrough.campaign.fights < limit && answers < 50_000,
                "seed {seed} is stuck: {:?}",
                playthrough.campaign.phase
            );
            playthrough.answer().unwrap();
        }
    });
}

#[test]
fn random_answers_reach_no_dead_end() {
    survives_and_can_still_finish(5, 2000);
}

#[test]
#[ignore = "long"]
fn a_million_random_answers_reach_no_dead_end() {
    survives_and_can_still_finish(200, 5000);
}

#[test]
fn rules_at_their_limits_cause_no_panic() {
    let huge = "[ranch.growth]\nhealth = 10000\nmp = 10000\nleap_health_gain = 10000\nlate_health_gain = 1000\ncurve = 10000\nmonster_experience = 5
        [ranch.damage]\nbuild_slope = 5\nbuild_max = 5\npractised = 5\nlate = { hits = 1, higher_level = 5 }
        [ranch.campaign]\nexperience = { base = 100000, per_level = 10000, warden = 5, per_step = 1, outgrown = 100 }\nwild_attacks = 1000";
    let tiny = "[ranch.growth]\nhealth = 1\nmp = 0\nearly_health_gain = 0\nleap_health_gain = 0\nlate_health_gain = 0\nmp_gain = 0\ncurve = 1
        [ranch.campaign]\nteam_places = [1]\nstable_size = 3\nnest_size = 1\nrun_cost = 0\nno_contest = { turns = 20, health = 1 }
        [ranch.regions]\nfurlong = { steps = 1, hurts = 1 }\nfen.keeper_level = 1";
    for changes in [huge, tiny] {
        let rules = Rules::from_toml(changes).unwrap();
        assert!(wander(rules.ranch(), 1, 2000).campaign.fights > 10);
    }
}

#[test]
fn a_hint_names_an_option_and_the_ending_tells_of_the_bloodline() {
    let rules = Rules::built_in();
    let rules = rules.ranch();
    let mut playthrough = Playthrough::new(rules, Bot::Best, 3);
    while !matches!(
        (&playthrough.campaign.phase, playthrough.campaign.questions.len()),
        (CampaignPhase::Ending(_), 0)
    ) {
        if playthrough.campaign.battle.is_some() {
            playthrough.answer().unwrap();
            continue;
        }
        let (hint, prompt) =
            (playthrough.campaign.hint(rules, &mut ()), playthrough.campaign.prompt(rules));
        if let Some(best) = prompt
            .options()
            .find(|(_, choice)| hint.fields().get("best") == Some(&json!(choice.id)))
        {
            let (label, text) = (&best.1.label, &hint.text);
            let names_a_monster = ["stable", "mother", "father", "swap"].contains(&prompt.id)
                && best.1.id.starts_with('m');
            assert!(!names_a_monster || text.matches(label.as_str()).count() >= 2, "{text}");
        }
        playthrough.answer().unwrap();
    }
    let view = json!(playthrough.campaign.view(rules));
    let story = view["bloodline"].as_array().unwrap();
    assert_eq!(view["champion"]["generation"], story.len() - 1, "a line for each generation");
    assert!(
        story
            .last()
            .unwrap()
            .as_str()
            .unwrap()
            .contains(view["champion"]["name"].as_str().unwrap())
    );
}

#[test]
fn no_one_move_beats_planning() {
    let rules = Rules::built_in();
    let rules = rules.ranch();
    for level in [10, 20, 30] {
        let ratios = [Ratio::new(9, 1), Ratio::new(1, 1), Ratio::new(1, 9)];
        let field: Vec<Fighter> = (Element::ALL.into_iter())
            .flat_map(|element| {
                ratios.map(|ratio| {
                    Fighter::new(&Monster::raised_in(rules, element, None, level, ratio), rules)
                })
            })
            .collect();
        let mut dice = SeededDice::new(level.into());
        let mut wins = |ours: Fighter, only: Attack, theirs: Fighter, first: Side| {
            let battle = Battle::new(rules, [vec![ours], vec![theirs]], Policy::Plan);
            let mut state = battle.start;
            if first == Side::Foe {
                let opener = Planner::all_out(&battle, first).best_attack(&state).unwrap();
                battle.take_turn(&mut state, first, Action::Attack(opener), &mut dice, &mut Silent);
            }
            while state.winner().is_none() {
                battle.round(&mut state, Action::Attack(only), &mut dice, &mut Silent);
            }
            state.winner() == Some(Side::Player)
        };
        for (ours, only) in
            field.iter().flat_map(|ours| ours.attacks().skip(2).map(move |only| (*ours, only)))
        {
            let fights = field.iter().flat_map(|theirs| Side::BOTH.map(|first| (*theirs, first)));
            let won = fights.filter(|&(theirs, first)| wins(ours, only, theirs, first)).count();
            assert!(
                won * 100 <= field.len() * 2 * 75,
                "{only:?} at level {level} wins {won} of 36"
            );
        }
    }
}

#[test]
fn a_thousand_monsters_save_in_proportion_and_keep_a_readable_tree() {
    let rules = Rules::built_in();
    let rules = rules.ranch();
    let [small, mut large] = [100, 1000].map(|monsters| crowded(rules, monsters).unwrap());
    let [few, many] = [&small, &large].map(|campaign| serde_json::to_vec(campaign).unwrap().len());
    assert!(many < few * 11, "{few} bytes, then {many}");
    assert_eq!(large.check(rules), Ok(()));

    let (youngest, monster) = large.herd.iter().last().unwrap();
    assert_eq!((large.herd.len(), monster.generation), (1001, 10));
    (large.trip, large.battle) = (None, None);
    for scene in [CampaignPhase::Family(vec![youngest]), CampaignPhase::List] {
        large.phase = scene;
        let panel = panel_of(&View::Ranch(large.view(rules).into()), &large.prompt(rules));
        assert!(
            panel.len() <= 8 && panel.iter().all(|line| line.spoken().len() <= 80),
            "{panel:#?}"
        );
        assert!(
            large.prompt(rules).choices().len() <= 10
                && json!(large.view(rules)).to_string().len() < 12_000
        );
    }
}
