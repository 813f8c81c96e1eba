//! The climb through the real program: its flags, the daily climb, and the end of a run.

use grimling::Rules;
use grimling::internal::ranch::ClimbFlags;
use grimling::internal::session::{Launch, Profile};
use serde_json::Value;

use crate::support::{Home, Ran, open, run};

/// The first wild monster is far too strong.
const DOOMED: &str = "--set ranch.climb.stretches.foot.wild.leads=[10]";
const DAILY: &str = "climb --day 2027-03-14 --json";

fn last_state(ran: &Ran) -> Value {
    ran.of_type("prompt").pop().unwrap()["state"].take()
}

/// The first option of each prompt, as far as the end of a run.
pub fn first_answers(flags: ClimbFlags, seed: u64, changes: &str) -> String {
    let rules = Rules::from_toml(changes).unwrap();
    let (mut session, _) = open(&Launch::climb(flags), seed, Profile::default(), &rules);
    let mut answers = String::new();
    while session.prompt().id != "again" {
        let answer = session.prompt().options().next().unwrap().1.id.clone();
        session.answer(answer.as_bytes());
        answers += &(answer + "\n");
    }
    answers
}

#[test]
fn a_bad_date_or_tier_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("--tier 11", "the tiers are 0 to 10"),
        ("--tier -1", "--tier"),
        ("--day 2027-02-29", "February 2027 has no day 29"),
        ("--day tomorrow", "YYYY-MM-DD"),
        ("--daily --day 2027-01-01", "cannot be used with"),
        ("--daily --tier 3", "the same for everyone"),
    ] {
        run(&format!("climb {flags}"), "").assert_fails(2, cause);
    }
    assert!(last_state(&run("climb --tier 10 --json", ""))["hardships"][9]["name"].is_string());
}

#[test]
fn the_daily_climb_goes_by_the_date_alone() {
    let state = |args: &str| last_state(&run(args, "1\na\n"));
    let plain = state(&format!("{DAILY} --seed 1"));
    assert_eq!(plain, state(&format!("{DAILY} --seed 2 {DOOMED} --set ranch.growth.health=9")));
    assert_ne!(plain["stretch"], state("climb --day 2027-03-15 --json")["stretch"]);
    assert!(state("climb --daily --json")["day"].as_str().unwrap() >= "2025");

    let home = Home::new();
    home.run(DAILY, "1\n");
    let career = home.run(&format!("{DAILY} {DOOMED}"), "").of_type("prompt").remove(0);
    assert!(career["options"].as_array().unwrap().iter().all(|option| option["id"] != "switch"));
}

#[test]
fn a_daily_try_counts_from_its_first_answer() {
    let home = Home::new();
    let is_scored =
        |args: &str, input: &str| last_state(&home.run(args, input))["is_scored"].clone();
    assert_eq!(is_scored(DAILY, ""), true);
    assert_eq!(is_scored(DAILY, "continue\n1\n"), true);
    assert_eq!(is_scored(DAILY, "new\n"), false);
    assert_eq!(is_scored("climb --day 2027-03-15 --json", "new\n"), true);
    let flags = ClimbFlags { day: "2027-03-14".parse().ok(), ..ClimbFlags::default() };
    let answers = format!("new\n{}", first_answers(flags, 0, ""));
    let again = home.run(&format!("{DAILY} --record again.jsonl"), answers);
    assert!(
        again.of_type("run_end")[0]["scored"] == false
            && last_state(&again)["past_runs"][0].is_null()
    );
    assert_eq!(home.run("replay again.jsonl", "").status, 0);
}

#[test]
fn a_run_ends_in_a_score_lines_to_share_and_a_review_whose_codes_can_be_played() {
    let mut codes = 0;
    for seed in 1..3 {
        let answers = first_answers(ClimbFlags::default(), seed, "");
        let ran = run(&format!("climb --seed {seed} --json"), answers);
        let (end, state) = (ran.of_type("run_end").remove(0), last_state(&ran));
        let points = state["end"]["points"].as_array().unwrap().iter();
        assert_eq!(end["score"], points.map(|it| it["points"].as_u64().unwrap()).sum::<u64>());
        assert_eq!((&end["outcome"], &end["coached"]), (&"lost".into(), &false.into()));
        assert_eq!(state["past_runs"][0]["score"], end["score"]);

        let command = end["share"].as_str().unwrap().lines().last().unwrap();
        let friend = run(&format!("{} --json", command.strip_prefix("grimling ").unwrap()), "");
        assert_eq!(last_state(&friend)["cards"], ran.of_type("prompt")[0]["state"]["cards"]);

        for moment in ran.of_type("run_review")[0]["moments"].as_array().unwrap() {
            let battle = run(&format!("battle {} --json", moment["code"].as_str().unwrap()), "");
            assert_eq!(last_state(&battle)["fight"]["turns"], moment["turn"].as_u64().unwrap() - 1);
            codes += 1;
        }
    }
    assert!(codes > 0);
}

#[test]
fn asking_the_coach_marks_the_run_across_sittings_and_in_its_recording() {
    let args = format!("climb --seed 1 --json {DOOMED}");
    let answers =
        first_answers(ClimbFlags::default(), 1, &DOOMED.replace("--set ", "release = 3\n"));
    let is_marked =
        |ran: &Ran| ran.of_type("run_end")[0]["share"].as_str().unwrap().contains("coached");
    let home = Home::new();
    home.run(&args, "1\nhint\n");
    assert!(is_marked(
        &home.run(&args, format!("continue\n{}", answers.split_once('\n').unwrap().1))
    ));

    let recorded =
        home.run(&format!("{args} --no-save --record run.jsonl"), format!("hint\n{answers}"));
    assert!(is_marked(&recorded) && home.run("replay run.jsonl", "").status == 0);

    let after = run(&args, format!("{answers}review\n"));
    assert!(after.of_type("review")[0]["moments"].is_array());
    assert_eq!(last_state(&after)["end"]["is_coached"], false);
}

#[test]
fn a_hint_between_fights_estimates_the_run_and_says_what_it_assumes() {
    for (args, is_modded) in [("", false), (DOOMED, true)] {
        let ran = run(&format!("climb --seed 1 --json {args}"), "hint\n");
        let (hint, prompt) = (&ran.of_type("hint")[0], &ran.of_type("prompt")[0]);
        let chance =
            |id: &serde_json::Value| hint["run_chance"][id.as_str().unwrap()].as_f64().unwrap();
        let options = prompt["options"].as_array().unwrap();
        assert!(options.iter().all(|option| chance(&option["id"]) <= chance(&hint["best"])));
        let text = hint["text"].as_str().unwrap();
        assert!(
            hint["exact"] == false && text.contains("estimated") && text.contains("planning bot")
        );
        assert_eq!(text.contains("without your mod"), is_modded);
    }
}

#[test]
fn a_founder_may_be_a_hatchling_of_the_ranch_but_not_in_the_daily_climb() {
    let home = Home::new();
    home.run("ranch --name Ada", "gledkin\n");
    let options =
        |ran: &Ran| ran.of_type("prompt").pop().unwrap()["options"].as_array().unwrap().len();
    assert_eq!(options(&home.run("climb --json", "")), 4);
    let ran = home.run(
        &format!("climb --json --seed 1 --record own.jsonl {DOOMED}"),
        format!("own_gledkin\n{}", "1\n".repeat(20)),
    );
    assert!(ran.of_type("run_end")[0]["share"].as_str().unwrap().contains("home-bred"));
    assert_eq!(run(&format!("replay {}", home.path().join("own.jsonl").display()), "").status, 0);
    assert_eq!(options(&home.run(DAILY, "")), 3);
}

/// A friend's lost daily, as the command that it is shared with.
pub fn friends_command() -> (String, String) {
    let flags = ClimbFlags { day: "2027-03-14".parse().ok(), ..ClimbFlags::default() };
    let answers = first_answers(flags, 0, "");
    let share = last_state(&run(DAILY, &answers))["end"]["share"].take();
    let command = share.as_str().unwrap().lines().last().unwrap();
    (command.strip_prefix("grimling ").unwrap().into(), answers)
}

#[test]
fn a_friends_run_is_opened_by_flag_or_by_link_and_compared_in_lines() {
    let (command, answers) = friends_command();
    let code = command.rsplit(' ').next().unwrap();
    let link = format!("https://example.org/#climb&day=2027-03-14&run={code}");
    for args in [
        &command,
        &format!("climb --run {code}"),
        &format!("climb --run {link}"),
        &format!("open {link}"),
    ] {
        assert_eq!(
            run(&format!("{args} --json {DOOMED}"), "").of_type("friend").len(),
            1,
            "{args}"
        );
    }
    run(&format!("climb --run {}", &code[..20]), "").assert_fails(2, "cut off");
    run(&format!("climb --run {code} --tier 1"), "").assert_fails(2, "cannot be used with");

    let out = run(&command, format!("{answers}compare\nwatch\nnext\n")).out;
    for words in [&command, "are level", "Floor 1. You: fight", "Your friend's turn", "joins you"] {
        assert!(out.contains(words), "{words}: {out}");
    }
}

#[test]
fn a_way_can_be_taken_by_its_kind() {
    let answers = first_answers(Default::default(), 1, "");
    let prompts = run("climb --seed 1 --json", &answers).of_type("prompt");
    let fork = prompts.iter().position(|prompt| prompt["id"] == "way").unwrap();
    let kind = prompts[fork]["options"][1]["stop"].as_str().unwrap();
    let typed = String::from_iter(answers.split_inclusive('\n').take(fork)) + kind + "\n";
    let floor = run("climb --seed 1 --json", typed).of_type("floor").pop().unwrap();
    assert_eq!((&floor["stop"], &floor["lane"]), (&kind.into(), &1.into()));
}
