//! What happens along a path.

use super::{Acquaintance, Campaign, CampaignPhase, RanchTurn, Sighting, Stop, Tip, Trip};
use super::{CampaignFact, trip::Survey};
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::engine::section::{Id, id_at};
use crate::engine::text::{capitalised, list};
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::events::Travellers;
use crate::games::ranch::monster::heredity::wild_traits;
use crate::games::ranch::rules::{EventOutcome, Region};
use crate::games::ranch::{Element, Monster, MonsterId, RanchRules, Ratio, words};

/// A new keeper meets no traits at this many forks.
const PLAIN_FORKS: usize = 2;

impl Campaign {
    /// The levels of the wild monsters on a trip that set out now.
    pub(crate) fn levels_in(&self, region: &Region, rules: &RanchRules) -> [u32; 2] {
        let challenge = self.challenge(rules).filter(|(_, next, _)| std::ptr::eq(*next, region));
        challenge.and_then(|(id, ..)| self.raised_levels(id, rules)).unwrap_or(region.levels)
    }

    pub(crate) fn has_outgrown(&self, region: &Region, rules: &RanchRules) -> bool {
        self.keeper.level >= self.levels_in(region, rules)[1] + rules.campaign.experience.outgrown
    }

    /// The monsters to be fought at a stop in this region.
    pub(crate) fn foes_at(&self, stop: &Stop, region: &Id, rules: &RanchRules) -> Vec<Monster> {
        match stop {
            Stop::Warden => self.warden_team(region, rules),
            _ => stop.foes(&rules.regions[region], rules),
        }
    }

    /// The first monster of the team that is on its feet.
    pub(crate) fn leader(&self) -> Option<(MonsterId, &Monster)> {
        self.members().find(|(_, monster)| monster.is_standing())
    }

    pub(super) fn explore(&mut self, id: &Id, turn: &mut RanchTurn<'_>) {
        let (rules, region) = (turn.rules, &turn.rules.regions[id]);
        let (is_outgrown, levels) =
            (self.has_outgrown(region, rules), self.raised_levels(id, rules));
        let is_rematch = self.rematch_in(id, rules).is_some();
        let has_warden = is_rematch || !self.beaten.contains(id);
        let survey =
            Survey { id, rules, is_outgrown, has_warden, strongest: self.strongest(), levels };
        self.set_out(survey.trip(turn.dice), turn);
        let fact = CampaignFact::Trip { region: id.clone() };
        turn.tell(Event::of(fact, Tone::Story, &region.arrival));
        if is_rematch {
            self.tip(Tip::Rematch, turn);
        }
        if has_warden && region.warden.keeps_up {
            self.tip(Tip::KeepsUp, turn);
        }
        self.reach_fork(turn);
    }

    /// Gives the path's wild monsters their traits, and its warden a line-up.
    fn set_out(&mut self, mut trip: Trip, turn: &mut RanchTurn<'_>) {
        let region = trip.region(turn.rules);
        for (step, fork) in trip.path.iter_mut().enumerate() {
            for seen in fork.iter_mut().flat_map(Stop::sightings_mut) {
                seen.traits = self.draw_traits(region, step, turn);
            }
        }
        if trip.has_warden() {
            self.draw_lineup(&trip.region, turn);
        }
        self.trip = Some(trip);
    }

    fn draw_traits(&self, region: &Region, step: usize, turn: &mut RanchTurn<'_>) -> Vec<Id> {
        let is_too_soon = self.fights <= 1 && step < PLAIN_FORKS;
        wild_traits(if is_too_soon { &[] } else { &region.trait_chances }, turn.rules, turn.dice)
    }

    /// A fight that was not on the path.
    fn stray(&self, trip: &Trip, step: usize, turn: &mut RanchTurn<'_>) -> Stop {
        let region = trip.region(turn.rules);
        let level = trip.wild_level(step, turn.rules);
        let level = region.elders.map_or(level, |elders| elders.level(level, turn.rules));
        let seen = Sighting::draw(region, level, turn.dice);
        Stop::Fight(Sighting { traits: self.draw_traits(region, step, turn), ..seen })
    }

    /// Explains whatever is new at the next fork.
    fn reach_fork(&mut self, turn: &mut RanchTurn<'_>) {
        self.phase = CampaignPhase::Fork;
        let Some(trip) = &self.trip else { return };
        let mut sightings = trip.fork().iter().flat_map(Stop::sightings);
        if sightings.any(|seen| !seen.traits.is_empty()) {
            self.tip(Tip::Traits, turn);
        } else if trip.fork() == [Stop::Warden] && self.tactic(&trip.region, turn.rules).is_some() {
            self.tip(Tip::Plan, turn);
        }
    }

    /// Goes straight into a fight, with a foe that does not have the upper hand.
    pub(super) fn set_out_for_the_first_time(
        &mut self,
        starter: Element,
        turn: &mut RanchTurn<'_>,
    ) {
        let (rules, id) = (turn.rules, id_at(&turn.rules.regions, 0));
        let region = &rules.regions[0];
        let mut trip =
            Survey { id, rules, is_outgrown: false, has_warden: true, strongest: 1, levels: None }
                .trip(turn.dice);
        let mut elements = region.wilds.values().map(|wild| wild.at(1).element(rules));
        let fair = elements.position(|element| element != starter && !element.dominates(starter));
        let wild = id_at(&region.wilds, fair.unwrap_or(0));
        trip.path[0] = vec![Stop::Fight(Sighting::of(wild, region.levels[0]))];
        self.set_out(trip, turn);
        self.visit(0, turn);
    }

    pub(super) fn visit(&mut self, place: usize, turn: &mut RanchTurn<'_>) {
        let Some(trip) = &mut self.trip else { return };
        let (stop, rules) = (trip.fork()[place].clone(), turn.rules);
        trip.taken.push(place);
        match stop {
            Stop::Rest => {
                let share = rules.campaign.rest;
                self.keeper.health.restore(share);
                self.befall(
                    &[EventOutcome::Heal { share }, EventOutcome::Restore { share }],
                    "You make camp.",
                    turn,
                );
            }
            Stop::Find(item) => {
                self.find(&item, 1, turn);
                self.walk_on(turn);
            }
            Stop::Event(id) => {
                if let Some(gifts) = rules.events[&id].gifts_explained(rules) {
                    turn.tell(Event::of(CampaignFact::Story, Tone::Note, gifts));
                }
                self.phase = CampaignPhase::Event(id);
            }
            _ => self.begin_battle(&stop, turn),
        }
    }

    pub(crate) fn is_at_first_stop(&self) -> bool {
        self.trip.as_ref().is_some_and(|trip| trip.taken.len() == 1)
    }

    /// Running from a trip's first fight turns its finds and events into fights. Otherwise they
    /// could be had over and over, with no fight at all.
    pub(super) fn scare_off_the_pickings(&mut self, turn: &mut RanchTurn<'_>) {
        let is_first = self.is_at_first_stop();
        let Some(mut trip) = self.trip.take_if(|_| is_first) else { return };
        for step in 1..trip.path.len() {
            for place in 0..trip.path[step].len() {
                if matches!(trip.path[step][place], Stop::Find(_) | Stop::Event(_)) {
                    trip.path[step][place] = self.stray(&trip, step, turn);
                }
            }
        }
        self.trip = Some(trip);
    }

    /// On to the next fork, through whatever the region does to those who walk in it.
    pub(super) fn walk_on(&mut self, turn: &mut RanchTurn<'_>) {
        let Some(trip) = self.trip.as_ref().filter(|trip| !trip.fork().is_empty()) else {
            return self.go_home(turn);
        };
        let region = trip.region(turn.rules);
        let mut changes: Vec<String> = Vec::new();
        for id in self.team.clone() {
            let monster = self.herd.monster_mut(id);
            if monster.is_standing() {
                let before = (monster.vitals.health.left(), monster.mp.left());
                monster.vitals.health.restore(region.heals);
                monster.vitals.health.lose(region.hurts, 1);
                monster.mp.restore(region.restores);
                let health = i64::from(monster.vitals.health.left()) - i64::from(before.0);
                let mp = monster.mp.left() - before.1;
                changes
                    .extend((health != 0).then(|| format!("{} {health:+} health", monster.name)));
                changes.extend((mp != 0).then(|| format!("{} +{mp} MP", monster.name)));
            }
        }
        if !changes.is_empty() {
            let text = format!("On the way: {}.", changes.join(", "));
            turn.tell(Event::of(CampaignFact::Terrain, Tone::Plain, text));
        }
        self.tip(Tip::Fork, turn);
        self.reach_fork(turn);
    }

    pub(super) fn travellers<'a>(&'a self, rules: &'a RanchRules) -> Travellers<'a> {
        Travellers {
            keeper: self,
            health: Some(self.keeper.health),
            coins: 0,
            relics: &[],
            can_win: Box::new(|_| false),
            closes_useless_choices: rules.campaign.closes_useless_choices,
            rules,
        }
    }

    pub(super) fn try_choice(&mut self, event: &Id, choice: Option<&Id>, turn: &mut RanchTurn<'_>) {
        let Some(choice) = choice else { return self.walk_on(turn) };
        let choice = &turn.rules.events[event].choices[choice];
        choice.costs.iter().for_each(|item| self.spend(item, 1));
        match choice.risk.as_ref().filter(|risk| turn.dice.chance(risk.chance)) {
            Some(risk) => self.befall(&risk.outcomes, &risk.text, turn),
            None => self.befall(&choice.outcomes, &choice.text, turn),
        }
    }

    fn befall(&mut self, outcomes: &[EventOutcome], story: &str, turn: &mut RanchTurn<'_>) {
        use EventOutcome::*;
        let rules = turn.rules;
        // The others tell of themselves.
        let is_quiet =
            |it: &&EventOutcome| !it.is_final() && !matches!(it, Find { .. } | Drill { .. });
        let quiet: Vec<EventOutcome> = outcomes.iter().filter(is_quiet).cloned().collect();
        let text = match quiet.is_empty() {
            true => story.to_owned(),
            false => format!("{story} {}.", capitalised(&self.travellers(rules).in_words(&quiet))),
        };
        let fact = CampaignFact::Fortune { outcomes: outcomes.to_vec() };
        turn.tell(Event::of(fact, Tone::Story, text));
        let Some(region) = self.trip.as_ref().map(|trip| trip.region(rules)) else { return };
        for outcome in outcomes {
            match *outcome {
                Heal { .. } | Hurt { .. } | Restore { .. } | Tire { .. } => {
                    self.each_member(|member| outcome.befall(member));
                }
                Wound { share } => self.keeper.health.lose(share, 0),
                Find { ref item, count } => self.find(item, count, turn),
                Give { ref item } => self.spend(item, 1),
                Drill { kind, attacks } => {
                    if let Some((id, _)) = self.leader() {
                        self.drill(id, Ratio::only(kind, attacks), turn);
                    }
                }
                Trait { .. } | LoseTrait { .. } => {
                    if let Some(slot) = outcome.befall_traits(self) {
                        let monster = self.herd.monster(self.team[slot]).clone();
                        self.get_to_know(&monster, Acquaintance::Kept);
                    }
                }
                Ambush {} => {
                    let Some(trip) = &self.trip else { return };
                    return self.begin_battle(&self.stray(trip, trip.taken.len(), turn), turn);
                }
                Rare {} => return self.begin_battle(&Stop::draw_rare(region, turn.dice), turn),
                // Checked rules keep these to the climb.
                Earn { .. } | Pay { .. } | Relic { .. } | LoseRelic { .. } => {}
                Steep { .. } | Choice { .. } | Challenge {} => {}
            }
            if self.keeper.health.left() == 0 {
                return self.suffer_defeat(turn);
            }
        }
        self.walk_on(turn);
    }

    fn each_member(&mut self, change: impl Fn(&mut Monster)) {
        for id in self.team.clone() {
            change(self.herd.monster_mut(id));
        }
    }

    pub(super) fn find(&mut self, id: &Id, count: u32, turn: &mut RanchTurn<'_>) {
        let item = &turn.rules.items[id];
        let taken = count.min(item.carry - self.stock(id));
        if taken > 0 {
            *self.bag.entry(id.clone()).or_default() += taken;
            if let Some(trip) = &mut self.trip {
                let hauled = trip.haul.entry(id.clone()).or_default();
                *hauled = hauled.saturating_add(taken);
            }
        }
        let text = match taken {
            0 => format!("You have no room for another {}.", item.name),
            _ => format!(
                "You get {taken} {} ({}).",
                item.name,
                words::effects(&item.effects, turn.rules)
            ),
        };
        let fact = CampaignFact::Find { item: id.clone(), count: taken };
        turn.tell(Event::of(fact, Tone::Good, text));
    }

    /// The keeper's experience beyond the start of this level, which a defeat takes.
    pub(crate) fn experience_at_stake(&self, rules: &RanchRules) -> u32 {
        self.keeper.experience - rules.growth.experience_for(self.keeper.level)
    }

    pub(super) fn suffer_defeat(&mut self, turn: &mut RanchTurn<'_>) {
        let (rules, experience) = (turn.rules, self.experience_at_stake(turn.rules));
        self.keeper.experience -= experience;
        let mut haul = self.trip.take().map(|trip| trip.haul).unwrap_or_default();
        haul.iter_mut().for_each(|(item, count)| *count = self.stock(item).min(*count));
        haul.retain(|_, count| *count > 0);
        haul.iter().for_each(|(item, count)| self.spend(item, *count));
        let items = haul.iter().map(|(item, count)| format!("{count} {}", rules.items[item].name));
        let losses: Vec<String> =
            items.chain((experience > 0).then(|| format!("{experience} experience"))).collect();
        let text = match losses.is_empty() {
            true => rules.story.defeat.clone(),
            false => format!("{} You have lost {}.", rules.story.defeat, list(losses, "and")),
        };
        let fact = CampaignFact::Defeat { items_lost: haul, experience_lost: experience };
        turn.tell(Event::of(fact, Tone::Bad, text));
        self.go_home(turn);
    }
}
