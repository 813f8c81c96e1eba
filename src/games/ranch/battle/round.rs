//! A whole round: the keeper's choice, the foe's reply, replacements, and the foe's next move.

use std::ops::ControlFlow::{self, Break, Continue};

use serde::{Deserialize, Serialize};

use super::state::COUNTED_ITEMS;
use super::{
    Attack, Battle, BattleEvent, Ending, Fighter, Fixed, Intent, Listener, Policy, Side, Silent,
    State, Who,
};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};
use crate::games::ranch::rules::Urge;

/// What a side does. Items are named by their places in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Attack(Attack),
    /// Sends in the monster in this slot.
    Switch(usize),
    Give {
        item: usize,
        slot: usize,
    },
    /// Throws a snare.
    Throw(usize),
    Run,
    Wait,
    /// Sends this slot in for a monster that has fainted, which takes no turn.
    Replace(usize),
}

impl Action {
    /// The two basic attacks differ only in what they do to the ratio.
    pub fn comes_to(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::Attack(Attack::Basic(_)), Self::Attack(Attack::Basic(_)))
            )
    }
}

impl Game for Battle<'_> {
    type State = State;
    type Action = Action;
    type Event = BattleEvent;

    fn start(&self) -> State {
        self.start
    }

    fn actions(&self, state: &State) -> impl Iterator<Item = Action> {
        let mut actions: Vec<Action> = Vec::new();
        self.each_action(state, |action| actions.push(action));
        actions.into_iter()
    }

    fn step(
        &self,
        state: &mut State,
        action: Action,
        dice: &mut impl Dice,
        events: &mut impl FnMut(BattleEvent),
    ) -> Option<Outcome> {
        let mut heard: Vec<BattleEvent> = Vec::new();
        let ending = self.round(state, action, dice, &mut heard);
        heard.into_iter().for_each(events);
        Some(if ending?.is_won() { Outcome::Won } else { Outcome::Lost })
    }
}

/// The order of play: from `first`, the sides take turns for as long as both in front stand.
#[inline]
pub(super) fn alternate<End>(
    state: &mut State,
    first: Side,
    most_turns: u32,
    mut turn: impl FnMut(&mut State, Side) -> ControlFlow<End>,
) -> ControlFlow<End, u32> {
    let (mut side, mut turns): (Side, u32) = (first, 0);
    while turns < most_turns && state.is_joined() {
        turn(state, side)?;
        (side, turns) = (side.other(), turns + 1);
    }
    Continue(turns)
}

impl Battle<'_> {
    /// All that the keeper may do, in the order of the menus.
    pub fn each_action(&self, state: &State, mut visit: impl FnMut(Action)) {
        if !state.is_joined() {
            return state.reserves(Side::Player).map(Action::Replace).for_each(visit);
        }
        if self.usable(state, Side::Player).map(Action::Attack).map(&mut visit).count() == 0 {
            visit(Action::Wait);
        }
        if !self.is_held(state, Side::Player) {
            state.reserves(Side::Player).map(Action::Switch).for_each(&mut visit);
        }
        for (item, _) in self.stock(state) {
            if self.rules.items[item].snare().is_none() {
                self.takers(state, item).for_each(|slot| visit(Action::Give { item, slot }));
            } else if self.may_catch && self.is_young_enough_to_catch(state) {
                visit(Action::Throw(item));
            }
        }
        self.may_run.then(|| visit(Action::Run));
    }

    /// The same, with only one of the two basic attacks, since they come to the same.
    pub fn each_distinct_action(&self, state: &State, mut visit: impl FnMut(Action)) {
        let steady = self.front(state, Side::Player).steady_attack;
        self.each_action(state, |action| match action {
            Action::Attack(basic @ Attack::Basic(_)) if basic != steady => {}
            _ => visit(action),
        });
    }

    /// Plays one of those actions, and all that follows until the keeper next chooses.
    pub fn round(
        &self,
        state: &mut State,
        action: Action,
        dice: &mut dyn Dice,
        events: &mut impl Listener,
    ) -> Option<Ending> {
        let ending = self.exchange(state, action, dice, events);
        if ending.is_none() {
            self.settle_intent(state, dice);
        }
        ending
    }

    /// A round, short of the foe's settling on its next move.
    pub fn exchange(
        &self,
        state: &mut State,
        action: Action,
        dice: &mut dyn Dice,
        events: &mut impl Listener,
    ) -> Option<Ending> {
        self.possible_exchange(state, self.fallback(state, Side::Player, action), dice, events)
    }

    /// The same, for an action that nothing stands in the way of.
    pub fn possible_exchange(
        &self,
        state: &mut State,
        action: Action,
        dice: &mut dyn Dice,
        events: &mut impl Listener,
    ) -> Option<Ending> {
        if let Action::Replace(slot) = action {
            self.replace(state, Who { side: Side::Player, slot }, events);
        } else if let Break(ending) = alternate(state, Side::Player, 2, |state, side| {
            let action = if side == Side::Player { action } else { self.reply(state, dice) };
            self.try_to_end(state, side, action, dice, events)?;
            self.take_possible_turn(state, side, action, dice, events);
            events.hear(BattleEvent::TurnEnded);
            Continue(())
        }) {
            return Some(ending);
        }
        if let Some(ending) = self.ending(state, action) {
            return Some(ending);
        }
        for side in Side::BOTH {
            if state.is_standing(state.front(side)) {
                continue;
            }
            // Foes come in their written order, so that a warden's best comes last.
            let mut reserves = state.reserves(side);
            let next = reserves.next().filter(|_| side == Side::Foe || reserves.next().is_none());
            next.into_iter().for_each(|slot| self.replace(state, Who { side, slot }, events));
            state.beat = if side == Side::Foe { 0 } else { state.beat };
        }
        state.intent = Intent::Undecided;
        None
    }

    /// Takes what an action uses from the bag, and ends the battle if it is a way out that works.
    fn try_to_end(
        &self,
        state: &mut State,
        side: Side,
        action: Action,
        dice: &mut dyn Dice,
        events: &mut impl Listener,
    ) -> ControlFlow<Ending> {
        if let (Side::Player, Action::Give { item, .. } | Action::Throw(item)) = (side, action) {
            let place = self.bag.iter().take(COUNTED_ITEMS).position(|(held, _)| *held == item);
            state.spent[place.unwrap_or(COUNTED_ITEMS - 1)] += 1;
        }
        match action {
            Action::Run => {
                return Break(if side == Side::Player { Ending::Ran } else { Ending::Fled });
            }
            Action::Throw(item) => {
                let chance = self.catch_chance(state, item);
                if dice.chance(chance) {
                    return Break(Ending::Caught);
                }
                events.hear(BattleEvent::BrokeFree { who: state.front(Side::Foe), item, chance });
            }
            _ => {}
        }
        Continue(())
    }

    /// With more kinds of item than a state counts, it allows less than the keeper really has.
    pub fn counts_every_item(&self) -> bool {
        self.bag.len() <= COUNTED_ITEMS
    }

    /// Each item that is left, and how many.
    pub fn stock(&self, state: &State) -> impl Iterator<Item = (usize, u32)> {
        let spent = |place: usize| u32::from(state.spent[place.min(COUNTED_ITEMS - 1)]);
        let held = self.bag.iter().enumerate();
        let left =
            held.map(move |(place, &(item, count))| (item, count.saturating_sub(spent(place))));
        left.filter(|(_, count)| *count > 0)
    }

    /// The slots of the team that an item would do something for.
    pub fn takers(&self, state: &State, item: usize) -> impl Iterator<Item = usize> {
        (0..self.team(Side::Player).len()).filter(move |&slot| {
            let who = Who { side: Side::Player, slot };
            self.item_effects(item).any(|effect| self.would_act(state, who, effect))
        })
    }

    /// Drops all that is left of those who cannot come back, so that more positions are alike.
    pub fn forget_the_fallen(&self, state: &mut State) {
        let wakes = |item: usize| self.item_effects(item).any(|effect| effect.nature().wakes);
        for side in Side::BOTH {
            for slot in 0..self.team(side).len() {
                let team = &state[side];
                let is_remembered = team.health[slot] == 0
                    && (team.mp[slot], team.has_had[slot], team.fired[slot]) != Default::default();
                if is_remembered
                    && (side == Side::Foe || !self.stock(state).any(|(item, _)| wakes(item)))
                {
                    let team = &mut state[side];
                    (team.mp[slot], team.has_had[slot], team.fired[slot]) = Default::default();
                }
            }
        }
    }

    /// A caught monster is of the first generation.
    pub fn is_young_enough_to_catch(&self, state: &State) -> bool {
        self.front(state, Side::Foe).build.level <= self.rules.growth.level_cap(1)
    }

    /// The chance rises evenly as the foe's health falls, and is given in whole percent.
    pub fn catch_chance(&self, state: &State, snare: usize) -> Chance {
        let (rules, foe) = (self.rules, state.front(Side::Foe));
        let (left, full) = (u64::from(state.health(foe)), u64::from(self[foe].build.max_health));
        let [unhurt, spent] = [rules.campaign.catch_unhurt, rules.campaign.catch_spent]
            .map(|chance| u64::from(chance.parts()));
        let bare = (unhurt * left + spent * (full - left)) / full;
        let easing = state[Side::Foe].conditions.factor(rules, |condition| condition.catch);
        let helped = rules.items[snare].snare().unwrap_or_default().times(easing).of(bare as u32);
        Chance::percent((helped / (Chance::WHOLE / 100)).max(1))
    }

    /// The keeper's basic attack that keeps the ratio.
    pub fn steady_action(&self, state: &State) -> Action {
        Action::Attack(self.front(state, Side::Player).steady_attack)
    }

    /// The health that it costs to beat lower levels with basic attacks, if that is soon and cheaply
    /// done. The foe does as it shows and then hits its hardest, with all the luck.
    pub(super) fn cost_of_no_contest(&self) -> Option<u32> {
        let (mut state, limits) = (self.start, &self.rules.campaign.no_contest);
        let who = state.front(Side::Player);
        let is_lower = |foe: &Fighter| foe.build.level < self[who].build.level;
        if !self.goal.is_win() || !self.team(Side::Foe).iter().all(is_lower) {
            return None;
        }
        let policy = Policy::Always(Urge::Strongest);
        let worst = Self { policy, shows_intent: false, ..self.clone() };
        if state.intent == Intent::Flee {
            state.intent = Intent::Undecided;
        }
        let least = state.health(who).saturating_sub(limits.health.of(self[who].build.max_health));
        for _ in 0..limits.turns {
            let action = self.steady_action(&state);
            let ending = worst.round(&mut state, action, &mut Fixed(true), &mut Silent);
            if state.health(who) < least.max(1) {
                break;
            } else if ending.is_some() {
                return Some(self.start.health(who).saturating_sub(state.health(who)));
            }
        }
        None
    }
}
