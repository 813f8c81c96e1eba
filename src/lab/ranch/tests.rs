use super::spar::{Recipe, spar};
use super::{matchups, principles};
use crate::engine::event::Event;
use crate::lab::check::Check;
use crate::rulebook::Rules;

fn failed(rules: &Rules) -> Vec<Check> {
    principles::check(rules.ranch()).into_iter().filter(|check| !check.ok).collect()
}

/// Runs a counterexample as `lab spar` would.
fn rerun(check: &Check, rules: &Rules) -> Vec<Event> {
    let words: Vec<&str> = check.counterexample.as_ref().unwrap().split(' ').collect();
    let recipes = [words[3], words[4]].map(|text| Recipe::parse(text, rules.ranch()).unwrap());
    spar(recipes, rules.ranch()).unwrap()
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
    assert_eq!(check.failure.as_deref(), Some("nothing grows into snuffwick"));
    assert_eq!(rerun(&check, &rules)[0].fields()["species"], "kettlehob");
}

#[test]
fn a_bad_monster_is_refused_by_field() {
    let rules = Rules::built_in();
    for (text, message) in [
        ("level=0", "level must be a whole number from 1 to 100, not \"0\""),
        ("level=101", "level must be a whole number from 1 to 100, not \"101\""),
        ("ratio=1.01", "ratio must be a number from 0 to 1, not \"1.01\""),
        ("ratio=NaN", "ratio must be a number from 0 to 1, not \"NaN\""),
        ("element=ice", "element must be fire, air, earth, water, light or dark, not \"ice\""),
        ("hat=1", "\"hat\" is not a key; the keys are level, element, secondary and ratio"),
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
