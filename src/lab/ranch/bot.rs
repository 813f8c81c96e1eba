//! Bots that play the campaign through its prompts. They keep no memory, and see nothing hidden.

use super::advice::{Advice, Wish};
use super::husbandry::Husbandry;
use super::search::Budget;
use super::tactics;
use crate::engine::dice::Dice;
use crate::engine::prompt::Choice;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, BattleCommand};
use crate::games::ranch::campaign::{CampaignCommand, CampaignPhase, Menu, Question};
use crate::lab::bot::{Bot, route};

impl Bot {
    /// The line that it types, or `None` if the prompt allows no answer.
    pub(crate) fn answer(
        self,
        husbandry: &Husbandry<'_>,
        menu: &Menu,
        dice: &mut impl Dice,
    ) -> Option<String> {
        let Husbandry { campaign, rules, .. } = *husbandry;
        if menu.commands.is_empty() {
            return Some(String::new());
        }
        let mut options: Vec<(&Choice, &CampaignCommand)> = menu.options().collect();
        let is_attack = |command: &CampaignCommand| {
            matches!(command, CampaignCommand::Battle(BattleCommand::Act(Action::Attack(_))))
        };
        let is_catching = || {
            let wants = husbandry.wants_catch();
            campaign.battle.iter().any(|saved| {
                wants && tactics::towards_catch(&saved.battle(campaign, rules)).is_some()
            })
        };
        let flails = self == Self::Flail
            && options.iter().any(|(_, command)| is_attack(command))
            && !is_catching();
        options.retain(|(_, command)| !flails || is_attack(command));
        let is_whim = self == Self::Random || flails;
        let chosen = (!is_whim).then(|| self.choose(husbandry, menu)).flatten().or_else(|| {
            let is_free = is_whim || ["starter", "lesson"].contains(&menu.prompt.id);
            let place = if is_free { dice.below(options.len().max(1) as u32) } else { 0 };
            options.get(place as usize).map(|(choice, _)| *choice)
        });
        chosen.map(|choice| choice.id.clone())
    }

    /// The choice that leads towards what it wants, if it has a preference.
    pub(crate) fn choose<'m>(
        self,
        husbandry: &Husbandry<'_>,
        menu: &'m Menu,
    ) -> Option<&'m Choice> {
        let Husbandry { campaign, rules, ambition, .. } = *husbandry;
        let mut choices = menu.options().map(|(choice, _)| choice);
        let wanted = match (campaign.questions.first(), &campaign.phase, &campaign.trip) {
            (Some(Question::Ready(id, new)), ..) => husbandry.make_room(*id, new),
            (Some(Question::Lesson(id)), ..) => {
                let tree = husbandry.line_for(*id)?.tree;
                return choices.find(|choice| choice.id == tree.id());
            }
            (Some(_), ..) => return None,
            (None, CampaignPhase::Starter, _) => {
                let mut young = ambition.team.iter().map(|line| rules.young(line.element));
                CampaignCommand::Begin(young.find(|id| rules.starters().contains(id))?.clone())
            }
            (None, _, None) => return husbandry.choose(menu),
            (None, ..) if campaign.battle.is_some() => {
                CampaignCommand::Battle(self.fight(husbandry)?)
            }
            (None, CampaignPhase::Event(_), _) => return venture(menu, rules),
            (None, _, Some(trip)) => husbandry.walk(trip),
        };
        route(menu, &wanted, |door| opens(door, &wanted, rules)).map(|(choice, _)| choice)
    }

    fn fight(self, husbandry: &Husbandry<'_>) -> Option<BattleCommand> {
        let Husbandry { campaign, rules, .. } = *husbandry;
        let saved = campaign.battle.as_ref()?;
        let battle = saved.battle(campaign, rules);
        let (state, may_finish) = (&battle.start, || saved.may_finish(&battle));
        let wish = husbandry.wish(saved, &battle);
        let steered = |action: Action| match action {
            Action::Attack(attack) => Action::Attack(husbandry.steered(saved, &battle, attack)),
            other => other,
        };
        let is_on_course = || steered(battle.steady_action(state)) == battle.steady_action(state);
        Some(BattleCommand::Act(steered(match (self, wish) {
            (Self::Solver, _) => {
                match Advice::new(&battle, wish, may_finish(), Budget::default()).command {
                    BattleCommand::Act(action) => action,
                    _ if !is_on_course() => battle.steady_action(state),
                    finish => return Some(finish),
                }
            }
            (_, Some(Wish::Catch(action))) => action,
            (Self::Flail | Self::Greedy, _) => tactics::greedy(&battle, state),
            _ if tactics::should_run(&battle) => Action::Run,
            (_, Some(Wish::School(action))) => action,
            _ if may_finish() && is_on_course() => return Some(BattleCommand::Finish),
            _ => tactics::careful(&battle, state, self == Self::Basic),
        })))
    }
}

/// Whether a command opens the menu that holds the wanted one.
fn opens(door: &CampaignCommand, wanted: &CampaignCommand, rules: &RanchRules) -> bool {
    match (door, wanted) {
        (CampaignCommand::Battle(door), CampaignCommand::Battle(BattleCommand::Act(action))) => {
            door.leads_to(*action, rules)
        }
        (CampaignCommand::Open(CampaignPhase::Leader), CampaignCommand::Lead(_)) => true,
        _ => false,
    }
}

/// Of an event's choices, the first without a risk.
fn venture<'m>(menu: &'m Menu, rules: &RanchRules) -> Option<&'m Choice> {
    let is_safe = |command: &CampaignCommand| match command {
        CampaignCommand::Try(event, Some(choice)) => {
            rules.events[event].choices[choice].risk.is_none()
        }
        _ => true,
    };
    menu.options().find(|(_, command)| is_safe(command)).map(|(choice, _)| choice)
}
