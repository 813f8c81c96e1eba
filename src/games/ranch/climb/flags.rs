//! How a run is asked for, and what it is told of the player.

use serde::{Deserialize, Serialize};

use crate::engine::day::Day;
use crate::engine::dialogue::{RunLabel, ensure};
use crate::engine::sorting::Sorting;
use crate::games::ranch::{Monster, RanchRules};

/// The most of the ranch's monsters whose hatchlings are offered as founders.
const MOST_HEIRS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClimbFlags {
    pub tier: Option<u32>,
    pub day: Option<Day>,
    pub mountain: Option<u32>,
    /// From the profile. It is a flag so that a recording holds it.
    pub bloodline: Option<Vec<Monster>>,
}

impl ClimbFlags {
    /// Offers hatchlings of the ranch's furthest bred, each of another line.
    pub(crate) fn descend_from<'a>(
        &mut self,
        stable: impl Iterator<Item = &'a Monster>,
        rules: &RanchRules,
    ) {
        let mut all: Vec<&Monster> =
            stable.filter(|monster| monster.check(rules).is_ok()).collect();
        all.order_by(|monster| (monster.generation, monster.level(), monster.traits.len()));
        let mut best: Vec<Monster> = Vec::new();
        for monster in all.into_iter().rev() {
            let line = rules.line_of(&monster.species);
            if best.len() < MOST_HEIRS && best.iter().all(|it| rules.line_of(&it.species) != line) {
                best.push(Monster { parents: None, ..monster.clone() });
            }
        }
        self.bloodline = Some(best).filter(|_| self.day.is_none());
    }

    pub(super) fn label(&self) -> Option<RunLabel> {
        let parts = [
            self.day.map(|day| format!("daily climb {day}")),
            self.mountain.map(|mountain| format!("mountain {mountain}")),
            self.tier.filter(|_| self.day.is_none()).map(|tier| format!("tier {tier}")),
        ];
        let name = Vec::from_iter(parts.into_iter().flatten()).join(", ");
        (!name.is_empty()).then_some(RunLabel { name, day: self.day, is_over: false })
    }

    pub(super) fn check(&self, rules: &RanchRules) -> Result<(), String> {
        let tiers = rules.climb.as_ref().ok_or("these rules have no climb")?.tiers.len();
        if let Some(tier) = self.tier.filter(|&tier| tier as usize > tiers) {
            return Err(format!("--tier: there is no tier {tier}; the tiers are 0 to {tiers}"));
        }
        let is_plain = self.tier.unwrap_or(0) == 0 && self.mountain.is_none();
        let fault = "the daily climb is the same for everyone, so it takes no tier or mountain";
        ensure(self.day.is_none() || is_plain, fault)?;
        check_bloodline(self.bloodline.as_deref().unwrap_or_default(), rules)
    }
}

pub(super) fn check_bloodline(bloodline: &[Monster], rules: &RanchRules) -> Result<(), String> {
    ensure(bloodline.len() <= MOST_HEIRS, "too many of the ranch's monsters are offered")?;
    bloodline.iter().try_for_each(|monster| monster.check(rules))
}
