//! Weighs each episode of a run, a few at a time, so that a screen can show how far it has got.

use super::{Regret, RunReview, Story};
use crate::engine::day::Day;
use crate::engine::decimal::Decimal;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{FightMark, Keeper};
use crate::games::ranch::climb::{Climb, Episode, PastFight};
use crate::lab::climb::chance::{run_chance, run_chances};
use crate::lab::coach::ranch::par::{Par, par};
use crate::lab::parallel::in_parallel;

const SLICE: usize = 8;

#[derive(Default)]
pub struct Study {
    /// The mountain, the day, the tier and the route of the run that it is of.
    run: (u32, Option<Day>, usize, Option<Vec<usize>>),
    episodes: Vec<Episode>,
    weighed: Vec<Weighed>,
}

#[derive(Default)]
pub(super) struct Weighed {
    /// Of a choice: the chance of the run after each option.
    pub chances: Vec<f64>,
    /// Of a fight, unless it is known to have been perfect.
    pub par: Option<Par>,
    /// What the run's chance would have gained, had the fight's costliest turn wasted nothing.
    pub waste: f64,
}

impl Study {
    /// Gives the share that is done, unless that was all.
    pub fn go_on(&mut self, climb: &Climb, rules: &RanchRules) -> Option<f64> {
        let run = (climb.mountain, climb.day, climb.tier, climb.route.clone());
        if self.run != run {
            let episodes = climb.episodes(rules).unwrap_or_default();
            *self = Self { run, episodes, weighed: Vec::new() };
        }
        let places = Vec::from_iter((self.weighed.len()..self.episodes.len()).take(SLICE));
        let weighed = in_parallel(&places, |&place| match &self.episodes[place] {
            Episode::Choice { before, .. } => Weighed {
                chances: run_chances(before, &before.menu(rules), rules),
                ..Weighed::default()
            },
            Episode::Fight(fight) => weigh_fight(climb, fight, self.episodes.get(place + 1), rules),
        });
        self.weighed.extend(weighed);
        let (done, all) = (self.weighed.len(), self.episodes.len());
        (done < all).then(|| done as f64 / all as f64)
    }

    /// Of a run that is over.
    pub fn review(&mut self, climb: &Climb, rules: &RanchRules) -> RunReview {
        while self.go_on(climb, rules).is_some() {}
        if self.episodes.is_empty() {
            return RunReview::of_costly_fights(climb, rules);
        }
        let all = Vec::from_iter(self.episodes.iter().zip(&self.weighed));
        let regrets = all.iter().filter_map(|(episode, weighed)| {
            let Episode::Fight(fight) = episode else { return None };
            Regret::of(climb, fight.place, weighed.par.as_ref()?)
        });
        let story = Story::of(climb, &all, rules);
        RunReview { moments: Regret::worst_of(regrets), remarks: story.remarks(), run: Some(story) }
    }
}

fn weigh_fight(
    climb: &Climb,
    fight: &PastFight,
    next: Option<&Episode>,
    rules: &RanchRules,
) -> Weighed {
    let is_perfect = climb.marking_at(fight.place).is_some_and(|it| it.mark == FightMark::Perfect);
    let par = if is_perfect { None } else { par(&fight.history, rules) };
    let waste = match (par.as_ref().and_then(|par| par.costliest.as_ref()), next) {
        (Some(slip), Some(Episode::Choice { before: after, .. })) => {
            run_chance(&refreshed(after, slip.cost), rules) - run_chance(after, rules)
        }
        _ => 0.0,
    };
    Weighed { chances: Vec::new(), par, waste: waste.max(0.0) }
}

/// With so much more of the team's worth, as health and MP.
fn refreshed(climb: &Climb, worth: f64) -> Climb {
    let (mut climb, share) = (climb.clone(), Decimal((worth * Decimal::SCALE as f64) as i32));
    for slot in 0..climb.team_size() {
        let member = climb.member_mut(slot);
        member.vitals.health.restore(share);
        member.mp.restore(share);
    }
    climb
}
