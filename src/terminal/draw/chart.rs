//! A review's chance of winning, turn by turn.

use crate::stage::Chart;
use crate::terminal::cells::text::{span, width};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const LEGEND_COLUMNS: i32 = 37;

pub fn draw(canvas: &mut Canvas, area: Area, chart: &Chart) {
    let marks = [
        (chart.swing, "▲", "biggest swing", Hue::Violet),
        (chart.costliest, "×", "costliest choice", Hue::Red),
    ];
    let mut legend = canvas.line(area, span(&chart.title, BOLD));
    // Where they would not fit beside the heading, the marks are explained under the turns.
    let gap = if legend.width < LEGEND_COLUMNS { " " } else { "  " };
    if legend.width < LEGEND_COLUMNS {
        legend = area.last_row();
    }
    for (_, sign, meaning, hue) in marks.iter().filter(|mark| mark.0.is_some()) {
        legend = canvas.right(legend, span(format!("{gap}{sign} {meaning}"), hue.style()));
    }
    let (scale, plot) = area.part(0, 1, area.width, area.height - 4).split_left(6);
    for row in 0..plot.height {
        canvas.right(scale.row(row), span("│", FAINT));
    }
    for (row, label) in [(0, "100% ┤"), (plot.height / 2, "50% ┤"), (plot.height - 1, "0% ┤")]
    {
        canvas.right(scale.row(row), span(label, FAINT));
    }
    canvas.fill(plot.row(plot.height / 2), "╌", FAINT);
    let points = &chart.moments;
    let bars = (points.len() as i32).min(plot.width);
    let step = (plot.width / bars.max(1)).min(14);
    let (axis, mark_row) = (area.row(area.height - 3), area.row(area.height - 2));
    canvas.put(axis, &chart.unit, FAINT);
    let mut labelled_to = 0;
    for index in 0..bars {
        // A long fight has several turns to a bar, which shows the last of them.
        let edge = |index: i32| index as usize * points.len() / bars as usize;
        let places = edge(index)..edge(index + 1);
        let Some(last) = points[places.clone()].last() else { continue };
        let [chance, high] = last.chance;
        let column = plot.part(index * step, 0, (step - 1).max(1), plot.height);
        bar(canvas, column, chance, high);
        let middle = column.x + (column.width - 1) / 2 - area.x;
        if let Some(turn) = last.number.filter(|_| middle > labelled_to) {
            canvas.put(axis.split_left(middle).1, &turn.to_string(), FAINT);
            labelled_to = middle + width(&turn.to_string());
        }
        let mut spot = mark_row.split_left(middle).1;
        for (_, sign, _, hue) in
            marks.iter().filter(|mark| mark.0.is_some_and(|at| places.contains(&at)))
        {
            spot = canvas.put(spot, sign, hue.bold());
        }
    }
}

fn bar(canvas: &mut Canvas, column: Area, chance: f64, high: f64) {
    let eighths = ((chance * f64::from(column.height * 8)).round() as i32).max(1);
    let band = if high > chance { high * f64::from(column.height) } else { 0.0 };
    canvas.fill(column.split_top(column.height - band.round() as i32).1, "░", FAINT);
    for row in 0..column.height {
        let filled = (eighths - 8 * row).clamp(0, 8) as usize;
        if filled > 0 {
            let style = Hue::of_share(chance).shade(0, 3);
            canvas.fill(column.row(column.height - 1 - row), EIGHTHS[filled], style);
        }
    }
}
