//! Mods of the first release, over built-in rules that have grown since.

use serde_json::{Value, json};

use super::tree::{Tree, difference, find, overlay};
use super::*;
use crate::engine::dialogue::Dialogue;
use crate::games::duel::Career;
use crate::games::haunt::Story;
use crate::games::ranch::Campaign;

const ALL_RULES: &str = include_str!("../../tests/fixtures/release-1/all-rules.toml");
const FULL_TABLES: &str = include_str!("../../tests/fixtures/release-1/full-tables.toml");
const NO_BURN: &str = include_str!("../../tests/fixtures/release-1/no-burn.toml");
const MODDED_SAVE: &str = include_str!("../../tests/fixtures/release-1/modded-save.json");

/// `hook` and `chill` are ids of full-tables.toml too.
const GROWTH: &str = r#"
[duel]
player.attack_max = 7
attacks.hook = { name = "Ours", damage = 1, stuns = true, uses = 2, player_level = 5, monster_level = 5 }
attacks.feint = { name = "Feint", damage = 2, uses = 2, player_level = 6, monster_level = 6 }
[haunt]
tools.lamp = { name = "Lamp", chance = 0.5, damage = 9, works = ["Yes."], fails = ["No."] }
stances.fading.tools.lamp = { chance = 0.9, damage = 9 }
rooms.crypt = { name = "Crypt", text = "Cold." }
[ranch.conditions]
chill = { name = "ours", dealt = 0.5 }
soak = { name = "soak", taken = 1.2 }
daze = { name = "daze", dealt = 0.9 }
[ranch.moves]
frost = { name = "Frost", kind = "magical", mp = 5, effects = [{ does = "inflict", condition = "chill", turns = 2 }] }
drench = { name = "Drench", kind = "magical", mp = 5, effects = [{ does = "inflict", condition = "soak", turns = 2 }] }
ember = { name = "Ember", kind = "magical", mp = 5, effects = [{ does = "inflict", condition = "burn", turns = 2 }] }
thump = { name = "Thump", kind = "physical", mp = 5, effects = [{ does = "damage", power = 1.5 }] }
clod_toss.effects = [{ does = "inflict", condition = "chill", turns = 1 }]
coal_kick.effects = [{ does = "inflict", condition = "burn", turns = 1 }]
[ranch.regions.fen.rares]
newt = { element = "fire", level = 3, knows = "ember", habit = "HABIT" }
"#;

fn first<S: GameRules>() -> Value {
    release::frozen(release::FIRST, S::NAME).unwrap().into()
}

fn grown<S: GameRules>() -> Value {
    let ranch = first::<RanchRules>();
    let habit = ranch["habits"].as_object().unwrap().keys().next().unwrap();
    let mut today = first::<S>();
    overlay(&mut today, &file(&GROWTH.replace("HABIT", habit)).tree[S::NAME]);
    today
}

fn file(text: &str) -> Layer {
    Layer::file("mod.toml", text.as_bytes())
}

fn over<S: GameRules>(today: &Value, layers: &[Layer]) -> Result<Ruleset<S>, String> {
    let mut problems = Problems::new(layers);
    let ruleset = Ruleset::<S>::over(today, layers, None, &mut problems);
    problems.or(ruleset).map_err(|error| error.to_string())
}

/// The rules under a mod, which come back the same from a save, a recording and `rules show`.
fn fitted<S: GameRules>(layers: &[Layer]) -> Ruleset<S> {
    let ruleset = over::<S>(&grown::<S>(), layers).unwrap();
    let saved = serde_json::from_value(json!(ruleset.modded().unwrap())).unwrap();
    let reloaded = Ruleset::<S>::with_mod_over(&grown::<S>(), &saved).unwrap();
    assert_eq!(json!(reloaded.to_tree()).to_string(), json!(ruleset.to_tree()).to_string());
    assert_eq!(reloaded.left_out(), ruleset.left_out());
    let recorded = Ruleset::<S>::from_whole(&ruleset.to_tree()).unwrap();
    assert!(same_values(&recorded.to_tree(), &ruleset.to_tree()));
    // As a release that is not frozen, however many are by now.
    let shown = Mod { changes: ruleset.to_tree(), release: Some(u32::MAX), ..Mod::default() };
    assert!(Ruleset::<S>::with_mod_over(&grown::<S>(), &shown).unwrap().is_same_as(&ruleset));
    ruleset
}

/// Equality that overlooks the marks of what was removed.
fn same_values(a: &Tree, b: &Tree) -> bool {
    a.keys().chain(b.keys()).all(|key| match (a.get(key), b.get(key)) {
        (Some(Value::Object(a)), Some(Value::Object(b))) => same_values(a, b),
        (a, b) => a.filter(|a| **a != false) == b.filter(|b| **b != false),
    })
}

fn ids<T>(table: &crate::engine::section::Table<T>) -> Vec<&str> {
    table.keys().map(|id| id.as_str()).collect()
}

#[test]
fn the_frozen_rules_are_those_that_the_first_release_showed() {
    for section in ["duel", "haunt", "ranch"] {
        let frozen = release::frozen(release::FIRST, section).unwrap();
        assert_eq!(Value::Object(frozen), file(ALL_RULES).tree[section]);
    }
}

#[test]
fn full_tables_stay_as_they_were_and_the_rest_still_grows() {
    let layers = [file(FULL_TABLES)];
    let duel = fitted::<DuelRules>(&layers);
    assert_eq!(duel.left_out(), ["duel.attacks.hook", "duel.attacks.feint"]);
    assert_eq!(ids(&duel.get().attacks)[5..], ["jab", "hook", "cross"]);
    assert!(!duel.get().attacks["hook"].stuns, "nothing of ours is merged into the mod's");
    assert_eq!(duel.get().player.attack_max, 7);

    let haunt = fitted::<HauntRules>(&layers);
    assert_eq!(haunt.left_out(), ["haunt.tools.lamp", "haunt.stances.fading.tools.lamp"]);
    assert!(haunt.get().rooms.contains_key("crypt"));

    let ranch = fitted::<RanchRules>(&layers);
    let left_out = [
        "conditions.chill",
        "conditions.soak",
        "conditions.daze",
        "moves.clod_toss.effects",
        "moves.frost",
        "moves.drench",
    ];
    assert_eq!(ranch.left_out(), left_out.map(|key| format!("ranch.{key}")));
    assert!(["ember", "thump"].iter().all(|id| ranch.get().moves.contains_key(*id)));
}

#[test]
fn a_table_with_some_room_takes_as_much_as_fits() {
    let five = FULL_TABLES.replace("chill = ", "# ");
    let ranch = fitted::<RanchRules>(&[file(&five)]);
    assert_eq!(
        ranch.left_out(),
        ["ranch.conditions.soak", "ranch.conditions.daze", "ranch.moves.drench"]
    );
    let wants_daze =
        "[ranch.moves.brace]\neffects = [{ does = 'gain', condition = 'daze', turns = 1 }]";
    assert!(
        fitted::<RanchRules>(&[file(&five), file(wants_daze)])
            .get()
            .conditions
            .contains_key("daze")
    );
}

#[test]
fn what_needs_a_removed_entry_goes_with_it() {
    let ranch = fitted::<RanchRules>(&[file(NO_BURN)]);
    let left_out = ["moves.coal_kick.effects", "moves.ember", "regions.fen.rares.newt"];
    assert_eq!(ranch.left_out(), left_out.map(|key| format!("ranch.{key}")));
    assert!(!json!(ranch.to_tree())["moves"].to_string().contains("\"burn\""));
}

#[test]
fn an_id_that_the_mod_had_first_is_the_mods_even_with_room_to_spare() {
    let settings = ["ranch.conditions.chill.name=mine", "ranch.conditions.chill.hurts=0.1"];
    for layers in [
        vec![file(&settings.join("\n").replace("mine", "'mine'"))],
        settings.map(Layer::setting).into(),
    ] {
        let ranch = fitted::<RanchRules>(&layers);
        assert_eq!(
            ranch.to_tree()["conditions"]["chill"],
            json!({ "name": "mine", "hurts": 0.1, "dealt": false })
        );
        let left_out = ["conditions.chill", "moves.clod_toss.effects", "moves.frost"];
        assert_eq!(ranch.left_out(), left_out.map(|key| format!("ranch.{key}")));
    }
}

#[test]
fn whole_rules_of_the_first_release_keep_every_value() {
    let layers = [file(ALL_RULES)];
    let (duel, ranch) = (fitted::<DuelRules>(&layers), fitted::<RanchRules>(&layers));
    assert_eq!((duel.get().player.attack_max, duel.get().attacks.len()), (5, 7));
    assert!(tree::same(
        &ranch.to_tree()["moves"]["clod_toss"],
        &first::<RanchRules>()["moves"]["clod_toss"]
    ));
    assert!(duel.left_out().is_empty() && ranch.left_out().is_empty());
}

#[test]
fn a_retuning_that_clashes_with_the_mod_is_undone_alone() {
    let mut today = grown::<DuelRules>();
    today["player"]["attack_min"] = json!(4);
    let duel = over::<DuelRules>(&today, &[Layer::setting("duel.player.attack_max=3")]).unwrap();
    assert_eq!(duel.left_out(), ["duel.player.attack_min"]);

    // No problem names the level cap that makes this warden too strong.
    let mut today = grown::<RanchRules>();
    today["growth"]["highest_generation"] = json!(9);
    let team = "ranch.regions.fen.warden.team=[{ element = 'fire', ratio = 0, level = 100 }]";
    let ranch = over::<RanchRules>(&today, &[Layer::setting(team)]).unwrap();
    assert_eq!(ranch.left_out(), ["ranch.growth.highest_generation"]);
}

#[test]
fn a_table_that_the_mod_replaces_gains_nothing() {
    let rooms = first::<HauntRules>()["rooms"].take();
    let rooms = rooms.as_object().unwrap().keys();
    let text: String =
        rooms.map(|id| format!("{id} = false\nmy_{id} = {{ name = 'A', text = 'B' }}\n")).collect();
    let haunt = fitted::<HauntRules>(&[file(&format!("[haunt.rooms]\n{text}"))]);
    assert_eq!(haunt.left_out(), ["haunt.rooms.crypt"]);
}

#[test]
fn a_newer_entry_can_be_changed_or_removed() {
    for (setting, key, value) in [
        ("ranch.moves.frost.mp=9", "moves.frost.name", json!("Frost")),
        ("ranch.conditions.chill.name=nippy", "conditions.chill.dealt", json!(0.5)),
        ("ranch.moves.thump=false", "moves.thump", json!(false)),
    ] {
        let ranch = fitted::<RanchRules>(&[Layer::setting(setting)]);
        assert_eq!((find(&ranch.to_tree(), key), ranch.left_out()), (Some(&value), &[][..]));
    }
    let ranch =
        fitted::<RanchRules>(&[file(FULL_TABLES), Layer::setting("ranch.moves.thump.mp=9")]);
    assert_eq!(
        (ranch.get().moves["thump"].mp, ranch.get().conditions["chill"].name.as_str()),
        (9, "chill")
    );
    assert!(!ranch.get().moves.contains_key("frost"));
}

#[test]
fn a_mod_for_the_latest_release_is_taken_at_its_word() {
    let whole = "duel.attacks.hook = { name = 'Mine', damage = 2, uses = 1, player_level = 1, monster_level = 1 }";
    // As a release that is not frozen, however many are by now.
    let latest = |text: &str, section: &str| {
        let changes = file(text).tree[section].as_object().unwrap().clone();
        Mod { changes, release: Some(u32::MAX), ..Mod::default() }
    };
    let duel =
        Ruleset::<DuelRules>::with_mod_over(&grown::<DuelRules>(), &latest(whole, "duel")).unwrap();
    assert!(duel.get().attacks["hook"].stuns && duel.left_out().is_empty());
    let no_burn = latest(NO_BURN, "ranch");
    let error = Ruleset::<RanchRules>::with_mod_over(&grown::<RanchRules>(), &no_burn).unwrap_err();
    assert!(error.to_string().contains("ember.effects.0.condition names \"burn\""), "{error}");
}

#[test]
fn a_mods_own_mistakes_are_errors_and_the_only_ones() {
    let ninth = "[duel.attacks.ninth]\nname = 'N'\ndamage = 1\nplayer_level = 1\nmonster_level = 1";
    for (mistake, cause) in
        [("[duel.player]\nhelth = 3", "did you mean \"health\""), (ninth, "at most 8 attacks")]
    {
        let layers = [file(&format!("{FULL_TABLES}\n{mistake}"))];
        let error = over::<DuelRules>(&grown::<DuelRules>(), &layers).unwrap_err();
        assert!(error.contains("have 1 problem") && error.contains(cause), "{error}");
    }
    let layers = [Layer::setting("ranch.conditions.burn=false")];
    let error = over::<RanchRules>(&grown::<RanchRules>(), &layers).unwrap_err();
    assert!(error.contains("hearth_spit") && !error.contains("ember"), "{error}");
}

fn opens_unharmed<D: Dialogue>() {
    let save: Value = serde_json::from_str(MODDED_SAVE).unwrap();
    let saved = &save["games"][D::Rules::NAME];
    let stored: Mod = serde_json::from_value(saved["mod"].clone()).unwrap();
    let ruleset = Ruleset::<D::Rules>::with_mod_over(&grown::<D::Rules>(), &stored).unwrap();
    assert!(
        ruleset.is_same_as(&fitted::<D::Rules>(&[file(FULL_TABLES)]))
            && !ruleset.left_out().is_empty()
    );
    let mut game = D::deserialize(&saved["state"]).unwrap();
    game.refit(ruleset.get());
    game.check(ruleset.get()).unwrap();
    for field in ["level", "experience", "herd", "trip", "bag", "name"] {
        assert_eq!(json!(game)[field], saved["state"][field], "{field}");
    }
}

#[test]
fn the_modded_save_opens_with_its_mod() {
    opens_unharmed::<Career>();
    opens_unharmed::<Story>();
    opens_unharmed::<Campaign>();
}

#[test]
fn a_recordings_rules_gain_nothing() {
    let mut whole = release::frozen(release::FIRST, "duel").unwrap();
    whole["attacks"].as_object_mut().unwrap().shift_remove("block");
    let duel = Ruleset::<DuelRules>::from_whole(&whole).unwrap();
    assert_eq!(ids(&duel.get().attacks), ["normal", "special", "magic", "stun"]);
}

fn only_leaves_out(changes: &Tree) -> bool {
    changes.values().all(|it| it.as_object().map_or(*it == false, only_leaves_out))
}

#[test]
fn a_mod_that_shapes_the_second_releases_mountain_keeps_that_releases_ranch() {
    let second = release::frozen(2, RanchRules::NAME).unwrap();
    // Its value is the second release's own, so a save's list of changes has no trace of it.
    let unchanged =
        format!("ranch.climb.lanes = {}\nranch.climb.purse = 9", second["climb"]["lanes"]);
    for text in [LEADS, &unchanged] {
        let mut then = Value::from(second.clone());
        overlay(&mut then, &file(text).tree[RanchRules::NAME]);
        for line in ["release = 2\n", "release = 1\n", ""] {
            let ranch = todays_ranch(&[file(&format!("{line}{text}"))]);
            let changes = difference(then.as_object().unwrap(), &ranch);
            assert!(only_leaves_out(&changes), "{line}{text}: {changes:?}");
        }
    }
}

#[test]
fn a_mountain_that_is_shaped_today_has_todays_ranch() {
    let setting = || Layer::setting(&LEADS.replace(' ', ""));
    let knowing = |more: &str| vec![file(&format!("{LEADS}\n{more}"))];
    let mods = [
        vec![file(&format!("release = 3\n{LEADS}"))],
        vec![file("release = 2\nranch.climb.purse = 9")],
        vec![setting()],
        vec![file("ranch.climb.purse = 9"), setting()],
        vec![file("release = 2\nranch.climb.purse = 9"), setting()],
        knowing("ranch.climb.stretches.peak.dawdling = 2"),
    ];
    for (place, layers) in mods.iter().enumerate() {
        assert_eq!(find(&todays_ranch(layers), "climb.layout"), Some(&json!("forks")), "{place}");
    }
}

#[test]
fn a_mountain_that_a_save_of_the_second_release_shaped_keeps_that_releases_ranch() {
    let changes = file(LEADS).tree[RanchRules::NAME].clone();
    let adopted = ["", ".stretches", ".stretches.peak"].map(|key| format!("climb{key}"));
    let saved = json!({ "sources": ["--set"], "changes": changes, "adopted": adopted });
    let ruleset = Ruleset::<RanchRules>::with_mod(&serde_json::from_value(saved).unwrap()).unwrap();
    assert_eq!(ruleset.to_tree(), todays_ranch(&[file(&format!("release = 2\n{LEADS}"))]));
}

const LEADS: &str = "ranch.climb.stretches.peak.warden.leads = [18, 19, 20]";

/// The ranch's rules under a mod, which come back the same from a save.
fn todays_ranch(layers: &[Layer]) -> Tree {
    let ruleset = load(layers).unwrap().ranch;
    let saved = serde_json::from_value(json!(ruleset.modded().unwrap())).unwrap();
    assert!(Ruleset::<RanchRules>::with_mod(&saved).unwrap().is_same_as(&ruleset));
    ruleset.to_tree()
}
