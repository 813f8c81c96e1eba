//! When to face a warden, and with whom in front.

use std::cmp::Reverse;

use super::Husbandry;
use crate::engine::sorting::Sorting;
use crate::games::ranch::{Damage, Monster, MonsterId};

impl Husbandry<'_> {
    /// The next warden's team, as the path shows it.
    pub(super) fn rivals(&self) -> Vec<Monster> {
        let next = self.campaign.challenge(self.rules);
        next.map_or_else(Vec::new, |(id, ..)| self.campaign.warden_team(id, self.rules))
    }

    /// Whether the team is level with the warden's, rank by rank, or as near as it will get.
    pub(super) fn is_ready(&self) -> bool {
        let Self { campaign, rules, .. } = *self;
        let Some((_, region, _)) = campaign.challenge(rules) else { return false };
        let mut ours: Vec<&Monster> = campaign.members().map(|(_, one)| one).collect();
        let mut theirs: Vec<u32> = self.rivals().iter().map(Monster::level).collect();
        ours.order_by(|one| Reverse(one.level()));
        theirs.order_by(|&level| Reverse(level));
        // No amount of growing closes a lead.
        let lead = if region.warden.keeps_up { region.warden.lead } else { 0 };
        theirs.first_mut().into_iter().for_each(|top| *top = top.saturating_sub(lead));
        let has_heirs = !campaign.nest.is_empty() || self.couple().is_some();
        let can_grow = |one: &Monster| match one.level() == one.level_cap(rules) {
            true => has_heirs,
            false => self.is_behind(one) || !campaign.has_outgrown(region, rules),
        };
        let mut ranks = ours.into_iter().zip(theirs);
        ranks.all(|(one, level)| one.level() >= level || !can_grow(one)) && self.recruit().is_none()
    }

    /// After a loss it tries again at once, and after the next it walks the path for items.
    pub(super) fn would_retry(&self) -> bool {
        self.campaign.losses % 2 == 1
            && self.campaign.retry_in(self.rules).is_some()
            && self.is_ready()
    }

    /// Who does best against the warden's first monster. After each loss, the next best is tried.
    pub(super) fn challenger(&self) -> Option<MonsterId> {
        let Self { campaign, rules, .. } = *self;
        let rival = self.rivals().into_iter().next()?;
        let edge = |one: &Monster| {
            let health = u64::from(one.vitals.health.left());
            let [dealt, taken] = [[one, &rival], [&rival, one]]
                .map(|[from, to]| u64::from(Damage::of_basic_attack(rules, from, to).total()));
            health * dealt / taken
        };
        let mut standing: Vec<(MonsterId, &Monster)> =
            campaign.members().filter(|(_, one)| one.is_standing()).collect();
        standing.order_by(|&(id, one)| (Reverse(edge(one)), id));
        standing.get((campaign.losses as usize).checked_rem(standing.len())?).map(|(id, _)| *id)
    }
}
