//! What is explained once, when it first matters.

use serde::{Deserialize, Serialize};

use super::{Campaign, CampaignFact, RanchTurn};
use crate::engine::event::{Event, Tone};
use crate::engine::text::fill;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    Fight,
    Fork,
    Home,
    Cap,
    Hatch,
    Ability,
    Traits,
    Plan,
    KeepsUp,
    Inherit,
    Leap,
    Rematch,
}

impl Campaign {
    pub(super) fn tip(&mut self, tip: Tip, turn: &mut RanchTurn<'_>) {
        self.tip_with(tip, &[], turn);
    }

    pub(super) fn tip_with(&mut self, tip: Tip, values: &[(&str, &str)], turn: &mut RanchTurn<'_>) {
        let tips = &turn.rules.story.tips;
        let text = match tip {
            Tip::Fight => &tips.fight,
            Tip::Fork => &tips.fork,
            Tip::Home => &tips.home,
            Tip::Cap => &tips.cap,
            Tip::Hatch => &tips.hatch,
            Tip::Ability => &tips.ability,
            Tip::Traits => &tips.traits,
            Tip::Plan => &tips.plan,
            Tip::KeepsUp => &tips.keeps_up,
            Tip::Inherit => &tips.inherit,
            Tip::Leap => &tips.leap,
            Tip::Rematch => &tips.rematch,
        };
        if !text.is_empty() && self.tips_told.insert(tip) {
            turn.tell(Event::of(CampaignFact::Tip { tip }, Tone::Note, fill(text, values)));
        }
    }
}
