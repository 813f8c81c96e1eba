//! Bots that play the campaign through its prompts. They keep no memory, and see nothing hidden.

use serde::Serialize;

use super::advice::Advice;
use super::husbandry::Husbandry;
use super::search::Budget;
use super::tactics;
use crate::engine::dice::Dice;
use crate::engine::prompt::{BACK, Choice};
use crate::games::ranch::battle::{Action, BattleCommand, Keeper};
use crate::games::ranch::campaign::{Campaign, Command, Menu, Question, Risk, Scene, Stop, Trip};
use crate::games::ranch::rules::Effect;
use crate::games::ranch::{RanchRules, Stats};

/// In percent of the team's health: below this it turns back, or patches up first.
const SPENT: u32 = 35;
/// Below this it would sooner rest than fight.
const WEARY: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    Best,
    Basic,
    NoBreeding,
    Random,
    Flail,
    Greedy,
    Solver,
}

impl Bot {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Best => "the planning bot",
            Self::Basic => "the bot that uses only basic attacks",
            Self::NoBreeding => "the bot that never breeds",
            Self::Random => "the random bot",
            Self::Flail => "the bot that attacks at random",
            Self::Greedy => "the bot that picks the biggest number",
            Self::Solver => "the bot that follows the hints",
        }
    }

    /// The line that it types, or `None` if the prompt allows no answer.
    pub(crate) fn answer(
        self,
        campaign: &Campaign,
        menu: &Menu,
        rules: &RanchRules,
        dice: &mut impl Dice,
    ) -> Option<String> {
        if menu.commands.is_empty() {
            return Some(String::new());
        }
        let mut options: Vec<(&Choice, &Command)> = menu.options().collect();
        let is_attack = |command: &Command| {
            matches!(command, Command::Battle(BattleCommand::Act(Action::Attack(_))))
        };
        let is_catching = || {
            let wants = Husbandry { campaign, rules, breeds: true }.wants_catch();
            campaign.battle.iter().any(|saved| {
                wants && tactics::towards_catch(&saved.battle(campaign, rules)).is_some()
            })
        };
        let flails = self == Self::Flail
            && options.iter().any(|(_, command)| is_attack(command))
            && !is_catching();
        options.retain(|(_, command)| !flails || is_attack(command));
        let chosen = if self == Self::Random
            || flails
            || menu.prompt.id == "starter"
            || menu.prompt.id == "lesson"
        {
            options.get(dice.below(options.len().max(1) as u32) as usize).map(|(choice, _)| *choice)
        } else {
            self.choose(campaign, menu, rules).or(options.first().map(|(choice, _)| *choice))
        };
        chosen.map(|choice| choice.id.clone())
    }

    /// The choice that leads towards what it wants.
    pub(crate) fn choose<'m>(
        self,
        campaign: &Campaign,
        menu: &'m Menu,
        rules: &RanchRules,
    ) -> Option<&'m Choice> {
        let husbandry = Husbandry { campaign, rules, breeds: self != Self::NoBreeding };
        let wanted = match (campaign.questions.first(), &campaign.trip) {
            (Some(Question::Ready(id, new)), _) => husbandry.make_room(*id, new),
            (Some(_), _) => return None,
            (None, None) => return husbandry.choose(menu),
            (None, Some(_)) if campaign.battle.is_some() => {
                Command::Battle(self.fight(&husbandry)?)
            }
            (None, Some(_)) if matches!(campaign.scene, Scene::Event(_)) => return venture(menu),
            (None, Some(trip)) => walk(&husbandry, trip),
        };
        route(menu, &wanted, rules)
    }

    fn fight(self, husbandry: &Husbandry<'_>) -> Option<BattleCommand> {
        let Husbandry { campaign, rules, .. } = *husbandry;
        let saved = campaign.battle.as_ref()?;
        let battle = saved.battle(campaign, rules);
        let (state, may_finish) = (&battle.start, || saved.may_finish(&battle));
        let catching = husbandry.wants_catch().then(|| tactics::towards_catch(&battle)).flatten();
        Some(BattleCommand::Act(match (self, catching) {
            (Self::Solver, _) => {
                return Some(
                    Advice::new(&battle, catching, may_finish(), Budget::default()).command,
                );
            }
            (_, Some(action)) => action,
            (Self::Flail | Self::Greedy, _) => tactics::greedy(&battle, state),
            _ if may_finish() => return Some(BattleCommand::Finish),
            _ => tactics::careful(&battle, state, self == Self::Basic),
        }))
    }
}

/// The choice that is this command, or that opens the menu which holds it.
fn route<'m>(menu: &'m Menu, wanted: &Command, rules: &RanchRules) -> Option<&'m Choice> {
    let is_door = |command: &Command| match (command, wanted) {
        (Command::Battle(door), Command::Battle(BattleCommand::Act(action))) => {
            door.leads_to(*action, rules)
        }
        (Command::Open(Scene::Leader), Command::Lead(_)) => true,
        _ => false,
    };
    let found = menu.options().find(|(_, command)| *command == wanted);
    let found = found
        .or_else(|| menu.options().find(|(choice, command)| choice.id != BACK && is_door(command)));
    found.or_else(|| menu.options().find(|(choice, _)| choice.id == BACK)).map(|(choice, _)| choice)
}

/// Of an event's choices, the first without a risk.
fn venture(menu: &Menu) -> Option<&Choice> {
    let is_safe =
        |choice: &&Choice| choice.preview.get::<Risk>().is_none_or(|it| it.risk.is_none());
    menu.options().map(|(choice, _)| choice).find(is_safe)
}

fn percent(monster: &Stats) -> u32 {
    monster.vitals.health.left() * 100 / monster.vitals.health.full()
}

/// What to do at a fork.
fn walk(husbandry: &Husbandry<'_>, trip: &Trip) -> Command {
    let Husbandry { campaign, rules, .. } = *husbandry;
    let is_at_warden = trip.fork() == [Stop::Warden];
    if is_at_warden && !husbandry.is_ready_for(trip.region(rules)) {
        return Command::GoHome;
    }
    if let Some(remedy) = remedy(campaign, if is_at_warden { WEARY } else { SPENT }, rules) {
        return remedy;
    }
    let standing = || campaign.members().filter(|(_, monster)| monster.is_standing());
    let level = standing().map(|(_, monster)| monster.level()).max().unwrap_or(1);
    let fitness = |monster: &Stats| percent(monster) / 25 * 2 + monster.level();
    let fittest = standing().min_by_key(|(_, monster)| u32::MAX - fitness(monster));
    if let Some((id, _)) =
        fittest.filter(|(id, _)| campaign.leader().is_some_and(|(leader, _)| leader != *id))
    {
        return Command::Lead(id);
    }
    let health = campaign.members().map(|(_, monster)| percent(monster)).sum::<u32>()
        / campaign.team.len() as u32;
    let is_fresh = health >= WEARY;
    let appeal = |stop: &Stop| -> u32 {
        let strongest =
            stop.foes(trip.region(rules), rules).iter().map(Stats::level).max().unwrap_or(0);
        match stop {
            Stop::Warden => u32::from(health >= 50),
            Stop::Rest if !is_fresh => 900,
            Stop::Rare(_) => 800,
            Stop::Find(_) => 300,
            Stop::Event(_) => 200,
            Stop::Rest => 100,
            _ if !trip.taken.is_empty() && (health < SPENT || strongest > level + 2) => 0,
            _ if is_fresh && strongest <= level => 400 + strongest,
            _ => 150 - strongest,
        }
    };
    let best = trip.fork().iter().map(appeal).enumerate().max_by_key(|(_, appeal)| *appeal);
    best.filter(|(_, appeal)| *appeal > 0)
        .map_or(Command::GoHome, |(place, _)| Command::Visit(place))
}

/// An item for a monster whose health or MP is below so many percent.
fn remedy(campaign: &Campaign, below: u32, rules: &RanchRules) -> Option<Command> {
    let mut stocked = rules.items.iter().enumerate().filter(|(_, (id, _))| campaign.stock(id) > 0);
    stocked.find_map(|(place, (_, item))| {
        let needs = |monster: &Stats| match item.effects[0] {
            Effect::Heal { .. } => monster.is_standing() && percent(monster) < below,
            Effect::Restore { .. } => {
                monster.is_standing() && monster.mp.left() * 200 < monster.mp.full() * below
            }
            Effect::Revive { .. } => !monster.is_standing(),
            Effect::Damage { .. }
            | Effect::Drain { .. }
            | Effect::Recoil { .. }
            | Effect::Sap { .. }
            | Effect::Inflict { .. }
            | Effect::Gain { .. }
            | Effect::Cure {}
            | Effect::Dispel {}
            | Effect::Shift {}
            | Effect::Steal {}
            | Effect::Spend { .. }
            | Effect::Toll { .. }
            | Effect::Tend { .. }
            | Effect::Relay {}
            | Effect::Pass {}
            | Effect::Catch { .. } => false,
        };
        let slot = campaign.members().position(|(_, monster)| needs(monster))?;
        Some(Command::Battle(BattleCommand::Act(Action::Give { item: place, slot })))
    })
}
