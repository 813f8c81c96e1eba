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

/// Two rewards do about as well against a foe if their chances are within this share.
const LEVEL: f64 = 0.002;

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

/// Where the next foe leaves several options level, the place of the one that the later foes
/// favour, and the foe that told them apart. It supposes that no other reward is taken.
fn tie_break<'r>(
    run: &Gauntlet,
    rules: &'r GauntletRules,
    openings: &mut Openings,
) -> Option<(usize, &'r str)> {
    let (_, prospects) = run.prospects(0, rules)?;
    let kits = |(option, kits): (usize, &Prospect)| (0..kits.len()).map(move |kit| (option, kit));
    let mut level: Vec<(usize, usize)> = prospects.iter().enumerate().flat_map(kits).collect();
    for later in 0.. {
        let (matchup, prospects) = run.prospects(later, rules)?;
        let duels = Vec::from_iter(level.iter().map(|&(option, kit)| &prospects[option][kit]));
        let effort = if later == 0 { Effort::Full } else { Effort::Quick };
        let chances = openings.chances(&duels, effort).ok()?;
        let least = chances.iter().copied().fold(0.0, f64::max) * (1.0 - LEVEL);
        level = level.into_iter().zip(chances).filter(|it| it.1 >= least).map(|it| it.0).collect();
        let &(option, _) = level.first()?;
        if level.iter().all(|other| other.0 == option) {
            return (later > 0).then(|| (option, matchup.name(Side::Monster)));
        }
    }
    None
}

impl Coached for Gauntlet {
    type Memory = LastSolved;

    fn hint(&self, rules: &GauntletRules, solved: &mut LastSolved) -> Event {
        let prompt = self.prompt(rules);
        if let Some(fight) = self.fight.as_ref().filter(|_| self.is_fighting()) {
            let matchup = self.matchup(fight.setup, rules);
            return or_excuse(solved.attacks(fight, &matchup, prompt.choices()));
        }
        let Some((matchup, prospects)) = self.prospects(0, rules) else {
            let again = Hint { best: "yes".into(), ..Hint::default() };
            return again.told("There is nothing left to lose: run it again.");
        };
        let foe = matchup.name(Side::Monster);
        or_excuse(chances(&[], &prospects, Effort::Full, &mut solved.openings).map(|chances| {
            let options = Vec::from_iter(prompt.choices().iter().cloned().zip(chances));
            let mut advice = hint(&format!("Your chance against {foe}"), &options);
            match (tie_break(self, rules, &mut solved.openings), advice.fact::<Hint>()) {
                (Some((place, later)), Some(facts)) => {
                    let (Choice { id, label, .. }, _) = &options[place];
                    let listed = advice.text.lines().next().unwrap_or_default();
                    let text = format!(
                        "{listed}\nOf those that do about as well here, {label} does best against {later}, who comes later."
                    );
                    Hint { best: id.clone(), ..facts.clone() }.told(text)
                }
                _ => {
                    advice.text += " That counts this foe alone, and none that come after.";
                    advice
                }
            }
        }))
    }

    fn review(&self, rules: &GauntletRules, solved: &mut LastSolved) -> Event {
        self.fight.as_ref().map_or_else(no_review, |fight| {
            or_excuse(solved.review(fight, &self.matchup(fight.setup, rules)))
        })
    }

    fn appraise(&self, prompt: &mut Prompt, rules: &GauntletRules, openings: &mut Openings) {
        let Some((matchup, prospects)) = self.prospects(0, rules) else { return };
        let chances = chances(&[&matchup.duel], &prospects, Effort::Quick, openings);
        let Some((&now, after)) = chances.as_deref().ok().and_then(<[f64]>::split_first) else {
            return;
        };
        let foe = matchup.name(Side::Monster);
        prompt.text += &format!(" As you are, best play beats {foe} {}.", percent(now));
        openings::show(prompt, after);
    }
}
