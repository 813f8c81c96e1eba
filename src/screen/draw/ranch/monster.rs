//! A monster's sheet, and a page of the stable.

use ratatui::style::Style;
use ratatui::text::Line;

use super::passives::{self, Note, PAGE_COLUMNS};
use super::{PORTRAIT_COLUMNS, Pointer, page, portrait};
use crate::games::ranch::view::{EvolutionView, MonsterView, MoveView, RanchView};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, share, span, thin_bar, width};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::hue_of;

const ASSOCIATIONS: [(&str, Hue); 3] =
    [("physical", Hue::Orange), ("balanced", Hue::Green), ("magical", Hue::Violet)];

/// The rows of the portrait and the figures beside it.
const TOP_ROWS: i32 = 6;

/// What a sheet is open for.
#[derive(Clone, Copy)]
pub enum Topic<'a> {
    Itself,
    Move(&'a MoveView),
    /// What a lesson would make of it.
    Future(&'a EvolutionView),
}

fn notes(monster: &MonsterView) -> Vec<Note<'_>> {
    let ability = monster.species.ability.iter().map(Note::ability);
    ability.chain(monster.traits.iter().map(Note::of_trait)).collect()
}

/// In the smallest window, a sheet with much to say goes without its description.
pub fn rows(monster: &MonsterView) -> i32 {
    let needed =
        2 + TOP_ROWS + monster.moves.len() as i32 + passives::rows(&notes(monster), PAGE_COLUMNS);
    (needed + i32::from(needed < 15)).clamp(13, 18)
}

pub fn sheet(canvas: &mut Canvas, area: Area, monster: &MonsterView, topic: Topic<'_>) {
    let (species, hue) = (&monster.species, hue_of(monster.species.element));
    let title = format!("{} the {}", monster.name, species.name);
    let caption = format!(
        "{} {} · generation {}",
        monster.elements(),
        species.stage_name,
        monster.generation
    );
    let inside = page(canvas, area, &title, &caption, hue);
    let notes: Vec<Note<'_>> = match topic {
        Topic::Itself => notes(monster),
        Topic::Move(_) => Vec::new(),
        Topic::Future(next) => (next.ability.iter())
            .map(|it| Note {
                heading: format!("★ {} has {}", next.name, it.name),
                ..Note::ability(it)
            })
            .collect(),
    };
    let (note_rows, move_rows) = (passives::rows(&notes, inside.width), monster.moves.len() as i32);
    let needed = (TOP_ROWS + 1 + note_rows + move_rows).max(11);
    let spare = (inside.height - needed).clamp(0, 3);
    let (top, mut rest) =
        inside.centred(inside.width, needed + spare).split_top(TOP_ROWS + spare.min(1));
    let (picture, facts) = top.split_left(PORTRAIT_COLUMNS);
    portrait(canvas, picture.split_left(picture.width - 2).0, species);
    vitals(canvas, facts, monster);
    ratio_gauge(canvas, facts.part(0, 2, facts.width, 2), monster);
    canvas.line(facts.row(4), future(monster, topic));
    let [physical, magical] = monster.aptitude;
    canvas.line(
        facts.row(5),
        span(format!("Moves hit x{physical} if physical, x{magical} if magical"), FAINT),
    );
    if let Topic::Move(new) = topic {
        known_move(canvas, rest.row(0), new, "new", Hue::Gold.bold());
    } else if rest.height > note_rows + move_rows {
        canvas.line(rest.row(0), span(&species.description, PLAIN.italic()));
    }
    rest = rest.split_top((rest.height - note_rows - move_rows).clamp(0, 1 + spare.min(2) / 2)).1;
    for (row, known) in (0..).zip(&monster.moves) {
        known_move(canvas, rest.row(row), known, "•", hue.bold());
    }
    passives::draw(canvas, rest.split_top(move_rows + spare / 3).1, &notes);
}

fn known_move(canvas: &mut Canvas, row: Area, known: &MoveView, mark: &str, style: Style) {
    let name = format!("{mark} {}", known.name);
    let name = span(format!("{name}{} ", " ".repeat((15 - width(&name)).max(0) as usize)), style);
    canvas.line(row, vec![name, span(&known.detail, PLAIN)]);
}

fn vitals(canvas: &mut Canvas, area: Area, monster: &MonsterView) {
    let gauge = |canvas: &mut Canvas, area: Area, filled: f64, hue: Hue, figure: String| {
        let rest = canvas.line(area, thin_bar(filled, (area.width / 3).min(20), hue));
        canvas.line(rest, span(format!(" {figure}"), BOLD));
    };
    let MonsterView { health, max_health, mp, max_mp, level, level_cap, .. } = *monster;
    let left = share(health, max_health);
    gauge(
        canvas,
        area.column(0, 2),
        left,
        Hue::of_share(left),
        format!("{health}/{max_health} health"),
    );
    gauge(canvas, area.column(1, 2), share(mp, max_mp), Hue::Blue, format!("{mp}/{max_mp} MP"));
    let (filled, ahead) = growth(monster);
    gauge(
        canvas,
        area.row(1).column(0, 2),
        filled,
        Hue::Violet,
        format!("level {level}/{level_cap}"),
    );
    canvas.line(area.row(1).column(1, 2), span(ahead, FAINT));
}

/// How far it is to its next level, as a share and in words.
pub fn growth(monster: &MonsterView) -> (f64, String) {
    let gained = monster.experience.saturating_sub(monster.level_at);
    monster.next_level_at.map_or((1.0, "at its cap".to_owned()), |next| {
        let ahead = format!("{} experience to go", next.saturating_sub(monster.experience));
        (share(gained, next.saturating_sub(monster.level_at)), ahead)
    })
}

/// A scale from physical to magical, with a needle at the monster's ratio.
pub fn ratio_gauge(canvas: &mut Canvas, area: Area, monster: &MonsterView) {
    let at = |ratio: f64| (ratio * f64::from(area.width)).round() as i32;
    let edges = [0, at(monster.association_edges[0]), at(monster.association_edges[1]), area.width];
    for ((name, hue), edges) in ASSOCIATIONS.into_iter().zip(edges.windows(2)) {
        let band = area.part(edges[0], 1, edges[1] - edges[0], 1);
        let is_its_own = monster.association.to_string() == name;
        canvas.fill(band, "━", hue.style());
        let name =
            if name.len() as i32 + 2 <= band.width { format!(" {name} ") } else { name.into() };
        canvas.centre(band, span(name, if is_its_own { hue.badge() } else { hue.style() }));
    }
    let (needle, figure) =
        (at(monster.ratio).min(area.width - 1), format!("ratio {}", monster.attacks));
    let (before, after) = area.row(0).split_left(needle);
    let after = canvas.put(after, "▼ ", BOLD);
    match needle < area.width / 2 {
        true => canvas.line(after, span(figure, BOLD)),
        false => canvas.right(before, span(figure + " ", BOLD)),
    };
}

pub fn future(monster: &MonsterView, topic: Topic<'_>) -> Line<'static> {
    let next =
        if let Topic::Future(next) = topic { Some(next) } else { monster.evolution.as_ref() };
    let Some(next) = next else { return span("It is fully grown.", PLAIN).into() };
    let reach = if next.is_in_reach { "" } else { ", past its cap" };
    let name = span(&next.name, hue_of(monster.species.element).bold());
    let verb =
        if matches!(topic, Topic::Future(_)) { "→ Kept up, this makes " } else { "→ Becomes " };
    vec![span(verb, PLAIN), name, span(format!(" at level {}{reach}", next.level), PLAIN)].into()
}

pub fn list(
    canvas: &mut Canvas,
    area: Area,
    view: &RanchView,
    listed: &[MonsterView],
    caption: &str,
    pointer: Pointer<'_>,
) {
    let inside = page(canvas, area, "The stable", caption, Hue::Green);
    let (picture, table) = inside.centred(110, 9).split_left(PORTRAIT_COLUMNS);
    let cells = |canvas: &mut Canvas, row: Area, texts: [String; 5], styles: [Style; 2]| {
        let widths = [row.width - 37, 12, 13, 8, 4];
        let mut rest = row;
        for (index, (text, columns)) in texts.into_iter().zip(widths).enumerate() {
            let (cell, after) = rest.split_left(columns);
            canvas.line(cell.split_left(columns - 1).0, span(text, styles[index.min(1)]));
            rest = after;
        }
    };
    cells(
        canvas,
        table.row(0),
        ["  name", "type", "element", "level", "gen"].map(String::from),
        [FAINT; 2],
    );
    for (row, monster) in (1..).zip(listed) {
        let hue = hue_of(monster.species.element);
        let mark = if view.team.iter().any(|member| member.id == monster.id) { '●' } else { ' ' };
        let texts = [
            format!("{mark} {}", monster.name),
            monster.species.name.clone(),
            monster.elements(),
            format!("{}/{}", monster.level, monster.level_cap),
            monster.generation.to_string(),
        ];
        let is_chosen = pointer.is_on(&monster.id);
        if is_chosen {
            canvas.fill(table.row(row), " ", hue.badge());
        }
        cells(
            canvas,
            table.row(row),
            texts,
            if is_chosen { [hue.badge(); 2] } else { [BOLD, hue.style()] },
        );
        pointer.link(canvas, table.row(row), &monster.id);
    }
    if let Some(shown) = listed.iter().find(|it| pointer.is_on(&it.id)).or(listed.first()) {
        portrait(canvas, picture.part(0, 0, picture.width - 2, 7), &shown.species);
        canvas.line(picture.last_row(), span(&shown.name, BOLD));
        let ability = shown
            .species
            .ability
            .iter()
            .map(|it| span(format!("★ {}  ", it.name), Hue::Gold.style()));
        let traits =
            shown.traits.iter().map(|it| span(format!("+ {}  ", it.name), Hue::Pink.style()));
        canvas.line(table.row(table.height - 2), ability.chain(traits).collect::<Line<'_>>());
        canvas.line(table.last_row(), span(shown.heading(), PLAIN));
    }
    canvas.caption_right(area.last_row().inset(1, 0), span("● in the team", FAINT));
}
