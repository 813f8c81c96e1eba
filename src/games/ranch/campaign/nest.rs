//! Eggs: what they inherit, their laying and their hatching.

use super::{Acquaintance, Campaign, CampaignFact, CampaignPhase, Egg, Question, RanchTurn, Tip};
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::text::count;
use crate::games::ranch::monster::{Origin, PassiveView, Trait};
use crate::games::ranch::{MonsterId, RanchRules, words};

impl Campaign {
    /// The traits that their egg would hold: those chosen, or else the default.
    pub(crate) fn bequest(&self, parents: [MonsterId; 2], rules: &RanchRules) -> Vec<Trait> {
        let is_chosen = |set: &Vec<Trait>| {
            self.heritage.as_ref().is_some_and(|ids| {
                ids.len() == set.len() && set.iter().all(|held| ids.contains(&held.id))
            })
        };
        let mut sets = self.herd.heritages(parents, rules);
        sets.swap_remove(sets.iter().position(is_chosen).unwrap_or(0))
    }

    pub(super) fn bequeath(&mut self, traits: Vec<Id>) {
        if let CampaignPhase::Heritage(parents) = self.phase {
            (self.heritage, self.phase) = (Some(traits), CampaignPhase::Egg(parents));
        }
    }

    pub(super) fn lay(
        &mut self,
        parents: [MonsterId; 2],
        inherited: Option<&str>,
        turn: &mut RanchTurn<'_>,
    ) {
        self.phase = CampaignPhase::Home;
        let Ok(id) = self.herd.breed(turn.rules, parents[0], parents[1], inherited) else { return };
        self.herd.monster_mut(id).name = self.fresh_name(turn);
        self.herd.monster_mut(id).traits = self.bequest(parents, turn.rules);
        let wins_left = turn.rules.campaign.hatch_wins;
        self.nest.push(Egg { monster: id, wins_left });
        let [mother, father] = parents.map(|parent| &self.herd.monster(parent).name);
        let text = format!(
            "{mother} lays an egg. She and {father} stay with you, none the worse. Win {} and come home, and it will hatch.",
            count(wins_left, "fight")
        );
        let ([mother, father], r#move) = (parents.map(MonsterId::tag), inherited.map(String::from));
        let traits = self.herd.monster(id).trait_ids();
        let fact = CampaignFact::Egg { monster: id.tag(), mother, father, r#move, traits };
        turn.tell(Event::of(fact, Tone::Triumph, text));
    }

    pub(super) fn hatch(&mut self, id: MonsterId, turn: &mut RanchTurn<'_>) {
        let (rules, hatchling) = (turn.rules, self.herd.monster(id).clone());
        let text = format!(
            "An egg splits, and out falls a {} of generation {}! It can reach level {}.{}",
            words::monster(&hatchling, rules),
            hatchling.generation,
            hatchling.level_cap(rules),
            words::trait_names(&hatchling, rules)
                .map(|names| format!(" It has {names}."))
                .unwrap_or_default()
        );
        let (species, generation) = (hatchling.species.clone(), hatchling.generation);
        let traits = hatchling.trait_ids();
        let fact = CampaignFact::Hatch { monster: id.tag(), species, generation, traits };
        turn.tell(Event::of(fact, Tone::Triumph, text));
        turn.records.count("eggs_hatched");
        turn.records.best("highest_generation", hatchling.generation.into());
        let monster = self.herd.monster_mut(id);
        if let Some(found) = monster.roll_surprise(rules.campaign.surprise, &[], rules, turn.dice) {
            let held = Trait { id: found.clone(), origin: Origin::Surprise };
            let PassiveView { name, text, .. } = PassiveView::of_trait(&held, Some(monster), rules);
            let text = format!("A surprise! Something else was in the egg. It has {name}. {text}");
            let fact = CampaignFact::Surprise { monster: id.tag(), r#trait: held.id };
            turn.tell(Event::of(fact, Tone::Triumph, text));
        }
        self.get_to_know(&self.herd.monster(id).clone(), Acquaintance::Kept);
        self.questions.extend([Question::Name(id), Question::Lesson(id)]);
        if self.team.len() < self.team_places(rules) {
            self.join(id, self.team.len(), turn);
        }
        self.tip(Tip::Hatch, turn);
    }
}
