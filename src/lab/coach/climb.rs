//! The coach on the climb: hints, and the review of a whole run.

use serde::Serialize;

use super::ranch::{hint, review, wording};
use super::{CoachFact, Coached, advise, no_review};
use crate::engine::event::{Event, Tone};
use crate::engine::sorting::Sorting;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, History, Position};
use crate::games::ranch::climb::{Climb, ClimbPhase, CostlyFight};
use crate::games::ranch::puzzle::Mode;
use crate::lab::bot::Bot;
use crate::lab::climb::Steward;
use crate::lab::parallel::in_parallel;
use crate::lab::ranch::search::{Budget, FULL_HEALTH, Search};

/// Each choice is a search of its own, so these bound the wait at the end of a run.
const LAST_CHOICES: usize = 24;
const BUDGET: Budget = Budget::of(Budget::USUAL / 8).brisk();
const MOST_MOMENTS: usize = 3;
/// Less than this of a chance, or of one monster's health, is not worth the telling.
const WORTH_TELLING: f64 = 0.1;

/// The choices of a run that cost most, worst first.
#[derive(Debug, Serialize)]
pub struct RunReview {
    pub moments: Vec<Regret>,
    /// What there is to say of the run as a whole.
    #[serde(skip)]
    pub remarks: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Regret {
    /// Each from 1.
    pub stretch: usize,
    pub floor: usize,
    pub turn: u32,
    pub chosen: String,
    pub better: String,
    /// What it took from the proved chance of winning the fight.
    pub chance: f64,
    /// In a fight that was won either way, about how much less it left, in monsters' full health.
    pub health: f64,
    /// Of the position, to play it again.
    pub code: String,
    pub text: String,
}

impl Coached for Climb {
    type Memory = ();

    fn hint(&self, rules: &RanchRules, (): &mut ()) -> Event<CoachFact> {
        if let (Some(saved), ClimbPhase::Battle(open)) = (&self.battle, &self.phase) {
            return hint::hint(saved, self, open, None, rules);
        }
        let (menu, steward) = (self.menu(rules), Steward { climb: self, rules });
        let (choice, _) = steward.choose(Bot::Best, &menu).expect("every menu has an option");
        let text = format!("Try \"{}\". That is a rule of thumb, not exact.", choice.label);
        advise(&choice.id, text)
    }

    fn review(&self, rules: &RanchRules, (): &mut ()) -> Event<CoachFact> {
        let under_way = self.battle.as_ref().and_then(|battle| battle.history.as_deref());
        let history = under_way.or(self.costly_fights.last().map(|fight| &fight.history));
        let mut fight = history.map_or_else(no_review, |history| review::review(history, rules));
        if let (CoachFact::Review(review), Some(_)) = (&mut fight.fact, self.outcome()) {
            let run = review_run(self, rules);
            fight.text = format!("The last fight: {}", fight.text);
            fight.text.extend(run.remarks.iter().map(|remark| format!("\n{remark}")));
            let commands = run.commands();
            review.run = Some(run);
            return fight.with_typing(&commands);
        }
        fight
    }

    fn debrief(&self, rules: &RanchRules) -> Option<Event<CoachFact>> {
        let run = review_run(self, rules);
        let (remarks, commands) = (run.remarks.join("\n"), run.commands());
        let commands = if remarks.is_empty() { commands.trim_start() } else { &commands };
        Some(Event::of(CoachFact::RunReview(run), Tone::Note, remarks).with_typing(commands))
    }

    fn last_fight(&self) -> Option<(Mode, &History)> {
        Some((Mode::Climb, &self.costly_fights.last()?.history))
    }
}

impl RunReview {
    /// Lines to follow others, which tell each moment with the command that plays it again.
    fn commands(&self) -> String {
        let heading = "\nThe choices that cost most, each with the command that plays it again:";
        let lines =
            self.moments.iter().map(|it| format!("\n{}\n  grimling battle {}", it.text, it.code));
        self.moments.first().map(|_| heading.to_owned()).into_iter().chain(lines).collect()
    }
}

fn review_run(climb: &Climb, rules: &RanchRules) -> RunReview {
    let worse =
        |a: &Regret, b: &Regret| a.chance.total_cmp(&b.chance).then(a.health.total_cmp(&b.health));
    let worst_of = |fight: &CostlyFight| {
        let replayed = fight.history.replay(rules)?;
        let is_lost = !replayed.ending?.is_won();
        let last = &replayed.choices[replayed.choices.len().saturating_sub(LAST_CHOICES)..];
        let regrets = in_parallel(last, |(at, chosen)| regret(fight, at, *chosen, is_lost, rules));
        regrets.into_iter().flatten().max_by(worse)
    };
    let mut moments: Vec<Regret> = climb.costly_fights.iter().filter_map(worst_of).collect();
    moments.order_with(|a, b| worse(b, a));
    moments.truncate(MOST_MOMENTS);
    let mut remarks: Vec<String> = Vec::new();
    if let (Some(false), Some(last)) = (climb.outcome(), climb.costly_fights.last()) {
        // A lost fight costs all the health that was brought to it.
        let is_explained = moments.first().is_some_and(|worst| worst.chance > 0.0);
        let rest =
            if is_explained { "" } else { ", and the coach finds no choice in it that lost it" };
        remarks.push(format!(
            "You came to the last fight with {}% of the team's health{rest}.",
            last.cost
        ));
    }
    if moments.is_empty() {
        remarks.push("The coach finds no costly choice in the run's hardest fights.".into());
    }
    RunReview { moments, remarks }
}

/// What one choice cost, if it cost much.
fn regret(
    fight: &CostlyFight,
    position: &Position,
    chosen: Action,
    is_lost: bool,
    rules: &RanchRules,
) -> Option<Regret> {
    let battle = position.battle(rules);
    let search = Search::new(&battle, battle.start, BUDGET);
    let (made, best) = (search.of(chosen)?, *search.best());
    // In a fight that was won, a win that the search has not found is no fault of the player's.
    let chance = best.bounds.low - if is_lost { made.bounds.low } else { made.bounds.high };
    let leaves = best.win.zip(made.win).map_or(0.0, |(best, made)| best.leaves - made.leaves);
    let [chance, health] = [chance, f64::from(leaves) / f64::from(FULL_HEALTH)]
        .map(|it| if it < WORTH_TELLING { 0.0 } else { it });
    let [chosen, better] =
        [chosen, best.action].map(|it| wording::action(it, &position.party, rules));
    let cost = if chance > 0.0 {
        let left = match made.bounds {
            bounds if bounds.low < 0.01 && bounds.high == 1.0 => {
                "no win that the coach can find".into()
            }
            bounds => wording::chance(bounds, None),
        };
        format!("left {left}, where {} gave {}", better.1, wording::chance(best.bounds, None))
    } else if health > 0.0 {
        format!("cost about {:.0}% of a monster's health more than {}", health * 100.0, better.1)
    } else {
        return None;
    };
    let (stretch, floor, turn) =
        (fight.place.stretch + 1, fight.place.floor + 1, position.battle.turns.saturating_add(1));
    let text = format!("Stretch {stretch}, floor {floor}, turn {turn}: {} {cost}.", chosen.1);
    let (chosen, better, code) = (chosen.0, better.0, position.to_code(rules));
    Some(Regret { stretch, floor, turn, chosen, better, chance, health, code, text })
}
