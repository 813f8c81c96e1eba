//! Each screen at 80x24. `INSTA_UPDATE=always cargo test` takes them anew.

use insta::assert_snapshot;

use super::player::{Player, STILL};
use crate::terminal::{Key, Message, Settings};

#[test]
fn the_title() {
    let mut player = Player::new(None, 1, STILL);
    assert_snapshot!("title_new", player.screen());
    player.answer("duel").reach("upgrade").press(Key::Escape);
    assert_snapshot!("title_saved", player.screen());
    assert_snapshot!("career", player.answer("duel").screen());
    assert_snapshot!(
        "title_ascii",
        Player::new(None, 1, Settings { is_ascii: true, ..STILL }).screen()
    );
    player.send(Message::Resize((40, 8)));
    assert_snapshot!("too_small", player.screen());
}

#[test]
fn the_duel() {
    let mut player = Player::at("duel", 1);
    assert_snapshot!("duel_level", player.screen());
    player.answer("2").answer("1").answer("player").answer("special");
    assert_snapshot!("duel_fight", player.screen());
    assert_snapshot!("duel_help", player.write("?").screen());
    assert_snapshot!("duel_odds", player.press(Key::Escape).press(Key::Tab).screen());
    assert_snapshot!("duel_end", player.press(Key::Tab).reach("again").screen());
    assert_snapshot!("duel_review", player.press(Key::Tab).screen());
    assert_snapshot!("duel_level_up", player.reach("upgrade").screen());
    assert_snapshot!("duel_log", player.press(Key::PageUp).screen());
}

#[test]
fn the_gauntlet() {
    let mut player = Player::at("gauntlet", 1);
    assert_snapshot!("gauntlet_bill", player.screen());
    assert_snapshot!("gauntlet_fight", player.answer("1").read_on().answer("strike").screen());
    assert_snapshot!("gauntlet_end", player.reach("again").screen());
}

#[test]
fn the_haunt() {
    let mut player = Player::at("haunt", 1);
    assert_snapshot!("haunt_outside", player.screen());
    assert_snapshot!("haunt_name", player.answer("easy").write("Wr").screen());
    player.answer("en").play_until(|player| player.shows("Caught!"));
    assert_snapshot!("haunt_caught", player.screen());
    assert_snapshot!("haunt_room", player.reach("battle").screen());
    assert_snapshot!("haunt_plan", player.answer("run").read_on().screen());
    assert_snapshot!("haunt_boss", player.reach("tool").screen());
    assert_snapshot!("haunt_end", player.reach("again").screen());
}
