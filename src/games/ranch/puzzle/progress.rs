//! How far the player has got, by each puzzle's id.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::day::Day;
use crate::engine::text::{count, list};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Solved with no slip and no help.
    Clean,
    Helped,
    /// Its answer was shown.
    Seen,
}

/// What a puzzle has taken so far. It outlasts leaving the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    pub slips: u16,
    pub nudges: u16,
    pub coached: bool,
    pub saw_answer: bool,
}

/// Daily puzzles solved on their own day, with no day missed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Streak {
    last: Day,
    length: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    marks: BTreeMap<String, Mark>,
    /// Of those that are begun and not finished.
    efforts: BTreeMap<String, Effort>,
    streak: Option<Streak>,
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

    /// "solved with 2 slips and a hint".
    pub fn words(self) -> String {
        let counted = [(self.slips, "slip"), (self.nudges, "nudge")].into_iter();
        let counted = counted.filter(|(times, _)| *times > 0).map(|(times, it)| count(times, it));
        let help = counted.chain(self.coached.then(|| "the coach".into()));
        match self.mark() {
            Mark::Clean => Mark::Clean.words().into(),
            Mark::Helped => format!("solved with {}", list(help, "and")),
            Mark::Seen => "played out after seeing the answer".into(),
        }
    }
}

impl Progress {
    pub fn mark(&self, id: &str) -> Option<Mark> {
        self.marks.get(id).copied()
    }

    pub fn effort_mut(&mut self, id: String) -> &mut Effort {
        self.efforts.entry(id).or_default()
    }

    pub fn show_answer(&mut self, id: String) {
        self.marks.entry(id.clone()).or_insert(Mark::Seen);
        self.effort_mut(id).saw_answer = true;
    }

    /// The first solve gives the mark. One whose answer was seen can later be raised, but not to clean.
    pub fn finish(&mut self, id: String) -> Effort {
        let effort = self.efforts.remove(&id).unwrap_or_default();
        let mark = self.marks.entry(id).or_insert(effort.mark());
        if *mark == Mark::Seen && !effort.saw_answer {
            *mark = Mark::Helped;
        }
        effort
    }

    pub fn forget(&mut self, id: &str) {
        self.marks.remove(id);
        self.efforts.remove(id);
    }

    pub fn extend_streak(&mut self, today: Day) {
        if self.streak.is_none_or(|streak| streak.last < today) {
            let length = self.streak_on(today).saturating_add(1);
            self.streak = Some(Streak { last: today, length });
        }
    }

    /// It stands until a whole day has been missed.
    pub fn streak_on(&self, today: Day) -> u32 {
        let alive = self.streak.filter(|streak| today.ordinal() - streak.last.ordinal() <= 1);
        alive.map_or(0, |streak| streak.length)
    }

    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.streak.is_some_and(|streak| streak.last == day)
    }
}
