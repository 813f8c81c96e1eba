//! The review of a whole climb. `study` weighs each of its choices, and `story` adds them up.

mod story;
mod study;

use serde::Serialize;

pub use self::story::Story;
pub use self::study::Study;
use super::ranch::par::{Par, par};
use crate::engine::sorting::Sorting;
use crate::games::ranch::RanchRules;
use crate::games::ranch::climb::{Climb, Place};
use crate::lab::parallel::in_parallel;

const MOST_TOLD: usize = 3;

#[derive(Debug, Serialize)]
pub struct RunReview {
    /// The turns that cost their fights most, worst first.
    pub moments: Vec<Regret>,
    /// It takes asking, and a run that was played under one set of rules.
    pub run: Option<Story>,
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

impl Regret {
    fn of(climb: &Climb, place: Place, par: &Par) -> Option<Self> {
        let (slip, stretch, floor) = (par.costliest.as_ref()?, place.stretch + 1, place.floor + 1);
        let ((chosen, named), (better, instead)) = (slip.chosen.clone(), slip.better.clone());
        let (turn, chance, team) =
            (slip.turn, slip.chance, climb.legs.get(place.stretch)?.team.len());
        let health = if chance > 0.0 { 0.0 } else { slip.cost * team as f64 };
        let text = format!(
            "Stretch {stretch}, floor {floor}, turn {turn}: {instead} was better than {named}."
        );
        Some(Self {
            stretch,
            floor,
            turn,
            chosen,
            better,
            chance,
            health,
            code: slip.code.clone(),
            text,
        })
    }

    fn worst_of(regrets: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut all = Vec::from_iter(regrets);
        all.order_with(|a, b| b.chance.total_cmp(&a.chance).then(b.health.total_cmp(&a.health)));
        all.truncate(MOST_TOLD);
        all
    }
}

impl RunReview {
    /// Quick enough to be given unasked.
    pub fn of_costly_fights(climb: &Climb, rules: &RanchRules) -> Self {
        let regrets = in_parallel(&climb.costly_fights, |fight| {
            Regret::of(climb, fight.place, &par(&fight.history, rules)?)
        });
        let (moments, mut remarks) = (Regret::worst_of(regrets.into_iter().flatten()), Vec::new());
        if let (Some(false), Some(last)) = (climb.outcome(), climb.costly_fights.last()) {
            // A lost fight costs all the health that was brought to it.
            remarks.push(format!(
                "You came to the last fight with {}% of the team's health.",
                last.cost
            ));
        }
        if moments.is_empty() {
            remarks.push("The coach finds no costly choice in the run's hardest fights.".into());
        }
        Self { moments, run: None, remarks }
    }

    /// Lines to follow others, which tell each choice with what plays it again.
    pub fn commands(&self) -> String {
        let lines: Vec<String> = match &self.run {
            Some(story) => story
                .choices
                .iter()
                .map(|it| format!("\n{}\n  practice {}", it.text, it.step))
                .collect(),
            None => self
                .moments
                .iter()
                .map(|it| format!("\n{}\n  grimling battle {}", it.text, it.code))
                .collect(),
        };
        let heading = "\nThe choices that cost most, each with the command that plays it again:";
        lines.first().map(|_| heading.to_owned()).unwrap_or_default() + &lines.concat()
    }
}
