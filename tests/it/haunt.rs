//! The haunt's story, through a session and through the real program.

use std::collections::{BTreeMap, BTreeSet};

use grimling::internal::Event;
use grimling::internal::haunt::{Difficulty, HauntFlags};
use grimling::internal::session::{Launch, Profile, Session, replay};
use grimling::{Rules, SeededDice};
use serde_json::{Value, json};

use crate::fixtures::fixture;
use crate::support::{Home, any_answer, open, run};

fn launch(difficulty: Difficulty) -> Launch {
    Launch::haunt(HauntFlags { difficulty: Some(difficulty), name: Some("Wren".into()) })
}

/// What the program prints for a hunt in which every answer is the first that is allowed, except
/// that the hunter runs once.
fn transcript(difficulty: Difficulty, seed: u64) -> String {
    let (mut session, _) = open(&launch(difficulty), seed, Profile::default(), &Rules::built_in());
    let mut answers = vec![difficulty.id().to_owned(), "Wren".to_owned()];
    while session.prompt().id != "again" {
        let prompt = session.prompt();
        let runs = prompt.id == "battle" && !answers.contains(&"run".to_owned());
        answers.push(if runs {
            "run".to_owned()
        } else {
            prompt.options().next().unwrap().1.id.clone()
        });
        session.answer(answers.last().unwrap().as_bytes());
    }
    run(&format!("haunt --seed {seed}"), answers.join("\n") + "\nno\n").out
}

#[test]
fn a_winning_hunt_matches_its_transcript() {
    let printed = transcript(Difficulty::Easy, 4);
    assert!(printed.contains("Congratulations, Wren!") && printed.contains("moves in"));
    insta::assert_snapshot!(printed);
}

#[test]
fn a_losing_hunt_matches_its_transcript() {
    let printed = transcript(Difficulty::Hard, 3);
    assert!(printed.contains("The hunt is lost."));
    insta::assert_snapshot!(printed);
}

#[test]
fn what_happens_is_as_frequent_as_the_menu_said() {
    // For each event and the chance shown for it: how often it could happen, and how often it did.
    let mut counts: BTreeMap<(&str, String), (f64, f64)> = BTreeMap::new();
    let (mut session, _) =
        open(&launch(Difficulty::Hard), 1, Profile::default(), &Rules::built_in());
    let mut dice = SeededDice::new(1);
    for _ in 0..12_000 {
        let prompt = session.prompt();
        let answer =
            if prompt.id == "battle" { "continue".into() } else { any_answer(&prompt, &mut dice) };
        let events = session.answer(answer.as_bytes()).events;
        let shown =
            &prompt.choices().iter().find(|choice| choice.id == answer).unwrap().preview.fields();
        let happened = |kind: &str| {
            events
                .iter()
                .find(|event| event.kind() == kind && event.fields().contains_key("health_left"))
        };
        let mut count = |kind, chance: &str, amount: &str, field: &str| {
            let tally = counts.entry((kind, shown[chance].to_string())).or_default();
            *tally = (tally.0 + 1.0, tally.1 + f64::from(happened(kind).is_some()));
            assert!(happened(kind).is_none_or(|event| event.fields()[field] == shown[amount]));
        };
        if prompt.id == "battle" {
            count("capture", "capture_chance", "restores", "restored");
            count("strike", "strike_chance", "damage", "damage");
        } else if prompt.id == "tool" {
            count("tool", "chance", "damage", "damage");
            for (kind, amount, field) in
                [("rebound", "rebound", "damage"), ("boss_mend", "mends", "restored")]
            {
                let cost = happened(kind).map_or(json!(0), |event| event.fields()[field].clone());
                assert_eq!(
                    cost,
                    if happened("tool").is_some() { json!(0) } else { shown[amount].clone() }
                );
            }
            let is_last = |kind| happened(kind).is_some_and(|it| it.fields()["health_left"] == 0);
            if !is_last("tool") && !is_last("rebound") {
                count("boss_strike", "strike_chance", "strike_damage", "damage");
            }
        }
    }
    assert!(counts.len() >= 15, "{counts:?}");
    for ((kind, shown), (tries, times)) in counts {
        let shown: f64 = shown.parse().unwrap();
        assert!(
            (times / tries - shown).abs() <= 4.0 * (shown * (1.0 - shown) / tries).sqrt(),
            "{kind} at {shown}: {times} of {tries}"
        );
    }
}

#[test]
fn clues_are_true_ghosts_differ_and_houses_vary_with_the_same_mix() {
    let (rules, mut layouts, mut mixes) = (Rules::built_in(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..30 {
        let (mut session, _) = open(&launch(Difficulty::Easy), seed, Profile::default(), &rules);
        for room in 1..=8 {
            session.answer(room.to_string().as_bytes());
            session.answer(b"run");
        }
        let state = json!(session.view());
        let rooms = state["rooms"].as_array().unwrap();
        let met: Vec<&Value> = rooms.iter().filter(|room| !room["ghost"].is_null()).collect();
        assert!(
            met.iter()
                .all(|room| room["may_hide"][room["ghost"]["kind"].as_str().unwrap()].is_number())
        );
        assert_eq!(
            BTreeSet::from_iter(met.iter().map(|room| room["ghost"]["name"].to_string())).len(),
            met.len()
        );
        let mut clues = Vec::from_iter(rooms.iter().map(|room| room["clue"].to_string()));
        layouts.insert(format!("{clues:?}{}", rooms[0]["id"]));
        clues.sort();
        mixes.insert(clues);
    }
    assert_eq!((layouts.len(), mixes.len()), (30, 1));
}

#[test]
fn a_clear_room_is_refused_and_a_ghost_stays_where_it_was_left() {
    let sure = "haunt --json --seed 1 --difficulty easy --name W --set haunt.easy.strike_chance=0";
    let escape = |chance: &str| {
        ["drifter", "biter", "hoarder", "brute"]
            .map(|kind| format!(" --set haunt.kinds.{kind}.easy.escape={chance}"))
            .concat()
    };
    let ran = run(&format!("{sure}{}", escape("0")), "1\n1\ndungeon\n");
    let errors = ran.of_type("error");
    assert!(errors[0]["message"].as_str().unwrap().contains(" is clear. Choose "));
    assert!(
        errors[1]["message"]
            .as_str()
            .unwrap()
            .starts_with("\"dungeon\" is not one of the options.")
    );
    let ran = run(&format!("{sure}{}", escape("0.999999")), "3\nrun\n3\n");
    let ghosts = Vec::from_iter(ran.of_type("slip").iter().map(|slip| slip["ghost"].clone()));
    assert_eq!(
        (ran.of_type("ghost").len(), ran.of_type("hour").len(), &ghosts[0]),
        (1, 1, &ghosts[1])
    );
}

#[test]
fn a_name_is_only_ever_text() {
    let name = "{ghost} \"<b>\" 幽霊 %s\\n";
    let ran =
        run("haunt --json --difficulty easy", format!("a\x1b[0m\n{}\n{name}\n", "x".repeat(33)));
    assert_eq!(ran.of_type("error").len(), 2);
    assert!(ran.of_type("house")[0]["text"].as_str().unwrap().contains(name));
    for (typed, name) in [("\n", "Hunter"), ("help\n", "help")] {
        assert_eq!(
            run("haunt --json --difficulty easy", typed).of_type("prompt")[1]["state"]["name"],
            name
        );
    }
    run(&format!("haunt --name {}", "x".repeat(33)), "").assert_fails(2, "at most 32 characters");
}

#[test]
fn a_loss_in_a_room_offers_another_hunt_and_declining_leaves_nothing_to_continue() {
    let deadly = ["drifter", "biter", "hoarder", "brute"]
        .map(|kind| format!(" --set haunt.kinds.{kind}.hard={{escape=0.999999,damage=100}}"))
        .concat();
    let args =
        format!("haunt --json --difficulty hard --name W --set haunt.hard.strike_chance=1{deadly}");
    let home = Home::new();
    let ran = home.run(&args, "1\nyes\nhard\n1\nno\n");
    let asked = Vec::from_iter(ran.of_type("prompt").iter().map(|prompt| prompt["id"].clone()));
    assert_eq!(asked, ["room", "again", "difficulty", "room", "again"]);
    assert_eq!(ran.of_type("result")[1]["outcome"], "lost");
    assert_eq!(home.run("haunt --json", "").of_type("prompt")[0]["id"], "difficulty");
}

/// Plays a hunt to its end with the first option, or `preferred` where that is offered.
fn finish(session: &mut Session, preferred: &str) -> Vec<Event> {
    let mut events = Vec::new();
    while session.prompt().id != "again" {
        let prompt = session.prompt();
        let mut ids = prompt.options().map(|(_, choice)| choice.id.as_str());
        let first = ids.next().unwrap();
        let answer = ids.find(|id| *id == preferred).unwrap_or(first);
        events.extend(session.answer(answer.as_bytes()).events);
    }
    events
}

fn told(events: &[Event], kind: &str, field: &str) -> Vec<Value> {
    let of_kind = events.iter().filter(|event| event.kind() == kind);
    of_kind.map(|event| event.fields()[field].clone()).collect()
}

#[test]
fn the_boss_named_at_the_door_is_the_one_met_and_each_kind_leaves_its_keepsake_once() {
    let (rules, mut bosses, mut horns) = (Rules::built_in(), BTreeSet::new(), 0);
    for seed in 0..30 {
        let (mut session, door) = open(&launch(Difficulty::Easy), seed, Profile::default(), &rules);
        let state = json!(session.view());
        assert_eq!(told(&door.events, "rumour", "boss"), [state["final_boss"]["id"].clone()]);
        let events = finish(&mut session, "horn");
        assert!(told(&events, "boss", "boss").iter().all(|met| *met == state["final_boss"]["id"]));
        assert!(told(&events, "boss", "health").iter().all(|met| *met == state["boss_health"]));
        bosses.insert(state["final_boss"]["trick"].to_string());
        let (kinds, left) = (told(&events, "ghost", "kind"), told(&events, "keepsake", "keepsake"));
        for (at, new) in told(&events, "keepsake", "new").iter().enumerate() {
            let mut keepsakes = state["keepsakes"].as_array().unwrap().iter();
            assert_eq!(keepsakes.find(|it| it["kind"] == kinds[at]).unwrap()["id"], left[at]);
            assert_eq!(*new, !kinds[..at].contains(&kinds[at]));
        }
        let blown = told(&events, "tool", "tool").iter().filter(|tool| **tool == "horn").count();
        assert!(blown <= if left.contains(&json!("horn")) { 2 } else { 0 });
        horns += blown;
    }
    assert!(bosses.len() == 4 && horns > 0, "{bosses:?}, {horns}");
}

#[test]
fn line_mode_says_all_that_a_door_turns_on() {
    let state =
        &run("haunt --json --seed 1 --difficulty hard --name W", "").of_type("prompt")[0]["state"];
    let printed = run("haunt --seed 1 --difficulty hard --name W", "").out;
    let effects = state["keepsakes"].as_array().unwrap().iter().map(|it| &it["effect"]);
    for words in effects.chain([&state["final_boss"]["name"], &state["final_boss"]["trick"]]) {
        let words = words.as_str().unwrap();
        assert!(!words.is_empty() && printed.contains(words), "{words:?} in {printed}");
    }
    assert!(printed.contains("brute (Horn) 80%"), "{printed}");
}

#[test]
fn the_book_has_each_catch_of_earlier_visits_and_its_recording_needs_no_profile() {
    let (home, mut caught) = (Home::new(), BTreeMap::new());
    assert!(home.run("haunt --no-save", "book\n").out.contains("Your book is blank."));
    for seed in [4, 4, 5] {
        let (mut session, _) =
            open(&launch(Difficulty::Easy), seed, Profile::default(), &Rules::built_in());
        let mut answers = String::new();
        while session.prompt().id != "again" {
            let answer = session.prompt().options().next().unwrap().1.id.clone();
            session.answer(answer.as_bytes());
            answers += &(answer + "\n");
        }
        let args = format!("haunt --json --seed {seed} --difficulty easy --name Wren");
        let ran = home.run(&args, answers + "no\n");
        assert!(ran.of_type("prompt").iter().all(|prompt| prompt["id"] != "book"));
        let ghosts = ran.of_type("capture").into_iter().map(|it| ("ghost", it["ghost"].clone()));
        let boss = (ran.of_type("result")[0]["outcome"] == "won")
            .then(|| ("boss", ran.of_type("boss")[0]["boss"].clone()));
        for (sort, id) in ghosts.chain(boss) {
            *caught.entry(format!("{sort}_{}", id.as_str().unwrap())).or_insert(0) += 1;
        }
    }
    let ran = home.run("haunt --json --record book.jsonl", "book\n2\nback\n");
    let prompts = ran.of_type("prompt");
    let asked = Vec::from_iter(prompts.iter().map(|prompt| prompt["id"].clone()));
    assert_eq!(asked, ["difficulty", "book", "book", "difficulty"]);
    let pages = prompts[1]["state"]["book"]["pages"].as_array().unwrap();
    let counted =
        pages.iter().map(|it| (it["id"].as_str().unwrap().into(), it["times"].as_u64().unwrap()));
    assert_eq!(BTreeMap::<String, u64>::from_iter(counted), caught);
    assert!(caught.values().any(|times| *times > 1));
    let read = ran.of_type("page")[0]["text"].as_str().unwrap().to_owned();
    assert!(read.starts_with(pages[0]["name"].as_str().unwrap()), "{read}");
    assert_eq!(replay(home.read("book.jsonl").as_bytes(), &mut |_| ()).unwrap().steps, 3);
}

#[test]
fn a_first_release_mod_that_replaces_the_bosses_the_ghosts_or_a_kind_still_plays() {
    let old: Value = toml::from_str(&fixture("release-1/all-rules.toml")).unwrap();
    let old = &old["haunt"];
    let replaced = |table: &str| {
        let entries = old[table].as_object().unwrap().iter();
        let entries = entries
            .flat_map(|(id, it)| [(id.clone(), json!(false)), (format!("my_{id}"), it.clone())]);
        json!({ table: serde_json::Map::from_iter(entries) })
    };
    let brutes = old["ghosts"].as_object().unwrap().iter().filter(|(_, it)| it["kind"] == "brute");
    let without_brutes = json!({
        "kinds": { "brute": false },
        "ghosts": serde_json::Map::from_iter(brutes.map(|(id, _)| (id.clone(), json!(false)))),
        "clues": { "frost": { "kinds": { "brute": false } }, "clinking": { "kinds": { "brute": false } } },
    });
    for (changes, boss, keepsakes) in
        [(replaced("bosses"), "my_", 4), (replaced("ghosts"), "", 4), (without_brutes, "", 3)]
    {
        let rules =
            Rules::from_toml(&toml::to_string(&json!({ "haunt": changes })).unwrap()).unwrap();
        let (mut session, _) = open(&launch(Difficulty::Easy), 1, Profile::default(), &rules);
        let state = json!(session.view());
        assert!(state["final_boss"]["id"].as_str().unwrap().starts_with(boss));
        assert_eq!(state["keepsakes"].as_array().unwrap().len(), keepsakes);
        assert_eq!(told(&session.answer(b"hint").events, "hint", "exact"), [true]);
        assert_eq!(told(&finish(&mut session, "horn"), "boss", "boss").len(), 1);
    }
}
