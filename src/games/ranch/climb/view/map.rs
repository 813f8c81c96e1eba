//! A stretch's map, and the warden at the top of it.

use serde::Serialize;

use super::super::{Climb, Leg, Place, Scene, Stop};
use crate::engine::text::{capitalised, list};
use crate::games::ranch::battle::briefing::{self, RelicView};
use crate::games::ranch::monster::view::MonsterView;
use crate::games::ranch::rules::Bout;
use crate::games::ranch::{Element, RanchRules};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StretchView {
    /// From 1.
    pub number: usize,
    pub of: usize,
    pub name: String,
    /// That of its warden's region, for scenery.
    pub element: Element,
    /// The team's level on each floor.
    pub levels: Vec<u32>,
    /// By floor and then by lane. The last floor has only the warden.
    pub map: Vec<Vec<NodeView>>,
    /// The lane taken on each floor so far.
    pub taken: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NodeView {
    pub stop: Stop,
    /// The lanes of the next floor that it leads to.
    pub next: Vec<usize>,
    /// Of its foes.
    pub elements: Vec<Element>,
    /// Whether any way still leads to it.
    pub is_in_reach: bool,
    /// Only for a stop that can be gone to next.
    #[serde(skip)]
    pub foes: Vec<MonsterView>,
}

/// Where a choice of the prompt `way` leads.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct WayPreview {
    pub lane: usize,
    pub stop: Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WardenView {
    pub name: String,
    /// Its name, and its idea.
    pub plan: Option<[String; 2]>,
    pub team: Vec<MonsterView>,
    pub relics: Vec<RelicView>,
}

impl StretchView {
    pub(super) fn new(climb: &Climb, rules: &RanchRules) -> Self {
        let (written, stretch, drawn) =
            (climb.stretch(rules), climb.legs.len() - 1, climb.map(rules));
        let taken: Vec<usize> = climb.leg().steps.iter().map(|step| step.lane).collect();
        let (mut open, mut map) = (climb.ways(&drawn), Vec::<Vec<NodeView>>::new());
        for (floor, row) in drawn.into_iter().enumerate() {
            let nodes = row.into_iter().enumerate().map(|(lane, node)| {
                let lineup = node
                    .stop
                    .bout()
                    .map(|bout| climb.lineup(bout, Place { stretch, floor, lane }, rules));
                let is_next =
                    floor == taken.len() && open.contains(&lane) && climb.battle.is_none();
                let foes = lineup.iter().filter(|_| is_next).flat_map(|it| climb.field(it, rules));
                NodeView {
                    foes: foes.map(|foe| MonsterView::new("foe".into(), &foe, rules)).collect(),
                    stop: node.stop,
                    next: node.next,
                    elements: lineup.map(|it| it.elements(rules)).unwrap_or_default(),
                    is_in_reach: floor >= taken.len() && open.contains(&lane),
                }
            });
            let nodes: Vec<NodeView> = nodes.collect();
            if floor >= taken.len() {
                open = nodes
                    .iter()
                    .filter(|it| it.is_in_reach)
                    .flat_map(|it| it.next.clone())
                    .collect();
            }
            map.push(nodes);
        }
        Self {
            number: stretch + 1,
            of: rules.climb().stretches.len(),
            name: written.name.clone(),
            element: rules.regions[climb.warden_of(stretch, rules)].element,
            levels: written.levels.clone(),
            map,
            taken,
        }
    }

    /// The map in ASCII, from left to right: a row for each lane, and crossings between them.
    /// What is out of reach is left out.
    pub fn rows(&self) -> Vec<String> {
        const STEP: usize = 5;
        let (lanes, top) = (self.map[0].len(), self.map.len() - 1);
        let mut grid = vec![vec![' '; top * STEP + 1]; lanes * 2 - 1];
        for (floor, row) in self.map[..top].iter().enumerate() {
            for (lane, node) in row.iter().enumerate() {
                let (x, y, is_taken) =
                    (floor * STEP, lane * 2, self.taken.get(floor) == Some(&lane));
                let is_here = is_taken && floor + 1 == self.taken.len();
                grid[y][x] = match (is_here, is_taken || node.is_in_reach) {
                    (true, _) => '@',
                    (_, true) => node.stop.mark(),
                    _ => '.',
                };
                if !is_here && !node.is_in_reach {
                    continue;
                }
                for &next in &node.next {
                    match if floor + 1 == top { lane } else { next } {
                        next if next < lane => grid[y - 1][x + STEP / 2] = '/',
                        next if next > lane => grid[y + 1][x + STEP / 2] = '\\',
                        _ => grid[y][x + 1..x + STEP].fill('-'),
                    }
                }
                if floor + 1 == top {
                    grid[y][x + STEP] = Stop::Warden.mark();
                }
            }
        }
        let rows = grid.into_iter().enumerate().map(|(y, row)| {
            let name = if y % 2 == 0 { char::from(b'A' + y as u8 / 2) } else { ':' };
            format!("{name} {}", String::from_iter(row)).trim_end().to_owned()
        });
        rows.collect()
    }
}

impl Climb {
    /// In winter, the one that the children will meet.
    pub(in super::super) fn warden_view(&self, rules: &RanchRules) -> WardenView {
        if let Scene::Breeding(_) = self.scene {
            let mut spring = Self { scene: Scene::Path, ..self.clone() };
            spring.legs.push(Leg::default());
            return spring.warden_view(rules);
        }
        let lineup = self.lineup(Bout::Warden, self.top(rules), rules);
        let (team, tactic) =
            (self.field(&lineup, rules), lineup.tactic.map(|id| &rules.tactics[id]));
        let team = team
            .iter()
            .enumerate()
            .map(|(slot, foe)| MonsterView::new(format!("f{slot}"), foe, rules));
        WardenView {
            name: capitalised(lineup.keeper.unwrap_or_default()),
            plan: tactic.map(|tactic| [tactic.name.clone(), tactic.idea.clone()]),
            team: team.collect(),
            relics: briefing::relics(&self.foe_relics(Bout::Warden, rules), rules),
        }
    }
}

impl WardenView {
    pub fn briefing(&self) -> String {
        let team = self
            .team
            .iter()
            .map(|it| format!("a level {} {} {}", it.level, it.elements(), it.name));
        let plan = self.plan.as_ref().map(|[name, idea]| format!(" The plan: {name}. {idea}"));
        format!(
            "{} waits at the top, with {}.{}",
            self.name,
            list(team, "and"),
            plan.unwrap_or_default()
        )
    }
}
