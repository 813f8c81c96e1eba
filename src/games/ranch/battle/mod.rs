//! One battle between two teams: its round as a [`Game`](crate::Game), the foes' policies, and its
//! menus, narration, view and saved form. A mode holds a [`SavedBattle`], and is its [`Keeper`].

mod attack;
pub mod briefing;
#[cfg(test)]
mod counter_tests;
mod effects;
mod event;
mod fighter;
mod forecast;
mod goal;
mod history;
mod keeper;
mod mark;
pub mod menus;
pub mod narration;
mod orders;
#[cfg(test)]
mod passive_tests;
mod passives;
mod planner;
mod plans;
mod play;
mod policy;
mod position;
mod preview;
#[cfg(test)]
mod preview_tests;
#[cfg(test)]
mod relic_tests;
mod restore;
mod round;
mod saved;
mod state;
#[cfg(test)]
mod tests;
mod turn;
pub mod view;
mod when;

use std::sync::OnceLock;

use self::attack::Aimed;
pub use self::attack::{Attack, Obstacle};
pub use self::event::{BattleEvent, Cause, Ending, Listener, Silent};
pub use self::fighter::Fighter;
pub use self::goal::Goal;
pub use self::history::{CodedHistory, History, Replayed};
pub use self::keeper::{Bag, Keeper, check_bag, refit_bag, take_out};
pub use self::mark::FightMark;
pub use self::menus::{BattleCommand, BattleMenu};
use self::passives::Passives;
pub use self::passives::{Source, Talents};
pub use self::planner::{Fixed, Planner};
pub use self::plans::Plans;
pub use self::policy::{Intent, Policy};
pub use self::position::{MOST_OF_AN_ITEM, Party, Position};
pub use self::round::Action;
pub use self::saved::{Encounter, SavedBattle, SavedFighter, SavedIntent};
pub use self::state::{Conditions, Fronts, RelicTally, Spent, State, Tally};
use self::when::Places;
use super::RanchRules;
use super::rules::Tactic;
pub use crate::engine::side::Side;

/// The most monsters on one side.
pub const TEAM_SIZE: usize = 3;

/// One monster of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    pub side: Side,
    pub slot: usize,
}

/// All that holds still in a battle. What changes is its [`State`].
#[derive(Clone, Debug)]
pub struct Battle<'r> {
    pub rules: &'r RanchRules,
    teams: [Vec<Fighter>; 2],
    /// By side and slot.
    passives: [[Passives<'r>; TEAM_SIZE]; 2],
    /// A bit for each trigger that any of those has.
    triggers: u32,
    places: Places,
    pub policy: Policy<'r>,
    /// A warden's orders, which come before its policy.
    tactic: Option<&'r Tactic>,
    /// Whether the foe settles on its move a round ahead. If not, it chooses as it acts.
    pub shows_intent: bool,
    /// Each item that the keeper has at the start, by its place in the table, and how many.
    pub bag: Vec<(usize, u32)>,
    /// Whether there is room for a catch, and the foes are wild.
    pub may_catch: bool,
    pub may_run: bool,
    pub goal: Goal,
    pub start: State,
    /// Whether any monster or relic acts on a bench.
    reaches_bench: bool,
    /// By the attacker's side, its slot and the defender's slot; worked out on first use.
    arsenals: [[[OnceLock<Vec<Aimed>>; TEAM_SIZE]; TEAM_SIZE]; 2],
}

impl<'r> Battle<'r> {
    /// Up to three fresh fighters a side, with no bag, no way out and no move shown.
    pub fn new(rules: &'r RanchRules, teams: [Vec<Fighter>; 2], policy: Policy<'r>) -> Self {
        let mut battle = Self {
            rules,
            start: State::fresh(&teams),
            reaches_bench: teams.iter().flatten().any(|fighter| fighter.reaches_bench),
            passives: teams.each_ref().map(|team| Passives::by_slot(team, rules)),
            triggers: 0,
            places: Places::of(rules),
            teams,
            policy,
            tactic: None,
            shows_intent: false,
            bag: Vec::new(),
            may_catch: false,
            may_run: false,
            goal: Goal::Win,
            arsenals: Default::default(),
        };
        battle.take_up_habits();
        battle
    }

    /// None does between two lone monsters with no move, so the first fight is silent on them.
    pub fn abilities_can_act(&self) -> bool {
        Side::BOTH
            .into_iter()
            .any(|side| !matches!(self.team(side), [one] if one.moves().is_empty()))
    }

    pub fn tactic(&self) -> Option<&'r Tactic> {
        self.tactic
    }

    pub fn team(&self, side: Side) -> &[Fighter] {
        &self.teams[side as usize]
    }

    /// The same with no ability, trait or relic on one side, to see what they were worth.
    pub fn without_talents(mut self, side: Side) -> Self {
        self.teams[side as usize].iter_mut().for_each(|one| one.talents = Talents::default());
        self.passives[side as usize] = Default::default();
        self
    }

    /// A state whose exchange depends on its [`Fronts`] alone. Where moves or passives reach the
    /// bench, it takes each monster standing there as half hurt, and otherwise fresh.
    pub fn with_plain_bench(&self, state: &State) -> State {
        let mut state = *state;
        for side in Side::BOTH.into_iter().filter(|_| self.reaches_bench) {
            for slot in state.reserves(side) {
                let (team, fighter) = (&mut state[side], &self.team(side)[slot]);
                (team.health[slot], team.mp[slot]) =
                    (fighter.build.max_health.div_ceil(2), fighter.max_mp);
                (team.has_had[slot], team.fired[slot]) = Default::default();
            }
        }
        state
    }

    /// The one that is fighting for this side.
    pub fn front(&self, state: &State, side: Side) -> &Fighter {
        &self[state.front(side)]
    }
}

impl std::ops::Index<Who> for Battle<'_> {
    type Output = Fighter;

    fn index(&self, who: Who) -> &Fighter {
        &self.teams[who.side as usize][who.slot]
    }
}
