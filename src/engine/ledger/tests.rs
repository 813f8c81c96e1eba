use super::puzzles::{self, Effort, Mark, PuzzleTries};
use super::runs::{self, End, Venue};
use super::streaks::{Streak, Streaks};
use super::*;

fn day(number: u64) -> Day {
    Day::at((20_000 + number) * 86_400).unwrap()
}

#[test]
fn a_streak_counts_each_day_once_in_any_order_and_ends_when_a_day_is_missed() {
    let mut streaks = Streaks::default();
    [900, 3, 1, 3, 2, 6].iter().for_each(|&it| streaks.add(Streak { last: day(it), length: 1 }));
    assert_eq!([2, 3, 4, 5, 6].map(|it| streaks.standing_on(day(it))), [2, 3, 3, 0, 1]);
    (0..300).for_each(|it| streaks.add(Streak { last: day(10 + 2 * it), length: 1 }));
    assert_eq!(streaks.best(), 3);
    assert_eq!(serde_json::json!(streaks).as_array().unwrap().len(), 100);
}

#[test]
fn a_second_try_never_makes_a_mark_clean() {
    let mut tries = PuzzleTries::default();
    tries.play("seen", None, None).effort.saw_answer = true;
    tries.play("slipped", None, None).effort.slips = 1;
    let mut finish = || {
        ["seen", "slipped", "clean"].map(|id| {
            tries.solve(id, None, None, tries.effort(id));
            tries.progress().mark(id).unwrap()
        })
    };
    assert_eq!(finish(), [Mark::Seen, Mark::Helped, Mark::Clean]);
    assert_eq!(finish(), [Mark::Helped, Mark::Helped, Mark::Clean]);
}

#[test]
fn years_of_runs_stay_bounded_and_lose_no_figure_nor_the_run_under_way() {
    let (mut context, mut long_run) = (Context::default(), None);
    context.play(Venue::Mountain(7), &mut long_run);
    for number in 0..1500 {
        context.today = Some(day(number));
        let (won, score) = (number % 10 > 0, 2000 - number as u32);
        let end = End { day: context.today, won, score, ..End::default() };
        context.play(Venue::Daily(day(number)), &mut None).end = Some(end);
    }
    let climbs = &context.ledger.climbs;
    assert_eq!(
        [climbs.tries.len(), climbs.earlier_venues.len()],
        [runs::MOST_TRIES, runs::MOST_VENUES]
    );
    let totals = climbs.totals();
    let figures = ["runs", "wins", "best_score", "best_streak"].map(|it| totals.figures.get(it));
    assert_eq!(figures, [1500, 1350, 2000, 9].map(Some));
    assert_eq!((totals.past_runs.len(), totals.days.standing_on(day(1499))), (20, 1500));
    assert!(context.marks(Venue::Mountain(7), long_run, false).is_scored());
    assert!(context.marks(Venue::Daily(day(600)), None, false).repeated);
}

#[test]
fn years_of_puzzles_stay_bounded_and_lose_no_mark_streak_or_help() {
    let mut tries = PuzzleTries::default();
    tries.play("stuck", None, None).effort.nudges = 2;
    for number in 0..1500 {
        let (id, today) = (format!("p{}", number % 400), Some(day(number)));
        tries.solve(&id, today, today, Effort { slips: (number == 3).into(), ..Effort::default() });
    }
    let progress = tries.progress();
    assert_eq!((tries.tries.len(), tries.effort("stuck").nudges), (puzzles::MOST_TRIES, 2));
    assert_eq!((progress.marks.len(), progress.mark("p3")), (400, Some(Mark::Helped)));
    assert_eq!(progress.days.standing_on(day(1500)), 1500);
}
