//! Traits in the wild, in the nest and in the bestiary, and the raising of hatchlings.

use serde_json::{Value, json};

use super::campaign::{foe, walk};
use super::table::{Table, fact};
use super::{raised, rules};
use crate::engine::chance::Chance;
use crate::engine::dialogue::Dialogue;
use crate::engine::dice::SeededDice;
use crate::engine::event::Event;
use crate::games::ranch::Element::{Dark, Fire, Water};
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::campaign::{Sighting, Stop};
use crate::games::ranch::monster::heredity::wild_traits;
use crate::games::ranch::monster::{Origin, Trait};
use crate::games::ranch::{Element, Monster, MonsterId};
use crate::rulebook::Rules;

/// Four traits that are met wild, and the blend of the first and the third.
pub const TRAITS: &str = "
ranch.traits.ta = { name = 'Ta', wild = 1, passives = [{ on = 'move', effects = [{ does = 'drain', share = 0.1 }] }] }
ranch.traits.tb = { name = 'Tb', wild = 3, passives = [{ on = 'move', effects = [{ does = 'drain', share = 0.2 }] }] }
ranch.traits.tc = { name = 'Tc', wild = 1, passives = [{ on = 'move', effects = [{ does = 'drain', share = 0.3 }] }] }
ranch.traits.td = { name = 'Td', wild = 1, surprise = 1, passives = [{ on = 'move', effects = [{ does = 'drain', share = 0.4 }] }] }
ranch.traits.tac = { name = 'Tac', blend_of = ['ta', 'tc'], passives = [{ on = 'move', effects = [{ does = 'drain', share = 0.5 }] }] }
";

pub fn view(table: &Table) -> Value {
    json!(table.campaign.view(table.rules.ranch()))
}

pub fn text(events: &[Event<CampaignFact>], kind: &str) -> String {
    events.iter().find(|event| event.kind() == kind).expect(kind).text.clone()
}

pub fn tips(events: &[Event<CampaignFact>]) -> Vec<Value> {
    events.iter().filter(|it| it.kind() == "tip").map(|it| it.fields()["tip"].clone()).collect()
}

pub fn options(table: &Table) -> String {
    Vec::from_iter(table.prompt().options().map(|(_, choice)| choice.id.clone())).join(" ")
}

/// With `m2` and `m3` of these traits, and the keeper at level 9.
fn parents(changes: &str, traits: [&[&str]; 2]) -> Table {
    let with = |element: Element, traits: &[&str]| Monster {
        traits: traits.iter().map(|&id| Trait::wild(&id.into())).collect(),
        ..raised(element, 10, 0.5)
    };
    let mut table = Table::at_home(
        &format!("{TRAITS}{changes}"),
        &[with(Fire, traits[0]), with(Water, traits[1])],
    );
    table.set_keeper(9);
    table
}

/// Lays the egg that is on show, and hatches it as `m4`.
fn hatch(table: &mut Table) -> Vec<Event<CampaignFact>> {
    table.say("1");
    table.campaign.nest[0].wins_left = 0;
    table.say("explore furlong home")
}

fn sightings(table: &Table) -> Vec<Vec<Sighting>> {
    let seen = |stop: &Stop| match stop {
        Stop::Fight(one) => vec![one.clone()],
        Stop::Pack(two) => two.to_vec(),
        _ => Vec::new(),
    };
    let path = &table.campaign.trip.as_ref().unwrap().path;
    path.iter().map(|fork| fork.iter().flat_map(seen).collect()).collect()
}

#[test]
fn wild_traits_follow_their_chances_and_weights() {
    let rules = Rules::from_toml(TRAITS).unwrap();
    let (rules, mut dice) = (rules.ranch(), SeededDice::new(1));
    let chances = [Chance::percent(60), Chance::percent(25)];
    let drawn = Vec::from_iter((0..40_000).map(|_| wild_traits(&chances, rules, &mut dice)));
    let share = |count| drawn.iter().filter(|it| it.len() == count).count() as f64 / 40_000.0;
    assert!((share(1) - 0.45).abs() < 0.01 && (share(2) - 0.15).abs() < 0.01);
    let first = |id: &str| drawn.iter().filter(|it| it.first() == Some(&id.into())).count() as f64;
    assert!((2.5..3.5).contains(&(first("tb") / first("ta"))));
    assert!(drawn.iter().flatten().all(|id| rules.traits[id].wild > 0));
    assert!(drawn.iter().all(|it| it.len() < 2 || it[0] != it[1]));
    let before = dice.clone();
    assert!(wild_traits(&[Chance::NEVER], rules, &mut dice).is_empty() && dice == before);
}

#[test]
fn the_first_two_forks_have_no_traits_and_the_first_fight_one_tip() {
    let mut table = Table::new(&format!("{TRAITS}ranch.regions.furlong.trait_chances = [1, 1]"));
    for (step, fork) in sightings(&table).iter().enumerate() {
        assert!(fork.iter().all(|seen| seen.traits.len() == if step < 2 { 0 } else { 2 }));
    }
    assert_eq!(json!(table.campaign)["tips_told"], json!(["fight"]));
    assert_eq!(tips(&table.strike_out()), ["fork"]);
    table.campaign.fights = 2;
    assert_eq!(tips(&table.say("home explore furlong")), ["home", "traits"]);
    assert!(sightings(&table)[0].iter().all(|seen| seen.traits.len() == 2));
}

#[test]
fn an_ability_is_explained_once_at_the_second_fight() {
    let ability = "ranch.abilities.own = { name = 'Own', grades = [[{ on = 'move', effects = [{ does = 'drain', share = 0.1 }] }]] }
        ranch.species.gledkin.ability = 'own'";
    let mut table = Table::at_home(ability, &[raised(Fire, 4, 0.5)]);
    walk(&mut table, &[foe("rooter", 1), foe("rooter", 1)]);
    assert!(text(&table.say("ahead"), "tip").contains("Gledkin has Own. "));
    assert!(!tips(&table.say("run ahead")).contains(&json!("ability")));
}

#[test]
fn a_wild_ones_traits_are_shown_before_the_fight_and_kept_when_it_is_caught() {
    let mut table =
        parents("ranch.campaign.catch_unhurt = 1\nranch.campaign.catch_spent = 1", [&[], &[]]);
    let seen = Sighting { wild: "rooter".into(), level: 3, traits: vec!["ta".into(), "tb".into()] };
    walk(&mut table, &[Stop::Fight(seen)]);
    assert!(table.choice("ahead").detail.contains("(Ta and Tb)"));
    assert!(
        view(&table)["trip"]["path"][0][0]["traits"][1]["text"].as_str().unwrap().contains("20%")
    );
    assert!(text(&table.say("ahead"), "fight").contains("(Ta and Tb)"));
    assert_eq!(json!(table.campaign.traits)["ta"], "seen");
    table.say("catch");
    assert_eq!(table.monster(4).traits, ["ta", "tb"].map(|id| Trait::wild(&id.into())));
    assert_eq!(json!(table.campaign.traits)["ta"], "kept");
}

#[test]
fn every_set_of_traits_is_on_offer_and_a_blend_is_the_default() {
    let mut table = parents("", [&["ta", "tb"], &["tc", "td"]]);
    assert_eq!(tips(&table.say("breed m2 m3")), ["inherit"]);
    assert_eq!(table.choice("traits").detail, "it will have Tac + Tb");
    table.say("traits");
    assert_eq!(
        (table.prompt().id, options(&table).as_str()),
        ("heritage", "tac+tb tac+td tac ta+tc ta+td tb+tc tb+td ta+tb tc+td ta tb tc td none back")
    );
    let mut shared = parents("", [&["tb"], &["tb", "td"]]);
    shared.say("breed m2 m3 traits");
    assert_eq!(options(&shared), "tb+td tb td none back");
    let mut plain = parents("", [&[], &[]]);
    plain.say("breed m2 m3");
    assert!(!options(&plain).contains("traits"));
}

#[test]
fn the_choice_of_traits_outlasts_a_swap_but_not_the_egg() {
    let mut table = parents("", [&["ta", "tb"], &["tc"]]);
    table.say("breed m2 m3 traits tb+tc swap");
    let shown = view(&table)["egg"]["traits"].clone();
    assert_eq!(
        json!([shown[0]["id"], shown[0]["origin"], shown[1]["origin"]]),
        json!(["tc", "mother", "father"])
    );
    assert_eq!(fact(&table.say("1"), "egg", "traits"), json!(["tc", "tb"]));
    table.say("breed m2 m3");
    assert_eq!(table.choice("traits").detail, "it will have Tac + Tb");
    table.say("traits none back back back breed m2 m3");
    assert_eq!(table.choice("traits").detail, "it will have Tac + Tb");
}

#[test]
fn only_a_hatchling_with_a_free_slot_has_a_surprise() {
    for (chance, set, has_one) in [(1, "tb", true), (1, "ta+tb", false), (0, "none", false)] {
        let mut table = parents(&format!("ranch.campaign.surprise = {chance}"), [&["ta"], &["tb"]]);
        table.say(&format!("breed m2 m3 traits {set}"));
        let told = hatch(&mut table).iter().any(|event| event.kind() == "surprise");
        let last =
            table.monster(4).traits.last().cloned().filter(|it| it.origin == Origin::Surprise);
        assert_eq!((told, last.is_some()), (has_one, has_one), "{set}");
        assert!(last.is_none_or(|it| table.rules.ranch().traits[&it.id].surprise > 0));
    }
}

#[test]
fn the_bestiary_hints_at_a_blend_and_gives_its_recipe_once_it_is_bred() {
    let mut table = parents("ranch.campaign.surprise = 0", [&["ta"], &["tc"]]);
    table.say("bestiary traits");
    assert_eq!((table.prompt().id, options(&table).as_str()), ("traits", "back"));
    table.campaign.traits = serde_json::from_value(json!({ "tc": "seen" })).unwrap();
    let hint = view(&table)["known"][1].clone();
    assert_eq!(json!([hint["name"], hint["text"], hint["blend_of"]]), json!(["???", null, null]));
    assert_eq!(hint["source"], "Bred from Tc, and a trait that you have yet to see.");
    table.say("back back breed m2 m3");
    hatch(&mut table);
    table.say("Pip magical bestiary traits tac");
    assert_eq!(view(&table)["open"]["blend_of"], json!(["ta", "tc"]));
    table.say("back back stable m4 family");
    assert_eq!(view(&table)["tree"]["traits"][0]["origin"], "blend");
}

#[test]
fn the_starter_was_never_wild() {
    let mut table = Table::at_home("", &[raised(Dark, 7, 0.5)]);
    table.say("stable m1 family");
    assert_eq!(view(&table)["tree"]["was_wild"], false);
    assert_eq!(table.choice("mother").unavailable.unwrap(), "unknown: it came with the ranch");
    table.say("back back m2 family");
    assert_eq!(view(&table)["tree"]["was_wild"], true);
}

#[test]
fn each_attack_is_worth_a_tenth_of_the_way_to_the_foe() {
    let lift =
        |level, attacks, keeper, foe| rules().campaign.catch_up.lift(level, attacks, keeper, foe);
    assert_eq!([0, 1, 2, 4, 9].map(|attacks| lift(1, attacks, 95, 89)), [1, 10, 19, 37, 37]);
    assert_eq!([lift(1, 3, 9, 8), lift(4, 3, 30, 4), lift(6, 4, 7, 20)], [4, 5, 7]);
}

#[test]
fn a_hatchling_gains_nothing_by_watching_and_stops_just_above_its_foes() {
    let mut table = parents("", [&[], &[]]);
    table.say("breed m2 m3");
    hatch(&mut table);
    table.say("Pip magical");
    assert_eq!(table.monster(4).ratio.count(crate::games::ranch::Kind::Magical), 2);
    walk(&mut table, &[foe("rooter", 8)]);
    table.say("ahead");
    let result = text(&table.strike_out(), "result");
    assert!(result.contains("42 experience, and each of the team but Pip 53."), "{result}");
    assert_eq!(table.monster(4).vitals.experience, 0);
    table.campaign.team = vec![MonsterId(4)];
    let levels = [(); 2].map(|()| {
        walk(&mut table, &[foe("rooter", 2)]);
        table.say("ahead");
        table.campaign.battle.as_mut().unwrap().foes[0].vitals.health.set(1);
        table.strike_out();
        table.monster(4).level()
    });
    assert_eq!(levels, [2, 3]);
    assert_eq!(table.campaign.goal(table.rules.ranch()).id, "warden");
    table.say("explore");
    assert!(table.choice("furlong").detail.ends_with("hatchlings reach 5"));
}

#[test]
fn the_leap_in_health_is_explained_when_it_happens() {
    let mut table = Table::at_home("", &[raised(Fire, 5, 0.5)]);
    table.set_keeper(9);
    walk(&mut table, &[foe("rooter", 5)]);
    table.say("ahead");
    table.campaign.battle.as_mut().unwrap().foes[0].vitals.health.set(1);
    let events = table.strike_out();
    assert_eq!(fact(&events, "level_up", "level"), 6);
    assert!(text(&events, "tip").starts_with("Level 6 is"));
}

#[test]
fn an_empty_place_is_remarked_on_while_someone_could_fill_it() {
    let mut table = Table::at_home("", &[raised(Fire, 7, 0.5)]);
    assert_eq!(view(&table)["has_vacancy"], false);
    walk(&mut table, &[foe("rooter", 1)]);
    table.say("ahead");
    assert!(text(&table.strike_out(), "keeper_level").ends_with("from the stable."));
    assert!(table.choice("stable").detail.ends_with("a place in the team is empty"));
    table.say("stable m1 join");
    table.set_keeper(4);
    assert_eq!(view(&table)["has_vacancy"], false);
}
