//! Tells luck from choices in a battle that has been fought, by proved bounds.

use serde::Serialize;

use super::par::{Judged, Par, latest};
use super::wording;
use crate::engine::event::{Event, Tone};
use crate::engine::rolls::Rolls;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, History, Position, Silent, State};
use crate::lab::coach::CoachFact;
use crate::lab::coach::no_review;
use crate::lab::coach::review::{
    ChartPoint, Chosen, Mistake, Review, Swing, costliest_line, points, span, swing_line,
};
use crate::lab::odds::TIE;
use crate::lab::parallel::in_parallel;
use crate::lab::ranch::search::{Bounds, Budget, Search};

/// The other ways that a round could have gone are searched too, if there are no more than these.
const MOST_BRANCHES: usize = 8;
/// A change smaller than this is only rounding.
const NOTHING: f64 = 1e-5;

/// What a review of a battle has besides a [`Review`], whose chances are its lower bounds.
#[derive(Debug, Serialize)]
pub struct Proved {
    /// Every choice was looked at, and every figure is exact.
    exact: bool,
    let_go: Option<LetGo>,
    /// Once the battle is over.
    #[serde(flatten)]
    pub par: Option<Box<Par>>,
}

/// Whether an event is a review that names a certain win that was not taken.
pub fn finds_a_win_let_go(event: &Event<CoachFact>) -> bool {
    let CoachFact::Review(review) = &event.fact else { return false };
    matches!(review.proved, Some(Proved { let_go: Some(_), .. }))
}

/// The last certain win that was not taken.
#[derive(Debug, Serialize)]
struct LetGo {
    turn: u32,
    chosen: String,
    line: Vec<String>,
    /// Of the position, to try it again.
    code: String,
}

/// One choice, with the chance before it, once it was made, and once the dice had fallen.
struct Moment<'p> {
    position: &'p Position,
    chosen: Action,
    better: Action,
    /// A certain win from here, if there is one.
    line: Vec<Action>,
    before: Bounds,
    after_choice: Bounds,
    after: Bounds,
    /// That the round went as it did, and what all the other ways add to the chance.
    likelihood: f64,
    otherwise: Bounds,
}

impl<'p> Moment<'p> {
    /// `next` is where it led, unless that was the end; `is_won` is how the battle ended.
    fn new(
        position: &'p Position,
        chosen: Action,
        next: Option<&Position>,
        is_won: bool,
        rules: &RanchRules,
    ) -> (Self, Judged) {
        let (battle, budget) = (position.battle(rules), Budget::default().brisk());
        let mut search = Search::new(&battle, battle.start, Budget::default());
        let (better, line) = (search.best().action, search.winning_line());
        let judged = Judged::new(&mut search, chosen, next);
        let after_choice = search.of(chosen).map_or(Bounds::UNKNOWN, |prospect| prospect.bounds);
        let next = next.map(|next| next.battle(rules).start);
        let (mut rolls, mut likelihood, mut otherwise) = (Rolls::default(), 0.0, Bounds::LOST);
        for branch in 0..usize::MAX {
            if !rolls.advance() {
                break;
            }
            let mut state = battle.start;
            let ending = battle.round(&mut state, chosen, &mut rolls, &mut Silent);
            // The next position's bag starts afresh.
            let is_same = |next: State| State { spent: state.spent, ..next } == state;
            let bounds = match ending {
                Some(ending) if next.is_some() || ending.is_won() != is_won => {
                    Bounds::exactly(ending.is_won().into())
                }
                None if !next.is_some_and(is_same)
                    && (branch >= MOST_BRANCHES || after_choice.is_exact()) =>
                {
                    Bounds::UNKNOWN
                }
                None if !next.is_some_and(is_same) => Search::new(&battle, state, budget).bounds(),
                _ => {
                    likelihood += rolls.likelihood();
                    continue;
                }
            };
            otherwise = otherwise.plus(rolls.likelihood(), bounds);
        }
        let moment = Self {
            position,
            chosen,
            better,
            line,
            before: search.bounds(),
            after_choice,
            after: Bounds::UNKNOWN,
            likelihood,
            otherwise,
        };
        (moment, judged)
    }

    /// Takes in what the later searches found, so that what they alone could see is not called luck.
    fn conclude(&mut self, after: Bounds) {
        let is_certain = after.low == 1.0 && self.likelihood + self.otherwise.low > 1.0 - TIE;
        let chance =
            if is_certain { Bounds::CERTAIN } else { self.otherwise.plus(self.likelihood, after) };
        // A sum of chances that falls just short of 1 proves nothing.
        let chance =
            Bounds { high: if chance.high < 1.0 - TIE { chance.high } else { 1.0 }, ..chance };
        (self.after, self.after_choice) = (after, self.after_choice.and(chance));
        self.before = self.before.and(Bounds { high: 1.0, ..self.after_choice });
    }

    fn turn(&self) -> u32 {
        self.position.battle.turns.saturating_add(1)
    }

    fn cost(&self) -> f64 {
        self.before.low - self.after_choice.low
    }

    fn swing(&self) -> f64 {
        (self.after.low - self.before.low).abs()
    }

    fn name(&self, action: Action, rules: &RanchRules) -> (String, String) {
        wording::action(action, &self.position.party, rules)
    }

    /// What is to be said of the choice that mattered most.
    fn regret(&self, rules: &RanchRules) -> String {
        let [chosen, better] = [self.chosen, self.better].map(|action| self.name(action, rules).1);
        let (turn, left) = (self.turn(), wording::chance(self.after_choice, None));
        let line = wording::line(&self.line, &self.position.party, rules);
        if self.line.is_empty() {
            let chances = [left, wording::chance(self.before, None)];
            costliest_line(turn, [&chosen, &better], chances, self.cost())
        } else if self.after_choice.high < 1.0 {
            format!(
                "On turn {turn} you let a certain win go: {chosen} left {left}.\nThis would have won: {line}."
            )
        } else {
            format!(
                "On turn {turn} you had a certain win, and after {chosen} the coach finds none.\nThis would have won: {line}."
            )
        }
    }
}

pub fn review(history: &History, rules: &RanchRules) -> Event<CoachFact> {
    let Some(replayed) = history.replay(rules).filter(|replayed| !replayed.choices.is_empty())
    else {
        return no_review();
    };
    let is_won = replayed.ending.is_some_and(|ending| ending.is_won());
    let last = Some(&replayed.last).filter(|_| replayed.ending.is_none());
    let searched = in_parallel(&latest(&replayed), |&(position, chosen, next)| {
        Moment::new(position, chosen, next, is_won, rules)
    });
    let (mut moments, judged): (Vec<Moment<'_>>, Vec<Judged>) = searched.into_iter().unzip();
    let now = last.map_or(Bounds::exactly(is_won.into()), |last| {
        let battle = last.battle(rules);
        Search::new(&battle, battle.start, Budget::default()).bounds()
    });
    let start = moments.iter_mut().rfold(now, |after, moment| {
        moment.conclude(after);
        moment.before
    });
    let par = Par::of(history, &replayed, &judged, rules);
    tell(&moments, start, moments.len() == replayed.choices.len(), par, rules)
}

/// `is_whole` is whether they are all the choices that were made.
fn tell(
    moments: &[Moment<'_>],
    start: Bounds,
    is_whole: bool,
    par: Option<Par>,
    rules: &RanchRules,
) -> Event<CoachFact> {
    let most =
        |by: fn(&Moment<'_>) -> f64| moments.iter().rev().max_by(|a, b| by(a).total_cmp(&by(b)));
    let swing = most(|moment| moment.swing()).unwrap_or(&moments[0]);
    let costliest = most(|moment| moment.cost()).filter(|moment| moment.cost() > NOTHING);
    let let_go = moments.iter().rfind(|moment| !moment.line.is_empty() && moment.cost() > NOTHING);
    let cost: f64 = moments.iter().map(Moment::cost).sum();
    let luck: f64 = moments.iter().map(|moment| moment.after.low - moment.after_choice.low).sum();
    let is_exact = moments
        .iter()
        .all(|one| one.before.is_exact() && one.after_choice.is_exact() && one.after.is_exact());
    let say = |bounds: Bounds| wording::chance(bounds, None);

    let opening = match moments[0].turn() {
        1 => "At the start".to_owned(),
        turn => format!("At turn {turn}, as far back as the coach recalls,"),
    };
    let verb = if start.low == 1.0 || start.high == 0.0 { "you had" } else { "your chance was" };
    let mut lines: Vec<String> = par.iter().map(Par::verdict).collect();
    // A chance that was given up is told below.
    let dearest = par.as_ref().and_then(|par| par.costliest.as_ref());
    lines.extend(dearest.filter(|_| costliest.is_none()).map(|it| it.text()));
    lines.push(format!("{opening} {verb} {}, with best play.", say(start)));
    if swing.swing() > NOTHING {
        lines.extend(swing_line(swing.turn(), [swing.before, swing.after].map(say)));
    }
    let span = span([moments[0].turn(), moments[moments.len() - 1].turn()]);
    let faultless = if is_exact {
        format!("No choice of yours{span} cost any chance.")
    } else {
        format!("The coach found no better choice than yours{span}.")
    };
    lines.push(let_go.or(costliest).map_or(faultless, |moment| moment.regret(rules)));
    lines.push(format!(
        "{} your choices{span} cost {}, and the dice {} {:.1}.",
        if is_exact { "In all," } else { "Going by the chances that are proved," },
        points(costliest.map_or(0.0, |_| cost)),
        if luck < -NOTHING { "cost" } else { "gave" },
        luck.abs() * 100.0,
    ));

    // Sending in a replacement takes no turn, so it has no point of its own.
    let is_turn = |moment: &&Moment<'_>| !matches!(moment.chosen, Action::Replace(_));
    let points = moments.iter().filter(is_turn).map(|moment| (moment.turn(), moment.after));
    let points = [(moments[0].turn() - 1, start)].into_iter().chain(points);
    let point = |(turn, bounds): (u32, Bounds)| ChartPoint {
        turn,
        chance: bounds.low,
        high: Some(bounds.high),
    };
    let choices = moments.iter().enumerate().filter(|(_, one)| is_turn(one)).map(|(place, one)| {
        let keeps_more = par.as_ref().and_then(|par| par.better[place]);
        let better = (one.cost() > NOTHING).then_some(one.better).or(keeps_more);
        Chosen {
            turn: one.turn(),
            name: one.name(one.chosen, rules).1,
            better: better.map(|better| one.name(better, rules).1),
            code: Some(one.position.to_code(rules)),
        }
    });
    let id = |one: &Moment<'_>, action: Action| one.name(action, rules).0;
    let review = Review {
        proved: None,
        run: None,
        start: start.low,
        chart: points.map(point).collect(),
        swing: Swing { turn: swing.turn(), before: swing.before.low, after: swing.after.low },
        costliest: costliest.map(|one| Mistake {
            turn: one.turn(),
            chosen: id(one, one.chosen),
            better: id(one, one.better),
            cost: one.cost(),
        }),
        cost,
        luck,
        choices: choices.collect(),
    };
    let let_go = let_go.map(|one| LetGo {
        turn: one.turn(),
        chosen: id(one, one.chosen),
        line: one.line.iter().map(|&action| one.name(action, rules).1).collect(),
        code: one.position.to_code(rules),
    });
    let proved = Some(Proved { exact: is_exact && is_whole, let_go, par: par.map(Box::new) });
    Event::of(
        CoachFact::Review(Box::new(Review { proved, ..review })),
        Tone::Note,
        lines.join("\n"),
    )
}
