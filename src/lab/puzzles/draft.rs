//! Sets up a small random fight that has the makings of an idea.

use std::ops::RangeInclusive;

use super::ablation::move_embodies;
use super::edge::{full_health, last_foe, with_health};
use super::needs::{Kind, Need};
use super::proof::TURNS;
use super::roster::Roster;
use crate::engine::dice::{Dice, SeededDice, between, shuffle};
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::games::ranch::battle::{
    Battle, Encounter, Fixed, Goal, Intent, Party, Position, SavedBattle, Side, Silent, State,
};
use crate::games::ranch::monster::{MOVE_SLOTS, Trait};
use crate::games::ranch::puzzle::pack::Idea;
use crate::games::ranch::rules::{Habit, Trigger, Urge};
use crate::games::ranch::{Monster, RanchRules};
use crate::lab::ranch::tactics::greedy;

/// A player could not keep a longer habit in mind.
const LONGEST_HABIT: usize = 3;
/// By grade, the chance in percent of a second monster in the team, of a third, and of a second foe.
const CROWDS: [[u32; 3]; 5] = [[10, 0, 0], [25, 0, 10], [45, 0, 20], [75, 5, 25], [90, 15, 30]];
/// By grade, how long a team should last. It spares the search the fights that would run too long.
const ROUNDS: [RangeInclusive<u16>; 5] = [1..=2, 2..=3, 2..=4, 3..=5, 3..=5];

/// What a draft is meant to become. It may turn out to be something else.
#[derive(Clone, Copy)]
pub struct Aim {
    pub idea: Idea,
    pub grade: u8,
}

pub struct Drafter<'a> {
    pub rules: &'a RanchRules,
    pub roster: &'a Roster,
    pub aim: Aim,
    /// Its turns, if it has any, are settled later.
    pub goal: Goal,
    pub need: Option<&'a Need>,
    pub dice: &'a mut SeededDice,
}

fn is_foreseeable(habit: &Habit) -> bool {
    habit.pattern.len() <= LONGEST_HABIT && !habit.pattern.contains(&Urge::Flee)
}

/// The rounds in which the biggest numbers lose to a last foe in full health, if they soon do, and
/// the harm that they do to it.
fn greedy_defeat(battle: &Battle<'_>, state: &State) -> Option<(u16, u32)> {
    let foe = last_foe(battle);
    let full = full_health(battle, foe);
    let mut state = with_health(state, foe, full);
    let (rounds, ending) = (1..=*TURNS.end()).find_map(|round| {
        let action = greedy(battle, &state);
        Some((round, battle.round(&mut state, action, &mut Fixed(true), &mut Silent)?))
    })?;
    (!ending.is_won()).then(|| (rounds, full - state.health(foe)))
}

impl<'a> Drafter<'a> {
    fn needed(&self, kind: Kind) -> Option<&'a Id> {
        self.need.filter(|need| need.kind == kind).map(|need| &need.id)
    }

    fn percent(&mut self, chance: u32) -> bool {
        self.dice.below(100) < chance
    }

    fn pick<T>(&mut self, among: impl IntoIterator<Item = T>) -> Option<T> {
        let all: Vec<T> = among.into_iter().collect();
        let place = self.dice.below(all.len().max(1) as u32);
        all.into_iter().nth(place as usize)
    }

    /// A last foe that is to be felled has about the most health that the biggest numbers can beat.
    /// There is none if the rules lack the parts, or the fight is of the wrong length.
    pub fn position(&mut self) -> Option<Position> {
        let (rules, idea) = (self.rules, self.aim.idea);
        let [second, third, second_foe] = CROWDS[usize::from(self.aim.grade - 1)];
        let needs_bench = matches!(idea, Idea::Switch | Idea::Sacrifice | Idea::Relay)
            || self.goal == Goal::NoFaint;
        let has_second = needs_bench || self.percent(second);
        let size = 1 + usize::from(has_second) + usize::from(has_second && self.percent(third));
        let need = self.need;
        let has_need = |monster: &Monster| need.is_some_and(|it| it.is_had_by(monster, rules));
        let mut peers: Vec<&Monster> = self.roster.peers(has_need, self.dice).iter().collect();
        shuffle(self.dice, &mut peers);
        let mut team = self.team(size, &mut peers)?;
        if size > 1 && self.percent(25) {
            team.swap(0, 1);
        }
        let fells_all = matches!(self.goal, Goal::Win | Goal::NoFaint);
        let (mut foes, mut habits): (Vec<Monster>, Vec<Id>) = Default::default();
        for _ in 0..1 + usize::from(size < 3 && fells_all && self.percent(second_foe)) {
            let asked = self.needed(Kind::Habit).and_then(|id| rules.habits.get_key_value(id));
            let any = self.pick(rules.habits.iter().filter(|it| is_foreseeable(it.1)));
            let (id, habit) = asked.or(any)?;
            foes.push(self.foe(peers.pop()?, habit));
            habits.push(id.clone());
        }
        let mut party = Party { team, bag: Default::default(), has_room: false, may_run: false };
        if self.goal == Goal::Catch {
            let snares = rules.items.iter().filter_map(|(id, item)| Some((item.snare()?, id)));
            (party.bag, party.has_room) = ([(snares.min()?.1.clone(), 1)].into(), true);
        } else if idea == Idea::Item {
            let items = rules.items.iter().filter(|(_, item)| item.snare().is_none());
            party.bag.insert(self.pick(items)?.0.clone(), 1);
        }
        let mut battle = SavedBattle::new(Encounter::Wild, foes, habits, &party);
        battle.relics[Side::Player as usize].extend(self.needed(Kind::Relic).cloned());
        battle.goal = if fells_all { self.goal } else { Goal::Win };
        battle.beat = self.telling_step(&rules.habits[&battle.habits[0]]);

        let game = battle.battle(&party, rules);
        let mut state = game.start;
        game.open(&mut state, &mut Silent);
        self.add_condition(&mut state);
        game.settle_intent(&mut state, self.dice);
        let (rounds, harm) = greedy_defeat(&game, &state)?;
        // Its best may be a basic attack, which would pass for the habit's first step.
        let misleads = battle.beat > 0 && state.intent == Intent::Basic;
        if misleads || !ROUNDS[usize::from(self.aim.grade - 1)].contains(&rounds) {
            return None;
        }
        let health = if fells_all { harm.max(1) } else { full_health(&game, last_foe(&game)) };
        battle.keep(&with_health(&state, last_foe(&game), health), &mut party, rules);
        battle.goal = self.goal;
        (self.goal != Goal::Catch || game.is_young_enough_to_catch(&state)).then_some(())?;
        Some(Position { party, battle })
    }

    /// The first has what is needed, or else a move that embodies the idea, if any of its level has.
    fn team(&mut self, size: usize, peers: &mut Vec<&Monster>) -> Option<Vec<Monster>> {
        let (rules, idea) = (self.rules, self.aim.idea);
        let suits = |id: &Id| move_embodies(&rules.moves[id], idea, rules);
        let hero = self.need.and_then(|need| peers.iter().position(|it| need.is_had_by(it, rules)));
        let hero =
            hero.or_else(|| peers.iter().position(|monster| monster.spare.iter().any(suits)));
        let last = peers.len().checked_sub(1)?;
        peers.swap(hero.unwrap_or(last), last);
        let members = (0..size).map(|slot| {
            let mut monster = peers.pop()?.clone();
            if self.percent(8) {
                monster.spare.extend(self.pick(&self.roster.rare_moves).cloned());
            }
            shuffle(self.dice, &mut monster.spare);
            let star = monster.spare.iter().position(suits).filter(|_| slot == 0);
            star.into_iter().for_each(|star| monster.spare.swap(0, star));
            if let Some(id) = self.needed(Kind::Move).filter(|_| slot == 0) {
                monster.spare.retain(|other| other != id);
                monster.spare.insert(0, id.clone());
            }
            let count = match (size, slot) {
                (1, _) => between(self.dice, 2, 3) + u32::from(self.aim.grade > 2),
                (2, 0) => between(self.dice, 2, 3),
                _ => between(self.dice, 1, 2),
            };
            self.ready(&mut monster, count as usize, 4);
            self.wear(&mut monster, if size == 1 { [20, 80] } else { [8, 55] });
            if let Some(id) = self.needed(Kind::Trait).filter(|_| slot == 0) {
                monster.traits.push(Trait::wild(id));
            } else if idea == Idea::Ability && slot == 0 && self.percent(50) {
                self.give_trait(&mut monster, |on| on != Trigger::Start);
            }
            Some(monster)
        });
        members.collect()
    }

    fn foe(&mut self, raised: &Monster, habit: &Habit) -> Monster {
        let (mut foe, rules) = (raised.clone(), self.rules);
        // A trick is any of its moves, so with two a player could not foresee it.
        let has_tricks = habit.pattern.contains(&Urge::Trick);
        foe.spare.retain(|id| has_tricks || rules.moves[id].hits());
        shuffle(self.dice, &mut foe.spare);
        self.ready(&mut foe, 1, 3);
        self.wear(&mut foe, [10, 40]);
        if self.aim.idea == Idea::HoldBack && self.percent(40) {
            self.give_trait(&mut foe, |on| matches!(on, Trigger::Hit | Trigger::Faint));
        }
        foe
    }

    /// Keeps the first few of its moves, in the rules' order, with MP for up to so many uses.
    fn ready(&mut self, monster: &mut Monster, count: usize, uses: u32) {
        let moves = &self.rules.moves;
        monster.moves = std::mem::take(&mut monster.spare);
        monster.moves.truncate(count.min(MOVE_SLOTS));
        monster.moves.order_by(|id| moves.get_index_of(id));
        let dearest = monster.moves.iter().map(|id| moves[id].mp).max().unwrap_or(0);
        monster.mp.set(between(self.dice, dearest, uses * dearest));
    }

    /// Leaves it a share of its health, in percent, or now and then all.
    fn wear(&mut self, monster: &mut Monster, [least, most]: [u32; 2]) {
        let share = if self.percent(5) { 100 } else { between(self.dice, least, most) };
        let health = &mut monster.vitals.health;
        health.set((health.full() * share).div_ceil(100));
    }

    fn give_trait(&mut self, monster: &mut Monster, suits: impl Fn(Trigger) -> bool) {
        let traits = self.rules.traits.iter();
        let simple = traits.filter(|(_, it)| matches!(&it.passives[..], [one] if suits(one.on)));
        monster.traits.extend(self.pick(simple).map(|(id, _)| Trait::wild(id)));
    }

    /// The first step of a habit, or one that the shown move gives away. A foe's one move shows the
    /// same as a trick and as its best.
    fn telling_step(&mut self, Habit { pattern, .. }: &Habit) -> u32 {
        let is_alone = |urge: &Urge| pattern.iter().filter(|other| *other == urge).count() == 1;
        let tells = |urge: &Urge| is_alone(urge) && !pattern.contains(&Urge::Trick);
        let steps = (0..).zip(pattern).filter(|(step, urge)| *step == 0 || tells(urge));
        self.pick(steps).map_or(0, |(step, _)| step)
    }

    /// Something to undo: a bad condition on the keeper's monster, or a good one on the foe.
    fn add_condition(&mut self, state: &mut State) {
        let conditions = self.rules.conditions.values().enumerate();
        if self.percent(if self.aim.idea == Idea::Cleanse { 90 } else { 12 })
            && let Some((place, it)) = self.pick(conditions.filter(|(_, it)| !it.stuns))
        {
            let side = if it.good { Side::Foe } else { Side::Player };
            state.afflict(side, place, between(self.dice, 2, 3) as u8, self.rules);
        }
    }
}
