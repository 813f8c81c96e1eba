//! Hints for the ranch, which is too large to solve: they are the planning bot's.

use serde_json::{Map, Value};

use super::{Coached, note};
use crate::engine::chance::Chance;
use crate::engine::event::{Event, Tone};
use crate::engine::prompt::Choice;
use crate::games::ranch::RanchRules;
use crate::games::ranch::campaign::{Campaign, Command, Menu, Play};
use crate::games::ranch::fight::{Action, Side};
use crate::lab::ranch::bot::{Bot, route};
use crate::lab::ranch::tactics::Tactics;

impl Coached for Campaign {
    type Memory = ();

    fn hint(&self, rules: &RanchRules, (): &mut ()) -> Event {
        let menu = self.menu(rules);
        let Some(choice) = Bot::Best.choose(self, &menu, rules) else {
            return note("There is no wrong answer here: choose as you like.");
        };
        match Tactics::new(self, rules, false) {
            Some(tactics) => in_fight(self, &tactics, &menu, choice),
            None => {
                let text = format!(
                    "{} Try \"{}\". That is a rule of thumb, not exact.",
                    self.goal(rules).text,
                    choice.label
                );
                hint(choice, false, Map::new(), text)
            }
        }
    }

    fn review(&self, _: &RanchRules, (): &mut ()) -> Event {
        note("The ranch has no exact odds to review a fight by. In a fight, hint suggests a move.")
    }
}

fn hint(best: &Choice, is_exact: bool, options: Map<String, Value>, text: String) -> Event {
    Event::new("hint", Tone::Note, text)
        .with("best", &best.id)
        .with("exact", is_exact)
        .with("options", options)
}

fn in_fight(campaign: &Campaign, tactics: &Tactics<'_>, menu: &Menu, suggested: &Choice) -> Event {
    let (fight, rules) = (&tactics.fight, tactics.planner.rules);
    let only = |choice: &Choice, figure: f64| Map::from_iter([(choice.id.clone(), figure.into())]);
    if let Some(chance) = suggested.preview.get("chance").and_then(Value::as_f64) {
        let text = format!("Try to catch it: {}. That figure is exact.", suggested.detail);
        return hint(suggested, true, only(suggested, chance), text);
    }
    let command =
        menu.options().find(|(choice, _)| choice.id == suggested.id).map(|(_, command)| command);
    if let Some(&Command::Play(Play::Act(Action::Attack(attack)))) = command
        && attack.accuracy(rules) == Chance::ALWAYS
        && fight.team(Side::Foe).reserves().next().is_none()
        && fight.forecast(Side::Player, attack, rules).is_some_and(|forecast| forecast.fells)
    {
        let text = format!("{} wins the fight: 100%. That figure is exact.", suggested.label);
        return hint(suggested, true, only(suggested, 1.0), text);
    }
    let ranked = tactics.ranked();
    let mut options: Map<String, Value> = Map::new();
    let mut told: Vec<String> = Vec::new();
    for (command, score) in &ranked {
        let Some(choice) = route(menu, command).filter(|choice| !options.contains_key(&choice.id))
        else {
            continue;
        };
        let outlook = (tactics.planner.outlook(fight, *score) * 100.0).round();
        options.insert(choice.id.clone(), (outlook / 100.0).into());
        told.push(format!("{} {outlook}", choice.label));
    }
    let is_top = options.keys().next() == Some(&suggested.id);
    let aim = match command {
        _ if is_top => "",
        Some(Command::Play(Play::Auto)) => ": this is no contest",
        _ => ", on the way to catching it",
    };
    let plan = match ranked.first().filter(|_| is_top) {
        Some((Command::Give(item, slot), _)) => {
            format!(
                " ({} for {})",
                rules.items[item].name,
                campaign.herd.stats(campaign.team[*slot]).name
            )
        }
        Some((Command::Play(Play::Act(Action::Switch(slot))), _)) => {
            format!(" (to {})", campaign.herd.stats(campaign.team[*slot]).name)
        }
        _ => String::new(),
    };
    let text = format!(
        "Try {}{plan}{aim}. The outlook out of 100, an estimate from playing the exchange out: {}.",
        suggested.label,
        told.join(", ")
    );
    hint(suggested, false, options, text)
}
