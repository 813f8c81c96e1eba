//! The order of a foe's attacks.

use super::attack::AttackIndex;
use super::fighter::{Fighter, attacks_in};
use super::fighter_rules::{AttackRules, FighterRules};
use crate::engine::section::Table;

pub const MOST_STEPS: usize = 12;

/// The ids in a step such as "bite or spit".
pub fn alternatives(step: &str) -> Vec<String> {
    let step = step.split_whitespace().collect::<Vec<&str>>().join(" ").to_lowercase();
    step.split(" or ").map(String::from).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Each step's attacks as bits: the calm steps, and then those for when it is hurt.
    steps: [u8; 2 * MOST_STEPS],
    calm: u8,
    length: u8,
}

/// Where a foe is in its pattern, and the attack that it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    pub step: u8,
    pub attack: u8,
}

impl Pattern {
    /// That of a fighter whose rules have passed their check, if it has one.
    pub fn new(rules: &FighterRules, attacks: &Table<AttackRules>) -> Option<Self> {
        let hurt = rules.hurt.iter().flat_map(|hurt| &hurt.pattern);
        let (mut steps, mut length) = ([0; 2 * MOST_STEPS], 0);
        for (bits, step) in steps.iter_mut().zip(rules.pattern.iter().chain(hurt)) {
            let places = alternatives(step).into_iter().filter_map(|id| attacks.get_index_of(&*id));
            *bits = places.fold(0, |bits, place| bits | 1 << place);
            length += 1;
        }
        (length > 0).then_some(Self { steps, calm: rules.pattern.len() as u8, length })
    }

    /// A fight starts with no roll, so a first step with several attacks shows the first.
    pub fn opening(&self, foe: &Fighter) -> Intent {
        let step = self.after(self.calm - 1, foe, false);
        Intent { step, attack: self.options(step, foe)[0] }
    }

    /// The next step that has an attack ready.
    #[inline(always)]
    pub fn after(&self, mut step: u8, foe: &Fighter, is_hurt: bool) -> u8 {
        loop {
            step = match step < self.calm {
                true if is_hurt && self.length > self.calm => self.calm,
                true if step + 1 == self.calm => 0,
                false if step + 1 == self.length => self.calm,
                _ => step + 1,
            };
            if !self.options(step, foe).is_empty() {
                return step;
            }
        }
    }

    /// Those of a step's attacks that are ready.
    #[inline(always)]
    pub fn options(&self, step: u8, foe: &Fighter) -> &'static [u8] {
        foe.ready_among(self.steps[usize::from(step)])
    }

    /// Each step's attacks, when calm and when hurt.
    pub fn parts(&self) -> [Vec<&'static [u8]>; 2] {
        let (calm, hurt) = self.steps[..self.length.into()].split_at(self.calm.into());
        [calm, hurt].map(|steps| steps.iter().copied().map(attacks_in).collect())
    }

    pub fn allows(&self, step: u8, attack: AttackIndex) -> bool {
        self.steps.get(usize::from(step)).is_some_and(|bits| bits >> attack & 1 == 1)
    }
}
