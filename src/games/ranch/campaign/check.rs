//! Refuses impossible saves, and carries sound ones over to other rules.

use rustc_hash::FxHashSet;

use super::{Campaign, CampaignPhase, Listing, Purpose, Question, Stop};
use crate::engine::dialogue::ensure;
use crate::engine::text::is_name;
use crate::games::ranch::battle::{BattleMenu, Keeper};
use crate::games::ranch::battle::{check_bag, refit_bag};
use crate::games::ranch::{Monster, MonsterId, RanchRules};

impl Campaign {
    fn is_stabled(&self, id: MonsterId) -> bool {
        self.herd.get(id).is_some() && !self.is_egg(id)
    }

    /// All that the keeper has, wherever the keeper is.
    pub(super) fn check_holdings(&self, rules: &RanchRules) -> Result<(), String> {
        let campaign = &rules.campaign;
        ensure(is_name(&self.name), "the keeper's name is unfit")?;
        self.keeper.check(rules.growth.top_level(), &rules.growth)?;
        self.herd.check(rules)?;
        let eggs = self.nest.iter().map(|egg| egg.monster);
        let mut placed: Vec<MonsterId> = self.team.iter().copied().chain(eggs).collect();
        ensure(placed.iter().all(|&id| self.herd.get(id).is_some()), "a monster is missing")?;
        placed.sort_unstable();
        ensure(placed.is_sorted_by(|a, b| a < b), "a monster is in two places")?;
        ensure(self.team.len() <= self.team_places(rules), "the team is too large")?;
        ensure(self.nest.len() <= campaign.nest_size, "the nest is too full")?;
        ensure(
            self.nest.iter().all(|egg| egg.wins_left <= campaign.hatch_wins),
            "an egg is overdue",
        )?;
        check_bag(&self.bag, rules)?;
        ensure(
            self.bestiary.keys().all(|id| rules.species.contains_key(id)),
            "the bestiary has an unknown type",
        )?;
        ensure(
            self.traits.keys().all(|id| rules.traits.contains_key(id)),
            "the bestiary has an unknown trait",
        )?;
        ensure(
            self.beaten.iter().all(|id| rules.regions.contains_key(id)),
            "an unknown warden is beaten",
        )
    }

    /// The trip, the fight and the open question. It relies on the holdings being sound.
    pub(super) fn check_whereabouts(&self, rules: &RanchRules) -> Result<(), String> {
        let is_opening = matches!(self.phase, CampaignPhase::Name | CampaignPhase::Starter);
        let is_bare = self.herd.len() == 0 && self.has_room(rules);
        ensure(
            if is_opening { is_bare } else { !self.team.is_empty() },
            "the team does not fit the story",
        )?;
        ensure(is_opening || self.leader().is_some(), "the whole team has fainted")?;
        let is_away = |id: &MonsterId| self.trip.is_some() && self.team.contains(id);
        let is_fit = |(id, monster): (MonsterId, &Monster)| monster.is_standing() || is_away(&id);
        ensure(self.herd.iter().all(is_fit), "a monster at home has fainted")?;
        ensure(self.keeper.health.left() > 0, "the keeper has fainted")?;
        ensure(self.listing.search.as_deref().is_none_or(is_name), "the search is unfit")?;
        self.trip.iter().try_for_each(|trip| trip.check(rules))?;
        if let Some(battle) = &self.battle {
            battle.check(self, rules)?;
            let is_joined = self.herd.monster(self.team[battle.fronts[0]]).is_standing();
            ensure(
                self.questions.is_empty()
                    && (is_joined || self.phase == CampaignPhase::Battle(BattleMenu::Fight)),
                "the fight is interrupted",
            )?;
        }
        let asked: FxHashSet<MonsterId> = self.questions.iter().map(Question::monster).collect();
        ensure(asked.iter().all(|&id| self.is_stabled(id)), "a question is not due")?;
        let mut may_come: FxHashSet<Question> = asked
            .into_iter()
            .flat_map(|id| {
                let moves = self
                    .herd
                    .monster(id)
                    .spare
                    .iter()
                    .map(move |spare| Question::Ready(id, spare.clone()));
                moves.chain([Question::Name(id), Question::Lesson(id)])
            })
            .collect();
        let most = rules.moves.len() * self.team.len() + 2 * rules.campaign.nest_size + 1;
        ensure(
            self.questions.len() <= most && self.questions.iter().all(|one| may_come.remove(one)),
            "a question is not due",
        )?;
        ensure(self.scene_fits(rules), "the open question does not fit")
    }

    fn scene_fits(&self, rules: &RanchRules) -> bool {
        let is_home = self.trip.is_none() && self.battle.is_none();
        let is_fighting = self.trip.is_some() && self.battle.is_some();
        let walking = self.trip.as_ref().filter(|_| self.battle.is_none());
        let is_at_fork = walking.is_some_and(|trip| !trip.fork().is_empty());
        let can_breed = |id: &MonsterId| {
            self.is_stabled(*id) && self.herd.monster(*id).level() >= rules.growth.breeding_level
        };
        let is_listing = is_home
            && match self.listing.purpose {
                Purpose::Browse => true,
                Purpose::Mother => self.breeding_obstacle(rules).is_none(),
                Purpose::Father(mother) => {
                    self.breeding_obstacle(rules).is_none() && can_breed(&mother)
                }
            };
        let is_open = |id: &MonsterId| {
            is_home && self.listing.purpose == Purpose::Browse && self.is_stabled(*id)
        };
        match &self.phase {
            CampaignPhase::Name
            | CampaignPhase::Starter
            | CampaignPhase::Home
            | CampaignPhase::Regions
            | CampaignPhase::Bestiary => is_home,
            CampaignPhase::List | CampaignPhase::Arrange | CampaignPhase::Search => is_listing,
            CampaignPhase::Sheet(id) | CampaignPhase::Moves(id, _) => is_open(id),
            CampaignPhase::Swap(id) => is_open(id) && !self.team.contains(id),
            CampaignPhase::Release(id) => is_open(id) && self.team != [*id],
            CampaignPhase::Family(walk) => {
                let is_parent = |pair: &[MonsterId]| {
                    self.herd
                        .monster(pair[0])
                        .parents
                        .is_some_and(|parents| parents.contains(&pair[1]))
                };
                walk.first().is_some_and(is_open) && walk.windows(2).all(is_parent)
            }
            CampaignPhase::Traits(..) => is_home,
            CampaignPhase::Egg(parents) | CampaignPhase::Heritage(parents) => {
                is_listing
                    && self.breeding_obstacle(rules).is_none()
                    && parents[0] != parents[1]
                    && parents.iter().all(can_breed)
            }
            CampaignPhase::Shelf(_, open) => {
                is_home && open.as_ref().is_none_or(|id| self.bestiary.contains_key(id))
            }
            CampaignPhase::Ending(champion) => is_home && self.is_stabled(*champion),
            CampaignPhase::Fork | CampaignPhase::Leader => is_at_fork,
            CampaignPhase::Event(id) => walking.is_some_and(|trip| {
                rules.events.get(id).is_some_and(|event| event.happens_in(&trip.region))
            }),
            CampaignPhase::Battle(BattleMenu::Fight | BattleMenu::Switch) => is_fighting,
            CampaignPhase::Battle(BattleMenu::Bag) => is_fighting || is_at_fork,
            CampaignPhase::Battle(BattleMenu::Target(item)) => {
                (is_fighting || is_at_fork) && self.stock(item) > 0
            }
        }
    }

    /// Keeps every monster. If the trip or the open question no longer makes sense, the keeper
    /// wakes up at home.
    pub(super) fn carry_over(&mut self, rules: &RanchRules) {
        self.keeper.refit(rules.growth.top_level(), &rules.growth);
        self.herd.refit(rules);
        self.last_battle = None;
        self.battle.iter_mut().for_each(|battle| battle.history = None);
        let places = self.team_places(rules);
        let left_out = self.team.split_off(places.min(self.team.len()));
        for id in left_out {
            if self.herd.get(id).is_some() {
                self.herd.monster_mut(id).refresh();
            }
        }
        self.nest.truncate(rules.campaign.nest_size);
        self.nest
            .iter_mut()
            .for_each(|egg| egg.wins_left = egg.wins_left.min(rules.campaign.hatch_wins));
        refit_bag(&mut self.bag, rules);
        self.bestiary.retain(|id, _| rules.species.contains_key(id));
        self.traits.retain(|id, _| rules.traits.contains_key(id));
        for seen in self
            .trip
            .iter_mut()
            .flat_map(|trip| &mut trip.path)
            .flatten()
            .flat_map(Stop::sightings_mut)
        {
            seen.traits.retain(|id| rules.traits.contains_key(id));
        }
        self.beaten.retain(|id| rules.regions.contains_key(id));
        self.battle.iter_mut().flat_map(|battle| &mut battle.foes).for_each(|foe| foe.refit(rules));
        if let Some(battle) = &mut self.battle {
            battle.tactic.take_if(|id| !rules.tactics.contains_key(id));
        }
        if self.check_holdings(rules).is_ok() && self.check_whereabouts(rules).is_err() {
            self.questions.clear();
            self.listing = Listing::default();
            self.unpack();
        }
    }
}
