//! Each scene's prompt, with the command behind each choice.

mod nest;
mod path;
mod wares;

use super::{Aside, Climb, Command, Scene, wording};
use crate::engine::menu::Menu;
use crate::engine::prompt::{BACK, Choice, Role};
use crate::engine::section::Id;
use crate::games::ranch::battle::{BattleMenu, SavedBattle};
use crate::games::ranch::{Decimal, RanchRules};

type Entry = (Choice, Command);

fn back(command: Command) -> Entry {
    (Choice::new(BACK, "Back"), command)
}

impl Climb {
    pub(crate) fn menu(&self, rules: &RanchRules) -> Menu<Command> {
        match (&self.aside, &self.scene) {
            (Some(Aside::Room(ware)), _) => self.room_menu(*ware, rules),
            (Some(Aside::Sell), _) => self.sell_menu(rules),
            (Some(Aside::Lead), _) => self.lead_menu(rules),
            (Some(Aside::Moves), _) => self.moves_menu(rules),
            (Some(Aside::Swap(slot, id)), _) => self.swap_menu(*slot, id, rules),
            (None, Scene::Tier) => self.tier_menu(rules),
            (None, Scene::Founder) => self.founder_menu(rules),
            (None, Scene::Path) => self.path_menu(rules),
            (None, Scene::Battle(open)) => self.battle_menu(open, rules),
            (None, Scene::Reward) => self.reward_menu(rules),
            (None, Scene::Rest) => self.rest_menu(rules),
            (None, Scene::Pedlar) => self.pedlar_menu(rules),
            (None, Scene::Event(id)) => self.event_menu(id, rules),
            (None, Scene::Breeding(brood)) => self.breeding_menu(brood, rules),
            (None, Scene::End { .. }) => again_menu(),
        }
    }

    fn tier_menu(&self, rules: &RanchRules) -> Menu<Command> {
        let tiers = (1..).zip(rules.climb().tiers.values()).take(self.open_tier(rules));
        let tiers =
            tiers.map(|(number, tier)| (number, &*tier.name, wording::hardship(tier, rules)));
        let lowest = (0, "Fair Weather", "The mountain as it comes.".to_owned());
        // Tier 0 comes last, so that each other tier's number in the menu is its own.
        let entries = tiers.chain([lowest]).map(|(number, name, detail)| {
            let choice = Choice::new(format!("t{number}"), format!("Tier {number}: {name}"));
            (choice.detail(detail).with("tier", number), Command::Tier(number))
        });
        Menu::of("tier", "Which tier? Each has the hardships of those below it too.", entries)
            .lasting()
    }

    fn battle_menu(&self, open: &BattleMenu, rules: &RanchRules) -> Menu<Command> {
        let menu = match &self.battle {
            Some(battle) => battle.trimmed_menu(open, self, rules),
            None => SavedBattle::at_peace(self).trimmed_menu(open, self, rules),
        };
        menu.map(Command::Battle)
    }

    fn rest_menu(&self, rules: &RanchRules) -> Menu<Command> {
        let night = self.night(rules);
        let is_anyone_down = self.members().any(|monster| !monster.is_standing());
        let wakes = if is_anyone_down && night.health > Decimal::ZERO {
            ", and wakes the fainted"
        } else {
            ""
        };
        let sleep =
            format!("+{} health, +{} MP{wakes}", night.health.percent(), night.mp.percent());
        let entries = [
            (Choice::new("sleep", "Sleep").detail(sleep), Command::Sleep),
            (
                Choice::new("train", "Train").detail("a choice of rewards, and no sleep"),
                Command::Train,
            ),
        ];
        Menu::of("rest", "There is time for one thing.", entries).lasting()
    }

    fn event_menu(&self, id: &Id, rules: &RanchRules) -> Menu<Command> {
        let (event, travellers) = (&rules.climb().events[id], self.travellers(rules));
        let options = event.choices.iter().map(|(id, choice)| travellers.option(id, choice));
        let entries = options.zip((0..).map(Command::Try));
        let pass = (Choice::new("pass", "Walk on"), Command::Pass);
        Menu::of("event", format!("{}. What do you do?", event.name), entries.chain([pass]))
    }
}

fn again_menu() -> Menu<Command> {
    let entries = [
        (
            Choice::new("yes", "Climb again").detail("a new mountain"),
            Command::Again { is_same: false },
        ),
        (Choice::new("no", "Leave").role(Role::Leave), Command::Leave),
        (
            Choice::new("same", "The same again").detail("this mountain, unscored"),
            Command::Again { is_same: true },
        ),
    ];
    Menu::of("again", "Climb again?", entries)
}
