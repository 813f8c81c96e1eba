//! Which puzzle is meant, and opening it.

use super::pack::Puzzle;
use super::posed::{Origin, Posed};
use super::{Attempt, Prover, PuzzleFact, PuzzlePhase, PuzzleTurn, Sitting};
use crate::engine::cache::digest;
use crate::engine::day::{DAYS_IN_A_WEEK, Day};
use crate::engine::event::{Event, Tone};
use crate::engine::sorting::Sorting;
use crate::games::ranch::battle::narration::Bookend;
use crate::games::ranch::words;

/// More than the pack and the mistakes hold.
pub const MOST_WAITING: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// The latest that was left half-done, or else the first that is unsolved.
    Unsolved,
    /// The next that is unsolved, after the latest.
    Next,
    /// The first that is unsolved in a grade, or with `None` among the lessons.
    Group(Option<u8>),
    Number(usize),
    Daily(Day),
    /// By its place in the list.
    Mistake(usize),
}

/// A lesson is counted with the lessons, and not with its grade.
pub fn group_of(puzzle: &Puzzle) -> Option<u8> {
    puzzle.lesson.is_none().then_some(puzzle.grade)
}

/// All but the lessons are cut by grade into a share for each day of the week, from Monday's easiest.
/// The weeks go round a share in a fixed shuffle.
pub fn place_of_daily(pack: &[Puzzle], day: Day) -> Option<usize> {
    let shuffled = |&at: &usize| (digest(pack[at].id.bytes().map(u64::from)), &pack[at].id);
    let mut places: Vec<usize> = (0..pack.len()).filter(|&at| pack[at].lesson.is_none()).collect();
    places.order_by(|at| (pack[*at].grade, shuffled(at)));
    let (week, weekday) = day.week_and_weekday();
    let [start, end] = [weekday, weekday + 1].map(|days| days * places.len() / DAYS_IN_A_WEEK);
    let share = &mut places[start..end];
    share.order_by(shuffled);
    share.get(week.checked_rem(share.len())?).copied()
}

impl Sitting {
    pub(super) fn look_up(&self, wanted: Wanted) -> Option<Posed> {
        let pack = self.pack();
        let first_unsolved = |places: Vec<usize>| {
            let open = places.iter().find(|&&at| self.mark(&pack[at].id).is_none());
            Posed::in_pack(pack, *open.or(places.first())?)
        };
        let place_of = |posed: &Posed| {
            posed.puzzle().and_then(|puzzle| pack.iter().position(|it| it.id == puzzle.id))
        };
        match wanted {
            Wanted::Unsolved => {
                let mut latest_first =
                    self.unfinished().into_iter().chain(self.waiting.iter().rev());
                let half_done = latest_first.find_map(|Attempt { posed, .. }| match posed.origin {
                    Origin::Own(_) if self.mistakes.doubted.is_some() => None,
                    Origin::Own(_) => Some(posed.clone()),
                    Origin::Pack(_) => {
                        Some(Posed { day: posed.day, ..Posed::in_pack(pack, place_of(posed)?)? })
                    }
                });
                half_done.or_else(|| first_unsolved((0..pack.len()).collect()))
            }
            Wanted::Next => {
                let latest =
                    self.attempt.as_ref().map(|it| &it.posed).filter(|it| it.day.is_none());
                let from = latest.and_then(place_of).map_or(0, |place| place + 1);
                first_unsolved((from..pack.len()).chain(0..from).collect())
            }
            Wanted::Group(group) => {
                first_unsolved((0..pack.len()).filter(|&at| group_of(&pack[at]) == group).collect())
            }
            Wanted::Number(number) => Posed::in_pack(pack, number.checked_sub(1)?),
            Wanted::Daily(day) => {
                // A release may change the pack or its days under one who has begun.
                let begun = self.standing.dailies.get(&day);
                let begun = begun.and_then(|id| pack.iter().position(|it| it.id == *id));
                let place = begun.or_else(|| place_of_daily(pack, day))?;
                Some(Posed { day: Some(day), ..Posed::in_pack(pack, place)? })
            }
            Wanted::Mistake(place) => {
                let found = &self.mistakes.found;
                let origin = Origin::Own(found.get(place)?.clone());
                Some(Posed { origin, number: place + 1, of: found.len(), day: None })
            }
        }
    }

    pub(super) fn choose(
        &mut self,
        wanted: Wanted,
        prover: &dyn Prover,
        turn: &mut PuzzleTurn<'_>,
    ) {
        let rules = turn.rules;
        let is_sound = |found: &Option<Posed>| found.iter().all(|it| it.position(rules).is_ok());
        let posed = turn.findings.find(is_sound, || {
            let posed = self.look_up(wanted)?;
            let turns = self.file.as_ref().and_then(|_| posed.proved_turns(prover, rules));
            Some(posed.taking(turns))
        });
        self.open(posed, prover, turn);
    }

    pub(super) fn set_attempt_aside(&mut self) {
        self.waiting.extend(self.attempt.take().filter(Attempt::is_half_done));
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
    }

    /// The half-done attempt at a puzzle, if there is one that can be gone on with.
    fn take_up(
        &mut self,
        posed: &Posed,
        prover: &dyn Prover,
        turn: &mut PuzzleTurn<'_>,
    ) -> Option<Attempt> {
        let is_same = |old: &Attempt| !old.is_solved() && old.posed.code() == posed.code();
        if let Some(in_hand) = self.attempt.take_if(|it| is_same(it)) {
            return Some(in_hand);
        }
        self.set_attempt_aside();
        let old = self.waiting.remove(self.waiting.iter().position(is_same)?);
        // Release 2 kept only the attempt in hand.
        if turn.findings.is_next_unrecorded() {
            return None;
        }
        let rules = turn.rules;
        let holds =
            || !old.is_unproved || prover.winning_move(&old.position(rules), rules).is_some();
        if !turn.findings.find(|_| true, holds) {
            let text = "The rules have been retuned, and the win is no longer certain from where \
                        you left this puzzle, so it starts again.";
            turn.tell(Event::of(PuzzleFact::Note, Tone::Note, text));
            return None;
        }
        Some(Attempt { is_unproved: false, ..old })
    }

    /// A puzzle that was left half-done goes on from where it stood.
    pub(super) fn open(
        &mut self,
        posed: Option<Posed>,
        prover: &dyn Prover,
        turn: &mut PuzzleTurn<'_>,
    ) {
        let Some(fresh) = posed.and_then(|posed| Attempt::new(posed, turn.rules).ok()) else {
            self.phase = PuzzlePhase::Next;
            return turn.tell(Event::of(PuzzleFact::Note, Tone::Note, "There is no such puzzle."));
        };
        let attempt = match self.take_up(&fresh.posed, prover, turn) {
            Some(old) => Attempt { posed: fresh.posed, ..old },
            None => fresh,
        };
        let (posed, battle) = (&attempt.posed, attempt.position(turn.rules).battle);
        let Posed { number, of, day, .. } = *posed;
        let (id, grade, turns) = (posed.id(), posed.grade(), posed.turns());
        turn.tell(Event::of(
            PuzzleFact::Puzzle { number, of, id, grade, turns, day },
            Tone::Heading,
            format!("{}: find {}.", posed.title(), posed.goal(turn.rules)),
        ));
        let text = format!("You face {}.", words::standing(&battle.foes, turn.rules));
        let fact = Bookend::Fight { encounter: battle.encounter, foes: battle.foe_types() };
        turn.tell(Event::of(PuzzleFact::Bookend(fact), Tone::Plain, text));
        // A daily is begun by being seen, since the thinking may outlast its day.
        if day.is_some() {
            posed.effort_mut(&mut turn.context);
        }
        (self.attempt, self.phase) = (Some(attempt), PuzzlePhase::Puzzle);
        self.refresh(&turn.context);
        let first = self.standing.first_result.iter().map(|(lines, _)| {
            Event::of(PuzzleFact::Note, Tone::Note, "Only your first try counts.")
                .with_typing(&format!(" Your first try:\n{lines}"))
        });
        turn.events.extend(first);
    }
}
