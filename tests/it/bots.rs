//! What the protocol has for bots that search and learn: snapshots, and `--lean`.

use grimling::internal::session::{Launch, Opening, Profile, Reply, Session, Snapshots, replay};
use grimling::{Rules, SeededDice};
use serde_json::{Value, json};

use crate::support::{Home, any_answer, games, run, seen, title_games};

/// A sitting as the program holds it with `--json --no-save --record`.
struct Bot {
    session: Session,
    snapshots: Snapshots,
    recording: String,
}

impl Bot {
    fn new(launch: &Launch, seed: u64) -> Self {
        let (rules, profile, launch) =
            (Rules::built_in(), Profile::default(), Some(launch.clone()));
        let opening = Opening { rules, profile, seed, launch, is_recorded: true, today: None };
        let (mut session, reply) = Session::open(opening.clone()).unwrap();
        session.is_unstored = true;
        Self {
            session,
            snapshots: Snapshots::new(opening),
            recording: reply.recorded.unwrap().to_line(),
        }
    }

    fn say(&mut self, line: &str) -> Value {
        let (prompt, line) = (self.session.bare_prompt(), line.as_bytes());
        let reply = self.snapshots.answer(&mut self.session, &prompt, line);
        let Reply { events, recorded, .. } = reply.unwrap_or_else(|| self.session.answer(line));
        self.recording.extend(recorded.map(|it| it.to_line()));
        json!(events)
    }

    /// All that is told and shown in so many random answers, and any more that a name takes.
    fn play(&mut self, answers: usize, seed: u64) -> Vec<Value> {
        let (mut dice, mut told) = (SeededDice::new(seed), Vec::new());
        while told.len() < answers || self.session.bare_prompt().is_name() {
            let events = self.say(&any_answer(&self.session.bare_prompt(), &mut dice));
            told.push(json!([events, seen(&self.session)]));
        }
        told
    }
}

#[test]
fn a_rewind_gives_the_same_again_and_a_reset_what_that_seed_would() {
    for (game, launch) in games() {
        let mut bot = Bot::new(&launch, 1);
        bot.play(12, 1);
        let before = seen(&bot.session);
        assert_eq!(bot.say("snapshot")[0]["id"], 1, "{game}");
        assert_eq!(seen(&bot.session), before, "{game}");
        let first = bot.play(40, 2);
        assert_eq!(bot.say("rewind 1")[0]["type"], "rewound");
        assert_eq!(seen(&bot.session), before, "{game}");
        assert!(bot.play(40, 2) == first, "{game}");

        assert_eq!(bot.say("reset 9")[0]["seed"], "9");
        assert!(bot.play(30, 3) == Bot::new(&launch, 9).play(30, 3), "{game}");
        bot.say(" Rewind  1 ");
        assert_eq!(seen(&bot.session), before, "{game}");
    }
}

#[test]
fn fresh_luck_changes_what_is_to_come_and_nothing_that_is_shown() {
    // A puzzle's answer holds whatever the dice do.
    for (game, launch) in games().filter(|(game, _)| !game.starts_with("puzzle")) {
        for answers in [1, 9] {
            let mut bot = Bot::new(&launch, 1);
            bot.play(answers, 1);
            bot.say("snapshot");
            let before = seen(&bot.session);
            let futures = ["5", "5", "6", "7", "8"].map(|seed| {
                bot.say(&format!("rewind 1 {seed}"));
                assert_eq!(seen(&bot.session), before, "{game}");
                bot.play(if game == "ranch" { 300 } else { 25 }, 2)
            });
            assert!(
                futures[0] == futures[1] && futures.iter().any(|it| *it != futures[0]),
                "{game}"
            );
        }
    }
}

#[test]
fn a_review_after_fresh_luck_is_of_the_fight_that_was_played() {
    let launch = games().find(|(game, _)| *game == "battle").unwrap().1;
    for seed in 0..4 {
        let mut bot = Bot::new(&launch, seed);
        bot.say("strike");
        bot.say("snapshot");
        bot.say("rewind 1 77");
        let turns = (2..).find(|_| {
            bot.say("strike")
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["type"] == "result" || it["type"] == "faint")
        });
        let chart = &bot.say("review")[0]["chart"];
        assert!(chart.as_array().unwrap().len() as u64 <= turns.unwrap(), "{chart}");
    }
}

#[test]
fn a_recording_follows_rewinds_and_resets() {
    for (game, launch) in games().filter(|(_, launch)| launch.game().is_saved()) {
        let mut bot = Bot::new(&launch, 1);
        let mut steps = 0;
        for word in ["snapshot", "rewind 1 4", "reset 2", "rewind 1"] {
            steps += bot.play(8, 1).len() as u64;
            bot.say(word);
        }
        steps += bot.play(8, 2).len() as u64;
        let verdict = replay(bot.recording.as_bytes(), &mut |_| {}).map(|it| json!(it.verdict()));
        assert_eq!(
            verdict.unwrap_or_else(|error| panic!("{game}: {error}"))["steps"],
            steps,
            "{game}"
        );
    }
}

#[test]
fn the_snapshot_that_has_gone_longest_unused_is_the_one_dropped() {
    let input =
        ["snapshot\n".repeat(1000), "rewind 1\nsnapshot\nrewind 1\nrewind 2\nrewind 3\n".into()];
    let ran = run("haunt --json --no-save --lean", input.concat());
    assert_eq!(Vec::from_iter(ran.of_type("rewound").iter().map(|it| it["id"].clone())), [1, 1, 3]);
    let dropped = "Cannot rewind: snapshot 2 was dropped, since only the 1000 used last are kept.";
    assert_eq!(ran.of_type("error")[0]["message"], dropped);
}

#[test]
fn a_wrong_word_is_refused_with_the_cause_and_no_profile_is_touched() {
    let home = Home::new();
    let ran = home.run(
        "climb --json --no-save",
        "rewind 1\nsnapshot\nrewind 1 x\nreset\nreset 1 2\n1\nreset 3\n",
    );
    let causes =
        ["no snapshot \"1\"", "a seed is a whole number", "or reset SEED", "or reset SEED"];
    let errors = ran.of_type("error");
    assert_eq!(errors.len(), causes.len());
    for (error, cause) in errors.iter().zip(causes) {
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    assert!(home.path().read_dir().unwrap().next().is_none());

    let saved = home.run("climb --json", "snapshot\n");
    assert!(saved.of_type("snapshot").is_empty() && saved.of_type("error").len() == 1);
    let named = run("ranch --json --no-save", "snapshot\n").of_type("prompt");
    assert_eq!(named[1]["state"]["keeper"]["name"], "snapshot");
}

#[test]
fn lean_needs_json_on_either_side_of_the_game() {
    run("climb --lean", "").assert_fails(2, "--json");
    let [together, before, after] =
        ["duel --json --lean", "--json duel --lean", "--lean duel --json"]
            .map(|start| run(&format!("{start} --no-save --seed 1"), "").objects());
    assert!(!together.is_empty() && together == before && together == after);
}

/// Checks that a lean value is the full one, less only texts, and that it has no words left.
fn assert_is_lean_form(lean: &Value, full: &Value, path: &str) {
    match (lean, full) {
        (Value::Object(lean), Value::Object(full)) => {
            assert!(lean.keys().all(|key| full.contains_key(key)), "{path}");
            for (key, value) in full {
                match lean.get(key) {
                    Some(lean) => assert_is_lean_form(lean, value, &format!("{path}.{key}")),
                    None => assert!(
                        key != "id"
                            && [value, &value[0], &value[0][0]].iter().any(|it| it.is_string()),
                        "{path}.{key}"
                    ),
                }
            }
        }
        (Value::Array(lean), Value::Array(full)) => {
            assert_eq!(lean.len(), full.len(), "{path}");
            lean.iter().zip(full).for_each(|(lean, full)| assert_is_lean_form(lean, full, path));
        }
        _ => {
            assert_eq!(lean, full, "{path}");
            // These keys hold ids elsewhere, or an answer.
            let is_kept = !path.starts_with("prompt")
                || [".default", ".goal", ".room"].iter().any(|it| path.ends_with(it));
            assert!(is_kept || !lean.as_str().is_some_and(|it| it.contains(' ')), "{path}: {lean}");
        }
    }
}

#[test]
fn lean_is_the_full_protocol_without_its_words_or_unasked_reviews() {
    for (game, launch) in games().filter(|(game, _)| title_games().any(|it| it == *game)) {
        let (mut bot, mut dice) = (Bot::new(&launch, 2), SeededDice::new(2));
        let answers = (0..if matches!(game, "ranch" | "climb") { 250 } else { 25 }).map(|_| {
            let answer = any_answer(&bot.session.bare_prompt(), &mut dice);
            bot.say(&answer);
            answer + "\n"
        });
        let answers = String::from_iter(answers);
        let [lean, mut full] = ["--lean", ""].map(|flag| {
            run(&format!("{game} --json --no-save --seed 2 {flag}"), &answers).objects()
        });
        assert_eq!(full.iter().any(|it| it["type"] == "run_review"), game == "climb");
        full.retain(|it| !["story", "note", "run_review"].contains(&it["type"].as_str().unwrap()));
        assert_eq!(lean.len(), full.len(), "{game}");
        for (lean, full) in lean.iter().zip(&full) {
            assert!(lean.get("text").is_none(), "{lean}");
            assert_is_lean_form(lean, full, full["type"].as_str().unwrap());
        }
    }
}

#[test]
fn what_a_lean_bot_asks_for_it_gets_whole() {
    let asked = |flag: &str| {
        let mut told = run(
            &format!("climb --json --no-save --seed 1 {flag}"),
            "1\nhint\nhelp\nstatus\nshare\nx\n",
        )
        .objects();
        told.retain(|it| {
            ["hint", "help", "status", "share", "error"].contains(&it["type"].as_str().unwrap())
        });
        told
    };
    assert_eq!((asked("--lean").len(), asked("--lean")), (5, asked("")));
}
