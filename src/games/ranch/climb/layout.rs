//! Draws one stretch's map.

use super::mountain::{Map, Node, Stop};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, SeededDice, shuffle, weighted};
use crate::engine::sorting::Sorting;
use crate::games::ranch::rules::{ClimbRules, Layout, Stretch};

pub struct Surveyor<'r> {
    pub climb: &'r ClimbRules,
    pub stretch: &'r Stretch,
    pub dice: SeededDice,
}

impl Surveyor<'_> {
    pub fn map(mut self, is_first: bool) -> Map {
        let mut map = match self.climb.layout {
            Layout::Lanes => self.lanes(),
            Layout::Forks => self.forks(is_first),
        };
        map.last_mut().into_iter().flatten().for_each(|node| node.next = vec![0]);
        map.push(vec![Node { stop: Stop::Warden, next: Vec::new() }]);
        map
    }

    /// One of the kinds that are allowed, and that this floor can have.
    fn stop(&mut self, floor: usize, is_allowed: impl Fn(Stop) -> bool) -> Option<Stop> {
        let (stops, is_steep) = (&self.stretch.stops, floor >= self.stretch.gentle_floors);
        let kinds = [
            (Stop::Fight, stops.fight, true),
            (Stop::Hard, stops.hard, is_steep),
            (Stop::Rest, stops.rest, is_steep && floor + 3 < self.stretch.floors()),
            (Stop::Pedlar, stops.pedlar, is_steep),
            (Stop::Event, stops.event, !self.climb.events.is_empty()),
        ];
        let weights =
            kinds.map(|(stop, weight, is_due)| weight * u32::from(is_due && is_allowed(stop)));
        (weights != [0; 5]).then(|| kinds[weighted(&mut self.dice, weights.into_iter())].0)
    }

    /// Wide floors and narrow ones take turns, so that every stop can fork and no two ways cross.
    /// A founder's first floor is one fight, which wins it a companion.
    fn forks(&mut self, is_first: bool) -> Map {
        let (top, mut rows) = (self.stretch.floors() - 1, Vec::<Vec<Stop>>::new());
        for floor in 0..top {
            let (width, mut row) = match floor {
                0 if is_first => (1, vec![Stop::Fight]),
                _ if floor + 1 == top => (self.climb.lanes - 1, vec![Stop::Rest]),
                _ => (self.climb.lanes - (top - floor) % 2, Vec::new()),
            };
            // No way up is all one kind of peace.
            let is_fresh = |stop: Stop| {
                stop.bout().is_some() || rows.last().is_none_or(|below| !below.contains(&stop))
            };
            while row.len() < width.max(if floor == 0 && is_first { 1 } else { 2 })
                && let Some(stop) = self.stop(floor, |it| is_fresh(it) && !row.contains(&it))
            {
                row.push(stop);
            }
            shuffle(&mut self.dice, &mut row);
            rows.push(row);
        }
        let linked = rows.iter().enumerate().map(|(floor, row)| {
            let above = rows.get(floor + 1).map_or(0, Vec::len);
            let fans_out = above == row.len() + 1 && !self.dice.chance(self.climb.crossing);
            let next = |lane: usize| if fans_out { lane..lane + 2 } else { 0..above };
            (0..).zip(row).map(|(lane, &stop)| Node { stop, next: next(lane).collect() }).collect()
        });
        linked.collect()
    }

    /// Only wild fights come twice running, or side by side.
    fn lanes(&mut self) -> Map {
        let (mut map, top): (Map, usize) = (Map::new(), self.stretch.floors() - 1);
        for floor in 0..top {
            let mut row: Vec<Node> = Vec::new();
            for lane in 0..self.climb.lanes {
                let below = map.last().into_iter().flatten().filter(|it| it.next.contains(&lane));
                let near: Vec<Stop> = below.chain(row.last()).map(|node| node.stop).collect();
                let stop = match floor {
                    0 => None,
                    _ if floor + 1 == top => Some(Stop::Rest),
                    _ => self.stop(floor, |it| it == Stop::Fight || !near.contains(&it)),
                };
                row.push(Node { stop: stop.unwrap_or(Stop::Fight), next: vec![lane] });
            }
            if floor + 1 < top {
                link(&mut row, map.last(), self.climb.crossing, &mut self.dice);
            }
            map.push(row);
        }
        map
    }
}

/// Crosses each gap between lanes in one direction at most, so that no two links cross each other.
/// A lane that had no fork on the floor below comes first, and no gap stays shut for two floors.
fn link(row: &mut [Node], below: Option<&Vec<Node>>, crossing: Chance, dice: &mut impl Dice) {
    let led = |from: usize, to: usize| below.is_none_or(|row| row[from].next.contains(&to));
    let mut gaps: Vec<usize> = (0..row.len() - 1).collect();
    shuffle(dice, &mut gaps);
    for left in gaps {
        let mut ends = [left, left + 1];
        shuffle(dice, &mut ends);
        let forks = |lane: usize| (row[lane].next.len(), below.map(|row| row[lane].next.len()));
        ends.order_by(|&lane| forks(lane));
        let [from, to] = ends;
        if dice.chance(crossing) || !(led(from, to) || led(to, from)) {
            row[from].next.push(to);
            row[from].next.sort_unstable();
        }
    }
}
