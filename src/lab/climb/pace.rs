//! Plays whole runs with a bot, and measures them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::chance::{Calibration, Forecast, Seer};
use super::{Steward, best};
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::dice::SeededDice;
use crate::engine::records::Records;
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::engine::text::{excerpt, fold};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Encounter;
use crate::games::ranch::climb::{Climb, ClimbFact, ClimbFlags, Stop};
use crate::games::ranch::rules::MOST_RELICS;
use crate::lab::batches::{Plan, Progress};
use crate::lab::bot::Bot;
use crate::lab::ranch::pace::{Share, Spread};
use crate::lab::suggestion;

/// A run that is unfinished after so many answers is given up.
const ANSWER_LIMIT: u32 = 5000;
/// A winner's build is the family that it holds most relics of, if it holds so many.
const FAMILY: usize = 3;
const NO_BUILD: &str = "mixed";

/// Who climbs, and how.
#[derive(Clone, Debug)]
pub struct Expedition {
    pub policy: Bot,
    pub tier: u32,
    pub random_rewards: bool,
    /// Those that it sets out with.
    pub relics: Vec<Id>,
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
    /// The wins, by build.
    pub builds: BTreeMap<String, u64>,
    /// For each relic, how many won of the runs that ended with it.
    pub relics: BTreeMap<Id, Share>,
    /// Runs that were given up, or met a prompt that allowed no answer.
    pub dead_ends: u64,
    #[serde(skip_serializing_if = "Calibration::is_empty")]
    pub foretold: Calibration,
}

impl Expedition {
    /// Refuses a tier or a relic that the rules lack.
    pub fn new(
        policy: Bot,
        tier: u32,
        random_rewards: bool,
        relics: &[String],
        rules: &RanchRules,
    ) -> Result<Self, String> {
        let find = |written: &String| {
            let found = rules.relics.keys().find(|id| fold(id) == fold(written.trim()));
            found.cloned().ok_or_else(|| {
                let guess = suggestion(&fold(written), rules.relics.keys().map(Id::as_str));
                format!("--relics: there is no relic \"{}\"{guess}", excerpt(written))
            })
        };
        let relics: Vec<Id> = relics.iter().map(find).collect::<Result<_, _>>()?;
        if !rules.are_relics(&relics) {
            return Err(format!(
                "--relics: a keeper holds up to {MOST_RELICS}, and each only once"
            ));
        }
        let expedition = Self { policy, tier, random_rewards, relics };
        Climb::check_flags(&expedition.flags(), rules)?;
        Ok(expedition)
    }

    fn flags(&self) -> ClimbFlags {
        ClimbFlags { tier: Some(self.tier), ..ClimbFlags::default() }
    }

    /// The same plan gives the same mountains, whoever climbs them.
    pub fn measure(&self, rules: &RanchRules, plan: Plan, progress: Progress<'_>) -> Pace {
        let none = vec![0; rules.climb().stretches.len()];
        let pace = Pace { deaths: none.clone(), deaths_to_wardens: none, ..Pace::default() };
        let climb = |number: u64| self.climb(plan.seed_of(number), rules);
        plan.sum(pace, progress, climb, |pace, run| pace.add(run, rules))
    }

    /// The mountain is the one that `grimling climb --seed` starts.
    pub(super) fn climb(&self, seed: u64, rules: &RanchRules) -> Run {
        let (mut luck, mut records) = (Luck::new(seed), Records::default());
        let mut climb = Climb::start(&self.flags(), &mut Turn::new(rules, &mut luck, &mut records));
        climb.relics.clone_from(&self.relics);
        let (mut whims, mut answers, mut fights) = (SeededDice::stream(seed, 1), 0, Vec::new());
        let (mut seer, mut forecasts) = (Seer::new(rules), Vec::new());
        while climb.outcome().is_none() && answers < ANSWER_LIMIT {
            let (menu, steward) = (climb.menu(rules), Steward { climb: &climb, rules });
            let mut entry = steward.whim(self.policy, &menu, self.random_rewards, &mut whims);
            if entry.is_none() && self.policy == Bot::Advised && climb.battle.is_none() {
                let all = seer.forecasts(&climb, &menu).into_iter().zip(menu.options());
                let advice = best(all.map(|advice| (advice.0.chance, advice)));
                forecasts.extend(advice.map(|(_, (forecast, _))| forecast));
                entry = advice.map(|(_, (_, entry))| entry);
            }
            let Some((_, command)) = entry.or_else(|| steward.choose(self.policy, &menu)) else {
                break;
            };
            let mut turn = Turn::new(rules, &mut luck, &mut records);
            climb.obey(command.clone(), &mut turn);
            answers += 1;
            fights.extend(turn.events.iter().filter_map(|event| match event.fact {
                ClimbFact::Result { encounter, turns, .. } => Some((encounter, turns)),
                _ => None,
            }));
        }
        Run { climb, answers, fights, forecasts }
    }
}

/// One run, at its end.
pub(super) struct Run {
    pub climb: Climb,
    pub answers: u32,
    /// Each with its turns.
    fights: Vec<(Encounter, u32)>,
    /// For each choice that was made on the coach's advice.
    pub forecasts: Vec<Forecast>,
}

/// Of two families with as many relics, the one that was begun first.
pub(super) fn build<'r>(relics: &[Id], rules: &'r RanchRules) -> &'r str {
    let families = || relics.iter().filter_map(|id| rules.relics[id].family.as_ref());
    let size = |family: &&Id| families().filter(|other| other == family).count();
    families().rev().max_by_key(size).filter(|it| size(it) >= FAMILY).map_or(NO_BUILD, Id::as_str)
}

impl Pace {
    fn add(&mut self, Run { climb, answers, fights, forecasts }: Run, rules: &RanchRules) {
        self.foretold.add(&forecasts, climb.outcome() == Some(true));
        self.games += 1;
        for &(encounter, turns) in &fights {
            self.turns += u64::from(turns);
            match encounter {
                Encounter::Warden => self.warden_fight_turns.add(turns),
                Encounter::Wild | Encounter::Rare => self.ordinary_fight_turns.add(turns),
            }
        }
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
                self.fights_to_finish.add(fights.len() as u64);
                self.answers_to_finish.add(answers);
                self.relics_at_finish.add(climb.relics.len() as u64);
                *self.builds.entry(build(&climb.relics, rules).into()).or_default() += 1;
            }
        }
        for id in &climb.relics {
            self.relics.entry(id.clone()).or_default().note(climb.outcome() == Some(true));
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
        ];
        let spreads = spreads.map(|(measure, spread)| (measure.to_owned(), spread.describe()));
        let mixed = self.builds.get(NO_BUILD).map(|&wins| (NO_BUILD, wins));
        let builds = self.winning_builds().into_iter().chain(mixed).map(|(family, count)| {
            (format!("wins with a {family} build"), Share { count, of: self.wins }.describe())
        });
        let dead_ends = ("runs with no end".to_owned(), self.dead_ends.to_string());
        deaths
            .chain(spreads)
            .chain(builds)
            .chain([dead_ends])
            .chain(self.foretold.table())
            .collect()
    }
}
