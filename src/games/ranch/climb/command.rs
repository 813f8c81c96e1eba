//! All that a player can ask for on the climb.

use super::{Aside, Climb, ClimbPhase, ClimbTurn, Egg};
use crate::engine::dialogue::Flow;
use crate::engine::section::Id;
use crate::games::ranch::battle::BattleCommand;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClimbCommand {
    Tier(usize),
    /// By its place in [`Climb::founders`].
    Found(usize),
    /// To this lane of the next floor.
    Go(usize),
    /// In a fight, or in the bag on the path.
    Battle(BattleCommand),
    /// Opens a menu over the phase's own, or with `None` closes it.
    Open(Option<Aside>),
    /// Takes or buys one of `wares`. `over` is the slot of the move, trait or teammate that makes
    /// way, or the place of the relic.
    Take {
        ware: usize,
        over: Option<usize>,
    },
    /// Passes over a reward, leaves the pedlar, or walks past an event.
    Pass,
    /// By its place in `relics`.
    Sell(usize),
    Sleep,
    Train,
    /// By its place among the event's choices.
    Try(usize),
    /// Puts the monster in this slot first.
    Lead(usize),
    /// Readies a spare move of the monster in `slot`, in place of its move at `over`.
    Ready {
        slot: usize,
        id: Id,
        over: usize,
    },
    /// Goes on with the child as far as it is decided. With `None`, goes back to the pairings.
    Plan(Option<Egg>),
    /// Hatches the child that is planned, with the move that it inherits.
    Hatch(Option<Id>),
    /// Another run, on this mountain or a new one.
    Again {
        is_same: bool,
    },
    Leave,
}

impl Climb {
    pub(crate) fn obey(&mut self, command: ClimbCommand, turn: &mut ClimbTurn<'_>) {
        self.aside = None;
        match command {
            ClimbCommand::Tier(tier) => self.set_out(tier, turn),
            ClimbCommand::Found(place) => self.found(place, turn),
            ClimbCommand::Go(lane) => self.go(lane, turn),
            ClimbCommand::Battle(command) => self.command_battle(command, turn),
            ClimbCommand::Open(aside) => self.aside = aside,
            ClimbCommand::Take { ware, over } => self.take(ware, over, turn),
            ClimbCommand::Pass => self.pass(turn),
            ClimbCommand::Sell(place) => self.sell(place, turn),
            ClimbCommand::Sleep => self.sleep(turn),
            ClimbCommand::Train => self.train(turn),
            ClimbCommand::Try(place) => self.try_choice(place, turn),
            ClimbCommand::Lead(slot) => self.leg_mut().team[..=slot].rotate_right(1),
            ClimbCommand::Ready { slot, id, over } => {
                self.herd.monster_mut(self.leg().team[slot]).ready(&id, over);
            }
            ClimbCommand::Plan(egg) => {
                if let ClimbPhase::Breeding(brood) = &mut self.phase {
                    brood.egg = egg;
                }
            }
            ClimbCommand::Hatch(heirloom) => self.hatch(heirloom, turn),
            ClimbCommand::Again { is_same } => self.again(is_same, turn),
            ClimbCommand::Leave => turn.flow = Flow::Finish,
        }
    }
}
