//! A stretch's map, and the warden at the top of it.

use serde::Serialize;

use super::super::{Climb, ClimbPhase, Leg, Place, Stop, wording};
use crate::engine::prompt::Choice;
use crate::engine::section::{Id, id_at};
use crate::engine::text::{a_or_an, capitalised, count, list};
use crate::engine::wordless::worded;
use crate::games::ranch::battle::briefing::{self, RelicView};
use crate::games::ranch::monster::view::MonsterView;
use crate::games::ranch::rules::{Bout, Perks, Prize};
use crate::games::ranch::{Element, RanchRules, explain, words};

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
    /// That of its strongest foe.
    pub level: Option<u32>,
    /// The id of its wild monster's habit, its keeper's plan, or its event.
    pub problem: Option<Id>,
    /// The kind of reward that a win there is promised.
    pub prize: Option<Prize>,
    /// Whether any way still leads to it.
    pub is_in_reach: bool,
    /// Only for a stop that can be gone to next.
    #[serde(skip)]
    pub way: Option<WayView>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WayView {
    /// The id of the option that takes it.
    pub option: String,
    /// Its keeper, its wild monsters, or its event.
    pub name: Option<String>,
    /// The name and the idea of its keeper's plan, or of each habit.
    pub plans: Vec<[String; 2]>,
    pub foes: Vec<MonsterView>,
    /// What it pays, or at an event each choice with its terms.
    pub terms: Vec<String>,
    /// The heart of all that, for its option's row.
    pub gist: String,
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
    tactic
        .map(|id| &rules.tactics[id])
        .map(|tactic| [tactic.name.clone(), explain::tactic(tactic, rules)])
}

impl StretchView {
    pub(in super::super) fn new(climb: &Climb, rules: &RanchRules) -> Self {
        let (written, stretch, drawn) =
            (climb.stretch(rules), climb.legs.len() - 1, climb.map(rules));
        let taken: Vec<usize> = climb.leg().steps.iter().map(|step| step.lane).collect();
        let (mut open, mut map) = (climb.ways(&drawn), Vec::<Vec<NodeView>>::new());
        for (floor, row) in drawn.into_iter().enumerate() {
            let nodes = row.into_iter().enumerate().map(|(lane, node)| {
                let place = Place { stretch, floor, lane };
                let lineup = node.stop.bout().map(|bout| climb.lineup(bout, place, rules));
                let is_in_reach = floor >= taken.len() && open.contains(&lane);
                let is_next = is_in_reach && floor == taken.len() && climb.battle.is_none();
                let problem = match &lineup {
                    Some(lineup) => lineup.tactic.or(lineup.habits.first()),
                    None if node.stop == Stop::Event => climb.event_at(place, rules),
                    None => None,
                };
                NodeView {
                    way: worded(|| is_next.then(|| climb.way_view(node.stop, place, rules))),
                    stop: node.stop,
                    next: node.next,
                    elements: lineup.iter().flat_map(|it| it.elements(rules)).collect(),
                    level: lineup.as_ref().and_then(|it| it.top_level()),
                    problem: problem.cloned(),
                    prize: node.stop.bout().and_then(|bout| climb.promise(bout, place, rules)),
                    is_in_reach,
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
            id: id_at(climb.stretches(rules), stretch).clone(),
            number: stretch + 1,
            of: climb.stretches(rules).len(),
            name: written.name.clone(),
            element: rules.regions[climb.warden_of(stretch, rules)].element,
            levels: written.levels.clone(),
            map,
            taken,
        }
    }
}

impl Climb {
    pub(in super::super) fn way_view(
        &self,
        stop: Stop,
        place: Place,
        rules: &RanchRules,
    ) -> WayView {
        let mut way = WayView { option: stop.option(place.lane), ..WayView::default() };
        match (stop.bout(), stop) {
            (Some(bout), _) => {
                let lineup = self.lineup(bout, place, rules);
                let habits = lineup.habits.iter().map(|id| &rules.habits[id]);
                way.plans.extend(habits.map(|it| [it.name.clone(), explain::habit(it, rules)]));
                way.plans.extend(plan(lineup.tactic, rules));
                way.plans.dedup();
                let foes = self.field(&lineup, rules);
                way.foes.extend(foes.iter().map(|foe| MonsterView::new("foe".into(), foe, rules)));
                let foes = list(foes.iter().map(|foe| words::described(foe, rules)), "and");
                let name = way.name.insert(capitalised(lineup.keeper.unwrap_or(&foes)));
                let plan =
                    way.plans.first().map(|[name, _]| format!(" ({name})")).unwrap_or_default();
                way.gist = if lineup.keeper.is_some() {
                    format!("{name}{plan}: {foes}")
                } else {
                    foes + &plan
                };
                if let Some(prize) = self.promise(bout, place, rules).map(|it| a_or_an(it.name())) {
                    way.terms.push(format!(
                        "Pays {prize} and {}.",
                        count(self.purse(bout, rules), "coin")
                    ));
                    way.gist += &format!(", for {prize}");
                }
            }
            (None, Stop::Rest) => {
                way.terms.push(format!("Sleep: {}.", self.night_in_words(rules)));
                way.terms.push("Or train, for a choice of rewards.".into());
                way.gist = "sleep, or train".into();
            }
            (None, Stop::Pedlar) => {
                let relic =
                    Perks::factor(self.perks(rules).prices).some_of(rules.climb().pedlar.relic.0);
                let coins = count(self.coins, "coin");
                way.terms.push(format!("Relics at {relic}, and cheaper things. You have {coins}."));
                way.gist = format!("you have {coins}");
            }
            (None, _) => {
                let event = self.event_at(place, rules).map(|id| &rules.climb().events[id]);
                let travellers = self.travellers(rules);
                let choices = event.iter().flat_map(|it| &it.choices);
                let choices = choices.map(|(id, it)| travellers.option(id, it));
                way.terms.extend(choices.filter(Choice::is_available).map(|it| it.spoken() + "."));
                way.name = event.map(|it| it.name.clone());
                way.gist = way.name.clone().unwrap_or_default();
            }
        }
        if let Some(cost) = wording::dawdling(stop, self.stretch(rules)) {
            way.terms.push(format!("Meanwhile {cost}."));
            way.gist += &format!("; {cost}");
        }
        way
    }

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
