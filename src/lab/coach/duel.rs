//! The coach in the duel.

use super::advice::hint;
use super::review::review;
use super::{Coached, no_hint, no_review, or_excuse};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::engine::game::Game;
use crate::engine::prompt::Choice;
use crate::engine::section::id_at;
use crate::games::duel::{Bout, Career, Duel, DuelRules, Ending, Setup, Side, Stage};
use crate::lab::duel_kernel::DuelTables;
use crate::lab::odds::{Odds, Solution};
use crate::lab::{LabError, Policy};

/// Each is a whole fight to solve, so a longer list of builds gets no hint.
const MOST_BUILDS: u32 = 10;

/// The fight that was solved last.
#[derive(Default)]
pub struct LastSolved(Option<(Duel, DuelTables)>);

impl LastSolved {
    fn solve(&mut self, rules: &DuelRules, setup: Setup) -> Result<&(Duel, DuelTables), LabError> {
        let duel = Duel::new(rules, setup);
        let solved = match self.0.take().filter(|(solved, _)| *solved == duel) {
            Some(solved) => solved,
            None => DuelTables::solve(&duel, Policy::Best).map(|tables| (duel, tables))?,
        };
        Ok(self.0.insert(solved))
    }

    /// A hint between choices that each lead to a fight of their own.
    fn compare(
        &mut self,
        what: &str,
        rules: &DuelRules,
        fights: impl Iterator<Item = (Choice, Setup)>,
    ) -> Result<Event, LabError> {
        let options = fights.map(|(choice, setup)| {
            self.solve(rules, setup).map(|(duel, tables)| (choice, tables.chance(&duel.start())))
        });
        Ok(hint(what, &options.collect::<Result<Vec<(Choice, f64)>, LabError>>()?))
    }

    fn attacks(
        &mut self,
        bout: &Bout,
        rules: &DuelRules,
        menu: &[Choice],
    ) -> Result<Event, LabError> {
        let (duel, tables) = self.solve(rules, bout.setup)?;
        let options = Odds::at(duel, tables, &bout.fight(rules))?.options.into_iter();
        Ok(hint(
            "Your chance of winning",
            &Vec::from_iter(options.map(|(attack, chance)| (menu[attack].clone(), chance))),
        ))
    }

    fn review(&mut self, bout: &Bout, rules: &DuelRules) -> Result<Event, LabError> {
        let (duel, tables) = self.solve(rules, bout.setup)?;
        let now = bout.ending.map_or_else(
            || tables.chance(&bout.fight(rules)),
            |ending| f64::from(ending != Ending::Lost),
        );
        let name = |attack: usize| {
            (id_at(&rules.attacks, attack).to_string(), rules.attacks[attack].name.to_lowercase())
        };
        review(duel, tables, &bout.choices(rules), now, name)
    }
}

impl Coached for Career {
    type Memory = LastSolved;

    fn hint(&self, rules: &DuelRules, solved: &mut LastSolved) -> Event {
        let prompt = self.prompt(rules);
        let menu = prompt.choices().iter().cloned();
        let next = self.setup(self.bout.as_ref().map_or(Side::Player, |bout| bout.setup.first));
        let in_order = format!("Your chance in the next fight, {} first", next.first.id());
        let with_health = |health_ups: u32| Setup { health_ups, ..next };
        or_excuse(match (self.stage, &self.bout) {
            (Stage::Attack, Some(bout)) => solved.attacks(bout, rules, prompt.choices()),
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
        self.bout.as_ref().map_or_else(no_review, |bout| or_excuse(solved.review(bout, rules)))
    }
}
