//! Written events, and their outcomes.

use super::mountain::Purpose;
use super::rewards::MOST_CHOICES;
use super::{Climb, ClimbFact, ClimbTurn, Scene};
use crate::engine::dice::Dice;
use crate::engine::event::{Event, Tone};
use crate::engine::text::count;
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::rules::{Bout, Course, Lot, MOST_RELICS};
use crate::games::ranch::{RanchRules, Stats};

impl Climb {
    pub(super) fn begin_event(&mut self, turn: &mut ClimbTurn<'_>) {
        let Some(id) = self.event_here(turn.rules) else { return self.walk_on(turn) };
        let text = &turn.rules.climb().events[id].text;
        turn.tell(Event::of(ClimbFact::Event { event: id.clone() }, Tone::Story, text));
        self.scene = Scene::Event(id.clone());
    }

    /// Why one of an event's choices cannot be made, if it cannot.
    pub(super) fn hindrance(&self, course: &Course, rules: &RanchRules) -> Option<String> {
        let lacking = course.needs.filter(|&element| {
            let is_of =
                |it: &Stats| it.species(rules).element == element || it.secondary == Some(element);
            !self.members().any(|monster| monster.is_standing() && is_of(monster))
        });
        let unpaid = course.outcomes.iter().find_map(|lot| match lot {
            Lot::Pay { coins } if *coins > self.coins => {
                Some(format!("too dear: it takes {}", count(*coins, "coin")))
            }
            Lot::Give { item } if self.stock(item) == 0 => {
                Some(format!("for those with a {}", rules.items[item].name))
            }
            Lot::LoseRelic {} if self.relics.is_empty() => Some("for those with a relic".into()),
            Lot::LoseTrait {} if self.member(self.leader()).traits.is_empty() => {
                Some("for a leader with a trait".into())
            }
            _ => None,
        });
        lacking.map(|element| format!("for a team with {element} in it")).or(unpaid)
    }

    pub(super) fn try_course(&mut self, place: usize, turn: &mut ClimbTurn<'_>) {
        let Scene::Event(id) = &self.scene else { return };
        let Some((id, course)) = turn.rules.climb().events[id].choices.get_index(place) else {
            return;
        };
        let mishap = course.risk.as_ref().filter(|risk| turn.dice.chance(risk.chance));
        let (text, lots) =
            mishap.map_or((&course.text, &course.outcomes), |it| (&it.text, &it.outcomes));
        let fact = ClimbFact::Outcome { choice: id.clone(), went_well: mishap.is_none() };
        turn.tell(Event::of(fact, if mishap.is_some() { Tone::Bad } else { Tone::Story }, text));
        lots.iter().for_each(|lot| self.befall(lot, turn));
        if !lots.last().is_some_and(Lot::is_final) {
            self.walk_on(turn);
        }
    }

    fn befall(&mut self, lot: &Lot, turn: &mut ClimbTurn<'_>) {
        let (rules, told) = (turn.rules, self.lot_in_words(lot, turn.rules));
        match *lot {
            Lot::Heal { share } => self.each_member(|it| it.vitals.health.restore(share)),
            Lot::Hurt { share } => self.each_member(|it| it.vitals.health.lose(share, 1)),
            Lot::Restore { share } => self.each_member(|it| it.mp.restore(share)),
            Lot::Tire { share } => self.each_member(|it| it.mp.lose(share, 0)),
            Lot::Give { ref item } => self.spend(item, 1),
            Lot::LoseTrait {} => drop(self.member_mut(self.leader()).traits.pop()),
            Lot::Steep { element } => self.member_mut(self.leader()).secondary = Some(element),
            // The rest tell of themselves.
            Lot::Earn { coins } => return self.change_coins(coins.into(), turn),
            Lot::Pay { coins } => return self.change_coins(-i64::from(coins), turn),
            Lot::Find { ref item, count } => return self.find(item, count, turn),
            Lot::Relic {} => {
                let found =
                    self.draw_relic(|_| true, rules, &mut self.dice(Purpose::Gift, self.place()));
                let found = found.filter(|_| self.relics.len() < MOST_RELICS);
                return found.into_iter().for_each(|id| self.gain_relic(id, turn));
            }
            Lot::LoseRelic {} => {
                let newest = self.relics.len().checked_sub(1);
                return newest.into_iter().for_each(|place| self.lose_relic(place, turn));
            }
            Lot::Choice { of } => return self.lay_out(&[of; MOST_CHOICES], turn),
            Lot::Ambush {} => return self.begin_battle(Bout::Wild, turn),
            Lot::Challenge {} => return self.begin_battle(Bout::Hard, turn),
        }
        turn.tell(Event::new("note", Tone::Plain, format!("({told})")));
    }

    pub(super) fn lots_in_words(&self, lots: &[Lot], rules: &RanchRules) -> String {
        let told: Vec<String> = lots.iter().map(|lot| self.lot_in_words(lot, rules)).collect();
        if told.is_empty() { "nothing".into() } else { told.join(", ") }
    }

    fn lot_in_words(&self, lot: &Lot, rules: &RanchRules) -> String {
        let leader = self.member(self.leader());
        match lot {
            Lot::Heal { share } => format!("team +{} health", share.percent()),
            Lot::Hurt { share } => format!("team -{} health", share.percent()),
            Lot::Restore { share } => format!("+{} MP", share.percent()),
            Lot::Tire { share } => format!("-{} MP", share.percent()),
            Lot::Earn { coins } => format!("+{}", count(*coins, "coin")),
            Lot::Pay { coins } => format!("-{}", count(*coins, "coin")),
            Lot::Find { item, count } => format!("+{count} {}", rules.items[item].name),
            Lot::Give { item } => format!("-1 {}", rules.items[item].name),
            Lot::Relic {} => "a relic, unseen".into(),
            Lot::LoseRelic {} => {
                format!(
                    "lose the {}",
                    self.relics.last().map_or("newest relic", |id| &rules.relics[id].name)
                )
            }
            Lot::LoseTrait {} => {
                let newest = leader.traits.last().map(|quirk| &*rules.traits[&quirk.id].name);
                format!("{} loses {}", leader.name, newest.unwrap_or("a trait"))
            }
            Lot::Steep { element } => {
                format!(
                    "{} becomes {}",
                    leader.name,
                    leader.species(rules).element.with(Some(*element))
                )
            }
            Lot::Choice { of } => {
                format!(
                    "a choice of {}",
                    ["moves", "traits", "rare traits", "recruits", "relics"][*of as usize]
                )
            }
            Lot::Ambush {} => "a fight".into(),
            Lot::Challenge {} => "a hard fight".into(),
        }
    }
}
