//! The bottom row: the keys that work now, and the line being typed.

use super::layout::Layout;
use crate::engine::prompt::{Input, Role};
use crate::stage::SceneKind;
use crate::terminal::cells::text::{Span, span, width};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, Key, PLAIN, Target};
use crate::terminal::model::Model;

/// A key's name, what it does, and what a click on it presses.
type Legend = (&'static str, &'static str, Key);

const QUIT: Legend = ("quit", "leave", Key::EndOfInput);
const HELP: Legend = ("?", "help", Key::Help);

pub fn draw(canvas: &mut Canvas, layout: &Layout, model: &Model, unsaid: Option<String>) {
    let mut rest = layout.footer.inset(1, 0);
    let unsaid = unsaid.filter(|words| !words.is_empty() && model.typed.is_empty());
    if let Some(remark) = remark(model).or(unsaid.map(|words| span(words, PLAIN))) {
        // The way out keeps its place.
        let (room, _) = rest.split_left(rest.width - 12);
        let taken = width(&remark.content).min(room.width);
        canvas.line(room, remark);
        rest = rest.split_left(taken + 2).1;
    }
    let has_own_field = model.prompt().is_name() && !layout.is_covered;
    if !model.typed.is_empty() && !has_own_field {
        let (field, keys) = rest.split_left(rest.width - 26);
        typed_line(canvas, field, model);
        rest = keys;
    }
    let mut legends = legends(model, layout);
    let text = |legends: &[Legend]| -> i32 {
        legends.iter().map(|(key, does, _)| width(key) + 1 + width(does)).sum()
    };
    while legends.len() > 1 && text(&legends) + legends.len() as i32 - 1 > rest.width {
        legends.remove(0);
    }
    let gap = ((rest.width - text(&legends)) / (legends.len() as i32 - 1).max(1)).clamp(1, 3);
    for (name, does, key) in legends {
        let after = canvas.line(rest, vec![span(name, BOLD), span(format!(" {does}"), FAINT)]);
        canvas.target(rest.split_left(rest.width - after.width).0, Target::Key(key));
        rest = after.split_left(gap).1;
    }
}

fn remark(model: &Model) -> Option<Span> {
    if model.ignored_paste {
        return Some(span("Pasted text chooses nothing.", Hue::Gold.bold()));
    }
    let words = match model.coach.awaited?.done {
        Some(done) => format!("The coach is reviewing: {:.0}% (Esc stops)", done * 100.0),
        None => "The coach is thinking…".into(),
    };
    Some(span(words, Hue::Teal.bold()))
}

/// The end of what has been typed, and the cursor.
pub fn typed_line(canvas: &mut Canvas, area: Area, model: &Model) {
    let field = canvas.put(area, "> ", Hue::Gold.bold());
    let line = model.typed.line(model.prompt());
    let mut ends = line.char_indices().map(|(at, _)| &line[at..]);
    let rest = canvas.put(field, ends.find(|end| width(end) < field.width).unwrap_or(""), BOLD);
    canvas.cursor(rest);
}

fn legends(model: &Model, layout: &Layout) -> Vec<Legend> {
    if !model.typed.is_empty() {
        return vec![("Enter", "answer", Key::Enter), ("Esc", "clear", Key::Escape)];
    }
    if model.open_overlay().is_some() {
        return vec![("Enter", "close", Key::Enter), ("↑↓", "scroll", Key::Down), QUIT];
    }
    if model.log.scrolled > 0 {
        let keys = [("PgUp ↑", "earlier", Key::PageUp), ("PgDn ↓", "later", Key::PageDown)];
        return [&keys[..], &[("Enter", "back", Key::Enter), QUIT]].concat();
    }
    if layout.is_reading {
        return vec![("Enter", "go on", Key::Enter), ("PgUp", "log", Key::PageUp), HELP, QUIT];
    }
    let showing = model.shown().0;
    let has_back = showing.prompt.option_for(Role::Back).is_some();
    let is_playing = !matches!(showing.scene.kind, SceneKind::Title(_));
    let mut legends: Vec<Legend> = match showing.prompt.input {
        Input::Menu { .. } => vec![("↑↓ 1-9", "pick", Key::Down)],
        Input::Number { .. } => vec![("←→ 0-9", "pick", Key::Right)],
        Input::Name { .. } => Vec::new(),
    };
    let is_name = legends.is_empty();
    legends.push(("Enter", "go", Key::Enter));
    if is_playing && !is_name {
        let does = if showing.scene.is_over { "review" } else { "odds" };
        legends.extend([("Tab", does, Key::Tab), ("/", "details", Key::Char('/'))]);
    }
    if has_back || showing.can_go_back {
        legends.push((
            "Esc",
            if has_back || showing.is_practice { "back" } else { "title" },
            Key::Escape,
        ));
    }
    legends.extend([if is_name { ("F1", "help", Key::Help) } else { HELP }, QUIT]);
    legends
}
