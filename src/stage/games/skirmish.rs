//! A position played for its own sake, which is all arena.

use super::{Staged, battle, monsters};
use crate::games::ranch::battle::narration::Bookend;
use crate::games::ranch::skirmish::{SkirmishFact, SkirmishView};
use crate::stage::beat::Words;
use crate::stage::director::ToKeep;
use crate::stage::parts::{Heading, Section, Theme};
use crate::stage::scene::Scene;
use crate::stage::script::Script;

impl Staged for SkirmishView {
    fn heading(&self) -> Heading {
        let game = if self.challenge.is_some() { "A Challenge" } else { "A Battle" };
        Heading { game, theme: Theme::Earth, stats: Vec::new() }
    }

    fn scene(&self) -> Scene {
        let mut arena = battle::arena(&self.team, &self.fight);
        arena.verdict = self.outcome.map(battle::verdict);
        arena.turn.take_if(|_| self.outcome.is_some());
        Scene::arena(monsters::wilds(self.fight.foes[0].species.element), arena)
    }

    fn details(&self) -> Vec<Section> {
        battle::details(&self.team, Some(&self.fight), &self.bag)
    }
}

pub fn direct(script: &mut Script, fact: &SkirmishFact, words: Words) {
    match fact {
        SkirmishFact::Battle(report) => battle::direct(script, report, words),
        SkirmishFact::Bookend(Bookend::Fight { .. }) => script.say(words),
        SkirmishFact::Bookend(Bookend::Result { outcome, .. }) => {
            script.end_fight(words, battle::verdict(*outcome), false);
        }
        SkirmishFact::ChallengeEnd { .. } => {
            script.to_keep.push(ToKeep::new(&words.text));
            script.say(words);
        }
    }
}
