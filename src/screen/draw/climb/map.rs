//! A stretch from left to right: a row for each lane, with the crossings between them.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::games::ranch::climb::Stop;
use crate::games::ranch::climb::view::StretchView;
use crate::screen::area::Area;
use crate::screen::canvas::{Canvas, span};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};

/// Columns from one floor to the next: the fewest at all, the fewest with room for brackets round a
/// stop, and the most.
pub const TIGHTEST: i32 = 3;
pub const TIGHT: i32 = 5;
const LOOSEST: i32 = 9;
/// The column of the first floor, beyond the lanes' letters.
const FIRST: i32 = 3;
const TRAIL: Style = Hue::Gold.shade(0, 3).bold();
/// By the sides that it joins: left 1, right 2, up 4 and down 8.
const PIECES: [&str; 16] =
    [" ", "─", "─", "─", "│", "╯", "╰", "┴", "│", "╮", "╭", "┬", "│", "┤", "├", "┼"];

/// A floor and a lane.
type Spot = (usize, usize);

/// Where two links share a cell, the later of these has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    Open,
    Onward,
    Taken,
}

pub fn hue(stop: Stop) -> Hue {
    [Hue::Orange, Hue::Red, Hue::Green, Hue::Gold, Hue::Teal, Hue::Red][stop as usize]
}

pub fn legend() -> Vec<Span<'static>> {
    let stops = [Stop::Fight, Stop::Hard, Stop::Event, Stop::Rest, Stop::Pedlar];
    let entries = stops.into_iter().flat_map(|stop| {
        let name = format!(" {}  ", stop.name().to_lowercase());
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

    pub fn new(area: Area, stretch: &'a StretchView, lane: Option<usize>, least_step: i32) -> Self {
        let (top, next) = (stretch.map.len() - 1, stretch.taken.len());
        let room = area.width - FIRST - 2;
        let step = (room / top.max(1) as i32).clamp(least_step, LOOSEST);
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
        let area = area.centred(FIRST + step * across as i32 + 2, area.height);
        Self { stretch, area, step, floors: first..first + across, chosen, onward }
    }

    fn centre(&self, (floor, lane): Spot) -> (i32, i32) {
        let x = FIRST + (floor as i32 - self.floors.start as i32) * self.step;
        (
            x,
            if floor + 1 == self.stretch.map.len() {
                self.area.height / 2
            } else {
                1 + 2 * lane as i32
            },
        )
    }

    /// Where a stop is drawn.
    pub fn place(&self, spot: Spot) -> Area {
        let (x, y) = self.centre(spot);
        self.area.part(x - 1, y, 3, 1)
    }

    fn is_taken(&self, (floor, lane): Spot) -> bool {
        self.stretch.taken.get(floor) == Some(&lane)
    }

    fn is_here(&self, spot: Spot) -> bool {
        self.is_taken(spot) && spot.0 + 1 == self.stretch.taken.len()
    }

    /// None for a link that can no longer be followed.
    fn link(&self, from: Spot, to: Spot) -> Option<Link> {
        if self.is_taken(from) && (self.is_taken(to) || self.chosen == Some(to)) {
            Some(Link::Taken)
        } else if self.onward.contains(&from) {
            Some(Link::Onward)
        } else {
            (self.is_here(from) || self.stretch.map[from.0][from.1].is_in_reach)
                .then_some(Link::Open)
        }
    }

    /// The cells that a link runs through. It leaves its lane a column before it joins the next,
    /// which shows which way it goes.
    fn course(&self, from: Spot, to: Spot) -> Vec<(i32, i32)> {
        let ((mut x, mut y), end) = (self.centre(from), self.centre(to));
        let bend = x + self.step / 2;
        let jog = if to.0 + 1 == self.stretch.map.len() { 0 } else { 1 };
        let corners = [(bend, y), (bend, y + (end.1 - y).signum()), (bend + jog, end.1), end];
        let mut cells = vec![(x, y)];
        for corner in corners {
            while (x, y) != corner {
                if x < corner.0 {
                    x += 1
                } else {
                    y += (corner.1 - y).signum()
                }
                cells.push((x, y));
            }
        }
        cells
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        let lanes =
            |floor: usize| (0..self.stretch.map[floor].len()).map(move |lane| (floor, lane));
        self.floors.clone().flat_map(lanes)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (stretch, top) = (self.stretch, self.stretch.map.len() - 1);
        for (lane, letter) in (0..stretch.map[0].len()).zip('A'..) {
            let is_chosen = self.chosen.is_some_and(|spot| spot.1 == lane && spot.0 < top);
            let at = self.area.row(1 + 2 * lane as i32);
            canvas.put(at, &letter.to_string(), if is_chosen { TRAIL } else { FAINT });
        }
        for floor in self.floors.clone() {
            let style = if floor == stretch.taken.len() { BOLD } else { FAINT };
            let at = self.area.part(self.centre((floor, 0)).0 - 1, 0, 4, 1);
            let level = stretch.levels[floor];
            let text = if self.step < TIGHT { format!("{level:>2}") } else { format!("L{level}") };
            canvas.put(at, &text, style);
        }
        self.links(canvas);
        let warden = (self.floors.end == top).then_some((top, 0));
        self.spots().chain(warden).for_each(|spot| self.stop(canvas, spot));
    }

    fn links(&self, canvas: &mut Canvas) {
        let mut cells: BTreeMap<(i32, i32), (usize, Link)> = BTreeMap::new();
        for from in self.spots() {
            for to in self.stretch.map[from.0][from.1].next.iter().map(|&lane| (from.0 + 1, lane)) {
                let Some(link) = self.link(from, to) else { continue };
                for pair in self.course(from, to).windows(2) {
                    let sides = [[8, 4], [2, 1], [4, 8]][(1 + pair[0].1 - pair[1].1) as usize];
                    for (at, side) in pair.iter().zip(sides) {
                        let cell = cells.entry(*at).or_insert((0, link));
                        *cell = (cell.0 | side, cell.1.max(link));
                    }
                }
            }
        }
        for ((x, y), (sides, link)) in cells {
            let is_between_lanes = y % 2 == 0 && x < self.area.width - 2 - self.step;
            let piece = match PIECES[sides] {
                "╰" | "╮" if canvas.is_ascii && is_between_lanes => "\\",
                "╭" | "╯" if canvas.is_ascii && is_between_lanes => "/",
                "─" if link == Link::Taken => "━",
                piece => piece,
            };
            canvas.put(self.area.part(x, y, 1, 1), piece, [FAINT, PLAIN, TRAIL][link as usize]);
        }
    }

    fn stop(&self, canvas: &mut Canvas, spot: Spot) {
        let node = &self.stretch.map[spot.0][spot.1];
        let (mark, hue) = (node.stop.mark(), hue(node.stop));
        let (text, style): (String, Style) = match node.is_in_reach {
            _ if self.is_here(spot) => ("@".into(), TRAIL.reversed()),
            _ if self.is_taken(spot) => (mark.into(), TRAIL),
            true if self.chosen == Some(spot) => (format!("[{mark}]"), hue.badge()),
            true if spot.0 == self.stretch.taken.len() => (format!("({mark})"), hue.bold()),
            true if self.onward.contains(&spot) => (mark.into(), hue.shade(0, 3).bold()),
            true => (mark.into(), FAINT),
            false => ("·".into(), FAINT),
        };
        let text = if self.step < TIGHT { text.replace(['[', ']', '(', ')'], "") } else { text };
        canvas.centre(self.place(spot), span(text, style));
    }
}
