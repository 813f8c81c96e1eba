//! The end of a run: the score, the bloodline, the review and the lines to paste.

use ratatui::text::{Line, Span};

use super::{flowed, map, write};
use crate::engine::text::count;
use crate::games::ranch::battle::Ending;
use crate::games::ranch::climb::Stop;
use crate::games::ranch::climb::view::EndView;
use crate::games::ranch::view::{KinView, Origin};
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span, wrap};
use crate::screen::draw::lettering;
use crate::screen::draw::ranch::portrait;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{Board, hue_of};

const WORD_COLUMNS: i32 = 30;
const PORTRAIT_ROWS: i32 = 6;
/// In a lower board the stretches share a row, which leaves room for the review.
const ROOMY_ROWS: i32 = 24;

/// Rules off a part of the board, and gives the rows under the rule.
fn section(canvas: &mut Canvas, area: Area, title: &str, remark: &str, hue: Hue) -> Area {
    canvas.fill(area.row(0), "─", FAINT);
    let edge = canvas.caption(area.row(0).inset(2, 0), span(title, hue.bold()));
    canvas.caption_right(edge, span(remark, FAINT));
    area.split_top(1).1.inset(1, 0)
}

pub fn draw(canvas: &mut Canvas, area: Area, board: &Board) {
    let Some(end) = &board.view.end else { return };
    let area = area.centred(110, area.height);
    let (word, hue) = verdict(end);
    let share = flowed(&share_lines(end, area.height < ROOMY_ROWS), area.width - 2);
    let mut review: Vec<Line<'_>> = board.review.iter().map(|it| span(it, PLAIN).into()).collect();
    if review.is_empty() {
        review.push(span("Tab asks the coach which choices cost most.", PLAIN).into());
    }
    let (head, rest) = area.split_top(
        lettering::ROWS.max(1 + wrap(&points(end), area.width - WORD_COLUMNS).len() as i32),
    );
    let (rest, lines) = rest.split_top(rest.height - 1 - share.len() as i32);
    let members = end.bloodline.iter().map(Vec::len).max().unwrap_or(0) as i32;
    let wanted = 1 + flowed(&review, area.width - 2).len() as i32;
    let spare = rest.height - wanted - 1 - 2 * members;
    let has_portraits = spare >= PORTRAIT_ROWS;
    let each = if spare - i32::from(has_portraits) * PORTRAIT_ROWS >= members { 3 } else { 2 };
    let family_rows = 1 + each * members + if has_portraits { PORTRAIT_ROWS } else { 0 };
    let (family, advice) = rest.split_top(family_rows.min(rest.height - 2));
    let (letters, figures) = head.split_left(WORD_COLUMNS);
    lettering::draw(canvas, letters, word, hue);
    canvas.line(figures, total(board, end, hue));
    canvas.paragraph(figures.split_top(1).1, &points(end), PLAIN);
    for (index, team) in (0..).zip(&end.bloodline) {
        let column = family.column(index, end.bloodline.len().max(board.view.stretch.of) as i32);
        let mut inside =
            section(canvas, column, &format!("Generation {}", index + 1), "", Hue::Pink);
        if let Some(leader) = team.first().filter(|_| has_portraits) {
            portrait(canvas, inside.split_top(PORTRAIT_ROWS).0, &leader.species);
            inside = inside.split_top(PORTRAIT_ROWS).1;
        }
        for (row, kin) in (0..).zip(team) {
            member(canvas, inside.part(0, row * each, inside.width, each), kin);
        }
    }
    for index in end.bloodline.len()..board.view.stretch.of {
        let column = family.column(index as i32, board.view.stretch.of as i32);
        let inside = section(canvas, column, &format!("Generation {}", index + 1), "", Hue::Grey);
        canvas.line(inside, span("never hatched", FAINT.italic()));
    }
    let inside = section(canvas, advice, "Review", "Tab: all of it, with codes", Hue::Teal);
    // Whole sentences only, unless not even the first fits.
    let fits =
        |count: &usize| flowed(&review[..*count], inside.width).len() as i32 <= inside.height;
    let shown = (1..=review.len()).take_while(fits).last().unwrap_or(1);
    write(canvas, inside, advice.row(0), &review[..shown]);
    let inside =
        section(canvas, lines, "To paste to a friend", "printed again when you leave", hue);
    write(canvas, inside, lines.row(0), &share);
}

pub fn verdict(end: &EndView) -> (&'static str, Hue) {
    if end.outcome == Ending::Won { ("SUMMIT", Hue::Gold) } else { ("FALLEN", Hue::Red) }
}

pub fn total(board: &Board, end: &EndView, hue: Hue) -> Line<'static> {
    let view = &board.view;
    let best = view.records.get("best_score").map(|best| format!("  best {best}"));
    let streak = view.records.get("streak").filter(|it| *it > 0).map(|it| format!("  streak {it}"));
    let marks = [
        best,
        streak,
        (!view.is_scored).then(|| "  not scored".into()),
        end.is_coached.then(|| "  coached".into()),
    ];
    let total = span(format!(" {} ", count(view.score, "point")), hue.badge());
    vec![total, span(String::from_iter(marks.into_iter().flatten()), FAINT)].into()
}

pub fn points(end: &EndView) -> String {
    Vec::from_iter(end.points.iter().map(|it| format!("{} for {}", it.points, it.reason)))
        .join(", ")
}

pub fn share_lines(end: &EndView, is_cramped: bool) -> Vec<Line<'static>> {
    let lines: Vec<&str> = end.share.lines().collect();
    let rows = lines.chunk_by(|above, below| is_cramped && is_stretch(above) && is_stretch(below));
    rows.map(|row| shared(&row.join("   "))).collect()
}

fn is_stretch(line: &str) -> bool {
    line.starts_with(|mark: char| mark.is_ascii_digit())
}

/// One of the lines to paste. A stretch's has its stops in the map's colours.
fn shared(line: &str) -> Line<'static> {
    if !is_stretch(line) {
        return span(line, BOLD).into();
    }
    let stops = [Stop::Fight, Stop::Hard, Stop::Rest, Stop::Pedlar, Stop::Event, Stop::Warden];
    let marks = line.chars().map(|mark| match stops.iter().find(|stop| stop.mark() == mark) {
        Some(&stop) => span(mark, map::hue(stop).bold()),
        None => span(mark, if mark == '.' { FAINT } else { BOLD }),
    });
    marks.collect()
}

pub fn traits(kin: &KinView) -> impl Iterator<Item = Span<'static>> {
    kin.traits.iter().map(|one| match one.origin {
        Some(Origin::Blend) => span(format!(" ✦{}", one.name), Hue::Violet.bold()),
        _ => span(format!(" +{}", one.name), Hue::Pink.style()),
    })
}

fn member(canvas: &mut Canvas, area: Area, kin: &KinView) {
    let hue = hue_of(kin.species.element);
    canvas.line(
        area,
        vec![span(&kin.name, BOLD), span(format!(" {}", kin.species.name), hue.style())],
    );
    canvas.line(area.row(1), Line::from_iter(traits(kin)));
    let descent = match &kin.parents[..] {
        [mother, father] => format!(" of {} by {}", mother.name, father.name),
        _ => if kin.is_starter { " the founder" } else { " met on the way" }.into(),
    };
    canvas.line(area.row(2), span(descent, FAINT));
}
