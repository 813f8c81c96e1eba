//! Finds puzzles, and proves them.
//!
//! A `draft` is a small random fight. `edge` moves its foe's health to where one first move alone
//! wins, `solution` finds the line and grades it, `ablation` names its idea, `proof` has the ranch's
//! search confirm it, and the `shelf` takes it if the pack has room for one of its kind.

mod ablation;
mod draft;
mod edge;
pub mod explorer;
mod needs;
pub mod proof;
mod roster;
mod shelf;
mod solution;
#[cfg(test)]
mod tests;

use crc::{CRC_32_ISO_HDLC, Crc};
use indexmap::IndexMap;

use self::ablation::Ablations;
use self::draft::{Aim, Drafter};
use self::explorer::Explorer;
use self::needs::Need;
use self::proof::Flaw;
use self::roster::Roster;
pub use self::shelf::Found;
use self::shelf::{Likeness, Shelf};
use self::solution::{Solution, grade};
use super::Plan;
use super::batches::Progress;
use super::coach::ranch::wording;
use crate::engine::dice::{SeededDice, weighted};
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::engine::text::count;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Battle, Goal, Position, State};
use crate::games::ranch::puzzle::pack::Puzzle;
use crate::rulebook::Rules;

/// The drafts that are tried together. The shelf changes only between waves, so threads do not
/// change what is found.
const WAVE: u64 = 128;
/// Work is counted in positions, and setting up a draft is about as much as so many.
const DRAFT_WORK: usize = 100;
/// After so much work with nothing to show, it stops being choosy, and after as much again it stops.
const PATIENCE: usize = 4_000_000;
/// Rules that give no puzzle at all for so much work are taken to have none.
const FIRST_PATIENCE: usize = PATIENCE / 8;

/// What a search has made.
#[derive(Default)]
pub struct Harvest {
    pub pack: Vec<Found>,
    pub drafts: u64,
    /// The ids of those to be kept that needed a change in the foe's health.
    pub mended: Vec<String>,
    /// The id of each that is past mending, and why.
    pub dropped: IndexMap<String, String>,
    /// Each reason for dropping a draft, and how often it was the one.
    pub failings: IndexMap<String, u64>,
}

impl Harvest {
    /// A line for each, from the commonest.
    pub fn failings_in_words(&self) -> String {
        let mut all = Vec::from_iter(&self.failings);
        all.order_by(|(_, times)| std::cmp::Reverse(**times));
        all.into_iter().map(|(why, times)| format!("\n{times:>9}  {why}")).collect()
    }
}

pub struct Finder<'r> {
    rules: &'r RanchRules,
    ablations: Ablations,
    roster: Roster,
    /// Of the new puzzles.
    goal: Goal,
    /// If there are any, each new puzzle's answer has to have one.
    needs: Vec<Need>,
}

impl<'r> Finder<'r> {
    pub fn new(all: &'r Rules) -> Self {
        let (rules, ablations) = (all.ranch(), Ablations::new(all));
        Self { rules, ablations, roster: Roster::new(rules), goal: Goal::Win, needs: Vec::new() }
    }

    /// Fails, with the cause, unless each id is of something that a puzzle could need.
    pub fn needing(ids: &[String], all: &'r Rules) -> Result<Self, String> {
        let needs = ids.iter().map(|id| Need::named(id, all)).collect::<Result<_, _>>()?;
        Ok(Self { needs, ..Self::new(all) })
    }

    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// A pack of as many puzzles as the plan has games: those of `keep` that hold, and then new ones.
    pub fn find(
        &self,
        keep: &[Puzzle],
        plan: Plan,
        progress: Progress<'_>,
    ) -> Result<Harvest, String> {
        let wanted = plan.games as usize;
        if keep.len() > wanted {
            return Err(format!(
                "there are {} to keep; raise --count",
                count(keep.len() as u64, "puzzle")
            ));
        }
        let mut harvest = self.keep(keep, plan, progress)?;
        let mut shelf = Shelf::new(wanted, std::mem::take(&mut harvest.pack));
        shelf.varies_keys = self.needs.is_empty();
        shelf.varies_ideas = self.needs.is_empty() && self.goal != Goal::Catch;
        let mut idle_work: usize = 0;
        while shelf.lacks() > 0 {
            let (lacked, aim) = (shelf.lacks(), shelf.aims(self.goal));
            let wants =
                self.needs.iter().map(|need| 100 / (1 + shelf.meeting(&need.id) as u32) + 1);
            let wants = Vec::from_iter(wants);
            let wave = Plan { games: WAVE, ..plan }.map(&|_| {}, |number| {
                let dice = &mut SeededDice::stream(plan.seed, harvest.drafts + number);
                let (rules, roster, aim, mut work) =
                    (self.rules, &self.roster, aim(dice), DRAFT_WORK);
                let need =
                    (!wants.is_empty()).then(|| &self.needs[weighted(dice, wants.iter().copied())]);
                let position =
                    Drafter { rules, roster, aim, goal: self.goal, need, dice }.position();
                (
                    position.ok_or(Flaw::Uneven).and_then(|it| self.develop(it, &shelf, &mut work)),
                    work,
                )
            });
            harvest.drafts += WAVE;
            for (found, work) in wave {
                idle_work += work;
                match found {
                    Ok(found) => shelf.offer(found),
                    Err(flaw) => *harvest.failings.entry(flaw.to_string()).or_default() += 1,
                }
            }
            progress((lacked - shelf.lacks()) as u64);
            // What is asked for may be rare, and is worth a longer wait.
            let is_barren = lacked == wanted && self.needs.is_empty() && idle_work > FIRST_PATIENCE;
            if shelf.lacks() < lacked {
                idle_work = 0;
            } else if idle_work > PATIENCE && shelf.is_choosy && !is_barren {
                (shelf.is_choosy, idle_work) = (false, 0);
            } else if idle_work > PATIENCE || is_barren {
                return Err(shortfall(wanted - lacked, &harvest));
            }
        }
        Ok(Harvest { pack: shelf.into_pack(), ..harvest })
    }

    /// Makes a puzzle of a draft if it can, with the cheapest tests first.
    fn develop(&self, drafted: Position, shelf: &Shelf, work: &mut usize) -> Result<Found, Flaw> {
        let battle = drafted.battle(self.rules);
        let mut explorer = Explorer::new(&battle);
        let solved = edge::for_goal(&mut explorer)
            .and_then(|(start, key)| edge::with_slack(&mut explorer, start, key))
            .and_then(|start| Solution::of(&mut explorer, start));
        *work += explorer.positions();
        let solution = solved.ok_or(Flaw::NoKey)?;
        if solution.is_dull(&battle) {
            return Err(Flaw::Dull);
        }
        proof::check_line(&solution, false)?;

        let position = self.moved_to(drafted, &solution.key().state);
        let battle = position.battle(self.rules);
        let size = proof::check_size(&battle);
        *work += size.clone().unwrap_or(proof::MOST_POSITIONS);
        size?;
        if !self.needs.is_empty() && self.needs_met(&position, &battle, &solution).is_empty() {
            return Err(Flaw::IdleNeed);
        }
        let idea = self.ablations.main_idea(&position, &battle, &solution).ok_or(Flaw::IdleIdea)?;
        let aim = Aim { idea, grade: grade(solution.effort(&battle)) };
        if !shelf.has_room(aim, &Likeness::of(&position, &solution, self.rules)) {
            return Err(Flaw::NoRoom);
        }
        let code = position.to_code(self.rules);
        let id = format!("{:08x}", Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(code.as_bytes()));
        let turns = solution.turns;
        self.prove(&Puzzle { id, grade: aim.grade, idea, turns, code, lesson: None })
    }

    fn needs_met(&self, position: &Position, battle: &Battle<'_>, solution: &Solution) -> Vec<Id> {
        let met = self.needs.iter().filter(|need| need.is_met(position, battle, solution));
        met.map(|need| need.id.clone()).collect()
    }

    /// Proves a puzzle from its code, and gives it the grade, the label and the turns that it has now.
    fn prove(&self, puzzle: &Puzzle) -> Result<Found, Flaw> {
        let position = self.open(puzzle)?;
        let battle: Battle<'_> = position.battle(self.rules);
        let positions = proof::check_size(&battle)?;
        let solution =
            Solution::of(&mut Explorer::new(&battle), battle.start).ok_or(Flaw::NoWin)?;
        proof::check_key(&battle, &solution)?;
        proof::check_line(&solution, puzzle.lesson.is_some())?;
        proof::check_goal(&battle, &solution)?;
        let idea = self.ablations.label(puzzle.idea, &position, &battle, &solution);
        let idea = idea.ok_or(Flaw::IdleIdea)?;
        let effort = solution.effort(&battle);
        let words =
            |step: &explorer::Decision| wording::action(step.action, &position.party, self.rules).1;
        Ok(Found {
            puzzle: Puzzle { grade: grade(effort), idea, turns: solution.turns, ..puzzle.clone() },
            line: solution.line.iter().map(words).collect(),
            goal: battle.goal.id(),
            effort,
            positions,
            needs: self.needs_met(&position, &battle, &solution),
            likeness: Likeness::of(&position, &solution, self.rules),
        })
    }

    /// Proves each, and mends those that it can. A lesson is never dropped, since it was written.
    fn keep(&self, all: &[Puzzle], plan: Plan, progress: Progress<'_>) -> Result<Harvest, String> {
        let proved = Plan { games: all.len() as u64, ..plan }.map(progress, |number| {
            let puzzle = &all[number as usize];
            self.prove(puzzle).or_else(|flaw| self.mend(puzzle).ok_or(flaw))
        });
        let (mut harvest, mut broken_lessons) = (Harvest::default(), Vec::<String>::new());
        for (puzzle, proved) in all.iter().zip(proved) {
            let unlike_the_rest = |found: Found| {
                let twin = harvest.pack.iter().find(|it| it.likeness.is_near(&found.likeness));
                let twin = twin.filter(|_| puzzle.lesson.is_none());
                twin.map_or(Ok(found), |twin| Err(Flaw::Copy(twin.puzzle.id.clone())))
            };
            match proved.and_then(unlike_the_rest) {
                Ok(found) => {
                    harvest
                        .mended
                        .extend((found.puzzle.code != puzzle.code).then(|| puzzle.id.clone()));
                    harvest.pack.push(found);
                }
                Err(flaw) if puzzle.lesson.is_some() => {
                    broken_lessons.push(format!("\n  {}: {flaw}", puzzle.id));
                }
                Err(flaw) => drop(harvest.dropped.insert(puzzle.id.clone(), flaw.to_string())),
            }
        }
        if !broken_lessons.is_empty() {
            let list = broken_lessons.concat();
            return Err(format!(
                "under these rules, each of these lessons needs a new code:{list}"
            ));
        }
        Ok(harvest)
    }

    /// The same puzzle, with its foe's health at the edge that these rules give it.
    fn mend(&self, puzzle: &Puzzle) -> Option<Found> {
        let position = self.open(puzzle).ok()?;
        let battle = position.battle(self.rules);
        // The widest range is the best, but a lesson may turn on a point or two.
        let strides = [2 * edge::notch(&battle, edge::last_foe(&battle)), 1];
        let find = |stride: u32| edge::find(&mut Explorer::new(&battle), 0, stride);
        let (start, _) = strides.into_iter().find_map(find)?;
        let code = self.moved_to(position, &start).to_code(self.rules);
        self.prove(&Puzzle { code, ..puzzle.clone() }).ok()
    }

    fn open(&self, puzzle: &Puzzle) -> Result<Position, Flaw> {
        Position::from_code(&puzzle.code, self.rules)
            .map_err(|error| Flaw::Unreadable(error.to_string()))
    }

    fn moved_to(&self, mut position: Position, state: &State) -> Position {
        position.battle.keep(state, &mut position.party, self.rules);
        position
    }
}

fn shortfall(found: usize, harvest: &Harvest) -> String {
    let (drafts, failings) = (harvest.drafts, harvest.failings_in_words());
    let cause = match found {
        0 => format!(
            "these rules gave no puzzle in {drafts} tries: a puzzle needs sure moves that differ, and a foe whose habit has at most 3 steps"
        ),
        _ => format!(
            "these rules gave only {} in {drafts} tries that were varied enough; lower --count",
            count(found as u64, "puzzle")
        ),
    };
    format!("{cause}. Why drafts were dropped:{failings}")
}
