//! All that a narrow screen may have cut: the scene's text, and every option in full.

use ratatui::text::Line;

use super::lines::{Lines, hanging};
use crate::screen::canvas::span;
use crate::screen::layout::detail;
use crate::screen::model::Model;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};

pub fn details(model: &Model) -> Lines {
    // The box takes a column more than the scene's margin, on each side.
    let scene = super::scene(model, i32::from(model.size.0) - 2);
    let (columns, prompt) = (scene.columns, &model.shown().0.prompt);
    let options = (1..).zip(prompt.choices()).flat_map(|(number, choice)| {
        let (mark, style) = if choice.is_available() { ("", BOLD) } else { ("× ", FAINT) };
        let mut line = Line::from(span(format!("{mark}{number} {}  ", choice.label), style));
        line.push_span(span(detail(choice), PLAIN));
        if !choice.is_available() && !choice.detail.is_empty() {
            line.push_span(span(format!("; {}", choice.detail), FAINT));
        }
        hanging(&line, columns)
    });
    let question = Line::from(span(&prompt.text, Hue::Teal.bold()));
    let sections = [scene.into_text(), [question].into_iter().chain(options).collect()];
    Vec::from_iter(sections.into_iter().filter(|it| !it.is_empty())).join(&Line::default())
}
