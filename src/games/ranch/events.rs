//! A written event as a party meets it, on a path or on the climb: what each choice would do, in
//! words, and whether it can be made.

use super::battle::Keeper;
use super::monster::Pool;
use super::rules::{EventChoice, EventOutcome, MOST_RELICS, Prize};
use super::{Monster, RanchRules};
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
            Relic {} => self.waste(outcome, before).unwrap_or("a relic, unseen").into(),
            LoseRelic {} => match self.relics.last() {
                Some(id) => format!("lose the {}", rules.relics[id].name),
                None => "lose a relic".into(),
            },
            LoseTrait {} => {
                let newest = leader.traits.last().map(|held| &*rules.traits[&held.id].name);
                format!("{} loses {}", leader.name, newest.unwrap_or("a trait"))
            }
            Steep { element } => {
                let elements = leader.species_in(rules).element.with(Some(*element));
                format!("{} becomes {elements}", leader.name)
            }
            Choice { of } => {
                let kinds = ["moves", "traits", "rare traits", "recruits", "relics"];
                format!("a choice of {}", kinds[*of as usize])
            }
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
            .or_else(|| hoped.iter().find_map(|outcome| self.debt(outcome)))
            .or_else(|| self.fells_keeper(hoped).then(|| "beyond you: you are too hurt".into()))
            .or_else(|| self.uselessness(hoped).map(|why| format!("no use: {why}")))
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
            LoseRelic {} if self.relics.is_empty() => Some("for those with a relic".into()),
            LoseTrait {} if self.leader().traits.is_empty() => {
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
        let relics = before.iter().fold(self.relics.len(), |held, outcome| match outcome {
            Relic {} => held + 1,
            LoseRelic {} => held.saturating_sub(1),
            _ => held,
        });
        match gift {
            Heal { .. } if !self.any(|it| is_short(it.vitals.health)) => Some("nobody is hurt"),
            Restore { .. } if !self.any(|it| is_short(it.mp)) => Some("nobody is short of MP"),
            Find { item, .. } if self.room_for(item, before) == 0 => Some("you can carry no more"),
            Relic {} if relics >= MOST_RELICS => Some("no room for another relic"),
            Relic {} if !(self.can_win)(Prize::Relic) => Some("no relic is left to find"),
            Choice { of } if !(self.can_win)(*of) => Some("nothing would be on offer"),
            Steep { element } if self.leader().secondary == Some(*element) => {
                Some("the leader is that already")
            }
            _ => None,
        }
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
