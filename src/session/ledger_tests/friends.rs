//! A daily that is sent with its answers, from both ends.

use super::*;
use crate::engine::dice::{Dice, SeededDice};
use crate::games::ranch::position::{Packed, RunCode, Subject, seal, seal_as};
use crate::stage::Director;
use crate::terminal::{Colours, Model, Settings};

const DAILY: &str = "climb&day=2027-03-14";
/// Of 40 characters.
const PAGE: &str = "https://some-keeper.example.io/grimling/";

impl Player {
    fn climb_as(&mut self, bot: Bot) -> &mut Self {
        while self.asked() != "again" {
            let climb = Climb::deserialize(self.session.place.run().unwrap().save().state).unwrap();
            let (rules, menu) = (self.rules.ranch(), climb.menu(self.rules.ranch()));
            let id = Steward { climb: &climb, rules }.choose(bot, &menu).unwrap().0.id.clone();
            self.say(&id);
        }
        self
    }

    fn link(&self) -> String {
        with_links(&self.shared(), PAGE).lines().last().unwrap().into()
    }

    fn code(&self) -> String {
        self.link().split_once("&run=").unwrap().1.into()
    }

    fn offers(&self, id: &str) -> bool {
        self.session.prompt().options().any(|(_, choice)| choice.id == id)
    }
}

fn friend() -> Player {
    let mut friend = Player::new();
    friend.open(DAILY).climb_as(Bot::Best);
    friend
}

fn loser() -> Player {
    let mut loser = Player::new();
    loser.open(DAILY).lose();
    loser
}

/// The answers and the link's length of each run that was won, on so many days.
fn won_links(days: u64) -> impl Iterator<Item = (u64, usize)> {
    (0..days).filter_map(|day| {
        let (day, mut player) = (Day::at(1_800_000_000 + day * 86_400).unwrap(), Player::new());
        player.open(&format!("climb&day={day}")).climb_as(Bot::Best);
        let (end, link) = (player.last("run_end"), player.link());
        assert_eq!(Player::new().open(&link).last("friend")["score"], end["score"], "{link}");
        let answers = player.session.place.run().unwrap().save().answers.unwrap();
        (end["outcome"] == "won").then_some((answers, link.len()))
    })
}

#[test]
fn a_bots_won_daily_proves_its_score_in_under_300_characters() {
    let (answers, length) = won_links(30).next().unwrap();
    assert!(length < 300, "{answers} answers take {length}");
}

#[test]
#[ignore = "it measures a figure for docs/figures.md"]
fn lengths_of_links() {
    let (mut answers, mut lengths): (Vec<u64>, Vec<usize>) = won_links(100).unzip();
    answers.sort_unstable();
    lengths.sort_unstable();
    let (middle, last) = (lengths.len() / 2, lengths.len() - 1);
    println!("{} won; answers {}, at most {}", last + 1, answers[middle], answers[last]);
    println!("characters {}, at most {}", lengths[middle], lengths[last]);
    assert!(lengths[last] < 300);
}

#[test]
fn menus_that_were_opened_and_closed_are_not_in_the_code() {
    let (mut dawdler, mut closed) = (Player::new(), Vec::new());
    let mut dice = SeededDice::new(1);
    dawdler.open(DAILY);
    while dawdler.asked() != "again" {
        let door = ["lead", "item", "moves", "switch"][dice.below(4) as usize];
        if dawdler.offers(door) {
            closed.push(dawdler.say(door).asked());
            dawdler.say("back");
        }
        dawdler.first_option();
    }
    assert!(closed.len() > 3, "{closed:?}");
    assert_eq!(dawdler.code(), loser().code());
}

#[test]
fn a_run_too_long_for_a_link_shares_the_plain_one_and_can_still_be_compared() {
    let mut ditherer = Player::new();
    ditherer.open(DAILY);
    while !ditherer.offers("lead") {
        ditherer.first_option();
    }
    for _ in 0..600 {
        ditherer.say("lead 2");
    }
    ditherer.lose();
    assert_eq!(ditherer.link(), format!("{PAGE}#{DAILY}"));
    assert!(ditherer.open(&loser().link()).state()["you"]["stretches"][0].is_object());

    let far = format!("https://example.org/{}/", "a".repeat(240));
    assert!(with_links(&loser().shared(), &far).ends_with(&format!("{far}#{DAILY}")));
}

#[test]
fn nothing_is_spoiled_until_the_first_try_is_over() {
    let (friend, mut player) = (friend(), Player::new());
    let score = &friend.last("run_end")["score"];
    player.open(&friend.link());
    let news = player.last("friend");
    assert_eq!(
        Vec::from_iter(news.as_object().unwrap().keys()),
        ["type", "day", "score", "marks", "text"]
    );
    assert!(news["score"] == *score && news["text"].as_str().unwrap().contains("no hint"));
    assert_eq!(player.state(), Player::new().open(DAILY).state());
    assert_eq!(player.session.answer(b"compare").events[0].kind(), "error");

    // Half way, the link keeps the run.
    let half_way = player.first_option().first_option().state();
    assert_eq!(player.open(&friend.link()).state(), half_way);

    // Losing a second try opens nothing, since the first can be restored.
    assert!(!player.open(DAILY).say("new").lose().offers("compare"));
    assert_eq!(player.open(&friend.link()).asked(), "again");
    player.say("restore game_1").lose();
    assert!(player.last("note")["text"].as_str().unwrap().starts_with("Your friend beats you by"));
    let own = player.last("run_end")["score"].clone();
    let state = player.say("compare").state();
    assert_eq!([&state["you"]["score"], &state["friend"]["score"]], [&own, score]);
    assert_eq!(state["you"]["marks"]["scouted"], true);

    // It outlasts the run's own save.
    assert_eq!(player.say("back no").open(DAILY).say("compare").state(), state);
}

#[test]
fn whoever_has_finished_sees_each_floor_of_both_runs_at_once() {
    let (friend, mut player) = (friend(), loser());
    let floors = |state: &Value, side: &str| {
        let legs = state[side]["stretches"].as_array().unwrap().iter();
        let all = legs.flat_map(|leg| leg["floors"].as_array().unwrap());
        Vec::from_iter(all.map(|it| json!([it["lane"], it["stop"]])))
    };
    let told = |player: &Player| {
        let all = player.told.iter().filter(|event| event["type"] == "floor");
        Vec::from_iter(all.map(|it| json!([it["lane"], it["stop"]])))
    };
    let own = told(&player);
    let state = player.open(&friend.link()).state();
    assert_eq!((floors(&state, "you"), floors(&state, "friend")), (own, told(&friend)));
    let last = state["you"]["stretches"].as_array().unwrap().last().unwrap();
    assert_eq!(last["floors"].as_array().unwrap().last().unwrap()["health"], 0);

    // One's own link displaces no friend's.
    let own = player.say("back").link();
    assert!(player.open(&own).session.prompt().text.contains("level"));
    assert_eq!(player.say("back compare").state(), state);

    // With no save of that day, no game is begun.
    player.say("back no").open(&friend.link());
    assert_eq!((player.state(), player.told[0]["type"].clone()), (state, "start".into()));
    assert!(player.session.answer(b"back").left && player.home().continuable.is_empty());
}

#[test]
fn watching_tells_the_friends_run_and_saves_and_records_nothing() {
    let (friend, mut player) = (friend(), loser());
    player.open(&friend.link());
    let before = (player.session.profile().to_bytes(), player.recording.clone());
    let mut director = Director::default();
    player.say("watch hint review share status");
    while player.offers("next") {
        let reply = player.session.answer(b"next");
        assert!(!reply.changed && !reply.ended_run);
        player.told.extend(reply.events.iter().map(to_json));
        assert!(!director.perform(reply, &player.session).is_mark_due);
    }
    let results =
        |it: &Player| Vec::from_iter(it.told.iter().filter(|it| it["type"] == "result").cloned());
    assert_eq!(results(&player), results(&friend));
    assert_eq!(
        (&player.state()["score"], player.last("run_end")),
        (&friend.state()["score"], &Value::Null)
    );

    let place = |state: Value| {
        json!([state["stretch"]["number"], state["stretch"]["taken"].as_array().unwrap().len()])
    };
    assert_eq!(place(player.say("back watch skip skip").state()), json!([1, 2]));
    assert_eq!(place(player.say("back next watch").state()), json!([2, 0]));
    player.say("back back");
    assert_eq!((player.session.profile().to_bytes(), player.recording), before);
}

#[test]
fn every_floor_of_a_stretch_is_on_a_small_screen() {
    let mut player = loser();
    player.open(&friend().link());
    let floors = player.state()["friend"]["stretches"][0]["floors"].as_array().unwrap().len();
    let reply = player.say("back").session.answer(b"compare");
    let first = Director::default().perform(reply, &player.session);
    let settings = Settings { colours: Colours::Many, is_ascii: false, animates: false };
    let screen = Model::new(settings, (80, 24), first).draw().escapes_from(None);
    for words in
        ["You: ", "Friend: ", "fell", "warden", &format!(" {floors} "), "Replay proves", "Watch"]
    {
        assert!(screen.contains(words), "{words}");
    }
}

#[test]
fn a_code_that_proves_nothing_says_why_and_still_opens_the_mountain() {
    let code = loser().code();
    let sound = RunCode::from_code(&code).unwrap();
    let mut padded = Packed::default();
    (0..3000).for_each(|_| padded.push(1, 4));
    let mistyped =
        format!("{}{}", &code[..code.len() - 1], if code.ends_with('a') { 'b' } else { 'a' });
    for (sent, cause) in [
        (code[..20].to_owned(), "cut off"),
        (format!("{}…", &code[..20]), "cut off"),
        (mistyped, "checksum"),
        ("nonsense".into(), "not a code"),
        (seal(Subject::Team, &[1]), "of a team"),
        (seal_as([2, Subject::Run as u8], &[1]), "newer release"),
        (seal(Subject::Run, &[]), "no real day"),
        (RunCode { score: 9000, ..sound.clone() }.to_code(), "do not give the 9000 points"),
        (RunCode { answers: padded, ..sound.clone() }.to_code(), "do not give"),
        (
            RunCode { edition: sound.edition ^ 1, ..sound.clone() }.to_code(),
            "another release of the rules",
        ),
        (
            RunCode { day: "2027-03-15".parse().unwrap(), ..sound.clone() }.to_code(),
            "and not of 2027-03-14",
        ),
    ] {
        let mut player = Player::new();
        player.open(&format!("{PAGE}#{DAILY}&run={sent}"));
        let warning = player.last("warning")["text"].as_str().unwrap_or_default();
        assert!(warning.contains(cause), "{sent}: {warning}");
        assert_eq!((player.asked(), player.last("friend")), ("founder", &Value::Null));
        assert_eq!(player.session.profile().ledger.climbs.friends, [""; 0]);
    }
}

#[test]
fn answers_that_never_end_are_given_up() {
    let mut ditherer = Player::new();
    ditherer.open(DAILY);
    let mut choices: Vec<(u32, u32)> = Vec::new();
    let mut choose = |player: &mut Player, id: Option<&str>| {
        let prompt = player.session.bare_prompt();
        let ids = Vec::from_iter(prompt.options().map(|it| &it.1.id).filter(|it| *it != "back"));
        let place = ids.iter().position(|it| id.is_none_or(|id| *it == id)).unwrap();
        choices.push((place as u32, ids.len() as u32));
        player.say(ids[place]);
    };
    while !ditherer.offers("lead") {
        choose(&mut ditherer, None);
    }
    choose(&mut ditherer, Some("lead"));
    choose(&mut ditherer, None);
    let lap = choices.split_off(choices.len() - 2);
    let mut code =
        RunCode { answers: Packed::default(), ..RunCode::from_code(&loser().code()).unwrap() };
    let with_laps = |code: &mut RunCode, laps: usize| {
        code.answers = Packed::default();
        let all = [choices.clone(), lap.repeat(laps)].concat();
        all.into_iter().rev().for_each(|(choice, of)| code.answers.push(choice, of));
        Player::new().open(&code.to_code()).last("friend").is_object()
    };
    // A lap changes nothing, so only its count tells these apart.
    assert!(with_laps(&mut code, 3) && !with_laps(&mut code, 1500));
}

#[test]
fn a_run_is_found_however_it_is_pasted() {
    let friend = loser();
    let (code, link) = (friend.code(), friend.link());
    let (head, tail) = code.split_at(15);
    for pasted in [
        friend.shared(),
        code.clone(),
        code.to_uppercase(),
        format!("Beat that! <{link}&fbclid=abc>."),
        format!("{link}…"),
        link.replace('=', "%3D"),
        format!("grimling climb —day 2027–03–14 —run\n {head}\n {tail}"),
        format!("grimling climb --run={code}"),
    ] {
        assert_eq!(Player::new().open(&pasted).last("friend")["day"], "2027-03-14", "{pasted}");
    }
}

#[test]
fn an_update_leaves_the_scores_to_compare_or_says_that_it_cannot() {
    let (link, mut player) = (friend().link(), loser());
    let older = |code: &mut String| {
        let run = RunCode::from_code(code).unwrap();
        *code = RunCode { edition: run.edition ^ 1, ..run }.to_code();
    };
    let own = player.last("run_end")["score"].clone();
    older(
        player.session.profile.ledger.climbs.tries[0].end.as_mut().unwrap().code.as_mut().unwrap(),
    );
    let state = player.open(&link).state();
    assert_eq!([&state["you"]["score"], &state["you"]["stretches"]], [&own, &json!([])]);
    assert!(crate::stage::status_of(&player.session.view()).contains("cannot be replayed"));

    older(&mut player.session.profile.ledger.climbs.friends[0]);
    let reply = player.open(DAILY).session.answer(b"compare");
    assert!(reply.events[0].text.contains("another release"), "{:?}", reply.events);
}

#[test]
fn marks_travel_as_the_senders_word() {
    let mut friend = loser();
    friend.say("same").first_option().first_option().say("hint").lose();
    let text = Player::new().open(&friend.link()).last("friend")["text"].to_string();
    assert!(text.contains("points, coached, not a first try."), "{text}");
}

/// The fixture lists the options of each menu, since those belong to the rules and not to the format.
#[test]
fn a_version_1_code_reads_as_it_was_written() {
    let stored: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/run-v1.json")).unwrap();
    let text = stored["code"].as_str().unwrap();
    let mut code = RunCode::from_code(text).unwrap();
    assert_eq!(json!([code.day, code.edition, code.score, code.marks]), stored["claim"]);
    assert_eq!(code.to_code(), text);
    for [choice, of] in Vec::<[u32; 2]>::deserialize(&stored["answers"]).unwrap() {
        assert_eq!(code.answers.pop(of), choice);
    }
    assert!(code.answers.is_spent());

    // Menus that change while the rules stay the same would call an honest code false.
    let mut player = Player::new();
    player.open(text);
    match code.edition == RunCode::EDITION {
        true => assert_eq!(player.last("friend")["score"], code.score),
        false => assert!(player.last("warning")["text"].to_string().contains("another release")),
    }
}
