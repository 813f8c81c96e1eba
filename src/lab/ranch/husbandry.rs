//! What a planning bot does at the ranch: whom it breeds, whom it takes, and where.

use std::cmp::Reverse;

use crate::engine::prompt::{BACK, Choice};
use crate::engine::section::Id;
use crate::games::ranch::battle::Encounter;
use crate::games::ranch::campaign::{Campaign, Command, Menu, Purpose, Scene};
use crate::games::ranch::rules::Region;
use crate::games::ranch::{MonsterId, RanchRules, Stats};

#[derive(Clone, Copy)]
pub struct Husbandry<'a> {
    pub campaign: &'a Campaign,
    pub rules: &'a RanchRules,
    pub breeds: bool,
}

impl Husbandry<'_> {
    /// The level that the team should be able to reach: the next warden's.
    fn aim(&self) -> u32 {
        self.campaign.frontier(self.rules).map_or(1, |(_, region)| region.warden.level())
    }

    fn promise(&self, monster: &Stats) -> u32 {
        monster.level_cap(self.rules).min(self.aim())
    }

    pub fn wants_catch(&self) -> bool {
        let is_rare =
            self.campaign.battle.as_ref().is_some_and(|battle| battle.encounter == Encounter::Rare);
        is_rare || self.is_short_handed()
    }

    fn is_short_handed(&self) -> bool {
        self.campaign.herd.len() < self.campaign.team_places(self.rules).max(2)
    }

    /// Whether the team is near the warden's level, or as near as it will get here.
    pub fn is_ready_for(&self, region: &Region) -> bool {
        let is_grown = |monster: &Stats| {
            monster.level() + 1 >= region.warden.level()
                || monster.level() == monster.level_cap(self.rules)
        };
        let grown = self.campaign.members().filter(|(_, monster)| is_grown(monster)).count();
        grown * 2 >= self.campaign.team.len() || self.campaign.has_outgrown(region, self.rules)
    }

    /// The mother and the father of a child with more promise than the worst of the best three.
    fn couple(&self) -> Option<[MonsterId; 2]> {
        let Self { campaign, rules, .. } = *self;
        if !self.breeds || campaign.breeding_obstacle(rules).is_some() {
            return None;
        }
        let (father, sire) =
            campaign.breeders(rules).max_by_key(|(_, one)| (one.generation, one.level()))?;
        let promise = rules
            .growth
            .level_cap((sire.generation + 1).min(rules.growth.highest_generation))
            .min(self.aim());
        let peers: Vec<&Stats> = campaign
            .herd
            .all()
            .map(|(_, one)| one)
            .filter(|one| self.promise(one) >= promise)
            .collect();
        let alike = |mother: &Stats| {
            peers
                .iter()
                .filter(|peer| peer.species(rules).element == mother.species(rules).element)
                .count()
        };
        let (mother, _) = campaign
            .breeders(rules)
            .filter(|(id, _)| *id != father)
            .min_by_key(|(_, one)| alike(one))?;
        (peers.len() < campaign.team_places(rules)
            && promise > self.promise(sire).min(self.aim() - 1))
        .then_some([mother, father])
    }

    /// A monster that ought to be in the team, and the slot for it.
    fn recruit(&self) -> Option<(MonsterId, usize)> {
        let campaign = self.campaign;
        let merit = |monster: &Stats| (self.promise(monster), monster.level());
        let outsiders = campaign.stable().filter(|(id, _)| !campaign.team.contains(id));
        let (id, best) = outsiders.max_by_key(|(_, monster)| merit(monster))?;
        if campaign.team.len() < campaign.team_places(self.rules) {
            return Some((id, campaign.team.len()));
        }
        let (slot, (_, worst)) =
            campaign.members().enumerate().min_by_key(|(_, (_, one))| merit(one))?;
        (merit(best) > merit(worst)).then_some((id, slot))
    }

    /// The furthest open region that the team's strongest can cope with.
    fn destination(&self) -> Option<&Id> {
        let Self { campaign, rules, .. } = *self;
        let strongest =
            campaign.members().map(|(_, monster)| monster).max_by_key(|one| one.level())?;
        // A capped team has nothing to wait for, unless it is eggs, which need wins to hatch.
        let is_capped = strongest.level() == strongest.level_cap(rules);
        let slack =
            if is_capped && campaign.nest.is_empty() { u32::MAX } else { strongest.level() };
        // New rules can put a region behind some that are beaten, and no way leads on but through it.
        let frontier = rules.regions.keys().position(|id| !campaign.beaten.contains(id));
        let regions = rules.regions.iter().take(frontier.map_or(rules.regions.len(), |at| at + 1));
        let mut open = regions.filter(|(id, _)| campaign.region_obstacle(id, rules).is_none());
        let first = open.clone().next();
        let highest = if self.is_short_handed() { 0 } else { slack };
        open.rfind(|(_, region)| region.levels[0] <= highest).or(first).map(|(id, _)| id)
    }

    /// Readies a new move, unless it is of a kind that the monster is poor at and the rest are not.
    pub fn make_room(&self, id: MonsterId, new: &Id) -> Command {
        let (monster, rules) = (self.campaign.herd.stats(id), self.rules);
        let species = monster.species(rules);
        let fit = |known: &Id| {
            rules.damage.fit.of(species.tree).of(rules.moves[known].kind, species.stage)
        };
        let slots = monster.moves.iter().enumerate();
        let worst = slots.min_by_key(|(_, known)| (fit(known), rules.moves[*known].is_prized()));
        match worst.filter(|(_, known)| fit(new) >= fit(known)) {
            Some((slot, _)) => Command::Ready(id, new.clone(), slot),
            None => Command::Decline,
        }
    }

    /// What it is about at the ranch, in words.
    pub fn purpose(&self) -> Option<String> {
        let Self { campaign, rules, .. } = *self;
        let name = |id: MonsterId| &campaign.herd.stats(id).name;
        let is_browsing = matches!(campaign.scene, Scene::List | Scene::Sheet(_) | Scene::Swap(_))
            && campaign.listing.purpose == Purpose::Browse;
        let is_leaving = campaign.scene == Scene::Regions;
        let couple =
            self.couple().filter(|_| !(is_leaving || is_browsing && self.recruit().is_some()));
        Some(match (couple, self.recruit().filter(|_| !is_leaving)) {
            _ if campaign.trip.is_some() || !campaign.questions.is_empty() => return None,
            (Some([mother, father]), _) => {
                format!("Breed {} with {}, for a higher level cap.", name(mother), name(father))
            }
            (None, Some((id, slot))) => {
                let place =
                    campaign.team.get(slot).map(|&out| format!(", in place of {}", name(out)));
                format!("Put {} in the team{}.", name(id), place.unwrap_or_default())
            }
            (None, None) => {
                let first = if is_leaving || campaign.scene == Scene::Home {
                    "Set"
                } else {
                    "Go back, and set"
                };
                format!("{first} out for {}.", rules.regions[self.destination()?].name)
            }
        })
    }

    pub fn choose<'m>(&self, menu: &'m Menu) -> Option<&'m Choice> {
        let campaign = self.campaign;
        let by_id =
            |id: &str| menu.options().map(|(choice, _)| choice).find(|choice| choice.id == id);
        let listed = |id: MonsterId| by_id(&id.tag()).or_else(|| by_id("next"));
        let chosen = match (&campaign.scene, self.couple(), self.recruit()) {
            (Scene::Home, Some(_), _) => by_id("breed"),
            (Scene::Home, None, Some(_)) => by_id("stable"),
            (Scene::Home, None, None) => by_id("explore"),
            (Scene::Regions, ..) => by_id(self.destination()?),
            (Scene::List, couple, recruit) => match campaign.listing.purpose {
                Purpose::Browse => recruit.and_then(|(id, _)| listed(id)),
                Purpose::Mother => couple.and_then(|[mother, _]| listed(mother)),
                Purpose::Father(_) => couple.and_then(|[_, father]| listed(father)),
            },
            (Scene::Sheet(shown), _, Some((id, _))) if *shown == id => by_id("join"),
            (Scene::Swap(_), _, Some((_, slot))) => by_id(&campaign.team.get(slot)?.tag()),
            (Scene::Egg(_), ..) => {
                let moves = menu.options().filter_map(|(choice, _)| {
                    Some((choice, self.rules.moves.get(choice.id.as_str())?))
                });
                let best = moves
                    .min_by_key(|(_, known)| Reverse((known.learn.is_none(), known.is_prized())));
                return best.map(|(choice, _)| choice);
            }
            _ => None,
        };
        chosen.or_else(|| by_id(BACK))
    }
}
