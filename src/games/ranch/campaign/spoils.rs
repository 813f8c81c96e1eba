//! The end of a fight: experience, growth, catches and prizes.

use super::{Acquaintance, Campaign, CampaignFact, Question, RanchTurn, Scene, Tip, narration};
use crate::engine::event::{Event, Tone};
use crate::games::ranch::battle::{Encounter, Ending, SavedBattle};
use crate::games::ranch::monster::Milestone;
use crate::games::ranch::{Decimal, MonsterId, RanchRules, Stats, words};

impl Campaign {
    /// What a foe of this level is worth to the keeper, at the fork with this place in the path.
    pub(crate) fn worth(
        &self,
        level: u32,
        step: usize,
        is_wardens: bool,
        rules: &RanchRules,
    ) -> u32 {
        let numbers = &rules.campaign.experience;
        let kept = numbers.outgrown.saturating_sub(self.keeper.level.saturating_sub(level));
        let worth = ((numbers.base + numbers.per_level * level) * kept).div_ceil(numbers.outgrown);
        let worth = worth + numbers.per_step.of(worth * step as u32);
        if is_wardens { numbers.warden } else { Decimal::ONE }.of(worth)
    }

    pub(super) fn end_battle(
        &mut self,
        battle: &SavedBattle,
        ending: Ending,
        turn: &mut RanchTurn<'_>,
    ) {
        let rules = turn.rules;
        if ending == Ending::Ran {
            self.keeper.health.lose(rules.campaign.run_cost, 1);
            self.scare_off_the_pickings(turn);
        }
        let step = self.trip.as_ref().map_or(0, |trip| trip.taken.len().saturating_sub(1));
        let (is_won, [champion, front]) = (ending.is_won(), battle.fronts);
        let overcome = battle
            .foes
            .iter()
            .enumerate()
            .filter(|(slot, foe)| is_won && (*slot == front || !foe.is_standing()));
        let is_wardens = battle.encounter == Encounter::Warden;
        let worth: u32 =
            overcome.map(|(_, foe)| self.worth(foe.level(), step, is_wardens, rules)).sum();
        let change = if ending == Ending::Lost {
            -i64::from(self.experience_at_stake(rules))
        } else {
            worth.into()
        };
        turn.tell(narration::result(ending, battle, change, self.keeper.health.left(), rules));
        if ending == Ending::Lost {
            turn.records.count("fights_lost");
            return self.suffer_defeat(turn);
        }
        if is_won {
            turn.records.count("fights_won");
            self.nest.iter_mut().for_each(|egg| egg.wins_left = egg.wins_left.saturating_sub(1));
            // Catching up goes by the level that the keeper brought to the fight.
            let taught = self.keeper.level;
            self.reward_keeper(worth, turn);
            for (fighter, id) in battle.fighters[0].iter().zip(self.team.clone()) {
                let has_fought = self.herd.stats(id).ratio != fighter.raised;
                self.reward(id, worth, has_fought, taught, turn);
            }
        }
        match ending {
            Ending::Caught => self.catch(battle, turn),
            Ending::Won if is_wardens => return self.beat_warden(self.team[champion], turn),
            _ => {}
        }
        self.walk_on(turn);
    }

    fn reward_keeper(&mut self, worth: u32, turn: &mut RanchTurn<'_>) {
        let (growth, places) = (&turn.rules.growth, self.team_places(turn.rules));
        let level = self.keeper.earn(worth, growth.top_level(), growth);
        if level == self.keeper.level {
            return;
        }
        for reached in self.keeper.level + 1..=level {
            self.keeper.health.grow(growth.base_health_gain(reached) * Decimal::SCALE as u32);
        }
        self.keeper.level = level;
        let now = self.team_places(turn.rules);
        let more =
            if now > places { format!(" Your team now has {now} places.") } else { String::new() };
        let text = format!("You reach keeper level {level}.{more}");
        let fact = CampaignFact::KeeperLevel { level, team_places: now };
        turn.tell(Event::of(fact, Tone::Good, text));
        turn.records.best("highest_keeper_level", level.into());
    }

    fn reward(
        &mut self,
        id: MonsterId,
        worth: u32,
        has_fought: bool,
        taught: u32,
        turn: &mut RanchTurn<'_>,
    ) {
        let (rules, monster) = (turn.rules, self.herd.stats_mut(id));
        let (before, catch_up) = (monster.clone(), &rules.campaign.catch_up);
        let mut milestones = monster.earn(rules.growth.monster_experience.of(worth), rules);
        let earned = monster.level();
        let lifted =
            taught.min(earned + if has_fought { catch_up.fought } else { catch_up.watched });
        let owed = rules.growth.experience_for(lifted).saturating_sub(monster.vitals.experience);
        milestones.extend(monster.earn(owed, rules));
        if !before.is_standing() {
            // A level's gain in health wakes nobody.
            monster.vitals.health.set(0);
        }
        if monster.level() == before.level() {
            return;
        }
        turn.tell(narration::level_up(id, &before, monster, monster.level() - earned, rules));
        let is_capped = monster.level() == monster.level_cap(rules);
        milestones.into_iter().for_each(|milestone| self.celebrate(id, milestone, turn));
        if is_capped {
            self.tip(Tip::Cap, turn);
        }
    }

    fn celebrate(&mut self, id: MonsterId, milestone: Milestone, turn: &mut RanchTurn<'_>) {
        let (rules, monster) = (turn.rules, self.herd.stats_mut(id));
        match milestone {
            Milestone::Evolved { from, into } => {
                monster.refresh();
                let [old, new] = [&from, &into].map(|id| rules.species_named(id));
                let text = format!(
                    "{} the {} evolves into a {} {}, and is fully rested! {}",
                    monster.name, old.name, new.tree, new.name, new.description
                );
                let fact = CampaignFact::Evolution { monster: id.tag(), from, into: into.clone() };
                turn.tell(Event::of(fact, Tone::Triumph, text));
                self.meet(&into, Acquaintance::Kept);
            }
            Milestone::Learned(learned) => {
                let written = &rules.moves[&learned];
                let text = format!(
                    "{} learns {}: {}.",
                    monster.name,
                    written.name,
                    words::learned(written, rules)
                );
                let fact = CampaignFact::Learn { monster: id.tag(), r#move: learned.clone() };
                turn.tell(Event::of(fact, Tone::Good, text));
                if !monster.moves.contains(&learned) {
                    self.questions.push(Question::Ready(id, learned));
                }
            }
        }
    }

    fn catch(&mut self, battle: &SavedBattle, turn: &mut RanchTurn<'_>) {
        let wild: Stats = battle.foe().clone();
        let (species, described) = (wild.species.clone(), words::monster(&wild, turn.rules));
        let Some(id) = self.take_in(wild, turn) else { return };
        let is_in_team = self.team.contains(&id);
        if !is_in_team {
            self.herd.stats_mut(id).refresh();
        }
        let goes = if is_in_team { "joins the team" } else { "is sent home to the stable" };
        let text = format!("The {described} is yours, and {goes}.");
        let fact = CampaignFact::Catch { monster: id.tag(), species, in_team: is_in_team };
        turn.tell(Event::of(fact, Tone::Triumph, text));
        turn.records.count("monsters_caught");
        self.questions.push(Question::Name(id));
    }

    fn beat_warden(&mut self, champion: MonsterId, turn: &mut RanchTurn<'_>) {
        let (Some(trip), rules) = (self.trip.take(), turn.rules) else { return };
        let warden = &trip.region(rules).warden;
        let fact = CampaignFact::WardenBeaten { region: trip.region.clone() };
        turn.tell(Event::of(fact, Tone::Story, &warden.beaten));
        warden.prize.iter().for_each(|(item, count)| self.find(item, count.0, turn));
        self.beaten.insert(trip.region);
        turn.records.best("wardens_beaten", self.beaten.len() as u64);
        if self.frontier(rules).is_some() {
            return self.go_home(turn);
        }
        let text = "The last warden is beaten. This is the story of your bloodline.";
        let fact = CampaignFact::Ending { monster: champion.tag(), fights: self.fights };
        turn.tell(Event::of(fact, Tone::Triumph, text));
        turn.records.count("campaigns_finished");
        self.unpack();
        self.scene = Scene::Ending(champion);
    }
}
