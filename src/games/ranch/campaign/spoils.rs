//! The end of a fight: experience, growth, catches and prizes.

use super::{Campaign, CampaignFact, Question, RanchTurn, Tip, narration};
use crate::engine::event::{Event, Tone};
use crate::games::ranch::battle::{Encounter, Ending, SavedBattle};
use crate::games::ranch::monster::{Milestone, PassiveView};
use crate::games::ranch::words;
use crate::games::ranch::{Decimal, Kind, Monster, MonsterId, RanchRules, explain};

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
        let (step, factor) = match &self.trip {
            // A warden is worth as much without the walk.
            Some(trip) if is_wardens => (trip.region(rules).steps, Some(numbers.warden)),
            Some(trip) if trip.levels.is_some() => (step, numbers.rematch),
            _ => (step, None),
        };
        factor.unwrap_or(Decimal::ONE).of(worth + numbers.per_step.of(worth * step as u32))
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
        let levels: Vec<u32> = overcome.map(|(_, foe)| foe.level()).collect();
        let is_wardens = battle.encounter == Encounter::Warden;
        let worth: u32 =
            levels.iter().map(|&level| self.worth(level, step, is_wardens, rules)).sum();
        let change = if ending == Ending::Lost {
            -i64::from(self.experience_at_stake(rules))
        } else {
            worth.into()
        };
        let made = self.members().zip(&battle.fighters[0]).map(|((id, monster), fighter)| {
            let since =
                |kind: Kind| monster.ratio.count(kind).saturating_sub(fighter.raised.count(kind));
            (id, since(Kind::Physical).saturating_add(since(Kind::Magical)))
        });
        let (learners, idlers): (Vec<(MonsterId, u32)>, Vec<_>) =
            made.partition(|&(id, attacks)| attacks > 0 || self.learns_by_watching(id, rules));
        let idlers: Vec<&str> =
            idlers.iter().map(|(id, _)| &*self.herd.monster(*id).name).collect();
        turn.tell(narration::result(
            ending,
            battle,
            change,
            &idlers,
            self.keeper.health.left(),
            rules,
        ));
        if ending == Ending::Lost {
            if is_wardens {
                self.lose_to_warden(rules);
            }
            turn.records.count("fights_lost");
            return self.suffer_defeat(turn);
        }
        if is_won {
            turn.records.count("fights_won");
            self.nest.iter_mut().for_each(|egg| egg.wins_left = egg.wins_left.saturating_sub(1));
            // Catching up goes by the level that the keeper brought to the fight.
            let (keeper, foe) = (self.keeper.level, levels.into_iter().max().unwrap_or(1));
            self.reward_keeper(worth, turn);
            for (id, attacks) in learners {
                let lift = |level: u32| rules.campaign.catch_up.lift(level, attacks, keeper, foe);
                self.reward(id, worth, lift, turn);
            }
        }
        match ending {
            Ending::Caught => self.catch(battle, turn),
            Ending::Won if is_wardens => return self.beat_warden(self.team[champion], turn),
            _ => {}
        }
        self.walk_on(turn);
    }

    fn learns_by_watching(&self, id: MonsterId, rules: &RanchRules) -> bool {
        let monster = self.herd.monster(id);
        let is_hatchling = monster.parents.is_some() && monster.species_in(rules).stage == 1;
        !(is_hatchling && rules.campaign.catch_up.young_must_attack)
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
        let more = match (now > places, self.has_vacancy(turn.rules)) {
            (false, _) => String::new(),
            (true, true) => format!(
                " Your team now has {now} places: at home, fill the new one from the stable."
            ),
            (true, false) => {
                format!(" Your team now has {now} places: your next catch fills the new one.")
            }
        };
        let text = format!("You reach keeper level {level}.{more}");
        let fact = CampaignFact::KeeperLevel { level, team_places: now };
        turn.tell(Event::of(fact, Tone::Good, text));
        turn.records.best("highest_keeper_level", level.into());
    }

    fn reward(
        &mut self,
        id: MonsterId,
        worth: u32,
        lift: impl Fn(u32) -> u32,
        turn: &mut RanchTurn<'_>,
    ) {
        let (rules, monster) = (turn.rules, self.herd.monster_mut(id));
        let before = monster.clone();
        let mut milestones = monster.earn(rules.growth.monster_experience.of(worth), rules);
        let earned = monster.level();
        milestones.extend(monster.reach(lift(earned), rules));
        if !before.is_standing() {
            // A level's gain in health wakes nobody.
            monster.vitals.health.set(0);
        }
        if monster.level() == before.level() {
            return;
        }
        turn.tell(narration::level_up(id, &before, monster, monster.level() - earned, rules));
        let is_capped = monster.level() == monster.level_cap(rules);
        let leap = rules.growth.early_levels + 1;
        if (before.level() + 1..=monster.level()).contains(&leap) {
            self.tip_with(Tip::Leap, &[("level", &leap.to_string())], turn);
        }
        milestones.into_iter().for_each(|milestone| self.celebrate(id, milestone, turn));
        if is_capped {
            self.tip(Tip::Cap, turn);
        }
    }

    fn celebrate(&mut self, id: MonsterId, milestone: Milestone, turn: &mut RanchTurn<'_>) {
        let (rules, monster) = (turn.rules, self.herd.monster_mut(id));
        match milestone {
            Milestone::Evolved { from, into } => {
                monster.refresh();
                let [old, new] = [&from, &into].map(|id| rules.species_named(id));
                let ability = PassiveView::ability(new, Some(monster), rules).map(|ability| {
                    let change = if old.ability == new.ability {
                        "ability grows:"
                    } else {
                        "new ability is"
                    };
                    format!("\nIts {change} {}", words::explained(&ability))
                });
                let text = format!(
                    "{} the {} evolves into a {} {}, and is fully rested! {}{}",
                    monster.name,
                    old.name,
                    new.tree,
                    new.name,
                    new.description,
                    ability.unwrap_or_default()
                );
                let fact = CampaignFact::Evolution { monster: id.tag(), from, into: into.clone() };
                turn.tell(Event::of(fact, Tone::Triumph, text));
                self.keep_type(&into);
            }
            Milestone::Learned(learned) => {
                let written = &rules.moves[&learned];
                let does = explain::new_move(written, monster, rules);
                let text = format!("{} learns {}.", monster.name, written.name);
                let fact = CampaignFact::Learn { monster: id.tag(), r#move: learned.clone() };
                turn.tell(Event::of(fact, Tone::Good, text).with_meaning(&does));
                if !monster.moves.contains(&learned) {
                    self.questions.push(Question::Ready(id, learned));
                }
            }
        }
    }

    fn catch(&mut self, battle: &SavedBattle, turn: &mut RanchTurn<'_>) {
        let wild: Monster = battle.foe().clone();
        let (species, described) = (wild.species.clone(), words::described(&wild, turn.rules));
        let Some(id) = self.take_in(wild, turn) else { return };
        let is_in_team = self.team.contains(&id);
        if !is_in_team {
            self.herd.monster_mut(id).refresh();
        }
        let goes = if is_in_team { "joins the team" } else { "is sent home to the stable" };
        let text = format!("The {described} is yours, and {goes}.");
        let fact = CampaignFact::Catch { monster: id.tag(), species, in_team: is_in_team };
        turn.tell(Event::of(fact, Tone::Triumph, text));
        turn.records.count("monsters_caught");
        self.questions.push(Question::Name(id));
    }
}
