//! A stretch from left to right: a row for each lane, with the crossings between them.

use std::collections::HashSet;
use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::games::ranch::climb::Stop;
use crate::games::ranch::climb::view::StretchView;
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};

/// The least and the most columns from one floor to the next.
const STEPS: (i32, i32) = (5, 11);
/// From this step there is room for a word in place of a mark.
const WORDY: i32 = 9;
/// The lanes' letters.
const MARGIN: i32 = 2;
const TRAIL: Style = Hue::Gold.shade(0, 3).bold();

/// A floor and a lane.
type Spot = (usize, usize);

pub fn hue(stop: Stop) -> Hue {
    [Hue::Orange, Hue::Red, Hue::Green, Hue::Gold, Hue::Teal, Hue::Red][stop as usize]
}

fn word(stop: Stop) -> &'static str {
    ["fight", "HARD", "rest", "pedlar", "event", "warden"][stop as usize]
}

pub fn legend() -> Vec<Span<'static>> {
    let stops = [Stop::Fight, Stop::Hard, Stop::Event, Stop::Rest, Stop::Pedlar];
    let entries = stops.into_iter().flat_map(|stop| {
        let name = format!(" {}  ", word(stop).to_lowercase());
        [span(stop.mark(), hue(stop).bold()), span(name, FAINT)]
    });
    entries.chain([span("@", TRAIL), span(" you", FAINT)]).collect()
}

pub struct Map<'a> {
    stretch: &'a StretchView,
    /// Its first row has the levels.
    area: Area,
    step: i32,
    /// Those that there is room for, short of the warden's.
    floors: Range<usize>,
    chosen: Option<Spot>,
    /// Where the highlighted way can lead.
    onward: HashSet<Spot>,
}

impl<'a> Map<'a> {
    pub fn rows(stretch: &StretchView) -> i32 {
        2 * stretch.map[0].len() as i32
    }

    pub fn new(area: Area, stretch: &'a StretchView, lane: Option<usize>) -> Self {
        let (top, next) = (stretch.map.len() - 1, stretch.taken.len());
        let room = area.width - MARGIN - 2;
        let step = (room / top.max(1) as i32).clamp(STEPS.0, STEPS.1);
        let across = ((room / step).max(1) as usize).min(top);
        let first = next.saturating_sub(1).min(top - across);
        let (chosen, mut onward) = (lane.map(|lane| (next, lane)), HashSet::<Spot>::new());
        onward.extend(chosen);
        for (floor, row) in stretch.map.iter().enumerate().skip(next) {
            for (lane, node) in row.iter().enumerate() {
                if onward.contains(&(floor, lane)) || chosen.is_none() && node.is_in_reach {
                    onward.insert((floor, lane));
                    onward.extend(node.next.iter().map(|&lane| (floor + 1, lane)));
                }
            }
        }
        let area = area.split_left(area.width - (room - step * across as i32).max(0) / 2).0;
        let area = area.split_left((room - step * across as i32).max(0) / 2).1;
        Self { stretch, area, step, floors: first..first + across, chosen, onward }
    }

    /// The column of a floor's marks.
    fn x(&self, floor: usize) -> i32 {
        let lead = if self.step >= WORDY { 3 } else { 1 };
        MARGIN + lead + (floor as i32 - self.floors.start as i32) * self.step
    }

    /// Where a stop can be clicked.
    pub fn place(&self, (floor, lane): Spot) -> Area {
        match floor + 1 == self.stretch.map.len() {
            true => self.area.part(self.area.width - 3, self.area.height / 2, 3, 1),
            false if self.step >= WORDY => {
                self.area.part(self.x(floor) - 3, 1 + 2 * lane as i32, 8, 1)
            }
            false => self.area.part(self.x(floor) - 1, 1 + 2 * lane as i32, 3, 1),
        }
    }

    fn is_taken(&self, (floor, lane): Spot) -> bool {
        self.stretch.taken.get(floor) == Some(&lane)
    }

    fn is_here(&self, spot: Spot) -> bool {
        self.is_taken(spot) && spot.0 + 1 == self.stretch.taken.len()
    }

    /// How the link between two stops is drawn, if it is still of any account.
    fn link_style(&self, from: Spot, to: Spot) -> Option<Style> {
        if self.is_taken(from) && (self.is_taken(to) || self.chosen == Some(to)) {
            Some(TRAIL)
        } else if self.onward.contains(&from) {
            Some(PLAIN)
        } else {
            (self.is_here(from) || self.stretch.map[from.0][from.1].is_in_reach).then_some(FAINT)
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (stretch, top) = (self.stretch, self.stretch.map.len() - 1);
        let spots = || {
            let lanes = |floor: usize| (0..stretch.map[floor].len()).map(move |lane| (floor, lane));
            self.floors.clone().flat_map(lanes)
        };
        for (lane, letter) in (0..stretch.map[0].len()).zip('A'..) {
            let is_chosen = self.chosen.is_some_and(|spot| spot.1 == lane && spot.0 < top);
            let at = self.area.row(1 + 2 * lane as i32);
            canvas.put(at, &letter.to_string(), if is_chosen { TRAIL } else { FAINT });
        }
        for floor in self.floors.clone() {
            let style = if floor == stretch.taken.len() { BOLD } else { FAINT };
            let level = format!("L{}", stretch.levels[floor]);
            canvas.put(self.area.part(self.x(floor) - 1, 0, 4, 1), &level, style);
        }
        self.summit(canvas);
        for (floor, lane) in spots() {
            for &next in &stretch.map[floor][lane].next {
                if let Some(style) = self.link_style((floor, lane), (floor + 1, next)) {
                    self.link(
                        canvas,
                        (floor, lane),
                        if floor + 1 == top { lane } else { next },
                        style,
                    );
                }
            }
        }
        spots().chain([(top, 0)]).for_each(|spot| self.stop(canvas, spot));
    }

    fn link(&self, canvas: &mut Canvas, (floor, lane): Spot, to: usize, style: Style) {
        let (x, y) = (self.x(floor), 1 + 2 * lane as i32);
        let end = (x + self.step).min(self.area.width - 2);
        let stroke = if style == TRAIL { "━" } else { "─" };
        match to.cmp(&lane) as i32 {
            0 => canvas.fill(self.area.part(x + 1, y, end - x - 1, 1), stroke, style),
            down => {
                let slope = if down > 0 { ["`", "-", "."] } else { [".", "-", "'"] };
                let run = slope[1].repeat((self.step - 4).max(0) as usize + 1);
                let at = self.area.part(x + 1, y + down, end - x - 1, 1);
                canvas.put(at, &format!("{}{run}{}", slope[0], slope[2]), style);
            }
        }
    }

    /// Every lane ends at the warden.
    fn summit(&self, canvas: &mut Canvas) {
        let rail = self.area.part(self.area.width - 2, 1, 1, self.area.height - 1);
        if self.floors.end + 1 < self.stretch.map.len() {
            return canvas.fill(rail, "…", FAINT);
        }
        for row in 0..rail.height {
            let piece = match row {
                0 => "╮",
                _ if row == rail.height - 1 => "╯",
                _ => ["┤", "│"][row as usize % 2],
            };
            canvas.put(rail.row(row), piece, FAINT);
        }
    }

    fn stop(&self, canvas: &mut Canvas, spot: Spot) {
        let node = &self.stretch.map[spot.0][spot.1];
        let is_wordy = self.step >= WORDY && node.stop != Stop::Warden;
        let name = if is_wordy { word(node.stop).into() } else { node.stop.mark().to_string() };
        let is_next = spot.0 == self.stretch.taken.len();
        let (text, style) = match node.is_in_reach {
            _ if self.is_here(spot) => (" @ ".into(), TRAIL),
            _ if self.is_taken(spot) => (format!(" {name} "), TRAIL),
            true if self.chosen == Some(spot) => (format!("[{name}]"), hue(node.stop).badge()),
            true if is_next => (format!("({name})"), hue(node.stop).bold()),
            true if self.onward.contains(&spot) => (format!(" {name} "), hue(node.stop).bold()),
            true => (format!(" {name} "), FAINT),
            false => ("·".into(), FAINT),
        };
        canvas.centre(self.place(spot), span(text, style));
    }
}
