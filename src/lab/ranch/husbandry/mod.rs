//! What a careful keeper does outside fights. It keeps no memory: each choice follows from the
//! campaign as it stands, so the hints can ask at any prompt.
//!
//! This is the errand at the ranch, and the way through the menus to it.

mod breeding;
mod moves;
mod path;
mod raising;
mod team;
mod warden;

use super::ambition::Ambition;
use crate::engine::prompt::{BACK, Choice};
use crate::engine::section::Id;
use crate::engine::text::capitalised;
use crate::games::ranch::campaign::{Campaign, CampaignCommand, CampaignPhase, Menu, Purpose};
use crate::games::ranch::{MonsterId, RanchRules};

#[derive(Clone, Copy)]
pub struct Husbandry<'a> {
    pub campaign: &'a Campaign,
    pub rules: &'a RanchRules,
    pub breeds: bool,
    pub ambition: &'a Ambition,
}

enum Errand<'a> {
    /// The mother and the father.
    Breed([MonsterId; 2]),
    /// Into this slot of the team.
    Enlist(MonsterId, usize),
    /// A move that has been put aside.
    Ready(MonsterId, &'a Id),
    Lead(MonsterId),
    Retry,
    Explore(&'a Id),
}

impl<'a> Husbandry<'a> {
    pub fn new(campaign: &'a Campaign, rules: &'a RanchRules) -> Self {
        Self { campaign, rules, breeds: true, ambition: Ambition::NONE }
    }

    /// What is to be done next. A keeper who is already in the stable, or at the gate, does what
    /// there is to do there.
    fn errand(&self) -> Option<Errand<'a>> {
        let Campaign { phase, listing, .. } = self.campaign;
        let explore = || self.destination().map(Errand::Explore);
        let breed = || self.couple().map(Errand::Breed);
        let in_stable = || {
            let enlist = self.recruit().map(|(id, slot)| Errand::Enlist(id, slot));
            enlist.or_else(|| self.better_move().map(|(id, spare)| Errand::Ready(id, spare)))
        };
        let retry = || {
            let leader = self.would_retry().then(|| self.challenger())??;
            Some(if self.campaign.team[0] == leader { Errand::Retry } else { Errand::Lead(leader) })
        };
        let chore = match phase {
            CampaignPhase::Regions => return explore(),
            CampaignPhase::List
            | CampaignPhase::Sheet(_)
            | CampaignPhase::Swap(_)
            | CampaignPhase::Moves(..)
                if listing.purpose == Purpose::Browse =>
            {
                in_stable().or_else(breed)
            }
            _ => breed().or_else(in_stable),
        };
        chore.or_else(retry).or_else(explore)
    }

    /// What it is about at the ranch, in words.
    pub fn purpose(&self) -> Option<String> {
        let Self { campaign, rules, .. } = *self;
        if campaign.trip.is_some() || !campaign.questions.is_empty() {
            return None;
        }
        let name = |id: MonsterId| &campaign.herd.monster(id).name;
        let first = |verb: &str| match campaign.phase {
            CampaignPhase::Home | CampaignPhase::Regions => capitalised(verb),
            _ => format!("Go back, and {verb}"),
        };
        let warden = || campaign.challenge(rules).map(|(id, ..)| campaign.warden_name(id, rules));
        Some(match self.errand()? {
            Errand::Breed([mother, father]) => {
                format!("Breed {} with {}, for a higher level cap.", name(mother), name(father))
            }
            Errand::Enlist(id, slot) => {
                let place =
                    campaign.team.get(slot).map(|&out| format!(", in place of {}", name(out)));
                format!("Put {} in the team{}.", name(id), place.unwrap_or_default())
            }
            Errand::Ready(id, spare) => {
                format!("Have {} ready {}.", name(id), rules.moves[spare].name)
            }
            Errand::Lead(id) => format!("Let {} lead, and try {} again.", name(id), warden()?),
            Errand::Retry => format!("{} {} again.", first("try"), warden()?),
            Errand::Explore(region) => {
                let why = self.pupil().map(|pupil| format!(", with {} leading", pupil.name));
                let (set, region) = (first("set"), &rules.regions[region].name);
                format!("{set} out for {region}{}.", why.unwrap_or_default())
            }
        })
    }

    /// The choice at the ranch that leads towards its errand.
    pub fn choose<'m>(&self, menu: &'m Menu) -> Option<&'m Choice> {
        let Campaign { phase, listing, team, .. } = self.campaign;
        let by_id =
            |id: &str| menu.options().map(|(choice, _)| choice).find(|choice| choice.id == id);
        let paged = |id: &str| by_id(id).or_else(|| by_id("next"));
        // A filter may hide it on every page.
        let listed = |id: MonsterId| match listing.element.is_some() || listing.search.is_some() {
            true => by_id(&id.tag()),
            false => paged(&id.tag()),
        };
        if let CampaignPhase::Egg(parents) = phase {
            let heirloom = self.heirloom(*parents);
            let lays = |command: &CampaignCommand| matches!(command, CampaignCommand::Lay(_, it) if *it == heirloom);
            return menu.options().find(|(_, command)| lays(command)).map(|(choice, _)| choice);
        }
        let chosen = match (phase, self.errand()?) {
            (CampaignPhase::Home, Errand::Breed(_)) => by_id("breed"),
            (CampaignPhase::Home, Errand::Retry) => by_id("retry"),
            (CampaignPhase::Home, Errand::Explore(_)) => by_id("explore"),
            (CampaignPhase::Home, _) => by_id("stable"),
            (CampaignPhase::Regions, Errand::Explore(region)) => by_id(region),
            (CampaignPhase::List, Errand::Breed([mother, father])) => match listing.purpose {
                Purpose::Mother => listed(mother),
                Purpose::Father(chosen) if chosen == mother => listed(father),
                Purpose::Father(_) | Purpose::Browse => None,
            },
            (
                CampaignPhase::List,
                Errand::Enlist(id, _) | Errand::Ready(id, _) | Errand::Lead(id),
            ) => listed(id).filter(|_| listing.purpose == Purpose::Browse),
            (CampaignPhase::Sheet(shown), Errand::Enlist(id, _)) if *shown == id => by_id("join"),
            (CampaignPhase::Sheet(shown), Errand::Ready(id, _)) if *shown == id => by_id("moves"),
            (CampaignPhase::Sheet(shown), Errand::Lead(id)) if *shown == id => by_id("lead"),
            (CampaignPhase::Swap(shown), Errand::Enlist(id, slot)) if *shown == id => {
                team.get(slot).and_then(|out| by_id(&out.tag()))
            }
            (CampaignPhase::Moves(shown, _), Errand::Ready(id, spare)) if *shown == id => {
                paged(spare)
            }
            _ => None,
        };
        chosen.or_else(|| by_id(BACK))
    }
}
