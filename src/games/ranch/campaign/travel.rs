//! What happens along a path.

use super::{Campaign, RanchTurn, Scene, Sighting, Stop, Tip};
use super::{CampaignFact, trip::Survey};
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::engine::section::{Id, id_at};
use crate::engine::text::{capitalised, list};
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::rules::{Fortune, Region};
use crate::games::ranch::{Element, MonsterId, RanchRules, Ratio, Stats, words};

impl Campaign {
    pub(crate) fn has_outgrown(&self, region: &Region, rules: &RanchRules) -> bool {
        self.keeper.level >= region.levels[1] + rules.campaign.experience.outgrown
    }

    /// The first monster of the team that is on its feet.
    pub(crate) fn leader(&self) -> Option<(MonsterId, &Stats)> {
        self.members().find(|(_, monster)| monster.is_standing())
    }

    pub(super) fn explore(&mut self, id: &Id, turn: &mut RanchTurn<'_>) {
        let (rules, region) = (turn.rules, &turn.rules.regions[id]);
        let (is_outgrown, has_warden) =
            (self.has_outgrown(region, rules), !self.beaten.contains(id));
        let strongest = self.members().map(|(_, one)| one.level()).max().unwrap_or(1);
        self.trip = Some(Survey { id, rules, is_outgrown, has_warden, strongest }.trip(turn.dice));
        self.scene = Scene::Fork;
        let fact = CampaignFact::Trip { region: id.clone() };
        turn.tell(Event::of(fact, Tone::Story, &region.arrival));
    }

    /// Goes straight into a fight, with a foe that does not have the upper hand.
    pub(super) fn set_out_for_the_first_time(
        &mut self,
        starter: Element,
        turn: &mut RanchTurn<'_>,
    ) {
        let (rules, id) = (turn.rules, id_at(&turn.rules.regions, 0));
        let region = &rules.regions[0];
        let mut trip = Survey { id, rules, is_outgrown: false, has_warden: true, strongest: 1 }
            .trip(turn.dice);
        let mut elements = region.wilds.values().map(|wild| wild.at(1).element(rules));
        let fair = elements.position(|element| element != starter && !element.dominates(starter));
        let wild = id_at(&region.wilds, fair.unwrap_or(0)).clone();
        trip.path[0] = vec![Stop::Fight(Sighting { wild, level: region.levels[0] })];
        self.trip = Some(trip);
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
                    &[Fortune::Heal { share }, Fortune::Restore { share }],
                    "You make camp.",
                    turn,
                );
            }
            Stop::Find(item) => {
                self.find(&item, 1, turn);
                self.walk_on(turn);
            }
            Stop::Event(id) => self.scene = Scene::Event(id),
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
        let Some(trip) = self.trip.as_mut().filter(|_| is_first) else { return };
        let region = trip.region(turn.rules);
        for (step, fork) in trip.path.iter_mut().enumerate().skip(1) {
            for stop in
                fork.iter_mut().filter(|stop| matches!(stop, Stop::Find(_) | Stop::Event(_)))
            {
                *stop = Stop::Fight(Sighting::draw(region, region.wild_level(step), turn.dice));
            }
        }
    }

    /// On to the next fork, through whatever the region does to those who walk in it.
    pub(super) fn walk_on(&mut self, turn: &mut RanchTurn<'_>) {
        let Some(trip) = self.trip.as_ref().filter(|trip| !trip.fork().is_empty()) else {
            return self.go_home(turn);
        };
        let region = trip.region(turn.rules);
        let mut changes: Vec<String> = Vec::new();
        for id in self.team.clone() {
            let monster = self.herd.stats_mut(id);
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
            turn.tell(Event::new("terrain", Tone::Plain, text));
        }
        self.scene = Scene::Fork;
        self.tip(Tip::Fork, turn);
    }

    pub(super) fn approach(&mut self, event: &Id, choice: Option<&Id>, turn: &mut RanchTurn<'_>) {
        let Some(choice) = choice else { return self.walk_on(turn) };
        let approach = &turn.rules.events[event].choices[choice];
        approach.costs.iter().for_each(|item| self.spend(item, 1));
        match approach.risk.as_ref().filter(|risk| turn.dice.chance(risk.chance)) {
            Some(risk) => self.befall(&risk.outcomes, &risk.text, turn),
            None => self.befall(&approach.outcomes, &approach.text, turn),
        }
    }

    fn befall(&mut self, fortunes: &[Fortune], story: &str, turn: &mut RanchTurn<'_>) {
        let rules = turn.rules;
        // The others tell of themselves.
        let is_quiet = |fortune: &&Fortune| {
            !matches!(
                fortune,
                Fortune::Find { .. }
                    | Fortune::Drill { .. }
                    | Fortune::Ambush {}
                    | Fortune::Rare {}
            )
        };
        let quiet: Vec<Fortune> = fortunes.iter().filter(is_quiet).cloned().collect();
        let text = match quiet.is_empty() {
            true => story.to_owned(),
            false => format!("{story} {}.", capitalised(&words::fortunes(&quiet, rules))),
        };
        let fact = CampaignFact::Fortune { outcomes: fortunes.to_vec() };
        turn.tell(Event::of(fact, Tone::Story, text));
        let Some(trip) = &self.trip else { return };
        let (region, step) = (trip.region(rules), trip.taken.len());
        for fortune in fortunes {
            match *fortune {
                Fortune::Heal { share } => self.each_member(|one| one.vitals.health.restore(share)),
                Fortune::Hurt { share } => self.each_member(|one| one.vitals.health.lose(share, 1)),
                Fortune::Restore { share } => self.each_member(|one| one.mp.restore(share)),
                Fortune::Tire { share } => self.each_member(|one| one.mp.lose(share, 0)),
                Fortune::Wound { share } => self.keeper.health.lose(share, 0),
                Fortune::Find { ref item, count } => self.find(item, count, turn),
                Fortune::Drill { kind, attacks } => {
                    if let Some((id, _)) = self.leader() {
                        self.drill(id, Ratio::only(kind, attacks), turn);
                    }
                }
                Fortune::Ambush {} => {
                    let foe = Sighting::draw(region, region.wild_level(step), turn.dice);
                    return self.begin_battle(&Stop::Fight(foe), turn);
                }
                Fortune::Rare {} => {
                    return self.begin_battle(&Stop::draw_rare(region, turn.dice), turn);
                }
            }
            if self.keeper.health.left() == 0 {
                return self.suffer_defeat(turn);
            }
        }
        self.walk_on(turn);
    }

    fn each_member(&mut self, change: impl Fn(&mut Stats)) {
        for id in self.team.clone() {
            change(self.herd.stats_mut(id));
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
