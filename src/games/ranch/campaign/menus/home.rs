//! The menus of the ranch and its lists.

use super::super::kept;
use super::super::view::ShelfView;
use super::{Entry, Menu, back, turning, unless};
use crate::engine::prompt::{BACK, Choice};
use crate::engine::section::Id;
use crate::engine::text::{capitalised, count};
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::campaign::listing::PAGE;
use crate::games::ranch::campaign::view::LoreView;
use crate::games::ranch::campaign::{
    Acquaintance, Campaign, CampaignCommand, CampaignPhase, Listing, Order, Purpose,
};
use crate::games::ranch::rules::Region;
use crate::games::ranch::words;
use crate::games::ranch::{Element, Monster, MonsterId, RanchRules};

pub fn starter(rules: &RanchRules) -> Menu {
    let starters = rules.starters();
    let entries = starters.iter().map(|&id| {
        let element = rules.species[id].element;
        let ability =
            rules.ability_of(&rules.species[id]).map(|(_, it, _)| format!("; {}", it.name));
        let choice = Choice::new(id.as_str(), &rules.species[id].name)
            .detail(format!(
                "{element}, strong against {}{}",
                element.prey(),
                ability.unwrap_or_default()
            ))
            .with("element", element);
        (choice, CampaignCommand::Begin(id.clone()))
    });
    let left = match starters.len() {
        1 => "One young monster is".into(),
        6 => "Six young monsters are".into(),
        number => format!("{number} young monsters are"),
    };
    Menu::of("starter", format!("{left} left in the stable. Which comes with you?"), entries)
        .lasting()
}

impl Campaign {
    pub(crate) fn breeding_obstacle(&self, rules: &RanchRules) -> Option<String> {
        if self.breeders(rules).nth(1).is_none() {
            Some(format!("locked until two monsters are level {}", rules.growth.breeding_level))
        } else if self.nest.len() >= rules.campaign.nest_size {
            Some("waiting for room in the nest".into())
        } else {
            unless(self.has_room(rules), "waiting for room in the stable")
        }
    }

    pub(crate) fn region_obstacle(&self, id: &Id, rules: &RanchRules) -> Option<String> {
        let (frontier, region) = self.frontier(rules).filter(|_| !self.beaten.contains(id))?;
        if frontier != id {
            let earlier = rules.regions.iter().take_while(|(other, _)| *other != id);
            let (before, _) = earlier.filter(|(other, _)| !self.beaten.contains(*other)).last()?;
            return Some(format!("locked until {} is beaten", self.warden_name(before, rules)));
        }
        let level = region.keeper_level;
        (self.keeper.level < level).then(|| format!("locked until keeper level {level}"))
    }
}

pub fn ranch(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let monsters = count(campaign.stable().count() as u64, "monster");
    let known = format!("{} of {} types seen", campaign.bestiary.len(), rules.species.len());
    let breed = Choice::new("breed", "Breed")
        .art("props/egg")
        .detail("a child has a higher level cap, and both parents stay");
    let stable = match campaign.has_vacancy(rules) {
        true => format!("{monsters}, and a place in the team is empty"),
        false => format!("{monsters}: team, moves, family"),
    };
    let retry = campaign.retry_in(rules).map(|id| {
        let detail = format!("go straight to {}, with no path", campaign.warden_name(id, rules));
        (Choice::new("retry", "Try again").detail(detail), CampaignCommand::Retry)
    });
    let entries = [
        (
            Choice::new("explore", "Explore").art("props/signpost").detail("set out on a trip"),
            CampaignCommand::Open(CampaignPhase::Regions),
        ),
        (
            Choice::new("stable", "Stable").art("props/barn").detail(stable),
            CampaignCommand::Browse(Listing::to(Purpose::Browse)),
        ),
        (
            breed.unavailable(campaign.breeding_obstacle(rules)),
            CampaignCommand::Browse(Listing::to(Purpose::Mother)),
        ),
        (
            Choice::new("bestiary", "Bestiary").art("props/book").detail(known),
            CampaignCommand::Open(CampaignPhase::Bestiary),
        ),
    ];
    Menu::of("ranch", "What now?", entries.into_iter().chain(retry))
}

pub fn regions(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let entry = |(id, region): (&Id, &Region)| {
        let levels @ [low, high] = campaign.levels_in(region, rules);
        let is_outgrown = campaign.has_outgrown(region, rules);
        let character = match rules.campaign.catch_up.above_foe {
            _ if campaign.rematch_in(id, rules).is_some() => "its warden is back".into(),
            _ if !is_outgrown => region.character.clone(),
            Some(above) => {
                format!("outgrown: hatchlings reach {}", campaign.keeper.level.min(high + above))
            }
            None => "outgrown: good for hatchlings".into(),
        };
        let choice = Choice::new(id.as_str(), &region.name)
            .detail(format!("{}, levels {low}-{high}; {character}", region.element))
            .with("levels", levels)
            .with("outgrown", is_outgrown)
            .unavailable(campaign.region_obstacle(id, rules));
        (choice, CampaignCommand::Explore(id.clone()))
    };
    Menu::of(
        "region",
        "Where to?",
        rules.regions.iter().map(entry).chain([back(CampaignPhase::Home)]),
    )
}

/// A monster as a row of a list.
pub fn row(id: MonsterId, monster: &Monster, rules: &RanchRules) -> Choice {
    let species = monster.species_in(rules);
    Choice::new(id.tag(), &monster.name).detail(format!(
        "level {}/{} {} {}, gen {}",
        monster.level(),
        monster.level_cap(rules),
        species.element.with(monster.secondary),
        species.name,
        monster.generation
    ))
}

pub fn list(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let (listing, page) = (&campaign.listing, campaign.page(rules));
    let rows = page.rows.iter().map(|&(id, monster)| {
        let mut choice = row(id, monster, rules);
        if campaign.team.contains(&id) {
            choice.detail += ", team";
        }
        if let Some(traits) = words::trait_names(monster, rules) {
            choice.detail += &format!("; {traits}");
        }
        let command = match listing.purpose {
            Purpose::Browse => CampaignCommand::Open(CampaignPhase::Sheet(id)),
            Purpose::Mother => CampaignCommand::Browse(Listing::to(Purpose::Father(id))),
            Purpose::Father(mother) => CampaignCommand::Open(CampaignPhase::Egg([mother, id])),
        };
        (choice, command)
    });
    let mut entries: Vec<Entry> = rows.collect();
    entries.extend(turning(&page, |page| {
        CampaignCommand::Browse(Listing { page, ..listing.clone() })
    }));
    if page.total > PAGE || listing.element.is_some() || listing.search.is_some() {
        entries.push((
            Choice::new("arrange", "Sort or filter"),
            CampaignCommand::Open(CampaignPhase::Arrange),
        ));
    }
    let (id, text, leave) = match listing.purpose {
        Purpose::Browse => ("stable", "Look at whom?", CampaignCommand::Open(CampaignPhase::Home)),
        Purpose::Mother => (
            "mother",
            "Who is the mother? She gives the child its element.",
            CampaignCommand::Open(CampaignPhase::Home),
        ),
        Purpose::Father(_) => (
            "father",
            "Who is the father? He gives the child its secondary element.",
            CampaignCommand::Browse(Listing::to(Purpose::Mother)),
        ),
    };
    entries.push((Choice::new(BACK, "Back"), leave));
    Menu::of(id, text, entries)
}

pub fn arrange(listing: &Listing) -> Menu {
    let first = Listing { page: 0, ..listing.clone() };
    let sort = |id: &str, label: &str, order: Order| {
        (Choice::new(id, label), CampaignCommand::Browse(Listing { order, ..first.clone() }))
    };
    let only = |element: Element| {
        let listing = Listing { element: Some(element), ..first.clone() };
        (Choice::new(element.id(), format!("Only {element}")), CampaignCommand::Browse(listing))
    };
    let mut entries: Vec<Entry> = vec![
        sort("level", "Sort by level", Order::Level),
        sort("generation", "Sort by generation", Order::Generation),
        sort("name", "Sort by name", Order::Name),
        (Choice::new("search", "Search"), CampaignCommand::Open(CampaignPhase::Search)),
    ];
    entries.extend(Element::ALL.map(only));
    entries.push((
        Choice::new(BACK, "Show all"),
        CampaignCommand::Browse(Listing::to(listing.purpose)),
    ));
    Menu::of("arrange", "How should the list be shown?", entries)
}

pub fn bestiary(campaign: &Campaign, rules: &RanchRules) -> Menu {
    let entries = Element::ALL.map(|element| {
        let ShelfView { seen, kept, types, .. } = ShelfView::new(campaign, element, rules);
        let detail = format!("{seen} seen and {kept} kept, of {types}");
        (
            Choice::new(element.id(), capitalised(element.id())).detail(detail),
            CampaignCommand::Open(CampaignPhase::Shelf(element, None)),
        )
    });
    let traits = (!rules.traits.is_empty()).then(|| {
        let kept = kept(&campaign.traits);
        let detail =
            format!("{} seen and {kept} kept, of {}", campaign.traits.len(), rules.traits.len());
        (
            Choice::new("traits", "Traits").detail(detail),
            CampaignCommand::Open(CampaignPhase::Traits(0, None)),
        )
    });
    let text = if traits.is_some() { "Which page?" } else { "Which element?" };
    Menu::of("bestiary", text, entries.into_iter().chain(traits).chain([back(CampaignPhase::Home)]))
}

pub fn traits(campaign: &Campaign, page: usize, rules: &RanchRules) -> Menu {
    let page = LoreView::page(campaign, page, rules);
    let rows = page.rows.iter().enumerate().map(|(row, lore)| {
        let choice = Choice::new(&lore.id, &lore.name).detail(lore.standing());
        (choice, CampaignCommand::Open(CampaignPhase::Traits(page.number, Some(row))))
    });
    let entries =
        rows.chain(turning(&page, |page| CampaignCommand::Open(CampaignPhase::Traits(page, None))));
    let text = if page.total == 0 { "You have seen no trait yet." } else { "Read about which?" };
    Menu::of("traits", text, entries.chain([back(CampaignPhase::Bestiary)]))
}

pub fn shelf(campaign: &Campaign, element: Element, rules: &RanchRules) -> Menu {
    let all = rules.species.iter().filter(|(_, species)| species.element == element);
    let entries = all.enumerate().map(|(place, (id, species))| {
        let kind = format!("{} {}", species.tree, species.stage_name());
        let choice = match campaign.bestiary.get(id) {
            Some(Acquaintance::Kept) => {
                Choice::new(id.as_str(), &species.name).detail(kind + ", kept")
            }
            Some(Acquaintance::Seen) => {
                Choice::new(id.as_str(), &species.name).detail(kind + ", seen")
            }
            None => Choice::new(format!("unseen_{}", place + 1), "???")
                .unavailable(Some(format!("an unseen {kind}"))),
        };
        (choice, CampaignCommand::Open(CampaignPhase::Shelf(element, Some(id.clone()))))
    });
    Menu::of("species", "Read about which?", entries.chain([back(CampaignPhase::Bestiary)]))
}
