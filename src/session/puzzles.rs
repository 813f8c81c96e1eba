//! What passes from the profile and the other games to the puzzles.

use serde::Deserialize;

use super::run::Run;
use super::{Consultation, Event, Fact, Notice, Profile};
use crate::engine::event::Tone;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Ending;
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::climb::ClimbFact;
use crate::games::ranch::puzzle::{PuzzleFlags, Sitting};
use crate::lab::coach::ranch::review::finds_a_win_let_go;
use crate::rulebook::Ruleset;

const INVITATION: &str = "A certain win that you let go is kept in Puzzles, under Your mistakes.";

pub(super) fn brief(flags: &mut PuzzleFlags, profile: &Profile, rules: &RanchRules) {
    let edition = Ruleset::<RanchRules>::edition();
    let earlier = profile.saved("puzzle").and_then(|saved| {
        let mut sitting = Sitting::deserialize(&saved.state).ok()?;
        if saved.edition != edition {
            sitting.refit(rules);
        }
        Some(sitting)
    });
    let mut earlier = earlier.unwrap_or_default();
    earlier.refresh(&profile.context(None));
    flags.brief(earlier, &profile.logbook, &edition);
}

/// Logs the fight that these events end, if they end one, and after a defeat says so.
pub(super) fn log_fight(run: &dyn Run, events: &[Event], profile: &mut Profile) -> Option<Event> {
    let outcome = events.iter().find_map(|event| match &event.fact {
        Fact::Campaign(CampaignFact::Result { outcome, .. })
        | Fact::Climb(ClimbFact::Result { outcome, .. }) => Some(outcome),
        _ => None,
    })?;
    let (mode, history) = run.last_fight()?;
    let (edition, ruleset) = (Ruleset::<RanchRules>::edition(), Ruleset::<RanchRules>::built_in());
    let is_logged = profile.logbook.add(mode, history, edition, ruleset.get());
    (is_logged && *outcome == Ending::Lost).then(|| Event::of(Notice::Note, Tone::Note, INVITATION))
}

pub(super) fn with_invitation(review: Consultation) -> Consultation {
    Consultation(Box::new(|| {
        let mut event = review.run();
        if finds_a_win_let_go(&event) {
            event.text += &format!("\n{INVITATION}");
        }
        event
    }))
}
