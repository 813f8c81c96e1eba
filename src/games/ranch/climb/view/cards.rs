//! What is on offer, each thing with all that there is to know before taking it.

use serde::Serialize;

use super::super::offers::{OfferKind, half_of};
use super::super::{Climb, ClimbPhase, Offer, Ware, wording};
use crate::engine::section::{Id, WORDS};
use crate::engine::text::{a_or_an, capitalised, list};
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::monster::view::MonsterView;
use crate::games::ranch::rules::{Move, Passive, Trigger};
use crate::games::ranch::{Monster, RanchRules, Ratio, explain, words};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Card {
    /// The id of the option that takes it.
    pub option: String,
    pub kind: OfferKind,
    /// Its id in the rules.
    pub id: Id,
    pub name: String,
    /// The name of the monster that a move or a trait is for.
    pub bearer: Option<String>,
    /// That monster's place in the team.
    pub slot: Option<usize>,
    /// What it does.
    pub text: String,
    /// More of what there is to know, in sentences.
    pub notes: Vec<String>,
    /// How it goes with what the team has.
    pub fits: Vec<String>,
    /// What would have to make way for it.
    pub replaces: Option<String>,
    pub flavour: String,
    /// A founder or a recruit.
    pub monster: Option<MonsterView>,
    pub price: u32,
    pub is_sold: bool,
}

impl Card {
    /// All that is said of it, as one paragraph.
    pub fn account(&self) -> String {
        let all =
            [&self.text].into_iter().chain(&self.notes).chain(&self.fits).chain(&self.replaces);
        Vec::from_iter(all.map(String::as_str)).join(" ")
    }

    pub fn label(&self) -> String {
        match (&self.bearer, self.kind) {
            (Some(bearer), kind) => {
                format!("{}, {} for {bearer}", self.name, a_or_an(&kind.to_string()))
            }
            (None, OfferKind::Relic) => format!("{}, a relic", self.name),
            (None, _) => self.name.clone(),
        }
    }
}

/// What the conditions that some passives give are.
fn glossary(passives: &[Passive], rules: &RanchRules) -> Option<String> {
    explain::conditions_in(passives.iter().flat_map(|passive| &passive.effects), rules)
}

impl Climb {
    pub(in super::super) fn cards(&self, rules: &RanchRules) -> Vec<Card> {
        let mut cards: Vec<Card> = match self.phase {
            ClimbPhase::Founder => self.founder_cards(rules),
            _ => self.wares.iter().map(|ware| self.card(ware, rules)).collect(),
        };
        // Mods choose ids, and a hatchling may be of a line that is on offer already.
        let mut taken: Vec<String> = vec!["pass".into(), "sell".into()];
        for (number, card) in (1..).zip(&mut cards) {
            if taken.contains(&card.option)
                || card.kind == OfferKind::Relic && WORDS.contains(&&*card.option)
            {
                card.option = format!("{}#{number}", card.option);
            }
            taken.push(card.option.clone());
        }
        cards
    }

    fn founder_cards(&self, rules: &RanchRules) -> Vec<Card> {
        let cards = self.founders(rules).into_iter().map(|founder| {
            self.card(
                &Ware { offer: Offer::Recruit(Box::new(founder)), price: 0, is_sold: false },
                rules,
            )
        });
        let mut cards: Vec<Card> = cards.collect();
        for (card, parent) in cards.iter_mut().rev().zip(self.sires().iter().rev()) {
            card.option = format!("own_{}", card.id);
            card.fits.push(format!("A hatchling of your own {}.", wording::named(parent, rules)));
        }
        cards
    }

    fn card(&self, ware: &Ware, rules: &RanchRules) -> Card {
        let Ware { ref offer, price, is_sold } = *ware;
        let (mut notes, mut fits): (Vec<String>, Vec<String>) = Default::default();
        let (mut flavour, mut monster): (&str, Option<MonsterView>) = ("", None);
        let (name, bearer, text): (String, Option<&Monster>, String) = match offer {
            Offer::Move { slot, id } => {
                let (written, bearer) = (&rules.moves[id], self.member(*slot));
                notes.extend(wording::rival(written, bearer, rules));
                notes.extend(explain::conditions_in(&written.effects, rules));
                fits.extend(self.trick_note(written, bearer, rules));
                (written.name.clone(), Some(bearer), explain::a_move(written, Some(bearer), rules))
            }
            Offer::Improvement { slot, id } => {
                let (written, bearer) = (&rules.moves[id], self.member(*slot));
                notes.push(explain::a_move(written, Some(bearer), rules));
                (
                    wording::improved_name(id, rules),
                    Some(bearer),
                    wording::improvement(id, bearer, rules),
                )
            }
            Offer::Trait { slot, id } => {
                fits.extend(self.blend_note(id, rules));
                let written = &rules.traits[id];
                let half = half_of(written, self.member(*slot)).map(|id| &rules.traits[id].name);
                fits.extend(half.map(|half| format!("A blend: {half}, and more.")));
                notes.extend(glossary(&written.passives, rules));
                (
                    written.name.clone(),
                    Some(self.member(*slot)),
                    explain::passives(&written.passives, Some(self.member(*slot)), rules),
                )
            }
            Offer::Recruit(recruit) => {
                let recruit = &self.on_arrival((**recruit).clone(), rules);
                let view = monster.insert(MonsterView::new("recruit".into(), recruit, rules));
                notes.extend(view.talents_had().map(words::explained));
                fits.extend(
                    recruit.traits.iter().filter_map(|held| self.blend_note(&held.id, rules)),
                );
                flavour = &recruit.species_in(rules).description;
                let is_raised = recruit.ratio != Ratio::default();
                let tree =
                    if is_raised { format!(", {}", view.association) } else { String::new() };
                let text = format!(
                    "{}{tree}, {} health, {} MP.",
                    capitalised(&view.elements()),
                    view.max_health,
                    view.max_mp
                );
                (wording::named(recruit, rules), None, text)
            }
            Offer::Relic(id) => {
                let relic = &rules.relics[id];
                let kin =
                    self.relics.iter().filter(|held| *held != id).map(|held| &rules.relics[held]);
                let kin: Vec<&str> = kin
                    .filter(|it| it.family.is_some() && it.family == relic.family)
                    .map(|it| &*it.name)
                    .collect();
                fits.extend(
                    (!kin.is_empty()).then(|| format!("Goes with your {}.", list(kin, "and"))),
                );
                notes.extend(glossary(&relic.passives, rules));
                flavour = &relic.flavour;
                (relic.name.clone(), None, explain::relic(relic, None, rules))
            }
            Offer::Item(id) => {
                let item = &rules.items[id];
                notes.push(format!("You have {}.", self.stock(id)));
                (item.name.clone(), None, capitalised(&words::effects(&item.effects, rules)) + ".")
            }
        };
        Card {
            option: offer.id().to_string(),
            kind: offer.into(),
            id: offer.id().clone(),
            name,
            bearer: bearer.map(|it| it.name.clone()),
            slot: offer.slot(),
            text,
            notes,
            fits,
            replaces: self.crowding_note(offer, rules).filter(|_| !is_sold),
            flavour: flavour.into(),
            monster,
            price,
            is_sold,
        }
    }

    /// What a move that deals no damage would set off.
    fn trick_note(&self, written: &Move, bearer: &Monster, rules: &RanchRules) -> Option<String> {
        let relics =
            self.relics.iter().map(|id| &rules.relics[id]).map(|it| (&it.name, &it.passives));
        let traits = bearer.traits.iter().map(|held| &rules.traits[&held.id]);
        let all = relics.chain(traits.map(|it| (&it.name, &it.passives)));
        let set_off = all.filter(|(_, passives)| passives.iter().any(|it| it.on == Trigger::Trick));
        let names = list(set_off.map(|(name, _)| name), "and");
        (!written.hits() && !names.is_empty()).then(|| format!("Sets off {names}."))
    }

    fn blend_note(&self, id: &Id, rules: &RanchRules) -> Option<String> {
        let [blend, other] = self.blend_with(id, rules)?.map(|id| &rules.traits[id].name);
        Some(format!("With your {other}, breeds {blend}."))
    }

    fn crowding_note(&self, offer: &Offer, rules: &RanchRules) -> Option<String> {
        let places: Option<Vec<usize>> = self.ways_to_take(offer, rules).into_iter().collect();
        let names = places?.into_iter().map(|place| match offer {
            Offer::Move { slot, .. } => &rules.moves[&self.member(*slot).moves[place]].name,
            Offer::Trait { slot, .. } => &rules.traits[&self.member(*slot).traits[place].id].name,
            Offer::Recruit(_) => &self.member(place).name,
            _ => &rules.relics[&self.relics[place]].name,
        });
        Some(match offer {
            Offer::Relic(_) => "Replaces a relic of your choice.".into(),
            _ => format!("Replaces {}.", list(names, "or")),
        })
    }
}
