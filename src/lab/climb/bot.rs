//! Bots that play the climb through its menus. They keep no memory, and see nothing hidden.

use serde::Serialize;

use super::{Steward, best};
use crate::engine::dice::Dice;
use crate::engine::menu::Menu;
use crate::engine::prompt::{BACK, Choice};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, BattleCommand, SavedBattle};
use crate::games::ranch::climb::{Aside, Brood, Climb, ClimbCommand, ClimbPhase, Egg};
use crate::lab::ranch::advice::Advice;
use crate::lab::ranch::search::Budget;
use crate::lab::ranch::{bot, tactics};

type Entry<'m> = (&'m Choice, &'m ClimbCommand);

/// They differ only in how they fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    Flail,
    Greedy,
    Best,
    Solver,
}

impl Bot {
    pub fn describe(self) -> &'static str {
        [bot::Bot::Flail, bot::Bot::Greedy, bot::Bot::Best, bot::Bot::Solver][self as usize]
            .describe()
    }

    /// The choice that leads towards what it wants. Every menu has one.
    pub(crate) fn choose<'m>(
        self,
        climb: &Climb,
        menu: &'m Menu<ClimbCommand>,
        rules: &RanchRules,
    ) -> Option<&'m Choice> {
        self.entry(climb, menu, rules).map(|(choice, _)| choice)
    }

    /// The same, but with dice to flail by, and to pick rewards by if it is careless of them.
    pub(super) fn answer<'m>(
        self,
        climb: &Climb,
        menu: &'m Menu<ClimbCommand>,
        is_careless: bool,
        rules: &RanchRules,
        dice: &mut impl Dice,
    ) -> Option<Entry<'m>> {
        let is_picking = is_careless && climb.phase == ClimbPhase::Reward && climb.aside.is_none();
        let whims = menu.options().filter(|(_, command)| match command {
            ClimbCommand::Battle(BattleCommand::Act(Action::Attack(_))) => self == Self::Flail,
            other => is_picking && **other != ClimbCommand::Pass,
        });
        match &Vec::from_iter(whims)[..] {
            [] => self.entry(climb, menu, rules),
            whims => Some(whims[dice.below(whims.len() as u32) as usize]),
        }
    }

    fn entry<'m>(
        self,
        climb: &Climb,
        menu: &'m Menu<ClimbCommand>,
        rules: &RanchRules,
    ) -> Option<Entry<'m>> {
        let steward = Steward { climb, rules };
        let wanted: Option<ClimbCommand> = match (&climb.aside, &climb.phase, &climb.battle) {
            (Some(Aside::Room(ware)), ..) => steward.taking(*ware).map(|(_, command)| command),
            (.., Some(battle)) => Some(ClimbCommand::Battle(self.fight(battle, climb, rules))),
            (_, ClimbPhase::Path | ClimbPhase::Battle(_), _) => steward.walk(),
            (_, ClimbPhase::Reward, _) => steward.shop(rules.climb().pass),
            (_, ClimbPhase::Pedlar, _) => steward.shop(0),
            (_, ClimbPhase::Breeding(Brood { egg: Some(egg), .. }), _) if egg.tree.is_some() => {
                Some(ClimbCommand::Hatch(steward.heirloom(*egg)))
            }
            (_, ClimbPhase::Rest, _) => Some(steward.rest()),
            _ => {
                let rated = menu.options().map(|entry| (steward.rate(entry.1), entry));
                return best(rated).map(|(_, entry)| entry);
            }
        };
        wanted.and_then(|wanted| route(menu, &wanted, rules)).or(menu.options().next())
    }

    fn fight(self, saved: &SavedBattle, climb: &Climb, rules: &RanchRules) -> BattleCommand {
        let battle = saved.battle(climb, rules);
        let may_finish = || saved.may_finish(&battle);
        match self {
            Self::Flail | Self::Greedy => {
                BattleCommand::Act(tactics::greedy(&battle, &battle.start))
            }
            Self::Best if may_finish() => BattleCommand::Finish,
            Self::Best => BattleCommand::Act(tactics::careful(&battle, &battle.start, false)),
            Self::Solver => Advice::new(&battle, None, may_finish(), Budget::default()).command,
        }
    }
}

impl Steward<'_> {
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

/// The choice that is this command, or that opens the menu which holds it, or else the way back.
fn route<'m>(
    menu: &'m Menu<ClimbCommand>,
    wanted: &ClimbCommand,
    rules: &RanchRules,
) -> Option<Entry<'m>> {
    let is_door = |command: &ClimbCommand| match (command, wanted) {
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
    };
    (menu.options().find(|(_, command)| *command == wanted))
        .or_else(|| menu.options().find(|(choice, command)| choice.id != BACK && is_door(command)))
        .or_else(|| menu.options().find(|(choice, _)| choice.id == BACK))
}
