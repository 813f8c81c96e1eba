//! What a choice does.

use super::{Campaign, CampaignPhase, Listing, Question, RanchTurn, Tip};
use crate::engine::section::Id;
use crate::games::ranch::battle::BattleCommand;
use crate::games::ranch::{MonsterId, Ratio};

#[derive(Clone, Debug, PartialEq)]
pub enum CampaignCommand {
    Open(CampaignPhase),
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
    pub(super) fn obey(&mut self, command: CampaignCommand, turn: &mut RanchTurn<'_>) {
        if !self.questions.is_empty() {
            self.questions.remove(0);
        }
        match command {
            CampaignCommand::Open(phase) => self.phase = phase,
            CampaignCommand::Browse(listing) => {
                (self.listing, self.phase) = (listing, CampaignPhase::List)
            }
            CampaignCommand::Ask(question) => self.ask(question),
            CampaignCommand::Decline => {}
            CampaignCommand::Begin(young) => self.begin(&young, turn),
            CampaignCommand::Lead(id) => self.lead(id, turn),
            CampaignCommand::Join(id, slot) => self.join(id, slot, turn),
            CampaignCommand::Bench(id) => self.bench(id, turn),
            CampaignCommand::Ready(id, spare, slot) => self.ready(id, &spare, slot, turn),
            CampaignCommand::Release(id) => self.release(id, turn),
            CampaignCommand::Lay(parents, inherited) => {
                self.lay(parents, inherited.as_deref(), turn)
            }
            CampaignCommand::Bequeath(traits) => self.bequeath(traits),
            CampaignCommand::Retry => self.retry(turn),
            CampaignCommand::Teach(id, attacks) => self.drill(id, attacks, turn),
            CampaignCommand::Explore(region) => self.explore(&region, turn),
            CampaignCommand::Visit(stop) => self.visit(stop, turn),
            CampaignCommand::Try(event, choice) => self.try_choice(&event, choice.as_ref(), turn),
            CampaignCommand::GoHome => {
                let is_after_ending = matches!(self.phase, CampaignPhase::Ending(_));
                self.go_home(turn);
                if is_after_ending {
                    self.announce_rematch(turn);
                }
            }
            CampaignCommand::Battle(command) => self.command_battle(command, turn),
        }
        match self.phase {
            CampaignPhase::Egg(parents) | CampaignPhase::Heritage(parents) => {
                if parents.iter().any(|&id| !self.herd.monster(id).traits.is_empty()) {
                    self.tip(Tip::Inherit, turn);
                }
            }
            _ => self.heritage = None,
        }
    }
}
