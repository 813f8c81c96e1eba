//! A hunt's exact odds at the front door: in all, and against each boss.

use indexmap::IndexMap;
use serde::Serialize;

use super::batches::{Plan, Progress};
use super::bot::Bot;
use super::coach::menu_odds;
use super::haunt_bot::Hunter;
use super::odds::Odds;
use super::simulation::{Tally, simulate_with};
use super::solved_houses::SolvedHouses;
use super::solver::POSITION_LIMIT;
use super::subject::NamedOdds;
use super::{LabError, Policy};
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::game::Game;
use crate::engine::records::Records;
use crate::engine::section::{Id, id_at};
use crate::engine::text::{excerpt, fold, list};
use crate::games::haunt::{Difficulty, Haunt, HauntFlags, HauntRules, Move, Story};

/// The odds in a house with one boss.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HouseOdds {
    pub win: f64,
    /// By the clue on the first door.
    pub clues: IndexMap<Id, f64>,
}

/// A hunt that the lab is asked about.
pub struct Hunt<'a> {
    rules: &'a HauntRules,
    difficulty: Difficulty,
    pub hunter: Hunter,
    policy: Policy<Move>,
}

impl<'a> Hunt<'a> {
    /// `boss` is a boss's id, or the start of only one. Without it, each is as likely.
    pub fn new(
        rules: &'a HauntRules,
        difficulty: Difficulty,
        boss: Option<&str>,
        bot: Bot,
    ) -> Result<Self, LabError> {
        let haunt = Haunt::new(rules, difficulty);
        let haunt = match boss {
            Some(typed) => haunt.against(find_boss(rules, typed)?),
            None => haunt,
        };
        let hunter = Hunter { haunt, is_greedy: bot == Bot::Greedy };
        let policy = if bot == Bot::Random { Policy::Random } else { Policy::Best };
        Ok(Self { rules, difficulty, hunter, policy })
    }

    /// Refuses at once a hunt on which the solver would give up only after some seconds.
    pub fn solved(&self) -> Result<SolvedHouses, LabError> {
        match self.hunter.haunt.boss_positions() {
            positions if positions > POSITION_LIMIT as u64 => Err(LabError::TooLarge {
                size: format!("about {positions} positions against the boss alone"),
            }),
            _ => SolvedHouses::new(self.hunter.clone(), self.policy).extended(self.hunter.start()),
        }
    }

    pub fn odds(&self, seed: u64) -> Result<NamedOdds, LabError> {
        self.named(&self.solved()?, seed)
    }

    pub fn named(&self, solved: &SolvedHouses, seed: u64) -> Result<NamedOdds, LabError> {
        let (rules, halls, mut solved) =
            (self.rules, self.hunter.haunt.halls(), solved.certainty());
        let houses = halls.iter().map(|hall| Ok((hall.boss, solved.odds(hall)?)));
        let houses: Vec<(Option<u8>, Odds<Move>)> = houses.collect::<Result<_, LabError>>()?;
        let story = front_door(rules, self.difficulty, seed);
        let drawn = story.house.as_ref().and_then(|house| house.known_boss(rules));
        let (boss, shown) = houses.iter().find(|(boss, _)| *boss == drawn).unwrap_or(&houses[0]);
        let doors = menu_odds(&story, shown, rules).into_iter();
        let id = |boss: u8| id_at(&rules.bosses, boss.into()).clone();
        let bosses = houses.iter().filter_map(|(boss, odds)| {
            let clues = by_clue(rules, |open| odds.of(open));
            Some((id((*boss)?), HouseOdds { win: odds.win, clues }))
        });
        let overall = |open: Move| {
            let chances: Option<Vec<f64>> = houses.iter().map(|(_, odds)| odds.of(open)).collect();
            chances.map(|chances| mean(&chances))
        };
        Ok(NamedOdds {
            win: mean(&Vec::from_iter(houses.iter().map(|(_, odds)| odds.win))),
            options: doors.map(|(room, chance)| (room.id.as_str().into(), chance)).collect(),
            clues: by_clue(rules, overall),
            bosses: bosses.collect(),
            options_boss: boss.map(id),
            positions: shown.positions,
        })
    }

    pub fn simulate(&self, plan: Plan, progress: Progress<'_>) -> Result<Tally, LabError> {
        // The greedy bot has one action everywhere, so a random one is its own.
        let policy = if self.hunter.is_greedy { Policy::Random } else { self.policy };
        simulate_with(&self.hunter, policy, || self.solved(), plan, progress)
    }
}

/// Rounding never makes a certainty of what is not one.
fn mean(chances: &[f64]) -> f64 {
    if chances.iter().all(|chance| *chance == chances[0]) {
        return chances[0];
    }
    let mean = chances.iter().sum::<f64>() / chances.len() as f64;
    mean.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
}

fn by_clue(rules: &HauntRules, chance: impl Fn(Move) -> Option<f64>) -> IndexMap<Id, f64> {
    let clues = (0..).zip(rules.clues.keys());
    clues.filter_map(|(clue, id)| Some((id.clone(), chance(Move::Open { clue })?))).collect()
}

fn find_boss(rules: &HauntRules, typed: &str) -> Result<u8, LabError> {
    let wanted = fold(typed.trim());
    let fitting = |fits: &dyn Fn(&str) -> bool| {
        let mut found = (0..).zip(rules.bosses.keys()).filter(|(_, id)| fits(&fold(id)));
        found.next().filter(|_| found.next().is_none()).map(|(boss, _)| boss)
    };
    let found = fitting(&|id| id == wanted).or_else(|| fitting(&|id| id.starts_with(&wanted)));
    found.ok_or_else(|| LabError::Unfit {
        cause: format!(
            "\"{}\" does not name one boss; choose {}",
            excerpt(typed),
            list(rules.bosses.keys(), "or")
        ),
    })
}

/// The story of a seed, at its first choice of room.
fn front_door(rules: &HauntRules, difficulty: Difficulty, seed: u64) -> Story {
    let flags = HauntFlags { difficulty: Some(difficulty), name: Some(String::new()) };
    Story::start(&flags, &mut Turn::new(rules, &mut Luck::new(seed), &mut Records::default()))
}
