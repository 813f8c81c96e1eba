//! Playing puzzles. Nothing here depends on which ones the pack holds.

use grimling::Rules;
use grimling::internal::Event;
use grimling::internal::ranch::PuzzleFlags;
use grimling::internal::session::{Launch, Profile, Session, replay};
use serde_json::{Value, json};

use crate::support::{Home, Ran, open, run};

const SAVE: &str = "profiles/default.json";

/// Two puzzles in which any blow fells anybody: Strike wins, Brace loses, and Haymaker may miss.
pub fn home_with_a_file() -> Home {
    let home = Home::new();
    home.write("p.txt", PuzzleFlags::sample(Rules::built_in().ranch()).file.unwrap());
    home
}

fn from_file(input: &str) -> Ran {
    home_with_a_file().run("puzzle --file p.txt --json", input)
}

fn last_prompt(ran: &Ran) -> Value {
    ran.of_type("prompt").pop().unwrap_or_else(|| panic!("{}", ran.err))
}

fn kinds(ran: &Ran, wanted: &[&str]) -> Vec<String> {
    let all = ran.objects().into_iter().map(|object| object["type"].as_str().unwrap().to_owned());
    all.filter(|kind| wanted.contains(&kind.as_str())).collect()
}

fn session(flags: PuzzleFlags, profile: &Profile) -> Session {
    open(&Launch::puzzle(flags), 1, profile.clone(), &Rules::built_in()).0
}

fn numbered(number: u64) -> PuzzleFlags {
    PuzzleFlags { number: Some(number), ..Default::default() }
}

fn hint(session: &mut Session) -> Value {
    json!(session.answer(b"hint").events[0])
}

/// Follows the hints until the puzzle is solved, and gives the answers and all that was told.
fn follow_hints(session: &mut Session) -> (Vec<String>, Vec<Event>) {
    let (mut answers, mut events): (Vec<String>, Vec<Event>) = Default::default();
    while session.prompt().id != "again" {
        assert!(answers.len() < 200, "{answers:?}");
        answers.push(hint(session)["best"].as_str().unwrap().into());
        events.extend(session.answer(answers.last().unwrap().as_bytes()).events);
    }
    (answers, events)
}

fn solution(flags: PuzzleFlags) -> String {
    follow_hints(&mut session(flags, &Profile::default())).0.join("\n") + "\n"
}

fn pack_size() -> u64 {
    run("puzzle --json", "").of_type("puzzle")[0]["of"].as_u64().unwrap()
}

/// How many are clean, helped and seen.
fn marks(state: &Value) -> [u64; 3] {
    let groups = state["progress"].as_array().unwrap();
    ["clean", "helped", "seen"].map(|mark| groups.iter().map(|it| it[mark].as_u64().unwrap()).sum())
}

#[test]
fn a_number_outside_the_pack_a_bad_date_or_a_bad_file_is_refused_with_its_cause() {
    let (home, size) = (home_with_a_file(), pack_size());
    home.write("bad.txt", "grimling puzzles 1\nx 9 timing 2 grim1\n");
    for (args, cause) in [
        ("0".to_owned(), format!("there is no puzzle 0; the puzzles are 1 to {size}")),
        (format!("{}", size + 1), format!("the puzzles are 1 to {size}")),
        ("-3".into(), "there is no such puzzle".into()),
        ("9".repeat(30), "there is no such puzzle".into()),
        ("--day 2027-02-29".into(), "February 2027 has no day 29".into()),
        ("1 --daily".into(), "cannot be used with".into()),
        ("3 --file p.txt".into(), "the puzzles are 1 to 2".into()),
        ("--file bad.txt".into(), "line 2: the grade".into()),
    ] {
        home.run(&format!("puzzle {args}"), "").assert_fails(2, &cause);
    }
    assert!(!home.path().join(SAVE).exists());
}

#[test]
fn hints_solve_puzzles_from_all_through_the_pack_and_count_as_help() {
    let size = pack_size();
    for number in (1..=size).step_by(size.div_ceil(12) as usize) {
        let mut session = session(numbered(number), &Profile::default());
        let (_, events) = follow_hints(&mut session);
        assert!(events.iter().all(|event| event.kind() != "mistake"), "puzzle {number}");
        let (state, result) =
            (json!(session.view()), events.iter().find(|it| it.kind() == "result"));
        assert!(
            json!(result)["turns"].as_u64() <= state["puzzle"]["turns"].as_u64(),
            "puzzle {number}"
        );
        assert_eq!(marks(&state), [0, 1, 0], "puzzle {number}");
    }
}

#[test]
fn a_puzzle_of_each_goal_says_so_and_is_solved_by_meeting_it() {
    let goal = |session: &Session| json!(session.view())["puzzle"]["goal"].to_string();
    for words in ["a sure way to last", "a win with no faint", "a certain catch"] {
        let all = (1..=pack_size()).rev().map(|it| session(numbered(it), &Profile::default()));
        let mut session = all.into_iter().find(|it| goal(it).contains(words)).unwrap();
        let (_, events) = follow_hints(&mut session);
        let count = |kind: &str| events.iter().filter(|it| it.kind() == kind).count();
        assert_eq!([count("mistake"), count("solved")], [0, 1], "{words}");
    }
}

#[test]
fn every_first_move_but_the_best_is_called_a_mistake_at_once() {
    let size = pack_size();
    for number in (1..=size).rev().step_by(size.div_ceil(8) as usize) {
        let odds = hint(&mut session(numbered(number), &Profile::default()))["odds"].take();
        let wrong = odds
            .as_object()
            .unwrap()
            .iter()
            .filter(|(id, odds)| odds[0] != 1.0 && !["switch", "item"].contains(&id.as_str()));
        let told = wrong.map(|(id, _)| {
            let mut session = session(numbered(number), &Profile::default());
            let events = session.answer(id.as_bytes()).events;
            assert_eq!(events.last().unwrap().kind(), "mistake", "puzzle {number}, {id}");
            assert_eq!(hint(&mut session)["best"], "undo");
        });
        assert!(told.count() > 0, "puzzle {number}");
    }
}

#[test]
fn a_slip_can_be_looked_into_and_taken_back() {
    let ran = from_file("strike\nbrace\nwhy\nundo\nstrike\n");
    let told = kinds(&ran, &["kept", "result", "mistake", "punishment", "taken_back", "solved"]);
    assert_eq!(told, ["kept", "result", "mistake", "punishment", "taken_back", "result", "solved"]);
    let punishment = ran.of_type("punishment")[0]["text"].take();
    assert!(
        punishment.as_str().unwrap().contains("'s Brace")
            && punishment.as_str().unwrap().contains("faints")
    );
    let prompts = ran.of_type("prompt");
    assert_eq!(prompts[4], prompts[1]);
    assert_eq!(marks(&last_prompt(&ran)["state"]), [0, 1, 0]);
}

#[test]
fn a_win_by_luck_is_no_solve_and_its_punishment_has_the_bad_roll() {
    let ran = from_file(&format!("strike\n{}haymaker\nwhy\n", "haymaker\nundo\n".repeat(8)));
    assert!(ran.of_type("result").iter().any(|result| result["outcome"] == "won"));
    assert_eq!((ran.of_type("mistake").len(), ran.of_type("solved").len()), (9, 0));
    assert!(ran.of_type("punishment")[0]["text"].as_str().unwrap().contains("Haymaker misses"));
}

#[test]
fn any_move_that_keeps_the_win_is_right() {
    for line in ["strike\nspark\n", "spark\nstrike\n"] {
        assert_eq!(from_file(line).of_type("solved")[0]["mark"], "clean");
    }
}

#[test]
fn nudges_say_more_each_time_and_the_answer_is_told_apart_from_a_solve() {
    let ran = from_file("nudge\nnudge\nnudge\nstrike\nstrike\nyes\nanswer\nstrike\nstrike\n");
    let nudges = ran.of_type("nudge");
    let names_a_move = |told: &Value| {
        ["Strike", "Spark"].iter().any(|it| told["text"].as_str().unwrap().contains(it))
    };
    assert_eq!(Vec::from_iter(nudges.iter().map(names_a_move)), [false, false, true]);
    assert!(names_a_move(&ran.of_type("solution")[0]));
    assert_eq!(marks(&last_prompt(&ran)["state"]), [0, 1, 1]);
}

#[test]
fn the_idea_is_hidden_until_the_solve_and_the_lines_to_paste_spoil_nothing() {
    let ran = from_file("status\nstrike\nstrike\n");
    let (before, _) = ran.out.split_once("\"solved\",").unwrap();
    assert!(!before.contains("timing"));
    let state = last_prompt(&ran)["state"].take();
    let share = state["solved"]["share"].as_str().unwrap();
    assert_eq!(state["puzzle"]["idea"], "timing");
    assert!(
        share.contains("Solved cleanly") && !share.contains("timing") && !share.contains("Strike")
    );
}

#[test]
fn status_gives_the_damage_that_the_foe_on_the_bench_will_really_deal() {
    let ran = from_file("status\nstrike\n");
    let [first, second] = [0, 2].map(|at| ran.of_type("prompt")[at]["state"].take());
    let listed = &first["dossier"]["foes"][1]["attacks"][0]["damage"][0];
    assert_eq!(*listed, second["fight"]["foe_next"]["damage"]);
    let status = ran.of_type("status")[0]["text"].take();
    let mut strikes =
        status.as_str().unwrap().lines().filter(|it| it.contains("Strike, Spark: to"));
    assert!(strikes.next_back().unwrap().ends_with(&format!(" {listed}.")), "{status}");
}

#[test]
fn it_opens_straight_into_a_puzzle_and_keeps_its_progress() {
    let home = Home::new();
    let opened = |args: &str, input: &str| {
        let ran = home.run(&format!("puzzle --json {args}"), input);
        assert_eq!(ran.of_type("prompt")[0]["id"], "fight");
        (ran.of_type("puzzle")[0]["number"].as_u64().unwrap(), last_prompt(&ran)["state"].take())
    };
    assert_eq!(opened("", &(solution(numbered(1)) + "no\n")).0, 1);
    assert_eq!(opened("", "").0, 2);
    let third = solution(numbered(3));
    let (_, half_done) = opened("3", &format!("nudge\n{}\n", third.lines().next().unwrap()));
    assert_eq!(opened("", ""), (3, half_done.clone()));
    assert_eq!(opened("3", ""), (3, half_done));
    // Going away and back does not wipe out the nudge.
    opened("--daily", "");
    assert_eq!(marks(&opened("3", &third).1), [1, 1, 0]);
    let title = last_prompt(&home.run("--json", ""));
    let card = title["state"]["games"].as_array().unwrap().iter().find(|it| it["id"] == "puzzle");
    assert_eq!(card.unwrap()["records"], json!({ "solved": 2, "solved_cleanly": 1 }));
}

#[test]
fn retuning_drops_no_progress() {
    let home = Home::new();
    home.run("puzzle", solution(numbered(1)) + "number\n3\n");
    let mut save: Value = serde_json::from_str(&home.read(SAVE)).unwrap();
    save["games"]["puzzle"]["edition"] = json!("an earlier one");
    home.write(SAVE, save.to_string());
    let state = last_prompt(&home.run("puzzle --json", ""))["state"].take();
    assert_eq!((&state["puzzle"]["number"], marks(&state)), (&json!(2), [1, 0, 0]));
}

#[test]
fn mods_touch_a_file_and_never_the_pack() {
    let (home, cheap) = (
        home_with_a_file(),
        "--json --no-save --set ranch.moves.haymaker.mp=1 --set ranch.elements.dominates_primary=0.9",
    );
    let plain = last_prompt(&home.run("puzzle --json --no-save", ""));
    assert_eq!(last_prompt(&home.run(&format!("puzzle {cheap}"), "")), plain);
    assert_eq!(last_prompt(&home.run(cheap, "puzzle\n")), plain);
    home.run(&format!("{cheap} --record r.jsonl"), "puzzle\n");
    let header: Value = serde_json::from_str(&home.read("r.jsonl")).unwrap();
    assert_ne!(header["rules"]["moves"]["haymaker"]["mp"], 1);
    assert_eq!(
        last_prompt(&home.run(&format!("puzzle --file p.txt {cheap}"), ""))["options"][2]["mp"],
        1
    );
}

#[test]
fn the_daily_is_the_same_for_everyone_and_only_its_own_day_counts_for_the_streak() {
    let [ours, theirs] = [1, 2].map(|seed| {
        last_prompt(&run(&format!("puzzle --day 2027-03-14 --json --seed {seed}"), ""))
    });
    assert!(ours == theirs && ours["state"]["puzzle"]["lesson"].is_null());
    let mut profile = Profile::default();
    let days = [
        ("2027-03-14", "2027-03-14"),
        ("2027-03-13", "2027-03-15"),
        ("2027-03-15", "2027-03-15"),
        ("2027-03-17", "2027-03-17"),
    ];
    let streaks = days.map(|(day, today)| {
        let mut session = session(Default::default(), &profile);
        session.set_today(today.parse().ok());
        let daily = PuzzleFlags { day: day.parse().ok(), ..Default::default() };
        session.launch(Launch::puzzle(daily)).unwrap();
        follow_hints(&mut session);
        profile = session.profile().clone();
        json!(session.view())["streak"].as_u64().unwrap()
    });
    assert_eq!(streaks, [1, 1, 2, 1]);
}

#[test]
fn hint_has_a_best_at_every_menu_and_the_title_menu_knows_the_date() {
    let menus = ["puzzles", "grade", "back", "mistakes", "back", "daily", "puzzles", "number"];
    let ran =
        run("--json", format!("puzzle\n{}", menus.map(|it| format!("{it}\nhint\n")).concat()));
    assert_eq!((ran.of_type("hint").len(), ran.of_type("error").len()), (menus.len(), 0));
    for told in ran.objects().windows(2).filter(|pair| pair[0]["type"] == "hint") {
        let (best, options) = (&told[0]["best"], told[1]["options"].as_array().unwrap());
        assert!(
            options.iter().any(|it| it["id"] == *best) || told[1]["input"] == "number",
            "{best}"
        );
    }
}

#[test]
fn a_replay_goes_by_what_was_found_then_and_not_by_todays_search_or_pack() {
    let home = home_with_a_file();
    home.run("puzzle --file p.txt --record r.jsonl", "strike\nstrike\nyes\n");
    let mut lines: Vec<Value> =
        home.read("r.jsonl").lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let replays = |lines: &[Value]| {
        replay(String::from_iter(lines.iter().map(|it| format!("{it}\n"))).as_bytes(), &mut |_| {})
    };
    // As a weaker search and a larger pack would have had it.
    lines[1]["then"]["events"].as_array_mut().unwrap().last_mut().unwrap()["proved"] = json!(false);
    lines[3]["then"]["events"][0]["of"] = json!(500);
    assert!(replays(&lines).is_err());
    lines[1]["then"]["findings"] = json!(["unknown"]);
    lines[3]["then"]["findings"][0]["of"] = json!(500);
    assert_eq!(replays(&lines).unwrap().steps, 3);
    lines[3]["then"]["findings"][0]["origin"]["pack"] = json!("x 1 timing 2 grim1nonsense");
    assert!(replays(&lines).is_err());
}

/// Takes the first option at every prompt, until a fight is lost.
fn lose_a_fight(launch: &Launch, seed: u64, rules: &Rules) -> (Session, Vec<Event>) {
    let (mut session, _) = open(launch, seed, Profile::default(), rules);
    for _ in 0..2000 {
        let prompt = session.prompt();
        let first =
            prompt.options().next().map(|(_, choice)| choice.id.clone()).unwrap_or_default();
        let events = session.answer(first.as_bytes()).events;
        if events.iter().any(|event| json!(event)["outcome"] == "lost") {
            return (session, events);
        }
    }
    panic!("no fight was lost");
}

fn mistakes(profile: &Profile) -> Session {
    let reloaded = Profile::from_bytes(&profile.to_bytes()).unwrap();
    session(PuzzleFlags { mistakes: true, ..Default::default() }, &reloaded)
}

#[test]
fn a_win_let_go_at_the_ranch_or_on_the_climb_can_be_tried_again() {
    for launch in [Launch::ranch(Default::default()), Launch::climb(Default::default())] {
        // Some fights are lost before they begin.
        let found = (1..=8).find_map(|seed| {
            let (mut game, events) = lose_a_fight(&launch, seed, &Rules::built_in());
            assert!(events.iter().any(|event| event.text.contains("Your mistakes")));
            (0..20).for_each(|_| _ = game.answer(b"1"));
            let puzzles = mistakes(game.profile());
            (puzzles.prompt().choices().len() > 1).then_some((game, puzzles))
        });
        let (game, mut puzzles) = found.unwrap_or_else(|| panic!("{}", launch.game().id()));
        let listed = puzzles.prompt().choices().len();
        let (_, events) = follow_hints(&mut puzzles);
        assert_eq!(events.last().unwrap().kind(), "solved");
        // A fight is searched once, and the other game is left as it was.
        assert_eq!(mistakes(puzzles.profile()).prompt().choices().len(), listed);
        let [before, after] = [&game, &puzzles]
            .map(|it| serde_json::from_slice::<Value>(&it.profile().to_bytes()).unwrap());
        assert_eq!(before["games"][launch.game().id()], after["games"][launch.game().id()]);
    }
}

#[test]
fn a_fight_under_a_mod_is_left_out_and_nothing_says_otherwise() {
    let rules = Rules::from_toml("ranch.elements.dominates_primary = 0.21").unwrap();
    let (game, events) = lose_a_fight(&Launch::climb(Default::default()), 1, &rules);
    assert!(events.iter().all(|event| !event.text.contains("Your mistakes")));
    assert!(mistakes(game.profile()).prompt().text.contains("under a mod"));
}

#[test]
fn the_facts_give_each_attack_the_damage_that_the_menu_does() {
    let home = Home::new();
    for number in (1..=pack_size()).step_by(20).chain([261]) {
        let prompt = last_prompt(&home.run(&format!("puzzle {number} --json --no-save"), ""));
        let rows = prompt["state"]["dossier"]["team"][0]["attacks"].as_array().unwrap();
        let options = prompt["options"].as_array().unwrap().iter();
        for option in options.filter(|it| it["damage"].as_u64() > Some(0)) {
            let is_its = |row: &&Value| {
                row["name"].as_str().unwrap().split(", ").any(|it| option["label"] == it)
            };
            assert_eq!(
                rows.iter().find(is_its).unwrap()["damage"][0],
                option["damage"],
                "{number}"
            );
        }
    }
}

#[test]
fn a_puzzle_from_a_file_promises_the_turns_that_it_takes_under_the_rules_in_force() {
    let home = home_with_a_file();
    home.write("p.txt", home.read("p.txt").replace(" timing 2 ", " timing 5 "));
    let ran = home.run("puzzle --file p.txt --json --record r.jsonl", "strike\nstrike\nyes\n");
    let promised = Vec::from_iter(ran.of_type("puzzle").iter().map(|it| it["turns"].clone()));
    assert_eq!((json!(promised), &ran.of_type("result")[0]["turns"]), (json!([2, 2]), &json!(2)));
    assert_eq!(home.run("replay r.jsonl --json", "").of_type("verified").len(), 1);
}
