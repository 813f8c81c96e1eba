//! Flags, exit statuses and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::{Home, run, title_games};

#[test]
fn bad_flags_exit_2_with_the_cause() {
    for (args, cause) in [
        ("duel --frobnicate", "--frobnicate"),
        ("duel --level 0", "from 1 to 10, not 0"),
        ("duel --level 11", "from 1 to 10, not 11"),
        ("duel --level 3 --health-ups 3", "from 0 to 2"),
        ("duel --health-ups 10", "from 0 to 9"),
        ("duel --seed 18446744073709551616", "fits in 64 bits"),
        ("duel --profile ../escape", "a profile's name"),
        ("duel --profile NUL", "device"),
        ("duel --set duel.flee_chanse=1", "did you mean \"flee_chance\""),
        ("rules check --set duel.player.health=0", "from 1 to"),
    ] {
        run(args, "").assert_fails(2, cause);
    }
    run("duel --rules missing.toml", "").assert_fails(1, "cannot read missing.toml");
}

#[test]
fn options_work_before_and_after_the_subcommand_and_in_order() {
    let home = Home::new();
    home.write("a.toml", "duel.player = { health = 11, attack_max = 7 }\nduel.monster.health = 3");
    let ran = home.run("--json --set duel.player.health=12 --set duel.monster.health=4 duel --rules a.toml --set duel.monster.health=5", "");
    let state = &ran.of_type("prompt")[0]["state"];
    assert_eq!(
        [&state["player"]["health"], &state["player"]["attack_max"], &state["monster"]["health"]],
        [12, 7, 5]
    );
}

#[test]
fn json_starts_with_start_and_follows_every_answer_with_a_prompt() {
    for game in title_games() {
        let ran = run(&format!("{game} --json --seed 18446744073709551615"), b"1\n\xff\n1\r\n1\n1");
        let objects = ran.objects();
        let start = json!([
            objects[0]["type"],
            objects[0]["protocol"],
            objects[0]["game"],
            objects[0]["seed"]
        ]);
        assert_eq!(start, json!(["start", 1, game, "18446744073709551615"]));
        assert!(objects.iter().all(|object| object["text"].is_string()));
        assert_eq!(
            (ran.status, ran.of_type("prompt").len(), ran.of_type("error").len()),
            (0, 6, 1)
        );
    }
}

#[test]
fn line_mode_prints_each_events_text_and_no_escape_codes() {
    for game in title_games() {
        let [plain, json] = ["--plain", "--json"]
            .map(|mode| run(&format!("{game} --seed 4 {mode}"), "1\n".repeat(30)));
        assert!(!plain.out.contains('\x1b'));
        let mut rest = plain.out.as_str();
        for object in json.objects() {
            rest = rest
                .split_once(object["text"].as_str().unwrap())
                .unwrap_or_else(|| panic!("{object}"))
                .1;
        }
    }
}

#[test]
fn the_title_menu_leads_to_each_game_and_back() {
    for game in title_games() {
        assert_eq!(run("--json", format!("{game}\n")).of_type("start")[0]["game"], game);
    }
    let ran = run("--json --set duel.monster.health=1", "duel\n1\nplayer\nnormal\nno\n");
    let title = ran.of_type("prompt").pop().unwrap();
    assert_eq!(title["state"]["games"][0]["saved"], "level 1, 10 experience");
    assert_eq!(title["state"]["games"][0]["records"], json!({ "fights_won": 1 }));
}

#[test]
fn a_line_past_the_limit_is_refused() {
    assert_eq!(run("duel", format!("{}\r\n", "x".repeat(4096))).status, 0);
    run("duel", "x".repeat(4097)).assert_fails(2, "at most 4 KiB");
}

#[test]
fn a_closed_pipe_leaves_quietly() {
    for args in ["duel", "duel --json", "rules show", "completions bash", "man"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            Home::new().command(args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_quietly_with_130() {
    let home = Home::new();
    let mut child =
        home.command("duel --json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"1\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().contains("\"id\":\"first\""));
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn completion_offers_file_names_only_for_files() {
    let script = run("completions zsh", "").out;
    let offers =
        script.lines().filter(|line| line.contains("_files") || line.contains(":_default"));
    // A flag's conflicts come before it, in brackets.
    let offers =
        offers.map(|line| line.split_once(")--").map_or(line, |(it, _)| &line[it.len() + 1..]));
    let names =
        offers.map(|line| line.trim_start_matches(['\'', '*', ':']).split(['=', ' ']).next());
    let names: std::collections::BTreeSet<&str> = names.flatten().collect();
    assert_eq!(
        Vec::from_iter(names),
        Vec::from_iter(
            "--drawings --file --keep --out --puzzles --record --rules file files pasted position"
                .split(' ')
        )
    );
}
