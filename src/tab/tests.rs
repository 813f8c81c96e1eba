use std::path::Path;

use serde_json::Value;

use super::*;
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::event::to_json;
use crate::engine::prompt::{Input, Role};
use crate::stage::Again;
use crate::stage::{PageKind, SceneKind, Showing, Verdict};

const NOW: u32 = 1_800_000_000;
const PAGE: &str = "https://example.org/";
const GAMES: [&str; 6] = ["duel", "haunt", "ranch", "climb", "puzzle", "gauntlet"];

/// Does with a tab's reports what the page does.
struct Player {
    tab: Tab,
    report: Report,
    showing: Showing,
    save: Option<String>,
    dice: SeededDice,
}

fn game(id: &str) -> Place {
    Place::Game { game: id.into() }
}

fn link(text: &str) -> Place {
    Place::Link { text: text.into() }
}

fn begin(place: Place, save: Option<String>, rules: Rules) -> Result<(Tab, Report), String> {
    Tab::open(
        Beginning { place, under: None, save, seed: "1".into(), now: NOW, page: PAGE.into() },
        rules,
        &[],
    )
}

impl Player {
    fn under(rules: Rules, place: Place, save: Option<String>) -> Self {
        let (tab, report) = begin(place, save.clone(), rules).unwrap();
        let (showing, save) =
            (report.performance.showing.clone().unwrap(), report.save.clone().or(save));
        Self { tab, report, showing, save, dice: SeededDice::new(7) }
    }

    fn open(place: Place, save: Option<String>) -> Self {
        Self::under(Rules::built_in(), place, save)
    }

    fn take(&mut self, step: &Step) {
        self.report = self.tab.take(step).unwrap();
        self.save = self.report.save.clone().or(self.save.take());
        self.showing = self.report.performance.showing.clone().unwrap_or(self.showing.clone());
    }

    fn answer(&mut self, line: &str) {
        self.take(&Step::Answer { line: line.into(), now: NOW });
    }

    fn answer_anyhow(&mut self) {
        let prompt = &self.showing.prompt;
        let staying = prompt.options().filter(|(_, it)| it.role != Some(Role::Leave));
        let ids = Vec::from_iter(staying.map(|(_, it)| it.id.clone()));
        let line = match prompt.input {
            Input::Menu { .. } => ids[self.dice.below(ids.len() as u32) as usize].clone(),
            Input::Number { max, .. } => max.to_string(),
            Input::Name { .. } => String::new(),
        };
        self.answer(&line);
    }

    fn play_to_a_result(&mut self) -> String {
        for _ in 0..2000 {
            match self.report.share.as_ref().filter(|share| share.is_result) {
                Some(share) => return share.text.clone(),
                None => self.answer_anyhow(),
            }
        }
        panic!("there is no result");
    }

    fn reloaded(&self) -> Self {
        Self::open(self.report.bookmark.clone(), self.save.clone())
    }
}

fn challenge() -> String {
    format!("#battle={}", include_str!("../../tests/fixtures/team-v1.txt").trim())
}

/// Each string that a page might show, with the name of its field.
fn strings<'v>(field: &'v str, value: &'v Value, found: &mut Vec<(&'v str, &'v str)>) {
    match value {
        Value::String(text) => found.push((field, text)),
        Value::Array(items) => items.iter().for_each(|item| strings(field, item, found)),
        // A page shows the report's share in the place of these.
        Value::Object(_) if field == "to_keep" || value["kind"] == "paste" => {}
        Value::Object(fields) => fields.iter().for_each(|(name, it)| strings(name, it, found)),
        _ => {}
    }
}

fn is_drawn(art: &str) -> bool {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("art/{art}.svg")).is_file()
}

#[test]
fn whatever_is_shown_is_drawn_and_names_no_seed_or_command() {
    let unfit = [
        "(seed",
        "Type help",
        "Type hint",
        "Type review",
        "Type status",
        "Type restore",
        "grimling ",
        "grim4",
    ];
    for place in GAMES.map(game).into_iter().chain([Place::FirstFight, link(&challenge())]) {
        let mut player = Player::open(place, None);
        for step in 0..150 {
            let (shown, mut found) = (to_json(&player.report.performance), Vec::new());
            strings("", &shown, &mut found);
            for (field, text) in found.into_iter().filter(|(field, _)| *field != "code") {
                assert!(field != "art" || is_drawn(text), "art/{text}.svg is missing");
                assert!(!unfit.iter().any(|word| text.contains(word)), "{text}");
            }
            if step == 0 { player.take(&Step::Help) } else { player.answer_anyhow() }
        }
    }
}

#[test]
fn all_built_in_content_has_its_drawing() {
    let rules = Rules::built_in();
    let [ranch, haunt, gauntlet] =
        [rules.ranch.to_tree(), rules.haunt.to_tree(), rules.gauntlet.to_tree()];
    let tables = [
        ("monsters", &ranch["species"]),
        ("relics", &ranch["relics"]),
        ("items", &ranch["items"]),
        ("wardens", &ranch["regions"]),
        ("backdrops", &ranch["regions"]),
        ("backdrops", &ranch["climb"]["stretches"]),
        ("backdrops", &haunt["rooms"]),
        ("backdrops", &haunt["bosses"]),
        ("ghosts", &haunt["ghosts"]),
        ("bosses", &haunt["bosses"]),
        ("tools", &haunt["tools"]),
        ("keepsakes", &haunt["keepsakes"]),
        ("foes", &gauntlet["foes"]),
    ];
    let all = tables.into_iter().flat_map(|(folder, table)| {
        table.as_object().unwrap().keys().map(move |id| format!("{folder}/{id}"))
    });
    assert_eq!(Vec::from_iter(all.filter(|art| !is_drawn(art))), [""; 0]);
}

#[test]
fn a_game_opens_past_its_set_up_unless_that_is_asked_for() {
    for (id, usual, set_up) in
        [("duel", "attack", "level"), ("haunt", "room", "difficulty"), ("ranch", "starter", "name")]
    {
        assert_eq!(Player::open(game(id), None).showing.prompt.id, usual);
        assert_eq!(Player::open(Place::SetUp { game: id.into() }, None).showing.prompt.id, set_up);
    }
}

#[test]
fn a_bookmark_opens_what_was_on_show() {
    let dailies = ["puzzle", "climb"].map(|id| Place::Daily { game: id.into() });
    for place in
        GAMES.map(game).into_iter().chain(dailies).chain([Place::FirstFight, link(&challenge())])
    {
        let mut player = Player::open(place.clone(), None);
        for step in 0..12 {
            assert_eq!(
                to_json(&player.reloaded().showing.prompt),
                to_json(&player.showing.prompt),
                "{place:?} {step}"
            );
            player.answer_anyhow();
        }
    }
}

#[test]
fn a_reload_does_not_wash_the_coach_out_of_a_challenge() {
    let mut player = Player::open(link(&challenge()), None);
    assert!(player.report.coaching_cost.is_some());
    player.take(&Step::Consult { topic: Topic::Hint });
    assert!(player.reloaded().reloaded().play_to_a_result().contains("coached"));
}

#[test]
fn two_tabs_keep_different_games_and_cannot_both_play_one() {
    let (mut duel, mut climb) =
        (Player::open(game("duel"), None), Player::open(game("climb"), None));
    for _ in 0..3 {
        climb.take(&Step::Adopt { save: duel.save.clone() });
        climb.answer_anyhow();
        duel.take(&Step::Adopt { save: climb.save.clone() });
        duel.answer_anyhow();
    }
    climb.save.clone_from(&duel.save);
    for player in [&duel, &climb] {
        assert_eq!(player.reloaded().showing.scene, player.showing.scene);
    }
    let mut rival = duel.reloaded();
    rival.answer_anyhow();
    assert!(duel.tab.take(&Step::Adopt { save: rival.save }).is_none());
}

#[test]
fn a_result_has_emoji_and_a_link_to_the_same_thing() {
    let dailies = ["puzzle", "climb"].map(|id| Place::Daily { game: id.into() });
    for place in dailies.into_iter().chain([game("gauntlet"), link(&challenge())]) {
        let mut player = Player::open(place.clone(), None);
        let first = player.showing.scene.clone();
        let text = player.play_to_a_result();
        assert!(text.contains(['🟩', '💀', '🧩']) && text.contains(PAGE), "{text}");
        let friend = Player::open(link(&text), None);
        assert_eq!(friend.showing.scene, first, "{text}");
        // A run is told of as it is checked.
        let mut told = friend.report.performance.beats.iter().flat_map(|beat| &beat.words);
        let is_checked = told.any(|words| words.text.starts_with("Your friend scored"));
        assert_eq!(is_checked, text.contains("&run="));
        assert_eq!(friend.report.invitation.is_some(), !is_checked);
        if let Place::Daily { game } = place {
            let home = Home::new(player.save.as_deref(), NOW, PAGE).unwrap();
            assert_eq!(
                home.dailies.into_iter().find(|it| it.game == game).unwrap().share_in_emoji,
                Some(text)
            );
        }
    }
}

#[test]
fn the_first_fight_is_lost_by_striking_and_best_won_by_heeding_the_foe() {
    let played = |choose: fn(u32) -> &'static str| {
        let mut player = Player::open(Place::FirstFight, None);
        loop {
            let SceneKind::Arena(arena) = &player.showing.scene.kind else { panic!("no arena") };
            if let Some(verdict) = arena.verdict {
                return (verdict, arena.teams[0].leader().health.unwrap().value);
            }
            let wanted =
                choose(arena.intent.as_ref().and_then(|it| it.damage).map_or(0, |it| it[1]));
            let is_offered = player.showing.prompt.options().any(|(_, it)| it.id == wanted);
            player.answer(if is_offered { wanted } else { "strike" });
        }
    };
    let [rash, heedful] =
        [|_| "boil_over", |damage| if damage > 120 { "bide" } else { "boil_over" }].map(played);
    assert_eq!(
        [played(|_| "strike").0, rash.0, heedful.0],
        [Verdict::Lost, Verdict::Won, Verdict::Won]
    );
    assert!(heedful.1 > 2 * rash.1);
}

#[test]
fn each_turn_of_a_review_can_be_played_again() {
    let mut player = Player::open(Place::FirstFight, None);
    let mut teams = Vec::new();
    let health = |player: &Player| match &player.showing.scene.kind {
        SceneKind::Arena(arena) => arena.teams.each_ref().map(|team| team.leader().health),
        _ => panic!("no arena"),
    };
    while !player.showing.scene.is_over {
        teams.push(health(&player));
        player.answer("strike");
    }
    let Advice::Review { page } = player.tab.advise(&[], Topic::Review) else {
        panic!("no review")
    };
    let PageKind::Review(chart) = page.kind else { panic!("no chart") };
    let again = chart.moments.into_iter().filter_map(|it| match it.again? {
        Again::Position { code } => Some(code),
        other => panic!("{other:?}"),
    });
    assert_eq!(
        Vec::from_iter(again.map(|code| health(&Player::open(Place::Position { code }, None)))),
        teams
    );
}

#[test]
fn a_rehearsal_begins_as_its_turn_did_and_saves_nothing() {
    for (id, luck) in (0..30).map(|luck| (["duel", "gauntlet", "haunt"][luck as usize % 3], luck)) {
        let mut player = Player { dice: SeededDice::new(luck), ..Player::open(game(id), None) };
        let mut seen = IndexMap::new();
        while !player.showing.scene.is_over && player.showing.prompt.id != "upgrade" {
            let turn = match &player.showing.scene.kind {
                SceneKind::Arena(arena) if id != "haunt" => arena.turn,
                _ => Some(seen.len() as u32 + 1).filter(|_| id == "haunt"),
            };
            seen.retain(|_, _| turn.is_some());
            seen.extend(turn.map(|turn| (turn, player.showing.scene.clone())));
            player.answer_anyhow();
        }
        assert!(!seen.is_empty());
        for (turn, scene) in seen {
            let of = Box::new(player.report.bookmark.clone());
            let place = Place::Rehearsal {
                of,
                again: Again::Turn { turn },
                seed: "2".into(),
                steps: Vec::new(),
            };
            let mut again = Player::open(place, player.save.clone());
            assert_eq!(again.showing.scene, scene, "{id} {luck} {turn}");
            again.answer_anyhow();
            assert_eq!(again.save, player.save);
        }
    }
}

#[test]
fn no_name_is_taken_for_a_command() {
    let mut player = Player::open(Place::SetUp { game: "ranch".into() }, None);
    player.answer("quit");
    assert_eq!((player.showing.prompt.id, player.report.performance.has_left), ("starter", false));
}

#[test]
fn a_mod_gives_a_drawing_within_a_limit() {
    let svg = "<svg xmlns=\"http://www.w3.org/2000/svg\">\n\t<circle r=\"9\"/></svg>";
    let modded = |key: &str, text: &str| Rules::from_toml(&format!("{key}drawing = '''{text}'''"));
    for (id, key, art) in [
        ("ranch", "ranch.species.gledkin.", "monsters/gledkin"),
        ("haunt", "haunt.bosses.lady_hardly.", "bosses/lady_hardly"),
        ("haunt", "haunt.ghosts.postman_dawdle.", "ghosts/postman_dawdle"),
        ("gauntlet", "gauntlet.foes.toad.story.", "foes/toad"),
        ("duel", "duel.portraits.player_", "people/player"),
        ("duel", "duel.portraits.monster_", "people/monster"),
    ] {
        let mut player = Player::under(modded(key, svg).unwrap(), game(id), None);
        player.answer_anyhow();
        // The saved game keeps its mod.
        assert_eq!(player.reloaded().report.drawings.unwrap()[art], svg);
        for (text, fault) in
            [(svg.repeat(300), "at most 16384 bytes"), ("<p>".into(), "an SVG file")]
        {
            assert!(modded(key, &text).err().unwrap().to_string().contains(fault));
        }
    }
}

#[test]
fn what_cannot_be_opened_is_refused_in_a_sentence() {
    for place in [
        link("#nonsense"),
        link("#battle=grim1"),
        link(""),
        game("battle"),
        Place::Saved { slot: "duel".into() },
    ] {
        let cause = begin(place, None, Rules::built_in()).err().unwrap();
        assert!(cause.starts_with("This ") && cause.lines().count() == 1, "{cause}");
    }
}

#[test]
fn a_modded_puzzles_link_opens_as_that_puzzle_and_its_review_keeps_the_mod() {
    let rules = Rules::from_toml("mod.name = 'Cheap'\nranch.moves.gulp.mp = 1").unwrap();
    let puzzle = &crate::games::ranch::puzzle::pack::built_in()[30];
    let sender = Player::under(rules, link(&puzzle.to_code().unwrap()), None);
    let sent = sender.report.share.unwrap().text;
    assert!(sent.contains("#puzzle=grim1p") && sent.contains("&mod=grim1m"), "{sent}");

    let friend = Player::open(link(&sent), None);
    let invitation = friend.report.invitation.unwrap();
    assert!(
        invitation.contains("home-made puzzle. This comes with the mod Cheap."),
        "{invitation}"
    );
    assert_eq!((friend.showing, friend.save), (sender.showing, None));

    let (place, under) =
        (Place::Position { code: puzzle.code.clone() }, Some(friend.report.bookmark));
    let beginning =
        Beginning { place, under, save: None, seed: "1".into(), now: NOW, page: PAGE.into() };
    let (moment, _) = Tab::open(beginning, Rules::built_in(), &[]).unwrap();
    assert_eq!(moment.session.modded().unwrap().name(), "Cheap");
}
