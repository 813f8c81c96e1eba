//! Tells luck from skill in a game that has been played.
//!
//! A choice moves the chance of winning from the position's value to that option's: the cost of
//! the choice. The dice then move it to the next position's value: the luck.

use serde::{Deserialize, Serialize};

use super::ranch::review::Proved;
use super::run_review::RunReview;
use super::{CoachFact, no_review};
use crate::engine::event::{Event, Tone};
use crate::engine::game::Game;
use crate::engine::text::percent;
use crate::lab::LabError;
use crate::lab::certainty::Certainty;
use crate::lab::odds::{Solution, best_of};

/// A cost smaller than this is only rounding.
const NO_COST: f64 = 1e-9;

/// The facts of a `review` event.
#[derive(Debug, Serialize)]
pub struct Review {
    pub start: f64,
    /// The chance of winning after each turn, from before the first.
    pub chart: Vec<ChartPoint>,
    pub swing: Swing,
    pub costliest: Option<Mistake>,
    pub cost: f64,
    pub luck: f64,
    #[serde(skip)]
    pub choices: Vec<Chosen>,
    /// Of a battle, whose chances are lower bounds.
    #[serde(flatten)]
    pub proved: Option<Proved>,
    /// Of the whole climb that it ended.
    #[serde(flatten)]
    pub run: Option<RunReview>,
}

/// A moment of a review, to be played again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Again {
    Position {
        code: String,
    },
    /// In a game that has no codes. It ends with its fight.
    Turn {
        turn: u32,
    },
    /// Of a run that is over. It goes on to an end of its own.
    Step {
        step: usize,
    },
}

/// One of the player's choices.
#[derive(Clone, Debug)]
pub struct Chosen {
    pub turn: u32,
    pub name: String,
    /// If this cost anything.
    pub better: Option<String>,
    /// Of the position that it was made in, in a game that has codes.
    pub code: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct ChartPoint {
    pub turn: u32,
    pub chance: f64,
    /// The most that it can be, where `chance` is only the least.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Swing {
    pub turn: u32,
    pub before: f64,
    pub after: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Mistake {
    pub turn: u32,
    pub chosen: String,
    pub better: String,
    pub cost: f64,
}

/// "3.5 points". What is more than nothing never reads as nothing.
pub fn points(chance: f64) -> String {
    match chance * 100.0 {
        points if chance > NO_COST && points < 0.05 => "under 0.1 points".into(),
        points => format!("{:.1} points", points.max(0.0)),
    }
}

/// `chances` are in words, for the choice made and for the better one. They may read alike.
pub fn costliest_line(turn: u32, names: [&str; 2], chances: [String; 2], cost: f64) -> String {
    let ([chosen, better], [left, best]) = (names, chances);
    let gain = if left == best { format!("{} more", points(cost)) } else { best };
    format!("Costliest choice: {chosen} on turn {turn} ({left}), where {better} gave {gain}.")
}

/// There is none if the chances before and after read alike.
pub fn swing_line(turn: u32, [before, after]: [String; 2]) -> Option<String> {
    (before != after).then(|| format!("Biggest swing: turn {turn}, from {before} to {after}."))
}

/// " from turn 41 to turn 100", for a review that does not go back to the start.
pub fn span([first, last]: [u32; 2]) -> String {
    if first == 1 { String::new() } else { format!(" from turn {first} to turn {last}") }
}

/// A turn in which the player chose.
struct Reviewed {
    turn: u32,
    /// Each by its id, and in words.
    chosen: (String, String),
    better: (String, String),
    before: f64,
    after_choice: f64,
    after: f64,
}

impl Reviewed {
    fn cost(&self) -> f64 {
        self.before - self.after_choice
    }
}

/// `choices` are each turn's number, position and action; `now` is the chance after the last.
/// `name` gives an action's id, and how to say it.
pub fn review<G: Game>(
    mut solved: Certainty<'_, G, impl Solution<G>>,
    choices: &[(u32, G::State, G::Action)],
    now: f64,
    name: impl Fn(G::Action) -> (String, String),
) -> Result<Event<CoachFact>, LabError> {
    let afters: Vec<f64> =
        choices.iter().skip(1).map(|(_, state, _)| solved.chance(state)).chain([now]).collect();
    let turns = choices.iter().zip(afters).map(|(&(turn, state, chosen), after)| {
        let odds = solved.odds(&state)?;
        let (better, before) = *best_of(&odds.options);
        let after_choice = odds.of(chosen).unwrap_or(before);
        Ok(Reviewed {
            turn,
            chosen: name(chosen),
            better: name(better),
            before,
            after_choice,
            after,
        })
    });
    Ok(tell(&turns.collect::<Result<Vec<Reviewed>, LabError>>()?))
}

fn tell(turns: &[Reviewed]) -> Event<CoachFact> {
    let most = |by: fn(&Reviewed) -> f64| turns.iter().max_by(|a, b| by(a).total_cmp(&by(b)));
    let Some(swing) = most(|turn| (turn.after - turn.before).abs()) else { return no_review() };
    let costliest = most(Reviewed::cost).filter(|turn| turn.cost() > NO_COST);
    let cost: f64 = turns.iter().map(|turn| turn.cost().max(0.0)).sum();
    let luck: f64 = turns.iter().map(|turn| turn.after - turn.after_choice).sum();
    let (start, first_turn) = (turns[0].before, turns[0].turn);

    let opening = if first_turn == 1 {
        "At the start".to_owned()
    } else {
        format!("At turn {first_turn}, as far back as the coach recalls,")
    };
    let span = span([first_turn, turns[turns.len() - 1].turn]);
    let mistake =
        costliest.map_or(format!("Every choice you made{span} was the best one."), |turn| {
            let chances = [turn.after_choice, turn.before].map(percent);
            costliest_line(turn.turn, [&turn.chosen.1, &turn.better.1], chances, turn.cost())
        });
    let mut lines = vec![format!("{opening} your chance was {}, with best play.", percent(start))];
    lines.extend(swing_line(swing.turn, [swing.before, swing.after].map(percent)));
    lines.push(mistake);
    lines.push(format!(
        "In all, your choices{span} cost {}, and the dice {} {:.1}.",
        points(costliest.map_or(0.0, |_| cost)),
        if luck < 0.0 { "cost" } else { "gave" },
        luck.abs() * 100.0,
    ));
    let points = [(first_turn.saturating_sub(1), start)]
        .into_iter()
        .chain(turns.iter().map(|turn| (turn.turn, turn.after)));
    let chart = points.map(|(turn, chance)| ChartPoint { turn, chance, high: None }).collect();
    let costliest = costliest.map(|turn| {
        let (chosen, better) = (turn.chosen.0.clone(), turn.better.0.clone());
        Mistake { turn: turn.turn, chosen, better, cost: turn.cost() }
    });
    let choices = turns.iter().map(|turn| Chosen {
        turn: turn.turn,
        name: turn.chosen.1.clone(),
        better: (turn.cost() > NO_COST).then(|| turn.better.1.clone()),
        code: None,
    });
    let choices = choices.collect();
    let swing = Swing { turn: swing.turn, before: swing.before, after: swing.after };
    let review =
        Review { start, chart, swing, costliest, cost, luck, choices, proved: None, run: None };
    Event::of(CoachFact::Review(Box::new(review)), Tone::Note, lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_chances_that_read_alike_are_never_set_against_each_other() {
        let line = |chances: [f64; 2]| {
            costliest_line(3, ["special", "normal"], chances.map(percent), chances[1] - chances[0])
        };
        let start = "Costliest choice: special on turn 3 (96.3%), where normal gave";
        assert_eq!(line([0.963, 0.9632]), format!("{start} under 0.1 points more."));
        assert_eq!(line([0.963, 0.97]), format!("{start} 97.0%."));
        assert_eq!(swing_line(3, [0.963, 0.9632].map(percent)), None);
    }
}
