//! The campaign, and the faults that games of its kind are known for.

use serde_json::json;

use super::raised;
use super::table::{Table, fact};
use crate::engine::dialogue::Dialogue;
use crate::games::ranch::Element::{Dark, Fire, Water};
use crate::games::ranch::battle::{Keeper, SavedIntent};
use crate::games::ranch::campaign::{Sighting, Stop};
use crate::games::ranch::{Kind, Monster, MonsterId, Ratio};
use crate::rulebook::Rules;

/// Sets out for the first region, and finds these stops on the path, one to a fork.
pub fn walk(table: &mut Table, stops: &[Stop]) {
    table.say("explore furlong");
    table.campaign.trip.as_mut().unwrap().path =
        stops.iter().map(|stop| vec![stop.clone()]).collect();
}

pub fn foe(wild: &str, level: u32) -> Stop {
    Stop::Fight(Sighting::of(&wild.into(), level))
}

#[test]
fn the_first_fight_moves_the_ratio_and_pays_monsters_a_quarter_more() {
    let mut table = Table::new("ranch.campaign.experience.base = 35");
    let events = table.strike_out();
    assert_eq!(fact(&events, "result", "outcome"), "won");
    assert_eq!((table.campaign.keeper.experience, table.monster(1).vitals.experience), (40, 50));
    assert_eq!(table.monster(1).ratio.to_string(), "0.00");
}

#[test]
fn a_catch_shows_its_real_chance_and_only_the_first_generations_levels_can_be_caught() {
    let mut table = Table::at_home("ranch.campaign.catch_spent = 1", &[raised(Fire, 10, 0.0)]);
    walk(&mut table, &[foe("rooter", 11), foe("rooter", 10), Stop::Rest]);
    table.say("ahead");
    assert_eq!(table.choice("catch").unavailable.unwrap(), "no use above level 10");
    table.say("run ahead");
    assert_eq!(table.choice("catch").preview.fields()["chance"], 0.3);
    table.campaign.bag.insert("silver_snare".into(), 1);
    table.say("strike strike item");
    assert_eq!(table.choice("silver_snare").preview.fields()["chance"], 1.0);
    assert_eq!(fact(&table.say("silver_snare Moss"), "catch", "species"), "clodwarp");
    assert_eq!((table.monster(3).name.clone(), table.monster(3).generation), ("Moss".into(), 1));
}

#[test]
fn a_defeat_costs_the_finds_and_the_levels_progress_but_no_monster() {
    let mut table = Table::at_home("", &[raised(Fire, 1, 0.5)]);
    table.campaign.keeper.experience = 15;
    walk(&mut table, &[Stop::Find("pie".into()), foe("stray_coal", 9)]);
    table.say("ahead ahead");
    let events = table.strike_out();
    assert_eq!(fact(&events, "defeat", "items_lost"), json!({ "pie": 1 }));
    assert_eq!(fact(&events, "result", "experience"), -15);
    assert_eq!((table.prompt().id, table.campaign.herd.len()), ("ranch", 2));
    assert_eq!(table.monster(2).vitals.health.left(), 120);
}

#[test]
fn turning_back_keeps_the_finds_and_health_carries_over_until_then() {
    let mut table = Table::at_home("ranch.regions.furlong.heals = 0", &[raised(Fire, 7, 0.5)]);
    walk(&mut table, &[Stop::Find("pie".into()), foe("puddler", 6), Stop::Rest]);
    table.say("ahead ahead boil_over");
    table.strike_out();
    let monster = table.monster(2).clone();
    assert!(
        monster.vitals.health.left() < monster.vitals.health.full()
            && monster.mp.left() < monster.mp.full()
    );
    table.say("home");
    assert_eq!((table.campaign.stock("pie"), table.monster(2).mp.left()), (1, monster.mp.full()));
}

#[test]
fn an_outgrown_region_yields_no_experience_and_no_items_and_its_fights_take_one_key() {
    let mut table = Table::at_home("", &[raised(Fire, 20, 0.5)]);
    table.set_keeper(8);
    for _ in 0..30 {
        table.say("explore furlong");
        let path = &table.campaign.trip.as_ref().unwrap().path;
        assert!(!path.iter().flatten().any(|stop| matches!(stop, Stop::Find(_) | Stop::Event(_))));
        assert_eq!(fact(&table.say("right auto home"), "result", "experience"), 0);
    }
}

#[test]
fn no_find_comes_before_a_fight_and_running_is_limited_by_the_keepers_health() {
    let mut table = Table::at_home("", &[raised(Fire, 3, 0.5)]);
    for _ in 0..30 {
        table.say("explore furlong");
        assert!(
            table
                .campaign
                .trip
                .as_ref()
                .unwrap()
                .fork()
                .iter()
                .all(|stop| matches!(stop, Stop::Fight(_)))
        );
        table.say("home");
    }
    walk(&mut table, &[foe("rooter", 3), foe("rooter", 3), foe("rooter", 3)]);
    table.say("ahead run ahead run ahead");
    assert!(!table.choice("run").is_available());
    assert!(table.prompt().choices().iter().all(|choice| choice.id != "auto"), "this is a contest");
}

#[test]
fn with_no_mp_no_items_and_a_stun_there_is_still_an_answer_and_home_restocks() {
    let stunned = "ranch.regions.furlong.opening = { condition = 'stun', turns = 1, yours = true }";
    let mut table = Table::at_home(stunned, &[raised(Fire, 9, 0.5)]);
    table.campaign.bag.clear();
    walk(&mut table, &[foe("rooter", 9)]);
    table.monster(2).mp.set(0);
    let options = |table: &Table| {
        Vec::from_iter(table.prompt().options().map(|(_, choice)| choice.id.clone()))
    };
    table.say("ahead");
    assert_eq!(options(&table), ["run", "wait"]);
    table.say("wait");
    assert_eq!(options(&table), ["strike", "spark", "run"]);
    table.say("run");
    assert_eq!(table.campaign.stock("snare"), 4);
}

#[test]
fn an_item_is_offered_only_to_those_it_would_help() {
    let mut table = Table::at_home("", &[raised(Fire, 7, 0.5)]);
    table.set_keeper(4);
    table.say("stable m1 join back back");
    table.campaign.bag.extend(["smelling_salts", "mustard"].map(|item| (item.into(), 1)));
    walk(&mut table, &[Stop::Rest]);
    assert!(!table.choice("item").is_available());
    table.monster(1).vitals.health.set(0);
    table.say("item");
    assert!(["salve", "mustard", "snare"].iter().all(|item| !table.choice(item).is_available()));
    assert_eq!(fact(&table.say("smelling_salts"), "heal", "health_left"), 60);
}

#[test]
fn releasing_asks_first_and_spares_the_last_of_the_team() {
    let mut table = Table::at_home("", &[raised(Fire, 7, 0.5)]);
    table.say("stable m2");
    assert!(!table.choice("release").is_available() && !table.choice("bench").is_available());
    table.say("back m1 release 1");
    assert_eq!(table.campaign.herd.len(), 2, "the first answer is the safe one");
    table.say("release yes");
    assert_eq!(table.campaign.herd.len(), 1);
}

#[test]
fn a_full_stable_stops_catching_and_breeding_until_one_is_released() {
    let mut table = Table::at_home(
        "ranch.campaign.stable_size = 3",
        &[raised(Fire, 7, 0.5), raised(Dark, 7, 0.5)],
    );
    assert!(!table.choice("breed").is_available());
    table.say("explore furlong left");
    assert_eq!(table.choice("catch").unavailable.unwrap(), "no use while the stable is full");
    table.say("run home stable m1 release yes back");
    assert!(table.choice("breed").is_available());
}

#[test]
fn an_evolution_a_level_cap_and_new_moves_can_arrive_together() {
    let changes = "ranch.growth.evolve_at = [5, 10, 25]\nranch.moves.rub_it_in.learn.level = 10";
    let mut table = Table::at_home(changes, &[raised(Fire, 9, 0.5)]);
    table.set_keeper(12);
    walk(&mut table, &[foe("rooter", 9), Stop::Rest]);
    table.say("ahead");
    table.campaign.battle.as_mut().unwrap().foes[0].vitals.health.set(1);
    let events = table.strike_out();
    assert_eq!(fact(&events, "evolution", "into"), "stovenhob");
    assert_eq!(fact(&events, "tip", "tip"), "cap");
    assert_eq!(table.prompt().id, "learn");
    let ready = table.monster(2).moves.clone();
    let new = json!(table.campaign.view(table.rules.ranch()))["new_move"]["id"].clone();
    table.say(&ready[0]);
    while table.prompt().id == "learn" {
        table.say("back");
    }
    assert_eq!(json!(table.monster(2).moves), json!([ready[1], ready[2], ready[3], new]));
    table.monster(2).spare.retain(|id| *id == ready[0] || id.as_str() == "rub_it_in");
    table.say(&format!("home stable m2 moves {} {}", ready[0], ready[1]));
    let Monster { moves, spare, .. } = table.monster(2);
    assert_eq!(json!(moves), json!([ready[2], ready[3], new, ready[0]]));
    assert!(spare.contains(&ready[1]) && !spare.contains(&ready[0]));
}

#[test]
fn an_egg_is_as_previewed_and_the_hatchling_catches_up_no_further_than_the_keeper() {
    let first_release = "ranch.campaign.catch_up = { watched = 3, above_foe = false, per_attack = false, young_must_attack = false }";
    let mut table = Table::at_home(first_release, &[raised(Fire, 10, 0.5), raised(Water, 5, 0.5)]);
    table.set_keeper(9);
    table.say("breed m2 m3 swap");
    let egg = json!(table.campaign.view(table.rules.ranch()))["egg"].clone();
    assert_eq!(
        json!([egg["species"]["id"], egg["secondary"], egg["level_cap"]]),
        json!(["dribbet", "fire", 20])
    );
    table.say("boil_over");
    let outing = |table: &mut Table| {
        walk(table, &[foe("rooter", 1)]);
        table.say("ahead auto")
    };
    assert!(outing(&mut table).iter().all(|event| event.kind() != "hatch"));
    assert_eq!(fact(&outing(&mut table), "hatch", "species"), "dribbet");
    table.say("Splash magical");
    let levels = [(); 4].map(|()| {
        outing(&mut table);
        while table.prompt().id == "learn" {
            table.say("back");
        }
        table.monster(4).level()
    });
    assert_eq!((levels, table.monster(4).species.as_str()), ([4, 7, 9, 9], "dinglebrine"));
    assert_eq!(table.monster(4).moves[0].as_str(), "boil_over");
}

#[test]
fn a_list_is_paged_sorted_and_searched() {
    let monsters: Vec<Monster> =
        (1..=14).map(|level| raised([Fire, Dark][level as usize % 2], level, 0.0)).collect();
    let mut table = Table::at_home("", &monsters);
    let rows = |table: &Table| {
        Vec::from_iter(table.prompt().choices().iter().map(|choice| choice.id.clone())).join(" ")
    };
    table.say("stable arrange level previous");
    assert_eq!(rows(&table), "m3 m2 m1 next previous arrange back");
    table.say("arrange dark arrange search SKUL");
    assert_eq!(rows(&table), "m4 m2 arrange back");
}

#[test]
fn a_wound_that_fells_the_keeper_loses_the_trip() {
    let mut table = Table::at_home(
        "ranch.events.windowsill.choices.steal.risk.chance = 1",
        &[raised(Fire, 3, 0.5)],
    );
    walk(&mut table, &[(); 4].map(|()| Stop::Event("windowsill".into())));
    assert!(table.say("ahead steal ahead steal").iter().all(|event| event.kind() != "defeat"));
    assert_eq!(fact(&table.say("ahead steal"), "defeat", "experience_lost"), 0);
}

#[test]
fn a_save_is_carried_over_rules_that_lack_its_move_its_item_and_its_foe() {
    let mut table = Table::at_home("", &[raised(Fire, 9, 0.5)]);
    walk(&mut table, &[foe("rooter", 9), foe("rooter", 9)]);
    table.say("ahead boil_over");
    let changes = "[ranch]\nmoves.boil_over = false\nitems.snare.carry = 4\ngrowth.curve = 3\nregions.furlong.wilds.rooter = false";
    let other = Rules::from_toml(changes).unwrap();
    assert!(table.campaign.check(other.ranch()).is_err());
    table.campaign.refit(other.ranch());
    assert_eq!(table.campaign.check(other.ranch()), Ok(()));
    assert_eq!((table.campaign.prompt(other.ranch()).id, table.monster(2).level()), ("ranch", 9));
}

#[test]
fn an_ancestry_that_loops_is_refused() {
    let mut table = Table::at_home("", &[raised(Fire, 9, 0.5), raised(Fire, 9, 0.5)]);
    table.monster(2).parents = Some([MonsterId(1), MonsterId(3)]);
    assert_eq!(table.campaign.check(table.rules.ranch()), Err("the family tree is broken".into()));
}

#[test]
fn rules_under_which_the_campaign_could_not_be_finished_are_refused() {
    for (change, message) in [
        ("regions.fen.keeper_level = 9", "no further than level 8"),
        ("items.snare.supply = 0", "nobody could breed"),
        ("growth.highest_generation = 3", "above the cap of 30"),
        ("habits.dozy.pattern = ['idle']", "might not end"),
        ("items.pie = false", "not among the items"),
        ("regions.fen.finds.salve = 0", "from 1 to 1000"),
        ("regions.fen.rares.kelpie_foal = false", "fen has none"),
        (
            "items.quit = { name = 'Q', carry = 1, effects = [{ does = 'cure' }] }",
            "an answer already",
        ),
    ] {
        let error = Rules::from_toml(&format!("ranch.{change}")).unwrap_err().to_string();
        assert!(error.contains(message), "{change}: {error}");
    }
}

#[test]
fn running_from_a_trips_first_fight_leaves_nothing_to_pick_up() {
    let mut table = Table::at_home("", &[raised(Fire, 3, 0.5)]);
    walk(
        &mut table,
        &[foe("rooter", 3), Stop::Find("pie".into()), Stop::Event("windowsill".into())],
    );
    table.say("ahead");
    assert!(table.choice("run").detail.contains("finds"));
    table.say("run");
    let path = &table.campaign.trip.as_ref().unwrap().path;
    assert!(path.iter().flatten().all(|stop| matches!(stop, Stop::Fight(_))), "{path:?}");
}

#[test]
fn finishing_a_fight_with_one_key_never_tips_the_association() {
    for (physical, magical) in [(6, 9), (9, 6), (10, 6), (7, 10)] {
        let mut monster = raised(Fire, 9, 0.5);
        monster.ratio =
            Ratio::only(Kind::Physical, physical).plus(Ratio::only(Kind::Magical, magical));
        let mut table = Table::at_home("", std::slice::from_ref(&monster));
        walk(&mut table, &[foe("rooter", 1), Stop::Rest]);
        table.say("ahead auto");
        let ratios = [monster.ratio, table.monster(2).ratio];
        let [before, after] = ratios.map(|ratio| table.rules.ranch().growth.association(ratio));
        assert!(before == after && ratios[0] != ratios[1], "{ratios:?}");
    }
}

#[test]
fn an_event_offers_no_certain_defeat_and_no_trade_for_nothing() {
    let choices = "[ranch.events.windowsill.choices]
        leap = { label = 'Leap', text = 'Ow.', outcomes = [{ does = 'wound', share = 1 }] }
        barter = { label = 'Swap', text = 'Done.', costs = 'salve', outcomes = [{ does = 'find', item = 'pie', count = 1 }] }";
    let mut table = Table::at_home(choices, &[raised(Fire, 3, 0.5)]);
    walk(&mut table, &[Stop::Event("windowsill".into())]);
    table.campaign.bag.insert("salve".into(), 1);
    table.say("ahead");
    assert!(!table.choice("leap").is_available() && table.choice("barter").is_available());
    table.campaign.bag.insert("pie".into(), table.rules.ranch().items["pie"].carry);
    table.campaign.keeper.health.set(1);
    assert!(!table.choice("barter").is_available());
    assert!(table.choice("steal").detail.ends_with("and a defeat"));
}

#[test]
fn a_find_that_is_used_up_keeps_its_number_and_is_no_longer_at_stake() {
    let mut table = Table::at_home("", &[raised(Fire, 7, 0.5)]);
    walk(&mut table, &[Stop::Find("pie".into()), Stop::Rest]);
    table.campaign.bag.insert("salve".into(), 1);
    table.say("ahead");
    let bag = |table: &mut Table| {
        table.monster(2).vitals.health.set(1);
        table.say("item");
        Vec::from_iter(table.prompt().choices().iter().map(|choice| choice.id.clone()))
    };
    let before = bag(&mut table);
    table.say("pie");
    assert_eq!(bag(&mut table), before);
    assert!(table.campaign.trip.as_ref().unwrap().haul.is_empty());
}

#[test]
fn a_boost_that_the_keeper_may_set_off_is_shown_with_the_foes_move() {
    let mut table = Table::at_home("", &[raised(Fire, 7, 0.5)]);
    walk(&mut table, &[foe("stray_coal", 7)]);
    table.say("ahead");
    let battle = table.campaign.battle.as_mut().unwrap();
    (battle.foes[0].moves, battle.intent) =
        (vec!["boil_over".into()], SavedIntent::Move("boil_over".into()));
    let view = json!(table.campaign.view(table.rules.ranch()));
    assert!(
        view["fight"]["foe_next"]["text"].as_str().unwrap().ends_with("if it is under half health"),
        "{view}"
    );
}

/// A level 7 fire monster that knows these moves, against one that means to use `shown`.
fn facing(changes: &str, moves: &[&str], shown: &str) -> Table {
    let mut table = Table::at_home(changes, &[raised(Fire, 7, 0.5)]);
    walk(&mut table, &[foe("stray_coal", 7), Stop::Rest]);
    table.say("ahead");
    table.monster(2).moves = moves.iter().map(|&id| id.into()).collect();
    let battle = table.campaign.battle.as_mut().unwrap();
    (battle.foes[0].moves, battle.intent) = (vec![shown.into()], SavedIntent::Move(shown.into()));
    table
}

#[test]
fn the_foes_move_warns_of_a_ko_that_needs_the_venom() {
    let mut table = facing("", &["boil_over"], "coal_kick");
    let next = |table: &Table| {
        json!(table.campaign.view(table.rules.ranch()))["fight"]["foe_next"].clone()
    };
    let shown = next(&table)["damage"].as_u64().unwrap() as u32;
    table.monster(2).vitals.health.set(shown + 5);
    assert_eq!(
        (&next(&table)["fells"], &table.choice("strike").preview.fields()["falls"]),
        (&json!(false), &json!(false))
    );
    table.campaign.battle.as_mut().unwrap().fighters[0][0].turns.insert("venom".into(), 2);
    assert!(
        next(&table)["fells"] == true
            && next(&table)["text"].as_str().unwrap().contains("KO with venom")
    );
    assert!(table.choice("strike").detail.ends_with("to venom; will fall"));
    assert_eq!(fact(&table.say("strike"), "result", "outcome"), "lost");
}

#[test]
fn an_option_says_what_it_turns_the_foes_move_into() {
    let mut table = facing(
        "ranch.moves.siphon.effects = [{ does = 'sap', share = 1 }]",
        &["steal_breath", "siphon"],
        "dazzle",
    );
    for option in ["siphon", "steal_breath"] {
        let choice = table.choice(option);
        assert_eq!(
            json!([
                choice.preview.fields()["reply"]["id"],
                choice.preview.fields()["reply"]["changed"]
            ]),
            json!(["spark", true])
        );
        assert!(choice.detail.contains("foe turns to Spark"), "{}", choice.detail);
    }
    let promised = table.choice("steal_breath").preview.fields()["health_left"].clone();
    table.say("steal_breath");
    assert_eq!(promised, table.monster(2).vitals.health.left());
}

#[test]
fn the_elements_are_shown_by_what_they_do_to_the_whole_hit() {
    let choice = facing("", &["boil_over"], "coal_kick").choice("strike");
    let neutral =
        facing("ranch.elements.same_primary = 0", &["boil_over"], "coal_kick").choice("strike");
    let [with, without] =
        [&choice, &neutral].map(|one| one.preview.fields()["damage"].as_f64().unwrap());
    let effect = choice.preview.fields()["element_effect"].as_f64().unwrap();
    assert!((with / without - 1.0 - effect).abs() < 0.01 && effect < -0.03, "{choice:?}");
    assert!(choice.detail.contains(&format!("({:.0}%)", effect * 100.0)), "{}", choice.detail);
}

#[test]
fn a_lone_monster_that_is_ready_is_sent_to_the_warden() {
    let mut table = Table::new("");
    table.strike_out();
    assert_eq!(table.campaign.goal(table.rules.ranch()).id, "catch");
    table.set_keeper(5);
    assert_eq!(table.campaign.goal(table.rules.ranch()).id, "warden");
}

#[test]
fn an_event_takes_no_price_for_nothing_and_says_whom_it_wakes() {
    let choices = "[ranch.events.windowsill.choices]
        dear = { label = 'A', text = 'A.', outcomes = [{ does = 'find', item = 'pie', count = 1 }, { does = 'wound', share = 0.1 }] }
        bath = { label = 'B', text = 'B.', outcomes = [{ does = 'give', item = 'pie' }, { does = 'heal', share = 0.5 }] }";
    let monster = raised(Fire, 3, 0.5);
    let mut table = Table::at_home(choices, &[monster.clone(), monster]);
    table.set_keeper(4);
    table.campaign.team.push(MonsterId(3));
    walk(&mut table, &[(); 2].map(|()| Stop::Event("windowsill".into())));
    let carry = table.rules.ranch().items["pie"].carry;
    table.campaign.bag.insert("pie".into(), carry);
    table.say("ahead");
    assert_eq!(table.choice("dear").unavailable.unwrap(), "no use: you can carry no more");
    assert_eq!(table.choice("bath").unavailable.unwrap(), "no use: nobody is hurt");
    table.monster(3).vitals.health.set(0);
    assert!(table.choice("bath").detail.ends_with("team +50% health (wakes the fainted)"));
    assert!(table.say("bath")[0].text.contains("wakes the fainted"));
    assert!(table.monster(3).is_standing() && table.campaign.bag["pie"] == carry - 1);
}

#[test]
fn an_outcome_that_only_the_other_mode_has_is_refused() {
    for (events, outcome, only) in
        [("events", "relic", "climb"), ("climb.events", "rare", "campaign")]
    {
        let event = format!(
            "ranch.{events}.odd = {{ name = 'A', text = 'A.', choices.go = {{ label = 'A', text = 'A.', outcomes = [{{ does = '{outcome}' }}] }} }}"
        );
        let fault = Rules::from_toml(&event).unwrap_err().to_string();
        assert!(fault.contains(&format!("only the {only} has this outcome")), "{fault}");
    }
}
