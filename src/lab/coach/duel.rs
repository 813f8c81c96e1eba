//! The coach in the duel.

use super::advice::hint;
use super::review::review;
use super::{Coached, no_hint, no_review, or_excuse};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::engine::game::Game;
use crate::engine::prompt::Choice;
use crate::engine::section::id_at;
use crate::games::duel::{Career, Duel, DuelRules, Ending, SavedDuel, Setup, Side, Stage, State};
use crate::lab::certainty::Certainty;
use crate::lab::duel_kernel::SolvedDuel;
use crate::lab::{LabError, Policy};

/// Each is a whole fight to solve, so a longer list of builds gets no hint.
const MOST_BUILDS: u32 = 10;

/// The fight that was solved last.
#[derive(Default)]
pub struct LastSolved {
    solved: Option<(Duel, SolvedDuel)>,
    /// The latest fight that was too large.
    refused: Option<(Duel, LabError)>,
}

impl LastSolved {
    fn recall_refusal(&self, duel: &Duel) -> Result<(), LabError> {
        match &self.refused {
            Some((refused, error)) if refused == duel => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// Solves a duel from its start, and from each of the positions in `also`.
    fn solve(
        &mut self,
        duel: &Duel,
        also: impl IntoIterator<Item = State>,
    ) -> Result<Certainty<'_, Duel, SolvedDuel>, LabError> {
        self.recall_refusal(duel)?;
        let known = self.solved.take().filter(|(solved, _)| solved == duel);
        let solved = known
            .map_or_else(|| SolvedDuel::new(duel, Policy::Best), |(_, solved)| Ok(solved))
            .and_then(|solved| also.into_iter().try_fold(solved, |it, at| it.extended(duel, at)))
            .inspect_err(|error| self.refused = Some((duel.clone(), error.clone())))?;
        let (duel, solved) = self.solved.insert((duel.clone(), solved));
        Ok(Certainty::new(duel, solved, Policy::Best))
    }

    /// A hint between choices that each lead to a fight of their own.
    fn compare(
        &mut self,
        what: &str,
        rules: &DuelRules,
        fights: impl Iterator<Item = (Choice, Setup)>,
    ) -> Result<Event, LabError> {
        let fights: Vec<(Choice, Duel)> =
            fights.map(|(choice, setup)| (choice, Duel::new(rules, setup))).collect();
        // Or those before the one that is too large would be solved again for nothing.
        fights.iter().try_for_each(|(_, duel)| self.recall_refusal(duel))?;
        let options = fights
            .into_iter()
            .map(|(choice, duel)| Ok((choice, self.solve(&duel, [])?.chance(&duel.start()))));
        Ok(hint(what, &options.collect::<Result<Vec<(Choice, f64)>, LabError>>()?))
    }

    fn attacks(
        &mut self,
        fight: &SavedDuel,
        rules: &DuelRules,
        menu: &[Choice],
    ) -> Result<Event, LabError> {
        let mut solved = self.solve(&Duel::new(rules, fight.setup), [fight.state(rules)])?;
        let options = solved.odds(&fight.state(rules))?.options.into_iter();
        Ok(hint(
            "Your chance of winning",
            &Vec::from_iter(options.map(|(attack, chance)| (menu[attack].clone(), chance))),
        ))
    }

    fn review(&mut self, fight: &SavedDuel, rules: &DuelRules) -> Result<Event, LabError> {
        let choices = fight.choices(rules);
        let open = fight.ending.is_none().then(|| fight.state(rules));
        let positions = choices.iter().map(|&(_, position, _)| position).chain(open);
        let mut solved = self.solve(&Duel::new(rules, fight.setup), positions)?;
        let now = fight.ending.map_or_else(
            || solved.chance(&fight.state(rules)),
            |ending| f64::from(ending != Ending::Lost),
        );
        let name = |attack: usize| {
            (id_at(&rules.attacks, attack).to_string(), rules.attacks[attack].name.to_lowercase())
        };
        review(solved, &choices, now, name)
    }
}

impl Coached for Career {
    type Memory = LastSolved;

    fn hint(&self, rules: &DuelRules, solved: &mut LastSolved) -> Event {
        let prompt = self.prompt(rules);
        let menu = prompt.choices().iter().cloned();
        let next = self.setup(self.fight.as_ref().map_or(Side::Player, |fight| fight.setup.first));
        let in_order = format!("Your chance in the next fight, {} first", next.first.id());
        let with_health = |health_ups: u32| Setup { health_ups, ..next };
        or_excuse(match (self.stage, &self.fight) {
            (Stage::Attack, Some(fight)) => solved.attacks(fight, rules, prompt.choices()),
            (Stage::First, _) => solved.compare(
                "Your chance in this fight",
                rules,
                menu.zip(Side::BOTH.map(|first| self.setup(first))),
            ),
            (Stage::Upgrade, _) => {
                solved.compare(&in_order, rules, menu.zip([with_health(next.health_ups + 1), next]))
            }
            (Stage::HealthUps, _) if next.level <= MOST_BUILDS => {
                let builds = (0..next.level).map(|ups| {
                    (Choice::new(ups.to_string(), format!("{ups} to health")), with_health(ups))
                });
                solved.compare(&in_order, rules, builds)
            }
            _ => Ok(no_hint()),
        })
    }

    fn review(&self, rules: &DuelRules, solved: &mut LastSolved) -> Event {
        self.fight.as_ref().map_or_else(no_review, |fight| or_excuse(solved.review(fight, rules)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rulebook::Rules;

    #[test]
    fn a_comparison_that_was_refused_solves_nothing_the_next_time() {
        let rules = Rules::from_toml("duel.level_up.player_health = 1000").unwrap();
        let build = |health_ups| Setup { level: 10, health_ups, first: Side::Player };
        let mut memory = LastSolved::default();
        let fights = || [0, 9].into_iter().map(|ups| (Choice::new("id", "label"), build(ups)));
        let refusal = memory.compare("", rules.duel.get(), fights()).unwrap_err();
        let other = Duel::new(rules.duel.get(), Setup { level: 1, ..build(0) });
        memory.solve(&other, []).unwrap();
        assert_eq!(memory.compare("", rules.duel.get(), fights()).unwrap_err(), refusal);
        assert!(memory.solved.is_some_and(|(solved, _)| solved == other));
    }
}
