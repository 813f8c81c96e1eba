//! `rules show` and `rules diff` under a mod.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::diff::Difference;
use super::tree::same;
use super::*;

fn set(settings: &[&str]) -> Result<Rules, RulesError> {
    load(&Vec::from_iter(settings.iter().map(|setting| Layer::setting(setting))))
}

/// The lines of the built-in rules that go, and those that come in their place.
fn edit(settings: &[&str]) -> [String; 2] {
    let (old, new) = (show(&Rules::built_in()), show(&set(settings).unwrap()));
    let [old, new] = [&old, &new].map(|text| Vec::from_iter(text.lines()));
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    [old, new].map(|lines| lines[start..lines.len() - end].join("\n"))
}

#[test]
fn one_changed_value_changes_one_line() {
    assert_eq!(edit(&["duel.player.health=40"]), ["health = 30", "health = 40"]);
    for (setting, part) in [
        ("haunt.tools.vacuum.works.1=It's \"so\"", "It's \"so\""),
        (
            "ranch.moves.coal_kick.effects.0.power=2.5",
            "effects = [{ does = \"damage\", power = 2.5 }]",
        ),
        ("ranch.regions.furlong.warden.lineups.hard_shell.team.1.ratio=1", "ratio = 1,"),
        ("ranch.events.small_tracks.choices.follow.risk.chance=0.5", "risk.chance = 0.5"),
        ("ranch.conditions.burn.stuns=true", ", stuns = true }"),
        ("ranch.conditions.venom.catch=false", ", catch = false"),
    ] {
        let [old, new] = edit(&[setting]);
        assert!(old.lines().count() == 1 && new.lines().count() == 1, "{setting}: {old}\n{new}");
        assert!(new.contains(part), "{new}");
    }
}

#[test]
fn an_added_entry_follows_its_kind_in_their_style() {
    let text = show(
        &set(&[
            "duel.attacks.jab={name='Jab',damage=1,uses=1,player_level=1,monster_level=1}",
            "ranch.habits.calm={name='calm',description='waits',pattern=['idle','basic']}",
            "ranch.improvements.tame={name='Tame',mp=0.5}",
            "haunt.tools.mop={name='Mop',chance=1,damage=1,works=['a','b'],fails=['c']}",
            r#"duel.portraits.player=" \\o\n |\n""#,
        ])
        .unwrap(),
    );
    for part in [
        "monster_level = 5\n\n[duel.attacks.jab]\nname = \"Jab\"\n",
        "monster_level = 1\n\n# The duellists",
        "]\n\n[ranch.habits.calm]\nname = \"calm\"\n",
        "] }\ntame = { name = \"Tame\", mp = 0.5 }\n",
        "chance = 1\ndamage = 1\nworks = [\n  \"a\",\n  \"b\",\n]\n",
        "player = '''\n \\o\n |\n'''\nmonster",
    ] {
        assert!(text.contains(part), "{part}");
    }
}

#[test]
fn a_removed_entry_is_false_where_it_stood_and_leaves_the_comments() {
    let [old, new] = edit(&["duel.attacks.magic=false"]);
    assert!(old.starts_with("[duel.attacks.magic]") && !old.contains("stun"), "{old}");
    assert_eq!(new, "[duel.attacks]\nmagic = false");
    let comments = |rules: &Rules| {
        Vec::from_iter(show(rules).lines().filter(|line| line.starts_with("# ")).map(String::from))
    };
    let firsts =
        ["ranch.moves.coal_kick=false", "ranch.moves.hearth_spit=false", "haunt.rooms.attic=false"];
    assert_eq!(comments(&set(&firsts).unwrap()), comments(&Rules::built_in()));
}

#[test]
fn lists_written_as_arrays_of_tables_can_be_rewritten() {
    let text = "[a]\n# Why.\n[[a.team]]\nlevel = 1\n[[a.team]]\nlevel = 2\n";
    let rewritten = |team: Value| {
        let whole = tree::Tree::from_iter([("team".to_owned(), team)]);
        show::rewritten(text, "a", whole, &Value::Null)
    };
    assert_eq!(rewritten(json!([{ "level": 1 }, { "level": 3 }])), text.replace('2', "3"));
    assert_eq!(rewritten(json!([{ "level": 4 }])), "[a]\nteam = [{ level = 4 }]\n# Why.\n");
}

#[test]
fn a_setting_reaches_into_a_list_and_is_stored_as_the_whole_list() {
    let rules = set(&["ranch.moves.hearth_spit.effects.1.turns=2"]).unwrap();
    let effects = &rules.ranch.modded().unwrap().changes["moves"]["hearth_spit"]["effects"];
    assert_eq!((&effects[0]["does"], &effects[1]["turns"]), (&json!("damage"), &json!(2)));
    for (setting, cause) in [("2.turns=2", "no such place"), ("1.turns=-1", "turns=-1\n  must be")]
    {
        let error = set(&[&format!("ranch.moves.hearth_spit.effects.{setting}")]).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_diff_names_each_key_once() {
    let rules = set(&[
        "duel.flee_streak=3.0",
        "duel.attacks.magic=false",
        "duel.attacks.special.uses=false",
        "duel.attacks.stun.stuns=false",
        r#"duel.portraits.player="o\n""#,
        "haunt.rooms.loo={name='<Loo>',text='\"Engaged\"'}",
        "ranch.growth.evolve_at=[5,16,25]",
    ]);
    let lines = Vec::from_iter(differences(&rules.unwrap()).iter().map(Difference::describe));
    assert_eq!(
        [&lines[..3], &lines[4..]].concat(),
        [
            "removed  duel.attacks.special.uses, which was 1",
            "removed  duel.attacks.magic",
            "changed  duel.attacks.stun.stuns: true -> false",
            "added    haunt.rooms.loo\n           name = \"<Loo>\"\n           text = \"\\\"Engaged\\\"\"",
            "changed  ranch.growth.evolve_at.1: 15 -> 16",
        ]
    );
    assert!(lines[3].ends_with(r#"-> "o\n""#) && !lines[3].contains('\n'));
}

#[test]
fn what_is_left_out_is_not_the_mods_change() {
    let today = json!({ "newer": { "a": 1 }, "taken": { "a": 1 }, "retuned": 2 });
    let whole = json!({ "newer": false, "taken": { "b": 1, "a": false }, "retuned": 1 });
    let written = json!({ "taken": { "b": 1 } });
    let left_out = ["s.newer", "s.taken", "s.retuned"].map(String::from);
    let comparison =
        diff::Comparison { written: written.as_object().unwrap(), left_out: &left_out };
    let found = comparison.at("s".into(), Some(&today), Some(&whole));
    assert_eq!(json!(found), json!([{ "key": "s.taken", "change": "added", "new": { "b": 1 } }]));
}

/// Every dotted key below this one, with its value.
fn keys(key: String, value: &Value, found: &mut Vec<(String, Value)>) {
    let named = value.as_object().into_iter().flatten().map(|(name, inner)| (name.clone(), inner));
    let placed = value.as_array().into_iter().flatten().enumerate();
    for (step, inner) in named.chain(placed.map(|(at, inner)| (at.to_string(), inner))) {
        keys(format!("{key}.{step}"), inner, found);
    }
    found.push((key, value.clone()));
}

fn whole(rules: &Rules) -> Value {
    json!({ "duel": rules.duel.to_tree(), "haunt": rules.haunt.to_tree(), "ranch": rules.ranch.to_tree() })
}

/// A line of a mod that changes, removes or copies something. It need not be sound.
fn any_line() -> impl Strategy<Value = String> {
    let mut found: Vec<(String, Value)> = Vec::new();
    for (game, rules) in whole(&Rules::built_in()).as_object().unwrap() {
        keys(game.clone(), rules, &mut found);
    }
    let of_kind = |is_wanted: fn(&Value) -> bool| {
        prop::sample::select(Vec::from_iter(found.iter().filter(|(_, it)| is_wanted(it)).cloned()))
    };
    let is_portrait = |value: &Value| value.as_str().is_some_and(|text| text.contains('\n'));
    let with = |key: String, value: Value| format!("{key} = {}", diff::one_line(&value));
    prop_oneof![
        (of_kind(Value::is_number), 0..8)
            .prop_map(move |((key, _), n)| with(key, json!(f64::from(n) / 2.0))),
        (of_kind(Value::is_string), r#"[a é'"\\#=\[]{1,9}"#)
            .prop_map(move |((key, _), it)| with(key, it.into())),
        (of_kind(is_portrait), r#"('''|"""|[a '"\\\n]){0,6}"#)
            .prop_map(move |((key, _), it)| with(key, it.into())),
        (of_kind(Value::is_array), 1..5_usize).prop_map(move |((key, list), length)| {
            with(key, list.as_array().unwrap().iter().rev().cycle().take(length).cloned().collect())
        }),
        of_kind(Value::is_object).prop_map(|(key, _)| format!("{key} = false")),
        (of_kind(Value::is_object), "[a-z]{2}").prop_map(move |((key, entry), id)| {
            with(format!("{}.{id}", key.rsplit_once('.').unwrap_or_default().0), entry)
        }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn shown_rules_give_the_same_rules_in_the_same_order(lines in prop::collection::vec(any_line(), 24)) {
        let mut layers: Vec<Layer> = Vec::new();
        for line in lines {
            let layer = Layer::file("mod.toml", format!("release = {}\n{line}", release::LATEST).as_bytes());
            let game = line.split('.').next().unwrap();
            let same_game = layers.iter().filter(|other| other.touches(game)).chain([&layer]);
            if load(&Vec::from_iter(same_game.cloned())).is_ok() {
                layers.push(layer);
            }
        }
        let rules = load(&layers).unwrap();
        prop_assert!(differences(&rules).len() >= 5, "too few lines were sound to prove much");
        let again = Rules::from_toml(&show(&rules)).unwrap();
        prop_assert!(same(&whole(&again), &whole(&rules)));
        // The typed rules print each table's entries in order.
        let typed = |it: &Rules| format!("{:?}", (it.duel.get(), it.haunt.get(), it.ranch()));
        prop_assert!(typed(&again) == typed(&rules));
        prop_assert!(show(&again) == show(&rules));
    }
}
