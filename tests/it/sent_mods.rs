//! A mod in one file, and in a link.

use std::fs;

use grimling::internal::ranch::{Subject, seal};
use serde_json::Value;

use crate::support::{Home, Ran, run};

const BEES: &str = include_str!("../../examples/mods/bees.toml");
const SVG: &str =
    "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox='0 0 9 9'>\r\n<circle r=\"4\"/></svg>";
const CHEAP_GULP: &str = "ranch.moves.gulp.mp = 1\n";
const GULPER: &str = "team = [{ moves = [\"gulp\"] }]\n";

/// With the bees packed as `sent.toml`.
fn modder() -> Home {
    let home = Home::new();
    home.write("bees.toml", BEES);
    home.write("art/Dumble.svg", SVG);
    home.write("art/._Dumble.svg", [0, 5, 22, 7]);
    assert_eq!(
        home.run("lab puzzles --count 2 --needs bad_news --out p.txt --rules bees.toml", "").status,
        0
    );
    let packed = home.run(
        "rules pack bees.toml --name Bee's --drawings art --puzzles p.txt --out sent.toml",
        "",
    );
    assert!(
        packed.out.ends_with("It brings 1 drawing and 2 puzzles.\n"),
        "{}{}",
        packed.out,
        packed.err
    );
    home
}

fn gulps_cost(ran: &Ran) -> Value {
    let prompt = ran.of_type("prompt").pop().unwrap_or_else(|| panic!("{}", ran.err));
    prompt["options"].as_array().unwrap().iter().find(|it| it["id"] == "gulp").unwrap()["mp"]
        .clone()
}

fn shared(home: &Home, arguments: &str) -> [String; 2] {
    let share = home.run(&format!("{arguments} --json"), "share\n").of_type("share").remove(0);
    ["code", "mod"].map(|key| share[key].as_str().unwrap().to_owned())
}

#[test]
fn one_file_is_played_apart_from_the_players_own_games_after_saying_what_it_changes() {
    let (sent, friend) = (modder().read("sent.toml"), Home::new());
    assert!(sent.starts_with("# A new line of monsters") && sent.contains("<circle"));
    friend.run("ranch --name Own", "1\n");
    let own = friend.read("profiles/default.json");
    friend.write("Bees (1).txt", format!("\u{feff}{}", sent.replace('\n', "\r\n")));
    let open = |answers: &str| {
        let mut command = assert_cmd::Command::from_std(friend.command("open --json"));
        String::from_utf8(command.arg("Bees (1).txt").write_stdin(answers).output().unwrap().stdout)
            .unwrap()
    };
    let told: Value =
        serde_json::from_str(open("ranch\nWren\ndumble\n").lines().next().unwrap()).unwrap();
    assert_eq!((&told["type"], &told["name"]), (&"mod".into(), &"Bee's".into()));
    assert!(
        told["text"]
            .as_str()
            .unwrap()
            .contains("In the ranch, it adds Bad News, Widow's Orchard, Dumble")
    );
    assert!(open("ranch\ncontinue\n").contains("Welcome back"));
    assert!(open("mod_puzzles\n").contains("Puzzle 1 of 2"));
    assert_eq!(friend.read("profiles/default.json"), own);
    assert!(friend.read("profiles/mod-bees.json").contains("dumble"));
}

#[test]
fn the_first_packed_mod_still_opens() {
    let home = Home::new();
    home.write("m.toml", crate::fixtures::fixture("packed-mod-v1.toml"));
    let ran = home.run("open m.toml", "mod_puzzles\n");
    assert!(
        ran.out.contains("It brings 1 drawing and 6 puzzles.") && ran.out.contains("Puzzle 1 of 6"),
        "{}",
        ran.err
    );
    let sent = run(&format!("open {}", crate::fixtures::fixture("modded-puzzle-v1.txt")), "");
    assert!(
        sent.out.contains("This comes with the mod cheap.") && sent.out.contains("Puzzle 1 of 1"),
        "{}",
        sent.err
    );
}

#[test]
fn packing_refuses_what_would_be_lost_or_would_not_play() {
    let home = modder();
    home.run("rules pack bees.toml --out bees.toml", "").assert_fails(1, "is being packed");
    home.run("rules pack bees.toml --out x.toml --drawings .", "")
        .assert_fails(2, "holds no .svg file");
    home.run("rules pack bees.toml --out x.toml --puzzles bees.toml", "")
        .assert_fails(2, "begins with \"grimling puzzles 1\"");
    home.run("rules pack bees.toml --out x.toml --set duel.flee_chance=0", "")
        .assert_fails(2, "no --rules or --set");
    home.write("art/wasp.svg", SVG);
    home.run("rules pack bees.toml --out x.toml --drawings art", "")
        .assert_fails(2, "no creature has the id \"wasp\"");
    fs::rename(home.path().join("art/wasp.svg"), home.path().join("art/player.svg")).unwrap();
    home.write("art/gledkin.svg", "<html>");
    home.run("rules pack bees.toml --out x.toml --drawings art", "")
        .assert_fails(2, "the text of an SVG file");
    assert!(!home.path().join("x.toml").exists() && home.read("bees.toml") == BEES);

    home.write("art/gledkin.svg", SVG);
    assert!(
        home.run("rules pack sent.toml --out x.toml --drawings art", "")
            .out
            .contains("3 drawings and 2 puzzles")
    );
    for (table, cause) in [
        ("nmae = 'a'", "did you mean \"name\""),
        ("name = \"\\e[2J\"", "control"),
        ("about = 1", "must be text"),
    ] {
        home.write("bad.toml", format!("[mod]\n{table}\n"));
        home.run("open bad.toml", "").assert_fails(2, cause);
    }
    for (text, cause) in [
        (String::new(), "is empty"),
        (format!("```toml\n{}```", home.read("sent.toml")), "bad.toml:1"),
    ] {
        home.write("bad.toml", text);
        home.run("open bad.toml", "").assert_fails(2, cause);
    }
    home.run("open missing.toml", "").assert_fails(1, "cannot read");
}

#[test]
fn a_small_mod_goes_with_its_fight_and_names_no_folder() {
    let home = Home::new();
    home.write("secret/cheap.toml", CHEAP_GULP);
    home.write("fight.toml", GULPER);
    let [code, token] = shared(&home, "battle fight.toml --rules secret/cheap.toml");
    let (wrapped, mod_wrapped) = (code.split_at(20), token.split_at(30));
    for sent in [
        format!("battle {code} --mod {token}"),
        format!("battle {code} --mod {token} --set ranch.moves.gulp.mp=7"),
        format!("open https://example.org/#battle={code}&mod={token}&fbclid=1"),
        format!(
            "open #battle={} {}&mod={} {}.",
            wrapped.0,
            wrapped.1,
            mod_wrapped.0,
            mod_wrapped.1.to_uppercase()
        ),
    ] {
        let ran = run(&format!("{sent} --json"), "");
        assert_eq!(gulps_cost(&ran), 1, "{sent}");
        assert_eq!(
            ran.of_type("mod")[0]["text"],
            "This comes with the mod cheap. In the ranch, it sets moves gulp mp to 1."
        );
    }
    assert_eq!(
        shared(&Home::new(), &format!("battle {code} --mod {token}")),
        [code.clone(), token.clone()]
    );
    assert_ne!(gulps_cost(&run(&format!("battle {code} --json"), "")), 1);

    run(&format!("battle {code} --mod {}", &token[..40]), "").assert_fails(2, "cut off");
    run(&format!("battle {code} --mod {}", seal(Subject::Mod, &[31; 40])), "")
        .assert_fails(2, "cannot be unpacked");
    for command in ["battle", "open", "puzzle --file"] {
        home.run(&format!("{command} fight.toml --mod {token}"), "")
            .assert_fails(2, "--mod goes with a code");
    }
    run(&format!("open #climb&mod={token}"), "").assert_fails(2, "only a link to a fight");
    run(&format!("lab odds ranch #battle={code}&mod={token}"), "")
        .assert_fails(2, "comes with a mod");
}

#[test]
fn a_large_mod_is_named_and_has_to_be_the_same_one() {
    let home = modder();
    let [code, token] = shared(&home, "puzzle --file sent.toml --rules sent.toml");
    assert!(token.starts_with("bees-") && token.len() == 9, "{token}");
    let sent = format!("battle {code} --mod {token}");
    assert!(home.run(&format!("{sent} --rules sent.toml"), "").out.contains("Bad News"));
    home.run(&sent, "").assert_fails(2, "it needs the mod \"bees\", which is too large for a link");
    home.run(&format!("{sent} --rules sent.toml --set ranch.moves.bad_news.mp=1"), "")
        .assert_fails(2, "another version of the mod \"bees\"");
}
