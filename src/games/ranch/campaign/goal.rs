//! The next thing worth doing.

use serde::Serialize;

use super::Campaign;
use crate::engine::text::count;
use crate::games::ranch::{Monster, RanchRules};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Goal {
    /// `start`, `catch`, `raise`, `breed`, `hatch`, `enlist`, `level`, `warden`, `rematch` or
    /// `bestiary`.
    pub id: &'static str,
    pub text: String,
}

impl Campaign {
    /// A monster too young to breed, of a higher generation than any that is old enough.
    fn unready_heir(&self, rules: &RanchRules) -> Option<&Monster> {
        let bred = self.breeders(rules).map(|(_, monster)| monster.generation).max()?;
        self.stable().map(|(_, monster)| monster).find(|monster| monster.generation > bred)
    }

    pub(crate) fn goal(&self, rules: &RanchRules) -> Goal {
        let goal = |id: &'static str, text: String| Goal { id, text };
        let Some((id, region, level)) = self.challenge(rules) else {
            let kept = super::kept(&self.bestiary);
            return goal(
                "bestiary",
                format!("Keep every type of monster: {kept} of {}.", rules.species.len()),
            );
        };
        let warden = self.warden_name(id, rules);
        let can_reach = |monster: &Monster| monster.level_cap(rules) >= level;
        if self.team.is_empty() {
            return goal("start", "Choose your first monster.".into());
        }
        let is_fit = self.members().any(|(_, monster)| can_reach(monster));
        if self.herd.len() == 1 && !(is_fit && self.keeper.level >= level) {
            return match self.battle.is_some() && self.fights == 1 {
                true => goal("start", "Win your first fight.".into()),
                false => goal("catch", "Weaken a wild monster, and catch it.".into()),
            };
        }
        if !is_fit {
            let generation = rules.growth.generation_for(level);
            let egg = self.nest.iter().find(|egg| can_reach(self.herd.monster(egg.monster)));
            let heirs = self.stable().filter(|(_, monster)| can_reach(monster));
            return if let Some((_, heir)) = heirs.max_by_key(|(_, monster)| monster.level()) {
                goal(
                    "enlist",
                    format!("Put {} in the team: it can reach level {level}.", heir.name),
                )
            } else if let Some(egg) = egg {
                goal(
                    "hatch",
                    match egg.wins_left {
                        0 => "Go home: an egg is ready to hatch.".into(),
                        wins => {
                            format!("Win {} and come home, to hatch the egg.", count(wins, "fight"))
                        }
                    },
                )
            } else if let Some(youngster) = self.unready_heir(rules) {
                goal(
                    "raise",
                    format!(
                        "Raise {} to level {}, to breed.",
                        youngster.name, rules.growth.breeding_level
                    ),
                )
            } else if self.breeders(rules).nth(1).is_none() {
                goal(
                    "raise",
                    format!(
                        "Raise two monsters to level {}, to breed.",
                        rules.growth.breeding_level
                    ),
                )
            } else {
                goal("breed", format!("Breed generation {generation}: {warden} has level {level}."))
            };
        }
        let (is_rematch, [low, _]) = (self.beaten.contains(id), region.levels);
        let fit = self.members().map(|(_, monster)| monster).filter(|monster| can_reach(monster));
        let low =
            if is_rematch { level.saturating_sub(rules.growth.levels_per_generation) } else { low };
        if let Some(heir) = fit.max_by_key(|monster| monster.level())
            && heir.parents.is_some()
            && heir.level() < low.min(self.keeper.level)
        {
            return goal(
                "raise",
                format!("Attack with {}, so that it catches up with its foes.", heir.name),
            );
        }
        if !is_rematch && self.keeper.level < region.keeper_level {
            return goal(
                "level",
                format!("Reach keeper level {}, to open {}.", region.keeper_level, region.name),
            );
        }
        let (name, again) = if is_rematch { ("rematch", " again") } else { ("warden", "") };
        let level = self.warden_level(id, rules);
        goal(name, format!("Beat {warden}{again} (level {level}) at the end of {}.", region.name))
    }
}
