//! What cards and sections say, as rows of styled text.

use ratatui::style::Style;

use crate::engine::event::Tone;
use crate::engine::text::capitalised;
use crate::stage::{
    Chip, ChipKind, Completion, Entry, Fighter, Gauge, Row, Scale, Section, Theme, Unit,
};
use crate::terminal::cells::bars::thin_bar;
use crate::terminal::cells::palette::tone_style;
use crate::terminal::cells::text::{Line, Span, flow, padded, span, width};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, PLAIN};

/// No row is wider than so many columns.
pub fn lines(entries: &[Entry], columns: i32) -> Vec<Line> {
    entries
        .iter()
        .flat_map(|one| entry(one, columns))
        .flat_map(|line| flow(&line, columns))
        .collect()
}

/// Each under a rule with its title.
pub fn sections(sections: &[Section], columns: i32) -> Vec<Line> {
    let headed = sections.iter().flat_map(|Section { title, entries }| {
        let rule = "─".repeat((columns - width(title) - 1).max(0) as usize);
        let title =
            Line::from(vec![span(format!("{title} "), Hue::Teal.bold()), span(rule, FAINT)]);
        [title].into_iter().chain(lines(entries, columns))
    });
    headed.collect()
}

/// Writes as many as fit, and marks the last if there are more. Gives the rows below them.
pub fn write(canvas: &mut Canvas, area: Area, lines: Vec<Line>) -> Area {
    let count = lines.len() as i32;
    for (row, mut line) in (0..area.height).zip(lines) {
        if row + 1 == area.height && count > area.height {
            line.push_span(span(" …", FAINT));
        }
        canvas.line(area.row(row), line);
    }
    area.split_top(count).1
}

/// Its sign and its style.
fn look(kind: ChipKind) -> (&'static str, Style) {
    match kind {
        ChipKind::Ability => ("★ ", Hue::Teal.bold()),
        ChipKind::Trait => ("+ ", Hue::Pink.bold()),
        ChipKind::Blend => ("✦ ", Hue::Violet.bold()),
        ChipKind::Relic => ("◆ ", Hue::Violet.bold()),
        ChipKind::Move | ChipKind::Item | ChipKind::Element => ("• ", BOLD),
        ChipKind::Boon => ("+", Hue::Green.bold()),
        ChipKind::Affliction => ("-", Hue::Red.bold()),
        ChipKind::Plan => ("", Hue::Orange.bold()),
        ChipKind::Keepsake => ("◆ ", Hue::Gold.bold()),
    }
}

/// A term by its name alone.
pub fn chip(chip: &Chip) -> Span {
    let (sign, style) = look(chip.kind);
    span(sign.trim_end().to_owned() + &chip.title(), style.not_bold())
}

pub fn chips(chips: &[Chip]) -> Vec<Span> {
    Vec::from_iter(chips.iter().map(|one| [chip(one)])).join(&span(" ", PLAIN))
}

/// "L7 fire".
pub fn rank(fighter: &Fighter) -> Span {
    let level = fighter.level.map(|level| format!("L{level} ")).unwrap_or_default();
    span(level + &fighter.sort, Hue::from(fighter.picture.theme).style())
}

pub fn gauge(gauge: Gauge, bar_columns: i32) -> Vec<Span> {
    let hue = match gauge.unit {
        Unit::Health => Hue::of_share(gauge.share()),
        Unit::Mp => Hue::Blue,
        _ => Hue::Gold,
    };
    let figure = span(format!(" {}/{} {}  ", gauge.value, gauge.max, gauge.unit.name()), PLAIN);
    [thin_bar(gauge.share(), bar_columns, hue), vec![figure]].concat()
}

/// In paragraphs, which have yet to be wrapped.
fn entry(entry: &Entry, columns: i32) -> Vec<Line> {
    match entry {
        Entry::Text { tone, text } => {
            text.lines().map(|it| span(it, tone_style(*tone)).into()).collect()
        }
        Entry::Paste { text } => {
            text.lines().map(|it| span(it, tone_style(Tone::Note)).into()).collect()
        }
        Entry::Term { chip } => {
            let (sign, style) = look(chip.kind);
            let name = span(format!("{sign}{}. ", capitalised(&chip.title())), style);
            vec![vec![name, span(&chip.meaning, PLAIN)].into()]
        }
        Entry::Chips { chips: all } if all.is_empty() => Vec::new(),
        Entry::Chips { chips: all } => vec![chips(all).into()],
        Entry::Gauges { gauges } => {
            let across = (columns / 26).max(1) as usize;
            gauges
                .chunks(across)
                .map(|row| row.iter().flat_map(|it| gauge(*it, 6)).collect())
                .collect()
        }
        Entry::Scale { scale: it } => vec![scale(it)],
        Entry::Tally { tally: it } => vec![tally(it, columns)],
        Entry::Fighter { fighter } => {
            let name = [span(format!("{} ", fighter.name), BOLD), rank(fighter), span("  ", PLAIN)];
            let gauges =
                [fighter.health, fighter.mp].into_iter().flatten().flat_map(|it| gauge(it, 4));
            vec![name.into_iter().chain(gauges).collect()]
        }
        Entry::Versus { rivals } => super::versus::lines(rivals, columns),
        Entry::Table { headings, rows } => table(headings, rows, columns),
    }
}

fn scale(scale: &Scale) -> Line {
    let bands = scale.bands.iter().enumerate().flat_map(|(place, (name, _))| {
        let style = if place == scale.band { Hue::Gold.badge() } else { FAINT };
        [span(" ", PLAIN), span(name, style)]
    });
    [span(capitalised(&scale.label) + ":", PLAIN)].into_iter().chain(bands).collect()
}

fn tally(Completion { label, theme, parts, of, .. }: &Completion, columns: i32) -> Line {
    let done: u32 = parts.iter().map(|(_, count)| count).sum();
    let share = Gauge::health(done, *of).share();
    let mut line = vec![span(padded(label, 14.min(columns / 3)) + " ", BOLD)];
    line.extend(thin_bar(share, columns / 4, Hue::from(*theme)));
    line.push(span(format!(" {done}/{of}"), PLAIN));
    let named = parts.iter().filter(|(_, count)| *count > 0 && parts.len() > 1);
    line.extend(named.map(|(name, count)| span(format!("  {count} {name}"), FAINT)));
    line.into()
}

/// In columns if they fit, and else a row at a time in words.
fn table(headings: &[String], rows: &[Row], columns: i32) -> Vec<Line> {
    let all = || [headings].into_iter().chain(rows.iter().map(|row| &row.cells[..]));
    let count = all().map(<[String]>::len).max().unwrap_or(0);
    let widest = |at: usize| all().filter_map(|cells| cells.get(at)).map(|it| width(it)).max();
    let widths = Vec::from_iter((0..count).map(|at| widest(at).unwrap_or(0) + 1));
    let style =
        |row: &Row| if row.theme == Theme::Plain { BOLD } else { Hue::from(row.theme).style() };
    if widths.iter().sum::<i32>() > columns + 1 {
        let in_words = |row: &Row| {
            vec![
                span(format!("{} ", row.cells[0]), style(row)),
                span(row.in_words(headings), PLAIN),
            ]
        };
        return rows.iter().map(|row| in_words(row).into()).collect();
    }
    let aligned = |cells: &[String], [first, rest]: [Style; 2]| {
        let styles = [first].into_iter().chain(std::iter::repeat(rest));
        Line::from_iter(
            cells
                .iter()
                .zip(&widths)
                .zip(styles)
                .map(|((cell, width), style)| span(padded(cell, *width), style)),
        )
    };
    let head = (!headings.is_empty()).then(|| aligned(headings, [FAINT; 2]));
    head.into_iter()
        .chain(rows.iter().map(|row| aligned(&row.cells, [style(row), PLAIN])))
        .collect()
}
