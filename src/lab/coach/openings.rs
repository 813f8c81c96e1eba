//! The odds of duels that have not begun, for menus whose choices lead to them.

use std::collections::VecDeque;
use std::sync::Mutex;

use crate::engine::game::Game;
use crate::engine::prompt::{Choice, Input, Prompt};
use crate::engine::text::percent;
use crate::games::duel::Duel;
use crate::lab::batches::locked;
use crate::lab::certainty::Certainty;
use crate::lab::parallel::in_parallel;
use crate::lab::solved_duel::SolvedDuel;
use crate::lab::solver::Effort;
use crate::lab::{LabError, Policy};

/// More than any one menu asks about.
const REMEMBERED: usize = 64;

/// What the latest menu has worked out, for a hint at it. The coach has a memory of its own, so
/// that a menu never waits for it.
static SHOWN: Mutex<Vec<(Duel, f64)>> = Mutex::new(Vec::new());

/// The latest duels asked about, each with its chance under best play.
#[derive(Default)]
pub struct Openings(VecDeque<(Duel, Effort, Result<f64, LabError>)>);

impl Openings {
    fn recall(&self, duel: &Duel, effort: Effort) -> Option<Result<f64, LabError>> {
        if effort == Effort::Full
            && let Some((_, chance)) = locked(&SHOWN).iter().find(|(known, _)| known == duel)
        {
            return Some(Ok(*chance));
        }
        let (_, tried, chance) = self.0.iter().find(|(known, ..)| known == duel)?;
        (chance.is_ok() || *tried == Effort::Full || effort != Effort::Full).then(|| chance.clone())
    }

    /// Each duel's chance, unless one is too large for the effort.
    pub fn chances(&mut self, duels: &[&Duel], effort: Effort) -> Result<Vec<f64>, LabError> {
        // Or the others would be solved for nothing.
        duels.iter().filter_map(|it| self.recall(it, effort)).try_for_each(|it| it.map(drop))?;
        self.solve(duels, effort).into_iter().collect()
    }

    /// Each duel's chance, or why it has none. A full effort stops at the first of those.
    pub fn solve(&mut self, duels: &[&Duel], effort: Effort) -> Vec<Result<f64, LabError>> {
        let solve = |duel: &&Duel| {
            self.recall(duel, effort).unwrap_or_else(|| {
                let solved = SolvedDuel::within(effort, duel, Policy::Best)?;
                Ok(Certainty::new(*duel, &solved, Policy::Best).chance(&duel.start()))
            })
        };
        // A full effort may need much memory, so those take turns.
        let mut found: Vec<Result<f64, LabError>> = Vec::new();
        if effort != Effort::Full {
            found = in_parallel(duels, solve);
            let known =
                |(&duel, it): (&&Duel, &Result<f64, _>)| Some((duel.clone(), *it.as_ref().ok()?));
            *locked(&SHOWN) = duels.iter().zip(&found).filter_map(known).collect();
        }
        while found.len() < duels.len() && found.last().is_none_or(Result::is_ok) {
            found.push(solve(&duels[found.len()]));
        }
        self.0.retain(|(known, ..)| !duels.contains(&known));
        self.0
            .extend(duels.iter().zip(&found).map(|(&duel, it)| (duel.clone(), effort, it.clone())));
        self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
        found
    }
}

/// Puts each chance that is known before the detail of the choice in the same place.
pub fn show(prompt: &mut Prompt, chances: impl IntoIterator<Item = Option<f64>>) {
    let Input::Menu { choices } = &mut prompt.input else { return };
    for (choice, chance) in choices.iter_mut().zip(chances) {
        let Some(chance) = chance else { continue };
        let detail = format!("you win {}: {}", percent(chance), choice.detail);
        *choice = Choice::clone(choice).detail(detail).with("win", chance);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dialogue::Dialogue;
    use crate::games::duel::{Setup, Side};
    use crate::lab::coach::Coached;
    use crate::lab::gauntlet_tests::begun;
    use crate::rulebook::Rules;

    #[test]
    fn a_comparison_that_was_refused_solves_nothing_the_next_time() {
        let rules = Rules::from_toml("duel.level_up.player_health = 1000").unwrap();
        let duel = |level, health_ups| {
            Duel::new(rules.duel.get(), Setup { level, health_ups, first: Side::Player })
        };
        let mut known = Openings::default();
        let refusal = known.chances(&[&duel(10, 9), &duel(2, 0)], Effort::Full).unwrap_err();
        assert_eq!(known.chances(&[&duel(1, 0), &duel(10, 9)], Effort::Full), Err(refusal));
        assert_eq!(known.0.len(), 1);
    }

    /// The refusals of the gauntlet's first menu, with so much health a side.
    fn refusals(health: u32) -> Vec<LabError> {
        let foes = "gauntlet.lineup = [5]\ngauntlet.player.attack_max = 6\n";
        let fighters =
            ["player", "foes.mother.fighter", "foes.rot.fighter", "foes.understudy.fighter"];
        let healths = fighters.map(|fighter| format!("gauntlet.{fighter}.health = {health}\n"));
        let rules = Rules::from_toml(&(foes.to_owned() + &healths.concat())).unwrap();
        let (rules, mut known) = (rules.gauntlet.get(), Openings::default());
        let run = begun(1, rules);
        run.appraise(&mut run.prompt(rules), rules, &mut known);
        known.0.into_iter().map(|(.., chance)| chance.unwrap_err()).collect()
    }

    #[test]
    fn a_menu_does_not_begin_on_fights_that_are_far_too_long() {
        let refusal = LabError::TooLarge { size: "fights of over 30 turns".into() };
        assert_eq!(refusals(1000), vec![refusal; 4]);
    }

    #[test]
    fn a_menus_fights_share_one_limit_however_many_they_are() {
        for games in 1..20 {
            let effort = Effort::Quick(games);
            assert!(games <= effort.size_divisor() && 4 * games as u64 <= effort.work_divisor());
        }
        let refusal = LabError::TooLarge { size: "more than 500000 positions".into() };
        assert_eq!(refusals(200), vec![refusal; 4]);
    }
}
