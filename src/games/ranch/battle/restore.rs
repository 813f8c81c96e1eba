//! From a saved battle to its game, and from a state of that game back.

use super::{
    Attack, Battle, Encounter, Fighter, Goal, Intent, Keeper, Policy, SavedBattle, SavedIntent,
    Side, State, Who,
};
use crate::engine::section::id_at;
use crate::games::ranch::monster::MOVE_SLOTS;
use crate::games::ranch::{Monster, RanchRules};

impl SavedBattle {
    /// The game, which starts where this stands.
    pub fn battle<'r>(&self, keeper: &dyn Keeper, rules: &'r RanchRules) -> Battle<'r> {
        let monsters: [Vec<&Monster>; 2] =
            [keeper.team().into_iter().map(|(_, one)| one).collect(), self.foes.iter().collect()];
        let sides = |side: Side| monsters[side as usize].iter().zip(&self.fighters[side as usize]);
        let teams = Side::BOTH.map(|side| {
            sides(side).map(|(one, saved)| Fighter::since(one, saved.raised, rules)).collect()
        });
        let is_wild = self.encounter != Encounter::Warden;
        let habits = self.habits.iter().map(|id| &rules.habits[id]);
        let policy = if is_wild { Policy::Habits(habits.collect()) } else { Policy::Plan };
        let mut battle = Battle::new(rules, teams, policy);
        battle.follow(self.tactic.as_ref().map(|id| &rules.tactics[id]));
        Side::BOTH.into_iter().for_each(|side| battle.carry(side, &self.relics[side as usize]));
        let stocks = rules.items.keys().map(|id| keeper.stock(id)).enumerate();
        battle.bag = stocks.filter(|(_, count)| *count > 0).collect();
        battle.shows_intent = true;
        battle.may_catch = is_wild && keeper.has_room(rules);
        battle.may_run = is_wild && keeper.escape(rules).is_ok();
        battle.goal = self.goal;
        let orders = battle.orders().len();
        let state = &mut battle.start;
        if let Goal::Survive(turns) = self.goal {
            state.turns_left = turns;
        }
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
            // Retuning may have lowered a counter's most, or a cooldown.
            let Some((monster, saved)) = sides(side).nth(front) else { continue };
            for (id, count) in &saved.counts {
                team.counts.set(rules.counter(id), rules.counters[id].most.min(*count));
            }
            for (id, turns) in &saved.cooling {
                if let Some(slot) = monster.moves.iter().position(|known| known == id) {
                    state.cooling[side as usize].set(slot, rules.moves[id].cooldown.min(*turns));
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
            // Retuning may have dropped the order.
            SavedIntent::Order(place) if usize::from(*place) >= orders => Intent::Basic,
            SavedIntent::Order(place) => Intent::Order(*place),
        };
        battle
    }

    pub(super) fn monster_mut<'a>(
        &'a mut self,
        who: Who,
        keeper: &'a mut dyn Keeper,
    ) -> &'a mut Monster {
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
                let is_in_front = slot == usize::from(team.front);
                let turns = (0..).map(|slot| state.cooling[side as usize].turns(slot));
                let cooling = monster.moves.iter().take(MOVE_SLOTS).zip(turns);
                let cooling = cooling.filter(|(_, turns)| is_in_front && *turns > 0);
                let cooling = cooling.map(|(id, turns)| (id.clone(), turns)).collect();
                let saved = &mut self.fighters[side as usize][slot];
                saved.cooling = cooling;
                let counts = team.counts.each().filter(|_| is_in_front);
                saved.counts = counts
                    .map(|(place, count)| (id_at(&rules.counters, place).clone(), count))
                    .collect();
                saved.fired = team.fired[slot];
                let ids = || rules.conditions.keys().enumerate();
                let borne = ids().filter(|_| is_in_front);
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
        if let Goal::Survive(turns) = &mut self.goal {
            *turns = state.turns_left;
        }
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
}
