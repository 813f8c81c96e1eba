//! A stretch's map, and the warden at the top of it.

use serde::Serialize;

use super::super::{Climb, ClimbPhase, Leg, Place, Stop};
use crate::engine::section::{Id, id_at};
use crate::engine::text::capitalised;
use crate::games::ranch::battle::briefing::{self, RelicView};
use crate::games::ranch::monster::view::MonsterView;
use crate::games::ranch::rules::Bout;
use crate::games::ranch::{Element, RanchRules};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StretchView {
    #[serde(skip)]
    pub id: Id,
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
    pub way: Option<WayView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WayView {
    /// The id of the option that takes it.
    pub option: String,
    pub keeper: Option<String>,
    /// Its name, and its idea.
    pub plan: Option<[String; 2]>,
    pub foes: Vec<MonsterView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WardenView {
    #[serde(skip)]
    pub region: Id,
    pub name: String,
    /// Its name, and its idea.
    pub plan: Option<[String; 2]>,
    pub team: Vec<MonsterView>,
    pub relics: Vec<RelicView>,
}

fn plan(tactic: Option<&Id>, rules: &RanchRules) -> Option<[String; 2]> {
    tactic.map(|id| &rules.tactics[id]).map(|tactic| [tactic.name.clone(), tactic.idea.clone()])
}

impl StretchView {
    pub(in super::super) fn new(climb: &Climb, rules: &RanchRules) -> Self {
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
                let foes = lineup.iter().flat_map(|lineup| climb.field(lineup, rules));
                let way = is_next.then(|| WayView {
                    option: node.stop.option(lane),
                    keeper: lineup.as_ref().and_then(|it| it.keeper).map(capitalised),
                    plan: lineup.as_ref().and_then(|it| plan(it.tactic, rules)),
                    foes: foes.map(|foe| MonsterView::new("foe".into(), &foe, rules)).collect(),
                });
                NodeView {
                    way,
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
            id: id_at(&rules.climb().stretches, stretch).clone(),
            number: stretch + 1,
            of: rules.climb().stretches.len(),
            name: written.name.clone(),
            element: rules.regions[climb.warden_of(stretch, rules)].element,
            levels: written.levels.clone(),
            map,
            taken,
        }
    }
}

impl Climb {
    /// In winter, the one that the children will meet.
    pub(in super::super) fn warden_view(&self, rules: &RanchRules) -> WardenView {
        if let ClimbPhase::Breeding(_) = self.phase {
            let mut spring = Self { phase: ClimbPhase::Path, ..self.clone() };
            spring.legs.push(Leg::default());
            return spring.warden_view(rules);
        }
        let lineup = self.lineup(Bout::Warden, self.top(rules), rules);
        let team = self.field(&lineup, rules);
        let team = team
            .iter()
            .enumerate()
            .map(|(slot, foe)| MonsterView::new(format!("f{slot}"), foe, rules));
        WardenView {
            name: capitalised(lineup.keeper.unwrap_or_default()),
            plan: plan(lineup.tactic, rules),
            region: self.warden_of(self.legs.len() - 1, rules).clone(),
            team: team.collect(),
            relics: briefing::relics(&self.foe_relics(Bout::Warden, rules), rules),
        }
    }
}
