//! A run's chance floor by floor, and what its choices and its luck did to that.

use serde::Serialize;

use super::MOST_TOLD;
use super::study::Weighed;
use crate::engine::prompt::{BACK, Choice};
use crate::engine::sorting::Sorting;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{BattleCommand, FightMark};
use crate::games::ranch::climb::{
    Aside, Climb, ClimbCommand, ClimbPhase, Episode, PastFight, Place, Stop,
};

/// Less than this of the run's chance is within the estimate's own error.
const WORTH_TELLING: f64 = 0.015;

#[derive(Debug, Default, Serialize)]
pub struct Story {
    /// With the best of the founders.
    pub start: f64,
    pub floors: Vec<Floor>,
    pub won: bool,
    /// Those that cost most, worst first.
    pub choices: Vec<Costly>,
    /// Of all choices together. The start, less this and with the luck, is 1 or 0.
    pub cost: f64,
    pub luck: f64,
}

#[derive(Debug, Serialize)]
pub struct Floor {
    /// Each from 1.
    pub stretch: usize,
    pub floor: usize,
    /// Just before the way to it was chosen.
    pub chance: f64,
    pub step: usize,
    pub stop: Stop,
    pub mark: Option<FightMark>,
}

#[derive(Debug, Serialize)]
pub struct Costly {
    /// `turn`, or the id of the prompt.
    pub kind: &'static str,
    pub stretch: usize,
    pub floor: usize,
    pub chosen: String,
    pub better: String,
    pub cost: f64,
    pub step: usize,
    pub text: String,
}

/// An option's id, and the words for it.
type Named<'a> = (&'a str, String);

impl Costly {
    /// `chances` are those of the run after what was chosen, and after the better option.
    fn new(
        (kind, occasion): (&'static str, &str),
        place: Place,
        [(chosen, named), (better, instead)]: [Named<'_>; 2],
        chances: [f64; 2],
        step: usize,
    ) -> Self {
        let (stretch, floor) = (place.stretch + 1, place.floor + 1);
        let ([to, from], cost) = (chances.map(|it| it * 100.0), chances[1] - chances[0]);
        let text = format!(
            "Stretch {stretch}, floor {floor}, {occasion}: {named} took your chance from {from:.0}% to {to:.0}%. {instead} was better."
        );
        let (chosen, better) = (chosen.into(), better.into());
        Self { kind, stretch, floor, chosen, better, cost, step, text }
    }

    /// Whether it passes over the same option of the same menu.
    fn repeats(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|it| (it.kind, it.stretch, it.floor, &it.better));
        own == other
    }
}

impl Story {
    pub(super) fn of(climb: &Climb, episodes: &[(&Episode, &Weighed)], rules: &RanchRules) -> Self {
        let mut story = Self { won: climb.outcome() == Some(true), ..Self::default() };
        let mut chance = 0.0;
        for (episode, weighed) in episodes {
            match episode {
                Episode::Choice { step, before, chosen } => {
                    chance = story
                        .add_choice(before, (*step, *chosen), &weighed.chances, rules)
                        .unwrap_or(chance);
                }
                Episode::Fight(fight) => story.add_fight(climb, fight, weighed, chance),
            }
        }
        story.cost += story.choices.iter().map(|it| it.cost).sum::<f64>();
        story.luck = f64::from(story.won) - story.start + story.cost;
        story.choices.retain(|it| it.cost >= WORTH_TELLING);
        story.choices.order_with(|a, b| b.cost.total_cmp(&a.cost));
        story.choices.truncate(MOST_TOLD);
        story
    }

    /// Gives the chance after it. Going back takes back the choice before.
    fn add_choice(
        &mut self,
        climb: &Climb,
        (step, chosen): (usize, usize),
        chances: &[f64],
        rules: &RanchRules,
    ) -> Option<f64> {
        let menu = climb.menu(rules);
        let choice = &menu.prompt.choices()[chosen];
        if choice.id == BACK {
            self.choices.pop();
            return None;
        }
        let options = || menu.options().zip(chances.iter().copied());
        let (made, chance) = options().find(|((it, _), _)| it.id == choice.id)?;
        let (better, best) =
            options().filter(|((it, _), _)| it.id != BACK).max_by(|a, b| a.1.total_cmp(&b.1))?;
        let (occasion, place) = occasion(climb);
        if step == 0 {
            self.start = best;
        }
        let stop = |lane: usize| climb.map(rules)[place.floor][lane].stop;
        if let ClimbCommand::Go(lane) = menu.commands[chosen] {
            let (stretch, floor, stop) = (place.stretch + 1, place.floor + 1, stop(lane));
            self.floors.push(Floor { stretch, floor, chance: best, step, stop, mark: None });
        }
        let mut names =
            [made, better].map(|(it, command)| (it.id.as_str(), named(it, command, stop)));
        if let (ClimbCommand::Go(lane), true) = (better.1, names[0].1 == names[1].1) {
            names[1].1 = format!("Another {}", stop(*lane).name().to_lowercase());
        }
        let costly = Costly::new((menu.prompt.id, occasion), place, names, [chance, best], step);
        if climb.phase == ClimbPhase::Path || climb.phase == ClimbPhase::Pedlar {
            self.choices.iter_mut().filter(|it| it.repeats(&costly)).for_each(|it| it.cost = 0.0);
        }
        self.choices.push(costly);
        Some(chance)
    }

    fn add_fight(&mut self, climb: &Climb, fight: &PastFight, weighed: &Weighed, chance: f64) {
        // The only way on is taken unasked.
        let (stretch, floor) = (fight.place.stretch + 1, fight.place.floor + 1);
        if self.floors.last().is_none_or(|last| (last.stretch, last.floor) != (stretch, floor)) {
            let stop = climb.legs[fight.place.stretch].steps[fight.place.floor].stop;
            let step = fight.step_of(1).unwrap_or_default();
            self.floors.push(Floor { stretch, floor, chance, step, stop, mark: None });
        }
        let kept = climb.marking_at(fight.place).map(|it| it.mark);
        let mark = weighed.par.as_ref().map(|par| par.mark).or(kept);
        self.floors.last_mut().into_iter().for_each(|floor| floor.mark = mark);
        let Some(par) = &weighed.par else { return };
        let Some((slip, step)) =
            par.costliest.as_ref().and_then(|it| Some((it, fight.step_of(it.turn)?)))
        else {
            return;
        };
        let cost = (weighed.waste + slip.chance * chance).min(chance.max(weighed.waste));
        // Its other turns are taken to have wasted at the same rate.
        self.cost += weighed.waste * (par.cost / slip.cost.max(f64::EPSILON) - 1.0).max(0.0);
        let names = [&slip.chosen, &slip.better].map(|(id, name)| (id.as_str(), name.clone()));
        let (occasion, before) = (format!("turn {}", slip.turn), chance.max(cost));
        let chances = [before - cost, before];
        self.choices.push(Costly::new(("turn", &occasion), fight.place, names, chances, step));
    }

    pub(super) fn remarks(&self) -> Vec<String> {
        let [start, cost, luck] = [self.start, self.cost, self.luck.abs()].map(|it| it * 100.0);
        let did = if self.luck < 0.0 { "took" } else { "gave" };
        let mut remarks = vec![
            format!(
                "The coach estimates that a good bot, on its advice, wins {start:.0}% of such climbs."
            ),
            format!(
                "In percentage points, your choices cost {cost:.0} in all. Luck, with all that the coach cannot weigh, {did} {luck:.0}."
            ),
        ];
        remarks.extend(self.choices.is_empty().then(|| "No one choice cost much.".into()));
        remarks
    }
}

/// The label of a way or a door says too little away from its menu.
fn named(choice: &Choice, command: &ClimbCommand, stop: impl Fn(usize) -> Stop) -> String {
    match command {
        ClimbCommand::Go(lane) => format!("The {}", stop(*lane).name().to_lowercase()),
        ClimbCommand::Open(Some(Aside::Lead)) => "Changing the leader".into(),
        ClimbCommand::Open(Some(Aside::Moves)) => "Readying a spare move".into(),
        ClimbCommand::Battle(BattleCommand::Open(_)) => "Using an item".into(),
        _ => format!("\"{}\"", choice.label),
    }
}

/// What is being chosen, and the floor that it belongs to.
fn occasion(climb: &Climb) -> (&'static str, Place) {
    match climb.phase {
        ClimbPhase::Path | ClimbPhase::Battle(_) => ("on the way there", climb.ahead(0)),
        ClimbPhase::Tier | ClimbPhase::Founder => ("the founder", climb.place()),
        ClimbPhase::Reward => ("the reward", climb.place()),
        ClimbPhase::Rest => ("the rest", climb.place()),
        ClimbPhase::Pedlar => ("the pedlar", climb.place()),
        ClimbPhase::Event(_) => ("the event", climb.place()),
        ClimbPhase::Breeding(_) | ClimbPhase::End { .. } => ("a child", climb.place()),
    }
}
