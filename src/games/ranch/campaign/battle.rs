//! A turn of a campaign fight: the keeper's play, and then the foe's.

use super::bout::write_back;
use super::narration::{self, Cast};
use super::spoils::Ending;
use super::{Acquaintance, Bout, Campaign, Encounter, Play, RanchTurn, Scene, Stop};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::games::ranch::fight::{
    Action, Fight, FightEvent, Fighter, Fixed, Planner, Side, Team, Who,
};
use crate::games::ranch::rules::{Effect, Item};
use crate::games::ranch::{Decimal, RanchRules, Stats};

impl Campaign {
    /// The fight under way. On the path it is the team against nobody, for items to act on.
    pub(crate) fn fight(&self, rules: &RanchRules) -> Fight {
        let team: Vec<&Stats> = self.members().map(|(_, monster)| monster).collect();
        self.bout.as_ref().map(|bout| bout.fight(&team, rules)).unwrap_or_else(|| {
            let fighters: Vec<Fighter> = team.iter().map(|one| Fighter::new(one, rules)).collect();
            let mut nobody = fighters[0];
            nobody.health = 0;
            Fight { teams: [Team::new(&fighters), Team::new(&[nobody])] }
        })
    }

    pub(super) fn begin_fight(&mut self, stop: &Stop, turn: &mut RanchTurn<'_>) {
        let (Some(trip), rules) = (&self.trip, turn.rules) else { return };
        let region = trip.region(rules);
        let encounter = match stop {
            Stop::Warden => Encounter::Warden,
            Stop::Rare(_) => Encounter::Rare,
            _ => Encounter::Wild,
        };
        let mut bout = Bout::new(encounter, stop.foes(region, rules), stop.habits(region));
        let mut fight = self.fight(rules);
        let foes: Vec<Fighter> = bout.foes.iter().map(|foe| Fighter::new(foe, rules)).collect();
        fight.teams[Side::Foe as usize] = Team::new(&foes);
        let leader = fight.team(Side::Player).fighters().iter().position(Fighter::is_standing);
        fight.teams[Side::Player as usize].active = leader.unwrap_or(0);
        self.fights = self.fights.saturating_add(1);
        bout.foes.iter().for_each(|foe| self.meet(&foe.species, Acquaintance::Seen));
        turn.tell(narration::fight_begins(&bout, region, rules));
        if let Some(opening) = &region.opening {
            let (condition, turns) = (rules.condition(&opening.condition), opening.turns);
            for side in
                Side::BOTH.into_iter().filter(|&side| [opening.yours, opening.foes][side as usize])
            {
                let who = fight.front(side);
                fight[who].take(condition, turns);
                turn.events.extend(
                    self.cast(Some(&bout))
                        .tell(FightEvent::Afflicted { who, condition, turns }, rules),
                );
            }
        }
        bout.decide(&fight, rules, turn.dice);
        bout.keep(&fight, rules);
        (self.bout, self.scene) = (Some(bout), Scene::Fight);
    }

    fn cast(&self, bout: Option<&Bout>) -> Cast {
        Cast::new(self.members().map(|(_, monster)| monster), bout)
    }

    /// Why the foe in front cannot be caught, whatever the snare.
    pub(crate) fn catch_obstacle(&self, rules: &RanchRules) -> Option<String> {
        let Some(bout) = &self.bout else { return Some("for fights".into()) };
        let cap = rules.growth.level_cap(1);
        if bout.encounter == Encounter::Warden {
            Some("no use on a warden's monster".into())
        } else if bout.foe().level() > cap {
            Some(format!("no use above level {cap}"))
        } else {
            (!self.has_room(rules)).then(|| "no use while the stable is full".into())
        }
    }

    /// The chance rises evenly as the foe's health falls, and is given in whole percent.
    pub(crate) fn catch_chance(fight: &Fight, strength: Decimal, rules: &RanchRules) -> Chance {
        let foe = fight.active(Side::Foe);
        let (left, full) = (u64::from(foe.health), u64::from(foe.max_health));
        let [unhurt, spent] = [rules.campaign.catch_unhurt, rules.campaign.catch_spent]
            .map(|chance| u64::from(chance.parts()));
        let bare = (unhurt * left + spent * (full - left)) / full;
        let helped = strength.times(foe.factor(rules, |condition| condition.catch)).of(bare as u32);
        Chance::percent((helped / (Chance::WHOLE / 100)).max(1))
    }

    /// An item's effects that last outside a fight, or all of them in one.
    pub(crate) fn effects_now(&self, item: &Item) -> Vec<Effect> {
        let lasts = |effect: &&Effect| {
            matches!(effect, Effect::Heal { .. } | Effect::Restore { .. } | Effect::Revive { .. })
        };
        item.effects.iter().filter(|effect| self.bout.is_some() || lasts(effect)).cloned().collect()
    }

    /// Whether basic attacks win soon and cheaply, if the foe does as it shows and then hits its
    /// hardest, with all the luck.
    pub(crate) fn is_no_contest(&self, rules: &RanchRules) -> bool {
        let (mut fight, limits) = (self.fight(rules), &rules.campaign.no_contest);
        let is_wild = self.bout.as_ref().is_some_and(|bout| bout.encounter == Encounter::Wild);
        let Fighter { health, max_health, level, .. } = *fight.active(Side::Player);
        if !is_wild || fight.team(Side::Foe).fighters().iter().any(|foe| foe.level >= level) {
            return false;
        }
        let planner = Planner::all_out(rules, Side::Foe);
        let mut shown = self.bout.as_ref().and_then(|bout| bout.foe_action(&fight, rules));
        for _ in 0..limits.turns {
            let attack = Action::Attack(fight.active(Side::Player).steady_attack(rules));
            fight.act(Side::Player, attack, rules, &mut Fixed(true), &mut |_| {});
            let shown = shown.take();
            if fight.is_joined() {
                let reply = shown.unwrap_or_else(|| planner.hardest(&fight, Side::Foe));
                fight.act(Side::Foe, reply, rules, &mut Fixed(true), &mut |_| {});
            }
            let left = fight.active(Side::Player).health;
            if left == 0 || health.saturating_sub(left) > limits.health.of(max_health) {
                return false;
            }
            if !fight.is_joined() {
                let Some(slot) = fight.team(Side::Foe).reserves().next() else { return true };
                fight.send_in(Who { side: Side::Foe, slot }, &mut |_| {});
            }
        }
        false
    }

    pub(super) fn give(&mut self, id: &Id, slot: usize, turn: &mut RanchTurn<'_>) {
        let (rules, item) = (turn.rules, &turn.rules.items[id]);
        let (mut fight, cast) = (self.fight(rules), self.cast(self.bout.as_ref()));
        self.spend(id, 1);
        let text = format!("You hand {} the {}.", self.herd.stats(self.team[slot]).name, item.name);
        turn.tell(Event::new("item", Tone::Plain, text).with("item", id).with("slot", slot));
        let (who, events) = (Who { side: Side::Player, slot }, &mut turn.events);
        fight.give(who, &self.effects_now(item), rules, turn.dice, &mut |event| {
            events.extend(cast.tell(event, rules))
        });
        if self.bout.is_some() {
            self.reply(fight, true, turn);
        } else {
            self.keep_team(&fight);
            self.scene = Scene::Fork;
        }
    }

    pub(super) fn play(&mut self, play: Play, turn: &mut RanchTurn<'_>) {
        let (rules, mut fight) = (turn.rules, self.fight(turn.rules));
        let cast = self.cast(self.bout.as_ref());
        let mut tell = |event: FightEvent| turn.events.extend(cast.tell(event, rules));
        match play {
            Play::Act(action) => {
                fight.act(Side::Player, action, rules, turn.dice, &mut tell);
                self.reply(fight, true, turn);
            }
            Play::SendIn(slot) => {
                fight.send_in(Who { side: Side::Player, slot }, &mut tell);
                self.reply(fight, false, turn);
            }
            Play::Snare(item) => self.throw(&item, fight, turn),
            Play::Run => {
                self.keeper.health.lose(rules.campaign.run_cost, 1);
                self.scare_off_the_pickings(turn);
                self.end_fight(&fight, Ending::Ran, turn);
            }
            Play::Auto => {
                for _ in 0..rules.campaign.no_contest.turns {
                    let fight = self.fight(rules);
                    if self.bout.is_some() && fight.is_joined() {
                        self.play(
                            Play::Act(Action::Attack(
                                fight.active(Side::Player).steady_attack(rules),
                            )),
                            turn,
                        );
                    }
                }
            }
        }
    }

    fn throw(&mut self, id: &Id, mut fight: Fight, turn: &mut RanchTurn<'_>) {
        let (Some(bout), rules) = (&self.bout, turn.rules) else { return };
        let (item, foe, cast) = (&rules.items[id], bout.foe().name.clone(), self.cast(Some(bout)));
        let chance = Self::catch_chance(&fight, item.snare().unwrap_or_default(), rules);
        self.spend(id, 1);
        if turn.dice.chance(chance) {
            return self.end_fight(&fight, Ending::Caught, turn);
        }
        let text = format!("The {foe} wriggles out of the {}.", item.name);
        turn.tell(
            Event::new("catch_failed", Tone::Bad, text).with("item", id).with("chance", chance),
        );
        let (who, events) = (fight.front(Side::Player), &mut turn.events);
        fight.give(who, &[], rules, turn.dice, &mut |event| events.extend(cast.tell(event, rules)));
        self.reply(fight, true, turn);
    }

    /// Lets the foe act if the keeper has spent a turn, and settles who faces whom.
    fn reply(&mut self, mut fight: Fight, is_turn_spent: bool, turn: &mut RanchTurn<'_>) {
        let (cast, rules) = (self.cast(self.bout.as_ref()), turn.rules);
        let Some(bout) = &mut self.bout else { return };
        let mut tell = |event: FightEvent| turn.events.extend(cast.tell(event, rules));
        bout.turns = bout.turns.saturating_add(is_turn_spent.into());
        if is_turn_spent && fight.is_joined() {
            match bout.foe_action(&fight, rules) {
                Some(action) => fight.act(Side::Foe, action, rules, turn.dice, &mut tell),
                None => return self.end_fight(&fight, Ending::Fled, turn),
            }
        }
        if let Some(winner) = fight.winner() {
            let ending = if winner == Side::Player { Ending::Won } else { Ending::Lost };
            return self.end_fight(&fight, ending, turn);
        }
        let reserves: Vec<usize> = fight.team(Side::Player).reserves().collect();
        if let ([slot], false) = (&reserves[..], fight.active(Side::Player).is_standing()) {
            fight.send_in(Who { side: Side::Player, slot: *slot }, &mut tell);
        }
        // Foes come in their written order, so that a warden's best comes last.
        let next_foe = fight.team(Side::Foe).reserves().next();
        if let Some(slot) = next_foe.filter(|_| !fight.active(Side::Foe).is_standing()) {
            fight.send_in(Who { side: Side::Foe, slot }, &mut tell);
            bout.restart_habit();
        }
        match fight.is_joined() {
            true => bout.decide(&fight, rules, turn.dice),
            false => bout.intent = super::Intent::Idle,
        }
        bout.keep(&fight, rules);
        self.keep_team(&fight);
        self.scene = Scene::Fight;
    }

    pub(super) fn keep_team(&mut self, fight: &Fight) {
        for (fighter, id) in fight.team(Side::Player).fighters().iter().zip(self.team.clone()) {
            write_back(fighter, self.herd.stats_mut(id));
        }
    }
}
