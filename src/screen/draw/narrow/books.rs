//! The keeper's books on a narrow screen: family trees, eggs and the bestiary.

use ratatui::text::Line;

use super::lines::{behind, gap, packed, spread};
use super::ranch::{PORTRAIT_ROWS, herd, posed};
use super::stack::{Bearing, Need, Stack};
use crate::engine::text::{capitalised, count};
use crate::games::ranch::view::{EggPreview, HeritageView, KinView, LoreView, ShelfView, origin};
use crate::screen::canvas::span;
use crate::screen::draw::ranch::passives::Note;
use crate::screen::draw::ranch::{Pointer, family};
use crate::screen::draw::scenery;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::hue_of;

pub fn family(stack: &mut Stack<'_>, kin: &KinView, depth: usize, pointer: Pointer<'_>) {
    let up =
        if depth == 0 { "mothers first".into() } else { count(depth as u64, "generation") + " up" };
    posed(stack, &kin.species);
    stack.heading(Need::Vital, "Family tree", &up, hue_of(kin.species.element));
    branch(stack, kin, ["", ""], None);
    for (parent, role) in kin.parents.iter().zip(family::ROLES) {
        let [first, others] = twig(role == family::ROLES[1]);
        branch(stack, parent, [first, others], pointer.place(role));
        for (index, elder) in parent.parents.iter().enumerate() {
            let margins = twig(index == 1).map(|margin| format!("{others}{margin}"));
            branch(stack, elder, [&margins[0], &margins[1]], None);
        }
    }
    if kin.parents.is_empty() {
        stack.text(Need::Fact, span(family::beginning(kin), PLAIN.italic()));
    }
}

fn twig(is_last: bool) -> [&'static str; 2] {
    if is_last { ["╰ ", "  "] } else { ["├ ", "│ "] }
}

fn branch(stack: &mut Stack<'_>, kin: &KinView, margins: [&str; 2], place: Option<usize>) {
    let rank = format!("{} L{} gen {}", kin.species.name, kin.level, kin.generation);
    let traits = kin.traits.iter().map(|one| {
        vec![span(&one.name, Hue::Pink.style()), span(format!(" ({})", origin(one)), FAINT)].into()
    });
    let pieces = [span(&kin.name, BOLD), span(rank, hue_of(kin.species.element).style())];
    let pieces = pieces.into_iter().chain([span(family::fate(kin).trim(), FAINT)]).map(Line::from);
    let rows = packed(pieces.chain(traits), stack.columns - margins[0].chars().count() as i32);
    stack.link(Need::Fact, behind(span(margins[0], FAINT), span(margins[1], FAINT), rows), place);
}

pub fn egg<'a>(stack: &mut Stack<'a>, egg: &'a EggPreview) {
    let (hue, columns) = (hue_of(egg.species.element), stack.columns);
    stack.picture(PORTRAIT_ROWS + 1, move |canvas, area| {
        let air = scenery::meadow(canvas, area, hue);
        scenery::stars(canvas, air.split_top(air.height - PORTRAIT_ROWS).0, Hue::Blue);
        herd(canvas, air, &[&egg.mother.species, &egg.father.species]);
    });
    let [mother, father] = [("mother ", &egg.mother), ("father ", &egg.father)]
        .map(|(role, parent)| Line::from(vec![span(role, FAINT), span(&parent.name, BOLD)]));
    stack.rows(Need::Vital, spread(mother, father, columns));
    let [title, caption] = family::egg_heading(egg);
    stack.heading(Need::Vital, &title, &caption, hue);
    stack.facts(egg.traits.iter().map(|one| Note::of_trait(one).line()));
    let futures = egg.futures.iter().map(|future| {
        vec![span(format!("{} → ", future.association), FAINT), span(&future.name, hue.bold())]
            .into()
    });
    stack.rows(Need::Fact, packed(futures, columns));
    stack.flavour("Both parents stay with you.");
}

pub fn heritage(
    stack: &mut Stack<'_>,
    egg: &EggPreview,
    sets: &[HeritageView],
    pointer: Pointer<'_>,
) {
    stack.follow(Bearing::Previews, 10);
    posed(stack, &egg.species);
    let title = format!("The child of {} and {}", egg.mother.name, egg.father.name);
    stack.heading(Need::Vital, &title, "", hue_of(egg.species.element));
    let shown = sets.iter().find(|set| pointer.is_on(&set.id)).map_or(&egg.traits, |it| &it.traits);
    stack.facts(shown.iter().map(|one| Note::of_trait(one).line()));
    if shown.is_empty() {
        stack.text(Need::Fact, span("It inherits no trait.", FAINT));
    }
}

pub fn lore(
    stack: &mut Stack<'_>,
    known: &[LoreView],
    open: Option<&LoreView>,
    pointer: Pointer<'_>,
) {
    stack.follow(Bearing::Follows, 10);
    let Some(shown) = known.iter().find(|it| pointer.is_on(&it.id)).or(open).or(known.first())
    else {
        let words = "Each trait that you meet will be written here.";
        return stack.text(Need::Fact, span(words, PLAIN.italic()));
    };
    stack.text(
        Need::Vital,
        vec![span(&shown.name, BOLD), span(format!("  {}", shown.standing()), FAINT)],
    );
    stack.text(Need::Fact, span(shown.does(), PLAIN));
    stack.text(Need::Fact, span(&shown.source, PLAIN.italic()));
}

pub fn shelves(stack: &mut Stack<'_>, shelves: &[ShelfView], pointer: Pointer<'_>) {
    stack.follow(Bearing::Follows, shelves.len() as i32 + 2);
    for shelf in shelves {
        let (hue, id) = (hue_of(shelf.element), shelf.element.to_string());
        let style = if pointer.is_on(&id) { hue.badge() } else { hue.bold() };
        let mut row =
            Line::from(vec![span(format!("{:<6}", capitalised(&id)), style), gap(1, PLAIN)]);
        let fits = 7 + 2 * shelf.types as i32 <= stack.columns;
        let tally = |mark: &str, count: usize| {
            if fits { mark.repeat(count) } else { format!("{mark} {count} ") }
        };
        row.extend([
            span(tally(" ●", shelf.kept), hue.bold()),
            span(tally(" ○", shelf.seen - shelf.kept), hue.style()),
            span(tally(" ·", shelf.types - shelf.seen), FAINT),
        ]);
        stack.link(Need::Fact, vec![row], pointer.place(&id));
    }
    stack.text(Need::Fact, span("● kept  ○ seen  · unseen", FAINT));
    let shown = shelves.iter().find(|shelf| pointer.is_on(&shelf.element.to_string()));
    shown.and_then(|shelf| shelf.greatest.as_ref()).into_iter().for_each(|it| posed(stack, it));
}
