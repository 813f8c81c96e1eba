//! The coach in the duel.

use super::advice::hint;
use super::openings::{self, Openings};
use super::review::review;
use super::{CoachFact, Coached, no_hint, no_review, or_excuse};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::engine::prompt::{Choice, Prompt};
use crate::games::duel::{
    AttackIndex, Career, CareerPhase, Duel, DuelRules, Ending, Matchup, SavedDuel, Setup, Side,
    State,
};
use crate::lab::certainty::Certainty;
use crate::lab::solved_duel::SolvedDuel;
use crate::lab::solver::Effort;
use crate::lab::{LabError, Policy};

/// Each is a whole fight to solve, so a longer list of builds gets no hint.
const MOST_BUILDS: u32 = 10;

/// The fight that was solved last.
#[derive(Default)]
pub struct LastSolved {
    solved: Option<(Duel, SolvedDuel)>,
    /// The latest fight that was too large.
    refused: Option<(Duel, LabError)>,
    pub(super) openings: Openings,
}

impl LastSolved {
    /// Solves a duel from its start, and from each of the positions in `also`.
    fn solve(
        &mut self,
        duel: &Duel,
        also: impl IntoIterator<Item = State>,
    ) -> Result<Certainty<'_, Duel, SolvedDuel>, LabError> {
        if let Some((_, error)) = self.refused.as_ref().filter(|(refused, _)| refused == duel) {
            return Err(error.clone());
        }
        let known = self.solved.take().filter(|(solved, _)| solved == duel);
        let solved = known
            .map_or_else(|| SolvedDuel::new(duel, Policy::Best), |(_, solved)| Ok(solved))
            .and_then(|solved| also.into_iter().try_fold(solved, |it, at| it.extended(duel, at)))
            .inspect_err(|error| self.refused = Some((duel.clone(), error.clone())))?;
        let (duel, solved) = self.solved.insert((duel.clone(), solved));
        Ok(Certainty::new(duel, solved, Policy::Best))
    }

    pub(super) fn attacks<S>(
        &mut self,
        fight: &SavedDuel<S>,
        matchup: &Matchup<'_>,
        menu: &[Choice],
    ) -> Result<Event<CoachFact>, LabError> {
        let state = fight.state(matchup);
        let odds = self.solve(&matchup.duel, [state])?.odds(&state)?;
        let options = menu.iter().filter_map(|choice| {
            Some((choice.clone(), odds.of(matchup.index(Side::Player, &choice.id)?)?))
        });
        Ok(hint("Your chance of winning", &Vec::from_iter(options)))
    }

    pub(super) fn review<S>(
        &mut self,
        fight: &SavedDuel<S>,
        matchup: &Matchup<'_>,
    ) -> Result<Event<CoachFact>, LabError> {
        let (choices, state) = (fight.choices(matchup), fight.state(matchup));
        let open = fight.ending.is_none().then_some(state);
        let positions = choices.iter().map(|&(_, position, _)| position).chain(open);
        let mut solved = self.solve(&matchup.duel, positions)?;
        let now = (fight.ending)
            .map_or_else(|| solved.chance(&state), |ending| f64::from(ending != Ending::Lost));
        let name = |attack: AttackIndex| {
            let name = matchup.attack_name(Side::Player, attack).to_lowercase();
            (matchup.id(Side::Player, attack).to_string(), name)
        };
        review(solved, &choices, now, name)
    }
}

fn chances(
    setups: &[Setup],
    rules: &DuelRules,
    effort: Effort,
    openings: &mut Openings,
) -> Result<Vec<f64>, LabError> {
    let duels: Vec<Duel> = setups.iter().map(|&setup| Duel::new(rules, setup)).collect();
    openings.chances(&Vec::from_iter(&duels), effort)
}

impl Coached for Career {
    type Memory = LastSolved;

    fn hint(&self, rules: &DuelRules, solved: &mut LastSolved) -> Event<CoachFact> {
        let menu = self.prompt(rules).choices().to_vec();
        let next = self.setup(self.last_first().unwrap_or(Side::Player));
        let in_order = format!("Your chance in the next fight, {} first", next.first.id());
        let (what, menu, setups): (&str, Vec<Choice>, Vec<Setup>) = match (self.stage, &self.fight)
        {
            (CareerPhase::Attack, Some(fight)) => {
                return or_excuse(solved.attacks(fight, &fight.setup.matchup(rules), &menu));
            }
            (CareerPhase::First, _) => ("Your chance in this fight", menu, self.fights_on_offer()),
            (CareerPhase::Upgrade, _) => (&in_order, menu, self.fights_on_offer()),
            (CareerPhase::HealthUps, _) if next.level <= MOST_BUILDS => {
                let builds = (0..next.level).map(|health_ups| {
                    let choice =
                        Choice::new(health_ups.to_string(), format!("{health_ups} to health"));
                    (choice, Setup { health_ups, ..next })
                });
                let (menu, setups) = builds.unzip();
                (&in_order, menu, setups)
            }
            _ => return no_hint(),
        };
        let chances = chances(&setups, rules, Effort::Full, &mut solved.openings);
        or_excuse(chances.map(|chances| hint(what, &Vec::from_iter(menu.into_iter().zip(chances)))))
    }

    fn review(&self, rules: &DuelRules, solved: &mut LastSolved) -> Event<CoachFact> {
        self.fight.as_ref().map_or_else(no_review, |fight| {
            or_excuse(solved.review(fight, &fight.setup.matchup(rules)))
        })
    }

    fn appraise(&self, prompt: &mut Prompt, rules: &DuelRules, known: &mut Openings) {
        let setups = self.fights_on_offer();
        let Some(next) = setups.first() else { return };
        let Ok(chances) = chances(&setups, rules, Effort::Quick(setups.len()), known) else {
            return;
        };
        prompt.text += &match self.stage {
            CareerPhase::First => " (Odds with best play.)".to_owned(),
            _ => format!(" (Odds with best play, {} first.)", next.first.id()),
        };
        openings::show(prompt, chances.into_iter().map(Some));
    }
}
