//! A map from left to right: a row for each lane, with the crossings between them.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use ratatui::style::Style;

use crate::stage::{Map, Pay, Stop, StopKind};
use crate::terminal::cells::text::{span, width};
use crate::terminal::cells::{Area, BOLD, Canvas, FAINT, Hue, PLAIN};
use crate::terminal::draw::focus::Focus;
use crate::terminal::draw::scenery;

/// Columns from one floor to the next: the fewest, the fewest with room for a stop's name, and the most.
const TIGHT: i32 = 5;
const NAMED: i32 = 11;
const LOOSEST: i32 = 14;
/// The fewest with room for what a stop pays.
const PAID: i32 = 8;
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

pub fn look(kind: StopKind) -> (&'static str, Hue) {
    match kind {
        StopKind::Fight => ("x", Hue::Orange),
        StopKind::Hard | StopKind::Pack => ("X", Hue::Red),
        StopKind::Rare => ("★", Hue::Pink),
        StopKind::Event => ("?", Hue::Teal),
        StopKind::Rest => ("z", Hue::Green),
        StopKind::Find | StopKind::Pedlar => ("$", Hue::Gold),
        StopKind::Warden => ("W", Hue::Red),
        StopKind::Unknown => ("~", Hue::Grey),
    }
}

pub struct Ways<'a> {
    map: &'a Map,
    area: Area,
    step: i32,
    /// Those that there is room for.
    floors: Range<usize>,
    chosen: Option<Spot>,
    /// Where the highlighted way can lead.
    onward: HashSet<Spot>,
}

fn lanes(map: &Map) -> i32 {
    map.floors.iter().map(|floor| floor.stops.len() as i32).max().unwrap_or(1)
}

impl<'a> Ways<'a> {
    /// The levels, the lanes, what the last lane pays, and the ground.
    pub fn rows(map: &Map) -> i32 {
        let mut stops = map.floors.iter().flat_map(|floor| &floor.stops);
        2 * lanes(map) + 1 + i32::from(stops.any(|stop| stop.pays.is_some()))
    }

    pub fn new(area: Area, map: &'a Map, option: Option<&str>) -> Self {
        let (count, next) = (map.floors.len(), map.taken.len());
        let step = (area.width / count.max(1) as i32).clamp(TIGHT, LOOSEST);
        let across = ((area.width / step).max(1) as usize).min(count);
        let first = next.saturating_sub(1).min(count - across);
        let mut ahead = map.floors.get(next).into_iter().flat_map(|floor| &floor.stops);
        let chosen = ahead
            .position(|stop| option.is_some() && stop.option.as_deref() == option)
            .map(|lane| (next, lane));
        let mut onward = HashSet::<Spot>::from_iter(chosen);
        for (floor, row) in map.floors.iter().enumerate().skip(next) {
            for (lane, stop) in row.stops.iter().enumerate() {
                if onward.contains(&(floor, lane)) || chosen.is_none() && stop.is_in_reach {
                    onward.insert((floor, lane));
                    onward.extend(stop.next.iter().map(|&lane| (floor + 1, lane)));
                }
            }
        }
        Self { map, area, step, floors: first..first + across, chosen, onward }
    }

    fn stop_at(&self, (floor, lane): Spot) -> &'a Stop {
        &self.map.floors[floor].stops[lane]
    }

    /// A floor with fewer stops than there are lanes has them in the middle.
    fn centre(&self, (floor, lane): Spot) -> (i32, i32) {
        let margin = (self.area.width - self.step * self.floors.len() as i32 + self.step) / 2;
        let x = margin + (floor as i32 - self.floors.start as i32) * self.step;
        (x, 1 + 2 * lane as i32 + lanes(self.map) - self.map.floors[floor].stops.len() as i32)
    }

    fn is_taken(&self, (floor, lane): Spot) -> bool {
        self.map.taken.get(floor) == Some(&lane)
    }

    fn is_here(&self, spot: Spot) -> bool {
        self.is_taken(spot) && spot.0 + 1 == self.map.taken.len()
    }

    /// None for a link that can no longer be followed.
    fn link(&self, from: Spot, to: Spot) -> Option<Link> {
        if self.is_taken(from) && (self.is_taken(to) || self.chosen == Some(to)) {
            Some(Link::Taken)
        } else if self.onward.contains(&from) {
            Some(Link::Onward)
        } else {
            (self.is_here(from) || self.stop_at(from).is_in_reach).then_some(Link::Open)
        }
    }

    /// The cells that a link runs through. It leaves its lane a column before it joins the next,
    /// which shows which way it goes.
    fn course(&self, from: Spot, to: Spot) -> Vec<(i32, i32)> {
        let ((mut x, mut y), end) = (self.centre(from), self.centre(to));
        let bend = x + self.step / 2;
        // Ways that lead everywhere need no telling apart.
        let jog = i32::from(self.stop_at(from).next.len() < self.map.floors[to.0].stops.len());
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
            |floor: usize| (0..self.map.floors[floor].stops.len()).map(move |lane| (floor, lane));
        self.floors.clone().flat_map(lanes)
    }

    pub fn draw(&self, canvas: &mut Canvas, focus: &Focus<'_>) {
        for floor in self.floors.clone() {
            let style = if floor == self.map.taken.len() { BOLD } else { FAINT };
            let level =
                self.map.floors[floor].level.map(|level| format!("L{level}")).unwrap_or_default();
            canvas.put(self.area.part(self.centre((floor, 0)).0 - 1, 0, 4, 1), &level, style);
        }
        self.links(canvas);
        self.spots().for_each(|spot| self.stop(canvas, spot, focus));
        let kinds = BTreeSet::from_iter(
            self.spots().map(|spot| self.stop_at(spot).kind).filter(|_| self.step < NAMED),
        );
        let legend = kinds.into_iter().map(|kind| {
            [span(look(kind).0, look(kind).1.bold()), span(format!(" {}", kind.name()), FAINT)]
        });
        scenery::ground(canvas, self.area.last_row(), Hue::Grey);
        canvas.caption(self.area.last_row(), Vec::from_iter(legend).join(&span(" ", PLAIN)));
    }

    fn links(&self, canvas: &mut Canvas) {
        let mut cells: BTreeMap<(i32, i32), (usize, Link)> = BTreeMap::new();
        for from in self.spots() {
            for to in self.stop_at(from).next.iter().map(|&lane| (from.0 + 1, lane)) {
                let Some(link) = self.link(from, to).filter(|_| self.floors.contains(&to.0)) else {
                    continue;
                };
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
            let is_between_lanes = y % 2 == 0;
            let piece = match PIECES[sides] {
                "╰" | "╮" if canvas.is_ascii && is_between_lanes => "\\",
                "╭" | "╯" if canvas.is_ascii && is_between_lanes => "/",
                "─" if link == Link::Taken => "━",
                piece => piece,
            };
            canvas.put(self.area.part(x, y, 1, 1), piece, [FAINT, PLAIN, TRAIL][link as usize]);
        }
    }

    fn stop(&self, canvas: &mut Canvas, spot: Spot, focus: &Focus<'_>) {
        let stop = self.stop_at(spot);
        let (mark, hue) = look(stop.kind);
        let mark: String = if self.step >= NAMED { stop.label() } else { mark.into() };
        let (text, style): (String, Style) = match stop.is_in_reach {
            _ if self.is_here(spot) => ("@".into(), TRAIL.reversed()),
            _ if self.is_taken(spot) => (mark, TRAIL),
            true if self.chosen == Some(spot) => (format!("[{mark}]"), hue.badge()),
            true if spot.0 == self.map.taken.len() => (format!("({mark})"), hue.bold()),
            true if self.onward.contains(&spot) => (mark, hue.shade(0, 3).bold()),
            true => (mark, FAINT),
            false => ("·".into(), FAINT),
        };
        let (x, y) = self.centre(spot);
        let place = self.area.part(x - width(&text) / 2, y, width(&text), 1);
        canvas.put(place, &text, style);
        focus.offer(canvas, place, stop.option.as_ref());
        let is_ahead = stop.is_in_reach && spot.0 >= self.map.taken.len();
        if let Some(Pay { name, .. }) = stop.pays.filter(|_| is_ahead && self.step >= PAID) {
            canvas.put(self.area.part(x - width(name) / 2, y + 1, width(name), 1), name, FAINT);
        }
    }
}
