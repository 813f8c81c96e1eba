//! Tries, streaks and records, as a player meets them over several sittings and days.

mod friends;

use serde::Deserialize;
use serde_json::{Value, json};

use super::home::DailyState;
use super::*;
use crate::engine::event::to_json;
use crate::games::ranch::climb::Climb;
use crate::lab::bot::Bot;
use crate::lab::climb::Steward;

const RICH: &str = "ranch.climb.score.floor = 1000";
const FEEBLE: &str =
    "release = 3\nranch.climb.stretches.foot.wild = { leads = [-10], health = 0.1 }";

struct Player {
    session: Session,
    rules: Rules,
    today: Option<Day>,
    /// Of the latest sitting.
    recording: String,
    told: Vec<Value>,
}

impl Player {
    fn new() -> Self {
        Self::with(Profile::default())
    }

    fn with(profile: Profile) -> Self {
        let (rules, today) = (Rules::built_in(), "2027-03-14".parse().ok());
        let opening = Opening {
            rules: rules.clone(),
            profile,
            seed: 1,
            launch: None,
            is_recorded: true,
            today,
        };
        let session = Session::open(opening).unwrap().0;
        Self { session, rules, today, recording: String::new(), told: Vec::new() }
    }

    fn on(&mut self, day: &str) -> &mut Self {
        self.today = day.parse().ok();
        self
    }

    fn under(&mut self, changes: &str) -> &mut Self {
        self.rules = Rules::from_toml(changes).unwrap();
        self
    }

    /// Starts the program again, from the save as it was written. The last sitting has to replay.
    fn open(&mut self, link: &str) -> &mut Self {
        let recording = std::mem::take(&mut self.recording);
        if !recording.is_empty() {
            replay(recording.as_bytes(), &mut |_| ()).unwrap();
        }
        let profile = Profile::from_bytes(&self.session.profile().to_bytes()).unwrap();
        assert_eq!(profile.warnings(), [""; 0]);
        let (rules, today) = (self.rules.clone(), self.today);
        let launch = Link::read(link, today, &profile, &rules).unwrap().launch;
        let opening = Opening { rules, profile, seed: 1, launch, is_recorded: true, today };
        let (session, reply) = Session::open(opening).unwrap();
        self.session = session;
        self.told.clear();
        self.note(reply)
    }

    fn note(&mut self, reply: Reply) -> &mut Self {
        self.recording.extend(reply.recorded.map(|recorded| recorded.to_line()));
        self.told.extend(reply.events.iter().map(to_json));
        self
    }

    #[track_caller]
    fn say(&mut self, words: &str) -> &mut Self {
        for word in words.split(' ') {
            self.session.set_today(self.today);
            let reply = self.session.answer(word.as_bytes());
            assert!(reply.events.iter().all(|it| it.kind() != "error"), "{:?}", reply.events);
            self.note(reply);
        }
        self
    }

    fn asked(&self) -> &'static str {
        self.session.bare_prompt().id
    }

    fn state(&self) -> Value {
        to_json(self.session.view())
    }

    fn last(&self, kind: &str) -> &Value {
        self.told.iter().rfind(|event| event["type"] == kind).unwrap_or(&Value::Null)
    }

    fn records(&self, game: &str) -> Value {
        to_json(self.session.profile().records(catalogue::find(game).unwrap()))
    }

    fn home(&self) -> Home {
        Home::new(self.session.profile(), self.today)
    }

    fn shared(&self) -> String {
        self.session.to_paste().unwrap().lines
    }

    fn first_option(&mut self) -> &mut Self {
        let first = self.session.bare_prompt().options().next().unwrap().1.id.clone();
        self.say(&first)
    }

    /// The first option each time, which wins no run.
    fn lose(&mut self) -> &mut Self {
        while self.asked() != "again" {
            self.first_option();
        }
        assert_eq!(self.last("run_end")["outcome"], "lost");
        self
    }

    /// Has a bot climb one new mountain after another, until it wins.
    fn win_a_climb(&mut self) -> &mut Self {
        for mountain in 100..130 {
            if self.open(&format!("climb&tier=0&mountain={mountain}")).asked() == "career" {
                self.say("new");
            }
            while self.asked() != "again" {
                let climb = Climb::deserialize(self.session.place.run().unwrap().save().state);
                let (climb, rules) = (climb.unwrap(), self.rules.ranch());
                let id = Steward { climb: &climb, rules }
                    .choose(Bot::Best, &climb.menu(rules))
                    .unwrap()
                    .0
                    .id
                    .clone();
                self.say(&id);
            }
            if self.last("run_end")["outcome"] == "won" {
                return self;
            }
        }
        panic!("the bot won no climb");
    }

    /// The moves are found by a twin, so they cost this player no mark.
    fn winning_moves(&self) -> Vec<String> {
        let (mut twin, mut moves) = (Self::with(self.session.profile().clone()), Vec::new());
        twin.open("puzzle");
        while twin.asked() != "again" {
            moves.push(twin.say("hint").last("hint")["best"].as_str().unwrap().to_owned());
            twin.say(moves.last().unwrap());
        }
        moves
    }

    fn solve(&mut self) -> &mut Self {
        let moves = self.winning_moves().join(" ");
        self.say(&moves)
    }

    fn edit_save(&mut self, edit: impl FnOnce(&mut Value)) -> &mut Self {
        let mut save = serde_json::from_slice(&self.session.profile().to_bytes()).unwrap();
        edit(&mut save);
        self.session.profile = Profile::from_bytes(save.to_string().as_bytes()).unwrap();
        self
    }

    fn retune(&mut self) -> &mut Self {
        self.edit_save(|save| save["games"]["puzzle"]["edition"] = json!("an earlier one"))
    }
}

#[test]
fn puzzles_left_open_past_midnight_offer_the_new_daily() {
    let mut player = Player::new();
    player.open("puzzle").say("puzzles").on("2027-03-15").say("daily");
    assert_eq!(player.last("puzzle")["day"], "2027-03-15");
    player.open("");
}

#[test]
fn a_daily_that_is_begun_before_midnight_counts_for_its_own_day_restarted_or_not() {
    for is_restarted in [false, true] {
        let mut player = Player::new();
        player.open("puzzle&daily").on("2027-03-15");
        if is_restarted {
            player.open("puzzle");
        }
        assert!(player.solve().shared().contains("2027-03-14, grade"));
        assert_eq!(player.state()["streak"], 1);
        assert_eq!(player.open("puzzle&daily").solve().state()["streak"], 2);
    }
    let mut player = Player::new();
    player.open("climb&daily").first_option().on("2027-03-15");
    player.open("climb&daily").say("continue").lose();
    assert_eq!(player.home().dailies[1].streak, 1);
    assert_eq!(player.home().dailies[1].state, DailyState::NotBegun);
}

#[test]
fn a_day_under_a_wrong_clock_spoils_no_streak() {
    let mut player = Player::new();
    for day in ["2031-01-01", "2027-03-14", "2027-03-15", "2027-03-16"] {
        player.on(day).open("puzzle&daily").solve();
    }
    assert_eq!(player.state()["streak"], 3);
    assert_eq!(player.records("puzzle")["best_daily_streak"], 3);
}

#[test]
fn a_puzzle_whose_answer_was_seen_is_never_solved_cleanly() {
    let mut player = Player::new();
    assert_eq!(player.open("puzzle=3").say("answer").solve().last("solved")["mark"], "seen");
    assert_eq!(player.open("puzzle=3").solve().last("solved")["mark"], "helped");
    assert!(!player.shared().contains("cleanly"));
    assert_eq!(player.open("puzzle=4").solve().last("solved")["mark"], "clean");
}

#[test]
fn only_the_first_try_at_a_mountain_or_a_card_is_scored_and_a_finished_run_gives_way() {
    for (game, link) in [("climb", "climb&mountain=5&tier=0"), ("gauntlet", "gauntlet=4821")] {
        let mut player = Player::new();
        assert_eq!(player.open(link).lose().last("run_end")["scored"], true);
        assert!(!player.shared().contains("first try"));
        assert_ne!(player.open(link).asked(), "career");
        assert_eq!(player.lose().last("run_end")["scored"], false);
        assert!(player.shared().contains("not a first try"));
        assert_eq!(player.open("").records(game)["runs"], 1);
    }
}

#[test]
fn beside_an_unfinished_run_the_options_name_both() {
    for (saved, asked, labels) in [
        ("gauntlet=12", "gauntlet=4821", ["Continue card 12", "Start card 4821"]),
        (
            "climb&day=2027-03-13",
            "climb&daily",
            ["Continue daily climb 2027-03-13", "Start daily climb 2027-03-14"],
        ),
    ] {
        let prompt = Player::new().open(saved).first_option().open(asked).session.prompt();
        assert_eq!(Vec::from_iter(prompt.choices().iter().map(|it| &it.label)), labels);
    }
}

#[test]
fn scouting_a_daily_marks_the_first_try() {
    let mut player = Player::new();
    player.open("climb&daily").first_option();
    player.open("climb&daily").say("new hint").first_option().first_option();
    player.open("climb&daily").say("restore game_1").lose();
    assert!(player.shared().contains("coached, scouted"), "{}", player.shared());
    assert_eq!(
        player.open("").home().dailies[1].share.as_ref().unwrap().matches("scout").count(),
        1
    );
}

#[test]
fn a_try_counts_from_its_first_answer() {
    let mut player = Player::new();
    player.open("climb&daily").open("climb&mountain=5&tier=0").first_option();
    assert_eq!(player.open("climb&daily").say("new").state()["is_scored"], true);
    player.first_option();
    assert_eq!(player.open("climb&daily").say("new").state()["is_scored"], false);
}

#[test]
fn a_modded_run_is_marked_and_out_of_the_records() {
    let mut player = Player::new();
    player.under(RICH).win_a_climb();
    assert!(player.shared().contains("modded") && player.last("run_end")["scored"] == false);
    assert_eq!(player.records("climb"), json!({}));
    assert_eq!(player.say("yes").asked(), "founder");
    player.under("gauntlet.player.health = 12").open("gauntlet").lose();
    assert!(player.shared().contains("modded") && player.records("gauntlet") == json!({}));
    player.open("");
}

#[test]
fn a_restored_run_knows_of_the_wins_since() {
    let mut player = Player::new();
    player.open("climb&mountain=5&tier=0").first_option().win_a_climb();
    let runs = player.records("climb")["runs"].as_u64().unwrap();
    let state = player.open("climb").say("restore game_1").lose().state();
    assert_eq!((&state["mountain"], &state["records"]["wins"]), (&json!(5), &json!(1)));
    assert_eq!(state["records"]["runs"], runs + 1);
    assert_eq!(player.say("yes").asked(), "tier");
    player.open("");
}

#[test]
fn abandoning_a_run_ends_the_streak() {
    let mut player = Player::new();
    player.win_a_climb().open("climb&mountain=5&tier=0").first_option();
    assert_eq!(player.records("climb")["streak"], 1);
    player.open("climb&mountain=6&tier=0").say("new").first_option();
    assert_eq!(player.records("climb")["streak"], 0);
}

#[test]
fn a_run_that_is_switched_to_a_mod_and_restored_is_counted_once() {
    let mut player = Player::new();
    player.open("climb&mountain=5&tier=0").first_option();
    player.under(FEEBLE).open("climb").say("switch").lose();
    assert_eq!(player.records("climb"), json!({}));
    player.under("").open("climb").say("restore game_1").lose();
    assert!(player.shared().contains("scouted") && !player.shared().contains("modded"));
    assert_eq!(player.open("").records("climb")["runs"], 1);
}

#[test]
fn help_is_warned_of_wherever_it_would_mark_the_result_in_play() {
    let mut player = Player::new();
    for link in ["", "duel&level=1&first=player", "ranch&name=Ada"] {
        assert_eq!(player.open(link).session.coaching_marks(), None, "{link}");
    }
    for (link, named) in [
        ("gauntlet", "this run"),
        ("climb", "this run"),
        ("climb&daily", "this daily climb"),
        ("puzzle=1", "this puzzle"),
        ("puzzle&daily", "this daily puzzle"),
    ] {
        assert!(player.open(link).session.coaching_marks().unwrap().contains(named), "{link}");
        assert_eq!(player.say("hint").session.coaching_marks(), None, "{link}");
    }
    player.open("gauntlet=7").say("new").lose();
    assert_eq!(player.session.coaching_marks(), None);
    assert!(player.say("yes").session.coaching_marks().is_some());
}

#[test]
fn the_result_of_a_daily_can_be_shared_all_day() {
    let mut player = Player::new();
    let climbed = player.open("climb&daily").lose().shared();
    let solved = player.say("no").open("puzzle&daily").solve().shared();
    player.say("yes");
    assert_eq!(player.open("climb&daily").shared(), climbed);
    assert_eq!(player.lose().open("puzzle&daily").shared(), solved);
    let shared = player.solve().open("").home().dailies.into_iter().map(|daily| daily.share);
    assert_eq!(Vec::from_iter(shared), [Some(solved), Some(climbed)]);
}

#[test]
fn a_daily_climb_never_displaces_a_long_run() {
    let mut player = Player::new();
    let long_run = player.open("climb&mountain=5&tier=0").first_option().first_option().state();
    assert_eq!(player.open("climb&daily").asked(), "founder");
    assert_eq!(player.lose().say("yes").asked(), "career");
    assert_eq!(player.say("continue").state()["team"], long_run["team"]);
    assert_eq!(player.open("climb").say("continue").state()["stretch"], long_run["stretch"]);
}

#[test]
fn a_long_climb_outlasts_any_number_of_short_ones_and_is_named_for_what_it_holds() {
    let mut player = Player::new();
    player.open("climb&mountain=5&tier=0").first_option().first_option().first_option();
    for mountain in 10..20 {
        player.open(&format!("climb&tier=0&mountain={mountain}")).say("new");
        player.first_option().first_option();
    }
    let prompt = player.say("restore").session.prompt();
    let oldest = to_json(&prompt.choices()[5]);
    assert_eq!(
        [&oldest["label"], &oldest["detail"]],
        ["Tier 0, floor 1 of stretch 1", "mountain 5, tier 0"]
    );
}

#[test]
fn each_puzzle_keeps_its_attempt_even_over_a_retuning() {
    let mut player = Player::new();
    let states = ["puzzle=3", "puzzle=4"].map(|link| {
        let first = player.open(link).winning_moves().remove(0);
        player.say(&first).state()
    });
    assert_eq!(states[0]["puzzle"]["played"], 1);
    assert_eq!(player.say("puzzles number 5 puzzles number 3").state(), states[0]);
    assert_eq!(player.open("puzzle=4").state(), states[1]);
    assert_eq!(player.retune().open("puzzle=3").state(), states[0]);
    player.open("");
}

#[test]
fn after_a_retuning_only_the_mistakes_that_no_longer_hold_are_dropped() {
    let mut player = Player::new();
    let (first, pack) =
        (player.open("puzzle=1").state(), crate::games::ranch::puzzle::pack::built_in());
    let rules = player.rules.ranch();
    let hopeless = json!({ "team": [{ "health": 1 }], "foes": [{ "level": 10 }] });
    let hopeless = crate::games::ranch::position::Setup::deserialize(hopeless).unwrap();
    let codes = [hopeless.build(rules).unwrap().to_code(rules), pack[0].code.clone()];
    let found = codes.map(|code| {
        json!({ "mode": "ranch", "code": code, "turns": 9, "foe": "Grub", "chosen": "Strike" })
    });
    player.edit_save(|save| save["games"]["puzzle"]["state"]["mistakes"]["found"] = json!(found));
    let told = player.retune().open("puzzle&mistakes").last("note")["text"].to_string();
    assert!(told.contains("1 kept, and 1 dropped"), "{told}");
    let again = player.say("mistake_1").state();
    assert_eq!(
        [&again["fight"], &again["puzzle"]["turns"]],
        [&first["fight"], &first["puzzle"]["turns"]]
    );
    player.open("");
}

#[test]
fn home_gives_todays_games_and_all_that_can_be_continued_each_with_no_question() {
    let mut player = Player::new();
    let states = |player: &Player| {
        Value::from_iter(player.home().dailies.iter().map(|it| json!([it.state, it.streak])))
    };
    let launch = |player: &mut Player, daily: usize| {
        let launch = player.open("").home().dailies[daily].launch();
        player.session.launch(launch).unwrap();
    };
    assert_eq!(
        states(&player),
        json!([[{ "kind": "not_begun" }, 0], [{ "kind": "not_begun" }, 0]])
    );
    player.open("climb&day=2027-03-13").first_option().open("gauntlet=7").lose();
    player.open("climb").first_option();
    launch(&mut player, 1);
    assert_eq!(player.state()["day"], "2027-03-14");
    let climbing = player.first_option().first_option().state();
    player.recording.clear();
    launch(&mut player, 0);
    player.say("nudge").recording.clear();
    let under_way = |phrase: &str| json!([{ "kind": "under_way", "phrase": phrase }, 0]);
    assert_eq!(states(&player), json!([under_way("1 nudge so far"), under_way("1 floor so far")]));

    let home = player.open("").home();
    let slots = Vec::from_iter(home.continuable.iter().map(|it| it.slot));
    assert_eq!(slots, ["climb", "climb_daily", "puzzle"]);
    for slot in slots {
        player.session.pick_up(slot).unwrap();
        assert_eq!(player.session.saved_game_in_play(), Some(slot));
    }
    player.solve().recording.clear();
    launch(&mut player, 1);
    assert_eq!(player.state(), climbing);
    let (score, floors) =
        (player.lose().last("run_end")["score"].clone(), &player.last("floor")["floor"]);
    let ended = states(&player);
    assert_eq!(
        ended[0],
        json!([{ "kind": "ended", "phrase": "solved with 1 nudge", "won": true }, 1])
    );
    let phrase = ended[1][0]["phrase"].as_str().unwrap();
    assert!(phrase.starts_with(&format!("fell after {floors} floor")), "{phrase}");
    assert!(phrase.ends_with(&format!(", {score} points")), "{phrase}");
    assert_eq!([&ended[1][0]["won"], &ended[1][1]], [&json!(false), &json!(1)]);
}

const FORMAT_2: &str = include_str!("../../tests/fixtures/save-v2-records.json");

#[test]
fn a_save_of_format_2_brings_its_records_its_tries_and_its_marks_in_whole() {
    let old: Value = serde_json::from_str(FORMAT_2).unwrap();
    let mut player = Player::with(Profile::from_bytes(FORMAT_2.as_bytes()).unwrap());
    assert_eq!(player.session.profile().warnings(), [""; 0]);
    player.on("2026-12-31").open("");
    assert_eq!(player.records("climb"), json!({ "runs": 2, "best_score": 20 }));
    for game in ["gauntlet", "puzzle"] {
        assert_eq!(player.records(game), old["records"][game]);
    }
    let home = player.home();
    assert!(matches!(home.dailies[0].state, DailyState::Ended { won: true, .. }));
    assert!(matches!(home.dailies[1].state, DailyState::UnderWay { .. }));

    let daily = player.open("climb&daily").say("continue").state();
    assert_eq!(daily["past_runs"], old["records"]["climb"]["past_runs"]);
    assert!(player.lose().shared().contains("points, coached\n"));
    for tried in ["climb&day=2026-12-30", "climb&mountain=5", "gauntlet=4821"] {
        assert_eq!(player.open(tried).state()["is_scored"], false, "{tried}");
    }
    let restored = player.open("climb").say("restore game_2").state();
    assert_eq!([&restored["mountain"], &restored["is_scored"]], [&json!(6), &json!(true)]);
    assert_eq!(player.lose().records("climb")["runs"], 4);
    assert!(player.open("puzzle").solve().shared().contains("with 1 nudge"));
    assert_eq!(player.on("2027-01-01").open("puzzle&daily").solve().state()["streak"], 2);
}

#[test]
fn a_save_of_format_3_opens_whole() {
    let stored = include_str!("../../tests/fixtures/save-v3.json");
    let mut player = Player::with(Profile::from_bytes(stored.as_bytes()).unwrap());
    assert_eq!(player.session.profile().warnings(), [""; 0]);
    player.on("2026-12-31").open("");
    let records = ["climb", "gauntlet", "puzzle"].map(|game| player.records(game));
    assert_eq!([&records[0]["runs"], &records[1]["runs"], &records[2]["solved"]], [2, 1, 1]);
    let home = player.home();
    assert!(home.dailies[0].share.as_ref().unwrap().contains("Solved with the coach, streak 1"));
    let slots = Vec::from_iter(home.continuable.iter().map(|it| it.slot));
    assert_eq!(slots, ["climb", "climb_daily", "puzzle"]);
    assert!(player.open("climb&daily").say("continue").lose().shared().contains("coached"));
    assert_eq!(player.open("gauntlet=4821").state()["is_scored"], false);
    assert!(player.open("puzzle=2").solve().shared().contains("with 1 nudge"));
    assert_eq!(player.open("climb").say("restore game_1").state()["mountain"], 6);
}

#[test]
fn marks_that_come_late_reach_the_dailys_lines_and_change_no_recording() {
    let mut player = Player::new();
    player.open("climb&day=2027-03-14").lose();
    let fights = player.told.iter().filter(|event| event["type"] == "result").count();
    let notes = player.session.marking().unwrap()().unwrap().notes;
    assert!(player.session.keep_marks(&notes));
    assert_eq!(player.state()["marks"].as_array().unwrap().len(), fights);
    let lines = player.shared();
    assert!(lines.contains("% accuracy ") && !lines.contains("coached"), "{lines}");
    let dailies = player.open("").home().dailies;
    assert!(dailies.iter().any(|daily| daily.share.as_ref() == Some(&lines)));

    player.open("climb&mountain=5&tier=0").first_option().first_option();
    player.session.keep_marks(&notes);
    assert_eq!(player.state()["marks"], json!([]), "they are of another run");
}

#[test]
fn only_a_run_that_is_over_can_be_practised_and_practice_is_in_no_record() {
    let mut player = Player::new();
    player.open("climb&mountain=5&tier=0").first_option();
    let first_way = player.state();
    player.first_option();
    assert_eq!(player.session.answer(b"practice 1").events[0].kind(), "error");

    let saved = player.lose().session.profile().to_bytes();
    let reply = player.session.answer(b"practice 1");
    for field in ["team", "stretch", "bag", "coins"] {
        assert_eq!(player.state()[field], first_way[field]);
    }
    player.note(reply).say("hint").lose().say("no");
    assert!(player.asked() == "again" && !player.session.is_practising());
    assert_eq!(player.session.profile().to_bytes(), saved);
    player.say("yes").open("");
}

#[test]
fn a_runs_review_names_what_was_thrown_away() {
    let mut player = Player::new();
    player.open("climb&mountain=13&tier=0");
    while player.asked() != "again" {
        if player.asked() == "reward" {
            player.say("pass")
        } else {
            player.first_option()
        };
    }
    let floors = player.told.iter().filter(|event| event["type"] == "floor").count();
    let run = player.say("review").last("review")["run"].clone();
    assert_eq!(run["floors"].as_array().unwrap().len(), floors);
    let choices = run["choices"].as_array().unwrap();
    assert!(choices.iter().any(|it| it["kind"] == "reward" && it["chosen"] == "pass"), "{run}");
}
