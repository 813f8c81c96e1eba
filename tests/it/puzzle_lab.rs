//! `lab puzzles`.

use grimling::internal::lab::puzzles::{built_in, read, write};

use crate::support::{Home, run};

#[test]
fn what_it_finds_under_a_mod_has_one_winning_move_under_that_mod() {
    let (home, rules) = (Home::new(), "--set ranch.damage.late.hits=5");
    let ran = home.run(&format!("lab puzzles --count 2 --out p.txt --seed 3 --json {rules}"), "");
    let (object, puzzles) = (ran.object(), read(&home.read("p.txt")).unwrap());
    assert_eq!(puzzles.len(), 2);
    for (puzzle, told) in puzzles.iter().zip(object["puzzles"].as_array().unwrap()) {
        assert_eq!(told["id"], puzzle.id);
        let solved = run(&format!("lab odds ranch {} --json {rules}", puzzle.code), "").object();
        let odds = solved["odds"].as_object().unwrap().iter().filter(|(id, _)| *id != "spark");
        let likely = odds.filter(|(_, bounds)| bounds[1].as_f64().unwrap() > 0.5);
        assert_eq!(Vec::from_iter(likely.map(|(_, bounds)| bounds[0].as_f64())), [Some(1.0)]);
    }
}

#[test]
fn it_keeps_a_file_that_windows_has_saved_and_adds_to_it() {
    let (home, kept) = (Home::new(), &built_in()[..2]);
    home.write("p.txt", format!("\u{feff}{}", write(kept).replace('\n', "\r\n")));
    let ran = home.run("lab puzzles --count 3 --keep p.txt --out p.txt", "");
    assert!(ran.out.starts_with("Wrote 3 proved puzzles to p.txt"), "{}{}", ran.out, ran.err);
    let puzzles = read(&home.read("p.txt")).unwrap();
    assert_eq!((&puzzles[..2], puzzles.len()), (kept, 3));
    home.run("lab puzzles --count 2 --keep p.txt --out p.txt", "").assert_fails(2, "raise --count");
}

#[test]
fn bad_counts_and_files_are_refused_with_the_cause() {
    for count in ["0", "2001", "many"] {
        run(&format!("lab puzzles --count {count} --out p.txt"), "").assert_fails(2, "--count");
    }
    run("lab puzzles --count 1 --out no/p.txt", "").assert_fails(1, "cannot write");
    run("lab puzzles --count 1 --out p.txt --keep no.txt", "").assert_fails(1, "cannot read");
    let home = Home::new();
    home.write("bad.txt", "grimling puzzles 1\n\nmine 9 guard 2 grim1\n");
    home.run("lab puzzles --count 1 --out p.txt --keep bad.txt", "")
        .assert_fails(2, "bad.txt: line 3: the grade \"9\"");
}

#[test]
fn rules_with_no_puzzle_in_them_are_refused_and_nothing_is_written() {
    let home = Home::new();
    let habits = "dozy plodding brooding sly savage scheming drowsy lunging tetchy grudging brittle \
        spiny desperate bursting cracking stalking restless clinging ticking lookout ambushing";
    let bolting =
        habits.split(' ').map(|id| format!("ranch.habits.{id}.pattern = [\"basic\", \"flee\"]\n"));
    home.write("bolting.toml", String::from_iter(bolting));
    home.run("lab puzzles --count 5 --out p.txt --rules bolting.toml", "")
        .assert_fails(2, "these rules gave no puzzle");
    assert!(!home.path().join("p.txt").exists());
}

#[test]
fn a_puzzle_that_needs_a_move_or_a_passive_has_another_answer_without_it() {
    let home = Home::new();
    home.write("bees.toml", include_str!("../../examples/mods/bees.toml"));
    let spoilers = [
        ("bad_news", "ranch.moves.bad_news.mp=999"),
        ("spores", "ranch.abilities.spores.grades=[[{on='leave',effects=[{does='cure'}]}]]"),
        ("tetchy", "ranch.habits.tetchy.passives=[]"),
    ];
    for (need, spoiler) in spoilers {
        let found = home.run(
            &format!("lab puzzles --count 3 --needs {need} --out p.txt --rules bees.toml --json"),
            "",
        );
        for puzzle in found.object()["puzzles"].as_array().unwrap() {
            assert_eq!(puzzle["needs"], serde_json::json!([need]));
            let winners = |more: &str| {
                let command = format!(
                    "lab odds ranch {} --json --rules bees.toml {more}",
                    puzzle["code"].as_str().unwrap()
                );
                let odds = home.run(&command, "").object()["odds"].as_object().unwrap().clone();
                Vec::from_iter(
                    odds.into_iter().filter(|(_, bounds)| bounds[0] == 1.0).map(|(id, _)| id),
                )
            };
            assert_ne!(winners(""), winners(&format!("--set {spoiler}")), "{need}: {puzzle}");
        }
    }
    run("lab puzzles --count 1 --out p.txt --needs gulpp", "")
        .assert_fails(2, "did you mean \"gulp\"");
    run("lab puzzles --count 1 --out p.txt --needs clod_toss", "").assert_fails(2, "may miss");
    run("lab puzzles --count 1 --out p.txt --needs dozy", "").assert_fails(2, "has no passive");
}

#[test]
fn it_says_why_it_drops_a_puzzle() {
    let home = Home::new();
    home.write("p.txt", "grimling puzzles 1\nmine 1 guard 2 grim4f000\n");
    let ran = home.run("lab puzzles --count 1 --keep p.txt --out p.txt", "");
    assert!(
        ran.out.contains("Dropped mine: its code does not open: the code is cut off"),
        "{}",
        ran.out
    );
    assert!(ran.out.contains("Why drafts were dropped:\n"));
}
