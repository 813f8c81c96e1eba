//! The ranch's dialogue: a campaign from the first monster to the summit.
//!
//! `menus` pairs each choice with a [`Command`]; `home`, `travel` and `battle` carry them out.

mod battle;
mod bout;
mod check;
mod command;
mod goal;
mod home;
mod listing;
mod menus;
pub(super) mod narration;
mod scene;
mod spoils;
mod travel;
mod trip;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::bout::{Bout, Encounter, Intent};
pub use self::command::{Command, Play};
pub use self::goal::Goal;
pub use self::listing::{Listing, Order, PAGE, Purpose};
pub use self::menus::Menu;
pub use self::scene::{Errand, Scene};
pub use self::trip::{Sighting, Stop, Trip};
use super::herd::{self, Herd};
use super::monster::MonsterId;
use super::rules::{RanchRules, Region};
use super::stats::Stats;
use super::view::RanchView;
use super::vitals::Vitals;
use crate::engine::dialogue::{Dialogue, Turn};
use crate::engine::event::{Event, Tone};
use crate::engine::prompt::{Answer, PanelLine, Prompt};
use crate::engine::section::Id;
use crate::engine::text::{check_name, count};

type RanchTurn<'a> = Turn<'a, RanchRules>;

/// Answers given ahead.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RanchFlags {
    pub name: Option<String>,
}

/// How many of each item. None is listed at zero.
pub type Bag = BTreeMap<Id, u32>;

/// A monster of the herd that has yet to hatch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Egg {
    pub monster: MonsterId,
    pub wins_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Acquaintance {
    Seen,
    Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Tip {
    Fight,
    Fork,
    Home,
    Cap,
    Hatch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub(crate) scene: Scene,
    /// Questions that come before the scene's own, in order.
    pub(crate) errands: Vec<Errand>,
    pub(crate) name: String,
    pub(crate) keeper: Vitals,
    #[serde(with = "herd::saved")]
    pub(crate) herd: Herd,
    /// The leader comes first.
    pub(crate) team: Vec<MonsterId>,
    pub(crate) nest: Vec<Egg>,
    pub(crate) bag: Bag,
    pub(crate) bestiary: BTreeMap<Id, Acquaintance>,
    /// The regions whose wardens are beaten.
    pub(crate) beaten: BTreeSet<Id>,
    pub(crate) listing: Listing,
    pub(crate) trip: Option<Trip>,
    pub(crate) bout: Option<Bout>,
    pub(crate) fights: u32,
    tips_told: BTreeSet<Tip>,
}

impl Campaign {
    pub(crate) fn members(&self) -> impl Iterator<Item = (MonsterId, &Stats)> {
        self.team.iter().map(|&id| (id, self.herd.stats(id)))
    }

    pub(crate) fn is_egg(&self, id: MonsterId) -> bool {
        self.nest.iter().any(|egg| egg.monster == id)
    }

    /// All the keeper's monsters but the eggs.
    pub(crate) fn stable(&self) -> impl Iterator<Item = (MonsterId, &Stats)> {
        self.herd.all().filter(|(id, _)| !self.is_egg(*id))
    }

    pub(crate) fn breeders(&self, rules: &RanchRules) -> impl Iterator<Item = (MonsterId, &Stats)> {
        self.stable().filter(|(_, monster)| monster.level() >= rules.growth.breeding_level)
    }

    pub(crate) fn team_places(&self, rules: &RanchRules) -> usize {
        rules.campaign.team_places.iter().filter(|&&level| level <= self.keeper.level).count()
    }

    pub(crate) fn has_room(&self, rules: &RanchRules) -> bool {
        self.herd.len() < rules.campaign.stable_size && self.herd.has_ids_left()
    }

    /// The first region whose warden still stands.
    pub(crate) fn frontier<'r>(&self, rules: &'r RanchRules) -> Option<(&'r Id, &'r Region)> {
        rules.regions.iter().find(|(id, _)| !self.beaten.contains(*id))
    }

    pub(crate) fn stock(&self, item: &str) -> u32 {
        self.bag.get(item).copied().unwrap_or(0)
    }

    fn spend(&mut self, item: &Id, amount: u32) {
        // What was found is used first, and so is no longer at stake.
        for bag in [&mut self.bag].into_iter().chain(self.trip.as_mut().map(|trip| &mut trip.haul))
        {
            match bag.get(item).map_or(0, |held| held.saturating_sub(amount)) {
                0 => bag.remove(item),
                left => bag.insert(item.clone(), left),
            };
        }
    }

    fn meet(&mut self, species: &Id, acquaintance: Acquaintance) {
        let known = self.bestiary.entry(species.clone()).or_insert(acquaintance);
        *known = acquaintance.max(*known);
    }

    fn tip(&mut self, tip: Tip, turn: &mut RanchTurn<'_>) {
        let tips = &turn.rules.story.tips;
        let text = [&tips.fight, &tips.fork, &tips.home, &tips.cap, &tips.hatch][tip as usize];
        if self.tips_told.insert(tip) && !text.is_empty() {
            turn.tell(Event::new("tip", Tone::Note, text).with("tip", tip));
        }
    }

    fn take_name(&mut self, name: &str, turn: &mut RanchTurn<'_>) {
        match (self.errands.first(), &self.scene) {
            (Some(&Errand::Name(id)), _) => {
                self.errands.remove(0);
                name.clone_into(&mut self.herd.stats_mut(id).name);
            }
            (_, Scene::Search) => {
                let search = (name != listing::ANY_NAME).then(|| name.to_owned());
                self.obey(
                    Command::Browse(Listing { search, page: 0, ..self.listing.clone() }),
                    turn,
                );
            }
            _ => {
                name.clone_into(&mut self.name);
                self.scene = Scene::Starter;
            }
        }
    }
}

impl Dialogue for Campaign {
    type Rules = RanchRules;
    type Flags = RanchFlags;
    type View = RanchView;

    fn check_flags(flags: &RanchFlags, _: &RanchRules) -> Result<(), String> {
        let name = flags.name.as_deref().unwrap_or_default();
        check_name(name).map(drop).map_err(|fault| format!("--name: {fault}"))
    }

    fn start(flags: &RanchFlags, turn: &mut RanchTurn<'_>) -> Self {
        let rules = turn.rules;
        let given = flags.name.as_deref().and_then(|name| check_name(name).ok().flatten());
        turn.tell(Event::new("story", Tone::Story, &rules.story.opening));
        Self {
            scene: if flags.name.is_some() { Scene::Starter } else { Scene::Name },
            errands: Vec::new(),
            name: given.unwrap_or(&rules.campaign.keeper).to_owned(),
            keeper: Vitals::new(&rules.growth),
            herd: Herd::default(),
            team: Vec::new(),
            nest: Vec::new(),
            bag: Bag::new(),
            bestiary: BTreeMap::new(),
            beaten: BTreeSet::new(),
            listing: Listing::default(),
            trip: None,
            bout: None,
            fights: 0,
            tips_told: BTreeSet::new(),
        }
    }

    fn prompt(&self, rules: &RanchRules) -> Prompt {
        self.menu(rules).prompt
    }

    fn answer(&mut self, answer: &Answer, turn: &mut RanchTurn<'_>) {
        match answer {
            Answer::Choice(place, _) => {
                let command = self.menu(turn.rules).commands.swap_remove(*place);
                self.obey(command, turn);
            }
            Answer::Name(name) => self.take_name(name, turn),
            Answer::Number(_) => {}
        }
    }

    fn view(&self, rules: &RanchRules) -> RanchView {
        RanchView::new(self, rules)
    }

    fn panel(&self, rules: &RanchRules) -> Vec<PanelLine> {
        self.view(rules).panel()
    }

    fn status(&self, rules: &RanchRules) -> String {
        self.view(rules).status()
    }

    fn help(rules: &RanchRules) -> String {
        narration::help(rules)
    }

    fn summary(&self, rules: &RanchRules) -> String {
        let monsters = count(self.stable().count() as u64, "monster");
        let (beaten, wardens) = (self.beaten.len(), rules.regions.len());
        format!(
            "{}, level {}, {monsters}, {beaten} of {wardens} wardens",
            self.name, self.keeper.level
        )
    }

    fn check(&self, rules: &RanchRules) -> Result<(), String> {
        self.check_holdings(rules)?;
        self.check_whereabouts(rules)
    }

    fn refit(&mut self, rules: &RanchRules) {
        self.carry_over(rules);
    }
}
