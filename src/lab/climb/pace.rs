//! Plays whole runs with a bot, and measures them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::chance::Calibration;
use super::{Expedition, Run};
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::games::ranch::RanchRules;
use crate::games::ranch::climb::Stop;
use crate::games::ranch::rules::Bout;
use crate::lab::batches::{Plan, Progress};
use crate::lab::estimate::Sample;
use crate::lab::evidence::Wins;
use crate::lab::ranch::pace::{Share, Spread};

/// A winner's build is the family that it holds most relics of, if it holds so many.
const FAMILY: usize = 3;
const NO_BUILD: &str = "mixed";

/// The figures that can be given with an interval.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Samples {
    pub won: Wins,
    pub answers_to_finish: Sample,
    /// By [`Bout`].
    pub turns: [Sample; 3],
    pub warden_fights_won: Sample,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pace {
    pub games: u64,
    pub wins: u64,
    /// The turns of all fights together.
    pub turns: u64,
    /// By stretch: all who fell there, and those who fell to its warden.
    pub deaths: Vec<u64>,
    pub deaths_to_wardens: Vec<u64>,
    /// Of the runs that were won.
    pub fights_to_finish: Spread,
    pub answers_to_finish: Spread,
    pub relics_at_finish: Spread,
    pub ordinary_fight_turns: Spread,
    /// Hard fights too.
    pub warden_fight_turns: Spread,
    pub turns_at_wardens: Spread,
    /// Of the runs that were won: the percentage of the last stretch's turns that went on one move.
    pub most_used_move: Spread,
    /// After the first stretch.
    pub rewards_passed: Share,
    /// Of all runs, and of those that were won.
    pub met_a_plan_twice: Share,
    pub won_meeting_a_plan_twice: Share,
    /// Of the forks met, which have two ways or more.
    pub forks_of_one_kind: Share,
    pub forks_with_a_kind_twice: Share,
    /// Of the solver's wild turns with a choice, those on which it keeps clearly less than the hint.
    pub biggest_number_outdone: Share,
    /// The wins, by build.
    pub builds: BTreeMap<String, u64>,
    /// For each relic, how many won of the runs that ended with it.
    pub relics: BTreeMap<Id, Share>,
    /// Runs that were given up, or met a prompt that allowed no answer.
    pub dead_ends: u64,
    #[serde(skip_serializing_if = "Calibration::is_empty")]
    pub foretold: Calibration,
    #[serde(skip)]
    pub samples: Samples,
}

impl Expedition {
    /// The same plan gives the same mountains, whoever climbs them.
    pub fn measure(&self, rules: &RanchRules, plan: Plan, progress: Progress<'_>) -> Pace {
        let none = vec![0; self.set_out(0, rules).climb.stretches(rules).len()];
        let pace = Pace { deaths: none.clone(), deaths_to_wardens: none, ..Pace::default() };
        let climb = |number: u64| (number, self.climb(plan.seed_of(number), rules));
        plan.sum(pace, progress, climb, |pace, (number, run)| pace.add(number, run, rules))
    }
}

/// Of two families with as many relics, the one that was begun first.
pub(super) fn build<'r>(relics: &[Id], rules: &'r RanchRules) -> &'r str {
    let families = || relics.iter().filter_map(|id| rules.relics[id].family.as_ref());
    let size = |family: &&Id| families().filter(|other| other == family).count();
    families().rev().max_by_key(size).filter(|it| size(it) >= FAMILY).map_or(NO_BUILD, Id::as_str)
}

impl Pace {
    fn add(&mut self, number: u64, run: Run, rules: &RanchRules) {
        let (is_won, Run { climb, answers, forecasts, notes, .. }) = (run.is_won(), run);
        self.foretold.add(&forecasts, is_won);
        self.games += 1;
        let (mut turns_by_bout, mut wardens): ([Spread; 3], Share) = Default::default();
        for &(bout, ending, turns) in &notes.fights {
            self.turns += u64::from(turns);
            turns_by_bout[bout as usize].add(turns);
            if bout == Bout::Warden {
                wardens.note(ending.is_won());
            }
        }
        self.samples.won.0.insert(number, is_won);
        self.samples.warden_fights_won += Sample::of_game(wardens.count, wardens.of);
        for (sample, turns) in self.samples.turns.iter_mut().zip(&turns_by_bout) {
            *sample += turns.sample();
        }
        let [wild, hard, warden] = turns_by_bout;
        self.ordinary_fight_turns += wild;
        self.warden_fight_turns += hard;
        self.warden_fight_turns += warden.clone();
        self.turns_at_wardens += warden;
        self.rewards_passed += notes.rewards_passed;
        self.met_a_plan_twice.note(notes.met_a_plan_twice());
        self.forks_of_one_kind += notes.forks_of_one_kind;
        self.forks_with_a_kind_twice += notes.forks_with_a_kind_twice;
        self.biggest_number_outdone += notes.biggest_number_outdone;
        match climb.outcome() {
            None => self.dead_ends += 1,
            Some(false) => {
                let last = climb.legs.last().and_then(|leg| leg.steps.last());
                let is_at_warden = last.is_some_and(|step| step.stop == Stop::Warden);
                self.deaths[climb.place().stretch] += 1;
                self.deaths_to_wardens[climb.place().stretch] += u64::from(is_at_warden);
            }
            Some(true) => {
                self.wins += 1;
                self.fights_to_finish.add(notes.fights.len() as u64);
                self.answers_to_finish.add(answers);
                self.samples.answers_to_finish += Sample::of_game(answers.into(), 1);
                notes.most_used_move().into_iter().for_each(|it| self.most_used_move.add(it));
                self.won_meeting_a_plan_twice.note(notes.met_a_plan_twice());
                self.relics_at_finish.add(climb.relics.len() as u64);
                *self.builds.entry(build(&climb.relics, rules).into()).or_default() += 1;
            }
        }
        for id in &climb.relics {
            self.relics.entry(id.clone()).or_default().note(is_won);
        }
    }

    /// The builds that have won, the commonest first, without the wins that had none.
    pub fn winning_builds(&self) -> Vec<(&str, u64)> {
        let builds = self.builds.iter().map(|(family, &wins)| (family.as_str(), wins));
        let mut builds = Vec::from_iter(builds.filter(|(family, _)| *family != NO_BUILD));
        builds.order_by(|&(_, wins)| std::cmp::Reverse(wins));
        builds
    }

    /// Each measure and its figure, in words.
    pub fn table(&self) -> Vec<(String, String)> {
        let of = self.deaths.iter().sum();
        let deaths = (1..).zip(self.deaths.iter().zip(&self.deaths_to_wardens));
        let deaths = deaths.map(|(stretch, (&count, wardens)): (usize, _)| {
            let figure = format!("{}, {wardens} to the warden", Share { count, of }.describe());
            (format!("deaths in stretch {stretch}"), figure)
        });
        let spreads = [
            ("fights to finish", &self.fights_to_finish),
            ("answers to finish", &self.answers_to_finish),
            ("relics at the finish", &self.relics_at_finish),
            ("turns of an ordinary fight", &self.ordinary_fight_turns),
            ("turns against a keeper", &self.warden_fight_turns),
            ("turns of a warden fight", &self.turns_at_wardens),
        ];
        let spreads = spreads.map(|(measure, spread)| (measure.to_owned(), spread.describe()));
        let most_used =
            ("last stretch on one move".to_owned(), self.most_used_move.describe_in("%"));
        let shares = [
            ("later rewards passed", self.rewards_passed),
            ("met a plan twice", self.met_a_plan_twice),
            ("  of the runs won", self.won_meeting_a_plan_twice),
            ("forks of one kind", self.forks_of_one_kind),
            ("forks with a kind twice", self.forks_with_a_kind_twice),
            ("biggest number outdone", self.biggest_number_outdone),
        ];
        let shares = shares.into_iter().filter(|(_, share)| share.of > 0);
        let shares = shares.map(|(measure, share)| (measure.to_owned(), share.describe()));
        let mixed = self.builds.get(NO_BUILD).map(|&wins| (NO_BUILD, wins));
        let builds = self.winning_builds().into_iter().chain(mixed).map(|(family, count)| {
            (format!("wins with a {family} build"), Share { count, of: self.wins }.describe())
        });
        let dead_ends = ("runs with no end".to_owned(), self.dead_ends.to_string());
        deaths
            .chain(spreads)
            .chain([most_used])
            .chain(shares)
            .chain(builds)
            .chain([dead_ends])
            .chain(self.foretold.table())
            .collect()
    }
}
