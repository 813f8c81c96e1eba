//! A run as a try in the ledger.

use super::{Climb, ClimbPhase, ClimbTurn, wording};
use crate::engine::ledger::Context;
use crate::engine::ledger::runs::{BEST_TIER, End, RunTry, Totals, Venue};
use crate::games::ranch::RanchRules;
use crate::games::ranch::position::RunCode;

/// The highest tier that has been earned, whether or not the rules have so many.
pub(super) fn earned_tier(totals: &Totals) -> usize {
    let tier = totals.figures.get(BEST_TIER).map_or(0, |won| won.saturating_add(1));
    tier.try_into().unwrap_or(usize::MAX)
}

impl Climb {
    pub(super) fn venue(&self) -> Venue {
        self.day.map_or(Venue::Mountain(self.mountain), Venue::Daily)
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.phase != ClimbPhase::Tier && self.outcome().is_none()
    }

    pub(crate) fn open_tier(&self, rules: &RanchRules) -> usize {
        self.top_tier.min(rules.climb().tiers.len())
    }

    pub(super) fn look_up(&mut self, context: &Context) {
        self.marks = context.marks(self.venue(), self.try_number, self.outcome().is_some());
        self.totals = context.ledger.climbs.totals();
        if self.phase == ClimbPhase::Tier {
            self.top_tier = self.top_tier.max(earned_tier(&self.totals));
        }
        let end = context.ledger.climbs.end_of(self.venue(), self.try_number);
        self.code =
            end.and_then(|end| RunCode::from_code(end.code.as_ref()?).ok()).map(|it| it.to_code());
        let first = context.ledger.climbs.first_try_at(self.venue());
        self.first_result = first.and_then(|run| run.end.as_ref()?.lines_to_share());
        self.first_in_emoji = first.and_then(|run| run.end.as_ref()?.lines_in_emoji());
    }

    /// For an event that tells them.
    pub(super) fn find_marks(&mut self, turn: &mut ClimbTurn<'_>) {
        let look = || turn.context.marks(self.venue(), self.try_number, false);
        self.marks = turn.findings.find(|_| true, look);
    }

    pub(super) fn floors_reached(&self) -> u32 {
        self.legs.iter().map(|leg| leg.steps.len() as u32).sum()
    }

    pub(super) fn note_progress<'c>(&mut self, context: &'c mut Context) -> &'c mut RunTry {
        let run = context.play(self.venue(), &mut self.try_number);
        run.reached = self.floors_reached();
        run
    }

    pub(super) fn note_end(&mut self, won: bool, turn: &mut ClimbTurn<'_>) {
        let rules = turn.rules;
        let mut end = End {
            day: turn.context.today,
            won,
            score: self.score(rules),
            tier: self.tier as u32,
            summary: format!("{}: {}", wording::title(self), self.fate(rules)),
            ..End::default()
        };
        self.write_lines(&mut end, rules);
        self.note_progress(&mut turn.context).end = Some(end);
    }

    /// Only a daily's are kept.
    pub(super) fn write_lines(&self, end: &mut End, rules: &RanchRules) {
        end.share = self.day.map(|_| self.lines_to_share(rules));
        end.share_in_emoji = self.day.map(|_| self.lines_in_emoji(rules));
    }
}
