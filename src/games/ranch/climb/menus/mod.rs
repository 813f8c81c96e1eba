//! Each phase's prompt, with the command behind each choice.

mod nest;
mod path;
mod wares;

use super::{Aside, Climb, ClimbCommand, ClimbPhase, wording};
use crate::engine::menu::Menu;
use crate::engine::prompt::{BACK, Choice, Role};
use crate::engine::section::Id;
use crate::engine::wordless::without_words;
use crate::games::ranch::battle::{BattleMenu, SavedBattle};
use crate::games::ranch::{Decimal, RanchRules};

type Entry = (Choice, ClimbCommand);

fn back(command: ClimbCommand) -> Entry {
    (Choice::new(BACK, "Back"), command)
}

impl Climb {
    /// For whoever reads none of its words.
    pub(crate) fn bare_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        without_words(|| self.menu(rules))
    }

    pub(crate) fn menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        match (&self.aside, &self.phase) {
            (Some(Aside::Room(ware)), _) => self.room_menu(*ware, rules),
            (Some(Aside::Sell), _) => self.sell_menu(rules),
            (Some(Aside::Lead), _) => self.lead_menu(rules),
            (Some(Aside::Moves), _) => self.moves_menu(rules),
            (Some(Aside::Swap(slot, id)), _) => self.swap_menu(*slot, id, rules),
            (None, ClimbPhase::Tier) => self.tier_menu(rules),
            (None, ClimbPhase::Founder) => self.founder_menu(rules),
            (None, ClimbPhase::Path) => self.path_menu(rules),
            (None, ClimbPhase::Battle(open)) => self.battle_menu(open, rules),
            (None, ClimbPhase::Reward) => self.reward_menu(rules),
            (None, ClimbPhase::Rest) => self.rest_menu(rules),
            (None, ClimbPhase::Pedlar) => self.pedlar_menu(rules),
            (None, ClimbPhase::Event(id)) => self.event_menu(id, rules),
            (None, ClimbPhase::Breeding(brood)) => self.breeding_menu(brood, rules),
            (None, ClimbPhase::End { .. }) if self.is_practice => {
                let leave = (Choice::new("no", "Leave").role(Role::Leave), ClimbCommand::Leave);
                Menu::of("again", "The practice is over.", [leave])
            }
            (None, ClimbPhase::End { .. }) => again_menu(),
        }
    }

    fn tier_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let tiers = (1..).zip(rules.climb().tiers.values()).take(self.open_tier(rules));
        let tiers =
            tiers.map(|(number, tier)| (number, &*tier.name, wording::hardship(tier, rules)));
        let lowest = (0, "Fair Weather", "The mountain as it comes.".to_owned());
        // Tier 0 comes last, so that each other tier's number in the menu is its own.
        let entries = tiers.chain([lowest]).map(|(number, name, detail)| {
            let choice = Choice::new(format!("t{number}"), format!("Tier {number}: {name}"));
            (choice.detail(detail).with("tier", number), ClimbCommand::Tier(number))
        });
        Menu::of("tier", "Which tier? Each has the hardships of those below it too.", entries)
            .lasting()
    }

    fn battle_menu(&self, open: &BattleMenu, rules: &RanchRules) -> Menu<ClimbCommand> {
        let menu = match &self.battle {
            Some(battle) => battle.trimmed_menu(open, self, rules),
            None => SavedBattle::at_peace(self).trimmed_menu(open, self, rules),
        };
        menu.map(ClimbCommand::Battle)
    }

    pub(super) fn night_in_words(&self, rules: &RanchRules) -> String {
        let night = self.night(rules);
        let is_anyone_down = self.members().any(|monster| !monster.is_standing());
        let wakes = if is_anyone_down && night.health > Decimal::ZERO {
            ", and wakes the fainted"
        } else {
            ""
        };
        format!("+{} health, +{} MP{wakes}", night.health.percent(), night.mp.percent())
    }

    fn rest_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let sleep = self.night_in_words(rules);
        let entries = [
            (Choice::new("sleep", "Sleep").detail(sleep), ClimbCommand::Sleep),
            (
                Choice::new("train", "Train").detail("a choice of rewards, and no sleep"),
                ClimbCommand::Train,
            ),
        ];
        Menu::of("rest", "There is time for one thing.", entries).lasting()
    }

    fn event_menu(&self, id: &Id, rules: &RanchRules) -> Menu<ClimbCommand> {
        let (event, travellers) = (&rules.climb().events[id], self.travellers(rules));
        let options = event.choices.iter().map(|(id, choice)| travellers.option(id, choice));
        let entries = options.zip((0..).map(ClimbCommand::Try));
        let pass = (Choice::new("pass", "Walk on"), ClimbCommand::Pass);
        Menu::of("event", format!("{}. What do you do?", event.name), entries.chain([pass]))
            .lasting()
    }
}

fn again_menu() -> Menu<ClimbCommand> {
    let entries = [
        (
            Choice::new("yes", "Climb again").detail("a new mountain"),
            ClimbCommand::Again { is_same: false },
        ),
        (Choice::new("no", "Leave").role(Role::Leave), ClimbCommand::Leave),
        (
            Choice::new("same", "The same again").detail("this mountain, unscored"),
            ClimbCommand::Again { is_same: true },
        ),
    ];
    Menu::of("again", "Climb again?", entries)
}
