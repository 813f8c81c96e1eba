//! Tries at puzzles, by each puzzle's id. A try lasts from opening the puzzle to solving it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::streaks::{Streak, Streaks, is_in_time};
use super::{is_default, printable_lines};
use crate::engine::day::Day;
use crate::engine::records::Records;
use crate::engine::text::{count, list};

/// Older tries are summed up. There is room for an unfinished one at each puzzle of the pack.
pub const MOST_TRIES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Solved with no slip and no help.
    Clean,
    Helped,
    /// Its answer was shown.
    Seen,
}

/// What a try has taken so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    #[serde(skip_serializing_if = "is_default")]
    pub slips: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub nudges: u16,
    pub coached: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub saw_answer: bool,
    /// The puzzle's first solve was not clean, so no later one is.
    #[serde(skip_serializing_if = "is_default")]
    pub helped_before: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleTry {
    pub id: String,
    pub begun: Option<Day>,
    /// The day whose daily it is the first try at, if it was in hand on that day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub daily: Option<Day>,
    pub effort: Effort,
    pub solve: Option<Solve>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Solve {
    pub day: Option<Day>,
    #[serde(skip_serializing_if = "is_default")]
    pub keeps_streak: bool,
    /// A daily's lines to paste.
    #[serde(skip_serializing_if = "is_default")]
    pub share: Option<String>,
}

/// What some tries come to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub marks: BTreeMap<String, Mark>,
    /// The dailies that were solved in time, without their answer.
    pub days: Streaks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleTries {
    /// Figures from before there was a ledger. No record is less than these.
    #[serde(skip_serializing_if = "is_default")]
    pub brought_in: Records,
    /// Of the tries that are no longer listed.
    pub earlier: Progress,
    /// In the order in which they were begun.
    pub tries: Vec<PuzzleTry>,
}

impl Mark {
    pub fn words(self) -> &'static str {
        match self {
            Self::Clean => "solved cleanly",
            Self::Helped => "solved with slips or help",
            Self::Seen => "answer seen",
        }
    }
}

impl Effort {
    pub fn mark(self) -> Mark {
        match self {
            Self { saw_answer: true, .. } => Mark::Seen,
            _ if self == Self::default() => Mark::Clean,
            _ => Mark::Helped,
        }
    }

    /// "2 slips and the coach".
    fn help(self) -> String {
        let counted = [(self.slips, "slip"), (self.nudges, "nudge")].into_iter();
        let counted = counted.filter(|(times, _)| *times > 0).map(|(times, it)| count(times, it));
        let help = counted
            .chain(self.coached.then(|| "the coach".into()))
            .chain(self.helped_before.then(|| "help from an earlier try".into()));
        list(help, "and")
    }

    /// Of a try that is over.
    pub fn words(self) -> String {
        match self.mark() {
            Mark::Clean => Mark::Clean.words().into(),
            Mark::Helped => format!("solved with {}", self.help()),
            Mark::Seen => "played out after seeing the answer".into(),
        }
    }

    /// A solve's lines to paste, with a row under the first for all that it took.
    pub fn with_emoji(self, lines: &str) -> String {
        const MOST_OF_EACH: u16 = 5;
        let counts = [("🟥", self.slips), ("💡", self.nudges), ("🎓", self.coached.into())];
        let help = counts.map(|(mark, count)| mark.repeat(count.min(MOST_OF_EACH).into())).concat();
        let end = match self.mark() {
            Mark::Clean => "🟩⭐",
            Mark::Helped => "🟩",
            Mark::Seen => "👀",
        };
        lines.replacen('\n', &format!("\n🧩{help}{end}\n"), 1)
    }

    pub fn words_so_far(self) -> String {
        match self.mark() {
            Mark::Clean => "no slip so far".into(),
            Mark::Helped => format!("{} so far", self.help()),
            Mark::Seen => Mark::Seen.words().into(),
        }
    }
}

impl Solve {
    pub fn lines_to_share(&self) -> Option<String> {
        self.share.as_deref().map(printable_lines)
    }
}

impl Progress {
    pub fn mark(&self, id: &str) -> Option<Mark> {
        self.marks.get(id).copied()
    }

    /// The first solve gives the mark. One whose answer was seen can later be raised, but not to clean.
    fn add(&mut self, PuzzleTry { id, daily, effort, solve, .. }: &PuzzleTry) {
        if solve.is_some() || effort.saw_answer {
            let mark = self.marks.entry(id.clone()).or_insert(effort.mark());
            if *mark == Mark::Seen && !effort.saw_answer {
                *mark = Mark::Helped;
            }
        }
        if let Some(last) = daily.filter(|_| solve.as_ref().is_some_and(|it| it.keeps_streak)) {
            self.days.add(Streak { last, length: 1 });
        }
    }
}

impl PuzzleTries {
    pub fn progress(&self) -> Progress {
        let mut progress = self.earlier.clone();
        self.tries.iter().for_each(|it| progress.add(it));
        progress
    }

    pub fn daily(&self, day: Day) -> Option<&PuzzleTry> {
        self.tries.iter().find(|it| it.daily == Some(day))
    }

    fn place_of_unfinished(&self, id: &str) -> Option<usize> {
        self.tries.iter().rposition(|it| it.id == id && it.solve.is_none())
    }

    pub fn effort(&self, id: &str) -> Effort {
        self.place_of_unfinished(id).map(|place| self.tries[place].effort).unwrap_or_default()
    }

    /// The unfinished try at a puzzle, which is begun if there is none. `day` is the date whose
    /// daily the puzzle is played as.
    pub fn play(&mut self, id: &str, day: Option<Day>, today: Option<Day>) -> &mut PuzzleTry {
        let daily = day.filter(|&day| Some(day) == today && self.daily(day).is_none());
        let place = self.place_of_unfinished(id).unwrap_or_else(|| {
            self.make_room();
            let (id, effort) = (id.to_owned(), Effort::default());
            self.tries.push(PuzzleTry { id, begun: today, daily, effort, solve: None });
            self.tries.len() - 1
        });
        let found = &mut self.tries[place];
        found.daily = daily.or(found.daily);
        found
    }

    /// Ends the try that [`Self::play`] gives.
    pub fn solve(&mut self, id: &str, day: Option<Day>, today: Option<Day>, effort: Effort) {
        let gave_it_away = |it: &PuzzleTry| {
            it.id == id
                && it.effort.saw_answer
                && it.solve.as_ref().is_some_and(|it| it.day == today)
        };
        let knows_answer = effort.saw_answer || self.tries.iter().any(gave_it_away);
        let found = self.play(id, day, today);
        let keeps_streak = !knows_answer && found.daily.is_some_and(|day| is_in_time(day, today));
        (found.effort, found.solve) =
            (effort, Some(Solve { day: today, keeps_streak, share: None }));
    }

    /// Keeps the lines of a day's first solve.
    pub fn keep_lines(&mut self, day: Day, lines: String) {
        let daily = self.tries.iter_mut().find(|it| it.daily == Some(day));
        if let Some(solve) = daily.and_then(|it| it.solve.as_mut()) {
            solve.share.get_or_insert(lines);
        }
    }

    /// Forgets all about the other puzzles.
    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.earlier.marks.retain(|id, _| is_kept(id));
        self.tries.retain(|it| is_kept(&it.id));
    }

    /// An unfinished try holds the help that it has had, so those go last.
    fn make_room(&mut self) {
        if self.tries.len() >= MOST_TRIES {
            let is_spare = |it: &PuzzleTry| it.solve.is_some() || is_default(&it.effort);
            let oldest = self.tries.remove(self.tries.iter().position(is_spare).unwrap_or(0));
            self.earlier.add(&oldest);
        }
    }
}
