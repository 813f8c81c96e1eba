//! The end of a climb, and the records before one, on a narrow screen.

use ratatui::text::Line;

use super::climb::mountainside;
use super::lines::{centred, packed};
use super::stack::{Need, Stack};
use crate::engine::text::count;
use crate::games::ranch::climb::ClimbView;
use crate::screen::canvas::span;
use crate::screen::draw::climb::ending;
use crate::screen::draw::lettering;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{Board, hue_of};

pub fn end(stack: &mut Stack<'_>, board: &Board) {
    let Some(end) = &board.view.end else { return };
    let (word, hue) = ending::verdict(end);
    stack.drawn(Need::Vital, lettering::ROWS, move |canvas, area| {
        lettering::draw(canvas, area, word, hue)
    });
    stack.rows(Need::Vital, centred(&ending::total(board, end, hue), stack.columns));
    stack.rows(Need::Fact, centred(&span(ending::points(end), PLAIN).into(), stack.columns));
    stack.heading(Need::Vital, "To paste to a friend", "", hue);
    ending::share_lines(end, false).into_iter().for_each(|line| stack.text(Need::Vital, line));
    if !board.review.is_empty() {
        stack.heading(Need::Fact, "Review", "", Hue::Teal);
        board.review.iter().for_each(|line| stack.text(Need::Fact, span(line, PLAIN)));
    }
    for (number, team) in (1..).zip(&end.bloodline) {
        stack.heading(Need::Fact, &format!("Generation {number}"), "", Hue::Pink);
        stack.facts(team.iter().map(|kin| {
            let species =
                span(format!(" {}", kin.species.name), hue_of(kin.species.element).style());
            Line::from_iter([span(&kin.name, BOLD), species].into_iter().chain(ending::traits(kin)))
        }));
    }
}

pub fn records<'a>(stack: &mut Stack<'a>, view: &'a ClimbView) {
    mountainside(stack, view);
    stack.heading(Need::Vital, "Records", "", Hue::Gold);
    let figures = view.records.labelled();
    let figures = figures
        .map(|(label, value)| vec![span(label, FAINT), span(format!(" {value}"), BOLD)].into());
    stack.rows(Need::Fact, packed(figures, stack.columns));
    for run in view.past_runs.iter().rev() {
        let mark =
            if run.won { span("▲ ", Hue::Gold.bold()) } else { span("× ", Hue::Red.style()) };
        let score =
            format!(" {}{}", count(run.score, "point"), if run.coached { ", coached" } else { "" });
        stack.text(Need::Ornament, vec![mark, span(&run.summary, PLAIN), span(score, FAINT)]);
    }
}
