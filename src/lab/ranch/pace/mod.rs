//! Plays whole campaigns with a bot, and measures their pace from the events that a player sees.

mod playthrough;
mod spread;
mod table;
mod watch;

use std::collections::BTreeMap;

use serde::Serialize;

pub use self::playthrough::Playthrough;
pub use self::spread::{Score, Share, Spread};
use super::ambition::{Ambition, Line};
use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::lab::batches::{Plan, Progress};
use crate::lab::bot::Bot;
use crate::lab::estimate::Sample;
use crate::lab::evidence::Wins;

/// A campaign that is unfinished after so many fights is given up.
pub const FIGHT_LIMIT: u32 = 300;
/// The same for one that goes on to the rematches, counted from its start.
pub const REMATCH_FIGHT_LIMIT: u32 = 2000;

/// The figures that can be given with an interval.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Samples {
    pub finished: Wins,
    pub fights_to_finish: Sample,
    pub ordinary_fight_turns: Sample,
    pub warden_fight_turns: Sample,
    pub ordinary_fights_won: Sample,
    pub warden_fights_won: Sample,
    /// By region.
    pub lost_to_wardens: Vec<Sample>,
}

/// Sums over the campaigns that came as far as one fight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub games: u64,
    pub keeper: u64,
    /// Of the team's strongest monster.
    pub monster: u64,
}

/// One of the fights that follow the credits.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Rematch {
    pub region: String,
    pub warden: String,
    pub level: u32,
    pub fights: Score,
    pub won_at_fight: Spread,
}

/// All but the rematches is measured up to the credits.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pace {
    pub games: u64,
    /// The turns of all fights together.
    pub turns: u64,
    pub answers_to_first_fight: Spread,
    /// Of fights with wild monsters other than the rare ones.
    pub ordinary_fight_turns: Spread,
    pub warden_fight_turns: Spread,
    /// By the number of the fight.
    pub first_evolution: Spread,
    pub first_egg: Spread,
    pub fights_to_finish: Spread,
    pub answers_to_finish: Spread,
    pub ordinary_fights: Score,
    pub ordinary_fights_run_from: Share,
    /// By region.
    pub wardens: Vec<Score>,
    /// In the same order, each region's id and its warden's name.
    pub regions: Vec<Id>,
    pub warden_names: Vec<String>,
    /// Prompts that allowed no answer.
    pub dead_ends: u64,
    /// The third warden and those after.
    pub late_wardens: Score,
    /// By the ids of the region and of the line-up.
    pub lineups: BTreeMap<Id, BTreeMap<String, Score>>,
    /// Of the warden fights won, those with a switch, a move that deals no damage, and either.
    pub won_with_switch: Share,
    pub won_with_trick: Share,
    pub won_with_either: Share,
    /// Of the prompts that offer an attack, those answered with the one that shows most damage.
    pub biggest_number: Share,
    pub biggest_number_at_wardens: Share,
    /// Those at which the attacks really made outnumber the lesson's; and of hatchlings' first.
    pub evolutions_played: Share,
    pub hatchling_evolutions_played: Share,
    /// In one campaign.
    pub rares_met: Spread,
    pub rares_caught: Spread,
    /// The lines that were asked for, and the campaigns whose last warden just those beat.
    pub team: Vec<Line>,
    pub finished_with_team: u64,
    pub plays_rematches: bool,
    pub rematches: Vec<Rematch>,
    /// The campaigns in which every rematch was won.
    pub rematches_finished: u64,
    #[serde(skip)]
    pub samples: Samples,
    /// By the number of the fight.
    #[serde(skip)]
    pub levels: Vec<Levels>,
}

impl Pace {
    pub fn measure(rules: &RanchRules, bot: Bot, plan: Plan, progress: Progress<'_>) -> Self {
        Self::towards(Ambition::NONE, rules, bot, plan, progress)
    }

    pub fn towards(
        ambition: &Ambition,
        rules: &RanchRules,
        bot: Bot,
        plan: Plan,
        progress: Progress<'_>,
    ) -> Self {
        let wardens = rules.regions.iter().map(|(id, it)| (id.clone(), it.warden.name.clone()));
        let (regions, warden_names) = wardens.unzip();
        let (team, plays_rematches) = (ambition.team.clone(), ambition.rematches);
        let pace = Self { regions, warden_names, team, plays_rematches, ..Self::default() };
        let play = |number: u64| {
            let mut playthrough = Playthrough::new(rules, bot, plan.seed_of(number));
            playthrough.ambition = ambition;
            let mut pace = watch::campaign(playthrough);
            pace.samples.finished = Wins([(number, pace.wins() > 0)].into());
            pace
        };
        plan.sum(pace, progress, play, Self::merge)
    }

    fn merge(&mut self, other: Self) {
        macro_rules! add {
            ($($field:ident),*) => { $(self.$field += other.$field;)* };
        }
        add!(games, turns, dead_ends, finished_with_team, rematches_finished);
        add!(answers_to_first_fight, ordinary_fight_turns, warden_fight_turns, first_evolution);
        add!(first_egg, fights_to_finish, answers_to_finish, rares_met, rares_caught);
        add!(ordinary_fights, late_wardens, won_with_switch, won_with_trick, won_with_either);
        add!(ordinary_fights_run_from, biggest_number, biggest_number_at_wardens);
        add!(evolutions_played, hatchling_evolutions_played);
        self.samples.merge(other.samples);
        for (sum, part) in aligned(&mut self.levels, other.levels) {
            sum.games += part.games;
            sum.keeper += part.keeper;
            sum.monster += part.monster;
        }
        aligned(&mut self.wardens, other.wardens).for_each(|(sum, part)| *sum += part);
        for (region, lineups) in other.lineups {
            let sums = self.lineups.entry(region).or_default();
            lineups.into_iter().for_each(|(id, part)| *sums.entry(id).or_default() += part);
        }
        for (sum, mut part) in aligned(&mut self.rematches, other.rematches) {
            part.fights += sum.fights;
            part.won_at_fight += std::mem::take(&mut sum.won_at_fight);
            *sum = part;
        }
    }

    /// The campaigns that were finished.
    pub fn wins(&self) -> u64 {
        self.fights_to_finish.count()
    }

    /// All the wardens together.
    pub fn warden_fights(&self) -> Score {
        self.wardens.iter().copied().sum()
    }
}

impl Samples {
    fn merge(&mut self, other: Self) {
        self.finished.0.extend(other.finished.0);
        self.fights_to_finish += other.fights_to_finish;
        self.ordinary_fight_turns += other.ordinary_fight_turns;
        self.warden_fight_turns += other.warden_fight_turns;
        self.ordinary_fights_won += other.ordinary_fights_won;
        self.warden_fights_won += other.warden_fights_won;
        aligned(&mut self.lost_to_wardens, other.lost_to_wardens)
            .for_each(|(sum, part)| *sum += part);
    }
}

/// Each part beside the sum at its place, which is made if there is none.
fn aligned<T: Default>(sums: &mut Vec<T>, parts: Vec<T>) -> impl Iterator<Item = (&mut T, T)> {
    sums.resize_with(sums.len().max(parts.len()), T::default);
    sums.iter_mut().zip(parts)
}
