//! Moving the highlight, and scrolling.

use crate::engine::prompt::Input;
use crate::engine::sorting::Sorting;
use crate::terminal::cells::Key;
use crate::terminal::draw::{Layout, overflow};
use crate::terminal::model::Model;

impl Model {
    pub(super) fn steer(&mut self, key: Key) {
        let layout = Layout::of(self);
        let page = if self.open_overlay().is_some() {
            layout.overlay().height - 3
        } else {
            layout.page.height - 1
        };
        let step =
            if matches!(key, Key::Up | Key::Left | Key::Home | Key::PageUp) { -1 } else { 1 };
        let is_paging = matches!(key, Key::PageUp | Key::PageDown);
        if self.open_overlay().is_some() || self.log.scrolled > 0 {
            return self.scroll(if is_paging { step * page } else { step });
        }
        match key {
            Key::Down | Key::Right | Key::PageDown if layout.is_reading => self.turn_page(),
            _ if is_paging => self.scroll(step * page),
            _ if layout.is_reading => {}
            Key::Home | Key::End => self.jump(step * i32::MAX),
            Key::Up | Key::Down if matches!(self.prompt().input, Input::Number { .. }) => {
                self.jump(-step);
            }
            Key::Up | Key::Down => self.step(step, layout.seating.is_grid),
            _ => self.step(step, false),
        }
    }

    pub(super) fn scroll(&mut self, down: i32) {
        let layout = Layout::of(self);
        match self.warning.as_mut().or(self.overlay.as_mut()) {
            Some(overlay) => {
                let most = overflow(overlay, layout.overlay());
                overlay.scrolled = (overlay.scrolled + down).clamp(0, most);
            }
            // The first step back opens the log to its full height, which itself shows more.
            None if self.log.scrolled == 0 && down < 0 && self.log.len() > layout.log.height => {
                self.log.scroll(if layout.is_wide { -down } else { 1 }, layout.log.height);
            }
            None => self.log.scroll(-down, layout.page.height.min(self.log.len() - 1)),
        }
    }

    /// Moves the highlight to the next available choice, and in a grid down each column in turn.
    pub(super) fn step(&mut self, step: i32, is_by_column: bool) {
        let choices = self.prompt().choices();
        let mut order: Vec<usize> = (0..choices.len()).collect();
        let seats = Layout::of(self).seating.rows.concat();
        order.order_by(|place| {
            seats.iter().find(|seat| seat.place == *place && is_by_column).map(|seat| seat.x)
        });
        let here = order.iter().position(|&place| place == self.selected).unwrap_or(0) as i32;
        let count = order.len() as i32;
        let mut places =
            (1..=count).map(|far| order[(here + far * step).rem_euclid(count) as usize]);
        match places.find(|&place| choices[place].is_available()) {
            Some(place) => self.highlight(place),
            None => self.jump(step),
        }
    }

    /// Moves the highlight as near to so many places on as it can go.
    fn jump(&mut self, places: i32) {
        let wanted = self.selected as i64 + i64::from(places);
        let place = match self.prompt().input {
            Input::Number { min, max } => Some(wanted.clamp(0, (max - min).into()) as usize),
            _ => (self.prompt().options().map(|(number, _)| number - 1))
                .min_by_key(|&place| (place as i64 - wanted).abs()),
        };
        place.into_iter().for_each(|place| self.highlight(place));
    }

    fn highlight(&mut self, place: usize) {
        self.selected = place;
        self.typed.clear();
    }
}
