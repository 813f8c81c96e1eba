//! The ranch's screens, reached by playing a whole campaign.

use std::sync::LazyLock;
use std::time::Duration;

use insta::assert_snapshot;

use super::player::{Player, STILL, narrow, rows};
use crate::Rules;
use crate::lab::bot::Bot;
use crate::lab::ranch::pace::Playthrough;
use crate::terminal::{Key, Message, Model, Settings};

const SEED: u64 = 4;
/// Each prompt that the bot meets, and each event that has a scene of its own.
const PROMPTS: [&str; 11] = [
    "name", "starter", "fight", "path", "nickname", "ranch", "region", "mother", "inherit",
    "lesson", "ending",
];
const MOMENTS: [(&str, &str); 3] =
    [("caught", "The snare holds"), ("evolution", "evolves into a"), ("hatching", "An egg splits")];

type Tour = Vec<(&'static str, Model)>;

/// Every screen of the ranch, by name.
pub fn tour() -> &'static Tour {
    static TOUR: LazyLock<Tour> = LazyLock::new(|| {
        let (rules, mut tour) = (Rules::built_in(), Tour::new());
        let mut player = Player::at("ranch", SEED);
        player.follow_bot(&mut Playthrough::new(rules.ranch(), Bot::Best, SEED), |player| {
            let (screen, prompt) = (player.screen(), player.prompt());
            let is_warden =
                prompt.id == "fight" && prompt.choices().len() >= 8 && !screen.contains("Run");
            let name = match player.is_reading() {
                true => {
                    MOMENTS.into_iter().find(|(_, words)| screen.contains(words)).map(|it| it.0)
                }
                false if is_warden => Some("warden"),
                false => PROMPTS.into_iter().find(|id| *id == prompt.id),
            };
            let new = name.filter(|name| tour.iter().all(|(seen, _)| seen != name));
            tour.extend(new.map(|name| (name, player.model.clone())));
            name == Some("ending")
        });
        player.answer("home").play_until(|player| player.prompt().id == "ranch").read_on();
        let mut visit = |name: &'static str, lines: &[&str]| {
            lines.iter().for_each(|line| _ = player.answer(line));
            tour.push((name, player.model.clone()));
        };
        visit("home_at_last", &[]);
        visit("stable", &["stable"]);
        visit("sheet", &["1"]);
        visit("family", &["family"]);
        visit("family_above", &["mother"]);
        visit("bestiary", &["back", "back", "back", "back", "bestiary"]);
        visit("shelf", &["earth"]);
        visit("traits", &["back", "traits"]);
        visit("rematch", &["back", "back", "explore"]);
        // The bot may walk past every event.
        tour.push(("event", Player::at("ranch", SEED).reach("event").model.clone()));
        tour
    });
    &TOUR
}

#[test]
fn each_screen() {
    for (name, model) in tour() {
        assert_snapshot!(*name, rows(&model.draw()).join("\n"));
    }
    assert_snapshot!("narrow", narrow(tour().iter().map(|(_, model)| model)));
    let wanted = MOMENTS.map(|(name, _)| name).into_iter().chain(PROMPTS).chain(["warden"]);
    let missed: Vec<&str> = wanted.filter(|name| tour().iter().all(|it| it.0 != *name)).collect();
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_scene_follows_the_highlight_and_can_be_clicked() {
    let mut player = Player::at("ranch", SEED);
    let first = player.answer("Ada").screen();
    let description = first.lines().find(|row| row.trim_end().ends_with('.')).unwrap().trim();
    assert!(!player.press(Key::Down).shows(description));
    let last = player.prompt().choices()[5].label.clone();
    player.send(Message::Click(player.find(&last)));
    assert!(player.shows(&format!("the {last}")), "{}", player.screen());
}

#[test]
fn a_blow_drains_the_bar_of_whoever_took_it() {
    let mut player = Player::new(None, SEED, Settings { animates: true, ..STILL });
    player.answer("ranch").answer("Ada").answer("1").press(Key::Other).read_on();
    player.answer("strike").send(Message::Tick(Duration::from_millis(100)));
    assert!(player.find("▒").0 > 40, "{}", player.screen());
    let damage =
        &player.host.told.iter().find(|event| event.kind == "hit").unwrap().fields["damage"];
    assert!(player.find(&format!(" -{damage}")).0 > 40);
}

#[test]
fn escape_takes_a_menu_back_to_where_it_was_opened() {
    let mut player = Player::at("ranch", SEED);
    player.reach("ranch").answer("bestiary").answer("water").press(Key::Escape);
    assert!(player.shows("▶ 4 Water"), "{}", player.screen());
    assert!(player.press(Key::Escape).shows("▶ 4 Bestiary"));
}
