//! The coach in the gauntlet.

use std::ops::Range;

use super::advice::{Hint, hint};
use super::duel::LastSolved;
use super::openings::{self, Openings};
use super::{CoachFact, Coached, advise, no_review, or_excuse, run_hint};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::engine::prompt::{BACK, Choice, Prompt};
use crate::engine::text::percent;
use crate::games::duel::Duel;
use crate::games::duel::gauntlet::{Gauntlet, GauntletRules, Outlook};
use crate::lab::LabError;
use crate::lab::gauntlet_chance::{Player, run_chances};
use crate::lab::solver::Effort;

/// The next fight, with each kit.
fn next_fights(outlook: &Outlook<'_>, rules: &GauntletRules) -> Vec<Duel> {
    outlook.kits.iter().map(|kit| outlook.fights[0].fought_by(kit.build(rules))).collect()
}

/// The best chance that each option offers, from those of the kits. One that is unknown might be
/// the best, unless another is a certain win.
fn best_of_each(options: &[Range<usize>], chances: &[Option<f64>]) -> Vec<Option<f64>> {
    let best = |kits: &Range<usize>| {
        let own = &chances[kits.clone()];
        let best = own.iter().flatten().copied().fold(0.0, f64::max);
        (best == 1.0 || !own.contains(&None)).then_some(best)
    };
    options.iter().map(best).collect()
}

fn highest(chances: &[f64]) -> f64 {
    chances.iter().copied().fold(0.0, f64::max)
}

fn assuming(player: Player, foe: &str) -> String {
    match player {
        Player::Coached => "It assumes that you follow every hint from here on.".into(),
        Player::BestThenBot => {
            format!("It assumes best play against {foe}, and then a quick bot's, which is weaker.")
        }
        Player::Bot => "It assumes a quick bot's play, which is weaker than the best.".into(),
    }
}

fn reward_hint(
    run: &Gauntlet,
    outlook: &Outlook<'_>,
    rules: &GauntletRules,
    openings: &mut Openings,
) -> Result<Event<CoachFact>, LabError> {
    let (prompt, foe) = (run.prompt(rules), outlook.foe);
    let by_option = |chances: &[f64]| -> Vec<(&Choice, f64)> {
        let best = outlook.options.iter().map(|kits| highest(&chances[kits.clone()]));
        prompt.choices().iter().zip(best).collect()
    };
    let next = openings.chances(&Vec::from_iter(&next_fights(outlook, rules)), Effort::Full);
    let Some((player, whole)) = run_chances(outlook, next.as_deref().ok(), rules) else {
        let odds = by_option(&next?).into_iter().map(|(choice, chance)| (choice.clone(), chance));
        let mut advice = hint(&format!("Your chance against {foe}"), &Vec::from_iter(odds));
        advice.text += " The later fights are too long for an estimate of the run.";
        return Ok(advice);
    };
    let Event { fact: CoachFact::Hint(mut facts), mut text, .. } =
        run_hint::hint(&by_option(&whole), &assuming(player, foe))
    else {
        unreachable!("it is a hint")
    };
    if outlook.options.len() < prompt.choices().len() {
        facts.run_chance.insert(BACK.into(), highest(&whole));
    }
    if let Ok(odds) = next.as_deref().map(by_option) {
        let listed = odds.iter().map(|(it, chance)| format!("{} {}", it.label, percent(*chance)));
        text += &format!("\nAgainst {foe} alone, exactly: {}.", Vec::from_iter(listed).join("; "));
        let options = odds.iter().map(|(choice, chance)| (choice.id.clone(), *chance)).collect();
        *facts = Hint { exact: true, options, ..*facts };
    }
    Ok(facts.told(text))
}

impl Coached for Gauntlet {
    type Memory = LastSolved;

    fn hint(&self, rules: &GauntletRules, solved: &mut LastSolved) -> Event<CoachFact> {
        if let Some(fight) = self.fight.as_ref().filter(|_| self.is_fighting()) {
            let matchup = self.matchup(fight.setup, rules);
            return or_excuse(solved.attacks(fight, &matchup, self.prompt(rules).choices()));
        }
        match self.outlook(rules) {
            Some(outlook) => or_excuse(reward_hint(self, &outlook, rules, &mut solved.openings)),
            None => advise("yes", "There is nothing left to lose: run it again."),
        }
    }

    fn review(&self, rules: &GauntletRules, solved: &mut LastSolved) -> Event<CoachFact> {
        self.fight.as_ref().map_or_else(no_review, |fight| {
            or_excuse(solved.review(fight, &self.matchup(fight.setup, rules)))
        })
    }

    fn appraise(&self, prompt: &mut Prompt, rules: &GauntletRules, openings: &mut Openings) {
        let Some(outlook) = self.outlook(rules) else { return };
        let after = next_fights(&outlook, rules);
        let duels = Vec::from_iter([&outlook.fights[0]].into_iter().chain(&after));
        let chances = openings.solve(&duels, Effort::Quick(duels.len()));
        let chances = Vec::from_iter(chances.into_iter().map(Result::ok));
        let after = best_of_each(&outlook.options, &chances[1..]);
        if let Some(now) = chances[0] {
            let foe = outlook.foe;
            prompt.text += &format!(" As you are, best play beats {foe} {}.", percent(now));
        }
        if after.contains(&None) {
            prompt.text += " A hint gives the odds not shown.";
        }
        openings::show(prompt, after);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reward_has_odds_if_all_its_kits_have_or_one_cannot_lose() {
        let chances = [Some(0.5), Some(0.75), Some(0.5), None, None, Some(1.0), Some(0.25)];
        let best = best_of_each(&[0..2, 2..4, 4..6, 6..7], &chances);
        assert_eq!(best, [Some(0.75), None, Some(1.0), Some(0.25)]);
    }
}
