//! All that a choice in a ranch fight rests on is on show at 80x24.

use serde_json::json;

use super::player::Player;
use crate::Rules;
use crate::engine::prompt::{Choice, Prompt};
use crate::lab::coach::Hint;
use crate::lab::{bot::Bot, ranch::pace::Playthrough};
use crate::stage::Request;
use crate::terminal::{Key, Message};

/// The text from a choice's label to the end of its row.
fn row_of(screen: &str, number: usize, choice: &Choice) -> String {
    let start = format!("{number:>2} {} ", choice.label);
    let rows = screen.lines().rev().map(|row| format!("{row} "));
    let found = rows.filter_map(|row| Some(row.split_once(&start)?.1.to_owned())).next();
    found.unwrap_or_else(|| panic!("no {start:?} in\n{screen}"))
}

fn check(screen: &str, prompt: &Prompt) {
    for (number, choice) in (1..).zip(prompt.choices()) {
        let (row, preview) = (row_of(screen, number, choice), json!(choice.preview.fields()));
        let figure = |value: &serde_json::Value| value.as_u64().filter(|figure| *figure > 0);
        let accuracy = preview["accuracy"].as_f64().filter(|it| *it < 1.0);
        let wanted = [
            figure(&preview["damage"]).map(|damage| format!(" {damage} ")),
            figure(&preview["mp"]).map(|mp| format!(" {mp} MP")),
            accuracy.map(|it| format!("hits {:.0}%", it * 100.0)),
            figure(&preview["reply"]["damage"]).map(|damage| format!("{damage}")),
            (preview["fells"] == true).then(|| "KO".into()),
            (preview["falls"] == true).then(|| "FAINTS".into()),
            (preview["reply"]["changed"] == true).then(|| "! ".into()),
        ];
        for text in wanted.into_iter().flatten().filter(|_| choice.is_available()) {
            assert!(row.contains(&text), "no {text:?} for {} in\n{screen}", choice.label);
        }
    }
}

/// Turns the odds on, with a figure for every option.
fn with_odds(player: &mut Player, prompt: &Prompt, labels: &[(&str, &str)]) -> String {
    let before = player.model.clone();
    let Some(Request::Consult(_, number)) = player.model.update(Message::Key(Key::Tab)) else {
        panic!("the odds were on")
    };
    let options = prompt.options().map(|(_, choice)| (choice.id.clone(), 0.75)).collect();
    let labels = labels.iter().map(|&(id, label)| (id.into(), label.into())).collect();
    let hint = Hint { best: "strike".into(), exact: true, options, labels, ..Hint::default() };
    player.send(Message::Advised(number, hint.told("Try that.").into()));
    let screen = player.screen();
    player.model = before;
    screen
}

#[test]
fn the_menus_of_a_campaigns_fights_show_every_figure() {
    let (rules, mut most) = (Rules::built_in(), 0);
    let mut menus = 0;
    let mut bot = Playthrough::new(rules.ranch(), Bot::Best, 4);
    Player::at("ranch", 4).follow_bot(&mut bot, |player| {
        let prompt = player.prompt();
        let is_forecast = prompt.choices().iter().any(|it| it.figures.forecast.is_some());
        if (prompt.id == "fight" || is_forecast) && !player.is_reading() {
            check(&player.screen(), &prompt);
            if prompt.choices().len() >= most {
                check(&with_odds(player, &prompt, &[]), &prompt);
            }
            menus += 1;
            most = most.max(prompt.choices().len());
        }
        menus == 300 || prompt.id == "ending"
    });
    assert!(most >= 10, "{most}");
}

#[test]
fn the_coachs_labels_stand_in_for_its_figures() {
    let mut player = Player::at("ranch", 4);
    let prompt = player.reach("fight").prompt();
    for (is_ascii, shown) in [(false, ["★win in 12", " ≥60% "]), (true, ["*win in 12", ">=60% "])]
    {
        player.model.settings.is_ascii = is_ascii;
        let screen = with_odds(&mut player, &prompt, &[("strike", "win in 12"), ("spark", "≥60%")]);
        assert!(shown.iter().all(|label| screen.contains(label)), "{screen}");
    }
}
