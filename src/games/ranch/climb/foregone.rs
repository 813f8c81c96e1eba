//! The questions that have one sensible answer, which is given without asking.

use super::offers::is_of_use;
use super::{Brood, Climb, ClimbCommand, ClimbPhase, ClimbTurn};
use crate::engine::section::Id;
use crate::games::ranch::monster::Pool;
use crate::games::ranch::{Monster, RanchRules};

/// A monster that lacks no more than one part in so many has no use for sleep.
const RESTED: u32 = 20;
/// The spare moves that are listed for each monster.
const SPARES: usize = 2;

fn is_full(pool: Pool) -> bool {
    pool.full() - pool.left() <= pool.full() / RESTED
}

impl Climb {
    /// Carries out a player's command, and all that then goes without saying.
    pub(crate) fn take_step(&mut self, command: ClimbCommand, turn: &mut ClimbTurn<'_>) {
        self.obey(command, turn);
        while let Some(command) = self.foregone(turn.rules) {
            self.obey(command, turn);
        }
    }

    fn foregone(&self, rules: &RanchRules) -> Option<ClimbCommand> {
        (rules.climb().asks_only_choices && self.aside.is_none()).then_some(())?;
        let is_bare = || self.wares.iter().all(|ware| self.obstacle(ware, rules).is_some());
        let is_rested = |it: &Monster| is_full(it.vitals.health) && is_full(it.mp);
        match &self.phase {
            ClimbPhase::Path if self.ways(&self.map(rules)).len() == 1 => {
                let mut commands = self.bare_menu(rules).commands;
                commands.pop().filter(|_| commands.is_empty())
            }
            ClimbPhase::Rest if self.members().all(is_rested) => Some(ClimbCommand::Train),
            ClimbPhase::Reward if is_bare() => Some(ClimbCommand::Pass),
            ClimbPhase::Pedlar if self.has_bought() && self.is_spent(rules) => {
                Some(ClimbCommand::Pass)
            }
            ClimbPhase::Breeding(brood @ Brood { egg: None, .. }) => {
                let parents = self.only_pairing(brood, rules)?;
                Some(ClimbCommand::Plan(Some(self.egg_of(parents, rules))))
            }
            ClimbPhase::Breeding(Brood { egg: Some(egg), .. }) => {
                let is_settled = egg.tree.is_some() && self.heirlooms(*egg, rules).is_empty();
                is_settled.then_some(ClimbCommand::Hatch(None))
            }
            _ => None,
        }
    }

    fn has_bought(&self) -> bool {
        self.wares.iter().any(|ware| ware.is_sold)
    }

    /// Whether nothing more at the stall can be had, even by selling a relic.
    fn is_spent(&self, rules: &RanchRules) -> bool {
        let sale = if self.relics.is_empty() { 0 } else { rules.climb().pedlar.buys_relic.0 };
        self.wares.iter().all(|ware| ware.is_sold || ware.price > self.coins.saturating_add(sale))
    }

    pub(super) fn only_pairing(&self, brood: &Brood, rules: &RanchRules) -> Option<[usize; 2]> {
        let mut free = self.pairings(brood, rules).into_iter().filter(|(_, is_free)| *is_free);
        let (parents, _) = free.next().filter(|_| free.next().is_none())?;
        rules.climb().asks_only_choices.then_some(parents)
    }

    /// Those that can be readied: the latest to be learned or put aside, of the kind that it uses.
    pub(crate) fn spares<'m>(monster: &'m Monster, rules: &RanchRules) -> Vec<&'m Id> {
        if !rules.climb().asks_only_choices {
            return monster.spare.iter().collect();
        }
        let latest_first = monster.spare.iter().rev();
        latest_first
            .filter(|id| is_of_use(&rules.moves[*id], monster, rules))
            .take(SPARES)
            .collect()
    }
}
