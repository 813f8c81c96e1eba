//! A warden's standing orders.

use super::{Action, Attack, Battle, Intent, Side, State, Who};
use crate::engine::section::id_at;
use crate::games::ranch::rules::Order;

impl Battle<'_> {
    pub(super) fn orders(&self) -> &[Order] {
        self.tactic.map_or(&[], |tactic| &tactic.orders)
    }

    /// The first order that applies now.
    #[inline]
    pub(super) fn due_order(&self, state: &State) -> Option<Intent> {
        let slot = state.front(Side::Foe).slot;
        let due = self.orders().iter().enumerate().position(|(place, order)| {
            state.orders.get(place) < order.times
                && order.by.is_none_or(|by| by == slot + 1)
                && self.holds(state, Side::Foe, order.when.as_ref(), order.condition.as_ref())
                && self.action_of(state, order).is_some_and(|action| self.is_of_use(state, action))
        });
        due.map(|place| Intent::Order(place as u8))
    }

    /// What an order that has been shown comes to, if the monster in front could ever follow it.
    pub(super) fn ordered(&self, state: &State, place: u8) -> Option<Action> {
        self.action_of(state, self.orders().get(usize::from(place))?)
    }

    fn action_of(&self, state: &State, order: &Order) -> Option<Action> {
        let (rules, front) = (self.rules, state.front(Side::Foe));
        if let Some(id) = &order.r#move {
            let known = self[front].moves().iter().find(|&&place| id_at(&rules.moves, place) == id);
            known.map(|&place| Action::Attack(Attack::Move(place)))
        } else if let Some(id) = &order.item {
            Some(Action::Give { item: rules.items.get_index_of(id)?, slot: front.slot })
        } else {
            state
                .reserves(Side::Foe)
                .find(|slot| Some(slot + 1) == order.switch)
                .map(Action::Switch)
        }
    }

    fn is_of_use(&self, state: &State, action: Action) -> bool {
        let Action::Give { item, slot } = action else {
            return self.fallback(state, Side::Foe, action) == action;
        };
        let who = Who { side: Side::Foe, slot };
        self.item_effects(item).any(|effect| self.would_act(state, who, effect))
    }
}
