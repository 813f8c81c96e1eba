//! What a keeper looks through at home: the stable, families, eggs and the bestiary.

use crate::engine::event::Tone;
use crate::engine::section::Id;
use crate::engine::text::{capitalised, count, list};
use crate::games::ranch::Element;
use crate::games::ranch::view::{
    EggPreview, EvolutionView, HeritageView, KinView, LoreView, MonsterView, MoveView, PassiveView,
    ShelfView, SpeciesView,
};
use crate::stage::games::monsters::{self, inherited, portrait, terms, theme};
use crate::stage::games::props;
use crate::stage::parts::{Card, Chip, Completion, Entry, Picture, Theme};
use crate::stage::scene::{Cards, Family, Kin};

pub fn stable(listed: &[MonsterView], team: &[MonsterView], caption: String) -> Cards {
    let cards = listed.iter().map(|one| {
        let place = if team.iter().any(|member| member.id == one.id) { "team, " } else { "" };
        let sort = format!("{place}Lv {}/{}, gen {}", one.level, one.level_cap, one.generation);
        let kind = Entry::toned(Tone::Heading, format!("{} {}", one.elements(), one.species.name));
        let chips = Entry::Chips { chips: monsters::passives(one) };
        let entries = vec![kind, Entry::text(capitalised(&one.heading())), chips];
        Card { sort, ..Card::pictured(&one.name, monsters::picture(one), entries) }
            .for_option(&one.id)
    });
    Cards::collection("The stable", caption, cards.collect())
}

/// A monster that is asked about: its name, a lesson or a new move. Gives the scene's notes too.
pub fn spotlight(
    monster: &MonsterView,
    new_move: Option<&MoveView>,
    futures: &[EvolutionView],
) -> (Vec<Entry>, Cards) {
    if futures.is_empty() {
        let mut sheet = monsters::sheet(monster);
        if new_move.is_some() {
            let moves = terms(monster.moves.iter().map(monsters::a_move));
            sheet.entries = [vec![monsters::aptitude(monster)], moves].concat();
        }
        let new = new_move.map(|it| Chip { origin: Some("new"), ..monsters::a_move(it) });
        return (terms(new), Cards::sheet(sheet));
    }
    let cards = futures.iter().map(|next| {
        let when = format!(
            "Kept up, this makes {} a {} at level {}.",
            monster.name, next.name, next.level
        );
        let entries = [vec![Entry::text(when)], terms(next.ability.iter().map(monsters::ability))];
        let (id, theme) = (next.association.to_string(), theme(monster.species.element));
        Card { sort: next.name.clone(), ..Card::new(capitalised(&id), theme, entries.concat()) }
            .for_option(&id)
    });
    (vec![monsters::ratio(monster)], Cards { cards: cards.collect(), ..Cards::default() })
}

pub fn family(tree: &KinView, depth: usize) -> Family {
    let mut kin = monsters::kin(tree);
    for (parent, role) in kin.parents.iter_mut().zip(Kin::ROLES) {
        parent.card.option = Some(role.into());
    }
    let origin = if tree.is_starter { "It was your first" } else { "It was born wild" };
    let beginning = tree.parents.is_empty().then(|| format!("{origin}: its line begins here."));
    kin.card.entries.extend(beginning.map(|words| Entry::toned(Tone::Story, words)));
    let caption = if depth == 0 {
        String::new()
    } else {
        format!("{} up", count(depth as u64, "generation"))
    };
    Family { title: "Family tree".into(), caption, children: vec![kin] }
}

/// The child as it is, or as each set of traits would make it.
pub fn egg(egg: &EggPreview, sets: &[HeritageView]) -> Family {
    let futures = egg.futures.iter().map(|next| format!("{} {}", next.association, next.name));
    let futures = format!("Its attacks will make it a {}.", list(futures, "or"));
    let child = |traits: &[PassiveView], option: Option<&String>| {
        let picture = Picture { accent: egg.secondary.map(theme), ..portrait(&egg.species) };
        let futures = option.is_none().then(|| Entry::text(&futures));
        let entries = futures.into_iter().chain(terms(traits.iter().map(inherited))).collect();
        let sort = format!("{} {}", egg.species.element.with(egg.secondary), egg.species.name);
        let card = Card {
            option: option.cloned(),
            sort,
            ..Card::pictured("Their child", picture, entries)
        };
        // The child's traits say whose they are.
        let parents = [&egg.mother, &egg.father]
            .map(monsters::kin)
            .map(|kin| Kin { card: Card { entries: Vec::new(), ..kin.card }, ..kin });
        Kin { card, parents: parents.into() }
    };
    let children = match sets {
        [] => vec![child(&egg.traits, None)],
        _ => sets.iter().map(|set| child(&set.traits, Some(&set.id))).collect(),
    };
    let caption =
        format!("generation {}, up to level {}; both parents stay", egg.generation, egg.level_cap);
    Family { title: "An egg".into(), caption, children }
}

pub fn traits(known: &[LoreView], open: Option<&LoreView>, caption: String) -> Cards {
    let cards = known.iter().map(|lore| {
        let entries = vec![Entry::text(lore.does()), Entry::toned(Tone::Story, &lore.source)];
        Card { sort: lore.standing().into(), ..Card::new(&lore.name, Theme::Kin, entries) }
            .for_option(&lore.id)
    });
    let blank = Entry::toned(Tone::Story, "Each trait that you meet will be written here.");
    if known.is_empty() {
        return Cards::sheet(Card::new("Traits", Theme::Kin, vec![blank]));
    }
    let open = known.iter().position(|lore| Some(lore) == open);
    Cards { open, is_album: true, ..Cards::collection("Traits", caption, cards.collect()) }
}

pub fn bestiary(shelves: &[ShelfView], caption: String) -> Cards {
    let cards = shelves.iter().map(|shelf| {
        let (id, theme) = (shelf.element.id(), theme(shelf.element));
        let parts = vec![("kept", shelf.kept as u32), ("seen", (shelf.seen - shelf.kept) as u32)];
        let tally = Completion {
            option: None,
            label: "Types".into(),
            theme,
            parts,
            of: shelf.types as u32,
        };
        Card {
            sort: format!("{} of {}", shelf.seen, shelf.types),
            picture: Some(shelf.greatest.as_ref().map_or(props::UNSEEN.picture(), portrait)),
            ..Card::new(capitalised(id), theme, vec![Entry::Tally { tally }]).for_option(id)
        }
    });
    Cards::collection("Bestiary", caption, cards.collect())
}

pub fn shelf(
    element: Element,
    known: &[SpeciesView],
    open: Option<&SpeciesView>,
    unmet: &[Id],
) -> Cards {
    let cards = known.iter().map(|species| {
        let story = vec![Entry::toned(Tone::Story, &species.description)];
        let entries = [story, terms(species.ability.iter().map(monsters::ability))].concat();
        let sort = format!("{} {}", species.tree, species.stage_name);
        Card { sort, ..Card::pictured(&species.name, portrait(species), entries) }
            .for_option(&species.id)
    });
    let cards = cards.chain(unmet.iter().map(|id| props::unmet(format!("monsters/{id}"))));
    let open = known.iter().position(|species| Some(species) == open);
    Cards {
        open,
        is_album: true,
        ..Cards::collection("Bestiary", element.to_string(), cards.collect())
    }
}
