//! The fixed rules: elements, damage, growth, evolution and breeding.

use super::{raised, rules};
use crate::games::ranch::Element::{Air, Dark, Earth, Fire, Light, Water};
use crate::games::ranch::monster::Milestone;
use crate::games::ranch::{Damage, Element, Herd, Monster, RanchError, Ratio, Tree};
use crate::rulebook::Rules;

#[test]
fn every_cell_of_the_element_table_is_computed() {
    // To fire, in order: the same, its better, its prey, and no relation.
    let relations = [Fire, Water, Air, Earth];
    let table = [
        [0.70, 0.80, 1.10, 0.90],
        [0.75, 0.85, 1.15, 0.95],
        [0.90, 1.00, 1.30, 1.10],
        [0.80, 0.90, 1.20, 1.00],
    ];
    let row = |secondary: Option<Element>| {
        relations.map(|primary| rules().elements.multiplier(Fire, primary, secondary).as_f64())
    };
    assert_eq!(relations.map(Some).map(row), table);
    assert_eq!(row(None), table[3]);
}

#[test]
fn light_and_dark_trigger_both_effects() {
    let multiplier = |source, primary, secondary| {
        rules().elements.multiplier(source, primary, secondary).as_f64()
    };
    assert_eq!([multiplier(Light, Dark, None), multiplier(Dark, Light, None)], [1.1, 1.1]);
    assert_eq!(multiplier(Light, Dark, Some(Dark)), 1.15);
}

#[test]
fn monsters_raised_alike_split_damage_30_40_30() {
    for ratio in [0.0, 0.1, 0.4, 0.6, 0.9] {
        for (level, foe_level) in [(1, 1), (6, 5), (7, 7), (14, 15), (100, 3)] {
            let [a, b] = [raised(Fire, level, ratio), raised(Earth, foe_level, ratio)];
            let hit = Damage::of_basic_attack(rules(), &a, &b);
            let parts = [hit.elemental_part(), hit.ratio_part(), hit.tree_part()];
            let sum: f64 = parts.iter().sum();
            assert_eq!(parts.map(|part| (part / sum * 1e9).round()), [3e8, 4e8, 3e8]);
            assert_eq!(f64::from(hit.total()), sum.round());
        }
    }
}

#[test]
fn every_cell_of_both_growth_tables_is_used() {
    let trees = [
        (Tree::Magical, [1.0, 0.8, 0.7, 0.6], [1.0, 1.2, 1.4, 1.8]),
        (Tree::Balanced, [1.0, 1.0, 1.1, 1.2], [1.0, 1.0, 1.0, 1.0]),
        (Tree::Physical, [1.0, 1.2, 1.4, 1.6], [1.0, 0.4, 0.5, 0.6]),
    ];
    let bands = [
        (0, [1.3, 1.5, 1.6, 1.8], [0.4, 0.4, 0.4, 0.4]),
        (1, [1.2, 1.3, 1.4, 1.5], [0.5, 0.6, 0.7, 0.8]),
        (4, [1.0, 1.05, 1.1, 1.15], [1.0, 1.0, 1.05, 1.1]),
        (6, [0.7, 0.75, 0.8, 0.85], [1.2, 1.35, 1.5, 1.65]),
        (9, [0.6, 0.65, 0.7, 0.75], [1.3, 1.5, 1.7, 1.9]),
    ];
    let thousandths =
        |base: f64, tree: f64, band: f64| (base * (tree + band) * 500.0).round() as u32;
    for (tree, tree_health, tree_mp) in trees {
        for (tenths, health, mp) in bands {
            for at in 0..4 {
                let gain =
                    rules().growth.gain(50, at as u8 + 1, tree, Ratio::new(10 - tenths, tenths));
                assert_eq!(gain.health, thousandths(25.0, tree_health[at], health[at]));
                assert_eq!(gain.mp, thousandths(4.0, tree_mp[at], mp[at]));
            }
        }
    }
}

#[test]
fn an_edge_belongs_to_the_band_above_it() {
    let growth = &rules().growth;
    for (band, edge) in [(1, 0.1), (2, 0.4), (3, 0.6), (4, 0.9_f64)] {
        let bands =
            [edge.next_down(), edge].map(|ratio| growth.band(Ratio::from_f64(ratio).unwrap()));
        assert_eq!(bands, [band - 1, band]);
    }
    let associations = [(601, 399), (3, 2), (0, 0), (401, 599), (2, 3)]
        .map(|(physical, magical)| growth.association(Ratio::new(physical, magical)).id());
    assert_eq!(associations, ["physical", "balanced", "balanced", "balanced", "magical"]);
}

#[test]
fn several_levels_at_once_grow_by_the_type_at_each() {
    let mut monster = raised(Fire, 3, 0.0);
    let milestones = monster.earn(420 - 60, rules());
    assert_eq!(
        milestones[0],
        Milestone::Evolved { from: "gledkin".into(), into: "singehog".into() }
    );
    // 120 + 3 x 20 x 1.15, then (20 + 300 + 25) x 1.35.
    assert_eq!((monster.level(), monster.vitals.health.full()), (7, 654));
}

#[test]
fn a_type_without_the_fitting_branch_takes_the_nearest() {
    let mut monster = Monster { generation: 3, ratio: Ratio::new(0, 9), ..raised(Fire, 14, 0.0) };
    monster.earn(rules().growth.experience_for(15), rules());
    assert_eq!(monster.species.as_str(), "stovenhob");
    monster.earn(u32::MAX, rules());
    assert_eq!(monster.species.as_str(), "chandlewick");
}

#[test]
fn a_monster_gains_a_quarter_more_and_nothing_past_its_cap() {
    let mut monster = raised(Air, 1, 0.5);
    monster.gain_experience(rules(), 40);
    assert_eq!((monster.experience(), monster.level()), (50, 2));
    for _ in 0..2 {
        monster.gain_experience(rules(), u32::MAX);
        assert_eq!((monster.experience(), monster.level()), (900, 10));
    }
}

#[test]
fn a_grandchild_keeps_its_ancestry_when_its_parents_are_released() {
    let mut herd = Herd::default();
    let [fire, water, dark] = [Fire, Water, Dark].map(|e| herd.adopt(raised(e, 5, 0.5)).unwrap());
    let child = herd.breed(rules(), fire, water, Some("gulp")).unwrap();
    assert_eq!(
        herd.breed(rules(), child, dark, Some("gulp")),
        Err(RanchError::ParentIsTooYoung(5))
    );
    herd.train(child, |child| child.gain_experience(rules(), 200)).unwrap();
    assert_eq!(herd.breed(rules(), dark, dark, None), Err(RanchError::ParentsAreTheSame));
    assert_eq!(
        herd.breed(rules(), dark, child, Some("halo")),
        Err(RanchError::MoveIsNotTheParents)
    );
    let id = herd.breed(rules(), dark, child, Some("gulp")).unwrap();
    for elder in [fire, water, dark, child] {
        herd.release(elder).unwrap();
    }
    let grandchild = herd.get(id).unwrap();
    assert_eq!((grandchild.species(), grandchild.secondary()), ("skulket", Some(Fire)));
    assert_eq!((grandchild.generation(), grandchild.level()), (3, 1));
    assert_eq!(grandchild.moves().collect::<Vec<_>>(), ["gulp"]);
    let father = herd.ancestor(grandchild.father().unwrap()).unwrap();
    assert_eq!(herd.ancestor(father.father().unwrap()).unwrap().name(), "Sumpuddock");
    assert_eq!(herd.check(rules()), Ok(()));
    herd.release(id).unwrap();
    assert_eq!(herd.ancestor(fire), None, "nobody descends from it now");
}

#[test]
fn the_tenth_generation_breeds_the_tenth() {
    let mut herd = Herd::default();
    let [a, b] = [100, 5].map(|level| herd.adopt(raised(Water, level, 0.5)).unwrap());
    let child = herd.breed(rules(), b, a, Some("gulp")).unwrap();
    assert_eq!(herd.get(child).unwrap().generation(), 10);
}

#[test]
fn rules_that_would_break_a_fight_or_a_family_are_refused() {
    for (change, message) in [
        (
            "damage = { ratio_share = 1, tree_share = 0, elemental_share = 0, build_min = 0 }",
            "might not end",
        ),
        ("damage.tree_share = 0.5", "add up to 1, not 1.2"),
        ("moves.gulp.mp = 0", "from 1 to 10000"),
        ("moves.gulp.effects = [{ does = 'restore', share = 1 }]", "might not end"),
        ("moves.gulp.effects = [{ does = 'gain', condition = 'shild', turns = 1 }]", "\"shield\"?"),
        ("species.singehog.evolves.magical = 'tallowick'", "cannot become magical in one step"),
        ("species.gledkin = false", "fire needs one young type"),
        ("growth.evolve_at = [5, 15, 101]", "from 2 to 100"),
        ("growth.bands.brute = false", "one from 0"),
        ("elements.same_primary = -2", "from -1 to 5"),
    ] {
        let error = Rules::from_toml(&format!("ranch.{change}")).unwrap_err().to_string();
        assert!(error.contains(message), "{change}: {error}");
    }
}
