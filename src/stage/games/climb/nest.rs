//! The winter: two parents, and the child that each option would give them.

use crate::engine::text::{capitalised, list};
use crate::games::ranch::climb::ClimbView;
use crate::games::ranch::climb::view::{BreedingView, ChildView};
use crate::games::ranch::view::MonsterView;
use crate::stage::games::monsters::{self, a_move, a_trait, inherited, terms, theme};
use crate::stage::parts::{Card, Chip, Entry, Picture};
use crate::stage::scene::{Cards, Family, Kin, SceneKind};

fn family(egg: &ChildView, team: &[MonsterView], entries: Vec<Entry>) -> Kin {
    let sort = |one: &MonsterView, name: &str| format!("{} {name}", one.elements());
    let parents = egg.parents.iter().filter_map(|&slot| team.get(slot)).map(|one| {
        let card = Card::pictured(&one.name, monsters::picture(one), Vec::new());
        Kin { card: Card { sort: sort(one, &one.species.name), ..card }, parents: Vec::new() }
    });
    let (child, species) = (&egg.child, if egg.has_tree { &egg.child.species } else { &egg.young });
    let picture = Picture { accent: child.secondary.map(theme), ..monsters::portrait(species) };
    let entries =
        if entries.is_empty() { vec![Entry::text("It inherits no trait.")] } else { entries };
    let card = Card {
        sort: sort(child, &species.name),
        ..Card::pictured("Their child", picture, entries)
    };
    Kin { card, parents: parents.collect() }
}

fn upbringing((option, ChildView { child, .. }): &(String, ChildView)) -> Card {
    // Its traits are the same on every card.
    let bare = MonsterView { traits: Vec::new(), ..child.clone() };
    let mut card = monsters::offered(&capitalised(option), &bare).for_option(option);
    card.entries.push(Entry::Chips { chips: child.moves.iter().map(a_move).collect() });
    Card { sort: format!("level {}", child.level), ..card }
}

pub fn kind(view: &ClimbView) -> SceneKind {
    let Some(BreedingView { litter, children, egg, prospects }) = &view.breeding else {
        return SceneKind::Cards(Cards::default());
    };
    let for_each = |entries: fn(&ChildView) -> Vec<Entry>| {
        let options = prospects.iter().map(|(option, egg)| {
            let kin = family(egg, &view.team, entries(egg));
            Kin { card: kin.card.for_option(option), ..kin }
        });
        options.collect()
    };
    let (step, children_shown): (&str, Vec<Kin>) = match egg {
        None => (
            "parents",
            for_each(|egg| {
                terms(egg.blends.iter().map(inherited).chain(egg.pool.iter().map(a_trait)))
            }),
        ),
        Some(ChildView { has_traits: false, .. }) => {
            ("traits", for_each(|egg| terms(egg.child.traits.iter().map(inherited))))
        }
        Some(ChildView { has_tree: false, .. }) => {
            return SceneKind::Cards(Cards {
                cards: prospects.iter().map(upbringing).collect(),
                ..Cards::default()
            });
        }
        Some(egg) => {
            let own =
                egg.child.moves.iter().map(|it| Chip { origin: Some("its own"), ..a_move(it) });
            ("move", vec![family(egg, &view.team, vec![Entry::Chips { chips: own.collect() }])])
        }
    };
    let hatched =
        children.iter().map(|one| format!("{} ({} {})", one.name, one.elements(), one.association));
    let caption = if children.is_empty() {
        String::new()
    } else {
        format!("hatched: {}", list(hatched, "and"))
    };
    let title = format!("Child {} of {litter}: its {step}", children.len() + 1);
    SceneKind::Family(Family { title, caption, children: children_shown })
}
