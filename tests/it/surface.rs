//! What scripts and mods rely on. A line that goes from one of these snapshots is a broken promise;
//! a new line is a new promise.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Home, all_commands, run};

fn listed(lines: BTreeSet<String>) -> String {
    Vec::from_iter(lines).join("\n")
}

#[test]
fn commands_and_flags() {
    let flags = |help: &str| {
        let lines = help
            .split("Examples:")
            .next()
            .unwrap()
            .lines()
            .map(|line| line.trim().trim_start_matches("-h, ").trim_start_matches("-V, "));
        let firsts = lines
            .filter(|line| line.starts_with("--"))
            .map(|line| line.split(' ').next().unwrap().to_owned());
        BTreeSet::from_iter(firsts)
    };
    let shared = flags(&run("--help", "").out);
    let mut lines = BTreeSet::from_iter(shared.iter().map(|flag| format!("grimling {flag}")));
    for (command, help) in all_commands() {
        lines.extend(
            flags(&help).difference(&shared).map(|flag| format!("grimling {command} {flag}")),
        );
        lines.insert(format!("grimling {command}"));
    }
    insta::assert_snapshot!(listed(lines));
}

fn rule_keys(schema: &Value, key: &str, found: &mut BTreeSet<String>) {
    let each = |keyword: &str| schema[keyword].as_object().into_iter().flatten();
    let names = schema["enum"]
        .as_array()
        .into_iter()
        .flatten()
        .chain(schema.get("const"))
        .filter_map(Value::as_str);
    found.extend(names.map(|name| format!("{key} = {name}")));
    let kind = schema["type"].as_str().or(schema["type"][0].as_str());
    found.extend(
        kind.filter(|kind| !["object", "array", "null"].contains(kind))
            .map(|kind| format!("{key}: {kind}")),
    );
    each("properties").for_each(|(name, field)| rule_keys(field, &format!("{key}.{name}"), found));
    let entries =
        each("patternProperties").map(|(_, entry)| entry).chain(schema.get("additionalProperties"));
    entries.for_each(|entry| rule_keys(entry, &format!("{key}.*"), found));
    schema.get("items").into_iter().for_each(|item| rule_keys(item, &format!("{key}[]"), found));
    let branches = ["then", "else"].into_iter().filter_map(|keyword| schema.get(keyword));
    branches.for_each(|branch| rule_keys(branch, key, found));
    let variants = ["allOf", "anyOf", "oneOf"]
        .into_iter()
        .filter_map(|keyword| schema[keyword].as_array())
        .flatten();
    variants.for_each(|variant| rule_keys(variant, key, found));
}

#[test]
fn rules() {
    let mut found = BTreeSet::new();
    for (game, schema) in run("rules schema", "").object()["properties"].as_object().unwrap() {
        rule_keys(schema, game, &mut found);
    }
    insta::assert_snapshot!(listed(found));
}

/// Objects whose keys are ids from the rules, not field names.
const KEYED_BY_ID: [&str; 17] = [
    "failings",
    "why_dropped",
    "odds",
    "worth",
    "keeps",
    "keeps.*.items",
    "run_chance",
    "options",
    "clues",
    "may_hide",
    "records",
    "games",
    "haul",
    "items_lost",
    "bag",
    "bosses",
    "stances",
];

fn fields(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Object(object) => {
            let is_keyed = KEYED_BY_ID.iter().any(|name| path.ends_with(&format!(".{name}")))
                || path.trim_end_matches(".*").ends_with(".lineups") && !path.ends_with(".*.*");
            object.iter().for_each(|(name, field)| {
                fields(field, &format!("{path}.{}", if is_keyed { "*" } else { name }), found)
            });
        }
        Value::Array(items) => {
            items.iter().for_each(|item| fields(item, &format!("{path}[]"), found))
        }
        Value::Null => {}
        Value::Bool(_) => drop(found.insert(format!("{path}: boolean"))),
        Value::Number(_) => drop(found.insert(format!("{path}: number"))),
        Value::String(_) => drop(found.insert(format!("{path}: string"))),
    }
}

fn objects(name: &str, printed: Vec<Value>, found: &mut BTreeSet<String>) {
    for mut object in printed {
        let kind = object["type"].as_str().unwrap().to_owned();
        let id = object["id"]
            .as_str()
            .filter(|_| kind == "prompt")
            .map(|id| format!(" {id}"))
            .unwrap_or_default();
        let state = object.as_object_mut().unwrap().shift_remove("state");
        fields(&state.unwrap_or_default(), &format!("{name} state"), found);
        fields(&object, &format!("{name} {kind}{id}"), found);
    }
    found.retain(|line| {
        !line.ends_with(".type: string") && !line.ends_with(".text: string")
            || line.contains(" state.")
    });
}

/// Plays the stored recordings' answers under their own rules, so that retuning changes nothing here.
#[test]
fn protocol() {
    let mut found = BTreeSet::new();
    for game in ["duel", "gauntlet", "haunt", "ranch"] {
        objects(game, crate::fixtures::play_again(game).objects(), &mut found);
    }
    objects("haunt", crate::fixtures::play_again("haunt-keepsakes").objects(), &mut found);
    let mut hinted = run("gauntlet --card 1 --json --set gauntlet.lineup=[1]", "hint\n").objects();
    hinted.retain(|object| object["type"] == "hint");
    objects("gauntlet", hinted, &mut found);
    for (args, input) in [
        ("", "wrong\nhelp\nstatus\nhint\n"),
        ("--no-save", "snapshot\nrewind 1\n"),
        ("profiles", ""),
        ("rules check", ""),
        ("rules show", ""),
        ("rules diff --set duel.player.health=40", ""),
        ("lab odds duel", ""),
        ("lab odds haunt", ""),
        ("lab odds ranch grim1f01b9dnhnap5zh5rf4p9jnnhznk667bq4qa5hwhccbxca3rh28zsf", ""),
        ("lab rank gulp --fights 2", ""),
        ("lab rank barrow.tidy --runs 2 --tier 0", ""),
        ("lab puzzles --count 1 --out puzzles.txt", ""),
        ("lab fit --games 1 --out weights.json", ""),
        ("lab sim duel --games 10", ""),
        ("lab sim gauntlet --games 1 --seed 1 --set gauntlet.lineup=[1]", ""),
        ("lab sim ranch --games 1 --seed 1", ""),
        ("lab sweep duel duel.player.health=1..2 --target 0.5", ""),
        ("lab sweep ranch ranch.growth.mp=20..20 --games 2 --seed 1 --target 1", ""),
        ("lab sim climb --games 1 --seed 1 --policy turtle", ""),
        ("lab sweep climb ranch.climb.purse=20..21 --games 1 --seed 1 --policy flail", ""),
        (
            "lab sweep gauntlet gauntlet.player.health=9..9 --games 2 --seed 1 --policy flail --random-rewards",
            "",
        ),
        ("lab spar level=7 level=7,secondary=air", ""),
        ("lab check --set ranch.elements.dominates_primary=0", ""),
    ] {
        objects("command", run(&format!("{args} --json"), input).objects(), &mut found);
    }
    insta::assert_snapshot!(listed(found));
}

#[test]
fn battle() {
    let mut found = BTreeSet::new();
    let battle = format!("battle {} --seed 1 --json", crate::battle::pinned_code(2));
    objects("battle", run(&battle, "share\nrun\n").objects(), &mut found);
    let mut coached = run(&battle, "hint\nrun\nreview\n").objects();
    coached.retain(|object| object["type"] == "hint" || object["type"] == "review");
    objects("battle", coached, &mut found);
    insta::assert_snapshot!(listed(found));
}

/// Only what a challenge adds to a battle.
#[test]
fn challenge() {
    let (home, code, mut found) = (Home::new(), crate::challenge::stored_code(), BTreeSet::new());
    home.write("profiles/default.json", crate::fixtures::fixture("save-v1.json"));
    let fought = home.run(&format!("battle {code} --seed 1 --json"), crate::challenge::flailing());
    objects("battle", fought.objects(), &mut found);
    objects(
        "lab",
        run(&format!("lab odds ranch {code} --budget 1 --json"), "").objects(),
        &mut found,
    );
    found.retain(|line| line.contains("challenge") || line.contains("terms"));
    insta::assert_snapshot!(listed(found));
}

#[test]
fn puzzle() {
    let mut found = BTreeSet::new();
    let answers = "nudge\nbrace\nwhy\nundo\nanswer\nstrike\nstrike\ngrade\nback\nnumber\n";
    let ran = crate::puzzle::home_with_a_file().run("puzzle --file p.txt --json", answers);
    objects("puzzle", ran.objects(), &mut found);
    // A fight's own fields are listed with the battle's.
    found.retain(|line| {
        !["team", "fight"].iter().any(|it| line.starts_with(&format!("puzzle state.{it}")))
    });
    insta::assert_snapshot!(listed(found));
}

/// A whole run against feeble foes, and the start of a daily one.
#[test]
fn climb() {
    let feeble = ["foot", "flank", "peak"].map(|id| {
        ["wild", "hard", "warden"].map(|bout| {
            format!("ranch.climb.stretches.{id}.{bout} = {{ leads = [-10], health = 0.1 }}\n")
        })
    });
    let (home, mut found) = (Home::new(), BTreeSet::new());
    home.write("feeble.toml", "release = 3\n".to_owned() + &feeble.concat().concat());
    let answers = crate::climb::first_answers(Default::default(), 1, &home.read("feeble.toml"));
    objects(
        "climb",
        home.run("climb --seed 1 --json --rules feeble.toml", answers).objects(),
        &mut found,
    );
    // Only a run under the built-in rules is listed among the past ones.
    let lost = crate::climb::first_answers(Default::default(), 1, "");
    objects("climb", run("climb --seed 1 --json", lost).objects(), &mut found);
    objects("climb", run("climb --day 2027-03-14 --json", "hint\n").objects(), &mut found);
    let (command, answers) = crate::climb::friends_command();
    objects(
        "climb",
        run(&format!("{command} --json"), answers + "compare\nwatch\n").objects(),
        &mut found,
    );
    // Which of the fields that it shares with the ranch come up depends on the tuning.
    found.retain(|line| {
        CLIMBS_OWN.iter().any(|start| line.starts_with(&format!("climb {start}")))
            && line.matches('.').count() <= 2
    });
    insta::assert_snapshot!(listed(found));
}

const CLIMBS_OWN: [&str; 20] = [
    "friend.",
    "state.friend",
    "state.you",
    "hint.",
    "run.",
    "run_end.",
    "stretch.",
    "floor.",
    "team_level.",
    "recruit.",
    "hatch.m",
    "sleep.",
    "state.stretch",
    "state.end",
    "state.cards[].option",
    "state.breeding",
    "state.past_runs",
    "state.coins",
    "state.scene",
    "state.tier",
];
