//! What is shown of regions and paths.

use serde::Serialize;

use super::{PassiveView, SpeciesView};
use crate::engine::section::Id;
use crate::engine::text::capitalised;
use crate::engine::text::{count, list};
use crate::games::ranch::battle::{Encounter, Keeper};
use crate::games::ranch::campaign::{Bag, Campaign, Stop, Trip};
use crate::games::ranch::{Element, Monster, RanchRules, words};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RegionView {
    pub id: Id,
    pub name: String,
    pub element: Element,
    pub character: String,
    pub levels: [u32; 2],
    pub warden: String,
    pub warden_level: u32,
    pub is_open: bool,
    pub is_beaten: bool,
    /// Its warden has returned, and is the next to beat.
    pub is_rematch: bool,
    /// Its warden's monsters rise to the levels of the keeper's.
    pub keeps_up: bool,
}

/// A warden's tactic.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlanView {
    pub id: Id,
    pub name: String,
    pub idea: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TripView {
    pub region: RegionView,
    /// Each fork's stops. A fork that fog hides has none.
    pub path: Vec<Vec<StopView>>,
    /// The place of the stop chosen at each fork so far; the next fork comes after them.
    pub taken: Vec<usize>,
    /// What a defeat would lose.
    pub haul: Bag,
    pub experience_at_stake: u32,
    /// That of the warden at the end of the path.
    pub plan: Option<PlanView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StopKind {
    Fight,
    Pack,
    Rare,
    Rest,
    Find,
    Event,
    Warden,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StopView {
    /// Its choice's id: `left`, `right` or `ahead`.
    pub id: &'static str,
    pub kind: StopKind,
    /// The highest level among its foes.
    pub level: Option<u32>,
    pub label: String,
    pub detail: String,
    /// Its foes' traits, each once.
    pub traits: Vec<PassiveView>,
    /// The first foe's type, at the next fork only.
    #[serde(skip)]
    pub foe: Option<SpeciesView>,
}

impl RegionView {
    pub(super) fn new(campaign: &Campaign, id: &Id, rules: &RanchRules) -> Self {
        let region = &rules.regions[id];
        Self {
            id: id.clone(),
            name: region.name.clone(),
            element: region.element,
            character: region.character.clone(),
            levels: (campaign.trip.as_ref()).map_or(campaign.levels_in(region, rules), |trip| {
                trip.levels.unwrap_or(region.levels)
            }),
            warden: campaign.warden_name(id, rules).to_owned(),
            warden_level: campaign.warden_level(id, rules),
            is_open: campaign.region_obstacle(id, rules).is_none(),
            is_beaten: campaign.beaten.contains(id),
            is_rematch: campaign.rematch_in(id, rules).is_some(),
            keeps_up: region.warden.keeps_up,
        }
    }
}

impl TripView {
    pub(super) fn new(campaign: &Campaign, trip: &Trip, rules: &RanchRules) -> Self {
        let is_seen = |step: usize| {
            !trip.region(rules).fog || step <= trip.taken.len() || trip.path[step] == [Stop::Warden]
        };
        let fork = |step: usize| {
            if is_seen(step) { StopView::fork(campaign, trip, step, rules) } else { Vec::new() }
        };
        // A fight that was saved under other rules goes on as it began.
        let is_planless = (campaign.battle.iter())
            .any(|it| it.encounter == Encounter::Warden && it.tactic.is_none());
        Self {
            region: RegionView::new(campaign, &trip.region, rules),
            path: (0..trip.path.len()).map(fork).collect(),
            taken: trip.taken.clone(),
            haul: trip.haul.clone(),
            experience_at_stake: campaign.experience_at_stake(rules),
            plan: (campaign
                .tactic(&trip.region, rules)
                .filter(|_| trip.has_warden() && !is_planless))
            .map(|(id, tactic)| PlanView {
                id: id.clone(),
                name: tactic.name.clone(),
                idea: tactic.idea.clone(),
            }),
        }
    }
}

impl StopView {
    pub(crate) fn fork(
        campaign: &Campaign,
        trip: &Trip,
        step: usize,
        rules: &RanchRules,
    ) -> Vec<Self> {
        let ids: &[&'static str] = match trip.path[step].len() {
            1 => &["ahead"],
            2 => &["left", "right"],
            _ => &["left", "ahead", "right"],
        };
        let stops = ids.iter().zip(&trip.path[step]);
        stops.map(|(id, stop)| Self::new(id, stop, campaign, trip, step, rules)).collect()
    }

    fn new(
        id: &'static str,
        stop: &Stop,
        campaign: &Campaign,
        trip: &Trip,
        step: usize,
        rules: &RanchRules,
    ) -> Self {
        let region = trip.region(rules);
        let foes: Vec<Monster> = campaign.foes_at(stop, &trip.region, rules);
        let worth: u32 = foes
            .iter()
            .map(|foe| campaign.worth(foe.level(), step, *stop == Stop::Warden, rules))
            .sum();
        let marks = |foe: &Monster| {
            let names = words::trait_names(foe, rules).filter(|_| *stop != Stop::Warden);
            names.map(|names| format!(" ({names})")).unwrap_or_default()
        };
        let brief = |foe: &Monster| {
            format!("{} {}{}", foe.species_in(rules).element, foe.level(), marks(foe))
        };
        let several = || foes.iter().map(brief).collect::<Vec<String>>().join(", ");
        let (kind, label, detail): (StopKind, String, String) = match stop {
            Stop::Fight(_) => {
                let (foe, habit) = (&foes[0], &rules.habits[&stop.habits(region)[0]].name);
                let elements = foe.species_in(rules).element.with(foe.secondary);
                let detail = format!(
                    "level {} {elements}{}, {habit}; {worth} experience",
                    foe.level(),
                    marks(foe)
                );
                (StopKind::Fight, format!("Fight {}", foe.name), detail)
            }
            Stop::Pack(_) => (
                StopKind::Pack,
                "Fight a pair".into(),
                format!("{}; {worth} experience", several()),
            ),
            Stop::Rare(rare) => {
                let boast = region.rares[rare].boast();
                let knows = boast.map(|id| format!("knows {}; ", rules.moves[id].name));
                let detail = match words::trait_names(&foes[0], rules) {
                    Some(traits) => format!("{}has {traits}; it bolts", knows.unwrap_or_default()),
                    None => knows.unwrap_or_default() + "catch it before it bolts",
                };
                (StopKind::Rare, format!("Rare {}", foes[0].name), detail)
            }
            Stop::Warden => (
                StopKind::Warden,
                capitalised(campaign.warden_name(&trip.region, rules)),
                format!("warden: {}; no running", several()),
            ),
            Stop::Rest => {
                let detail =
                    format!("+{} health and MP; wakes the fainted", rules.campaign.rest.percent());
                (StopKind::Rest, "Rest".into(), detail)
            }
            Stop::Find(id) => {
                let item = &rules.items[id];
                let is_full = campaign.stock(id) >= item.carry;
                let detail = if is_full {
                    "you can carry no more".into()
                } else {
                    words::effects(&item.effects, rules)
                };
                (StopKind::Find, format!("Find {}", item.name), detail)
            }
            Stop::Event(id) => {
                (StopKind::Event, rules.events[id].name.clone(), "take a look".into())
            }
        };
        let foe = foes
            .first()
            .filter(|_| step == trip.taken.len())
            .map(|foe| SpeciesView::new(&foe.species, rules));
        let mut traits: Vec<PassiveView> = Vec::new();
        for held in foes.iter().flat_map(|foe| &foe.traits) {
            if traits.iter().all(|shown| shown.id != held.id) {
                traits
                    .push(PassiveView { origin: None, ..PassiveView::of_trait(held, None, rules) });
            }
        }
        Self { id, kind, level: foes.iter().map(Monster::level).max(), label, detail, traits, foe }
    }
}

impl TripView {
    /// What going on puts at risk, if anything.
    pub fn stake(&self) -> Option<String> {
        let finds: u64 = self.haul.values().map(|&found| u64::from(found)).sum();
        let losses = [
            (finds > 0).then(|| count(finds, "find")),
            (self.experience_at_stake > 0)
                .then(|| format!("{} experience", self.experience_at_stake)),
        ];
        let losses = list(losses.into_iter().flatten(), "and");
        (!losses.is_empty()).then(|| format!("A defeat would cost {losses}."))
    }

    /// Whether the path ends in a warden who keeps up.
    pub fn keeps_up(&self) -> bool {
        self.region.keeps_up && self.path.iter().flatten().any(|stop| stop.kind == StopKind::Warden)
    }
}
