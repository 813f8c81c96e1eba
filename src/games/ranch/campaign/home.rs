//! What is done at the ranch.

use super::{Acquaintance, Campaign, CampaignFact, CampaignPhase, Egg, Question, RanchTurn, Tip};
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::engine::text::{fill, list};
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::{Monster, MonsterId, Ratio};

impl Campaign {
    pub(super) fn begin(&mut self, young: &Id, turn: &mut RanchTurn<'_>) {
        let rules = turn.rules;
        let Some(id) = self.take_in(Monster::newborn(rules, young, None), turn) else { return };
        let first = self.herd.monster(id);
        let monster = format!("{} the {}", first.name, first.species_in(rules).name);
        let text = fill(&rules.story.starter, &[("monster", &monster), ("keeper", &self.name)]);
        let fact = CampaignFact::Starter { monster: id.tag(), species: first.species.clone() };
        turn.tell(Event::of(fact, Tone::Story, text));
        self.top_up(turn);
        self.set_out_for_the_first_time(rules.species[young].element, turn);
        self.tip(Tip::Fight, turn);
    }

    /// Names a wild monster and adds it to the herd, and to the team if there is a place.
    pub(super) fn take_in(&mut self, wild: Monster, turn: &mut RanchTurn<'_>) -> Option<MonsterId> {
        self.get_to_know(&wild, Acquaintance::Kept);
        let name = self.fresh_name(turn);
        let id = self.herd.adopt(Monster { name, ..wild }).ok()?;
        if self.team.len() < self.team_places(turn.rules) {
            self.team.push(id);
        }
        Some(id)
    }

    pub(super) fn fresh_name(&self, turn: &mut RanchTurn<'_>) -> String {
        turn.rules.story.free_name(|name| self.herd.has_name(name), turn.flavour)
    }

    pub(super) fn go_home(&mut self, turn: &mut RanchTurn<'_>) {
        self.unpack();
        let text = "You are home. Everyone is fed and rested.";
        turn.tell(Event::of(CampaignFact::Home, Tone::Heading, text));
        let supplied = self.top_up(turn);
        if !supplied.is_empty() {
            let text = format!("The ranch supplies {}.", list(supplied, "and"));
            let fact = CampaignFact::Supplies { bag: self.bag.clone() };
            turn.tell(Event::of(fact, Tone::Plain, text));
        }
        self.tip(Tip::Home, turn);
        let ready: Vec<Egg> = self.nest.extract_if(.., |egg| egg.wins_left == 0).collect();
        ready.iter().for_each(|egg| self.hatch(egg.monster, turn));
    }

    /// Ends any trip, and heals everyone.
    pub(super) fn unpack(&mut self) {
        (self.trip, self.battle, self.phase) = (None, None, CampaignPhase::Home);
        self.keeper.health.set(u32::MAX);
        for id in self.team.clone() {
            self.herd.monster_mut(id).refresh();
        }
    }

    /// Gives what was added, in words.
    fn top_up(&mut self, turn: &RanchTurn<'_>) -> Vec<String> {
        let mut supplied: Vec<String> = Vec::new();
        for (id, item) in &turn.rules.items {
            if self.stock(id) < item.supply {
                supplied.push(format!("{} {}", item.supply - self.stock(id), item.name));
                self.bag.insert(id.clone(), item.supply);
            }
        }
        supplied
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.phase = CampaignPhase::Sheet(question.monster());
        self.questions.push(question);
    }

    pub(super) fn lead(&mut self, id: MonsterId, turn: &mut RanchTurn<'_>) {
        self.team.order_by(|&member| member != id);
        if self.phase == CampaignPhase::Leader {
            self.phase = CampaignPhase::Fork;
        }
        self.tell_team(id, "leads the team", turn);
    }

    pub(super) fn join(&mut self, id: MonsterId, slot: usize, turn: &mut RanchTurn<'_>) {
        match self.team.get_mut(slot) {
            Some(member) => *member = id,
            None => self.team.push(id),
        }
        if self.phase == CampaignPhase::Swap(id) {
            self.phase = CampaignPhase::List;
        }
        self.tell_team(id, "joins the team", turn);
    }

    pub(super) fn bench(&mut self, id: MonsterId, turn: &mut RanchTurn<'_>) {
        self.team.retain(|&member| member != id);
        self.tell_team(id, "stays at the ranch", turn);
    }

    fn tell_team(&self, id: MonsterId, news: &str, turn: &mut RanchTurn<'_>) {
        let text = format!("{} {news}.", self.herd.monster(id).name);
        let team: Vec<String> = self.team.iter().map(|member| member.tag()).collect();
        turn.tell(Event::of(CampaignFact::Team { monster: id.tag(), team }, Tone::Plain, text));
    }

    pub(super) fn ready(
        &mut self,
        id: MonsterId,
        spare: &Id,
        slot: usize,
        turn: &mut RanchTurn<'_>,
    ) {
        let (monster, moves) = (self.herd.monster_mut(id), &turn.rules.moves);
        let aside = monster.moves[slot].clone();
        monster.ready(spare, slot);
        let text = format!(
            "{} readies {}, and puts {} aside.",
            monster.name, moves[spare].name, moves[&aside].name
        );
        let fact = CampaignFact::Ready { monster: id.tag(), r#move: spare.clone(), aside };
        turn.tell(Event::of(fact, Tone::Good, text));
    }

    pub(super) fn release(&mut self, id: MonsterId, turn: &mut RanchTurn<'_>) {
        let text =
            format!("{} looks back once from the hedge, and is gone.", self.herd.monster(id).name);
        if self.herd.release(id).is_ok() {
            self.team.retain(|&member| member != id);
            turn.tell(Event::of(CampaignFact::Release { monster: id.tag() }, Tone::Story, text));
        }
        self.phase = CampaignPhase::List;
    }

    /// Counts attacks that were made outside a fight.
    pub(super) fn drill(&mut self, id: MonsterId, attacks: Ratio, turn: &mut RanchTurn<'_>) {
        let monster = self.herd.monster_mut(id);
        monster.ratio = monster.ratio.plus(attacks);
        let association = turn.rules.growth.association(monster.ratio);
        let attacks = monster.ratio.in_words();
        let text = format!("{} is now {association}: {attacks}.", monster.name);
        let fact = CampaignFact::Drill { monster: id.tag(), attacks: monster.ratio };
        turn.tell(Event::of(fact, Tone::Good, text));
    }
}
