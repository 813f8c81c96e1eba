//! A battle under way, as a mode holds and saves it. Health, MP and attack counts live in the
//! monsters, and content is named by id.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::narration::Cast;
use super::{
    Action, Attack, Battle, BattleEvent, Ending, Fighter, History, Intent, Policy, Position,
    RelicTally, Side, State, TEAM_SIZE, Tally, Who,
};
use crate::engine::dialogue::{Turn, ensure};
use crate::engine::prompt::Choice;
use crate::engine::section::{Id, id_at};
use crate::games::ranch::rules::{MOST_TURNS, Opening};
use crate::games::ranch::{Kind, MonsterId, RanchRules, Ratio, Stats};

/// What a battle needs of the mode that holds it.
pub trait Keeper {
    fn team(&self) -> Vec<(MonsterId, &Stats)>;
    fn member_mut(&mut self, slot: usize) -> &mut Stats;
    fn stock(&self, item: &str) -> u32;
    fn spend(&mut self, item: &Id, amount: u32);
    /// Whether there is a place for one more monster.
    fn has_room(&self, rules: &RanchRules) -> bool;
    /// The choice `run`, with what it costs.
    fn escape(&self, rules: &RanchRules) -> Choice;
}

/// A bag lists only what it has some of.
pub fn take_out(bag: &mut BTreeMap<Id, u32>, item: &Id, amount: u32) {
    match bag.get(item).map_or(0, |held| held.saturating_sub(amount)) {
        0 => bag.remove(item),
        left => bag.insert(item.clone(), left),
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Encounter {
    Wild,
    Rare,
    Warden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedIntent {
    Basic(Kind),
    Move(Id),
    Idle,
    Flee,
    /// By its place in the warden's tactic.
    Order(u8),
}

/// What a battle has left on one monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFighter {
    /// Its attacks when the battle began.
    pub raised: Ratio,
    pub turns: BTreeMap<Id, u8>,
    pub has_had: BTreeSet<Id>,
    /// Its passives that act only so many times.
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub fired: Tally,
}

impl SavedFighter {
    pub fn fresh(raised: Ratio) -> Self {
        let (turns, has_had, fired) = Default::default();
        Self { raised, turns, has_had, fired }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBattle {
    pub encounter: Encounter,
    pub foes: Vec<Stats>,
    /// One for each wild foe.
    pub habits: Vec<Id>,
    /// A warden's, and how often each of its orders has been given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tactic: Option<Id>,
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub orders: Tally,
    /// By side, its relics, and how often they have acted. They are set before [`Self::open`].
    #[serde(default, skip_serializing_if = "are_none")]
    pub relics: [Vec<Id>; 2],
    #[serde(default, skip_serializing_if = "RelicTally::is_empty")]
    pub relics_fired: RelicTally,
    pub beat: u32,
    pub intent: SavedIntent,
    pub turns: u32,
    /// By side, the slot in front.
    #[serde(rename = "active")]
    pub fronts: [usize; 2],
    #[serde(rename = "marks")]
    pub fighters: [Vec<SavedFighter>; 2],
    /// From the first choice made in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub history: Option<Box<History>>,
    /// The keeper whose own monsters the foes are, in a challenge, which is never saved.
    #[serde(skip)]
    pub owner: Option<String>,
}

fn are_none(relics: &[Vec<Id>; 2]) -> bool {
    relics.iter().all(Vec::is_empty)
}

impl SavedBattle {
    /// The keeper's first standing monster faces the first foe, which has yet to [`Self::open`].
    pub fn new(
        encounter: Encounter,
        foes: Vec<Stats>,
        habits: Vec<Id>,
        keeper: &dyn Keeper,
    ) -> Self {
        let team: Vec<&Stats> = keeper.team().into_iter().map(|(_, monster)| monster).collect();
        let fronts = [team.iter().position(|monster| monster.is_standing()).unwrap_or(0), 0];
        let fresh = |monster: &Stats| SavedFighter::fresh(monster.ratio);
        let fighters = [team.into_iter().map(fresh).collect(), foes.iter().map(fresh).collect()];
        Self {
            encounter,
            foes,
            habits,
            tactic: None,
            orders: Tally::default(),
            relics: Default::default(),
            relics_fired: RelicTally::default(),
            beat: 0,
            intent: SavedIntent::Idle,
            turns: 0,
            fronts,
            fighters,
            history: None,
            owner: None,
        }
    }

    /// The team against nobody, for items to act on between battles.
    pub fn at_peace(keeper: &dyn Keeper) -> Self {
        Self::new(Encounter::Wild, Vec::new(), Vec::new(), keeper)
    }

    /// Gives any opening condition, plays the passives that open a battle, and has the foe show its first move.
    pub fn open(
        &mut self,
        opening: Option<&Opening>,
        keeper: &mut dyn Keeper,
        turn: &mut Turn<'_, RanchRules>,
    ) {
        let (rules, battle, cast) =
            (turn.rules, self.battle(keeper, turn.rules), Cast::new(self, keeper));
        let (mut state, mut events): (State, Vec<BattleEvent>) = (battle.start, Vec::new());
        turn.events.extend(cast.introduce(state.front(Side::Foe), &battle));
        for (side, opening) in Side::BOTH.into_iter().filter_map(|side| Some((side, opening?))) {
            if [opening.yours, opening.foes][side as usize] {
                let (condition, turns) = (rules.condition(&opening.condition), opening.turns);
                state.afflict(side, condition, turns, rules);
                let who = state.front(side);
                events.push(BattleEvent::Afflicted { who, condition, turns });
            }
        }
        battle.open(&mut state, &mut |event| events.push(event));
        turn.events.extend(cast.tell_all(&events, &battle));
        battle.settle_intent(&mut state, turn.dice);
        self.keep(&state, keeper, rules);
    }

    /// The game, which starts where this stands.
    pub fn battle<'r>(&self, keeper: &dyn Keeper, rules: &'r RanchRules) -> Battle<'r> {
        let monsters: [Vec<&Stats>; 2] =
            [keeper.team().into_iter().map(|(_, one)| one).collect(), self.foes.iter().collect()];
        let sides = |side: Side| monsters[side as usize].iter().zip(&self.fighters[side as usize]);
        let teams = Side::BOTH.map(|side| {
            sides(side).map(|(one, saved)| Fighter::since(one, saved.raised, rules)).collect()
        });
        let is_wild = self.encounter != Encounter::Warden;
        let habits = self.habits.iter().map(|id| &rules.habits[id]);
        let policy = if is_wild { Policy::Habits(habits.collect()) } else { Policy::Plan };
        let mut battle = Battle::new(rules, teams, policy);
        Side::BOTH.into_iter().for_each(|side| battle.carry(side, &self.relics[side as usize]));
        let stocks = rules.items.keys().map(|id| keeper.stock(id)).enumerate();
        battle.bag = stocks.filter(|(_, count)| *count > 0).collect();
        battle.shows_intent = true;
        battle.tactic = self.tactic.as_ref().map(|id| &rules.tactics[id]);
        battle.may_catch = is_wild && keeper.has_room(rules);
        battle.may_run = is_wild && keeper.escape(rules).is_available();
        let state = &mut battle.start;
        for side in Side::BOTH {
            let (team, front) = (&mut state[side], self.fronts[side as usize]);
            team.front = front as u8;
            for (slot, (monster, saved)) in sides(side).enumerate() {
                (team.health[slot], team.mp[slot]) =
                    (monster.vitals.health.left(), monster.mp.left());
                team.fired[slot] = saved.fired;
                let had = saved.has_had.iter().map(|id| rules.condition(id));
                team.has_had[slot] =
                    had.map(|place| u16::from(rules.conditions[place].once) << place).sum();
                for (id, turns) in saved.turns.iter().filter(|_| slot == front) {
                    team.conditions.set(rules.condition(id), *turns);
                }
            }
        }
        let habit = self.habits.get(self.fronts[1]).map(|id| &rules.habits[id]);
        state.beat = habit.map_or(0, |habit| (self.beat as usize % habit.pattern.len()) as u8);
        (state.orders, state.relics) = (self.orders, self.relics_fired);
        state.intent = match &self.intent {
            _ if !state.is_joined() => Intent::Undecided,
            SavedIntent::Basic(_) => Intent::Basic,
            SavedIntent::Move(id) => {
                Intent::Move(self.foe().moves.iter().take_while(|known| *known != id).count() as u8)
            }
            SavedIntent::Idle => Intent::Idle,
            SavedIntent::Flee => Intent::Flee,
            SavedIntent::Order(place) => Intent::Order(*place),
        };
        battle
    }

    /// Plays and tells a round. With no foe, it is only the keeper's turn.
    pub fn play(
        &mut self,
        action: Action,
        keeper: &mut dyn Keeper,
        turn: &mut Turn<'_, RanchRules>,
    ) -> Option<Ending> {
        let (rules, battle, cast) =
            (turn.rules, self.battle(keeper, turn.rules), Cast::new(self, keeper));
        let (mut state, mut events): (State, Vec<BattleEvent>) = (battle.start, Vec::new());
        let mut ending: Option<Ending> = None;
        if self.foes.is_empty() {
            battle.take_turn(&mut state, Side::Player, action, turn.dice, &mut |event| {
                events.push(event)
            });
        } else {
            let history = self.history.take();
            let begin =
                || History::new(Position::of(self, keeper, rules), turn.dice.clone()).into();
            let history = history.unwrap_or_else(begin);
            self.history.insert(history).add(action);
            ending = battle.round(&mut state, action, turn.dice, &mut |event| events.push(event));
        }
        turn.events.extend(cast.tell_all(&events, &battle));
        for event in events {
            if let BattleEvent::Used { by, attack, .. } = event {
                let monster = self.monster_mut(by, keeper);
                monster.ratio = monster.ratio.after(attack.kind(rules));
            }
        }
        if let Action::Give { item, .. } | Action::Throw(item) = action {
            keeper.spend(id_at(&rules.items, item), 1);
        }
        let is_free =
            matches!(action, Action::Replace(_) | Action::Run) || ending == Some(Ending::Caught);
        self.turns = self.turns.saturating_add((!is_free).into());
        self.keep(&state, keeper, rules);
        ending
    }

    /// Whether its game is no contest, so that [`Self::finish`] is on offer.
    pub fn may_finish(&self, battle: &Battle<'_>) -> bool {
        let can_attack =
            battle.start.is_joined() && battle.usable(&battle.start, Side::Player).next().is_some();
        self.encounter == Encounter::Wild && can_attack && battle.is_no_contest()
    }

    /// Plays the basic attacks that finish a battle which is no contest.
    pub fn finish(
        &mut self,
        keeper: &mut dyn Keeper,
        turn: &mut Turn<'_, RanchRules>,
    ) -> Option<Ending> {
        (0..turn.rules.campaign.no_contest.turns).find_map(|_| {
            let battle = self.battle(keeper, turn.rules);
            battle
                .start
                .is_joined()
                .then(|| self.play(battle.steady_action(&battle.start), keeper, turn))?
        })
    }

    fn monster_mut<'a>(&'a mut self, who: Who, keeper: &'a mut dyn Keeper) -> &'a mut Stats {
        if who.side == Side::Player {
            keeper.member_mut(who.slot)
        } else {
            &mut self.foes[who.slot]
        }
    }

    /// Makes this, and the monsters, stand as a state of its game does.
    pub fn keep(&mut self, state: &State, keeper: &mut dyn Keeper, rules: &RanchRules) {
        for side in Side::BOTH {
            let team = &state[side];
            self.fronts[side as usize] = team.front.into();
            for slot in 0..self.fighters[side as usize].len() {
                let monster = self.monster_mut(Who { side, slot }, keeper);
                monster.vitals.health.set(team.health[slot]);
                monster.mp.set(team.mp[slot]);
                let saved = &mut self.fighters[side as usize][slot];
                saved.fired = team.fired[slot];
                let ids = || rules.conditions.keys().enumerate();
                let borne = ids().filter(|_| slot == usize::from(team.front));
                let turns = borne.map(|(place, id)| (id, team.conditions.turns(place)));
                saved.turns = turns
                    .filter(|(_, turns)| *turns > 0)
                    .map(|(id, turns)| (id.clone(), turns))
                    .collect();
                let had = ids().filter(|(place, _)| team.has_had[slot] >> place & 1 == 1);
                saved.has_had = had.map(|(_, id)| id.clone()).collect();
            }
        }
        (self.beat, self.orders) = (state.beat.into(), state.orders);
        self.relics_fired = state.relics;
        self.intent = match state.intent {
            Intent::Basic => {
                let raised = self.fighters[1][self.fronts[1]].raised;
                let steady: Attack = Fighter::since(self.foe(), raised, rules).steady_attack;
                SavedIntent::Basic(steady.kind(rules))
            }
            // A battle can end with another foe in front than the one that showed the move.
            Intent::Move(slot) => {
                let shown = self.foe().moves.get(usize::from(slot));
                shown.map_or(SavedIntent::Idle, |id| SavedIntent::Move(id.clone()))
            }
            Intent::Flee => SavedIntent::Flee,
            Intent::Order(place) => SavedIntent::Order(place),
            Intent::Idle | Intent::Undecided => SavedIntent::Idle,
        };
    }

    /// The foe in front.
    pub fn foe(&self) -> &Stats {
        &self.foes[self.fronts[Side::Foe as usize]]
    }

    /// Says why this is no battle that the keeper could be in, if it is not.
    pub fn check(&self, keeper: &dyn Keeper, rules: &RanchRules) -> Result<(), String> {
        let team = keeper.team();
        let fits = |side: usize, size: usize| {
            self.fighters[side].len() == size && self.fronts[side] < size && size <= TEAM_SIZE
        };
        ensure(
            fits(0, team.len()) && fits(1, self.foes.len()),
            "the fight has the wrong monsters",
        )?;
        self.foes.iter().try_for_each(|foe| foe.check(rules))?;
        let is_sound = |saved: &SavedFighter| {
            saved.turns.keys().chain(&saved.has_had).all(|id| rules.conditions.contains_key(id))
                && saved.turns.values().all(|turns| (1..=MOST_TURNS).contains(turns))
        };
        ensure(self.fighters.iter().flatten().all(is_sound), "a condition is impossible")?;
        let habits = if self.encounter == Encounter::Warden { 0 } else { self.foes.len() };
        let has_habits = self.habits.len() == habits
            && self.habits.iter().all(|id| rules.habits.contains_key(id));
        ensure(has_habits, "a habit is unknown")?;
        let tactic = self.tactic.as_ref().and_then(|id| rules.tactics.get(id));
        let is_wardens = tactic.is_some() && self.encounter == Encounter::Warden;
        ensure(self.tactic.is_none() || is_wardens, "the tactic is unknown")?;
        let are_relics = self.relics.iter().all(|held| rules.are_relics(held));
        ensure(are_relics, "a relic is unknown, held twice, or one too many")?;
        let is_possible = match &self.intent {
            SavedIntent::Order(place) => {
                tactic.is_some_and(|it| usize::from(*place) < it.orders.len())
            }
            SavedIntent::Move(id) => self.foe().moves.contains(id),
            SavedIntent::Flee => self.encounter != Encounter::Warden,
            SavedIntent::Basic(_) | SavedIntent::Idle => true,
        };
        ensure(is_possible, "the foe means to do what it cannot")?;
        let can_go_on = self.foe().is_standing() && team.iter().any(|(_, one)| one.is_standing());
        ensure(can_go_on, "the fight is over")
    }
}
