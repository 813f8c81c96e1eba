//! Games that were replaced, or cannot be opened, are kept.

use grimling::Rules;
use grimling::internal::session::{Launch, Profile, replay};
use serde_json::{Value, json};

use crate::fixtures::fixture;
use crate::support::{Home, Ran, open, played};

const SAVE: &str = "profiles/default.json";

fn home_with(save: &str) -> Home {
    let home = Home::new();
    home.write(SAVE, fixture(save));
    home
}

fn stored(home: &Home) -> Value {
    serde_json::from_str(&home.read(SAVE)).unwrap()
}

fn last_prompt(ran: &Ran) -> Value {
    ran.of_type("prompt").pop().unwrap()
}

#[test]
fn a_long_game_outlasts_any_number_of_new_ones_and_comes_back_whole() {
    for (game, flags) in [("ranch", ""), ("duel", "--level 10 --health-ups 0 --first monster")] {
        let home = home_with("release-1/plain-save.json");
        let args = format!("{game} --json {flags}");
        let before = last_prompt(&home.run(&args, "continue\n"));
        let luck = stored(&home)["games"][game]["luck"].take();
        (0..9).for_each(|_| drop(home.run(&args, "new\n")));
        let ran = home.run(&args, "restore\nback\nrestore\ngame_6\n");
        let asked = Vec::from_iter(ran.of_type("prompt").into_iter().map(|mut p| p["id"].take()));
        assert_eq!(asked[..4], ["career", "restore", "career", "restore"]);
        assert_eq!(last_prompt(&ran), before, "{game}");
        let after = stored(&home);
        assert_eq!(
            (&after["games"][game]["luck"], after["shelf"].as_array().unwrap().len()),
            (&luck, 6)
        );
    }
}

#[test]
fn a_replaced_game_can_be_got_back_after_its_successor_is_finished() {
    let home = home_with("release-1/plain-save.json");
    let before = last_prompt(&home.run("haunt --json", "continue\n"));
    // Each door and each first option in turn, which ends any hunt, and "no" whenever it fits.
    let hunt = (0..400).map(|step| format!("no\n{}\n", step % 8 + 1));
    home.run(
        "haunt --json --seed 1 --difficulty easy --name W",
        format!("new\n{}", String::from_iter(hunt)),
    );
    assert!(stored(&home)["games"]["haunt"].is_null());
    let ran = home.run("haunt --json", "restore\n1\n");
    assert!(ran.of_type("note")[0]["text"].as_str().unwrap().contains("Type restore"));
    assert_eq!(
        (&ran.of_type("prompt")[0]["id"], last_prompt(&ran)),
        (&json!("difficulty"), before)
    );
}

#[test]
fn switch_says_what_it_loses_and_keeps_the_game_as_it_was() {
    let home = home_with("release-1/plain-save.json");
    let before = last_prompt(&home.run("ranch --json", "continue\n"));
    let options =
        |set: &str| last_prompt(&home.run(&format!("ranch --json {set}"), ""))["options"].take();
    let harmless = options("--set ranch.campaign.keeper=Ann");
    assert_eq!(
        Vec::from_iter((0..3).map(|at| harmless[at]["replaces"] == true)),
        [false, true, false]
    );
    assert_eq!(harmless[2]["loses"], json!([]));

    let set = "--set ranch.moves.brace=false --set ranch.campaign.team_places=[1]";
    let switch = &options(set)[2];
    assert_eq!(switch["replaces"], true);
    for loss in ["Pip's moves: brace", "team: place 2", "the trip under way"] {
        assert!(switch["loses"].as_array().unwrap().contains(&json!(loss)), "{switch}");
    }
    assert!(!switch["loses"].to_string().contains("Pip's spare"), "{switch}");
    assert_ne!(last_prompt(&home.run(&format!("ranch --json {set}"), "switch\n")), before);
    assert_eq!(last_prompt(&home.run("ranch --json", "restore\n1\n")), before);

    let duel = home.run("duel --json --set duel.max_level=3", "");
    assert!(duel.of_type("note")[0]["text"].as_str().unwrap().contains("level: 6 becomes 3"));
}

#[test]
fn a_bad_game_is_set_aside_alone_and_verbatim() {
    let sound: Value = serde_json::from_str(&fixture("release-1/plain-save.json")).unwrap();
    let mut impossible = sound["games"]["duel"].clone();
    impossible["state"]["level"] = json!(99);
    for (id, bad) in [("duel", impossible), ("duel", json!([1])), ("chess", json!({ "a": 1 }))] {
        let (home, mut save) = (Home::new(), sound.clone());
        save["games"][id] = bad.clone();
        home.write(SAVE, save.to_string());
        let ran = home.run("haunt --json", "continue\n");
        assert!(ran.objects()[1]["message"].as_str().unwrap().contains("set aside"), "{}", ran.out);
        assert_eq!(ran.of_type("resumed").len(), 1);
        (0..8).for_each(|_| {
            assert!(home.run("duel --json --level 1", "new\n").of_type("warning").is_empty())
        });
        let after = stored(&home);
        assert_eq!((&after["shelf"][0]["saved"], &after["records"]), (&bad, &sound["records"]));
        assert_eq!(after["games"]["ranch"], sound["games"]["ranch"]);
    }
}

#[test]
fn a_game_that_was_set_aside_comes_back_once_it_opens() {
    let mut sound: Value = serde_json::from_str(&fixture("release-1/plain-save.json")).unwrap();
    sound["version"] = json!(3);
    let mut save = sound.clone();
    save["shelf"] =
        json!([{ "game": "duel", "reason": "unopened", "saved": sound["games"]["duel"] }]);
    let reread = |save: &Value| -> Value {
        let profile = Profile::from_bytes(save.to_string().as_bytes()).unwrap();
        assert!(profile.warnings()[0].contains("can be opened again"));
        serde_json::from_slice(&profile.to_bytes()).unwrap()
    };
    assert_eq!(reread(&save)["shelf"][0]["reason"], "replaced");
    save["games"].as_object_mut().unwrap().shift_remove("duel");
    assert_eq!(reread(&save), sound);
}

#[test]
fn a_version_2_save_opens_whole() {
    let home = home_with("save-v2.json");
    let ran = home.run("duel --json", "continue\n");
    assert_eq!(last_prompt(&ran)["state"]["player"]["max_health"], 77);
    let ran = home.run("duel --json", "restore\n1\n");
    assert_eq!(
        (&last_prompt(&ran)["state"]["level"], ran.of_type("warning").len()),
        (&json!(4), 0)
    );
    assert_eq!(stored(&home)["shelf"][0]["game"], "chess");
}

#[test]
fn a_version_2_save_with_the_history_of_its_battles_plays_on() {
    let ran = home_with("save-v2-battle.json").run("ranch --json", "continue\nstrike\nreview\n");
    assert_eq!((ran.of_type("warning").len(), ran.of_type("review").len()), (0, 1), "{}", ran.out);
    assert_eq!(last_prompt(&ran)["state"]["fight"]["turns"], 2);
}

#[test]
fn a_recording_that_ends_in_nul_bytes_replays_as_far_as_it_goes() {
    let (_, recording) = played(&Launch::duel(Default::default()), 1, 5, &Rules::built_in());
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    let torn = &recording[..recording.len() - 9];
    for (written, padding, steps) in [
        (recording.clone().into_bytes(), 1, 5),
        (torn.into(), 4096, 4),
        (utf16(&recording), 0, 5),
        (utf16(torn), 513, 4),
    ] {
        let replayed = replay(&[written, vec![0; padding]].concat(), &mut |_| ()).unwrap();
        assert_eq!((replayed.steps, replayed.is_cut_short), (steps, padding > 0));
    }
    assert!(replay(&[0; 64], &mut |_| ()).is_err());
}

#[test]
fn a_consultation_is_of_the_position_in_which_it_was_asked() {
    let (mut session, _) =
        open(&Launch::duel(Default::default()), 1, Profile::default(), &Rules::built_in());
    ["1", "player"].iter().for_each(|line| drop(session.answer(line.as_bytes())));
    let (asked, hint) = (session.consultation("hint").unwrap(), session.answer(b"hint").events);
    session.answer(b"special");
    assert_eq!([std::thread::spawn(|| asked.run().widen()).join().unwrap()], hint[..]);
    assert_ne!(session.answer(b"hint").events, hint);
}
