//! On a narrow screen nothing is lost, and a finger can do everything.

use std::collections::HashMap;

use serde_json::json;

use super::finger::{NARROWEST, aim, button, details, letters, resized, screen, tap, text_in};
use super::player::{Player, STILL, games};
use super::{climb, ranch};
use crate::engine::prompt::{Choice, Prompt};
use crate::games::ranch::view::{FightView, Focus, MonsterView};
use crate::screen::brief::{has_forecast, other_words};
use crate::screen::layout::detail;
use crate::screen::scene::Scene;
use crate::screen::{Key, Message, Model, Request, SessionState};
use crate::session::View;
use crate::{Dice, SeededDice};

#[track_caller]
fn assert_has(found: &str, text: &str, model: &Model) {
    assert!(found.contains(&letters(text)), "no {text:?} in\n{}", screen(model));
}

/// What a fight's table has to say of a choice, in place of its detail.
fn figures(choice: &Choice) -> Vec<String> {
    let preview = json!(choice.preview.fields());
    let figure = |value: &serde_json::Value| value.as_u64().filter(|figure| *figure > 0);
    let figures = [
        figure(&preview["damage"]).map(|damage| damage.to_string()),
        figure(&preview["mp"]).map(|mp| format!("{mp} MP")),
        preview["accuracy"]
            .as_f64()
            .filter(|it| *it < 1.0)
            .map(|it| format!("hits {:.0}", it * 100.0)),
        figure(&preview["reply"]["damage"]).map(|damage| damage.to_string()),
        (preview["reply"]["changed"] == true).then(|| preview["reply"]["name"].to_string()),
        (preview["fells"] == true).then(|| "KO".into()),
        (preview["falls"] == true).then(|| "FAINTS".into()),
        Some(other_words(choice)),
    ];
    figures.into_iter().flatten().collect()
}

/// By the time that a tap would choose an option, all of it is on show.
fn check_option(model: &Model, place: usize) {
    let (mut model, choice) = (model.clone(), &model.prompt().choices()[place]);
    let (tile, tap) = aim(&mut model, place);
    let (frame, shown) = (model.draw(), screen(&model));
    let is_highlighted = model.selected == place;
    // The coach's figures and a fight's lie between the rows of a long label.
    let found =
        letters(&text_in(&frame, tile)) + &letters(if is_highlighted { &shown } else { "" });
    choice.label.split(' ').for_each(|word| assert_has(&found, word, &model));
    let wanted: Vec<String> = match &model.scene {
        _ if !choice.is_available() => vec![detail(choice).into()],
        Scene::Arena(_) if has_forecast(choice) => figures(choice),
        Scene::Title(view) if view.is_asked_by(model.prompt()) => {
            vec![view.games[place].standing()]
        }
        Scene::Climb(board) => match board.view.cards.iter().find(|it| it.option == choice.id) {
            Some(card) if card.monster.is_some() => {
                card.notes.iter().chain(&card.fits).cloned().collect()
            }
            Some(card) => vec![card.account()],
            None if board.prompt.id == "upbringing" => {
                choice.detail.split([',', '.']).skip(1).map(String::from).collect()
            }
            None => vec![choice.detail.clone()],
        },
        _ => vec![choice.detail.clone()],
    };
    if !(is_highlighted && shown.contains("more in details")) {
        wanted.iter().for_each(|text| assert_has(&found, text, &model));
    } else {
        let found = details(&model);
        [&choice.label, detail(choice)]
            .into_iter()
            .for_each(|text| assert_has(&found, text, &model));
    }
    let answer = model.update(tap);
    let is_chosen = answer == Some(Request::Answer((place + 1).to_string()));
    assert!(is_chosen || model.confirmation.is_some(), "{answer:?} from\n{shown}");
}

fn team_and_fight(view: &View) -> (&[MonsterView], Option<&FightView>) {
    match view {
        View::Ranch(view) => match &view.focus {
            Focus::Fight { fight } => (&view.team, Some(fight)),
            Focus::Trail => (&view.team, None),
            _ => (&[], None),
        },
        View::Climb(view)
            if view.fight.is_some() || view.breeding.is_none() && view.end.is_none() =>
        {
            (&view.team, view.fight.as_ref())
        }
        View::Skirmish(view) if view.outcome.is_none() => (&view.team, Some(&view.fight)),
        View::Puzzle(view) => (&view.team, view.fight.as_ref()),
        _ => (&[], None),
    }
}

/// A fight's facts are on the screen itself. Any others may be in the details.
fn check_facts(model: &Model) {
    let shown = screen(model);
    let (mut at_once, mut within_a_tap) = (vec![model.prompt().text.clone()], Vec::<String>::new());
    if let Scene::Arena(arena) = &model.scene {
        for fighter in &arena.fighters {
            at_once.extend([fighter.name.clone(), fighter.rank.clone()]);
            at_once.extend(fighter.health.map(|(health, most)| format!("{health}/{most}")));
            at_once.extend(fighter.facts.iter().chain(&fighter.bench).map(ToString::to_string));
            at_once.extend(fighter.tags.iter().map(ToString::to_string));
        }
        at_once.extend(
            arena.threat.iter().filter(|_| arena.verdict.is_none()).map(ToString::to_string),
        );
        within_a_tap.extend(arena.notes.iter().map(ToString::to_string));
    }
    if let Scene::Bill(view) = &model.scene {
        at_once.extend([view.monster.name.clone(), view.foe().trick.clone()]);
        let moves = view.pattern.iter().chain(&view.hurt_pattern).flatten();
        within_a_tap.extend(moves.map(|it| format!("{} {}", it.name, it.effects.concat())));
        within_a_tap.extend(view.carried.iter().map(|it| it.name.clone()));
        within_a_tap.extend(view.later().iter().map(|it| it.trick.clone()));
    }
    let vitals = |one: &MonsterView| {
        [format!("{}/{}", one.health, one.max_health), format!("{} MP", one.mp)]
    };
    match team_and_fight(&model.state.view) {
        (team, Some(fight)) => {
            at_once
                .extend([&team[fight.active], &fight.foes[fight.active_foe]].map(vitals).concat());
            at_once.extend(fight.foe_next.iter().map(|next| next.text.clone()));
        }
        (team, None) => within_a_tap.extend(team.iter().flat_map(vitals)),
    }
    if let View::Ranch(view) = &model.state.view
        && let Focus::Sheet { monster } | Focus::Spotlight { monster, .. } = &view.focus
    {
        within_a_tap.extend(monster.moves.iter().map(|it| it.detail.clone()));
        within_a_tap.extend(monster.talents_had().map(|it| it.text.clone()));
    }
    within_a_tap
        .extend(model.prompt().choices().iter().map(|it| format!("{} {}", it.label, detail(it))));
    let (seen, found) = (letters(&shown), details(model));
    at_once.iter().for_each(|text| assert_has(&seen, text, model));
    within_a_tap.iter().for_each(|text| assert_has(&found, text, model));
}

fn check(model: &Model) {
    check_facts(model);
    (0..model.prompt().choices().len()).for_each(|place| check_option(model, place));
}

/// Whether the words come in this order in what was seen, whatever is between them.
fn is_within(text: &str, seen: &str) -> bool {
    let mut rest = seen;
    let mut words = text.split_whitespace().map(letters);
    words.all(|word| rest.split_once(&word).map(|(_, after)| rest = after).is_some())
}

#[test]
fn every_game_can_be_played_by_touch_with_nothing_lost() {
    for (seed, launch) in (0..).zip(games().into_iter().map(Some).chain([None])) {
        let mut dice = SeededDice::new(seed);
        let mut player = Player::new(launch, seed, STILL).narrowed(NARROWEST);
        let mut visits: HashMap<&str, u32> = HashMap::new();
        // A puzzle opens past its greeting.
        player.host.told.clear();
        for _ in 0..40 {
            let seen = player.tap_on();
            for event in player.host.told.drain(..).filter(|event| event.kind != "start") {
                assert!(is_within(&event.text, &letters(&seen)), "{:?} in\n{seen}", event.text);
            }
            let visit = visits.entry(player.prompt().id).and_modify(|it| *it += 1).or_insert(1);
            if [1, 6].contains(visit) {
                check(&player.model);
            }
            let (line, answers) = (player.any_answer(&mut dice), player.host.answers.len());
            assert_eq!(
                player.tap_answer(&line).host.answers.len(),
                answers + 1,
                "{}",
                player.screen()
            );
            let any = (40 + dice.below(40) as u16, 30 + dice.below(30) as u16);
            player.send(Message::Resize([NARROWEST, any][dice.below(2) as usize]));
        }
    }
}

#[test]
fn nothing_is_lost_from_a_whole_campaign_or_a_whole_climb() {
    // The climb's tour has the first and the last of each prompt, and the last is the fuller.
    let climb = climb::tour().into_iter().skip(1).step_by(2);
    let models = ranch::tour().iter().map(|(_, model)| model.clone()).chain(climb);
    for model in models.filter(|model| model.overlay.is_none()) {
        let mut model = resized(&model, NARROWEST);
        while model.is_covered() {
            tap(&mut model, "go on");
        }
        check(&model);
    }
}

#[test]
fn a_menu_of_any_length_and_wordiness_is_within_reach() {
    let mut player = Player::at("duel", 1);
    let state = SessionState::of(&mut player.reach("attack").host);
    for (count, label, words) in [(20, 1, 2), (7, 12, 10), (3, 2, 60), (2, 3, 120)] {
        let choices = (0..count).map(|number| {
            let words = Vec::from_iter((0..words).map(|word| format!("w{number}x{word}")));
            Choice::new(format!("c{number}"), format!("{}n{number}", "long ".repeat(label)))
                .detail(words.join(" "))
        });
        let prompt = Prompt::menu("attack", "Which?", choices.collect());
        let model =
            Model::new(STILL, NARROWEST, SessionState { prompt, ..state.clone() }, Vec::new());
        (0..count).for_each(|place| check_option(&model, place));
    }
}

#[test]
fn every_word_of_the_session_has_a_button() {
    let battle = games().into_iter().find(|launch| launch.game().id() == "battle");
    let mut player = Player::new(battle, 1, STILL).narrowed(NARROWEST);
    player.tap_on();
    player.tap_answer("strike").tap_on();
    for (word, heading) in [("help", " Help "), ("status", " Status "), ("share", " Share")] {
        assert!(player.tap("more").tap(word).shows(heading), "{}", player.screen());
        player.tap("close");
    }
    assert!(player.tap("more").tap("log").tap("earlier").shows("(seed 1)"), "{}", player.screen());
    let menu = player.tap("close").screen();
    let beside = player.find("What does");
    player.tap("more").send(Message::Click((beside.0, beside.1 + 1)));
    assert_eq!(player.screen(), menu, "a tap beside the further buttons only closes them");
    let mut asking = player.model.clone();
    assert!(matches!(tap(&mut asking, "odds"), Some(Request::Consult("hint", _))));
    tap(&mut asking, "more");
    assert!(matches!(tap(&mut asking, "review"), Some(Request::Consult("review", _))));
    assert!(player.tap("more").tap("quit").model.has_left);

    let mut player = Player::at("duel", 1).narrowed(NARROWEST);
    assert_eq!(player.tap("title").prompt().id, "game");
}

#[test]
fn a_large_number_is_tapped_in_and_can_be_corrected() {
    let mut player = Player::at("puzzle", 1).narrowed(NARROWEST);
    player.play_until(|it| it.prompt().choices().iter().any(|it| it.id == "number")).tap_on();
    player.tap_answer("number").tap_on();
    player.tap("1").tap("9").tap("erase").tap("0").tap("7").tap("answer");
    assert_eq!(player.host.answers.last().unwrap(), "107");
}

#[test]
fn a_saved_game_is_not_replaced_by_a_double_tap() {
    let mut player = Player::at("duel", 1).narrowed(NARROWEST);
    player.reach("upgrade").tap("title").tap_answer("duel").tap_on();
    player.host.answers.clear();
    let at = player.find("New game");
    (0..2).for_each(|_| player.send(Message::Click(at)));
    assert!(player.host.answers.is_empty());
    if player.model.confirmation.is_none() {
        player.tap_answer("new");
    }
    if player.tap_answer("yes").model.confirmation.is_some() {
        player.tap("choose");
    }
    assert_eq!(player.host.answers, ["new"]);
}

#[test]
fn a_name_can_be_typed_above_a_phones_keyboard() {
    let mut player = Player::at("ranch", 1).narrowed((42, 16));
    player.tap_on();
    assert!(player.write("Ada").shows("> Ada") && button(&player.model, "answer").is_some());
}

#[test]
fn the_titles_highlight_goes_down_its_list() {
    let mut player = Player::new(None, 1, STILL).narrowed(NARROWEST);
    let rows = (0..player.prompt().choices().len()).map(|_| {
        let row = player.find("▶").1;
        player.press(Key::Down);
        row
    });
    assert!(Vec::from_iter(rows).is_sorted_by(|above, below| above < below));
}
