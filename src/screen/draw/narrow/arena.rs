//! A fight on a narrow screen: the foe above, the player below, and their portraits between them.

use ratatui::text::{Line, Span};

use super::lines::{Lines, behind, centred, gap, packed, without_bars};
use super::stack::{Need, Stack};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, flow, line_width, span, width};
use crate::screen::draw::arena::{callout, figure, health_bar, sway};
use crate::screen::draw::{art, lettering, moment, scenery};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{Arena, Blow, FOE, Fighter, Moment, PLAYER, Setting};

/// A bar of health is never shorter.
const BAR_COLUMNS: i32 = 8;

pub fn stack<'a>(stack: &mut Stack<'a>, arena: &'a Arena, blow: Option<&'a Blow>, progress: f64) {
    let columns = stack.columns;
    let panel =
        |side: usize| panel(arena, side, blow.filter(|it| it.side == side), progress, columns);
    stack.rows(Need::Vital, panel(FOE));
    if !arena.threat.is_empty() && arena.verdict.is_none() {
        let hue = arena.fighters[FOE].hue;
        let word = if arena.setting == Setting::Yard { "▶ " } else { "▶ next: " };
        // A monster's rows are a list, and anyone else's are a sentence.
        let same = if matches!(arena.setting, Setting::Wilds(_)) { ", " } else { " " };
        let threat =
            [vec![span(word, hue.bold())], joined(&arena.threat, " ", same).spans].concat();
        let bar = span("┃", hue.style());
        stack.rows(Need::Vital, behind(bar.clone(), bar, flow(&threat.into(), columns - 1)));
    }
    if let Some((word, hue)) = arena.verdict {
        stack.drawn(Need::Vital, lettering::ROWS, move |canvas, area| {
            lettering::draw(canvas, area, word, hue)
        });
    }
    let tallest = arena.fighters.iter().map(|fighter| fighter.portrait.len()).max().unwrap_or(0);
    stack.picture(tallest as i32, move |canvas, area| field(canvas, area, arena, blow, progress));
    ground(stack, arena);
    stack.rows(Need::Vital, panel(PLAYER));
}

/// Makes one line of rows that were broken for a small box. A change of style begins a new thing.
fn joined<'a>(
    rows: impl IntoIterator<Item = &'a Line<'static>>,
    new: &str,
    same: &str,
) -> Line<'static> {
    let mut all: Vec<Span<'static>> = Vec::new();
    for row in rows.into_iter().filter(|row| line_width(row) > 0) {
        if let Some(last) = all.last() {
            let goes_on = row.spans.len() == 1 && row.spans[0].style == last.style;
            all.push(match goes_on {
                _ if row.spans[0].content.starts_with("then ") => span("; ", FAINT),
                true => span(same, last.style),
                false => span(new, FAINT),
            });
        }
        all.extend(row.spans.iter().cloned());
    }
    all.into()
}

/// The floor, with the notes on it. The faint ones make way if they would take another row.
fn ground<'a>(stack: &mut Stack<'a>, arena: &'a Arena) {
    let (all, room) = (joined(&arena.notes, " · ", " "), stack.columns - 2);
    let is_faint = |note: &&Line<'static>| note.iter().all(|it| it.style == FAINT);
    let shown = match line_width(&all) <= room {
        true => all.clone(),
        false => joined(arena.notes.iter().filter(|note| !is_faint(note)), " · ", " "),
    };
    let mut rows = flow(&shown, room).into_iter();
    let first = rows.next().unwrap_or_default();
    stack.drawn(Need::Vital, 1, move |canvas, row| {
        scenery::draw(canvas, row, arena.setting, false);
        canvas.caption(row.centred(line_width(&first) + 2, 1), first.clone());
    });
    stack.rows(Need::Vital, rows.flat_map(|row| centred(&row, room + 2)).collect());
    stack.text(Need::Aside, all);
}

fn panel(arena: &Arena, side: usize, blow: Option<&Blow>, progress: f64, columns: i32) -> Lines {
    let (fighter, columns) = (&arena.fighters[side], columns - 2);
    let figure = |it: &Fighter| it.health.map_or(0, |(_, most)| 2 * width(&most.to_string()) + 2);
    let barred = || arena.fighters.iter().filter(|it| it.health.is_some());
    let room = columns - BAR_COLUMNS - barred().map(figure).max().unwrap_or(0);
    // Both bars begin at the same column, after the ranks if those leave room for them.
    let ranked = barred().map(|it| width(&it.name) + width(&it.rank) + 2).max().unwrap_or(0);
    let has_rank = ranked <= room || fighter.health.is_none();
    let named = barred().map(|it| width(&it.name) + 1).max().unwrap_or(0).min(room);
    let indent = if ranked <= room { ranked } else { named };
    let rank = span(&fighter.rank, fighter.hue.style());
    let mut head = Line::from(span(format!("{} ", fighter.name), BOLD));
    head.extend(has_rank.then(|| rank.clone()));
    let mut rows = Lines::new();
    if fighter.health.is_none() || line_width(&head) > indent {
        rows = flow(&std::mem::take(&mut head), columns);
    }
    if fighter.health.is_some() {
        head.push_span(gap(indent - line_width(&head), PLAIN));
        head.extend(health_bar(fighter, blow, progress, columns - indent));
        rows.push(head);
    }
    let rest = |facts: Lines| {
        let rank = (!has_rank).then(|| Line::from(rank.clone()));
        let tags = fighter.tags.iter().cloned().map(Line::from);
        let mut bench = fighter.bench.clone();
        if let (Some(first), Setting::Wilds(_)) = (bench.first_mut(), arena.setting) {
            first.spans.insert(0, span("with ", FAINT));
        }
        packed(rank.into_iter().chain(facts).chain(tags).chain(bench), columns)
    };
    let forms = [fighter.facts.clone(), fighter.facts.iter().map(without_bars).collect()];
    rows.extend(forms.map(rest).into_iter().min_by_key(Vec::len).unwrap_or_default());
    let bar = span("┃ ", fighter.hue.style());
    behind(bar.clone(), bar, rows)
}

/// How high a ledge the foe needs for both portraits to be whole, if there is room for one.
fn lift(arena: &Arena, area: Area) -> Option<i32> {
    let [own, foe] = [PLAYER, FOE].map(|side| &arena.fighters[side].portrait);
    let start = |row: &str| area.width - art::columns(foe) + width(row) - width(row.trim_start());
    (0..=area.height - foe.len() as i32).find(|&lift| {
        let mut level = own.iter().rev().skip(lift as usize).zip(foe.iter().rev());
        level.all(|(own, foe)| width(own.trim_end()) < start(foe))
    })
}

fn field(canvas: &mut Canvas, area: Area, arena: &Arena, blow: Option<&Blow>, progress: f64) {
    // Its floor is the next part's row.
    scenery::draw(canvas, Area { height: area.height + 1, ..area }, arena.setting, false);
    let mut widths = arena.fighters.each_ref().map(|fighter| art::columns(&fighter.portrait));
    let free = area.width - widths[PLAYER] - widths[FOE];
    let lift = (free < 0).then(|| lift(arena, area)).flatten();
    if free < 0 && lift.is_none() {
        // The foe is the one to see whole.
        widths[PLAYER] = (widths[PLAYER] + free - 1).max(0);
    }
    let margin = free.max(0) / 4;
    let (heights, ledge) = area.split_top(area.height - lift.unwrap_or(0));
    scenery::ground(canvas, ledge.row(0).split_left(widths[PLAYER] + 1).1, Hue::Grey);
    for (side, fighter) in arena.fighters.iter().enumerate() {
        let x = match side {
            PLAYER => margin + sway(blow, side, progress),
            _ => area.width - margin - widths[FOE] - sway(blow, side, progress),
        };
        let level = if side == FOE { heights } else { area };
        let stand = Area { x: area.x + x, width: widths[side], ..level };
        let stand = if fighter.is_gone { level.column(side as i32, 2) } else { stand };
        figure(canvas, stand, fighter, blow.filter(|blow| blow.side == side), progress);
    }
    if let Some(blow) = blow {
        let rise =
            Area { y: area.bottom() - area.height.max(6), height: area.height.max(6), ..area };
        callout(canvas, rise.column(blow.side as i32, 2), blow, progress);
    }
}

pub fn moment<'a>(stack: &mut Stack<'a>, it: &'a Moment, progress: f64) {
    let is_revealed = moment::is_revealed(it, progress);
    stack.picture(it.portrait.len() as i32 + 3, move |canvas, area| {
        let (air, floor) = area.split_top(area.height - 1);
        scenery::stars(canvas, air.split_top(air.height - 10).0, it.hue);
        scenery::ground(canvas, floor, it.hue);
        moment::figure(canvas, air, it, progress);
    });
    stack.drawn(Need::Vital, lettering::ROWS, move |canvas, area| {
        if is_revealed {
            lettering::draw(canvas, area, &it.word, it.hue);
        }
    });
    let mut rows = Vec::from_iter(it.lines.iter().flat_map(|line| centred(line, stack.columns)));
    if !is_revealed {
        rows.fill(Line::default());
    }
    stack.rows(Need::Fact, rows);
}
