//! What the puzzles read in the ledger, and write there.

use std::collections::BTreeMap;

use super::pack::{self, Puzzle};
use super::posed::Posed;
use super::{Mark, Sitting};
use crate::engine::day::Day;
use crate::engine::ledger::puzzles::{Effort, Progress};
use crate::engine::ledger::{Context, Ledger};
use crate::engine::records::Records;

/// How the player stands, as last looked up.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub today: Option<Day>,
    pub progress: Progress,
    /// The ids of those that have been begun.
    pub dailies: BTreeMap<Day, String>,
    pub has_solved_daily: bool,
    /// In the try at the puzzle in hand.
    pub is_coached: bool,
    /// The first solve's lines to paste and effort, if the puzzle in hand is a daily that has had one.
    pub first_result: Option<(String, Effort)>,
}

impl Posed {
    /// That of the unfinished try at it, which is begun if there is none.
    pub(super) fn effort_mut<'c>(&self, context: &'c mut Context) -> &'c mut Effort {
        &mut context.ledger.puzzles.play(&self.id(), self.day, context.today).effort
    }
}

/// How many are solved, and how many of those cleanly.
pub(super) fn count_solved(pack: &[Puzzle], progress: &Progress) -> [u64; 2] {
    let marked = |mark| pack.iter().filter(|it| progress.mark(&it.id) == Some(mark)).count() as u64;
    [marked(Mark::Clean) + marked(Mark::Helped), marked(Mark::Clean)]
}

pub(super) fn records(ledger: &Ledger) -> Records {
    let (mut records, progress) = (ledger.puzzles.brought_in.clone(), ledger.puzzles.progress());
    if progress.days.best() > 0 {
        records.best("best_daily_streak", progress.days.best().into());
    }
    if !progress.marks.is_empty() {
        let [solved, cleanly] = count_solved(pack::built_in(), &progress);
        records.best("solved", solved);
        records.best("solved_cleanly", cleanly);
    }
    records
}

impl Sitting {
    pub(super) fn mark(&self, id: &str) -> Option<Mark> {
        self.standing.progress.mark(id)
    }

    pub(crate) fn refresh(&mut self, Context { ledger, today, .. }: &Context) {
        let (tries, posed) = (&ledger.puzzles, self.unfinished().map(|it| &it.posed));
        let solve = |day: Option<Day>| tries.daily(day?)?.solve.as_ref();
        let progress = tries.progress();
        let is_in_streak = today.is_some_and(|today| progress.days.up_to(today).is_some());
        self.standing = Standing {
            // A file has no daily.
            today: today.filter(|_| self.file.is_none()),
            progress,
            dailies: tries.tries.iter().filter_map(|it| Some((it.daily?, it.id.clone()))).collect(),
            has_solved_daily: is_in_streak || solve(*today).is_some(),
            is_coached: posed.is_some_and(|it| tries.effort(&it.id()).coached),
            first_result: posed.and_then(|it| {
                Some((solve(it.day)?.lines_to_share()?, tries.daily(it.day?)?.effort))
            }),
        };
    }
}
