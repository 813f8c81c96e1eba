//! Bots that play the campaign through its prompts. They keep no memory, and see nothing hidden.

use serde::Serialize;

use super::husbandry::Husbandry;
use super::tactics::Tactics;
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::engine::prompt::{BACK, Choice};
use crate::games::ranch::campaign::{
    Campaign, Command, Encounter, Errand, Menu, Play, Scene, Stop, Trip,
};
use crate::games::ranch::fight::{Action, Side};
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
}

impl Bot {
    pub const ALL: [Self; 4] = [Self::Best, Self::Basic, Self::NoBreeding, Self::Random];

    pub fn describe(self) -> &'static str {
        match self {
            Self::Best => "the planning bot",
            Self::Basic => "the bot that uses only basic attacks",
            Self::NoBreeding => "the bot that never breeds",
            Self::Random => "the random bot",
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
        let options: Vec<(&Choice, &Command)> = menu.options().collect();
        let chosen = if self == Self::Random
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
        let wanted = match (campaign.errands.first(), &campaign.trip) {
            (Some(Errand::Ready(id, new)), _) => husbandry.make_room(*id, new),
            (Some(_), _) => return None,
            (None, None) => return husbandry.choose(menu),
            (None, Some(_)) if campaign.bout.is_some() => self.fight(&husbandry, menu)?,
            (None, Some(_)) if matches!(campaign.scene, Scene::Event(_)) => return venture(menu),
            (None, Some(trip)) => walk(&husbandry, trip),
        };
        route(menu, &wanted)
    }

    fn fight(self, husbandry: &Husbandry<'_>, menu: &Menu) -> Option<Command> {
        let Husbandry { campaign, rules, .. } = *husbandry;
        let tactics = Tactics::new(campaign, rules, self == Self::Basic)?;
        let fight = &tactics.fight;
        let is_rare = campaign.bout.as_ref()?.encounter == Encounter::Rare;
        let snares = rules.items.iter().filter(|(id, _)| campaign.stock(id) > 0);
        let snare = snares.filter_map(|(id, item)| Some((item.snare()?, id))).max();
        let is_wanted = fight.is_joined()
            && (is_rare || husbandry.is_short_handed())
            && campaign.catch_obstacle(rules).is_none();
        if let Some((strength, id)) = snare.filter(|_| is_wanted) {
            let tap = fight.active(Side::Player).steady_attack(rules);
            let is_safe =
                fight.forecast(Side::Player, tap, rules).is_some_and(|forecast| !forecast.fells);
            let is_ripe = Campaign::catch_chance(fight, strength, rules) >= Chance::percent(60);
            return Some(Command::Play(if is_safe && !is_ripe {
                Play::Act(Action::Attack(tap))
            } else {
                Play::Snare(id.clone())
            }));
        }
        let auto = Command::Play(Play::Auto);
        if menu.commands.contains(&auto) {
            return Some(auto);
        }
        tactics.ranked().into_iter().next().map(|(command, _)| command)
    }
}

/// The choice that is this command, or that opens the menu which holds it.
pub(crate) fn route<'m>(menu: &'m Menu, wanted: &Command) -> Option<&'m Choice> {
    let doors: Vec<Scene> = match wanted {
        Command::Give(item, _) => vec![Scene::Target(item.clone()), Scene::Bag],
        Command::Play(Play::Snare(_)) => vec![Scene::Bag],
        Command::Play(Play::Act(Action::Switch(_))) => vec![Scene::Switch],
        Command::Lead(_) => vec![Scene::Leader],
        _ => Vec::new(),
    };
    let mut commands = [wanted.clone()].into_iter().chain(doors.into_iter().map(Command::Open));
    let found = commands.find_map(|wanted| menu.options().find(|(_, command)| **command == wanted));
    found.or_else(|| menu.options().find(|(choice, _)| choice.id == BACK)).map(|(choice, _)| choice)
}

/// Of an event's choices, the first without a risk.
fn venture(menu: &Menu) -> Option<&Choice> {
    let is_safe = |choice: &&Choice| choice.preview.get("risk").is_none_or(|risk| risk.is_null());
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
    let mut stocked = rules.items.iter().filter(|(id, _)| campaign.stock(id) > 0);
    stocked.find_map(|(id, item)| {
        let needs = |monster: &Stats| match item.effects[0] {
            Effect::Heal { .. } => monster.is_standing() && percent(monster) < below,
            Effect::Restore { .. } => {
                monster.is_standing() && monster.mp.left() * 200 < monster.mp.full() * below
            }
            Effect::Revive { .. } => !monster.is_standing(),
            _ => false,
        };
        Some(Command::Give(id.clone(), campaign.members().position(|(_, monster)| needs(monster))?))
    })
}
