//! What a modder meets: the schema, and ids that are answers already.

use serde_json::{Value, json};

use crate::support::{Home, run};

/// The path and schema of each key.
fn keys<'a>(schema: &'a Value, path: &str, found: &mut Vec<(String, &'a Value)>) {
    for (keyword, inner) in schema.as_object().into_iter().flatten() {
        match (keyword.as_str(), inner) {
            ("if", _) => {}
            ("properties", Value::Object(fields)) => {
                for (name, field) in fields {
                    found.push((format!("{path}.{name}"), field));
                    keys(field, &format!("{path}.{name}"), found);
                }
            }
            (_, Value::Array(items)) => items.iter().for_each(|item| keys(item, path, found)),
            _ => keys(inner, path, found),
        }
    }
}

fn has_tables_to_choose_from(schema: &Value) -> bool {
    let variants = ["anyOf", "oneOf"].iter().filter_map(|keyword| schema[keyword].as_array());
    let inside: Vec<&Value> = match schema {
        Value::Object(fields) => fields.values().collect(),
        Value::Array(items) => items.iter().collect(),
        _ => Vec::new(),
    };
    variants.flatten().any(|variant| variant.to_string().contains("\"object\""))
        || inside.into_iter().any(has_tables_to_choose_from)
}

#[test]
fn the_schema_describes_every_key_and_lets_a_validator_name_a_wrong_one() {
    let schema = run("rules schema", "").object();
    let mut found = Vec::new();
    keys(&schema, "", &mut found);
    let bare = found.iter().filter(|(_, key)| !key["description"].is_string());
    assert_eq!(Vec::from_iter(bare.map(|(path, _)| path)), Vec::<&String>::new());
    for path in [".$schema", ".release", ".ranch.moves.effects.power"] {
        assert!(found.iter().any(|(found, _)| found == path), "{path}");
    }
    assert!(!has_tables_to_choose_from(&schema));
}

const ATTACK: &str = "{name='A',damage=2,uses=1,player_level=1,monster_level=9}";

#[test]
fn an_id_that_another_answer_would_shadow_is_refused() {
    let tool = "{name='A',chance=1,damage=1,works=['a'],fails=['b']}";
    let species = "{name='A',element='fire',stage=2,tree='magical',description=''}";
    let words = ["quit", "help", "status", "hint", "review", "back"];
    for (table, entry, fixed) in [
        ("duel.attacks", ATTACK, None),
        ("haunt.tools", tool, None),
        ("haunt.rooms", "{name='A',text='b'}", None),
        ("ranch.moves", "{name='A',kind='magical',mp=1,effects=[{does='cure'}]}", Some("run")),
        ("ranch.species", species, Some("unseen_2")),
    ] {
        let load = |id: &str| grimling::Rules::from_toml(&format!("{table}.{id} = {entry}"));
        for id in words.into_iter().chain(fixed) {
            assert!(
                load(id).unwrap_err().to_string().contains("an answer already"),
                "{table}.{id}"
            );
        }
        assert!(load("share").is_ok(), "{table}");
    }
}

#[test]
fn a_save_or_a_recording_that_holds_such_an_id_still_opens() {
    for id in ["quit", "hint"] {
        let home = Home::new();
        let duel = "duel --json --seed 1 --level 1 --first player";
        home.run(&format!("{duel} --set duel.attacks.zzz={ATTACK} --record r.jsonl"), "");
        let save = home.read("profiles/default.json");
        home.run(
            &format!("{duel} --set duel.attacks.zzz={ATTACK} --record s.jsonl --no-save"),
            "zzz\n",
        );
        home.write("s.jsonl", home.read("s.jsonl").replace("zzz", id));
        assert_eq!(home.run("replay s.jsonl --json", "").of_type("verified")[0]["steps"], 1);
        home.write("profiles/default.json", save.replace("zzz", id));
        // A player can always leave, so that attack is chosen by its number.
        let ran = home.run(duel, format!("continue\n{}\n", id.replace("quit", "6")));
        assert_eq!(
            (ran.of_type("warning").len(), &ran.of_type("attack")[0]["attack"]),
            (0, &json!(id))
        );
    }
}
