//! Any prompt: a menu, a number or a name.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::footer::typed_line;
use crate::engine::prompt::{Choice, Input};
use crate::engine::text::percent_to;
use crate::lab::coach::Hint;
use crate::screen::area::Area;
use crate::screen::brief::{brief, has_forecast, in_full};
use crate::screen::canvas::{Canvas, span, width, wrap};
use crate::screen::coach::Coach;
use crate::screen::frame::Target;
use crate::screen::input::Key;
use crate::screen::layout::{Layout, MenuShape, ODDS_COLUMNS, brief_width, detail};
use crate::screen::model::Model;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::{Board, Scene, heading};
use crate::screen::table;

pub(super) struct Menu<'a> {
    pub shape: MenuShape,
    pub selected: usize,
    pub coach: &'a Coach,
    pub hue: Hue,
    is_ascii: bool,
    /// It is the menu just answered, on show while the answer is told.
    pub is_spent: bool,
}

/// Gives what there was no room to say of the highlighted choice.
pub fn draw(canvas: &mut Canvas, layout: &Layout, model: &Model) -> Option<String> {
    let (state, selected) = model.shown();
    let menu = Menu::new(model, layout.shape);
    let is_spent = menu.is_spent;
    let (question, body) = layout.menu.split_top(layout.shape.question_rows);
    canvas.fill(question.row(0), "─", menu.ink(menu.hue.style()));
    let mut edge = Area::default();
    for (row, text) in (0..question.height).zip(wrap(&state.prompt.text, question.width - 6)) {
        let rest = canvas.caption(question.row(row).inset(2, 0), span(text, menu.ink(BOLD)));
        edge = if row == 0 { rest.inset(1, 0) } else { edge };
    }
    match &state.prompt.input {
        Input::Menu(choices) if layout.shape.is_table => {
            const HEADING: &str = "reply → health";
            if choices.iter().any(has_forecast) && width(HEADING) + 2 <= edge.width {
                edge = canvas
                    .caption_right(Area { width: edge.width + 3, ..edge }, span(HEADING, FAINT));
            }
            menu.legend(canvas, edge.inset(1, 0));
            let is_cut = menu.table(canvas, body, &state.prompt) && !is_spent;
            return choices.get(selected).filter(|_| is_cut).map(in_full);
        }
        Input::Menu(choices) => match (model.shown_scene(), layout.shape.brief) {
            (Scene::Climb(board), Some(across)) => menu.brief(canvas, body, edge, board, across),
            (Scene::Title(view), _) if view.is_asked_by(&state.prompt) => {
                let label = width(&choices[selected].label) + 1;
                let rest = menu.label(canvas, body, selected, &choices[selected], label);
                canvas.line(rest.split_left(1).1, span(&choices[selected].detail, BOLD));
                canvas.line(body.row(1).inset(5, 0), super::title::records(view, selected));
            }
            _ => menu.choices(canvas, body, edge, choices),
        },
        Input::Number { min, max } => menu.numbers(canvas, body.inset(3, 0), *min, *max),
        Input::Name { .. } if is_spent => {}
        Input::Name { .. } => {
            typed_line(canvas, body.row(0).inset(3, 0), model);
            canvas.line(body.row(1).inset(3, 0), span(state.prompt.allowed(), FAINT));
        }
    }
    None
}

impl<'a> Menu<'a> {
    pub fn new(model: &'a Model, shape: MenuShape) -> Self {
        let (state, selected) = model.shown();
        let (hue, is_spent) = (heading(&state.view, 0).1, model.playback.scene().is_some());
        Self {
            shape,
            selected,
            coach: &model.coach,
            hue,
            is_ascii: model.settings.is_ascii,
            is_spent,
        }
    }

    pub fn ink(&self, style: Style) -> Style {
        if self.is_spent { FAINT } else { style }
    }

    pub fn inked(&self, line: &Line<'_>) -> Line<'static> {
        line.iter().map(|it| span(&*it.content, self.ink(it.style))).collect()
    }

    fn choices(&self, canvas: &mut Canvas, area: Area, mut edge: Area, choices: &[Choice]) {
        let MenuShape { rows, columns, detail_rows, .. } = self.shape;
        let capacity = self.shape.capacity() as usize;
        let first = self.selected / capacity * capacity;
        let mut is_selected_cut = false;
        for (index, choice) in (0..).zip(choices.iter().skip(first).take(capacity)) {
            let (cell, place) = (
                area.column(index % columns, columns).row(index / columns),
                first + index as usize,
            );
            let is_cut = !self.choice(canvas, cell, place, choice);
            is_selected_cut |= is_cut && place == self.selected;
            canvas.target(cell, Target::Choice(place));
        }
        if let Some(choice) = choices.get(self.selected).filter(|_| is_selected_cut || columns > 1)
        {
            let below = area.part(3, rows, area.width - 4, detail_rows);
            canvas.paragraph(below, detail(choice), self.ink(self.hue.style()));
        }
        if choices.len() > capacity {
            let last = (first + capacity).min(choices.len());
            let shown = format!("↑↓ {}-{last} of {}", first + 1, choices.len());
            edge = canvas.caption_right(edge, span(shown, self.ink(Hue::Gold.bold())));
        }
        self.legend(canvas, edge);
    }

    /// Names the choices that a board explains, so many to a row.
    fn brief(&self, canvas: &mut Canvas, area: Area, edge: Area, board: &Board, across: i32) {
        let mut free = area.row(0);
        for (index, (place, beside)) in (0..).zip(board.brief_menu().unwrap_or_default()) {
            let (choice, mut cell) = (&board.prompt.choices()[place], free);
            if self.shape.rows == 1 {
                (cell, free) = cell.split_left(brief_width(choice, &beside));
            } else {
                cell = area.column(index % across, across).row(index / across);
            }
            let rest = self.label(canvas, cell, place, choice, width(&choice.label));
            canvas.line(rest.split_left(1).1, beside);
            if self.coach.is_best(&choice.id) {
                canvas.put(cell, "★", Hue::Teal.bold());
            }
            canvas.target(cell, Target::Choice(place));
        }
        self.legend(canvas, edge);
    }

    fn legend(&self, canvas: &mut Canvas, edge: Area) {
        let legend = match (&self.coach.hint, self.coach.has_column) {
            (None, _) => "",
            (Some(_), false) => "★ the coach's pick",
            (Some(hint), true) if hint.odds.is_some() => "★ best · proved chance to win",
            (Some(_), true) => "★ best · exact chance to win",
        };
        if width(legend) + 2 <= edge.width {
            canvas.caption_right(edge, span(legend, Hue::Teal.style()));
        }
    }

    /// Draws a choice's mark, number and label, and gives the rest of its cell.
    pub fn label(
        &self,
        canvas: &mut Canvas,
        cell: Area,
        place: usize,
        choice: &Choice,
        columns: i32,
    ) -> Area {
        let is_selected = place == self.selected;
        let [number, label] = match (is_selected, choice.is_available()) {
            (true, _) if self.is_spent => [self.hue.bold(); 2],
            (true, _) => [self.hue.badge(); 2],
            (false, true) => [self.hue.style(), BOLD].map(|style| self.ink(style)),
            (false, false) => [FAINT; 2],
        };
        let rest = match (is_selected, choice.is_available()) {
            (true, _) => canvas.put(cell, " ▶", self.hue.bold()),
            (false, true) => canvas.put(cell, "  ", PLAIN),
            (false, false) => canvas.put(cell, " ×", FAINT),
        };
        let rest = canvas.put(rest, &format!("{:>2} ", place + 1), number);
        let (name, rest) = rest.split_left(columns + 1);
        canvas.fill(name, " ", label);
        canvas.line(name, span(&choice.label, label));
        if self.coach.is_best(&choice.id) && !self.coach.has_column {
            canvas.put(cell, "★", Hue::Teal.bold());
        }
        rest
    }

    /// Draws one choice, and says whether all of its detail fitted.
    fn choice(&self, canvas: &mut Canvas, cell: Area, place: usize, choice: &Choice) -> bool {
        let mut rest = self.label(canvas, cell, place, choice, self.shape.label_columns);
        let words = match (place == self.selected, choice.is_available()) {
            (true, _) => self.ink(BOLD),
            (false, true) => self.ink(PLAIN),
            (false, false) => FAINT,
        };
        if self.coach.has_column {
            canvas.line(rest, self.odds(&choice.id));
            let labelled = self.coach.hint.iter().flat_map(|hint| hint.labels.keys());
            let widths = labelled.map(|id| width(&self.odds(id).content));
            rest = rest.split_left(widths.fold(ODDS_COLUMNS, i32::max)).1;
        }
        let rest = rest.split_left(1).1;
        let fits = width(detail(choice)) <= rest.width;
        let figures = brief(choice);
        if fits || self.shape.columns == 1 || figures.is_empty() && rest.width >= 24 {
            canvas.line(rest, span(detail(choice), words));
        } else {
            let mut rest = rest;
            for figure in figures {
                if width(figure.content.trim_end()) <= rest.width {
                    rest = canvas.put(rest, &figure.content, self.ink(figure.style));
                }
            }
        }
        fits
    }

    pub fn odds(&self, id: &str) -> Span<'static> {
        let (star, style) = match self.coach.is_best(id) {
            true => ('★', Hue::Teal.bold()),
            false => (' ', Hue::Teal.style()),
        };
        let figure =
            self.coach.hint.as_ref().and_then(|hint| self.figure(hint, id)).unwrap_or_default();
        let gap = if width(&figure) + 2 <= table::ODDS_COLUMNS { " " } else { "" };
        span(format!("{gap}{star}{figure:>6}"), style)
    }

    fn figure(&self, hint: &Hint, id: &str) -> Option<String> {
        Some(match hint.labels.get(id) {
            Some(label) if self.is_ascii => label.replace('≥', ">=").replace('≤', "<="),
            Some(label) => label.clone(),
            None if hint.exact => percent_to(*hint.options.get(id)?, 1),
            // An estimate is never certain.
            None => format!("~{:.0}", (hint.options.get(id)? * 100.0).clamp(1.0, 99.0)),
        })
    }

    /// The numbers around the highlighted one.
    fn numbers(&self, canvas: &mut Canvas, area: Area, min: u32, max: u32) {
        let cell = width(&max.to_string()) + 3;
        let across = ((area.width - 4) / cell).max(1) as usize;
        let first = self.selected / across * across;
        let mut rest = canvas.put(area.row(0), "◀ ", FAINT);
        canvas.target(area.part(0, 0, 2, 1), Target::Key(Key::Left));
        for place in (first..=(max - min) as usize).take(across) {
            let style = if place == self.selected { self.hue.badge() } else { BOLD };
            let (spot, after) = rest.split_left(cell);
            canvas.put(spot, &format!(" {} ", min as usize + place), self.ink(style));
            canvas.target(spot, Target::Choice(place));
            rest = after;
        }
        canvas.put(rest, "▶", FAINT);
        canvas.target(rest.split_left(2).0, Target::Key(Key::Right));
        canvas
            .line(area.row(1), span(format!("Pick or type a number from {min} to {max}."), FAINT));
    }
}
