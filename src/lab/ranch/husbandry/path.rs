//! What to do at a fork.

use super::Husbandry;
use crate::games::ranch::battle::{Action, BattleCommand, Keeper};
use crate::games::ranch::campaign::{CampaignCommand, Stop, Trip};
use crate::games::ranch::rules::Effect;
use crate::games::ranch::{Monster, MonsterId};

/// In percent of the team's health: below this it turns back, or patches up first.
const SPENT: u32 = 35;
/// Below this it would sooner rest than fight.
const WEARY: u32 = 70;
/// With so much it takes on an elder, for the experience.
const BOLD: u32 = 75;
/// A monster so many levels behind is what the trip is for.
const FAR_BEHIND: u32 = 3;

fn percent(monster: &Monster) -> u32 {
    monster.vitals.health.left() * 100 / monster.vitals.health.full()
}

impl Husbandry<'_> {
    pub fn walk(&self, trip: &Trip) -> CampaignCommand {
        let Self { campaign, rules, .. } = *self;
        let is_at_warden = trip.fork() == [Stop::Warden];
        // The first fork is always taken, so that no trip is for nothing.
        let may_leave = !trip.taken.is_empty();
        let is_done = match is_at_warden {
            true => !self.is_ready(),
            false => may_leave && self.is_wanted_at_home(trip),
        };
        if is_done {
            return CampaignCommand::GoHome;
        }
        // Until the team is ready, the bag is kept for the warden.
        let is_ready = is_at_warden || self.is_ready();
        if let Some(remedy) = self.remedy(if is_at_warden { WEARY } else { SPENT }, is_ready) {
            return remedy;
        }
        let foes: Vec<Vec<Monster>> =
            trip.fork().iter().map(|stop| campaign.foes_at(stop, &trip.region, rules)).collect();
        let highest = foes.iter().flatten().map(Monster::level).max();
        let leader =
            if is_at_warden { self.challenger() } else { highest.and_then(|it| self.scout(it)) };
        if let Some(id) = leader.filter(|&id| campaign.leader().is_some_and(|(now, _)| now != id)) {
            return CampaignCommand::Lead(id);
        }
        let standing = campaign.members().filter(|(_, monster)| monster.is_standing());
        let level = standing.map(|(_, monster)| monster.level()).max().unwrap_or(1);
        let health = campaign.members().map(|(_, monster)| percent(monster)).sum::<u32>()
            / campaign.team.len() as u32;
        let is_fresh = health >= WEARY;
        let appeal = |(stop, foes): (&Stop, &Vec<Monster>)| -> u32 {
            let strongest = foes.iter().map(Monster::level).max().unwrap_or(0);
            match stop {
                Stop::Warden => u32::from(health >= 50),
                Stop::Rest if !is_fresh => 900,
                Stop::Rare(_) => 800,
                Stop::Find(_) if is_ready => 650,
                Stop::Rest if is_ready => 600,
                Stop::Event(_) if is_ready => 550,
                Stop::Find(_) => 300,
                Stop::Event(_) => 200,
                Stop::Rest => 100,
                _ if health >= BOLD && strongest > level + 2 => 500,
                _ if may_leave && (health < SPENT || strongest > level + 2) => 0,
                _ if foes.iter().any(|foe| self.is_missed(foe)) => 850,
                _ if is_fresh && strongest <= level => 400 + strongest,
                _ => 150 - strongest.min(149),
            }
        };
        let appeals = trip.fork().iter().zip(&foes).map(appeal).enumerate();
        let best = appeals.max_by_key(|(_, appeal)| *appeal).filter(|(_, appeal)| *appeal > 0);
        best.map_or(CampaignCommand::GoHome, |(place, _)| CampaignCommand::Visit(place))
    }

    /// An egg is ready, the team should change, or the trip can no longer do what it was for.
    fn is_wanted_at_home(&self, trip: &Trip) -> bool {
        let campaign = self.campaign;
        let top = campaign.members().map(|(_, one)| one.level()).max().unwrap_or(0);
        let members = campaign.members().map(|(_, one)| one);
        let pupils: Vec<&Monster> =
            members.filter(|one| one.level() + FAR_BEHIND <= top && self.is_behind(one)).collect();
        campaign.nest.iter().any(|egg| egg.wins_left == 0)
            || !pupils.is_empty() && pupils.iter().all(|one| percent(one) < SPENT)
            || self.recruit().is_some()
            || self.destination() != Some(&trip.region)
    }

    /// Who starts a wild fight: whoever is furthest behind such a foe, or else the fittest.
    fn scout(&self, foe: u32) -> Option<MonsterId> {
        let standing = || self.campaign.members().filter(|(_, one)| one.is_standing());
        let pupils =
            standing().filter(|(_, one)| percent(one) >= SPENT && self.would_learn(one, foe));
        let fitness = |one: &Monster| percent(one) / 25 * 2 + one.level();
        let fittest = || standing().min_by_key(|(_, one)| u32::MAX - fitness(one));
        pupils.min_by_key(|(_, one)| one.level()).or_else(fittest).map(|(id, _)| id)
    }

    /// An item for a monster whose health or MP is below so many percent. Unless it is
    /// lavish, it uses only what the ranch supplies.
    fn remedy(&self, below: u32, is_lavish: bool) -> Option<CampaignCommand> {
        let Self { campaign, rules, .. } = *self;
        let mut items = rules
            .items
            .iter()
            .enumerate()
            .filter(|(_, (id, item))| campaign.stock(id) > 0 && (is_lavish || item.supply > 0));
        items.find_map(|(place, (_, item))| {
            let needs = |monster: &Monster| match item.effects[0] {
                Effect::Heal { .. } => monster.is_standing() && percent(monster) < below,
                Effect::Restore { .. } => {
                    monster.is_standing() && monster.mp.left() * 200 < monster.mp.full() * below
                }
                ref effect => effect.nature().wakes && !monster.is_standing(),
            };
            let slot = campaign.members().position(|(_, monster)| needs(monster))?;
            Some(CampaignCommand::Battle(BattleCommand::Act(Action::Give { item: place, slot })))
        })
    }
}
