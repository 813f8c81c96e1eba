//! The answers that a run has had, from which it can be played again for its review.

use super::{Climb, ClimbCommand, ClimbFact, ClimbFlags, ClimbPhase, Place};
use crate::engine::dialogue::{Luck, Turn};
use crate::engine::dice::SeededDice;
use crate::engine::event::Event;
use crate::engine::records::Records;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::History;

/// Several times a whole run's. A longer route is forgotten.
pub(super) const MOST_STEPS: usize = 2000;

/// A step is a place in the route.
pub enum Episode {
    /// Outside a fight: the run as it stood, and the place in its menu of what was chosen.
    Choice {
        step: usize,
        before: Box<Climb>,
        chosen: usize,
    },
    Fight(Box<PastFight>),
}

pub struct PastFight {
    pub place: Place,
    pub history: History,
    /// Each answer's step, with the turns that had been played before it.
    pub steps: Vec<(usize, u32)>,
}

impl PastFight {
    /// The step at which a turn, from 1, was first asked about.
    pub fn step_of(&self, turn: u32) -> Option<usize> {
        self.steps.iter().find(|(_, played)| played + 1 >= turn).map(|(step, _)| *step)
    }
}

/// A run that is played again from the foot of its mountain, and goes on no record.
#[derive(Clone)]
pub(super) struct Walk {
    pub climb: Climb,
    luck: Luck,
}

impl Walk {
    pub fn new(flags: ClimbFlags, rules: &RanchRules) -> Self {
        let (mut luck, mut records) = (Luck::new(0), Records::default());
        let turn = &mut Turn::new(rules, &mut luck, &mut records);
        Self {
            climb: Climb { is_practice: true, ..Climb::new(flags, SeededDice::new(0), turn) },
            luck,
        }
    }

    pub fn obey(&mut self, command: ClimbCommand, rules: &RanchRules) -> Vec<Event<ClimbFact>> {
        let mut records = Records::default();
        let mut turn = Turn::new(rules, &mut self.luck, &mut records);
        self.climb.costly_fights.clear();
        self.climb.take_step(command, &mut turn);
        turn.events
    }
}

impl Climb {
    pub(super) fn note_step(&mut self, chosen: usize) {
        self.route.take_if(|route| route.len() >= MOST_STEPS);
        self.route.iter_mut().for_each(|route| route.push(chosen));
    }

    /// Plays some answers from the foot of this mountain, and shows `visit` the run before each.
    /// There is nothing if one of them was not on offer.
    pub(super) fn retrace(
        &self,
        route: &[usize],
        rules: &RanchRules,
        visit: &mut dyn FnMut(&Self),
    ) -> Option<Self> {
        let flags = ClimbFlags {
            tier: Some(self.tier as u32),
            day: self.day,
            mountain: Some(self.mountain),
            bloodline: Some(self.bloodline.clone()),
        };
        let mut walk = Walk::new(flags, rules);
        for &chosen in route {
            let mut menu = walk.climb.bare_menu(rules);
            let choice = menu.prompt.choices().get(chosen)?;
            (choice.is_available() && walk.climb.is_under_way()).then_some(())?;
            visit(&walk.climb);
            walk.obey(menu.commands.swap_remove(chosen), rules);
        }
        Some(walk.climb)
    }

    /// All that has happened, unless the run was begun under other rules.
    pub(crate) fn episodes(&self, rules: &RanchRules) -> Option<Vec<Episode>> {
        let (route, mut episodes) = (self.route.as_ref()?, Vec::new());
        let (mut step, mut steps) = (0, Vec::new());
        let mut visit = |climb: &Self| {
            episodes.extend(climb.costly_fights.last().map(|fight| {
                let (place, history) = (fight.place, fight.history.clone());
                Episode::Fight(
                    PastFight { place, history, steps: std::mem::take(&mut steps) }.into(),
                )
            }));
            match (&climb.battle, route.get(step)) {
                (Some(battle), _) => steps.push((step, battle.turns)),
                (None, Some(&chosen)) => {
                    episodes.push(Episode::Choice { step, before: climb.clone().into(), chosen });
                }
                (None, None) => {}
            }
            step += 1;
        };
        let last = self.retrace(route, rules, &mut visit)?;
        visit(&last);
        (last.herd == self.herd && last.phase == self.phase).then_some(episodes)
    }

    /// Only a run that is over goes back, since a second way up would scout the mountain.
    pub(super) fn go_back(&mut self, step: usize, rules: &RanchRules) -> Option<()> {
        let route = self.route.as_ref()?.get(..step)?;
        matches!(self.phase, ClimbPhase::End { .. }).then_some(())?;
        let earlier = self.retrace(route, rules, &mut |_| {}).filter(Self::is_under_way)?;
        *self = Self { route: Some(route.to_vec()), ..earlier };
        Some(())
    }
}
