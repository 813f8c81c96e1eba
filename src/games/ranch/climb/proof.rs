//! A daily's answers, packed into a code and played back from one.

use serde::Serialize;

use super::route::{MOST_STEPS, Walk};
use super::view::StretchView;
use super::{Climb, ClimbCommand, ClimbFlags, ClimbPhase, Offer, Stop};
use crate::engine::day::Day;
use crate::engine::ledger::runs::Marks;
use crate::engine::prompt::{Prompt, Role};
use crate::engine::section::Id;
use crate::games::ranch::position::{Packed, RunCode};
use crate::games::ranch::view::SpeciesView;
use crate::games::ranch::{Element, RanchRules};

/// A run whose answers give the score that it claims.
pub struct Replay {
    pub code: RunCode,
    pub view: RunView,
    pub(super) route: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unproved {
    #[error(
        "it is from another release of the rules, so its {0} points may have been scored on a different mountain"
    )]
    OtherRules(u32),
    #[error("its answers do not give the {0} points that it claims")]
    FalseClaim(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RunView {
    pub score: u32,
    pub marks: Marks,
    /// Those that it reached.
    pub stretches: Vec<LegView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LegView {
    pub id: Id,
    pub name: String,
    pub element: Element,
    /// As it ended the stretch.
    pub team: Vec<SpeciesView>,
    pub floors: Vec<FloorView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FloorView {
    pub lane: usize,
    pub stop: Stop,
    /// The share of the team's full health that it left with, in percent.
    pub health: u32,
    /// The names of what was taken, bought or chosen there.
    pub took: Vec<String>,
}

/// The places of the options that a code counts. Back only undoes the answer that opened its menu,
/// so a code leaves both out.
fn ways_on(prompt: &Prompt) -> Vec<usize> {
    let onward = prompt.options().filter(|(_, choice)| choice.role != Some(Role::Back));
    onward.map(|(number, _)| number - 1).collect()
}

impl Walk {
    pub(super) fn daily(day: Day, rules: &RanchRules) -> Self {
        Self::new(ClimbFlags { day: Some(day), ..ClimbFlags::default() }, rules)
    }
}

impl Climb {
    /// That of a daily which is over, unless it was begun under other rules.
    pub(super) fn to_run_code(&self, rules: &RanchRules) -> Option<RunCode> {
        let (day, route) = (self.day?, self.route.as_ref()?);
        let (mut taken, mut choices) = (route.iter(), Vec::<(usize, usize)>::new());
        self.retrace(route, rules, &mut |climb| {
            let (ways, chosen) = (ways_on(&climb.bare_menu(rules).prompt), taken.next());
            match ways.iter().position(|way| Some(way) == chosen) {
                Some(choice) => choices.push((choice, ways.len())),
                None => drop(choices.pop()),
            }
        })?;
        let mut answers = Packed::default();
        choices.iter().rev().for_each(|&(choice, of)| answers.push(choice as u32, of as u32));
        let (edition, score, marks) = (RunCode::EDITION, self.score(rules), self.marks);
        // A code that a friend would find false is worse than none.
        Some(Replay::of(RunCode { day, edition, score, marks, answers }, rules).ok()?.code)
    }

    /// What a command takes or chooses, outside a fight.
    fn name_of_choice(&self, command: &ClimbCommand, rules: &RanchRules) -> Option<String> {
        let name: &str = match (command, &self.phase) {
            (ClimbCommand::Take { ware, .. }, _) => match &self.wares[*ware].offer {
                Offer::Move { id, .. } | Offer::Improvement { id, .. } => &rules.moves[id].name,
                Offer::Trait { id, .. } => &rules.traits[id].name,
                Offer::Recruit(monster) => &monster.species_in(rules).name,
                Offer::Relic(id) => &rules.relics[id].name,
                Offer::Item(id) => &rules.items[id].name,
            },
            (ClimbCommand::Try(place), ClimbPhase::Event(id)) => {
                &rules.climb().events[id].choices[*place].label
            }
            (ClimbCommand::Sleep, _) => "Sleep",
            _ => return None,
        };
        Some(name.into())
    }
}

impl Replay {
    /// `rules` are the built-in ones. Any number is some run's answers, so the work is bounded by
    /// the steps, and the claim is all that can be wrong.
    pub fn of(code: RunCode, rules: &RanchRules) -> Result<Self, Unproved> {
        if code.edition != RunCode::EDITION {
            return Err(Unproved::OtherRules(code.score));
        }
        let (mut walk, mut answers) = (Walk::daily(code.day, rules), code.answers.clone());
        let mut view = RunView { score: code.score, marks: code.marks, stretches: Vec::new() };
        let mut route: Vec<usize> = Vec::new();
        while walk.climb.is_under_way() && route.len() < MOST_STEPS {
            let mut menu = walk.climb.bare_menu(rules);
            let ways = ways_on(&menu.prompt);
            let Some(&chosen) = ways.get(answers.pop(ways.len() as u32) as usize) else { break };
            let command = menu.commands.swap_remove(chosen);
            let took = walk.climb.name_of_choice(&command, rules);
            walk.obey(command, rules);
            view.follow(&walk.climb, took, rules);
            route.push(chosen);
        }
        let is_whole = walk.climb.outcome().is_some() && answers.is_spent();
        if !is_whole || walk.climb.score(rules) != code.score {
            return Err(Unproved::FalseClaim(code.score));
        }
        Ok(Self { code, view, route })
    }
}

impl RunView {
    /// Brings the latest floor up to date after an answer.
    fn follow(&mut self, climb: &Climb, took: Option<String>, rules: &RanchRules) {
        let (steps, stretch) = (&climb.leg().steps, climb.legs.len() - 1);
        let Some(visit) = steps.last() else { return };
        if self.stretches.len() == stretch {
            let StretchView { id, name, element, .. } = StretchView::new(climb, rules);
            self.stretches.push(LegView {
                id,
                name,
                element,
                team: Vec::new(),
                floors: Vec::new(),
            });
        }
        let LegView { team, floors, .. } = &mut self.stretches[stretch];
        if floors.len() < steps.len() {
            floors.push(FloorView {
                lane: visit.lane,
                stop: visit.stop,
                health: 0,
                took: Vec::new(),
            });
        }
        let floor = &mut floors[steps.len() - 1];
        floor.health = climb.health();
        floor.took.extend(took);
        if climb.battle.is_none() {
            *team = climb.members().map(|it| SpeciesView::new(&it.species, rules)).collect();
        }
    }
}
