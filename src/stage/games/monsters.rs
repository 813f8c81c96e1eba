//! The ranch's monsters, as every one of its modes shows them.

use super::props;
use crate::engine::event::Tone;
use crate::engine::text::capitalised;
use crate::games::ranch::battle::briefing::{ItemView, RelicView};
use crate::games::ranch::monster::view::{ConditionView, CounterView};
use crate::games::ranch::view::{KinView, MonsterView, MoveView, Origin, PassiveView, SpeciesView};
use crate::games::ranch::{Element, Tree};
use crate::stage::beat::{Cue, Words};
use crate::stage::parts::{
    Card, Chip, ChipKind, Entry, Fighter, Gauge, Picture, Scale, Theme, Unit, Voice, growth,
};
use crate::stage::scene::{Backdrop, Kin, Moment, Scene, SceneKind, Setting};
use crate::stage::script::Script;

pub fn theme(element: Element) -> Theme {
    match element {
        Element::Fire => Theme::Fire,
        Element::Air => Theme::Air,
        Element::Earth => Theme::Earth,
        Element::Water => Theme::Water,
        Element::Light => Theme::Light,
        Element::Dark => Theme::Dark,
    }
}

/// The country of an element, for a fight that is in no region.
pub fn wilds(element: Element) -> Backdrop {
    let region = ["kilns", "moor", "furlong", "fen", "abbey", "lychwood"][element as usize];
    Backdrop::new(region, Setting::Wilds, theme(element))
}

pub fn portrait(species: &SpeciesView) -> Picture {
    let voice = Some(Voice { line: species.line.to_string(), stage: species.stage });
    Picture {
        voice,
        ..Picture::new(
            format!("monsters/{}", species.id),
            &species.portrait,
            theme(species.element),
        )
    }
}

pub fn picture(monster: &MonsterView) -> Picture {
    Picture { accent: monster.secondary.map(theme), ..portrait(&monster.species) }
}

pub fn ability(ability: &PassiveView) -> Chip {
    Chip::new(ChipKind::Ability, &ability.id, &ability.name, &ability.text)
}

pub fn a_trait(one: &PassiveView) -> Chip {
    let kind = if one.origin == Some(Origin::Blend) { ChipKind::Blend } else { ChipKind::Trait };
    Chip::new(kind, &one.id, &one.name, &one.text)
}

/// The same, with where it came from.
pub fn inherited(one: &PassiveView) -> Chip {
    let origin = one.origin.map(|origin| match origin {
        Origin::Wild => "born wild",
        Origin::Mother => "mother's",
        Origin::Father => "father's",
        Origin::Blend => "a blend",
        Origin::Surprise => "a surprise",
        Origin::Gift => "a gift",
    });
    Chip { origin, ..a_trait(one) }
}

pub fn a_move(one: &MoveView) -> Chip {
    Chip::new(ChipKind::Move, &one.id, &one.name, &one.meaning)
}

pub fn relic(one: &RelicView) -> Chip {
    Chip::new(ChipKind::Relic, &one.id, &one.name, &one.text)
}

fn element((element, meaning): &(Element, String)) -> Chip {
    Chip::new(ChipKind::Element, element.id(), element.id(), meaning)
}

pub fn plan([name, idea]: &[String; 2]) -> Chip {
    Chip::new(ChipKind::Plan, "", name, idea)
}

pub fn terms(chips: impl IntoIterator<Item = Chip>) -> Vec<Entry> {
    chips.into_iter().map(Entry::from).collect()
}

pub fn relics(all: &[RelicView]) -> Vec<Entry> {
    terms(all.iter().map(relic))
}

pub fn bag(items: &[ItemView]) -> Vec<Entry> {
    terms(items.iter().map(|item| Chip {
        count: Some(item.count),
        ..Chip::new(ChipKind::Item, &item.id, &item.name, capitalised(&item.effects) + ".")
    }))
}

/// Its ability, and then its traits.
pub fn passives(monster: &MonsterView) -> Vec<Chip> {
    monster.species.ability.iter().map(ability).chain(monster.traits.iter().map(a_trait)).collect()
}

pub fn condition(held: &ConditionView) -> Chip {
    let kind = if held.is_good { ChipKind::Boon } else { ChipKind::Affliction };
    let count = (held.turns > 0).then_some(held.turns.into());
    Chip { count, ..Chip::new(kind, &held.id, &held.name, &held.meaning) }
}

pub fn counter(held: &CounterView) -> Chip {
    let kind = if held.is_good { ChipKind::Boon } else { ChipKind::Affliction };
    let count = (held.count > 0).then_some(held.count.into());
    Chip { count, ..Chip::new(kind, &held.id, &held.name, &held.meaning) }
}

pub fn fighter(monster: &MonsterView) -> Fighter {
    let conditions = monster.conditions.iter().map(condition);
    let conditions = conditions.chain(monster.counters.iter().map(counter));
    Fighter {
        name: monster.name.clone(),
        level: Some(monster.level),
        sort: monster.elements(),
        picture: picture(monster),
        health: Some(Gauge::health(monster.health, monster.max_health)),
        mp: Some(Gauge { unit: Unit::Mp, value: monster.mp, max: monster.max_mp }),
        chips: conditions.chain(passives(monster)).collect(),
        elements: monster.element_meanings.iter().map(element).collect(),
        notes: Vec::new(),
        option: Some(monster.id.clone()),
    }
}

/// A foe, with all but its moves, which are not known until it shows them.
pub fn known_of(foe: &MonsterView) -> Vec<Entry> {
    let fighter = fighter(foe);
    let chips = terms(fighter.chips.iter().chain(&fighter.elements).cloned());
    [fighter.into()].into_iter().chain(chips).collect()
}

/// Each of the player's own, with all that it can do.
pub fn roster<'a>(team: impl IntoIterator<Item = &'a MonsterView>) -> Vec<Entry> {
    let sheets = team.into_iter().flat_map(|one| {
        let (kind, attacks) = (&one.species.name, one.attacks.in_words());
        let upbringing = Entry::text(format!("  {kind}, {attacks}, {}.", one.heading()));
        known_of(one).into_iter().chain(terms(one.moves.iter().map(a_move))).chain([upbringing])
    });
    sheets.collect()
}

/// A monster on offer.
pub fn offered(title: &str, monster: &MonsterView) -> Card {
    let kind = format!("{} {}", monster.elements(), monster.species.name);
    let figures = format!("{} health, {} MP", monster.max_health, monster.max_mp);
    let entries = [Entry::toned(Tone::Heading, kind), Entry::text(figures)];
    let card = Card::pictured(
        title,
        picture(monster),
        [entries.into(), terms(passives(monster))].concat(),
    );
    Card { flavour: monster.species.description.clone(), ..card }
}

pub fn ratio(monster: &MonsterView) -> Entry {
    let [balanced, magical] = monster.association_edges;
    let bands = Tree::ALL.into_iter().zip([balanced, magical, 1.0]);
    let scale = Scale {
        label: monster.attacks.in_words(),
        value: monster.ratio,
        bands: bands.map(|(association, end)| (association.to_string(), end)).collect(),
        band: Tree::ALL.iter().position(|it| *it == monster.association).unwrap_or(0),
    };
    Entry::Scale { scale }
}

pub fn aptitude(monster: &MonsterView) -> Entry {
    let [physical, magical] = monster.aptitude;
    Entry::text(format!("Its moves hit x{physical} if physical, x{magical} if magical."))
}

/// All that there is to say of one of the keeper's own.
pub fn sheet(monster: &MonsterView) -> Card {
    let own = fighter(monster);
    let experience = growth(monster.experience, (monster.level_at, monster.next_level_at));
    let future = monster.evolution.as_ref().map(|next| {
        let reach = if next.is_in_reach { "" } else { ", past its cap" };
        format!("It becomes {} at level {}{reach}.", next.name, next.level)
    });
    let mut entries = vec![
        Entry::Gauges { gauges: [own.health, own.mp, experience].into_iter().flatten().collect() },
        ratio(monster),
    ];
    entries.extend(future.map(Entry::text));
    let passives =
        monster.species.ability.iter().map(ability).chain(monster.traits.iter().map(inherited));
    entries.extend(
        [terms(passives), terms(monster.moves.iter().map(a_move)), vec![aptitude(monster)]]
            .concat(),
    );
    let MonsterView { level, level_cap, generation, .. } = monster;
    Card {
        sort: format!("{}, level {level}/{level_cap}, gen {generation}", monster.elements()),
        flavour: monster.species.description.clone(),
        ..Card::pictured(
            format!("{} the {}", monster.name, monster.species.name),
            own.picture,
            entries,
        )
    }
}

pub fn kin(one: &KinView) -> Kin {
    let fate =
        [(one.is_released, "released"), (one.was_wild, "wild"), (one.is_starter, "your first")];
    let fate =
        fate.iter().filter(|it| it.0).map(|it| it.1.to_owned()).reduce(|all, it| all + ", " + &it);
    let traits = Entry::Chips { chips: one.traits.iter().map(inherited).collect() };
    let entries =
        fate.map(|fate| Entry::toned(Tone::Story, fate)).into_iter().chain([traits]).collect();
    let sort = format!("{} Lv {}, gen {}", one.species.name, one.level, one.generation);
    let card = Card { sort, ..Card::pictured(&one.name, portrait(&one.species), entries) };
    Kin { card, parents: one.parents.iter().map(kin).collect() }
}

pub fn moment(word: &str, monster: &MonsterView, more: Vec<Entry>, backdrop: Backdrop) -> Scene {
    let species = &monster.species;
    let name = Entry::toned(Tone::Heading, format!("{} the {}", monster.name, species.name));
    let kind =
        Entry::text(format!("{} {} {}", monster.elements(), species.tree, species.stage_name));
    let moment = Moment::new(word, picture(monster), [vec![name, kind], more].concat());
    Scene::new(backdrop, SceneKind::Moment(moment))
}

/// Shows a monster in its new shape, with the ability that comes with it. With no former shape it
/// has hatched.
pub fn reveal(
    script: &mut Script,
    words: Words,
    former: Option<&MonsterView>,
    monster: &MonsterView,
) {
    let (word, cue) = match former {
        Some(former) => ("Evolved", Cue::Evolve { former: picture(former) }),
        None => {
            ("Hatched", Cue::Hatch { former: props::EGG.themed(theme(monster.species.element)) })
        }
    };
    let ability = terms(monster.species.ability.iter().map(ability));
    let more = [vec![Entry::toned(Tone::Story, &monster.species.description)], ability].concat();
    script.feature(moment(word, monster, more, script.last.backdrop.clone()), words.passing(), cue);
}
