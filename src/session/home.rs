//! What a home screen leads with: today's games, and all that can be continued.

use serde::Serialize;

use super::{Launch, Profile};
use crate::engine::day::Day;
use crate::engine::ledger::puzzles::{Mark, PuzzleTries};
use crate::engine::ledger::runs::{RunTries, Venue};
use crate::engine::text::count;
use crate::games::ranch::climb::ClimbFlags;
use crate::games::ranch::puzzle::PuzzleFlags;

const PUZZLE: &str = "puzzle";
const CLIMB: &str = "climb";

#[derive(Debug)]
pub struct Home {
    /// The puzzle and the climb, or none without a date.
    pub dailies: Vec<Daily>,
    pub continuable: Vec<Continuable>,
}

/// How the first try at a day's game stands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Daily {
    pub game: &'static str,
    pub day: Day,
    pub state: DailyState,
    /// Days in a row. It stands until a whole day has been missed.
    pub streak: u32,
    /// The result's lines to paste.
    pub share: Option<String>,
    pub share_in_emoji: Option<String>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum DailyState {
    NotBegun,
    UnderWay { phrase: String },
    Ended { phrase: String, won: bool },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Continuable {
    /// For [`super::Session::pick_up`].
    pub slot: &'static str,
    pub game: &'static str,
    pub title: &'static str,
    /// Where it was left.
    pub phrase: String,
    /// That of a daily climb.
    pub day: Option<Day>,
}

impl Home {
    pub fn new(profile: &Profile, today: Option<Day>) -> Self {
        let ledger = &profile.ledger;
        let dailies =
            |day| [Daily::puzzle(&ledger.puzzles, day), Daily::climb(&ledger.climbs, day)];
        let unfinished = profile.saves().filter(|(_, saved)| !saved.is_over());
        let continuable = unfinished.map(|(game, saved)| Continuable {
            slot: game.slot(saved.label.as_ref()),
            game: game.id(),
            title: game.title(),
            phrase: saved.summary.clone(),
            day: saved.label.as_ref().and_then(|label| label.day),
        });
        Self {
            dailies: today.into_iter().flat_map(dailies).collect(),
            continuable: continuable.collect(),
        }
    }
}

impl Daily {
    /// Opens it or continues it, with no question asked.
    pub fn launch(&self) -> Launch {
        let day = Some(self.day);
        let launch = match self.game {
            PUZZLE => Launch::puzzle(PuzzleFlags { day, ..PuzzleFlags::default() }),
            _ => Launch::climb(ClimbFlags { day, ..ClimbFlags::default() }),
        };
        Launch { is_unasked: true, ..launch }
    }

    fn puzzle(tries: &PuzzleTries, day: Day) -> Self {
        let (first, days) = (tries.daily(day), tries.progress().days);
        let state = match first.map(|it| (it.effort, it.solve.is_some())) {
            Some((effort, true)) => {
                DailyState::Ended { phrase: effort.words(), won: effort.mark() != Mark::Seen }
            }
            // Release 2 kept only the streak.
            _ if days.up_to(day).is_some() => {
                DailyState::Ended { phrase: "solved".into(), won: true }
            }
            Some((effort, false)) => DailyState::UnderWay { phrase: effort.words_so_far() },
            None => DailyState::NotBegun,
        };
        let share = first.and_then(|it| it.solve.as_ref()?.lines_to_share());
        let share_in_emoji =
            first.zip(share.as_ref()).map(|(it, lines)| it.effort.with_emoji(lines));
        Self { game: PUZZLE, day, state, streak: days.standing_on(day), share, share_in_emoji }
    }

    fn climb(tries: &RunTries, day: Day) -> Self {
        let first = tries.first_try_at(Venue::Daily(day));
        let state = match first.map(|run| (count(run.reached, "floor"), &run.end)) {
            Some((floors, Some(end))) => {
                let fate =
                    if end.won { "reached the top".into() } else { format!("fell after {floors}") };
                let phrase = format!("{fate}, {}", count(end.score, "point"));
                DailyState::Ended { phrase, won: end.won }
            }
            Some((floors, None)) => DailyState::UnderWay { phrase: format!("{floors} so far") },
            None if tries.has_tried(Venue::Daily(day)) => {
                DailyState::Ended { phrase: "tried".into(), won: false }
            }
            None => DailyState::NotBegun,
        };
        let share = first.and_then(|run| run.end.as_ref()?.lines_to_share());
        let share_in_emoji = first.and_then(|run| run.end.as_ref()?.lines_in_emoji());
        let streak = tries.totals().days.standing_on(day);
        Self { game: CLIMB, day, state, streak, share, share_in_emoji }
    }
}
