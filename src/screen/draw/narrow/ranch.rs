//! The ranch outside a fight on a narrow screen: which scene is which, and the yard.

use ratatui::text::Line;

use super::lines::{Lines, gap, packed, spread};
use super::stack::{Bearing, Need, Stack};
use super::{books, sheet, trail};
use crate::games::ranch::view::{Focus, MonsterView, RanchView, SpeciesView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, share, span, thin_bar, width};
use crate::screen::draw::climb::words;
use crate::screen::draw::ranch::{Pointer, home, portrait};
use crate::screen::draw::{art, lettering, scenery};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{hue_of, mirrored, rows_of};

/// The tallest monster.
pub const PORTRAIT_ROWS: i32 = 6;

pub fn stack<'a>(stack: &mut Stack<'a>, view: &'a RanchView, pointer: Pointer<'a>) {
    match &view.focus {
        Focus::Opening => {
            stack.picture(9, |canvas, area| {
                let air = scenery::meadow(canvas, area, Hue::Green);
                scenery::stars(canvas, air.split_top(air.height - 8).0, Hue::Blue);
                home::barn(canvas, air);
            });
            word(stack, "RANCH", Hue::Green);
        }
        Focus::Starters { starters } => {
            stack.follow(Bearing::Previews, 14);
            let shown = starters.iter().find(|it| pointer.is_on(&it.id)).or(starters.first());
            shown.into_iter().for_each(|shown| species(stack, shown));
        }
        Focus::Regions { regions } => {
            trail::regions(stack, regions, pointer);
            goal(stack, view);
        }
        Focus::List { listed, page, pages, total, filter } => {
            let filter = filter.as_ref().map(|filter| format!(" ({filter})")).unwrap_or_default();
            let caption = format!("{total} in all{filter} · page {page}/{pages}");
            stack.heading(Need::Vital, "The stable", &caption, Hue::Green);
            sheet::list(stack, view, listed, pointer);
        }
        Focus::Sheet { monster } => sheet::sheet(stack, monster, None, &[], pointer),
        Focus::Spotlight { monster, new_move, futures } => {
            sheet::sheet(stack, monster, new_move.as_ref(), futures, pointer);
        }
        Focus::Heritage { egg, sets } => books::heritage(stack, egg, sets, pointer),
        Focus::Traits { known, open, page, pages } => {
            stack.heading(Need::Vital, "Traits", &format!("page {page} of {pages}"), Hue::Pink);
            books::lore(stack, known, open.as_ref(), pointer);
        }
        Focus::Family { tree, depth } => books::family(stack, tree, *depth, pointer),
        Focus::Egg { egg } => books::egg(stack, egg),
        Focus::Bestiary { seen, kept, types, shelves } => {
            let caption = format!("{seen} seen, {kept} kept, of {types}");
            stack.heading(Need::Vital, "Bestiary", &caption, Hue::Green);
            books::shelves(stack, shelves, pointer);
        }
        Focus::Shelf { element, known, open } => {
            stack.follow(Bearing::Follows, 14);
            match known.iter().find(|it| pointer.is_on(&it.id)).or(open.as_ref()) {
                Some(shown) => species(stack, shown),
                None => {
                    stack.heading(Need::Vital, "Bestiary", &element.to_string(), hue_of(*element))
                }
            }
        }
        Focus::Trail => {
            trail::path(stack, view, pointer);
            goal(stack, view);
        }
        Focus::Event { name, story } => {
            let element = view.trip.as_ref().map(|trip| trip.region.element);
            element.into_iter().for_each(|element| trail::event(stack, element, name, story));
            stack.rows(Need::Fact, roster(&view.team, stack.columns));
        }
        Focus::Home | Focus::Fight { .. } | Focus::Ending { .. } => {
            goal(stack, view);
            yard(stack, view);
        }
    }
}

/// Large letters, as an ornament.
pub fn word(stack: &mut Stack<'_>, word: &'static str, hue: Hue) {
    stack.picture(lettering::ROWS, move |canvas, area| lettering::draw(canvas, area, word, hue));
}

fn goal(stack: &mut Stack<'_>, view: &RanchView) {
    stack.facts([vec![span("★ ", Hue::Gold.bold()), span(&view.goal.text, BOLD)].into()]);
}

/// A portrait on the ground, under the stars.
pub fn pictured<'a>(stack: &mut Stack<'a>, rows: Vec<String>, hue: Hue) {
    stack.picture(rows.len() as i32 + 1, move |canvas, area| {
        let air = scenery::meadow(canvas, area, hue);
        scenery::stars(canvas, air.split_top(air.height - rows.len() as i32).0, Hue::Blue);
        art::portrait(canvas, air, &rows, hue);
    });
}

pub fn posed(stack: &mut Stack<'_>, species: &SpeciesView) {
    pictured(stack, rows_of(&species.portrait), hue_of(species.element));
}

fn species(stack: &mut Stack<'_>, species: &SpeciesView) {
    let kind = format!("{} {} {}", species.element, species.tree, species.stage_name);
    posed(stack, species);
    stack.heading(Need::Vital, &species.name, &kind, hue_of(species.element));
    stack.facts(species.ability.iter().map(words::ability));
    stack.text(Need::Fact, span(&species.description, PLAIN.italic()));
}

/// As many of some monsters as can stand side by side, from the first.
pub fn herd(canvas: &mut Canvas, area: Area, all: &[&SpeciesView]) {
    let widths = Vec::from_iter(all.iter().map(|it| art::columns(&rows_of(&it.portrait))));
    let taken = |count: usize| widths[..count].iter().sum::<i32>();
    let count = (1..=all.len()).rfind(|&count| taken(count) <= area.width).unwrap_or(0);
    let (between, mut free) = ((area.width - taken(count)) / (count as i32 + 1), area);
    for (index, (species, columns)) in all.iter().zip(&widths).take(count).enumerate() {
        let stand: Area;
        (stand, free) = free.split_left(between).1.split_left(*columns);
        match index {
            0 if count > 1 => {
                art::portrait(
                    canvas,
                    stand,
                    &mirrored(&rows_of(&species.portrait)),
                    hue_of(species.element),
                );
            }
            _ => portrait(canvas, stand, species),
        }
    }
}

/// Each monster's health and MP.
pub fn roster(team: &[MonsterView], columns: i32) -> Lines {
    let figures = |one: &MonsterView| format!(" {}/{}", one.health, one.max_health);
    let names = team.iter().map(|one| width(&one.name) + 1).max().unwrap_or(0).min(13);
    let widest = team.iter().map(|one| width(&figures(one))).max().unwrap_or(0);
    let rows = team.iter().flat_map(|one| {
        let left = share(one.health, one.max_health);
        let mut gauge =
            Line::from(thin_bar(left, columns - names - widest - 7, Hue::of_share(left)));
        let style = if one.health == 0 { Hue::Red.bold() } else { PLAIN };
        gauge.extend([
            gap(widest - width(&figures(one)), PLAIN),
            span(figures(one), style),
            words::mp(one),
        ]);
        spread(span(&one.name, hue_of(one.species.element).bold()).into(), gauge, columns)
    });
    rows.collect()
}

fn yard<'a>(stack: &mut Stack<'a>, view: &'a RanchView) {
    let columns = stack.columns;
    stack.picture(PORTRAIT_ROWS + 1, |canvas, area| {
        let air = scenery::meadow(canvas, area, Hue::Green);
        scenery::horizon(canvas, air.split_top(air.height - PORTRAIT_ROWS).0);
        herd(canvas, air, &Vec::from_iter(view.team.iter().map(|one| &one.species)));
    });
    for one in &view.team {
        let rank = format!("L{}/{} {}", one.level, one.level_cap, one.species.name);
        let rank = span(rank, hue_of(one.species.element).style());
        stack.rows(Need::Vital, spread(span(&one.name, BOLD).into(), rank.into(), columns));
    }
    if view.has_vacancy {
        let words = vec![span("An empty place: ", Hue::Gold.bold()), span("see the stable", FAINT)];
        stack.text(Need::Fact, words);
    }
    stack.rows(Need::Fact, packed([home::wardens(view), home::eggs(view)], columns));
}
