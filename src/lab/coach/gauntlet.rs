//! The coach in the gauntlet.

use super::advice::{Hint, hint};
use super::duel::LastSolved;
use super::openings::{self, Openings};
use super::{Coached, no_review, or_excuse};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::engine::prompt::{Choice, Prompt};
use crate::engine::text::percent;
use crate::games::duel::gauntlet::{Gauntlet, GauntletRules, Prospect};
use crate::games::duel::{Duel, Side};
use crate::lab::LabError;
use crate::lab::solver::Effort;

/// The chance of each duel in `also`, and then the best that each prospect offers.
fn chances(
    also: &[&Duel],
    prospects: &[Prospect],
    effort: Effort,
    openings: &mut Openings,
) -> Result<Vec<f64>, LabError> {
    let duels = also.iter().copied().chain(prospects.iter().flatten());
    let mut chances = openings.chances(&Vec::from_iter(duels), effort)?.into_iter();
    let counts = also.iter().map(|_| 1).chain(prospects.iter().map(Vec::len));
    Ok(counts.map(|count| chances.by_ref().take(count).fold(0.0, f64::max)).collect())
}

impl Coached for Gauntlet {
    type Memory = LastSolved;

    fn hint(&self, rules: &GauntletRules, solved: &mut LastSolved) -> Event {
        let prompt = self.prompt(rules);
        if let Some(fight) = self.fight.as_ref().filter(|_| self.is_fighting()) {
            let matchup = self.matchup(fight.setup, rules);
            return or_excuse(solved.attacks(fight, &matchup, prompt.choices()));
        }
        let Some((matchup, prospects)) = self.prospects(rules) else {
            let again = Hint { best: "yes".into(), ..Hint::default() };
            return again.told("There is nothing left to lose: run it again.");
        };
        let what = format!("Your chance against {}", matchup.name(Side::Monster));
        or_excuse(chances(&[], &prospects, Effort::Full, &mut solved.openings).map(|chances| {
            let options: Vec<(Choice, f64)> =
                prompt.choices().iter().cloned().zip(chances).collect();
            let mut hint = hint(&what, &options);
            hint.text += " That counts this foe alone, and none that come after.";
            hint
        }))
    }

    fn review(&self, rules: &GauntletRules, solved: &mut LastSolved) -> Event {
        self.fight.as_ref().map_or_else(no_review, |fight| {
            or_excuse(solved.review(fight, &self.matchup(fight.setup, rules)))
        })
    }

    fn appraise(&self, prompt: &mut Prompt, rules: &GauntletRules, openings: &mut Openings) {
        let Some((matchup, prospects)) = self.prospects(rules) else { return };
        let chances = chances(&[&matchup.duel], &prospects, Effort::Quick, openings);
        let Some((&now, after)) = chances.as_deref().ok().and_then(<[f64]>::split_first) else {
            return;
        };
        let foe = matchup.name(Side::Monster);
        prompt.text += &format!(" As you are, best play beats {foe} {}.", percent(now));
        openings::show(prompt, after);
    }
}
