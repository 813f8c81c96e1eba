//! Each kind of screen at 40x30. `INSTA_UPDATE=always cargo test` takes them anew.

use std::collections::HashSet;

use insta::assert_snapshot;

use super::finger::{NARROWEST, resized, screen, tap};
use super::player::{Player, STILL};
use super::{climb, ranch};
use crate::screen::{Key, Model, Settings};
use crate::session::warning;

/// Screens one under another, each below its name.
#[derive(Default)]
struct Album(String);

impl Album {
    fn add(&mut self, name: &str, model: &Model) {
        let shown =
            if model.is_narrow() { screen(model) } else { screen(&resized(model, NARROWEST)) };
        self.0 += &format!("======== {name}\n{shown}\n");
    }

    /// Adds it once its text has been read.
    fn add_menu(&mut self, name: &str, model: &Model) {
        let mut model = resized(model, NARROWEST);
        while model.is_covered() {
            tap(&mut model, "go on");
        }
        self.add(name, &model);
    }
}

#[test]
fn the_title() {
    let (mut album, mut player) =
        (Album::default(), Player::new(None, 1, STILL).narrowed(NARROWEST));
    album.add("title_new", &player.model);
    album.add("title_ascii", &Player::new(None, 1, Settings { is_ascii: true, ..STILL }).model);
    album.add("title_saved", &player.answer("duel").reach("upgrade").tap("title").model);
    album.add_menu("career", &player.answer("duel").model);
    album.add("confirmation", &player.answer("new").model);
    player.host.trouble = Some(warning("The profile could not be saved: the disk is full.".into()));
    album.add("warning", &player.answer("yes").model);
    assert_snapshot!("title", album.0);
}

#[test]
fn the_duel() {
    let (mut album, mut player) = (Album::default(), Player::at("duel", 1).narrowed(NARROWEST));
    album.add("duel_level", &player.model);
    album.add(
        "duel_fight",
        &player.answer("2").answer("1").answer("player").answer("special").model,
    );
    album.add("duel_44x40", &resized(&player.model, (44, 40)));
    album.add("duel_more", &player.read_on().tap("more").model);
    album.add("duel_help", &player.tap("help").model);
    album.add_menu("duel_odds", &player.tap("close").tap("odds").model);
    album.add("duel_end", &player.press(Key::Tab).reach("again").model);
    album.add("duel_review", &player.tap("review").model);
    album.add("duel_level_up", &player.reach("upgrade").model);
    album.add("duel_log", &player.press(Key::PageUp).model);
    assert_snapshot!("duel", album.0);
}

#[test]
fn the_gauntlet() {
    let (mut album, mut player) = (Album::default(), Player::at("gauntlet", 1));
    album.add_menu("gauntlet_bill", &player.model);
    album.add_menu("gauntlet_fight", &player.reach("attack").model);
    album.add_menu("gauntlet_end", &player.reach("again").model);
    assert_snapshot!("gauntlet", album.0);
}

#[test]
fn the_haunt() {
    let (mut album, mut player) = (Album::default(), Player::at("haunt", 1).narrowed(NARROWEST));
    album.add("haunt_outside", &player.model);
    album.add("haunt_name", &player.answer("easy").write("Wr").model);
    player.answer("en");
    for prompt in ["room", "battle", "tool", "again"] {
        album.add(&format!("haunt_{prompt}"), &player.reach(prompt).model);
    }
    assert_snapshot!("haunt", album.0);
}

#[test]
fn the_ranch() {
    let mut album = Album::default();
    for (name, model) in ranch::tour() {
        match model.playback.will_hold() {
            true => album.add(&format!("ranch_{name}"), model),
            false => album.add_menu(&format!("ranch_{name}"), model),
        }
    }
    assert_snapshot!("ranch", album.0);
}

#[test]
fn the_climb() {
    let (mut album, mut seen) = (Album::default(), HashSet::new());
    for model in
        climb::tour().iter().rev().filter(|it| it.overlay.is_none() && seen.insert(it.prompt().id))
    {
        album.add_menu(&format!("climb_{}", model.prompt().id), model);
    }
    assert_snapshot!("climb", album.0);
}

#[test]
fn the_puzzles() {
    let (mut album, mut player) =
        (Album::default(), super::puzzle::at_a_lesson().narrowed(NARROWEST));
    album.add("puzzle_lesson", &player.read_on().model);
    album.add("puzzle_details", &player.tap("details").tap("down").model);
    album.add_menu("puzzle_odds", &player.tap("close").tap("odds").model);
    album.add_menu("puzzle_slip", &player.press(Key::Tab).answer("brace").model);
    album.add_menu("puzzle_solved", &player.answer("undo").answer("strike").answer("strike").model);
    let mut player = Player::at("puzzle", 1).narrowed(NARROWEST);
    player.play_until(|it| it.prompt().choices().iter().any(|it| it.id == "number"));
    album.add_menu("puzzle_board", &player.model);
    album.add_menu("puzzle_number", &player.answer("number").model);
    assert_snapshot!("puzzles", album.0);
}
