//! The progress through the puzzles on a narrow screen.

use ratatui::text::Line;

use super::lines::packed;
use super::stack::{Need, Stack};
use crate::games::ranch::puzzle::PuzzleView;
use crate::screen::canvas::span;
use crate::screen::draw::lettering;
use crate::screen::draw::puzzle::board::{self, MARKS};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};

pub fn stack<'a>(stack: &mut Stack<'a>, view: &'a PuzzleView) {
    let (word, hue) = board::verdict(view);
    let need = if view.solved.is_some() { Need::Vital } else { Need::Ornament };
    stack
        .drawn(need, lettering::ROWS, move |canvas, area| lettering::draw(canvas, area, word, hue));
    match &view.solved {
        Some(solved) => {
            stack.heading(Need::Fact, "To paste to a friend", "", hue);
            solved.share.lines().for_each(|line| stack.text(Need::Fact, span(line, BOLD)));
        }
        None => stack.text(Need::Ornament, span(board::PROMISE, PLAIN)),
    }
    stack.heading(Need::Fact, "Progress", "", Hue::Teal);
    for group in view.progress.iter().filter(|group| group.total > 0) {
        let figure = format!("{}/{}", group.solved(), group.total);
        let mut row = Line::from(vec![
            span(format!("{:<9}", group.name), BOLD),
            span(format!("{figure:>7} "), PLAIN),
        ]);
        row.extend(board::marks(group, stack.columns - row.width() as i32));
        stack.rows(Need::Fact, vec![row]);
    }
    let legend = MARKS.map(|(mark, style, words)| {
        vec![span(mark, style), span(format!(" {words}"), FAINT)].into()
    });
    stack.rows(Need::Ornament, packed(legend, stack.columns));
}
