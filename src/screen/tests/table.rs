//! All that a choice in a ranch fight rests on is on show at 80x24.

use insta::assert_snapshot;
use serde_json::json;

use super::player::{Player, STILL};
use crate::Rules;
use crate::engine::chance::Chance;
use crate::engine::prompt::{Choice, Prompt};
use crate::games::ranch::battle::preview::{
    AttackPreview, CatchPreview, FoeReply, RoundPreview, RunPreview,
};
use crate::games::ranch::monster::view::ConditionView;
use crate::games::ranch::view::Focus;
use crate::games::ranch::{Kind, Tree};
use crate::lab::coach::Hint;
use crate::lab::ranch::{bot::Bot, pace::Playthrough};
use crate::screen::{Key, Message, Model, Request, SessionState};
use crate::session::View;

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
            figure(&preview["reply"]["damage"]).map(|damage| format!("-{damage} ")),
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
    let hint = Hint { best: "strike".into(), exact: true, options, odds: None, labels };
    player.send(Message::Advised(number, Some(hint.told("Try that."))));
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
        let is_forecast =
            prompt.choices().iter().any(|it| it.preview.get::<RoundPreview>().is_some());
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
fn the_most_crowded_fight_fits() {
    let round = |choice: Choice, name: &str, fall_chance: f64| {
        let (falls, fells) = (fall_chance > 0.0, choice.id == "burn both ends");
        let (damage, health_left) = if falls { (1020, 0) } else { (444, 31) };
        let reply =
            Some(FoeReply { id: name.into(), name: name.into(), damage, changed: name != "Gulp" });
        let clauses = vec![choice.detail.clone()];
        choice.showing(RoundPreview { fells, reply, health_left, falls, fall_chance, clauses })
    };
    let attack = |name: &str, [mp, damage, accuracy]: [u32; 3], effect: f64, words: &str| {
        Choice::new(name.to_lowercase(), name).showing(AttackPreview {
            kind: Kind::Magical,
            mp,
            damage,
            element_multiplier: None,
            element_effect: serde_json::from_value(json!(effect)).unwrap(),
            accuracy: Chance::percent(accuracy as _),
            ratio: 0.5,
            association: Tree::Balanced,
            fells: false,
            other_words: words.into(),
        })
    };
    let robs = "drains 30%, steals 20% MP, 50% venom 3";
    let choices = vec![
        round(attack("Strike", [0, 108, 100], 0.0, "ratio 0.66"), "Gulp", 0.0),
        round(attack("Spark", [0, 108, 100], 0.0, "ratio 0.70"), "Gulp", 0.0),
        round(attack("Burn Both Ends", [24, 1260, 85], 0.12, "recoil 25%"), "Gulp", 0.15),
        round(attack("Drop the Latch", [8, 63, 100], -0.06, "hush 2"), "Winding Sheet", 1.0),
        round(attack("Grave Robbery", [12, 99, 100], 0.0, robs), "Gulp", 0.0),
        attack("Cloudburst", [30, 0, 100], 0.0, "")
            .unavailable(Some("too dear: it takes 30 MP".into())),
        Choice::new("switch", "Switch"),
        Choice::new("item", "Item"),
        round(
            Choice::new("catch", "Catch").showing(CatchPreview { chance: Chance::percent(30) }),
            "Gulp",
            1.0,
        ),
        Choice::new("run", "Run").showing(RunPreview { keeper_health: 192 }),
        Choice::new("auto", "Finish it"),
    ];
    let prompt = Prompt::menu("fight", "What does Crumpet do?", choices);
    let mut player = Player::at("ranch", 4);
    let mut state = SessionState {
        prompt: prompt.clone(),
        ..SessionState::of(&mut player.reach("fight").host)
    };
    let names = ["weakness", "exposure", "venom", "burn", "mending", "thorns"];
    let conditions = names.map(|name| ConditionView {
        id: name.into(),
        name: name.into(),
        turns: 3,
        is_good: false,
    });
    let View::Ranch(view) = &mut state.view else { panic!("not the ranch") };
    let Focus::Fight { fight } = &mut view.focus else { panic!("not a fight") };
    view.team[0].conditions = conditions.to_vec();
    fight.foes[0].conditions = conditions[..3].to_vec();
    player.model = Model::new(STILL, (80, 24), state, Vec::new());
    (0..4).for_each(|_| _ = player.press(Key::Down));
    for (name, screen) in
        [("crowded", player.screen()), ("odds", with_odds(&mut player, &prompt, &[]))]
    {
        check(&screen, &prompt);
        let shown = names.map(|name| screen.matches(&format!("-{name} 3")).count());
        assert_eq!(shown, [2, 2, 2, 1, 1, 1], "{screen}");
        assert!(screen.contains(robs), "{screen}");
        assert_snapshot!(name, screen);
    }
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
