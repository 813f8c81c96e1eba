//! Bots that play the climb through its menus. They keep no memory, and see nothing hidden.

use super::{Steward, best};
use crate::engine::dice::Dice;
use crate::engine::menu::Menu;
use crate::engine::prompt::Choice;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, BattleCommand, SavedBattle};
use crate::games::ranch::climb::{Aside, Brood, ClimbCommand, ClimbPhase, Egg};
use crate::lab::bot::{Bot, route};
use crate::lab::ranch::tactics;

type Entry<'m> = (&'m Choice, &'m ClimbCommand);

impl Steward<'_> {
    /// What the dice pick: any attack for a bot that flails, and any reward for a careless one.
    pub(super) fn whim<'m>(
        self,
        bot: Bot,
        menu: &'m Menu<ClimbCommand>,
        is_careless: bool,
        dice: &mut impl Dice,
    ) -> Option<Entry<'m>> {
        let climb = self.climb;
        let is_picking = is_careless && climb.phase == ClimbPhase::Reward && climb.aside.is_none();
        let whims = menu.options().filter(|(_, command)| match command {
            ClimbCommand::Battle(BattleCommand::Act(Action::Attack(_))) => bot == Bot::Flail,
            other => is_picking && **other != ClimbCommand::Pass,
        });
        let whims = Vec::from_iter(whims);
        (!whims.is_empty()).then(|| whims[dice.below(whims.len() as u32) as usize])
    }

    /// The option that leads towards what a bot wants. Every menu has one.
    pub fn choose(self, bot: Bot, menu: &Menu<ClimbCommand>) -> Option<Entry<'_>> {
        let Self { climb, rules } = self;
        let wanted: Option<ClimbCommand> = match (&climb.aside, &climb.phase, &climb.battle) {
            (Some(Aside::Room(ware)), ..) => self.taking(*ware).map(|(_, command)| command),
            (.., Some(battle)) => Some(ClimbCommand::Battle(self.fight(bot, battle))),
            (_, ClimbPhase::Path | ClimbPhase::Battle(_), _) => self.walk(bot == Bot::Shirker),
            (_, ClimbPhase::Reward, _) => self.shop(rules.climb().pass),
            (_, ClimbPhase::Pedlar, _) => self.shop(0),
            (_, ClimbPhase::Breeding(Brood { egg: Some(egg), .. }), _) if egg.tree.is_some() => {
                Some(ClimbCommand::Hatch(self.heirloom(*egg)))
            }
            (_, ClimbPhase::Rest, _) => Some(self.rest()),
            _ => {
                let rated = menu.options().map(|entry| (self.rate(entry.1), entry));
                return best(rated).map(|(_, entry)| entry);
            }
        };
        self.towards(wanted, menu)
    }

    pub(super) fn towards(
        self,
        wanted: Option<ClimbCommand>,
        menu: &Menu<ClimbCommand>,
    ) -> Option<Entry<'_>> {
        let way =
            wanted.and_then(|wanted| route(menu, &wanted, |it| opens(it, &wanted, self.rules)));
        way.or(menu.options().next())
    }

    /// The solver is not here: a run asks its search, and keeps that for the notes.
    fn fight(self, bot: Bot, saved: &SavedBattle) -> BattleCommand {
        let battle = saved.battle(self.climb, self.rules);
        match bot {
            Bot::Flail | Bot::Greedy => BattleCommand::Act(tactics::greedy(&battle, &battle.start)),
            Bot::Turtle => BattleCommand::Act(tactics::turtle(&battle, &battle.start)),
            _ if saved.may_finish(&battle) => BattleCommand::Finish,
            _ => BattleCommand::Act(tactics::careful(&battle, &battle.start, bot == Bot::Basic)),
        }
    }

    /// For the menus whose choices stand alone.
    fn rate(self, command: &ClimbCommand) -> f64 {
        let Self { climb, rules } = self;
        match (command, &climb.phase) {
            (ClimbCommand::Found(place), _) => self.founder_worth(&climb.founders(rules)[*place]),
            (ClimbCommand::Try(place), ClimbPhase::Event(id)) => {
                self.choice_worth(&rules.climb().events[id].choices[*place])
            }
            (ClimbCommand::Plan(Some(egg)), ClimbPhase::Breeding(brood)) => {
                let decided = |it: &Egg| (it.traits.is_some(), it.tree.is_some());
                let is_onward = brood.egg.is_none_or(|now| decided(egg) > decided(&now));
                if is_onward { self.egg_worth(*egg, brood) } else { f64::MIN }
            }
            (ClimbCommand::Plan(None), _) => f64::MIN,
            _ => 0.0,
        }
    }
}

/// Whether a command opens the menu that holds the wanted one.
fn opens(door: &ClimbCommand, wanted: &ClimbCommand, rules: &RanchRules) -> bool {
    match (door, wanted) {
        (ClimbCommand::Battle(door), ClimbCommand::Battle(BattleCommand::Act(action))) => {
            door.leads_to(*action, rules)
        }
        (ClimbCommand::Open(Some(aside)), _) => match (aside, wanted) {
            (Aside::Room(place), ClimbCommand::Take { ware, .. }) => place == ware,
            (Aside::Swap(who, spare), ClimbCommand::Ready { slot, id, .. }) => {
                who == slot && spare == id
            }
            (Aside::Lead, ClimbCommand::Lead(_)) | (Aside::Moves, ClimbCommand::Ready { .. }) => {
                true
            }
            _ => false,
        },
        _ => false,
    }
}
