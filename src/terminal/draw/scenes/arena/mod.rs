//! A fight: two panels, two fighters, and what passes between them.

mod blow;
mod panel;

use self::blow::Blow;
use super::{Motion, Rows, SIDE_BY_SIDE};
use crate::stage::{Arena, Backdrop, Intent, Picture, Side, Theme, Verdict};
use crate::terminal::cells::text::{Line, Span, flow, line_width, span};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, PLAIN};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::{art, entries, header, lettering, scenery};

/// The tallest portrait and the ground.
const FIELD_ROWS: i32 = 8;
/// For the foe's next move, where the panels stack.
const INTENT_ROWS: i32 = 2;

fn panel_rows(arena: &Arena) -> i32 {
    arena.teams.iter().map(|team| panel::rows(team.leader())).max().unwrap_or(0)
}

pub fn rows(arena: &Arena, columns: i32) -> Rows {
    let panel = panel_rows(arena);
    match columns {
        // A tall portrait may stand in front of its panel's lower edge.
        SIDE_BY_SIDE.. => Rows::loose(panel + FIELD_ROWS - 1, panel + FIELD_ROWS),
        _ => Rows::loose(2 * panel + INTENT_ROWS, 2 * panel + INTENT_ROWS + FIELD_ROWS),
    }
}

pub fn draw(
    canvas: &mut Canvas,
    area: Area,
    (arena, backdrop): (&Arena, &Backdrop),
    focus: &Focus<'_>,
    motion: Motion<'_>,
) {
    let (blow, panel_rows) = (Blow::of(motion), panel_rows(arena));
    let is_stacked = area.width < SIDE_BY_SIDE;
    let side_columns = if is_stacked { area.width / 2 } else { (area.width * 2 / 5).min(44) };
    let side_of = |area: Area, side: Side| {
        area.part(side as i32 * (area.width - side_columns), 0, side_columns, area.height)
    };
    let (top, mut field) = area.split_top(panel_rows);
    let mut panels = Side::BOTH.map(|side| side_of(top, side));
    let intent = arena.intent.as_ref().filter(|_| !focus.is_spent);
    if is_stacked {
        let (said, rest) = field.split_top(INTENT_ROWS);
        let line = intent
            .map(|it| Line::from(intent_parts(it).join(&span(", ", FAINT))))
            .unwrap_or_default();
        entries::write(canvas, said.inset(1, 0), flow(&line, said.width - 2));
        (field, panels[0]) = rest.split_top(rest.height - panel_rows);
        panels[1] = top;
    }
    scenery::draw(
        canvas,
        field,
        backdrop,
        !is_stacked && arena.verdict.is_none() && arena.intent.is_none(),
    );
    let air = field.split_top(field.height - 1).0;
    let forecast = focus.choice().and_then(|choice| choice.figures.forecast.as_ref());
    for side in Side::BOTH {
        let (team, place) = (&arena.teams[side as usize], panels[side as usize]);
        let after = forecast
            .map(|it| [&it.player, &it.foe][side as usize])
            .filter(|after| after.slot == team.front);
        panel::draw(canvas, place, team.leader(), blow.filter(|blow| blow.side == side), after);
        let overlap = i32::from(!is_stacked);
        let stand = side_of(Area { y: air.y - overlap, height: air.height + overlap, ..air }, side);
        figure(canvas, stand, arena, side, blow);
        panel::tags(
            canvas,
            Area { y: place.bottom() - 1, height: if is_stacked { 1 } else { 3 }, ..place },
            team,
            side,
        );
    }
    if !is_stacked {
        let turn = arena.turn.map(|turn| Line::from(span(format!("turn {turn}"), FAINT)));
        let between = top.inset(side_columns + 1, 0);
        let stats = arena
            .stats
            .chunks(1)
            .flat_map(|stat| flow(&header::stats(stat, Hue::Gold), between.width));
        canvas.centre_rows(between, turn.into_iter().chain(stats));
        let foe = arena.teams[1].leader().picture.theme.into();
        intent
            .into_iter()
            .for_each(|intent| bubble(canvas, field.inset(side_columns - 5, 0), intent, foe));
    }
    let middle = if is_stacked { air } else { air.inset(side_columns - 5, 0) };
    if let Some((word, hue)) = arena.verdict.map(verdict) {
        lettering::draw(canvas, middle, word, hue);
    }
    // After the bubble, which reaches the ground when it is long.
    for side in Side::BOTH {
        panel::bench(
            canvas,
            field.last_row().column(side as i32, 2),
            &arena.teams[side as usize],
            side,
        );
    }
    blow.into_iter().for_each(|blow| blow.call_out(canvas, middle.column(2 * blow.side as i32, 3)));
}

fn verdict(verdict: Verdict) -> (&'static str, Hue) {
    match verdict {
        Verdict::Won | Verdict::Routed => ("Won", Hue::Gold),
        Verdict::Caught => ("Caught", Hue::Green),
        Verdict::Lost => ("Lost", Hue::Red),
        Verdict::Ran => ("Ran", Hue::Grey),
        Verdict::Fled => ("Gone", Hue::Grey),
    }
}

fn figure(canvas: &mut Canvas, mut stand: Area, arena: &Arena, side: Side, blow: Option<Blow>) {
    let fighter = arena.teams[side as usize].leader();
    if side == Side::Foe
        && matches!(arena.verdict, Some(Verdict::Caught | Verdict::Fled | Verdict::Routed))
    {
        return canvas.centre(stand.last_row(), span(". o O  (  )", FAINT));
    }
    let own = if fighter.is_down() { Theme::Plain } else { fighter.picture.theme };
    let theme = blow.and_then(|blow| blow.flash(side)).unwrap_or(own);
    stand.x += blow.map_or(0, |blow| blow.sway(side)) * if side == Side::Player { 1 } else { -1 };
    let picture = Picture { theme, ..fighter.picture.clone() };
    if art::size(&picture).1 <= stand.height {
        art::portrait(
            canvas,
            stand,
            &if side == Side::Player { picture.turned() } else { picture },
        );
    }
}

/// Its name, what it does, and what follows.
fn intent_parts(intent: &Intent) -> Vec<Vec<Span>> {
    let style = if intent.is_deadly { Hue::Red.bold() } else { PLAIN };
    let does = intent.in_phrases().into_iter().map(|phrase| span(phrase, style));
    let later = intent.later.iter().map(|later| span(format!("then {later}"), FAINT));
    [span(&intent.name, BOLD)].into_iter().chain(does).chain(later).map(|part| vec![part]).collect()
}

/// A speech bubble that points at the foe.
fn bubble(canvas: &mut Canvas, area: Area, intent: &Intent, hue: Hue) {
    let lines = Vec::from_iter(
        intent_parts(intent).into_iter().flat_map(|part| flow(&part.into(), area.width - 4)),
    );
    let columns = lines.iter().map(line_width).max().unwrap_or(0).max(6) + 4;
    let place = area.part(
        (area.width - columns) / 2,
        (area.height - FIELD_ROWS).max(0),
        columns,
        lines.len() as i32 + 2,
    );
    let inside = canvas.panel(place, hue.style(), false);
    canvas.caption(place.inset(1, 0), span("next", hue.style()));
    canvas.right(place.row(1), span("▶", hue.style()));
    canvas.centre_rows(inside, lines);
}
