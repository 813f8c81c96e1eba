//! A written event as a party meets it, on a path or on the climb: what each choice would do, in
//! words, and whether it can be made.

use indexmap::IndexSet;

use super::battle::Keeper;
use super::monster::{self, Origin, Pool, TRAIT_SLOTS};
use super::rules::{EventChoice, EventOutcome, EventRules, MOST_RELICS, Prize};
use super::{Monster, RanchRules, explain};
use crate::engine::prompt::Choice;
use crate::engine::section::Id;
use crate::engine::text::count;

/// Those who meet an event, and all that they have.
pub struct Travellers<'a> {
    pub keeper: &'a dyn Keeper,
    /// The keeper's own, in the campaign.
    pub health: Option<Pool>,
    pub coins: u32,
    pub relics: &'a [Id],
    /// Whether any reward of a kind is left to be had.
    pub can_win: Box<dyn Fn(Prize) -> bool + 'a>,
    pub closes_useless_choices: bool,
    pub rules: &'a RanchRules,
}

impl EventOutcome {
    /// Plays it on one of the team, if it is one of those that befall them all.
    pub(super) fn befall(&self, member: &mut Monster) {
        match *self {
            Self::Heal { share } => member.vitals.health.restore(share),
            Self::Hurt { share } => member.vitals.health.lose(share, 1),
            Self::Restore { share } => member.mp.restore(share),
            Self::Tire { share } => member.mp.lose(share, 0),
            _ => {}
        }
    }

    /// Plays it on a team, if it gives or takes a trait. Gives the slot changed, and any trait lost.
    pub(crate) fn change_traits(&self, team: &mut [Monster]) -> Option<(usize, Option<Id>)> {
        let place_of = |member: &Monster, id: &Id| member.traits.iter().position(|it| it.id == *id);
        match self {
            Self::Trait { r#trait: id } => {
                let takers = team.iter_mut().enumerate();
                let takers =
                    takers.filter(|(_, it)| it.is_standing() && place_of(it, id).is_none());
                let (slot, taker) = takers.min_by_key(|(_, it)| it.traits.len() >= TRAIT_SLOTS)?;
                let lost = taker.traits.split_off(taker.traits.len().min(TRAIT_SLOTS - 1)).pop();
                taker.traits.push(monster::Trait { id: id.clone(), origin: Origin::Gift });
                Some((slot, lost.map(|it| it.id)))
            }
            Self::LoseTrait { r#trait: Some(id) } => {
                team.iter_mut().enumerate().find_map(|(slot, it)| {
                    let place = place_of(it, id)?;
                    Some((slot, Some(it.traits.remove(place).id)))
                })
            }
            Self::LoseTrait { r#trait: None } => {
                let slot = team.iter().position(Monster::is_standing)?;
                Some((slot, Some(team[slot].traits.pop()?.id)))
            }
            _ => None,
        }
    }

    /// The same on a keeper's team, giving the slot.
    pub(super) fn befall_traits(&self, keeper: &mut dyn Keeper) -> Option<usize> {
        let mut team = copy_of_team(keeper);
        let (slot, _) = self.change_traits(&mut team)?;
        keeper.member_mut(slot).traits = team.swap_remove(slot).traits;
        Some(slot)
    }

    /// The place among these of the relic that it takes, if it takes one.
    pub(crate) fn relic_lost(&self, held: &[Id]) -> Option<usize> {
        let Self::LoseRelic { relic } = self else { return None };
        held.iter().rposition(|id| relic.as_ref().is_none_or(|named| named == id))
    }
}

fn copy_of_team(keeper: &dyn Keeper) -> Vec<Monster> {
    keeper.team().into_iter().map(|(_, member)| member.clone()).collect()
}

impl EventRules {
    /// What each relic and trait that it can give does, so that no choice is made blind.
    pub(super) fn gifts_explained(&self, rules: &RanchRules) -> Option<String> {
        let each = self.outcomes().filter_map(|outcome| match outcome {
            EventOutcome::Relic { relic: Some(id) } => {
                Some((&rules.relics[id].name, explain::relic(&rules.relics[id], None, rules)))
            }
            EventOutcome::Trait { r#trait: id } => {
                let written = &rules.traits[id];
                Some((&written.name, explain::passives(&written.passives, None, rules)))
            }
            _ => None,
        });
        let lines: IndexSet<String> = each.map(|(name, does)| format!("{name}. {does}")).collect();
        lines.into_iter().reduce(|all, line| format!("{all}\n{line}"))
    }
}

impl Travellers<'_> {
    pub fn option(&self, id: &Id, choice: &EventChoice) -> Choice {
        let cost = Vec::from_iter(choice.cost());
        let hoped = [&cost[..], &choice.outcomes].concat();
        let mut detail = self.in_words(&hoped);
        if let Some(risk) = &choice.risk {
            let feared = self.in_words(&[&cost[..], &risk.outcomes].concat());
            let defeat = if self.fells_keeper(&risk.outcomes) { ", and a defeat" } else { "" };
            detail += &format!("; or ({}) {feared}{defeat}", risk.chance);
        }
        Choice::new(id.as_str(), &choice.label)
            .detail(detail)
            .with("outcomes", &choice.outcomes)
            .with("risk", choice.risk.as_ref().map(|risk| risk.chance))
            .unavailable(self.obstacle(choice, &hoped))
    }

    /// What some outcomes would do, in order, as things stand.
    pub fn in_words(&self, outcomes: &[EventOutcome]) -> String {
        let each = (0..outcomes.len()).map(|at| self.words(&outcomes[at], &outcomes[..at]));
        each.reduce(|all, one| format!("{all}, {one}")).unwrap_or("nothing".into())
    }

    fn words(&self, outcome: &EventOutcome, before: &[EventOutcome]) -> String {
        use EventOutcome::*;
        let (rules, leader) = (self.rules, self.leader());
        match outcome {
            Heal { share } => {
                let is_anyone_down = self.any(|member| !member.is_standing());
                let wakes = if is_anyone_down { " (wakes the fainted)" } else { "" };
                format!("team +{} health{wakes}", share.percent())
            }
            Hurt { share } => format!("team -{} health", share.percent()),
            Restore { share } => format!("+{} MP", share.percent()),
            Tire { share } => format!("-{} MP", share.percent()),
            Wound { share } => format!("you -{} health", share.percent()),
            Drill { kind, attacks } => format!("{attacks} {} attacks", kind.id()),
            Earn { coins } => format!("+{}", count(*coins, "coin")),
            Pay { coins } => format!("-{}", count(*coins, "coin")),
            Find { item, count } => match self.room_for(item, before).min(*count) {
                0 => format!("no room for its {}", rules.items[item].name),
                count => format!("+{count} {}", rules.items[item].name),
            },
            Give { item } => format!("-1 {}", rules.items[item].name),
            Relic { relic } => match (self.waste(outcome, before), relic) {
                (Some(why), _) => why.into(),
                (None, Some(id)) => format!("the {}", rules.relics[id].name),
                (None, None) => "a relic, unseen".into(),
            },
            LoseRelic { relic } => {
                let held = self.relics_after(before);
                let newest = held.last().and_then(|id| rules.relics.get(id));
                match relic.as_ref().map(|id| &rules.relics[id]).or(newest) {
                    Some(relic) => format!("lose the {}", relic.name),
                    None => "lose a relic".into(),
                }
            }
            Trait { r#trait: id } => {
                let (mut team, name) = (self.team_after(before), &rules.traits[id].name);
                match outcome.change_traits(&mut team) {
                    Some((slot, None)) => format!("{} becomes {name}", team[slot].name),
                    Some((slot, Some(lost))) => {
                        format!(
                            "{} becomes {name} in place of {}",
                            team[slot].name, rules.traits[&lost].name
                        )
                    }
                    None => format!("all are {name} already"),
                }
            }
            LoseTrait { r#trait: named } => {
                let mut team = self.team_after(before);
                match (outcome.change_traits(&mut team), named) {
                    (Some((slot, Some(lost))), _) => {
                        format!("{} loses {}", team[slot].name, rules.traits[&lost].name)
                    }
                    (_, Some(id)) => format!("no {} to lose", rules.traits[id].name),
                    (_, None) => format!("{} loses a trait", leader.name),
                }
            }
            Steep { element } => {
                let elements = leader.species_in(rules).element.with(Some(*element));
                format!("{} becomes {elements}", leader.name)
            }
            Choice { of } => format!("a choice of {}s", of.name()),
            Ambush {} => "a fight".into(),
            Challenge {} => "a hard fight".into(),
            Rare {} => "a rare monster".into(),
        }
    }

    /// Why a choice cannot be made, if it cannot.
    fn obstacle(&self, choice: &EventChoice, hoped: &[EventOutcome]) -> Option<String> {
        let lacking = choice.needs.filter(|&element| {
            !self.any(|it| it.is_standing() && it.elements(self.rules).any(|own| own == element))
        });
        (lacking.map(|element| format!("for a team with {element} in it")))
            .or_else(|| self.lack_of_trait(choice.needs_trait.as_ref()?, Monster::is_standing))
            .or_else(|| self.lack_of_relic(choice.needs_relic.as_ref()?))
            .or_else(|| hoped.iter().find_map(|outcome| self.debt(outcome)))
            .or_else(|| self.fells_keeper(hoped).then(|| "beyond you: you are too hurt".into()))
            .or_else(|| self.uselessness(hoped).map(|why| format!("no use: {why}")))
    }

    fn lack_of_trait(&self, id: &Id, counts: fn(&Monster) -> bool) -> Option<String> {
        let is_held = self.any(|it| counts(it) && it.traits.iter().any(|held| held.id == *id));
        (!is_held).then(|| format!("for a team with {} in it", self.rules.traits[id].name))
    }

    fn lack_of_relic(&self, id: &Id) -> Option<String> {
        (!self.relics.contains(id))
            .then(|| format!("for those with the {}", self.rules.relics[id].name))
    }

    /// Why what an outcome takes cannot be paid, if it cannot.
    fn debt(&self, outcome: &EventOutcome) -> Option<String> {
        use EventOutcome::*;
        match outcome {
            Pay { coins } if *coins > self.coins => {
                Some(format!("too dear: it takes {}", count(*coins, "coin")))
            }
            Give { item } if self.keeper.stock(item) == 0 => {
                Some(format!("for those with some {}", self.rules.items[item].name))
            }
            LoseRelic { relic: Some(id) } => self.lack_of_relic(id),
            LoseRelic { .. } if self.relics.is_empty() => Some("for those with a relic".into()),
            LoseTrait { r#trait: Some(id) } => self.lack_of_trait(id, |_| true),
            LoseTrait { .. } if self.leader().traits.is_empty() => {
                Some("for a leader with a trait".into())
            }
            _ => None,
        }
    }

    /// Why all that some outcomes give would go to waste, if it would.
    fn uselessness(&self, outcomes: &[EventOutcome]) -> Option<&'static str> {
        let gifts = (0..outcomes.len()).filter(|&at| !outcomes[at].is_loss());
        let wastes = gifts.map(|at| self.waste(&outcomes[at], &outcomes[..at]));
        wastes.reduce(|first, next| next.and(first))?.filter(|_| self.closes_useless_choices)
    }

    /// Why one gift would go to waste, if it would.
    fn waste(&self, gift: &EventOutcome, before: &[EventOutcome]) -> Option<&'static str> {
        use EventOutcome::*;
        let is_short = |pool: Pool| pool.left() < pool.full();
        let relics = self.relics_after(before);
        match gift {
            Heal { .. } if !self.any(|it| is_short(it.vitals.health)) => Some("nobody is hurt"),
            Restore { .. } if !self.any(|it| is_short(it.mp)) => Some("nobody is short of MP"),
            Find { item, .. } if self.room_for(item, before) == 0 => Some("you can carry no more"),
            Relic { relic: Some(id) } if relics.contains(id) => Some("you have that relic already"),
            Relic { .. } if relics.len() >= MOST_RELICS => Some("no room for another relic"),
            Trait { .. } if gift.change_traits(&mut self.team_after(before)).is_none() => {
                Some("all have that trait already")
            }
            Relic { relic: None } if !(self.can_win)(Prize::Relic) => {
                Some("no relic is left to find")
            }
            Choice { of } if !(self.can_win)(*of) => Some("nothing would be on offer"),
            Steep { element } if self.leader().secondary == Some(*element) => {
                Some("the leader is that already")
            }
            _ => None,
        }
    }

    /// One that is yet to be seen has an empty id.
    fn relics_after(&self, outcomes: &[EventOutcome]) -> Vec<Id> {
        let mut held = self.relics.to_vec();
        for outcome in outcomes {
            if let Some(place) = outcome.relic_lost(&held) {
                held.remove(place);
            } else if let EventOutcome::Relic { relic } = outcome
                && held.len() < MOST_RELICS
                && relic.as_ref().is_none_or(|id| !held.contains(id))
            {
                held.push(relic.clone().unwrap_or("".into()));
            }
        }
        held
    }

    fn team_after(&self, outcomes: &[EventOutcome]) -> Vec<Monster> {
        let mut team = copy_of_team(self.keeper);
        for outcome in outcomes {
            team.iter_mut().for_each(|member| outcome.befall(member));
            outcome.change_traits(&mut team);
        }
        team
    }

    fn room_for(&self, id: &Id, before: &[EventOutcome]) -> u32 {
        let carry = self.rules.items[id].carry;
        let held = before.iter().fold(self.keeper.stock(id), |held, outcome| match outcome {
            EventOutcome::Find { item, count } if item == id => (held + count).min(carry),
            EventOutcome::Give { item } if item == id => held.saturating_sub(1),
            _ => held,
        });
        carry.saturating_sub(held)
    }

    fn fells_keeper(&self, outcomes: &[EventOutcome]) -> bool {
        self.health.is_some_and(|mut health| {
            for outcome in outcomes {
                if let EventOutcome::Wound { share } = outcome {
                    health.lose(*share, 0);
                }
            }
            health.left() == 0
        })
    }

    fn any(&self, is_so: impl Fn(&Monster) -> bool) -> bool {
        self.keeper.team().into_iter().any(|(_, member)| is_so(member))
    }

    /// The first that is standing.
    fn leader(&self) -> &Monster {
        let team = self.keeper.team();
        team.iter().find(|(_, member)| member.is_standing()).unwrap_or(&team[0]).1
    }
}
