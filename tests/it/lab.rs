//! The lab's commands for the duel and the haunt.

use serde_json::json;

use crate::support::run;

#[test]
fn odds_gives_the_chance_and_each_opening() {
    let odds = run("lab odds duel --level 10 --json", "").object();
    for (pointer, expected) in [
        ("/win", 0.814833587367),
        ("/options/normal", 0.722846946348),
        ("/options/block", 0.628917054200),
    ] {
        assert!(
            (odds.pointer(pointer).unwrap().as_f64().unwrap() - expected).abs() < 1e-11,
            "{pointer}"
        );
    }
}

#[test]
fn the_haunts_openings_are_the_seeds_rooms_and_its_odds_are_every_seeds() {
    let [one, other] =
        [1, 2].map(|seed| run(&format!("lab odds haunt --json --seed {seed}"), "").object());
    assert_eq!(
        [&one["win"], &one["clues"], &one["difficulty"]],
        [&other["win"], &other["clues"], &json!("medium")]
    );
    assert_eq!(
        run("haunt --json --seed 1", "medium\nW\nhint\n").of_type("hint")[0]["options"],
        one["options"]
    );
}

#[test]
fn a_haunts_odds_are_the_mean_of_its_bosses_and_one_can_be_asked_for() {
    let odds =
        |more: &str| run(&format!("lab odds haunt --json --policy greedy {more}"), "").object();
    let (all, lady) = (odds(""), odds("--boss LADY"));
    let wins = all["bosses"].as_object().unwrap().values().map(|it| it["win"].as_f64().unwrap());
    assert!((wins.sum::<f64>() / 4.0 - all["win"].as_f64().unwrap()).abs() < 1e-12);
    assert_eq!(json!({ "win": lady["win"], "clues": lady["clues"] }), all["bosses"]["lady_hardly"]);
    assert_eq!(lady["options_boss"], "lady_hardly");
    assert_ne!(lady["win"], all["win"]);
}

#[test]
fn sim_gives_the_same_object_with_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        run(
            &format!(
                "lab sim haunt --policy random --games 5000 --seed 1 --json --threads {threads}"
            ),
            "",
        )
    });
    let sim = one.object();
    assert_eq!((&one.out, one.err.as_str(), &sim["games"]), (&three.out, "", &json!(5000)));
    let [low, win, high] = [&sim["interval"][0], &sim["win"], &sim["interval"][1]]
        .map(|number| number.as_f64().unwrap());
    assert!(low < win && win < high && win == sim["wins"].as_f64().unwrap() / 5000.0);
}

#[test]
fn a_sweep_steps_exactly_and_names_the_value_nearest_its_target() {
    let sweep =
        run("lab sweep duel duel.flee_chance=0..1 --target 0.963367325 --json", "").object();
    let values = Vec::from_iter(
        sweep["points"].as_array().unwrap().iter().map(|point| point["value"].to_string()),
    );
    assert_eq!(values.join(" "), "0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1");
    assert_eq!(sweep["nearest"]["value"], 0.5);
    let csv = run("lab sweep duel duel.monster.health=25..26:5 --csv", "");
    assert_eq!(csv.out, "duel.monster.health,win\n25,0.963367324936\n");
}

#[test]
fn only_certainty_is_shown_as_0_or_100() {
    let odds = |rules: &str| run(&format!("lab odds duel --set duel.{rules}"), "").out;
    // The Monster's best is 6 a turn, and the Player's worst takes 12 turns.
    for (rules, shown) in [
        ("player.health=50", "Wins >99.9999%, over"),
        ("player.health=66", "Wins >99.9999%, over"),
        ("player.health=67", "Wins 100.0000%, exactly"),
        ("monster.health=150 --set duel.flee_chance=0", "Wins <0.0001%, over"),
        ("monster.health=155 --set duel.flee_chance=0", "Wins <0.0001%, over"),
        ("monster.health=156 --set duel.flee_chance=0", "Wins 0.0000%, exactly"),
    ] {
        assert!(odds(rules).contains(shown), "{rules}: {}", odds(rules));
    }
    let sweep =
        |form: &str| run(&format!("lab sweep duel duel.player.health=66..67 {form}"), "").out;
    assert!(sweep("").contains("66  >99.99%") && sweep("").contains("67  100.00%"));
    assert!(sweep("--csv").ends_with("66,0.999999999999\n67,1.000000000000\n"));
    let sim = run("lab sim duel --set duel.player.health=67 --games 1000000", "").out;
    assert!(sim.contains("100.000% (95% interval >99.999% to 100.000%)"), "{sim}");

    let hint = |health: u32| {
        run(&format!("duel --level 1 --first player --set duel.player.health={health}"), "hint").out
    };
    assert!(hint(66).contains("Normal over 99.9%") && hint(66).contains("you can hardly lose"));
    assert!(hint(67).contains("Normal 100%") && hint(67).contains("you cannot lose"));
}

#[test]
fn a_hunt_with_cycles_is_certain_only_when_nothing_can_hurt() {
    let win = |rules: &str| {
        let hunt = "lab odds haunt --json --difficulty easy --set haunt.ghosts_to_catch=1";
        run(&format!("{hunt} --set haunt.{rules}"), "").object()["win"].as_f64().unwrap()
    };
    let harmless = "easy.strike_chance=0 --set haunt.stances.looming.strike_chance=0 \
        --set haunt.stances.fading.strike_chance=0 --set haunt.stances.chanting.strike_chance=0 \
        --set haunt.bosses.lady_hardly.rebound=0";
    assert_eq!(win(harmless), 1.0);
    let slight = harmless.replace("looming.strike_chance=0", "looming.strike_chance=0.001");
    assert!((1.0 - 1e-9..1.0).contains(&win(&slight)));
}

#[test]
fn one_long_game_is_its_own_mean_median_and_longest() {
    for seed in 1..5 {
        let long =
            "--set duel.player.health=9000 --set duel.monster.health=9000 --set duel.flee_chance=0";
        let sim =
            run(&format!("lab sim duel --policy random --games 1 --json --seed {seed} {long}"), "");
        let sim = sim.object();
        let turns = sim["turns"].as_f64().unwrap();
        assert!(turns > 2000.0);
        assert!(sim["spread"].as_object().unwrap().values().all(|it| *it == turns), "{sim}");
    }
}

#[test]
fn the_ranchs_simulation_prints_its_interval() {
    let out = run("lab sim ranch --games 1 --seed 1", "").out;
    assert!(out.contains("Won 1 of 1 games: 100.000% (95% interval 20.655% to 100.000%)"), "{out}");
}

#[test]
fn a_question_with_no_answer_exits_2_with_the_cause() {
    for (args, cause) in [
        ("odds duel --level 11", "from 1 to 10"),
        ("odds duel --health-ups 1", "from 0 to 0"),
        ("odds ranch", "no exact odds"),
        ("odds haunt --policy normal", "the duel's alone"),
        ("odds haunt --boss nobody", "choose baron_clinker, lady_hardly"),
        ("odds duel --boss baron", "the haunt's alone"),
        ("odds haunt --level 2", "the duel's alone"),
        (
            "odds duel --set duel.player.health=100000 --set duel.monster.health=100000",
            "60000000000 positions",
        ),
        (
            "sim duel --set duel.player.health=100000 --set duel.monster.health=100000",
            "lab sim --policy random",
        ),
        (
            "odds haunt --set haunt.medium.boss_health=9999 --set haunt.medium.boss_damage=1 --set haunt.health=9999 --set haunt.stances.chanting.tools.spell.damage=1",
            "against the boss alone",
        ),
        ("sim duel --games 0", "--games"),
        ("odds climb", "no exact odds"),
        ("sim climb --tier 11", "there is no tier 11"),
        ("sim climb --policy random", "flail, greedy, best and solver"),
        ("sim ranch --policy advised", "advised is the climb's"),
        ("fit --out w.json --set ranch.climb=false", "climb"),
        ("sim climb --relics nothing", "there is no relic"),
        ("sim ranch --tier 1", "the climb's alone"),
        ("sweep duel duel.player.health=9..1", "backwards"),
        ("sweep duel duel.player.health=1..9:0", "above 0"),
        ("sweep duel duel.player.health=0..9", "from 1 to"),
        ("sweep duel duel.player.health=1..9:0.5", "whole number"),
        ("sweep duel duel.player.health=1..nan", "not a number like"),
        ("sweep duel duel.player.health=1..9999", "at most 1000"),
        ("sweep duel duel.player.helth=1..9", "did you mean"),
        ("sweep duel duel.attacks.stun.name=1..9", "is not a number"),
        ("sweep duel haunt.health=1..9", "not a rule of the duel"),
        ("sweep duel duel.player.health=1..9 --target 60", "from 0 to 1"),
    ] {
        run(&format!("lab {args}"), "").assert_fails(2, cause);
    }
}

#[test]
fn the_report_needs_no_network_and_keeps_a_mods_text_as_text() {
    let home = crate::support::Home::new();
    home.write("mod.toml", "duel.max_level = 2\nhaunt.ghosts_to_catch = 1\nhaunt.clues.frost.text = '<script>alert(1)</script>'");
    #[cfg(unix)]
    std::os::unix::fs::symlink("elsewhere.html", home.path().join("page.html")).unwrap();
    assert_eq!(
        home.run("lab report --out page.html --rules mod.toml --games 1 --only haunt,salve", "")
            .status,
        0
    );
    assert_eq!(home.path().join("page.html").is_symlink(), cfg!(unix));
    let page = home.read("page.html");
    assert!(
        page.contains("&lt;script&gt;alert(1)")
            && page.contains("96.34%")
            && page.contains("principle_5")
    );
    assert!(
        ["<script", "http", "src=", "href=", "url("].iter().all(|outside| !page.contains(outside))
    );
    assert_eq!(page.matches("role=\"img\"").count(), 8);
}
