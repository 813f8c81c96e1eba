//! How the foe chooses.

use super::{Action, Attack, Battle, Planner, Side, State};
use crate::engine::dice::Dice;
use crate::games::ranch::rules::{Habit, Planning, Urge};

#[derive(Clone, Debug)]
pub enum Policy<'r> {
    /// Each foe has a habit.
    Habits(Vec<&'r Habit>),
    /// It looks ahead, as wardens do.
    Plan,
    Always(Urge),
}

/// What the foe will do next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Intent {
    #[default]
    Undecided,
    Basic,
    /// The learned move in this slot.
    Move(u8),
    Idle,
    Flee,
    /// The order in this place of the warden's tactic.
    Order(u8),
}

impl Battle<'_> {
    /// Has the foe settle on its next move, if it shows one and has somebody to face.
    pub fn settle_intent(&self, state: &mut State, dice: &mut dyn Dice) {
        if self.shows_intent && state.is_joined() {
            self.decide(state, dice);
        }
    }

    /// What comes of the foe's intent as things stand.
    pub fn shown_action(&self, state: &State) -> Action {
        let foe = self.front(state, Side::Foe);
        let is_stunned = || state[Side::Foe].conditions.any(self.rules, |one| one.stuns);
        let attack = match state.intent {
            Intent::Basic => foe.steady_attack,
            Intent::Move(slot) => Attack::Move(foe.moves()[usize::from(slot)]),
            Intent::Order(place) => {
                let action =
                    self.ordered(state, place).unwrap_or(Action::Attack(foe.steady_attack));
                return self.fallback(state, Side::Foe, action);
            }
            Intent::Flee if !is_stunned() => return Action::Run,
            Intent::Flee | Intent::Idle | Intent::Undecided => return Action::Wait,
        };
        self.fallback(state, Side::Foe, Action::Attack(attack))
    }

    pub(super) fn reply(&self, state: &mut State, dice: &mut dyn Dice) -> Action {
        if state.intent == Intent::Undecided {
            self.decide(state, dice);
        }
        if let Intent::Order(place) = state.intent {
            state.orders.add(place.into());
        }
        self.shown_action(state)
    }

    pub(super) fn intent_to(&self, state: &State, attack: Attack) -> Intent {
        let Attack::Move(index) = attack else { return Intent::Basic };
        let moves = self.front(state, Side::Foe).moves().iter();
        Intent::Move(moves.take_while(|&&known| known != index).count() as u8)
    }

    fn decide(&self, state: &mut State, dice: &mut dyn Dice) {
        if let Some(order) = self.due_order(state) {
            return state.intent = order;
        }
        let urge: Option<Urge> = match &self.policy {
            Policy::Habits(habits) => {
                let pattern = &habits[state.front(Side::Foe).slot].pattern;
                let beat = usize::from(state.beat) % pattern.len();
                state.beat = ((beat + 1) % pattern.len()) as u8;
                Some(pattern[beat])
            }
            Policy::Always(urge) => Some(*urge),
            Policy::Plan => None,
        };
        let (planner, foe) = (Planner::all_out(self, Side::Foe), self.front(state, Side::Foe));
        let attack: Option<Attack> = match urge {
            None => match self.rules.campaign.planner {
                Planning::Exchange => planner.best_attack(&self.with_plain_bench(state)),
            },
            Some(Urge::Basic) => Some(foe.steady_attack),
            Some(Urge::Strongest) => planner.hardest(state, Side::Foe),
            Some(Urge::Trick) => {
                let tricks =
                    || self.usable(state, Side::Foe).filter(|one| matches!(one, Attack::Move(_)));
                let pick = dice.below(tricks().count().max(1) as u32);
                tricks().nth(pick as usize).or(Some(foe.steady_attack))
            }
            Some(Urge::Idle | Urge::Flee) => None,
        };
        state.intent = match attack {
            Some(attack) => self.intent_to(state, attack),
            None if urge == Some(Urge::Flee) => Intent::Flee,
            None => Intent::Idle,
        };
    }
}
