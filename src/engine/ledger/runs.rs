//! Tries at the games of one life: the climb and the gauntlet.

use serde::{Deserialize, Serialize};

use super::streaks::{Streak, Streaks, is_in_time};
use super::{Context, is_default, printable_lines};
use crate::engine::day::Day;
use crate::engine::records::Records;
use crate::engine::text::clip;

/// Older tries are summed up.
pub const MOST_TRIES: usize = 100;
/// Of the tries that are summed up, so many venues are remembered as tried.
pub const MOST_VENUES: usize = 1000;
const MOST_PAST_RUNS: usize = 20;

pub const BEST_SCORE: &str = "best_score";
pub const BEST_TIER: &str = "best_tier_won";

/// What a run is a try at. A mountain is the same one at every tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    Mountain(u32),
    Daily(Day),
    Card(u32),
}

/// What a run's result has to own up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Marks {
    pub coached: bool,
    /// The venue had been tried before.
    #[serde(skip_serializing_if = "is_default")]
    pub repeated: bool,
    /// Another try at the venue was played before this one ended.
    #[serde(skip_serializing_if = "is_default")]
    pub scouted: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub modded: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunTry {
    /// A saved run knows its try by this.
    pub number: u64,
    pub venue: Venue,
    pub begun: Option<Day>,
    pub marks: Marks,
    /// It has been played for the records, so anything but a win ends the streak.
    pub is_staked: bool,
    /// Floors reached, or foes beaten.
    pub reached: u32,
    pub end: Option<End>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct End {
    pub day: Option<Day>,
    pub won: bool,
    pub score: u32,
    /// This and the summary are a climb's.
    #[serde(skip_serializing_if = "is_default")]
    pub tier: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub summary: String,
    /// A daily's lines to paste.
    #[serde(skip_serializing_if = "is_default")]
    pub share: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub share_in_emoji: Option<String>,
    /// A daily's answers, even if they are too many for those lines.
    #[serde(skip_serializing_if = "is_default")]
    pub code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastRun {
    pub summary: String,
    pub score: u32,
    pub won: bool,
    pub coached: bool,
}

/// What some tries come to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    pub figures: Records,
    /// Oldest first.
    pub past_runs: Vec<PastRun>,
    /// The daily climbs that were begun on their day, and played to an end.
    pub days: Streaks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RunTries {
    /// Of the tries that are no longer listed.
    pub earlier: Totals,
    pub earlier_venues: Vec<Venue>,
    /// In the order in which they were begun.
    pub tries: Vec<RunTry>,
    /// The codes of the dailies that friends have sent, one for each day, with the latest last.
    #[serde(skip_serializing_if = "is_default")]
    pub friends: Vec<String>,
}

impl Venue {
    fn is_daily(self) -> bool {
        matches!(self, Self::Daily(_))
    }
}

impl Marks {
    pub fn is_scored(self) -> bool {
        !self.repeated && !self.modded
    }

    /// ", coached, not a first try".
    pub fn words(self) -> String {
        let all = [
            (self.coached, ", coached"),
            (self.repeated, ", not a first try"),
            (self.scouted && !self.repeated, ", scouted"),
            (self.modded, ", modded"),
        ];
        all.iter().filter(|(is_set, _)| *is_set).map(|(_, words)| *words).collect()
    }

    /// What a run is told as it begins, if it is out of the records.
    pub fn why_unscored(self) -> Option<&'static str> {
        let repeated =
            self.repeated.then_some("You have tried it before, so this try is not scored.");
        repeated.or(self.modded.then_some("A mod is in force, so this try is not scored."))
    }
}

impl End {
    pub fn lines_in_emoji(&self) -> Option<String> {
        self.share_in_emoji.as_ref().or(self.share.as_ref()).map(|lines| printable_lines(lines))
    }

    pub fn lines_to_share(&self) -> Option<String> {
        self.share.as_deref().map(printable_lines)
    }
}

impl Totals {
    /// For a try that is over, or has been abandoned.
    fn add(&mut self, run: &RunTry) {
        let end = run.end.as_ref().filter(|_| run.is_staked && run.marks.is_scored());
        if let Some(end) = end {
            self.add_result(run, end);
        }
        if run.is_staked && !matches!(run.venue, Venue::Card(_)) {
            let streak = self.figures.get("streak");
            if end.is_some_and(|end| end.won) {
                let streak = streak.unwrap_or(0).saturating_add(1);
                self.figures.best("best_streak", streak);
                self.figures.set("streak", streak);
            } else if streak.is_some() {
                self.figures.set("streak", 0);
            }
        }
    }

    fn add_result(&mut self, run: &RunTry, end: &End) {
        self.figures.count("runs");
        self.figures.best(BEST_SCORE, end.score.into());
        if end.won {
            self.figures.count("wins");
        }
        if let Venue::Card(_) = run.venue {
            return self.figures.best("most_foes_beaten", run.reached.into());
        }
        if end.won {
            self.figures.best(BEST_TIER, end.tier.into());
        }
        if let Venue::Daily(day) = run.venue
            && run.begun == Some(day)
            && is_in_time(day, end.day)
        {
            self.days.add(Streak { last: day, length: 1 });
        }
        let summary = end.summary.clone() + if run.marks.scouted { ", scouted" } else { "" };
        let (score, won, coached) = (end.score, end.won, run.marks.coached);
        self.past_runs.push(PastRun { summary, score, won, coached });
        self.past_runs.drain(..self.past_runs.len().saturating_sub(MOST_PAST_RUNS));
    }
}

impl RunTries {
    /// The past runs are fit to print.
    pub fn totals(&self) -> Totals {
        let mut totals = self.earlier.clone();
        self.settled().for_each(|place| totals.add(&self.tries[place]));
        totals.past_runs.iter_mut().for_each(|run| run.summary = clip(&run.summary, 80));
        totals
    }

    pub fn first_try_at(&self, venue: Venue) -> Option<&RunTry> {
        self.tries.iter().find(|run| run.venue == venue && !run.marks.repeated)
    }

    pub fn end_of(&self, venue: Venue, number: Option<u64>) -> Option<&End> {
        self.tries[self.place_of(venue, number)?].end.as_ref()
    }

    /// The places of all but those under way. The daily has a save of its own, so there may be two
    /// of those. Any other that is unfinished has been abandoned.
    fn settled(&self) -> impl Iterator<Item = usize> {
        let latest = [false, true]
            .map(|is_daily| self.tries.iter().rposition(|run| run.venue.is_daily() == is_daily));
        (0..self.tries.len())
            .filter(move |&place| self.tries[place].end.is_some() || !latest.contains(&Some(place)))
    }

    fn place_of(&self, venue: Venue, number: Option<u64>) -> Option<usize> {
        self.tries.iter().rposition(|run| Some(run.number) == number && run.venue == venue)
    }

    pub fn has_tried(&self, venue: Venue) -> bool {
        self.earlier_venues.contains(&venue) || self.tries.iter().any(|run| run.venue == venue)
    }

    /// Lists a try at the end, and gives its place.
    pub fn begin(&mut self, venue: Venue, begun: Option<Day>, marks: Marks) -> usize {
        let number = self.tries.last().map_or(1, |last| last.number.wrapping_add(1));
        let run = RunTry { number, venue, begun, marks, is_staked: false, reached: 0, end: None };
        self.tries.push(run);
        let oldest = self.settled().next();
        if let Some(oldest) = oldest.filter(|_| self.tries.len() > MOST_TRIES) {
            let oldest = self.tries.remove(oldest);
            self.earlier.add(&oldest);
            self.earlier_venues.retain(|venue| *venue != oldest.venue);
            self.earlier_venues.push(oldest.venue);
            self.earlier_venues.drain(..self.earlier_venues.len().saturating_sub(MOST_VENUES));
        }
        self.tries.len() - 1
    }
}

impl Context {
    fn runs_at(&self, venue: Venue) -> &RunTries {
        if let Venue::Card(_) = venue { &self.ledger.gauntlets } else { &self.ledger.climbs }
    }

    fn runs_at_mut(&mut self, venue: Venue) -> &mut RunTries {
        let ledger = &mut self.ledger;
        if let Venue::Card(_) = venue { &mut ledger.gauntlets } else { &mut ledger.climbs }
    }

    /// The place of a run's try. After a switch of rules, two saves may name one try. It is not
    /// that of a copy which has gone on under a mod, nor of one whose twin has ended it.
    fn place_of_try(&self, venue: Venue, number: Option<u64>, is_over: bool) -> Option<usize> {
        let runs = self.runs_at(venue);
        let is_open = |run: &RunTry| run.end.is_none() && (run.marks.modded || !self.is_modded);
        runs.place_of(venue, number).filter(|&place| is_over || is_open(&runs.tries[place]))
    }

    /// Those of a run's try, or those that it would begin one with.
    pub fn marks(&self, venue: Venue, number: Option<u64>, is_over: bool) -> Marks {
        let runs = self.runs_at(venue);
        if let Some(place) = self.place_of_try(venue, number, is_over) {
            return runs.tries[place].marks;
        }
        let coached = runs.place_of(venue, number).is_some_and(|at| runs.tries[at].marks.coached);
        Marks { coached, repeated: runs.has_tried(venue), scouted: false, modded: self.is_modded }
    }

    /// Notes that an unfinished run is played on, which the first time begins its try.
    pub fn play(&mut self, venue: Venue, number: &mut Option<u64>) -> &mut RunTry {
        let (marks, today) = (self.marks(venue, *number, false), self.today);
        let place = self.place_of_try(venue, *number, false);
        let runs = self.runs_at_mut(venue);
        let place = place.unwrap_or_else(|| runs.begin(venue, today, marks));
        for other in runs.tries.iter_mut().filter(|run| run.venue == venue && run.end.is_none()) {
            other.marks.scouted = true;
        }
        let run = &mut runs.tries[place];
        (*number, run.marks) = (Some(run.number), marks);
        run.is_staked |= marks.is_scored();
        run
    }

    pub fn end_of(&mut self, venue: Venue, number: Option<u64>) -> Option<&mut End> {
        let runs = self.runs_at_mut(venue);
        runs.place_of(venue, number).and_then(|place| runs.tries[place].end.as_mut())
    }

    /// What the coach says in one try helps in every unfinished try at the venue.
    pub fn coach(&mut self, venue: Venue, number: &mut Option<u64>) {
        self.play(venue, number);
        let tries = self.runs_at_mut(venue).tries.iter_mut();
        for run in tries.filter(|run| run.venue == venue && run.end.is_none()) {
            run.marks.coached = true;
        }
    }
}
