//! Whole climbs by the planning bot, each beside the same mountain without the thing that is tried.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use serde::Serialize;

use super::Thing;
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::section::{Id, id_at};
use crate::games::ranch::RanchRules;
use crate::games::ranch::climb::{Climb, ClimbCommand, ClimbPhase, Stop};
use crate::lab::batches::{Plan, Progress, locked};
use crate::lab::bot::Bot;
use crate::lab::climb::{Expedition, Run, Steward};
use crate::lab::evidence::{self, Change, Gain, Pairs};

/// Things are tried at a tier where the bot wins so many of so many runs, so that they have room to
/// help and to harm. No plan of a usual seed has those mountains.
const PROBE_WINS: [u64; 2] = [3, 16];
const PROBES: Plan = Plan { games: 32, seed: u64::MAX, threads: 0 };

/// What came of one mountain.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    with: bool,
    without: bool,
    /// For an event's choice, whether the bot would have made it unbidden.
    is_chosen: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Climbed {
    pub tier: u32,
    /// For an event's choice, only those that came to it with the choice open.
    pub runs: u64,
    #[serde(flatten)]
    pub wins: Gain,
    /// It allows for all the things that were measured together.
    pub verdict: Change,
    /// For an event's choice, the share of the runs in which the bot would make it.
    pub chosen: Option<f64>,
}

/// A run with nothing unusual.
struct Plain {
    is_won: bool,
    relics: Vec<Id>,
}

/// A run that stands at an event, and whether it is won by walking on.
struct Fork {
    run: Run,
    is_won: bool,
}

/// Each is worked out once, by whichever thread first wants it.
struct Shared<Key, T>(Mutex<BTreeMap<Key, Arc<OnceLock<Arc<T>>>>>);

impl<Key: Ord, T> Shared<Key, T> {
    fn get(&self, key: Key, work_out: impl FnOnce() -> T) -> Arc<T> {
        let cell = Arc::clone(locked(&self.0).entry(key).or_default());
        Arc::clone(cell.get_or_init(|| work_out().into()))
    }
}

pub struct Mountains<'r> {
    pub(super) rules: &'r RanchRules,
    /// For relics and events.
    pub tier: u32,
    seeds: Plan,
    /// By tier and number.
    plain: Shared<(u32, u64), Plain>,
    forks: Shared<u64, Option<Fork>>,
}

/// Seven tenths of the way up, or the nearest tier to that which is neither hopeless nor easy.
fn telling_tier(rules: &RanchRules) -> u32 {
    let (top, [fewest, most]) = (rules.climb().tiers.len() as u32, PROBE_WINS);
    let wins = |tier: u32| Expedition::plain(tier).measure(rules, PROBES, &|_| {}).wins;
    let usual = top * 7 / 10;
    match wins(usual) {
        found if found < fewest => (1..usual).rev().find(|&it| wins(it) >= fewest).unwrap_or(0),
        found if found > most => (usual + 1..top).find(|&it| wins(it) <= most).unwrap_or(top),
        _ => usual,
    }
}

pub(super) fn pairs(found: &[Outcome]) -> Pairs {
    Pairs(found.iter().map(|one| [one.with, one.without].map(f64::from)).collect())
}

impl<'r> Mountains<'r> {
    /// Those of `lab sim climb` with this seed. It refuses rules that lack the climb or the tier.
    pub fn new(rules: &'r RanchRules, tier: Option<u32>, seed: u64) -> Result<Self, String> {
        Expedition::new(Bot::Best, tier.unwrap_or(0), false, &[], rules)?;
        let (tier, seeds) = (tier.unwrap_or_else(|| telling_tier(rules)), Plan::new(0).seed(seed));
        Ok(Self {
            rules,
            tier,
            seeds,
            plain: Shared(Mutex::default()),
            forks: Shared(Mutex::default()),
        })
    }

    /// Tries each of the climb's things on so many mountains. The progress is in those.
    pub fn measure(
        &self,
        things: &[Thing],
        runs: u64,
        threads: usize,
        progress: Progress<'_>,
    ) -> Vec<Climbed> {
        let trial = |place: usize, nth| self.try_out(things[place], nth);
        let found = evidence::trials(things.len(), 0..runs, threads, progress, trial);
        let each = things.iter().zip(found).map(|(&thing, found)| {
            let (pairs, runs) = (pairs(&found), found.len() as u64);
            let chosen = found.iter().filter(|one| one.is_chosen).count() as f64;
            let is_offered = matches!(thing, Thing::Choice(..)) && runs > 0;
            Climbed {
                tier: self.tier_of(thing),
                runs,
                wins: pairs.gain(),
                verdict: pairs.change(things.len()),
                chosen: is_offered.then(|| chosen / runs as f64),
            }
        });
        each.collect()
    }

    pub(super) fn tier_of(&self, thing: Thing) -> u32 {
        if let Thing::Tier(below) = thing { below as u32 + 1 } else { self.tier }
    }

    pub(super) fn try_out(&self, thing: Thing, nth: u64) -> Option<Outcome> {
        let (with, without) = match thing {
            Thing::Relic(place) => self.carry(id_at(&self.rules.relics, place), nth),
            Thing::Tier(below) => {
                (self.plain(self.tier_of(thing), nth).is_won, self.plain(below as u32, nth).is_won)
            }
            Thing::Choice(event, place) => return self.choose(event, place, nth),
            _ => return None,
        };
        Some(Outcome { with, without, is_chosen: false })
    }

    fn plain(&self, tier: u32, nth: u64) -> Arc<Plain> {
        self.plain.get((tier, nth), || {
            let run = Expedition::plain(tier).climb(self.seeds.seed_of(nth), self.rules);
            Plain { is_won: run.is_won(), relics: run.notes.relics }
        })
    }

    /// Whether it wins when it sets out with a relic, and when it never has it.
    fn carry(&self, id: &Id, nth: u64) -> (bool, bool) {
        let (rules, seed, usual) =
            (self.rules, self.seeds.seed_of(nth), Expedition::plain(self.tier));
        let with =
            Expedition { relics: vec![id.clone()], ..usual.clone() }.climb(seed, rules).is_won();
        let plain = self.plain(self.tier, nth);
        if !plain.relics.contains(id) {
            return (with, plain.is_won);
        }
        let mut without = usual.set_out(seed, rules);
        without.shunned = Some(id.clone());
        (with, without.finish(rules).is_won())
    }

    /// At the first event that it can go to from some stretch on, though the bot would sooner fight.
    fn fork(&self, nth: u64) -> Option<Fork> {
        let (rules, seed) = (self.rules, self.seeds.seed_of(nth));
        let stretch =
            SeededDice::stream(seed, 2).below(rules.climb().stretches.len() as u32) as usize;
        let way_in = |it: &Climb| {
            (it.legs.len() > stretch && it.phase == ClimbPhase::Path).then_some(())?;
            let (map, floor) = (it.map(rules), it.ahead(0).floor);
            it.ways(&map).into_iter().find(|&lane| map[floor][lane].stop == Stop::Event)
        };
        let mut run = Expedition::plain(self.tier).set_out(seed, rules);
        run.play_until(&|it| it.aside.is_none() && way_in(it).is_some(), rules).then_some(())?;
        run.obey(ClimbCommand::Go(way_in(&run.climb)?), rules);
        run.climb.costly_fights.clear();
        let mut walking_on = run.clone();
        walking_on.obey(ClimbCommand::Pass, rules);
        Some(Fork { run, is_won: walking_on.finish(rules).is_won() })
    }

    /// Puts an event in the place of the fork's own, and makes one of its choices if that is open.
    fn choose(&self, event: usize, place: usize, nth: u64) -> Option<Outcome> {
        let (rules, fork) = (self.rules, self.forks.get(nth, || self.fork(nth)));
        let Fork { run, is_won: without } = Option::as_ref(&fork)?;
        let (mut run, command) = (run.clone(), ClimbCommand::Try(place));
        run.climb.phase = ClimbPhase::Event(id_at(&rules.climb().events, event).clone());
        let menu = run.climb.bare_menu(rules);
        menu.options().find(|(_, open)| **open == command)?;
        let own = Steward { climb: &run.climb, rules }.choose(Bot::Best, &menu);
        let is_chosen = own.is_some_and(|(_, own)| *own == command);
        run.obey(command, rules);
        Some(Outcome { with: run.finish(rules).is_won(), without: *without, is_chosen })
    }
}
