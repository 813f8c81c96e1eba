//! Any prompt: a menu, a number or a name.

mod figures;
mod seating;

use ratatui::style::Style;

pub use self::seating::Seating;
use self::seating::{MARGIN, ODDS_COLUMNS, Seat, detail};
use super::focus::Focus;
use super::footer::typed_line;
use super::scenes;
use crate::engine::prompt::{Choice, Input};
use crate::stage::{Badge, FightMark};
use crate::terminal::cells::text::{Span, span, spans_width, width, wrap};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, Key, PLAIN, Target};
use crate::terminal::model::Model;

/// Those of a move's figures that line up from row to row, in the order in which they give way.
const ALIGNED: [fn(&Choice) -> Vec<Span>; 3] = [figures::kind, figures::cost, figures::hit];

struct Menu<'a> {
    focus: Focus<'a>,
    hue: Hue,
    /// Of the labels and of [`ALIGNED`], in the rows that have one choice.
    label_columns: i32,
    figure_columns: [i32; 3],
}

/// Gives what there was no room to say of the highlighted choice.
pub fn draw(canvas: &mut Canvas, area: Area, seating: &Seating, model: &Model) -> Option<String> {
    let showing = model.shown().0;
    let menu = Menu::new(Focus::of(model), showing.heading.theme.into(), seating, area.width);
    let (question, body) = area.split_top(seating.question_rows);
    canvas.fill(question.row(0), "─", menu.ink(menu.hue.style()));
    let mut edge = Area::default();
    for (row, text) in (0..question.height).zip(wrap(&showing.prompt.text, question.width - 6)) {
        let rest = canvas.caption(question.row(row).inset(2, 0), span(text, menu.ink(BOLD)));
        edge = if row == 0 { rest.inset(1, 0) } else { edge };
    }
    edge = model.badge().map_or(edge, |badge| draw_badge(canvas, edge, badge));
    match &showing.prompt.input {
        Input::Menu { .. } => {
            let is_whole = menu.choices(canvas, body, edge, seating);
            let is_explained =
                scenes::explained(&showing.scene).iter().any(|card| menu.focus.is_on(card));
            let unsaid = menu.focus.choice().filter(|_| !is_whole && !is_explained).map(detail)?;
            let below = body.part(3, seating.window, body.width - 4, seating.detail_rows);
            canvas.paragraph(below, unsaid, menu.hue.style());
            return (seating.detail_rows == 0).then(|| unsaid.into());
        }
        Input::Number { min, max } => menu.numbers(canvas, body.inset(3, 0), *min, *max),
        Input::Name { .. } if menu.focus.is_spent => {}
        Input::Name { .. } => {
            typed_line(canvas, body.row(0).inset(3, 0), model);
            canvas.line(body.row(1).inset(3, 0), span(showing.prompt.allowed(), FAINT));
        }
    }
    None
}

/// With its figures if there is room. Gives the rest of the edge.
fn draw_badge(canvas: &mut Canvas, edge: Area, badge: &Badge) -> Area {
    let hue = match badge.mark {
        FightMark::Perfect => Hue::Gold,
        FightMark::Good => Hue::Green,
        FightMark::Poor => Hue::Red,
        FightMark::Unknown => Hue::Grey,
    };
    let [title, key] = [span(format!(" {} ", badge.title), hue.badge()), span(" ! why", BOLD)];
    let whole = vec![title.clone(), span(format!(" {}", badge.figures), hue.style()), key.clone()];
    let line = if spans_width(&whole) + 2 <= edge.width { whole } else { vec![title, key] };
    let rest = canvas.caption_right(edge, line);
    canvas.target(edge.split_left(rest.width).1, Target::Key(Key::Char('!')));
    rest
}

impl<'a> Menu<'a> {
    /// Figures come first, then the labels, then the costs and the kinds.
    fn new(focus: Focus<'a>, hue: Hue, seating: &Seating, columns: i32) -> Self {
        let seats = seating.rows.iter().flatten().filter(|seat| seat.is_alone);
        let alone = Vec::from_iter(seats.map(|seat| &focus.prompt.choices()[seat.place]));
        let widest = |of: &dyn Fn(&Choice) -> i32| alone.iter().map(|it| of(it)).max().unwrap_or(0);
        let mut figure_columns = ALIGNED.map(|figure| widest(&|it| spans_width(&figure(it))));
        let odds = if focus.coach.has_column { ODDS_COLUMNS } else { 0 };
        let room = columns - MARGIN - 1 - odds - widest(&|it| spans_width(&figures::in_brief(it)));
        let label = widest(&|it| width(&it.label));
        for gives_way in 0..2 {
            if label + figure_columns.iter().sum::<i32>() > room {
                figure_columns[gives_way] = 0;
            }
        }
        let label_columns = label.min((room - figure_columns.iter().sum::<i32>()).max(8));
        Self { focus, hue, label_columns, figure_columns }
    }

    fn ink(&self, style: Style) -> Style {
        if self.focus.is_spent { FAINT } else { style }
    }

    fn put(&self, canvas: &mut Canvas, area: Area, pieces: Vec<Span>) -> Area {
        pieces.into_iter().fold(area, |rest, it| canvas.put(rest, &it.content, self.ink(it.style)))
    }

    /// Says whether all that the highlighted choice has to say is in its seat.
    fn choices(&self, canvas: &mut Canvas, area: Area, mut edge: Area, seating: &Seating) -> bool {
        let (selected, window) = (self.focus.selected, seating.window.max(1) as usize);
        let here =
            seating.rows.iter().position(|row| row.iter().any(|seat| seat.place == selected));
        let first = here.unwrap_or(0) / window * window;
        let mut is_whole = false;
        for (row, seats) in (0..).zip(seating.rows.iter().skip(first).take(window)) {
            for seat in seats {
                let cell = area.part(seat.x, row, seat.columns, 1);
                is_whole |= self.seat(canvas, cell, *seat) && seat.place == selected;
                canvas.target(cell, Target::Choice(seat.place));
            }
        }
        if seating.rows.len() > window {
            let pages = format!(
                "↑↓ page {} of {}",
                first / window + 1,
                seating.rows.len().div_ceil(window)
            );
            edge = canvas.caption_right(edge, span(pages, self.ink(Hue::Gold.bold())));
        }
        let has_forecast =
            self.focus.prompt.choices().iter().any(|it| it.figures.forecast.is_some());
        let odds = self
            .focus
            .coach
            .odds
            .as_ref()
            .map(|odds| span(format!("★ {}", odds.legend), Hue::Teal.style()));
        let outcome = self.focus.option().and_then(|option| self.focus.coach.outcome(option));
        let outcome = outcome.map(|outcome| span(outcome.words.clone(), Hue::Teal.style()));
        let forecast = has_forecast.then(|| span("you lose → left", FAINT));
        for legend in [outcome, forecast, odds].into_iter().flatten() {
            if width(&legend.content) + 2 <= edge.width {
                edge = canvas.caption_right(edge, legend);
            }
        }
        is_whole
    }

    /// Draws one choice, and says whether all of it fitted.
    fn seat(&self, canvas: &mut Canvas, cell: Area, Seat { place, is_alone, .. }: Seat) -> bool {
        let choice = &self.focus.prompt.choices()[place];
        let label_columns = if is_alone {
            self.label_columns
        } else {
            width(&choice.label).min(cell.width - MARGIN)
        };
        let mut rest = self.label(canvas, cell, place, label_columns);
        if self.focus.coach.has_column && (is_alone || choice.is_available()) {
            let (odds, after) = rest.split_left(ODDS_COLUMNS);
            canvas.right(
                odds.split_left(odds.width - i32::from(!is_alone)).0,
                self.focus.odds(&choice.id),
            );
            rest = after;
        }
        if !is_alone {
            self.put(canvas, rest, figures::in_brief(choice));
            return detail(choice).is_empty();
        }
        let (mut rest, mut words, mut has_names) =
            (rest.split_left(1).1, detail(choice).to_owned(), true);
        if figures::has_any(choice) {
            (rest, has_names) = self.figures(canvas, rest, choice);
            words = figures::other_words(choice);
        }
        let style = match (choice.is_available(), place == self.focus.selected) {
            (false, _) => FAINT,
            (true, is_selected) => self.ink(if is_selected { BOLD } else { PLAIN }),
        };
        if rest.width >= width(&words).min(8) {
            canvas.line(rest, span(&words, style));
        }
        has_names && width(&words) <= rest.width
    }

    /// Draws them at both ends of a row. Gives the middle, and whether every loss is named.
    fn figures(&self, canvas: &mut Canvas, mut rest: Area, choice: &Choice) -> (Area, bool) {
        let is_move = ALIGNED.iter().any(|figure| !figure(choice).is_empty());
        for (figure, columns) in ALIGNED.into_iter().zip(self.figure_columns).filter(|_| is_move) {
            let (spot, after) = rest.split_left(columns);
            self.put(canvas, spot, figure(choice));
            rest = after;
        }
        if choice.is_available() {
            rest = self.put(canvas, rest, figures::stakes(choice));
        }
        let has_names = spans_width(&figures::outcome(choice, true)) <= rest.width;
        let outcome = figures::outcome(choice, has_names);
        let (middle, end) = rest.split_left((rest.width - spans_width(&outcome)).max(0));
        self.put(canvas, end, outcome);
        (middle.split_left(middle.width - 1).0, has_names)
    }

    /// Draws a choice's mark, number and label, and gives the rest of its cell.
    fn label(&self, canvas: &mut Canvas, cell: Area, place: usize, columns: i32) -> Area {
        let (choice, coach) = (&self.focus.prompt.choices()[place], self.focus.coach);
        let (mark, [number, label]) = match (place == self.focus.selected, choice.is_available()) {
            (true, _) if self.focus.is_spent => (" ▶", [self.hue.bold(); 2]),
            (true, _) => (" ▶", [self.hue.badge(); 2]),
            (false, true) => ("  ", [self.hue.style(), BOLD].map(|style| self.ink(style))),
            (false, false) => (" ×", [FAINT; 2]),
        };
        let rest =
            canvas.put(cell, mark, if choice.is_available() { self.hue.bold() } else { FAINT });
        let (name, rest) =
            canvas.put(rest, &format!("{:>2} ", place + 1), number).split_left(columns + 1);
        canvas.fill(name, " ", label);
        canvas.line(name, span(&choice.label, label));
        if coach.is_best(&choice.id) && !coach.has_column {
            canvas.put(cell, "★", Hue::Teal.bold());
        }
        rest
    }

    /// The numbers around the highlighted one.
    fn numbers(&self, canvas: &mut Canvas, area: Area, min: u32, max: u32) {
        let cell = width(&max.to_string()) + 3;
        let across = ((area.width - 4) / cell).max(1) as usize;
        let first = self.focus.selected / across * across;
        let mut rest = canvas.put(area.row(0), "◀ ", FAINT);
        canvas.target(area.part(0, 0, 2, 1), Target::Key(Key::Left));
        for place in (first..=(max - min) as usize).take(across) {
            let style = if place == self.focus.selected { self.hue.badge() } else { BOLD };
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
