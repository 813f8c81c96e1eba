//! Written events, and their outcomes.

use super::mountain::Purpose;
use super::rewards::MOST_CHOICES;
use super::{Climb, ClimbFact, ClimbPhase, ClimbTurn};
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::events::Travellers;
use crate::games::ranch::rules::{Bout, EventOutcome, MOST_RELICS};

impl Climb {
    pub(super) fn begin_event(&mut self, turn: &mut ClimbTurn<'_>) {
        let Some(id) = self.event_at(self.place(), turn.rules) else { return self.walk_on(turn) };
        let text = &turn.rules.climb().events[id].text;
        turn.tell(Event::of(ClimbFact::Event { event: id.clone() }, Tone::Story, text));
        if let Some(gifts) = turn.rules.climb().events[id].gifts_explained(turn.rules) {
            turn.tell(Event::of(ClimbFact::Note, Tone::Note, gifts));
        }
        self.phase = ClimbPhase::Event(id.clone());
    }

    pub(super) fn travellers<'a>(&'a self, rules: &'a RanchRules) -> Travellers<'a> {
        Travellers {
            keeper: self,
            health: None,
            coins: self.coins,
            relics: &self.relics,
            can_win: Box::new(|prize| !self.draw(&[prize; MOST_CHOICES], 1, rules).is_empty()),
            closes_useless_choices: rules.climb().closes_useless_choices,
            rules,
        }
    }

    pub(super) fn try_choice(&mut self, place: usize, turn: &mut ClimbTurn<'_>) {
        let ClimbPhase::Event(id) = &self.phase else { return };
        let Some((id, choice)) = turn.rules.climb().events[id].choices.get_index(place) else {
            return;
        };
        let risk = choice.risk.as_ref().filter(|risk| turn.dice.chance(risk.chance));
        let (text, outcomes) =
            risk.map_or((&choice.text, &choice.outcomes), |it| (&it.text, &it.outcomes));
        let fact = ClimbFact::Outcome { choice: id.clone(), went_well: risk.is_none() };
        turn.tell(Event::of(fact, if risk.is_some() { Tone::Bad } else { Tone::Story }, text));
        choice.cost().iter().chain(outcomes).for_each(|outcome| self.befall(outcome, turn));
        if !outcomes.last().is_some_and(EventOutcome::is_final) {
            self.walk_on(turn);
        }
    }

    fn befall(&mut self, outcome: &EventOutcome, turn: &mut ClimbTurn<'_>) {
        use EventOutcome::*;
        let rules = turn.rules;
        let told = self.travellers(rules).in_words(std::slice::from_ref(outcome));
        match *outcome {
            Heal { .. } | Hurt { .. } | Restore { .. } | Tire { .. } => {
                self.each_member(|member| outcome.befall(member));
            }
            Give { ref item } => self.spend(item, 1),
            LoseTrait { .. } => _ = outcome.befall_traits(self),
            Trait { ref r#trait } => {
                if let Some(slot) = outcome.befall_traits(self) {
                    let monster = self.leg().team[slot].tag();
                    let fact = ClimbFact::Trait { monster, r#trait: r#trait.clone() };
                    return turn.tell(Event::of(fact, Tone::Good, format!("{told}.")));
                }
            }
            Steep { element } => self.member_mut(self.leader()).secondary = Some(element),
            // The rest tell of themselves.
            Earn { coins } => return self.change_coins(coins.into(), turn),
            Pay { coins } => return self.change_coins(-i64::from(coins), turn),
            Find { ref item, count } => return self.find(item, count, turn),
            Relic { ref relic } => {
                let dice = &mut self.dice(Purpose::Gift, self.place());
                let found = relic.clone().or_else(|| self.draw_relic(|_| true, rules, dice));
                let found =
                    found.filter(|id| self.relics.len() < MOST_RELICS && !self.relics.contains(id));
                return found.into_iter().for_each(|id| self.gain_relic(id, turn));
            }
            LoseRelic { .. } => {
                let lost = outcome.relic_lost(&self.relics);
                return lost.into_iter().for_each(|place| self.lose_relic(place, turn));
            }
            Choice { of } => return self.lay_out(&[of; MOST_CHOICES], turn),
            Ambush {} => return self.begin_battle(Bout::Wild, turn),
            Challenge {} => return self.begin_battle(Bout::Hard, turn),
            // Checked rules keep these to the campaign.
            Wound { .. } | Drill { .. } | Rare {} => return,
        }
        turn.tell(Event::of(ClimbFact::Note, Tone::Plain, format!("({told})")));
    }
}
