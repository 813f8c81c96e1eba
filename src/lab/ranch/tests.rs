use super::pace::{FIGHT_LIMIT, Playthrough};
use super::spar::{Recipe, spar};
use super::{matchups, principles, reach};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::games::ranch::campaign::CampaignPhase;
use crate::games::ranch::tests::with_bees;
use crate::lab::bot::Bot;
use crate::lab::check::Check;
use crate::rulebook::Rules;

fn failed(rules: &Rules) -> Vec<Check> {
    principles::check(rules.ranch()).into_iter().filter(|check| !check.ok).collect()
}

/// Runs a counterexample as `lab spar` would.
fn rerun(check: &Check, rules: &Rules) -> Vec<Event<super::spar::SparFact>> {
    let words: Vec<&str> = check.counterexample.as_ref().unwrap().split(' ').collect();
    let recipes = [words[3], words[4]].map(|text| Recipe::parse(text, rules.ranch()).unwrap());
    spar(recipes, rules.ranch())
}

#[test]
fn the_built_in_rules_keep_every_principle_in_every_case() {
    let checks = principles::check(Rules::built_in().ranch());
    let found: Vec<(Option<String>, u64)> =
        checks.into_iter().map(|check| (check.failure, check.cases)).collect();
    let (elements, ratios, ratio_pairs) = (6 * 7 + 20, 6, 4 + 1 + 9);
    let cases = [
        5 * elements * ratios,
        5 * elements * ratios,
        95 * elements * ratio_pairs,
        94 * elements * ratio_pairs,
        100 * 4 * 7 * ratios,
        60,
    ];
    assert_eq!(found, cases.map(|cases| (None, cases)));
}

#[test]
fn without_dominance_principle_5_fails_with_a_true_counterexample() {
    let rules = Rules::from_toml("ranch.elements.dominates_primary = 0").unwrap();
    let failed = failed(&rules);
    assert_eq!(failed.iter().map(|check| check.name).collect::<Vec<_>>(), ["principle_5"]);
    let told = rerun(&failed[0], &rules);
    assert_eq!(
        (&told[0].fields()["level"], &told[1].fields()["element"]),
        (&1.into(), &"water".into())
    );
    assert_eq!(told.last().unwrap().fields()["winner"], "a");
}

#[test]
fn each_other_principle_can_fail_with_a_true_counterexample() {
    for (change, name, hits) in [
        ("early.hits = 2.5", "principle_1", 4),
        ("early.higher_level = 2", "principle_2", 3),
        ("build_slope = 0", "principle_3", 8),
        ("late.higher_level = 1", "principle_4", 6),
    ] {
        let rules = Rules::from_toml(&format!("ranch.damage.{change}")).unwrap();
        let check = failed(&rules).into_iter().find(|check| check.name == name).expect(name);
        let result = rerun(&check, &rules).pop().unwrap();
        assert!(result.fields()["hits"] != hits || result.fields()["winner"] == "b", "{name}");
    }
}

#[test]
fn a_type_that_nothing_becomes_is_found() {
    let rules = Rules::from_toml("ranch.species.gledkin.evolves.magical = false").unwrap();
    let check = failed(&rules).pop().unwrap();
    assert_eq!(
        check.failure.as_deref(),
        Some("no keeper can have snuffwick: no type has evolves.magical = \"snuffwick\"")
    );
    let told = rerun(&check, &rules);
    assert_eq!([0, 1].map(|at| told[at].fields()["species"].clone()), ["snuffwick", "kettlehob"]);
}

#[test]
fn each_cause_of_a_missing_type_is_told_and_shown() {
    let hidden = "ranch.species.dumble.wild_only = true\nranch.regions.orchard = false";
    for (change, missing, cause) in [
        (hidden, "dumble", "none of its line is met wild at level 10 or less"),
        ("ranch.species.skepwife.evolves = false", "dowagerdore", "no type has evolves.balanced"),
        ("ranch.growth.balanced_from = 0", "singehog", "no ratio is physical"),
        (
            "ranch.growth = { highest_generation = 4, evolve_at = [5, 15, 41] }",
            "hogmagog",
            "passes level 40",
        ),
    ] {
        let rules = with_bees(change);
        let check = reach::check(rules.ranch());
        assert!(check.failure.as_ref().expect(change).contains(cause), "{check:?}");
        let told = rerun(&check, &rules);
        assert_eq!(
            (told[2].kind(), &told[2].fields()["species"]),
            ("unreachable", &missing.into())
        );
        assert!(told[2].text.contains(cause) && told[1].fields()["species"] != missing, "{told:?}");
    }
    assert!(reach::check(with_bees("ranch.species.dumble.wild_only = true").ranch()).ok);
}

#[test]
fn a_further_line_is_held_to_the_principles_too() {
    let checks = principles::check(with_bees("").ranch());
    assert!(checks.iter().all(|check| check.ok), "{checks:?}");
    let rules = with_bees(
        "[ranch]\ngrowth.trees.balanced.health = [1, 1.6, 1.1, 1.2]\nspecies.dumble.tree = 'physical'",
    );
    let check = failed(&rules).remove(0);
    assert_eq!(check.failure.as_deref(), Some("a kills in 4 hits, not 3"));
    let told = rerun(&check, &rules);
    assert_eq!(told[0].fields()["species"], "tattlebee");
    assert_eq!(told.last().unwrap().fields()["hits"], 4);
}

#[test]
fn the_planning_bot_finishes_under_a_mod_and_when_it_arrives_midway() {
    let (built_in, bees) = (Rules::built_in(), with_bees(""));
    for wardens_before in [0, 4] {
        let mut before = Playthrough::new(built_in.ranch(), Bot::Best, 1);
        while before.campaign.beaten.len() < wardens_before {
            before.answer().unwrap();
        }
        let mut after = Playthrough::new(bees.ranch(), Bot::Best, 1);
        after.campaign = before.campaign;
        after.campaign.refit(bees.ranch());
        let mut order: Vec<String> = Vec::new();
        while !matches!(after.campaign.phase, CampaignPhase::Ending(_)) {
            assert!(after.campaign.fights < FIGHT_LIMIT, "stuck after {order:?}");
            let beaten =
                after.answer().unwrap().1.into_iter().filter(|it| it.kind() == "warden_beaten");
            order.extend(beaten.map(|it| it.fields()["region"].as_str().unwrap().to_owned()));
        }
        let expected = match wardens_before {
            0 => "furlong fen orchard moor kilns abbey lychwood summit",
            _ => "orchard abbey lychwood summit",
        };
        assert_eq!(order.join(" "), expected);
    }
}

#[test]
fn a_bad_monster_is_refused_by_field() {
    let rules = Rules::built_in();
    for (text, message) in [
        ("level=0", "level must be a whole number from 1 to 100, not \"0\""),
        ("level=101", "level must be a whole number from 1 to 100, not \"101\""),
        ("ratio=1.01", "ratio must be a number from 0 to 1, not \"1.01\""),
        ("ratio=NaN", "ratio must be a number from 0 to 1, not \"NaN\""),
        (
            "element=ice",
            "element must be fire, air, earth, water, light or dark, not \"ice\" (the six elements are fixed: a mod cannot add one)",
        ),
        ("type=gledkn", "type must be the id of a type, not \"gledkn\"; did you mean \"gledkin\"?"),
        ("line=omenhoot", "line must be the id of a young type, not \"omenhoot\""),
        ("type=gledkin,element=air", "type and element do not go together; give one"),
        (
            "hat=1",
            "\"hat\" is not a key; the keys are level, element, line, type, secondary and ratio",
        ),
        ("level=2,level=3", "level is given twice"),
    ] {
        assert_eq!(Recipe::parse(text, rules.ranch()).unwrap_err(), message);
    }
}

#[test]
fn the_associations_are_evenly_matched_and_the_check_can_tell() {
    assert_eq!(matchups::check(Rules::built_in().ranch()).failure, None);
    let lopsided = "ranch.damage.fit.magical.magical = [5, 5, 5, 5]\nranch.growth.mp = 500";
    assert!(!matchups::check(Rules::from_toml(lopsided).unwrap().ranch()).ok);
}
