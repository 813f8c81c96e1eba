use std::collections::HashSet;

use super::choosing::place_of_daily;
use super::pack::{Lesson, Puzzle};
use super::*;
use crate::Rules;
use crate::engine::day::Day;
use crate::engine::dialogue::{Dialogue, Luck};
use crate::engine::event::Event;
use crate::engine::ledger::Context;
use crate::engine::records::Records;
use crate::games::ranch::battle::{Action, History, Position};

/// In seconds since 1970.
const MONDAY: u64 = 1_799_020_800;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// So many copies of one position, of which the first two are lessons.
fn pack_of(size: usize) -> Vec<Puzzle> {
    let file = PuzzleFlags::sample(Rules::built_in().ranch()).file.unwrap();
    let model = pack::read(&file).unwrap().remove(0);
    let lesson = Lesson { title: "Aim".into(), teaching: "Do not miss.".into() };
    let copy = |at: usize| Puzzle {
        id: format!("p{at}"),
        lesson: (at < 2).then(|| lesson.clone()),
        ..model.clone()
    };
    (0..size).map(copy).collect()
}

/// Of so many weeks, from a Monday.
fn dailies(pack: &[Puzzle], weeks: u64) -> Vec<&Puzzle> {
    let days = (0..7 * weeks).map(|days| Day::at(MONDAY + days * 86_400).unwrap());
    days.map(|day| &pack[place_of_daily(pack, day).unwrap()]).collect()
}

#[test]
fn the_daily_is_no_lesson_is_new_for_57_weeks_and_ignores_the_packs_order() {
    let backwards = Vec::from_iter(pack::built_in().iter().rev().cloned());
    let year = dailies(pack::built_in(), 57);
    assert_eq!(year, dailies(&backwards, 57));
    assert!(year.iter().all(|it| it.lesson.is_none()));
    assert_eq!(HashSet::<&String>::from_iter(year.iter().map(|it| &it.id)).len(), year.len());
    assert_eq!(place_of_daily(&pack_of(2), day("2027-02-01")), None);
}

#[test]
fn the_dailys_grade_rises_from_monday_to_sunday() {
    assert_eq!(Day::at(MONDAY), Some(day("2027-01-04")));
    for week in dailies(pack::built_in(), 60).chunks(7) {
        let grades = Vec::from_iter(week.iter().map(|it| it.grade));
        assert!(grades.is_sorted() && grades[0] == 1 && grades[6] == 5, "{grades:?}");
    }
}

#[test]
fn a_daily_that_was_begun_stays_its_days_when_the_days_are_dealt_again() {
    let (mut sitting, today) = (Sitting::default(), day("2027-01-04"));
    let opened = |sitting: &Sitting| sitting.look_up(Wanted::Daily(today)).unwrap().id();
    let (usual, begun) = (opened(&sitting), &pack::built_in().last().unwrap().id);
    let mut context = Context::default();
    context.ledger.puzzles.play(begun, Some(today), Some(today));
    sitting.refresh(&context);
    assert!(opened(&sitting) == *begun && usual != *begun);
}

#[test]
fn progress_follows_a_puzzle_to_its_new_place() {
    let mut pack = pack_of(4);
    let mut sitting = Sitting { file: Some(pack.clone().into()), ..Sitting::default() };
    sitting.standing.progress.marks.extend(["p0", "p3"].map(|id| (id.into(), Mark::Clean)));
    let first_unsolved =
        |sitting: &Sitting| sitting.look_up(Wanted::Unsolved).map(|it| (it.id(), it.number));
    assert_eq!(first_unsolved(&sitting), Some(("p1".into(), 2)));
    pack.rotate_right(1);
    sitting.file = Some(pack.into());
    assert_eq!(first_unsolved(&sitting), Some(("p1".into(), 3)));
}

/// A search that runs out of positions every time.
#[derive(Clone, Default)]
struct Baffled;

impl Prover for Baffled {
    fn rule_on(&self, _: &Position, _: Action, _: &RanchRules) -> Ruling {
        Ruling::Unknown
    }

    fn winning_move(&self, _: &Position, _: &RanchRules) -> Option<Action> {
        None
    }

    fn play_out(&self, _: &Position, _: Option<Action>, _: &RanchRules) -> Vec<Round> {
        Vec::new()
    }

    fn wins_let_go(&self, _: &[History], _: &RanchRules) -> Vec<Option<LetGo>> {
        Vec::new()
    }
}

#[test]
fn nothing_is_called_a_mistake_until_it_is_proved_and_it_is_taken_back_to_the_last_proof() {
    let rules = Rules::built_in();
    let (rules, mut luck, mut records) = (rules.ranch(), Luck::new(1), Records::default());
    let mut turn = Turn::new(rules, &mut luck, &mut records);
    let mut puzzles = Puzzles::<Baffled>::start(&PuzzleFlags::sample(rules), &mut turn);
    let start = puzzles.share(rules);
    let mut answer = |puzzles: &mut Puzzles<Baffled>, line: &str| -> Option<Event<PuzzleFact>> {
        puzzles.answer(&puzzles.prompt(rules).read(line).unwrap(), &mut turn);
        turn.events.pop()
    };
    let doubted = answer(&mut puzzles, "strike").unwrap();
    assert!(matches!(doubted.fact, PuzzleFact::Kept { proved: false }));
    let lost = answer(&mut puzzles, "brace").unwrap();
    assert_eq!(
        (lost.kind(), lost.text.as_str()),
        ("mistake", "The certain win is gone, with Brace or before it.")
    );
    answer(&mut puzzles, "undo");
    assert_eq!(puzzles.share(rules), start);
}
