//! The climb's screens, reached by playing a run against feeble foes.

use std::sync::LazyLock;
use std::time::Duration;

use super::player::{Player, STILL, games, rows};
use crate::engine::prompt::Choice;
use crate::games::ranch::climb::ClimbView;
use crate::screen::{Colours, Key, Message, Model, Settings};
use crate::session::View;
use crate::{Rules, SeededDice};

const PROMPTS: [&str; 13] = [
    "founder",
    "way",
    "fight",
    "reward",
    "room",
    "rest",
    "pedlar",
    "event",
    "pairing",
    "heritage",
    "upbringing",
    "heirloom",
    "again",
];

fn against(foes: &str, more: &str, settings: Settings) -> Player {
    let bouts = ["foot", "flank", "peak"].map(|id| {
        ["wild", "hard", "warden"]
            .map(|bout| format!("ranch.climb.stretches.{id}.{bout} = {foes}\n"))
    });
    let changes =
        bouts.concat().concat() + "ranch.climb.breather = { health = 1, mp = 1 }\n" + more;
    let launch = games().into_iter().find(|launch| launch.game().id() == "climb");
    Player::under(Rules::from_toml(&changes).unwrap(), launch, 3, settings)
}

pub fn strolling(more: &str, settings: Settings) -> Player {
    against("{ leads = [-10, -10], health = 0.1, mp = 0 }", more, settings)
}

pub fn view(model: &Model) -> &ClimbView {
    let View::Climb(view) = &model.state.view else { panic!("not the climb") };
    view
}

/// Every prompt of a run, which makes for each kind of stop and fills the team.
fn every_prompt(mut player: Player) -> Vec<Model> {
    let (mut models, mut dice) = (Vec::<Model>::new(), SeededDice::new(1));
    for _ in 0..2000 {
        models.push(player.read_on().model.clone());
        let prompt = player.prompt();
        let is_new = |choice: &&Choice| {
            let stop = choice.label.rsplit(' ').next().unwrap().to_lowercase();
            prompt.id == "way" && models.iter().all(|model| model.prompt().id != stop)
        };
        let line = match prompt.id {
            "again" => return models,
            "event" => player.any_answer(&mut dice),
            _ => {
                let options = || prompt.options().map(|(_, choice)| choice);
                let mut ways = options().filter(|choice| choice.id.len() == 1);
                ways.find(is_new).or(options().next()).unwrap().id.clone()
            }
        };
        player.answer(&line);
    }
    panic!("the run never ended:\n{}", player.screen());
}

static RUN: LazyLock<Vec<Model>> = LazyLock::new(|| every_prompt(strolling("", STILL)));

/// The first and the last of each prompt, and the details over one of them.
pub fn tour() -> Vec<Model> {
    let ends = PROMPTS.into_iter().flat_map(|id| {
        let of_kind = || RUN.iter().filter(move |model| model.prompt().id == id);
        [of_kind().next(), of_kind().next_back()]
            .map(|it| it.unwrap_or_else(|| panic!("no {id}")).clone())
    });
    let mut tour = Vec::from_iter(ends);
    tour.push(tour[3].clone());
    tour.last_mut().unwrap().update(Message::Key(Key::Char('/')));
    tour
}

/// The letters and figures on show, and all those that `/` and scrolling bring.
fn within_a_key(mut model: Model, selected: usize) -> String {
    model.selected = selected;
    let mut text = String::new();
    model.update(Message::Key(Key::Char('/')));
    text += &rows(&model.draw())[1..22].concat();
    loop {
        let scrolled = model.overlay.as_ref().unwrap().scrolled;
        model.update(Message::Key(Key::Down));
        if model.overlay.as_ref().unwrap().scrolled == scrolled {
            return letters(&text);
        }
        text += &rows(&model.draw())[21];
    }
}

fn letters(text: &str) -> String {
    text.chars().filter(|mark| mark.is_alphanumeric()).collect()
}

fn check_nothing_is_out_of_reach(model: &Model) {
    for (number, choice) in model.prompt().options().take(3) {
        let (view, found) = (view(model), within_a_key(model.clone(), number - 1));
        let talents = view.team.iter().flat_map(|one| one.talents_had()).map(|it| &it.text);
        let relics = view.relics.iter().flat_map(|it| [&it.name, &it.text]);
        for words in talents.chain(relics).chain([&choice.label, &choice.detail]) {
            assert!(found.contains(&letters(words)), "{words}");
        }
    }
}

#[test]
fn all_that_a_choice_rests_on_is_one_key_away() {
    tour().iter().filter(|model| model.overlay.is_none()).for_each(check_nothing_is_out_of_reach);
}

#[test]
fn a_card_says_all_that_it_does_or_names_the_key() {
    for model in RUN.iter().filter(|model| ["founder", "reward"].contains(&model.prompt().id)) {
        let (screen, cards) = (rows(&model.draw()), &view(model).cards);
        for (place, card) in cards.iter().enumerate().filter(|_| cards.len() <= 4) {
            let (from, to) = (80 * place / cards.len(), 80 * (place + 1) / cards.len());
            let face: String =
                screen.iter().flat_map(|row| row.chars().take(to).skip(from)).collect();
            let does = card.monster.is_none().then_some(&card.text);
            let is_whole = card
                .notes
                .iter()
                .chain(&card.fits)
                .chain(&card.replaces)
                .chain(does)
                .all(|it| letters(&face).contains(&letters(it)));
            assert!(is_whole || face.contains("/ more"), "{}", screen.join("\n"));
        }
    }
}

#[test]
fn the_longest_names_leave_every_choice_in_reach() {
    let rules = Rules::built_in();
    let ranch = rules.ranch();
    let ids = (ranch.relics.keys().map(|id| (format!("relics.{id}"), 16)))
        .chain(ranch.traits.keys().map(|id| (format!("traits.{id}"), 12)))
        .chain(ranch.moves.keys().map(|id| (format!("moves.{id}"), 16)));
    let names = ids.enumerate().map(|(number, (id, most))| {
        format!("ranch.{id}.name = \"{}{number:03}\"\n", "霊".repeat(most - 3))
    });
    let run = every_prompt(strolling(&String::from_iter(names), STILL));
    for model in PROMPTS.iter().filter_map(|id| run.iter().rfind(|it| it.prompt().id == *id)) {
        check_nothing_is_out_of_reach(model);
        assert!(rows(&model.draw())[23].contains("quit leave"));
    }
}

#[test]
fn every_board_has_its_ascii_and_shows_its_highlight_without_colour() {
    for model in tour() {
        let settings = Settings { colours: Colours::None, is_ascii: true, ..STILL };
        let mut plain = model.clone();
        plain.settings = settings;
        let asks = |model: &Model| rows(&model.draw()).concat().matches('?').count();
        assert_eq!(asks(&plain), asks(&model), "{}", rows(&plain.draw()).join("\n"));
        let before = rows(&plain.draw());
        plain.update(Message::Key(Key::Down));
        assert!(model.prompt().options().count() < 2 || rows(&plain.draw()) != before);
    }
}

#[test]
fn a_card_and_a_stop_can_be_clicked() {
    let mut player = strolling("", STILL);
    let name = view(&player.read_on().model).cards[2].monster.as_ref().unwrap().name.clone();
    player.send(Message::Click(player.find(&format!("3 {name}"))));
    assert_eq!(view(&player.read_on().model).team[0].name, name);
    let (x, y) = player.find("C (");
    player.send(Message::Click((x + 3, y)));
    assert_eq!(view(&player.model).stretch.taken, [2]);
}

#[test]
fn a_fight_is_animated_under_the_stretch_and_the_floor() {
    let mut player = strolling("", Settings { animates: true, ..STILL });
    player.reach("fight").press(Key::Other).read_on();
    let stretch = view(&player.model).stretch.clone();
    assert!(player.shows(&format!(
        "{} {}/{}",
        stretch.name,
        stretch.taken.len(),
        stretch.map.len()
    )));
    player.answer("strike").send(Message::Tick(Duration::from_millis(100)));
    assert!(player.model.is_animating() && player.shows("turn 1"), "{}", player.screen());
}

#[test]
fn the_lines_to_paste_are_shown_whole_and_printed_on_leaving() {
    let mut player = against("{ leads = [10, 10] }", "", STILL);
    let share = view(&player.reach("again").model).end.as_ref().unwrap().share.clone();
    assert!(letters(&player.screen()).contains(&letters(&share)), "{}", player.screen());
    player.answer("yes").answer("quit");
    assert_eq!(player.model.parting_words().iter().filter(|it| **it == share).count(), 1);
}

#[test]
fn a_saved_run_that_is_over_leaves_room_for_the_whole_menu_that_offers_it() {
    let mut player = against("{ leads = [10, 10] }", "", STILL);
    let view = view(&player.reach("again").model).clone();
    let prompt = crate::engine::prompt::Prompt { id: "career", ..player.prompt() };
    let board = crate::screen::scene::Board { view, prompt, review: Vec::new() };
    assert!(board.brief_menu().is_none() && board.rows() < 12);
}
