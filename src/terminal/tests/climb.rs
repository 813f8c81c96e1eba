//! The climb's screens, reached by playing a run against feeble foes.

use std::sync::LazyLock;
use std::time::Duration;

use super::player::{Player, STILL, games, letters, narrow, rows};
use crate::engine::event::Tone;
use crate::engine::prompt::Choice;
use crate::games::ranch::climb::ClimbView;
use crate::session::View;
use crate::stage::{Entry, SceneKind};
use crate::terminal::{Colours, Key, Message, Model, Settings};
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
    Player::under(Rules::changed(&changes), launch, 3, settings)
}

pub fn strolling(more: &str, settings: Settings) -> Player {
    against("{ leads = [-10, -10], health = 0.1, mp = 0 }", more, settings)
}

fn view(player: &Player) -> Box<ClimbView> {
    let View::Climb(view) = player.host.session.view() else { panic!("not the climb") };
    view
}

/// Every prompt of a run, which makes for each kind of stop and fills the team.
fn every_prompt(mut player: Player) -> Vec<(Model, Box<ClimbView>)> {
    let (mut models, mut dice) = (Vec::<(Model, _)>::new(), SeededDice::new(1));
    for _ in 0..2000 {
        models.push((player.read_on().model.clone(), view(&player)));
        let prompt = player.prompt();
        let is_new = |choice: &&Choice| {
            let stop = choice.label.rsplit(' ').next().unwrap().to_lowercase();
            prompt.id == "way" && models.iter().all(|(model, _)| model.prompt().id != stop)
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

static RUN: LazyLock<Vec<(Model, Box<ClimbView>)>> =
    LazyLock::new(|| every_prompt(strolling("", STILL)));

/// The first and the last of each prompt, and the details over one of them.
pub fn tour() -> Vec<Model> {
    let ends = PROMPTS.into_iter().flat_map(|id| {
        let of_kind =
            || RUN.iter().map(|(model, _)| model).filter(move |model| model.prompt().id == id);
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

fn check_nothing_is_out_of_reach((model, view): &(Model, Box<ClimbView>)) {
    for (number, choice) in model.prompt().options().take(3) {
        let found = within_a_key(model.clone(), number - 1);
        let card =
            view.cards.iter().find(|card| card.option == choice.id && card.monster.is_none());
        let said = card.into_iter().flat_map(|it| {
            [&it.text].into_iter().chain(&it.notes).chain(&it.fits).chain(&it.replaces)
        });
        let has_card = model.showing.scene.cards().iter().any(|card| card.is_for(Some(&choice.id)));
        let said = said.chain(
            [&choice.label, &choice.detail]
                .into_iter()
                .filter(|it| !has_card && !choice.detail.is_empty() && !it.is_empty()),
        );
        let talents = view.team.iter().flat_map(|one| one.talents_had()).map(|it| &it.text);
        let relics = view.relics.iter().flat_map(|it| [&it.name, &it.text]);
        for words in talents.chain(relics).chain(said) {
            assert!(found.contains(&letters(words)), "{words}");
        }
    }
}

#[test]
fn all_that_a_choice_rests_on_is_one_key_away() {
    PROMPTS
        .iter()
        .filter_map(|id| RUN.iter().rfind(|it| it.0.prompt().id == *id))
        .for_each(check_nothing_is_out_of_reach);
}

#[test]
fn a_card_says_all_that_it_does_or_names_the_key() {
    for (model, _) in RUN.iter().filter(|it| ["founder", "reward"].contains(&it.0.prompt().id)) {
        let (screen, SceneKind::Cards(offers)) = (rows(&model.draw()), &model.showing.scene.kind)
        else {
            panic!()
        };
        let count = offers.cards.len();
        for (place, card) in offers.cards.iter().enumerate().filter(|_| count <= 3) {
            let (from, to) = (80 * place / count, 80 * (place + 1) / count);
            let face: String =
                screen.iter().flat_map(|row| row.chars().take(to).skip(from)).collect();
            let is_whole = card.entries.iter().all(|entry| match entry {
                Entry::Text { tone: Tone::Note, .. } => true,
                Entry::Text { text, .. } => letters(&face).contains(&letters(text)),
                Entry::Term { chip } => letters(&face).contains(&letters(&chip.name)),
                other => panic!("{other:?}"),
            });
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
        .chain(ranch.written_moves().map(|(id, _)| (format!("moves.{id}"), 16)));
    let names = ids.enumerate().map(|(number, (id, most))| {
        format!("ranch.{id}.name = \"{}{number:03}\"\n", "霊".repeat(most - 3))
    });
    let run = every_prompt(strolling(&String::from_iter(names), STILL));
    for last in PROMPTS.iter().filter_map(|id| run.iter().rfind(|it| it.0.prompt().id == *id)) {
        check_nothing_is_out_of_reach(last);
        assert!(rows(&last.0.draw())[23].contains("quit leave"));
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
    let name = view(player.read_on()).cards[2].monster.as_ref().unwrap().name.clone();
    player.send(Message::Click(player.find(&format!("3 {name}"))));
    assert_eq!(view(player.read_on()).team[0].name, name);
    player.reach("way").read_on();
    let other = ["(x)", "(?)"].into_iter().find(|mark| player.shows(mark)).unwrap();
    player.send(Message::Click(player.find(other)));
    assert_eq!(view(&player).stretch.taken, [0, 1]);
}

#[test]
fn a_fight_is_animated_under_the_stretch_and_the_floor() {
    let mut player = strolling("", Settings { animates: true, ..STILL });
    player.reach("fight").press(Key::Other).read_on();
    let stretch = view(&player).stretch.clone();
    assert!(player.shows(&format!("{}  floor ●○○○○○○", stretch.name)), "{}", player.screen());
    player.answer("strike").send(Message::Tick(Duration::from_millis(100)));
    assert!(player.model.is_animating() && player.shows("turn 1"), "{}", player.screen());
}

#[test]
fn the_lines_to_paste_are_shown_whole_and_printed_on_leaving() {
    let mut player = against("{ leads = [10, 10] }", "", STILL);
    let share = view(player.reach("again")).end.as_ref().unwrap().share.clone();
    assert!(letters(&player.screen()).contains(&letters(&share)), "{}", player.screen());
    player.answer("yes").answer("quit");
    assert_eq!(player.model.parting_words().filter(|it| *it == share).count(), 1);
}

#[test]
fn each_screen() {
    let lasts = Vec::from_iter(tour().into_iter().skip(1).step_by(2));
    for model in &lasts {
        insta::assert_snapshot!(model.prompt().id, rows(&model.draw()).join("\n"));
    }
    insta::assert_snapshot!("narrow", narrow(lasts.iter()));
}

#[test]
fn a_first_stretch_waits_only_for_its_stories_and_big_moments() {
    let (mut pages, mut answers) = (0, 0);
    for seed in 1..=3 {
        let mut player =
            Player::new(games().into_iter().find(|it| it.game().id() == "climb"), seed, STILL);
        while !["pairing", "again"].contains(&player.prompt().id) {
            while player.is_reading() {
                pages += 1;
                player.press(Key::Enter);
            }
            let prompt = player.prompt();
            let hardest = prompt
                .choices()
                .iter()
                .filter(|it| it.is_available())
                .rev()
                .max_by_key(|it| it.figures.damage)
                .unwrap()
                .id
                .clone();
            player.answer(&hardest);
            answers += 1;
        }
    }
    // Its stories do not shrink with its floors, so the limit is five for each stretch.
    assert!(answers > 90 && pages <= 3 * 5, "{pages} pages for {answers} answers");
}
