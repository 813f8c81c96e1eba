//! The coach in the haunt.

use super::advice::hint;
use super::review::review;
use super::{Coached, no_hint, no_review, or_excuse};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::engine::game::Game;
use crate::engine::prompt::Choice;
use crate::engine::section::id_at;
use crate::games::haunt::{Difficulty, Haunt, HauntRules, House, Hunt, Move, Story};
use crate::lab::odds::{Odds, Solution};
use crate::lab::solver::Solver;
use crate::lab::{LabError, Policy};

/// The positions solved so far, by difficulty.
#[derive(Default)]
pub struct Solved([Option<Solver<Haunt>>; 3]);

impl Solved {
    fn reaching(
        &mut self,
        haunt: &Haunt,
        difficulty: Difficulty,
        hunt: Hunt,
    ) -> Result<&Solver<Haunt>, LabError> {
        let slot = &mut self.0[difficulty as usize];
        let solver = match slot.take() {
            Some(solver) => solver.extended(haunt, hunt)?,
            None => Solver::solved(haunt, Policy::Best, hunt)?,
        };
        Ok(slot.insert(solver))
    }

    fn hint(&mut self, story: &Story, rules: &HauntRules) -> Result<Event, LabError> {
        let options: Vec<(Choice, f64)> = match &story.house {
            Some(house) if house.is_won().is_none() => {
                let (haunt, hunt) = (Haunt::new(rules, house.difficulty), house.position(rules));
                menu_odds(
                    story,
                    &Odds::at(&haunt, self.reaching(&haunt, house.difficulty, hunt)?, &hunt)?,
                    rules,
                )
            }
            None if story.difficulty.is_none() => {
                let menu = story.prompt(rules).choices().to_vec();
                let options = menu.into_iter().zip(Difficulty::ALL).map(|(choice, difficulty)| {
                    let haunt = Haunt::new(rules, difficulty);
                    Ok((
                        choice,
                        self.reaching(&haunt, difficulty, haunt.start())?.chance(&haunt.start()),
                    ))
                });
                options.collect::<Result<_, LabError>>()?
            }
            _ => return Ok(no_hint()),
        };
        Ok(hint("Your chance of clearing the house", &options))
    }

    fn review(&mut self, house: &House, rules: &HauntRules) -> Result<Event, LabError> {
        let (haunt, choices) = (Haunt::new(rules, house.difficulty), house.choices());
        let Some(&(_, first, _)) = choices.first() else { return Ok(no_review()) };
        for &(_, hunt, _) in &choices {
            self.reaching(&haunt, house.difficulty, hunt)?;
        }
        let latest = if house.is_won().is_some() { first } else { house.position(rules) };
        let solver = self.reaching(&haunt, house.difficulty, latest)?;
        let now = house.is_won().map_or_else(|| solver.chance(&latest), f64::from);
        review(&haunt, solver, &choices, now, |chosen| name(chosen, rules))
    }
}

/// Each option of the open menu, with its chance.
pub fn menu_odds(story: &Story, odds: &Odds<Move>, rules: &HauntRules) -> Vec<(Choice, f64)> {
    let moves = story.house.iter().flat_map(|house| house.menu(rules));
    let lines = story.prompt(rules).choices().to_vec().into_iter().zip(moves);
    lines.filter_map(|(choice, chosen)| Some((choice, odds.of(chosen?)?))).collect()
}

fn name(chosen: Move, rules: &HauntRules) -> (String, String) {
    match chosen {
        Move::Open { clue } => (
            id_at(&rules.clues, clue.into()).to_string(),
            format!("a door with {}", rules.clues[usize::from(clue)].text),
        ),
        Move::Return { kind } => {
            let kind = id_at(&rules.kinds, kind.into());
            (kind.to_string(), format!("going back to the {kind}"))
        }
        Move::Continue => ("continue".into(), "staying".into()),
        Move::Enter => ("enter".into(), "the final door".into()),
        Move::Run => ("run".into(), "running".into()),
        Move::Use { tool } => (
            id_at(&rules.tools, tool.into()).to_string(),
            format!("the {}", rules.tools[usize::from(tool)].name.to_lowercase()),
        ),
    }
}

impl Coached for Story {
    type Memory = Solved;

    fn hint(&self, rules: &HauntRules, solved: &mut Solved) -> Event {
        or_excuse(solved.hint(self, rules))
    }

    fn review(&self, rules: &HauntRules, solved: &mut Solved) -> Event {
        self.house.as_ref().map_or_else(no_review, |house| or_excuse(solved.review(house, rules)))
    }
}
