//! The coach in the haunt.

use super::advice::hint;
use super::review::review;
use super::{CoachFact, Coached, no_hint, no_review, or_excuse};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::engine::game::Game;
use crate::engine::prompt::Choice;
use crate::engine::section::id_at;
use crate::games::haunt::{Difficulty, Haunt, HauntRules, Move, Place, SavedHaunt, State, Story};
use crate::lab::certainty::Certainty;
use crate::lab::haunt_bot::Hunter;
use crate::lab::odds::Odds;
use crate::lab::solved_houses::SolvedHouses;
use crate::lab::{LabError, Policy};

/// What the coach knows of each difficulty.
#[derive(Default)]
pub struct Solved([Known; 3]);

#[derive(Default)]
struct Known {
    solver: Option<SolvedHouses>,
    /// A hunt was too large with so many stages to go. One that is further on may not be.
    refusal: Option<(u32, LabError)>,
}

/// The front door, each ghost still needed, and the final door.
fn stages_to_go(state: &State) -> u32 {
    let doors: u32 = match state.place {
        Place::FrontDoor => 2,
        Place::Lair { .. } => 0,
        _ => 1,
    };
    u32::from(state.needed) + doors
}

impl Solved {
    fn reaching(
        &mut self,
        haunt: &Haunt,
        difficulty: Difficulty,
        state: State,
    ) -> Result<Certainty<'_, Hunter, SolvedHouses>, LabError> {
        let Known { solver, refusal } = &mut self.0[difficulty as usize];
        if let Some((stages, error)) = refusal
            && stages_to_go(&state) >= *stages
        {
            return Err(error.clone());
        }
        let hunter = || Hunter { haunt: haunt.clone(), is_greedy: false };
        let known = solver.take().unwrap_or_else(|| SolvedHouses::new(hunter(), Policy::Best));
        let solved = known
            .extended(state)
            .inspect_err(|error| *refusal = Some((stages_to_go(&state), error.clone())))?;
        Ok(solver.insert(solved).certainty())
    }

    fn hint(&mut self, story: &Story, rules: &HauntRules) -> Result<Event<CoachFact>, LabError> {
        let options: Vec<(Choice, f64)> = match &story.house {
            Some(house) if house.is_won().is_none() => {
                let (haunt, state) = (Haunt::new(rules, house.difficulty), house.state(rules));
                let odds = self.reaching(&haunt, house.difficulty, state)?.odds(&state)?;
                menu_odds(story, &odds, rules)
            }
            None if story.difficulty.is_none() && story.book.is_none() => {
                let menu = story.prompt(rules).choices().to_vec();
                let options = menu.into_iter().zip(Difficulty::ALL).map(|(choice, difficulty)| {
                    let haunt = Haunt::new(rules, difficulty);
                    let start = haunt.start();
                    Ok((choice, self.reaching(&haunt, difficulty, start)?.chance(&start)))
                });
                options.collect::<Result<_, LabError>>()?
            }
            _ => return Ok(no_hint()),
        };
        Ok(hint("Your chance of clearing the house", &options))
    }

    fn review(
        &mut self,
        house: &SavedHaunt,
        rules: &HauntRules,
    ) -> Result<Event<CoachFact>, LabError> {
        let (haunt, choices) = (Haunt::new(rules, house.difficulty), house.choices());
        let Some(&(_, first, _)) = choices.first() else { return Ok(no_review()) };
        for &(_, state, _) in &choices {
            self.reaching(&haunt, house.difficulty, state)?;
        }
        let latest = if house.is_won().is_some() { first } else { house.state(rules) };
        let mut solved = self.reaching(&haunt, house.difficulty, latest)?;
        let now = house.is_won().map_or_else(|| solved.chance(&latest), f64::from);
        review(solved, &choices, now, |chosen| name(chosen, rules))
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
        Move::Use { tool } => {
            let tool = &rules.all_tools()[usize::from(tool)];
            (tool.id.to_string(), format!("the {}", tool.name.to_lowercase()))
        }
    }
}

impl Coached for Story {
    type Memory = Solved;

    fn hint(&self, rules: &HauntRules, solved: &mut Solved) -> Event<CoachFact> {
        or_excuse(solved.hint(self, rules))
    }

    fn review(&self, rules: &HauntRules, solved: &mut Solved) -> Event<CoachFact> {
        self.house.as_ref().map_or_else(no_review, |house| or_excuse(solved.review(house, rules)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rulebook::Rules;

    #[test]
    fn a_refusal_is_remembered_until_the_hunt_is_further_on() {
        let large = "haunt.health = 9999\nhaunt.easy = { boss_health = 9999, boss_damage = 1 }";
        let [large, small] = [large, "haunt.ghosts_to_catch = 3"]
            .map(|toml| Haunt::new(Rules::from_toml(toml).unwrap().haunt.get(), Difficulty::Easy));
        let mut solved = Solved::default();
        let mut refusal =
            |haunt: &Haunt, state| solved.reaching(haunt, Difficulty::Easy, state).err();
        let first = refusal(&large, large.start());
        assert!(matches!(first, Some(LabError::TooLarge { .. })));
        // Only a coach that did not try again would refuse the small one.
        assert_eq!(refusal(&small, State { health: 1, ..small.start() }), first);
        assert_eq!(refusal(&small, State { needed: 2, ..small.hall_before(0) }), None);
    }
}
