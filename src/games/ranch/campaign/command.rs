//! What a choice does.

use super::{Campaign, Listing, Question, RanchTurn, Scene, Tip};
use crate::engine::section::Id;
use crate::games::ranch::battle::BattleCommand;
use crate::games::ranch::{MonsterId, Ratio};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Open(Scene),
    Browse(Listing),
    Ask(Question),
    /// Leaves the open question undone.
    Decline,
    /// With this young type.
    Begin(Id),
    Lead(MonsterId),
    /// Joins the team, in this slot.
    Join(MonsterId, usize),
    Bench(MonsterId),
    /// Readies a spare move, in this slot.
    Ready(MonsterId, Id, usize),
    Release(MonsterId),
    /// The mother and the father, and the move that they pass on.
    Lay([MonsterId; 2], Option<Id>),
    /// The traits of the egg that is about to be laid.
    Bequeath(Vec<Id>),
    Teach(MonsterId, Ratio),
    Explore(Id),
    /// Straight to the warden who won last time.
    Retry,
    /// One of the stops of the next fork.
    Visit(usize),
    /// An event, and one of its choices or none.
    Try(Id, Option<Id>),
    GoHome,
    Battle(BattleCommand),
}

impl Campaign {
    /// Carries out a command that the open menu offered.
    pub(super) fn obey(&mut self, command: Command, turn: &mut RanchTurn<'_>) {
        if !self.questions.is_empty() {
            self.questions.remove(0);
        }
        match command {
            Command::Open(scene) => self.scene = scene,
            Command::Browse(listing) => (self.listing, self.scene) = (listing, Scene::List),
            Command::Ask(question) => self.ask(question),
            Command::Decline => {}
            Command::Begin(young) => self.begin(&young, turn),
            Command::Lead(id) => self.lead(id, turn),
            Command::Join(id, slot) => self.join(id, slot, turn),
            Command::Bench(id) => self.bench(id, turn),
            Command::Ready(id, spare, slot) => self.ready(id, &spare, slot, turn),
            Command::Release(id) => self.release(id, turn),
            Command::Lay(parents, inherited) => self.lay(parents, inherited.as_deref(), turn),
            Command::Bequeath(traits) => self.bequeath(traits),
            Command::Retry => self.retry(turn),
            Command::Teach(id, attacks) => self.drill(id, attacks, turn),
            Command::Explore(region) => self.explore(&region, turn),
            Command::Visit(stop) => self.visit(stop, turn),
            Command::Try(event, choice) => self.try_choice(&event, choice.as_ref(), turn),
            Command::GoHome => {
                let is_after_ending = matches!(self.scene, Scene::Ending(_));
                self.go_home(turn);
                if is_after_ending {
                    self.announce_rematch(turn);
                }
            }
            Command::Battle(command) => self.command_battle(command, turn),
        }
        match self.scene {
            Scene::Egg(parents) | Scene::Heritage(parents) => {
                if parents.iter().any(|&id| !self.herd.stats(id).traits.is_empty()) {
                    self.tip(Tip::Inherit, turn);
                }
            }
            _ => self.heritage = None,
        }
    }
}
