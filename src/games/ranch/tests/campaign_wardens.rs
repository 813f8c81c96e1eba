//! Wardens' line-ups, second tries, and their return after the ending.

use std::collections::BTreeSet;

use serde_json::json;

use super::campaign_traits::{TRAITS, options, text, tips, view};
use super::raised;
use super::table::{Table, fact};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::games::ranch::Element::{Dark, Fire, Water};
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::campaign::Stop;
use crate::games::ranch::{Monster, MonsterId};
use crate::rulebook::Rules;

/// A first region, whose warden has two line-ups.
const DEN: &str = "
ranch.tactics.first = { name = 'First', idea = 'The first idea.' }
ranch.tactics.second = { name = 'Second', idea = 'The second idea.' }
[ranch.regions.den]
name = 'Den'
before = 'furlong'
element = 'dark'
character = ''
arrival = 'Here.'
keeper_level = 1
levels = [1, 4]
steps = 2
stops = { fight = 1, pack = 0, rest = 1, find = 0, event = 0, rare = 0 }
finds = {}
wilds.pup = { type = 'skulket', habit = 'dozy', weight = 1 }
[ranch.regions.den.warden]
name = 'Nan'
alias = 'somebody'
greeting = 'Hello.'
greeting_again = 'Hello again.'
beaten = 'Oh.'
lineups.one = { tactic = 'first', bred = ['tb', 'tc'], team = [{ type = 'gledkin', level = 3, traits = ['tb'] }, { type = 'dribbet', level = 4 }] }
lineups.two = { tactic = 'second', bred = ['tb', 'tc'], team = [{ type = 'gledkin', level = 3, traits = ['tb'] }, { type = 'dribbet', level = 4 }] }
";

/// `before` holds keys of the whole file, and `after` keys of the warden.
fn den(before: &str, after: &str, team: &[Monster]) -> Table {
    let mut table = Table::at_home(&format!("{before}{TRAITS}{DEN}{after}"), team);
    table.set_keeper(4);
    table.campaign.team = (2..).take(team.len()).map(MonsterId).collect();
    table
}

fn go_to_warden(table: &mut Table, region: &str) -> Vec<Event<CampaignFact>> {
    table.say(&format!("explore {region}"));
    table.campaign.trip.as_mut().unwrap().path = vec![vec![Stop::Warden]];
    table.say("ahead")
}

/// Ends the fight with one of the sides at its last gasp.
fn settle(table: &mut Table, wins: bool) -> Vec<Event<CampaignFact>> {
    let mut events = Vec::new();
    while let Some(battle) = &mut table.campaign.battle {
        battle
            .foes
            .iter_mut()
            .filter(|foe| foe.is_standing())
            .for_each(|foe| foe.vitals.health.set(if wins { 1 } else { u32::MAX }));
        table.monster(2).vitals.health.set(if wins { u32::MAX } else { 1 });
        let first = options(table)
            .split(' ')
            .find(|id| ["strike", "wait"].contains(id))
            .unwrap_or("1")
            .to_owned();
        events.extend(table.say(&first));
    }
    while table.prompt().id == "learn" {
        table.say("back");
    }
    events
}

fn fielded(table: &Table, region: &str) -> Vec<Monster> {
    table.campaign.warden_team(&region.into(), table.rules.ranch())
}

fn beat_all(table: &mut Table) {
    table.campaign.beaten = table.rules.ranch().regions.keys().cloned().collect();
    table.campaign.drawn = None;
}

#[test]
fn a_line_up_is_drawn_once_and_shown_from_the_start() {
    let mut table = den("", "", &[raised(Fire, 1, 0.5)]);
    let plan = |table: &mut Table| {
        table.say("explore den");
        let plan = view(table)["trip"]["plan"].clone();
        table.say("home");
        plan
    };
    let mut ideas = BTreeSet::new();
    for _ in 0..20 {
        table.campaign.drawn = None;
        let drawn = plan(&mut table);
        assert_eq!(plan(&mut table), drawn);
        ideas.insert(drawn["idea"].as_str().unwrap().to_owned());
    }
    assert_eq!(json!(ideas), json!(["The first idea.", "The second idea."]));
    let drawn = plan(&mut table);
    let events = go_to_warden(&mut table, "den");
    assert_eq!(fact(&events, "fight", "tactic"), drawn["id"]);
    assert!(text(&events, "fight").ends_with(drawn["idea"].as_str().unwrap()));
    settle(&mut table, false);
    assert_eq!(fact(&table.say("retry"), "fight", "tactic"), drawn["id"]);
}

#[test]
fn the_plan_is_explained_at_the_wardens_door() {
    let mut table = den("", "", &[raised(Fire, 1, 0.5)]);
    table.say("explore den");
    table.campaign.trip.as_mut().unwrap().path = vec![vec![Stop::Rest], vec![Stop::Warden]];
    assert_eq!(tips(&table.say("ahead")), ["fork", "plan"]);
}

#[test]
fn a_written_team_is_the_only_one_before_the_ending() {
    let mut table = den("", "team = [{ type = 'neeplet', level = 2 }]", &[raised(Fire, 1, 0.5)]);
    assert_eq!(fact(&go_to_warden(&mut table, "den"), "fight", "foes"), json!(["neeplet"]));
    assert_eq!((view(&table)["trip"]["plan"].is_null(), &table.campaign.drawn), (true, &None));
}

#[test]
fn a_warden_who_keeps_up_matches_the_team_rank_by_rank() {
    let levels = |after: &str, ours: [u32; 2]| {
        let table = den("", after, &[raised(Fire, ours[0], 0.5), raised(Dark, ours[1], 0.5)]);
        Vec::from_iter(
            fielded(&table, "den")
                .iter()
                .map(|it| (it.level(), it.species_in(table.rules.ranch()).stage)),
        )
    };
    assert_eq!(levels("keeps_up = true", [2, 16]), [(3, 1), (16, 3)]);
    assert_eq!(levels("keeps_up = true", [9, 7]), [(7, 2), (9, 2)]);
    assert_eq!(levels("", [9, 7]), [(3, 1), (4, 1)]);
    let mut table = den("", "keeps_up = true", &[raised(Fire, 9, 0.5)]);
    assert_eq!(tips(&table.say("explore den")), ["keeps_up"]);
    assert_eq!(view(&table)["goal"]["text"], "Beat somebody (level 9) at the end of Den.");
}

#[test]
fn a_loss_opens_a_way_straight_back_which_pays_as_well_and_closes_on_a_win() {
    let mut walked = den("", "", &[raised(Fire, 4, 0.5)]);
    go_to_warden(&mut walked, "den");
    let worth = fact(&settle(&mut walked, true), "result", "experience");
    let mut table = den("", "", &[raised(Fire, 4, 0.5)]);
    assert_eq!(options(&table), "explore stable bestiary");
    go_to_warden(&mut table, "den");
    settle(&mut table, false);
    assert_eq!(
        (table.campaign.losses, options(&table).as_str()),
        (1, "explore stable bestiary retry")
    );
    assert_eq!(fact(&table.say("retry"), "fight", "encounter"), "warden");
    assert_eq!(fact(&settle(&mut table, true), "result", "experience"), worth);
    assert_eq!((table.campaign.losses, options(&table).contains("retry")), (0, false));
    let mut table = den("ranch.campaign.retry = false", "", &[raised(Fire, 4, 0.5)]);
    go_to_warden(&mut table, "den");
    settle(&mut table, false);
    assert!(!options(&table).contains("retry"));
}

#[test]
fn nothing_names_the_last_warden_until_she_is_met() {
    let mut table = Table::at_home("", &[raised(Fire, 33, 0.5)]);
    table.set_keeper(30);
    beat_all(&mut table);
    table.campaign.beaten.remove("summit");
    let rules = table.rules.clone();
    let is_named = |table: &Table, events: &[Event<CampaignFact>]| {
        let (campaign, rules) = (&table.campaign, rules.ranch());
        format!(
            "{} {:?} {} {events:?}",
            view(table),
            table.prompt(),
            crate::stage::status_of(&crate::session::View::Ranch(campaign.view(rules).into()))
        )
        .contains("Hester")
    };
    for word in ["explore", "summit", "home"].repeat(10) {
        let events = table.say(word);
        assert!(!is_named(&table, &events), "{word}");
    }
    assert!(text(&go_to_warden(&mut table, "summit"), "fight").contains("Aunt Hester"));
    settle(&mut table, false);
    assert!(is_named(&table, &[]));
}

#[test]
fn the_wardens_return_in_turn_up_to_level_100_and_then_it_closes() {
    let mut table = Table::at_home("", &[raised(Fire, 100, 0.5)]);
    table.set_keeper(100);
    beat_all(&mut table);
    let regions = Vec::from_iter(table.rules.ranch().regions.keys().cloned());
    let mut greetings = BTreeSet::new();
    for (region, level) in regions.iter().zip((40..).step_by(10)) {
        let (id, _, next) = table.campaign.challenge(table.rules.ranch()).unwrap();
        assert_eq!((id, next, &view(&table)["goal"]["id"]), (region, level, &json!("rematch")));
        let greeting = text(&go_to_warden(&mut table, region), "fight");
        assert!(!greeting.starts_with(&table.rules.ranch().regions[region].warden.greeting));
        assert!(greetings.insert(greeting.lines().next().unwrap().to_owned()));
        let foes = &table.campaign.battle.as_ref().unwrap().foes;
        assert!(foes.iter().all(|foe| foe.secondary.is_some() && foe.level() + 4 >= level));
        let events = settle(&mut table, true);
        assert_eq!(fact(&events, "rematch_won", "level"), level);
        match level {
            100 => assert_eq!(fact(&events, "closing", "monster"), "m2"),
            _ => assert_eq!(fact(&events, "rematch", "level"), level + 10),
        }
    }
    assert!(view(&table)["bloodline"][1].as_str().unwrap().contains("nobody left to ask"));
    table.say("home");
    assert_eq!(view(&table)["goal"]["id"], "bestiary");
}

#[test]
fn the_ending_names_no_starter_wild_and_leads_to_the_first_rematch() {
    let mut table = Table::at_home("", &[raised(Fire, 40, 0.5), raised(Water, 9, 0.5)]);
    table.set_keeper(30);
    table.monster(3).parents = Some([MonsterId(1), MonsterId(2)]);
    table.monster(1).generation = 5;
    // So that no tuning of the last warden can fell it at a blow.
    table.monster(2).vitals.health = crate::games::ranch::monster::Pool::new(100_000);
    beat_all(&mut table);
    table.campaign.beaten.remove("summit");
    go_to_warden(&mut table, "summit");
    assert_eq!(fact(&settle(&mut table, true), "ending", "monster"), "m2");
    table.campaign.phase = crate::games::ranch::campaign::CampaignPhase::Ending(MonsterId(3));
    let story = view(&table)["bloodline"].to_string();
    assert!(story.contains("from your aunt's stable") && !story.contains("wild"), "{story}");
    assert_eq!(fact(&table.say("home"), "rematch", "region"), "furlong");
}

#[test]
fn a_returning_team_is_evolved_and_bred() {
    let levels = "ranch.campaign.rematch_levels = [30, 31, 32, 33, 34, 35, 36, 37]";
    let mut table = den(levels, "", &[raised(Fire, 9, 0.5)]);
    beat_all(&mut table);
    let team = fielded(&table, "den");
    let stage = |one: &Monster| one.species_in(table.rules.ranch()).stage;
    assert_eq!(
        json!(Vec::from_iter(team.iter().map(|it| (
            it.level(),
            stage(it),
            it.secondary,
            it.trait_ids()
        )))),
        json!([[29, 4, "water", ["tb", "tc"]], [30, 4, "fire", ["tb", "tc"]]])
    );
    assert!(text(&go_to_warden(&mut table, "den"), "fight").starts_with("Hello again."));
}

#[test]
fn the_way_to_a_rematch_rises_from_the_team_and_is_worth_three_times_as_much() {
    let levels = |level: u32, rematches: usize, region: &str| {
        let mut table = Table::at_home("", &[raised(Fire, level, 0.5)]);
        beat_all(&mut table);
        table.campaign.rematches = rematches;
        table.say("explore");
        table.choice(region).preview.fields()["levels"].clone()
    };
    assert_eq!([levels(50, 1, "fen"), levels(20, 1, "fen")], [json!([40, 49]), json!([20, 29])]);
    assert_eq!(
        [levels(90, 6, "summit"), levels(50, 1, "furlong")],
        [json!([90, 99]), json!([1, 4])]
    );
    let mut table = Table::at_home("", &[raised(Fire, 40, 0.5)]);
    table.set_keeper(40);
    beat_all(&mut table);
    table.campaign.rematches = 1;
    table.say("explore fen");
    assert!(table.choice("left").detail.ends_with("645 experience"), "{:?}", table.choice("left"));
    // With nobody to breed with, there has to be something to catch.
    table.say("home stable m1 release yes back explore");
    assert_eq!(table.choice("fen").preview.fields()["levels"], json!([6, 8]));
}

#[test]
fn a_fight_with_a_warden_is_carried_over_rules_that_lose_its_tactic_and_traits() {
    let mut table = den("", "", &[raised(Fire, 4, 0.5)]);
    go_to_warden(&mut table, "den");
    let plain = DEN.split("lineups.one").next().unwrap().split_once("[ranch").unwrap().1;
    let other =
        Rules::from_toml(&format!("[ranch{plain}team = [{{ type = 'neeplet', level = 2 }}]"))
            .unwrap();
    assert!(table.campaign.check(other.ranch()).is_err());
    table.campaign.refit(other.ranch());
    assert_eq!(
        (table.campaign.check(other.ranch()), table.campaign.prompt(other.ranch()).id),
        (Ok(()), "fight")
    );
}

#[test]
fn a_fight_that_began_without_a_plan_shows_none() {
    let mut table = den("", "", &[raised(Fire, 4, 0.5)]);
    go_to_warden(&mut table, "den");
    assert!(view(&table)["trip"]["plan"].is_object());
    table.campaign.battle.as_mut().unwrap().tactic = None;
    assert!(view(&table)["trip"]["plan"].is_null());
}

#[test]
fn unsound_wardens_are_refused() {
    let line = |rest: &str| format!("{TRAITS}{DEN}lineups.three = {{ {rest} }}");
    let team = "team = [{ type = 'neeplet', level = 2 }]";
    for (rules, message) in [
        (line(&format!("tactic = 'frist', {team}")), "not among the tactics"),
        (line(&format!("bred = ['zz'], {team}")), "not among the traits"),
        (line("team = [{ type = 'neeplet', level = 2, traits = ['ta', 'ta'] }]"), "listed twice"),
        (line("team = [{ level = 2 }]"), "needs an element or a type"),
        (DEN.split("lineups.one").next().unwrap().to_owned(), "needs a team or a line-up"),
        ("ranch.campaign.rematch_levels = [50, 40]".into(), "above the one before"),
    ] {
        let error = Rules::from_toml(&rules).unwrap_err().to_string();
        assert!(error.contains(message), "{message}: {error}");
    }
}

#[test]
fn an_elder_is_far_above_its_path_and_never_the_only_way_on() {
    let elders = "ranch.regions.fen.elders = { chance = 1, lead = 7 }\n";
    let levels = |changes: &str| {
        let mut table = Table::at_home(changes, &[raised(Fire, 6, 0.5)]);
        table.set_keeper(6);
        table.campaign.beaten.insert("furlong".into());
        table.say("explore fen");
        let level = |stop: &Stop| if let Stop::Fight(seen) = stop { seen.level } else { 0 };
        Vec::from_iter(table.campaign.trip.unwrap().path[0].iter().map(level))
    };
    assert_eq!([levels(elders), levels(&elders.replace("= 1,", "= 0,"))], [[6, 13], [6, 6]]);
}
