//! Hints for the ranch, which is too large to solve: they are the planning bot's.

use indexmap::IndexMap;
use serde_json::Value;

use super::{Coached, Hint, note};
use crate::engine::chance::Chance;
use crate::engine::event::Event;
use crate::engine::prompt::Choice;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, Battle, BattleCommand, Side};
use crate::games::ranch::campaign::{Campaign, Command, Menu};
use crate::lab::ranch::bot::{Bot, route};
use crate::lab::ranch::husbandry::Husbandry;
use crate::lab::ranch::tactics;

impl Coached for Campaign {
    type Memory = ();

    fn hint(&self, rules: &RanchRules, (): &mut ()) -> Event {
        let menu = self.menu(rules);
        let Some(choice) = Bot::Best.choose(self, &menu, rules) else {
            return note("There is no wrong answer here: choose as you like.");
        };
        match &self.battle {
            Some(saved) => in_fight(self, &saved.battle(self, rules), &menu, choice),
            None => {
                let purpose = Husbandry { campaign: self, rules, breeds: true }.purpose();
                let purpose = purpose.map(|purpose| purpose + " ").unwrap_or_default();
                let text = format!(
                    "{purpose}Try \"{}\". That is a rule of thumb, not exact.",
                    choice.label
                );
                hint(choice, false, IndexMap::new(), text)
            }
        }
    }

    fn review(&self, _: &RanchRules, (): &mut ()) -> Event {
        note("The ranch has no exact odds to review a fight by. In a fight, hint suggests a move.")
    }
}

fn hint(best: &Choice, is_exact: bool, options: IndexMap<String, f64>, text: String) -> Event {
    Hint { best: best.id.clone(), exact: is_exact, options, ..Hint::default() }.told(text)
}

fn in_fight(campaign: &Campaign, battle: &Battle<'_>, menu: &Menu, suggested: &Choice) -> Event {
    let (state, rules, planner) =
        (&battle.start, battle.rules, tactics::planner(battle, &battle.start));
    let only = |choice: &Choice, figure: f64| IndexMap::from([(choice.id.clone(), figure)]);
    if let Some(chance) = suggested.preview.get("chance").and_then(Value::as_f64) {
        let text = format!("Try to catch it: {}. That figure is exact.", suggested.detail);
        return hint(suggested, true, only(suggested, chance), text);
    }
    let command =
        menu.options().find(|(choice, _)| choice.id == suggested.id).map(|(_, command)| command);
    if let Some(&Command::Battle(BattleCommand::Act(Action::Attack(attack)))) = command
        && attack.accuracy(rules) == Chance::ALWAYS
        && state.reserves(Side::Foe).next().is_none()
        && battle.strike(state, Side::Player, attack).is_some_and(|strike| strike.fells)
    {
        let text = format!("{} wins the fight: 100%. That figure is exact.", suggested.label);
        return hint(suggested, true, only(suggested, 1.0), text);
    }
    let ranked = tactics::ranked(&planner, state);
    let mut options: IndexMap<String, f64> = IndexMap::new();
    let mut told: Vec<String> = Vec::new();
    for &(action, score) in &ranked {
        let command = Command::Battle(BattleCommand::Act(action));
        let Some(choice) =
            route(menu, &command, rules).filter(|choice| !options.contains_key(&choice.id))
        else {
            continue;
        };
        let outlook = (planner.outlook(score) * 100.0).round();
        options.insert(choice.id.clone(), outlook / 100.0);
        told.push(format!("{} {outlook}", choice.label));
    }
    let is_top = options.keys().next() == Some(&suggested.id);
    let aim = match command {
        _ if is_top => "",
        Some(Command::Battle(BattleCommand::Finish)) => ": this is no contest",
        _ => ", on the way to catching it",
    };
    let name = |slot: usize| &campaign.herd.stats(campaign.team[slot]).name;
    let plan = match ranked.first().filter(|_| is_top && menu.prompt.id == "fight") {
        Some(&(Action::Give { item, slot }, _)) => {
            format!(" ({} for {})", rules.items[item].name, name(slot))
        }
        Some(&(Action::Switch(slot), _)) => format!(" (to {})", name(slot)),
        _ => String::new(),
    };
    let text = format!(
        "Try {}{plan}{aim}. The outlook out of 100, an estimate from playing the exchange out: {}.",
        suggested.label,
        told.join(", ")
    );
    hint(suggested, false, options, text)
}
