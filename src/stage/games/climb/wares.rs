//! Founders, rewards and the pedlar's wares.

use crate::engine::event::Tone;
use crate::games::ranch::climb::ClimbView;
use crate::games::ranch::climb::view::{self, OfferKind, SceneView};
use crate::stage::games::{monsters, props};
use crate::stage::parts::{Card, Entry, Theme};
use crate::stage::scene::Cards;

fn thing(offer: &view::Card, view: &ClimbView) -> Card {
    let bearer = offer.slot.and_then(|slot| view.team.get(slot));
    let emblem =
        props::RELICS[offer.id.bytes().map(usize::from).sum::<usize>() % props::RELICS.len()];
    let (theme, picture) = match offer.kind {
        OfferKind::Move => (Theme::Air, props::ITEM.picture()),
        OfferKind::Improvement => (Theme::Light, props::ITEM.picture()),
        OfferKind::Trait => (Theme::Kin, props::ITEM.picture()),
        OfferKind::Relic => (Theme::Dark, emblem.standing_for(format!("relics/{}", offer.id))),
        OfferKind::Item | OfferKind::Recruit => {
            (Theme::Earth, props::ITEM.standing_for(format!("items/{}", offer.id)))
        }
    };
    let whose =
        bearer.map(|one| format!("For {}, {} {}", one.name, one.association, one.elements()));
    let whose = whose.map(|whose| Entry::toned(Tone::Heading, whose));
    let entries = whose.into_iter().chain([Entry::text(&offer.text)]).collect();
    let card = Card::pictured(&offer.name, bearer.map_or(picture, monsters::picture), entries);
    Card { theme, flavour: offer.flavour.clone(), sort: offer.kind.to_string(), ..card }
}

/// What room is being made for.
pub fn taken(offer: &view::Card, view: &ClimbView) -> Card {
    let mut card = match &offer.monster {
        Some(one) if view.scene == SceneView::Founder => monsters::offered(&one.name, one),
        Some(one) => Card {
            sort: format!("{} recruit", one.association),
            ..monsters::offered(&one.name, one)
        },
        None => thing(offer, view),
    };
    // A monster's notes are its passives, which are on its card already.
    let notes = offer
        .notes
        .iter()
        .filter(|_| offer.monster.is_none())
        .map(|note| Entry::toned(Tone::Note, note));
    let fits = offer.fits.iter().map(|note| Entry::toned(Tone::Good, note));
    let replaces = offer.replaces.iter().map(|note| Entry::toned(Tone::Bad, note));
    card.entries.extend(notes.chain(fits).chain(replaces));
    card
}

pub fn offers(view: &ClimbView) -> Cards {
    let cards = view.cards.iter().map(|offer| {
        let card = taken(offer, view).for_option(&offer.option);
        match offer.is_sold {
            true => Card { sort: "sold".into(), ..card },
            false => Card { price: Some(offer.price).filter(|price| *price > 0), ..card },
        }
    });
    let offers = Cards { title: "On offer".into(), cards: cards.collect(), ..Cards::default() };
    match view.scene {
        SceneView::Pedlar => Cards {
            title: "The pedlar".into(),
            caption: format!("you have {} coins", view.coins),
            host: Some(props::PEDLAR.picture()),
            ..offers
        },
        _ => offers,
    }
}
