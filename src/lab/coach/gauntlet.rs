//! The coach in the gauntlet.

use super::advice::{Hint, hint};
use super::duel::LastSolved;
use super::openings::{self, Openings};
use super::{CoachFact, Coached, advise, no_review, or_excuse};
use crate::engine::dialogue::Dialogue;
use crate::engine::event::Event;
use crate::engine::prompt::{Choice, Prompt};
use crate::engine::text::percent;
use crate::games::duel::Side;
use crate::games::duel::gauntlet::{Gauntlet, GauntletRules, Prospect};
use crate::lab::solver::Effort;

/// Two rewards do about as well against a foe if their chances are within this share.
const LEVEL: f64 = 0.002;

/// The best chance that each prospect offers, from those of all their duels in order. One that is
/// unknown might be the best, unless another is a certain win.
fn best_of_each(prospects: &[Prospect], chances: &[Option<f64>]) -> Vec<Option<f64>> {
    let mut chances = chances.iter().copied();
    let best = |prospect: &Prospect| {
        let own = Vec::from_iter(chances.by_ref().take(prospect.len()));
        let best = own.iter().flatten().copied().fold(0.0, f64::max);
        (best == 1.0 || !own.contains(&None)).then_some(best)
    };
    prospects.iter().map(best).collect()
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

    fn hint(&self, rules: &GauntletRules, solved: &mut LastSolved) -> Event<CoachFact> {
        let prompt = self.prompt(rules);
        if let Some(fight) = self.fight.as_ref().filter(|_| self.is_fighting()) {
            let matchup = self.matchup(fight.setup, rules);
            return or_excuse(solved.attacks(fight, &matchup, prompt.choices()));
        }
        let Some((matchup, prospects)) = self.prospects(0, rules) else {
            return advise("yes", "There is nothing left to lose: run it again.");
        };
        let foe = matchup.name(Side::Monster);
        let duels = Vec::from_iter(prospects.iter().flatten());
        or_excuse(solved.openings.chances(&duels, Effort::Full).map(|chances| {
            let best = best_of_each(&prospects, &Vec::from_iter(chances.into_iter().map(Some)));
            let options =
                Vec::from_iter(prompt.choices().iter().cloned().zip(best.into_iter().flatten()));
            let mut advice = hint(&format!("Your chance against {foe}"), &options);
            match (tie_break(self, rules, &mut solved.openings), &advice.fact) {
                (Some((place, later)), CoachFact::Hint(facts)) => {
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

    fn review(&self, rules: &GauntletRules, solved: &mut LastSolved) -> Event<CoachFact> {
        self.fight.as_ref().map_or_else(no_review, |fight| {
            or_excuse(solved.review(fight, &self.matchup(fight.setup, rules)))
        })
    }

    fn appraise(&self, prompt: &mut Prompt, rules: &GauntletRules, openings: &mut Openings) {
        let Some((matchup, prospects)) = self.prospects(0, rules) else { return };
        let duels = Vec::from_iter([&matchup.duel].into_iter().chain(prospects.iter().flatten()));
        let chances = openings.solve(&duels, Effort::Quick);
        let chances = Vec::from_iter(chances.into_iter().map(Result::ok));
        let after = best_of_each(&prospects, &chances[1..]);
        if let Some(now) = chances[0] {
            let foe = matchup.name(Side::Monster);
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
    use crate::Rules;

    #[test]
    fn a_reward_has_odds_if_all_its_kits_have_or_one_cannot_lose() {
        let duel = Gauntlet::opening_fight(&"toad".into(), Rules::built_in().gauntlet.get());
        let prospects = [2, 2, 2, 1].map(|kits| vec![duel.clone(); kits]);
        let chances = [Some(0.5), Some(0.75), Some(0.5), None, None, Some(1.0), Some(0.25)];
        assert_eq!(best_of_each(&prospects, &chances), [Some(0.75), None, Some(1.0), Some(0.25)]);
    }
}
