//! The winter: two parents, and the child that the highlighted choice would give them.

use ratatui::text::Line;

use super::cards::{self, Face};
use super::{Pointer, flowed, words, write};
use crate::engine::prompt::{BACK, Choice, Prompt};
use crate::games::ranch::climb::view::ChildView;
use crate::games::ranch::view::{MonsterView, Origin};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::draw::ranch::page;
use crate::screen::draw::{art, scenery};
use crate::screen::palette::{BOLD, FAINT, Hue};
use crate::screen::scene::{EGG, hue_of, mirrored, rows_of};

/// A portrait, a name and a kind.
const FAMILY_ROWS: i32 = 8;

/// The blends that a choice of this prompt brings within reach, or a mark if it gives one.
pub fn blends(child: &ChildView, prompt: &Prompt) -> Line<'static> {
    let has_blend = child.child.traits.iter().any(|one| one.origin == Some(Origin::Blend));
    let names: Vec<&str> = match prompt.id {
        "pairing" => child.blends.iter().map(|one| one.name.as_str()).collect(),
        _ => Vec::from_iter(has_blend.then_some("blend")),
    };
    let text = (!names.is_empty()).then(|| format!("✦ {}", names.join(", ")));
    text.map_or_else(Line::default, |text| span(text, Hue::Violet.bold()).into())
}

pub fn within_reach(child: &ChildView) -> Vec<Line<'static>> {
    child.blends.iter().chain(&child.pool).map(words::a_trait).collect()
}

fn figure(
    canvas: &mut Canvas,
    area: Area,
    picture: &[String],
    one: &MonsterView,
    caption: [Line<'_>; 2],
) {
    let (stand, below) = area.split_top(6);
    art::portrait(canvas, stand, picture, hue_of(one.species.element));
    for (row, line) in (0..).zip(caption) {
        canvas.centre(below.row(row), line);
    }
}

fn family(canvas: &mut Canvas, area: Area, egg: &ChildView, team: &[MonsterView]) {
    let kind = |one: &MonsterView, name: &str| -> Line<'static> {
        span(format!("{} {name}", one.elements()), hue_of(one.species.element).style()).into()
    };
    let parents = [(0, "mother"), (2, "father")].into_iter().zip(egg.parents);
    for ((column, role), parent) in parents.filter_map(|(it, slot)| Some((it, team.get(slot)?))) {
        let rows = rows_of(&parent.species.portrait);
        let rows = if column == 0 { mirrored(&rows) } else { rows };
        let name = vec![span(format!("{role} "), FAINT), span(&parent.name, BOLD)];
        figure(
            canvas,
            area.column(column, 3),
            &rows,
            parent,
            [name.into(), kind(parent, &parent.species.name)],
        );
    }
    let (middle, child) = (area.column(1, 3), &egg.child);
    let species = if egg.has_tree { &child.species } else { &egg.young };
    let caption = [span(" their child ", Hue::Gold.badge()).into(), kind(child, &species.name)];
    if egg.has_tree {
        return figure(canvas, middle, &rows_of(&species.portrait), child, caption);
    }
    figure(canvas, middle, &[], child, caption);
    let (shell, young) = middle.centred(24, middle.height).split_top(6).0.split_left(10);
    let [hue, spots] = [species.element, child.secondary.unwrap_or(species.element)].map(hue_of);
    art::picture(canvas, art::standing(shell, &EGG), &EGG, |row, mark| match (row, mark) {
        (1..4, '.' | ':') => spots.bold(),
        _ => hue.bold(),
    });
    art::portrait(canvas, young, &rows_of(&species.portrait), hue);
}

/// What a child has or may have, of the kind that a prompt asks about.
pub fn inheritance(
    prompt: &Prompt,
    choice: Option<&Choice>,
    egg: &ChildView,
) -> Vec<Line<'static>> {
    let mut text: Vec<Line<'static>> = match prompt.id {
        "heirloom" => {
            let new = choice.filter(|it| ![BACK, "pass"].contains(&it.id.as_str()));
            let new =
                new.map(|it| words::note(format!("▶ {}:", it.label), Hue::Gold.bold(), &it.detail));
            new.into_iter().chain(egg.child.moves.iter().map(words::a_move)).collect()
        }
        "heritage" if egg.has_traits => egg.child.traits.iter().map(words::a_trait).collect(),
        _ => within_reach(egg),
    };
    if text.is_empty() {
        text.push(span("It inherits no trait.", FAINT).into());
    }
    text
}

pub fn draw(canvas: &mut Canvas, area: Area, pointer: Pointer<'_>) {
    let (view, prompt, choice) = (&pointer.board.view, &pointer.board.prompt, pointer.choice());
    let Some(breeding) = &view.breeding else { return };
    let previewed = choice.and_then(|choice| choice.preview.get::<ChildView>());
    let Some(egg) = previewed.or(breeding.egg.as_ref()) else { return };
    let text = inheritance(prompt, choice, egg);
    let (sky, area) = area.split_top((area.height - 18).max(0));
    scenery::mountain(canvas, sky, Hue::Blue);
    let (area, ahead) = area.split_top(area.height - 1);
    canvas.line(ahead.inset(1, 0), words::warden("Next warden", &view.warden));
    let steps = [
        ("pairing", "parents"),
        ("heritage", "traits"),
        ("upbringing", "upbringing"),
        ("heirloom", "move"),
    ];
    let steps = steps.into_iter().flat_map(|(id, name)| {
        [span(" → ", FAINT), span(name, if id == prompt.id { Hue::Gold.badge() } else { FAINT })]
    });
    let title = format!("Winter: child {} of {}", breeding.children.len() + 1, breeding.litter);
    let inside = page(canvas, area, &title, "", Hue::Blue);
    canvas.caption_right(area.inset(1, 0), Line::from_iter(steps.skip(1)));
    let mut edge = area.last_row().inset(1, 0);
    for one in &breeding.children {
        let kind = span(
            format!(" {} {}", one.elements(), one.association),
            hue_of(one.species.element).style(),
        );
        edge = canvas.caption(edge, vec![span(format!("✓ {}", one.name), BOLD), kind]);
    }
    let inside = inside.centred(104, inside.height);
    let spare = inside.height - FAMILY_ROWS - flowed(&text, inside.width).len() as i32;
    let (top, below) = inside.split_top(FAMILY_ROWS);
    family(canvas, top, egg, &view.team);
    write(canvas, below.split_top(spare.clamp(0, 1)).1, area.last_row(), &text);
}

/// The card of the child that an upbringing would give.
pub fn upbringing(choice: &Choice) -> Option<Face> {
    let child = &choice.preview.get::<ChildView>()?.child;
    // Its traits are the same on every card.
    let bare = MonsterView { traits: Vec::new(), ..child.clone() };
    let mut face = Face::of_monster(&choice.label, &format!("level {}", child.level), &bare);
    face.text.push(words::note("Knows", BOLD, &(words::move_names(child) + ".")));
    Some(face)
}

pub fn upbringings(canvas: &mut Canvas, area: Area, pointer: Pointer<'_>) {
    let faces = pointer.board.prompt.choices().iter().filter_map(upbringing);
    let (table, ahead) = area.split_top(area.height - 1);
    cards::spread(canvas, table, &Vec::from_iter(faces), pointer);
    canvas.line(ahead.inset(1, 0), words::warden("Next warden", &pointer.board.view.warden));
}
