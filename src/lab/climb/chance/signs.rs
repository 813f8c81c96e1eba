//! What the chance of a run rests on. Nothing here is hidden from the player.

use super::rehearsal::{Rehearsal, Strength};
use super::{Seer, imagined};
use crate::games::ranch::Monster;
use crate::games::ranch::battle::TEAM_SIZE;
use crate::games::ranch::climb::{Brood, Climb, ClimbCommand, ClimbPhase, Egg};
use crate::lab::climb::{Steward, best};

/// A run between two floors. Its worths are those of the rules of thumb.
#[derive(Clone, Copy, Debug, Default)]
pub struct Signs {
    /// One that has to be won first. The rest is then as it would be afterwards.
    pub fight: Option<Rehearsal>,
    pub tier: usize,
    pub is_daily: bool,
    /// The floors behind it, in all stretches.
    pub floors: usize,
    /// The share of this stretch's floors that is left.
    pub left: f64,
    /// The stretches after this one.
    pub later: usize,
    /// Those that are due to a founder who has only just set out.
    pub recruits: usize,
    /// The children to be chosen after this one.
    pub unborn: usize,
    /// The levels that the warden has gained.
    pub dawdled: u32,
    pub strength: Strength,
    pub fitness: f64,
    /// The worth of the best way up the map, for a team that is so fit.
    pub prospects: f64,
    /// That of what it is about to get, and has not seen.
    pub promise: f64,
    pub bag: f64,
    pub coins: f64,
}

impl Seer<'_> {
    pub(super) fn signs(&mut self, climb: &Climb) -> Signs {
        let (rules, steward) = (self.rules, Steward { climb, rules: self.rules });
        let floors = climb.legs.iter().map(|leg| leg.steps.len()).sum();
        let (top, fitness) = (climb.stretch(rules).floors(), steward.fitness(0.0, 0.0));
        let items = climb.bag.iter().map(|(id, &count)| steward.item_worth(id) * f64::from(count));
        Signs {
            tier: climb.tier,
            is_daily: climb.day.is_some(),
            floors,
            left: (top - climb.ahead(0).floor) as f64 / top as f64,
            later: climb.stretches(rules).len() - climb.legs.len(),
            recruits: (TEAM_SIZE - 1).saturating_sub(floors).min(TEAM_SIZE - climb.team_size()),
            dawdled: climb.dawdled(climb.legs.len() - 1, rules),
            strength: self.strengths.of(climb, rules),
            fitness,
            prospects: steward.prospects(fitness),
            bag: items.sum(),
            coins: f64::from(climb.coins) * steward.coin_worth(),
            ..Signs::default()
        }
    }

    /// At the foot of the next stretch, with plain choices for the children that are undecided.
    pub(super) fn in_spring(&mut self, mut climb: Climb) -> Signs {
        while let ClimbPhase::Breeding(brood) = &climb.phase {
            let egg = self.plain_egg(&climb, brood);
            let planned = self.suppose(&climb, &ClimbCommand::Plan(Some(egg)));
            climb = self.suppose(&planned, &ClimbCommand::Hatch(None));
        }
        // Its warden is shown, but not its map.
        let signs = self.signs(&climb);
        let elsewhere = Steward { climb: &imagined(&climb, 0), rules: self.rules };
        Signs { prospects: elsewhere.prospects(signs.fitness), ..signs }
    }

    /// Of the mother that has had fewest, with her upbringing and the traits that suit her best.
    fn plain_egg(&self, climb: &Climb, brood: &Brood) -> Egg {
        let (steward, pairings) =
            (Steward { climb, rules: self.rules }, climb.pairings(brood, self.rules));
        let free = || pairings.iter().filter(|(_, is_free)| *is_free).map(|(parents, _)| *parents);
        let rested = |mother| free().filter(|[other, _]| *other == mother).count() as f64;
        let next = best(free().map(|parents| (rested(parents[0]), parents)));
        let next = next.map(|(_, parents)| Egg { parents, traits: None, tree: None });
        let egg = brood.egg.or(next).expect("a litter that is not full has a free pairing");
        let sets = climb.heritages(egg.parents, self.rules).into_iter().enumerate();
        let worths = sets.map(|(place, traits)| {
            let like_her = Monster { traits, ..climb.member(egg.parents[0]).clone() };
            (steward.monster_worth(&like_her, &climb.relics), place)
        });
        Egg { traits: egg.traits.or_else(|| Some(best(worths)?.1)), ..egg }
    }
}
